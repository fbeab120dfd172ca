//! The pictures of an overlay: what the window would show, at the frame's own size. Also a figure's layers.

use std::path::Path;
use std::sync::Arc;

use super::figure::{self, Figure};
use super::job::{Painter, Subject};
use super::offscreen::Offscreen;
use crate::analysis::Accumulator;
use crate::analysis::series::statistics::StatisticsAccumulator;
use crate::analysis::series::swing::check_frequency;
use crate::analysis::{Analysis, Measurement, ProbeHistory};
use crate::data::Picture;
use crate::engine::{Backend, SharedDevice};
use crate::error::{Error, Result};
use crate::render::annotations::marks::{Marks, Moment};
use crate::render::{
    GrowingMode, Placement, Scene, Sharing, ShownFlow, ShownMode, ShownPicture, Tone,
};
use crate::settings::{Config, Layer, View};
use crate::source::{SourceSpec, TimedFrame};

/// The number of fields that a followed object's trail reaches back over.
const TRAIL_ENTRIES: usize = 256;

struct Overlay {
    offscreen: Offscreen,
    /// The device that draws, if the back end can write to it.
    shared_device: Option<SharedDevice>,
    spec: SourceSpec,
    /// The automatic tone of the last frame, if its samples are a sensor's own.
    tone: Option<Tone>,
    history: ProbeHistory,
    statistics: StatisticsAccumulator,
    mode: Option<GrowingMode>,
}

/// Makes the painter of a source's overlay.
///
/// # Errors
/// There is no graphics driver.
pub(crate) fn overlay_painter(spec: &SourceSpec, backend: Backend) -> Result<Box<dyn Painter>> {
    let shared_device = backend.drawing_device();
    let offscreen = Offscreen::new(shared_device.clone())?;
    Ok(Box::new(Overlay::new(offscreen, shared_device, spec.clone())))
}

impl Overlay {
    fn new(offscreen: Offscreen, shared_device: Option<SharedDevice>, spec: SourceSpec) -> Self {
        let (history, statistics) =
            (ProbeHistory::new(TRAIL_ENTRIES), StatisticsAccumulator::new(None, 0..u64::MAX));
        Self { offscreen, shared_device, spec, tone: None, history, statistics, mode: None }
    }

    fn scene(&mut self, analysis: &mut Analysis, measurement: &mut Measurement) -> Result<Scene> {
        let view = analysis.config().view;
        if view.layers.has(Layer::Statistics) {
            self.statistics.take_in(measurement)?;
        }
        let mode = view
            .layers
            .has(Layer::Mode)
            .then(|| self.mode(analysis, measurement))
            .transpose()?
            .flatten();
        let placement = Offscreen::placement(measurement.field.rule.frame_size);
        let mut frame = self.frame(analysis, measurement, &view, placement)?;
        frame.flow = frame.flow.map(|flow| ShownFlow {
            mode,
            ..flow.with_statistic(self.statistics.statistics(), view.statistic)
        });
        let scene = self.offscreen.next_scene(frame);
        Ok(Scene { warp: analysis.warp_of(measurement.shown_frame())?, ..scene })
    }

    /// What is drawn of one measurement by itself.
    fn frame(
        &mut self,
        analysis: &mut Analysis,
        measurement: &mut Measurement,
        view: &View,
        placement: Placement,
    ) -> Result<Scene> {
        let Config { flow, levels, .. } = *analysis.config();
        self.history.take_in(measurement)?;
        let shown @ TimedFrame { frame, .. } = measurement.shown_frame();
        // The tone is measured first, while a GPU is still computing the flow.
        self.tone = self.spec.is_linear(frame.layout()).then(|| Tone::follow(self.tone, frame));
        let trails =
            view.layers.has(Layer::Tracks).then(|| analysis.trails(shown, view.trail_frames));
        let device = self.shared_device.as_ref();
        let sharing = device.map(|device| Sharing {
            device: device.clone(),
            host_step_px: placement.host_step_px(view, &measurement.field.rule),
        });
        let is_later =
            measurement.pairing.shown_side() == 1 && !measurement.units.is_displacement();
        let moment =
            Moment { span: measurement.span, is_later, readings: measurement.readings.clone() };
        let marks = Marks::new(
            &measurement.config.probes,
            &measurement.units.calibration,
            &self.history,
            &moment,
        );
        let shown_flow =
            ShownFlow::fetch(&measurement.field, placement.grid_step_px(view), sharing.as_ref())?;
        Ok(Scene {
            picture: ShownPicture::new(analysis.processor(), frame, flow.demosaic, device)?,
            tone: Tone::chosen(&levels, self.tone),
            flow: Some(shown_flow),
            rule: measurement.field.rule.clone(),
            is_lossy: analysis.source_info().timing.is_lossy,
            marks,
            span: measurement.span,
            units: measurement.units,
            trails: trails.transpose()?.map(|(strokes, _)| Arc::new(strokes)),
            view: *view,
            placement,
            has_black_ground: true,
            warp: None,
            carried: Default::default(),
        })
    }

    /// Takes a field into the mode shape, and gives that as it is so far.
    fn mode(
        &mut self,
        analysis: &Analysis,
        measurement: &mut Measurement,
    ) -> Result<Option<Arc<ShownMode>>> {
        let problem = "the mode layer has no frequency; set mode-frequency to a peak of a spectrum";
        let frequency_hz =
            analysis.config().view.shown_mode_hz().ok_or(Error::Invalid(problem.into()))?;
        check_frequency(
            "the mode's frequency",
            frequency_hz.into(),
            analysis.frames_per_s(&measurement.span),
        )?;
        let (size, numbers) = (measurement.field.rule.frame_size, measurement.span.frame..u64::MAX);
        let mode = self.mode.get_or_insert_with(|| GrowingMode::new(frequency_hz, size, numbers));
        mode.take_in(measurement).map(|()| mode.lagging())
    }
}

impl Painter for Overlay {
    fn paint(&mut self, analysis: &mut Analysis, measurement: &mut Measurement) -> Result<Picture> {
        let picture =
            self.scene(analysis, measurement).and_then(|scene| self.offscreen.draw_scene(&scene));
        if self.shared_device.take_if(|device| device.check().is_err()).is_none() {
            return picture;
        }
        self.offscreen.leave_device()?;
        self.paint(analysis, measurement)
    }

    fn paint_on_gpu(
        &mut self,
        analysis: &mut Analysis,
        measurement: &mut Measurement,
    ) -> Result<()> {
        let scene = self.scene(analysis, measurement)?;
        self.offscreen.draw_on_gpu(&scene)
    }

    fn figure(
        &mut self,
        analysis: &mut Analysis,
        measurement: &mut Measurement,
        view: &View,
        subject: &Subject<'_>,
        path: &Path,
    ) -> Result<Vec<u8>> {
        let size = measurement.field.rule.frame_size;
        let mut frame = self.frame(analysis, measurement, view, figure::placement(size))?;
        frame.flow = frame.flow.map(|flow| match *subject {
            Subject::Field => flow,
            Subject::Statistics(statistics) => {
                flow.with_statistic(Some(statistics), view.statistic)
            }
            Subject::Mode(mode) => {
                ShownFlow { mode: Some(ShownMode::new(mode.clone(), size)), ..flow }
            }
        });
        let figure = Figure::new(self.offscreen.next_scene(frame), measurement, subject)?;
        figure::file_of(&figure, &self.offscreen.draw_layers(&figure.scene)?, path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::{Pixels, Size};
    use crate::engine::Processor;
    use crate::settings::{CameraMotion, Choice, Compare, Probe, Shape, StrainPart, View};
    use crate::source::in_memory::InMemory;
    use crate::source::{self, SourceOptions};

    /// An analysis of the demo's frames, in 8 bits or as the top 8 of 12.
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
            Overlay::new(offscreen, shared_device, SourceSpec::Demo)
        });
        let mut corrected = Config::default();
        corrected.probes.push(Probe::new("part", Shape::Rectangle([[70.0, 41.0], [190.0, 100.0]])));
        corrected.probes[0].restricts = true;
        (corrected.measure.camera_motion, corrected.measure.average_pairs) =
            (CameraMotion::Shift, 2);
        let mut masked = Config::default();
        masked.setup.excluded.polygons_px.push(vec![[20.0, 10.0], [120.0, 30.0], [60.0, 90.0]]);
        let mut strained = masked.clone();
        let measure = &mut strained.measure;
        (measure.compare, measure.camera_motion) = (Compare::Reference, CameraMotion::Perspective);
        (measure.gauge_px, measure.axis_angle_deg, measure.y_up) = (24, 30.0, true);
        measure.strain_type = crate::settings::StrainType::Logarithmic;
        for (bits, mut config) in
            [(8, Config::default()), (12, corrected), (8, masked), (8, strained)]
        {
            let mut analysis = analysis(backend, bits, &config);
            let measurements = [(); 2].map(|()| analysis.read().unwrap().unwrap());
            // The tracers drift on a coarser grid while the flow stays on the GPU.
            let layers =
                Layer::ALL.iter().filter(|layer| layer.kind(&Default::default()).is_some());
            let layers = layers.flat_map(|&layer| {
                let count = if layer == Layer::Strain { StrainPart::ALL.len() } else { 1 };
                StrainPart::ALL[..count].iter().map(move |&part| (layer, part))
            });
            for ((layer, strain_part), measurement) in layers.zip(measurements.iter().cycle()) {
                config.view = View {
                    strain_part,
                    strain_range: 20.0,
                    mode_frequency_hz: 2.0,
                    ..View::default()
                };
                config.view.layers.set(Layer::Arrows, false);
                config.view.layers.set(layer, true);
                analysis.set_config(config.clone()).unwrap();
                let mut first_ranges = None;
                let [(shared, found), (_, wanted)] = overlays.each_mut().map(|overlay| {
                    let mut scene = overlay.scene(&mut analysis, &mut measurement.clone()).unwrap();
                    // The range of a fitted number comes from the host's grid, which is coarser beside a shared one.
                    if config.measure.gauge_px > 0 {
                        scene.carried.ranges = *first_ranges.get_or_insert(scene.carried.ranges);
                    }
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
                assert!(
                    wrong < found.len() / 500,
                    "{layer}, {strain_part}, {:?}: {wrong}",
                    config.measure
                );
            }
        }
    }

    crate::engine::tests::on_each_gpu![every_layer_is_drawn_from_the_gpu_as_from_the_host];
}
