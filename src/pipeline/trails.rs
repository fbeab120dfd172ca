//! The tracks of the last few frames, and the trails that they make.

use std::collections::VecDeque;

use super::Place;
use crate::engine::{Backend, Engine};
use crate::error::Result;
use crate::frame::Frame;
use crate::settings::{LONGEST_TRAIL_FRAMES, Preset, Settings, TrackSettings};
use crate::track::{Stroke, Track, followed};

/// A pause goes back to the frame on show, which the flow thread may be this far ahead of.
const AHEAD_FRAMES: usize = 2;

/// Follows the tracks through whichever frames it is shown. It has an engine of its own, so that
/// they outlast dropped frames, pauses and changes to the flow's quality.
pub(crate) struct Follower {
    engine: Engine,
    /// With the smoothing, in pixels.
    settings: Option<(TrackSettings, f32)>,
    /// The newest first.
    history: VecDeque<(Place, Vec<Track>)>,
    /// What the last frame took.
    pub compute_ms: f32,
}

impl Follower {
    pub fn new(backend: Backend) -> Result<Self> {
        let engine = Engine::new(backend, Settings::default())?;
        Ok(Self { engine, settings: None, history: VecDeque::new(), compute_ms: 0.0 })
    }

    /// If the settings differ from the old ones, the tracks start anew.
    pub fn set(&mut self, tracks: TrackSettings, smoothing_px: f32) -> Result<()> {
        if self.settings.replace((tracks, smoothing_px)) != self.settings {
            self.history.clear();
        }
        self.engine
            .set_settings(Settings { smoothing_px, ..Settings::from_preset(Preset::Fast) })?;
        self.engine.set_tracking(Some(tracks))
    }

    /// The trails of the points in `frame`, over at most `length_frames`, and then the points.
    pub fn trails(
        &mut self,
        frame: &Frame,
        place: Place,
        length_frames: u32,
    ) -> Result<Vec<Stroke>> {
        let known = self.history.iter().position(|(held, _)| held.index == place.index);
        if known.is_none() {
            self.advance(frame, place).inspect_err(|_| self.history.clear())?;
        }
        let mut lists = self.history.range(known.unwrap_or(0)..).map(|(_, tracks)| tracks);
        let points = lists.next().map_or(&[][..], Vec::as_slice);
        let (mut strokes, mut later) = (Vec::new(), points.to_vec());
        for (age, earlier) in (0..length_frames).zip(lists) {
            let freshness = 1.0 - age as f32 / length_frames as f32;
            later = followed(earlier, &later)
                .map(|[then, now]| {
                    strokes
                        .push(Stroke { ends_px: [then.position_px, now.position_px], freshness });
                    *then
                })
                .collect();
        }
        strokes.reverse();
        strokes.extend(points.iter().map(Stroke::dot));
        Ok(strokes)
    }

    fn advance(&mut self, frame: &Frame, place: Place) -> Result<()> {
        if !self.history.front().is_some_and(|(last, _)| last.leads_to(place)) {
            self.history.clear();
            self.engine.reset();
        }
        self.engine.push_without_flow(frame)?;
        self.history.truncate(LONGEST_TRAIL_FRAMES as usize + AHEAD_FRAMES);
        self.history.push_front((place, self.engine.tracks()?.to_vec()));
        self.compute_ms = self.engine.compute_ms()?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::size::Size;
    use crate::source::{self, SourceOptions, SourceSpec};

    #[test]
    fn trails_outlast_drops_pauses_and_steps_but_not_jumps() {
        let options = SourceOptions { size: Some(Size::new(320, 180)), ..Default::default() };
        let mut demo = source::open(&SourceSpec::Demo, &options).unwrap();
        let frames: Vec<_> = (0..6).map(|_| demo.read().unwrap().unwrap().frame).collect();
        let mut follower = Follower::new(Backend::Cpu).unwrap();
        follower.set(TrackSettings { count: 100, ..TrackSettings::default() }, 0.0).unwrap();
        let mut trails = |run, index: u64, length_frames| {
            follower.trails(&frames[index as usize], Place { run, index }, length_frames).unwrap()
        };
        let played = [0, 1, 3, 4].map(|index| trails(0, index, 10));
        assert_eq!(played[0].len(), 100);
        assert!(played[3].len() > 320, "{} strokes", played[3].len());
        assert_eq!(trails(0, 3, 10), played[2]);
        assert!((180..=200).contains(&trails(0, 4, 1).len()));
        assert!(trails(1, 5, 10).len() > played[3].len());
        assert_eq!(trails(2, 1, 10), played[1]);
        assert_eq!(trails(3, 2, 10).len(), 100);
    }
}
