//! Prints the velocity at one point of a video, in millimetres per second.
//!
//! `cargo run --release --example probe_readings -- VIDEO X Y MM_PER_PIXEL`

use flowvane::{Analysis, Backend, Config, Probe, Reader, Shape};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [video, x, y, mm_per_px] = &arguments[..] else {
        return Err("give a video, the x and y of a pixel, and a pixel's length in mm".into());
    };
    let probe = Probe::new("point", Shape::Point([x.parse()?, y.parse()?]));
    let mut config = Config::default();
    config.measure.pixel_length = mm_per_px.parse()?;
    config.probes.push(probe.clone());

    for measurement in Analysis::new(Reader::open(video)?, Backend::Auto, config)? {
        let measurement = measurement?;
        let Some(reading) = measurement.reading(probe.id()) else {
            println!("field {}: no valid vector there", measurement.span.frame);
            continue;
        };
        let ([u, v], unit) = (reading.motion(&measurement.units), measurement.units.motion_name());
        println!("field {}: u {u:.2} {unit}, v {v:.2} {unit}", measurement.span.frame);
    }
    Ok(())
}
