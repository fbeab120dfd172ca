//! A recording replays as its source measured, and a setting acts or is refused.

use std::fs;

use image::{GrayImage, Luma};

use crate::support::{Folder, HEIGHT, WIDTH};

#[test]
fn a_recording_brings_its_settings_and_its_images_also_to_another_folder() {
    let folder = Folder::new();
    folder.save_frames([("0.png", 0), ("1.png", 1), ("2.png", 2)]);
    fs::create_dir(folder.path("old")).unwrap();
    folder
        .save("old/mask.png", &GrayImage::from_fn(WIDTH, HEIGHT, |x, _| Luma([u8::from(x < 30)])));
    folder.save(
        "old/wall.png",
        &GrayImage::from_fn(WIDTH, HEIGHT, |x, y| Luma([(x * y % 23) as u8])),
    );
    let flags = "--fps 10 --preset fast --exclude old/mask.png --background old/wall.png";
    for (name, turn) in [("plain", ""), ("turned", "--rotate 90 --mirror")] {
        folder.run(&format!("export in {flags} {turn} -o {name}")).succeeds();
        folder.run(&format!("record in {flags} {turn} -o old/{name}.ser")).succeeds();
    }
    fs::rename(folder.path("old"), folder.path("new")).unwrap();
    for name in ["plain", "turned"] {
        folder
            .run(&format!("export new/{name}.ser -o {name}-replay"))
            .succeeds()
            .tells(".ser.toml");
        folder.holds_the_same(name, &format!("{name}-replay"));
    }
    folder.write("own.toml", "version = 2");
    folder.run("export new/plain.ser --settings own.toml -o own").succeeds();
    assert!(folder.read("own/000000.flo") != folder.read("plain/000000.flo"));
}

#[test]
fn a_recording_keeps_a_gap_without_times_and_the_repeats_of_a_lossy_video() {
    let folder = Folder::new();
    folder.save_frames([("0.png", 0), ("1.png", 1), ("4.png", 4), ("5.png", 5)]);
    folder.encode_at(
        (0..24_u8).map(|at| f32::from(at / 2)),
        60,
        "-c:v libx264 -crf 23 -pix_fmt yuv420p a.mp4",
    );
    for source in ["in", "a.mp4"] {
        folder.run(&format!("record {source} -o take.ser --force")).succeeds();
        let [direct, replay] = [source, "take.ser"].map(|it| folder.summary(it));
        let speeds = [&direct, &replay].map(|it| it["peak_speed"].as_f64().unwrap());
        assert_eq!(replay["fields"], direct["fields"], "{source}");
        assert!((speeds[1] / speeds[0] - 1.0).abs() < 1e-4, "{source}: {speeds:?}");
    }
}

#[test]
fn the_track_is_a_setting_that_an_export_keeps() {
    let folder = Folder::new();
    folder.encode(3, "-filter_complex split[a][b];[b]hflip[c] -map [a] -map [c] -c:v ffv1 two.mkv");
    folder.run("export two.mkv --track 1 -o flag").succeeds();
    folder.run("export two.mkv --settings flag/export-settings.toml -o file").succeeds();
    folder.run("export two.mkv -o first").succeeds();
    folder.run("record two.mkv --track 1 -o take.ser").succeeds();
    folder.run("export take.ser -o replay").succeeds();
    folder.holds_the_same("flag", "file");
    let [flag, first, replay] =
        ["flag", "first", "replay"].map(|it| folder.read(&format!("{it}/000000.flo")));
    assert!(flag != first && flag == replay);
    folder.run("export take.ser --track 1 -o none").fails(&["no track 1"]);
}

#[test]
fn a_setting_that_cannot_act_is_refused_with_its_remedy() {
    let folder = Folder::with_pair();
    for (flags, words) in [
        ("--smoothness 9", "set method to horn-schunck"),
        ("--compare previous --frames-back 2", "set compare to back"),
        ("--average 3", "one pair of images"),
        ("--track 1", "no track 1"),
    ] {
        folder.run(&format!("pair a.png b.png -o out.flo {flags}")).is_refused(&[words]);
    }
}
