//! The pictures of an overlay: what the window would show, at the frame's own size.

use std::sync::Arc;

use super::job::Painter;
use super::offscreen::{Offscreen, OverlayFrame};
use crate::analysis::{Analysis, Measurement};
use crate::data::Picture;
use crate::engine::{Backend, SharedDevice};
use crate::error::Result;
use crate::render::annotations::marks::{Marks, Moment};
use crate::render::{Scene, Sharing, ShownFlow, ShownPicture, Tone};
use crate::settings::{Config, Layer};
use crate::source::{SourceSpec, TimedFrame};

struct Overlay {
    offscreen: Offscreen,
    /// The one that draws, if the back end can get there.
    shared_device: Option<SharedDevice>,
    spec: SourceSpec,
    /// The automatic tone of the last frame, if its samples are a sensor's own.
    tone: Option<Tone>,
}

/// # Errors
/// There is no graphics driver.
pub(crate) fn overlay_painter(spec: &SourceSpec, backend: Backend) -> Result<Box<dyn Painter>> {
    let shared_device = backend.drawing_device();
    let offscreen = Offscreen::new(shared_device.clone())?;
    Ok(Box::new(Overlay { offscreen, shared_device, spec: spec.clone(), tone: None }))
}

impl Overlay {
    fn scene(&mut self, analysis: &mut Analysis, measurement: &Measurement) -> Result<Scene> {
        let Config { flow, view, levels, .. } = *analysis.config();
        let calibration = *analysis.calibration();
        let shown @ TimedFrame { frame, .. } = measurement.shown_frame();
        // This comes first, while a GPU is still at the flow.
        self.tone = self.spec.is_linear(frame.layout()).then(|| Tone::follow(self.tone, frame));
        let trails =
            view.layers.has(Layer::Tracks).then(|| analysis.trails(shown, view.trail_frames));
        let (placement, device) =
            (Offscreen::placement(frame.layout().size), self.shared_device.as_ref());
        let sharing = device.map(|device| Sharing {
            device: device.clone(),
            host_step_px: placement.host_step_px(&view, &measurement.field.rule),
        });
        let (history, span) = (analysis.history(), measurement.span);
        let moment = Moment {
            span,
            is_later: measurement.shown_side == 1 && !measurement.units.is_displacement(),
        };
        let pairs = history.cadence_pairs();
        let reading_of =
            |probe| history.steadied(probe, (span, measurement.readings.get(probe)?), pairs);
        let marks =
            Marks::new(&analysis.config().probes, (&calibration, history), moment, reading_of);
        Ok(self.offscreen.next_scene(OverlayFrame {
            picture: ShownPicture::develop(analysis.processor(), frame, flow.demosaic, device)?,
            tone: Tone::chosen(&levels, self.tone),
            flow: Some(
                ShownFlow::fetch(
                    &measurement.field,
                    placement.grid_step_px(&view),
                    sharing.as_ref(),
                )?
                .with_statistic(analysis.statistics(), view.statistic),
            ),
            rule: measurement.field.rule.clone(),
            marks,
            span: measurement.span,
            units: measurement.units,
            trails: trails.transpose()?.map(|(strokes, _)| Arc::new(strokes)),
            view: &view,
        }))
    }
}

impl Painter for Overlay {
    fn paint(&mut self, analysis: &mut Analysis, measurement: &Measurement) -> Result<Picture> {
        let picture =
            self.scene(analysis, measurement).and_then(|scene| self.offscreen.draw_scene(&scene));
        if self.shared_device.take_if(|device| device.check().is_err()).is_none() {
            return picture;
        }
        self.offscreen.leave_device()?;
        self.paint(analysis, measurement)
    }

    fn paint_on_gpu(&mut self, analysis: &mut Analysis, measurement: &Measurement) -> Result<()> {
        let scene = self.scene(analysis, measurement)?;
        self.offscreen.draw_on_gpu(&scene)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::{Pixels, Size};
    use crate::engine::Processor;
    use crate::settings::{CameraMotion, Choice, Probe, Shape};
    use crate::source::in_memory::InMemory;
    use crate::source::{self, SourceOptions};

    /// The demo's frames, in 8 bits or as the top of 12.
    fn analysis(backend: Backend, bits: u8, config: &Config) -> Analysis {
        let options = SourceOptions { size: Some(Size::new(202, 114)), ..Default::default() };
        let mut demo = source::open(&SourceSpec::Demo, &options).unwrap();
        let layout = crate::data::Layout { bits, ..demo.info().layout };
        let frames = [(); 5].map(|()| {
            let timed = demo.read().unwrap().unwrap();
            let words =
                timed.frame.bytes().iter().flat_map(|&it| (u16::from(it) << 4).to_le_bytes());
            let bytes = if bits == 8 { timed.frame.bytes().to_vec() } else { words.collect() };
            TimedFrame { frame: crate::data::Frame::new(layout, bytes).unwrap(), ..timed }
        });
        let source = InMemory::boxed(layout, move |index| frames.get(index as usize).cloned());
        Analysis::of_source(source, "demo".into(), Processor::new(backend).unwrap(), config.clone())
            .unwrap()
    }

    fn every_layer_is_drawn_from_the_gpu_as_from_the_host(backend: Backend) {
        let device = backend.drawing_device().expect("an adapter");
        let mut overlays = [Some(device.clone()), None].map(|shared_device| {
            let offscreen = Offscreen::new(Some(device.clone())).unwrap();
            Overlay { offscreen, shared_device, spec: SourceSpec::Demo, tone: None }
        });
        let mut corrected = Config::default();
        corrected.probes.push(Probe::new("part", Shape::Rectangle([[70.0, 41.0], [190.0, 100.0]])));
        corrected.probes[0].restricts = true;
        (corrected.measure.camera_motion, corrected.measure.average_pairs) =
            (CameraMotion::Shift, 2);
        for (bits, mut config) in [(8, Config::default()), (12, corrected)] {
            let mut analysis = analysis(backend, bits, &config);
            let measurements = [(); 2].map(|()| analysis.read().unwrap().unwrap());
            // The tracers drift on a coarser grid while the flow stays on the GPU.
            let layers = Layer::ALL.iter().filter(|layer| {
                layer.kind(&Default::default()).is_some() && **layer != Layer::Strain
            });
            for (&layer, measurement) in layers.zip(measurements.iter().cycle()) {
                config.view = Default::default();
                config.view.layers.set(Layer::Arrows, false);
                config.view.layers.set(layer, true);
                analysis.set_config(config.clone()).unwrap();
                let [(shared, found), (_, wanted)] = overlays.each_mut().map(|overlay| {
                    let scene = overlay.scene(&mut analysis, measurement).unwrap();
                    let Pixels::Rgba8(pixels) =
                        overlay.offscreen.draw_scene(&scene).unwrap().pixels
                    else {
                        unreachable!()
                    };
                    (scene, pixels.into_flattened())
                });
                assert!(
                    shared.picture.on_host().is_none() && shared.flow.unwrap().shared.is_some()
                );
                let wrong = found
                    .iter()
                    .zip(wanted)
                    .filter(|(found, wanted)| found.abs_diff(*wanted) > 2)
                    .count();
                // A confidence can round to the other side of its threshold.
                assert!(wrong < found.len() / 500, "{layer} at {bits} bits: {wrong}");
            }
        }
    }

    crate::engine::tests::on_each_gpu![every_layer_is_drawn_from_the_gpu_as_from_the_host];
}
