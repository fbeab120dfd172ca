//! Folders of images.

use std::fs;

use image::{DynamicImage, GrayImage};

use crate::support::{Folder, STEP_PX, scene};

fn with_images(names: &[&str]) -> Folder {
    let folder = Folder::new();
    fs::create_dir(folder.path("in")).unwrap();
    (0..).zip(names).for_each(|(frame, name)| folder.save(&format!("in/{name}"), &scene(frame)));
    folder
}

#[test]
fn images_of_every_kind_come_in_natural_order_without_the_strays() {
    let names = ["img1.PNG", "IMG2.tif", "img03.pgm", "Img4.bmp", "img5.JPEG", "img006.png"];
    let folder = with_images(&names);
    for stray in ["notes.txt", "._img1.PNG", "Thumbs.db", "cover.jpg"] {
        folder.write(&format!("in/{stray}"), "no image");
    }
    fs::create_dir(folder.path("in/img7.png")).unwrap();
    folder
        .run("export in -o out")
        .succeeds()
        .tells("wrote 5 fields")
        .tells("cover.jpg is not named");
    (0..5).for_each(|index| folder.flow(&format!("out/{index:06}.flo")).moves_by(STEP_PX));
    assert!(folder.text("out/frames.csv").ends_with("\n4,,\n"));
    folder.run("export in -o timed --fps 4 --frames 4..").succeeds();
    assert_eq!(folder.times("timed"), [[4.0, 1.0, 0.25]]);
}

#[test]
fn sixteen_bits_are_kept() {
    let folder = with_images(&[]);
    let mut expected = Vec::new();
    for (frame, name) in (0..).zip(["in/1.png", "in/2.tiff", "in/3.pgm"]) {
        let mut image = DynamicImage::from(scene(frame)).into_luma16();
        image.iter_mut().for_each(|sample| *sample /= 3);
        expected.extend(image.iter().flat_map(|sample| sample.to_le_bytes()));
        if name.ends_with("pgm") {
            let words = image.iter().flat_map(|sample| sample.to_be_bytes());
            folder
                .write(name, b"P5 96 64 65535\n".iter().copied().chain(words).collect::<Vec<_>>());
        } else {
            image.save(folder.path(name)).unwrap();
        }
    }
    folder.run("record in -o all.ser").succeeds();
    assert!(folder.read("all.ser")[178..][..expected.len()] == expected);
}

#[test]
fn a_pgm_file_that_states_its_depth_needs_no_bits_and_takes_no_harm_from_them() {
    let folder = Folder::new();
    folder.write("a.pgm", [&b"P5 2 2 1023\n"[..], &[1, 0, 2, 0, 3, 0, 0, 9]].concat());
    folder.run("demosaic a.pgm --bayer rggb -o plain.png").succeeds();
    folder.run("demosaic a.pgm --bayer rggb --bits 10 -o told.png").succeeds();
    assert!(folder.read("plain.png") == folder.read("told.png"));
}

#[test]
fn a_damaged_or_odd_image_is_skipped_and_the_others_keep_their_numbers() {
    let folder = with_images(&["0.png", "1.png", "2.png", "3.png", "4.png", "5.png"]);
    folder.save("in/0.png", &GrayImage::new(17, 9));
    folder.write("in/3.png", &folder.read("in/3.png")[..500]);
    (folder.run("export in -o whole --fps 4").succeeds())
        .tells("frame 0, 0.png, is skipped: it is 17x9, and the others are 96x64")
        .tells("frame 3, 3.png, is skipped: the image is cut short");
    assert_eq!(folder.times("whole"), [[1.0, 0.25, 0.25], [2.0, 0.5, 0.5], [4.0, 1.0, 0.25]]);
    folder.flow("whole/000002.flo").moves_by(STEP_PX.map(|step| 2.0 * step));
    for frames in ["..3", "3..4", "4.."] {
        folder.run(&format!("export in -o parts --fps 4 --frames {frames}")).succeeds();
    }
    assert_eq!(folder.list("parts"), folder.list("whole"));
    assert_eq!(folder.times("parts"), folder.times("whole"));
}

#[test]
fn a_folder_without_a_sound_image_is_refused() {
    let folder = with_images(&[]);
    folder.run("info in").is_refused(&["in: ", "holds no PNG"]);
    folder.write("in/1.pgm", "P5 20000 20000 255\n");
    folder.run("info in").is_refused(&["1.pgm", "limit"]);
}

#[test]
fn two_series_are_named_and_a_pattern_chooses_one() {
    let folder = Folder::new();
    folder.save_frames([
        ("cam0_0001.png", 0),
        ("cam0_0002.png", 1),
        ("cam1_0001.png", 5),
        ("cam1_0002.png", 4),
    ]);
    folder.run("export in -o out").is_refused(&["cam0_*.png", "cam1_*.png"]);
    folder.run("export in/cam0_*.png -o first").succeeds();
    folder.flow("first/000000.flo").moves_by(STEP_PX);
    folder.run("export in/cam1_%04d.png -o second").succeeds();
    folder.flow("second/000000.flo").moves_by(STEP_PX.map(|step| -step));
}

#[test]
fn raw_files_are_a_sequence_and_none_of_their_bits_is_dropped_unasked() {
    let folder = with_images(&[]);
    for frame in 0..3 {
        let words = scene(frame).into_raw().into_iter().flat_map(|sample| [0, sample]);
        folder.write(&format!("in/f{frame}.raw"), words.collect::<Vec<_>>());
    }
    folder
        .run("export in --size 96x64 --bits 10 -o out")
        .is_refused(&["more than 10 bits", "--shift 6"]);
    folder
        .run("export in --size 96x64 --bits 10 --shift 6 -o out")
        .succeeds()
        .tells("wrote 2 fields");
    folder.flow("out/000001.flo").moves_by(STEP_PX);
}
