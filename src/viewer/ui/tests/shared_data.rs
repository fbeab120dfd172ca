//! What the viewer shows of real recordings, from `../shared/data` beside the checkout.

use std::ops::Range;

use super::arrows::{drawn, flicker};
use super::*;
use crate::analysis::Analysis;
use crate::data::{BayerPattern, Pixels};
use crate::render::{Arrow, Continuity};
use crate::settings::{Compare, Layer, Measure, Settings};
use crate::source::{Reader, SourceOptions, SourceSpec};

fn open(file: &str, options: SourceOptions) -> Viewer {
    let source = SourceSpec::Path(Path::new("../shared/data").join(file));
    let mut viewer = Viewer::open(source, options, false);
    viewer.until(|app| app.player.shown.is_some());
    viewer.0.state_mut().player.command(Command::Pause);
    viewer
}

/// The scenes of some fields of a source, with the arrows of an overlay. An analysis reads the frames in order,
/// which is far quicker than to have the window seek to each.
fn scenes(file: &str, preset: Preset, numbers: Range<u64>) -> Vec<Scene> {
    let reader = Reader::open(Path::new("../shared/data").join(file)).unwrap();
    let config = Config { flow: Settings::from_preset(preset), ..Config::default() };
    let mut analysis = Analysis::new(reader, Backend::Cpu, config).unwrap();
    let is_lossy = analysis.source_info().timing.is_lossy;
    analysis.seek(numbers.start);
    let fields = std::iter::from_fn(|| analysis.read().unwrap());
    let scenes = fields.take_while(|it| it.span.frame < numbers.end).map(|measurement| {
        let stored = &measurement.field.stored;
        let blank = crate::render::tests::scene(stored.size(), 64, Layer::Arrows, |_, _| [0.0; 3]);
        let grid = stored.grid(blank.placement.grid_step_px(&blank.view)).unwrap();
        Scene { flow: Some(grid.into()), span: measurement.span, is_lossy, ..blank }
    });
    scenes.collect()
}

/// The arrows of each scene, as they are drawn while a source plays.
fn played(scenes: &[Scene]) -> Vec<Vec<Arrow>> {
    let mut continuity = Continuity::default();
    scenes.iter().map(|scene| drawn(&mut continuity, scene.clone(), false)).collect()
}

fn arrows_on_bare_road(preset: Preset) -> Vec<String> {
    let mut strays = Vec::new();
    // The clip's last frame, 376, shows the field of the frame before it.
    for frames in [0..48, 112..176, 242..310, 350..376] {
        let fields = played(&scenes("video/car-detection.mp4", preset, frames.clone()));
        assert_eq!(fields.len(), frames.clone().count());
        for (index, arrows) in frames.zip(fields) {
            strays.extend(arrows.iter().map(|arrow| format!("{preset} {index} {arrow:?}")));
        }
    }
    strays
}

#[test]
#[ignore = "needs ../shared/data"]
fn arrows_point_the_way_the_cars_drive_and_the_bare_road_has_none() {
    let mut viewer = open("video/car-detection.mp4", SourceOptions::default());
    viewer.click("Flow tab");
    let mut strays = Vec::new();
    for (button, preset) in
        [("Fast", Preset::Fast), ("Balanced", Preset::Balanced), ("Accurate", Preset::Accurate)]
    {
        viewer.click(button);
        // The frame, the car's columns and rows, and 1 if it drives down the picture or -1 if up.
        for (index, columns, rows, down) in [
            (80, 290..420, 80..320, -1.0),
            (208, 90..240, 90..400, 1.0),
            (208, 330..460, 130..390, -1.0),
            (328, 160..300, 10..250, 1.0),
        ] {
            viewer.0.state_mut().player.command(Command::Seek(index));
            viewer.rests_on(index);
            let mut on_car = drawn(&mut Continuity::default(), scene(viewer.app()), true);
            on_car.retain(|Arrow { tail_px: [x, y], .. }| {
                columns.contains(&(*x as usize)) && rows.contains(&(*y as usize))
            });
            let along =
                on_car.iter().filter(|it| down * it.reach_pt[1] > it.reach_pt[0].abs()).count();
            assert!(along >= 15 && 10 * along >= 9 * on_car.len(), "{preset} {index}: {on_car:?}");
        }
        strays.extend(arrows_on_bare_road(preset));
    }
    assert!(strays.is_empty(), "{}", strays.join("\n"));
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_arrows_on_waving_hands_do_not_flicker() {
    for clip in ["walk", "milk", "book", "sorry"] {
        let share =
            flicker(&played(&scenes(&format!("people/{clip}.mkv"), Preset::Balanced, 0..90)));
        assert!(share < 0.06, "{clip}: {share}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn a_thrown_ball_gets_its_arrow_under_the_fast_preset() {
    let fields = played(&scenes("video/ball-toss.mov", Preset::Fast, 0..30));
    // The ball is at (175.6, 153.4) in frame 12 and at (568.9, 412.5) in frame 29, and falls at 4030 px/s².
    let has_arrow = |&index: &usize| {
        let (frames, fall_px) = (index as f32 - 12.0, 4030.0 / 900.0);
        let first_v_px = (412.5 - 153.4) / 17.0 - fall_px * 17.0 / 2.0;
        let (x, y) =
            (175.6 + 23.135 * frames, 153.4 + (first_v_px + fall_px * frames / 2.0) * frames);
        let angle = (first_v_px + fall_px * (frames + 0.5)).atan2(23.135);
        fields[index].iter().any(|Arrow { tail_px, reach_pt, opacity }| {
            let is_along = (reach_pt[1].atan2(reach_pt[0]) - angle).abs() < 0.35;
            (tail_px[0] - x).hypot(tail_px[1] - y) < 24.0 && is_along && *opacity > 0.5
        })
    };
    // In frames 15 to 18 the ball, of 11 px, shares its patches with the rod.
    let missed = Vec::from_iter((11..15).chain(19..29).filter(|index| !has_arrow(index)));
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn a_real_jet_gets_a_full_field_of_arrows() {
    let arrows = played(&scenes("lab/noisy-jet-whole", Preset::Measure, 0..1)).remove(0);
    // The jet covers about a third of the frame's 1,722 cells.
    let clear = arrows.iter().filter(|it| it.opacity > 0.5).count();
    assert!(clear > 550, "{clear}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn in_a_video_each_way_of_comparing_gives_the_same_flow_for_the_same_pair() {
    let mut viewer = open("video/car-detection.mp4", SourceOptions::default());
    let mut flow_at = |compare, first: u64| {
        viewer.0.state_mut().player.command(Command::Seek(first));
        viewer.rests_on(first);
        viewer.0.state_mut().request.config.measure =
            Measure { compare, frames_back: 40, reference_frame: 168, ..Measure::default() };
        viewer.0.run_steps(2);
        for index in first + 1..=208 {
            viewer.0.state_mut().player.command(Command::Step(1));
            viewer.rests_on(index);
        }
        viewer.until(|app| scene(app).span.frames == 40.0);
        let Scene { picture, flow, .. } = scene(viewer.app());
        (picture, flow)
    };
    assert!(flow_at(Compare::Reference, 203) == flow_at(Compare::Back, 207));
}

/// The mean colour, after the tone but for its gamma, of the 9x9 pixels around a point.
fn shown_rgb(viewer: &Viewer, [x, y]: [usize; 2]) -> [f32; 3] {
    let Scene { picture, tone, .. } = scene(viewer.app());
    let around = (0..81).map(|at| (y + at / 9 - 4) * picture.size().width + x + at % 9 - 4);
    [0, 1, 2].map(|channel| {
        let sample = |at: usize| match &picture.on_host().unwrap().pixels {
            Pixels::Rgba8(pixels) => f32::from(pixels[at][channel]) / 255.0,
            Pixels::Rgba16(pixels) => f32::from(pixels[at][channel]) / 65535.0,
        };
        (around.clone().map(sample).sum::<f32>() / 81.0 - tone.black[channel]) * tone.gain[channel]
    })
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_chart_has_its_red_and_blue_patches_the_right_way_round() {
    let options = SourceOptions {
        size: Some(Size::new(1920, 1080)),
        bits: Some(12),
        bayer: Some(BayerPattern::Bggr),
        ..Default::default()
    };
    let viewer = open("raw/colorchecker-12bit.raw", options);
    let [red, blue] = [[880, 735], [575, 735]].map(|patch| shown_rgb(&viewer, patch));
    assert!(red[0] > 2.0 * red[2] && blue[2] > 2.0 * blue[0], "{red:?} {blue:?}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn jupiter_is_cream_on_a_black_sky() {
    let viewer = open("raw/jupiter.ser", SourceOptions::default());
    let [planet, sky] = [[320, 200], [60, 60]].map(|point| shown_rgb(&viewer, point));
    assert!(planet[0] > 1.1 * planet[2], "{planet:?}");
    assert!(sky.iter().all(|&value| value < 0.03), "{sky:?}");
}
