//! Pixels that are NaN give the right motion or none.

use super::{analysis_of, speckle};
use crate::analysis::Measurement;
use crate::data::{Frame, Size};
use crate::engine::Backend;
use crate::settings::{Background, Choice, Config, Preset, Rotation, Settings};
use crate::source::SourceOptions;
use crate::source::images::array::{Array, Numbers};

const SIZE: Size = Size::new(160, 128);
const STEP_PX: f32 = 2.0;

/// A frame of floats in which speckle moves to the right.
fn frame(index: u64, is_nan: impl Fn(usize, usize) -> bool) -> Option<Frame> {
    let greys = speckle::frame(SIZE, index, |[x, y]| [x + STEP_PX * index as f32, y]);
    let values = greys.bytes().iter().enumerate().map(|(at, &grey)| {
        if is_nan(at % SIZE.width, at / SIZE.width) { f32::NAN } else { f32::from(grey) }
    });
    let bytes = crate::data::frame::held_numbers(values.collect());
    let array = Array { size: SIZE, is_colour: false, numbers: Numbers::Real, bytes };
    Some(array.to_frame(&SourceOptions::default()).unwrap())
}

fn is_in_block(x: usize, y: usize) -> bool {
    (30..80).contains(&x) && (40..90).contains(&y)
}

/// With no threshold for the confidence, only exclusion makes a vector invalid.
fn last_field(clip: Vec<Option<Frame>>, mut config: Config) -> Measurement {
    config.set_min_confidence(0.0);
    analysis_of(clip, Backend::Cpu, config).last().unwrap().unwrap()
}

/// Asserts that all valid vectors away from the border are right, and gives their share of the frame.
#[track_caller]
fn valid_share(measurement: &Measurement, true_u: f32) -> f32 {
    let values = measurement.field.values().unwrap();
    let inner = (8..SIZE.height - 8).flat_map(|y| (8..SIZE.width - 8).map(move |x| (x, y)));
    let valid = Vec::from_iter(inner.clone().filter(|&(x, y)| values.is_valid(x, y)));
    for &(x, y) in &valid {
        let [u, v] = values.flow.at(x, y);
        assert!((u - true_u).hypot(v) < 0.3, "{u}, {v} at {x}, {y}");
    }
    valid.len() as f32 / inner.count() as f32
}

#[test]
fn an_area_in_either_frame_is_excluded_and_leaves_the_rest_right() {
    for &preset in Preset::ALL {
        for has_block in [[true, true], [true, false], [false, true]] {
            let clip = [0, 1].map(|at| frame(at as u64, |x, y| has_block[at] && is_in_block(x, y)));
            let config = Config { flow: Settings::from_preset(preset), ..Config::default() };
            let measurement = last_field(clip.into(), config);
            assert!(valid_share(&measurement, STEP_PX) > 0.5, "{preset}");
            let values = measurement.field.values().unwrap();
            assert!(!values.is_valid(27, 60) && values.confidence[60 * SIZE.width + 50] == 0.0);
        }
    }
}

#[test]
fn an_area_is_turned_with_its_frame() {
    let mut config = Config::default();
    config.orientation.rotation = Rotation::Half;
    let measurement = last_field((0..2).map(|at| frame(at, is_in_block)).collect(), config);
    let values = measurement.field.values().unwrap();
    assert!(valid_share(&measurement, -STEP_PX) > 0.5);
    assert!(values.is_valid(50, 60) && !values.is_valid(110, 60));
}

#[test]
fn dead_pixels_cost_little_and_a_frame_without_numbers_gives_nothing() {
    let is_dead = |x: usize, y: usize| x == 70 || (31 * x + 57 * y).is_multiple_of(199);
    let clip = (0..2).map(|at| frame(at, is_dead)).collect();
    assert!(valid_share(&last_field(clip, Config::default()), STEP_PX) > 0.95);
    let clip = (0..2).map(|at| frame(at, |_, _| at == 1)).collect();
    assert_eq!(valid_share(&last_field(clip, Config::default()), STEP_PX), 0.0);
}

#[test]
fn an_area_in_one_frame_harms_neither_an_average_nor_a_background() {
    let clip = Vec::from_iter((0..8).map(|at| frame(at, |x, y| at == 3 && is_in_block(x, y))));
    let mut config = Config::default();
    config.measure.average_pairs = 0;
    assert_eq!(valid_share(&last_field(clip.clone(), config), STEP_PX), 1.0);
    let mut config = Config::default();
    config.setup.background = Background::Min;
    assert_eq!(valid_share(&last_field(clip, config), STEP_PX), 1.0);
}
