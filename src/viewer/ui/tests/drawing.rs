//! What the layers show of known fields, and their pixels, drawn off screen.

use super::*;
use crate::analysis::{Span, Units};
use crate::data::uncertainty::confidence_of;
use crate::render::tests::scene;
use crate::render::{Continuity, NoArrows};
use crate::settings::{Layer, Measure};

const SIZE: Size = Size::new(96, 64);

#[test]
fn automatic_ranges_suit_slight_motion_and_follow_the_units() {
    for layer in [Layer::Color, Layer::Speed, Layer::U, Layer::Arrows] {
        let mut scene = scene(SIZE, 2, layer, |x, _| [0.07 * (x / 9.0).sin(), 0.0, 0.9]);
        let mut continuity = Continuity::default();
        continuity.carry(&mut scene, true);
        assert_eq!(scene.carried.no_arrows, (layer == Layer::Arrows).then_some(NoArrows::Slight));
        scene.view.arrow_threshold_px = 0.0;
        continuity.carry(&mut scene, true);
        assert_eq!((scene.range(layer), scene.carried.no_arrows), (0.08, None), "{layer}");

        let span = Span { dt_s: Some(0.01), ..Span::default() };
        scene.units =
            Units::new(&Measure { pixel_length: 0.5, ..Measure::default() }.into(), &span);
        continuity.carry(&mut scene, false);
        assert_eq!(scene.range(layer), 4.0, "{layer} in mm/s");
    }
}

#[test]
fn tracers_drift_with_each_new_field_and_avoid_hidden_vectors() {
    let mut continuity = Continuity::default();
    let mut dots = |frame| {
        let mut scene = scene(SIZE, 1, Layer::Tracers, |_, y| [1.5, 0.0, f32::from(y < 32.0)]);
        scene.span.frame = frame;
        continuity.carry(&mut scene, false);
        let strokes = scene.carried.tracers.unwrap();
        Vec::from_iter(strokes.iter().filter(|it| it.freshness > 1.0).map(|it| it.ends_px[0]))
    };
    let (first, again, third) = (dots(7), dots(7), dots(9));
    assert!(first == again && first.len() >= 10 && third.iter().all(|[_, y]| *y < 32.0));
    let has_drifted =
        |[x, y]: &&[f32; 2]| third.iter().any(|to| (to[0] - x - 3.0).hypot(to[1] - y) < 1e-3);
    assert!(first.iter().filter(has_drifted).count() + 3 >= first.len());
}

#[test]
fn layers_of_motion_follow_an_uncertain_hand_and_gradients_only_what_is_valid() {
    let field = |x: f32, y: f32| match x < 48.0 {
        true => [19.0 - 0.1 * y, 0.0, confidence_of(5.0)],
        false => [3.5 - 0.007 * y, 0.0, confidence_of(0.1)],
    };
    for (layer, range) in [
        (Layer::Color, 20.0),
        (Layer::Speed, 20.0),
        (Layer::U, 20.0),
        (Layer::Arrows, 20.0),
        (Layer::Vorticity, 0.008),
        (Layer::Uncertainty, 6.0),
    ] {
        let mut scene = scene(SIZE, 2, layer, field);
        Continuity::default().carry(&mut scene, true);
        assert_eq!(scene.range(layer), range, "{layer}");
    }
    let dots = |uncertainty_px| {
        let mut scene =
            scene(SIZE, 2, Layer::Tracers, |_, _| [20.0, 0.0, confidence_of(uncertainty_px)]);
        Continuity::default().carry(&mut scene, true);
        scene.carried.tracers.unwrap().iter().filter(|it| it.freshness > 1.0).count()
    };
    assert_eq!([dots(5.0), dots(14.0)], [24, 0]);
}

#[test]
fn tracers_can_keep_to_what_moves() {
    let mut scene = scene(SIZE, 1, Layer::Tracers, |_, y| [3.0 * f32::from(y < 32.0), 0.0, 0.9]);
    scene.view.tracer_only_moving = true;
    Continuity::default().carry(&mut scene, true);
    let strokes = scene.carried.tracers.unwrap();
    assert!(strokes.len() > 10 && strokes.iter().all(|it| it.ends_px[0][1] < 32.0));
}

mod display {
    use egui::{Pos2, Rect, pos2};

    use super::*;
    use crate::data::track::Stroke;
    use crate::data::{Picture, Pixels, Track};
    use crate::output::offscreen::Offscreen;
    use crate::render::draw::stage::screen_from_image;
    use crate::render::{DrawnVectors, Numbers, Placement, Quantity};
    use crate::settings::Choice;
    use crate::settings::view::Layers;

    fn rgb(picture: &Picture, at: Pos2) -> [u8; 3] {
        let Pixels::Rgba8(pixels) = &picture.pixels else { panic!("a deep picture") };
        let [red, green, blue, _] = pixels[at.y as usize * picture.size.width + at.x as usize];
        [red, green, blue]
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn each_scalar_has_its_colour_and_a_clockwise_turn_is_positive() {
        // The flow goes down right of the middle, and so clockwise. The drift is large enough that half
        // floats could not hold the rotation.
        let field = |x: f32, y: f32| {
            let (right, down) = (x - 48.0, y - 32.0);
            let confidence = if x < 20.0 { 0.01 } else { 0.6 };
            [24.0 - 4e-4 * down - 1e-4 * right, -18.0 + 4e-4 * right - 1e-4 * down, confidence]
        };
        let mut offscreen = Offscreen::new(None).unwrap();
        // The diverging maps are used backward, so that red is positive.
        for (layer, range, map, place) in [
            (Layer::Speed, 40.0, colorous::VIRIDIS, 0.75),
            (Layer::U, 48.0, colorous::RED_BLUE, 0.25),
            (Layer::V, 20.0, colorous::BROWN_GREEN, 0.95),
            (Layer::Vorticity, 1e-3, colorous::RED_BLUE, 0.1),
            (Layer::Divergence, 1e-3, colorous::PINK_GREEN, 0.6),
            (Layer::Confidence, 1.0, colorous::MAGMA, 0.6),
        ] {
            for (step_px, opacity) in [(1, 1.0), (5, 0.5)] {
                let mut scene = scene(SIZE, step_px, layer, field);
                scene.view.lock_range(layer, Some(range));
                let value = crate::settings::Value::Real(opacity);
                layer.setting("opacity").unwrap().set(&mut scene.view, value).unwrap();
                let drawn = offscreen.draw_scene(&scene).unwrap();
                let [shown, hidden] = [48.0, 8.0].map(|x| rgb(&drawn, pos2(x, 32.0)));
                let (color, video) = (
                    map.eval_continuous(place).into_array(),
                    rgb(scene.picture.on_host().unwrap(), Pos2::ZERO),
                );
                for c in 0..3 {
                    let expected =
                        opacity * f32::from(color[c]) + (1.0 - opacity) * f32::from(video[c]);
                    assert!(
                        (f32::from(shown[c]) - expected).abs() <= 3.0,
                        "{layer}: {shown:?} {color:?}"
                    );
                }
                assert_eq!(hidden, video, "{layer}");
            }
        }
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn a_map_has_the_colours_of_its_bar() {
        let mut offscreen = Offscreen::new(None).unwrap();
        let (usual, with_video) = (crate::settings::View::default(), &[Layer::Video, Layer::U][..]);
        for (layers, u_opacity, fade, ranges) in [
            (with_video, usual.u_opacity, false, 0.0),
            (with_video, usual.u_opacity, true, -0.6),
            (&[Layer::U], usual.u_opacity, true, 0.0),
            (&[Layer::U], 0.6, true, 0.0),
            (&[Layer::U], 0.6, true, 0.8),
        ] {
            let mut scene =
                scene(Size::new(300, 200), 1, Layer::U, |_, _| [5.0 * ranges, 0.0, 0.9]);
            let layers = Layers::of(layers);
            scene.view = crate::settings::View { layers, u_opacity, fade, u_range: 5.0, ..usual };
            let drawn = offscreen.draw_scene(&scene).unwrap();
            let left = crate::render::draw::stage::MARGIN_PT;
            let on_bar = pos2(left + 94.0 + 84.0 * ranges, 200.0 - left - 28.0);
            let [map, bar] = [pos2(150.0, 40.0), on_bar].map(|at| rgb(&drawn, at));
            assert!((0..3).all(|c| map[c].abs_diff(bar[c]) <= 4), "{ranges}: {map:?} {bar:?}");
        }
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn a_doubtful_hand_is_tinted_with_its_shading_over_a_grey_wall() {
        let field = |x: f32, _| {
            if x < 48.0 { [10.0, 0.0, confidence_of(9.0)] } else { [0.5, 0.0, confidence_of(1.0)] }
        };
        let mut scene = scene(SIZE, 1, Layer::Color, field);
        let pixel =
            |at: usize| if at / SIZE.width < 32 { [30, 60, 30, 255] } else { [90, 160, 90, 255] };
        let pixels = Pixels::Rgba8((0..SIZE.pixels()).map(pixel).collect());
        scene.picture = Picture { size: SIZE, pixels }.into();
        let view = &mut scene.view;
        (view.fade, view.video_muting, view.color_opacity, view.color_range) =
            (true, 1.0, 1.0, 10.0);
        let drawn = Offscreen::new(None).unwrap().draw_scene(&scene).unwrap();
        let [dark, bright, wall] =
            [pos2(20.0, 9.0), pos2(20.0, 50.0), pos2(70.0, 50.0)].map(|at| rgb(&drawn, at));
        assert!(
            dark[0] > 150 && dark[1] < 20 && bright[0] > 240 && (40..120).contains(&bright[1]),
            "{dark:?} {bright:?}"
        );
        assert!(wall.iter().all(|part| part.abs_diff(98) <= 2), "{wall:?}");
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn the_shaders_draw_the_vectors_that_the_host_counts_as_drawn() {
        let mut offscreen = Offscreen::new(None).unwrap();
        // Lengths run along x and uncertainties along y, and none lies within rounding of a limit.
        let field = |x: f32, y: f32| {
            [1.5 * 1.1_f32.powf(x - 39.5), 0.0, confidence_of(1.1_f32.powf(y - 30.25))]
        };
        let size = Size::new(72, 56);
        let dense = Layer::ALL.iter().filter(|layer| layer.has_colors());
        let of_many_vectors = [Layer::Strain, Layer::Statistics, Layer::Mode];
        for &layer in dense.filter(|layer| !of_many_vectors.contains(layer)) {
            let mut scene = scene(size, 1, layer, field);
            let mut draw = |scene: &Scene| offscreen.draw_scene(scene).unwrap();
            let solid = draw(&scene);
            // Without the video, colours fade by their sureness alone.
            (scene.view.fade, scene.view.layers) = (true, Layers::of(&[layer]));
            let faded = draw(&scene);
            let (video, flow) = (scene.picture.on_host().unwrap(), scene.flow.as_ref().unwrap());
            let numbers = Numbers::of(layer, flow, &scene).unwrap();
            for [x, y] in (0..size.pixels()).map(|at| [at % size.width, at / size.width]) {
                let ([u, v, _], [_, confidence]) = (numbers.sample([x, y]), numbers.at([x, y]));
                let is_drawn =
                    DrawnVectors::of(layer, &scene.rule).have(&scene.rule, [u, v, confidence]);
                let at = pos2(x as f32, y as f32);
                assert_eq!(rgb(&solid, at) != rgb(video, at), is_drawn, "{layer} at {at}");
                assert_eq!(rgb(&faded, at) != [0; 3], is_drawn, "{layer} at {at}, faded");
            }
            let is_of_motion = layer.kind(&scene.view) == Some(Quantity::Motion);
            let hand = pos2(67.0, 47.0);
            let takes_hand = is_of_motion || layer == Layer::Uncertainty;
            assert_eq!(rgb(&faded, hand) == rgb(&solid, hand), takes_hand, "{layer}");
        }
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn strain_lies_on_the_deformed_specimen_at_any_zoom() {
        // A strip from 20 to 80 is stretched by half and moves by 40 px, before a wall that cannot be followed.
        let field = |x: f32, y: f32| match (20.0..80.0).contains(&x) && (20.0..70.0).contains(&y) {
            true => [40.0 + 0.5 * (x - 20.0), 0.0, 0.9],
            false => [0.0; 3],
        };
        let mut scene = scene(Size::new(200, 90), 1, Layer::Strain, field);
        (scene.rule.has_strain, scene.rule.strain_type) =
            (true, crate::settings::StrainType::Logarithmic);
        scene.view.strain_range = 200.0 * 1.5_f32.ln();
        crate::render::Continuity::default().carry(&mut scene, true);
        let crate::render::Style::Scalar(strain) = Layer::Strain.style_in(&scene.view) else {
            unreachable!()
        };
        let video = rgb(scene.picture.on_host().unwrap(), pos2(0.0, 0.0));
        let mut offscreen = Offscreen::new(None).unwrap();
        let drawn = offscreen.draw_scene(&scene).unwrap();
        let is_strain =
            |found: [u8; 3]| found.iter().zip(strain.rgb(0.75)).all(|(a, b)| a.abs_diff(b) < 4);
        assert!([70.0, 105.0, 140.0].iter().all(|&x| is_strain(rgb(&drawn, pos2(x, 45.0)))));
        assert!([25.0, 50.0, 160.0].iter().all(|&x| rgb(&drawn, pos2(x, 45.0)) == video));
        let deformed = scene.carried.deformed.clone().unwrap();
        assert_eq!(
            [135, 40].map(|x| deformed.start_of(
                [x, 45],
                &scene.flow.as_ref().unwrap().grid,
                &scene.rule
            )),
            [Some([70, 45]), None]
        );
        scene.placement = scene.placement.looking_at([135.0, 45.0], 10.0);
        assert!(is_strain(rgb(&offscreen.draw_scene(&scene).unwrap(), pos2(100.0, 45.0))));
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn the_uncertainty_has_its_colour_whether_or_not_a_vector_is_valid() {
        let field =
            |x: f32, _| [0.0, 0.0, [confidence_of(0.4), confidence_of(3.0), 0.0][x as usize / 32]];
        let mut scene = scene(SIZE, 1, Layer::Uncertainty, field);
        scene.view.uncertainty_range_px = 4.0;
        let drawn = Offscreen::new(None).unwrap().draw_scene(&scene).unwrap();
        for (x, share) in [(16.0, 0.1), (48.0, 0.75)] {
            let (shown, color) =
                (rgb(&drawn, pos2(x, 9.0)), colorous::PLASMA.eval_continuous(share));
            assert!(
                shown.iter().zip(color.into_array()).all(|(a, b)| a.abs_diff(b) <= 3),
                "{shown:?}"
            );
        }
        assert_eq!(rgb(&drawn, pos2(80.0, 9.0)), rgb(scene.picture.on_host().unwrap(), Pos2::ZERO));
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn picture_field_and_track_meet_on_one_crisp_pixel_at_any_zoom_and_display_scale() {
        let (size, [x, y]) = (Size::new(1001, 13), [902, 6]);
        let mut offscreen = Offscreen::new(None).unwrap();
        for (zoom, px_per_pt) in [(12.0, 1.0), (17.3, 1.5), (41.7, 2.0), (25.0, 1.25)] {
            let is_marked = |at_x: f32, at_y: f32| (at_x, at_y) == (x as f32, y as f32);
            let mut scene =
                scene(size, 1, Layer::Confidence, |x, y| [0.0, 0.0, f32::from(is_marked(x, y))]);
            scene.rule.min_confidence = 0.5;
            scene.placement =
                Placement::fit(size, [150.0, 120.0], px_per_pt).looking_at([902.2, 6.3], zoom);
            let stage = Rect::from_min_size(Pos2::ZERO, vec2(150.0, 120.0) / px_per_pt);
            let screen_from_image = screen_from_image(stage, &scene.placement);
            let pixel = pos2(x as f32, y as f32);
            // The middle and the area of what is not black, and the share of that which is blended.
            let mut spot = |scene: &Scene| {
                let drawn = offscreen.draw_scene(scene).unwrap();
                let places =
                    (0..150 * 120).map(|at| pos2((at % 150) as f32 + 0.5, (at / 150) as f32 + 0.5));
                let lit: Vec<_> = places.filter(|&at| rgb(&drawn, at)[0] > 0).collect();
                let red = |at: &Pos2| f32::from(rgb(&drawn, *at)[0]);
                let (weight, max) =
                    (lit.iter().map(red).sum::<f32>(), lit.iter().map(red).fold(0.0, f32::max));
                let middle =
                    lit.iter().fold(Pos2::ZERO, |sum, at| sum + at.to_vec2() * red(at) / weight);
                (middle, (weight / max).sqrt(), (lit.len() as f32).sqrt())
            };
            let mut check = |scene: &Scene, middle_px: Pos2, side_px: Option<f32>| {
                let (middle, side, reach) = spot(scene);
                let expected = screen_from_image * middle_px * px_per_pt;
                assert!(middle.distance(expected) < 0.6, "{zoom}: {middle} for {expected}");
                let is_square =
                    |side_px: f32| (side - side_px * zoom).abs() < 1.0 && reach < side + 2.0;
                assert!(side_px.is_none_or(is_square), "{zoom}: {side} {reach}");
            };
            scene.view.layers.set(Layer::Video, false);
            check(&scene, pixel, Some(1.0));

            scene.view.layers = Layers::of(&[Layer::Tracks]);
            scene.trails =
                Some(Arc::new(vec![Stroke::dot(&Track { id: 0, position_px: pixel.into() })]));
            check(&scene, pixel, None);

            // The picture itself, and then a level of its pyramid, whose odd size was rounded up.
            scene.view.layers = Layers::of(&[Layer::Video]);
            for (by, size) in [(1, size), (2, Size::new(501, 7))] {
                let mut pixels = vec![[0, 0, 0, 255]; size.pixels()];
                pixels[y / by * size.width + x / by] = [255; 4];
                scene.picture = Picture { size, pixels: Pixels::Rgba8(pixels) }.into();
                check(&scene, pixel + vec2(0.5, 0.5) * (by - 1) as f32, Some(by as f32));
            }
        }
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn frames_of_any_shape_are_drawn_and_no_velocity_without_time() {
        let mut offscreen = Offscreen::new(None).unwrap();
        for (width, height, step_px) in [(1, 1, 1), (3, 2, 16), (5000, 3, 1), (2, 700, 7)] {
            let size = Size::new(width, height);
            let mut scene = scene(size, step_px, Layer::Speed, |_, _| [3.0, 4.0, 1.0]);
            let layers = [Layer::Color, Layer::Vorticity, Layer::Arrows, Layer::Tracks];
            layers.into_iter().for_each(|layer| scene.view.layers.set(layer, true));
            Continuity::default().carry(&mut scene, true);
            let drawn = offscreen.draw_scene(&scene).unwrap();
            let last = pos2(width as f32 - 1.0, height as f32 - 1.0);
            assert!(
                drawn.size == size
                    && rgb(&drawn, last) != rgb(scene.picture.on_host().unwrap(), last),
                "{size}"
            );

            let span = Span { dt_s: Some(0.0), ..Span::default() };
            scene.units =
                Units::new(&Measure { pixel_length: 1.0, ..Measure::default() }.into(), &span);
            Continuity::default().carry(&mut scene, true);
            assert!(
                offscreen.draw_scene(&scene).unwrap() == **scene.picture.on_host().unwrap(),
                "{size}"
            );
        }
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn a_sequence_is_drawn_the_same_each_time_with_its_legends() {
        let size = Size::new(301, 200);
        let sequence = |legends: bool| {
            let mut offscreen = Offscreen::new(None).unwrap();
            [0, 1, 2].map(|frame| {
                let mut still = scene(size, 2, Layer::Tracers, |x, y| [y / 50.0, -x / 50.0, 1.0]);
                still.view.layers.set(Layer::Arrows, true);
                still.view.legends = legends || frame < 2;
                (still.span.frame, still.placement) = (frame, Offscreen::placement(size));
                let scene = offscreen.next_scene(still);
                offscreen.draw_scene(&scene).unwrap()
            })
        };
        let (first, second) = (sequence(true), sequence(false));
        assert!(first[..2] == second[..2] && first[0] != first[1] && first[0].size == size);
        let in_legend = pos2(142.0, 168.0);
        assert_ne!(rgb(&first[2], in_legend), rgb(&second[2], in_legend));
        assert!(
            rgb(&first[0], in_legend).iter().all(|&value| value < 45),
            "the first frame has it"
        );
    }
}
