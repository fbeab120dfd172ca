//! Separable convolution by `kernels/blur.cu` and `kernels/blur.cuh`.

use bytemuck::{Pod, Zeroable};

use super::device::{Device, Driven};
use super::memory::{Buffer, Plane, with_margins};
use super::program::{Program, Shape, launch};
use crate::backend::plan::gaussian_taps;
use crate::size::Size;

/// A Gaussian blur for planes of one size.
pub(super) struct Blur {
    taps: Buffer<f32>,
    radius: u32,
    halfway: Plane,
}

impl Blur {
    pub fn new(device: &Device, size: Size, sigma_px: f32) -> Driven<Self> {
        let taps = gaussian_taps(sigma_px);
        let (radius, halfway) = (taps.len() as u32 / 2, Plane::new(device, size)?);
        Ok(Self { taps: Buffer::holding(device, &taps)?, radius, halfway })
    }

    /// Adds the launches that blur `plane` in place: down the columns, then along the rows.
    pub fn apply(&self, program: &mut Program, plane: &Plane) -> Driven {
        let (shape, taps) = (Shape::pixels(with_margins(plane.size)), self.taps.address);
        let (plane, halfway) = (plane.view(), self.halfway.view());
        launch!(program, "smooth", blur[shape](plane, taps, self.radius, 0, 1, halfway))?;
        launch!(program, "smooth", blur[shape](halfway, taps, self.radius, 1, 0, plane))
    }
}

/// An odd number of taps, padded for `kernels/blur.cuh`.
pub(super) struct Taps {
    padded: Buffer<f32>,
    radius: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct TapsView {
    padded: u64,
    radius: u32,
    unused: u32,
}

impl Taps {
    pub fn new(device: &Device, taps: &[f32]) -> Driven<Self> {
        const RUN: usize = 8;
        let padded = [&[0.0; RUN], taps, &[0.0; 2 * RUN]].concat();
        Ok(Self { padded: Buffer::holding(device, &padded)?, radius: taps.len() as u32 / 2 })
    }

    pub fn view(&self) -> TapsView {
        TapsView { padded: self.padded.address, radius: self.radius, unused: 0 }
    }
}

/// The launch of a pass of `kernels/blur.cuh` that reads an array of this size.
pub(super) fn pass(size: Size) -> Shape {
    Shape::tiles(size, [32, 32], [32, 4])
}

/// The size of what such a pass writes.
pub(super) const fn turned(size: Size) -> Size {
    Size::new(size.height, size.width)
}
