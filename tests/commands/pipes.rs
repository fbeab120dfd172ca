//! Raw frames on stdin, and in a named pipe.

use std::io::Write;
use std::process::Stdio;

use crate::support::{Folder, Run, STEP_PX, scene_bytes};

fn run_fed(folder: &Folder, arguments: &str, bytes: &[u8]) -> Run {
    let mut command = folder.command(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.take().unwrap().write_all(bytes).unwrap();
    process.wait_with_output().unwrap().into()
}

#[test]
fn stdin_gives_what_a_file_gives() {
    let (folder, bytes) = (Folder::new(), scene_bytes(20));
    folder.write("s.raw", &bytes);
    folder.run("export s.raw --size 96x64 -o file").succeeds();
    run_fed(&folder, "export - --size 96x64 -o pipe", &bytes).succeeds().tells("wrote 19 fields");
    folder.holds_the_same("file", "pipe");
    run_fed(&folder, "export - --size 96x64 --fps 4 --frames 18.. -o part", &bytes).succeeds();
    assert_eq!(folder.times("part"), [[18.0, 4.5, 0.25]]);
    run_fed(&folder, "record - --size 96x64 -o s.ser", &bytes).succeeds();
    assert!(folder.read("s.ser")[178..][..bytes.len()] == bytes);
    run_fed(&folder, "pair - - --size 96x64 -o f.flo", &scene_bytes(2)).succeeds();
    folder.flow("f.flo").moves_by(STEP_PX);
}

#[test]
fn big_endian_words_in_rows_of_an_odd_stride_are_read() {
    let folder = Folder::new();
    let row = |row: &[u8]| {
        let words = row.iter().flat_map(|&sample| (u16::from(sample) << 4).to_be_bytes());
        words.chain([0xFF]).collect::<Vec<_>>()
    };
    let bytes: Vec<_> = scene_bytes(2).chunks(96).flat_map(row).collect();
    folder.write("s.raw", &bytes);
    let flags = "--size 96x64 --bits 12 --stride 193 --byte-order big";
    folder.run(&format!("record s.raw {flags} -o file.ser")).succeeds();
    run_fed(&folder, &format!("record - {flags} -o pipe.ser"), &bytes).succeeds();
    let expected: Vec<_> =
        scene_bytes(2).iter().flat_map(|&sample| (u16::from(sample) << 4).to_le_bytes()).collect();
    for name in ["file.ser", "pipe.ser"] {
        assert!(folder.read(name)[178..][..expected.len()] == expected, "{name}");
    }
}

#[test]
fn a_pipe_that_ends_within_a_frame_or_has_no_layout_says_so() {
    let (folder, bytes) = (Folder::new(), scene_bytes(3));
    (run_fed(&folder, "export - --size 96x64 -o out", &bytes[1..]).succeeds())
        .tells("warning: stdin: it ended within frame 2, after 6143 of 6144 bytes")
        .tells("wrote 1 field");
    folder.run("export - --size 96x64 -o none").is_refused(&["stdin", "fewer than the two"]);
    folder.run("export - -o none").is_refused(&["stdin", "--size"]);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_read_like_stdin() {
    let folder = Folder::new();
    Run::of(std::process::Command::new("mkfifo").arg(folder.path("fifo"))).succeeds();
    let path = folder.path("fifo");
    std::thread::spawn(|| std::fs::write(path, scene_bytes(3)));
    folder.run("export fifo --size 96x64 -o out").succeeds().tells("wrote 2 fields");
    folder.flow("out/000001.flo").moves_by(STEP_PX);
}
