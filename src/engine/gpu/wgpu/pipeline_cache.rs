//! Keeps a driver's compiled kernels for the next start. wgpu can do that only through Vulkan.

use crate::engine::cache::Entry;
use crate::engine::gpu::kernels::cache_key;

pub(super) struct PipelineCache {
    pub cache: wgpu::PipelineCache,
    entry: Entry,
    /// The length of what the driver had at the start.
    opened_bytes: usize,
}

impl PipelineCache {
    pub fn open(device: &wgpu::Device, identity: &str) -> Option<Self> {
        device.features().contains(wgpu::Features::PIPELINE_CACHE).then(|| {
            let entry = Entry::new(&cache_key("pipelines", identity));
            let data = entry.read();
            let descriptor = wgpu::PipelineCacheDescriptor {
                label: None,
                data: data.as_deref(),
                fallback: true,
            };
            // SAFETY: the entry's key and checksum show that `get_data` gave these bytes, on this driver.
            let cache = unsafe { device.create_pipeline_cache(&descriptor) };
            Self { cache, entry, opened_bytes: data.map_or(0, |data| data.len()) }
        })
    }

    /// Writes the cache, if the driver has added to it.
    pub fn save(&self) {
        if let Some(data) = self.cache.get_data().filter(|data| data.len() > self.opened_bytes) {
            self.entry.write(&data);
        }
    }
}
