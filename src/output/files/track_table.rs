//! Tracks as one CSV file, with a row for each point in each frame.

use std::io::{self, Write};

use crate::data::Track;

pub(crate) fn write_header(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "frame,id,x_px,y_px")
}

pub(crate) fn write_rows(out: &mut dyn Write, frame: u64, tracks: &[Track]) -> io::Result<()> {
    tracks.iter().try_for_each(|Track { id, position_px: [x, y] }| {
        writeln!(out, "{frame},{id},{x:.3},{y:.3}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_written_as_its_fixture() {
        let track = |id, position_px| Track { id, position_px };
        let mut table = Vec::new();
        write_header(&mut table).unwrap();
        write_rows(&mut table, 7, &[track(0, [12.0, 4.0]), track(1, [310.0, 95.0])]).unwrap();
        write_rows(&mut table, 8, &[track(1, [311.2504, 94.5]), track(2, [40.0, 61.0])]).unwrap();
        assert_eq!(table, include_bytes!("../../../tests/fixtures/tracks.csv"));
    }
}
