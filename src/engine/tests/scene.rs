//! Frames with a known motion, in any layout.

use crate::data::{BayerPattern, Channels, Frame, Layout, Packing, Size};

/// Smooth noise from 0 to 1, with detail from 3 to 48 pixels wide. It is defined everywhere, so a moved copy
/// is exact.
pub fn texture(x: f32, y: f32, seed: u32) -> f32 {
    let octave = |octave: u32| {
        let scale = 1.0 / (3 << octave) as f32;
        let (x, y) = ((0.8 * x + 0.6 * y) * scale, (0.8 * y - 0.6 * x) * scale);
        let ease = |t: f32| t * t * (3.0 - 2.0 * t);
        let (right, down) = (ease(x - x.floor()), ease(y - y.floor()));
        let corner = |i: i32, j: i32| {
            let key =
                ((x.floor() as i32 + i) as u32 as u64) << 32 | (y.floor() as i32 + j) as u32 as u64;
            fastrand::Rng::with_seed(key ^ u64::from(seed * 8 + octave) << 20).f32()
        };
        let line = |j| corner(0, j) * (1.0 - right) + corner(1, j) * right;
        line(0) * (1.0 - down) + line(1) * down
    };
    (0..5).map(octave).sum::<f32>() / 5.0
}

pub fn grey(width: usize, height: usize) -> Layout {
    Layout::new(Size::new(width, height), Channels::Grey, 8)
}

pub fn bayer(width: usize, height: usize, pattern: BayerPattern) -> Layout {
    Layout::new(Size::new(width, height), Channels::Bayer(pattern), 8)
}

/// The layout with some bytes after each row.
pub fn padded(layout: Layout) -> Layout {
    Layout { stride_bytes: Some(layout.row_bytes() + 7), ..layout }
}

/// The frame that a sensor of this layout records of a scene that gives red, green and blue from 0 to 1.
pub fn capture(layout: Layout, scene: impl Fn(f32, f32) -> [f32; 3]) -> Frame {
    let mut bytes = Vec::new();
    for y in 0..layout.size.height {
        let mut samples = Vec::new();
        for x in 0..layout.size.width {
            let rgb = scene(x as f32, y as f32)
                .map(|value| (value * f32::from(layout.full_scale())).round() as u16);
            match layout.channels {
                Channels::Grey => samples.push(rgb[1]),
                Channels::Rgb => samples.extend(rgb),
                Channels::Bayer(pattern) => {
                    let [red_x, red_y] = pattern.red_in_cell();
                    samples.push(rgb[((x ^ red_x) & 1) + ((y ^ red_y) & 1)]);
                }
            }
        }
        let group = layout.group().0;
        samples.resize(samples.len().next_multiple_of(group), 0);
        bytes.extend(samples.chunks(group).flat_map(|samples| pack(&layout, samples)));
        bytes.resize((y + 1) * layout.pitch_bytes(), 0xa5);
    }
    Frame::new(layout, bytes).unwrap()
}

fn pack(layout: &Layout, samples: &[u16]) -> Vec<u8> {
    let stream = |bits: u8, each: u8| {
        let join = |word: u64, &sample: &u16| word << each | u64::from(sample) & ((1 << bits) - 1);
        samples.iter().rev().fold(0, join).to_le_bytes()
    };
    let (bits, len) = (layout.bits, layout.group().1);
    let highs = samples.iter().map(|sample| (sample >> (bits - 8)) as u8);
    let mut bytes: Vec<u8> = match layout.packing {
        Packing::None => (samples[0] << layout.shift).to_le_bytes().into(),
        Packing::Pfnc => stream(bits, bits).into(),
        Packing::Mipi => highs.chain(stream(bits - 8, bits - 8)).collect(),
        Packing::Gige => highs.chain(stream(bits - 8, 4)).collect(),
    };
    if layout.packing == Packing::Gige {
        bytes.swap(1, 2);
    }
    bytes.truncate(len);
    bytes
}

/// A tinted texture, moved by (u, v).
pub fn moved(layout: Layout, [u, v]: [f32; 2]) -> Frame {
    capture(layout, |x, y| {
        let value = texture(x - u, y - v, 1);
        [value * 0.9, value, value * 0.7]
    })
}

/// A disc that moves by (9.5, 4) over a background that rotates and grows a little.
pub fn layered(layout: Layout, later: bool) -> Frame {
    let (step, Size { width, height }) = (f32::from(u8::from(later)), layout.size);
    capture(layout, |x, y| {
        let (x, y) = (x - width as f32 / 2.0, y - height as f32 / 2.0);
        let (disc_x, disc_y) = (x - 9.5 * step, y - 4.0 * step);
        if disc_x.hypot(disc_y) < height as f32 / 4.0 {
            [texture(disc_x, disc_y, 2); 3]
        } else {
            [0.7 * texture(x - step * (0.02 * x + 0.01 * y), y - step * (0.02 * y - 0.01 * x), 3);
                3]
        }
    })
}
