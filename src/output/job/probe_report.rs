//! What `export --format probes` prints of each probe.

use serde_json::{Value, json};

use crate::analysis::{ProbeHistory, Summary};
use crate::settings::Config;

pub(crate) fn text(config: &Config, history: &ProbeHistory) -> String {
    Summary::of_all(config, history).map(|it| it.to_string()).collect::<Vec<_>>().join("\n")
}

pub(crate) fn json(config: &Config, history: &ProbeHistory) -> String {
    let entry = |it: Summary<'_>| {
        let [u, v, speed] = [0, 1, 2].map(|part| it.mean.map(|mean| mean[part]));
        let (main, acceleration) =
            (it.peaks().next(), it.object.as_ref().and_then(|it| it.acceleration));
        let peak = |[frequency, amplitude_px, amplitude, u_deg, v_deg]: [f64; 5]| {
            json!({
                "frequency": frequency,
                "amplitude": amplitude,
                "amplitude_px": amplitude_px,
                "phase_u_deg": u_deg,
                "phase_v_deg": v_deg,
            })
        };
        let [exx, eyy, exy] = [0, 1, 2].map(|part| it.last_strain.map(|(_, strain)| strain[part]));
        json!({
            "name": it.name,
            "fields": it.fields,
            "mean_u": u,
            "mean_v": v,
            "mean_speed": speed,
            "peak_speed": it.fastest,
            "motion_unit": it.units.motion_name(),
            "frequency": main.map(|peak| peak[0]),
            "frequency_unit": it.spectrum.as_ref().map(|it| it.frequency_name()),
            "amplitude": main.map(|peak| peak[2]),
            "amplitude_unit": it.units.length_name(),
            "amplitude_px": main.map(|peak| peak[1]),
            "valid_share": it.valid_share,
            "cadence_pairs": it.cadence_pairs,
            "peaks": Vec::from_iter(it.peaks().map(peak)),
            "followed_frames": it.object.as_ref().map(|it| &it.stretches),
            "acceleration_x": acceleration.map(|it| it[0]),
            "acceleration_y": acceleration.map(|it| it[1]),
            "acceleration_unit": it.units.acceleration_name(),
            "last_exx": exx,
            "last_eyy": eyy,
            "last_exy": exy,
            "last_line_strain": it.last_line_strain.map(|(_, strain)| strain),
            "last_frame": it.last_strain.map(|(frame, _)| frame),
            "last_line_frame": it.last_line_strain.map(|(frame, _)| frame),
            "ended_early": it.has_ended_early(),
        })
    };
    let probes: Vec<Value> = Summary::of_all(config, history).map(entry).collect();
    format!("{:#}", json!({ "probes": probes }))
}
