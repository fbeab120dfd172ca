//! Holds the code to what `docs/architecture.md` says: the order of the layers, the sole users of
//! libraries, and that no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The layers, from the bottom up. A folder may use those on its own line and on earlier ones.
const LAYERS: &[&[&str]] = &[
    &["data", "settings", "error"],
    &["source"],
    &["engine"],
    &["analysis"],
    &["render"],
    &["output"],
    &["viewer"],
    &["cli", "binding"],
];

/// Each library, with its family such as `egui_plot`, and the only modules that use it.
const SOLE_USERS: &[(&str, &[&str])] = &[
    ("clap", &["cli"]),
    ("indicatif", &["cli", "viewer::ui"]),
    ("tracing_subscriber", &["cli"]),
    ("winit", &["viewer::ui"]),
    ("egui", &["render", "output::offscreen", "viewer::ui"]),
    ("wgpu", &["engine::gpu::wgpu", "render", "output::offscreen", "viewer::ui"]),
    ("cudarc", &["engine::gpu::cuda"]),
    ("fearless_simd", &["data", "engine::cpu"]),
    ("nokhwa", &["source::camera"]),
    ("v4l", &["source::camera"]),
    ("ash", &["engine::gpu::wgpu"]),
];

/// Each file by its module's path, with all the paths that it names. Those of this crate start with
/// `crate`. Comments may link to anything, and tests may drive anything.
fn modules() -> BTreeMap<String, Vec<String>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut waiting, mut modules) = (vec![root.clone()], BTreeMap::new());
    while let Some(file) = waiting.pop() {
        let stem = file.file_stem().unwrap().to_str().unwrap();
        if ["tests", "layering", "lib", "main"].contains(&stem) {
            continue;
        } else if file.is_dir() {
            waiting.extend(fs::read_dir(&file).unwrap().map(|entry| entry.unwrap().path()));
        } else if file.extension().is_some_and(|it| it == "rs") {
            let parts = file.strip_prefix(&root).unwrap().with_extension("");
            let parts = parts.iter().map(|part| part.to_str().unwrap()).filter(|&it| it != "mod");
            let module = Vec::from_iter(["crate"].into_iter().chain(parts)).join("::");
            let paths = paths_in(&fs::read_to_string(&file).unwrap());
            let paths = paths.iter().map(|path| absolute(&module, path)).collect();
            modules.insert(module, paths);
        }
    }
    modules
}

fn paths_in(text: &str) -> Vec<String> {
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    let code = Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//"))).join("\n");
    // Each open brace, with the path before it if it opens a list of imports.
    let (mut paths, mut braces) = (Vec::new(), vec![String::new()]);
    for piece in code.split_inclusive(|c: char| !c.is_alphanumeric() && !"_:$".contains(c)) {
        let (end, delimiter) = piece.char_indices().next_back().unwrap();
        let path = format!("{}{}", braces.last().map_or("", String::as_str), &piece[..end]);
        let is_prefix = path.ends_with("::");
        match delimiter {
            '{' => braces.push(if is_prefix { path.clone() } else { String::new() }),
            '}' => drop(braces.pop()),
            _ => {}
        }
        paths.extend((path.contains("::") && !is_prefix).then_some(path));
    }
    paths
}

fn absolute(module: &str, path: &str) -> String {
    match path.split_once("::") {
        Some(("self", rest)) => format!("{module}::{rest}"),
        Some(("super", rest)) => {
            let parent = module.rsplit_once("::").unwrap().0;
            if rest.starts_with("super") {
                absolute(parent, rest)
            } else {
                format!("{parent}::{rest}")
            }
        }
        _ => path.into(),
    }
}

/// The file that defines what a path names. A folder's own file may only pass it on.
fn home<'a>(modules: &'a BTreeMap<String, Vec<String>>, path: &str) -> Option<&'a str> {
    let holds = |module: &&String| path == *module || path.starts_with(&format!("{module}::"));
    let module = modules.keys().rfind(holds)?;
    let name = path[module.len()..].split("::").nth(1).unwrap_or_default();
    let is_passed_on = |inner: &&String| {
        inner.starts_with(&format!("{module}::"))
            && inner.ends_with(&format!("::{name}"))
            && *inner != path
    };
    modules[module].iter().find(is_passed_on).map_or(Some(module), |inner| home(modules, inner))
}

#[test]
fn imports_point_down() {
    let height = |path: &str| {
        let folder = path.strip_prefix("crate::")?.split("::").next()?;
        Some(LAYERS.iter().position(|layer| layer.contains(&folder)).expect(folder))
    };
    let modules = modules();
    assert!(modules.len() > LAYERS.len(), "no sources were found");
    for (module, paths) in &modules {
        for path in paths {
            assert!(height(path) <= height(module), "{module} uses {path}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let modules = modules();
    let imports = |module: &String| -> BTreeSet<_> {
        let homes = modules[module].iter().filter_map(|path| home(&modules, path));
        homes.filter(|home| home != module).collect()
    };
    let mut left: BTreeMap<_, _> = modules.keys().map(|it| (it.as_str(), imports(it))).collect();
    assert!(left["crate::analysis::run::analysis"].contains("crate::engine::processor"));
    // A file that imports none of those that are left, or that none of them imports, is in no circle.
    while let Some(&free) = left.keys().find(|&module| {
        !left[module].iter().any(|used| left.contains_key(used))
            || !left.values().any(|used| used.contains(module))
    }) {
        left.remove(free);
    }
    assert!(left.is_empty(), "among these: {:#?}", left.keys());
}

#[test]
fn libraries_stay_with_their_users() {
    let modules = modules();
    for &(library, users) in SOLE_USERS {
        let is_of_it = |path: &String| {
            path.strip_prefix(library).is_some_and(|rest| rest.starts_with([':', '_']))
        };
        let found: Vec<_> =
            modules.iter().filter(|(_, paths)| paths.iter().any(is_of_it)).collect();
        assert!(!found.is_empty(), "nothing uses {library}");
        for (module, _) in found {
            let is_allowed = users.iter().any(|user| module.starts_with(&format!("crate::{user}")));
            assert!(is_allowed, "{module} uses {library}");
        }
    }
}

#[test]
fn the_page_has_the_same_layers() {
    let page = include_str!("../docs/architecture.md");
    let section = page.split("\n## ").find(|section| section.starts_with("Layers")).unwrap();
    let rows = section.lines().filter(|line| line.starts_with("| `"));
    let folders = |row: &'static str| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2);
    let listed: Vec<Vec<_>> = rows.rev().map(|row| folders(row).collect()).collect();
    assert_eq!(listed, LAYERS);
}
