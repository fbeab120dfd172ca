//! The section on what is left out of the picture: excluded areas, and the background.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Button, Ui};

use super::parts::{note, tool_buttons};
use crate::settings::{Background, Setup};
use crate::viewer::ui::measure::state::MeasureTools;
use crate::viewer::ui::measure::tool::Tool;
use crate::viewer::ui::widgets::controls;
use crate::viewer::ui::widgets::file_dialog::PathTarget;
use crate::viewer::ui::widgets::icons::{self, Icon};
use crate::viewer::ui::widgets::path_field::{PathField, PathInput};

const IMAGES: PathTarget<'_> =
    PathTarget::OldFile("image", &["png", "tif", "tiff", "bmp", "jpg", "jpeg", "pgm"]);
const BACKGROUNDS: [&str; 4] = ["keep", "min", "mean", "image"];

pub(crate) fn is_usual(setup: &Setup) -> bool {
    setup.excluded.is_empty() && setup.background == Background::Keep
}

pub(crate) fn show(ui: &mut Ui, measure_tools: &mut MeasureTools, setup: &mut Setup) {
    if controls::heading(ui, "Leave out", !is_usual(setup)) {
        (setup.excluded, setup.background, measure_tools.image_fields) = Default::default();
    }
    ui.columns(2, |columns| {
        tool_buttons(&mut columns[0], measure_tools, &[Tool::Exclude]);
        let (ui, field) = (&mut columns[1], &mut measure_tools.image_fields[0]);
        let button = ui.add_sized(
            [ui.available_width(), 22.0],
            Button::new("Exclude by image").selected(field.is_some()),
        );
        if controls::explain(
            button,
            "Loads an image of the frame's size. What is not black in it is left out.",
        )
        .clicked()
        {
            *field = field.is_none().then(|| new_field(ui));
        }
    });
    if let Some(path) =
        ask_for_image(ui, &mut measure_tools.image_fields[0], "Image of excluded areas")
    {
        setup.excluded.image = Some(path);
    }
    setup
        .excluded
        .image
        .take_if(|path| is_deleted(ui, &path.file_name().unwrap_or_default().to_string_lossy()));
    let mut numbers = 1..;
    setup
        .excluded
        .polygons_px
        .retain(|_| !is_deleted(ui, &format!("Area {}", numbers.next().unwrap_or_default())));
    background(ui, &mut measure_tools.image_fields[1], &mut setup.background);
}

fn background(ui: &mut Ui, field: &mut Option<PathField>, background: &mut Background) {
    let chosen = if field.is_some() || matches!(background, Background::Image(_)) {
        "image".into()
    } else {
        background.to_string()
    };
    let help = |name: &str| match name {
        "keep" => "Leaves the frames as they are.",
        "min" => {
            "Subtracts the darkest that each pixel gets. Use it if a wall or a reflection behind bright particles slows them down."
        }
        "mean" => {
            "Subtracts each pixel's mean over time. Use it if what moves is darker than what lies behind it."
        }
        _ => "Subtracts a picture of the empty scene.",
    };
    ui.horizontal(|ui| {
        ui.add_sized([controls::LABEL_WIDTH_PT, 22.0], |ui: &mut Ui| {
            ui.horizontal(|ui| ui.label("Background")).response
        });
        match controls::segments(ui, &BACKGROUNDS, Some(&chosen), help) {
            Some("image") => *field = Some(new_field(ui)),
            Some(name) => {
                (*background, *field) = (Background::from_word(name.as_ref(), "".as_ref()), None)
            }
            None => {}
        }
    });
    if let Some(path) = ask_for_image(ui, field, "Background image") {
        *background = Background::Image(path);
    }
    if let Background::Image(path) = background {
        note(ui, &path.file_name().unwrap_or_default().to_string_lossy());
    }
}

fn new_field(ui: &Ui) -> PathField {
    let context = ui.ctx().clone();
    PathField::new(String::new(), Arc::new(move || context.request_repaint()))
}

/// Shows the field if there is one, and puts it away once it has given a path.
fn ask_for_image(ui: &mut Ui, field: &mut Option<PathField>, name: &str) -> Option<PathBuf> {
    let open = field.as_mut()?;
    let is_given =
        controls::right_to_left(ui, |ui| match open.show(ui, name, &open.path(), IMAGES) {
            Some(PathInput::Entered) => !open.is_empty(),
            // A change without typing means that the system's dialog has chosen the file.
            Some(PathInput::Changed) => {
                !ui.ctx()
                    .input(|input| input.events.iter().any(|it| matches!(it, egui::Event::Text(_))))
                    && open.path().is_file()
            }
            _ => false,
        });
    note(ui, "Choose the file, or type its path and press Enter.");
    field.take_if(|_| is_given).map(|field| field.path())
}

/// Shows a row with a name and a delete button. Returns whether the button was clicked.
fn is_deleted(ui: &mut Ui, name: &str) -> bool {
    controls::right_to_left(ui, |ui| {
        let is_clicked = icons::button(ui, Icon::Close, &format!("Delete {name}"), false).clicked();
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.add(egui::Label::new(name).truncate())
        });
        is_clicked
    })
}
