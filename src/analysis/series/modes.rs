//! Mode shapes: the amplitude and the phase with which each place of a grid swings at given frequencies.
//!
//! At each place, a sine for each frequency and a drift are fitted to the valid vectors at their true times. The
//! fit is one for all frequencies, so a strong mode does not leak into a faint one. Only its sums are kept.

use std::f64::consts::PI;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::accumulator::Accumulator;
use super::mode::{Mode, ModePlace};
use super::passing::{ShiftPowers, passing_test};
use super::swing::{check_frequency, interval_of, swing_of, swing_terms};
use crate::analysis::field::units::{Span, Units};
use crate::analysis::run::measurement::Measurement;
use crate::analysis::solve::settings::FieldSettings;
use crate::data::fit::Fit;
use crate::data::memory::check_memory;
use crate::engine::PixelGrid;
use crate::error::{Error, Result};

pub(crate) const MAX_MODES: usize = 8;
/// The terms of a place's drift, which come before the two of each frequency.
const DRIFT_TERMS: usize = 2;
const MAX_TERMS: usize = DRIFT_TERMS + 2 * MAX_MODES;
/// The fields over which the second term of the drift grows by one.
const DRIFT_FIELDS: f64 = 1000.0;
/// A place has a shape if its valid vectors have more than this share of the weight.
const MIN_VALID_WEIGHT: f64 = 0.5;
/// A frequency must go through this many periods, and differ by as many from any other.
const MIN_PERIODS: f64 = 1.0;
const PLACES_PER_JOB: usize = 2048;

/// Gathers the modes of a run, and starts anew when the settings change.
pub(crate) struct ModeAccumulator {
    frequencies_hz: Vec<f64>,
    step_px: usize,
    /// The numbers of the fields that count. If they have an end, they are weighted by a Hann window, which keeps
    /// out swings at other frequencies.
    numbers: Range<u64>,
    sums: Option<Sums>,
}

/// What the modes take of one field.
pub(crate) struct GridShifts {
    settings: Arc<FieldSettings>,
    pub(super) span: Span,
    units: Units,
    pub(super) pixel_grid: PixelGrid,
    /// Each vector in the image's pixels, with its confidence. That is 0 unless the vector is valid.
    pub(super) samples: Vec<[f32; 3]>,
}

impl GridShifts {
    /// Gives the work that reads a field on a grid.
    pub(super) fn reader(
        measurement: Measurement,
        step_px: usize,
    ) -> impl FnOnce() -> Result<Self> + Send + 'static {
        let Measurement { span, units, field, settings, .. } = measurement.without_average();
        move || {
            let pixel_grid = field.rule.region.grid(step_px);
            let mut samples = Vec::with_capacity(pixel_grid.size().pixels());
            field.samples(&pixel_grid)?.for_each(|sample| {
                let [u, v] = sample.image_shift_px;
                samples.push(if sample.is_valid { [u, v, sample.confidence] } else { [0.0; 3] });
            });
            Ok(Self { settings, span, units, pixel_grid, samples })
        }
    }
}

struct Sums {
    settings: Arc<FieldSettings>,
    units: Units,
    pixel_grid: PixelGrid,
    first: Span,
    /// The earliest and the latest time.
    times_s: [f64; 2],
    /// A bit for each field that has counted, by its number within the range.
    counted: Vec<u64>,
    /// The sums over all fields, as [`Self::lost`] has them.
    all: Vec<f64>,
    /// For each place, and there for each term, its weighted sums of products with u and v.
    targets: Vec<[f64; 2]>,
    powers: Vec<ShiftPowers>,
    lost: Vec<Lost>,
}

/// What a place lacks of the sums over all fields.
#[derive(Clone)]
enum Lost {
    Everything,
    Nothing,
    /// Over the fields in which the place was not valid: the weighted products of the terms, and then the weight.
    Part(Box<[f64]>),
}

impl ModeAccumulator {
    pub fn new(frequencies_hz: Vec<f64>, step_px: usize, numbers: Range<u64>) -> Self {
        assert!(frequencies_hz.len() <= MAX_MODES);
        Self { frequencies_hz, step_px, numbers, sums: None }
    }

    /// The modes so far, in the order of their frequencies as given.
    ///
    /// # Errors
    /// The fields so far are too few to tell the frequencies from each other, or from a drift.
    pub fn modes(&self) -> Result<Vec<Mode>> {
        let duration_s = self.sums.as_ref().map_or(0.0, |it| it.times_s[1] - it.times_s[0]);
        for (at, &hz) in self.frequencies_hz.iter().enumerate() {
            let mut others = self.frequencies_hz[..at].iter().copied().chain([0.0]);
            if let Some(other_hz) =
                others.find(|other| (hz - other).abs() * duration_s < MIN_PERIODS)
            {
                let other =
                    if other_hz == 0.0 { "a drift".into() } else { format!("{other_hz} Hz") };
                let needed_s = MIN_PERIODS / (hz - other_hz).abs();
                return Err(Error::Invalid(format!(
                    "{duration_s:.3} s cannot tell {hz} Hz from {other}; take at least {needed_s:.3} s"
                )));
            }
        }
        let Some(sums) = &self.sums else { return Ok(Vec::new()) };
        // A fit's time grows with the cube of its room.
        Ok(match self.frequencies_hz.len() {
            ..=1 => sums.modes::<4>(&self.frequencies_hz),
            2..=4 => sums.modes::<10>(&self.frequencies_hz),
            _ => sums.modes::<MAX_TERMS>(&self.frequencies_hz),
        })
    }

    fn weight(&self, number: u64) -> f64 {
        let Range { start, end } = self.numbers;
        let share = ((number - start) as f64 + 0.5) / (end - start) as f64;
        if end == u64::MAX { 1.0 } else { (PI * share).sin().powi(2) }
    }
}

impl Accumulator for ModeAccumulator {
    type Part = GridShifts;

    fn reader(
        &mut self,
        measurement: Measurement,
    ) -> impl FnOnce() -> Result<GridShifts> + Send + 'static {
        GridShifts::reader(measurement, self.step_px)
    }

    fn add(&mut self, part: GridShifts) -> Result<()> {
        let span = &part.span;
        self.sums.take_if(|it| it.settings != part.settings || it.pixel_grid != part.pixel_grid);
        if !self.numbers.contains(&span.frame) {
            return Ok(());
        }
        let (weight, place) = (self.weight(span.frame), (span.frame - self.numbers.start) as usize);
        let sums = match &mut self.sums {
            Some(sums) => sums,
            absent => absent.insert(Sums::new(&part, &self.frequencies_hz)?),
        };
        sums.units = part.units;
        sums.counted.resize(sums.counted.len().max(place / 64 + 1), 0);
        let (word, bit) = (&mut sums.counted[place / 64], 1 << (place % 64));
        if std::mem::replace(word, *word | bit) & bit == 0 {
            sums.add(&part, &self.frequencies_hz, weight);
        }
        Ok(())
    }
}

/// Refuses frequencies that no run could measure.
pub(crate) fn check_mode_frequencies(frequencies_hz: &[f64]) -> Result<()> {
    let is_wrong = |&at: &usize| {
        let hz = frequencies_hz[at];
        !(hz > 0.0 && hz.is_finite()) || frequencies_hz[..at].contains(&hz)
    };
    let problem = match (0..frequencies_hz.len().min(MAX_MODES)).find(is_wrong) {
        Some(at) => format!(
            "each frequency must be above 0 and be named once, unlike {}",
            frequencies_hz[at]
        ),
        None if frequencies_hz.len() > MAX_MODES => {
            format!("name at most {MAX_MODES} frequencies at a time")
        }
        None => return Ok(()),
    };
    Err(Error::Invalid(problem))
}

/// Refuses a field whose place in time is not known.
pub(super) fn check_is_timed(span: &Span) -> Result<()> {
    if span.time_s.is_none() {
        return check_frequency("a mode's frequency", 0.0, None);
    }
    if span.is_double && span.dt_s.is_none() {
        return Err(Error::Invalid(
            "a mode's amplitude needs the time within each double frame; state the pulse separation".into(),
        ));
    }
    Ok(())
}

impl Sums {
    fn new(part: &GridShifts, frequencies_hz: &[f64]) -> Result<Self> {
        let (places, terms) = (part.samples.len(), DRIFT_TERMS + 2 * frequencies_hz.len());
        check_is_timed(&part.span)?;
        check_memory(places * (2 + terms) * terms * size_of::<f64>(), "measuring the modes")?;
        Ok(Self {
            settings: part.settings.clone(),
            units: part.units,
            pixel_grid: part.pixel_grid.clone(),
            first: part.span,
            times_s: [f64::INFINITY, f64::NEG_INFINITY],
            counted: Vec::new(),
            all: vec![0.0; terms * terms + 1],
            targets: vec![[0.0; 2]; places * terms],
            powers: vec![ShiftPowers::default(); places],
            lost: vec![Lost::Everything; places],
        })
    }

    fn add(
        &mut self,
        GridShifts { span, samples, .. }: &GridShifts,
        frequencies_hz: &[f64],
        weight: f64,
    ) {
        let Some(time_s) = span.time_s else { return };
        self.times_s = [self.times_s[0].min(time_s), self.times_s[1].max(time_s)];
        let (since_s, interval_s) = (time_s - self.start_s(), interval_of(span));
        let drift = if span.is_displacement { 1.0 } else { span.frames };
        let progress = (span.frame as f64 - self.first.frame as f64) / DRIFT_FIELDS;
        let of_swings = frequencies_hz.iter().flat_map(|&hz| swing_terms(since_s, interval_s, hz));
        let terms = Vec::from_iter([drift, drift * progress].into_iter().chain(of_swings));
        let weighted = Vec::from_iter(terms.iter().map(|term| weight * term));
        let products = weighted.iter().flat_map(|own| terms.iter().map(move |term| own * term));
        let products = Vec::from_iter(products.chain([weight]));
        let add_products =
            |sums: &mut [f64]| sums.iter_mut().zip(&products).for_each(|(sum, part)| *sum += part);

        let (all, is_first) = (&self.all, self.all[self.all.len() - 1] == 0.0);
        let places =
            self.targets.par_chunks_mut(terms.len()).zip(&mut self.lost).zip(&mut self.powers);
        places.zip(samples).with_min_len(PLACES_PER_JOB).for_each(
            |(((targets, lost), powers), &[u, v, confidence])| {
                match (&mut *lost, confidence > 0.0) {
                    (Lost::Everything, false) => return,
                    (Lost::Nothing, false) => return *lost = Lost::Part(products[..].into()),
                    (Lost::Part(sums), false) => return add_products(sums),
                    (Lost::Everything, true) if is_first => *lost = Lost::Nothing,
                    (Lost::Everything, true) => *lost = Lost::Part(all[..].into()),
                    (_, true) => {}
                }
                powers.add([u, v], weight);
                for ([of_u, of_v], term) in targets.iter_mut().zip(&weighted) {
                    (*of_u, *of_v) = (*of_u + term * f64::from(u), *of_v + term * f64::from(v));
                }
            },
        );
        add_products(&mut self.all);
    }

    fn start_s(&self) -> f64 {
        self.first.time_s.unwrap_or(0.0)
    }

    /// Solves each place's fit, which has at most `N` terms.
    fn modes<const N: usize>(&self, frequencies_hz: &[f64]) -> Vec<Mode> {
        let terms = DRIFT_TERMS + 2 * frequencies_hz.len();
        let solve = |((targets, lost), powers): ((&[[f64; 2]], &Lost), &ShiftPowers)| {
            let own = |at: usize| match lost {
                Lost::Everything => 0.0,
                Lost::Nothing => self.all[at],
                Lost::Part(sums) => self.all[at] - sums[at],
            };
            (own(terms * terms) > MIN_VALID_WEIGHT * self.all[terms * terms]).then(|| {
                let mut products = [[0.0; N]; N];
                (0..terms * terms).for_each(|at| products[at / terms][at % terms] = own(at));
                let fits = [0, 1].map(|axis| {
                    let targets =
                        std::array::from_fn(|at| targets.get(at).map_or(0.0, |it| it[axis]));
                    Fit::of_sums(products, targets).solve()
                });
                let weight = own(terms * terms);
                let explained_px2 = |terms: Range<usize>| {
                    let of_term =
                        |at: usize| fits[0][at] * targets[at][0] + fits[1][at] * targets[at][1];
                    terms.map(of_term).sum::<f64>() / weight
                };
                (
                    fits,
                    powers.travel(
                        weight,
                        explained_px2(0..terms),
                        explained_px2(DRIFT_TERMS..terms),
                    ),
                )
            })
        };
        let places = self
            .targets
            .par_chunks(terms)
            .zip(&self.lost)
            .zip(&self.powers)
            .with_min_len(PLACES_PER_JOB);
        let fits: Vec<_> = places.map(solve).collect();
        let is_passed = passing_test(fits.iter().flatten().map(|it| it.1));
        let mode = |(at, &frequency_hz): (usize, &f64)| {
            let (sin, start_s) = (DRIFT_TERMS + 2 * at, self.start_s());
            let swing = |fit: [f64; N]| swing_of([fit[sin], fit[sin + 1]], frequency_hz, start_s);
            let places = self.pixel_grid.pixels().zip(&fits);
            let places = places.map(|(pixel, fit)| ModePlace {
                pixel,
                swings_px: fit.map(|it| it.0.map(swing)),
                is_passed: !self.first.is_displacement && fit.is_some_and(|it| is_passed(it.1)),
            });
            Mode { frequency_hz, units: self.units, places: places.collect() }
        };
        frequencies_hz.iter().enumerate().map(mode).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;
    use crate::analysis::series::swing::Swing;

    /// A field of a row of places at 100 frames/s. `position_px` gives a place's u at a time, if it is valid.
    fn field(
        frame: u64,
        is_displacement: bool,
        mut position_px: impl FnMut(usize, f64) -> Option<f64>,
    ) -> GridShifts {
        let time_s = 7.0 + frame as f64 / 100.0;
        let [from_s, to_s] = if is_displacement { [7.0, time_s] } else { [time_s, time_s + 0.01] };
        let sample = |place: usize| match position_px(place, to_s).zip(position_px(place, from_s)) {
            Some((to_px, from_px)) => [(to_px - from_px) as f32, 0.0, 0.9],
            None => [0.0; 3],
        };
        GridShifts {
            settings: Arc::default(),
            span: Span {
                frame,
                time_s: Some(time_s),
                dt_s: Some(to_s - from_s),
                is_displacement,
                ..Span::default()
            },
            units: Units::default(),
            pixel_grid: PixelGrid::of_rows(3, 0..1),
            samples: (0..3).map(sample).collect(),
        }
    }

    #[test]
    fn any_swings_come_back_through_drift_holes_and_fields_that_come_twice() {
        let mut random = fastrand::Rng::with_seed(28);
        for trial in 0..24 {
            let frequencies_hz = Vec::from_iter(
                (0..=trial % MAX_MODES).map(|at| 2.0 + 5.0 * at as f64 + random.f64()),
            );
            let swings = Vec::from_iter(
                frequencies_hz
                    .iter()
                    .map(|_| Swing::from_polar(0.03_f64.powf(random.f64()), TAU * random.f64())),
            );
            let numbers = 5..if trial % 2 == 0 { 205 } else { u64::MAX };
            let mut accumulator = ModeAccumulator::new(frequencies_hz.clone(), 1, numbers);
            for frame in (100..205).chain(0..150) {
                let part = field(frame, trial % 3 == 0, |place, time_s| {
                    let parts = frequencies_hz
                        .iter()
                        .zip(&swings)
                        .map(|(hz, swing)| (swing * Swing::cis(TAU * hz * time_s)).re);
                    (random.f64() < [1.0, 0.9, 0.3][place])
                        .then(|| parts.sum::<f64>() + 3.0 * time_s)
                });
                accumulator.add(part).unwrap();
            }
            for (Mode { places, .. }, swing) in accumulator.modes().unwrap().iter().zip(&swings) {
                for [u, v] in places[..2].iter().map(|place| place.swings_px.unwrap()) {
                    assert!(
                        (u - swing).norm() < 1e-4 && v.norm() == 0.0,
                        "{trial}: {u}, not {swing}"
                    );
                }
                assert!(places[2].swings_px.is_none());
            }
        }
    }

    #[test]
    fn a_strong_swing_that_was_not_named_stays_out_of_a_faint_one() {
        let mut accumulator = ModeAccumulator::new(vec![9.3], 1, 0..200);
        let position_px =
            |_, time_s: f64| Some(0.01 * (TAU * 9.3 * time_s).cos() + (TAU * 17.1 * time_s).sin());
        (0..200).for_each(|frame| accumulator.add(field(frame, false, position_px)).unwrap());
        let [u, _] = accumulator.modes().unwrap()[0].places[0].swings_px.unwrap();
        assert!((u - 0.01).norm() < 3e-4, "{u}");
    }

    #[test]
    fn a_thing_that_passes_is_told_from_large_swings_a_drift_and_the_cameras_motion() {
        let swing = |hz: f64, time_s: f64| (TAU * hz * time_s).sin();
        let passing = |time_s: f64| 40.0 * (time_s - 7.8).clamp(0.0, 0.3) / 0.3;
        let is_passed = |other_px: &dyn Fn(usize, f64) -> f64| {
            let position_px =
                |place, time_s| Some(0.1 * swing(9.3, time_s) + other_px(place, time_s));
            let mut accumulator = ModeAccumulator::new(vec![9.3], 1, 0..200);
            (0..200).for_each(|frame| accumulator.add(field(frame, false, position_px)).unwrap());
            Vec::from_iter(accumulator.modes().unwrap()[0].places.iter().map(|it| it.is_passed))
        };
        for pan_px_per_s in [0.0, 100.0] {
            let found = is_passed(&|place, time_s| {
                pan_px_per_s * time_s + [passing(time_s), 5.0 * swing(17.1, time_s), 0.0][place]
            });
            assert_eq!(found, [true, false, false], "{pan_px_per_s} px/s");
        }
        let drifting = |time_s: f64| 100.0 * time_s + 3.0 * swing(17.1, time_s);
        assert_eq!(is_passed(&|place, time_s| [drifting(time_s), 0.0, 0.0][place]), [false; 3]);
        assert_eq!(is_passed(&|_, time_s| passing(time_s)), [false; 3], "the camera has turned");
    }

    #[test]
    fn frequencies_that_the_run_cannot_tell_apart_are_refused() {
        for (frequencies_hz, problem) in
            [(vec![5.0, 5.25], "from 5 Hz; take at least 4.000 s"), (vec![0.1], "from a drift")]
        {
            let mut accumulator = ModeAccumulator::new(frequencies_hz, 1, 0..200);
            (0..200)
                .for_each(|frame| accumulator.add(field(frame, false, |_, _| Some(0.0))).unwrap());
            let refusal = accumulator.modes().unwrap_err().to_string();
            assert!(refusal.contains(problem), "{refusal}");
        }
    }
}
