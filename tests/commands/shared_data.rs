//! Real recordings and photographs, from `../shared/data` beside the checkout.

use std::collections::HashMap;
use std::path::Path;

use image::{GrayImage, Luma, RgbImage};

use crate::lab::rows;
use crate::support::{Folder, Run};

/// A folder that holds a copy of one of the files, under its own name.
fn folder_with(file: &str) -> Folder {
    let (folder, path) = (Folder::new(), Path::new("../shared/data").join(file));
    std::fs::copy(&path, folder.path(path.file_name().unwrap())).unwrap();
    folder
}

fn develop(folder: &Folder, arguments: &str) -> RgbImage {
    folder.run(&format!("demosaic {arguments} -o out.png")).succeeds();
    image::open(folder.path("out.png")).unwrap().into_rgb8()
}

/// Red over blue, in the 20x20 pixels about a point.
fn warmth(picture: &RgbImage, [x, y]: [u32; 2]) -> f64 {
    let patch = image::imageops::crop_imm(picture, x - 10, y - 10, 20, 20).to_image();
    let [red, blue] =
        [0, 2].map(|at| patch.pixels().map(|pixel| f64::from(pixel[at])).sum::<f64>());
    red / blue
}

#[test]
#[ignore = "needs ../shared/data"]
fn photographs_are_restored_from_their_mosaics() {
    let mut mean_psnr_db = [0.0; 2];
    for name in ["kodim05.png", "kodim19.png", "kodim23.png"] {
        let folder = folder_with(&format!("kodak/{name}"));
        let truth = image::open(folder.path(name)).unwrap().into_rgb8();
        let (width, height) = truth.dimensions();
        let grbg = |x, y| Luma([truth[(x, y)][[1, 0, 2, 1][(y % 2 * 2 + x % 2) as usize]]]);
        folder.save("raw.png", &GrayImage::from_fn(width, height, grbg));
        let inner =
            |of: &RgbImage| image::imageops::crop_imm(of, 8, 8, width - 16, height - 16).to_image();
        for (mean_db, method) in mean_psnr_db.iter_mut().zip(["bilinear", "malvar"]) {
            let restored = develop(&folder, &format!("raw.png --bayer grbg --demosaic {method}"));
            let (truth, restored) = (inner(&truth), inner(&restored));
            let squares =
                truth.iter().zip(&*restored).map(|(a, b)| f64::from(a.abs_diff(*b)).powi(2));
            *mean_db +=
                10.0 * (255.0 * 255.0 * truth.len() as f64 / squares.sum::<f64>()).log10() / 3.0;
        }
    }
    assert!(mean_psnr_db[0] >= 29.9 && mean_psnr_db[1] >= 36.0, "{mean_psnr_db:?}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn jupiter_has_brown_belts_and_its_own_clock() {
    let folder = folder_with("raw/jupiter.ser");
    let picture = develop(&folder, "jupiter.ser");
    let [belt, zone] = [[330, 186], [310, 212]].map(|place| warmth(&picture, place));
    assert!(belt > 1.05 * zone, "{belt} against {zone}");
    folder.run("export jupiter.ser -o out").succeeds();
    assert_eq!(folder.times("out"), [[0.0, 0.0, 0.0034749]]);
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_colour_chart_has_its_red_and_blue_patches_in_place() {
    let folder = folder_with("raw/colorchecker-12bit.raw");
    let picture =
        develop(&folder, "colorchecker-12bit.raw --size 1920x1080 --bits 12 --bayer bggr");
    let [red, blue] = [[854, 730], [576, 724]].map(|place| warmth(&picture, place));
    assert!(red > 1.5 && blue < 0.67, "{red} and {blue}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn real_videos_end_at_their_last_frame() {
    for (name, last_pair, dt_s) in
        [("car-detection.mp4", 375, 0.08), ("driving-mjpeg.avi", 76, 1.0 / 30.0)]
    {
        let folder = folder_with(&format!("video/{name}"));
        folder.run(&format!("export {name} -o out --frames {last_pair}..")).succeeds();
        let [[_, time_s, interval_s]] = folder.times("out")[..] else { panic!("{name}") };
        assert!((time_s - f64::from(last_pair) * dt_s).abs() < 1e-3, "{name}: {time_s}");
        assert!((interval_s - dt_s).abs() < 1e-5, "{name}: {interval_s}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn files_from_cameras_and_other_programs_have_their_frames_and_their_rates() {
    let (folder, files) =
        (Folder::new(), Path::new("../shared/data/files").canonicalize().unwrap());
    for (name, width, frames, rate_hz) in [
        ("bayer.cine", 256, 6, Some(100.0)),
        ("every-tenth-frame.cine", 256, 15, Some(9003.0)),
        ("beam.cihx", 1024, 4, None),
        ("beam.mraw", 1024, 4, None),
        ("colorchart.dng", 1888, 1, None),
        ("grey-palette.tif", 400, 1, None),
        ("packed-12bit.tif", 64, 1, None),
        ("signed-stack.ome.tif", 439, 7, None),
        ("tiled-lzw.tif", 128, 1, None),
        ("tiled-planar.tif", 128, 1, None),
    ] {
        let info = Run::of(folder.command("info --json").arg(files.join(name))).json();
        assert!(info["width"] == width && info["frames"] == frames, "{name}: {info}");
        assert!(
            rate_hz
                .is_none_or(|rate_hz: f64| (info["fps"].as_f64().unwrap() - rate_hz).abs() < 0.5),
            "{name}: {info}"
        );
        Run::of(folder.command("record -o a.ser --force").arg(files.join(name)))
            .succeeds()
            .tells(&format!("wrote {frames} frame"));
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn a_webcams_picture_with_a_short_header_is_not_called_damaged() {
    let folder = folder_with("video/webcam-frame-no-huffman.jpg");
    folder.write("a.mjpeg", folder.read("webcam-frame-no-huffman.jpg").repeat(3));
    let run = folder.run("record a.mjpeg --fps 30 -o a.ser").succeeds().tells("wrote 3 frames");
    assert!(!run.stderr.contains("warning"), "{run:?}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn cars_in_a_converted_clip_have_a_steady_speed_and_do_not_vibrate() {
    let folder = folder_with("video/car-detection.mp4");
    let probes = [
        "point = [330, 220]",
        "rectangle = [[280, 150], [400, 300]]",
        "rectangle = [[0, 0], [767, 431]]",
    ];
    let probes = ["a", "b", "c"]
        .iter()
        .zip(probes)
        .map(|(name, shape)| format!("[[probe]]\nname = \"{name}\"\n{shape}\n"));
    folder.write("p.toml", format!("version = 1\n{}", probes.collect::<String>()));
    let report = folder.run("export car-detection.mp4 --settings p.toml --format probes -o p.csv --frames ..240 --json").json();
    for summary in report["probes"].as_array().unwrap() {
        assert!(summary["cadence_pairs"] == 5 && summary["frequency"].is_null(), "{summary}");
    }
    // By their stamps, single pairs read 12 and 19 px there.
    let table = folder.text("p.csv");
    let rows =
        table.lines().map(|row| Vec::from_iter(row.split(','))).filter(|cells| cells[2] == "\"a\"");
    let speeds = Vec::from_iter(rows.map(|cells| cells[5].parse().unwrap_or(0.0)));
    let over_period =
        speeds.windows(5).map(|period| mean(period.iter().copied())).fold(0.0, f64::max);
    let peak = report["probes"][0]["peak_speed"].as_f64().unwrap();
    assert!(
        (14.0..15.5).contains(&over_period) && peak < 1.06 * over_period,
        "{over_period}: {report}"
    );
}

#[test]
#[ignore = "needs ../shared/data"]
fn a_car_is_followed_back_and_forth_from_one_click() {
    let folder = folder_with("video/car-detection.mp4");
    let probe = "name = 'car'\npoint = [372, 218]\nfollows = true\nstart-frame = 80";
    folder.write("p.toml", format!("version = 2\npreset = 'fast'\n[[probe]]\n{probe}"));
    let flags = "--settings p.toml --format probes -o p.csv --frames 72..88";
    folder.run(&format!("export car-detection.mp4 {flags}")).succeeds();
    for row in crate::lab::rows(&folder.text("p.csv")) {
        assert!((11.0..23.0).contains(&row["speed_px_per_frame"]), "{row:?}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn a_webcams_repeats_get_no_field_and_its_other_frames_do() {
    for (name, repeats) in
        [("hungry.mkv", &[6, 19, 32, 45][..]), ("again.mkv", &[63, 65]), ("eat.mkv", &[])]
    {
        let folder = folder_with(&format!("people/{name}"));
        folder.run(&format!("export {name} -o out --preset fast")).succeeds();
        let numbers = Vec::from_iter(folder.times("out").iter().map(|row| row[0] as u64));
        let missing = (0..numbers[numbers.len() - 1]).filter(|number| !numbers.contains(number));
        assert_eq!(Vec::from_iter(missing), repeats, "{name}");
    }
}

fn shared(path: &str) -> String {
    Path::new("../shared/data").join(path).canonicalize().unwrap().display().to_string()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
#[ignore = "needs ../shared/data"]
fn one_click_follows_the_ball_across_the_rod() {
    let folder = folder_with("video/ball-toss.mov");
    folder.write(
        "s.toml",
        "version = 1\n[[probe]]\nname = 'b'\npoint = [176, 153]\nfollows = true\nstart-frame = 12",
    );
    folder.run("export ball-toss.mov --preset fast --settings s.toml --format probes --frames 12..30 -o b.csv").succeeds();
    let table = rows(&folder.text("b.csv"));
    assert!((table[17]["x_px"] - 568.9).hypot(table[17]["y_px"] - 412.5) < 1.5, "{:?}", table[17]);
    let acceleration = mean(table.iter().map(|row| row["ay_px_per_frame2"])) * 30.0 * 30.0;
    assert!((acceleration / 4030.0 - 1.0).abs() < 0.02, "{acceleration}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_jet_has_the_mean_that_openpiv_finds() {
    let folder = Folder::new();
    Run::of(
        folder
            .command("export --preset measure --format stats -o j.csv")
            .arg(shared("lab/double-frame")),
    )
    .succeeds();
    let table = rows(&folder.text("j.csv"));
    for ([left, top, right, bottom], wanted, tolerance) in
        [([100.0, 280.0, 340.0, 440.0], -3.24, 0.02), ([220.0, 20.0, 220.0, 720.0], -1.73, 0.07)]
    {
        let within = table.iter().filter(|row| {
            (left..=right).contains(&row["x_px"]) && (top..=bottom).contains(&row["y_px"])
        });
        let found = mean(within.map(|row| row["mean_u_px"]).filter(|it| it.is_finite()));
        assert!((found / wanted - 1.0).abs() < tolerance, "{found}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_plate_has_the_strain_that_opencorr_finds() {
    let (folder, images) =
        (Folder::new(), ["lab/open-hole/0.png", "lab/open-hole/1.png"].map(shared));
    Run::of(
        folder.command("pair --preset measure --compare reference --step 2 -o p.csv").args(images),
    )
    .succeeds();
    // The grid of every second pixel lies one to the right of OpenCorr's, and one below.
    let ours = HashMap::<_, _>::from_iter(
        rows(&folder.text("p.csv"))
            .iter()
            .map(|row| ([row["x_px"] as u32 - 1, row["y_px"] as u32 - 1], row["eyy"])),
    );
    let theirs = rows(&std::fs::read_to_string(shared("lab/open-hole-opencorr.csv")).unwrap());
    let differences =
        || theirs.iter().map(|row| ours[&[row["x"] as u32, row["y"] as u32]] - row["eyy"]);
    let (bias, scatter) = (mean(differences()), mean(differences().map(|it| it * it)).sqrt());
    assert!(bias.abs() < 0.02 * 0.00246 && scatter < 120e-6, "{bias} {scatter}");
}
