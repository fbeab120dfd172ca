//! `flowvane info`.

use serde_json::json;

use crate::support::{Folder, scene_bytes, ser};

#[test]
fn each_kind_of_source_is_described() {
    let folder = Folder::with_pair();
    folder.encode(5, "-vf setsar=2 -c:v mpeg4 clip.ts");
    folder.write("s.ser", ser([8, 0, 8, 2], &scene_bytes(2), &[0, 2_500_000]));
    for (source, width, frames, fps, format) in [
        ("clip.ts", 192, Some(5), Some(10.0), "mpeg4"),
        ("s.ser", 96, Some(2), Some(4.0), "SER 8-bit RGGB"),
        ("scene.raw --size 96x64", 96, Some(5), None, "raw 8-bit grey"),
        ("a.png", 96, Some(1), None, "8-bit grey image"),
        (". --fps 7", 96, Some(2), Some(7.0), "8-bit grey images"),
        ("- --size 96x64 --bits 12 --bayer bggr", 96, None, None, "raw 12-bit BGGR"),
    ] {
        let expected =
            json!({ "width": width, "height": 64, "frames": frames, "fps": fps, "format": format });
        assert_eq!(folder.run(&format!("info {source} --json")).json(), expected);
        let text = folder.run(&format!("info {source}")).succeeds().stdout;
        assert!(text.contains(&format!("\nsize      {width}x64\n")), "{text}");
    }
    let turned = folder.run("info clip.ts --rotate 90 --json").json();
    assert_eq!((&turned["height"], &turned["frames"]), (&json!(192), &json!(5)));
    folder.run("info s.ser --fps 9").succeeds().tells("--fps is not used");
    let bytes = folder.read("clip.ts");
    folder.write("clip.ts", &bytes[..bytes.len() - 50]);
    folder.run("info clip.ts").succeeds().tells("warning: clip.ts: the file is cut short");
}

#[test]
fn the_verbose_list_of_devices_names_the_versions_and_the_drivers() {
    let report = Folder::new().run("devices --verbose").succeeds().stdout;
    for fact in [
        env!("CARGO_PKG_VERSION"),
        std::env::consts::ARCH,
        "ffmpeg version",
        "Camera drivers",
        "Camera trials",
    ] {
        assert!(report.contains(fact), "{fact} in {report}");
    }
}
