//! How the camera has pictured the scene: through which lens, and at which slant to a plane.

use std::cell::RefCell;
use std::collections::VecDeque;

use super::error_shares::ErrorShares;
use super::lens::{Lens, LensMap};
use super::lens_fit::{FittedView, LensFit, Marks};
use super::plane::{ControlPoint, check_control_points, fit_plane, fits_one_plane};
use super::probe::is_within_limits;
use crate::data::Size;
use crate::data::homography::{Homography, Point};
use crate::error::Warning;

pub(crate) const MAX_STRAIGHT_LINES: usize = 64;
pub(crate) const MAX_LINE_POINTS: usize = 256;
/// A misfit is reported if it makes lengths uncertain by this share.
const MIN_REPORTED_SHARE: f32 = 0.01;
/// So many projections are cached on each thread, since the window asks for them at every frame.
const CACHED_PROJECTIONS: usize = 4;

/// All that a projection follows from.
#[derive(Clone, PartialEq)]
pub(super) struct Evidence {
    pub control_points: Vec<ControlPoint>,
    pub straight_lines_px: Vec<Vec<[f32; 2]>>,
    pub lens: Option<Lens>,
    /// Without the frames' size, the marks are taken to span the frame.
    pub frame_size: Option<Size>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Projection {
    /// The lens in use, and its numbers if it was not given but fitted.
    pub lens: Option<LensMap>,
    pub fitted_lens: Option<Lens>,
    /// The map from ideal pixels to the world, if there are control points.
    pub plane: Option<Homography>,
    /// The deviation of the marks from the lens and the plane, along one axis of the image.
    pub misfit_px: f32,
    /// The least share by which that makes a length uncertain.
    pub error_share: f32,
    /// The share at each place in the frame, unless the marks fit exactly.
    pub(super) error_shares: Option<ErrorShares>,
    has_lines: bool,
}

/// Why some points are no straight line to fit a lens to, if they are none.
pub(crate) fn problem_with_line(points_px: &[[f32; 2]]) -> Option<String> {
    let is_new = |at: usize| !points_px[..at].contains(&points_px[at]);
    let is_line = (3..=MAX_LINE_POINTS).contains(&points_px.len())
        && is_within_limits(points_px)
        && (0..points_px.len()).all(is_new);
    (!is_line).then(|| {
        format!("a straight line has from 3 to {MAX_LINE_POINTS} different points, in pixels of the frame")
    })
}

impl Evidence {
    /// Refuses marks that fix no projection, and control points that lie on no plane.
    pub fn check(&self) -> Result<(), String> {
        self.check_numbers()?;
        let fits = |Projection { lens, plane, .. }| {
            plane.is_none_or(|plane| fits_one_plane(&self.pairs(lens.as_ref()), &plane))
        };
        let lens = self.lens.as_ref().and_then(LensMap::new);
        let plain =
            Projection { lens, plane: self.rough_plane(lens.as_ref())?, ..Projection::default() };
        // A file is checked before the frames' size is known, so the verdict must not depend on that.
        match fits(plain) || fits(Self { frame_size: None, ..self.clone() }.projection()?) {
            true => Ok(()),
            false => Err("the control points fit no view of one plane; check that no two are swapped, and that no number is mistyped".into()),
        }
    }

    pub fn projection(self) -> Result<Projection, String> {
        thread_local! {
            static CACHE: RefCell<VecDeque<(Evidence, Projection)>> = RefCell::default();
        }
        CACHE.with_borrow_mut(|cache| {
            if let Some((_, known)) = cache.iter().find(|(evidence, _)| *evidence == self) {
                return Ok(*known);
            }
            let projection = self.fit()?;
            cache.truncate(CACHED_PROJECTIONS - 1);
            cache.push_front((self, projection));
            Ok(projection)
        })
    }

    fn check_numbers(&self) -> Result<(), String> {
        if self.straight_lines_px.len() > MAX_STRAIGHT_LINES {
            return Err(format!("there can be at most {MAX_STRAIGHT_LINES} straight lines"));
        }
        let of_lines = self.straight_lines_px.iter().find_map(|line| problem_with_line(line));
        of_lines.or_else(|| self.lens?.problem()).map_or(Ok(()), Err)?;
        check_control_points(&self.control_points)
    }

    fn marks_px(&self) -> impl Iterator<Item = [f32; 2]> {
        let of_lines = self.straight_lines_px.iter().flatten().copied();
        self.control_points.iter().map(|point| point.pixel).chain(of_lines)
    }

    /// Each control point's place in ideal pixels, and in the world.
    fn pairs(&self, lens: Option<&LensMap>) -> Vec<[Point; 2]> {
        self.control_points.iter().map(|it| [ideal_px(lens, it.pixel), it.world]).collect()
    }

    fn rough_plane(&self, lens: Option<&LensMap>) -> Result<Option<Homography>, String> {
        if let Some([x, y]) = self.marks_px().find(|&mark| ideal_px(lens, mark)[0].is_nan()) {
            return Err(format!(
                "the lens's model does not reach as far out as the point at {x}, {y}; check the lens's numbers, and that they are for frames of this size"
            ));
        }
        (!self.control_points.is_empty()).then(|| fit_plane(&self.pairs(lens))).transpose()
    }

    fn fit(&self) -> Result<Projection, String> {
        self.check_numbers()?;
        let given = self.lens.as_ref().and_then(LensMap::new);
        let rough = self.rough_plane(given.as_ref())?;
        let (pairs, has_lines) = (self.pairs(given.as_ref()), !self.straight_lines_px.is_empty());
        let plain = Projection { lens: given, plane: rough, has_lines, ..Projection::default() };
        if pairs.len() <= 4 && !has_lines {
            return Ok(plain);
        }
        let image_from_world = rough.unwrap_or_default().inverse();
        let points_px = Vec::from_iter(
            pairs.iter().map(|&[pixel, world]| [pixel, image_from_world.map(world)]),
        );
        let lines_px =
            Vec::from_iter(self.straight_lines_px.iter().map(|line| {
                line.iter().map(|&point_px| ideal_px(given.as_ref(), point_px)).collect()
            }));
        let marks = Marks::new(&points_px, &lines_px, self.corners_px());
        let reaches_marks = |fit: &LensFit| {
            fit.best.lens.is_none_or(|lens| self.rough_plane(LensMap::new(&lens).as_ref()).is_ok())
        };
        let LensFit { best, deviated, misfit_px, error_share } =
            Some(marks.fit(self.lens.is_none()))
                .filter(reaches_marks)
                .unwrap_or_else(|| marks.fit(false));
        let lens_and_plane = |FittedView { lens, ideal_px }: &FittedView| {
            let adjusted =
                Vec::from_iter(ideal_px.iter().zip(&pairs).map(|(&at, pair)| [at, pair[1]]));
            (given.or_else(|| LensMap::new(&(*lens)?)), fit_plane(&adjusted).ok())
        };
        let map_of = |(lens, plane): (Option<LensMap>, Option<Homography>)| {
            move |image_px: Point| {
                let ideal_px = lens.map_or(image_px, |lens| lens.ideal_px(image_px));
                plane.map_or(ideal_px, |plane| plane.map(ideal_px))
            }
        };
        let ((lens, plane), error_share) = (lens_and_plane(&best), (error_share as f32).min(1.0));
        let error_shares = (error_share > 0.0).then(|| {
            let deviated = Vec::from_iter(deviated.iter().map(lens_and_plane).map(map_of));
            ErrorShares::new(&map_of((lens, plane)), &deviated, error_share, self.corners_px())
        });
        Ok(Projection {
            lens,
            fitted_lens: best.lens,
            plane: lens.and(plane).or(rough),
            // Points that lie beyond the horizon of their own plane have no misfit to state.
            misfit_px: (misfit_px as f32).max(0.0),
            error_share,
            error_shares,
            has_lines,
        })
    }

    fn corners_px(&self) -> [Point; 2] {
        let extreme = |pick: fn(f32, f32) -> f32| {
            [0, 1].map(|axis| self.marks_px().map(|at| at[axis]).reduce(pick).unwrap_or(0.0).into())
        };
        match self.frame_size {
            Some(Size { width, height }) => [[-0.5; 2], [width, height].map(|it| it as f64 - 0.5)],
            None => [extreme(f32::min), extreme(f32::max)],
        }
    }
}

/// Where a perfect lens would show a place in the image.
pub(super) fn ideal_px(lens: Option<&LensMap>, image_px: [f32; 2]) -> Point {
    let image_px = image_px.map(f64::from);
    lens.map_or(image_px, |lens| lens.ideal_px(image_px))
}

impl Projection {
    /// Where a place in the image lies on the plane. It is NaN without a plane, and beyond its horizon.
    #[cfg(feature = "viewer")]
    pub fn world_of(&self, image_px: [f32; 2]) -> Point {
        self.plane.map_or([f64::NAN; 2], |plane| plane.map(ideal_px(self.lens.as_ref(), image_px)))
    }

    /// The inverse of [`Self::world_of`].
    #[cfg(feature = "viewer")]
    pub fn image_px(&self, world: Point) -> [f32; 2] {
        let ideal_px = self.plane.map_or([f64::NAN; 2], |plane| plane.inverse().map(world));
        self.lens.map_or(ideal_px, |lens| lens.image_px(ideal_px)).map(|at| at as f32)
    }

    fn marks_name(&self) -> &'static str {
        match (self.plane.is_some(), self.has_lines) {
            (true, true) => "the control points and the straight lines",
            (true, false) => "the control points",
            (false, _) => "the straight lines",
        }
    }

    /// The notice of a fitted lens, and the warning of a misfit.
    pub fn notices(&self) -> [Option<Warning>; 2] {
        let line = |it| format!("inferred: {it}; a [lens] in the settings takes its place");
        [self.inference().map(line), self.misfit_warning()].map(|it| it.map(Warning::from))
    }

    /// The line that tells the user of a fitted lens, if there is one.
    pub fn inference(&self) -> Option<String> {
        let Lens { focal_px: [focal_px, _], centre_px: [x, y], distortion: [k1, k2, ..] } =
            self.fitted_lens?;
        let k2 = if k2 == 0.0 { String::new() } else { format!(" and k2 = {k2:.3}") };
        Some(format!(
            "{} show a lens with k1 = {k1:.3}{k2} (focal length taken as {focal_px} px, centre at {x:.0}, {y:.0}), so places and motions are corrected for it",
            self.marks_name()
        ))
    }

    /// The warning of a misfit, if that matters.
    pub fn misfit_warning(&self) -> Option<String> {
        let remedy = match (self.lens, self.plane) {
            (None, Some(_)) => {
                "check them, and for a wide lens add more of them, straight lines or the lens's numbers"
            }
            (Some(_), _) if self.fitted_lens.is_none() => "check them and the lens's numbers",
            _ => "check them, and add more near the frame's edges",
        };
        let doubt = match self.misfit_px {
            0.0 => "only just fix the lens".into(),
            misfit_px => format!("miss the calibration by {misfit_px:.1} px"),
        };
        (self.error_share >= MIN_REPORTED_SHARE).then(|| {
            format!(
                "{} {doubt}, which adds at least {:.1}% of each motion to its uncertainty; {remedy}",
                self.marks_name(),
                100.0 * self.error_share
            )
        })
    }
}
