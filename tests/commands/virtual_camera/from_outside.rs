//! Every format. Flow takes seconds under emulation, so this test runs outside the camera's machine,
//! which it starts only to record two frames of each.

use std::process::Command;

use super::{BAYER_FORMATS, MODE, moves_at_its_speed};
use crate::support::{Folder, Run};

const GREY_FORMATS: [&str; 5] = ["GREY", "Y10", "Y12", "Y16", "Y16-BE"];
/// Camera 0 is single-planar, and camera 1 multi-planar.
const VIVID: &str = "n_devs=2 multiplanar=1,2 num_inputs=1,1 input_types=0,0 node_types=1,1";

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn every_format_gives_the_known_speed_padded_and_multi_planar_too() {
    // The camera, the format, and whether its rows are padded.
    let raw = BAYER_FORMATS.split(' ').chain(GREY_FORMATS).zip([false, true].into_iter().cycle());
    let mut cases: Vec<_> = raw.map(|(format, is_padded)| (0, format, is_padded)).collect();
    cases.extend(["YUYV", "UYVY", "NV12"].iter().flat_map(|&it| [(0, it, false), (0, it, true)]));
    cases.extend(["GRBG", "RG12", "GREY", "YUYV", "UYVY", "NV12", "NM12"].map(|it| (1, it, true)));
    cases.push((1, "NM12", false));
    let name = |(camera, format, is_padded): (u32, &str, bool)| {
        format!("{camera}-{format}-{}", if is_padded { "padded" } else { "tight" })
    };

    let mut script = String::from("set -e\n");
    for camera in 0..2 {
        script += &format!("v4l2-ctl -d {camera} -c horizontal_movement=6,osd_text_mode=2\n");
    }
    for &case @ (camera, format, is_padded) in &cases {
        let (name, stride) = (name(case), if is_padded { "--stride 1344" } else { "" });
        let flags = format!("--frames 0..2 {MODE} --pixel-format {format} {stride}");
        script += &format!("\"$0\" record camera:{camera} -o {name}.ser {flags} 2>{name}.log");
        script += &format!(" || {{ cat {name}.log; exit 1; }}\n");
    }
    let folder = Folder::new();
    let machine = std::path::absolute("../shared/tools/with-virtual-camera").unwrap();
    let mut machine = Command::new(machine);
    machine.args(["--vivid", VIVID, "sh", "-c", &script, env!("CARGO_BIN_EXE_flowvane")]);
    Run::of(machine.current_dir(folder.path(""))).succeeds();

    for case @ (_, format, _) in cases {
        let name = name(case);
        let log = folder.text(&format!("{name}.log"));
        assert!(log.contains(&format!("{format} through V4L2")), "{log}");
        folder.run(&format!("export {name}.ser -o {name}")).succeeds();
        moves_at_its_speed(&folder, &name);
    }
}
