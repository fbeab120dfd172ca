//! Holds the code to the order of layers, and to the sole users of libraries, that
//! `docs/architecture.md` gives.

use std::fs;
use std::path::Path;

/// From the bottom up. A module may use those on earlier lines only.
const LAYERS: &[&[&str]] = &[
    &["size"],
    &["error"],
    &["settings"],
    &["frame"],
    &["flow", "picture", "track", "unpack"],
    &["source", "measure", "backend"],
    &["export", "cpu", "cuda"],
    &["engine", "reader"],
    &["analyser"],
    &["batch", "pipeline", "render"],
    &["ui"],
    &["cli"],
    &["lib", "main", "layering"],
];

/// Each module or library, with its family such as `egui_plot`, and the only modules that use it.
const SOLE_USERS: &[(&str, &[&str])] = &[
    ("crate::backend", &["cpu", "cuda", "engine"]),
    ("crate::cpu", &["engine"]),
    ("crate::cuda", &["engine"]),
    ("clap", &["cli"]),
    ("egui", &["ui"]),
    ("winit", &["ui"]),
    ("wgpu", &["render", "ui"]),
    ("cudarc", &["cuda"]),
    ("fearless_simd", &["cpu"]),
    ("nokhwa", &["source"]),
    ("v4l", &["source"]),
];

/// Calls `visit` with the file, the top module and the text of each `a::b` path in the code.
/// Comments may link to anything, and files of tests may drive anything.
fn each_path(visit: &mut impl FnMut(&Path, &str, &str)) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut waiting = vec![root.clone()];
    while let Some(file) = waiting.pop() {
        if file.file_stem().is_some_and(|stem| stem == "tests" || stem == "layering") {
            continue;
        } else if file.is_dir() {
            waiting.extend(fs::read_dir(&file).unwrap().map(|entry| entry.unwrap().path()));
        } else if file.extension().is_some_and(|extension| extension == "rs") {
            let top = file.strip_prefix(&root).unwrap().iter().next().unwrap().to_str().unwrap();
            let text = fs::read_to_string(&file).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)))
                .filter(|word| word.contains("::"))
                .for_each(|path| visit(&file, top.trim_end_matches(".rs"), path));
        }
    }
}

#[test]
fn imports_point_down() {
    let mut count = 0;
    each_path(&mut |file, user, path| {
        let height = |module| {
            let line = LAYERS.iter().position(|layer| layer.contains(&module));
            line.unwrap_or_else(|| panic!("{}: `{module}` is in no layer", file.display()))
        };
        let own_height = height(user);
        if let Some(used) = path.strip_prefix("crate::").and_then(|rest| rest.split(':').next()) {
            assert!(used == user || height(used) < own_height, "{} uses {path}", file.display());
            count += 1;
        }
    });
    assert!(count > 0, "no sources were found");
}

#[test]
fn libraries_and_back_ends_stay_with_their_users() {
    for &(used, users) in SOLE_USERS {
        let mut count = 0;
        each_path(&mut |file, user, path| {
            if path.strip_prefix(used).is_some_and(|rest| rest.starts_with([':', '_'])) {
                let is_allowed =
                    users.contains(&user) || used.strip_prefix("crate::") == Some(user);
                assert!(is_allowed, "{} uses {path}", file.display());
                count += 1;
            }
        });
        assert!(count > 0, "nothing uses {used}");
    }
}

#[test]
fn the_page_has_the_same_layers() {
    let page = include_str!("../docs/architecture.md");
    let rows = page.lines().filter(|line| line.starts_with("| `"));
    let modules = |row: &'static str| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2);
    let listed: Vec<Vec<_>> = rows.rev().map(|row| modules(row).collect()).collect();
    assert_eq!(listed, LAYERS[..LAYERS.len() - 1]);
}
