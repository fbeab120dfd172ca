//! Feeds field after field to the magnifier and the stabiliser.

use std::sync::Arc;

use super::magnifier::Magnifier;
use super::settings::{WarpSettings, shake_rate};
use super::shift_grid::ShiftGrid;
use super::stabiliser::Stabiliser;
use crate::analysis::field::units::Span;
use crate::analysis::field::values::Field;
use crate::analysis::solve::camera_motion::CameraFit;
use crate::engine::CameraFlow;
use crate::error::Result;

/// How one frame's picture is bent.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Warp {
    /// The displacements that a drawing adds to the picture's own, times its gain less one.
    pub displacements: Arc<ShiftGrid>,
    /// The camera's shake, which a drawing takes away.
    pub shake: CameraFlow,
}

#[derive(Default)]
pub(super) struct Filters {
    settings: WarpSettings,
    /// The magnifier, with the frame rate that it was made for.
    magnifier: Option<(Magnifier, f64)>,
    stabiliser: Stabiliser,
    last: Option<LastField>,
    /// The warps of the frames that the last field's motion leads from and to.
    pub warps: Option<[Warp; 2]>,
}

struct LastField {
    span: Span,
    camera: Option<CameraFlow>,
    /// The samples of a displacement, whose change is the next motion.
    samples: Vec<[f32; 3]>,
}

impl Filters {
    /// Takes other settings. A filter that they leave as it is keeps its memory.
    pub fn set(&mut self, settings: WarpSettings) {
        let old = std::mem::replace(&mut self.settings, settings);
        self.magnifier.take_if(|_| settings.band_hz != old.band_hz);
        if !settings.stabilises {
            self.stabiliser = Stabiliser::default();
        }
    }

    /// Waits for a field, and takes it in. `subtracted` is the camera's motion that it has lost.
    pub fn take_in(
        &mut self,
        (field, span): (&Field, Span),
        subtracted: Option<&CameraFit>,
        frames_per_s: Option<f64>,
    ) -> Result<()> {
        let Self { settings, last, .. } = self;
        let (frame_size, wants_fit) =
            (field.rule.frame_size, settings.stabilises && subtracted.is_none());
        let own_fit =
            wants_fit.then(|| CameraFit::to_stabilise(&field.stored, &field.rule)).flatten();
        let fit = subtracted.or(own_fit.as_ref()).filter(|_| settings.stabilises);
        let camera = fit.map_or(Ok(None), CameraFit::motion_of_scene)?;
        let mut samples = match settings.band_hz {
            Some(_) => shown_samples(field, camera.filter(|_| wants_fit))?,
            None => Vec::new(),
        };

        let kept = if span.is_displacement { samples.clone() } else { Vec::new() };
        let before = last.replace(LastField { span, camera, samples: kept });
        let (camera, frames, dt_s) = match before {
            _ if !span.is_displacement => (camera, span.frames, span.dt_s),
            None => (None, 0.0, None),
            Some(before) => before.change_to((span, camera), &mut samples),
        };
        let still = || Arc::new(ShiftGrid::still(frame_size));
        let earlier = match self.warps.take() {
            Some([_, later]) => later,
            None => Warp { displacements: still(), shake: CameraFlow::default() },
        };
        let mut later = earlier.clone();
        if frames > 0.0 && dt_s.is_none_or(|dt_s| dt_s > 0.0) {
            if self.settings.stabilises {
                self.stabiliser.take_in(camera, (frames / shake_rate(frames_per_s)) as f32);
            }
            later.shake = self.stabiliser.shake;
            if self.magnifier.is_none() {
                let filter = self.settings.filter(frames_per_s);
                self.magnifier = filter.map(|it| Magnifier::new(it, frame_size)).zip(frames_per_s);
            }
            if let Some((magnifier, frames_per_s)) = &mut self.magnifier {
                let frames = dt_s.map_or(frames, |dt_s| dt_s * *frames_per_s);
                later.displacements = Arc::new(magnifier.take_in(&samples, frames));
            }
        }
        self.warps = Some([earlier, later]);
        Ok(())
    }
}

impl LastField {
    /// Turns a later displacement's samples into their change since this one. Gives the change of the camera's
    /// motion, and the frames and the time between the two.
    fn change_to(
        self,
        (span, camera): (Span, Option<CameraFlow>),
        samples: &mut [[f32; 3]],
    ) -> (Option<CameraFlow>, f64, Option<f64>) {
        let before = self.samples.into_iter().chain(std::iter::repeat([0.0; 3]));
        for (sample, [u, v, confidence]) in samples.iter_mut().zip(before) {
            let least = sample[2].min(confidence);
            *sample = if least > 0.0 { [sample[0] - u, sample[1] - v, least] } else { [0.0; 3] };
        }
        let camera = camera.zip(self.camera).map(|(now, before)| CameraFlow {
            model: std::array::from_fn(|at| now.model[at] - before.model[at]),
            ..now
        });
        let dt_s = span.time_s.zip(self.span.time_s).map(|(now_s, before_s)| now_s - before_s);
        (camera, span.frames - self.span.frames, dt_s)
    }
}

/// A field's samples on the warp's grid, less a camera's motion. Those that are not shown are zero.
fn shown_samples(field: &Field, camera: Option<CameraFlow>) -> Result<Vec<[f32; 3]>> {
    let pixel_grid = ShiftGrid::pixel_grid(field.rule.frame_size);
    let mut samples = field.stored.samples(&pixel_grid)?;
    for (line, &y) in samples.chunks_mut(pixel_grid.columns.len()).zip(&pixel_grid.rows) {
        for (sample, &x) in line.iter_mut().zip(&pixel_grid.columns) {
            let [u, v, confidence] = *sample;
            let [u, v] = camera.map_or([u, v], |camera| camera.subtract_from([u, v], x, y));
            let is_shown = confidence > 0.0 && field.rule.is_shown([u, v, confidence]);
            *sample = if is_shown { [u, v, confidence] } else { [0.0; 3] };
        }
    }
    Ok(samples)
}
