//! `scripts/run`, on a machine whose package manager, sudo and cargo are stand-ins.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::{Folder, Run};

/// Runs the script as a user who gives `answer`, and returns what it called.
fn set_up(rust: &str, missing: &str, answer: &str) -> (Run, String) {
    let folder = Folder::new();
    for (program, script) in [
        ("id", "echo 1000".into()),
        ("dpkg-query", format!("[ \"$4\" != '{missing}' ] && echo installed")),
        ("apt-get", "echo apt-get \"$@\" >>calls".into()),
        ("sudo", "echo sudo \"$@\" >>calls".into()),
        ("cargo", format!("[ $1 = run ] && echo cargo \"$@\" >>calls || echo 'cargo {rust}'")),
    ] {
        // A shell writes the program, as one that this process had open might be busy when it runs.
        let mut write = Command::new("sh");
        write.args(["-c", "printf '#!/bin/sh\\n%s\\n' \"$0\" >\"$1\"", &script]);
        Run::of(write.arg(folder.path(program))).succeeds();
        fs::set_permissions(folder.path(program), Permissions::from_mode(0o755)).unwrap();
    }
    folder.write("calls", "");
    folder.write("answer", answer);
    let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/run"));
    command.arg("demo").current_dir(folder.path("")).env_remove("FLOWVANE_YES");
    command.env("PATH", format!("{}:/usr/bin:/bin", folder.path("").display()));
    let run = Run::of(command.stdin(File::open(folder.path("answer")).unwrap()));
    (run, folder.text("calls"))
}

#[test]
fn sudo_is_used_only_for_what_is_missing_and_after_a_yes() {
    let (run, calls) = set_up("1.100.0", "ffmpeg", "y\n");
    run.succeeds().tells("missing: ffmpeg\n");
    assert!(calls.contains("--no-install-recommends ffmpeg\ncargo run"), "{calls}");
    assert!(calls.starts_with("sudo ") && calls.ends_with(" -- demo\n"), "{calls}");
    for answer in ["n\n", "\n", ""] {
        let (run, calls) = set_up("1.100.0", "ffmpeg", answer);
        assert_eq!((run.tells("apt-get install ffmpeg").status, &*calls), (Some(1), ""));
    }
    let (run, calls) = set_up(concat!(env!("CARGO_PKG_RUST_VERSION"), ".0"), "", "");
    assert!(run.succeeds().stderr.is_empty() && calls.starts_with("cargo run"), "{calls}");
}

#[test]
fn without_a_recent_rust_it_says_how_to_get_one() {
    for (rust, told) in [("1.65.0", "has 1.65.0"), ("", "has none")] {
        let (run, calls) = set_up(rust, "ffmpeg", "y\n");
        assert_eq!((run.tells(told).tells("rustup").status, &*calls), (Some(1), ""));
    }
}
