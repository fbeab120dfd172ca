//! What a figure holds.

use crate::analysis::Measurement;
use crate::analysis::series::statistics::Statistics;
use crate::data::Size;
use crate::error::{Result, counted};
use crate::output::job::Subject;
use crate::output::offscreen::Offscreen;
use crate::render::annotations::digits::number;
use crate::render::{Placement, Scene};
use crate::settings::Layer;

/// A small frame is drawn at a whole zoom that makes its longer side at least this long.
const MIN_DRAWN_PX: usize = 1200;
/// Where the axes stretch the frame, each arrow is chosen from a grid that is this many times as fine.
const CHOICES_PER_ARROW: usize = 6;

/// The placement that a figure's layers are drawn at.
pub(crate) fn placement(frame_size: Size) -> Placement {
    let zoom = MIN_DRAWN_PX.div_ceil(frame_size.width.max(frame_size.height));
    let drawn = Offscreen::placement(Size::new(zoom * frame_size.width, zoom * frame_size.height));
    Placement::fit(frame_size, drawn.target_size_px, drawn.px_per_pt)
}

/// A valid vector.
pub(super) struct Vector {
    pub image_px: [f32; 2],
    /// The motion along the axes, in the user's units.
    pub motion: [f32; 2],
}

pub(crate) struct Figure {
    /// The layers, without the arrows.
    pub scene: Scene,
    pub(super) vectors: Vec<Vector>,
    pub(super) caption: String,
}

impl Figure {
    /// The figure of a scene that shows a `measurement`. Beside statistics, the arrows are of the mean flow.
    pub fn new(mut scene: Scene, measurement: &Measurement, subject: &Subject) -> Result<Self> {
        let choices = if scene.units.calibration.keeps_lengths() { 1 } else { CHOICES_PER_ARROW };
        let step_px = scene.placement.step_px(scene.view.arrow_spacing_pt).div_ceil(choices);
        let vectors = match subject {
            _ if !scene.view.layers.has(Layer::Arrows) => Vec::new(),
            Subject::Statistics(statistics) => mean_vectors(statistics, &scene, step_px),
            _ => {
                let grid = scene.rule.region.grid(step_px);
                let samples = grid.pixels().zip(measurement.field.motions(&grid)?);
                let vectors = samples.filter_map(|(pixel, sample)| {
                    let motion = sample.valid_motion(&scene.units)?;
                    Some(Vector { image_px: pixel.map(|at| at as f32), motion })
                });
                vectors.collect()
            }
        };
        scene.view.layers.set(Layer::Arrows, false);
        let caption = match (subject, measurement.config.measure.average_pairs) {
            (Subject::Statistics(statistics), _) => {
                format!("Over {}", counted(statistics.field_count() as u64, "field"))
            }
            (Subject::Mode(mode), _) => {
                format!("Mode at {} Hz", number(mode.frequency_hz as f32, 4))
            }
            (Subject::Field, 1) => format!("At {}", scene.marks.time),
            (Subject::Field, _) => format!("Mean up to {}", scene.marks.time),
        };
        Ok(Self { scene, vectors, caption })
    }
}

/// The mean vectors at those places of the statistics that are about `step_px` apart.
fn mean_vectors(statistics: &Statistics, scene: &Scene, step_px: usize) -> Vec<Vector> {
    let own_step_px = Statistics::shown_step_px(scene.rule.frame_size);
    let stride = ((step_px + own_step_px / 2) / own_step_px).max(1);
    let places = statistics.places().filter(|place| {
        place.pixel.iter().all(|at| at / own_step_px % stride == stride / 2)
            && place.in_units.mean[0].is_finite()
    });
    places
        .map(|place| Vector {
            image_px: place.pixel.map(|at| at as f32),
            motion: place.in_units.mean,
        })
        .collect()
}
