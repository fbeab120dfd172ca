//! Small shifts are read truly, fine eddies are resolved, and right vectors are trusted.

use super::scene::{capture, grey, texture};
use super::seeded::{PARTICLES, SIZE, SPECKLE, Seeded};
use super::{engine, on_each_back_end};
use crate::data::Frame;
use crate::engine::api::Engine;
use crate::engine::processor::Backend;
use crate::settings::{Choice, Method, Preset, Settings};

on_each_back_end![
    a_small_shift_is_read_at_its_true_size,
    the_polish_resolves_fine_eddies_unless_its_window_is_fixed,
    tiny_particles_gain_from_the_polish,
    a_rotation_lowers_no_confidence,
    mere_noise_is_not_trusted_and_a_faint_texture_is,
    uneven_light_on_particles_is_no_motion,
];

/// The mean of a function of each pixel's place, vector and confidence, away from the border.
fn mean_inside(
    engine: &mut Engine,
    [earlier, later]: &[Frame; 2],
    of: impl Fn([f32; 2], [f32; 2], f32) -> f32,
) -> f32 {
    let vectors_px = engine.pair(earlier, later).unwrap().vectors_px().to_vec();
    let confidence = engine.confidence().unwrap();
    let places = (32..SIZE.height - 32).flat_map(|y| (32..SIZE.width - 32).map(move |x| (x, y)));
    let value = |(x, y): (usize, usize)| {
        of([x as f32, y as f32], vectors_px[y * SIZE.width + x], confidence[y * SIZE.width + x])
    };
    places.clone().map(value).sum::<f32>() / places.count() as f32
}

fn error_px(engine: &mut Engine, scene: &Seeded) -> f32 {
    mean_inside(engine, &scene.pair(3), |[x, y], [u, v], _| {
        let [true_u, true_v] = (scene.motion_px)(x, y);
        (u - true_u).hypot(v - true_v)
    })
}

fn a_small_shift_is_read_at_its_true_size(backend: Backend) {
    let shifts: [fn(f32, f32) -> [f32; 2]; 2] = [|_, _| [0.05, 0.0], |_, _| [0.0, -0.2]];
    for (motion_px, look) in
        shifts.into_iter().flat_map(|shift| [(shift, SPECKLE), (shift, PARTICLES)])
    {
        let (pair, [true_u, true_v]) =
            (Seeded { motion_px, lost: 0.0, noise: 1.0, ..look }.pair(4), motion_px(0.0, 0.0));
        for (&preset, tolerance) in Preset::ALL.iter().zip([0.05, 0.035, 0.035, 0.025]) {
            let gain = mean_inside(&mut engine(backend, preset), &pair, |_, [u, v], _| {
                (u + v) / (true_u + true_v)
            });
            assert!((gain - 1.0).abs() < tolerance, "{preset} reads {gain} of {true_u}, {true_v}");
        }
    }
}

fn the_polish_resolves_fine_eddies_unless_its_window_is_fixed(backend: Backend) {
    // Eddies of 0.8 px, 28 px apart.
    let motion_px = |x: f32, y: f32| [0.8 * (y / 4.5).sin(), 0.8 * (x / 4.5).cos()];
    let scene = Seeded { motion_px, spots_per_pixel: 0.08, peak: 120.0, lost: 0.0, ..PARTICLES };
    let [adaptive_px, fixed_px] = [0.0, 6.0].map(|polish_window_px| {
        let settings = Settings { polish_window_px, ..Settings::from_preset(Preset::Measure) };
        error_px(&mut Engine::new(backend, settings).unwrap(), &scene)
    });
    assert!(adaptive_px < 0.1 && fixed_px > 2.0 * adaptive_px, "{adaptive_px} and {fixed_px}");
}

fn tiny_particles_gain_from_the_polish(backend: Backend) {
    let scene = Seeded { sigma_px: 0.33, peak: 220.0, ..PARTICLES };
    let [plain_px, polished_px] = [Preset::Balanced, Preset::Measure]
        .map(|preset| error_px(&mut engine(backend, preset), &scene));
    assert!(polished_px < 0.6 * plain_px, "{polished_px} against {plain_px}");
}

fn a_rotation_lowers_no_confidence(backend: Backend) {
    let motion_px = |x: f32, y: f32| {
        let ((sin, cos), x, y) = (6.0_f32.to_radians().sin_cos(), x - 160.0, y - 120.0);
        [x * cos - y * sin - x, x * sin + y * cos - y]
    };
    let pair = Seeded { motion_px, ..SPECKLE }.pair(5);
    for preset in [Preset::Balanced, Preset::Accurate, Preset::Measure] {
        let hidden = mean_inside(&mut engine(backend, preset), &pair, |_, _, confidence| {
            f32::from(confidence < 0.25)
        });
        assert!(hidden < 0.01, "{preset} hides {hidden}");
    }
}

fn mere_noise_is_not_trusted_and_a_faint_texture_is(backend: Backend) {
    let wall = |noise| Seeded { spots_per_pixel: 0.0, noise, ..SPECKLE };
    let faint = Seeded { peak: 10.0, ..SPECKLE };
    for (scene, wanted) in [(wall(0.5), 0.0), (wall(1.5), 0.0), (wall(3.0), 0.0), (faint, 1.0)] {
        let pair = scene.pair(7);
        for &preset in Preset::ALL {
            let trusted = mean_inside(&mut engine(backend, preset), &pair, |_, _, confidence| {
                f32::from(confidence >= 0.25)
            });
            assert!((trusted - wanted).abs() < 0.02, "{preset}, noise {}: {trusted}", scene.noise);
        }
    }
}

fn uneven_light_on_particles_is_no_motion(backend: Backend) {
    // Each flash of a laser lights the sheet in its own way, and that is all the coarse levels show.
    let mut seed = 0;
    let pair = Seeded { motion_px: |_, _| [2.0, 1.0], ..PARTICLES }.pair(6).map(|frame| {
        seed += 1;
        capture(grey(SIZE.width, SIZE.height), |x, y| {
            let particles = f32::from(frame.bytes()[y as usize * SIZE.width + x as usize]) / 255.0;
            [0.5 * particles + 0.5 * texture(x / 16.0, y / 16.0, seed); 3]
        })
    });
    for &method in Method::ALL {
        let mut engine = Engine::new(backend, Settings { method, ..Settings::default() }).unwrap();
        let astray = mean_inside(&mut engine, &pair, |_, [u, v], _| {
            f32::from((u - 2.0).hypot(v - 1.0) > 1.0)
        });
        assert!(astray < 0.01, "{method}: {astray}");
    }
}
