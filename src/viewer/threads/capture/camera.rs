//! What the capture thread does for a camera besides reading it: it works its controls, and waits
//! out its absence.

use std::time::{Duration, Instant};

use crossbeam_channel::RecvTimeoutError;

use super::play_state::CaptureChannels;
use crate::error::{Error, Result};
use crate::source::{CameraState, Source};
use crate::viewer::threads::messages::{Command, Event};

/// A camera that has failed is tried this often. In between, the thread sleeps.
const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// Controls that an automatic mode moves are read this often.
const REFRESH_PAUSE: Duration = Duration::from_secs(1);

/// Reports a failure and, for as long as it is a camera's and may pass, tries again.
///
/// Returns the successful attempt's result, with the commands that came meanwhile; or `None` if the failure
/// is for good or the pipeline is dropped.
pub(super) fn retry_camera<T>(
    channels: &CaptureChannels,
    mut error: Error,
    mut attempt: impl FnMut() -> Result<T>,
) -> Option<(T, Vec<Command>)> {
    let (mut told, mut commands) = (None, Vec::new());
    loop {
        let Error::Camera(problem) = error else {
            channels.reporter.report(Event::SourceFailed(error));
            return None;
        };
        if told.as_ref() != Some(&problem) {
            let message = format!("{problem}.\n\nThe picture comes as soon as the camera works.");
            channels.reporter.report(Event::SourceFailed(Error::Camera(message)));
            told = Some(problem);
        }
        let due = Instant::now() + RETRY_PAUSE;
        loop {
            match channels.commands.recv_deadline(due) {
                Ok(command) => commands.push(command),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return None,
            }
        }
        match attempt() {
            Ok(won) => return Some((won, commands)),
            Err(next) => error = next,
        }
    }
}

/// Reports a camera's state to the pipeline's owner.
#[derive(Default)]
pub(super) struct CameraWatcher {
    told: Option<(CameraState, Instant)>,
}

impl CameraWatcher {
    /// Sets the controls that `commands` name, each to its last value, and reports what changed.
    pub fn serve(
        &mut self,
        source: &mut dyn Source,
        commands: &[Command],
        channels: &CaptureChannels,
    ) {
        let Some(camera) = source.camera() else { return };
        let mut requests = Vec::new();
        for command in commands {
            if let &Command::Control { id, value } = command {
                requests.retain(|&(other, _)| other != id);
                requests.push((id, value));
            }
        }
        for &(id, value) in &requests {
            if let Err(error) = camera.set_control(id, value) {
                channels.reporter.report(Event::Warned(error.to_string()));
            }
        }
        match &mut self.told {
            Some((told, when)) if requests.is_empty() => {
                if when.elapsed() > REFRESH_PAUSE && told.controls.iter().any(|it| it.is_held) {
                    let state = camera.state();
                    if state != *told && channels.reporter.offer(Event::Camera(state.clone())) {
                        *told = state;
                    }
                    *when = Instant::now();
                }
            }
            // Always report, since the slider of a refused or rounded value must go back.
            told => {
                let (state, _) = told.insert((camera.state(), Instant::now()));
                channels.reporter.report(Event::Camera(state.clone()));
            }
        }
    }
}
