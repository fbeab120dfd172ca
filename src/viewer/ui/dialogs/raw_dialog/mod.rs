//! Asks for the layout of a headerless raw file, and shows the file as that layout has it.

mod guess;
mod sampler;

use std::io;
use std::path::{Path, PathBuf};

use egui::{
    Align, Button, ColorImage, DragValue, Grid, Id, Image, Label, Modal, Rect, RichText, Sense,
    TextureHandle, TextureOptions, Ui, Vec2, vec2,
};

use self::sampler::Sampler;
use crate::data::layout::MAX_FRAME_BYTES;
use crate::data::size::MAX_SIDE_PX;
use crate::data::{BayerPattern, Channels, Layout, Packing, Size};
use crate::error::counted;
use crate::render::annotations::theme;
use crate::settings::Choice;
use crate::source::SourceOptions;
use crate::viewer::threads::Wake;
use crate::viewer::ui::widgets::background::BackgroundTask;
use crate::viewer::ui::widgets::controls;

const PREVIEW_PT: Vec2 = vec2(400.0, 225.0);
const FORM_WIDTH_PT: f32 = 330.0;
const GREY: &str = "Grey";
const PATTERNS: [&str; 5] = [GREY, "RGGB", "GRBG", "GBRG", "BGGR"];
const PACKINGS: [&str; 4] = ["None", "MIPI", "PFNC", "GigE"];

pub(crate) enum Answer {
    Open(PathBuf, Box<SourceOptions>),
    Cancel,
}

pub(crate) struct RawDialog {
    path: PathBuf,
    pub layout: Layout,
    /// The frame rate, or 0 if it is not known.
    frames_per_s: f64,
    /// Whether the first suggestion may still replace the layout.
    untouched: bool,
    /// The file's length and the suggestions, or why it cannot be read.
    suggestions: Option<io::Result<(u64, Vec<Layout>)>>,
    suggesting: BackgroundTask<io::Result<(u64, Vec<Layout>)>>,
    pub preview: Option<TextureHandle>,
    /// The layout of the last preview that was asked for.
    previewed: Option<Layout>,
    previewing: BackgroundTask<io::Result<ColorImage>>,
}

impl RawDialog {
    /// Starts from the layout in use, or else from the likeliest.
    pub fn new(path: &Path, known: Option<Layout>, frames_per_s: Option<f64>, wake: Wake) -> Self {
        let (mut suggesting, own_path) = (BackgroundTask::new(wake.clone()), path.to_owned());
        suggesting.start(move || {
            let mut file = Sampler::open(&own_path)?;
            Ok((file.length_bytes, guess::suggest(&mut file)?))
        });
        Self {
            path: path.to_owned(),
            layout: known.unwrap_or(Layout::new(Size::new(640, 480), Channels::Grey, 8)),
            frames_per_s: frames_per_s.unwrap_or(0.0),
            untouched: known.is_none(),
            suggestions: None,
            suggesting,
            preview: None,
            previewed: None,
            previewing: BackgroundTask::new(wake),
        }
    }

    pub fn show(&mut self, ui: &Ui) -> Option<Answer> {
        if let Some(suggestions) = self.suggesting.take() {
            self.suggestions = Some(suggestions);
            if let Some(&likeliest) = self.suggestions().first().filter(|_| self.untouched) {
                self.layout = likeliest;
            }
        }
        if let Some(image) = self.previewing.take() {
            let load = |image| ui.ctx().load_texture("raw preview", image, TextureOptions::LINEAR);
            self.preview = image.ok().map(load);
        }
        let before = self.layout;
        let frame = theme::palette(ui).dialog();
        let modal = Modal::new(Id::unique("raw layout")).frame(frame);
        let shown = modal.show(ui.ctx(), |ui| self.contents(ui));
        self.untouched &= self.layout == before;
        self.refresh_preview();
        if shown.should_close() { Some(Answer::Cancel) } else { shown.inner }
    }

    fn refresh_preview(&mut self) {
        let (layout, path) = (self.layout, self.path.clone());
        let is_due = self.previewed != Some(layout) && self.suggestions.is_some();
        if is_due && !self.previewing.is_running() && layout.check().is_ok() {
            self.previewed = Some(layout);
            self.previewing.start(move || Sampler::open(&path)?.preview(&layout));
        }
    }

    fn suggestions(&self) -> &[Layout] {
        self.suggestions.iter().flatten().next().map_or(&[], |(_, layouts)| layouts)
    }

    fn contents(&mut self, ui: &mut Ui) -> Option<Answer> {
        // Enter in a field or on a button belongs to that control.
        let is_entered = ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(egui::Key::Enter));
        ui.set_width(PREVIEW_PT.x + FORM_WIDTH_PT + 24.0);
        let name = self.path.file_name().unwrap_or_default().display();
        ui.add(Label::new(RichText::new(format!("Layout of {name}")).heading()).truncate());
        ui.weak("A raw file does not record its layout. It is right when the picture is.");
        ui.add_space(8.0);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(PREVIEW_PT.x);
                self.picture(ui);
                self.suggestion_buttons(ui);
            });
            ui.add_space(16.0);
            ui.vertical(|ui| self.form(ui));
        });
        ui.separator();
        let verdict = self.verdict();
        let buttons = |ui: &mut Ui| {
            let open = ui.add_enabled(verdict.is_ok(), Button::new("Open").selected(true));
            let cancel = ui.button("Cancel");
            ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
                let text = match &verdict {
                    Ok(text) => RichText::new(text),
                    Err(problem) => RichText::new(problem).color(theme::palette(ui).alert),
                };
                ui.add(Label::new(text).truncate());
            });
            let opened = || Answer::Open(self.path.clone(), Box::new(self.options()));
            (open.clicked() || is_entered && verdict.is_ok())
                .then(opened)
                .or(cancel.clicked().then_some(Answer::Cancel))
        };
        ui.horizontal(|ui| {
            ui.with_layout(egui::Layout::right_to_left(Align::Center), buttons).inner
        })
        .inner
    }

    fn picture(&self, ui: &mut Ui) {
        let (area, _) = ui.allocate_exact_size(PREVIEW_PT, Sense::hover());
        ui.painter().rect_filled(area, 4, theme::palette(ui).stage);
        if let Some(texture) = self.preview.as_ref().filter(|_| self.layout.check().is_ok()) {
            let size =
                texture.resolution_vec2() * (PREVIEW_PT / texture.resolution_vec2()).min_elem();
            Image::new(texture).paint_at(ui, Rect::from_center_size(area.center(), size));
        }
    }

    fn suggestion_buttons(&mut self, ui: &mut Ui) {
        let suggestions = self.suggestions().to_vec();
        let title = match (&self.suggestions, suggestions.is_empty()) {
            (None, _) => "Looking for sizes that fit…",
            (_, true) => "No common size fits this file's length.",
            (_, false) => "Sizes that fit the file's length, the likeliest first",
        };
        ui.label(RichText::new(title).small().weak());
        for row in suggestions.chunks(2) {
            ui.horizontal(|ui| {
                for &layout in row {
                    let is_chosen = Layout { channels: layout.channels, ..self.layout } == layout;
                    let button = Button::new(summary(&layout)).selected(is_chosen);
                    if ui.add_sized([PREVIEW_PT.x / 2.0 - 4.0, 22.0], button).clicked() {
                        self.layout = layout;
                    }
                }
            });
        }
    }

    fn form(&mut self, ui: &mut Ui) {
        let (layout, rate) = (&mut self.layout, &mut self.frames_per_s);
        let row = |ui: &mut Ui, name: &str, help: &str, fields: &mut dyn FnMut(&mut Ui)| {
            ui.label(name).on_hover_text(help);
            ui.horizontal(|ui| {
                ui.set_width(FORM_WIDTH_PT - 80.0);
                fields(ui);
            });
            ui.end_row();
        };
        Grid::new("raw layout form").min_col_width(70.0).spacing([8.0, 10.0]).show(ui, |ui| {
            row(ui, "Size", "In pixels. A wrong width shears the picture.", &mut |ui| {
                let side = |side_px| DragValue::new(side_px).range(1..=MAX_SIDE_PX);
                ui.add(side(&mut layout.size.width)).accessible_name("Width");
                ui.weak("×");
                ui.add(side(&mut layout.size.height)).accessible_name("Height");
            });
            let help = "The mosaic's top-left cell. If red and blue are swapped, take the pattern \
                        that reads backward from this one.";
            row(ui, "Pattern", help, &mut |ui| {
                let chosen = match layout.channels {
                    Channels::Bayer(pattern) => PATTERNS[1 + pattern as usize],
                    _ => GREY,
                };
                if let Some(name) = controls::segments(ui, &PATTERNS, Some(chosen), |_| help) {
                    layout.channels =
                        BayerPattern::from_name(name).map_or(Channels::Grey, Channels::Bayer);
                }
            });
            let help = "None is bytes or little-endian words, MIPI is RAW10, 12 or 14, PFNC is 10p \
                        or 12p, and GigE is 10Packed or 12Packed.";
            row(ui, "Packing", help, &mut |ui| {
                let chosen = Some(PACKINGS[layout.packing as usize]);
                let name = controls::segments(ui, &PACKINGS, chosen, |_| help);
                if let Some(packing) = name.and_then(Packing::from_name) {
                    *layout = repacked(layout, packing);
                }
            });
            row(ui, "Bits", "Bits in a sample. Too few wrap the highlights round.", &mut |ui| {
                let field = DragValue::new(&mut layout.bits).range(8..=16).speed(0.05);
                ui.add(field).accessible_name("Bits value");
            });
            row(ui, "Shift", "Unused bits below the sample in each word.", &mut |ui| {
                let field = DragValue::new(&mut layout.shift).range(0..=8).speed(0.05);
                ui.add_enabled(layout.packing == Packing::None, field);
            });
            let help = "Bytes from the start of one row to the next, where rows are padded.";
            row(ui, "Stride", help, &mut |ui| {
                let mut padded = layout.stride_bytes.is_some();
                let mut stride = layout.pitch_bytes();
                ui.add_enabled(padded, DragValue::new(&mut stride).range(1..=MAX_FRAME_BYTES));
                ui.checkbox(&mut padded, "Padded rows");
                layout.stride_bytes = padded.then_some(stride);
            });
            row(ui, "Frames/s", "Without it, speeds are per frame only.", &mut |ui| {
                let text = |rate, _| if rate == 0.0 { "unknown".into() } else { format!("{rate}") };
                ui.add(DragValue::new(rate).range(0.0..=1e9).custom_formatter(text));
            });
        });
    }

    /// What the file holds by the layout, or why it cannot be opened so.
    fn verdict(&self) -> Result<String, String> {
        let length_bytes = match &self.suggestions {
            None => return Err(String::new()),
            Some(suggestions) => suggestions.as_ref().map_err(ToString::to_string)?.0,
        };
        self.layout.check().map_err(|error| error.to_string())?;
        let frame_bytes = self.layout.frame_bytes() as u64;
        // The last row may lack its padding.
        let padding = (self.layout.pitch_bytes() - self.layout.row_bytes()) as u64;
        let count = (length_bytes + padding) / frame_bytes;
        let frames = counted(count, "frame");
        match (length_bytes + padding) % frame_bytes {
            _ if count == 0 => {
                Err(format!("A frame takes {frame_bytes} bytes, and the file has {length_bytes}."))
            }
            rest if rest == 0 || rest == padding => Ok(format!("The file holds exactly {frames}.")),
            _ => Err(format!(
                "The file holds {frames}, and {} bytes more.",
                length_bytes % frame_bytes
            )),
        }
    }

    fn options(&self) -> SourceOptions {
        let Layout { size, channels, bits, packing, shift, stride_bytes } = self.layout;
        SourceOptions {
            size: Some(size),
            bayer: if let Channels::Bayer(pattern) = channels { Some(pattern) } else { None },
            bits: Some(bits),
            packing: Some(packing),
            shift: Some(shift),
            stride_bytes,
            frames_per_s: Some(self.frames_per_s).filter(|&rate| rate > 0.0),
            ..SourceOptions::default()
        }
    }
}

/// A layout under another packing, with a depth that it can hold.
fn repacked(layout: &Layout, packing: Packing) -> Layout {
    let with = |bits| Layout { packing, bits, shift: 0, stride_bytes: None, ..*layout };
    let bits = [layout.bits, 10].into_iter().find(|&bits| with(bits).check().is_ok());
    Layout { stride_bytes: layout.stride_bytes, ..with(bits.unwrap_or(12)) }
}

fn summary(layout: &Layout) -> String {
    let packing = match layout.packing {
        Packing::None => "",
        packing => PACKINGS[packing as usize],
    };
    let (Size { width, height }, bits) = (layout.size, layout.bits);
    format!("{width} × {height}, {bits}-bit {packing}").trim_end().into()
}
