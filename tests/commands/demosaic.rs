//! `flowvane demosaic`, which also shows what each kind of file is read as.

use image::{DynamicImage, GrayImage, Luma};

use crate::support::{Folder, HEIGHT, WIDTH, ser};

const ORANGE: [u8; 3] = [200, 120, 40];

fn orange_mosaic(pattern: &str) -> GrayImage {
    GrayImage::from_fn(WIDTH, HEIGHT, |x, y| {
        let colour = pattern.as_bytes()[(y % 2 * 2 + x % 2) as usize];
        Luma([ORANGE["rgb".find(char::from(colour)).unwrap()]])
    })
}

fn develop(folder: &Folder, arguments: &str) -> DynamicImage {
    folder.run(&format!("demosaic {arguments} -o out.png")).succeeds();
    image::open(folder.path("out.png")).unwrap()
}

#[test]
fn a_flat_colour_comes_back_from_every_pattern() {
    let folder = Folder::new();
    for (pattern, colour_id) in [("rggb", 8), ("grbg", 9), ("gbrg", 10), ("bggr", 11)] {
        let mosaic = orange_mosaic(pattern);
        folder.save("m.png", &mosaic);
        folder.save("m.bmp", &mosaic);
        folder.write("m.ser", ser([colour_id, 0, 8, 1], &mosaic, &[]));
        for input in [
            format!("m.png --bayer {pattern} --demosaic bilinear"),
            format!("m.bmp --bayer {pattern}"),
            "m.ser".into(),
        ] {
            let picture = develop(&folder, &input);
            assert!(picture.as_rgb8().unwrap().pixels().all(|pixel| pixel.0 == ORANGE), "{input}");
        }
    }
}

#[test]
fn deep_samples_are_scaled_to_16_bits_however_they_are_stored() {
    let folder = Folder::new();
    let samples: Vec<_> =
        orange_mosaic("rggb").iter().map(|&level| 16 * u16::from(level)).collect();
    let words =
        |store: fn(u16) -> [u8; 2]| samples.iter().flat_map(|&it| store(it)).collect::<Vec<_>>();
    let mipi = samples.chunks(2).flat_map(|pair| [(pair[0] >> 4) as u8, (pair[1] >> 4) as u8, 0]);
    folder.write("low.raw", words(u16::to_le_bytes));
    folder.write("high.raw", words(|sample| (sample << 4).to_le_bytes()));
    folder.write("mipi.raw", mipi.collect::<Vec<_>>());
    folder.write("little.ser", ser([8, 0, 12, 1], &words(u16::to_le_bytes), &[]));
    folder.write("big.ser", ser([8, 1, 12, 1], &words(u16::to_be_bytes), &[]));
    let expected = ORANGE.map(|level| (f64::from(level) * 16.0 * 65535.0 / 4095.0).round() as u16);
    for input in
        ["low.raw", "high.raw --shift 4", "mipi.raw --packing mipi", "little.ser", "big.ser"]
    {
        let picture = develop(&folder, &format!("{input} --size 96x64 --bits 12 --bayer rggb"));
        assert!(picture.as_rgb16().unwrap().pixels().all(|pixel| pixel.0 == expected), "{input}");
    }
}

#[test]
fn what_is_no_mosaic_is_refused() {
    let folder = Folder::with_pair();
    folder.run("demosaic a.png -o out.png").is_refused(&["a.png", "--bayer"]);
    folder.run("demosaic demo --size 64x48 -o colour.png").succeeds();
    folder.run("demosaic colour.png --bayer rggb -o out.png").is_refused(&["colour.png", "colour"]);
}
