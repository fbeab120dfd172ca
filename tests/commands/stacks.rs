//! Stacks: their tracks, their sets of files, their pixel size and their compression.

use std::fs;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, GrayImage};

use crate::lab::rows;
use crate::support::{Folder, HEIGHT, STEP_PX, WIDTH, scene, scene_at};

const BACK_PX: [f32; 2] = [-STEP_PX[0], -STEP_PX[1]];

/// A TIFF file of the scene's size with one strip for each page. `tags` override those of plain grey bytes.
fn tiff(strips: &[Vec<u8>], description: &str, tags: &[(u16, u32)]) -> Vec<u8> {
    let mut bytes = [b"II*\0\0\0\0\0", description.as_bytes(), &[0; 8]].concat();
    let mut link = 4;
    for strip in strips {
        let place = [(273, bytes.len() as u32), (279, strip.len() as u32), (270, 8)];
        let plain = [(256, WIDTH), (257, HEIGHT), (258, 8), (262, 1)].into_iter().chain(place);
        let entries = std::collections::BTreeMap::from_iter(plain.chain(tags.iter().copied()));
        bytes.extend(strip);
        let offset = bytes.len() as u32;
        bytes[link..link + 4].copy_from_slice(&offset.to_le_bytes());
        bytes.extend((entries.len() as u16).to_le_bytes());
        for (tag, value) in entries {
            let [kind, count] = if tag == 270 { [2, description.len() as u32 + 8] } else { [4, 1] };
            bytes
                .extend([u32::from(tag) | kind << 16, count, value].map(u32::to_le_bytes).concat());
        }
        link = bytes.len();
        bytes.extend([0; 4]);
    }
    bytes
}

fn pages(steps: impl IntoIterator<Item = i8>) -> Vec<Vec<u8>> {
    steps.into_iter().map(|steps| scene_at(steps.into()).into_raw()).collect()
}

fn ome(attributes: &str, children: &str) -> String {
    format!(
        r#"<OME><Image><Pixels DimensionOrder="XYCZT" SizeZ="1" {attributes}>{children}</Pixels></Image></OME>"#
    )
}

/// The folder `in` with a set of two channels that move against each other, at four times.
fn with_set(name_of: impl Fn(i8, i8) -> String) -> Folder {
    let (folder, mut xml) = (Folder::new(), String::new());
    let mut files = std::collections::BTreeMap::<String, Vec<i8>>::new();
    for (time, channel) in (0..8).map(|plane| (plane / 2, plane % 2)) {
        let name = name_of(time, channel);
        let steps = files.entry(name.clone()).or_default();
        xml += &format!(
            r#"<TiffData FirstC="{channel}" FirstT="{time}" IFD="{}"><UUID FileName="{name}"/></TiffData>"#,
            steps.len()
        );
        steps.push(time * (1 - 2 * channel));
    }
    fs::create_dir(folder.path("in")).unwrap();
    let xml = ome(r#"SizeC="2" SizeT="4""#, &xml);
    for (name, steps) in files {
        folder.write(&format!("in/{name}"), tiff(&pages(steps), &xml, &[]));
    }
    folder
}

#[track_caller]
fn check(folder: &Folder, source: &str, field_count: usize, step_px: [f32; 2]) {
    fs::remove_dir_all(folder.path("out")).ok();
    folder
        .run(&format!("export {source} -o out"))
        .succeeds()
        .tells(&format!("wrote {field_count} field"));
    (0..field_count)
        .for_each(|field| folder.flow(&format!("out/{field:06}.flo")).moves_by(step_px));
}

#[test]
fn a_set_is_read_whole_from_its_folder_or_from_any_of_its_files() {
    let folder = with_set(|time, channel| format!("run_{}.ome.tif", (2 * time + channel) / 3));
    for source in ["in", "in/run_0.ome.tif", "in/run_1.ome.tif"] {
        check(&folder, source, 3, STEP_PX);
    }
    check(&folder, "in --track 1", 3, BACK_PX);
    assert!(
        folder
            .run("info in")
            .succeeds()
            .stdout
            .ends_with("tracks    0: channel 0\n          1: channel 1\n")
    );
    folder.run("info in --track 2").is_refused(&["the last is 1"]);
    fs::remove_file(folder.path("in/run_2.ome.tif")).unwrap();
    folder.run("info in").succeeds().tells("run_2.ome.tif belongs to the set");
}

#[test]
fn a_file_of_a_set_stands_for_its_own_channel_and_in_a_pair_for_its_own_time() {
    let folder = with_set(|time, channel| format!("t{time}_c{channel}.ome.tif"));
    check(&folder, "in/t2_c1.ome.tif", 3, BACK_PX);
    check(&folder, "in/t*_c1.ome.tif", 3, BACK_PX);
    folder.run("pair in/t1_c0.ome.tif in/t2_c0.ome.tif -o p.flo").succeeds();
    folder.flow("p.flo").moves_by(STEP_PX);
}

#[test]
fn the_parts_of_a_folder_keep_their_own_times_and_positions_are_not_joined() {
    let folder = Folder::new();
    fs::create_dir(folder.path("in")).unwrap();
    for (name, first) in [("run.ome.tif", 0), ("run_1.ome.tif", 2)] {
        let plane = |time: i8| format!(r#"<Plane TheT="{time}" DeltaT="{}"/>"#, 4 * (first + time));
        let xml = ome(r#"SizeC="1" SizeT="2" TimeIncrement="0.01""#, &(plane(0) + &plane(1)));
        folder.write(&format!("in/{name}"), tiff(&pages([first, first + 1]), &xml, &[]));
    }
    check(&folder, "in", 3, STEP_PX);
    assert_eq!(folder.times("out"), [[0.0, 0.0, 4.0], [1.0, 4.0, 4.0], [2.0, 8.0, 4.0]]);
    for (old, new) in [("run", "Pos0"), ("run_1", "Pos1")] {
        fs::rename(folder.path(format!("in/{old}.ome.tif")), folder.path(format!("in/{new}.tif")))
            .unwrap();
    }
    folder.run("info in").is_refused(&["Pos0.tif and Pos1.tif"]);
}

#[test]
fn a_stated_pixel_size_is_the_calibration_unless_one_is_set() {
    let folder = Folder::new();
    let xml = ome(r#"SizeC="1" SizeT="3" TimeIncrement="2" PhysicalSizeX="0.5""#, "");
    folder.write("a.tif", tiff(&pages(0..3), &xml, &[]));
    folder.write("b.tif", tiff(&pages([1]), &xml, &[]));
    folder
        .write("p.toml", "version = 2\n[[probe]]\nname = 'p'\nrectangle = [[30, 20], [66, 44]]\n");
    for (flags, column, wanted, is_told) in [
        ("--settings p.toml", "u_mm_per_s", 5e-4, true),
        ("--settings p.csv.toml", "u_mm_per_s", 5e-4, true),
        ("--settings p.toml --length-unit um", "u_um_per_s", 0.5, true),
        ("--settings p.toml --pixel-length 3", "u_mm_per_s", 3.0, false),
        ("--settings p.toml --pixel-length 0", "u_px_per_frame", 2.0, false),
        ("--settings p.csv.toml", "u_px_per_frame", 2.0, false),
    ] {
        let run =
            folder.run(&format!("export a.tif --format probes -o p.csv --force --json {flags}"));
        assert_eq!(run.stderr.contains("0.5 µm to a pixel"), is_told, "{run:?}");
        let found = [
            rows(&folder.text("p.csv"))[0][column],
            run.json()["probes"][0]["mean_u"].as_f64().unwrap(),
        ];
        assert!(
            found.iter().all(|found| (found / wanted - 1.0).abs() < 0.03),
            "{flags}: {found:?}"
        );
    }
    folder.run("pair a.tif b.tif -o f.csv").succeeds().tells("0.5 µm");
    assert!(folder.text("f.csv").contains("x_mm"));
    folder.run("record a.tif -o a.ser").succeeds().tells("0.5 µm");
    assert!(folder.text("a.ser.toml").contains("pixel-length = 0.0005\n"));
}

#[test]
fn pages_may_be_compressed_with_jpeg_or_zstandard() {
    let folder = Folder::new();
    let jpeg = |image: DynamicImage| {
        let mut bytes = Vec::new();
        image.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 95)).unwrap();
        bytes
    };
    let grey = [0, 1].map(|frame| jpeg(scene(frame).into()));
    let colour = [0, 1].map(|frame| jpeg(DynamicImage::from(scene(frame)).into_rgb8().into()));
    let level = ruzstd::encoding::CompressionLevel::Fastest;
    let packed =
        [0, 1].map(|frame| ruzstd::encoding::compress_to_vec(&scene(frame).into_raw()[..], level));
    for (strips, tags) in [
        (grey, &[(259, 7)][..]),
        (colour, &[(259, 7), (262, 6), (277, 3)]),
        (packed, &[(259, 50000)]),
    ] {
        folder.write("a.tif", tiff(&strips, "", tags));
        check(&folder, "a.tif", 1, STEP_PX);
        folder
            .write("a.tif", tiff(&strips.map(|strip| strip[..strip.len() / 2].to_vec()), "", tags));
        folder.run("info a.tif").is_refused(&["damaged"]);
    }
}

#[test]
fn a_mark_for_missing_data_takes_no_contrast_from_the_rest() {
    let folder = Folder::new();
    for mark in [-3.4e38, -9999.0, 1e20] {
        let floats = |(at, page): (usize, Vec<u8>)| {
            let value =
                |(pixel, sample)| if pixel < at { mark } else { f32::from(sample) / 25500.0 };
            Vec::from_iter(page.into_iter().enumerate().map(value).flat_map(f32::to_le_bytes))
        };
        let strips = Vec::from_iter(pages(0..3).into_iter().enumerate().map(floats));
        folder.write("a.tif", tiff(&strips, "", &[(258, 32), (339, 3)]));
        check(&folder, "a.tif", 2, STEP_PX);
    }
}

#[test]
fn an_animated_png_gives_its_frames_at_their_times_with_each_drawn_on_the_last() {
    let (folder, mut bytes) = (Folder::new(), Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH, HEIGHT);
    encoder.set_animated(3, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for (frame, height, delay_ms) in [(0, HEIGHT, 250), (1, HEIGHT, 500), (2, 50, 9000)] {
        writer
            .set_frame_delay(delay_ms, 1000)
            .and(writer.set_frame_dimension(WIDTH, height))
            .unwrap();
        writer.write_image_data(&scene(frame).into_raw()[..(WIDTH * height) as usize]).unwrap();
    }
    writer.finish().unwrap();
    folder.write("a.png", bytes);
    check(&folder, "a.png", 2, STEP_PX);
    assert_eq!(folder.times("out"), [[0.0, 0.0, 0.25], [1.0, 0.25, 0.5]]);
    folder.run("record a.png --frames 2.. -o a.ser").succeeds();
    let last = GrayImage::from_fn(WIDTH, HEIGHT, {
        let frames = [scene(2), scene(1)];
        move |x, y| frames[usize::from(y >= 50)][(x, y)]
    });
    assert!(folder.read("a.ser")[178..].starts_with(&last));
}
