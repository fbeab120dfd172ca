//! A river of 1.5 m/s, filmed from its bank through a wide lens.

use crate::lab::rows;
use crate::support::Folder;

const SIZE: [usize; 2] = [640, 360];
const FOCAL_PX: f64 = 500.0;
const K1: f64 = -0.25;
/// The camera's height over the water, and the angle by which it looks down.
const HEIGHT_M: f64 = 8.0;
const PITCH_DEG: f64 = 55.0;
const SPEED_M_PER_S: f64 = 1.5;
const SOURCE: &str = "river.raw --size 640x360 --fps 10 --preset measure";
/// Four markers on each bank.
const MARKERS_M: [[f64; 2]; 8] = [
    [-5.2, 2.3],
    [-1.6, 2.4],
    [1.8, 2.4],
    [5.1, 2.4],
    [-9.6, 12.0],
    [-2.9, 11.8],
    [2.6, 11.8],
    [9.5, 12.0],
];

/// The pixel that shows a place on the water, unless that is far out of view.
fn pixel_of([across_m, ahead_m]: [f64; 2]) -> Option<[f64; 2]> {
    let (sin, cos) = PITCH_DEG.to_radians().sin_cos();
    let depth_m = ahead_m * cos + HEIGHT_M * sin;
    let ideal @ [x, y] = [across_m, HEIGHT_M * cos - ahead_m * sin].map(|it| it / depth_m);
    let gain = FOCAL_PX * (1.0 + K1 * (x * x + y * y));
    (x.hypot(y) < 1.1)
        .then(|| [0, 1].map(|axis| 0.5 * (SIZE[axis] - 1) as f64 + gain * ideal[axis]))
}

/// A folder with two frames of the river, on which specks of foam drift.
fn river() -> Folder {
    let (mut random, mut bytes) = (fastrand::Rng::with_seed(29), Vec::new());
    let specks_m =
        Vec::from_iter((0..60_000).map(|_| [28.0 * random.f64() - 14.0, 15.0 * random.f64()]));
    for time_s in [0.0, 0.1] {
        let mut light = vec![20.0; SIZE[0] * SIZE[1]];
        for [speck_x, speck_y] in
            specks_m.iter().filter_map(|&[x, y]| pixel_of([x + SPEED_M_PER_S * time_s, y]))
        {
            let near = |at: f64, side: usize| (at - 4.0) as usize..side.min((at + 6.0) as usize);
            for (x, y) in
                near(speck_y, SIZE[1]).flat_map(|y| near(speck_x, SIZE[0]).map(move |x| (x, y)))
            {
                let squared_px = (x as f64 - speck_x).powi(2) + (y as f64 - speck_y).powi(2);
                light[y * SIZE[0] + x] += 35.0 * (-squared_px / 3.0).exp();
            }
        }
        bytes.extend(light.iter().map(|light| (light + 4.0 * random.f64()) as u8));
    }
    let folder = Folder::new();
    folder.write("river.raw", bytes);
    folder
}

/// Writes settings with a probe and the markers, each clicked up to `miss_px` off.
fn write_settings(folder: &Folder, miss_px: f64, more: &str) {
    let mut random = fastrand::Rng::with_seed(8);
    let markers = MARKERS_M.map(|world| {
        let clicked = pixel_of(world).unwrap().map(|at| at + miss_px * (2.0 * random.f64() - 1.0));
        format!("[[control-point]]\npixel = {clicked:?}\nworld = {world:?}\n")
    });
    let probe = "[[probe]]\nname = 'middle'\nrectangle = [[270, 130], [370, 230]]\n";
    let head = "version = 2\n[measure]\nlength-unit = 'm'\n";
    folder.write("s.toml", format!("{head}{}{probe}{more}", markers.concat()));
}

#[test]
fn a_river_reads_true_everywhere_with_eight_control_points() {
    let folder = river();
    let inferred = "inferred: the control points show a lens";
    // Clicks that miss leave the lens less sure beyond the markers, which the outermost vectors are.
    for (miss_px, max_error_beyond) in [(0.0, 0.02), (0.5, 0.035)] {
        write_settings(&folder, miss_px, "");
        let flags = "--settings s.toml --format csv --step 16 -o out --force";
        let run = folder.run(&format!("export {SOURCE} {flags}")).succeeds().tells(inferred);
        assert!(!run.stderr.contains("warning"), "{run:?}");
        for row in rows(&folder.text("out/000000.csv")) {
            let error = (row["u_m_per_s"] - SPEED_M_PER_S).hypot(row["v_m_per_s"]) / SPEED_M_PER_S;
            let is_between = (16.0..624.0).contains(&row["x_px"]) && row["y_px"] > 16.0;
            let max_error = if is_between { 0.02 } else { max_error_beyond };
            assert!(row["valid"] == 1.0 && error < max_error, "{miss_px} px: {row:?}");
            let stated = row["uncertainty_m_per_s"] / SPEED_M_PER_S;
            assert!(error < 0.02 || error < 2.5 * stated, "{miss_px} px: {row:?}");
        }
    }

    let run = folder.run(&format!("export {SOURCE} --settings s.toml --format probes -o p.csv"));
    run.succeeds().tells(inferred);
    let reading = &rows(&folder.text("p.csv"))[0];
    assert!((reading["u_m_per_s"] / SPEED_M_PER_S - 1.0).abs() < 0.005, "{reading:?}");
    assert!(reading["divergence_per_s"].abs() < 0.005, "{reading:?}");
    folder.run("info river.raw --size 640x360 --settings s.toml").succeeds().tells(inferred);
}

#[test]
fn a_misfit_is_reported_and_enters_the_uncertainty() {
    let folder = river();
    write_settings(
        &folder,
        0.5,
        "[lens]\nfocal = [500, 500]\ncentre = [320, 180]\ndistortion = [0, 0, 0, 0, 0]",
    );
    let warning = "warning: the control points miss the calibration by";
    let run = folder.run(&format!("stream {SOURCE} --settings s.toml")).succeeds().tells(warning);
    assert!(!run.stderr.contains("inferred"), "{run:?}");
    let probe = &run.json()["probes"][0];
    let [u, uncertainty] = ["u", "uncertainty"].map(|key| probe[key].as_f64().unwrap());
    let error = (u - SPEED_M_PER_S).abs();
    assert!(error > 0.1 && (0.5..3.0).contains(&(uncertainty / error)), "{probe}");
}
