//! The kernel's virtual camera, vivid, whose colour bars move at a known speed.

mod from_outside;

use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::support::{Folder, Run, median};

const MODE: &str = "--size 640x360 --fps 2";
const FRAME_S: f64 = 0.5;
const BAR_PX: usize = 80;
const SPEED_PX: f64 = 8.0;
const BAYER_FORMATS: &str =
    "BA81 GBRG GRBG RGGB BG10 GB10 BA10 RG10 BG12 GB12 BA12 RG12 BYR2 GB16 GR16 RG16";
const SINGLE_PLANAR: &str = "vivid-000-vid-cap";
const MULTI_PLANAR: &str = "vivid-001-vid-cap";

/// A camera. One test runs at a time, as the machine is slow.
struct Vivid {
    device: String,
    folder: Folder,
    _turn: MutexGuard<'static, ()>,
}

impl Vivid {
    fn take(name: &str) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let vivid = Self { device: node(name), folder: Folder::new(), _turn };
        vivid.control(
            "-c horizontal_movement=6,osd_text_mode=2,percentage_of_dropped_buffers=0,\
             test_pattern=0,colorspace=2,y_cbcr_encoding=0,quantization=0",
        );
        vivid
    }

    fn control(&self, arguments: &str) {
        Run::of(Command::new("v4l2-ctl").args(["-d", &self.device]).args(arguments.split(' ')))
            .succeeds();
    }

    fn export(&self, arguments: &str) -> Command {
        self.folder.command(&format!("export {} {MODE} --force {arguments}", self.device))
    }

    /// Starts an export that does not end by itself, and waits for its first field.
    fn stream(&self, format: &str) -> Child {
        let mut export = self.export(&format!(
            "-o {format} --frames 0.. --preset fast --size 320x180 --pixel-format {format}"
        ));
        let mut child = export.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let started = Instant::now();
        while !self.folder.path(format).join("000000.flo").exists() {
            if child.try_wait().unwrap().is_some() || started.elapsed().as_secs() > 120 {
                child.kill().unwrap();
                break;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        child
    }
}

/// Checks the first field of an export. The bars show motion only at their edges, which start at
/// multiples of their width.
#[track_caller]
fn moves_at_its_speed(folder: &Folder, export: &str) {
    // The bars move once for each tick of the camera, even one that a busy machine misses.
    let dt_s = folder.times(export)[0][2];
    let ticks = (dt_s / FRAME_S).round().max(1.0);
    assert!((dt_s / FRAME_S - ticks).abs() < 0.5, "{export}: {dt_s} s apart");
    let flow = folder.flow(&format!("{export}/000000.flo"));
    for x in (1..8).map(|bar| bar * BAR_PX) {
        let [u, v] = [0, 1].map(|axis| {
            median((0..flow.height).map(|y| flow.vectors_px[y * flow.width + x][axis]))
        });
        let found = format!("{export}: ({u:.3}, {v:.3}) px in {dt_s} s at x = {x}");
        println!("{found}");
        assert!((f64::from(u) - SPEED_PX * ticks).hypot(v.into()) < 0.1, "{found}");
    }
}

fn node(name: &str) -> String {
    let nodes = std::fs::read_dir("/sys/class/video4linux").unwrap().map(Result::unwrap);
    let mut named = nodes.filter(|node| {
        std::fs::read_to_string(node.path().join("name")).is_ok_and(|own| own.trim() == name)
    });
    format!("/dev/{}", named.next().expect("vivid is loaded").file_name().display())
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn an_export_straight_from_the_camera_gives_the_known_speed() {
    let vivid = Vivid::take(SINGLE_PLANAR);
    for format in ["GRBG", "YUYV"] {
        let arguments = format!("-o {format} --frames 0..1 --pixel-format {format}");
        let run = Run::of(&mut vivid.export(&arguments)).succeeds();
        run.tells(&format!("{format} through V4L2"));
        moves_at_its_speed(&vivid.folder, format);
    }
    let uneven = format!("info {} --pixel-format YUYV --size 320x180 --fps 12.5", vivid.device);
    let description = vivid.folder.run(&uneven).succeeds().stdout;
    assert!(description.contains("YUYV through V4L2"), "{description}");
}

/// The colours in the middles of the eight bars.
fn bars(vivid: &Vivid, format: &str) -> [[u8; 3]; 8] {
    const SER_HEADER_BYTES: usize = 178;
    let source = format!("{} --size 320x180 --fps 5 --pixel-format {format}", vivid.device);
    let rgb = if matches!(format, "YUYV" | "UYVY" | "NV12" | "NM12") {
        vivid.folder.run(&format!("record {source} -o bars.ser --frames 0..1 --force")).succeeds();
        vivid.folder.read("bars.ser").split_off(SER_HEADER_BYTES)
    } else {
        vivid.folder.run(&format!("demosaic {source} -o bars.png")).succeeds();
        image::open(vivid.folder.path("bars.png")).unwrap().into_rgb8().into_raw()
    };
    std::array::from_fn(|bar| rgb.as_chunks().0[100 * 320 + 40 * bar + 20])
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn each_pattern_range_and_matrix_gives_the_bars_their_colours() {
    let wanted = [7, 6, 3, 2, 5, 4, 1, 0].map(|lit| [4, 2, 1].map(|bit| 191 * (lit / bit % 2)));
    let stated =
        |encoding: u8, range: u8| format!("y_cbcr_encoding={encoding},quantization={range}");
    let single: [(&str, String); _] = [
        ("RGGB", stated(0, 0)),
        ("GRBG", stated(0, 0)),
        ("GB10", stated(0, 0)),
        ("BYR2", stated(0, 0)),
        ("YUYV", stated(0, 0)),
        ("YUYV", stated(2, 1)),
        ("UYVY", stated(6, 2)),
        ("NV12", stated(8, 2)),
        ("YUYV", stated(0, 0) + ",colorspace=1"),
    ];
    for (name, cases) in [(SINGLE_PLANAR, &single[..]), (MULTI_PLANAR, &[("NM12", stated(2, 1))])] {
        let vivid = Vivid::take(name);
        for (format, colours) in cases {
            vivid.control(&format!("-c horizontal_movement=3,{colours}"));
            let found = bars(&vivid, format);
            let mut levels = found.as_flattened().iter().zip(wanted.as_flattened());
            assert!(levels.all(|(a, b)| a.abs_diff(*b) <= 3), "{format}, {colours}: {found:?}");
        }
    }
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn the_default_mode_is_raw_and_if_it_fails_the_next_is_tried() {
    let vivid = Vivid::take(SINGLE_PLANAR);
    vivid.control("-c inject_vidioc_streamon_error=1");
    let run = vivid.folder.run(&format!("demosaic {} -o bars.png", vivid.device)).succeeds();
    run.tells("GBRG 640x360 at 30 frames/s is used, since BA81 640x360 at 30 frames/s gave no");
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn lost_frames_are_counted() {
    let vivid = Vivid::take(SINGLE_PLANAR);
    vivid.control("-c percentage_of_dropped_buffers=50");
    for format in ["GREY", "YUYV"] {
        let mode = format!("--size 320x180 --fps 10 --pixel-format {format}");
        let record = format!("record {} -o {format}.ser --frames 0..20 {mode}", vivid.device);
        vivid.folder.run(&record).succeeds().tells("dropped");
    }
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn only_cameras_are_listed_and_other_nodes_and_modes_are_refused() {
    let vivid = Vivid::take(SINGLE_PLANAR);
    let report = vivid.folder.run("devices --json").json();
    let names = report["cameras"].as_array().unwrap().iter().map(|camera| &camera["name"]);
    assert_eq!(names.collect::<Vec<_>>(), [SINGLE_PLANAR, MULTI_PLANAR]);
    let listing = vivid.folder.run("devices").succeeds().stdout;
    assert!(listing.contains("NM12     640x360  1, 2, 4, 5, 10, 12.5, 15, 25"), "{listing}");
    let verbose = vivid.folder.run("devices --verbose").succeeds().stdout;
    for fact in ["driver vivid", "taken as Other", "the first frame came after", "Brightness = "] {
        assert!(verbose.contains(fact), "{fact} in {verbose}");
    }
    let demosaic = |source: &str| vivid.folder.run(&format!("demosaic -o out.png {source}"));
    demosaic(&format!("{} --size 123x45", vivid.device)).is_refused(&["123x45", "640x360"]);
    demosaic(&node("vivid-000-meta-cap")).is_refused(&["no camera", "metadata"]);
    demosaic("camera:63").is_refused(&["/dev/video63", "plug the camera in"]);
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn a_forbidden_camera_names_the_group_to_join() {
    let vivid = Vivid::take(SINGLE_PLANAR);
    let chmod = |mode: &str| Run::of(Command::new("chmod").args([mode, &vivid.device])).succeeds();
    chmod("000");
    let mut as_a_user = Command::new("setpriv");
    as_a_user.args(["--bounding-set=-dac_override", env!("CARGO_BIN_EXE_flowvane"), "demosaic"]);
    let run = Run::of(as_a_user.args([&vivid.device, "-o"]).arg(vivid.folder.path("out.png")));
    chmod("600");
    run.is_refused(&["may not open", "group video"]);
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn a_busy_or_unplugged_camera_is_a_clear_error_that_leaves_whole_fields() {
    for (name, format) in [(SINGLE_PLANAR, "GRBG"), (SINGLE_PLANAR, "YUYV"), (MULTI_PLANAR, "NM12")]
    {
        let vivid = Vivid::take(name);
        let streaming = vivid.stream(format);
        let second = Run::of(&mut vivid.export("-o second --frames 0..1"));
        // Once it is unplugged, v4l2-ctl may fail to read the control back.
        Run::of(Command::new("v4l2-ctl").args(["-d", &vivid.device, "-c", "disconnect=1"]));
        Run::from(streaming.wait_with_output().unwrap()).fails(&["camera:", "unplugged"]);
        second.is_refused(&["camera:", "busy"]);
        let last = vivid.folder.times(format).len() - 1;
        assert_eq!(vivid.folder.flow(&format!("{format}/{last:06}.flo")).width, 320);
    }
}
