//! How many frames lie between numbers or times that rise. The commonest step is one frame.

/// Steps that differ by less than this factor count as alike.
const ALIKE_FACTOR: f64 = 1.25;
/// A computer's clock stamps a frame up to this late, and by no more than half a step.
const MAX_JITTER_S: f64 = 0.016;
/// A step of fewer units than this shows rounding only if it does so again and again.
const MIN_ROUNDED_UNITS: f64 = 4.0;
/// A plain number that steps by more units than this may be a clock's, or no measure of time at all.
const MAX_COUNTER_UNITS: f64 = 10.0;
/// The share of a step that is put down to floating point.
const EPSILON: f64 = 1e-6;

/// What kind of number the values are, with the value of their last digit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    /// A number without a unit.
    Plain { resolution: f64 },
    /// A time that is exact but for its rounding.
    Rounded { resolution: f64 },
    /// Seconds by a computer's clock.
    Clock { resolution_s: f64 },
    /// A time that is taken as it is.
    Exact,
}

#[derive(Debug)]
pub(crate) struct Spacing {
    /// Each value's distance from the first, in frames.
    pub frames: Vec<f64>,
    /// The step that is one frame.
    pub step: f64,
    /// Whether steps that differ by rounding or jitter were made equal.
    pub is_evened: bool,
}

/// The spacing of two or more values that rise strictly. `None` if they are plain numbers without a
/// common step, which tell only the order.
pub(crate) fn spacing(values: &[f64], scale: Scale) -> Option<Spacing> {
    let steps = steps_of(values);
    let usual = commonest(&steps);
    let (step, lengths, is_evened) = match evened(values, usual, scale) {
        Some((step, lengths)) => (step, lengths, true),
        None => {
            let lengths = Vec::from_iter(steps.iter().map(|step| snapped(step / usual, EPSILON)));
            let whole = lengths.iter().filter(|length| length.fract() == 0.0).count();
            if matches!(scale, Scale::Plain { resolution } if usual > MAX_COUNTER_UNITS * resolution)
                && 2 * whole < lengths.len()
            {
                return None;
            }
            (usual, lengths, false)
        }
    };
    let later = lengths.into_iter().scan(0.0, |sum, length| {
        *sum += length;
        Some(*sum)
    });
    Some(Spacing { frames: [0.0].into_iter().chain(later).collect(), step, is_evened })
}

/// The step of one frame and the length of each step in frames, if the steps around the `usual` one differ
/// only as the errors of the values explain.
fn evened(values: &[f64], usual: f64, scale: Scale) -> Option<(f64, Vec<f64>)> {
    let (resolution, jitter) = match scale {
        Scale::Plain { resolution } if usual > MAX_COUNTER_UNITS * resolution => {
            (resolution, 0.25 * usual)
        }
        Scale::Clock { resolution_s } if resolution_s < 1.0 => {
            (resolution_s, MAX_JITTER_S.min(0.5 * usual))
        }
        Scale::Plain { resolution }
        | Scale::Rounded { resolution }
        | Scale::Clock { resolution_s: resolution @ ..=60.0 } => (resolution, 0.0),
        Scale::Clock { .. } | Scale::Exact => return None,
    };
    let is_single = |step: f64| {
        (step - usual).abs() < 1.5 * resolution
            || jitter > 0.0 && (0.5..1.6).contains(&(step / usual))
    };
    let (steps, is_fine) = (steps_of(values), usual > (MIN_ROUNDED_UNITS - 0.5) * resolution);
    let is_odd = |step: &&f64| {
        let off = (*step - (*step / usual).round().max(1.0) * usual).abs();
        off > EPSILON * usual && (is_single(**step) || is_fine && off < 1.5 * resolution)
    };
    let singles = Vec::from_iter(steps.iter().copied().filter(|&step| is_single(step)));
    let has_evidence = match scale {
        // A run may well start or end on a step of its own.
        Scale::Plain { .. } => {
            is_fine
                && 2 * singles.len() > steps.len()
                && steps[..steps.len() - 1].iter().skip(1).any(|step| is_odd(&step))
        }
        _ => steps.iter().filter(is_odd).count() >= if is_fine { 1 } else { 3 },
    };
    let error = resolution + jitter;
    let is_steady = |stretch: &[f64]| {
        let marks = Vec::from_iter((0..).map(f64::from).zip(stretch.iter().copied()));
        marks.len() < 3 || misfit(&marks, best_step(&marks)) < error * (1.0 - EPSILON)
    };
    if !has_evidence || !values.chunk_by(|a, b| is_single(b - a)).all(is_steady) {
        return None;
    }
    let step = singles.iter().sum::<f64>() / singles.len() as f64;
    // The error of the step itself adds up over a long gap.
    let tolerance = |own: f64| error / step * (1.0 + own / step / singles.len() as f64);
    let length = |own: f64| if is_single(own) { 1.0 } else { snapped(own / step, tolerance(own)) };
    Some((step, steps.iter().copied().map(length).collect()))
}

/// The nearest whole number of frames, if that is within `tolerance` and not 0.
fn snapped(frames: f64, tolerance: f64) -> f64 {
    let whole = frames.round().max(1.0);
    if (frames - whole).abs() <= tolerance { whole } else { frames }
}

pub(crate) fn steps_of(values: &[f64]) -> Vec<f64> {
    values.array_windows().map(|[earlier, later]| later - earlier).collect()
}

/// The commonest of one or more positive steps. Among equally common ones it is the least. Where none
/// repeats, it is the least if that divides the others, and otherwise the first.
pub(crate) fn commonest(steps: &[f64]) -> f64 {
    let mut sorted = steps.to_vec();
    sorted.sort_by(f64::total_cmp);
    let alike = (0..sorted.len())
        .map(|at| &sorted[at..])
        .map(|rest| &rest[..rest.partition_point(|&step| step <= ALIKE_FACTOR * rest[0]).max(1)])
        .rev()
        .max_by_key(|alike| alike.len())
        .expect("there is a step");
    let equal = alike.chunk_by(|a, b| b - a <= EPSILON * a).rev().max_by_key(|equal| equal.len());
    match (alike, equal) {
        ([least], _) if steps.iter().any(|it| snapped(it / least, EPSILON).fract() != 0.0) => {
            steps[0]
        }
        (_, Some([step, _, ..])) => *step,
        _ => alike[(alike.len() - 1) / 2],
    }
}

/// How far apart the errors of some values are, each given with its frame, if a frame takes `step`.
pub(crate) fn misfit(marks: &[(f64, f64)], step: f64) -> f64 {
    let errors = || marks.iter().map(|(frame, value)| value - marks[0].1 - frame * step);
    errors().fold(f64::MIN, f64::max) - errors().fold(f64::MAX, f64::min)
}

/// The step with the least [`misfit`], for two or more values in rising order of their frames.
pub(crate) fn best_step(marks: &[(f64, f64)]) -> f64 {
    let (first, last) = (marks[0], marks[marks.len() - 1]);
    let mean = (last.1 - first.1) / (last.0 - first.0);
    if misfit(marks, mean) <= EPSILON * mean {
        return mean;
    }
    let [mut low, mut high] = [0.0, 2.0 * mean];
    for _ in 0..60 {
        let [a, b] = [(2.0 * low + high) / 3.0, (low + 2.0 * high) / 3.0];
        [low, high] = if misfit(marks, a) < misfit(marks, b) { [low, b] } else { [a, high] };
    }
    low.midpoint(high)
}

/// Where rising values that count up to `limit` may have started anew: the place of the first value
/// after a wide gap, if the last is about one step short of the first.
pub(super) fn wrap(values: &[f64], limit: f64) -> Option<usize> {
    let steps = steps_of(values);
    let (at, gap) = (1..).zip(&steps).max_by(|a, b| a.1.total_cmp(b.1))?;
    let (first, last) = (values[0], values[steps.len()]);
    let across = limit - last + first;
    let is_wide = *gap > limit * if limit < 1000.0 { 0.5 } else { 0.1 } && *gap > 5.0 * across;
    let is_near = across <= (20.0 * commonest(&steps)).min(limit / 20.0);
    (first >= 0.0 && last < limit && is_wide && is_near).then_some(at)
}

/// Each frame's index, for its distance in frames. A step of one and a half frames or more leaves a gap.
pub(crate) fn indices(frames: &[f64]) -> Vec<u64> {
    let first = frames.first().map(|first| first.round() as u64);
    let counts = steps_of(frames).into_iter().map(|step| u64::from((step.round() as u32).max(1)));
    let all = first.into_iter().chain(counts).scan(0, |index, count| {
        *index += count;
        Some(*index)
    });
    all.collect()
}

/// A length of time for a message, in the largest unit that it fills.
pub(crate) fn spoken_s(time_s: f64) -> String {
    let units = [(86400.0, "d"), (3600.0, "h"), (60.0, "min"), (1.0, "s")];
    let (unit_s, unit) = units.into_iter().find(|it| it.0 <= time_s).unwrap_or((1e-3, "ms"));
    format!("{} {unit}", (time_s / unit_s * 1e3).round() / 1e3)
}
