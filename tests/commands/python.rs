//! OpenCV, NumPy, pandas and VTK read the exports, and flowvane reads what tifffile and NumPy write.

use std::process::Command;

use crate::support::{CLIP, Folder, Run};

const NAMES: [&str; 9] = ["tip", "=1+1", "007", "1e5", "3-4", "NA", "'x", "a,\"b\";c", "先端 µ"];

const READER: &str = r#"
import json, sys
import cv2, numpy as np, pandas as pd

flow = cv2.readOpticalFlow("flo/000001.flo")
assert flow.shape == (64, 96, 2) and np.allclose(np.median(flow, (0, 1)), (2, -1), atol=0.2)
assert (np.load("npy/000001.npy") == flow).all()
kitti = cv2.imread("kitti/000001.png", cv2.IMREAD_UNCHANGED)[..., :0:-1] / 64 - 512
assert np.allclose(kitti, flow, atol=0.02)
table = pd.read_csv("csv/000001.csv")
assert np.allclose(table[["u_px", "v_px"]], flow[table.y_px, table.x_px], atol=0.1)
assert np.allclose(table.confidence, np.load("confidence/000001.npy")[table.y_px, table.x_px])
assert list(pd.read_csv("flo/frames.csv").dt_s) == [0.1, 0.1]
probes = pd.read_csv("probes.csv")
assert list(probes[probes.frame == 1].probe.str.removeprefix("'")) == json.loads(sys.argv[1])
assert np.allclose(probes[probes.frame == 1].u_px_per_frame, flow[30, 50, 0], atol=0.01)
"#;

#[test]
#[ignore = "needs python3 with OpenCV, NumPy and pandas"]
fn every_format_is_read_back() {
    let folder = Folder::with_clip(3);
    let probe = |name| format!("[[probe]]\nname = {name:?}\npoint = [50, 30]\n");
    folder.write("p.toml", format!("version = 1\n{}", NAMES.map(probe).concat()));
    for format in ["flo", "npy", "kitti", "csv", "confidence"] {
        folder.run(&format!("export {CLIP} --format {format} -o {format}")).succeeds();
    }
    folder
        .run(&format!("export {CLIP} --format probes --settings p.toml -o probes.csv"))
        .succeeds();
    let mut python = Command::new("python3");
    python.current_dir(folder.path("")).args(["-c", READER, &serde_json::json!(NAMES).to_string()]);
    Run::of(&mut python).succeeds();
}

#[test]
#[ignore = "needs python3 with the packages of .ci/readers.txt"]
fn every_kind_of_tiff_dng_and_numpy_stack_gives_its_samples() {
    let (folder, script) =
        (Folder::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/write_images.py"));
    Run::of(
        Command::new("python3")
            .current_dir(folder.path(""))
            .args([script, env!("CARGO_BIN_EXE_flowvane")]),
    )
    .succeeds();
}

#[test]
#[ignore = "needs python3 with the packages of .ci/readers.txt"]
fn vtk_reads_what_the_tables_hold_on_a_plane_whose_horizon_is_in_view() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/read_vtk.py");
    let point = |(pixel, world)| format!("[[control-point]]\npixel = {pixel}\nworld = {world}\n");
    let points = [
        ("[38, 24]", "[500000, 4100009]"),
        ("[58, 24]", "[500004, 4100009]"),
        ("[88, 60]", "[500004, 4100000]"),
        ("[8, 60]", "[500000, 4100000]"),
    ];
    let excluded = "[[exclude]]\npolygon = [[10, 30], [30, 30], [30, 50]]";
    for (flags, names) in [
        ("--speed-unit km/h", ["velocity", "km_per_h"]),
        ("--reference-frame 0", ["displacement", "m"]),
    ] {
        let folder = Folder::with_clip(4);
        let points = points.map(point).concat();
        folder.write(
            "p.toml",
            format!("version = 2\n[measure]\nlength-unit = 'm'\n{points}{excluded}"),
        );
        for format in ["csv", "vtk"] {
            let flags = format!("{flags} --settings p.toml --step 5 --frames 1..");
            folder.run(&format!("export {CLIP} {flags} --format {format} -o {format}")).succeeds();
        }
        Run::of(Command::new("python3").current_dir(folder.path("")).arg(script).args(names))
            .succeeds();
    }
}
