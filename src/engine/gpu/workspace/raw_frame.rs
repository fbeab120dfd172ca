//! The buffers that take frames of one kind, with the program that reads them.

use std::sync::Arc;

use crate::data::Frame;
use crate::engine::gpu::driver::Driver;
use crate::engine::gpu::memory::Arena;
use crate::engine::gpu::preprocess_launches::PreprocessLowering;
use crate::engine::gpu::raw_buffer::RawBuffer;
use crate::engine::gpu::upload_cache::UploadCache;
use crate::engine::gpu::views::RotationView;
use crate::engine::preprocessing::Preprocessing;
use crate::error::Result;

pub(super) struct RawFrame<D: Driver> {
    /// The program that builds the pyramid alone.
    pub pyramid_program: Option<D::Program>,
    pub raw_buffer: RawBuffer<D>,
    pub preprocessing: Option<PreprocessLowering>,
    /// The memory of the preprocessing.
    memory: Arena<D>,
    /// The number of buffers that the slot had before this one.
    pub generation: u64,
}

/// A frame as it was before any preprocessing that a GPU does, and that preprocessing.
fn unprocessed(frame: &Frame) -> (&Frame, Option<&Preprocessing>) {
    Preprocessing::for_gpu(frame).map_or((frame, None), |(source, it)| (source, Some(it)))
}

impl<D: Driver> RawFrame<D> {
    pub fn new(driver: &Arc<D>, frame: &Frame, generation: u64) -> Result<Self> {
        let ((source, preprocessing), mut memory) = (unprocessed(frame), Arena::new(driver));
        let lower =
            |it| PreprocessLowering::new(&mut memory, it, source.layout().size, *frame.layout());
        let preprocessing = preprocessing.map(lower).transpose()?;
        Ok(Self {
            pyramid_program: None,
            raw_buffer: RawBuffer::new(driver, source)?,
            preprocessing,
            memory,
            generation,
        })
    }

    pub fn suits(&self, frame: &Frame) -> bool {
        let (source, preprocessing) = unprocessed(frame);
        self.raw_buffer.suits(source)
            && match (&self.preprocessing, preprocessing) {
                (Some(lowering), Some(preprocessing)) => lowering.suits(preprocessing),
                (lowering, preprocessing) => lowering.is_none() && preprocessing.is_none(),
            }
    }

    /// Starts to upload a frame, and its rotation. Later launches wait for both.
    pub fn fill(
        &mut self,
        driver: &D,
        upload_cache: &Arc<UploadCache<D::Buffer>>,
        frame: &Frame,
        is_busy: bool,
    ) -> Result<()> {
        let (source, preprocessing) = unprocessed(frame);
        self.raw_buffer.fill(driver, upload_cache, source, is_busy)?;
        let rotation = preprocessing.and_then(|it| it.frame_from_reference.as_ref());
        match self.preprocessing.as_ref().and_then(|it| it.rotation).zip(rotation) {
            Some(((handle, _), rotation)) => {
                self.memory.write(handle, &[RotationView::new(rotation, source.layout().size)])
            }
            None => Ok(()),
        }
    }
}
