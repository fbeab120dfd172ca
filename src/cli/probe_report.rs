//! What `export --format probes` prints of each probe.

use serde_json::{Value, json};

use crate::analysis::{ProbeHistory, Summary};
use crate::settings::Config;

pub(super) fn text(config: &Config, history: &ProbeHistory) -> String {
    Summary::of_all(config, history).map(|it| it.to_string()).collect::<Vec<_>>().join("\n")
}

pub(super) fn json(config: &Config, history: &ProbeHistory) -> String {
    let entry = |it: Summary<'_>| {
        let [u, v, speed] = [0, 1, 2].map(|part| it.mean.map(|mean| mean[part]));
        json!({
            "name": it.name,
            "fields": it.fields,
            "mean_u": u,
            "mean_v": v,
            "mean_speed": speed,
            "peak_speed": it.fastest,
            "motion_unit": it.units.motion_name(),
            "frequency": it.frequency,
            "frequency_unit": it.frequency_name,
            "amplitude": it.amplitude(),
            "amplitude_unit": it.units.length_name(),
            "amplitude_px": it.amplitude_px,
            "valid_share": it.valid_share,
            "cadence_pairs": it.cadence_pairs,
        })
    };
    let probes: Vec<Value> = Summary::of_all(config, history).map(entry).collect();
    format!("{:#}", json!({ "probes": probes }))
}
