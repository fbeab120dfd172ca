//! ScanImage's settings and times: lines such as `SI.hChannels.channelSave = [1;2]`.

use super::axes::{Axis, Place};
use super::description::{Description, Position, Tags};

/// The value of the first line whose key ends as given.
fn value<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let mut lines = text.split(['\n', '\r']).filter_map(|line| line.split_once('='));
    lines.find(|(own, _)| own.trim_end().ends_with(key)).map(|(_, value)| value.trim())
}

/// `text_of` gives a page's own description.
pub(super) fn describe(tags: &Tags, mut text_of: impl FnMut(u64) -> String) -> Option<Description> {
    // Since 2016 the settings are in the tag for the software.
    let setting = |key: &str| value(&tags.software, key).or_else(|| value(&tags.description, key));
    let real =
        |key: &str| setting(key)?.parse::<f64>().ok().filter(|it| it.is_normal() && *it > 0.0);
    let count = |key: &str| setting(key)?.parse::<u64>().ok().filter(|&count| count > 0);
    let is_on = |key: &str| setting(key).map(|it| matches!(it, "true" | "1"));
    let channel_names: Vec<_> = match setting(".channelSave").or_else(|| setting(".channelsSave")) {
        Some(list) => {
            let numbers = list.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
            numbers.map(|number| Some(format!("input {number}"))).collect()
        }
        None => vec![None; count("state.acq.numberOfChannelsSave")?.min(tags.page_count) as usize],
    };
    let channels = (channel_names.len() as u64).max(1);
    let averaged = count(".logAverageFactor").unwrap_or(1);
    let slices = count("hStackManager.actualNumSlices")
        .or_else(|| count("hStackManager.numSlices"))
        .filter(|_| is_on("hStackManager.enable") != Some(false))
        .unwrap_or(1);
    let per_slice = match count("hStackManager.framesPerSlice") {
        Some(frames) if slices > 1 => (frames / averaged).max(1),
        _ => 1,
    };
    // A fast stack also saves the frames during which the focus flies back, as further slices.
    let flyback = count("hFastZ.numDiscardFlybackFrames").filter(|_| {
        is_on("hFastZ.enable") == Some(true) && is_on("hFastZ.discardFlybackFrames") != Some(false)
    });
    let per_volume = count("hStackManager.numFramesPerVolumeWithFlyback")
        .filter(|_| per_slice == 1)
        .unwrap_or(slices.saturating_add(flyback.unwrap_or(0)));
    let per_volume = if slices > 1 { per_volume.max(slices) } else { 1 };
    let axes = [(Axis::Channel, channels), (Axis::Time, per_slice), (Axis::Slice, per_volume)];

    // A later file of an acquisition can start within a volume.
    let first_frame =
        value(&tags.description, "frameNumbers").and_then(|it| it.parse::<u64>().ok());
    let skipped = first_frame.map_or(0, |number| number.saturating_sub(1) / averaged);
    let skipped = skipped % per_slice.saturating_mul(per_volume);
    let mut description = Description::along(&axes, tags.page_count);
    for (place, plane) in &mut description.planes {
        *place = Place::of(plane.page.saturating_add(skipped.saturating_mul(channels)), &axes);
        let time_s =
            value(&text_of(plane.page), "frameTimestamps_sec").and_then(|it| it.parse().ok());
        plane.time_s = time_s.filter(|time_s: &f64| time_s.is_finite());
    }
    description.planes.retain(|(place, _)| place[Axis::Slice] < slices);
    let frames_apart = averaged as f64 * if per_slice > 1 { 1.0 } else { per_volume as f64 };
    let rate_hz = real(".scanFrameRate").or_else(|| real("state.acq.frameRate"));
    let interval_s = rate_hz.map(|rate_hz| frames_apart / rate_hz);
    let positions = vec![Position { channel_names, interval_s, ..Position::default() }];
    (!description.planes.is_empty()).then_some(Description { positions, ..description })
}
