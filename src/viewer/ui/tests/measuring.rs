//! What probes read, and their plots.

use egui::{Modifiers, pos2};

use super::measure_tab::{FRAMES, SIZE};
use super::*;
use crate::analysis::tests::speckle;
use crate::settings::{Config, Layer, LengthUnit, Shape, Statistic};
use crate::source::{SourceOptions, SourceSpec};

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
