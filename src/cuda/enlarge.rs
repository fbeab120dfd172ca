//! The results at the frame's size, by `kernels/enlarge.cu`, and their way back to the host.

use bytemuck::Pod;

use super::device::{Device, Driven};
use super::memory::{Array, Field, Pinned};
use super::program::{Program, Shape, launch};
use crate::flow::FlowGrid;
use crate::size::Size;

/// An array that is downloaded when it is first read, to pinned memory that is allocated then.
pub(super) struct Mirrored<T> {
    pub array: Array<T>,
    host: Option<Pinned<T>>,
    downloaded: bool,
}

impl<T: Pod> Mirrored<T> {
    fn new(device: &Device, size: Size) -> Driven<Self> {
        Ok(Self { array: Array::new(device, size, 1)?, host: None, downloaded: false })
    }

    pub fn read(&mut self) -> Driven<&[T]> {
        let bytes = &self.array.buffer.bytes;
        let host = match &mut self.host {
            Some(host) => host,
            absent => absent.insert(Pinned::new(bytes.stream(), self.array.size.pixels())?),
        };
        if !self.downloaded {
            self.array.buffer.read_into(host.as_mut())?;
            self.downloaded = true;
        }
        Ok(Pinned::as_ref(host))
    }
}

/// The results, at the frame's size.
pub(super) struct Output {
    pub flow_px: Mirrored<[f32; 2]>,
    pub confidence: Mirrored<f32>,
    thinned: Option<Array<[f32; 3]>>,
}

impl Output {
    pub fn new(device: &Device, size: Size) -> Driven<Self> {
        Ok(Self {
            flow_px: Mirrored::new(device, size)?,
            confidence: Mirrored::new(device, size)?,
            thinned: None,
        })
    }

    /// Adds the launch that fills the results from `flow` on pyramid level `level`, and from
    /// `confidence` on its cells.
    pub fn enlarge(
        &self,
        program: &mut Program,
        flow: &Field,
        confidence: &Array<f32>,
        level: usize,
    ) -> Driven {
        let (to_flow, to_confidence) = (&self.flow_px.array, &self.confidence.array);
        launch!(
            program,
            "enlarge",
            enlarge[Shape::tiles(to_flow.size, [64, 32], [64, 4])](
                flow.view(),
                confidence.view(),
                level as u32,
                to_flow.view(),
                to_confidence.view(),
            )
        )
    }

    /// Notes that the GPU has newer results than the host.
    pub fn outdate(&mut self) {
        self.flow_px.downloaded = false;
        self.confidence.downloaded = false;
    }

    /// Downloads the samples of a [`FlowGrid`], and nothing else.
    pub fn grid(&mut self, device: &Device, step_px: usize) -> Driven<Vec<[f32; 3]>> {
        let (flow, confidence) = (&self.flow_px.array, &self.confidence.array);
        let cells = FlowGrid::cells(flow.size, step_px);
        let thinned = match self.thinned.take().filter(|thinned| thinned.size == cells) {
            Some(thinned) => thinned,
            None => Array::new(device, cells, 1)?,
        };
        let (thinned, mut program) = (self.thinned.insert(thinned), Program::new(device));
        launch!(
            program,
            "grid",
            thin_out[Shape::pixels(cells)](
                flow.view(),
                confidence.view(),
                step_px as u32,
                thinned.view()
            )
        )?;
        program.run()?;
        thinned.buffer.to_vec()
    }
}
