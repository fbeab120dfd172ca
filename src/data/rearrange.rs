//! Rotates and mirrors the frames of any source. Samples are moved, and never interpolated.

use rayon::prelude::*;

use crate::data::{BayerPattern, Channels, Frame, Layout, Size, unpack};
use crate::settings::{Choice, Orientation};

/// Rows of the result that are filled together, so that a quarter turn reads whole cache lines.
const BAND_ROWS: usize = 32;

impl Orientation {
    pub(crate) fn layout(self, source: &Layout) -> Layout {
        let size = self.size(source.size);
        let channels = match source.channels {
            Channels::Bayer(pattern) => {
                // Two pixels more keep each side odd or even, and make room for a whole cell.
                let roomy = Size::new(size.width + 2, size.height + 2);
                let fits = |oriented: &&BayerPattern| {
                    let red = self.source_pixel(roomy, oriented.red_in_cell());
                    red.map(|at| at % 2) == pattern.red_in_cell()
                };
                Channels::Bayer(*BayerPattern::ALL.iter().find(fits).expect("a cell has a red"))
            }
            other => other,
        };
        Layout::new(size, channels, source.bits)
    }

    /// The frame, oriented and unpacked. It is not copied where nothing changes.
    pub(crate) fn frame(self, frame: &Frame) -> Frame {
        if self.changes_nothing() {
            return frame.clone();
        }
        let (layout, samples) = (self.layout(frame.layout()), unpack::plain_bytes(frame));
        let bytes = match layout.row_bytes() / layout.size.width {
            1 => self.arrange::<1>(layout.size, &samples),
            2 => self.arrange::<2>(layout.size, &samples),
            3 => self.arrange::<3>(layout.size, &samples),
            _ => self.arrange::<6>(layout.size, &samples),
        };
        let oriented = Frame::new(layout, bytes)
            .expect("a frame within the limits stays so when it is turned");
        oriented
            .with_missing(frame.missing().map(|missing| self.frame(missing)))
            .oriented_from(frame, self)
    }

    fn arrange<const PIXEL_BYTES: usize>(self, size: Size, bytes: &[u8]) -> Vec<u8> {
        let (source, source_width) = (bytes.as_chunks::<PIXEL_BYTES>().0, self.size(size).width);
        let mut pixels = vec![[0; PIXEL_BYTES]; size.pixels()];
        let band_rows = if self.axes().0 { BAND_ROWS } else { 1 };
        let bands =
            pixels.par_chunks_mut(band_rows * size.width).with_min_len(BAND_ROWS / band_rows);
        bands.enumerate().for_each(|(band_index, band)| {
            let rows = band.len() / size.width;
            for x in 0..size.width {
                for row in 0..rows {
                    let y = band_index * band_rows + row;
                    let [from_x, from_y] = self.source_pixel(size, [x, y]);
                    band[row * size.width + x] = source[from_y * source_width + from_x];
                }
            }
        });
        pixels.into_flattened()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Rotation;

    fn any_orientation(random: &mut fastrand::Rng) -> Orientation {
        let rotation = *random.choice(Rotation::ALL).unwrap();
        Orientation { rotation, mirror: random.bool(), flip: random.bool() }
    }

    #[test]
    fn turns_are_clockwise_and_come_before_the_mirror() {
        let layout = Layout::new(Size::new(3, 2), Channels::Grey, 8);
        let frame = Frame::new(layout, b"abcdef".into()).unwrap();
        for (rotation, mirror, flip, expected, right_becomes) in [
            (Rotation::Quarter, false, false, b"daebfc", [0.0, 1.0]),
            (Rotation::Half, false, false, b"fedcba", [-1.0, 0.0]),
            (Rotation::ThreeQuarters, false, false, b"cfbead", [0.0, -1.0]),
            (Rotation::None, true, false, b"cbafed", [-1.0, 0.0]),
            (Rotation::None, false, true, b"defabc", [1.0, 0.0]),
            (Rotation::Quarter, true, false, b"adbecf", [0.0, 1.0]),
        ] {
            let orientation = Orientation { rotation, mirror, flip };
            assert_eq!(orientation.frame(&frame).bytes(), expected, "{orientation:?}");
            assert_eq!(orientation.vector([1.0, 0.0]), right_becomes, "{orientation:?}");
        }
    }

    #[test]
    fn each_sample_of_a_mosaic_of_any_size_keeps_its_colour() {
        // Each sample is its own colour: 0 for red, 1 for green and 2 for blue.
        let mosaic = |size: Size, pattern: BayerPattern| {
            let [red_x, red_y] = pattern.red_in_cell();
            let colour = |at: usize| {
                u8::from(at % size.width % 2 != red_x) + u8::from(at / size.width % 2 != red_y)
            };
            let layout = Layout::new(size, Channels::Bayer(pattern), 8);
            Frame::new(layout, (0..size.pixels()).map(colour).collect()).unwrap()
        };
        let mut random = fastrand::Rng::with_seed(11);
        for _ in 0..1000 {
            let size = Size::new(random.usize(1..70), random.usize(1..8));
            let frame = mosaic(size, *random.choice(BayerPattern::ALL).unwrap());
            let oriented = any_orientation(&mut random).frame(&frame);
            let Layout { size, channels: Channels::Bayer(pattern), .. } = *oriented.layout() else {
                panic!("{oriented:?}")
            };
            assert_eq!(oriented, mosaic(size, pattern));
        }
    }

    #[test]
    fn pixels_of_any_depth_move_whole() {
        let mut random = fastrand::Rng::with_seed(12);
        for _ in 0..200 {
            let size = Size::new(random.usize(1..40), random.usize(1..40));
            let channels = random.choice([Channels::Grey, Channels::Rgb]).unwrap();
            let layout = Layout::new(size, channels, random.choice([8, 16]).unwrap());
            let bytes = (0..layout.frame_bytes()).map(|_| random.u8(..)).collect();
            let (frame, orientation) =
                (Frame::new(layout, bytes).unwrap(), any_orientation(&mut random));
            let (oriented, width) = (orientation.frame(&frame), layout.row_bytes() / size.width);
            assert_eq!(orientation.inverse().frame(&oriented).bytes(), frame.bytes());
            let size = oriented.layout().size;
            let [x, y] = [random.usize(..size.width), random.usize(..size.height)];
            let [from_x, from_y] = orientation.source_pixel(size, [x, y]);
            assert_eq!(
                oriented.row(y)[x * width..][..width],
                frame.row(from_y)[from_x * width..][..width]
            );
        }
    }
}
