//! The numbers of the methods, for the CPU and the kernels alike.
//!
//! `scripts/build-kernels` turns this file into the kernels' `constants.slangh`. So each value is a number,
//! an array of numbers, or arithmetic on the constants above it.

// Geometry

/// Every plane has this margin all round. A pyramid level's margin repeats its edge pixels, so a
/// patch can be read from anywhere once its corner is clamped.
pub(crate) const MARGIN_PX: usize = 16;
/// Patches are 8x8, one for each cell of this size, centred on it.
pub(crate) const CELL_PX: usize = 4;

/// The cubic spline is the B-spline plus so much of its second derivative, which shifts a fine texture more
/// truly from the same four samples. That is half of what the O-MOMS spline adds, which lets more noise through.
pub(crate) const SPLINE_CURVATURE: f32 = 1.0 / 84.0;
/// At a pixel, it gives each of the two neighbours this weight.
pub(crate) const SPLINE_SIDE: f32 = 1.0 / 6.0 + SPLINE_CURVATURE;

// A frame's tones

/// The frame is judged in this many tiles along each side, by a lattice of samples in each.
pub(crate) const RANGE_TILES: usize = 16;
pub(crate) const RANGE_COLUMNS: usize = 8;
pub(crate) const RANGE_ROWS: usize = 4;
/// So many tiles are passed over as the brightest, and as those with the most contrast. They may hold
/// hot pixels or a glint.
pub(crate) const RANGE_OUTLIERS: usize = 32;
/// Black lies no more than this many times a tile's contrast under the bright tone.
pub(crate) const SPAN_PER_CONTRAST: f32 = 3.0;
/// In steps of a sample. Black is not raised nearer to the bright tone than the first, and a frame that
/// spans less is not fully stretched. It counts as spanning at least the second.
pub(crate) const FULL_SPAN: f32 = 255.0;
pub(crate) const MIN_SPAN: f32 = 4.0;
/// White lies this many times as far above black as the bright tone.
pub(crate) const HEADROOM: f32 = 1.1;

// The search

/// A patch's centre is within the pixel that lies this far right of and below its corner.
pub(crate) const CENTRE_PX: isize = 4;
/// A smaller mean square difference is lost in rounding, and counts as this.
pub(crate) const MIN_DIFFERENCE: f32 = 0.01;
pub(crate) const COST_PER_DIFFERENCE: f32 = 0.75;
/// Any shift must beat the expected one by this factor and this margin, since in a flat area the best of
/// many shifts fits the noise. And one that is further from it must fit better.
pub(crate) const MOVING_FACTOR: f32 = 1.1;
pub(crate) const MOVING_MARGIN: f32 = 0.07;
pub(crate) const COST_PER_PX: f32 = 0.003;

/// An expected shift that cannot be tried, as one that leaves the frame, yields only to a lower cost.
pub(crate) const CONVINCING_COST: f32 = 0.35;

// Matching

/// Added to a patch's variance, in grey levels squared, so that noise is not taken for contrast.
pub(crate) const MIN_VARIANCE: f32 = 4.0;
/// A neighbour's vector is not worth trying if it is nearer than this.
pub(crate) const SAME_VECTOR_PX: f32 = 0.35;
/// What a vector pays for each pixel of its mean distance to the adjacent ones.
pub(crate) const ROUGHNESS_PER_PX: f32 = 0.025;
/// A greater distance than this is an edge in the flow, and costs no more.
pub(crate) const FLOW_EDGE_PX: f32 = 2.0;
/// The Lucas-Kanade steps are undone if they raise the cost by a greater factor, or move further.
pub(crate) const MAX_COST_RISE: f32 = 1.05;
pub(crate) const MAX_DESCENT_PX: f32 = 8.0;
/// Added to the diagonal of the summed Hessian, in grey levels squared, so that a flat patch stays.
pub(crate) const MATCH_DAMPING: f32 = 10.0;

/// Precise steps compare blurred patches, whose slopes are gentler, and so go this much further.
pub(crate) const PRECISE_STRIDE: f32 = 1.2;
/// They stand if they move by less than this, whatever the cost says, since that is still bilinear.
pub(crate) const PRECISE_CHANGE_PX: f32 = 0.3;

// Rejecting outliers

/// A checked patch that is more uncertain than this is rejected.
pub(crate) const ACCEPTED_UNCERTAINTY_PX: f32 = 1.7;
/// A patch's uncertainty is how far its two directions disagree, plus this for each unit of its cost.
pub(crate) const UNCERTAINTY_PER_COST_PX: f32 = 3.0;
/// The uncertainty of a patch that leaves the frame, and the most of any.
pub(crate) const MAX_UNCERTAINTY_PX: f32 = 8.0;
/// Along a ray, a step of one cell counts as much as this change of grey level.
pub(crate) const GREYS_PER_CELL: f32 = 1.5;
/// With less support than this, the trend is not used.
pub(crate) const MIN_SUPPORT: f32 = 0.4;
/// A patch that is no more uncertain than this stands, even where the trend says that the scene
/// leaves: it belongs to something that stays, such as a car's own bonnet.
pub(crate) const SURE_UNCERTAINTY_PX: f32 = 0.8;
/// A vector that is nearer than this to the trend follows it.
pub(crate) const FOLLOWS_TREND_PX: f32 = 3.0;
/// Where a ray looks, in cells from its start.
pub(crate) const RAY_STOPS_CELLS: [isize; 24] =
    [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 19, 22, 26, 30, 35, 41, 48, 56, 66, 80, 100, 128];

// The trend

/// Each model is fitted to this many patches along each side of its window.
pub(crate) const TREND_SAMPLES: usize = 16;
pub(crate) const TREND_ROUNDS: usize = 4;
/// In the last round, a vector this far from the model has a quarter of the weight.
pub(crate) const TREND_TOLERANCE_PX: f32 = 2.0;
/// Support is counted as if this many more patches had been against the model.
pub(crate) const TREND_PRIOR_OUTLIERS: f32 = 8.0;
/// Added to the spread of the samples, in node spacings squared, so that few samples give no slope.
pub(crate) const TREND_MIN_SPREAD: f32 = 1e-3;

// Refinement

/// The weights of the energy's terms: a smooth flow, constant brightness and a constant gradient.
pub(crate) const SMOOTHNESS_WEIGHT: f32 = 16.0;
pub(crate) const BRIGHTNESS_WEIGHT: f32 = 2.5;
pub(crate) const GRADIENT_WEIGHT: f32 = 10.0;
/// Each term's penalty is `sqrt(s + softness²)`, of its squared residual s.
pub(crate) const SMOOTHNESS_SOFTNESS: f32 = 0.003;
pub(crate) const DATA_SOFTNESS_PX: f32 = 0.05;
/// The data terms are divided by their squared gradient plus this, which turns them into pixels.
pub(crate) const GRADIENT_FLOOR: f32 = 0.01;
pub(crate) const REFINE_SWEEPS: isize = 3;
pub(crate) const REFINE_OVER_RELAXATION: f32 = 1.8;
/// A tie of each pixel to its own last flow, which keeps its system solvable.
pub(crate) const ANCHOR_WEIGHT: f32 = 0.01;

// The confidence of patches

/// Each cue counts as itself plus its floor, to its power. They are the mean misfit, the near and the far
/// bend, and the distance from the patch's own match, all in the level's pixels, and the weakest texture.
pub(crate) const CUE_FLOORS: [f32; 5] = [0.2, 0.02, 0.04, 0.03, 0.3];
pub(crate) const CUE_POWERS: [f32; 5] = [1.06, 0.26, 0.28, 0.34, -0.21];
/// What their product is multiplied by. A flow that went on to a finer level has mended some of its errors.
pub(crate) const CUE_SCALE: f32 = 2.7;
pub(crate) const CUE_SCALE_OF_FINER_FLOW: f32 = 2.15;
/// Above half size, pixels are larger and noise is averaged away, and so all cues look better.
pub(crate) const COARSE_LEVEL_FACTOR: f32 = 5.0;
/// In the frame's pixels.
pub(crate) const NEAR_CURVATURE_REACH_PX: usize = 16;
pub(crate) const FAR_CURVATURE_REACH_PX: usize = 48;
/// The summed squared gradient, in grey levels, that leaves an uncertainty of one pixel.
pub(crate) const PATCH_TEXTURE_FOR_ONE_PX: f32 = 0.3;
/// The uncertainty of a faint patch that has nothing in common with its match. It falls with the fourth power of
/// the share of their variance that they do not have in common.
pub(crate) const UNCERTAINTY_OF_NOISE: f32 = 18.0;
/// So much variance, in grey levels squared, always counts as not in common.
pub(crate) const MIN_NOISE_VARIANCE: f32 = 0.011;
/// A texture is faint below these summed squared gradients: in all, and in the weakest direction.
pub(crate) const FAINT_TEXTURE: f32 = 460.0;
pub(crate) const FAINT_WEAKEST_TEXTURE: f32 = 2300.0;
/// On a faint texture, a departure from the trend adds uncertainty with its square, in the frame's pixels,
/// up to a limit.
pub(crate) const UNCERTAINTY_PER_DEPARTURE: f32 = 0.2;
pub(crate) const MAX_DEPARTURE_UNCERTAINTY_PX: f32 = 19.0;
/// Where the trend has no support, this share of the squared departure from rest counts too.
pub(crate) const UNSUPPORTED_TREND_WEIGHT: f32 = 0.76;
/// Mottle wanders in a scene that is nearly still. A well supported trend of this speed halves the doubt.
pub(crate) const NEARLY_STILL_PX: f32 = 5.1;

// The differential methods

/// Added to the shading that divides, so that the noise of a black area is not made texture. A
/// shading of just this many grey levels leaves the detail's contrast as it is.
pub(crate) const DARK_LEVEL: f32 = 64.0;
/// A pixel's weight is halved where It squared is so much of its squared slope, plus the floor.
pub(crate) const MISFIT_PER_SLOPE: f32 = 0.25;
pub(crate) const MISFIT_FLOOR: f32 = 100.0;
/// Added to the system's diagonal, in grey levels squared, so that a flat window takes no step.
pub(crate) const WINDOW_DAMPING: f32 = 0.1;
/// Derivatives tell nothing of what is further away.
pub(crate) const MAX_WINDOW_STEP_PX: f32 = 1.0;

/// A level starts from rest where that fits so many times better, under a Gaussian of so many pixels.
pub(crate) const ZERO_FLOW_ADVANTAGE: f32 = 1.3;
pub(crate) const ZERO_FLOW_SIGMA_PX: f32 = 14.0;
pub(crate) const HORN_SCHUNCK_SWEEPS: usize = 8;
pub(crate) const HORN_SCHUNCK_OVER_RELAXATION: f32 = 1.8;
/// In grey levels squared.
pub(crate) const SLOPE_FLOOR: f32 = 0.3;
/// The uncertainty where It is all that there is.
pub(crate) const UNCERTAINTY_OF_NO_FIT_PX: f32 = 2.0;
pub(crate) const INHERITED_SHARE: f32 = 0.6;
/// The mean squared gradient, in grey levels, that leaves an uncertainty of one pixel.
pub(crate) const MEAN_TEXTURE_FOR_ONE_PX: f32 = 0.1;
pub(crate) const BINOMIAL_WEIGHTS: [f32; 5] = [0.0625, 0.25, 0.375, 0.25, 0.0625];

// The polish

/// A polish is kept where it changes the flow by no more than the first, or where the flow that it started
/// from bends by no more than the second. It is undone where both are twice as much.
pub(crate) const TRUSTED_CHANGE_PX: f32 = 0.3;
pub(crate) const TRUSTED_CURVATURE_PX: f32 = 1.3;
/// The bend is the second difference between vectors this far apart.
pub(crate) const CURVATURE_REACH_PX: usize = 4;
/// Half of the window of the finest solve, from its middle outward: a Gaussian of 1.5 px.
pub(crate) const FINE_WINDOW: [f32; 4] = [0.2532, 0.1624, 0.0668, 0.0176];
/// A pixel's weight is halved where It squared is so much of its squared slope, plus so much of the
/// mean of It squared around it.
pub(crate) const FINE_MISFIT_PER_SLOPE: f32 = 0.35;
pub(crate) const FINE_MISFIT_PER_NOISE: f32 = 3.0;
/// This share of the mean squared slope around is added to the system's diagonal, and a little more.
pub(crate) const FINE_DAMPING: f32 = 0.05;
pub(crate) const FINE_MIN_DAMPING: f32 = 1e-4;
/// The outermost pixels take only this share of their step. The blurs repeat them, and so carry their
/// noise far inside.
pub(crate) const OUTERMOST_STEP_SHARE: f32 = 0.65;
/// Noise is judged under a Gaussian of this many cells, and so is the energy of the two finest bands.
pub(crate) const NOISE_SIGMA_CELLS: f32 = 2.5;
pub(crate) const WIDE_ENERGY_SIGMA_CELLS: f32 = 7.5;
/// The blurs that part the flow into bands, in the frame's pixels.
pub(crate) const BAND_SIGMAS_PX: [f32; 4] = [3.0, 6.0, 12.0, 24.0];
/// The energy that noise puts into each band, for each square pixel of It squared over the squared slope.
/// It falls with the band's area.
pub(crate) const BAND_NOISE_SHARES: [f32; 4] = [0.168, 0.066, 0.0186, 0.0042];

// Tracks

/// A window's columns and rows, whatever weight they have.
pub(crate) const TRACK_WINDOW_PX: usize = 15;
/// The most pyramid levels that a point is followed down.
pub(crate) const MAX_TRACK_LEVELS: usize = 5;
/// A window's centre is read no further outside a level than this, which its margin allows.
pub(crate) const OVERHANG_PX: f32 = 4.0;
/// Added to the diagonal of the Hessian, in grey levels squared, so that a flat window stays put.
pub(crate) const TRACK_DAMPING: f32 = 10.0;
/// On each level.
pub(crate) const MAX_TRACK_STEPS: usize = 10;
/// A step that is small enough to be the last on the frame itself.
pub(crate) const LAST_FINE_STEP_PX: f32 = 0.02;
/// The same on a coarser level, which only starts the next.
pub(crate) const LAST_COARSE_STEP_PX: f32 = 0.15;
/// The side of the box over which the products of the gradients are averaged.
pub(crate) const CORNER_BOX_PX: usize = 5;
/// No corner is nearer to the frame's edge.
pub(crate) const CORNER_BORDER_PX: usize = 4;
/// Corners are ranked by strength, in eight steps to each doubling. 0 is unfit, and the top rank is
/// kept for the tracks.
pub(crate) const TOP_RANK: u8 = 255;
/// The exponent and first three bits of a strength of 2^-14 grey levels squared, which has rank 0.
pub(crate) const RANK_ORIGIN: u32 = (127 - 14) << 3;

/// The sums of a mean count in these parts of a pixel. They are whole numbers, so a mean depends on its
/// own fields alone, and not on those that have left it.
pub(super) const SUM_PARTS: f32 = 16777216.0;
