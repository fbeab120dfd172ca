//! A steady motion reads steady, however its file tells the time.

use std::f32::consts::TAU;

use serde_json::Value;

use crate::support::{Folder, STEP_PX, scene_bytes, ser};

const LOSSLESS: &str = "-c:v ffv1";
const LOSSY: &str = "-c:v libx264 -crf 14 -pix_fmt yuv420p";

fn counting(count: u16) -> impl Iterator<Item = f32> {
    (0..count).map(f32::from)
}

/// Mean and peak are those of so many of the scene's steps in a second, and nothing vibrates.
#[track_caller]
fn is_steady(summary: &Value, steps_per_s: f64) {
    let speed = f64::from(STEP_PX[0].hypot(STEP_PX[1])) * steps_per_s;
    let is_right =
        |key: &str| summary[key].as_f64().is_some_and(|found| (found / speed - 1.0).abs() < 0.02);
    assert!(
        is_right("mean_speed") && is_right("peak_speed") && summary["frequency"].is_null(),
        "not {speed}: {summary}"
    );
}

#[test]
fn stamps_that_are_rounded_to_milliseconds() {
    let folder = Folder::new();
    folder.encode_at(counting(48), 240, &format!("{LOSSY} a.mkv"));
    folder.ffmpeg(&format!("-i a.mkv {LOSSY} b.mkv"));
    folder.ffmpeg("-i b.mkv -c copy a.flv -c copy a.mp4");
    for name in ["a.mkv", "a.flv", "a.mp4"] {
        is_steady(&folder.summary(name), 240.0);
    }
}

#[test]
fn a_lost_frame_under_a_capture_rate() {
    let folder = Folder::new();
    folder.encode_at(
        counting(16),
        30,
        &format!("-vf select='not(eq(n,9))' -vsync passthrough {LOSSLESS} a.mov"),
    );
    is_steady(&folder.summary("a.mov --capture-rate 240"), 240.0);
}

#[test]
fn frames_that_are_shown_twice_or_more() {
    let folder = Folder::new();
    for (repeats, output) in [
        (2.0, format!("{LOSSY} a.mp4")),
        (3.0, format!("{LOSSY} b.mp4")),
        (2.0, format!("{LOSSLESS} a.mkv")),
    ] {
        folder.encode_at(counting(36).map(|frame| (frame / repeats).floor()), 60, &output);
        let name = output.rsplit(' ').next().unwrap();
        is_steady(&folder.summary(name), 60.0 / f64::from(repeats));
        folder.run(&format!("export {name} -o whole --force")).succeeds().tells("only repeat");
        for (frames, force) in [("..", "--force"), ("7..15", "--force"), ("15..", "--force")] {
            folder.run(&format!("export {name} -o parts --frames {frames} {force}")).succeeds();
        }
        folder.holds_the_same("whole", "parts");
    }
}

#[test]
fn a_scene_at_rest_keeps_its_fields_and_reads_nothing() {
    let folder = Folder::new();
    folder.encode_at(
        counting(20).map(|frame| frame.clamp(6.0, 12.0)),
        30,
        &format!("{LOSSLESS} a.mkv"),
    );
    folder.run("export a.mkv -o out").succeeds().tells("wrote 19 fields");
    folder.flow("out/000014.flo").moves_by([0.0; 2]);
    folder.flow("out/000006.flo").moves_by(STEP_PX);
}

#[test]
fn a_vibration_is_not_flattened_though_two_frames_at_each_turn_are_alike() {
    let folder = Folder::new();
    folder.encode_at(
        counting(49).map(|frame| 0.5 * (TAU * frame / 6.0).sin()),
        60,
        &format!("{LOSSLESS} a.mkv"),
    );
    let summary = folder.summary("a.mkv");
    let [frequency, amplitude_px] =
        ["frequency", "amplitude_px"].map(|key| summary[key].as_f64().unwrap());
    assert!(
        (frequency - 10.0).abs() < 0.02 && (amplitude_px / 1.118 - 1.0).abs() < 0.02,
        "{summary}"
    );
    assert_eq!((&summary["fields"], &summary["cadence_pairs"]), (&48.into(), &1.into()));
}

#[test]
fn a_clip_that_was_converted_by_dropping_or_repeating_frames() {
    let folder = Folder::new();
    for (shots_per_frame, pairs) in [(2.4, 5), (0.8, 4)] {
        folder.encode_at(
            counting(41).map(|frame| (frame * shots_per_frame + 0.01).floor()),
            25,
            &format!("{LOSSY} a.mp4"),
        );
        let summary = folder.summary("a.mp4");
        is_steady(&summary, 25.0 * f64::from(shots_per_frame));
        assert_eq!(summary["cadence_pairs"], pairs);
        assert!(
            crate::lab::rows(&folder.text("p.csv"))
                .iter()
                .all(|row| row["cadence_pairs"] == pairs as f64)
        );
    }
    assert!(
        folder
            .run("export a.mp4 --settings p.toml --format probes -o q.csv")
            .stderr
            .contains("converted from 20 frames/s")
    );
}

#[test]
fn a_phones_slow_motion_tag() {
    let folder = Folder::new();
    folder.encode_at(
        counting(8),
        30,
        &format!(
            "{LOSSY} -movflags use_metadata_tags -metadata com.android.capture.fps=240.0 a.mp4"
        ),
    );
    is_steady(&folder.summary("a.mp4"), 240.0);
    is_steady(&folder.summary("a.mp4 --capture-rate 120"), 120.0);
}

#[test]
fn a_given_rate_wins_for_a_bare_stream() {
    let folder = Folder::new();
    folder.encode_at(counting(8), 30, &format!("{LOSSY} a.h264"));
    is_steady(&folder.summary("a.h264 --fps 100"), 100.0);
}

#[test]
fn a_ser_file_that_a_computer_has_stamped() {
    let (folder, mut random) = (Folder::new(), fastrand::Rng::with_seed(1));
    let ticks: Vec<_> = (0..40)
        .map(|frame| 638_714_186_360_000_000 + frame * 200_000 + random.u64(..30_000))
        .collect();
    folder.write("a.ser", ser([0, 0, 8, 40], &scene_bytes(40), &ticks));
    is_steady(&folder.summary("a.ser"), 50.0);
}

#[test]
fn a_folder_with_missing_numbers_and_times_under_a_microsecond() {
    let folder = Folder::new();
    folder.save_frames([
        ("f_-002.png", 0),
        ("f_-001.png", 1),
        ("f_0002.png", 4),
        ("f_0003.png", 5),
    ]);
    is_steady(&folder.summary("in --fps 100"), 100.0);
    folder.run("export in -o out --capture-rate 3000000").succeeds();
    assert!((folder.times("out")[0][2] * 3e6 - 1.0).abs() < 1e-10);
}

#[test]
fn double_frames_have_their_pulse_separation_also_once_recorded() {
    let folder = Folder::new();
    folder.save_frames([
        ("r0_A.png", 0),
        ("r0_B.png", 1),
        ("r1_B.png", 6),
        ("r2_A.png", 10),
        ("r2_B.png", 11),
    ]);
    is_steady(&folder.summary("in --pulse-separation 100us --fps 5"), 1e4);
    assert_eq!(folder.summary("in --fps 5")["motion_unit"], "mm/frame");
    folder.run("export in -o out --pulse-separation 0.1ms --fps 5").succeeds();
    assert_eq!(folder.times("out"), [[0.0, 0.0, 1e-4], [4.0, 0.4, 1e-4]]);
    folder.run("record in -o a.ser --pulse-separation 100us --fps 5").succeeds();
    folder.run("export a.ser --settings a.ser.toml -o again").succeeds();
    assert_eq!(folder.times("again"), [[0.0, 0.0, 1e-4], [2.0, 0.4, 1e-4]]);
    assert!(folder.read("again/000002.flo") == folder.read("out/000004.flo"));
}

#[test]
fn tracks_have_times_and_real_units() {
    let folder = Folder::with_clip(3);
    folder
        .run(
            "export s.raw --size 96x64 --capture-rate 50 --pixel-length 2 --format tracks -o t.csv",
        )
        .succeeds();
    let table = folder.text("t.csv");
    assert!(table.starts_with("frame,id,x_px,y_px,time_s,x_mm,y_mm,u_mm_per_s,v_mm_per_s\n"));
    let rows = table.lines().filter(|row| row.starts_with("2,") && !row.ends_with(','));
    let speeds = rows
        .map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect::<Vec<f32>>())
        .map(|cells| {
            assert!(cells[4] == 0.04 && (cells[5] - 2.0 * cells[2]).abs() < 0.01, "{cells:?}");
            cells[7]
        });
    assert!((crate::support::median(speeds) - 200.0).abs() < 2.0);
}

#[test]
fn a_recording_of_a_usb_camera_that_slows_down_in_the_dark() {
    let folder = Folder::new();
    let times_s: Vec<_> = counting(70)
        .map(|frame| frame.min(35.0) / 30.0 + (frame.max(35.0) - 35.0) / 19.0)
        .collect();
    let ticks: Vec<_> = times_s
        .iter()
        .map(|time_s| 638_714_186_360_000_000 + (time_s / 0.004).round() as u64 * 40_000)
        .collect();
    let frames: Vec<_> = times_s
        .iter()
        .flat_map(|time_s| crate::support::scene_at(30.0 * time_s).into_raw())
        .collect();
    folder.write("a.ser", ser([0, 0, 8, 70], &frames, &ticks));
    let summary = folder.summary("a.ser");
    let table = folder.text("p.csv");
    let speeds = table.lines().skip(1).map(|row| {
        row.split(',').nth(5).unwrap().parse::<f32>().unwrap()
            / (30.0 * STEP_PX[0].hypot(STEP_PX[1]))
    });
    assert!(
        speeds.clone().all(|share| (share - 1.0).abs() < 0.005),
        "{summary}: {:?}",
        Vec::from_iter(speeds)
    );
}

#[test]
fn statistics_fields_and_the_stream_agree_on_a_converted_clip() {
    let folder = Folder::new();
    folder.encode_at(
        counting(30).map(|frame| (1.2 * frame + 0.01).floor()),
        25,
        &format!("{LOSSY} a.mp4"),
    );
    is_steady(&folder.summary("a.mp4"), 30.0);
    is_steady(&folder.summary("a.mp4 --average 3"), 30.0);
    folder.run("export a.mp4 --pixel-length 1 --format stats -o s.csv").succeeds();
    let rows = crate::lab::rows(&folder.text("s.csv"));
    assert!(crate::support::median(rows.iter().map(|row| row["rms_u_mm_per_s"] as f32)) < 2.0);
    let stream = folder.run("stream a.mp4 --pixel-length 1 --settings p.toml").succeeds().stdout;
    let speeds = stream
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["probes"][0]["u"].as_f64());
    assert_eq!(speeds.filter(|u| (u.unwrap() / 60.0 - 1.0).abs() < 0.03).count(), 29);
    folder.run("export a.mp4 -o out").succeeds();
    let [_, time_s, dt_s] = folder.times("out")[4];
    assert!((30.0 * time_s - 4.0).abs() < 1e-6 && (30.0 * dt_s - 2.0).abs() < 1e-6);
}

#[test]
fn one_line_says_all_that_was_inferred_and_stamps_infer_nothing() {
    let folder = Folder::new();
    folder.encode_at(
        counting(30).map(|frame| (0.8 * frame + 0.01).floor()),
        30,
        &format!("{LOSSY} a.mkv"),
    );
    for command in ["info a.mkv", "export a.mkv -o out --force", "stream a.mkv"] {
        let told = folder.run(command).succeeds().stderr;
        let lines: Vec<_> = told.lines().filter(|line| line.contains("inferred")).collect();
        let parts = ["evened out", "only repeat", "converted from 24 frames/s", "--timing stamps"];
        assert!(lines.len() == 1 && parts.iter().all(|part| lines[0].contains(part)), "{told}");
        assert!(
            !folder
                .run(&format!("{command} --timing stamps"))
                .succeeds()
                .stderr
                .contains("inferred")
        );
    }
    let times = folder.times("out");
    assert_eq!((times.len(), times[1]), (29, [1.0, 0.033, 0.034]));
}

#[test]
fn means_over_lost_frames_are_weighted_by_time() {
    let folder = Folder::new();
    let names = [0, 1, 2, 3, 4, 8].map(|number| format!("f{number}.png"));
    folder.save_frames(names.iter().map(String::as_str).zip([0, 2, 4, 6, 8, 10]));
    let is_right = |u: f64| (u / 2.5 - 1.0).abs() < 0.02;
    assert!(is_right(folder.summary("in --fps 1")["mean_u"].as_f64().unwrap()));
    folder.run("export in --fps 1 --pixel-length 1 --format stats -o s.csv").succeeds();
    let rows = crate::lab::rows(&folder.text("s.csv"));
    assert!(is_right(
        crate::support::median(rows.iter().map(|row| row["mean_u_mm_per_s"] as f32)).into()
    ));
}

#[test]
fn double_frames_without_a_separation_have_a_frequency_and_no_amplitude() {
    let folder = Folder::new();
    let frames = counting(80).flat_map(|frame| {
        crate::support::scene_at(0.3 * (TAU * 7.0 * frame / 60.0).sin()).into_raw()
    });
    folder.write("a.raw", frames.collect::<Vec<_>>());
    let summary = folder.summary("a.raw --size 96x64 --fps 30 --compare double");
    let is_right = (summary["frequency"].as_f64().unwrap() - 7.0).abs() < 0.05;
    assert!(is_right && summary["amplitude_px"].is_null(), "{summary}");
}

#[test]
fn uneven_times_that_are_exact_stay_so_in_a_recording() {
    let (folder, mut random) = (Folder::new(), fastrand::Rng::with_seed(2));
    let steps = Vec::from_iter((0..24).map(|frame| 20 * frame + random.u16(..3)));
    let times = steps.iter().enumerate().map(|(at, step)| format!("eq(N,{at})*{step}"));
    let stamped = format!("-vf settb=1/500,setpts='{}'", Vec::from_iter(times).join("+"));
    let output = format!(
        "{stamped} -vsync passthrough -enc_time_base 1/500 -video_track_timescale 500 {LOSSLESS} a.mov"
    );
    folder.encode_at(steps.iter().map(|&step| f32::from(step) / 20.0), 25, &output);
    folder.run("record a.mov -o a.ser").succeeds();
    for name in ["a.mov", "a.ser"] {
        folder.run(&format!("export {name} -o out --force --preset fast")).succeeds();
        let times = folder.times("out");
        assert!(
            times
                .iter()
                .zip(&steps)
                .all(|(row, &step)| (500.0 * row[1] - f64::from(step - steps[0])).abs() < 1e-3)
        );
    }
}
