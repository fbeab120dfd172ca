//! Bad input gets status 1 and one line that names the cause; a wrong call gets status 2.

use crate::support::{Folder, scene, scene_bytes, ser};

/// Every command refuses `input`, in a message with its name and `words`, and writes nothing.
#[track_caller]
fn all_refuse(folder: &Folder, input: &str, words: &[&str]) {
    let before = folder.list(".");
    let (name, flags) = input.split_once(' ').unwrap_or((input, ""));
    for command in [
        format!("pair {name} b.png -o out.flo"),
        format!("pair a.png {name} -o out.flo"),
        format!("bench {name} {name}"),
        format!("demosaic {name} -o out.png"),
        format!("export {name} -o out"),
    ] {
        folder.run(&format!("{command} {flags}")).is_refused(&[&[name], words].concat());
    }
    assert_eq!(folder.list("."), before);
}

#[test]
fn a_missing_or_empty_file() {
    let folder = Folder::with_pair();
    for name in ["x.png", "x.ser", "x.raw", "x.mp4"] {
        all_refuse(&folder, name, &["no such file"]);
        folder.write(name, "");
        all_refuse(&folder, name, &["empty"]);
    }
}

#[test]
fn a_truncated_image() {
    let folder = Folder::with_pair();
    for name in ["x.png", "x.jpg", "x.bmp", "x.pgm", "x.tiff"] {
        folder.save(name, &scene(0));
        let bytes = folder.read(name);
        for kept in [5, bytes.len() / 2, bytes.len() * 9 / 10] {
            folder.write(name, &bytes[..kept]);
            all_refuse(&folder, name, &["cut short"]);
        }
    }
}

#[test]
fn a_truncated_ser_file() {
    let folder = Folder::with_pair();
    let bytes = ser([8, 0, 8, 2], &scene_bytes(2), &[]);
    for kept in [5, 100, 178, 1000] {
        folder.write("x.ser", &bytes[..kept]);
        all_refuse(&folder, "x.ser", &["cut short"]);
    }
    folder.write("x.ser", &bytes[..bytes.len() - 1]);
    folder.run("export x.ser -o out").is_refused(&["x.ser", "cut short"]);
}

#[test]
fn a_raw_file_of_the_wrong_size() {
    let folder = Folder::with_pair();
    all_refuse(&folder, "a.png --size 64x96", &["96x64", "64x96"]);
    for length in [6143, 6145, 1] {
        folder.write("x.raw", vec![0; length]);
        all_refuse(&folder, "x.raw --size 96x64", &[&format!("{length} bytes"), "96x64", "6144"]);
    }
    all_refuse(&folder, "x.raw", &["--size"]);
}

#[test]
fn a_pair_of_unequal_sizes() {
    let folder = Folder::with_pair();
    folder.save("small.png", &image::GrayImage::new(17, 9));
    for command in ["pair a.png small.png -o out.flo", "bench a.png small.png"] {
        folder.run(command).is_refused(&["a.png is 96x64", "small.png is 17x9"]);
    }
}

#[test]
fn a_file_that_is_not_what_its_name_says() {
    let folder = Folder::with_pair();
    for name in ["x.png", "x.ser", "x.mp4", "x.txt"] {
        folder.write(name, "These are notes, not frames.\n".repeat(40));
        all_refuse(&folder, name, &[]);
    }
}

#[test]
fn a_size_past_the_limit() {
    let folder = Folder::with_pair();
    let mut bytes = ser([8, 0, 16, 1], &[0; 64], &[]);
    bytes[26..34].fill(0x7F);
    folder.write("x.ser", bytes);
    all_refuse(&folder, "x.ser", &["limit"]);
    folder.write("x.pgm", "P5 20000 20000 255\n");
    all_refuse(&folder, "x.pgm", &["20000x20000", "limit"]);
    let huge_gif = b"GIF89a\x80\x3E\x80\x3E\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0;";
    for (name, bytes) in
        [("x.y4m", &b"YUV4MPEG2 W16000 H16000 F25:1\nFRAME\nabc"[..]), ("x.gif", huge_gif)]
    {
        folder.write(name, bytes);
        folder.run(&format!("info {name}")).is_refused(&[name, "16000x16000", "limit"]);
    }
    folder.encode(1, "-vf setsar=999/1:max=999 -c:v ffv1 wide.mkv");
    folder.run("info wide.mkv").is_refused(&["wide.mkv", "95904x64", "limit"]);
    folder.run("info - --size 16385x1").is_refused(&["stdin", "limit"]);
    folder.run("bench --size 99999999999x99999999999").is_refused(&["limit"]);
}

#[test]
fn a_bad_settings_file_or_output() {
    let folder = Folder::with_pair();
    let pair = |flags: &str| folder.run(&format!("pair a.png b.png {flags}"));
    pair("-o f.flo --settings s.toml").is_refused(&["s.toml"]);
    folder.write("s.toml", "version = 1\n[flow]\nlevels = 99\n");
    pair("-o f.flo --settings s.toml").is_refused(&["s.toml", "line 3"]);
    pair("-o nowhere/f.flo").is_refused(&["nowhere/f.flo", "folder does not exist"]);
}

#[test]
fn a_camera_that_is_not_there() {
    Folder::new().run("export camera:9999 -o out --frames 0..1").is_refused(&["camera:9999"]);
}

#[cfg(all(target_os = "linux", feature = "viewer"))]
#[test]
fn a_missing_display() {
    let folder = Folder::new();
    let mut viewer = folder.command("demo");
    viewer.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    crate::support::Run::of(&mut viewer).is_refused(&["display"]);
}

#[test]
fn a_wrong_call() {
    let folder = Folder::with_pair();
    for (arguments, words) in [
        ("pair a.png -o f.flo", "<B>"),
        ("pair a.png b.png -o f.txt", "f.txt must end in"),
        ("pair a.png b.png -o ./b.png", "is an input too"),
        ("pair a.png b.png -o f.npy --confidence f.npy", "the same file"),
        ("pair a.png b.png -o f.flo --confidence c.npy --uncertainty c.npy", "the same file"),
        ("pair a.png b.png -o f.flo --levels -1", "levels must be"),
        ("pair a.png b.png -o f.flo --bayer rgbg", "rggb, grbg, gbrg, bggr"),
        ("bench --size 1920", "1920x1080"),
        ("bench --count 0", "--count"),
        ("export demo -o out", "--frames"),
        ("export demo -o out --frames 5..2", "10..20"),
    ] {
        folder.run(arguments).is_wrong_call(words);
    }
    assert_eq!(folder.list("."), ["a.png", "b.png"]);
}
