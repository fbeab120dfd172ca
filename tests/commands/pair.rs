//! `flowvane pair`, and the flags that all commands share.

use crate::support::{Folder, HEIGHT, STEP_PX, WIDTH, scene};

#[test]
fn the_flow_runs_from_the_first_image_to_the_second() {
    let folder = Folder::with_pair();
    let run = folder.run("pair a.png b.png -o ab.flo").succeeds().tells("back end: ");
    assert_eq!(run.stdout, "");
    let flow = folder.flow("ab.flo");
    assert_eq!((flow.width, flow.height), (WIDTH as usize, HEIGHT as usize));
    flow.moves_by(STEP_PX);
    folder.run("pair b.png a.png -o ba.flo").succeeds();
    folder.flow("ba.flo").moves_by(STEP_PX.map(|px| -px));
}

#[test]
fn every_format_holds_the_same_field() {
    let folder = Folder::with_pair();
    for output in ["f.flo --confidence c.npy", "f.NPY", "f.png", "k.png --format kitti"] {
        folder.run(&format!("pair a.png b.png -o {output}")).succeeds();
    }
    // A table of displacements has each shift at its start, as the other files have.
    folder.run("pair a.png b.png -o f.csv --compare reference").succeeds();
    assert_eq!(folder.read("f.NPY")[256..], folder.read("f.flo")[12..]);
    let (vectors_px, table) = (folder.flow("f.flo").vectors_px, folder.text("f.csv"));
    let kitti = image::open(folder.path("k.png")).unwrap().into_rgb16();
    assert_eq!(table.lines().count(), 1 + vectors_px.len());
    for (([u, v], row), (x, y, coded)) in
        vectors_px.iter().zip(table.lines().skip(1)).zip(kitti.enumerate_pixels())
    {
        assert!(row.starts_with(&format!("{x},{y},{u},{v},")), "{row}");
        assert!((f32::from(coded[0]) / 64.0 - 512.0 - u).abs() < 0.02);
    }
    assert_eq!(image::image_dimensions(folder.path("f.png")).unwrap(), (WIDTH, HEIGHT));
    let confidence = folder.read("c.npy");
    let values = confidence[256..].as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
    assert_eq!(values.filter(|value| (0.0..=1.0).contains(value)).count(), vectors_px.len());
}

#[test]
fn the_uncertainty_is_that_of_the_confidence_and_infinite_where_nothing_is_measured() {
    let folder = Folder::with_pair();
    let probe = "[[probe]]\nname = 'p'\nrectangle = [[30, 20], [60, 40]]\nrestricts = true";
    folder.write("p.toml", format!("version = 1\n{probe}\n"));
    let outputs = "-o f.flo --confidence c.npy --uncertainty u.npy";
    folder.run(&format!("pair a.png b.png --settings p.toml {outputs}")).succeeds();
    assert_eq!(folder.read("u.npy")[..256], folder.read("c.npy")[..256]);
    let [confidence, uncertainty_px] = ["c.npy", "u.npy"].map(|name| {
        Vec::from_iter(
            folder.read(name)[256..].as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)),
        )
    });
    assert_eq!(
        uncertainty_px,
        Vec::from_iter(confidence.into_iter().map(flowvane::uncertainty_px_of))
    );
    assert!(uncertainty_px[0].is_infinite() && uncertainty_px[30 * WIDTH as usize + 45] < 1.0);
}

#[test]
fn every_lossless_container_gives_the_same_flow() {
    let folder = Folder::with_pair();
    folder.run("pair a.png b.png -o png.flo").succeeds();
    for extension in ["pgm", "TIFF", "bmp"] {
        folder.save(&format!("a.{extension}"), &scene(0));
        folder.save(&format!("b.{extension}"), &scene(1));
        folder.run(&format!("pair a.{extension} b.{extension} -o other.flo")).succeeds();
        folder.flow("other.flo").moves_by(STEP_PX);
    }
    for (name, frame) in [("a.raw", 0), ("b.raw", 1)] {
        let pixels = scene(frame).into_raw();
        let rows = pixels.chunks(WIDTH as usize).map(|row| [row, &[255; 4]].concat());
        folder.write(name, rows.flatten().collect::<Vec<_>>());
    }
    folder.run("pair a.raw b.raw --size 96x64 --stride 100 -o raw.flo").succeeds();
    assert_eq!(folder.read("raw.flo"), folder.read("png.flo"));
}

#[test]
fn the_file_then_the_preset_then_single_flags_apply() {
    let folder = Folder::with_pair();
    folder.write("s.toml", "version = 1\n[flow]\nsmoothing = 1\nrefinement = 9\n");
    let flow = |flags: &str| {
        folder.run(&format!("pair a.png b.png -o f.flo {flags}")).succeeds();
        folder.read("f.flo")
    };
    assert!(flow("--settings s.toml") == flow("--smoothing 1 --refinement 9"));
    assert!(flow("--settings s.toml") != flow(""));
    assert!(flow("--preset fast --settings s.toml") == flow("--preset fast --smoothing 1"));
    assert!(flow("--refinement 0 --preset fast") == flow("--preset fast --refinement 0"));
    assert!(flow("--refinement 0 --preset fast") != flow("--preset fast"));
}

#[test]
fn cuda_is_used_or_refused_as_devices_says() {
    let folder = Folder::with_pair();
    let report = folder.run("devices --json").json();
    assert!(report["cameras"].is_array());
    let [cuda, cpu] = [0, 1].map(|at| &report["backends"][at]);
    assert!(cuda["name"] == "cuda" && cpu["name"] == "cpu" && cpu["usable"] == true, "{report}");
    let run = folder.run("pair a.png b.png -o f.flo --backend cuda");
    if cuda["usable"] == true {
        run.succeeds().tells("back end: CUDA");
    } else {
        run.is_refused(&["CUDA cannot be used"]);
    }
}

#[cfg(feature = "wgpu")]
mod any_adapter {
    use super::*;
    use crate::support::Run;

    #[test]
    #[ignore = "needs a driver for Vulkan, Metal or Direct3D 12"]
    fn an_adapter_is_chosen_by_a_part_of_its_name_and_auto_takes_none_in_software() {
        let folder = Folder::with_pair();
        let report = folder.run("devices --json").json();
        let adapters = report["adapters"].as_array().unwrap();
        let name =
            adapters.iter().rfind(|it| it["problem"].is_null()).unwrap()["name"].as_str().unwrap();
        let on_wgpu = |choice: &str| {
            Run::of(
                folder
                    .command("pair a.png b.png -o f.flo --force --backend wgpu")
                    .env("WGPU_ADAPTER_NAME", choice),
            )
        };
        on_wgpu(&name[1..].to_uppercase()).succeeds().tells(&format!("back end: wgpu ({name})"));
        folder.flow("f.flo").moves_by(STEP_PX);
        on_wgpu("abacus").is_refused(&["`abacus`", "WGPU_ADAPTER_NAME"]);
        assert!(!folder.run("pair a.png b.png -o g.flo").succeeds().stderr.contains("in software"));
    }
}
