//! The sizes of the network's layers.

use super::constants::{CHOICES, CUES, MESSAGE_DIFFERENCES, QUADRANT_CHANNELS};

/// The channels on one scale, whose blocks are `1 << scale` cells wide.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    /// What a block learns of itself on the way up: its means and its features.
    pub own: usize,
    /// What a block is told from above.
    pub message: usize,
    /// The units between a layer's inputs and its outputs.
    pub hidden: usize,
}

pub(crate) const SCALES: [Scale; 5] = [
    Scale { own: 16, message: 8, hidden: 32 },
    Scale { own: 20, message: 8, hidden: 32 },
    Scale { own: 36, message: 16, hidden: 32 },
    Scale { own: 36, message: 16, hidden: 64 },
    Scale { own: 36, message: 0, hidden: 64 },
];

impl Scale {
    /// The channels of the messages that the blocks of a scale send down.
    pub const fn message_below(scale: usize) -> usize {
        if scale == 0 { QUADRANT_CHANNELS } else { SCALES[scale - 1].message }
    }
}

/// A layer is two matrices, with the hidden units between them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LayerShape {
    pub inputs: usize,
    pub hidden: usize,
    pub outputs: usize,
}

impl LayerShape {
    /// The layer that makes a scale's features: from a cell's cues, or from the 4x4 blocks below.
    pub const fn up(scale: usize) -> Self {
        let Scale { own, hidden, .. } = SCALES[scale];
        match scale {
            0 => Self { inputs: CUES, hidden, outputs: own },
            // The last four choices take the places of four means.
            _ => Self { inputs: 16 * SCALES[scale - 1].own, hidden, outputs: CHOICES - 4 + own },
        }
    }

    /// The layer that reads 3x3 blocks with their messages, and writes to the four below the middle one.
    pub const fn down(scale: usize) -> Self {
        let Scale { own, message, hidden } = SCALES[scale];
        Self {
            inputs: 9 * (own + message),
            hidden,
            outputs: CHOICES + 4 * (Scale::message_below(scale) - MESSAGE_DIFFERENCES),
        }
    }
}
