//! What a DNG file says of its mosaic: the pattern, and the levels of black and white.

use super::directory::{Directory, TiffReader, tag};
use super::raster::Raster;
use crate::data::BayerPattern;
use crate::error::Result;
use crate::settings::Choice;
use crate::source::images::pages::{damaged, unsupported};

/// The mosaic's pattern at the top left of the whole image.
pub(super) fn pattern(reader: &mut TiffReader, directory: &Directory) -> Result<BayerPattern> {
    let (cell, colours) = (
        reader.wholes(directory, tag::CFA_REPEAT_PATTERN_DIM)?,
        reader.wholes(directory, tag::CFA_PATTERN)?,
    );
    let [top, left] = active_corner(reader, directory)?;
    let fits = |pattern: &&BayerPattern| {
        let colour = |at: usize| pattern.channel_at(at % 2 + left, at / 2 + top) as u64;
        cell == [2, 2] && colours.iter().copied().eq((0..4).map(colour))
    };
    let found = BayerPattern::ALL.iter().find(fits).copied();
    found.ok_or_else(|| unsupported("a mosaic that is not of red, green and blue in cells of 2x2"))
}

/// Makes stored samples linear, from 0 for black to 65535 for white.
pub(super) fn apply_levels(
    reader: &mut TiffReader,
    directory: &Directory,
    raster: &Raster,
    samples: &mut [u16],
) -> Result<()> {
    let table = reader.wholes(directory, tag::LINEARIZATION_TABLE)?;
    let full_scale = table.iter().copied().max().unwrap_or((1 << raster.bits) - 1);
    let white =
        reader.reals(directory, tag::WHITE_LEVEL)?.first().copied().unwrap_or(full_scale as f64);
    let (mut blacks, kept) = (reader.reals(directory, tag::BLACK_LEVEL)?, raster.kept_samples);
    let [rows, columns] = match reader.wholes(directory, tag::BLACK_LEVEL_REPEAT_DIM)?[..] {
        [rows @ 1..=64, columns @ 1..=64] if (rows * columns) as usize * kept == blacks.len() => {
            [rows as usize, columns as usize]
        }
        _ => [1, 1],
    };
    blacks.resize(rows * columns * kept, blacks.first().copied().unwrap_or(0.0));
    let darkest = blacks.iter().copied().fold(f64::MAX, f64::min);
    if white <= darkest || !(white - darkest).is_finite() {
        return Err(damaged());
    }
    let (gain, [top, left]) =
        (f64::from(u16::MAX) / (white - darkest), active_corner(reader, directory)?);
    for (y, row) in samples.chunks_mut(raster.size.width * kept).enumerate() {
        let blacks = &blacks[(y + rows - top % rows) % rows * columns * kept..][..columns * kept];
        let blacks = blacks.iter().cycle().skip((columns - left % columns) * kept);
        for (sample, black) in row.iter_mut().zip(blacks) {
            let linear = table
                .get(usize::from(*sample))
                .or(table.last())
                .map_or((*sample).into(), |&it| it as f64);
            *sample = ((linear - black) * gain + 0.5) as u16;
        }
    }
    Ok(())
}

/// The row and the column from which the pattern and the black levels are counted.
fn active_corner(reader: &mut TiffReader, directory: &Directory) -> Result<[usize; 2]> {
    let area = reader.wholes(directory, tag::ACTIVE_AREA)?;
    Ok([0, 1].map(|axis| area.get(axis).map_or(0, |&at| at as u16 as usize)))
}
