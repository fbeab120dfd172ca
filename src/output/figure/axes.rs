//! Which part of the user's plane a figure shows, where that lies on the page, and the ticks along a side.

use crate::analysis::Units;
use crate::analysis::field::region::Region;
use crate::error::{Error, Result};

/// The largest width and height of the map on the page.
const MAX_MAP_PT: [f64; 2] = [400.0, 320.0];
/// Towards a plane's horizon the map ends where a pixel covers this many times the area of a usual one.
const MAX_AREA_PX2: f64 = 30.0;
/// The frame's outline along the axes is found from this many steps along each side.
const OUTLINE_STEPS: usize = 64;
/// The least distance between two ticks.
const TICK_SPACING_PT: f64 = 40.0;

/// The map's place along the user's axes. Page coordinates count from its top-left corner, with y downward.
pub(super) struct Axes {
    pub units: Units,
    /// The position at the map's top-left corner, and at its bottom-right one, in the unit of length.
    corners: [[f64; 2]; 2],
    pub size_pt: [f64; 2],
}

impl Axes {
    /// The axes around a region of the frame. y points the way that leaves the picture unmirrored.
    pub fn around(region: &Region, units: Units) -> Result<Self> {
        let [columns, rows] = region.sides().map(|side| {
            let at_px = move |step| (side.start + side.len() * step / OUTLINE_STEPS) as f32 - 0.5;
            (0..=OUTLINE_STEPS).map(at_px)
        });
        let [mut low, mut high] = [[f64::INFINITY; 2], [f64::NEG_INFINITY; 2]];
        for image_px in rows.flat_map(|y| columns.clone().map(move |x| [x, y])) {
            if units.calibration.area_px2(image_px) <= MAX_AREA_PX2 {
                let position = units.position(image_px);
                low = [0, 1].map(|axis| low[axis].min(position[axis]));
                high = [0, 1].map(|axis| high[axis].max(position[axis]));
            }
        }
        let sides = [0, 1].map(|axis| high[axis] - low[axis]);
        if !sides.iter().all(|side| side.is_normal() && *side > 0.0) {
            return Err(Error::Invalid(
                "no part of the frame lies on the calibrated plane; check the control points"
                    .into(),
            ));
        }
        if units.calibration.mirrors() {
            std::mem::swap(&mut low[1], &mut high[1]);
        }
        let pt_per_length = (MAX_MAP_PT[0] / sides[0]).min(MAX_MAP_PT[1] / sides[1]);
        Ok(Self { units, corners: [low, high], size_pt: sides.map(|side| side * pt_per_length) })
    }

    /// Where a place in the image lies on the page. It is NaN beyond a horizon.
    pub fn page_pt(&self, image_px: [f32; 2]) -> [f64; 2] {
        let position = self.units.position(image_px);
        [0, 1].map(|axis| self.along_pt(axis, position[axis]))
    }

    /// The inverse of [`Self::page_pt`], where that has one.
    pub fn image_px(&self, page_pt: [f64; 2]) -> Option<[f32; 2]> {
        let ([first, last], Units { calibration, length_per_px, .. }) = (self.corners, &self.units);
        let place_px = [0, 1].map(|axis| {
            let share = page_pt[axis] / self.size_pt[axis];
            (first[axis] + share * (last[axis] - first[axis])) / f64::from(*length_per_px)
        });
        let image_px = calibration.image_px(place_px);
        // A lens's model folds back far outside the frame, and a plane behind the camera.
        let returns = || {
            let [x, y] = calibration.place_px(image_px);
            (x - place_px[0]).abs() + (y - place_px[1]).abs() < 1.0
        };
        (calibration.keeps_lengths() || returns()).then_some(image_px)
    }

    /// The length on the page of one pixel along the axes.
    pub fn pt_per_px(&self) -> f64 {
        self.size_pt[0] / (self.corners[1][0] - self.corners[0][0])
            * f64::from(self.units.length_per_px)
    }

    /// A vector along the axes, as it points on the page.
    pub fn on_page(&self, [u, v]: [f32; 2]) -> [f64; 2] {
        [u.into(), if self.units.calibration.mirrors() { -v } else { v }.into()]
    }

    /// The ticks along x (axis 0) or y (axis 1), each with its place on the page.
    pub fn ticks(&self, axis: usize) -> Vec<(f64, String)> {
        let ticks = ticks(self.corners.map(|corner| corner[axis]), self.size_pt[axis]);
        ticks.into_iter().map(|(value, text)| (self.along_pt(axis, value), text)).collect()
    }

    fn along_pt(&self, axis: usize, position: f64) -> f64 {
        let [first, last] = self.corners.map(|corner| corner[axis]);
        (position - first) / (last - first) * self.size_pt[axis]
    }
}

/// At least two round numbers between two ends that lie `length_pt` apart, each with its text.
pub(super) fn ticks(ends: [f64; 2], length_pt: f64) -> Vec<(f64, String)> {
    let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
    let max_step = (high - low) * (2.5 * TICK_SPACING_PT / length_pt).min(0.5) * (1.0 + 1e-6);
    let exponent = max_step.log10().floor() as i32;
    let decade = 10_f64.powi(exponent);
    let step = [5.0, 2.0].into_iter().find(|it| it * decade <= max_step).unwrap_or(1.0) * decade;
    let tick = |count: i64| {
        let value = count as f64 * step;
        let text = match exponent {
            _ if count == 0 => "0".into(),
            -4..=5 => format!("{value:.*}", (-exponent).max(0) as usize),
            _ => format!("{}e{exponent}", (value / decade).round()),
        };
        (value, text.replace('-', "−"))
    };
    ((low / step - 1e-6).ceil() as i64..=(high / step + 1e-6).floor() as i64).map(tick).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_side_gets_ticks_that_lie_on_it_and_say_their_value() {
        let mut random = fastrand::Rng::with_seed(29);
        for _ in 0..5000 {
            let length = 10_f64.powf(16.0 * random.f64() - 8.0);
            let low = length * 10_f64.powi(random.i32(0..4)) * (random.f64() - 0.7);
            let found = ticks([low + length, low], 20.0 + 380.0 * random.f64());
            assert!((2..=11).contains(&found.len()), "{low} {length}: {found:?}");
            for (value, text) in found {
                let said: f64 = text.replace('−', "-").parse().unwrap();
                assert!((said - value).abs() < 1e-6 * length, "{text} for {value}");
                assert!((-1e-5..1.0 + 1e-5).contains(&((value - low) / length)));
            }
        }
    }
}
