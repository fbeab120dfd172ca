//! The readings of the probes that follow an object, and the camera's motion that is subtracted from them.

use std::ops::RangeInclusive;

use super::analysis::Analysis;
use crate::analysis::field::units::Span;
use crate::analysis::frames::pairing::Pair;
use crate::analysis::frames::window::NumberedFrame;
use crate::analysis::probes::reading::Reading;
use crate::analysis::solve::solver::Solution;
use crate::analysis::tracking::object::{FieldContext, frames_read};
use crate::data::Stamp;
use crate::error::Result;
use crate::settings::{Compare, Measure, ProbeId};

impl Analysis {
    /// Starts a pair's field. Meanwhile another thread follows the objects as far as the pair's readings need.
    pub(super) fn solve_and_follow(&mut self, pair: &Pair, span: Span) -> Result<Solution> {
        let Self { solver, paths, pairs, cursor, .. } = self;
        let mut solve = || solver.solve(pair.frames.each_ref().map(|frame| &frame.timed), span);
        let is_read = pair.number >= cursor.wanted.start && paths.start_frames().next().is_some();
        if !is_read || !pairs.window.can_go_back() {
            return solve();
        }
        let (mut followed, numbers) = (Ok(()), pair.number..=pair.frames[1].number);
        let solution = rayon::in_place_scope(|scope| {
            scope.spawn(|_| followed = paths.scan_all(&mut pairs.window, numbers));
            solve()
        });
        followed.and(solution)
    }

    pub(super) fn object_readings(
        &mut self,
        pair: &Pair,
        solution: &Solution,
    ) -> Result<Vec<(ProbeId, Reading)>> {
        let (measure, numbers) = (self.measure(), pair.frames.each_ref().map(|frame| frame.number));
        let is_displacement = measure.compare == Compare::Reference;
        let new_frames = &pair.frames[usize::from(is_displacement)..];
        let can_go_back = self.pairs.window.can_go_back();
        if can_go_back {
            self.paths.scan_all(&mut self.pairs.window, pair.number..=numbers[1])?;
        } else {
            self.paths.follow_live(new_frames);
        }
        let subtracts_camera =
            self.solver.settings.subtracts_camera() && self.paths.start_frames().next().is_some();
        match (subtracts_camera, is_displacement, can_go_back) {
            (false, ..) => {}
            (_, true, _) => self.find_camera_from_reference(pair, solution)?,
            (.., true) => {
                self.find_camera_steps(frames_read(numbers[0]..=numbers[1]), pair, solution)?
            }
            (.., false) => self.find_live_camera_steps(pair, solution)?,
        }
        let (clock, of_neighbours) =
            (&mut self.clock, Measure { compare: Compare::Previous, ..measure });
        let cadences = &self.pairs.window.repeat_filter.cadences;
        let time_between = |from: Stamp, to: Stamp| {
            let span =
                cadences.retime(clock.span(&of_neighbours, from, to), [from.index, to.index]);
            span.dt_s.unwrap_or(span.frames)
        };
        let context = FieldContext {
            pair: numbers,
            compare: measure.compare,
            mean_duration: solution
                .unaveraged
                .as_ref()
                .map(|_| solution.span.dt_s.unwrap_or(solution.span.frames)),
            calibration: &self.solver.rule.calibration,
            camera: subtracts_camera.then_some(&self.solver.earlier.camera_path),
        };
        Ok(self.paths.readings(&context, time_between))
    }

    /// Finds the camera's motion from each frame of a recording to the next, among some numbers.
    fn find_camera_steps(
        &mut self,
        numbers: RangeInclusive<u64>,
        pair: &Pair,
        solution: &Solution,
    ) -> Result<()> {
        let mut at = *numbers.start();
        while at < *numbers.end() {
            if let Some(next) = self.solver.earlier.camera_path.next_after(at) {
                at = next;
                continue;
            }
            let Some(from) = self.pairs.window.peek_from(at)? else { break };
            let Some(to) = self.pairs.window.peek_from(from.number + 1)? else { break };
            self.find_camera_step([&from, &to], pair, solution)?;
            at = to.number;
        }
        Ok(())
    }

    /// Finds the camera's motion up to each new frame of a source that cannot go back.
    fn find_live_camera_steps(&mut self, pair: &Pair, solution: &Solution) -> Result<()> {
        for frame in &pair.frames {
            match self.solver.earlier.camera_path.newest.clone() {
                Some(newest) if newest.number >= frame.number => continue,
                Some(newest) => self.find_camera_step([&newest, frame], pair, solution)?,
                None => {}
            }
            self.solver.earlier.camera_path.newest = Some(frame.clone());
        }
        Ok(())
    }

    fn find_camera_step(
        &mut self,
        frames: [&NumberedFrame; 2],
        pair: &Pair,
        solution: &Solution,
    ) -> Result<()> {
        let numbers = frames.map(|frame| frame.number);
        let motion = match numbers == pair.frames.each_ref().map(|frame| frame.number) {
            true => solution.flow.camera_motion_of_scene()?,
            false => self.solver.camera_between(frames.map(|frame| &frame.timed))?,
        };
        self.solver.earlier.camera_path.add_step(numbers, motion);
        Ok(())
    }

    /// Finds the camera's motion from the reference to a pair's other frame, and to where each probe was placed.
    fn find_camera_from_reference(&mut self, pair: &Pair, solution: &Solution) -> Result<()> {
        let (own, starts) =
            (solution.flow.camera_motion_of_scene()?, Vec::from_iter(self.paths.start_frames()));
        self.solver.earlier.camera_path.from_reference.retain(|number, _| starts.contains(number));
        for start in starts {
            if self.solver.earlier.camera_path.from_reference.contains_key(&start) {
                continue;
            }
            let motion = match self.pairs.window.can_go_back() {
                true if start != pair.number => match self.pairs.window.peek_from(start)? {
                    Some(frame) => {
                        let frames = [&pair.frames[0].timed, &frame.timed];
                        self.lead_to(frames, &mut |_| true)?;
                        self.solver.camera_between(frames)?
                    }
                    None => None,
                },
                // A live source's path starts in the first frame that comes.
                _ if start <= pair.number => own,
                _ => continue,
            };
            self.solver.earlier.camera_path.from_reference.insert(start, motion);
        }
        self.solver.earlier.camera_path.from_reference.insert(pair.number, own);
        Ok(())
    }
}
