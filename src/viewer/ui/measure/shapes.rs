//! The geometry of taking hold of a probe and moving it, in image pixels.

use egui::{Pos2, Rect, Vec2};

use crate::render::annotations::marks::handles_px;
use crate::settings::Shape;

/// The part of a shape that the pointer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grip {
    Whole,
    /// An index into [`handles_px`].
    Handle(usize),
}

fn bounds_px(shape: &Shape) -> Rect {
    Rect::from_points(&shape.points_px().iter().map(Pos2::from).collect::<Vec<_>>())
}

/// The part of a shape within `reach_px` of the pointer. A rectangle is held by its outline, so that the
/// picture can still be panned within it.
pub(super) fn grip_at(shape: &Shape, pointer_px: Pos2, reach_px: f32) -> Option<Grip> {
    let handles = handles_px(shape);
    let is_near = |place: &Pos2| place.distance(pointer_px) <= reach_px;
    if let Some(handle) = handles.iter().position(is_near) {
        return Some(Grip::Handle(handle));
    }
    let nearest_on = |(&start, &end): (&Pos2, &Pos2)| {
        let share = (pointer_px - start).dot(end - start) / start.distance_sq(end).max(1e-9);
        start.lerp(end, share.clamp(0.0, 1.0))
    };
    let is_held = match shape {
        Shape::Point(point) => is_near(&point.into()),
        _ => handles
            .iter()
            .zip(handles.iter().cycle().skip(1))
            .map(nearest_on)
            .any(|it| is_near(&it)),
    };
    is_held.then_some(Grip::Whole)
}

/// The shape after a drag, which takes no part of it out of the frame.
pub(super) fn dragged(mut shape: Shape, grip: Grip, shift_px: Vec2, frame_px: Rect) -> Shape {
    let held = match grip {
        Grip::Whole => bounds_px(&shape),
        Grip::Handle(handle) => Rect::from_pos(handles_px(&shape)[handle]),
    };
    let shift_px = shift_px.min(frame_px.max - held.max).max(frame_px.min - held.min);
    let shifted = |point: [f32; 2]| tidy(Pos2::from(point) + shift_px);
    match (&mut shape, grip) {
        (Shape::Point(point), _) => *point = shifted(*point),
        (Shape::Line(points) | Shape::Rectangle(points), Grip::Whole) => {
            *points = points.map(shifted)
        }
        (Shape::Line(ends), Grip::Handle(end)) => ends[end] = shifted(ends[end]),
        (Shape::Rectangle(corners), Grip::Handle(corner)) => {
            let (owner_of_x, owner_of_y) = (usize::from(matches!(corner, 1 | 2)), corner / 2);
            [corners[owner_of_x][0], corners[owner_of_y][1]] = shifted(held.min.into());
        }
    }
    shape
}

/// Rounds a point to a tenth of a pixel, which reads well in a settings file.
pub(super) fn tidy(point_px: Pos2) -> [f32; 2] {
    [point_px.x, point_px.y].map(|at| (at * 10.0).round() / 10.0 + 0.0)
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn what_is_held_follows_the_pointer_and_stays_in_the_frame() {
        let mut random = fastrand::Rng::with_seed(14);
        let frame_px = Rect::from_min_max(Pos2::ZERO, pos2(199.0, 99.0));
        let mut point = || [random.u8(..200), random.u8(..100)].map(f32::from);
        for _ in 0..500 {
            let (a, b, target) = (point(), point(), Pos2::from(point()));
            for shape in [Shape::Point(a), Shape::Line([a, b]), Shape::Rectangle([a, b])] {
                for (handle, place) in handles_px(&shape).into_iter().enumerate() {
                    assert!(matches!(grip_at(&shape, place, 0.1), Some(Grip::Handle(_))));
                    let moved = dragged(shape, Grip::Handle(handle), target - place, frame_px);
                    assert_eq!(handles_px(&moved)[handle], target);
                }
                let moved = dragged(shape, Grip::Whole, 3.0 * (target - Pos2::from(a)), frame_px);
                assert!(frame_px.contains_rect(bounds_px(&moved)));
                assert_eq!(bounds_px(&moved).size(), bounds_px(&shape).size());
                assert_eq!(grip_at(&shape, pos2(-9.0, 50.0), 8.0), None);
            }
        }
        let rectangle = Shape::Rectangle([[10.0, 10.0], [90.0, 90.0]]);
        assert_eq!(grip_at(&rectangle, pos2(12.0, 50.0), 3.0), Some(Grip::Whole));
        assert_eq!(grip_at(&rectangle, pos2(50.0, 50.0), 3.0), None);
    }
}
