//! `record`, and the flags that turn and mirror a source.

use crate::support::{Folder, HEIGHT, STEP_PX, WIDTH, scene, scene_bytes};

/// Records `source`, and holds the replay's fields and times against the source's own.
#[track_caller]
fn replays_exactly(folder: &Folder, source: &str) {
    let tuned = "--preset fast --smoothing 0.7 --iterations 3";
    folder.run(&format!("export {source} {tuned} -o live --frames 0..2 --force")).succeeds();
    folder.run(&format!("record {source} {tuned} -o take.ser --frames 0..3 --force")).succeeds();
    folder.run("export take.ser --settings take.ser.toml -o replay --force").succeeds();
    for name in ["000000.flo", "000001.flo"] {
        let [live, replay] = ["live", "replay"].map(|run| folder.read(&format!("{run}/{name}")));
        assert!(live == replay, "{name} of {source}");
    }
    // SER counts in steps of 100 ns.
    let [live, replay] = ["live", "replay"].map(|run| {
        let table = folder.text(&format!("{run}/frames.csv"));
        Vec::from_iter(table.split([',', '\n']).filter_map(|cell| cell.parse::<f64>().ok()))
    });
    let agree = live.iter().zip(&replay).all(|(live, replay)| (live - replay).abs() < 2e-7);
    assert!(agree && live.len() == replay.len(), "{source}: {live:?} {replay:?}");
}

#[test]
fn a_replay_gives_the_same_bits_whatever_the_layout() {
    let (folder, mut random) = (Folder::new(), fastrand::Rng::with_seed(2));
    // Noise fills the padding and the unused bits too.
    folder.write("noise.raw", Vec::from_iter((0..3 * 23 * 80).map(|_| random.u8(..))));
    for layout in [
        "",
        "--bits 10 --shift 0 --bayer rggb",
        "--bits 16 --fps 12.5",
        "--bits 8 --shift 3 --bayer gbrg",
        "--bits 10 --shift 5 --bayer grbg --mirror",
        "--bits 10 --packing mipi --bayer bggr --rotate 90",
        "--bits 12 --packing mipi --bayer rggb",
        "--bits 14 --packing mipi --flip",
        "--bits 10 --packing pfnc --bayer grbg",
        "--bits 12 --packing pfnc --bayer gbrg --rotate 270 --mirror",
        "--packing gige --bayer rggb --rotate 180",
    ] {
        replays_exactly(&folder, &format!("noise.raw --size 34x23 --stride 80 {layout}"));
    }
    folder.write("dim.raw", Vec::from_iter(scene_bytes(3).into_iter().flat_map(|low| [low, 0])));
    for bits in [12, 16] {
        replays_exactly(&folder, &format!("dim.raw --size {WIDTH}x{HEIGHT} --bits {bits}"));
    }
    folder.ffmpeg("-f lavfi -i testsrc2=s=96x64:r=10 -frames:v 3 -c:v mpeg4 colour.mp4");
    for source in ["colour.mp4", "colour.mp4 --rotate 90", "demo --size 63x47 --bits 12"] {
        replays_exactly(&folder, source);
    }
}

#[test]
fn ffmpeg_reads_the_frames_of_the_range() {
    let folder = Folder::new();
    folder.write("scene.raw", scene_bytes(6));
    let source = format!("scene.raw --size {WIDTH}x{HEIGHT} --bayer grbg --fps 10");
    folder.run(&format!("record {source} -o take.ser --frames 2..50")).succeeds().tells("4 frames");
    folder.ffmpeg("-i take.ser -f rawvideo -pix_fmt bayer_grbg8 back.raw");
    assert!(folder.read("back.raw") == scene_bytes(6)[2 * (WIDTH * HEIGHT) as usize..]);
    assert_eq!(folder.list(""), ["back.raw", "scene.raw", "take.ser", "take.ser.toml"]);
}

#[test]
fn nothing_is_replaced_unasked_nor_for_a_source_that_fails() {
    let folder = Folder::new();
    for name in ["a.ser", "b.ser.toml"] {
        folder.write(name, "old");
        let call = format!("record demo --frames 0..1 -o {}", &name[..5]);
        folder.run(&call).is_refused(&[name, "--force"]);
    }
    folder.run("record absent.mp4 -o a.ser --force").is_refused(&["absent.mp4"]);
    folder.run("record a.ser -o a.ser --force").is_wrong_call("is an input too");
    folder.run("record demo -o c.ser").is_wrong_call("--frames");
    assert_eq!([folder.text("a.ser"), folder.text("b.ser.toml")], ["old"; 2]);
    assert_eq!(folder.list("").len(), 2);
}

#[test]
fn the_fixtures_open_with_their_times_wherever_the_last_frame_was_cut() {
    let folder = Folder::new();
    let killed = include_bytes!("../fixtures/killed-v1.ser");
    folder.write("killed.ser.times", include_bytes!("../fixtures/killed-v1.ser.times"));
    let times = |name: &str, bytes: &[u8]| {
        folder.write(&format!("{name}.ser"), bytes);
        std::fs::remove_dir_all(folder.path("out")).ok();
        folder.run(&format!("export {name}.ser -o out")).succeeds();
        folder.times("out")
    };
    let expected = [[0.0, 0.0, 0.04], [1.0, 0.04, 0.08]];
    assert_eq!(times("whole", include_bytes!("../fixtures/recording-v1.ser")), expected);
    assert_eq!(times("killed", killed), expected);
    // The header counts two frames, and the third is there in whole or in part.
    let mut uncounted = killed.to_vec();
    uncounted[38] = 2;
    assert_eq!(times("killed", &uncounted), expected);
    assert_eq!(times("killed", &uncounted[..killed.len() - 1]), expected[..1]);
}

#[cfg(unix)]
mod stopped {
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    use super::*;
    use crate::support::Run;

    const DEMO: &str = "demo --size 64x48";
    const FRAME_BYTES: usize = 64 * 48;

    /// Every whole frame of `take.ser` opens, and the last pair has the demo's flow and time.
    fn assert_whole(folder: &Folder, frame_count: usize) {
        let last = frame_count - 2;
        folder.run(&format!("export take.ser -o replay --frames {last}..")).succeeds();
        folder.run(&format!("export {DEMO} -o live --frames {last}..{}", last + 1)).succeeds();
        assert_eq!(folder.list("replay"), folder.list("live"));
        let field = |run: &str| folder.read(&format!("{run}/{last:06}.flo"));
        assert!(field("replay") == field("live"));
        let [replay, live] = ["replay", "live"].map(|run| folder.times(run)[0]);
        assert!((0..3).all(|at| (replay[at] - live[at]).abs() < 2e-7), "{replay:?} {live:?}");
    }

    fn stop_by(signal: &str) -> (Folder, Run) {
        let folder = Folder::new();
        let mut command = folder.command(&format!("record {DEMO} -o take.ser --frames 0..100000"));
        let child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (started, path) = (Instant::now(), folder.path("take.ser"));
        while path.metadata().map_or(0, |file| file.len()) < 20 * FRAME_BYTES as u64
            && started.elapsed().as_secs() < 60
        {
            std::thread::sleep(Duration::from_millis(1));
        }
        let kill = format!("kill -{signal} {}", child.id());
        Run::of(Command::new("sh").args(["-c", &kill])).succeeds();
        (folder, child.wait_with_output().unwrap().into())
    }

    #[test]
    fn a_kill_leaves_every_whole_frame_with_its_time() {
        let (folder, run) = stop_by("KILL");
        assert_eq!(run.status, None);
        assert_whole(&folder, (folder.read("take.ser").len() - 178) / FRAME_BYTES);
    }

    #[test]
    fn ctrl_c_completes_the_file() {
        let (folder, run) = stop_by("INT");
        let count = (folder.read("take.ser").len() - 178) / (FRAME_BYTES + 8);
        run.succeeds().tells(&format!("wrote {count} frames"));
        assert!(count < 100_000 && !folder.path("take.ser.times").exists());
        assert_whole(&folder, count);
    }

    #[test]
    fn a_full_disk_is_told_and_leaves_every_whole_frame_with_its_time() {
        // In blocks of 512 bytes. The second limit leaves no room for the times after the frames.
        for (limit, count, has_journal) in [(64, 10, false), (301, 50, true)] {
            let folder = Folder::new();
            let script =
                format!("ulimit -f {limit}; exec \"$0\" record {DEMO} -o take.ser --frames 0..99");
            let mut command = Command::new("sh");
            command.args(["-c", &script, env!("CARGO_BIN_EXE_flowvane")]);
            let run = Run::of(command.current_dir(folder.path("")));
            run.tells(&format!("wrote {count} frames")).fails(&["take.ser", "cannot be written"]);
            assert_eq!(folder.path("take.ser.times").exists(), has_journal);
            assert_whole(&folder, count);
        }
    }
}

#[test]
fn the_flow_follows_a_turn_and_a_mirror_in_each_command() {
    let folder = Folder::with_pair();
    folder.write("scene.raw", [scene(0).into_raw(), scene(1).into_raw()].concat());
    let [u, v] = STEP_PX;
    for (flags, expected_px, width) in [
        ("--mirror", [-u, v], WIDTH),
        ("--flip", [u, -v], WIDTH),
        ("--rotate 90", [-v, u], HEIGHT),
        ("--rotate 270 --mirror --bayer grbg", [-v, -u], HEIGHT),
    ] {
        folder.run(&format!("pair a.png b.png -o pair.flo {flags}")).succeeds();
        let flow = folder.flow("pair.flo");
        flow.moves_by(expected_px);
        assert_eq!(flow.width, width as usize);
        let source = format!("scene.raw --size {WIDTH}x{HEIGHT}");
        folder.run(&format!("export {source} -o out --force {flags}")).succeeds();
        assert!(folder.read("out/000000.flo") == folder.read("pair.flo"));
    }
}
