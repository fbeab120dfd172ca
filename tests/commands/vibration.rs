//! Mode shapes, and overlays that magnify and stabilise.

use std::f64::consts::TAU;

use crate::lab::rows;
use crate::support::Folder;

/// Grey frames of a fine texture under noise. `shift_px` gives each column's shift in each frame.
pub fn clip(
    [width, height]: [usize; 2],
    frames: usize,
    shift_px: impl Fn(f64, f64) -> [f64; 2],
) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(28);
    let waves = [(); 20].map(|()| [1.6, 1.6, TAU].map(|range| range * (random.f64() - 0.5)));
    let mut bytes = Vec::new();
    for frame in 0..frames {
        let shifts_px = Vec::from_iter((0..width).map(|x| shift_px(x as f64, frame as f64)));
        for (y, (x, [u, v])) in
            (0..height).flat_map(|y| shifts_px.iter().enumerate().map(move |it| (y, it)))
        {
            let wave = |[across, down, at]: &[f64; 3]| {
                ((across * (x as f64 - u) + down * (y as f64 - v) + at) as f32).sin()
            };
            bytes.push(
                (126.0 + 11.0 * waves.iter().map(wave).sum::<f32>() + 4.0 * random.f32()) as u8,
            );
        }
    }
    bytes
}

/// The first three modes of a beam that is held at both ends: hertz, amplitude in pixels, and phase in degrees.
const MODES: [[f64; 3]; 3] = [[6.1, 0.5, 20.0], [23.7, 0.1, 100.0], [54.2, 0.025, -130.0]];
const BEAM: &str = "export beam.raw --size 256x40 --fps 200 --format modes";

fn shape(mode: usize, x: f64) -> f64 {
    (0.5 * TAU * (mode + 1) as f64 * x / 256.0).sin()
}

pub fn folder_with_beam() -> Folder {
    let (folder, parts) = (Folder::new(), || MODES.iter().enumerate());
    let beam = clip([256, 40], 160, |x, frame| {
        let swings = parts().map(|(mode, [hz, px, deg])| {
            px * shape(mode, x) * (TAU * hz * frame / 200.0 + deg.to_radians()).cos()
        });
        [0.0, swings.sum()]
    });
    folder.write("beam.raw", beam);
    folder
}

#[test]
fn a_beams_three_modes_are_found_with_their_shapes_amplitudes_and_phases() {
    let folder = folder_with_beam();
    for flags in ["", "--frequency 6.1,23.7,54.2 --reference-frame 0"] {
        folder.run(&format!("{BEAM} {flags} -o m.csv --force")).succeeds();
        let table = rows(&folder.text("m.csv"));
        assert_eq!(table.len(), 3 * 32 * 5);
        for (mode, (places, [hz, px, deg])) in table.chunks(32 * 5).zip(MODES).enumerate() {
            // The real and the imaginary part of the product with the true shape, and the squares of both shapes.
            let mut sums = [0.0; 4];
            for place in places {
                let (found, wanted) = (place["amplitude_v_px"], px * shape(mode, place["x_px"]));
                let (sin, cos) = (place["phase_v_deg"] - deg).to_radians().sin_cos();
                let parts =
                    [found * wanted * cos, found * wanted * sin, found * found, wanted * wanted];
                sums = std::array::from_fn(|at| sums[at] + parts[at]);
            }
            let [real, imaginary, found, wanted] = sums;
            let assurance = (real * real + imaginary * imaginary) / (found * wanted);
            assert!((places[0]["frequency_hz"] - hz).abs() < 0.05, "{hz}: {:?}", places[0]);
            assert!(assurance > [0.99, 0.99, 0.97][mode], "{hz} {flags}: {assurance}");
            assert!((real / wanted - 1.0).abs() < 0.05, "{hz} {flags}: {}", real / wanted);
        }
    }
}

#[test]
fn modes_have_real_units_and_what_cannot_be_measured_is_refused() {
    let folder = folder_with_beam();
    folder
        .run(&format!("{BEAM} --frequency 6.1 --pixel-length 2 --y-up --step 40 -o m.csv"))
        .succeeds();
    let header = "frequency_hz,x_px,y_px,amplitude_u_px,amplitude_v_px,phase_u_deg,phase_v_deg,x_mm,y_mm,amplitude_u_mm,amplitude_v_mm,";
    assert!(folder.text("m.csv").starts_with(header));
    let place = &rows(&folder.text("m.csv"))[3];
    assert!((place["amplitude_v_mm"] / place["amplitude_v_px"] - 2.0).abs() < 1e-5, "{place:?}");
    assert!(
        ((place["axes_phase_v_deg"] - place["phase_v_deg"]).abs() - 180.0).abs() < 1e-3,
        "{place:?}"
    );

    for (flags, words) in [
        ("--frequency 101", "no more than 100 Hz"),
        ("--frequency 6,6", "named once"),
        ("--frequency 6,6.5", "take at least 2.000 s"),
        ("--frames 0..10", "no frequency stands out"),
    ] {
        folder.run(&format!("{BEAM} {flags} -o no.csv")).fails(&[words]);
    }
    folder.run("export beam.raw --size 256x40 --format modes -o no.csv").fails(&["--capture-rate"]);
    assert!(!folder.path("no.csv").exists());
}

#[cfg(feature = "viewer")]
mod display {
    use super::*;

    /// The amplitudes along v in the middle of an overlay of `c.raw`, at some frequencies, after two seconds.
    fn drawn_amplitudes_px(folder: &Folder, flags: &str, frequencies: &str) -> Vec<f64> {
        let plain = "--layers video --legends=false --captions=false --force";
        folder
            .run(&format!("export c.raw --size 128x96 --fps 30 {plain} {flags} -o o.mkv"))
            .succeeds();
        let modes = "--format modes --preset measure --timing stamps --step 96 --frames 60..";
        folder
            .run(&format!("export o.mkv {modes} --frequency {frequencies} -o m.csv --force"))
            .succeeds();
        rows(&folder.text("m.csv")).iter().map(|row| row["amplitude_v_px"]).collect()
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn the_picture_itself_swings_by_the_gain_within_the_band() {
        let (folder, swing_px) =
            (Folder::new(), |hz: f64, frame: f64| 0.1 * (TAU * hz * frame / 30.0).sin());
        folder.write(
            "c.raw",
            clip([128, 96], 120, |_, frame| [0.0, swing_px(3.0, frame) + swing_px(9.0, frame)]),
        );
        let drawn_px = drawn_amplitudes_px(&folder, "--magnify 20 --band 2..4", "3,9");
        assert!((drawn_px[0] / 2.0 - 1.0).abs() < 0.1 && drawn_px[1] < 0.25, "{drawn_px:?}");
        let export = "export c.raw --size 128x96 --fps 30 -o no.mkv";
        folder.run(&format!("{export} --magnify 20 --band 10..16")).fails(&["no more than 15 Hz"]);
        folder.run(&format!("{export} --band 1..2")).fails(&["set magnify above 1"]);
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn the_picture_itself_loses_its_shake_and_keeps_its_pan() {
        let folder = Folder::new();
        folder.write(
            "c.raw",
            clip([128, 96], 120, |_, frame| [0.5 * frame, 3.0 * (TAU * 2.3 * frame / 30.0).sin()]),
        );
        let drawn_px = drawn_amplitudes_px(&folder, "--stabilise", "2.3");
        assert!(drawn_px[0] < 0.15, "{drawn_px:?}");
        folder.run("export o.mkv --format stats --step 96 --frames 60.. -o s.csv").succeeds();
        let pan_px = rows(&folder.text("s.csv"))[0]["mean_u_px"];
        assert!((pan_px - 0.5).abs() < 0.02, "{pan_px}");
    }
}
