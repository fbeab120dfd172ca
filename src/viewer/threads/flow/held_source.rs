//! The source as the flow thread's analysis sees it: the capture thread's frames, and a second
//! reader for any that are not among them.

use std::sync::{Arc, Mutex, PoisonError};

use crate::analysis::frames::pairing::Pairing;
use crate::data::Layout;
use crate::error::{Error, Result};
use crate::source::{Source, SourceInfo, TimedFrame};
use crate::viewer::threads::orders::{FlowTarget, HeldFrames};

/// The most memory for the frames between the one on show and the one that it is compared with.
const MAX_LAG_BYTES: u64 = 1 << 30;

/// Opens the source. It is called again for a second reader, and while a camera fails.
pub(crate) type OpenSource = Arc<dyn Fn() -> Result<Box<dyn Source>> + Send + Sync>;

/// How many frames before the one on show must stay in memory.
pub(crate) fn lag_frames(pairing: Pairing, layout: &Layout) -> Result<u64> {
    let Pairing::Back(lag) = pairing else { return Ok(0) };
    let max = MAX_LAG_BYTES / layout.frame_bytes() as u64;
    if lag <= max {
        return Ok(lag);
    }
    Err(Error::Invalid(format!(
        "{lag} frames of {} take more than the {} GiB that is kept of the past; compare with at \
         most {max} frames back, or with a reference frame",
        layout.size,
        MAX_LAG_BYTES >> 30
    )))
}

/// The last few frames of a live source that were targets. A warp adds up all motion, so where the flow does
/// not keep up, its next pair must span the frames that were missed.
#[derive(Default)]
pub(super) struct MeasuredFrames(Vec<Arc<TimedFrame>>);

impl MeasuredFrames {
    const KEPT: usize = 4;

    /// A target's frames, with those that were missed left out as if they were lost.
    pub fn leading_to(&mut self, target: &FlowTarget) -> HeldFrames {
        let (index, held) = (target.place.index, &target.frames);
        self.0.retain(|frame| frame.index < index);
        if self.0.is_empty() {
            self.0.extend(held.frames.iter().filter(|frame| frame.index < index).cloned());
        }
        self.0.drain(..self.0.len().saturating_sub(Self::KEPT));
        let own = held.frames.iter().filter(|frame| frame.index >= index);
        let frames = self.0.iter().cloned().chain(own.clone().cloned()).collect();
        self.0.extend(own.take(1).cloned());
        HeldFrames { frames, ..held.clone() }
    }
}

/// A source of the held frames. It acts as a recording even for a camera, so fields keep the camera's own
/// numbers, and no read ever waits for the camera.
pub(super) struct HeldSource {
    info: SourceInfo,
    held: Arc<Mutex<HeldFrames>>,
    next_index: u64,
    /// Opens the second reader; `None` for a live source, which cannot be opened twice.
    open: Option<OpenSource>,
    /// The second reader, opened when it is first needed.
    second: Option<SecondReader>,
}

/// A second reader of the source, with the index that it stands at, if that is known.
type SecondReader = (Box<dyn Source>, Option<u64>);

impl HeldSource {
    pub fn new(info: &SourceInfo, held: Arc<Mutex<HeldFrames>>, open: &OpenSource) -> Self {
        let open = (!info.live).then(|| open.clone());
        Self {
            info: SourceInfo { live: false, ..info.clone() },
            held,
            next_index: 0,
            open,
            second: None,
        }
    }

    /// The second reader, opened if need be; `None` for a live source.
    fn second(&mut self) -> Result<Option<&mut SecondReader>> {
        if let (None, Some(open)) = (&self.second, &self.open) {
            self.second = Some((open()?, Some(0)));
        }
        Ok(self.second.as_mut())
    }

    fn find(&mut self) -> Result<Option<TimedFrame>> {
        let index = self.next_index;
        let HeldFrames { frames, reach_end, reference } =
            self.held.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let found = reference.filter(|reference| reference.index == index);
        let found = found.or_else(|| frames.iter().find(|frame| frame.index >= index).cloned());
        let is_covered = frames.first().is_some_and(|first| first.index <= index)
            && (found.is_some() || reach_end);
        let second = if is_covered { None } else { self.second()? };
        let Some((second, position)) = second else { return Ok(found.as_deref().cloned()) };
        if position.take() != Some(index) {
            second.seek(index)?;
        }
        Ok(second.read()?.inspect(|frame| *position = Some(frame.index + 1)))
    }
}

impl Source for HeldSource {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        Ok(self.find()?.inspect(|frame| self.next_index = frame.index + 1))
    }

    fn can_go_back(&self) -> bool {
        self.open.is_some()
    }

    fn count_frames(&mut self) -> Result<Option<u64>> {
        self.second()?.map_or(Ok(None), |(second, _)| second.count_frames())
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next_index = index;
        Ok(())
    }
}
