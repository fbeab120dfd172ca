//! What the Export dialog shows while the export runs.

use std::path::Path;

use egui::{Label, ProgressBar, RichText, Ui};

use super::run::RunningExport;
use crate::output::files::Format;
use crate::viewer::ui::widgets::controls::right_to_left;

pub(super) fn show(ui: &mut Ui, run: &RunningExport, format: Format, output: &Path) {
    ui.heading("Exporting");
    ui.add(Label::new(RichText::new(output.display().to_string()).weak()).wrap());
    let progress = run.progress();
    if let Some(share) = progress.map_or(Some(0.0), |progress| progress.share()) {
        ui.add(ProgressBar::new(share).desired_height(8.0));
    }
    ui.label(match progress {
        _ if run.is_stopped() => "Stopping…".into(),
        None => "Starting…".into(),
        Some(progress) => format!("At {progress}"),
    });
    let (verb, help) = match (run.is_live, format.is_one_file()) {
        (true, _) => ("Stop and keep", "What has been exported so far stays"),
        (_, true) => ("Cancel export", "No file is written"),
        (_, false) => ("Cancel export", "The fields that are done stay"),
    };
    right_to_left(ui, |ui| {
        if ui.button(verb).on_hover_text(help).clicked() {
            run.stop();
        }
        let help = "The export goes on, and the top bar shows how far it is";
        if !run.is_live && ui.button("Hide").on_hover_text(help).clicked() {
            ui.close();
        }
        false
    });
}
