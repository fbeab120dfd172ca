//! Measures what a figure shows: the last field of a range, or the statistics or a mode of all its fields.

use super::batch::Batch;
use super::painter::{Painter, Subject};
use super::request::Job;
use crate::analysis::series::mode::Mode;
use crate::analysis::series::statistics::StatisticsAccumulator;
use crate::analysis::warp::shift_grid::ShiftGrid;
use crate::error::{Error, Result};
use crate::output::files::Draft;
use crate::settings::{Choice, Layer, View};

impl Job {
    pub(super) fn write_figure(
        &self,
        batch: &mut Batch<'_>,
        painter: &mut dyn Painter,
        draft: &mut Draft,
    ) -> Result<()> {
        let (view, left_out) = self.figure_view()?;
        batch.warn(
            left_out.into_iter().map(|(what, why)| format!("the figure leaves out {what}, {why}")),
        );
        if !view.sums_fields() {
            batch.pass_to_last(self.frames.end)?;
        }
        let Some(mut shown) = batch.next_field() else { return Ok(()) };
        let (mut sums, mut modes) =
            (StatisticsAccumulator::new(None, self.frames.clone()), Vec::new());
        if view.layers.has(Layer::Statistics) {
            batch.accumulate(shown.clone(), &mut sums)?;
        } else if view.layers.has(Layer::Mode) {
            let step_px = ShiftGrid::step_px(shown.field.rule.frame_size);
            let frequencies_hz = match &self.frequencies_hz[..] {
                [] => view.shown_mode_hz().map(f64::from).into_iter().collect(),
                named => named.to_vec(),
            };
            modes = Job { frequencies_hz, step_px, ..self.clone() }
                .measure_modes(batch, shown.clone())?;
        } else {
            shown = std::iter::from_fn(|| batch.next_field()).last().unwrap_or(shown);
        }
        if !batch.leaves_file() {
            return Ok(());
        }
        let strongest = modes.iter().max_by(|a, b| power_px2(a).total_cmp(&power_px2(b)));
        let subject = (sums.statistics().map(Subject::Statistics).or(strongest.map(Subject::Mode)))
            .unwrap_or(Subject::Field);
        let file =
            painter.figure(&mut batch.analysis, &mut shown, &view, &subject, &self.output)?;
        draft.write(|out| out.write_all(&file))
    }

    /// The view that a figure is drawn with, whose colours are exactly those of its key. Also gives each thing
    /// that this leaves out, with the reason.
    fn figure_view(&self) -> Result<(View, Vec<(String, &'static str)>)> {
        let mut view = View { fade: false, arrow_dimming: 0.0, ..self.config.view };
        match self.frequencies_hz.len() {
            0 => {}
            1 => view.layers.set(Layer::Mode, true),
            _ => return Err(Error::Invalid("a figure shows one mode; name one frequency".into())),
        }
        let top = Layer::ALL.iter().copied().rfind(|&it| view.layers.has(it) && it.has_colors());
        let mut left_out = Vec::new();
        for &layer in Layer::ALL {
            let reason = match layer {
                _ if !view.layers.has(layer) => continue,
                _ if top == Some(layer) => {
                    view.make_opaque(layer);
                    continue;
                }
                _ if layer.has_colors() => "since other colours cover it",
                Layer::Tracers => "which needs a video",
                Layer::Arrows | Layer::Tracks if top == Some(Layer::Mode) => {
                    "which is of one moment"
                }
                Layer::Tracks if top == Some(Layer::Statistics) => "which is of one moment",
                _ => continue,
            };
            view.layers.set(layer, false);
            left_out.push((format!("the layer {layer}"), reason));
        }
        if view.magnifies() || view.stabilise {
            left_out.push(("magnifying and stabilising".into(), "which need a video"));
        }
        Ok((view, left_out))
    }
}

/// The sum of the squares of a mode's amplitudes.
fn power_px2(mode: &Mode) -> f64 {
    mode.places
        .iter()
        .filter(|place| !place.is_passed)
        .filter_map(|place| place.swings_px)
        .flatten()
        .map(|it| it.norm_sqr())
        .sum()
}
