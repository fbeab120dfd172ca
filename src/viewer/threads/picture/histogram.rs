//! How a frame's own samples are spread, before any demosaic or tone, and how many are clipped.

use crate::data::unpack::row_samples;
use crate::data::{Channels, Frame};

pub(crate) const BINS: usize = 128;
/// About how many pairs of rows, and how many pairs of columns, are counted.
const CELLS_PER_SIDE: usize = 128;
/// The depths of sensors whose samples may come in the low bits of a 16-bit format.
const SENSOR_BITS: [u8; 3] = [10, 12, 14];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Histogram {
    /// The bins of red, green and blue, or of a grey frame's one channel.
    pub counts: Vec<[u32; BINS]>,
    /// Where the last bin ends, as a share of the format's full scale.
    pub top: f32,
    /// The share of samples at the top, in the channel that has the most.
    pub clipped: f32,
    /// The share of samples at zero, in the channel that has the most.
    pub crushed: f32,
}

impl Histogram {
    pub fn of(frame: &Frame) -> Self {
        let (layout, channels) = (frame.layout(), sample(frame));
        let largest = channels.iter().flatten().copied().max().unwrap_or(0);
        let mut tops = SENSOR_BITS.map(|bits| u16::MAX >> (16 - bits)).into_iter();
        let top = tops.find(|&top| layout.bits == 16 && largest <= top);
        let top = top.unwrap_or(layout.full_scale());
        let share = |is_counted: &dyn Fn(u16) -> bool| {
            let of = |samples: &Vec<u16>| {
                samples.iter().filter(|&&it| is_counted(it)).count() as f32 / samples.len() as f32
            };
            channels.iter().map(of).fold(0.0, f32::max)
        };
        let count = |samples: &Vec<u16>| {
            let mut bins = [0; BINS];
            samples
                .iter()
                .for_each(|&it| bins[usize::from(it) * BINS / (usize::from(top) + 1)] += 1);
            bins
        };
        Self {
            counts: channels.iter().map(count).collect(),
            top: f32::from(top) / f32::from(layout.full_scale()),
            // A sensor's lowest bits may be zero even where it saturates.
            clipped: share(&|sample| sample >= top - (top >> 8)),
            crushed: share(&|sample| sample == 0),
        }
    }
}

/// Each channel's samples in cells of 2x2 pixels all over the frame.
fn sample(frame: &Frame) -> Vec<Vec<u16>> {
    let layout = frame.layout();
    let spread = |side_px: usize| {
        let starts = (0..side_px).step_by(2 * side_px.div_ceil(2 * CELLS_PER_SIDE));
        starts.flat_map(move |start| start..side_px.min(start + 2))
    };
    let mut channels = vec![Vec::new(); if layout.channels == Channels::Grey { 1 } else { 3 }];
    let mut row = Vec::new();
    for y in spread(layout.size.height) {
        row_samples(layout, &frame.row(y), &mut row);
        for x in spread(layout.size.width) {
            match layout.channels {
                Channels::Grey => channels[0].push(row[x]),
                Channels::Rgb => (0..3).for_each(|c| channels[c].push(row[3 * x + c])),
                Channels::Bayer(pattern) => channels[pattern.channel_at(x, y)].push(row[x]),
            }
        }
    }
    channels
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::{BayerPattern, Layout, Size};

    /// A GRBG frame, whose red samples are `red` in its top quarter, and all others 300.
    fn histogram(bits: u8, red: u16) -> Histogram {
        let layout = Layout::new(Size::new(601, 512), Channels::Bayer(BayerPattern::Grbg), bits);
        let sample = |at: usize| match (at % 601 % 2, at / 601 % 2, at / 601) {
            (1, 0, ..128) => red,
            _ => 300,
        };
        let bytes = (0..layout.size.pixels()).flat_map(|at| sample(at).to_le_bytes()).collect();
        Histogram::of(&Frame::new(layout, bytes).unwrap())
    }

    #[test]
    fn one_clipped_channel_is_seen_whatever_the_container() {
        for (bits, red) in [(12, 4092), (10, 1023), (16, 1023), (16, 4095), (16, 65520)] {
            let Histogram { counts, clipped, crushed, .. } = histogram(bits, red);
            assert_eq!((clipped, crushed), (0.25, 0.0), "{bits} {red}");
            assert_eq!(counts.iter().position(|bins| bins[BINS - 1] > 0), Some(0));
        }
        assert_eq!(histogram(12, 1023).clipped, 0.0);
        assert_eq!(histogram(16, 4000).clipped, 0.0);
        assert_eq!(histogram(12, 0).crushed, 0.25);
    }

    #[test]
    fn a_single_pixel_has_finite_shares() {
        let layout = Layout::new(Size::new(1, 1), Channels::Bayer(BayerPattern::Rggb), 8);
        let histogram = Histogram::of(&Frame::new(layout, vec![255]).unwrap());
        assert_eq!((histogram.clipped, histogram.crushed), (1.0, 0.0));
    }
}
