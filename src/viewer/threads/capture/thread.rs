//! The capture thread: it owns the source and obeys the transport. [`super::playback`] is its loop
//! for a recording, and [`super::live`] that for a live source.

use super::camera::retry_camera;
use super::frame_cache::FrameCache;
use super::play_state::{CaptureChannels, PlayState};
use crate::viewer::threads::flow::held_source::OpenSource;
use crate::viewer::threads::messages::{Demand, Event};

pub(crate) fn run(open: &OpenSource, demand: Demand, channels: &CaptureChannels) {
    let opened = match open() {
        Ok(source) => Some((source, Vec::new())),
        Err(error) => retry_camera(channels, error, || open()),
    };
    let Some((source, early_commands)) = opened else { return };
    let info = source.info().clone();
    channels.reporter.report(Event::Opened(info.clone()));
    channels.opened.put(info.clone());
    let mut state = PlayState::new(channels, demand, &info);
    // A single pair would only flicker.
    state.set_playing(info.frame_count.is_none_or(|count| count > 2));
    state.obey_all(early_commands);
    if info.live {
        if let Err(error) = state.watch(source) {
            state.fail(error);
        }
        // The other threads live as long as this one, and still serve the last frame.
        channels.commands.iter().for_each(drop);
    } else {
        state.play(FrameCache::new(source));
    }
}
