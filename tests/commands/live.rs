//! `flowvane stream`: lines of JSON, OSC, and the overlay in a pipe.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::{CLIP, Folder, Run, STEP_PX, scene};

const PROBE: &str = "version = 1\n[[probe]]\nname = \"the tip\"\npoint = [50, 30]\n";

fn reports(run: Run) -> Vec<Value> {
    run.succeeds().stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn assert_moves(report: &Value, expected: [f32; 2], tolerance: f32) {
    let found = ["u", "v"].map(|key| report[key].as_f64().unwrap() as f32);
    assert!((found[0] - expected[0]).hypot(found[1] - expected[1]) < tolerance, "{report}");
}

#[test]
fn each_field_gets_a_line_with_the_numbers_of_an_export() {
    let folder = Folder::with_clip(4);
    folder.write("p.toml", PROBE);
    let flags = format!("{CLIP} --settings p.toml --pixel-length 0.5");
    let lines = reports(folder.run(&format!("stream {flags}")));
    folder.run(&format!("export {flags} --format probes -o p.csv")).succeeds();
    let table = folder.text("p.csv");
    assert_eq!((lines.len(), table.lines().count()), (3, 4));
    for (frame, (line, row)) in lines.iter().zip(table.lines().skip(1)).enumerate() {
        assert_eq!((&line["frame"], &line["unit"]), (&frame.into(), &"mm/s".into()));
        assert_moves(line, STEP_PX.map(|px| px * 5.0), 0.5);
        let cells: Vec<_> = row.split(',').collect();
        assert_moves(&line["probes"][0], [3, 4].map(|at| cells[at].parse().unwrap()), 1e-4);
        let [of_frame, of_probe] =
            [line, &line["probes"][0]].map(|it| it["uncertainty"].as_f64().unwrap());
        assert!(of_frame > 0.0 && cells.last().unwrap().parse() == Ok(of_probe), "{line}");
        assert!(["camera", "grid", "tracks"].iter().all(|key| line.get(key).is_none()));
    }
}

#[test]
fn the_camera_a_grid_and_the_tracks_come_on_request() {
    let flags = "--camera-motion shift --grid 3x2 --tracks 20 --frames 1..2";
    let lines = reports(Folder::with_clip(4).run(&format!("stream {CLIP} {flags}")));
    let [line] = &lines[..] else { panic!("{lines:?}") };
    assert_moves(&line["camera"], STEP_PX, 0.1);
    assert_moves(line, [0.0; 2], 0.1);
    let rows: Vec<Vec<f32>> = serde_json::from_value(line["grid"]["u"].clone()).unwrap();
    assert_eq!((rows.len(), rows[0].len()), (2, 3));
    let tracks: Vec<(u64, f32, f32)> = serde_json::from_value(line["tracks"].clone()).unwrap();
    assert!((1..=20).contains(&tracks.len()), "{line}");
}

#[test]
fn a_line_comes_before_the_next_frame_is_there() {
    let folder = Folder::new();
    let mut command = folder.command("stream - --size 96x64");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut frames = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    frames.write_all(&scene(0)).unwrap();
    for frame in 1..4 {
        frames.write_all(&scene(frame)).unwrap();
        let line: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        assert_eq!(line["frame"], frame - 1);
    }
    drop(frames);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_reader_that_takes_nothing_holds_up_nothing_and_the_drops_are_counted() {
    let folder = Folder::with_clip(40);
    let mut command = folder.command("stream s.raw --size 96x64 --fps 500 --realtime --grid 64x64");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // This is told after the last frame, and nothing has been read by then.
    let mut told = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let warning = told.find(|line| line.contains("the reader did not keep up")).unwrap();
    let mut text = String::new();
    child.stdout.take().unwrap().read_to_string(&mut text).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(text.lines().all(|line| serde_json::from_str::<Value>(line).is_ok()));
    assert!(
        warning.contains(&format!("dropped {} fields", 39 - text.lines().count())),
        "{warning}"
    );
}

#[test]
fn a_reader_that_leaves_ends_the_stream_without_an_error() {
    let folder = Folder::new();
    let mut command = folder.command("stream demo --size 96x64");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_address_without_a_port_is_a_wrong_call() {
    Folder::new().run("stream demo --osc 127.0.0.1").is_wrong_call("--osc");
}

#[cfg(feature = "viewer")]
#[test]
fn the_overlay_in_a_pipe_has_each_fields_picture_without_loss() {
    let folder = Folder::with_clip(4);
    let differing = |call: &str| {
        let output = folder.command(&format!("{call} {CLIP} --captions=false")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        folder.write("piped.mkv", output.stdout);
        folder.ffmpeg("-i piped.mkv -f rawvideo -pix_fmt rgb24 piped.raw");
        let piped = folder.read("piped.raw");
        assert_eq!(piped.len(), 3 * 3 * 96 * 64);
        piped.chunks(3).zip(folder.read("s.raw")).filter(|(rgb, grey)| *rgb != [*grey; 3]).count()
    };
    assert_eq!(differing("stream --overlay --layers video"), 0);
    assert_eq!(differing("export --format overlay -o - --layers video"), 0);
    assert!(differing("stream --overlay --layers video,arrows") > 100);
}

mod python {
    use super::*;

    const LISTENER: &str = r#"
import json, socket, subprocess, sys
from pythonosc.osc_packet import OscPacket

listener = socket.socket(type=socket.SOCK_DGRAM)
listener.bind(("127.0.0.1", 0))
listener.settimeout(60)
call = [*sys.argv[1:], "--osc", f"127.0.0.1:{listener.getsockname()[1]}"]
line = json.loads(subprocess.run(call, check=True, stdout=subprocess.PIPE).stdout)
heard = {}
while len(heard.get("/flowvane/tracks", [])) < len(line["tracks"]):
    for timed in OscPacket(listener.recv(65536)).messages:
        heard.setdefault(timed.message.address, []).append(timed.message.params)

def same(address, *rows):
    told = heard["/flowvane/" + address]
    assert all(abs(a - b) < 1e-4 for pair in zip(told, rows, strict=True) for a, b in zip(*pair, strict=True)), address

for key in ("frame", "time_s", "u", "v", "speed", "dropped"):
    same(key, [line[key]])
same("probes/the_tip/u", [line["probes"][0]["u"]])
same("probes/the_tip/uncertainty", [line["probes"][0]["uncertainty"]])
same("grid/v", *([at, *row] for at, row in enumerate(line["grid"]["v"])))
same("tracks", *line["tracks"])
"#;

    #[test]
    #[ignore = "needs python3 with python-osc"]
    fn osc_tells_what_the_line_does() {
        let folder = Folder::with_clip(2);
        folder.write("p.toml", PROBE);
        let call = format!("stream {CLIP} --settings p.toml --grid 3x2 --tracks 20");
        let mut command = Command::new("python3");
        command.current_dir(folder.path("")).args(["-c", LISTENER, env!("CARGO_BIN_EXE_flowvane")]);
        Run::of(command.args(call.split(' '))).succeeds();
    }
}
