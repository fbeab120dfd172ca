//! Calibration, probes and their plots, on speckle that swings by 0.2 px at 7 Hz.

use egui::{Modifiers, Pos2, pos2};
use tempfile::TempDir;

use super::*;
use crate::analysis::tests::speckle;
use crate::render::draw::stage::screen_from_image;
use crate::settings::{Config, Layer, LengthUnit, Shape, Statistic};
use crate::source::{SourceOptions, SourceSpec};

const SIZE: Size = Size::new(80, 64);
const FRAMES: u64 = 49;

impl Viewer {
    /// `clip.raw` in a folder of its own, paused on its first frame, with the Measure tab open.
    fn vibrating() -> (Self, TempDir) {
        Self::on_clip(|index| speckle::vibrating(SIZE, index))
    }

    fn on_clip(frame: impl Fn(u64) -> crate::data::Frame) -> (Self, TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let frames = (0..FRAMES).map(|index| frame(index).bytes().to_vec());
        let path = folder.path().join("clip.raw");
        std::fs::write(&path, frames.collect::<Vec<_>>().concat()).unwrap();
        let options =
            SourceOptions { size: Some(SIZE), frames_per_s: Some(60.0), ..Default::default() };
        let mut viewer = Self::open(SourceSpec::Path(path), options, false);
        viewer.until(|app| app.player.playing && app.player.motion.is_some());
        viewer.click("Pause");
        viewer.0.key_press(Key::Home);
        viewer.rests_on(0);
        viewer.tab("Measure");
        (viewer, folder)
    }

    /// Where a pixel of the frame is drawn.
    fn screen_pt(&self, image_px: Pos2) -> Pos2 {
        let stage = self.0.get_by_label("Picture and flow").rect();
        let placement = self.app().player.canvas.scene.as_ref().unwrap().placement;
        screen_from_image(stage, &placement) * image_px
    }

    fn drag_on_picture(&mut self, from_px: Pos2, to_px: Pos2) {
        let [from, to] = [from_px, to_px].map(|place_px| self.screen_pt(place_px));
        self.0.hover_at(from);
        self.0.run_steps(2);
        self.0.drag_at(from);
        self.0.hover_at(to);
        self.0.drop_at(to);
        self.0.run_steps(4);
    }

    fn type_into(&mut self, name: &str, text: &str) {
        self.0.get_by_role_and_label(Role::TextInput, name).focus();
        self.0.run_steps(2);
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0.get_by_role_and_label(Role::TextInput, name).type_text(text);
        self.0.run_steps(2);
    }

    /// Calibrates 50 px as 25 mm, and places a probe named `=tip`.
    fn calibrate_and_probe(&mut self) {
        self.click("Calibrate");
        self.drag_on_picture(pos2(10.0, 10.0), pos2(50.0, 40.0));
        self.type_into("Known length", "2,5 cm");
        self.click("Apply");
        self.click("Point");
        self.drag_on_picture(pos2(40.0, 30.0), pos2(40.0, 30.0));
        self.type_into("Name of probe 1", "=tip");
        self.0.key_press(Key::Enter);
        self.0.get_by_label_contains("Use the Measure preset").click();
        self.0.run_steps(2);
    }

    fn shapes(&self) -> Vec<Shape> {
        self.app().request.config.probes.iter().map(|probe| probe.shape).collect()
    }
}

#[test]
fn a_peak_sets_the_band_and_shows_its_shape_on_a_still_frame() {
    let (mut viewer, _folder) = Viewer::vibrating();
    viewer.click("Point");
    viewer.drag_on_picture(pos2(40.0, 30.0), pos2(40.0, 30.0));
    viewer.click("Spectrum");
    viewer.click("Play");
    let probe = viewer.app().request.config.probes[0].id();
    viewer.until(|app| {
        let series = app.measure_tools.display.history.series(probe);
        series.is_some_and(|series| series.entries().len() as u64 == FRAMES - 1)
    });
    std::thread::sleep(std::time::Duration::from_millis(300));
    viewer.0.run_steps(2);
    // The plot reaches from 0 to 30 Hz, within a margin of a twentieth at each end.
    let plot = viewer.0.get_by_label("Spectrum plot").rect();
    let peak = plot.lerp_inside(egui::vec2((1.5 + 7.0) / 33.0, 0.5));
    viewer.0.hover_at(peak);
    viewer.0.run_steps(2);
    viewer.in_one_drawing(click_at(peak));
    viewer.0.run_steps(2);
    let view = viewer.app().request.config.view;
    let [low, high] = view.band_hz;
    assert!(
        (low - 5.6).abs() < 0.1 && (high - 8.75).abs() < 0.15 && view.magnify > 20.0,
        "{view:?}"
    );
    let largest_px = |app: &App| {
        let warp = app.player.canvas.scene.as_ref().and_then(|scene| scene.warp.clone());
        warp.map_or(0.0, |it| {
            it.displacements.shifts_px.iter().map(|[u, v]| u.hypot(*v)).fold(0.0, f32::max)
        })
    };
    viewer.until(|app| largest_px(app) > 0.15);

    viewer.0.get_by_label_contains("Show the shape").click();
    let deflection_px = |app: &App| {
        let mode = app.player.motion.as_ref()?.flow.mode.clone()?;
        Some(mode.deflections.samples[4 * 10 + 5][0]).filter(|_| !app.player.playing)
    };
    viewer.until(|app| app.player.last_ended_range.is_some() && deflection_px(app).is_some());
    assert!((deflection_px(viewer.app()).unwrap() - 0.2).abs() < 0.02);
    viewer.until(|app| largest_px(app) < 0.1);
    viewer.until(|app| largest_px(app) > 0.18);
}

#[test]
fn a_calibrated_probe_names_the_vibration_and_exports_what_the_command_line_does() {
    let (mut viewer, folder) = Viewer::vibrating();
    viewer.calibrate_and_probe();
    let Config { measure, probes, .. } = viewer.app().config();
    assert_eq!((measure.pixel_length, measure.length_unit), (0.05, LengthUnit::Centimetre));
    assert_eq!((&*probes[0].name, probes[0].shape), ("=tip", Shape::Point([40.0, 30.0])));
    viewer.click("mm");
    let measure = viewer.app().request.config.measure;
    viewer.click("Spectrum");
    viewer.click("Play");
    viewer.until(|app| {
        let series = app.measure_tools.display.history.series(probes[0].id());
        series.is_some_and(|series| series.entries().len() as u64 == FRAMES - 1)
    });
    let finding = viewer.0.get_by_label_contains(" Hz, ±").value().unwrap();
    let (frequency, amplitude) = finding.strip_suffix(" mm").unwrap().split_once(" Hz, ±").unwrap();
    assert!((frequency.parse::<f32>().unwrap() - 7.0).abs() < 0.1, "{finding}");
    assert!((amplitude.parse::<f32>().unwrap() / 0.1 - 1.0).abs() < 0.03, "{finding}");

    let [clip, settings, from_window, from_command] =
        ["clip.raw", "clip-settings.toml", "clip-probes.csv", "again.csv"]
            .map(|name| folder.path().join(name).display().to_string());
    viewer.click("Pause");
    viewer.0.key_press_modifiers(Modifiers::COMMAND, Key::S);
    viewer.0.run_steps(3);
    viewer.click("Save");
    viewer.click("Export…");
    viewer.click("Export");
    viewer.until(|_| Path::new(&from_window).exists());
    let files = ["export", &clip, "--settings", &settings, "-o", &from_command];
    let flags = ["--format=probes", "--size=80x64", "--fps=60", "--backend=cpu"];
    assert!(crate::cli::succeeds(&[&files[..], &flags].concat()));
    let table = std::fs::read_to_string(from_command).unwrap();
    assert_eq!(std::fs::read_to_string(from_window).unwrap(), table);

    let mut rows = csv::Reader::from_reader(table.as_bytes());
    let column = rows.headers().unwrap().iter().position(|name| name == "u_mm_per_s").unwrap();
    let exported = rows.records().map(|row| row.unwrap()[column].parse::<f32>().unwrap());
    let plotted =
        viewer.app().measure_tools.display.history.series(probes[0].id()).unwrap().entries();
    let plotted = plotted.iter().map(|sample| sample.motion(&measure.into())[0] as f32);
    assert_eq!(Vec::from_iter(exported), Vec::from_iter(plotted));
}

#[test]
fn probes_are_drawn_moved_named_and_deleted_and_a_rectangle_restricts() {
    let (mut viewer, _folder) = Viewer::vibrating();
    viewer.0.key_press(Key::N);
    viewer.drag_on_picture(pos2(10.0, 5.0), pos2(30.0, 5.0));
    viewer.until(|app| {
        app.measure_tools.display.reading(app.request.config.probes[0].id()).is_some()
    });
    viewer.0.get_by_label("Along the line");
    assert_eq!(
        viewer.0.get_all_by_label_contains(" ± ").count(),
        2,
        "in the row and over the plots"
    );
    viewer.click("Rectangle");
    viewer.drag_on_picture(pos2(40.0, 20.0), pos2(200.0, 40.0));
    viewer.drag_on_picture(pos2(20.0, 5.0), pos2(25.0, 15.0));
    viewer.drag_on_picture(pos2(79.0, 20.0), pos2(70.0, 10.0));
    let rectangle = Shape::Rectangle([[40.0, 10.0], [70.0, 40.0]]);
    assert_eq!(viewer.shapes(), [Shape::Line([[15.0, 15.0], [35.0, 15.0]]), rectangle]);

    viewer.0.get_by_label("Compute only here").click();
    viewer.until(|app| scene(app).flow.unwrap().grid.samples[0] == [0.0; 3]);
    viewer.type_into("Name of probe 2", "Line 1");
    viewer.0.get_by_label_contains("another probe is named");
    viewer.0.key_press(Key::Enter);
    viewer.click("Delete Line 1");
    assert_eq!(viewer.app().request.config.probes[0].name, "Rectangle 1");
    viewer.0.key_press(Key::Delete);
    viewer.until(|app| {
        app.request.config.probes.is_empty() && scene(app).flow.unwrap().grid.samples[0][2] > 0.0
    });
}

#[test]
fn another_unit_or_demosaic_keeps_what_was_measured() {
    let (mut viewer, _folder) = Viewer::vibrating();
    viewer.calibrate_and_probe();
    let probe = viewer.app().request.config.probes[0].id();
    let count =
        |app: &App| app.measure_tools.display.history.series(probe).map(|it| it.entries().len());
    viewer.0.key_press(Key::ArrowRight);
    viewer.rests_on(1);
    viewer.until(|app| {
        count(app) == Some(2) && app.measure_tools.display.history.settings.flow.polish > 0
    });
    viewer.click("m");
    let measure = viewer.app().request.config.measure;
    assert_eq!((measure.pixel_length, measure.length_unit), (0.0005, LengthUnit::Metre));
    viewer.0.state_mut().request.config.flow.demosaic = crate::settings::Demosaic::Bilinear;
    viewer.0.key_press(Key::ArrowRight);
    viewer.rests_on(2);
    viewer.until(|app| count(app) == Some(3));
}

#[test]
fn one_image_offers_its_sequence_and_a_pattern_can_be_typed() {
    let folder = tempfile::tempdir().unwrap();
    for (name, index) in [("a1", 0), ("a2", 1), ("a3", 2), ("b1", 0), ("b2", 1)] {
        let image =
            image::GrayImage::from_raw(80, 64, speckle::vibrating(SIZE, index).bytes().to_vec());
        image.unwrap().save(folder.path().join(format!("{name}.png"))).unwrap();
    }
    let mut viewer = Viewer::open(
        SourceSpec::Path(folder.path().join("a2.png")),
        SourceOptions::default(),
        false,
    );
    viewer.until(|app| app.picker.offers_series());
    viewer.click("Open all 3 images");
    viewer.until(|app| app.player.frame_count() == Some(3));
    viewer.0.get_by_role_and_label(Role::ComboBox, "Source").click();
    viewer.0.run_steps(2);
    viewer.click("Open an address…");
    viewer.0.run_steps(3);
    viewer.type_into("Address", &folder.path().join("b*.png").display().to_string());
    viewer.click("Open");
    viewer.until(|app| app.player.frame_count() == Some(2));
}

#[test]
fn each_drag_is_undone_in_one_step_and_a_ruler_keeps_its_length() {
    let (mut viewer, _folder) = Viewer::vibrating();
    viewer.calibrate_and_probe();
    let press = |viewer: &mut Viewer, key| {
        viewer.0.key_press_modifiers(Modifiers::COMMAND, key);
        viewer.0.run_steps(3);
        viewer.app().config()
    };
    let before = viewer.app().config();
    viewer.drag_on_picture(pos2(50.0, 40.0), pos2(35.0, 10.0));
    let slipped = viewer.app().config();
    assert_eq!(slipped.measure.pixel_length, 2.0 * before.measure.pixel_length);
    viewer.click("Delete =tip");
    assert_eq!(
        [Key::Z, Key::Z, Key::Y, Key::Z].map(|key| press(&mut viewer, key)),
        [&slipped, &before, &slipped, &before].map(Clone::clone)
    );
    viewer.click("ft");
    assert_ne!(press(&mut viewer, Key::Y), slipped, "a new edit ends what could be redone");
}

#[test]
fn a_range_is_analysed_without_playing_and_a_plot_seeks_and_is_copied() {
    let (mut viewer, _folder) = Viewer::vibrating();
    viewer.0.state_mut().request.config.view.layers.set(Layer::Statistics, true);
    viewer.0.state_mut().request.config.view.statistic = Statistic::Count;
    viewer.0.state_mut().player.command(Command::Range(Some([10, 29])));
    viewer.click("Follow");
    viewer.drag_on_picture(pos2(40.0, 30.0), pos2(40.0, 30.0));
    let counted = |app: &App| {
        scene(app).flow?.statistic.map(|it| it.1.samples[it.1.samples.len() / 2 + 9][0])
    };
    viewer.until(|app| app.player.last_ended_range.is_some() && counted(app) == Some(20.0));
    assert!(!viewer.app().player.playing && viewer.app().player.shown_index() == 0);

    viewer.click("Save Position");
    viewer.0.get_by_label("Copy the data").click();
    let copied = (0..4).find_map(|_| {
        viewer.0.step();
        viewer.0.output().platform_output.commands.iter().find_map(|it| {
            if let egui::OutputCommand::CopyText(text) = it { Some(text.clone()) } else { None }
        })
    });
    let copied = copied.unwrap();
    assert!(
        copied.starts_with("time_s\tx_px\ty_px\n0\t40\t30\n") && copied.lines().count() == 22,
        "{copied}"
    );

    viewer.0.get_by_label("Position plot").click();
    viewer.until(|app| (10..20).contains(&app.player.shown_index()));
    let index = viewer.app().player.shown_index();
    viewer.rests_on(index);
    viewer.drag_on_picture(pos2(40.0, 30.0), pos2(50.0, 30.0));
    let follow = viewer.app().request.config.probes[0].follow.clone().unwrap();
    assert!((follow.corrections_px[&index][0] - 50.0).abs() < 0.5, "{follow:?}");
}

#[test]
fn a_plane_and_an_excluded_area_are_clicked_and_space_plays_from_any_control() {
    let (mut viewer, _folder) = Viewer::vibrating();
    let corners = [pos2(10.0, 40.0), pos2(70.0, 40.0), pos2(55.0, 15.0), pos2(25.0, 15.0)];
    viewer.click("Plane");
    corners.into_iter().for_each(|corner| viewer.drag_on_picture(corner, corner));
    viewer.type_into("From 1 to 2", "12 ft");
    viewer.type_into("From 2 to 3", "360 in");
    viewer.click("Apply");
    let points = &viewer.app().request.config.setup.control_points;
    assert!(
        points[2].pixel == [55.0, 15.0]
            && points[2].world[0] == 12.0
            && (points[2].world[1] - 30.0).abs() < 1e-9
    );

    viewer.0.key_press(Key::E);
    [0, 1, 2, 0].into_iter().for_each(|at| viewer.drag_on_picture(corners[at], corners[at]));
    viewer.until(|app| {
        app.player
            .motion
            .as_ref()
            .is_some_and(|it| it.rule.mask.as_ref().is_some_and(|mask| mask.excludes(50, 30)))
    });

    viewer.0.get_by_role_and_label(Role::Button, "Rectangle").focus();
    viewer.0.run_steps(2);
    viewer.0.key_press(Key::Space);
    viewer.until(|app| app.player.playing);
    assert!(viewer.0.query_by_label_contains("Esc cancels").is_none());
}

#[test]
fn bent_lines_are_clicked_and_give_a_lens_whose_numbers_can_be_typed() {
    let (mut viewer, _folder) = Viewer::vibrating();
    for (y, bow) in [(9.0, -4.0), (54.0, 4.0)] {
        viewer.click("Lens");
        for place in [pos2(6.0, y), pos2(39.5, y + bow), pos2(73.0, y)] {
            viewer.drag_on_picture(place, place);
        }
        viewer.0.key_press(Key::Enter);
        viewer.0.run_steps(3);
    }
    viewer.0.get_by_label("Straight line 2");
    let fitted = viewer.app().request.config.setup.projection().fitted_lens.unwrap();
    assert!(fitted.distortion[0] < -0.1 && fitted.centre_px == [39.5, 31.5], "{fitted:?}");
    viewer.until(|app| {
        let in_force = app.player.motion.as_ref().map(|it| it.rule.calibration);
        in_force == Some(app.request.config.calibration())
    });
    viewer.0.get_by_label("Type the lens's numbers").click();
    viewer.0.run_steps(2);
    assert_eq!(viewer.app().request.config.setup.lens, Some(fitted));
    viewer.0.get_by_label("Lens k1");
}

#[test]
fn the_question_takes_the_keyboard_after_the_shortest_click_and_keeps_it() {
    let (mut viewer, _folder) = Viewer::vibrating();
    viewer.click("Plane");
    for corner_px in [pos2(10.0, 40.0), pos2(70.0, 40.0), pos2(55.0, 15.0), pos2(25.0, 15.0)] {
        let at = viewer.screen_pt(corner_px);
        viewer.0.hover_at(at);
        viewer.0.run_steps(2);
        viewer.in_one_drawing(click_at(at));
    }
    for side in ["1 m", "2 m"] {
        viewer.0.run_steps(3);
        viewer.in_one_drawing([key_down(Key::Space), Event::Text(side.into())]);
        viewer.0.key_press(Key::Enter);
    }
    viewer.0.run_steps(3);
    assert_eq!(viewer.app().request.config.setup.control_points[2].world, [1.0, 2.0]);
    assert!(!viewer.app().player.playing);
    viewer.0.get_by_label("Marker 1");
}

#[test]
fn a_table_a_fit_and_the_pointer_read_a_thing_that_falls() {
    // The speckle falls at 0.04 px/frame², which is 144 px/s² or 72 mm/s².
    let (mut viewer, _folder) = Viewer::on_clip(|index| {
        speckle::frame(SIZE, index, |[x, y]| [x, y - 0.02 * (index.min(24) as f32).powi(2)])
    });
    viewer.0.state_mut().request.config.measure.pixel_length = 0.5;
    viewer.0.state_mut().player.command(Command::Range(Some([2, 20])));
    viewer.0.set_size(vec2(1280.0, 720.0));
    viewer.0.run_steps(2);
    viewer.click("Follow");
    viewer.drag_on_picture(pos2(40.0, 24.0), pos2(40.0, 24.0));
    viewer.until(|app| app.player.last_ended_range.is_some());
    viewer.click("Fit a parabola");
    viewer.0.get_by_label("Acceleration in frames 2 to 20");
    let is_answer = |text: String| text.contains(" ± ") && text.ends_with(" mm/s²");
    let answer = viewer
        .0
        .get_by(|node| node.role() == Role::Label && node.value().is_some_and(is_answer))
        .value()
        .unwrap();
    let size: f32 = answer.split_once(' ').unwrap().0.parse().unwrap();
    assert!((size - 72.0).abs() < 1.5, "{answer}");

    viewer.0.get_by_label_contains("Reading 0.050, ").click();
    viewer.rests_on(3);
    let plot = viewer.0.get_by_label("Position plot").rect();
    for height in [0.1, 0.9] {
        viewer.0.hover_at(plot.lerp_inside(vec2(0.01, height)));
        viewer.0.run_steps(3);
        viewer.0.get_by_label("y 12 mm");
    }
}

#[test]
fn the_first_calibration_offers_to_count_y_upward() {
    let (mut viewer, _folder) = Viewer::vibrating();
    let offer = "y points up, as in physics";
    viewer.click("Calibrate");
    viewer.drag_on_picture(pos2(10.0, 10.0), pos2(50.0, 40.0));
    viewer.type_into("Known length", "50 mm");
    viewer.0.get_by_label(offer).click();
    viewer.0.run_steps(2);
    viewer.click("Apply");
    assert_eq!(scene(viewer.app()).units.position([5.0, 53.0]), [5.0, 10.0]);
    viewer.click("Calibrate");
    viewer.drag_on_picture(pos2(20.0, 10.0), pos2(60.0, 10.0));
    assert!(viewer.0.query_by_label(offer).is_none());
}

#[test]
fn only_a_frame_that_moves_as_a_whole_brings_the_offer_to_subtract_that() {
    let offer = "Subtract the camera's motion";
    for (moving_width_px, is_offered) in [(50.0, false), (80.0, true)] {
        let (mut viewer, _folder) = Viewer::on_clip(|index| {
            let shift_px = |x: f32| f32::from(x < moving_width_px) * (index % 2) as f32;
            speckle::frame(SIZE, index, |[x, y]| [x, y + shift_px(x)])
        });
        for index in 1..=10 {
            viewer.0.key_press(Key::ArrowRight);
            viewer.rests_on(index);
        }
        assert_eq!(viewer.0.query_by_label(offer).is_some(), is_offered);
        if is_offered {
            viewer.click(offer);
            assert_eq!(
                viewer.app().config().measure.camera_motion,
                crate::settings::CameraMotion::Turn
            );
            assert!(viewer.0.query_by_label(offer).is_none());
        }
    }
}

#[test]
fn the_keyboard_alone_places_a_scale_probes_and_an_excluded_area() {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, Enter};
    let (mut viewer, _folder) = Viewer::vibrating();
    // Each arrow moves the crosshair by one pixel, so many times.
    let press = |viewer: &mut Viewer, keys: &[(Key, usize)]| {
        for &(key, times) in keys {
            let held = if times > 1 { Modifiers::SHIFT } else { Modifiers::NONE };
            (0..times).for_each(|_| viewer.0.key_press_modifiers(held, key));
            viewer.0.run_steps(3);
        }
    };
    press(&mut viewer, &[(Key::K, 1), (Enter, 1), (ArrowRight, 20), (Enter, 1)]);
    viewer.in_one_drawing([Event::Text("10 mm".into())]);
    press(&mut viewer, &[(Enter, 1)]);
    assert_eq!(viewer.app().config().measure.pixel_length, 0.5);

    viewer.0.get_by_role_and_label(Role::Button, "Rectangle").focus();
    viewer.0.run_steps(2);
    press(
        &mut viewer,
        &[(Enter, 1), (ArrowDown, 2), (Enter, 1), (ArrowLeft, 10), (ArrowDown, 6), (Enter, 1)],
    );
    press(&mut viewer, &[(Key::P, 1), (ArrowLeft, 5), (Enter, 1)]);
    assert_eq!(
        viewer.shapes(),
        [Shape::Rectangle([[60.0, 34.0], [50.0, 40.0]]), Shape::Point([45.0, 40.0])]
    );
    press(
        &mut viewer,
        &[
            (Key::E, 1),
            (Enter, 1),
            (ArrowLeft, 9),
            (Enter, 1),
            (ArrowDown, 9),
            (Enter, 1),
            (Enter, 1),
        ],
    );
    assert_eq!(
        viewer.app().config().setup.excluded.polygons_px,
        [[[45.0, 40.0], [36.0, 40.0], [36.0, 49.0]]]
    );
    assert_eq!(viewer.app().player.playhead_index(), 0);
    press(&mut viewer, &[(Key::W, 1), (Key::Period, 1)]);
    viewer.rests_on(1);
}
