//! Rulers, planes, lines, probes and excluded areas are placed with the mouse and with the keyboard.

use egui::{Modifiers, pos2};

use super::*;
use crate::settings::Shape;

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
