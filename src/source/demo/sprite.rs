//! A layer painted once into texels, then drawn into each frame by bilinear sampling.

use super::scene::{Outline, SceneLayer, Similarity};

/// Texel coordinates are stepped along a row in fixed point, with this as their 1.
const FIXED_ONE: f64 = (1_u64 << 32) as f64;

pub(super) struct Sprite {
    outline: Outline,
    texels_per_unit: f64,
    columns: usize,
    rows: usize,
    /// Red, green and blue, each multiplied by the alpha that follows them.
    texels: Vec<[u8; 4]>,
}

/// A sprite at its place in one frame.
pub(super) struct Placed<'a> {
    sprite: &'a Sprite,
    texel_from_frame: Similarity,
    middle_px: [f64; 2],
    radius_px: f64,
}

impl Sprite {
    pub fn paint(layer: &SceneLayer, texels_per_unit: f32) -> Self {
        let half = layer.outline.reach().map(|reach| (reach * texels_per_unit) as usize + 2);
        let [columns, rows] = half.map(|half| 2 * half + 1);
        let texel = |index: usize| {
            let at = [index % columns, index / columns];
            let point = [0, 1].map(|axis| (at[axis] as f32 - half[axis] as f32) / texels_per_unit);
            let alpha = (0.5 + layer.outline.depth(point) * texels_per_unit / 1.5).clamp(0.0, 1.0);
            let [red, green, blue] = if alpha > 0.0 { (layer.paint)(point) } else { [0.0; 3] };
            [red, green, blue, 1.0].map(|level| (level.min(1.0) * alpha * 255.0 + 0.5) as u8)
        };
        let texels = (0..columns * rows).map(texel).collect();
        let texels_per_unit = f64::from(texels_per_unit);
        Self { outline: layer.outline, texels_per_unit, columns, rows, texels }
    }

    pub fn place(&self, frame_from_layer: &Similarity) -> Placed<'_> {
        let middle_texel = [self.columns, self.rows].map(|side| (side / 2) as f64);
        let [a, b] = frame_from_layer.linear;
        Placed {
            sprite: self,
            texel_from_frame: frame_from_layer.inverse().then(self.texels_per_unit, middle_texel),
            middle_px: frame_from_layer.shift,
            radius_px: match self.outline {
                Outline::Background => f64::INFINITY,
                round => f64::from(round.reach()[1]) * a.hypot(b),
            },
        }
    }
}

impl Placed<'_> {
    /// Draws over row `y` of a mosaic, in which white is 0xFF00 and even and odd columns show
    /// `channels[0]` and `channels[1]`.
    pub fn draw_row(&self, y: usize, channels: [usize; 2], row: &mut [u16]) {
        let half_chord_squared = self.radius_px.powi(2) - (y as f64 - self.middle_px[1]).powi(2);
        let half_chord = half_chord_squared.max(0.0).sqrt();
        let [first, end] = [-half_chord, half_chord]
            .map(|offset| ((self.middle_px[0] + offset).ceil() as usize).min(row.len()));
        let fixed = |coordinate: f64| (coordinate * FIXED_ONE) as i64;
        let [mut u, mut v] = self.texel_from_frame.apply([first as f64, y as f64]).map(fixed);
        let [u_step, v_step] = self.texel_from_frame.linear.map(fixed);
        let Sprite { columns, rows, ref texels, .. } = *self.sprite;
        for (x, level) in (first..end).zip(&mut row[first..end]) {
            let (column, texel_row) = ((u >> 32) as usize, (v >> 32) as usize);
            if column < columns - 1 && texel_row < rows - 1 {
                let square = &texels[texel_row * columns + column..][..columns + 2];
                // One product weighs the colour, in the low half, and the alpha, in the high half.
                let load = |at: usize| {
                    u64::from(square[at][channels[x % 2] % 4]) | u64::from(square[at][3]) << 32
                };
                let (across, down) = ((u >> 24) as u64 & 255, (v >> 24) as u64 & 255);
                let top = load(0) * (256 - across) + load(1) * across;
                let bottom = load(columns) * (256 - across) + load(columns + 1) * across;
                let both = top * (256 - down) + bottom * down;
                let (colour, alpha) = (both as u32 >> 8, (both >> 40) as u32);
                *level = (colour + u32::from(*level) * (0xFF00 - alpha) / 0xFF00) as u16;
            }
            (u, v) = (u + u_step, v + v_step);
        }
    }
}
