//! Folders whose names or EXIF data tell the frames' order, times and orientation.

use std::fs;
use std::io::Cursor;

use exif::{Field, In, Tag, Value};
use image::ImageEncoder;
use image::codecs::jpeg::JpegEncoder;

use crate::support::{Folder, HEIGHT, STEP_PX, WIDTH, scene_at};

/// Saves the scene after some steps, as taken some seconds after noon, with an EXIF orientation.
fn save_photo(folder: &Folder, name: &str, steps: f32, time_s: f64, orientation: u16) {
    let text = |text: String| Value::Ascii(vec![text.into()]);
    let (whole_s, hundredths) = (time_s as u32, (time_s.fract() * 100.0).round());
    let fields = [
        (Tag::Orientation, Value::Short(vec![orientation])),
        (
            Tag::DateTimeOriginal,
            text(format!("2024:05:29 12:{:02}:{:02}", whole_s / 60, whole_s % 60)),
        ),
        (Tag::SubSecTimeOriginal, text(format!("{hundredths:02}"))),
    ];
    let fields = fields.map(|(tag, value)| Field { tag, ifd_num: In::PRIMARY, value });
    let (mut writer, mut data) = (exif::experimental::Writer::new(), Cursor::new(Vec::new()));
    fields.iter().for_each(|field| writer.push_field(field));
    writer.write(&mut data, true).unwrap();
    fs::create_dir_all(folder.path("in")).unwrap();
    let mut encoder = JpegEncoder::new_with_quality(
        fs::File::create(folder.path(format!("in/{name}"))).unwrap(),
        95,
    );
    encoder.set_exif_metadata(data.into_inner()).unwrap();
    encoder.write_image(&scene_at(steps), WIDTH, HEIGHT, image::ExtendedColorType::L8).unwrap();
}

fn with_photos(times_s: impl IntoIterator<Item = f64>) -> Folder {
    let folder = Folder::new();
    for (number, time_s) in times_s.into_iter().enumerate() {
        save_photo(&folder, &format!("IMG_{number:04}.JPG"), 0.0, time_s, 1);
    }
    folder
}

#[track_caller]
fn check_intervals(folder: &Folder, flags: &str, wanted_s: &[f64]) {
    folder.run(&format!("export in -o out --force --preset fast {flags}")).succeeds();
    let found_s = Vec::from_iter(folder.times("out").iter().map(|row| row[2]));
    let is_near =
        found_s.iter().zip(wanted_s).all(|(own, wanted)| (own / wanted - 1.0).abs() < 0.01);
    assert!(is_near && found_s.len() == wanted_s.len(), "{found_s:?}");
}

#[test]
fn photos_have_their_exif_times_with_the_rounding_evened_out() {
    check_intervals(&with_photos([0.5, 0.75, 1.0, 1.9]), "", &[0.25, 0.25, 0.9]);
    check_intervals(&with_photos([0.0, 1.0, 2.0, 4.0, 5.0]), "", &[1.0, 1.0, 2.0, 1.0]);
    let missed = with_photos([0.0, 30.0, 60.0, 120.0]);
    check_intervals(&missed, "", &[30.0, 30.0, 60.0]);
    check_intervals(&missed, "--fps 2", &[0.5, 0.5, 1.0]);
    let rounded = with_photos([0.0, 2.0, 5.0, 7.0, 10.0]);
    check_intervals(&rounded, "", &[2.5; 4]);
    rounded.run("info in").tells("inferred: the photos are 2.5 s apart");
    check_intervals(&rounded, "--timing stamps", &[2.0, 3.0, 2.0, 3.0]);
}

#[test]
fn whole_seconds_give_the_rate_of_a_long_burst_and_none_of_a_short_one() {
    let burst = |count: u32| with_photos((0..count).map(|shot| f64::from((shot + 1) / 4)));
    let rate_hz = burst(40).run("info in --json").json()["fps"].as_f64().unwrap();
    assert!((rate_hz - 4.0).abs() < 0.01, "{rate_hz}");
    assert!(
        burst(6).run("info in --json").tells("the EXIF times are not used").json()["fps"].is_null()
    );
}

#[test]
fn an_order_in_doubt_is_refused_unless_the_exif_times_settle_it() {
    let (folder, names) = (Folder::new(), ["IMG_9998.jpg", "IMG_9999.jpg", "IMG_0001.jpg"]);
    folder.save_frames(names.into_iter().zip(0..));
    folder.run("export in -o out").is_refused(&["in doubt", "IMG_9999.jpg and IMG_0001.jpg"]);
    folder.run("info in --timing stamps").succeeds();
    (0_u8..).zip(names).for_each(|(at, name)| save_photo(&folder, name, at.into(), at.into(), 1));
    check_intervals(&folder, "", &[1.0; 2]);
    (0..2).for_each(|field| folder.flow(&format!("out/{field:06}.flo")).moves_by(STEP_PX));
    with_photos([0.0, 20.0, 10.0, 30.0]).run("info in").is_refused(&["IMG_0002.JPG", "before"]);
}

#[test]
fn all_photos_are_turned_as_the_first_is() {
    let folder = Folder::new();
    for (at, orientation) in (0_u8..).zip([6, 8, 1]) {
        save_photo(&folder, &format!("{at}.jpg"), at.into(), at.into(), orientation);
    }
    folder.run("export in -o out").succeeds().tells("EXIF orientation changes");
    (0..2).for_each(|field| {
        folder.flow(&format!("out/{field:06}.flo")).moves_by([-STEP_PX[1], STEP_PX[0]])
    });
}

#[test]
fn a_short_last_step_is_a_part_of_a_frame_with_any_kind_of_rate_and_with_none() {
    let folder = Folder::new();
    fs::create_dir(folder.path("in")).unwrap();
    for step in [0_u8, 10, 20, 25] {
        folder.save(&format!("in/step{step}.png"), &scene_at(f32::from(step) / 10.0));
    }
    for (flags, rate) in [("", 1.0), ("--fps 5", 5.0), ("--capture-rate 7", 7.0)] {
        let mean_u = folder.summary(&format!("in {flags}"))["mean_u"].as_f64().unwrap();
        assert!((mean_u / rate / f64::from(STEP_PX[0]) - 1.0).abs() < 0.02, "{flags}: {mean_u}");
    }
    folder.run("info in").tells("inferred: a step of 10 in the names is one frame");
    check_intervals(&folder, "--fps 1 --timing stamps", &[1.0; 3]);
}
