//! What the demo shows, and how it moves.
//!
//! Scene units are the pixels of a 960x540 frame, counted from its middle. Each layer has its own
//! units, the same at a zoom of 1, counted from its own middle.

use std::f64::consts::TAU;

use super::paint;
use crate::data::Size;

pub(super) const FRAMES_PER_S: f64 = 30.0;
pub(super) const SCENE_SIZE: Size = Size::new(960, 540);

/// A rotation and a zoom, as the complex factor `linear`, followed by a shift.
#[derive(Clone, Copy, Debug)]
pub(super) struct Similarity {
    pub linear: [f64; 2],
    pub shift: [f64; 2],
}

impl Similarity {
    fn new(shift: [f64; 2], turn_rad: f64, zoom: f64) -> Self {
        Self { linear: [zoom * turn_rad.cos(), zoom * turn_rad.sin()], shift }
    }

    pub fn apply(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [a, b] = self.linear;
        [a * x - b * y + self.shift[0], b * x + a * y + self.shift[1]]
    }

    pub fn inverse(&self) -> Self {
        let [a, b] = self.linear;
        let linear = [a / (a * a + b * b), -b / (a * a + b * b)];
        Self { linear, shift: Self { linear, shift: [0.0; 2] }.apply(self.shift.map(|x| -x)) }
    }

    /// The same map, followed by a zoom about the origin and a shift.
    pub fn then(&self, zoom: f64, shift: [f64; 2]) -> Self {
        Self {
            linear: self.linear.map(|x| x * zoom),
            shift: [0, 1].map(|axis| self.shift[axis] * zoom + shift[axis]),
        }
    }
}

/// The part of its plane that a layer covers.
#[derive(Clone, Copy)]
pub(super) enum Outline {
    /// A plane that is large enough to fill the frame wherever it moves.
    Background,
    Disc {
        radius: f32,
    },
    /// A bar with round ends, which stands on the layer's middle.
    Bar {
        length: f32,
        radius: f32,
    },
    Ring {
        inner: f32,
        outer: f32,
    },
}

impl Outline {
    /// Half the width and half the height of the layer's box.
    pub fn reach(self) -> [f32; 2] {
        match self {
            Self::Background => [620.0, 400.0],
            Self::Disc { radius: outer } | Self::Ring { outer, .. } => [outer + 2.0; 2],
            Self::Bar { length, radius } => [radius + 2.0, length + radius + 2.0],
        }
    }

    /// How far a point is inside the outline; negative outside.
    pub fn depth(self, [x, y]: [f32; 2]) -> f32 {
        match self {
            Self::Background => f32::INFINITY,
            Self::Disc { radius } => radius - x.hypot(y),
            Self::Bar { length, radius } => radius - x.hypot(y - y.clamp(-length, 0.0)),
            Self::Ring { inner, outer } => (outer - x.hypot(y)).min(x.hypot(y) - inner),
        }
    }
}

/// A flat, rigid picture on the move.
pub(super) struct SceneLayer {
    pub outline: Outline,
    /// The colour, each channel from 0 to 1, at a point in the layer's units.
    pub paint: fn([f32; 2]) -> [f32; 3],
    scene_from_layer: fn(time_s: f64) -> Similarity,
}

impl SceneLayer {
    /// Where the layer lies in a frame of `size`, which the scene is scaled to fill.
    pub fn frame_from_layer(&self, size: Size, frame_index: u64) -> Similarity {
        let middle_px = [size.width, size.height].map(|side| (side as f64 - 1.0) / 2.0);
        (self.scene_from_layer)(frame_index as f64 / FRAMES_PER_S)
            .then(px_per_unit(size), middle_px)
    }
}

pub(super) fn px_per_unit(size: Size) -> f64 {
    (size.width as f64 / SCENE_SIZE.width as f64).max(size.height as f64 / SCENE_SIZE.height as f64)
}

fn wave(time_s: f64, period_s: f64, phase_turns: f64) -> f64 {
    (TAU * (time_s / period_s + phase_turns)).sin()
}

/// A dial stands still in a corner. The tip of its needle swings by too little to see, until it is magnified.
const DIAL_MIDDLE: [f64; 2] = [384.0, 174.0];
const NEEDLE_LENGTH: f32 = 84.0;
const NEEDLE_SWING: f64 = 0.3;
const NEEDLE_PERIOD_S: f64 = 0.5;

/// The scene's layers, from back to front.
pub(super) const LAYERS: [SceneLayer; 7] = [
    SceneLayer {
        outline: Outline::Background,
        paint: paint::nebula,
        scene_from_layer: |t| {
            let shift = [90.0 * wave(t, 17.0, 0.0), 60.0 * wave(t, 17.0, 0.25)];
            Similarity::new(shift, 0.09 * wave(t, 13.0, 0.0), 1.08 + 0.07 * wave(t, 11.0, 0.0))
        },
    },
    SceneLayer {
        outline: Outline::Ring { inner: 88.0, outer: 178.0 },
        paint: paint::rose_window,
        scene_from_layer: |t| {
            let shift = [-205.0 + 25.0 * wave(t, 19.0, 0.3), 5.0 + 20.0 * wave(t, 14.0, 0.1)];
            Similarity::new(shift, TAU * t / 6.5, 1.0)
        },
    },
    SceneLayer {
        outline: Outline::Disc { radius: 112.0 },
        paint: paint::gas_giant,
        scene_from_layer: |t| {
            let shift = [235.0 + 50.0 * wave(t, 9.0, 0.0), -60.0 + 35.0 * wave(t, 12.0, 0.5)];
            Similarity::new(shift, -0.35 - TAU * t / 30.0, (0.34 * wave(t, 3.4, 0.0)).exp())
        },
    },
    SceneLayer {
        outline: Outline::Disc { radius: 72.0 },
        paint: paint::ocean_world,
        scene_from_layer: |t| {
            let shift = [340.0 * wave(t, 11.0, 0.43), 175.0 * wave(t, 11.0, 0.18)];
            Similarity::new(shift, -TAU * t / 14.0, 0.95 + 0.15 * wave(t, 11.0, 0.18))
        },
    },
    SceneLayer {
        outline: Outline::Disc { radius: 46.0 },
        paint: paint::ember_moon,
        scene_from_layer: |t| {
            let shift = [390.0 * wave(t, 13.0, 0.98), 195.0 * wave(t, 6.5, 0.83)];
            Similarity::new(shift, TAU * t / 9.0, 1.0)
        },
    },
    SceneLayer {
        outline: Outline::Disc { radius: 84.0 },
        paint: paint::dial,
        scene_from_layer: |_| Similarity::new(DIAL_MIDDLE, 0.0, 1.0),
    },
    SceneLayer {
        outline: Outline::Bar { length: NEEDLE_LENGTH, radius: 13.0 },
        paint: paint::needle,
        scene_from_layer: |t| {
            let turn_rad = NEEDLE_SWING / f64::from(NEEDLE_LENGTH) * wave(t, NEEDLE_PERIOD_S, 0.0);
            Similarity::new([DIAL_MIDDLE[0], DIAL_MIDDLE[1] + 48.0], turn_rad, 1.0)
        },
    },
];

/// The exact motion, from frame `frame_index` to the next, of what the demo shows at (`x`, `y`).
#[cfg(any(test, feature = "viewer"))]
pub(crate) fn true_flow_px(size: Size, frame_index: u64, x: f32, y: f32) -> [f32; 2] {
    let here_px = [f64::from(x), f64::from(y)];
    let motion_of = |layer: &SceneLayer| {
        let in_layer = layer.frame_from_layer(size, frame_index).inverse().apply(here_px);
        (layer.outline.depth(in_layer.map(|x| x as f32)) >= 0.0).then(|| {
            let next_px = layer.frame_from_layer(size, frame_index + 1).apply(in_layer);
            [0, 1].map(|axis| (next_px[axis] - here_px[axis]) as f32)
        })
    };
    LAYERS.iter().rev().find_map(motion_of).unwrap_or_default()
}
