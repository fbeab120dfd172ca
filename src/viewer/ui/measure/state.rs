//! The state of measuring that is no setting, and the changes to the list of probes.

use egui::Ui;

use super::calibration::Question;
use super::camera_offer::CameraOffer;
use super::crosshair::Crosshair;
use super::display::ProbeDisplay;
use super::guides::MaskOverlay;
use super::range_analysis;
use super::tool::{Drag, Tool};
use super::trend::Degree;
use crate::settings::{ControlPoint, MAX_PROBES, Probe, Shape};
use crate::viewer::threads::Request;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::shell::keys::{self, Action};
use crate::viewer::ui::widgets::controls;
use crate::viewer::ui::widgets::path_field::PathField;

#[derive(Default)]
pub(crate) struct MeasureTools {
    pub(super) tool: Option<Tool>,
    /// The probe whose plots are shown.
    pub(super) selected: Option<usize>,
    /// Whether there were probes at the last poll, so that those from a file get their plots at once too.
    had_probes: bool,
    /// Whether a probe has lain on speckle or particles.
    pub(super) has_seen_speckle: bool,
    pub(super) shows_spectrum: bool,
    pub(super) shows_acceleration: bool,
    /// What is fitted to the first plot, if anything.
    pub(super) fit: Option<Degree>,
    pub(super) hides_calibration: bool,
    pub(super) crosshair: Crosshair,
    pub(super) drag: Option<Drag>,
    /// The corners that have been clicked with the tool so far.
    pub(super) corners_px: Vec<[f32; 2]>,
    pub(super) question: Option<Question>,
    /// The control points in force, and what has been typed over them and defines no plane yet.
    pub(super) pending_points: Option<(Vec<ControlPoint>, Vec<ControlPoint>)>,
    /// The path fields, while they are open, for the exclusion image and for the background image.
    pub(super) image_fields: [Option<PathField>; 2],
    pub(super) camera_offer: CameraOffer,
    pub(super) mask_overlay: MaskOverlay,
    /// A name as it is being typed, which may not be a valid one yet.
    pub(super) renaming: Option<(usize, String)>,
    pub display: ProbeDisplay,
}

impl MeasureTools {
    /// Takes in the new readings and the keys.
    pub fn poll(&mut self, ui: &Ui, player: &mut Player, request: &mut Request) {
        self.display.follow(player, request);
        self.selected = self.selected.filter(|&at| at < request.config.probes.len());
        if !std::mem::replace(&mut self.had_probes, !request.config.probes.is_empty())
            && self.had_probes
        {
            self.selected = Some(0);
        }
        for tool in Tool::ALL {
            if keys::pressed(ui, tool.facts().1) {
                self.toggle(tool);
            }
        }
        if self.tool.is_some() && keys::pressed(ui, Action::PutToolAway) {
            self.put_tool_away();
        }
        if let Some(at) = self.selected.filter(|_| keys::pressed(ui, Action::DeleteProbe)) {
            self.delete(at, request);
        }
    }

    pub(super) fn toggle(&mut self, tool: Tool) {
        let next = (self.tool != Some(tool)).then_some(tool);
        self.put_tool_away();
        (self.tool, self.question) = (next, None);
    }

    pub(super) fn put_tool_away(&mut self) {
        (self.tool, self.drag, self.corners_px) = (None, None, Vec::new());
    }

    pub(super) fn add(
        &mut self,
        shape: Shape,
        follows: bool,
        player: &mut Player,
        request: &mut Request,
    ) {
        if request.config.probes.len() >= MAX_PROBES {
            return player.notify(format!("There can be {MAX_PROBES} probes. Delete one first."));
        }
        let kind = controls::capitalised(if follows { "object" } else { shape.kind() });
        let mut names = (1..).map(|number| format!("{kind} {number}"));
        let name = names.find(|name| Probe::problem_with(name, &request.config.probes).is_none());
        self.selected = Some(request.config.probes.len());
        let probe = Probe::new(name.unwrap_or(kind), shape);
        request.config.probes.push(if follows {
            probe.following_from(player.shown_index())
        } else {
            probe
        });
        if follows {
            range_analysis::start(player, request);
        }
    }

    pub(super) fn delete(&mut self, at: usize, request: &mut Request) {
        request.config.probes.remove(at);
        let selected = self.selected.filter(|&selected| selected != at);
        self.selected = selected.map(|selected| selected - usize::from(selected > at));
        (self.renaming, self.drag) = (None, None);
    }
}
