//! A device's one set of timestamps. Metal allows only 32 sets, so all timers have their places in this one.

use std::sync::{Arc, Mutex};

use wgpu::Features;

/// The most timestamps that a set can have on every GPU.
const TIMESTAMPS: u32 = wgpu::QUERY_SET_MAX_QUERIES;

pub(super) struct Timestamps {
    pub set: wgpu::QuerySet,
    /// The first index of each pair that no timer has.
    pub free: Mutex<Vec<u32>>,
}

impl Timestamps {
    /// The set of a device, if that has a clock.
    pub fn new(device: &wgpu::Device) -> Option<Arc<Self>> {
        let descriptor = wgpu::QuerySetDescriptor {
            label: None,
            ty: wgpu::QueryType::Timestamp,
            count: TIMESTAMPS,
        };
        device.features().contains(Features::TIMESTAMP_QUERY).then(|| {
            let free = Mutex::new((0..TIMESTAMPS).step_by(2).collect());
            Arc::new(Self { set: device.create_query_set(&descriptor), free })
        })
    }
}
