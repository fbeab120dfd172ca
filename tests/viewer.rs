//! The viewer as a program.
#![cfg(all(feature = "viewer", target_os = "linux"))]

use std::process::Command;

/// The one line with which flowvane fails when there is no display.
fn refusal(source: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flowvane"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    let configuration = tempfile::tempdir().unwrap();
    command.env("XDG_CONFIG_HOME", configuration.path());
    let output = command.arg(source).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    message
}

#[test]
fn a_missing_display_is_named() {
    assert!(refusal("demo").contains("there is no display"));
}

#[test]
fn without_a_display_a_missing_file_is_named_first() {
    assert!(refusal("absent.mp4").contains("absent.mp4"));
}
