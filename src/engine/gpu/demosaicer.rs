//! Demosaics frames of one layout, for the host or for a drawing device.

use std::sync::Arc;

use super::driver::Driver;
use super::frame_launches::{PictureView, demosaic};
use super::launch::Launch;
use super::memory::{Arena, lock};
use super::raw_buffer::RawBuffer;
use super::upload_cache::{self, UploadCache};
use super::views::Allocator;
#[cfg(feature = "viewer")]
use super::wgpu::{SharedBuffer, SharedDevice, SharedPicture};
use crate::data::{Frame, Picture, Pixels};
#[cfg(feature = "viewer")]
use crate::engine::pool::Pool;
use crate::error::Result;
use crate::settings::Demosaic;

pub(super) struct Demosaicer<D: Driver> {
    driver: Arc<D>,
    upload_cache: Arc<UploadCache<D::Buffer>>,
    raw_buffer: RawBuffer<D>,
    timer: D::Timer,
    memory: Arena<D>,
    /// The handle of a picture on its way to the host, once there has been one.
    for_host: Option<u64>,
    #[cfg(feature = "viewer")]
    shared: Pool<SharedBuffer>,
}

impl<D: Driver> Demosaicer<D> {
    pub fn new(driver: &Arc<D>, frame: &Frame) -> Result<Self> {
        Ok(Self {
            driver: driver.clone(),
            upload_cache: upload_cache::get_or_create(&mut lock(driver.upload_cache())),
            raw_buffer: RawBuffer::new(driver, frame)?,
            timer: driver.new_timer()?,
            memory: Arena::new(driver),
            for_host: None,
            #[cfg(feature = "viewer")]
            shared: Pool::default(),
        })
    }

    pub fn suits(&self, frame: &Frame) -> bool {
        self.raw_buffer.suits(frame)
    }

    pub fn picture(&mut self, frame: &Frame, method: Demosaic) -> Result<Picture> {
        let layout = frame.layout();
        let mut picture = Picture::new(layout.size, layout.bits);
        let bytes = match &mut picture.pixels {
            Pixels::Rgba8(pixels) => pixels.as_flattened_mut(),
            Pixels::Rgba16(pixels) => bytemuck::cast_slice_mut(pixels),
        };
        let words = match self.for_host {
            Some(words) => words,
            None => *self.for_host.insert(self.memory.allocate(bytes.len())?),
        };
        self.start(frame, method, PictureView::new(words, layout, layout.size.width, false))?;
        self.driver.read(self.memory.buffer(words), bytes).map(|()| picture)
    }

    /// Demosaics a frame for a drawing device. Gives `None` if the frame is too large for the device's
    /// textures.
    #[cfg(feature = "viewer")]
    pub fn picture_for(
        &mut self,
        device: &SharedDevice,
        frame: &Frame,
        method: Demosaic,
    ) -> Result<Option<SharedPicture>> {
        let layout = frame.layout();
        let (size, is_deep) = (layout.size, layout.bits > 8);
        let Some((pitch_px, len_bytes)) = SharedPicture::layout_on(device, size, is_deep) else {
            return Ok(None);
        };
        let buffer =
            self.shared.fill(|| self.driver.allocate_shared(device, len_bytes), |_| Ok(()))?;
        self.start(frame, method, PictureView::new(buffer.handle, layout, pitch_px, true))?;
        self.driver.sync_for_drawing(&self.timer)?;
        Ok(Some(SharedPicture { size, is_deep, pitch_px, buffer }))
    }

    pub fn launch(&self, method: Demosaic, to: PictureView) -> Launch {
        demosaic(&self.raw_buffer.stored, self.raw_buffer.view, method, to, Default::default())
    }

    fn start(&mut self, frame: &Frame, method: Demosaic, to: PictureView) -> Result<()> {
        self.raw_buffer.fill(&self.driver, &self.upload_cache, frame, false)?;
        self.driver.launch(self.launch(method, to), &self.timer)?;
        self.raw_buffer.release(&self.driver)
    }
}
