//! Frames with a known motion, in any layout.

use crate::data::{BayerPattern, Channels, Frame, Layout, Packing, Size};
use crate::engine::scene::layered_brightness;
pub use crate::engine::scene::texture;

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

/// The first frame of the layered scene, or the `later` one.
pub fn layered(layout: Layout, later: bool) -> Frame {
    capture(layout, |x, y| [layered_brightness(layout.size, f32::from(later), [x, y]); 3])
}
