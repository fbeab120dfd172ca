//! The layers' panel, zoom and the readout.

use egui::{Event, Modifiers, MouseWheelUnit, Pos2, TouchPhase, pos2};

use super::*;
use crate::data::uncertainty::uncertainty_px_of;
use crate::data::unpack::row_samples;
use crate::settings::Layer;
use crate::source::{SourceOptions, SourceSpec};
use crate::viewer::ui::measure::plus_minus::plus_minus;

fn shown(viewer: &Viewer) -> Scene {
    viewer.app().player.canvas.scene.clone().unwrap()
}

/// What the readout says after a label.
fn readout(viewer: &Viewer, label: &str) -> String {
    let label = format!("{label}: ");
    let node = viewer.0.get_by(|node| node.value().is_some_and(|text| text.starts_with(&label)));
    node.value().unwrap()[label.len()..].into()
}

fn hover(viewer: &mut Viewer, at: Pos2) -> String {
    viewer.0.hover_at(at);
    viewer.0.run_steps(2);
    readout(viewer, "Pixel")
}

#[test]
fn layers_combine_ranges_lock_and_only_drawn_vectors_are_fetched() {
    let mut viewer = Viewer::demo(false);
    // The larger picture would come under the pointer, and get a vector for each pixel.
    viewer.0.remove_cursor();
    viewer.0.run_steps(2);
    viewer.0.set_size(vec2(1024.0, 1200.0));
    viewer.0.run_steps(3);
    viewer.rests_on(20);
    let before = shown(&viewer);
    viewer.unfold("More layers");
    viewer.click("Arrows settings");
    viewer.0.run_steps(3);
    for name in ["Spacing", "Scale", "Threshold"] {
        viewer.slide(name, 0.9);
    }
    viewer.rests_on(20);
    let after = shown(&viewer);
    assert!(after.view.arrow_scale > 5.0 && after.view.arrow_threshold_px > 5.0);
    assert!(4 * after.flow.unwrap().grid.samples.len() < before.flow.unwrap().grid.samples.len());
    viewer.click("Show slight motion");
    assert_eq!(viewer.app().request.config.view.arrow_threshold_px, 0.0);

    for title in ["Speed", "Tracers"] {
        viewer.0.get_by_role_and_label(Role::CheckBox, title).click();
        viewer.0.run_steps(2);
    }
    viewer.until(|app| scene(app).flow.unwrap().grid.step_px == 1);
    viewer.slide("Speed opacity", 0.3);
    let automatic = shown(&viewer).range(Layer::Speed);
    viewer.click("Lock Speed");
    let view = viewer.app().request.config.view;
    assert_eq!((view.layers.iter().count(), view.speed_range), (4, automatic));
    assert!((0.2..0.4).contains(&view.speed_opacity));
    viewer.click("Unlock Speed");
    assert_eq!(viewer.app().request.config.view.speed_range, 0.0);
    // `run` fails if a paused window keeps asking to be drawn.
    viewer.0.remove_cursor();
    viewer.0.run_steps(3);
    viewer.0.run();
}

#[test]
fn stripes_that_move_fast_are_called_untrusted_and_not_slight() {
    let folder = tempfile::tempdir().unwrap();
    for shift_px in [0, 4] {
        let stripe = |x: u32, _| image::Luma([60 + 120 * ((x + shift_px) / 24 % 2) as u8]);
        let path = folder.path().join(format!("{shift_px}.png"));
        image::GrayImage::from_fn(192, 96, stripe).save(path).unwrap();
    }
    let source = SourceSpec::parse(folder.path().as_os_str());
    let mut viewer = Viewer::open(source, SourceOptions::default(), false);
    viewer.rests_on(0);
    viewer.0.get_by_label("No vector is trusted");
    assert!(viewer.0.query_by_label("Show slight motion").is_none());
}

#[test]
fn the_wheel_zooms_about_the_pointer_a_drag_pans_and_the_readout_is_that_pixel_s_own() {
    let mut viewer = Viewer::demo(false);
    let (at, fit) = (pos2(301.0, 283.0), shown(&viewer).placement);
    let pixel = hover(&mut viewer, at);
    let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
    viewer.0.event(Event::MouseWheel {
        unit,
        delta: vec2(0.0, 2000.0),
        phase,
        modifiers,
        source: egui::MouseWheelSource::Unknown,
    });
    viewer.0.run_steps(6);
    viewer.rests_on(20);
    assert_eq!((shown(&viewer).placement.zoom, readout(&viewer, "Pixel")), (96.0, pixel.clone()));

    let [x, y] =
        <[&str; 2]>::from(pixel.split_once(", ").unwrap()).map(|at| at.parse::<usize>().unwrap());
    let grid = shown(&viewer).flow.unwrap().grid;
    let [.., confidence] = grid.samples[y * 320 + x];
    let [u, _] = crate::render::motion_at(&grid, &shown(&viewer).rule, [x, y]).shift_px;
    assert_eq!(
        readout(&viewer, "u"),
        format!("{} px/frame", plus_minus(u, uncertainty_px_of(confidence)))
    );
    assert!(readout(&viewer, "Confidence").starts_with(&format!("{confidence:.2}")));
    let (frame, mut row) = (&viewer.app().player.shown.as_ref().unwrap().frame, Vec::new());
    row_samples(frame.layout(), &frame.row(y), &mut row);
    let label = ["Raw red", "Raw green", "Raw blue"][x % 2 + y % 2];
    assert!(readout(&viewer, label).starts_with(&format!("{} of", row[x])));

    viewer.0.drag_at(at);
    viewer.0.hover_at(at + vec2(192.0, -96.0));
    viewer.0.drop_at(at + vec2(192.0, -96.0));
    viewer.0.run_steps(2);
    assert_eq!(hover(&mut viewer, at), format!("{}, {}", x - 2, y + 1));
    viewer.0.event(Event::Zoom(0.25));
    viewer.0.run_steps(2);
    assert_eq!(shown(&viewer).placement.zoom, 24.0, "a pinch");
    viewer.0.key_press(Key::Num1);
    viewer.0.run_steps(2);
    assert_eq!(shown(&viewer).placement.zoom, 1.0);
    viewer.click("Fit the whole frame");
    assert_eq!(shown(&viewer).placement, fit);
}
