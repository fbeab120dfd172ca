//! Where frames leave the capture thread to be shown, and to be recorded.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::analysis::tracking::corners::PlayPosition;
use crate::output::recorder::RecorderInput;
use crate::viewer::threads::orders::FrameToShow;
use crate::viewer::threads::slot::Slot;

/// The capture thread's outlet for frames, which never waits for the disk.
pub(crate) struct FrameOutlet {
    pub frames_to_show: Slot<FrameToShow>,
    pub recording: RecordingSwitch,
}

impl FrameOutlet {
    pub fn put(&self, to_show: FrameToShow) {
        self.recording.lock().take_if(|active| !active.accept(&to_show));
        self.frames_to_show.put(to_show);
    }
}

/// The active recording, shared with the pipeline's owner so that it can be stopped while a source stalls.
#[derive(Clone, Default)]
pub(crate) struct RecordingSwitch(Arc<Mutex<Option<ActiveRecording>>>);

impl RecordingSwitch {
    pub fn set(&self, recorder_input: Option<RecorderInput>) {
        *self.lock() =
            recorder_input.map(|recorder_input| ActiveRecording { recorder_input, last: None });
    }

    pub fn is_open(&self) -> bool {
        self.lock().is_some()
    }

    fn lock(&self) -> MutexGuard<'_, Option<ActiveRecording>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct ActiveRecording {
    recorder_input: RecorderInput,
    last: Option<PlayPosition>,
}

impl ActiveRecording {
    /// Stores each frame once, and says whether the recording goes on. A jump back, as when a file
    /// loops, ends it, since times in a recording only run forward.
    fn accept(&mut self, to_show: &FrameToShow) -> bool {
        let place = to_show.place;
        match self.last {
            Some(last) if place.index < last.index => return place.run == last.run,
            Some(last) if place.index == last.index => {}
            last => {
                if let Some(last) = last.filter(|last| last.run == place.run) {
                    self.recorder_input.count_gap(last.index, place.index);
                }
                if !self.recorder_input.offer(to_show.frame.clone()) {
                    return false;
                }
            }
        }
        self.last = Some(place);
        true
    }
}
