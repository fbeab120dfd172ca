//! Particles that drift with the flow. Each respawns in its own cell of a pixel grid, so they never thin out
//! for long. They move when the field's number does, never by the clock.

use std::ops::Range;
use std::sync::Arc;

use super::description::{MAX_MISSED_FRAMES, Scene};
use super::visibility::{arrow_opacity, sureness};
use crate::data::FlowGrid;
use crate::data::track::Stroke;
use crate::render::values::cell::flow_at;

const LIFE_FRAMES: u32 = 40;
/// The number of frames over which a tracer fades in, and out.
const FADE_FRAMES: f32 = 5.0;
/// The longest stroke on the screen. A faster tracer's stroke covers less than a frame.
const MAX_STROKE_PT: f32 = 12.0;
/// A tracer that stands still is faint, so that the moving ones catch the eye.
const RESTING_OPACITY: f32 = 0.35;

#[derive(Default)]
pub(crate) struct Tracers {
    /// The pixel grid's step, and its visible columns and rows.
    spawn_cells: (usize, [Range<usize>; 2]),
    particles: Vec<Particle>,
    /// The number of the last field.
    frame: u64,
    strokes: Arc<Vec<Stroke>>,
}

struct Particle {
    cell: [usize; 2],
    /// The number of frames since the particle first spawned.
    age: u32,
    position_px: [f32; 2],
}

impl Particle {
    fn born(cell: [usize; 2], age: u32, step_px: usize) -> Self {
        let along = |axis: usize| {
            let within = scatter(cell, 1 + axis as u32 + 2 * (age / LIFE_FRAMES));
            (cell[axis] as f32 + within) * step_px as f32 - 0.5
        };
        Self { cell, age, position_px: [along(0), along(1)] }
    }
}

impl Tracers {
    /// Moves the tracers on to the scene's field, and returns their strokes. The last strokes are reused
    /// unless the pixel grid or something else `has_changed`.
    pub fn strokes(
        &mut self,
        grid: &FlowGrid,
        scene: &Scene,
        has_changed: bool,
    ) -> Arc<Vec<Stroke>> {
        let step_px = scene.placement.step_px(scene.view.tracer_spacing_pt);
        let spawn_cells = (step_px, scene.placement.visible_cells(step_px, 0.0));
        let drift = Drift { grid, scene };
        let last_frame = std::mem::replace(&mut self.frame, scene.span.frame);
        if spawn_cells != self.spawn_cells {
            let [columns, rows] = spawn_cells.1.clone();
            let cells = rows.flat_map(|row| columns.clone().map(move |column| [column, row]));
            let age = |cell| (scatter(cell, 0) * LIFE_FRAMES as f32) as u32;
            self.particles = cells.map(|cell| Particle::born(cell, age(cell), step_px)).collect();
            self.spawn_cells = spawn_cells;
        } else if has_changed {
            let frames = self.frame.checked_sub(last_frame).unwrap_or(1).min(MAX_MISSED_FRAMES);
            for _ in 0..frames {
                self.particles.iter_mut().for_each(|particle| drift.advance(particle, step_px));
            }
        } else {
            return self.strokes.clone();
        }
        let mut strokes = Vec::with_capacity(self.strokes.len());
        self.particles.iter().for_each(|particle| drift.draw(particle, &mut strokes));
        self.strokes = Arc::new(strokes);
        self.strokes.clone()
    }
}

struct Drift<'a> {
    grid: &'a FlowGrid,
    scene: &'a Scene,
}

impl Drift<'_> {
    /// Where a point is after a number of frames, by the midpoint rule, which keeps it on its circle
    /// in a vortex. `None` if it is outside the frame or its vector is not shown.
    fn moved(&self, from_px: [f32; 2], frames: f32) -> Option<[f32; 2]> {
        let Scene { view, rule, span, placement, .. } = self.scene;
        let gain = frames * view.tracer_gain / (span.frames.abs() as f32).max(1.0);
        let is_inside = (from_px.iter().zip(placement.sides_px()))
            .all(|(at, side)| (-0.5..side as f32 - 0.5).contains(at));
        let along = |[u, v, _]: [f32; 3], gain: f32| [from_px[0] + gain * u, from_px[1] + gain * v];
        let here = flow_at(self.grid, from_px);
        let pixel = from_px.map(|at| (at + 0.5) as usize);
        (is_inside && rule.is_shown(here) && rule.is_measured(pixel))
            .then(|| along(flow_at(self.grid, along(here, gain / 2.0)), gain))
    }

    fn advance(&self, particle: &mut Particle, step_px: usize) {
        particle.age = particle.age.wrapping_add(1);
        if particle.age.is_multiple_of(LIFE_FRAMES) {
            *particle = Particle::born(particle.cell, particle.age, step_px);
        } else if let Some(position_px) = self.moved(particle.position_px, 1.0) {
            particle.position_px = position_px;
        }
    }

    /// Adds a particle's dot, and a tail along the path that the present field would have brought it by.
    fn draw(&self, particle: &Particle, strokes: &mut Vec<Stroke>) {
        let head_px = particle.position_px;
        let Some([before_x, before_y]) = self.moved(head_px, -1.0) else { return };
        let age = (particle.age % LIFE_FRAMES) as f32 + 0.5;
        let [u, v, confidence] = flow_at(self.grid, head_px);
        let presence = match self.scene.view.tracer_only_moving {
            true => arrow_opacity(self.scene, [u, v, confidence]),
            false => sureness(&self.scene.rule, (u * u + v * v).sqrt(), confidence),
        };
        if presence == 0.0 {
            return;
        }
        let opacity = (age.min(LIFE_FRAMES as f32 - age) / FADE_FRAMES).min(1.0) * presence;
        let (placement, length_frames) =
            (&self.scene.placement, self.scene.view.tracer_length_frames);
        let pace_pt = (head_px[0] - before_x).hypot(head_px[1] - before_y)
            * (placement.zoom / placement.px_per_pt);
        let (mut later_px, frames) = (head_px, (MAX_STROKE_PT / pace_pt).min(1.0));
        // A tail that the dot would cover is not drawn.
        for left in (1..=length_frames).rev().filter(|_| pace_pt > 0.2) {
            let Some(earlier_px) = self.moved(later_px, -frames) else { break };
            let freshness = opacity * left as f32 / (length_frames + 1) as f32;
            strokes.push(Stroke { ends_px: [earlier_px, later_px], freshness });
            later_px = earlier_px;
        }
        let freshness = 1.0 + opacity * (RESTING_OPACITY + pace_pt).min(1.0);
        strokes.push(Stroke { ends_px: [head_px; 2], freshness });
    }
}

/// A number from 0 to 1 that looks random, and is always the same for a cell and a `draw`.
fn scatter([column, row]: [usize; 2], draw: u32) -> f32 {
    let mut bits = (column as u64) << 48 | (row as u64) << 32 | u64::from(draw);
    for _ in 0..3 {
        bits = (bits ^ bits >> 29).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }
    (bits >> 40) as f32 / (1 << 24) as f32
}
