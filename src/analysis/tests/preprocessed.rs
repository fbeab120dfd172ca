//! A GPU turns and preprocesses frames as the host does, with all the tools together.

use super::{analysis_of, speckle};
use crate::data::Size;
use crate::data::homography::Homography;
use crate::engine::Backend;
use crate::settings::{Background, Compare, Config, Probe, Rotation, Shape};

crate::engine::tests::on_each_gpu![fields_agree_with_the_cpus];

fn fields_agree_with_the_cpus(backend: Backend) {
    let mut config = Config::default();
    (config.orientation.rotation, config.orientation.mirror) = (Rotation::Quarter, true);
    config.setup.excluded.polygons_px.push(vec![[20.0, 30.0], [90.0, 40.0], [60.0, 110.0]]);
    config.probes.push(Probe::new("part", Shape::Rectangle([[45.0, 50.0], [150.0, 140.0]])));
    config.probes[0].restricts = true;
    // A turn against the reference is undone, and each half of a double frame has its own background.
    for (compare, background, step_rad) in
        [(Compare::Reference, Background::Keep, 0.15), (Compare::Double, Background::Min, 0.02)]
    {
        (config.measure.compare, config.setup.background) = (compare, background);
        let frame = |index: u64| {
            let turn = Homography::shifting([-100.0, -95.0])
                .then(&Homography::turning(step_rad * index as f64))
                .then(&Homography::shifting([100.0 + 1.5 * index as f64, 95.0]));
            let map = |place: [f32; 2]| turn.map(place.map(f64::from)).map(|it| it as f32);
            Some(speckle::frame(Size::new(201, 190), index, map))
        };
        let [on_cpu, on_gpu] = [Backend::Cpu, backend]
            .map(|backend| analysis_of((0..8).map(frame).collect(), backend, config.clone()));
        let (mut valid, mut agreeing) = (0, 0);
        for (on_cpu, on_gpu) in on_cpu.zip(on_gpu).take(4) {
            let (on_cpu, on_gpu) = (on_cpu.unwrap().field, on_gpu.unwrap().field);
            let grid = on_cpu.rule.region.pixel_grid();
            for (cpu, gpu) in on_cpu.samples(&grid).unwrap().zip(on_gpu.samples(&grid).unwrap()) {
                let [across, down] = [0, 1].map(|axis| cpu.shift_px[axis] - gpu.shift_px[axis]);
                valid += usize::from(cpu.is_valid);
                agreeing += usize::from(cpu.is_valid && gpu.is_valid && across.hypot(down) < 0.02);
            }
        }
        assert!(valid > 20_000 && 100 * agreeing > 99 * valid, "{compare}: {agreeing} of {valid}");
    }
}
