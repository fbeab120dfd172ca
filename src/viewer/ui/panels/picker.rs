//! The top bar: the source picker, the file dialog and dropped files.

use std::path::PathBuf;

use egui::{ComboBox, Label, RichText, Ui};

use super::camera_modes;
use crate::source::images::folder::series_of;
use crate::source::{self, CameraInfo, CameraMode, SourceInfo, SourceOptions, SourceSpec};
use crate::viewer::threads::Wake;
use crate::viewer::ui::dialogs::address_dialog::AddressDialog;
use crate::viewer::ui::persistence::Recent;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::shell::keys::Action;
use crate::viewer::ui::widgets::background::BackgroundTask;
use crate::viewer::ui::widgets::controls;
use crate::viewer::ui::widgets::file_dialog::{self, PathTarget};

/// What the user has chosen in the top bar.
pub(crate) enum Pick {
    Source(SourceSpec),
    /// The open camera, in another mode.
    Mode {
        mode: CameraMode,
        is_same_format: bool,
    },
    /// Open the file dialog.
    Browse,
    BrowseFolder,
    /// Ask for a URL or a pattern.
    Type,
    /// Ask for the layout of the open file, as one of headerless raw frames.
    Layout,
    /// Load the settings in this file.
    Settings(PathBuf),
    /// Empty the list of recent files.
    ForgetRecent,
    /// The choice cannot be granted, for this reason.
    Refused(String),
}

impl Pick {
    fn file(path: PathBuf) -> Self {
        match path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            true => Self::Settings(path),
            false => Self::Source(SourceSpec::Path(path)),
        }
    }
}

pub(crate) struct Picker {
    cameras: Vec<CameraInfo>,
    /// The last file that opened, beside which the dialog starts.
    file: Option<PathBuf>,
    /// The last camera that opened, with its mode and its modes. It is kept if a new mode fails.
    camera: Option<(SourceSpec, CameraMode, Vec<CameraMode>)>,
    scan: BackgroundTask<Vec<CameraInfo>>,
    dialog: BackgroundTask<Option<Pick>>,
    address: AddressDialog,
    /// The single image that was last looked at, and the pattern and the length of its series.
    series: (Option<PathBuf>, Option<(PathBuf, usize)>),
    series_search: BackgroundTask<Option<(PathBuf, usize)>>,
}

impl Picker {
    pub fn new(wake: Wake) -> Self {
        let (scan, dialog) = (BackgroundTask::new(wake.clone()), BackgroundTask::new(wake.clone()));
        Self {
            cameras: Vec::new(),
            file: None,
            camera: None,
            scan,
            dialog,
            address: AddressDialog::default(),
            series: (None, None),
            series_search: BackgroundTask::new(wake),
        }
    }

    pub fn ask_for_address(&mut self) {
        self.address.open();
    }

    #[cfg(test)]
    pub fn offers_series(&self) -> bool {
        self.series.1.is_some()
    }

    /// Offers the whole sequence while one image of it is open.
    fn series_button(&mut self, ui: &mut Ui, player: &Player) -> Option<Pick> {
        let (SourceSpec::Path(image), Some(1)) = (&player.spec, player.frame_count()) else {
            return None;
        };
        if self.series.0.as_ref() != Some(image) {
            self.series = (Some(image.clone()), None);
            let (image, size) = (image.clone(), player.is_headerless().then(Default::default));
            self.series_search.start(move || {
                series_of(&image, &SourceOptions { size, ..SourceOptions::default() })
            });
        }
        self.series.1 = self.series_search.take().unwrap_or(self.series.1.take());
        let (pattern, count) = self.series.1.as_ref()?;
        let button = ui.add(egui::Button::new(format!("Open all {count} images")).selected(true));
        button
            .on_hover_text(pattern.display().to_string())
            .clicked()
            .then(|| Pick::Source(SourceSpec::Path(pattern.clone())))
    }

    /// Opens the file dialog, unless it is open. The video plays on behind it.
    pub fn browse(&mut self, wants_folder: bool) {
        if self.dialog.is_running() {
            return;
        }
        let (title, target) = match wants_folder {
            true => ("Open a folder of frames", PathTarget::Folder),
            false => ("Open a video or an image", PathTarget::AnyFile),
        };
        let folder = self.file.as_ref().and_then(|path| path.parent());
        let answer = file_dialog::open(title, target, folder, "");
        self.dialog.start(move || match answer() {
            Ok(path) => path.map(Pick::file),
            Err(problem) => Some(Pick::Refused(format!("{problem}, or drop it on the window."))),
        });
    }

    pub fn show(&mut self, ui: &mut Ui, player: &Player, recent: &[Recent]) -> Option<Pick> {
        if let Some(cameras) = self.scan.take() {
            self.cameras = cameras;
        }
        self.file = recent.first().map(|recent| recent.path.clone());
        if let Some(state) = &player.camera
            && self.camera.as_ref().is_none_or(|it| (&it.0, &it.1) != (&player.spec, &state.mode))
        {
            self.camera = Some((player.spec.clone(), state.mode.clone(), state.modes.clone()));
        }
        let dropped = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        let mut pick = dropped.map(Pick::file);
        ui.horizontal(|ui| {
            let menu = ui.allocate_ui([240.0, ui.available_height()].into(), |ui| {
                ComboBox::from_id_salt("source")
                    .width(240.0)
                    .height(440.0)
                    .truncate()
                    .selected_text(player.name())
                    .show_ui(ui, |ui| {
                        self.entries(ui, player).or(recent_entries(ui, player, recent))
                    })
            });
            pick = menu.inner.inner.flatten().or(pick.take());
            let help = "The cameras, the demo, a folder, a stream, and recent files.";
            if menu.inner.response.accessible_name("Source").on_hover_text(help).clicked()
                && !self.scan.is_running()
            {
                self.scan.start(source::cameras);
            }
            let help = Action::Open
                .hint("A video, a SER file or an image. You can also drop one on the window.");
            if ui.button("Open file…").on_hover_text(help).clicked() {
                pick = Some(Pick::Browse);
            }
            pick = self.series_button(ui, player).or(pick.take());
            let help = "Change the size, depth or pattern that this raw file is read with.";
            if player.is_headerless() && ui.button("Layout…").on_hover_text(help).clicked() {
                pick = Some(Pick::Layout);
            }
            if let Some((_, current, modes)) = self.camera.as_mut().filter(|it| it.0 == player.spec)
            {
                ui.add_space(4.0);
                if let Some(mode) = camera_modes::show(ui, current, modes) {
                    let is_same_format = mode.pixel_format == current.pixel_format;
                    current.clone_from(&mode);
                    pick = Some(Pick::Mode { mode, is_same_format });
                }
            } else if let Some(info) = &player.info {
                ui.add_space(4.0);
                ui.add(Label::new(RichText::new(describe(info)).weak()).truncate());
            }
        });
        let typed = self.address.show(ui).map(Pick::Source);
        pick.or(typed).or_else(|| self.dialog.take().flatten())
    }

    fn entries(&self, ui: &mut Ui, player: &Player) -> Option<Pick> {
        let cameras = self.cameras.iter().map(|camera| (camera.spec.clone(), camera.name.clone()));
        let mut picked = None;
        for (spec, name) in cameras.chain([(SourceSpec::Demo, "Demo".into())]) {
            let is_open = spec == player.spec && player.failure.is_none();
            if ui.selectable_label(is_open, name).on_hover_text(spec.to_string()).clicked()
                && !is_open
            {
                picked = Some(Pick::Source(spec.clone()));
            }
            if let Some(camera) = self.cameras.iter().find(|camera| camera.spec == spec) {
                let about = camera.problem.clone();
                let about = about.unwrap_or_else(|| camera_modes::summary(&camera.modes));
                let about = RichText::new(format!("{spec}  ·  {about}")).small().weak();
                ui.indent(spec.to_string(), |ui| ui.add(Label::new(about).wrap()));
            }
        }
        if self.cameras.is_empty() {
            let text =
                if self.scan.is_running() { "Looking for cameras…" } else { "No camera found" };
            ui.add_enabled(false, egui::Button::selectable(false, text));
        }
        ui.separator();
        for (name, pick) in
            [("Open a folder…", Pick::BrowseFolder), ("Open an address…", Pick::Type)]
        {
            if ui.selectable_label(false, name).clicked() {
                picked = Some(pick);
            }
        }
        picked
    }
}

fn recent_entries(ui: &mut Ui, player: &Player, recent: &[Recent]) -> Option<Pick> {
    let newest = recent.first()?;
    ui.separator();
    ui.label(controls::title_text("Recent files"));
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    let is_newest_open = matches!(&player.spec, SourceSpec::Path(path)
        if player.failure.is_none() && std::path::absolute(path).is_ok_and(|it| it == newest.path));
    let mut pick = None;
    for Recent { path, .. } in recent {
        let name_of =
            |path: &std::path::Path| path.file_name().unwrap_or_default().display().to_string();
        let is_open = is_newest_open && *path == newest.path;
        let mut entry = egui::Button::selectable(is_open, name_of(path));
        if recent.iter().filter(|other| other.path.file_name() == path.file_name()).count() > 1 {
            entry = entry.shortcut_text(path.parent().map(name_of).unwrap_or_default());
        }
        if ui.add(entry).on_hover_text(path.display().to_string()).clicked() && !is_open {
            pick = Some(Pick::Source(SourceSpec::Path(path.clone())));
        }
    }
    let clear = ui.selectable_label(false, RichText::new("Clear the list").weak());
    pick.or(clear.clicked().then_some(Pick::ForgetRecent))
}

fn describe(info: &SourceInfo) -> String {
    let size = info.layout.size;
    let mut facts = vec![format!("{} × {}", size.width, size.height), info.format.clone()];
    facts.extend(
        info.frames_per_s.map(|rate| format!("{} frames/s", (rate * 100.0).round() / 100.0)),
    );
    facts.join("  ·  ")
}
