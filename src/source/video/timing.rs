//! What a video file tells of when its frames were captured.

use std::path::Path;

use super::packets::Packets;
use super::probe::VideoTrack;
use super::{cine, gif};
use crate::source::interface::SourceTiming;

/// The number of packets that are listed to learn the frame period. The last few may lack frames between
/// them, since frames are stored out of order.
pub(super) const FIRST_PACKETS: usize = 140;
const UNSURE_PACKETS: usize = 20;
/// A coarser unit of time is the frames' own period, and no rounding. QuickTime's is 1/600 s.
const MAX_ROUNDING_S: f64 = 0.0017;
const MILLISECOND_S: f64 = 0.001;
/// A tag that is nearer to the file's own rate than this factor only names that rate roughly.
const MIN_SLOWING: f64 = 1.5;
const LOSSLESS_CODECS: [&str; 9] =
    ["rawvideo", "ffv1", "huffyuv", "ffvhuff", "png", "tiff", "utvideo", "lagarith", "magicyuv"];

pub(super) fn is_lossy(codec: &str) -> bool {
    !LOSSLESS_CODECS.contains(&codec)
}

/// How far apart the errors of two stamps can be, if they count in ticks of this length.
pub(super) fn rounding_s(tick_s: f64) -> f64 {
    if tick_s <= MAX_ROUNDING_S { tick_s } else { 1e-9 }
}

/// Each frame's time, if the file has a list that ffmpeg does not read.
pub(super) fn own_times_s(path: &Path, track: &VideoTrack) -> Vec<f64> {
    match track.delays.split_last() {
        Some((_, delays)) if !delays.is_empty() && !delays.contains(&0) => {
            let ticks = delays.iter().scan(0, |sum, &delay| {
                *sum += u64::from(delay);
                Some(*sum)
            });
            [0].into_iter().chain(ticks).map(|ticks| ticks as f64 * gif::TICK_S).collect()
        }
        _ if track.container == "cine" => cine::frame_times_s(path).unwrap_or_default(),
        _ => Vec::new(),
    }
}

/// The timing of a video file. `first` are the track's first packets.
pub(super) fn of_file(track: &VideoTrack, first: &Packets, own_times_s: &[f64]) -> SourceTiming {
    let stamped = match track.tick_s {
        _ if !own_times_s.is_empty() => {
            let resolution_s = match track.delays[..].split_last() {
                None => cine::RESOLUTION_S,
                // A rate that is no whole number of ticks is written as two neighbouring delays in turn.
                Some((_, delays))
                    if delays.iter().all(|it| *it > 1 && it.abs_diff(delays[0]) <= 1) =>
                {
                    gif::TICK_S
                }
                Some(_) => rounding_s(gif::TICK_S),
            };
            SourceTiming::stamped(resolution_s, own_times_s, None)
        }
        None => SourceTiming::default(),
        Some(tick_s) => {
            let sure_count = if first.frame_count as usize + UNSURE_PACKETS > FIRST_PACKETS {
                FIRST_PACKETS - UNSURE_PACKETS
            } else {
                usize::MAX
            };
            let times_s: Vec<_> = first
                .stamps
                .iter()
                .take(sure_count)
                .map(|stamp| stamp.saturating_sub(first.stamps[0]) as f64 * tick_s)
                .collect();
            SourceTiming::stamped(
                resolution_s(tick_s, &times_s, &track.stated_rates_hz),
                &times_s,
                track.stated_rates_hz.iter().copied(),
            )
        }
    };
    let is_slowed = |tagged_hz: &f64| {
        track.frames_per_s.is_none_or(|own_hz| (tagged_hz / own_hz).ln().abs() >= MIN_SLOWING.ln())
    };
    SourceTiming {
        capture_rate_hz: track.tagged_rate_hz.filter(is_slowed),
        is_lossy: is_lossy(&track.codec),
        ..stamped
    }
}

fn resolution_s(tick_s: f64, times_s: &[f64], stated_rates_hz: &[f64]) -> f64 {
    // Stamps from Matroska or FLV stay rounded when they are copied into a finer container.
    let is_in_milliseconds = times_s.iter().all(|time_s| {
        (time_s - (time_s / MILLISECOND_S).round() * MILLISECOND_S).abs() <= 0.51 * tick_s
    });
    let step_s = if is_in_milliseconds && tick_s < MILLISECOND_S / 4.0 {
        MILLISECOND_S + tick_s
    } else {
        tick_s
    };
    let is_period = |rate_hz: &f64| {
        (rate_hz * step_s - 1.0).abs() < 0.02 || (rate_hz * MILLISECOND_S - 1.0).abs() < 1e-6
    };
    let steps_by_one =
        times_s.array_windows().any(|[earlier, later]| later - earlier < 1.5 * step_s);
    if steps_by_one && stated_rates_hz.iter().any(is_period) { 1e-9 } else { rounding_s(step_s) }
}
