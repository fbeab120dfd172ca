//! The viewer on the kernel's virtual camera, vivid.

use std::process::Command;

use super::*;
use crate::source::{self, SourceOptions, SourceSpec};

const DEVICE: &str = "/dev/video0";

/// What v4l2-ctl says. It may fail to read a control back once the camera is unplugged.
fn v4l2_ctl(arguments: &str) -> String {
    let mut command = Command::new("v4l2-ctl");
    let output = command.args(["-d", DEVICE]).args(arguments.split(' ')).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().into()
}

fn open(pixel_format: &str) -> Viewer {
    let options = SourceOptions {
        pixel_format: Some(pixel_format.into()),
        size: Some(Size::new(320, 180)),
        frames_per_s: Some(2.0),
        ..Default::default()
    };
    Viewer::open(SourceSpec::Camera(0), options, true)
}

impl Viewer {
    #[track_caller]
    fn fails_with(&mut self, words: &str) {
        self.until(|app| app.player.failure.as_ref().is_some_and(|it| it.contains(words)));
        self.0.get_by_label_contains(words);
    }

    /// Waits for a newer picture. A flow takes too long under emulation to be waited for.
    #[track_caller]
    fn plays_on(&mut self) {
        let shown = self.app().player.shown.as_ref().map(|shown| shown.place);
        self.until(|App { player, .. }| {
            let newest = player.shown.as_ref().map(|shown| shown.place);
            player.failure.is_none() && player.playing && newest > shown
        });
    }

    fn gain(&self) -> (i64, bool) {
        gain(self.app())
    }
}

fn gain(app: &App) -> (i64, bool) {
    let controls = &app.player.camera.as_ref().unwrap().controls;
    controls.iter().find(|it| it.name == "Gain").map(|it| (it.value, it.is_held)).unwrap()
}

/// All camera checks are in one test, as there is one camera.
#[test]
#[ignore = "needs the kernel's virtual camera"]
fn controls_and_modes_work_and_a_busy_unplugged_or_stalled_camera_comes_back() {
    v4l2_ctl("-c horizontal_movement=6,osd_text_mode=2");
    let rival = source::open(&SourceSpec::Camera(0), &SourceOptions::default()).unwrap();
    let mut viewer = open("GRBG");
    viewer.fails_with("busy");
    drop(rival);
    viewer.plays_on();

    assert!(viewer.gain().1);
    viewer.tab("Source");
    viewer.0.get_by_role_and_label(Role::CheckBox, "Gain, Automatic").click();
    viewer.until(|app| !gain(app).1);
    viewer.click("Pause");
    viewer.slide("Gain", 1.0);
    viewer.until(|_| v4l2_ctl("-C gain") == "gain: 255");
    viewer.click("Play");

    for format in ["GRBG through V4L2", "YUYV through V4L2"] {
        viewer.until(|app| app.player.info.as_ref().is_some_and(|info| info.format == format));
        viewer.plays_on();
        // vivid stays unplugged for as long as anyone holds it open.
        let holder = std::fs::File::open(DEVICE).unwrap();
        v4l2_ctl("-c disconnect=1");
        viewer.fails_with("unplugged");
        drop(holder);
        viewer.plays_on();

        v4l2_ctl("-c percentage_of_dropped_buffers=100");
        viewer.fails_with("sent no frame");
        v4l2_ctl("-c percentage_of_dropped_buffers=0,gain=7");
        viewer.plays_on();
        if format.starts_with("GRBG") {
            assert_eq!(viewer.gain(), (255, false), "what the user set comes back too");
            viewer.0.get_by_role_and_label(Role::ComboBox, "Pixel format").click();
            viewer.0.run_steps(2);
            viewer.click("YUYV");
        }
    }
    viewer.click("Reset Camera");
    viewer.until(|app| gain(app).1);
}
