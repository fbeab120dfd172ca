//! The uncertainties of probes, against their errors on footage whose motion is known.

use super::{analysis_of, speckle};
use crate::analysis::field::correlation::ErrorCorrelation;
use crate::data::fit::quantile;
use crate::data::{Frame, Size};
use crate::engine::tests::scene::{capture, grey, texture};
use crate::engine::tests::seeded::{PARTICLES, SIZE, SPECKLE, Seeded};
use crate::engine::{Backend, Engine};
use crate::settings::{Choice, Compare, Config, Method, Preset, Probe, Settings, Shape};

const TWO_IN_THREE: f32 = 2.0 / 3.0;
/// Vectors are less precise within this margin of the frame.
const MARGIN_PX: usize = 24;

type Motion = fn(f32, f32) -> [f32; 2];

/// Pairs of speckle, of particles and of a texture with detail of every size, each with its uniform shift.
fn shifted_pairs() -> Vec<([Frame; 2], [f32; 2])> {
    let motions: [Motion; 3] = [|_, _| [0.05, 0.03], |_, _| [0.3, -0.2], |_, _| [-3.7, 2.2]];
    let of_motion = |(seed, motion_px): (u32, Motion)| {
        let ([u, v], noise) = (motion_px(0.0, 0.0), 2.0);
        let [speckle, particles] = [SPECKLE, PARTICLES]
            .map(|look| Seeded { motion_px, noise, lost: 0.0, ..look }.pair(seed.into()));
        let photograph = [0, 1].map(|step: u8| {
            let random = std::cell::RefCell::new(fastrand::Rng::with_seed(step.into()));
            capture(grey(SIZE.width, SIZE.height), |x, y| {
                let light = texture(x - f32::from(step) * u, y - f32::from(step) * v, seed);
                [light + 0.02 * (random.borrow_mut().f32() - 0.5); 3]
            })
        });
        [speckle, particles, photograph].map(|pair| (pair, [u, v]))
    };
    (0..).zip(motions).flat_map(of_motion).collect()
}

/// The error that two in three means over rectangles of a size stay within.
fn error_of_means_px(
    vectors_px: &[[f32; 2]],
    truth_px: [f32; 2],
    [width, height]: [usize; 2],
) -> f32 {
    let starts = |side: usize, own: usize| (MARGIN_PX..=side - MARGIN_PX - own).step_by(12);
    let error_px = |left: usize, top: usize| {
        let rows = (top..top + height).flat_map(|y| &vectors_px[y * SIZE.width + left..][..width]);
        let [u, v] = rows.fold([0.0; 2], |sums, vector_px| {
            [0, 1].map(|axis| sums[axis] + vector_px[axis] - truth_px[axis])
        });
        u.hypot(v) / (width * height) as f32
    };
    let errors_px = starts(SIZE.height, height)
        .flat_map(|top| starts(SIZE.width, width).map(move |left| error_px(left, top)));
    quantile(errors_px, TWO_IN_THREE)
}

/// The vectors' true error stands in for their uncertainty, so the confidence plays no part.
#[test]
fn a_mean_keeps_the_stated_share_of_its_vectors_errors() {
    let (pairs, usual) = (shifted_pairs(), Settings::default());
    let others = [
        Settings { method: Method::Window, ..usual },
        Settings { method: Method::HornSchunck, ..usual },
        Settings { polish: 5, polish_window_px: 6.0, ..usual },
    ];
    let mut all_ratios = Vec::new();
    for settings in Preset::ALL.iter().map(|&preset| Settings::from_preset(preset)).chain(others) {
        let (mut engine, correlation) =
            (Engine::new(Backend::Cpu, settings).unwrap(), ErrorCorrelation::of(&settings));
        let fields = Vec::from_iter(pairs.iter().map(|([earlier, later], truth_px)| {
            (engine.pair(earlier, later).unwrap().vectors_px().to_vec(), *truth_px)
        }));
        let ratios = [[16, 16], [48, 48], [128, 128], [160, 1]].map(|sides_px| {
            let errors = correlation.independent_errors(sides_px.map(|it| (it - 1) as f32), 1.0);
            let logs = fields.iter().map(|(vectors_px, truth_px @ [u, v])| {
                let [single_px, mean_px] = [[1, 1], sides_px]
                    .map(|sides_px| error_of_means_px(vectors_px, *truth_px, sides_px));
                (mean_px / single_px / correlation.kept_share(errors, u.hypot(*v), single_px)).ln()
            });
            (logs.sum::<f32>() / fields.len() as f32).exp()
        });
        println!("errors over stated ones: {ratios:.2?} for {settings:?}");
        all_ratios.extend(ratios);
    }
    assert!(all_ratios.iter().all(|ratio| (0.65..1.35).contains(ratio)), "{all_ratios:.2?}");
}

#[test]
fn a_followed_thing_errs_by_about_its_uncertainty() {
    let (size, step_px) = (Size::new(160, 120), [0.83, -0.37]);
    let mut all_ratios = Vec::new();
    for (compare, noise) in
        [(Compare::Previous, 0), (Compare::Previous, 40), (Compare::Reference, 40)]
    {
        let clip = (0..20).map(|index| {
            let moved =
                |spot: [f32; 2]| [0, 1].map(|axis| spot[axis] + index as f32 * step_px[axis]);
            let (frame, mut random) =
                (speckle::frame(size, index, moved), fastrand::Rng::with_seed(!index));
            let bytes = frame.bytes().iter().map(|grey| grey.saturating_add(random.u8(..=noise)));
            Frame::new(*frame.layout(), bytes.collect()).ok()
        });
        let mut config = Config { flow: Settings::from_preset(Preset::Fast), ..Config::default() };
        config.measure.compare = compare;
        for at in 0..8 {
            let [x, y] = [30.0 + 28.0 * (at / 2) as f32, 40.0 + 45.0 * (at % 2) as f32];
            let shape = match at % 2 {
                0 => Shape::Point([x, y]),
                _ => Shape::Rectangle([[x - 15.0, y - 15.0], [x + 15.0, y + 15.0]]),
            };
            config.probes.push(Probe::new(format!("p{at}"), shape).following_from(0));
        }
        let mut ratios = Vec::new();
        for measurement in analysis_of(clip.collect(), Backend::Cpu, config.clone()).skip(1) {
            let measurement = measurement.unwrap();
            let steps =
                if compare == Compare::Reference { measurement.span.frame as f32 } else { 1.0 };
            ratios.extend(config.probes.iter().map(|probe| {
                let reading = measurement.reading(probe.id()).unwrap();
                let [u, v] = [0, 1].map(|axis| reading.shift_px[axis] - steps * step_px[axis]);
                u.hypot(v) / reading.uncertainty_px
            }));
        }
        all_ratios.push(quantile(ratios.into_iter(), TWO_IN_THREE));
    }
    println!("errors over stated ones: {all_ratios:.2?}");
    assert!(all_ratios.iter().all(|ratio| (0.5..1.5).contains(ratio)), "{all_ratios:.2?}");
}
