//! Reports samples that have more bits than the stated depth, which would otherwise be lost unnoticed.

use super::camera::Camera;
use super::faults::Faults;
use super::interface::{Source, SourceInfo, TimedFrame};
use super::spec::SourceOptions;
use crate::data::Frame;
use crate::error::{Error, Remedy, Result, Warning};

struct DepthChecked {
    source: Box<dyn Source>,
    /// The user has said which bits of each word count, so other set bits give one warning and no error.
    is_deliberate: bool,
    faults: Faults,
}

/// Wraps a source whose words could hold more than its depth.
pub(super) fn checked(source: Box<dyn Source>, options: &SourceOptions) -> Box<dyn Source> {
    let layout = source.info().layout;
    if layout.group() != (1, 2) || layout.bits + layout.shift == 16 {
        return source;
    }
    Box::new(DepthChecked {
        source,
        is_deliberate: options.shift.is_some(),
        faults: Faults::default(),
    })
}

/// How many bits above the kept ones are in use in any word of the frame.
fn excess_bits(frame: &Frame) -> u8 {
    let layout = frame.layout();
    let row_bits = |y| {
        frame.row(y).as_chunks().0.iter().fold(0, |bits, &word| bits | u16::from_le_bytes(word))
    };
    let used: u16 = (0..layout.size.height).map(row_bits).fold(0, |all, bits| all | bits);
    (16 - used.leading_zeros() as u8).saturating_sub(layout.bits + layout.shift)
}

impl Source for DepthChecked {
    fn info(&self) -> &SourceInfo {
        self.source.info()
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        let Some(timed) = self.source.read()? else { return Ok(None) };
        let (bits, excess_bits) = (timed.frame.layout().bits, excess_bits(&timed.frame));
        if excess_bits > 0 && self.is_deliberate {
            self.faults.add(Warning::new(
                format!("its words have bits set above the {bits} that are kept"),
                Remedy::CheckDepth,
            ));
        } else if excess_bits > 0 {
            let problem = format!("frame {} holds samples of more than {bits} bits", timed.index);
            return Err(Error::file(&self.info().name, problem)
                .with_remedy(Remedy::KeepHighBits { bits, excess_bits }));
        }
        Ok(Some(timed))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.source.seek(index)
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        [self.source.take_warnings(), self.faults.take()].concat()
    }

    fn count_frames(&mut self) -> Result<Option<u64>> {
        self.source.count_frames()
    }

    fn details(&self) -> Vec<(&'static str, String)> {
        self.source.details()
    }

    fn camera(&mut self) -> Option<&mut dyn Camera> {
        self.source.camera()
    }
}
