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

/// The cubic spline is the B-spline plus this much of its second derivative, which shifts a fine texture more
/// truly from the same four samples. The O-MOMS spline adds twice as much, and lets more noise through.
pub(crate) const SPLINE_CURVATURE: f32 = 1.0 / 84.0;
/// The weight that the spline at a pixel gives to each of the pixel's two neighbours.
pub(crate) const SPLINE_SIDE: f32 = 1.0 / 6.0 + SPLINE_CURVATURE;

// A frame's intensity range

/// The range is estimated from this many tiles along each side of the frame, with a grid of samples in each.
pub(crate) const RANGE_TILES: usize = 16;
pub(crate) const RANGE_COLUMNS: usize = 8;
pub(crate) const RANGE_ROWS: usize = 4;
/// The number of brightest tiles that are ignored, and of tiles with the most contrast. They may hold hot
/// pixels or a glint.
pub(crate) const RANGE_OUTLIERS: usize = 32;
/// Black lies no more than this many times a tile's contrast under the brightest tile that is not ignored.
pub(crate) const SPAN_PER_CONTRAST: f32 = 3.0;
/// Spans in steps of a sample. Black stays `FULL_SPAN` or more under the bright tile, and a frame that spans
/// less is not fully stretched. Every frame counts as spanning at least `MIN_SPAN`.
pub(crate) const FULL_SPAN: f32 = 255.0;
pub(crate) const MIN_SPAN: f32 = 4.0;
/// White lies this many times as far above black as the bright tile does.
pub(crate) const HEADROOM: f32 = 1.1;

// The search

/// A patch's centre is within the pixel that lies this far right of and below its corner.
pub(crate) const CENTRE_PX: isize = 4;
/// A smaller mean square difference is lost in rounding, and counts as this.
pub(crate) const MIN_DIFFERENCE: f32 = 0.01;
pub(crate) const COST_PER_DIFFERENCE: f32 = 0.75;
/// Any shift must beat the expected one by this factor and this margin, since in a flat area the best of many
/// shifts fits the noise. Each pixel of distance from the expected shift costs `COST_PER_PX` more.
pub(crate) const MOVING_FACTOR: f32 = 1.1;
pub(crate) const MOVING_MARGIN: f32 = 0.07;
pub(crate) const COST_PER_PX: f32 = 0.003;

/// An expected shift that cannot be tried, such as one that leaves the frame, is replaced only by a shift
/// that costs no more than this.
pub(crate) const CONVINCING_COST: f32 = 0.35;

// Matching

/// This is added to a patch's variance, in grey levels squared, so that noise is not taken for contrast.
pub(crate) const MIN_VARIANCE: f32 = 4.0;
/// A neighbour's vector is not worth trying if it is nearer than this.
pub(crate) const SAME_VECTOR_PX: f32 = 0.35;
/// The cost of each pixel of a vector's mean distance to the adjacent vectors.
pub(crate) const ROUGHNESS_PER_PX: f32 = 0.025;
/// A greater distance than this is an edge in the flow, and costs no more.
pub(crate) const FLOW_EDGE_PX: f32 = 2.0;
/// The Lucas-Kanade steps are undone if they raise the cost by a greater factor, or move further.
pub(crate) const MAX_COST_RISE: f32 = 1.05;
pub(crate) const MAX_DESCENT_PX: f32 = 8.0;
/// The damping on the diagonal of the summed Hessian, in grey levels squared, which keeps a flat patch still.
pub(crate) const MATCH_DAMPING: f32 = 10.0;

/// Precise steps compare blurred patches, whose slopes are gentler, and so go this much further.
pub(crate) const PRECISE_STRIDE: f32 = 1.2;
/// Precise steps that move a vector by less than this are kept whatever their cost, since the cost is still
/// bilinear.
pub(crate) const PRECISE_CHANGE_PX: f32 = 0.3;

/// Above the finest level, a match that costs less than this stands against the median of those around. It may be
/// a small thing that no other patch has seen.
pub(crate) const STANDING_COST: f32 = 0.4;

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
/// The weight that couples each pixel to its own last flow, which keeps its system solvable.
pub(crate) const ANCHOR_WEIGHT: f32 = 0.01;

// Blank cells

/// Nothing is measured in a cell that is blank, or that has only a perfectly straight edge, however well it is
/// filled in. Its uncertainty is at least the first of these, in the frame's pixels. That is halved by a mean
/// squared slope in the weakest direction, in grey levels, of the second.
pub(crate) const BLANK_UNCERTAINTY_PX: f32 = 3.2;
pub(crate) const BLANK_TEXTURE: f32 = 1e-4;
/// Rounding alone can give a straight edge this share of its texture in its weakest direction.
pub(crate) const TEXTURE_ROUNDING_SHARE: f32 = 1e-6;

// The differential methods

/// This is added to the shading by which the detail is divided, so that the noise of a black area is not made
/// texture. A shading of just this many grey levels leaves the detail's contrast as it is.
pub(crate) const DARK_LEVEL: f32 = 64.0;
/// A flow of this much towards or from the frame's edge crosses that in full. The two frames' shadings then differ
/// near the edge, so the polish's derivatives are zero half as far in, and whole from about twice as far.
pub(crate) const CROSSING_PX: f32 = 3.0;
/// A pixel's weight is halved where It squared equals this share of its squared slope, plus `MISFIT_FLOOR`.
pub(crate) const MISFIT_PER_SLOPE: f32 = 0.25;
pub(crate) const MISFIT_FLOOR: f32 = 100.0;
/// The damping on the system's diagonal, in grey levels squared, which keeps a flat window from taking a
/// step.
pub(crate) const WINDOW_DAMPING: f32 = 0.1;
/// The longest step of a round, since derivatives tell nothing of what is further away.
pub(crate) const MAX_WINDOW_STEP_PX: f32 = 1.0;

/// A level starts from zero flow where that fits this many times better, under a Gaussian of
/// `ZERO_FLOW_SIGMA_PX`.
pub(crate) const ZERO_FLOW_ADVANTAGE: f32 = 1.3;
pub(crate) const ZERO_FLOW_SIGMA_PX: f32 = 14.0;
pub(crate) const HORN_SCHUNCK_SWEEPS: usize = 8;
pub(crate) const HORN_SCHUNCK_OVER_RELAXATION: f32 = 1.8;
/// The floor under the squared derivatives that divide Horn-Schunck's data term, in grey levels squared.
pub(crate) const SLOPE_FLOOR: f32 = 0.3;

/// The mean squared gradient in the weakest direction, in grey levels, that leaves an uncertainty of one
/// pixel.
pub(crate) const MEAN_TEXTURE_FOR_ONE_PX: f32 = 0.01;
/// This is added to a mean squared gradient that divides.
pub(crate) const MIN_MEAN_TEXTURE: f32 = 1e-4;
/// The whole texture counts as at most this many times that in the weakest direction.
pub(crate) const MAX_ANISOTROPY: f32 = 100.0;
/// A picture counts as mere noise once its misfit is this far above the least that noise leaves.
pub(crate) const NOISE_MISFIT_SPAN: f32 = 0.05;
/// The filters of the uncertainty, over cells. The first averages the derivatives' products, the second
/// gives the flow's roughness, and the third, a Gaussian of two cells, averages the cues.
pub(crate) const BINOMIAL_WEIGHTS: [f32; 5] = [0.0625, 0.25, 0.375, 0.25, 0.0625];
pub(crate) const FOURTH_DIFFERENCE: [f32; 5] = [1.0, -4.0, 6.0, -4.0, 1.0];
pub(crate) const CUE_WINDOW: [f32; 9] =
    [0.0276, 0.0663, 0.1238, 0.1802, 0.2042, 0.1802, 0.1238, 0.0663, 0.0276];

// The polish

/// A polish is kept where it changes the flow by at most `TRUSTED_CHANGE_PX`, or where the flow that it
/// started from has a curvature of at most `TRUSTED_CURVATURE_PX`. It is undone where both are twice as much.
pub(crate) const TRUSTED_CHANGE_PX: f32 = 0.3;
pub(crate) const TRUSTED_CURVATURE_PX: f32 = 1.66;
/// The curvature is the second difference between vectors this far apart.
pub(crate) const CURVATURE_REACH_PX: usize = 5;
/// Half of the window of the finest solve, from its middle outward: a Gaussian of 1.5 px.
pub(crate) const FINE_WINDOW: [f32; 4] = [0.2532, 0.1624, 0.0668, 0.0176];
/// A pixel's weight is halved where It squared equals this share of its squared slope, plus
/// `FINE_MISFIT_PER_NOISE` times the mean of It squared around it.
pub(crate) const FINE_MISFIT_PER_SLOPE: f32 = 0.35;
pub(crate) const FINE_MISFIT_PER_NOISE: f32 = 3.0;
/// This share of the mean squared slope around is added to the system's diagonal, and so is
/// `FINE_MIN_DAMPING`.
pub(crate) const FINE_DAMPING: f32 = 0.05;
pub(crate) const FINE_MIN_DAMPING: f32 = 1e-4;
/// The outermost pixels take only this share of their step. The blurs repeat them, and so carry their
/// noise far inside.
pub(crate) const OUTERMOST_STEP_SHARE: f32 = 0.65;
/// Where a flow crosses the frame's edge in full, the polish continues it from this far inside, with its slope over
/// `CONTINUED_SLOPE_PX`. That is done up to `CONTINUED_BORDER_PX` from the edge.
pub(crate) const CONTINUED_INSET_PX: f32 = 8.0;
pub(crate) const CONTINUED_SLOPE_PX: f32 = 16.0;
pub(crate) const CONTINUED_BORDER_PX: usize = 24;
/// A continuation is taken in full up to this change, and up to this bend of the flow along its slope. It is not
/// taken at all from twice as much, since the flow is then no straight slope.
pub(crate) const MAX_CONTINUED_CHANGE_PX: f32 = 0.5;
pub(crate) const MAX_CONTINUED_BEND_PX: f32 = 0.1;
/// Where a flow crosses the frame's edge, a vector is measured if both its ends lie this far inside. Otherwise its
/// uncertainty grows with the distance that it lacks, up to `MAX_UNSEEN_PX`.
pub(crate) const SEEN_INSET_PX: f32 = 10.0;
pub(crate) const MAX_UNSEEN_PX: f32 = 12.0;
/// Noise is estimated under a Gaussian of this many cells, and so is the energy of the two finest bands.
pub(crate) const NOISE_SIGMA_CELLS: f32 = 2.5;
pub(crate) const WIDE_ENERGY_SIGMA_CELLS: f32 = 7.5;
/// The blurs that split the flow into bands, in the frame's pixels.
pub(crate) const BAND_SIGMAS_PX: [f32; 4] = [3.0, 6.0, 12.0, 24.0];
/// The energy that noise puts into each band, for each square pixel of It squared over the squared slope.
/// It falls with the band's area.
pub(crate) const BAND_NOISE_SHARES: [f32; 4] = [0.168, 0.066, 0.0186, 0.0042];
/// A polish inherits none of the uncertainty that it started from where that and its own add up to less than
/// `REPAIRED_PX`, and all of it where they add up to more than `UNREPAIRED_PX`. In between, the share rises
/// as a square.
pub(crate) const REPAIRED_PX: f32 = 0.5;
pub(crate) const UNREPAIRED_PX: f32 = 2.0;

// Tracks

/// A window's columns and rows, whatever weight they have.
pub(crate) const TRACK_WINDOW_PX: usize = 15;
/// The most pyramid levels that a point is followed down.
pub(crate) const MAX_TRACK_LEVELS: usize = 5;
/// A window's centre is read no further outside a level than this, which its margin allows.
pub(crate) const OVERHANG_PX: f32 = 4.0;
/// Added to the diagonal of the Hessian, in grey levels squared, so that a flat window stays put.
pub(crate) const TRACK_DAMPING: f32 = 10.0;
/// The most Lucas-Kanade steps that a point takes on each level.
pub(crate) const MAX_TRACK_STEPS: usize = 10;
/// A step that is small enough to be the last on the frame itself.
pub(crate) const LAST_FINE_STEP_PX: f32 = 0.02;
/// A step that is small enough to be the last on a coarser level, which only starts the next.
pub(crate) const LAST_COARSE_STEP_PX: f32 = 0.15;
/// The side of the box over which the products of the gradients are averaged.
pub(crate) const CORNER_BOX_PX: usize = 5;
/// The least distance from a corner to the frame's edge.
pub(crate) const CORNER_BORDER_PX: usize = 4;
/// Corners are ranked by strength, in eight steps to each doubling. 0 is unfit, and the top rank is
/// kept for the tracks.
pub(crate) const TOP_RANK: u8 = 255;
/// The exponent and first three bits of a strength of 2^-14 grey levels squared, which has rank 0.
pub(crate) const RANK_ORIGIN: u32 = (127 - 14) << 3;

/// The sums of a mean are in fixed point, with this many parts to a pixel. Whole numbers are exact, so a mean
/// depends on its own fields alone, and not on those that have left it.
pub(super) const SUM_PARTS: f32 = 16777216.0;
/// A lower confidence enters a mean as this, so that the sum of the uncertainties stays finite.
pub(super) const MIN_SUMMED_CONFIDENCE: f32 = 1e-4;
/// How much of their errors two composed flows share, since the same texture gives each match a like bias.
pub(super) const COMPOSED_ERROR_CORRELATION: f32 = 0.125;

/// The side of the cells whose means make the infill of an excluded area.
pub(crate) const INFILL_CELL_PX: usize = 8;
/// Near its edge, an area takes on the pixels just outside it, under a Gaussian of these taps. So what moves
/// along the edge goes on a little way, and ends in no step. The infill has `INFILL_WEIGHT` among them.
pub(crate) const INFILL_EDGE_TAPS: [f32; 9] = [0.03, 0.135, 0.41, 0.8, 1.0, 0.8, 0.41, 0.135, 0.03];
pub(crate) const INFILL_EDGE_REACH_PX: usize = 4;
pub(crate) const INFILL_WEIGHT: f32 = 0.28;
