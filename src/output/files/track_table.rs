//! Tracks as one CSV file, with a row for each point in each frame.

use std::io::{self, Write};

use rayon::prelude::*;

use super::cell::{self, Numbers, Position, Thousandths, USUAL_ROW_BYTES};
use crate::analysis::TrackedPair;
use crate::analysis::{Units, column};
use crate::data::Track;

/// The number of rows in one thread's job.
const JOB_ROWS: usize = 512;

/// Writes the rows of the pair's later frame, and those of the earlier one unless that is the `last_frame` that has
/// its rows. The first pair also writes the header.
pub(crate) fn write(
    out: &mut dyn Write,
    pair: &TrackedPair,
    last_frame: Option<u64>,
) -> io::Result<()> {
    let TrackedPair { span, units, later, tracks: [from, to] } = pair;
    if last_frame.is_none() {
        let (length, motion) = (units.length_name(), units.motion_name());
        let places = ["x", "y"].into_iter().filter(|_| !units.is_of_image());
        let place: String = places.map(|it| format!(",{}", units.own_column(it, length))).collect();
        writeln!(
            out,
            "frame,id,x_px,y_px,time_s{place},{},{}",
            column("u", &motion),
            column("v", &motion)
        )?;
    }
    if last_frame != Some(span.frame) {
        write_rows(out, units, (span.frame, span.time_s), &[], from)?;
    }
    write_rows(out, units, *later, from, to)
}

/// Writes one frame's rows. A point's velocity is taken from its position in the `earlier` frame.
fn write_rows(
    out: &mut dyn Write,
    units: &Units,
    (frame, time_s): (u64, Option<f64>),
    earlier: &[Track],
    tracks: &[Track],
) -> io::Result<()> {
    let time = cell::seconds(time_s);
    let write_row = |text: &mut Vec<u8>, &Track { id, position_px }: &Track| {
        let before = earlier
            .binary_search_by_key(&id, |track| track.id)
            .ok()
            .map(|at| earlier[at].position_px);
        let velocity = before.map(|before_px| {
            units.motion(before_px, [0, 1].map(|axis| position_px[axis] - before_px[axis]))
        });
        let [x, y] = position_px.map(Thousandths);
        write!(text, "{frame},{id},{x},{y},{time}")?;
        if !units.is_of_image() {
            write!(text, "{}", Position(units.position(position_px)))?;
        }
        writeln!(text, "{}", Numbers(&velocity.unwrap_or([f32::NAN; 2])))
    };
    let text_of = |tracks: &[Track]| {
        let mut text = Vec::with_capacity(USUAL_ROW_BYTES * tracks.len());
        tracks.iter().try_for_each(|track| write_row(&mut text, track)).map(|()| text)
    };
    let texts: io::Result<Vec<_>> = tracks.par_chunks(JOB_ROWS).map(text_of).collect();
    texts?.iter().try_for_each(|text| out.write_all(text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Span;
    use crate::settings::Measure;

    #[test]
    fn the_table_is_written_as_its_fixture() {
        let track = |id, position_px| Track { id, position_px };
        let span = Span { frame: 7, time_s: Some(0.875), dt_s: Some(0.125), ..Span::default() };
        let pair = TrackedPair {
            span,
            units: Units::new(&Measure { pixel_length: 0.5, ..Measure::default() }.into(), &span),
            later: (8, Some(1.0)),
            tracks: [
                vec![track(0, [12.0, 4.0]), track(1, [310.0, 95.0])],
                vec![track(1, [311.25, 94.5]), track(2, [40.0, 61.0])],
            ],
        };
        let mut table = Vec::new();
        write(&mut table, &pair, None).unwrap();
        assert_eq!(str::from_utf8(&table), Ok(include_str!("../../../tests/fixtures/tracks.csv")));
    }
}
