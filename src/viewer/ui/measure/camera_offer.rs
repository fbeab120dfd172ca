//! Offers to subtract the camera's motion, once the whole frame has moved for a while.

use egui::{Align2, Area, Button, Id, Rect, Ui, vec2};

use crate::analysis::field::rule::ReadingRule;
use crate::data::FlowGrid;
use crate::data::fit::quantile;
use crate::render::annotations::theme;
use crate::render::draw::stage::MARGIN_PT;
use crate::settings::{CameraMotion, Measure};
use crate::source::SourceSpec;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::icons::{self, Icon};

/// The frame is judged in so many tiles along each side, and each tile by so many vectors along each side.
const TILES: usize = 6;
const VECTORS_PER_TILE: usize = 4;
/// A tile moves if the median of its valid vectors is at least this long.
const MIN_SHIFT_PX: f32 = 0.5;
/// The least share of the tiles that must have valid vectors, and of those that must move.
const MIN_VALID_SHARE: f32 = 0.5;
const MIN_MOVING_SHARE: f32 = 0.9;
/// The offer comes once this many more fields have moved as a whole than have not.
const FIELDS_TO_OFFER: u32 = 8;

#[derive(Default)]
pub(super) struct CameraOffer {
    /// The number of the last field that was judged.
    judged: Option<u64>,
    moving_fields: u32,
    is_answered: bool,
}

impl CameraOffer {
    /// Judges the field on show, and shows the offer at the top of the `stage` if it is due.
    pub fn show(&mut self, ui: &Ui, stage: Rect, player: &Player, measure: &mut Measure) {
        self.is_answered |= measure.camera_motion != CameraMotion::Keep;
        // The demo's drifting background is part of what it is meant to show.
        let is_open = !self.is_answered && player.spec != SourceSpec::Demo;
        let Some(motion) = player.motion.as_ref().filter(|it| is_open && it.reference.is_none())
        else {
            return;
        };
        if self.moving_fields < FIELDS_TO_OFFER {
            let number = motion.moment.span.frame;
            if self.judged.replace(number) != Some(number) {
                let change = if moves_as_a_whole(&motion.flow.grid, &motion.rule) { 1 } else { -1 };
                self.moving_fields = self.moving_fields.saturating_add_signed(change);
            }
            return;
        }
        let area = Area::new(Id::unique("camera offer")).pivot(Align2::CENTER_TOP);
        let below_pt = MARGIN_PT + player.canvas.taken_top_pt;
        area.fixed_pos(stage.center_top() + vec2(0.0, below_pt)).show(ui.ctx(), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.spacing_mut().interact_size.y = 26.0;
            theme::palette(ui)
                .card()
                .inner_margin(egui::Margin { left: 12, right: 4, top: 4, bottom: 4 })
                .show(ui, |ui| {
                    ui.horizontal(|ui| {
                        ui.label("The whole picture moves.");
                        if ui
                            .add(Button::new("Subtract the camera's motion").selected(true))
                            .clicked()
                        {
                            measure.camera_motion = CameraMotion::Turn;
                        }
                        self.is_answered |=
                            icons::button(ui, Icon::Close, "Leave it in", false).clicked();
                    });
                });
        });
    }
}

fn moves_as_a_whole(grid: &FlowGrid, rule: &ReadingRule) -> bool {
    let cells = FlowGrid::cells(grid.frame_size, grid.step_px);
    let cell = |tile: usize, vector: usize, side: usize| {
        (2 * (tile * VECTORS_PER_TILE + vector) + 1) * side / (2 * TILES * VECTORS_PER_TILE)
    };
    let median_px = |tile: usize| {
        let samples = (0..VECTORS_PER_TILE.pow(2)).map(|at| {
            let column = cell(tile % TILES, at % VECTORS_PER_TILE, cells.width);
            grid.samples
                [cell(tile / TILES, at / VECTORS_PER_TILE, cells.height) * cells.width + column]
        });
        let valid = samples.filter(|&[.., confidence]| rule.is_confident(confidence));
        let lengths_px = Vec::from_iter(valid.map(|[u, v, _]| u.hypot(v)));
        (lengths_px.len() >= VECTORS_PER_TILE).then(|| quantile(lengths_px.into_iter(), 0.5))
    };
    let medians_px = Vec::from_iter((0..TILES * TILES).filter_map(median_px));
    let moving = medians_px.iter().filter(|&&length_px| length_px >= MIN_SHIFT_PX).count();
    medians_px.len() as f32 >= MIN_VALID_SHARE * (TILES * TILES) as f32
        && moving as f32 >= MIN_MOVING_SHARE * medians_px.len() as f32
}
