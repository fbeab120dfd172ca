//! `flowvane export`, from raw files, SER files and the demo.

use crate::support::{CLIP, Folder, Run, STEP_PX, median, scene, scene_bytes, ser};

#[test]
fn each_pair_gets_a_numbered_field_and_a_row_of_times() {
    let folder = Folder::with_pair();
    let start = 638_714_186_360_635_742;
    let ticks = [start, start + 34_749, start + 100_000];
    folder.write("s.ser", ser([0, 0, 8, 3], &scene_bytes(3), &ticks));
    folder.run("export s.ser -o out --format flo").succeeds().tells("wrote 2 fields");
    assert_eq!(
        folder.list("out"),
        ["000000.flo", "000001.flo", "export-settings.toml", "frames.csv"]
    );
    assert_eq!(folder.times("out"), [[0.0, 0.0, 0.0034749], [1.0, 0.0034749, 0.0065251]]);
    folder.flow("out/000001.flo").moves_by(STEP_PX);
    folder.run("pair a.png b.png -o pair.flo").succeeds();
    assert!(folder.read("out/000000.flo") == folder.read("pair.flo"));
}

#[test]
fn a_source_without_times_has_none_until_it_is_given_a_rate() {
    let folder = Folder::new();
    folder.write("s.raw", scene_bytes(3));
    folder.run("export s.raw --size 96x64 -o untimed").succeeds();
    assert_eq!(folder.text("untimed/frames.csv"), "frame,time_s,dt_s\n0,,\n1,,\n");
    folder.run("export s.raw --size 96x64 --fps 4 -o timed").succeeds();
    assert_eq!(folder.times("timed"), [[0.0, 0.0, 0.25], [1.0, 0.25, 0.25]]);
}

#[test]
fn adjacent_ranges_add_up_to_the_whole_in_any_order() {
    for (flags, count) in [
        ("", 7),
        ("--format color --rotate 90", 7),
        ("--format csv --average 3 --pixel-length 0.1 --camera-motion shift", 7),
        ("--format npy --average 0 --frames-back 2", 6),
        ("--format kitti --reference-frame 4", 8),
        ("--format confidence --reference-frame 1 --average 2", 8),
        ("--format uncertainty --average 3", 7),
    ] {
        let folder = Folder::with_clip(8);
        for (output, frames) in [("whole", ".."), ("parts", "4.."), ("parts", "..4")] {
            folder.run(&format!("export {CLIP} -o {output} --frames {frames} {flags}")).succeeds();
        }
        assert_eq!(folder.list("whole").len(), count + 2, "{flags}");
        folder.holds_the_same("whole", "parts");
    }
}

#[test]
fn an_average_reaches_back_past_damaged_frames() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("in")).unwrap();
    (0..9).for_each(|frame| folder.save(&format!("in/{frame}.png"), &scene(frame)));
    folder.write("in/4.png", &folder.read("in/4.png")[..100]);
    for (output, frames) in [("whole", ".."), ("parts", "6.."), ("parts", "..6")] {
        folder.run(&format!("export in -o {output} --frames {frames} --average 4")).succeeds();
    }
    folder.holds_the_same("whole", "parts");
}

#[test]
fn frames_are_compared_back_or_with_a_reference_from_a_pipe_too() {
    let folder = Folder::with_clip(5);
    for (flags, name, steps) in
        [("--frames-back 2", "000001", 2.0), ("--reference-frame 1", "000004", 3.0)]
    {
        let flags = format!("--frames 1.. --force {flags}");
        folder.run(&format!("export {CLIP} -o file {flags}")).succeeds();
        folder.flow(&format!("file/{name}.flo")).moves_by(STEP_PX.map(|px| px * steps));
        let mut piped = folder.command(&format!("export - --size 96x64 --fps 10 -o pipe {flags}"));
        Run::of(piped.stdin(std::fs::File::open(folder.path("s.raw")).unwrap())).succeeds();
        folder.holds_the_same("file", "pipe");
    }
    folder.run(&format!("export {CLIP} -o x --reference-frame 5")).is_refused(&["no frame 5"]);
    folder.run(&format!("export {CLIP} -o x --frames-back 5")).is_refused(&["5 apart"]);
}

#[test]
fn colours_have_one_scale_which_a_locked_range_replaces() {
    let folder = Folder::with_clip(2);
    let length_px = STEP_PX[0].hypot(STEP_PX[1]);
    for (flags, full_px) in [("", 10.0), ("--color-range 20 --pixel-length 0.5", 4.0)] {
        folder.run(&format!("export {CLIP} -o c --format color --force {flags}")).succeeds();
        let image = image::open(folder.path("c/000000.png")).unwrap().into_rgb8();
        let green = median(image.pixels().map(|rgb| rgb[1].into()));
        assert!((green - 255.0 * (1.0 - length_px / full_px)).abs() < 4.0, "{green}");
    }
}

#[test]
fn the_name_says_the_format_where_it_can() {
    let folder = Folder::with_clip(2);
    folder.run(&format!("export {CLIP} -o run.NPY")).succeeds();
    assert_eq!(folder.list("run.NPY")[0], "000000.npy");
    for (flags, words) in [
        ("-o t.csv", "--format csv or tracks or probes"),
        ("-o t.png", "--format color or kitti"),
        ("-o t.avi", "must end in .mp4 or .mov"),
        ("-o t --step 4", "--format csv"),
        ("-o t --json", "--format probes"),
    ] {
        folder.run(&format!("export {CLIP} {flags}")).is_wrong_call(words);
    }
}

#[test]
fn the_settings_beside_an_export_repeat_it_and_are_never_mixed_or_lost() {
    let folder = Folder::with_clip(3);
    let kept = &format!("out{}export-settings.toml", std::path::MAIN_SEPARATOR);
    let export = |flags: &str| folder.run(&format!("export {CLIP} {flags}"));
    export("-o out --preset fast --mirror --frames-back 1 --frames ..1").succeeds();
    export("-o out --frames 1..").is_refused(&["out", "or settings", "empty the folder"]);
    export("-o out").is_refused(&[kept, "other settings", "--force"]);
    export(&format!("-o out --frames 1.. --settings {kept}")).succeeds();
    export(&format!("-o again --settings {kept}")).succeeds();
    export(&format!("-o out --settings {kept} --flip --force")).is_refused(&[kept, "own input"]);
    folder.holds_the_same("out", "again");
    assert_eq!(folder.text(kept), folder.text("again/export-settings.toml"));
    export("-o out --force").succeeds();
    assert!(folder.text(kept).contains("mirror = false"));

    folder.write(kept, "version = 1\npreset = \"fast\" # mine\n");
    export("-o out --force").is_refused(&[kept, "of no export"]);
    export("-o out --force --preset fast").succeeds();
    assert!(folder.text(kept).ends_with("# mine\n"));
}

#[test]
fn a_range_stops_at_the_end_and_cannot_start_past_it() {
    let folder = Folder::new();
    folder.write("s.raw", scene_bytes(4));
    folder.run("export s.raw --size 96x64 -o out --frames 2..99").succeeds();
    assert_eq!(folder.list("out"), ["000002.flo", "export-settings.toml", "frames.csv"]);
    folder.run("export s.raw --size 96x64 -o out --frames 3..").is_refused(&["s.raw", "frame 3"]);
}

#[test]
fn nothing_is_replaced_without_force() {
    let folder = Folder::new();
    let export = "export demo --size 96x54 -o . --frames 0..3";
    folder.run("export demo --size 96x54 -o . --frames 2..3").succeeds();
    let before = (folder.list("."), folder.read("000002.flo"));
    folder.run(export).is_refused(&["000002.flo", "--force"]);
    assert!((folder.list("."), folder.read("000002.flo")) == before);
    for _ in 0..2 {
        folder.run(&format!("{export} --force")).succeeds();
    }
    assert_eq!((folder.flow("000002.flo").width, folder.times(".").len()), (96, 3));
}

#[test]
fn an_interrupted_capture_gives_its_whole_frames_with_a_warning() {
    let folder = Folder::new();
    let frames = scene_bytes(4);
    for claimed in [0, 4] {
        folder.write("s.ser", ser([0, 0, 8, claimed], &frames[..frames.len() - 1], &[]));
        let run = folder.run("export s.ser -o out --force").succeeds();
        run.tells("warning: s.ser: the capture is cut short").tells("wrote 2 fields");
    }
}
