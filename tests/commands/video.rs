//! Video files, which ffmpeg both makes and reads here.

use crate::support::{Folder, HEIGHT, Run, STEP_PX, WIDTH};

const LOSSY: &str = "-c:v mpeg4 -q:v 2 -g 12 -bf 2";

#[test]
fn every_frame_comes_once_with_its_own_time() {
    let folder = Folder::new();
    folder.encode(5, "-vf setpts=PTS+7*gte(N\\,3) -vsync passthrough -c:v ffv1 gap.mkv");
    folder.run("export gap.mkv -o out").succeeds();
    let expected = [[0.0, 0.0, 0.1], [1.0, 0.1, 0.1], [2.0, 0.2, 0.8], [3.0, 1.0, 0.1]];
    assert_eq!(folder.times("out"), expected);
    folder.run("export scene.raw --size 96x64 -o raw").succeeds();
    for name in (0..4).map(|index| format!("{index:06}.flo")) {
        assert!(folder.read(&format!("out/{name}")) == folder.read(&format!("raw/{name}")));
    }
}

#[test]
fn a_range_gives_what_the_whole_gives() {
    let folder = Folder::new();
    folder.encode(20, &format!("{LOSSY} clip.mp4"));
    folder.run("export clip.mp4 -o whole").succeeds().tells("wrote 19 fields");
    folder.run("export clip.mp4 -o part --frames 15..16").succeeds();
    assert!(folder.read("part/000015.flo") == folder.read("whole/000015.flo"));
    assert_eq!(folder.times("part"), [[15.0, 1.5, 0.1]]);
    folder.flow("part/000015.flo").moves_by(STEP_PX);
}

#[test]
fn a_rotated_video_is_read_upright() {
    let folder = Folder::new();
    folder.encode(2, &format!("{LOSSY} clip.mp4"));
    // The track's matrix, as a phone held upright writes it: a quarter turn clockwise.
    let mut bytes = folder.read("clip.mp4");
    let matrix = bytes.windows(4).rposition(|name| name == b"tkhd").unwrap() + 44;
    let turn = [0, 1 << 16, 0, -1 << 16, 0].map(i32::to_be_bytes).concat();
    bytes[matrix..][..turn.len()].copy_from_slice(&turn);
    folder.write("phone.mp4", bytes);
    folder.run("export phone.mp4 -o out").succeeds();
    let flow = folder.flow("out/000000.flo");
    assert_eq!((flow.width, flow.height), (HEIGHT as usize, WIDTH as usize));
    flow.moves_by([-STEP_PX[1], STEP_PX[0]]);
}

#[cfg(unix)]
#[test]
fn a_file_name_is_never_an_option_or_a_protocol() {
    let folder = Folder::new();
    folder.encode(2, "-c:v ffv1 clip.mkv");
    for name in ["-i.mkv", "pipe:0.mkv", "concat:a|b.mkv", "a,b;[c]\\.mkv", "été 'à' \"100%d\".mkv"]
    {
        folder.write(name, folder.read("clip.mkv"));
        Run::of(folder.command("export -o out --force --").arg(name)).succeeds();
        folder.flow("out/000000.flo").moves_by(STEP_PX);
    }
    // To ffmpeg, this would be a series of pictures.
    folder.encode(1, "still.tga");
    folder.write("100%d.tga", folder.read("still.tga"));
    folder.run("pair 100%d.tga still.tga -o still.flo").succeeds();
    folder.flow("still.flo").moves_by([0.0; 2]);
}

#[test]
fn a_truncated_video_fails_in_every_container_that_can_tell() {
    let folder = Folder::new();
    let coded = ["late.mp4", "-movflags faststart early.mp4", "clip.mkv", "clip.avi", "clip.mov"];
    let coded = coded.map(|output| format!("{LOSSY} {output}"));
    let plain = ["clip.ts", "clip.flv", "clip.gif", "clip.y4m", "clip.ogv"];
    for output in coded.iter().map(String::as_str).chain(plain) {
        folder.encode(30, output);
        let name = output.rsplit(' ').next().unwrap();
        let bytes = folder.read(name);
        for kept in [40, bytes.len() * 2 / 3 + 1] {
            folder.write(name, &bytes[..kept]);
            folder.run(&format!("export {name} -o out --force")).fails(&[name, "cut short"]);
        }
    }
}

#[test]
fn a_missing_ffmpeg_is_named() {
    let folder = Folder::new();
    folder.encode(2, "-c:v ffv1 clip.mkv");
    Run::of(folder.command("export clip.mkv -o out").env("PATH", folder.path("nowhere")))
        .is_refused(&["clip.mkv", "install ffmpeg"]);
}

#[test]
fn a_bayer_video_gives_its_own_samples_at_any_depth_and_byte_order() {
    let folder = Folder::new();
    let samples = crate::support::scene_bytes(3);
    let words =
        |order: fn(u8) -> [u8; 2]| samples.iter().copied().flat_map(order).collect::<Vec<_>>();
    let little = words(|sample| [7, sample]);
    for (format, stored, expected) in [
        ("grbg8", &samples, &samples),
        ("bggr16le", &little, &little),
        ("rggb16be", &words(|sample| [sample, 7]), &little),
    ] {
        folder.write("in.raw", stored);
        folder.ffmpeg(&format!(
            "-f rawvideo -pix_fmt bayer_{format} -s {WIDTH}x{HEIGHT} -i in.raw -c copy a.nut"
        ));
        assert!(folder.run("info a.nut").stdout.contains(&format[..4].to_uppercase()));
        folder.run("record a.nut -o a.ser --force").succeeds();
        assert!(folder.read("a.ser")[178..][..expected.len()] == **expected, "{format}");
    }
}

#[test]
fn odd_colour_tags_and_a_containers_crop_change_no_motion() {
    let folder = Folder::new();
    for tags in [
        "transfer_characteristics=10",
        "matrix_coefficients=3",
        "matrix_coefficients=8",
        "colour_primaries=3",
    ] {
        folder.encode(
            2,
            &format!("-c:v libx264 -crf 12 -pix_fmt yuv420p -bsf:v h264_metadata={tags} a.mov"),
        );
        folder.run("export a.mov -o out --force").succeeds();
        folder.flow("out/000000.flo").moves_by(STEP_PX);
    }
    // A clean aperture of 64x48, within the description of the samples.
    folder.encode(2, "-c:v libx264 -crf 12 -pix_fmt yuv420p a.mov");
    let mut bytes = folder.read("a.mov");
    let start_of =
        |bytes: &[u8], name: &[u8]| bytes.windows(4).rposition(|it| it == name).unwrap() - 4;
    let aperture =
        [40, u32::from_be_bytes(*b"clap"), 64, 1, 48, 1, 0, 1, 0, 1].map(u32::to_be_bytes).concat();
    let (at, moov) = (start_of(&bytes, b"avcC"), start_of(&bytes, b"moov"));
    for name in [b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stsd", b"avc1"] {
        let start = moov + start_of(&bytes[moov..at], name);
        let length = u32::from_be_bytes(bytes[start..][..4].try_into().unwrap()) + 40;
        bytes[start..][..4].copy_from_slice(&length.to_be_bytes());
    }
    folder.write("a.mov", [&bytes[..at], &aperture, &bytes[at..]].concat());
    folder.run("export a.mov -o out --force").succeeds();
    folder.flow("out/000000.flo").moves_by(STEP_PX);
}

#[test]
fn a_sound_file_of_another_format_is_not_called_damaged() {
    let folder = Folder::new();
    for name in ["a.seq", "a.xyz"] {
        folder.write(name, [7; 4000]);
        let run = folder.run(&format!("info {name}"));
        run.is_refused(&[name, "read", "TIFF"]);
        assert!(!run.stderr.contains("damaged"), "{run:?}");
    }
}

#[test]
fn a_series_that_drifts_from_its_reference_keeps_all_fields_before_a_cut() {
    let folder = Folder::new();
    folder.encode(30, "-c:v ffv1 whole.mkv");
    let bytes = folder.read("whole.mkv");
    folder.write("cut.mkv", &bytes[..bytes.len() * 2 / 3]);
    folder.run("export cut.mkv -o pairs").fails(&["cut short"]);
    folder.run("export cut.mkv -o series --reference-frame 0").fails(&["cut short"]);
    assert_eq!(folder.times("series").len(), folder.times("pairs").len() + 1);
}
