//! What each release has stored opens whole. The fixtures were written by those releases themselves.

use std::fs;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

use crate::support::Folder;

fn releases() -> Vec<PathBuf> {
    let fixtures = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    let found =
        Vec::from_iter(fixtures.unwrap().map(|it| it.unwrap().path()).filter(|it| it.is_dir()));
    assert!(found.len() >= 2);
    found
}

/// Checks that saved settings have every value of older ones.
fn assert_kept(old: &Path, saved: &str) {
    let [mut old, saved]: [Table; 2] =
        [&fs::read_to_string(old).unwrap(), saved].map(|text| text.parse().unwrap());
    if old.remove("version") == Some(Value::Integer(1)) {
        let view = old["view"].as_table_mut().unwrap();
        assert_eq!(view.remove("min-confidence").unwrap(), saved["measure"]["min-confidence"]);
        assert_eq!(
            view.remove("gradient-reach"),
            Some(Value::Integer(3)),
            "only the default means no gauge"
        );
    }
    for (name, table) in &old {
        match table.as_table() {
            Some(keys) => {
                keys.iter().for_each(|(key, it)| assert_eq!(*it, saved[name][key], "{key}"))
            }
            None => assert_eq!(*table, saved[name]),
        }
    }
}

#[test]
fn every_stored_setting_keeps_its_value() {
    for release in releases() {
        let folder = Folder::new();
        for name in [
            "export-settings.toml",
            "window/settings.toml",
            "window/sources/demo-64x36-d642dfa0.toml",
        ] {
            fs::copy(release.join(name), folder.path("old.toml")).unwrap();
            folder
                .run(
                    "record demo --size 64x36 --frames 0..2 --settings old.toml -o new.ser --force",
                )
                .succeeds();
            assert_kept(&release.join(name), &folder.text("new.ser.toml"));
        }
    }
}

#[test]
fn a_stored_recording_has_its_frames_its_times_and_its_settings() {
    for release in releases() {
        let folder = Folder::new();
        for name in ["take.ser", "take.ser.toml"] {
            fs::copy(release.join(name), folder.path(name)).unwrap();
        }
        folder.run("record take.ser -o again.ser").succeeds();
        assert_kept(&release.join("take.ser.toml"), &folder.text("again.ser.toml"));
        let [old, again] = ["take.ser", "again.ser"].map(|name| folder.read(name));
        let samples = 178..178 + 3 * 64 * 36;
        assert!(old.len() == again.len() && old[samples.clone()] == again[samples]);
        assert!(
            (folder.run("info take.ser --json").json()["fps"].as_f64().unwrap() - 30.0).abs()
                < 1e-3
        );
    }
}
