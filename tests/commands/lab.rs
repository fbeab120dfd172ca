//! The tables of statistics, profiles and spectra, and the images that leave parts of a scene out.

use std::collections::HashMap;

use image::{GrayImage, Luma};

use crate::support::{Folder, HEIGHT, STEP_PX, WIDTH, scene_at};

/// Each row by its columns' names. An empty cell is not a number.
pub fn rows(text: &str) -> Vec<HashMap<String, f64>> {
    let mut table = csv::Reader::from_reader(text.as_bytes());
    let names = table.headers().unwrap().clone();
    let row = |cells: csv::StringRecord| {
        names
            .iter()
            .zip(&cells)
            .map(|(name, cell)| (name.into(), cell.parse().unwrap_or(f64::NAN)))
            .collect()
    };
    table.records().map(|cells| row(cells.unwrap())).collect()
}

#[test]
fn statistics_have_their_columns_and_nothing_where_an_image_excludes() {
    let folder = Folder::with_clip(6);
    folder.save("mask.png", &GrayImage::from_fn(WIDTH, HEIGHT, |x, _| Luma([u8::from(x < 24)])));
    let export = "export s.raw --size 96x64 --fps 10 --pixel-length 2 --format stats --step 16";
    folder.run(&format!("{export} --exclude mask.png -o s.csv")).succeeds();
    let header = "x_px,y_px,count,mean_u_px,mean_v_px,uu_px2,vv_px2,uv_px2,x_mm,y_mm,mean_u_mm_per_s,mean_v_mm_per_s,uu_mm2_per_s2,";
    assert!(folder.text("s.csv").starts_with(header));
    let table = rows(&folder.text("s.csv"));
    let at = |x: f64| table.iter().find(|row| (row["x_px"], row["y_px"]) == (x, 24.0)).unwrap();
    assert!(at(8.0)["count"] == 0.0 && at(8.0)["mean_u_px"].is_nan());
    assert!(
        at(56.0)["count"] == 5.0
            && (at(56.0)["mean_u_mm_per_s"] / f64::from(20.0 * STEP_PX[0]) - 1.0).abs() < 0.02
    );

    folder.run(&format!("{export} --settings s.csv.toml -o again.csv")).succeeds();
    assert_eq!(folder.text("again.csv"), folder.text("s.csv"));
    folder.run(&format!("{export} --exclude mask.png --rotate 90 -o turned.csv")).succeeds();
    assert!(
        rows(&folder.text("turned.csv"))
            .iter()
            .all(|row| row["y_px"] >= 24.0 || row["count"] == 0.0)
    );
}

#[test]
fn images_that_cannot_serve_are_refused_and_never_replaced() {
    let folder = Folder::with_pair();
    folder.save("small.png", &GrayImage::new(9, 9));
    folder.save("white.png", &GrayImage::from_pixel(WIDTH, HEIGHT, Luma([255])));
    let pair = |flags: &str| folder.run(&format!("pair a.png b.png -o o.flo {flags}"));
    pair("--exclude small.png").fails(&["small.png", "9x9", "96x64"]);
    pair("--background none.png").fails(&["none.png"]);
    pair("--exclude white.png").fails(&["whole frame"]);
    pair("--background min").fails(&["takes many frames", "give an image"]);
    let before = folder.read("white.png");
    folder.run("pair a.png b.png --background white.png -o white.png --force");
    assert_eq!(folder.read("white.png"), before);
}

#[test]
fn profiles_and_spectra_are_tables() {
    let folder = Folder::new();
    let swing = |frame: f32| {
        [(7.0, 0.2), (19.0, 0.05)]
            .iter()
            .map(|(hz, size)| size * (std::f32::consts::TAU * hz * frame / 60.0).sin())
            .sum()
    };
    folder.write(
        "s.raw",
        Vec::from_iter((0..90_u8).flat_map(|frame| scene_at(swing(frame.into())).into_raw())),
    );
    folder.write("p.toml", "version = 1\n[[probe]]\nname = 'a'\nline = [[30, 32], [60, 32]]\n");
    let export = "export s.raw --size 96x64 --fps 60 --settings p.toml";
    folder.run(&format!("{export} --format profiles --frames 3..5 -o l.csv")).succeeds();
    let profile = rows(&folder.text("l.csv"));
    assert_eq!((profile.len(), profile[61]["frame"], profile[61]["distance_px"]), (62, 4.0, 30.0));
    assert!(
        (profile[0]["u_px_per_frame"] - f64::from(STEP_PX[0] * (swing(4.0) - swing(3.0)))).abs()
            < 0.03
    );

    folder.run(&format!("{export} --format spectra -o f.csv")).succeeds();
    let peaks = Vec::from_iter(
        rows(&folder.text("f.csv"))
            .iter()
            .map(|row| row["peak_frequency_hz"].round())
            .filter(|it| it.is_finite()),
    );
    assert_eq!(peaks, [7.0, 19.0]);
    folder
        .run(&format!("{export} --format spectra --frames 0..5 -o few.csv"))
        .fails(&["16 valid readings"]);
}
