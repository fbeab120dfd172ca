//! Vectors that cannot be trusted enter no number.

use std::f32::consts::TAU;

use crate::support::{Folder, HEIGHT, STEP_PX, WIDTH, scene_at};

fn noise(grey: u8, random: &mut fastrand::Rng) -> Vec<u8> {
    (0..WIDTH * HEIGHT).map(|_| grey + random.u8(..4) + random.u8(..4)).collect()
}

#[test]
fn a_bare_wall_has_no_speed() {
    let (folder, mut random) = (Folder::new(), fastrand::Rng::with_seed(1));
    folder.write("s.raw", (0..12).flat_map(|_| noise(120, &mut random)).collect::<Vec<_>>());
    for preset in ["fast", "balanced", "accurate", "measure"] {
        let summary = folder.summary(&format!("s.raw --size 96x64 --preset {preset}"));
        assert!(
            summary["mean_speed"].is_null() && summary["peak_speed"].is_null(),
            "{preset}: {summary}"
        );
        assert!(folder.text("p.csv").contains("\n3,,\"p\",,,,,,,0"));
    }
}

#[test]
fn an_export_without_any_valid_vector_says_so() {
    let (folder, mut random) = (Folder::new(), fastrand::Rng::with_seed(3));
    let mut frames = Vec::from_iter((0..3).flat_map(|_| noise(120, &mut random)));
    folder.write("s.raw", &frames);
    for output in ["out", "t.csv --format stats"] {
        let call = format!("export s.raw --size 96x64 -o {output}");
        folder.run(&call).succeeds().tells("no vector was valid");
    }
    folder
        .run("pair s.raw s.raw --size 96x64 -o a.flo --min-confidence 1")
        .tells("no vector was valid");
    frames.extend([0.0, 1.0].into_iter().flat_map(|steps| scene_at(steps).into_raw()));
    folder.write("s.raw", frames);
    assert!(!folder.run("export s.raw --size 96x64 -o late").succeeds().stderr.contains("valid"));
}

#[test]
fn one_dark_frame_harms_neither_a_spectrum_nor_an_average() {
    let (folder, mut random) = (Folder::new(), fastrand::Rng::with_seed(2));
    let mut write = |count: u16, steps: fn(f32) -> f32| {
        let frame = |index| {
            if index == count / 2 {
                noise(5, &mut random)
            } else {
                scene_at(steps(f32::from(index))).into_raw()
            }
        };
        folder.write("s.raw", (0..count).flat_map(frame).collect::<Vec<_>>());
    };
    write(60, |frame| 0.1 * (TAU * 7.0 * frame / 60.0).sin());
    let summary = folder.summary("s.raw --size 96x64 --fps 60");
    let [frequency, amplitude_px, share] =
        ["frequency", "amplitude_px", "valid_share"].map(|key| summary[key].as_f64().unwrap());
    assert!(
        (frequency - 7.0).abs() < 0.05
            && (amplitude_px / 0.2236 - 1.0).abs() < 0.03
            && (0.9..0.98).contains(&share),
        "{summary}"
    );
    write(7, |frame| frame);
    folder.run("export s.raw --size 96x64 --average 0 -o out").succeeds();
    folder.flow("out/000005.flo").moves_by(STEP_PX);
}
