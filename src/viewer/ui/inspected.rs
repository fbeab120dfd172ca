//! Which stage of the computation stands in for the video, and what its values mean.

use crate::settings::{Layer, View};
use crate::viewer::threads::{Derivative, InspectedStage, Inspection};

/// The user's choices. Each stage keeps its own while another is shown.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Inspector {
    /// The stage's name, as on its button.
    pub name: &'static str,
    pub coloured: bool,
    pub level: usize,
    /// The range of a derivative, in grey levels either side of zero.
    pub reach: f32,
}

impl Default for Inspector {
    fn default() -> Self {
        Self { name: "video", coloured: true, level: 1, reach: 16.0 }
    }
}

impl Inspector {
    pub fn stage(&self) -> Option<InspectedStage> {
        let derivative = |which| InspectedStage::Derivative(which, self.reach);
        Some(match self.name {
            "raw" => InspectedStage::Raw { coloured: self.coloured },
            "demosaiced" => InspectedStage::Demosaiced,
            "pyramid" => InspectedStage::Level(self.level),
            "Ix" => derivative(Derivative::Ix),
            "Iy" => derivative(Derivative::Iy),
            "It" => derivative(Derivative::It),
            "residual" => derivative(Derivative::Residual),
            "repair" => InspectedStage::Repair,
            _ => return None,
        })
    }
}

/// The stage's name, and the unit of its values.
pub(super) fn names(inspection: &Inspection) -> (&'static str, &'static str) {
    match inspection.stage {
        InspectedStage::Raw { .. } => ("Raw", "counts"),
        InspectedStage::Demosaiced => ("Demosaiced", "counts"),
        InspectedStage::Level(_) => ("Luma", "grey levels"),
        InspectedStage::Derivative(Derivative::Ix, _) => ("Ix", "grey levels/px"),
        InspectedStage::Derivative(Derivative::Iy, _) => ("Iy", "grey levels/px"),
        InspectedStage::Derivative(Derivative::It, _) => ("It", "grey levels"),
        InspectedStage::Derivative(Derivative::Residual, _) => ("Residual", "grey levels"),
        InspectedStage::Repair => ("Kept", "%"),
    }
}

/// The stage's name and its value under a pixel of the frame; `None` for the raw samples, which the readout
/// has in any case.
pub(super) fn readout(
    inspection: &Inspection,
    pixel: [usize; 2],
) -> Option<(&'static str, String)> {
    let (name, unit) = names(inspection);
    match (inspection.stage, inspection.values_at(pixel)?) {
        (InspectedStage::Raw { .. }, _) => None,
        (_, [red, green, blue]) => Some((name, format!("{red}, {green}, {blue}"))),
        (_, values) => Some((name, format!("{:.2} {unit}", values[0]))),
    }
}

/// The view with the video layer at full strength, so that a stage's greys are those of its legend.
pub(super) fn undimmed(view: &View) -> View {
    let mut view = View { video_opacity: 1.0, video_muting: 0.0, arrow_dimming: 0.0, ..*view };
    view.layers.set(Layer::Video, true);
    view
}
