//! A line's mean profile and its discharge, on a generated river.

use std::collections::HashMap;
use std::f64::consts::TAU;

use crate::lab::rows;
use crate::support::Folder;

const SIZE_PX: [usize; 2] = [256, 192];
const RATE_HZ: f64 = 20.0;
/// The river runs along x, between y = 0 and this many metres.
pub const WIDTH_M: f64 = 4.0;
const PEAK_M_PER_S: f64 = 1.5;
const DISCHARGE_M2_PER_S: f64 = 2.0 / 3.0 * PEAK_M_PER_S * WIDTH_M;

pub fn speed_m_per_s(y_m: f64) -> f64 {
    (PEAK_M_PER_S * (1.0 - (2.0 * y_m / WIDTH_M - 1.0).powi(2))).max(0.0)
}

/// A camera over the river. With a `tilt` of 0 it looks straight down.
#[derive(Clone, Copy)]
pub struct River {
    pub tilt: f64,
}

impl River {
    pub fn pixel(self, [x_m, y_m]: [f64; 2]) -> [f64; 2] {
        let px_per_m = 36.0 / (1.0 + self.tilt * y_m);
        [128.0 + px_per_m * x_m, 170.0 - px_per_m * y_m]
    }

    /// Writes the clip, whose flow is `gain` of the frame's number times the usual one. Gives its flags.
    pub fn film(self, folder: &Folder, frames: u32, gain: impl Fn(u32) -> f64) -> String {
        let ([width, height], mut clip, mut time_s) = (SIZE_PX, Vec::new(), 0.0);
        for frame in 0..frames {
            let (mut random, mut light) = (fastrand::Rng::with_seed(4), vec![10.0; width * height]);
            for _ in 0..14_000 {
                let [x_m, y_m] = [16.0 * random.f64(), 8.0 * random.f64() - 1.0];
                let [x, y] = self.pixel([(x_m + time_s * speed_m_per_s(y_m)) % 16.0 - 8.0, y_m]);
                let near =
                    |at: f64, side: usize| (at - 4.0) as usize..side.min((at + 6.0) as usize);
                for row in near(y, height) {
                    for column in near(x, width) {
                        let squared_px = (column as f64 - x).powi(2) + (row as f64 - y).powi(2);
                        light[row * width + column] += 45.0 * (-0.35 * squared_px).exp();
                    }
                }
            }
            let mut noise = fastrand::Rng::with_seed(frame.into());
            clip.extend(light.iter().map(|light| (light + 4.0 * noise.f64()) as u8));
            time_s += gain(frame) / RATE_HZ;
        }
        folder.write("river.raw", clip);
        format!("river.raw --size {width}x{height} --fps {RATE_HZ} --settings river.toml")
    }

    /// Writes the settings, with control points and a line between each two places.
    pub fn survey(self, folder: &Folder, lines_m: &[[[f64; 2]; 2]], more: &str) {
        let points = [[-2.0, 0.0], [2.0, 0.0], [2.0, WIDTH_M], [-2.0, WIDTH_M]]
            .map(|it| format!("[[control-point]]\npixel = {:?}\nworld = {it:?}\n", self.pixel(it)));
        let lines = lines_m.iter().enumerate().map(|(at, ends)| {
            format!("[[probe]]\nname = 'line {at}'\nline = {:?}\n", ends.map(|it| self.pixel(it)))
        });
        let (points, lines) = (points.concat(), String::from_iter(lines));
        let start = "version = 2\npreset = 'measure'\n[measure]\nlength-unit = 'm'\n";
        folder.write("river.toml", format!("{start}{points}{lines}{more}"));
    }
}

/// From the left bank to the right, as someone who looks downstream has them.
const ACROSS: [[f64; 2]; 2] = [[0.0, WIDTH_M], [0.0, 0.0]];

fn table(folder: &Folder, flags: &str) -> Vec<HashMap<String, f64>> {
    folder.run(&format!("export {flags} -o t.csv --force")).succeeds();
    rows(&folder.text("t.csv"))
}

#[track_caller]
fn check(row: &HashMap<String, f64>, wanted: f64, max_share: f64) {
    let (error, stated) = (row["discharge_m2_per_s"] - wanted, row["uncertainty_m2_per_s"]);
    assert!(error.abs() < 2.0 * stated && stated < max_share * wanted.abs(), "{wanted}: {row:?}");
}

#[test]
fn any_line_from_bank_to_bank_has_the_rivers_discharge_and_profile_from_any_side() {
    for river in [0.0, 0.15].map(|tilt| River { tilt }) {
        let folder = Folder::new();
        let clip = river.film(&folder, 6, |_| 1.0);
        let (slanted, back) = ([[-1.5, WIDTH_M], [1.5, 0.0]], [[1.0, 0.0], [1.0, WIDTH_M]]);
        river.survey(&folder, &[ACROSS, slanted, back], "");
        let lines = table(&folder, &format!("{clip} --format discharge"));
        for (line, (sign, length_m)) in lines.iter().zip([(1.0, 4.0), (1.0, 5.0), (-1.0, 4.0)]) {
            check(line, sign * DISCHARGE_M2_PER_S, 0.01);
            assert!((line["length_m"] - length_m).abs() < 1e-3, "{line:?}");
            assert_eq!((line["valid_share"], line["fields"]), (1.0, 5.0));
        }
        let in_km_per_h = table(&folder, &format!("{clip} --format discharge --speed-unit km/h"));
        check(&in_km_per_h[0], DISCHARGE_M2_PER_S, 0.01);

        river.survey(&folder, &[slanted], "");
        let places = table(&folder, &format!("{clip} --format mean-profiles"));
        let inner = Vec::from_iter(places.iter().filter(|it| (0.4..3.6).contains(&it["y_m"])));
        assert!(inner.len() > 80);
        for place in inner {
            let speed = speed_m_per_s(place["y_m"]);
            let errors = [
                place["distance_m"] - 1.25 * (WIDTH_M - place["y_m"]),
                place["mean_u_m_per_s"] - speed,
                place["mean_v_m_per_s"],
                place["mean_across_m_per_s"] - 0.8 * speed,
            ];
            assert!(errors.iter().all(|error| error.abs() < 0.04), "{place:?}");
        }
    }
}

#[test]
fn a_gap_is_bridged_an_end_is_left_out_and_both_widen_the_uncertainty() {
    let (folder, river) = (Folder::new(), River { tilt: 0.15 });
    let clip = river.film(&folder, 3, |_| 1.0) + " --format discharge";
    let without = |from_m: f64, to_m: f64| {
        let corners = [[-0.5, from_m], [0.5, from_m], [0.5, to_m], [-0.5, to_m]];
        let polygon = format!("[[exclude]]\npolygon = {:?}\n", corners.map(|it| river.pixel(it)));
        river.survey(&folder, &[ACROSS], &polygon);
        let run = folder.run(&format!("export {clip} -o t.csv --force")).succeeds();
        (rows(&folder.text("t.csv")).remove(0), run.stdout)
    };
    let (gap, summary) = without(2.4, 3.2);
    check(&gap, DISCHARGE_M2_PER_S, 0.15);
    assert!((gap["discharge_m2_per_s"] / DISCHARGE_M2_PER_S - 1.0).abs() < 0.02, "{gap:?}");
    assert!((gap["valid_share"] - 0.8).abs() < 0.02 && (gap["bridged_share"] - 0.2).abs() < 0.02);
    assert!(
        summary.starts_with("line 0: discharge ") && summary.contains("% bridged"),
        "{summary}"
    );
    let (end, summary) = without(3.0, 5.0);
    check(&end, DISCHARGE_M2_PER_S, 0.35);
    assert!((end["valid_share"] - 0.75).abs() < 0.02 && summary.contains("left out"), "{end:?}");
    let (none, summary) = without(-0.5, 5.0);
    assert!(none["discharge_m2_per_s"].is_nan() && summary.contains("no discharge"), "{none:?}");
}

#[test]
fn a_flow_that_surges_has_a_less_certain_mean() {
    let (folder, river) = (Folder::new(), River { tilt: 0.0 });
    let gain = |frame| 1.0 + 0.3 * (TAU * f64::from(frame) / 23.0).sin();
    let clip = river.film(&folder, 36, gain);
    river.survey(&folder, &[ACROSS], "");
    let line = table(&folder, &format!("{clip} --format discharge --average 4")).remove(0);
    let of_run = DISCHARGE_M2_PER_S * (0..35).map(gain).sum::<f64>() / 35.0;
    assert!((line["discharge_m2_per_s"] / of_run - 1.0).abs() < 0.005, "{of_run} {line:?}");
    check(&line, DISCHARGE_M2_PER_S, 0.1);
}

#[test]
fn a_pair_counts_for_its_time() {
    let folder = Folder::new();
    // The scene rests for one period, and then moves 6 px to the right in three.
    folder.save_frames([("0.png", 0), ("1.png", 0), ("4.png", 3), ("5.png", 3)]);
    folder.write("p.toml", "version = 2\n[[probe]]\nname = 'a'\nline = [[48, 22], [48, 42]]\n");
    let line = table(&folder, "in --settings p.toml --format discharge").remove(0);
    assert!((line["discharge_px2_per_frame"] - 20.0 * 6.0 / 5.0).abs() < 0.5, "{line:?}");
    folder.write("p.toml", "version = 2\n[[probe]]\nname = 'a'\npoint = [48, 22]\n");
    folder.run("export in --settings p.toml --format discharge -o d.csv").fails(&["line probe"]);
}
