//! Where a template lies in a frame, and how it is turned and stretched there.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub middle_px: [f32; 2],
    /// The vectors in the frame for a template step of one pixel to the right, and of one downward.
    pub axes: [[f32; 2]; 2],
}

impl Pose {
    pub fn at(middle_px: [f32; 2]) -> Self {
        Self { middle_px, axes: [[1.0, 0.0], [0.0, 1.0]] }
    }

    #[inline]
    pub fn place_px(&self, offset_px: [f32; 2]) -> [f32; 2] {
        let [right_px, down_px] = self.frame_from_template(offset_px);
        [self.middle_px[0] + right_px, self.middle_px[1] + down_px]
    }

    /// A vector of the template as one of the frame.
    #[inline]
    pub fn frame_from_template(&self, [right_px, down_px]: [f32; 2]) -> [f32; 2] {
        let [[a, b], [c, d]] = self.axes;
        [right_px * a + down_px * c, right_px * b + down_px * d]
    }

    /// The inverse of [`Self::frame_from_template`].
    pub fn template_from_frame(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [[a, b], [c, d]] = self.axes;
        [d * x - c * y, a * y - b * x].map(|it| it / (a * d - b * c))
    }

    pub fn distance_px(&self, other: &Self) -> f32 {
        (self.middle_px[0] - other.middle_px[0]).hypot(self.middle_px[1] - other.middle_px[1])
    }

    /// The largest factor by which the pose lengthens anything, roughly.
    pub fn stretch(&self) -> f32 {
        self.axes.map(|[x, y]| x.hypot(y)).into_iter().fold(0.0, f32::max)
    }
}
