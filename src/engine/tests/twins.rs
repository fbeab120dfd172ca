//! CUDA agrees with the CPU, stage by stage.

mod gpu {
    use crate::data::{BayerPattern, Channels, Layout, Pixels, Size};
    use crate::engine::api::Engine;
    use crate::engine::processor::Backend;
    use crate::engine::tests::scene::{bayer, layered, padded};
    use crate::engine::tests::{PRESETS, differential};
    use crate::settings::{Choice, Demosaic, Preset, Settings};

    /// Luma differs only by rounding: every value is this near, of 255.
    const LUMA_TOLERANCE: f32 = 1e-3;
    /// Later, rounding can tip the choice between two vectors that fit equally well. So this share
    /// of each stage's values is this near, in the level's pixels, or for confidence of 1.
    const AGREEING_SHARE: f32 = 0.995;
    const FLOW_TOLERANCE: f32 = 0.02;

    #[test]
    #[ignore = "needs an NVIDIA GPU"]
    fn every_stage_agrees() {
        let mosaic = padded(bayer(627, 437, BayerPattern::Grbg));
        let mut cases: Vec<_> =
            PRESETS.map(|preset| (Settings::from_preset(preset), mosaic)).into();
        let smoothed = Settings { smoothing_px: 1.2, ..Settings::from_preset(Preset::Balanced) };
        cases.push((smoothed, Layout::new(Size::new(333, 250), Channels::Rgb, 16)));
        cases.push((
            Settings { polish_window_px: 6.0, ..Settings::from_preset(Preset::Measure) },
            mosaic,
        ));
        cases.extend(differential::cases().map(|settings| (settings, mosaic)));
        for (settings, layout) in cases {
            let [cpu, cuda] = [Backend::Cpu, Backend::Cuda].map(|backend| {
                let mut engine = Engine::new(backend, settings).unwrap();
                let flow = engine.pair(&layered(layout, false), &layered(layout, true)).unwrap();
                let flow = ("flow".into(), flow.vectors_px().as_flattened().to_vec());
                let confidence = ("confidence".into(), engine.confidence().unwrap().to_vec());
                let stages = engine
                    .processor
                    .checkpoints()
                    .into_iter()
                    .map(|(it, values)| (format!("{it:?}"), values));
                stages.chain([flow, confidence]).collect::<Vec<(String, _)>>()
            });
            assert_eq!(cpu.len(), cuda.len());
            for ((stage, cpu), (twin, cuda)) in cpu.iter().zip(&cuda) {
                assert_eq!((stage, cpu.len()), (twin, cuda.len()));
                let is_luma = stage.starts_with("Luma") || stage == "Tones";
                let (tolerance, min) =
                    if is_luma { (LUMA_TOLERANCE, 1.0) } else { (FLOW_TOLERANCE, AGREEING_SHARE) };
                let near = cpu.iter().zip(cuda).filter(|(a, b)| (*a - *b).abs() <= tolerance);
                let share = near.count() as f32 / cpu.len() as f32;
                println!("{stage}: {share}");
                assert!(share >= min, "{stage}: {share} agree, with {settings:?}");
            }
        }
    }

    #[test]
    #[ignore = "needs an NVIDIA GPU"]
    fn pictures_agree_to_the_bit() {
        let mut rng = fastrand::Rng::with_seed(3);
        for &demosaic in Demosaic::ALL {
            let settings = Settings { demosaic, ..Settings::default() };
            let mut engines = [Backend::Cpu, Backend::Cuda]
                .map(|backend| Engine::new(backend, settings).unwrap());
            for (width, height) in [(627, 437), (17, 9), (2, 2), (1, 1), (49, 17), (48, 16), (3, 1)]
            {
                for (&pattern, bits) in BayerPattern::ALL.iter().zip([8, 10, 12, 16]) {
                    let layout = padded(Layout { bits, ..bayer(width, height, pattern) });
                    let bytes = std::iter::repeat_with(|| rng.u8(..)).take(layout.frame_bytes());
                    let frame = crate::data::frame::Frame::new(layout, bytes.collect()).unwrap();
                    let [cpu, cuda]: [Pixels; 2] =
                        engines.each_mut().map(|engine| engine.develop(&frame).unwrap().pixels);
                    assert!(cpu == cuda, "{demosaic}, {layout:?}");
                }
            }
        }
    }
}
