//! The flow that a camera's motion alone would give. Twin of `less_camera` in `kernels/correct.slang`.

use bytemuck::{Pod, Zeroable};

/// A shift along x and y, a zoom, a rotation, two shears and two tilts. A simpler model has the first few.
pub(crate) type CameraModel = [f32; 8];

#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct CameraFlow {
    pub model: CameraModel,
    /// The middle of the region that the model was fitted to. `per_px` scales its long side to a length of 2.
    pub middle_px: [f32; 2],
    pub per_px: f32,
}

impl CameraFlow {
    /// The factors by which each of the model's unknowns enters u and v at a place.
    pub fn terms([x, y]: [f32; 2]) -> [CameraModel; 2] {
        [[1.0, 0.0, x, -y, x, y, x * x, x * y], [0.0, 1.0, y, x, -y, x, x * y, y * y]]
    }

    /// The model's shift at a place: the sum of [`Self::terms`], each times its unknown.
    #[inline(always)]
    pub fn shift_px(model: &CameraModel, [x, y]: [f32; 2]) -> [f32; 2] {
        let [right, down, zoom, rotation, stretch, shear, tilt_x, tilt_y] = *model;
        let growth = zoom + tilt_x * x + tilt_y * y;
        [
            right + (growth + stretch) * x + (shear - rotation) * y,
            down + (growth - stretch) * y + (shear + rotation) * x,
        ]
    }

    /// A pixel's place, from -1 to 1 along the long side.
    #[inline(always)]
    pub fn place(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [(x - self.middle_px[0]) * self.per_px, (y - self.middle_px[1]) * self.per_px]
    }

    /// The camera's shift that starts at a place in the image.
    #[inline(always)]
    pub fn shift_at_px(&self, start_px: [f32; 2]) -> [f32; 2] {
        Self::shift_px(&self.model, self.place(start_px))
    }

    /// Subtracts the camera's shift from the vector at a pixel.
    #[inline(always)]
    pub fn subtract_from(&self, [u, v]: [f32; 2], x: usize, y: usize) -> [f32; 2] {
        let [camera_u, camera_v] = self.shift_at_px([x as i32 as f32, y as i32 as f32]);
        [u - camera_u, v - camera_v]
    }
}
