//! `export --format overlay`, with no display.

use crate::support::{CLIP, Folder};

#[cfg(not(feature = "viewer"))]
#[test]
fn without_the_viewer_the_feature_is_named() {
    Folder::with_clip(2).run(&format!("export {CLIP} -o o.mp4")).is_refused(&["`viewer`"]);
}

#[cfg(feature = "viewer")]
mod display {
    use std::process::Command;

    use super::*;
    use crate::support::Run;

    fn probe(folder: &Folder, name: &str, entries: &str) -> Vec<String> {
        let mut command = Command::new("ffprobe");
        command.args(["-v", "error", "-of", "default=nw=1:nk=1", "-show_entries", entries]);
        let listed = Run::of(command.arg(folder.path(name))).succeeds().stdout;
        listed.lines().map(String::from).collect()
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn an_odd_size_under_an_odd_name_keeps_its_colours_and_its_rate() {
        let (folder, name, rgb) = (Folder::new(), "-a:b%03d.mp4", [200, 40, 90]);
        std::fs::create_dir(folder.path("in")).unwrap();
        let image = image::RgbImage::from_pixel(97, 65, image::Rgb(rgb));
        (0..4).for_each(|frame| image.save(folder.path(format!("in/{frame}.png"))).unwrap());
        let mut export =
            folder.command(&format!("export in --fps 30000/1001 --layers video --output={name}"));
        Run::of(export.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY")).succeeds();
        assert_eq!(folder.list("."), [name, &format!("{name}.toml"), "in"]);
        let entries = "stream=codec_name,width,height,pix_fmt,color_space,avg_frame_rate,nb_frames";
        let expected = ["h264", "98", "66", "yuv420p", "bt709", "30000/1001", "3"];
        assert_eq!(probe(&folder, name, entries), expected);
        folder.ffmpeg(&format!("-i file:{name} -frames:v 1 first.png"));
        let shown = image::open(folder.path("first.png")).unwrap().into_rgb8()[(40, 30)].0;
        assert!((0..3).all(|part| shown[part].abs_diff(rgb[part]) <= 3), "{shown:?}");
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn uneven_times_are_kept_and_the_layers_are_drawn() {
        let folder = Folder::new();
        folder
            .encode(7, "-vf select='not(between(n,2,3))' -fps_mode passthrough -c:v ffv1 gap.mkv");
        let flags = "--layers color,tracks --tracks 3 --color-range 2.5 --legends=false";
        folder.run(&format!("export gap.mkv -o o.mkv {flags}")).succeeds();
        let times = probe(&folder, "o.mkv", "frame=best_effort_timestamp_time");
        assert_eq!(times, ["0.000000", "0.100000", "0.400000", "0.500000"]);
        folder.ffmpeg("-i o.mkv -frames:v 1 -vf scale=1:1:flags=area mean.png");
        let [red, green, _] = image::open(folder.path("mean.png")).unwrap().into_rgb8()[(0, 0)].0;
        assert!(red > 150 && green < 70, "motion to the right is red, not {red}, {green}");
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn it_can_be_slowed_down() {
        let folder = Folder::new();
        folder.encode(4, "-c:v ffv1 in.mkv");
        folder.run("export in.mkv -o o.mkv --slow 4").succeeds();
        let times = probe(&folder, "o.mkv", "frame=best_effort_timestamp_time");
        assert_eq!(times, ["0.000000", "0.400000", "0.800000"]);
        folder.run("export in.mkv -o flow --slow 4").is_wrong_call("--slow is for an overlay");
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn the_sound_stays_with_its_frames_in_a_range_and_in_slow_motion() {
        let folder = Folder::new();
        folder.encode(20, "-c:v ffv1 silent.mkv");
        // The frames start 0.5 s after the sound, and a tone lasts from frame 10 to frame 13.
        let tone = "aevalsrc=sin(3000*t)*between(t\\,1.5\\,1.8):d=2.5";
        folder.ffmpeg(&format!(
            "-itsoffset 0.5 -i silent.mkv -f lavfi -i {tone} -c:v copy -c:a flac in.mkv"
        ));
        for (name, slowdown) in [("o.mp4", 1.0), ("o.webm", 2.0), ("o.mov", 3.0)] {
            folder
                .run(&format!("export in.mkv -o {name} --frames 6..16 --slow {slowdown}"))
                .succeeds();
            folder.ffmpeg(&format!("-i {name} -ac 1 -ar 8000 -f s8 {name}.raw"));
            let samples = folder.read(&format!("{name}.raw"));
            let is_loud = |sample: &u8| sample.cast_signed().unsigned_abs() > 40;
            let marks = [
                samples.iter().position(is_loud),
                samples.iter().rposition(is_loud),
                Some(samples.len()),
            ];
            for (mark, expected_s) in marks.into_iter().zip([0.4, 0.7, 1.0]) {
                let time_s = mark.unwrap() as f64 / 8000.0 / slowdown;
                assert!((time_s - expected_s).abs() < 0.05, "{name}: {time_s} for {expected_s}");
            }
        }
        folder.run("export silent.mkv -o silent.mp4").succeeds();
        assert_eq!(probe(&folder, "silent.mp4", "stream=codec_type"), ["video"]);
        assert!(folder.list(".").iter().all(|name| !name.starts_with('.')));
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn without_ffmpeg_it_is_named_and_nothing_stays() {
        let folder = Folder::with_clip(2);
        let mut export = folder.command(&format!("export {CLIP} -o o.mp4"));
        Run::of(export.env("PATH", folder.path("nowhere"))).fails(&["ffmpeg", "install"]);
        assert_eq!(folder.list("."), ["s.raw"]);
    }
}
