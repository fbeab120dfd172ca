//! Which fields a source has, and that the way to them changes nothing.

use super::analysis_of;
use super::speckle;
use crate::analysis::Accumulator;
use crate::analysis::field::units::Span;
use crate::analysis::run::analysis::Next;
use crate::analysis::run::measurement::Measurement;
use crate::analysis::series::history::ProbeHistory;
use crate::data::track::followed;
use crate::data::{Frame, Size};
use crate::engine::Backend;
use crate::error::Result;
use crate::settings::{Compare, Config, Measure, Probe, Shape};

const SIZE: Size = Size::new(48, 32);

fn clip(count: u64, is_lost: impl FnMut(&u64) -> bool) -> Vec<Option<Frame>> {
    let lost: Vec<_> = (0..count).filter(is_lost).collect();
    let frame = |index: u64| speckle::frame(SIZE, index, |[x, y]| [x + (index as f32).sin(), y]);
    (0..count).map(|index| (!lost.contains(&index)).then(|| frame(index))).collect()
}

fn comparing(compare: Compare, average_pairs: u32) -> Config {
    let measure = Measure {
        compare,
        average_pairs,
        frames_back: 2,
        reference_frame: 2,
        ..Measure::default()
    };
    Config { measure, ..Config::default() }
}

fn contents(measurement: &Measurement) -> (Span, Vec<[f32; 2]>) {
    (measurement.span, measurement.field.flow().unwrap().vectors_px().to_vec())
}

#[test]
fn a_lost_frame_has_no_field_and_lengthens_the_pair_that_would_end_on_it() {
    for (compare, wanted) in [
        (Compare::Previous, &[(0, [0, 1]), (1, [1, 2]), (2, [2, 4]), (4, [4, 5])][..]),
        (Compare::Back, &[(0, [0, 2]), (1, [1, 4]), (2, [2, 4])]),
        (Compare::Reference, &[(0, [2, 0]), (1, [2, 1]), (2, [2, 2]), (4, [2, 4]), (5, [2, 5])]),
    ] {
        let analysis =
            analysis_of(clip(6, |&index| index == 3), Backend::Cpu, comparing(compare, 1));
        let pairs = analysis
            .map(Result::unwrap)
            .map(|it| (it.span.frame, it.frames.map(|frame| frame.index)));
        assert_eq!(pairs.collect::<Vec<_>>(), wanted, "{compare}");
    }
}

#[test]
fn any_seeks_and_changes_of_settings_lead_to_the_fields_of_a_whole_run() {
    let mut random = fastrand::Rng::with_seed(11);
    for _ in 0..6 {
        let clip = clip(14, |&index| index != 2 && random.u8(..4) == 0);
        let mut configs = Vec::new();
        for compare in [Compare::Previous, Compare::Back, Compare::Reference] {
            configs.extend([0, 1, 3].map(|average_pairs| comparing(compare, average_pairs)));
        }
        let whole_run = |config: &Config| -> Vec<_> {
            let analysis = analysis_of(clip.clone(), Backend::Cpu, config.clone());
            analysis.map(|it| contents(&it.unwrap())).collect()
        };
        let runs: Vec<_> = configs.iter().map(whole_run).collect();
        let mut analysis = analysis_of(clip.clone(), Backend::Cpu, configs[0].clone());
        let (mut chosen, mut position) = (0, 0);
        for _ in 0..300 {
            match random.u8(..8) {
                0 => {
                    chosen = random.usize(..configs.len());
                    analysis.set_config(configs[chosen].clone()).unwrap();
                }
                1..4 => {
                    position = random.u64(..16);
                    analysis.seek(position);
                }
                // A caller may give up while an average is being filled.
                4 => {
                    if let Next::Ready(measurement) = analysis.next_field(&mut |_| false).unwrap() {
                        position = measurement.span.frame + 1;
                    }
                }
                _ => {
                    let wanted = runs[chosen].iter().find(|(span, _)| span.frame >= position);
                    let found = analysis.read().unwrap().as_ref().map(contents);
                    assert!(
                        found.as_ref() == wanted,
                        "from {position}: {:?}",
                        configs[chosen].measure
                    );
                    position = found.map_or(position, |(span, _)| span.frame + 1);
                }
            }
        }
    }
}

#[test]
fn a_lost_reference_ends_the_iteration_with_one_error() {
    let analysis =
        analysis_of(clip(5, |&index| index == 2), Backend::Cpu, comparing(Compare::Reference, 1));
    let outcomes: Vec<_> = analysis.take(3).map(|it| it.unwrap_err().to_string()).collect();
    assert_eq!(outcomes, ["the frames: it has no frame 2 to be the reference"]);
}

#[test]
fn an_analysis_and_its_results_move_between_threads() {
    let mut analysis = analysis_of(clip(4, |_| false), Backend::Cpu, Config::default());
    let first = analysis.read().unwrap().unwrap();
    let before = contents(&first);
    let rest =
        std::thread::spawn(move || analysis.collect::<Result<Vec<_>>>().unwrap()).join().unwrap();
    assert_eq!(rest.len(), 2);
    assert!(contents(&first) == before && contents(&rest[0]).1 != before.1);
}

#[test]
fn a_probe_keeps_its_history_when_renamed_and_loses_it_when_moved() {
    let place = Shape::Point([20.0, 10.0]);
    let mut config = Config {
        probes: vec![Probe::new("a", place), Probe::new("b", place)],
        ..Config::default()
    };
    let mut analysis = analysis_of(clip(6, |_| false), Backend::Cpu, config.clone());
    let mut history = ProbeHistory::new(usize::MAX);
    analysis.by_ref().take(2).for_each(|it| history.take_in(&mut it.unwrap()).unwrap());
    config.probes[0].name = "c".into();
    config.probes[1].shape = Shape::Point([21.0, 10.0]);
    analysis.set_config(config.clone()).unwrap();
    history.take_in(&mut analysis.read().unwrap().unwrap()).unwrap();
    let count = |probe: &Probe| history.series(probe.id()).unwrap().entries().len();
    assert_eq!(config.probes.iter().map(count).collect::<Vec<_>>(), [3, 1]);
}

#[test]
fn settings_that_no_file_could_hold_are_refused() {
    let mut analysis = analysis_of(clip(2, |_| false), Backend::Cpu, Config::default());
    let mut refusal = |change: &dyn Fn(&mut Config)| {
        let mut config =
            Config { probes: vec![Probe::new("a", Shape::Point([1.0; 2]))], ..Config::default() };
        change(&mut config);
        analysis.set_config(config).unwrap_err().to_string()
    };
    assert!(refusal(&|it| it.measure.frames_back = 0).contains("frames-back"));
    assert!(refusal(&|it| it.set_min_confidence(f32::NAN)).contains("min-confidence"));
    assert!(refusal(&|it| it.probes[0].shape = Shape::Point([f32::NAN; 2])).contains("within"));
    assert!(refusal(&|it| it.probes[0].restricts = true).contains("only a rectangle"));
    assert!(refusal(&|it| it.probes.push(it.probes[0].clone())).contains("clone"));
}

#[test]
fn tracks_keep_their_identities_while_reading_on_and_start_anew_after_a_jump() {
    let clip =
        (0..9).map(|n| Some(speckle::frame(Size::new(96, 64), n, |[x, y]| [x + n as f32, y])));
    let mut analysis = analysis_of(clip.collect(), Backend::Cpu, Config::default());
    let mut tracks_in = |number: Option<u64>| {
        number.into_iter().for_each(|number| analysis.seek(number));
        let measurement = analysis.read().unwrap().unwrap();
        analysis.tracks(&measurement).unwrap()
    };
    let [first, second, after_jump] = [None, None, Some(6)].map(&mut tracks_in);
    let steps_px: Vec<_> =
        followed(&first, &second).map(|[a, b]| b.position_px[0] - a.position_px[0]).collect();
    assert!(
        steps_px.len() > 10 && steps_px.iter().all(|step| (step - 1.0).abs() < 0.2),
        "{steps_px:?}"
    );
    assert!(after_jump.iter().map(|track| track.id).eq(0..after_jump.len() as u64));
}
