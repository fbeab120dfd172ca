//! The real window, worked through the display's own pointer and keys.

mod display {
    use std::fs;
    use std::process::{Child, Command};
    use std::thread::sleep;
    use std::time::Duration;

    use crate::support::{Folder, Run, STEP_PX};

    /// Time for a few drawings, even by a software adapter.
    const PAUSE: Duration = Duration::from_millis(400);
    /// A step that a busy machine has missed is done again, more slowly each time.
    const ATTEMPTS: u32 = 6;

    struct Window(Child);

    impl Drop for Window {
        fn drop(&mut self) {
            self.0.kill().and_then(|()| self.0.wait()).unwrap();
        }
    }

    fn xdotool(arguments: &str) -> String {
        Run::of(Command::new("xdotool").args(arguments.split(' '))).succeeds().stdout
    }

    #[track_caller]
    fn work(steps: &[&str], is_done: impl Fn() -> bool) {
        for attempt in 1..=ATTEMPTS {
            for step in ["key Escape"].iter().chain(steps) {
                xdotool(step);
                sleep(attempt * PAUSE);
            }
            for _ in 0..15 * attempt {
                if is_done() {
                    return;
                }
                sleep(PAUSE);
            }
        }
        panic!("{steps:?} had no effect");
    }

    #[test]
    #[ignore = "needs a display and xdotool"]
    fn a_calibrated_probe_exports_what_the_command_line_gives_with_the_saved_settings() {
        let folder = Folder::new();
        folder.encode(8, "-c:v ffv1 worked.mkv");
        let mut viewer = folder.command("worked.mkv --backend cpu --preset measure");
        let _window = Window(viewer.env("XDG_CONFIG_HOME", folder.path("config")).spawn().unwrap());
        let id = xdotool("search --sync --onlyvisible --name ^worked.mkv");
        xdotool(&format!("windowfocus --sync {0} windowmove {0} 0 0 key space", id.trim()));

        let is_saved = |words| {
            let files = fs::read_dir(folder.path("config/flowvane/sources")).into_iter().flatten();
            let mut texts = files.flatten().flat_map(|file| fs::read_to_string(file.path()));
            texts.any(|text| text.contains(words))
        };
        let drag = "mousemove 300 200 mousedown 1 mousemove 600 200 mouseup 1";
        work(&["key k", drag, "type 3m", "key Return"], || is_saved("length-unit = \"m\""));
        work(&["key p", "mousemove 480 320 click 1"], || is_saved("[[probe]]"));
        work(&["key ctrl+s", "key Return"], || folder.path("worked-settings.toml").exists());
        work(&["key ctrl+e", "key Return"], || folder.path("worked-probes.csv").exists());

        let call = "export worked.mkv --settings worked-settings.toml --backend cpu --json";
        folder.run(&format!("{call} --format probes -o again.csv")).succeeds();
        let table = folder.text("again.csv");
        assert_eq!(folder.text("worked-probes.csv"), table);

        let settings: toml::Table = folder.text("worked-settings.toml").parse().unwrap();
        let pixel_m = settings["measure"]["pixel-length"].as_float().unwrap();
        let mut rows = csv::Reader::from_reader(table.as_bytes());
        let column = rows.headers().unwrap().iter().position(|name| name == "u_m_per_s").unwrap();
        let speeds = rows.records().map(|row| row.unwrap()[column].parse::<f64>().unwrap());
        let shares: Vec<_> = speeds.map(|u| u / (10.0 * pixel_m * f64::from(STEP_PX[0]))).collect();
        assert!(shares.len() >= 7 && shares.iter().all(|it| (it - 1.0).abs() < 0.02), "{shares:?}");
    }
}
