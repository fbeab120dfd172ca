//! What an [`Analysis`] must read of other frames before a field: the background, the objects' paths, and the frames
//! that lead from a reference to a strained frame.

use super::analysis::{Analysis, GoesOn, Next, Preparation};
use crate::analysis::frames::pairing::{Pair, Pairing};
use crate::analysis::solve::renewal::Need;
use crate::analysis::solve::solver::FieldSolver;
use crate::engine::Backend;
use crate::error::Result;
use crate::source::TimedFrame;

impl Analysis {
    /// Reads what the next field needs of a recording, and says whether it got to the end of that.
    pub(super) fn scan(&mut self, goes_on: GoesOn<'_>) -> Result<bool> {
        let (pairing, config) = (self.pairing(), self.solver.config.clone());
        let is_double = pairing == Pairing::Double;
        self.paths.configure(&config.probes, config.orientation, is_double);
        if !self.pairs.window.can_go_back() {
            return Ok(true);
        }
        self.pairs.filter_repeats_for(pairing);
        let size = config.orientation.size(self.pairs.info().layout.size);
        self.solver.preprocessor.configure(&config, size, is_double)?;
        let (window, wanted) = (&mut self.pairs.window, &self.cursor.wanted);
        loop {
            let left = match self.solver.preprocessor.scan(window)? {
                0 if !wanted.is_empty() => self.paths.scan(window, wanted.start..=wanted.start)?,
                left => left,
            };
            if left == 0 || !goes_on(Preparation::Scanning(left)) {
                return Ok(left == 0);
            }
        }
    }

    /// The next pair that can be preprocessed. A live source first spends some pairs on its background.
    pub(super) fn next_pair(&mut self, goes_on: GoesOn<'_>) -> Result<Next<Pair>> {
        loop {
            let numbers = self.next_number()?..self.cursor.wanted.end;
            let pair = match self.pairs.first_in(self.pairing(), numbers)? {
                Ok(pair) => pair,
                Err(end) => return Ok(Next::Ended(end)),
            };
            let FieldSolver { config, preprocessor, .. } = &mut self.solver;
            let size = pair.frames[0].timed.frame.layout().size;
            preprocessor.configure(config, size, pair.pairing == Pairing::Double)?;
            while self.pairs.window.can_go_back() && preprocessor.scan(&mut self.pairs.window)? > 0
            {
            }
            let left @ 1.. = preprocessor.learn_live(&pair.frames) else {
                let is_led_to =
                    self.lead_to(pair.frames.each_ref().map(|it| &it.timed), goes_on)?;
                return Ok(if is_led_to { Next::Ready(pair) } else { Next::Interrupted });
            };
            self.cursor.next = Some(pair.number + 1);
            if !goes_on(Preparation::Scanning(left)) {
                return Ok(Next::Interrupted);
            }
        }
    }

    /// Solves the frames of a recording that the displacement from a reference to a frame is composed of, and says
    /// whether it got to the end of that.
    pub(super) fn lead_to(
        &mut self,
        frames @ [reference, wanted]: [&TimedFrame; 2],
        goes_on: GoesOn<'_>,
    ) -> Result<bool> {
        let (window, solver) = (&mut self.pairs.window, &mut self.solver);
        if !solver.rule.has_strain || !window.can_go_back() {
            return Ok(true);
        }
        solver.expect_size(reference.frame.layout().size);
        while let Some(need) = solver.earlier.renewals.need(reference.index, wanted.index) {
            let Need::Frame(index) = need else {
                solver.try_first_reference(frames)?;
                continue;
            };
            let nearest =
                if index > reference.index { Some(index) } else { window.last_up_to(index)? };
            let found = nearest.map_or(Ok(None), |number| window.first_from(number))?;
            let distance = |index: u64| index.abs_diff(reference.index);
            match found.map(|it| it.timed).filter(|it| distance(it.index) < distance(wanted.index))
            {
                Some(frame) if frame.index == index => solver.judge([reference, &frame])?,
                other => solver
                    .earlier
                    .renewals
                    .pass_over(index, other.map_or(wanted.index, |it| it.index)),
            }
            if !goes_on(Preparation::Scanning(index.abs_diff(wanted.index))) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Starts the search for the rotation of the coming frames, for a caller that will take them all.
    pub(super) fn look_ahead(&mut self) {
        let window = &mut self.pairs.window;
        let is_worth_it = self.cursor.takes_all && !window.is_live();
        if let Some(mut search) = self.solver.earlier.rotation_search().filter(|_| is_worth_it) {
            window.ahead(self.cursor.wanted.clone()).for_each(|frame| search(&frame.timed.frame));
        }
    }

    /// Names the frame after a pair's to the solver, where a GPU would else idle while the pair's match is judged.
    pub(super) fn name_coming_frame(&mut self, pair: &Pair) {
        let is_worth_it = self.cursor.takes_all
            && self.solver.rule.has_strain
            && self.pairs.window.can_go_back()
            && self.backend() != Backend::Cpu;
        if is_worth_it {
            let numbers = pair.number + 1..self.cursor.wanted.end.min(pair.number + 2);
            self.solver.earlier.coming =
                self.pairs.window.ahead(numbers).next().map(|it| it.timed.clone());
        }
    }
}
