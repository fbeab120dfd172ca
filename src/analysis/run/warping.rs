//! How an [`Analysis`] gives its frames the warps that magnify and stabilise their pictures.

use super::analysis::Analysis;
use crate::analysis::field::units::Span;
use crate::analysis::solve::solver::Solution;
use crate::analysis::warp::filters::Warp;
use crate::analysis::warp::settings::WarpSettings;
use crate::analysis::warp::warper::Warper;
use crate::error::Result;
use crate::source::TimedFrame;

impl Analysis {
    /// Makes from now on the warps that the settings ask for. Only a caller that draws needs them.
    pub(crate) fn warp_pictures(&mut self) {
        self.warper = Some(Warper::default());
        self.configure_warper();
        if self.warp_settings().is_on() {
            (self.last, self.cursor.next) = (None, None);
        }
    }

    pub(super) fn configure_warper(&mut self) {
        let (settings, rate) = (
            WarpSettings::of(&self.config().view, self.measure().compare),
            self.frames_per_s(&Span::default()),
        );
        self.warper.iter_mut().for_each(|warper| warper.set(settings, rate));
    }

    pub(super) fn warp_settings(&self) -> WarpSettings {
        self.warper.as_ref().map(Warper::settings).unwrap_or_default()
    }

    /// Whether the warps' settings have changed so lately that a seek would give other warps.
    pub(crate) fn has_unsettled_warps(&self) -> bool {
        self.warper.as_ref().is_some_and(|warper| warper.unsettled_fields > 0)
    }

    /// How many pairs a field's results depend on, its own and those before; 0 is all so far.
    pub(super) fn remembered_pairs(&self) -> u32 {
        let span = self.last.as_ref().map(|(_, solution)| solution.span).unwrap_or_default();
        let of_warps = self.warp_settings().settling_fields(self.frames_per_s(&span));
        match self.config().measure.average_pairs {
            0 => 0,
            pairs => pairs.max(1 + of_warps * u32::from(self.can_go_back())),
        }
    }

    pub(super) fn follow_warps(&mut self, solution: &Solution) -> Result<()> {
        let (span, field) =
            solution.unaveraged.clone().unwrap_or((solution.span, solution.field.clone()));
        let frames_per_s = self.frames_per_s(&span);
        let Some(warper) = self.warper.as_mut().filter(|it| it.settings().is_on()) else {
            return Ok(());
        };
        let field = self.solver.field(solution, &field);
        warper.take_in((field, span), solution.flow.camera.clone(), frames_per_s)
    }

    /// Whether [`Self::warp_of`] gives warps.
    #[cfg(feature = "viewer")]
    pub(crate) fn has_warps(&self) -> bool {
        self.warp_settings().is_on()
    }

    /// Waits for the warp of one of the last field's two frames. The reference's own field has that frame twice.
    #[cfg_attr(not(feature = "viewer"), allow(dead_code, reason = "only a drawing reads a warp"))]
    pub(crate) fn warp_of(&mut self, frame: &TimedFrame) -> Result<Option<Warp>> {
        let Some((warper, (pair, _))) = self.warper.as_mut().zip(self.last.as_ref()) else {
            return Ok(None);
        };
        let is_later = frame.index == pair.frames[1].timed.index;
        Ok(warper.warps()?.map(|[earlier, later]| if is_later { later } else { earlier }))
    }
}
