//! What `export --format probes` prints of each probe.

use serde_json::{Value, json};

use crate::batch::Summary;
use crate::measure::Trace;
use crate::settings::Saved;

pub(super) fn text(saved: &Saved, traces: &[Trace]) -> String {
    Summary::of_all(saved, traces).map(|it| it.to_string()).collect::<Vec<_>>().join("\n")
}

pub(super) fn json(saved: &Saved, traces: &[Trace]) -> String {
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
        })
    };
    let probes: Vec<Value> = Summary::of_all(saved, traces).map(entry).collect();
    format!("{:#}", json!({ "probes": probes }))
}
