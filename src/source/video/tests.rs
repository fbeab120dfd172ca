//! Clips that carry their frame number in the picture prove count, order, time and seeking.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use super::file::open;
use crate::data::{Channels, Frame, Size};
use crate::error::Warning;
use crate::source::interface::{Source, TimedFrame};
use crate::source::spec::SourceOptions;

const SIZE: Size = Size::new(128, 64);
const FRAMES: u64 = 100;
/// Keyframes two seconds apart, and frames stored out of order.
const H264: &str = "-c:v libx264 -preset veryfast -g 50 -sc_threshold 0 -bf 2 -pix_fmt yuv420p";

/// The clips are made by one ffmpeg, whichever other one is on the PATH to read them.
pub(super) fn clip_maker() -> Command {
    Command::new(std::env::var_os("FLOWVANE_CLIP_MAKER").unwrap_or("ffmpeg".into()))
}

struct Clip {
    folder: TempDir,
    path: PathBuf,
    options: SourceOptions,
}

impl Clip {
    /// The top half of each frame has its number, as eight bars with the lowest bit on the left.
    /// The frames come at 25 a second. The last word of `output` names the file.
    fn new(output: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let pixel = |number: u64, at: usize| match (at % SIZE.width, at / SIZE.width) {
            (x, ..32) => 30 + 190 * (number >> (x / 16) & 1) as u8,
            (x, y) => 100 + ((x + 2 * number as usize) % 23 + y % 7) as u8,
        };
        let frames = (0..FRAMES).flat_map(|n| (0..SIZE.pixels()).map(move |at| pixel(n, at)));
        fs::write(folder.path().join("in"), frames.collect::<Vec<_>>()).unwrap();
        Self { folder, path: PathBuf::new(), options: SourceOptions::default() }
            .then(&format!("-f rawvideo -pix_fmt gray -s {SIZE} -r 25 -i in {output}"))
    }

    /// Goes on to the file that ffmpeg makes with these arguments.
    fn then(self, arguments: &str) -> Self {
        let mut ffmpeg = clip_maker();
        ffmpeg.args(["-v", "error"]).args(arguments.split_whitespace()).current_dir(&self.folder);
        assert!(ffmpeg.status().unwrap().success(), "{arguments}");
        Self { path: self.folder.path().join(arguments.rsplit(' ').next().unwrap()), ..self }
    }

    fn edit(self, change: impl FnOnce(&mut Vec<u8>)) -> Self {
        let mut bytes = fs::read(&self.path).unwrap();
        change(&mut bytes);
        fs::write(&self.path, bytes).unwrap();
        self
    }

    /// Marks an MP4 file as to be rotated clockwise, by the matrix of its track.
    fn turned(self, [cos, sin]: [i32; 2]) -> Self {
        self.edit(|bytes| {
            let matrix = bytes.windows(4).rposition(|name| name == b"tkhd").unwrap() + 44;
            let turn = [cos, sin, 0, -sin, cos].map(|it| (it << 16).to_be_bytes()).concat();
            bytes[matrix..][..turn.len()].copy_from_slice(&turn);
        })
    }

    /// Plays the clip, and checks that seeking gives the same, to frames seen before or not.
    #[track_caller]
    fn play(&self) -> (Vec<TimedFrame>, Vec<String>) {
        let mut video = self.open();
        let played: Vec<_> = std::iter::from_fn(|| video.read().unwrap()).collect();
        let (warnings, end) = (video.take_warnings(), played.last().unwrap().index + 1);
        let mut video = self.open();
        for index in
            [end / 3, end - 1, end - 2, end * 3 / 5, end * 3 / 5 - 1, end * 3 / 5 - 2, end, 0]
        {
            video.seek(index).unwrap();
            for expected in played.iter().filter(|it| it.index >= index).take(2) {
                let found = video.read().unwrap().unwrap();
                assert_eq!((found.index, found.time_s), (expected.index, expected.time_s));
                assert!(found.frame == expected.frame, "frame {}", found.index);
            }
            assert!(index < end || video.read().unwrap().is_none());
        }
        (played, warnings.iter().map(Warning::with_flags).collect())
    }

    fn open(&self) -> Box<dyn Source> {
        open(&self.path, &self.options).unwrap()
    }

    /// Checks that the clip gives the frames with these numbers, each once, at the time it had when it was
    /// made, rotated clockwise by `quarters` quarter turns.
    #[track_caller]
    fn shows(&self, numbers: impl IntoIterator<Item = u64>, size: Size, quarters: u8) {
        let numbers: Vec<_> = numbers.into_iter().collect();
        let (played, warnings) = self.play();
        assert_eq!(warnings, [""; 0]);
        let found: Vec<_> = played.iter().map(|it| number_in(&it.frame, quarters)).collect();
        assert_eq!(found, numbers);
        for ((index, timed), number) in (0..).zip(&played).zip(&numbers) {
            assert_eq!((timed.index, timed.frame.layout().size), (index, size));
            let time_s = (number - numbers[0]) as f64 / 25.0;
            assert!((timed.time_s.unwrap() - time_s).abs() < 1e-6, "{timed:?} is not at {time_s}");
        }
        assert_eq!(self.open().count_frames().unwrap(), Some(numbers.len() as u64));
    }
}

/// The top 8 bits of a pixel's first sample.
fn level(frame: &Frame, x: usize, y: usize) -> u16 {
    let layout = frame.layout();
    let bytes = &frame.row(y)[x * layout.channels.samples_per_pixel() * layout.group().1..];
    match layout.bits {
        8 => bytes[0].into(),
        bits => u16::from_le_bytes([bytes[0], bytes[1]]) >> (bits - 8),
    }
}

fn number_in(frame: &Frame, quarters: u8) -> u64 {
    let Size { width, height } = frame.layout().size;
    let bit = |bar: u8| {
        let upright = [(f32::from(bar) + 0.5) / 8.0, 0.25];
        let [x, y] = (0..quarters).fold(upright, |[x, y], _| [1.0 - y, x]);
        u64::from(level(frame, (x * width as f32) as usize, (y * height as f32) as usize) > 128)
    };
    (0..8).map(|bar| bit(bar) << bar).sum()
}

#[test]
fn luma_and_chroma_come_as_they_are_and_have_the_colours_that_ffmpeg_gives_them() {
    let mut clip = Clip::new("-frames:v 1 grey.y4m");
    for (format, tags) in [
        ("yuv420p", "-c:v ffv1"),
        ("yuv420p", "-c:v ffv1 -colorspace bt709 -color_range pc"),
        ("yuv420p", "-c:v ffv1 -color_range pc -aspect 3"),
        ("yuvj422p", "-c:v mjpeg -q:v 1"),
        ("yuv444p", "-c:v ffv1 -colorspace smpte240m"),
        ("yuv420p10le", "-c:v ffv1 -colorspace bt2020nc"),
    ] {
        let ramps = "color=size=68x46,format=gbrp,geq=r=40+X/2:g=200-Y/2:b=60+X/2,scale=67:45";
        clip = clip
            .then(&format!("-y -f lavfi -i {ramps} -frames:v 1 -pix_fmt {format} {tags} a.mkv"));
        let frame = clip.open().read().unwrap().unwrap().frame;
        assert!(frame.stored().yuv.is_some(), "{format}");
        let mut ffmpeg = clip_maker();
        ffmpeg.arg("-i").arg(&clip.path).args([
            "-s",
            &frame.layout().size.to_string(),
            "-sws_flags",
            "accurate_rnd+full_chroma_int",
        ]);
        let theirs =
            ffmpeg.args(["-f", "rawvideo", "-pix_fmt", "rgb24", "-"]).output().unwrap().stdout;
        let sample_bytes = frame.layout().group().1;
        let ours: Vec<_> =
            frame.bytes().chunks(sample_bytes).map(|sample| sample[sample_bytes - 1]).collect();
        assert_eq!(ours.len(), theirs.len());
        let gaps: usize = ours.iter().zip(theirs).map(|(a, b)| usize::from(a.abs_diff(b))).sum();
        assert!(gaps < ours.len() * 3 / 2, "{format} {tags}: {gaps}");
    }
}

#[test]
fn a_video_reads_on_after_the_thread_that_opened_it_has_ended() {
    let clip = Clip::new(&format!("{H264} a.mp4"));
    let path = clip.path.clone();
    let opening = std::thread::spawn(move || {
        let mut reader = crate::Reader::open(path).unwrap();
        reader.read().unwrap();
        reader
    });
    let mut reader = opening.join().unwrap();
    let indices = std::iter::from_fn(|| reader.read().unwrap()).map(|frame| frame.index);
    assert!(indices.eq(1..FRAMES));
    assert_eq!(reader.take_warnings(), [""; 0]);
}

#[test]
fn each_container() {
    let clip = Clip::new(&format!("{H264} a.mp4"));
    clip.shows(0..FRAMES, SIZE, 0);
    ["a.ts", "a.mkv", "a.flv"].into_iter().fold(clip, |clip, name| {
        let clip = clip.then(&format!("-i a.mp4 -c copy {name}"));
        clip.shows(0..FRAMES, SIZE, 0);
        clip
    });
}

#[test]
fn open_groups_of_pictures() {
    for name in ["a.ts", "a.mpg"] {
        Clip::new(&format!("-c:v mpeg2video -q:v 4 -g 40 -bf 2 {name}")).shows(0..FRAMES, SIZE, 0);
    }
}

#[test]
fn a_variable_rate() {
    let kept = || (0..FRAMES).filter(|n| n % 7 < 4 && !(30..50).contains(n));
    for name in ["a.mp4", "a.ts"] {
        let select = "select='lt(mod(n,7),4)*not(between(n,30,49))'";
        Clip::new(&format!("-vf {select} -vsync vfr {H264} {name}")).shows(kept(), SIZE, 0);
    }
}

#[test]
fn an_edit_list() {
    let clip = Clip::new(&format!("{H264} a.mp4")).then("-ss 0.52 -i a.mp4 -c copy b.mp4");
    assert_eq!(clip.open().info().frame_count, Some(FRAMES), "the hidden frames are in the file");
    clip.shows(13..FRAMES, SIZE, 0);
}

#[test]
fn frames_before_the_first_keyframe_are_counted_if_they_are_decoded() {
    for codec in ["-c:v mpeg4 -q:v 2 -g 50", H264] {
        let clip =
            Clip::new(&format!("{codec} a.mp4")).then("-i a.mp4 -ss 0.52 -c copy -copyinkf b.mp4");
        let mut video = clip.open();
        let last = std::iter::from_fn(|| video.read().unwrap()).last().unwrap();
        assert_eq!(clip.open().count_frames().unwrap(), Some(last.index + 1), "{codec}");
    }
}

#[test]
fn a_gif_has_the_times_that_it_states_and_no_others() {
    for (delay, rate_hz) in [(0_u16, None), (1, Some(100.0)), (5, Some(20.0))] {
        let clip = Clip::new("-frames:v 6 a.gif").edit(|bytes| {
            for at in 0..bytes.len() - 8 {
                if bytes[at..].starts_with(&[0x21, 0xF9, 4]) && bytes[at + 7] == 0 {
                    bytes[at + 4..][..2].copy_from_slice(&delay.to_le_bytes());
                }
            }
        });
        let mut video = clip.open();
        let last = std::iter::from_fn(|| video.read().unwrap()).last().unwrap();
        let rounded = |number: Option<f64>| number.map(|it| (it * 1e6).round());
        assert_eq!(rounded(video.info().frames_per_s), rounded(rate_hz));
        assert_eq!((last.index, rounded(last.time_s)), (5, rounded(rate_hz.map(|it| 5.0 / it))));
    }
}

#[test]
fn a_transport_stream_whose_clock_wraps() {
    Clip::new(&format!("{H264} -output_ts_offset 95440 a.ts")).shows(0..FRAMES, SIZE, 0);
}

#[test]
fn rotation() {
    let clip = Clip::new(&format!("{H264} a.mp4")).turned([0, 1]);
    clip.shows(0..FRAMES, Size::new(64, 128), 1);
    let clip = clip.turned([-1, 0]);
    clip.shows(0..FRAMES, SIZE, 2);
    clip.turned([0, -1]).shows(0..FRAMES, Size::new(64, 128), 3);
}

#[test]
fn non_square_pixels() {
    Clip::new(&format!("-vf setsar=8/9 {H264} a.ts")).shows(0..FRAMES, Size::new(114, 64), 0);
    let clip = Clip::new(&format!("-vf setsar=3/2 {H264} a.mp4")).turned([0, 1]);
    clip.shows(0..FRAMES, Size::new(64, 192), 1);
}

#[test]
fn interlacing() {
    // Two numbered frames are woven into one, and only the earlier may show, in every row.
    let weave = "-vf interlace=lowpass=0 -flags +ildct+ilme";
    let clip = Clip::new(&format!("{weave} {H264} a.ts"));
    clip.shows((0..FRAMES).step_by(2), SIZE, 0);
    for TimedFrame { frame, index, .. } in clip.play().0 {
        assert!((4..28).all(|y| level(&frame, 8, y) < 128), "frame {index} is combed");
    }
    let clip = clip.then("-i a.ts -c copy a.mp4").turned([0, 1]);
    clip.shows((0..FRAMES).step_by(2), Size::new(64, 128), 1);
}

#[test]
fn ten_bits() {
    let clip = Clip::new(&format!("{H264} -pix_fmt yuv420p10le a.mp4"));
    clip.shows(0..FRAMES, SIZE, 0);
    assert_eq!(clip.open().info().layout.bits, 16);
    let clip = Clip::new("-pix_fmt gray10le -c:v ffv1 a.mkv");
    clip.shows(0..FRAMES, SIZE, 0);
    let frame = clip.open().read().unwrap().unwrap().frame;
    assert_eq!((frame.layout().channels, frame.layout().bits), (Channels::Grey, 10));
    let clip = clip.then("-i a.mkv -frames:v 1 -f rawvideo samples");
    assert!(frame.bytes() == fs::read(&clip.path).unwrap());
}

#[test]
fn odd_sizes() {
    let clip = Clip::new("-vf scale=127:63,setsar=1 -pix_fmt yuv420p -c:v ffv1 a.mkv");
    clip.shows(0..FRAMES, Size::new(127, 63), 0);
}

#[test]
fn several_tracks() {
    let tracks = "-f lavfi -i sine=d=4 -map 1 -map 0 -map 0 -c:a flac";
    let second = "-filter:v:1 trim=start_frame=20,scale=256:128";
    let mut clip = Clip::new(&format!("{tracks} {second} {H264} a.mkv"));
    clip.shows(0..FRAMES, SIZE, 0);
    clip.options.track = Some(1);
    clip.shows(20..FRAMES, Size::new(256, 128), 0);
    clip.options.track = Some(2);
    let refusal = open(&clip.path, &clip.options).err().unwrap().to_string();
    assert_eq!(refusal, "there is no video track 2; the last is 1");
}

#[test]
fn a_bare_stream_has_no_times_but_those_of_a_given_rate() {
    for output in [&format!("{H264} a.h264"), "-q:v 3 a.mjpeg"] {
        let mut clip = Clip::new(output);
        assert_eq!(clip.open().info().frames_per_s, None);
        assert_eq!(clip.open().read().unwrap().unwrap().time_s, None);
        clip.options.frames_per_s = Some(25.0);
        clip.shows(0..FRAMES, SIZE, 0);
    }
}

#[test]
fn joined_recordings_whose_timestamps_repeat() {
    let later = "-vf trim=start_frame=50,setpts=PTS-STARTPTS";
    let clip = Clip::new(&format!("{later} {H264} b.ts -frames:v 50 {H264} a.ts"));
    let second = fs::read(clip.folder.path().join("b.ts")).unwrap();
    let (played, warnings) = clip.edit(|bytes| bytes.extend(second)).play();
    assert_eq!(played.len() as u64, FRAMES);
    for TimedFrame { frame, index, time_s } in played {
        assert_eq!(number_in(&frame, 0), index);
        assert!((time_s.unwrap() - index as f64 / 25.0).abs() < 1e-6, "{index} at {time_s:?}");
    }
    assert!(warnings.iter().any(|it| it.contains("forward at frame 50")), "{warnings:?}");
}

#[test]
fn a_damaged_frame_is_skipped_and_reported() {
    let intra = "-c:v libx264 -g 1 -pix_fmt yuv420p";
    for (output, start) in [
        ("-c:v png a.avi", &b"IDAT"[..]),
        ("-c:v mjpeg -q:v 2 a.avi", b"\xFF\xDA"),
        ("-c:v mpeg2video -q:v 2 -g 1 a.mov", b"\0\0\x01\x03"),
        (&format!("{intra} a.ts"), b"\0\0\x01\x65"),
    ] {
        let clip = Clip::new(output).edit(|bytes| {
            let mut starts = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(start));
            let at = starts.nth(40).unwrap() + 24;
            bytes[at..][..16].copy_from_slice(&[0xFF, 0].repeat(8));
        });
        let (played, warnings) = clip.play();
        let numbers: Vec<_> = played.iter().map(|it| number_in(&it.frame, 0)).collect();
        assert_eq!(numbers, (0..FRAMES).filter(|&n| n != 40).collect::<Vec<_>>(), "{output}");
        assert!((played[40].time_s.unwrap() - 41.0 / 25.0).abs() < 1e-6, "{output}");
        assert!(warnings.iter().any(|it| it.contains("is skipped")), "{output}: {warnings:?}");
    }
}

#[test]
fn a_late_frame_is_reached_without_decoding_those_before() {
    for name in ["a.mp4", "a.mkv", "a.ts"] {
        // The fault of the fifth frame would be told if that were decoded.
        let clip = Clip::new(&format!("-c:v mpeg2video -q:v 2 -g 10 -bf 2 {name}")).edit(|bytes| {
            let at = (0..bytes.len())
                .filter(|&at| bytes[at..].starts_with(b"\0\0\x01\x03"))
                .nth(4)
                .unwrap();
            bytes[at + 4..][..8].copy_from_slice(&[0xFF, 0].repeat(4));
        });
        assert_ne!(clip.play().1, [""; 0], "{name}");
        let mut video = clip.open();
        video.seek(90).unwrap();
        let TimedFrame { frame, index, time_s } = video.read().unwrap().unwrap();
        assert_eq!(
            (index, number_in(&frame, 0), video.take_warnings()),
            (90, 90, vec![]),
            "{name}"
        );
        assert!((time_s.unwrap() - 3.6).abs() < 1e-9);
    }
}
