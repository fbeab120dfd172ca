//! `flowvane export`, from raw files, SER files and the demo.

use crate::support::{Folder, STEP_PX, scene_bytes, ser};

#[test]
fn each_pair_gets_a_numbered_field_and_a_row_of_times() {
    let folder = Folder::with_pair();
    let start = 638_714_186_360_635_742;
    let ticks = [start, start + 34_749, start + 100_000];
    folder.write("s.ser", ser([0, 0, 8, 3], &scene_bytes(3), &ticks));
    folder.run("export s.ser -o out --format flo").succeeds().tells("wrote 2 fields");
    assert_eq!(folder.list("out"), ["000000.flo", "000001.flo", "frames.csv"]);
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
    let folder = Folder::new();
    for (output, frames) in [("whole", "0..5"), ("parts", "2..5"), ("parts", "..2")] {
        folder.run(&format!("export demo --size 96x54 -o {output} --frames {frames}")).succeeds();
    }
    assert_eq!(folder.list("whole").len(), 6);
    assert_eq!(folder.list("parts"), folder.list("whole"));
    for name in folder.list("whole") {
        assert!(folder.read(&format!("parts/{name}")) == folder.read(&format!("whole/{name}")));
    }
}

#[test]
fn a_range_stops_at_the_end_and_cannot_start_past_it() {
    let folder = Folder::new();
    folder.write("s.raw", scene_bytes(4));
    folder.run("export s.raw --size 96x64 -o out --frames 2..99").succeeds();
    assert_eq!(folder.list("out"), ["000002.flo", "frames.csv"]);
    folder.run("export s.raw --size 96x64 -o out --frames 3..").is_refused(&["s.raw", "frame 3"]);
}

#[test]
fn nothing_is_replaced_without_force() {
    let folder = Folder::new();
    let export = "export demo --size 96x54 -o . --frames 0..3";
    folder.write("000002.flo", "precious");
    folder.run(export).is_refused(&["000002.flo", "--force"]);
    assert_eq!(folder.list("."), ["000002.flo"]);
    assert_eq!(folder.text("000002.flo"), "precious");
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
