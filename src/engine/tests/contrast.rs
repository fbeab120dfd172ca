//! A hot pixel, a glint or a high offset changes neither flow nor tracks elsewhere.

use super::on_each_back_end;
use super::scene::{capture, texture};
use crate::data::track::followed;
use crate::data::{Channels, Layout, Size};
use crate::engine::api::Engine;
use crate::engine::processor::Backend;
use crate::settings::{Preset, Settings, TrackSettings};

on_each_back_end![a_dim_texture_is_followed_whatever_else_is_in_the_frame];

const SIZE: Size = Size::new(256, 192);
const SHIFT_PX: [f32; 2] = [1.3, -0.6];

/// The value that a pixel reads, given the texture's counts there.
type Flaw = fn(f32, f32, f32) -> f32;

fn a_dim_texture_is_followed_whatever_else_is_in_the_frame(backend: Backend) {
    let flaws: [(&str, Flaw); 5] = [
        ("nothing", |_, _, counts| counts),
        ("a hot pixel", |x, y, counts| if (x, y) == (3.0, 4.0) { 65535.0 } else { counts }),
        (
            "a glint",
            |x, y, counts| if (x - 24.0).hypot(y - 40.0) < 20.0 { 65535.0 } else { counts },
        ),
        ("an offset", |_, _, counts| counts + 29_000.0),
        ("an offset near the top", |_, _, counts| counts + 65_000.0),
    ];
    let fast = Settings::from_preset(Preset::Fast);
    for settings in [fast, Settings::default()].into_iter().chain(super::differential::cases()) {
        let outcomes = flaws.map(|(name, flaw)| (name, follow(backend, settings, flaw)));
        let (_, (clean_px, clean_tracks)) = outcomes[0];
        assert!(clean_px < 0.15 && clean_tracks > 100, "{clean_px}, {clean_tracks}: {settings:?}");
        for (name, (error_px, tracks)) in outcomes {
            let is_alike = error_px < clean_px + 0.02 && 10 * tracks > 9 * clean_tracks;
            assert!(
                is_alike,
                "{name}: {error_px} and {tracks} for {clean_px} and {clean_tracks}, {settings:?}"
            );
        }
    }
}

/// Gives the flow's mean error and the number of points that are followed rightly, in the right half of the
/// frame.
fn follow(backend: Backend, settings: Settings, flaw: Flaw) -> (f32, usize) {
    let mut engine = Engine::new(backend, settings).unwrap();
    engine.set_tracking(Some(TrackSettings::default())).unwrap();
    let [earlier, later] = [[0.0; 2], SHIFT_PX].map(|[u, v]| {
        let counts = |x: f32, y: f32| flaw(x, y, 40.0 + 200.0 * texture(x - u, y - v, 1));
        engine
            .push(&capture(Layout::new(SIZE, Channels::Grey, 16), |x, y| {
                [counts(x, y) / 65535.0; 3]
            }))
            .unwrap();
        engine.tracks().unwrap().to_vec()
    });
    let miss_px = |[u, v]: [f32; 2]| (u - SHIFT_PX[0]).hypot(v - SHIFT_PX[1]);
    let tracks = followed(&earlier, &later).filter(|[from, to]| {
        let ([x, y], [to_x, to_y]) = (from.position_px, to.position_px);
        x > 128.0 && miss_px([to_x - x, to_y - y]) < 0.2
    });
    let tracks = tracks.count();
    assert!(engine.confidence().unwrap().iter().all(|it| (0.0..=1.0).contains(it)));
    let flow = engine.flow().unwrap();
    assert!(flow.vectors_px().as_flattened().iter().all(|px| px.is_finite()));
    let places = (16..176).flat_map(|y| (128..240).map(move |x| (x, y)));
    (places.map(|(x, y)| miss_px(flow.at(x, y))).sum::<f32>() / (160.0 * 112.0), tracks)
}
