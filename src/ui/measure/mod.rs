//! Measuring in the window: the tools, the probes on the picture, their list and their plots.

mod calibration;
mod canvas;
mod log;
pub(super) mod panel;
mod plots;
mod shapes;

use egui::{Color32, Ui};

use self::log::Log;
use super::keys::{self, Action};
use super::player::Player;
use crate::pipeline::Request;
use crate::settings::{MOST_PROBES, Probe, Shape};

/// Okabe and Ito's colours, which people with any colour vision can tell apart.
const PROBE_COLORS: [Color32; 6] = [
    Color32::from_rgb(240, 228, 66),
    Color32::from_rgb(86, 180, 233),
    Color32::from_rgb(230, 159, 0),
    Color32::from_rgb(0, 158, 115),
    Color32::from_rgb(204, 121, 167),
    Color32::from_rgb(213, 94, 0),
];

/// What the next click or drag on the picture makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tool {
    Point,
    Line,
    Rectangle,
    Calibrate,
}

impl Tool {
    const ALL: [Self; 4] = [Self::Point, Self::Line, Self::Rectangle, Self::Calibrate];

    /// Its name, its key, and how it is used.
    fn facts(self) -> (&'static str, Action, &'static str) {
        match self {
            Self::Point => ("Point", Action::PointProbe, "Click where the motion is to be read."),
            Self::Line => ("Line", Action::LineProbe, "Drag along the line of the profile."),
            Self::Rectangle => {
                ("Rectangle", Action::RectangleProbe, "Drag across the area to be averaged.")
            }
            Self::Calibrate => {
                ("Calibrate", Action::Calibrate, "Drag along something whose length you know.")
            }
        }
    }
}

/// The state of measuring that is no setting.
#[derive(Default)]
pub(super) struct Instrument {
    tool: Option<Tool>,
    /// The probe whose plots are shown.
    selected: Option<usize>,
    /// Probes that come from a file are shown at once too.
    had_probes: bool,
    drag: Option<canvas::Drag>,
    ruler: Option<calibration::Ruler>,
    /// A name as it is being typed, which may not be a valid one yet.
    renaming: Option<(usize, String)>,
    pub log: Log,
}

impl Instrument {
    /// Takes in the new readings and the keys.
    pub fn poll(&mut self, ui: &Ui, player: &mut Player, request: &mut Request) {
        self.log.follow(player, request);
        self.selected = self.selected.filter(|&at| at < request.probes.len());
        if !std::mem::replace(&mut self.had_probes, !request.probes.is_empty()) && self.had_probes {
            self.selected = Some(0);
        }
        for tool in Tool::ALL {
            if keys::pressed(ui, tool.facts().1) {
                self.toggle(tool);
            }
        }
        if self.tool.is_some() && keys::pressed(ui, Action::PutToolAway) {
            (self.tool, self.drag) = (None, None);
        }
        if let Some(at) = self.selected.filter(|_| keys::pressed(ui, Action::DeleteProbe)) {
            self.delete(at, request);
        }
    }

    fn toggle(&mut self, tool: Tool) {
        self.tool = (self.tool != Some(tool)).then_some(tool);
        (self.drag, self.ruler) = (None, None);
    }

    fn add(&mut self, shape: Shape, player: &mut Player, request: &mut Request) {
        if request.probes.len() >= MOST_PROBES {
            return player.notify(format!("There can be {MOST_PROBES} probes. Delete one first."));
        }
        let kind = super::controls::capitalised(shape.kind());
        let mut names = (1..).map(|number| format!("{kind} {number}"));
        let name = names.find(|name| Probe::objection_to(name, &*request.probes).is_none());
        self.selected = Some(request.probes.len());
        edit_probes(request, |probes| {
            probes.push(Probe { name: name.unwrap_or(kind), shape, restricts: false });
        });
    }

    fn delete(&mut self, at: usize, request: &mut Request) {
        edit_probes(request, |probes| drop(probes.remove(at)));
        let selected = self.selected.filter(|&selected| selected != at);
        self.selected = selected.map(|selected| selected - usize::from(selected > at));
        (self.renaming, self.drag) = (None, None);
    }
}

fn edit_probes(request: &mut Request, edit: impl FnOnce(&mut Vec<Probe>)) {
    let mut probes = request.probes.to_vec();
    edit(&mut probes);
    request.probes = probes.into();
}

fn probe_color(at: usize) -> Color32 {
    PROBE_COLORS[at % PROBE_COLORS.len()]
}

fn rounded(value: f64) -> String {
    super::legend::number(value as f32, 3)
}
