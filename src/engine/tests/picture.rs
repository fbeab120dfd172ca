//! Unpacking, the demosaic, smoothing and the pyramid.

use super::scene::{bayer, capture, moved, padded};
use super::{engine, on_each_back_end};
use crate::data::{BayerPattern, Channels, Frame, Layout, Packing, Pixels, Size};
use crate::engine::api::Engine;
use crate::engine::processor::Backend;
use crate::settings::{Choice, Demosaic, Preset, Settings};

on_each_back_end![
    a_plain_colour_comes_back_to_the_last_pixel,
    the_demosaics_spread_one_sample_as_published,
    every_packing_gives_what_plain_words_give,
    a_mosaic_has_the_luma_of_its_colour_at_every_pixel,
    halving_does_not_shift_a_ramp,
    smoothing_spreads_a_point_by_its_sigma,
];

fn demosaicer(backend: Backend, demosaic: Demosaic) -> Engine {
    Engine::new(backend, Settings { demosaic, ..Settings::default() }).unwrap()
}

fn luma(engine: &mut Engine, frame: &Frame, level: usize) -> Vec<f32> {
    engine.pair(frame, frame).unwrap();
    let pyramid = engine.processor.later_pyramid();
    pyramid.levels[level].iter().map(|luma| luma + pyramid.intensity_range[0]).collect()
}

fn a_plain_colour_comes_back_to_the_last_pixel(backend: Backend) {
    for &demosaic in Demosaic::ALL {
        let mut engine = demosaicer(backend, demosaic);
        for (width, height) in [(627, 437), (17, 9), (2, 2)] {
            let channels = BayerPattern::ALL.iter().copied().map(Channels::Bayer);
            for channels in channels.chain([Channels::Rgb]) {
                let layout = padded(Layout::new(Size::new(width, height), channels, 8));
                let picture = engine.picture(&capture(layout, |_, _| [0.8, 0.4, 0.2])).unwrap();
                let wanted = Pixels::Rgba8(vec![[204, 102, 51, 255]; width * height]);
                assert!(picture.pixels == wanted, "{demosaic}, {layout:?}");
            }
        }
    }
}

fn the_demosaics_spread_one_sample_as_published(backend: Backend) {
    // One red sample is 64 above a grey of 128. Each answer is red, green and blue less 128: at the
    // sample, beside it, diagonally, and two to the right.
    let frame = capture(bayer(12, 12, BayerPattern::Rggb), |x, y| {
        [if (x, y) == (6.0, 6.0) { 192.0 } else { 128.0 } / 255.0; 3]
    });
    for (demosaic, wanted) in [
        (Demosaic::Bilinear, [[64, 0, 0], [32, 0, 0], [16, 0, 0], [0, 0, 0]]),
        (Demosaic::Malvar, [[64, 32, 48], [32, 0, 0], [16, 0, 0], [0, -8, -12]]),
    ] {
        let Pixels::Rgba8(pixels) = demosaicer(backend, demosaic).picture(&frame).unwrap().pixels
        else {
            panic!("8 bits give 8 bits");
        };
        let found = [(6, 6), (7, 6), (7, 7), (8, 6)]
            .map(|(x, y)| [0, 1, 2].map(|c| i32::from(pixels[y * 12 + x][c]) - 128));
        assert_eq!(found, wanted, "{demosaic}");
    }
}

fn every_packing_gives_what_plain_words_give(backend: Backend) {
    use Packing::{Gige, Mipi, Pfnc};
    let mut engine = demosaicer(backend, Demosaic::Malvar);
    let packed = [
        (Mipi, 10, 0),
        (Mipi, 12, 0),
        (Mipi, 14, 0),
        (Pfnc, 10, 0),
        (Pfnc, 12, 0),
        (Gige, 10, 0),
        (Gige, 12, 0),
    ];
    for (packing, bits, shift) in
        packed.into_iter().chain([(Packing::None, 10, 6), (Packing::None, 8, 2)])
    {
        for channels in [Channels::Grey, Channels::Bayer(BayerPattern::Gbrg)] {
            let plain = Layout::new(Size::new(67, 35), channels, bits);
            let layout = padded(Layout { packing, shift, ..plain });
            let [found, wanted] =
                [layout, plain].map(|layout| engine.picture(&moved(layout, [0.0; 2])).unwrap());
            assert!(found == wanted, "{layout:?}");
        }
    }
}

fn a_mosaic_has_the_luma_of_its_colour_at_every_pixel(backend: Backend) {
    let mut engine = engine(backend, Preset::Fast);
    for &pattern in BayerPattern::ALL {
        for (colour, wanted) in
            [([1.0, 0.0, 0.0], 0.299), ([0.0, 1.0, 0.0], 0.587), ([1.0, 0.0, 1.0], 0.413)]
        {
            let luma = luma(&mut engine, &capture(bayer(37, 21, pattern), |_, _| colour), 0);
            assert!(
                luma.iter().all(|luma| (luma - 255.0 * wanted).abs() < 1e-3),
                "{pattern}, {colour:?}"
            );
        }
    }
}

fn halving_does_not_shift_a_ramp(backend: Backend) {
    let size = Size::new(627, 437);
    let ramp = |x: f32, y: f32| (40.0 * x + 70.0 * y) / 65535.0;
    let frame = capture(Layout::new(size, Channels::Grey, 16), |x, y| [ramp(x, y); 3]);
    let mut engine = engine(backend, Preset::Fast);
    for level in 0..4 {
        let (width, height) = (size.width.div_ceil(1 << level), size.height.div_ceil(1 << level));
        let in_frame = |coarse: usize| (coarse as f32 + 0.5) * (1 << level) as f32 - 0.5;
        let luma = luma(&mut engine, &frame, level);
        assert_eq!(luma.len(), width * height);
        for (x, y) in (2..width - 2).flat_map(|x| (2..height - 2).map(move |y| (x, y))) {
            let wanted = 255.0 * ramp(in_frame(x), in_frame(y));
            assert!((luma[y * width + x] - wanted).abs() < 1e-3, "level {level} at {x}, {y}");
        }
    }
}

fn smoothing_spreads_a_point_by_its_sigma(backend: Backend) {
    let layout = Layout::new(Size::new(41, 37), Channels::Grey, 8);
    let point = capture(layout, |x, y| [f32::from(u8::from((x, y) == (20.0, 18.0))); 3]);
    let settings = Settings { smoothing_px: 2.5, ..Settings::default() };
    let luma = luma(&mut Engine::new(backend, settings).unwrap(), &point, 0);
    let moment = |of: &dyn Fn(f32, f32) -> f32| {
        let terms = luma.iter().enumerate();
        terms
            .map(|(at, value)| value / 255.0 * of((at % 41) as f32 - 20.0, (at / 41) as f32 - 18.0))
            .sum::<f32>()
    };
    assert!((moment(&|_, _| 1.0) - 1.0).abs() < 1e-4);
    assert!(moment(&|x, _| x).abs() + moment(&|_, y| y).abs() < 1e-4);
    assert!((moment(&|x, _| x * x).sqrt() - 2.5).abs() < 0.03);
    assert!((moment(&|_, y| y * y).sqrt() - 2.5).abs() < 0.03);
}
