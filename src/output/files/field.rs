//! One flow field, in each of the binary formats that other tools read.

use std::io::{self, Write};

use super::png::{deep_pixel, write_rgb};
use crate::data::color_rows::color_row;
use crate::data::simd::{vectorized, whole_part};
use crate::data::{FlowField, Size};

const FLO_START: &[u8] = b"PIEH";
/// The start of a `.npy` file, whose header has 246 bytes more. NumPy would make it half as long, so the length
/// tells flowvane's arrays from others.
const NPY_START: &[u8] =
    b"\x93NUMPY\x01\x00\xf6\x00{'descr': '<f4', 'fortran_order': False, 'shape': (";
const NPY_HEADER_BYTES: usize = 256;

/// Whether a file that starts so is a `.flo` file. That format has no room to say who wrote it.
pub(super) fn is_flo(start: &[u8]) -> bool {
    start.starts_with(FLO_START)
}

/// Whether flowvane has written the `.npy` file that starts so.
pub(super) fn is_own_array(start: &[u8]) -> bool {
    start.starts_with(NPY_START)
}

/// Writes a field in Middlebury's `.flo` format.
pub(crate) fn write_flo(out: &mut dyn Write, flow: FlowField<'_>) -> io::Result<()> {
    out.write_all(FLO_START)?;
    out.write_all(&(flow.size().width as i32).to_le_bytes())?;
    out.write_all(&(flow.size().height as i32).to_le_bytes())?;
    write_floats(out, flow.vectors_px().as_flattened())
}

pub(super) fn write_npy(out: &mut dyn Write, flow: FlowField<'_>) -> io::Result<()> {
    let Size { width, height } = flow.size();
    write_array(out, &[height, width, 2], flow.vectors_px().as_flattened())
}

/// Writes a field as KITTI's 16-bit PNG. The validity flag is 0 in the columns that `uncomputed` gives for a row.
pub(super) fn write_kitti<Columns: Iterator<Item = usize>>(
    out: &mut dyn Write,
    flow: FlowField<'_>,
    uncomputed: impl Fn(usize) -> Columns,
) -> io::Result<()> {
    write_rgb(out, flow.size(), |y, row| {
        let code = |px: f32| whole_part(px * 64.0 + 32768.0, u16::MAX);
        vectorized!(_ => for (to, &[u, v]) in row.iter_mut().zip(vector_row(flow, y)) {
            *to = deep_pixel([code(u), code(v), 1]);
        });
        uncomputed(y).for_each(|x| row[x][5] = 0);
    })
}

/// Writes a field in the colour code, fully saturated at `full_px`, or else at the longest vector.
pub(super) fn write_color(
    out: &mut dyn Write,
    flow: FlowField<'_>,
    full_px: Option<f32>,
) -> io::Result<()> {
    let longest_px = || flow.vectors_px().iter().map(|[u, v]| u.hypot(*v)).fold(0.0, f32::max);
    // The margin keeps rounding from taking the longest vector out of range.
    let full_px = full_px.unwrap_or_else(|| longest_px() * 1.000_001 + 1e-6);
    write_rgb(out, flow.size(), |y, row| color_row(vector_row(flow, y), full_px, row))
}

fn vector_row(flow: FlowField<'_>, y: usize) -> &[[f32; 2]] {
    &flow.vectors_px()[y * flow.size().width..][..flow.size().width]
}

/// Writes a number for each pixel as a NumPy array.
pub(super) fn write_scalars(out: &mut dyn Write, size: Size, values: &[f32]) -> io::Result<()> {
    write_array(out, &[size.height, size.width], values)
}

fn write_array(out: &mut dyn Write, shape: &[usize], values: &[f32]) -> io::Result<()> {
    let shape = shape.iter().map(usize::to_string).collect::<Vec<_>>().join(", ") + "), }";
    out.write_all(NPY_START)?;
    writeln!(out, "{shape:width$}", width = NPY_HEADER_BYTES - NPY_START.len() - 1)?;
    write_floats(out, values)
}

fn write_floats(out: &mut dyn Write, values: &[f32]) -> io::Result<()> {
    const { assert!(cfg!(target_endian = "little")) };
    out.write_all(bytemuck::cast_slice(values))
}

#[cfg(test)]
mod tests {
    use super::*;

    const VECTORS_PX: [[f32; 2]; 2] = [[1.5, -2.25], [600.0, 0.0]];

    fn written(write: fn(&mut dyn Write, FlowField<'_>) -> io::Result<()>) -> Vec<u8> {
        let mut bytes = Vec::new();
        write(&mut bytes, FlowField::new(Size::new(2, 1), &VECTORS_PX)).unwrap();
        bytes
    }

    #[test]
    fn the_files_are_those_of_the_fixtures() {
        assert_eq!(written(write_flo), include_bytes!("../../../tests/fixtures/field.flo"));
        assert_eq!(written(write_npy), include_bytes!("../../../tests/fixtures/field.npy"));
    }

    #[test]
    fn kitti_counts_sixty_fourths_clamps_and_flags_what_was_computed() {
        let image = image::load_from_memory(&written(|out, flow| {
            write_kitti(out, flow, |_| 1..flow.size().width)
        }))
        .unwrap();
        assert_eq!(**image.as_rgb16().unwrap(), [32864, 32624, 1, 65535, 32768, 0]);
    }

    #[test]
    fn the_fastest_vector_is_fully_saturated() {
        let image =
            image::load_from_memory(&written(|out, flow| write_color(out, flow, None))).unwrap();
        assert_eq!(image.as_rgb8().unwrap().get_pixel(1, 0).0, [255, 0, 0]);
    }
}
