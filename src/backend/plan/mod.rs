//! What a frame's size and the settings imply for the work, for both back ends alike.

mod differential;
mod tracks;

pub(crate) use self::differential::{
    DifferentialLevel, Solver, shading_taps, spline_taps, window_taps,
};
pub(crate) use self::tracks::{MOST_LEVELS, TrackPlan, WINDOW_PX};
use crate::frame::Layout;
use crate::settings::{Method, Settings};
use crate::size::Size;

/// Every plane has this margin all round. A pyramid level's margin repeats its edge pixels, so a
/// patch can be read from anywhere once its corner is clamped.
pub(crate) const MARGIN_PX: usize = 16;
/// Patches are 8x8, one for each cell of this size, centred on it.
pub(crate) const CELL_PX: usize = 4;

/// No level is matched whose short side is less, unless it is the frame itself.
const LEAST_SIDE_PX: usize = 16;
/// Unless told how many levels to solve, the pyramid rises until the short side is less than this,
/// or than five times the search radius.
const SEARCHED_SIDE_PX: usize = 80;
/// The most shifts that the search tries, over all patches. Only few levels on a large frame get
/// near it, and then the radius gives way.
const MOST_SHIFTS: usize = 1 << 25;

/// The levels to build and to solve.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub settings: Settings,
    /// From the frame itself up. Level 1 is always there, since white is taken from it.
    pub level_sizes: Vec<Size>,
    pub finest: usize,
    pub coarsest: usize,
    pub search_radius_px: usize,
}

/// One round of matching.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    /// How far away the four neighbours are whose vectors a patch tries.
    pub reach_cells: usize,
    /// The Lucas-Kanade steps that follow.
    pub steps: usize,
}

impl Plan {
    pub fn new(size: Size, settings: Settings) -> Self {
        let size_of = |level: usize| {
            Size::new(size.width.div_ceil(1 << level), size.height.div_ceil(1 << level))
        };
        let short_side = |level: usize| size_of(level).width.min(size_of(level).height);
        // Without a search, only a deep pyramid reaches far.
        let searches = settings.method == Method::LucasKanade;
        let least_side_px = if searches { LEAST_SIDE_PX } else { LEAST_SIDE_PX / 2 };
        let deepest = (1..).take_while(|&level| short_side(level) >= least_side_px).count();
        let finest = (settings.finest_level as usize).min(deepest);
        let radius = settings.search_radius_px as usize;
        let coarsest = match settings.levels as usize {
            0 if !searches => deepest,
            0 => {
                finest
                    + (finest..)
                        .take_while(|&l| short_side(l) >= (5 * radius).max(SEARCHED_SIDE_PX))
                        .count()
            }
            levels => (finest + levels - 1).min(deepest),
        };
        let patches = cells(size_of(coarsest)).pixels();
        let affordable = |radius: &usize| patches * (2 * radius + 1).pow(2) <= MOST_SHIFTS;
        Self {
            settings,
            level_sizes: (0..=coarsest.max(1)).map(size_of).collect(),
            finest,
            coarsest,
            search_radius_px: (1..=radius).rev().find(affordable).unwrap_or(0),
        }
    }

    /// The same plan, with a pyramid that is deep enough for the tracks too.
    pub fn with_tracks(mut self, tracks: Option<&TrackPlan>) -> Self {
        for level in self.level_sizes.len()..tracks.map_or(0, |tracks| tracks.levels) {
            let Size { width, height } = self.level_sizes[level - 1];
            self.level_sizes.push(Size::new(width.div_ceil(2), height.div_ceil(2)));
        }
        self
    }

    /// The frame's size.
    pub fn size(&self) -> Size {
        self.level_sizes[0]
    }

    /// Whether the plan is the one for this size and these settings.
    pub fn serves(&self, size: Size, settings: &Settings) -> bool {
        self.size() == size && self.settings == *settings
    }

    /// The rounds of matching on a level. The finest, where they cost most, does as well without
    /// the middle one, unless it starts from the search.
    pub fn rounds(&self, level: usize) -> Vec<Round> {
        let steps = self.settings.iterations as usize;
        let middle = (level > self.finest || level == self.coarsest).then_some((2, 0));
        let rounds = [Some((4, steps)), middle, Some((1, steps))].into_iter().flatten();
        rounds.map(|(reach_cells, steps)| Round { reach_cells, steps }).collect()
    }

    /// How many directions go on from patches to a dense field. On the finest level, the backward
    /// patches serve only to check the forward ones.
    pub fn dense_directions(&self, level: usize) -> usize {
        if level == self.finest { 1 } else { 2 }
    }

    /// Rounds of refinement. A coarser level only starts the next one: the last of them gains from
    /// one round, and the others from none.
    pub fn reweightings(&self, level: usize) -> usize {
        let asked = self.settings.refinement as usize;
        match level - self.finest {
            0 => asked,
            1 => asked.min(1),
            _ => 0,
        }
    }
}

/// Columns and rows of patches on a level.
pub(crate) const fn cells(level: Size) -> Size {
    Size::new(level.width.div_ceil(CELL_PX), level.height.div_ceil(CELL_PX))
}

/// Columns and rows of the lattice on which the trend of a grid of patches is fitted, and its
/// spacings per cell along x and y. The outer nodes lie on the grid's edges.
pub(crate) fn trend_lattice(grid: Size) -> (Size, [f32; 2]) {
    let spacing_cells = (grid.pixels() as f32).sqrt() / 4.0;
    let sides = [grid.width, grid.height].map(|cells| cells as f32);
    let spacings = sides.map(|cells| (cells / spacing_cells).round().clamp(2.0, 12.0));
    let [columns, rows] = spacings.map(|spacings| spacings as usize + 1);
    (Size::new(columns, rows), [0, 1].map(|axis| spacings[axis] / sides[axis]))
}

/// Values from the start of one row of a plane to the next, margins included.
pub(crate) const fn pitch(size: Size) -> usize {
    size.width.next_multiple_of(32) + 2 * MARGIN_PX
}

/// Values in a plane, margins included.
pub(crate) const fn plane_len(size: Size) -> usize {
    pitch(size) * (size.height + 2 * MARGIN_PX)
}

/// Luma runs from 0 to 255 over the samples' full scale; this is one step of a sample.
pub(crate) fn luma_per_sample(layout: &Layout) -> f32 {
    255.0 / f32::from(layout.full_scale())
}

/// The least luma that counts as a frame's white, so that a black frame's noise is not stretched
/// into texture.
pub(crate) fn least_white(layout: &Layout) -> f32 {
    32.0 * luma_per_sample(layout)
}

/// A normalised Gaussian, out to three sigmas either side.
pub(crate) fn gaussian_taps(sigma_px: f32) -> Vec<f32> {
    let radius = (3.0 * sigma_px).ceil() as i32;
    let bell = |x: i32| if x == 0 { 1.0 } else { (-0.5 * (x as f32 / sigma_px).powi(2)).exp() };
    let sum: f32 = (-radius..=radius).map(bell).sum();
    (-radius..=radius).map(|x| bell(x) / sum).collect()
}
