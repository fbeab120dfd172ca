//! Rotates, mirrors and crops frames. YUV stays YUV. Samples are moved, and never interpolated.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::frame::{Derivation, HeldBytes};
use crate::data::{BayerPattern, Channels, Frame, Layout, Size, StoredLayout, unpack};
use crate::settings::{Choice, Orientation};

/// The side of the tiles that are filled together, so that a quarter turn reads whole cache lines.
const TILE_PX: usize = 64;

/// The columns and the rows of a part of a frame.
pub(crate) type Sides = [Range<usize>; 2];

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

    /// The frame, oriented and unpacked. No sample is moved until one is read on the host.
    pub(crate) fn frame(self, frame: &Frame) -> Frame {
        if self.changes_nothing() {
            return frame.clone();
        }
        let undone =
            frame.origin::<Self>().filter(|(_, earlier)| earlier.inverse().axes() == self.axes());
        if let Some((source, _)) = undone {
            return source.clone();
        }
        frame
            .derived(self.stored_part(frame.stored(), &self.whole_of(frame)), self)
            .with_missing(frame.missing().map(|missing| self.frame(missing)))
            .oriented_from(frame, self)
    }

    fn whole_of(self, source: &Frame) -> Sides {
        let Size { width, height } = self.size(source.layout().size);
        [0..width, 0..height]
    }

    /// How a part of an oriented frame is stored. The part starts on an even column and row.
    fn stored_part(self, source: &StoredLayout, [columns, rows]: &Sides) -> StoredLayout {
        let (whole, size) = (self.layout(&source.layout), Size::new(columns.len(), rows.len()));
        let (transposed, backward) = self.axes();
        let yuv = source.yuv.map(|yuv| {
            let [.., (_, _, shifts)] = yuv.planes();
            // Along an odd side that runs backward, other pixels would share their chroma than before.
            let shift_along = |axis: usize, side_px: usize| match backward[axis] && side_px % 2 == 1
            {
                true => 0,
                false => shifts[axis ^ usize::from(transposed)],
            };
            yuv.as_planar(
                size,
                [shift_along(0, whole.size.width), shift_along(1, whole.size.height)],
            )
        });
        StoredLayout { layout: Layout { size, ..whole }, yuv }
    }

    /// The stored bytes of a part of the oriented frame.
    fn part_bytes(self, source: &Frame, part: &Sides) -> Vec<u8> {
        let (stored, size) =
            (self.stored_part(source.stored(), part), self.size(source.layout().size));
        // A pixel's place in a plane of the source is the sum of one offset for its column and one for its row.
        let offsets = |(start, steps, shifts): (usize, [usize; 2], [u32; 2]),
                       own_shifts: [u32; 2]| {
            [0, 1].map(|axis| {
                let source_axis = axis ^ usize::from(self.axes().0);
                let offset = |at: usize| {
                    let pixel = if axis == 0 { [at, 0] } else { [0, at] };
                    let at = self.source_pixel(size, pixel)[source_axis] >> shifts[source_axis];
                    axis * start + at * steps[source_axis]
                };
                Vec::from_iter(part[axis].clone().step_by(1 << own_shifts[axis]).map(offset))
            })
        };
        let mut bytes = vec![0; stored.len_bytes()];
        if let Some((yuv, own)) = source.stored().yuv.zip(stored.yuv) {
            for (plane, (start, [sample_bytes, _], shifts)) in
                yuv.planes().into_iter().zip(own.planes())
            {
                gather(
                    source.stored_bytes(),
                    &offsets(plane, shifts),
                    sample_bytes,
                    &mut bytes[start..],
                );
            }
        } else {
            let pixel_bytes = stored.layout.row_bytes() / part[0].len();
            let plane = (0, [pixel_bytes, pixel_bytes * source.layout().size.width], [0; 2]);
            gather(&unpack::plain_bytes(source), &offsets(plane, [0; 2]), pixel_bytes, &mut bytes);
        }
        bytes
    }
}

impl Derivation for Orientation {
    fn apply(&self, source: &Frame) -> HeldBytes {
        Arc::new(self.part_bytes(source, &self.whole_of(source)))
    }
}

impl Frame {
    /// A copy of a part, which starts on a multiple of four columns and rows. That keeps a mosaic's pattern, and
    /// every packing's groups.
    pub(crate) fn part(&self, part @ [columns, rows]: &Sides) -> Self {
        let (whole, size) = (self.layout(), Size::new(columns.len(), rows.len()));
        if size == whole.size {
            return self.clone();
        }
        let unoriented = Orientation::default();
        let (source, orientation) = self.origin().unwrap_or((self, &unoriented));
        let frame = if source.stored().yuv.is_none() && orientation.changes_nothing() {
            let layout = Layout { size, stride_bytes: None, ..*whole };
            let skipped = Layout { size: Size::new(columns.start, 1), ..layout }.row_bytes();
            let mut bytes = Vec::with_capacity(layout.frame_bytes());
            rows.clone().for_each(|y| bytes.extend(&self.row(y)[skipped..][..layout.row_bytes()]));
            Self::new(layout, bytes)
        } else {
            Self::from_stored(
                orientation.stored_part(source.stored(), part),
                orientation.part_bytes(source, part),
            )
        };
        frame.expect("a part of a frame is a frame")
    }
}

/// Fills the start of `to`, row by row, with the values that lie at the sums of a column's and a row's offset.
fn gather(from: &[u8], offsets: &[Vec<usize>; 2], value_bytes: usize, to: &mut [u8]) {
    match value_bytes {
        1 => gather_values::<1>(from, offsets, to.as_chunks_mut().0),
        2 => gather_values::<2>(from, offsets, to.as_chunks_mut().0),
        3 => gather_values::<3>(from, offsets, to.as_chunks_mut().0),
        _ => gather_values::<6>(from, offsets, to.as_chunks_mut().0),
    }
}

fn gather_values<const BYTES: usize>(
    from: &[u8],
    [columns, rows]: &[Vec<usize>; 2],
    to: &mut [[u8; BYTES]],
) {
    let bands = to.par_chunks_mut(TILE_PX * columns.len()).zip(rows.par_chunks(TILE_PX));
    bands.with_min_len(2).for_each(|(band, rows)| {
        for (tile, tile_columns) in columns.chunks(TILE_PX).enumerate() {
            for (line, &row) in band.chunks_mut(columns.len()).zip(rows) {
                let from = &from[row..];
                for (value, &column) in line[tile * TILE_PX..].iter_mut().zip(tile_columns) {
                    value.copy_from_slice(&from[column..column + BYTES]);
                }
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::yuv::{Matrix, YuvLayout};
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
    fn any_part_of_any_turned_yuv_frame_stays_yuv_and_has_the_colours_of_its_rgb() {
        let (mut random, matrix) =
            (fastrand::Rng::with_seed(13), Matrix::new(Matrix::BT709, false));
        for _ in 0..500 {
            let size = Size::new(random.usize(1..80), random.usize(1..80));
            let yuv = match random.u8(..4) {
                0 => YuvLayout::packed(size, random.bool(), matrix),
                1 => YuvLayout::nv12(size, matrix),
                kind => YuvLayout::planar(
                    size,
                    4 + 2 * kind,
                    [random.u32(..2), random.u32(..2)],
                    matrix,
                ),
            };
            let stored = StoredLayout::of_yuv(size, yuv);
            let bytes = (0..stored.len_bytes()).map(|_| random.u8(..)).collect();
            let (frame, orientation) =
                (Frame::from_stored(stored, bytes).unwrap(), any_orientation(&mut random));
            let rgb = Frame::new(stored.layout, frame.bytes().into()).unwrap();
            let [turned, wanted] = [&frame, &rgb].map(|it| orientation.frame(it));
            let part = orientation.whole_of(&frame).map(|side| {
                let start = random.usize(side.clone()) / 4 * 4;
                start..random.usize(start + 1..=side.end)
            });
            let copy = Frame::new(*wanted.layout(), wanted.bytes().into()).unwrap();
            assert!(turned.part(&part).stored().yuv.is_some() && turned == wanted, "{yuv:?}");
            assert!(
                [turned, wanted].iter().all(|it| it.part(&part) == copy.part(&part)),
                "{yuv:?}"
            );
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
            let copy = Frame::new(*oriented.layout(), oriented.bytes().into()).unwrap();
            assert_eq!(orientation.inverse().frame(&copy), frame);
            assert!(orientation.inverse().frame(&oriented).is_same(&frame));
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
