//! The engine, and what is done to its flow before anything is read from it. The window and a
//! batch both go through here, and so give the same numbers.
//!
//! ```text
//! crop to the restricting rectangle > flow > less the camera's motion > mean over time
//! ```

#[cfg(test)]
pub(crate) mod speckle;
#[cfg(test)]
mod tests;

use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::flow::{FlowField, FlowGrid};
use crate::frame::Frame;
use crate::measure::{
    Average, Field, Reading, Readings, Recipe, Region, Span, subtract_camera_motion,
};
use crate::settings::{CameraMotion, Measure, Probe, Settings};
use crate::size::Size;

/// The flow is computed this far around a restricting rectangle, for what moves out of it.
const MARGIN_PX: usize = 32;

pub(crate) struct Analyser {
    engine: Engine,
    recipe: Recipe,
    /// The last pair, whole, while the engine holds its flow.
    held: Option<[Frame; 2]>,
    /// As it was fed, and as the field has it.
    spans: [Span; 2],
    average: Average,
    engine_confidence: Vec<f32>,
    /// Unless the field is plain: the region's own u, v and confidence, and the whole frame's.
    region: Region,
    within: Vec<[f32; 3]>,
    vectors_px: Vec<[f32; 2]>,
    confidence: Vec<f32>,
}

impl Analyser {
    pub fn new(engine: Engine) -> Self {
        Self {
            engine,
            recipe: Recipe::default(),
            held: None,
            spans: Default::default(),
            average: Average::default(),
            engine_confidence: Vec::new(),
            region: Region::default(),
            within: Vec::new(),
            vectors_px: Vec::new(),
            confidence: Vec::new(),
        }
    }

    pub fn engine(&mut self) -> &mut Engine {
        &mut self.engine
    }

    /// If that changes the field, the last pair and the average are forgotten.
    pub fn set(&mut self, flow: Settings, measure: &Measure, probes: &[Probe]) -> Result<()> {
        self.engine.set_settings(flow)?;
        let recipe = Recipe::new(flow, measure, probes);
        if std::mem::replace(&mut self.recipe, recipe) != recipe {
            (self.held, self.average) = (None, Average::default());
        }
        Ok(())
    }

    /// Forgets the average, as after a jump.
    pub fn restart(&mut self) {
        if self.recipe.measure.average_pairs != 1 {
            (self.held, self.average) = (None, Average::default());
        }
    }

    /// Whether the field is the engine's own flow.
    pub fn is_plain(&self) -> bool {
        let Recipe { measure, rectangle_px, .. } = &self.recipe;
        rectangle_px.is_none()
            && measure.average_pairs == 1
            && measure.camera_motion == CameraMotion::Keep
    }

    /// Computes the field of a pair. A pair that starts where the last one ended saves a pyramid,
    /// and the last pair again costs nothing.
    pub fn feed(&mut self, from: &Frame, to: &Frame, span: Span) -> Result<()> {
        let held = self.held.take();
        let holds = |at: usize, frame| held.as_ref().is_some_and(|held| held[at].is_same(frame));
        if !(holds(0, from) && holds(1, to) && span == self.spans[0]) {
            let (size, later) = (from.layout().size, to.layout().size);
            if size != later {
                return Err(Error::UnequalSizes { earlier: size, later });
            }
            let region = self.region_in(size)?;
            let crop = region.with_margin(MARGIN_PX, size);
            if !holds(1, from) {
                self.engine.reset();
                self.engine.push(&crop.crop(from))?;
            }
            self.engine.push(&crop.crop(to))?;
            self.spans = [span; 2];
            if region != self.region || held.as_ref().is_some_and(|it| it[0].layout().size != size)
            {
                (self.region, self.average) = (region, Average::default());
                self.confidence.clear();
            }
            if !self.is_plain() {
                self.refine(&crop)?;
                self.spread(size);
            }
        }
        self.held = Some([from.clone(), to.clone()]);
        Ok(())
    }

    /// What the field covers. Of an average, the durations are the means.
    pub fn span(&self) -> Span {
        self.spans[1]
    }

    pub fn field(&mut self) -> Result<Field<'_>> {
        let size = self.held.as_ref().map(|[from, _]| from.layout().size);
        let size = size.ok_or_else(|| Error::Invalid("there is no field before a pair".into()))?;
        let (flow, confidence) = if self.is_plain() {
            self.engine.flow_with_confidence(&mut self.engine_confidence)?
        } else {
            (FlowField::new(size, &self.vectors_px), &self.confidence[..])
        };
        Ok(Field { flow, confidence, region: self.region.clone() })
    }

    /// As much of the field as a display needs.
    pub fn grid(&mut self, step_px: usize) -> Result<FlowGrid> {
        if self.is_plain() { self.engine.grid(step_px) } else { Ok(self.field()?.grid(step_px)) }
    }

    pub fn readings(&mut self, probes: &[Probe]) -> Result<Readings> {
        let mut readings = Readings { recipe: self.recipe, span: self.span(), probes: Vec::new() };
        if !probes.is_empty() {
            let field = self.field()?;
            let read = |probe: &Probe| Some((probe.shape, Reading::of(&probe.shape, &field)?));
            readings.probes.extend(probes.iter().filter_map(read));
        }
        Ok(readings)
    }

    fn region_in(&self, size: Size) -> Result<Region> {
        let whole = Region::whole(size);
        let region = match self.recipe.rectangle_px {
            None => whole,
            Some(corners) => whole.between(corners).ok_or_else(|| {
                Error::Invalid(format!(
                    "the rectangle that restricts the computation is outside the frame of {size}; \
                     move it or delete it"
                ))
            })?,
        };
        Average::check(self.recipe.measure.average_pairs, region.size().pixels())?;
        Ok(region)
    }

    /// Takes the region out of the engine's flow, which covers `crop`, and works on it.
    fn refine(&mut self, crop: &Region) -> Result<()> {
        let (flow, confidence) = self.engine.flow_with_confidence(&mut self.engine_confidence)?;
        let Region { columns, rows } = &self.region;
        self.within.clear();
        for y in rows.clone() {
            let row = (y - crop.rows.start) * flow.size().width;
            let start = row + columns.start - crop.columns.start;
            let pixels =
                flow.vectors_px()[start..][..columns.len()].iter().zip(&confidence[start..]);
            self.within.extend(pixels.map(|(&[u, v], &confidence)| [u, v, confidence]));
        }
        let Measure { camera_motion, average_pairs, .. } = self.recipe.measure;
        subtract_camera_motion(camera_motion, self.region.size(), &mut self.within);
        if average_pairs != 1 {
            self.average.mix(average_pairs, &mut self.spans[1], &mut self.within);
        }
        Ok(())
    }

    /// Lays the region into the whole frame.
    fn spread(&mut self, size: Size) {
        if self.confidence.len() != size.pixels() {
            self.vectors_px = vec![[0.0; 2]; size.pixels()];
            self.confidence = vec![0.0; size.pixels()];
        }
        let Region { columns, rows } = &self.region;
        for (y, row) in rows.clone().zip(self.within.chunks(columns.len())) {
            let start = y * size.width + columns.start;
            let pixels = self.vectors_px[start..].iter_mut().zip(&mut self.confidence[start..]);
            for ((vector_px, confidence), &[u, v, trust]) in pixels.zip(row) {
                (*vector_px, *confidence) = ([u, v], trust);
            }
        }
    }
}
