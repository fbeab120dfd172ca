//! A launch without a source. A named pipe stands in for a camera that stalls, and a file for one
//! that works.

use super::*;
use crate::source::CameraInfo;
use crate::viewer::ui::start_options::StartOptions;

fn launch(cameras: &[CameraInfo]) -> Viewer {
    let options = SourceOptions { size: Some(Size::new(64, 48)), ..Default::default() };
    let start = StartOptions {
        source: None,
        options,
        backend: Backend::Cpu,
        config: Config::default(),
        adapt_quality: false,
    };
    let mut viewer = Viewer::of(App::with_cameras(start, cameras, Arc::new(|| ())));
    viewer.until(|app| app.camera_search.is_none() && app.player.shown.is_some());
    viewer
}

#[test]
fn a_camera_that_fails_or_stalls_yields_to_the_next_and_then_to_the_demo() {
    let folder = tempfile::tempdir().unwrap();
    let camera = |name: &str| CameraInfo {
        spec: SourceSpec::Path(folder.path().join(name)),
        name: name.into(),
        modes: Vec::new(),
        problem: None,
    };
    assert!(
        std::process::Command::new("mkfifo")
            .arg(folder.path().join("idle"))
            .status()
            .unwrap()
            .success()
    );
    std::fs::write(folder.path().join("good"), [9; 64 * 48 * 3]).unwrap();

    let viewer = launch(&["absent", "idle", "good"].map(camera));
    assert_eq!(viewer.app().player.name(), "good");
    viewer.0.get_by_label_contains("no such file.\nidle: it gave no frame within 4 s.");

    let viewer = launch(&[
        CameraInfo { problem: Some("it needs libcamera".into()), ..camera("sensor") },
        camera("absent"),
    ]);
    assert_eq!(viewer.app().player.spec, SourceSpec::Demo);
    viewer.0.get_by_label_contains("sensor: it needs libcamera.\nabsent: ");
    assert!(launch(&[camera("good")]).app().player.notices.is_empty());
}
