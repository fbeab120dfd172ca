//! The numbers of the learned repair. The weights were trained with them, so a change needs new weights.
//!
//! `scripts/build-kernels` adds these to the kernels' `constants.slangh`.

/// The number of cues that the network gets for each cell.
pub(crate) const CUES: usize = 56;
/// The slope of a unit's response below zero.
pub(crate) const LEAK: f32 = 0.125;
/// A block's own channels start with its means: u and v in the level's pixels, x and y in cells, and the grey
/// level. Its features follow, of which the first tells how far it is to be trusted.
pub(crate) const MEANS: usize = 5;
/// The network sees a difference between two grey levels times this.
pub(crate) const CUE_PER_GREY: f32 = 0.25;
/// The network sees a difference between two vectors, in the level's pixels, times this.
pub(crate) const FLOW_CUE_PER_PX: f32 = 4.0;
/// It sees the cost of a patch's match times this.
pub(crate) const CUE_PER_COST: f32 = 16.0;
/// In the harmonic mean of how far matches miss the way back, each counts as this much more.
pub(crate) const MIN_MISS_PX: f32 = 0.25;
/// The factor on the outputs that are logarithms, to base 2, of weights or of uncertainties.
pub(crate) const LOGARITHM_PER_OUTPUT: f32 = 3.0;
/// No such logarithm counts as further from zero than this.
pub(crate) const MAX_LOGARITHM: f32 = 20.0;
/// A block's slopes are drawn to those from above as if its vectors had at least this spread more, in its own
/// side squared.
pub(crate) const MIN_SLOPE_DAMPING: f32 = 0.01;

/// A change of a vector by this much of a frame's pixel is halved, and a smaller one fades with its fourth power.
/// So the repair does not flatten the small motions that Lucas-Kanade has measured.
pub(crate) const HALVED_CHANGE_PX: f32 = 0.15;

/// On entering, the outputs in the places of the means choose among a cell's three vectors. Otherwise a layer's
/// outputs start with this many. Going up, they choose among the 4x4 blocks below, and going down the first nine
/// choose among the blocks above.
pub(crate) const CHOICES: usize = 16;
/// Going down, these outputs tell how much of its own mean a block keeps, how much its slopes are damped, and
/// how good its motion then is.
pub(crate) const KEEP_OUTPUT: usize = 9;
pub(crate) const DAMPING_OUTPUT: usize = 10;
pub(crate) const QUALITY_OUTPUT: usize = 11;
/// These tell how much it counts against a motion that it comes from another grey level, or gives another
/// vector, and how much the grey level counts for the block's quadrants.
pub(crate) const GREY_OUTPUT: usize = 12;
pub(crate) const VECTOR_OUTPUT: usize = 13;
pub(crate) const QUADRANT_GREY_OUTPUT: usize = 14;
/// A message starts with this many channels that the network does not write. To a block they say how its mean
/// differs from the motion above it. To a cell's quadrant, the first says how much the grey level counts.
pub(crate) const MESSAGE_DIFFERENCES: usize = 2;
/// The channels of a message to a quadrant. After those two come the weights of the four nearest cells' motions,
/// and then the uncertainty with the repair and without it.
pub(crate) const QUADRANT_CHANNELS: usize = 8;
