//! The recorder's thread, behind a queue, so that a slow disk never holds up a camera.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::SystemTime;

use super::files::{Existing, SerTarget, SerWriter};
use crate::data::Layout;
use crate::error::{Error, Result};
use crate::settings::{Compare, Config};
use crate::source::recording::Notes;
use crate::source::{SourceInfo, TimedFrame};

/// The memory in which frames can wait for the disk.
const QUEUE_BYTES: usize = 256 << 20;
const MAX_QUEUED_FRAMES: usize = 1 << 16;
const UNEVEN_STEPS: &str = "the source's names give steps that are no whole frames, which a recording can hold \
    only as times; give --fps";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RecordingProgress {
    /// Frames given to the recorder.
    offered: u64,
    pub stored: u64,
    pub length_bytes: u64,
    /// The time from the first stored frame to the last, if they have times.
    pub span_s: Option<f64>,
    /// Frames that the source lost.
    pub lost_by_source: u64,
    /// Frames that found the queue full, or were in it when the disk failed.
    pub lost_by_disk: u64,
}

impl RecordingProgress {
    pub fn lost(&self) -> u64 {
        self.lost_by_source + self.lost_by_disk
    }

    /// The frames that were not stored, in words, if there are any.
    pub fn losses(&self) -> Option<String> {
        let causes = [
            (self.lost_by_disk, "did not reach the disk, which was too slow or full"),
            (self.lost_by_source, "were dropped by the source"),
        ];
        let met = causes.iter().filter(|(count, _)| *count > 0);
        let told: Vec<_> = met.map(|(count, cause)| format!("{count} {cause}")).collect();
        (self.lost() > 0).then(|| format!("frames not stored: {}", told.join(", and ")))
    }
}

/// The recorder input, which queues frames. Dropping it ends the recording, once the queue is written.
pub(crate) struct RecorderInput {
    queue: SyncSender<(Arc<TimedFrame>, SystemTime)>,
    tally: SharedProgress,
}

impl RecorderInput {
    /// Makes an input for frames of about `layout`, and the receiver of each frame with its arrival time.
    pub fn new(layout: &Layout) -> (Self, Receiver<(Arc<TimedFrame>, SystemTime)>) {
        let depth = (QUEUE_BYTES / layout.frame_bytes()).clamp(2, MAX_QUEUED_FRAMES);
        let (queue, frames) = sync_channel(depth);
        (Self { queue, tally: SharedProgress::default() }, frames)
    }

    /// Queues a frame without waiting, or counts it as lost. Returns whether the recording goes on.
    pub fn offer(&self, frame: Arc<TimedFrame>) -> bool {
        let mut tally = self.tally.lock();
        match self.queue.try_send((frame, SystemTime::now())) {
            Ok(()) => {}
            Err(TrySendError::Full(_)) => tally.lost_by_disk += 1,
            Err(TrySendError::Disconnected(_)) => return false,
        }
        tally.offered += 1;
        true
    }

    /// Queues a frame, waiting for room. Returns whether the recording goes on.
    pub fn push(&self, frame: Arc<TimedFrame>) -> bool {
        self.queue.send((frame, SystemTime::now())).is_ok()
    }

    /// Counts the frames that the source lost between two that it gave one after the other.
    pub fn count_gap(&self, earlier_index: u64, later_index: u64) {
        let gap = later_index.saturating_sub(earlier_index).saturating_sub(1);
        self.tally.lock().lost_by_source += gap;
    }
}

pub(crate) struct Recorder {
    thread: JoinHandle<Result<()>>,
    tally: SharedProgress,
}

impl Recorder {
    /// Starts the recorder's thread, which orients the frames as the settings say. The files are made at the
    /// first frame. A `reference` that has passed already is stored first, and must have been oriented.
    pub fn start(
        path: PathBuf,
        existing: Existing,
        source: &SourceInfo,
        settings: Config,
        reference: Option<TimedFrame>,
    ) -> (Self, RecorderInput) {
        let settings = Config { measure: source.timing.complete(settings.measure), ..settings };
        let settings = source.metadata.calibrated(settings);
        let target = SerTarget {
            path,
            existing,
            instrument: source.name.clone(),
            notes: Notes {
                is_lossy: source.timing.is_lossy,
                is_exact: source.timing.has_exact_stamps(),
                ..Notes::default()
            },
            settings,
        };
        let has_stamps = source.timing.stamps.is_some();
        let (recorder_input, frames) = RecorderInput::new(&source.layout);
        let (tally, counted) = (recorder_input.tally.clone(), recorder_input.tally.clone());
        let is_uneven = source.frames_per_s.is_none() && !source.timing.uneven_frames.is_empty();
        let work = move || match is_uneven {
            true => Err(Error::file(&target.path, UNEVEN_STEPS)),
            false => store(&target, has_stamps, reference, frames.into_iter(), &counted),
        };
        let thread = thread::Builder::new().name("record".into()).spawn(work);
        (Self { thread: thread.expect("the system starts a thread"), tally }, recorder_input)
    }

    pub fn tally(&self) -> RecordingProgress {
        *self.tally.lock()
    }

    #[cfg(any(test, feature = "viewer"))]
    pub fn has_ended(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the end, which comes when the [`RecorderInput`] is dropped or the disk fails.
    pub fn finish(self) -> (RecordingProgress, Result<()>) {
        let outcome = self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let mut tally = *self.tally.lock();
        if outcome.is_err() {
            tally.lost_by_disk = tally.offered.saturating_sub(tally.stored);
        }
        (tally, outcome)
    }
}

fn store(
    target: &SerTarget,
    has_stamps: bool,
    reference: Option<TimedFrame>,
    frames: impl Iterator<Item = (Arc<TimedFrame>, SystemTime)>,
    progress: &SharedProgress,
) -> Result<()> {
    let Config { orientation, measure, .. } = target.settings;
    let (mut frames, reference_index) = (frames.peekable(), reference.as_ref().map(|it| it.index));
    let Some(&(_, start)) = frames.peek() else { return Ok(()) };
    let mut first_half = None;
    let whole = frames.flat_map(|(timed, _)| {
        let mut timed = orientation.timed(&timed);
        if measure.compare != Compare::Double {
            let is_new = reference_index < Some(timed.index);
            return [is_new.then_some(timed), None];
        }
        // A stated rate is that of the double frames.
        timed.time_s = timed.time_s.map(|time_s| if has_stamps { time_s } else { time_s / 2.0 });
        // Drop a double frame that lacks a half, which would pair all later halves wrongly.
        match first_half.replace(timed) {
            Some(half)
                if half.index % 2 == 0
                    && first_half.as_ref().is_some_and(|it| it.index == half.index + 1) =>
            {
                [Some(half), first_half.take()]
            }
            _ => [None, None],
        }
    });
    let mut frames = reference.into_iter().chain(whole.flatten());
    let Some(first) = frames.next() else { return Ok(()) };
    let count = |writer: &SerWriter, time_s: Option<f64>| {
        let mut progress = progress.lock();
        progress.stored += 1;
        progress.length_bytes = writer.end_of_frames();
        progress.span_s = time_s.zip(first.time_s).map(|(last, first)| last - first);
    };
    let mut writer = SerWriter::create(target, &first, start)?;
    count(&writer, first.time_s);
    let written =
        frames.try_for_each(|next| writer.write(&next).map(|()| count(&writer, next.time_s)));
    drop(frames);
    written.and(writer.finish())
}

/// The progress that the threads share. Its lock is never held during disk I/O.
#[derive(Clone, Default)]
struct SharedProgress(Arc<Mutex<RecordingProgress>>);

impl SharedProgress {
    fn lock(&self) -> MutexGuard<'_, RecordingProgress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::{Channels, Frame, Size};
    use crate::output::files::Existing;
    use crate::source::{self, SourceOptions, SourceSpec};

    #[test]
    fn a_stalled_disk_holds_nobody_up_and_what_it_misses_is_counted() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("take.ser");
        let (existing, settings) = (Existing::Keep, Default::default());
        let target = SerTarget {
            path: path.clone(),
            existing,
            instrument: "".into(),
            notes: Notes::default(),
            settings,
        };
        let ((queue, frames), (resume, stall)) = (sync_channel(3), sync_channel::<()>(0));
        let tally = SharedProgress::default();
        let (recorder_input, counted) =
            (RecorderInput { queue, tally: tally.clone() }, tally.clone());
        let thread = thread::spawn(move || {
            stall.recv().unwrap();
            store(&target, true, None, frames.into_iter(), &counted)
        });
        let recorder = Recorder { thread, tally };
        let frame = |index: u64| {
            let layout = Layout::new(Size::new(2, 2), Channels::Grey, 8);
            let frame = Frame::new(layout, vec![index as u8; 4]).unwrap();
            Arc::new(TimedFrame { frame, index, time_s: Some(index as f64) })
        };

        assert!((0..10).all(|index| recorder_input.offer(frame(index))));
        recorder_input.count_gap(9, 12);
        assert_eq!((recorder.tally().lost_by_disk, recorder.tally().lost_by_source), (7, 2));
        resume.send(()).unwrap();
        while recorder.tally().stored < 3 && !recorder.has_ended() {
            thread::yield_now();
        }
        assert!(recorder_input.offer(frame(12)));
        drop(recorder_input);
        let (tally, outcome) = recorder.finish();
        outcome.unwrap();
        assert_eq!((tally.stored, tally.lost(), tally.span_s), (4, 9, Some(12.0)));
        assert!(tally.losses().unwrap().contains("7 did not reach the disk"));

        let mut replay = source::open(&SourceSpec::Path(path), &SourceOptions::default()).unwrap();
        for index in [0, 1, 2, 12] {
            let read = replay.read().unwrap().unwrap();
            assert_eq!((&read.frame, read.time_s), (&frame(index).frame, frame(index).time_s));
        }
    }
}
