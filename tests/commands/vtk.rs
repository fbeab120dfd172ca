//! The files for ParaView.

use crate::support::{CLIP, Folder};

fn listed(folder: &Folder) -> Vec<(f64, String)> {
    let text = folder.text("out/fields.pvd");
    let document = roxmltree::Document::parse(&text).unwrap();
    let entry = |it: roxmltree::Node<'_, '_>| {
        Some((it.attribute("timestep")?.parse().unwrap(), it.attribute("file")?.into()))
    };
    document.descendants().filter_map(entry).collect()
}

#[test]
fn runs_in_any_order_make_one_series_which_goes_with_its_fields() {
    let folder = Folder::with_clip(5);
    let export = |flags: &str| folder.run(&format!("export {CLIP} -o out {flags}"));
    export("--format vtk --frames 2..4").succeeds();
    export("--format vtk --frames 0..1").succeeds();
    let wanted = [(0.0, "000000.vts"), (0.2, "000002.vts"), (0.3, "000003.vts")];
    assert_eq!(listed(&folder), wanted.map(|(time_s, name)| (time_s, name.into())));
    export("--format vtk --frames 1..2 --step 4").fails(&["another source, format or settings"]);
    export("--format npy --force").succeeds();
    assert!(!folder.path("out/fields.pvd").exists());

    folder.write("out/fields.pvd", "mine");
    export("--format vtk --force").fails(&["fields.pvd", "no export wrote this"]);
    export("--format flo --force").succeeds();
    assert_eq!(folder.text("out/fields.pvd"), "mine");
}

#[test]
fn frames_without_times_are_listed_by_number_and_a_pair_gives_one_grid() {
    let folder = Folder::new();
    folder.save_frames([("0.png", 0), ("1.png", 1), ("2.png", 2)]);
    folder.run("export in --format vtk -o out").succeeds();
    assert_eq!(listed(&folder), [(0.0, "000000.vts".into()), (1.0, "000001.vts".into())]);
    for _ in 0..2 {
        folder.run("pair in/0.png in/1.png -o one.vts --step 8").succeeds();
    }
    assert_eq!(folder.read("one.vts"), folder.read("out/000000.vts"));
}
