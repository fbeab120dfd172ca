//! `export --format tracks` and `bench --tracks`.

use std::collections::BTreeMap;

use crate::support::{Folder, STEP_PX, median};

const EXPORT: &str = "export s.raw --size 96x64 --format tracks";

/// The positions by identity, for each frame.
fn read(folder: &Folder, name: &str) -> BTreeMap<u64, BTreeMap<u64, [f32; 2]>> {
    let (text, mut frames) = (folder.text(name), BTreeMap::<_, BTreeMap<_, _>>::new());
    for row in text
        .strip_prefix("frame,id,x_px,y_px,time_s,u_px_per_frame,v_px_per_frame\n")
        .unwrap()
        .lines()
    {
        let [frame, id, x, y, ..] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let points = frames.entry(frame.parse().unwrap()).or_default();
        assert!(points.insert(id.parse().unwrap(), [x, y].map(|px| px.parse().unwrap())).is_none());
    }
    frames
}

#[test]
fn every_frame_has_its_points_and_they_move_with_the_scene() {
    let folder = Folder::with_clip(4);
    let run = folder.run(&format!("{EXPORT} --tracks 20 -o t.csv")).succeeds();
    run.tells("wrote the tracks of 4 frames");
    let frames = read(&folder, "t.csv");
    assert!(frames.keys().copied().eq(0..4) && frames.values().all(|points| points.len() == 20));
    let lasting = frames[&0].iter().filter_map(|(id, first)| Some((first, frames[&3].get(id)?)));
    assert!(lasting.clone().count() >= 12);
    for axis in 0..2 {
        let moved_px = median(lasting.clone().map(|(first, last)| last[axis] - first[axis]));
        assert!((moved_px - 3.0 * STEP_PX[axis]).abs() < 0.05, "{moved_px}");
    }
}

#[test]
fn a_range_starts_anew_and_includes_the_frame_that_its_last_pair_ends_on() {
    let folder = Folder::with_clip(6);
    for (name, frames) in [("all", ".."), ("head", "..2"), ("tail", "2..99")] {
        folder.run(&format!("{EXPORT} --frames {frames} -o {name}.csv")).succeeds();
    }
    assert!(folder.text("all.csv").starts_with(&folder.text("head.csv")));
    assert!(read(&folder, "head.csv").into_keys().eq(0..=2));
    let tail = read(&folder, "tail.csv");
    assert!(tail.keys().copied().eq(2..6));
    assert!(tail[&2].keys().copied().eq(0..tail[&2].len() as u64));
}

#[test]
fn flags_apply_on_top_of_the_settings_file() {
    let folder = Folder::with_clip(2);
    folder.write("s.toml", "version = 1\n[tracks]\ntracks = 7\n");
    for (flags, count) in [("", 7), ("--track-window 9", 7), ("--tracks 3", 3)] {
        folder.run(&format!("{EXPORT} --settings s.toml -o t.csv --force {flags}")).succeeds();
        assert_eq!(read(&folder, "t.csv")[&0].len(), count);
    }
}

#[test]
fn nothing_is_replaced_without_force_and_a_refusal_leaves_no_file() {
    let folder = Folder::with_clip(3);
    folder.write("t.csv", "precious");
    folder.run(&format!("{EXPORT} -o t.csv")).is_refused(&["t.csv", "--force"]);
    folder.run(&format!("{EXPORT} -o u.csv --frames 2..")).is_refused(&["s.raw", "frame 2"]);
    folder.run(&format!("{EXPORT} -o s.raw --force")).is_wrong_call("must end in .csv");
    folder.run(&format!("{EXPORT} -o u.csv --tracks 0")).is_wrong_call("from 1 to 100000");
    folder.run("export s.raw --size 96x64 -o out --tracks 5").succeeds().tells("--format tracks");
    assert_eq!(folder.list("."), ["out", "s.raw", "t.csv"]);
    assert_eq!(folder.text("t.csv"), "precious");
    folder.run(&format!("{EXPORT} -o t.csv --force")).succeeds();
    assert_eq!(read(&folder, "t.csv").len(), 3);
}

#[test]
fn bench_times_tracks_only_when_asked() {
    let folder = Folder::with_pair();
    let report = folder.run("bench a.png b.png --count 2 --tracks 20 --json").json();
    assert!(report["stages_ms"]["tracks"].is_f64(), "{report}");
    assert_eq!(report["tracks"]["points"], 20);
    assert!((15..=20).contains(&report["tracks"]["followed"].as_u64().unwrap()), "{report}");
    let report = folder.run("bench a.png b.png --count 2 --json").json();
    assert!(report["stages_ms"]["tracks"].is_null() && report["tracks"].is_null());
}
