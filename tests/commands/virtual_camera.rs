//! The kernel's virtual camera, vivid, whose colour bars move at a known speed.

use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::support::{Folder, Run, median};

const MODE: &str = "--size 640x360 --fps 2";
const FRAME_S: f64 = 0.5;
const BAR_PX: usize = 80;
const SPEED_PX: f64 = 8.0;

/// The one camera, held by one test at a time.
struct Vivid {
    device: String,
    folder: Folder,
    _turn: MutexGuard<'static, ()>,
}

impl Vivid {
    fn take() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = Folder::new();
        let report = folder.run("devices --json").json();
        let mut cameras = report["cameras"].as_array().unwrap().iter();
        let vivid = cameras.find(|camera| camera["name"].as_str().unwrap().starts_with("vivid"));
        let source = vivid.expect("vivid is loaded")["source"].as_str().unwrap();
        let vivid = Self { device: source.replace("camera:", "/dev/video"), folder, _turn };
        vivid.control("-c horizontal_movement=6,osd_text_mode=2");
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
        let mut export =
            self.export(&format!("-o {format} --frames 0.. --preset fast --pixel-format {format}"));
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

    /// The bars show motion only at their edges, which start at multiples of their width.
    #[track_caller]
    fn moves_at_its_speed(&self, format: &str, flags: &str, library: &str) {
        let arguments = format!("-o out --frames 0..1 --pixel-format {format} {flags}");
        let run = Run::of(&mut self.export(&arguments)).succeeds();
        run.tells(&format!("{format} through {library}"));
        // The bars move once for each tick of the camera, even one that a busy machine misses.
        let dt_s = self.folder.times("out")[0][2];
        let ticks = (dt_s / FRAME_S).round().max(1.0);
        assert!((dt_s / FRAME_S - ticks).abs() < 0.5, "{format}: {dt_s} s apart");
        let flow = self.folder.flow("out/000000.flo");
        for x in (1..8).map(|bar| bar * BAR_PX) {
            let [u, v] = [0, 1].map(|axis| {
                median((0..flow.height).map(|y| flow.vectors_px[y * flow.width + x][axis]))
            });
            let found = format!("{format}: ({u:.3}, {v:.3}) px in {dt_s} s at x = {x}");
            println!("{found}");
            assert!((f64::from(u) - SPEED_PX * ticks).hypot(v.into()) < 0.1, "{found}");
        }
    }
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn raw_frames_come_through_v4l2_at_the_known_speed() {
    let vivid = Vivid::take();
    vivid.moves_at_its_speed("GRBG", "", "V4L2");
    vivid.moves_at_its_speed("RG12", "--stride 1344", "V4L2");
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn colour_frames_come_through_nokhwa_at_the_known_speed() {
    let vivid = Vivid::take();
    // Left in a Bayer format, the device is one that nokhwa alone cannot open.
    vivid.control("-v pixelformat=GRBG");
    vivid.moves_at_its_speed("YUYV", "", "nokhwa");
    vivid.moves_at_its_speed("NV12", "--stride 704", "nokhwa");
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn the_default_mode_is_raw_and_each_pattern_has_red_and_blue_in_place() {
    let vivid = Vivid::take();
    vivid.control("-c horizontal_movement=3");
    for flags in ["", "--pixel-format GRBG", "--pixel-format GB10", "--pixel-format RG16"] {
        vivid.folder.run(&format!("demosaic {} -o bars.png {flags}", vivid.device)).succeeds();
        let bars = image::open(vivid.folder.path("bars.png")).unwrap().into_rgb8();
        let lit =
            |bar: u32| bars[(bars.width() * (2 * bar + 1) / 16, 100)].0.map(|level| level > 128);
        assert_eq!([lit(5), lit(6)], [[true, false, false], [false, false, true]], "{flags}");
    }
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn a_rate_that_nokhwa_refuses_comes_through_v4l2() {
    let vivid = Vivid::take();
    let arguments = "-o out --frames 0..1 --pixel-format YUYV --size 320x180 --fps 12.5";
    Run::of(&mut vivid.export(arguments)).succeeds().tells("YUYV through V4L2, 12.5 frames/s");
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn modes_are_listed_and_others_refused() {
    let vivid = Vivid::take();
    let listing = vivid.folder.run("devices").succeeds().stdout;
    assert!(listing.contains("GRBG    640x360  1, 2, 4, 5, 10, 12.5, 15, 25"), "{listing}");
    Run::of(&mut vivid.export("-o out --frames 0..1 --size 123x45"))
        .is_refused(&["123x45", "640x360"]);
}

#[test]
#[ignore = "needs the kernel's virtual camera"]
fn a_busy_or_unplugged_camera_is_a_clear_error() {
    let vivid = Vivid::take();
    for format in ["GRBG", "YUYV"] {
        let streaming = vivid.stream(format);
        let second = Run::of(&mut vivid.export("-o second --frames 0..1"));
        // Once it is unplugged, v4l2-ctl may fail to read the control back.
        Run::of(Command::new("v4l2-ctl").args(["-d", &vivid.device, "-c", "disconnect=1"]));
        Run::from(streaming.wait_with_output().unwrap()).fails(&["camera:", "plug it in again"]);
        second.is_refused(&["camera:", "busy"]);
    }
}
