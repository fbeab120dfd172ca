//! An export that is stopped, or runs out of room, leaves only whole files.

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use crate::support::{Folder, Run, scene_bytes};

const DEMO: &str = "export demo --size 96x54 --frames 0..";

fn start(folder: &Folder, arguments: &str) -> Child {
    let mut command = folder.command(arguments);
    command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Sends a signal once `is_time`, and waits for the end with stdin still open.
fn signal(mut child: Child, name: &str, is_time: impl Fn() -> bool) -> Output {
    let (deadline, mut is_sent) = (Instant::now() + Duration::from_secs(60), false);
    while child.try_wait().unwrap().is_none() {
        if Instant::now() > deadline {
            child.kill().unwrap();
            panic!("it hangs: {:?}", child.wait_with_output());
        } else if !is_sent && is_time() {
            let kill = format!("kill -{name} {}", child.id());
            is_sent = Command::new("sh").args(["-c", &kill]).status().unwrap().success();
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    child.wait_with_output().unwrap()
}

/// Whether a draft has some of its content.
fn is_under_way(folder: &Folder) -> bool {
    folder.list(".").iter().any(|name| folder.path(name).metadata().is_ok_and(|it| it.len() > 0))
}

#[test]
fn a_folder_keeps_its_whole_fields_and_one_file_is_given_up() {
    let folder = Folder::new();
    let tracks = start(&folder, &format!("{DEMO} --format tracks -o t.csv"));
    assert_eq!(signal(tracks, "TERM", || is_under_way(&folder)).status.signal(), Some(15));
    assert_eq!(folder.list("."), [""; 0]);

    let fields = start(&folder, &format!("{DEMO} -o out"));
    let ended = signal(fields, "INT", || folder.path("out/000002.flo").exists());
    assert_eq!(ended.status.signal(), Some(2));
    let count = folder.times("out").len();
    Run::from(ended).tells(&format!("stopped, and wrote {count} fields"));
    assert_eq!(folder.list("out").len(), count + 2);
    assert_eq!(folder.flow(&format!("out/{:06}.flo", count - 1)).width, 96);
}

#[test]
#[cfg(target_os = "linux")]
fn a_lost_terminal_leaves_no_draft_and_does_not_stop_nohup() {
    let start_under = |folder: &Folder, wrapper: &str, end: &str| {
        let program = env!("CARGO_BIN_EXE_flowvane");
        let mut command = Command::new("env");
        command.current_dir(folder.path("")).args([wrapper, program]);
        command.args(format!("{DEMO}{end} --format tracks -o t.csv").split(' '));
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let folder = Folder::new();
    let export = start_under(&folder, "--default-signal=HUP", "");
    assert_eq!(signal(export, "HUP", || is_under_way(&folder)).status.signal(), Some(1));
    assert_eq!(folder.list("."), [""; 0]);
    let export = start_under(&folder, "nohup", "300");
    assert!(signal(export, "HUP", || is_under_way(&folder)).status.success());
    assert_eq!(folder.list("."), ["t.csv", "t.csv.toml"]);
}

#[test]
fn a_stalled_live_source_is_stopped_and_what_it_gave_is_kept() {
    let folder = Folder::new();
    let mut export = start(&folder, "export - --size 96x64 --format tracks -o t.csv");
    export.stdin.as_mut().unwrap().write_all(&scene_bytes(12)).unwrap();
    Run::from(signal(export, "INT", || is_under_way(&folder))).succeeds().tells("stopped");
    assert_eq!(folder.list("."), ["t.csv", "t.csv.toml"]);
    assert!(folder.text("t.csv").ends_with('\n'));
}

#[test]
fn a_recording_of_a_stalled_pipe_ends_whole_at_the_first_signal() {
    let folder = Folder::new();
    let mut record = start(&folder, "record - --size 96x64 --fps 10 -o a.ser");
    record.stdin.as_mut().unwrap().write_all(&scene_bytes(3)).unwrap();
    let has_all = || folder.path("a.ser").metadata().is_ok_and(|it| it.len() > 3 * 96 * 64);
    Run::from(signal(record, "TERM", has_all)).succeeds().tells("wrote 3 frames");
    assert_eq!(folder.list("."), ["a.ser", "a.ser.toml"]);
}

/// A limit on the size of files fails the export, and spares the old file.
fn runs_out_of_room(flags: &str) {
    let folder = Folder::new();
    folder.write("t.csv", "old");
    let line = format!("ulimit -f 16 && exec \"$0\" {DEMO}60 --force {flags}");
    let mut command = Command::new("sh");
    command.current_dir(folder.path("")).args(["-c", &line, env!("CARGO_BIN_EXE_flowvane")]);
    Run::of(&mut command).fails(&["cannot"]);
    let mut names = folder.list(".");
    names.retain(|name| name != "export-settings.toml");
    assert_eq!((names, folder.text("t.csv")), (vec!["t.csv".into()], "old".into()));
}

#[test]
fn a_field_or_a_table_that_does_not_fit_leaves_no_part() {
    runs_out_of_room("-o .");
    runs_out_of_room("--format tracks -o t.csv");
}

#[cfg(feature = "viewer")]
mod display {
    #[test]
    #[ignore = "needs a graphics driver"]
    fn a_video_that_does_not_fit_leaves_no_part() {
        super::runs_out_of_room("-o o.mp4");
    }
}
