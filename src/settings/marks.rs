//! Keeps what the user has marked in the picture on the same things, when the picture is turned or mirrored.

use super::config::Config;
use super::measure::Measure;
use super::orientation::Orientation;
use super::probe::Shape;
use crate::data::Size;

impl Config {
    /// Moves the marks from where they lay under the orientation `before` to where they lie under the present
    /// one. `size` is that of the source's frames.
    ///
    /// An origin and turned axes are marks too. Axes that the user has left alone stay the picture's own.
    pub(crate) fn move_marks(&mut self, before: Orientation, size: Size) {
        let now = self.orientation;
        if now == before {
            return;
        }
        let undo = before.inverse();
        let moved = |place_px| now.place_px(size, undo.place_px(before.size(size), place_px));
        let turned = |vector| now.vector(undo.vector(vector));
        for probe in &mut self.probes {
            probe.shape = match probe.shape {
                Shape::Point(place_px) => Shape::Point(moved(place_px)),
                Shape::Line(ends_px) => Shape::Line(ends_px.map(moved)),
                Shape::Rectangle(corners_px) => Shape::Rectangle(corners_px.map(moved)),
            };
        }
        let Self { probes, setup, measure, .. } = self;
        let follows = probes.iter_mut().filter_map(|probe| probe.follow.as_mut());
        (follows.flat_map(|follow| follow.corrections_px.values_mut()))
            .chain(setup.control_points.iter_mut().map(|point| &mut point.pixel))
            .chain(setup.excluded.polygons_px.iter_mut().flatten())
            .chain(setup.straight_lines_px.iter_mut().flatten())
            .chain(setup.ruler_px.iter_mut().flatten())
            .for_each(|place_px| *place_px = moved(*place_px));
        setup.lens = setup.lens.map(|lens| lens.reoriented(moved, turned));

        let origin_px = [measure.origin_x_px, measure.origin_y_px];
        if origin_px != [0.0; 2] {
            [measure.origin_x_px, measure.origin_y_px] = moved(origin_px);
        }
        if measure.axis_angle_deg != 0.0 {
            let (up, right) = measure.axis_angle_deg.to_radians().sin_cos();
            let [right, down] = turned([right, -up]);
            measure.axis_angle_deg = ((-down).atan2(right).to_degrees() * 1e3).round() / 1e3;
            let [[a, b], [c, d]] = [[1.0, 0.0], [0.0, 1.0]].map(turned);
            measure.y_up ^= a * d < b * c;
        }
    }

    /// Moves the marks of `remembered` settings, over which flags have made these. Axes that the flags have
    /// set are meant for the new picture, and stay.
    pub(crate) fn move_remembered_marks(&mut self, remembered: &Self, size: Size) {
        let axes = |it: &Measure| (it.origin_x_px, it.origin_y_px, it.axis_angle_deg, it.y_up);
        let flagged = self.measure;
        self.move_marks(remembered.orientation, size);
        if axes(&flagged) != axes(&remembered.measure) {
            self.measure = flagged;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{Choice, ControlPoint, Lens, Probe, Rotation};

    #[test]
    fn every_mark_stays_on_its_pixel_and_reads_the_same_place() {
        let mut random = fastrand::Rng::with_seed(24);
        for _ in 0..500 {
            let [before, now] = [(); 2].map(|()| Orientation {
                rotation: *random.choice(Rotation::ALL).unwrap(),
                mirror: random.bool(),
                flip: random.bool(),
            });
            let size = Size::new(random.usize(2..90), random.usize(2..90));
            let Size { width, height } = before.size(size);
            let [pixel, origin] =
                [(); 2].map(|()| [random.usize(1..width), random.usize(..height)]);
            let place_px = pixel.map(|at| at as f32);
            let mut config = Config { orientation: now, ..Config::default() };
            let mut probe = Probe::new("p", Shape::Point(place_px)).following_from(0);
            probe.follow.as_mut().unwrap().corrections_px.insert(3, place_px);
            config.probes.push(probe);
            config.setup.control_points.push(ControlPoint { pixel: place_px, world: [0.0; 2] });
            config.setup.excluded.polygons_px.push(vec![place_px]);
            config.setup.ruler_px = Some([place_px; 2]);
            config.setup.straight_lines_px.push(vec![place_px]);
            [config.measure.origin_x_px, config.measure.origin_y_px] = origin.map(|at| at as f32);
            (config.measure.axis_angle_deg, config.measure.y_up) =
                (random.i16(1..180).into(), random.bool());
            let [x, y] = config.calibration().place_px(place_px);

            config.move_marks(before, size);
            let Shape::Point(moved_px) = config.probes[0].shape else { panic!() };
            assert_eq!(
                now.source_pixel(now.size(size), moved_px.map(|at| at as usize)),
                before.source_pixel(before.size(size), pixel)
            );
            let others_px = [
                config.probes[0].follow.as_ref().unwrap().corrections_px[&3],
                config.setup.control_points[0].pixel,
                config.setup.excluded.polygons_px[0][0],
                config.setup.ruler_px.unwrap()[1],
                config.setup.straight_lines_px[0][0],
            ];
            assert_eq!(others_px, [moved_px; 5]);
            let [moved_x, moved_y] = config.calibration().place_px(moved_px);
            assert!((moved_x - x).hypot(moved_y - y) < 0.01, "{before:?} to {now:?}");
        }
    }

    #[test]
    fn a_lens_turns_with_the_picture() {
        let (size, ends_px) = (Size::new(800, 600), [[40.0, 90.0], [700.0, 520.0]]);
        let distortion = [-0.2, 0.04, 0.004, -0.007, 0.01];
        let lens = Lens { focal_px: [700.0, 730.0], centre_px: [380.0, 330.0], distortion };
        let length_px = |orientation| {
            let mut config = Config { orientation, ..Config::default() };
            config.setup.lens = Some(lens);
            config.move_marks(Orientation::default(), size);
            let [from_px, to_px] = ends_px.map(|end_px| orientation.place_px(size, end_px));
            let [x, y] = config.calibration().between_px(from_px, to_px);
            x.hypot(y)
        };
        for (&rotation, mirror) in Rotation::ALL.iter().flat_map(|it| [(it, false), (it, true)]) {
            let turned_px = length_px(Orientation { rotation, mirror, flip: false });
            assert!((turned_px - length_px(Orientation::default())).abs() < 0.01, "{rotation}");
        }
    }
}
