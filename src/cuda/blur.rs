//! Separable convolution by `kernels/blur.cu`.

use super::device::{Device, Driven};
use super::memory::{Buffer, Plane, with_margins};
use super::program::{Program, Shape, launch};
use crate::frame::Size;
use crate::plan::gaussian_taps;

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
