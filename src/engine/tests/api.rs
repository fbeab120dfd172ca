//! Tests of the public items alone, wrong input included.

use crate::data::{BayerPattern, Channels, FlowField, Frame, Layout, Packing, Size};
use crate::engine::api::Engine;
use crate::engine::processor::Backend;
use crate::error::Error;
use crate::settings::{Choice, Settings, TrackSettings};
use crate::source::TimedFrame;

const _: () = {
    const fn moves_between_threads<T: Send>() {}
    const fn is_shared_by_threads<T: Send + Sync>() {}
    moves_between_threads::<Engine>();
    is_shared_by_threads::<(Error, TimedFrame, FlowField<'static>)>();
};

#[test]
fn any_layout_is_refused_or_gives_a_frame_of_its_length() {
    let sides = [0, 1, 4, 4, 4, 16385, usize::MAX / 2 + 1, usize::MAX];
    let channels = [Channels::Grey, Channels::Bayer(BayerPattern::Grbg), Channels::Rgb];
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(21), 0);
    for _ in 0..50_000 {
        let [width, height] = [(); 2].map(|()| random.choice(sides).unwrap());
        let layout = Layout {
            size: Size::new(width, height),
            channels: random.choice(channels).unwrap(),
            bits: random.choice([0, 7, 8, 10, 12, 16, 17, 255]).unwrap(),
            packing: *random.choice(Packing::ALL).unwrap(),
            shift: random.choice([0, 0, 4, 9, 255]).unwrap(),
            stride_bytes: random.choice([None, Some(0), Some(8), Some(usize::MAX)]).unwrap(),
        };
        match Frame::new(layout, vec![0; 32]) {
            Ok(frame) => {
                assert_eq!((frame.bytes().len(), height), (32, 4), "{layout:?}");
                accepted += 1;
            }
            Err(error) => assert!(matches!(error, Error::Invalid(_)), "{layout:?}"),
        }
    }
    assert!(accepted > 0);
}

#[test]
fn a_setting_out_of_range_is_refused_by_its_name() {
    let mut engine = Engine::new(Backend::Cpu, Settings::default()).unwrap();
    for wrong in [f32::NAN, f32::INFINITY, -1.0] {
        let settings = Settings { smoothing_px: wrong, ..Settings::default() };
        let tracking = TrackSettings { quality: wrong, ..TrackSettings::default() };
        for (refusal, name) in [
            (Engine::new(Backend::Cpu, settings).unwrap_err(), "smoothing"),
            (engine.set_settings(settings).unwrap_err(), "smoothing"),
            (engine.set_tracking(Some(tracking)).unwrap_err(), "track-quality"),
        ] {
            assert!(refusal.to_string().starts_with(&format!("{name} must be")), "{refusal}");
        }
    }
    assert!(engine.flow().is_err() && engine.confidence().is_err() && engine.tracks().is_err());
}

#[test]
fn a_pixel_outside_the_frame_has_no_vector() {
    let vectors_px = [[0.0; 2], [1.0; 2], [2.0; 2], [3.0; 2]];
    let flow = FlowField::new(Size::new(2, 2), &vectors_px);
    assert_eq!(flow.get(0, 1), Some([2.0; 2]));
    for (x, y) in [(2, 0), (0, 2), (0, usize::MAX / 2 + 1)] {
        assert_eq!(flow.get(x, y), None);
    }
}
