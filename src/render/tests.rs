//! The shaders, checked without a GPU, and their pixels, drawn off screen.

use std::mem::offset_of;
use std::path::Path;

use wgpu::naga;

use super::draw::constants::with_constants;
use super::draw::uniforms::Uniforms;
use super::*;
use crate::analysis::field::rule::ReadingRule;
use crate::data::{FlowGrid, Picture, Pixels, Size};
use crate::settings::{Config, Layer, Value, View};

const BACKGROUND: [u8; 4] = [30, 60, 90, 255];

/// A plain picture at its own size under one opaque layer, of a field that is given at each pixel.
pub(crate) fn scene(
    size: Size,
    step_px: usize,
    layer: Layer,
    field: impl Fn(f32, f32) -> [f32; 3],
) -> Scene {
    let cells = FlowGrid::cells(size, step_px);
    let pixel = |cell, side_px| FlowGrid::pixel_of(cell, step_px, side_px) as f32;
    let sample =
        |at| field(pixel(at % cells.width, size.width), pixel(at / cells.width, size.height));
    let samples = (0..cells.pixels()).map(sample).collect();
    let mut view = View { arrow_dimming: 0.0, legends: false, fade: false, ..View::default() };
    view.layers.set(Layer::Arrows, false);
    view.layers.set(layer, true);
    layer.setting("opacity").unwrap().set(&mut view, Value::Real(1.0)).unwrap();
    Scene {
        picture: Picture { size, pixels: Pixels::Rgba8(vec![BACKGROUND; size.pixels()]) }.into(),
        tone: Tone::PLAIN,
        has_black_ground: true,
        warp: None,
        flow: Some(FlowGrid { frame_size: size, step_px, samples }.into()),
        span: Default::default(),
        units: Default::default(),
        rule: ReadingRule::new(&Config::default(), size),
        is_lossy: false,
        marks: Default::default(),
        trails: None,
        view,
        placement: Placement::fit(size, [size.width as f32, size.height as f32], 1.0),
        carried: Default::default(),
    }
}

/// Each file of `shaders/` that draws, behind the common parts, parsed and validated.
fn modules() -> Vec<naga::Module> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("shaders");
    let read = |path: &Path| std::fs::read_to_string(path).unwrap();
    let common = ["uncertainty.wgsl", "camera.wgsl", "common.wgsl", "image.wgsl"]
        .map(|name| folder.join(name));
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let compile = |path: std::path::PathBuf| {
        let source =
            with_constants(&String::from_iter(common.iter().chain([&path]).map(|it| read(it))));
        let module = naga::front::wgsl::parse_str(&source)
            .unwrap_or_else(|error| panic!("{path:?}: {}", error.emit_to_string(&source)));
        naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default())
            .validate(&module)
            .unwrap_or_else(|error| panic!("{path:?}: {}", error.emit_to_string(&source)));
        module
    };
    paths
        .filter(|path| {
            !common.contains(path)
                && !["numbers.wgsl", "fit.wgsl"].iter().any(|it| path.ends_with(it))
        })
        .map(compile)
        .collect()
}

#[test]
fn every_shader_is_valid_and_has_both_stages() {
    let modules = modules();
    assert!(modules.len() >= 3);
    for module in modules {
        let stages: Vec<_> = module.entry_points.iter().map(|entry| entry.stage).collect();
        assert_eq!(stages[..2], [naga::ShaderStage::Vertex, naga::ShaderStage::Fragment]);
    }
}

#[test]
fn the_uniforms_mirror_the_shaders() {
    let module = modules().remove(0);
    let mut types = module.types.iter().map(|(_, found)| found);
    let uniforms = types.find(|found| found.name.as_deref() == Some("Uniforms")).unwrap();
    let naga::TypeInner::Struct { members, span } = &uniforms.inner else { panic!("no struct") };
    let in_shader: Vec<_> = members
        .iter()
        .map(|field| (field.name.as_deref().unwrap(), field.offset as usize))
        .collect();
    macro_rules! offsets {
        ($($field:ident)+) => { [$((stringify!($field), offset_of!(Uniforms, $field))),+] };
    }
    let in_rust = offsets!(
        target_size_px image_size_px corner_px zoom dot_radius_px tone_gain tone_exponent
        tone_black picture_taps picture_step_px field_origin_px field_step_px min_confidence opacity
        px_per_pt draws_shown arrow_width_px per_picture_texel per_field_texel per_color_texel
        saturation fade zero_share least_saturation stroke_size stroke_tint shake warp_places warp_step_px
        warp_gain is_deformed
    );
    assert_eq!(in_shader, in_rust);
    assert_eq!(*span as usize, size_of::<Uniforms>());
}

mod display {
    use std::sync::Arc;

    use wgpu::TextureFormat::{Rgba8Unorm, Rgba8UnormSrgb};

    use super::*;
    use crate::data::Track;
    use crate::data::color_wheel::wheel_rgb;
    use crate::data::track::Stroke;
    use crate::data::uncertainty::confidence_of;
    use crate::render::scene::description::ARROW_SATURATION;

    const SIDE_PX: usize = 64;

    /// A plain picture with one arrow, whose tail is at its middle and which is 24 px long at the
    /// end of its range, 4 px.
    fn scene(sample: [f32; 3], layer: Layer) -> Scene {
        let mut scene = super::scene(Size::new(SIDE_PX, SIDE_PX), 64, layer, |_, _| sample);
        scene.view = View { arrow_spacing_pt: 64, arrow_scale: 0.25, ..scene.view };
        scene.view.lock_range(layer, Some(4.0));
        Continuity::default().carry(&mut scene, true);
        scene
    }

    fn gpu() -> (wgpu::Device, wgpu::Queue) {
        let adapter = wgpu::Instance::default().request_adapter(&Default::default());
        let adapter = pollster::block_on(adapter).expect("a graphics driver");
        pollster::block_on(adapter.request_device(&device_descriptor(&adapter))).unwrap()
    }

    fn draw(
        (device, queue): &(wgpu::Device, wgpu::Queue),
        format: wgpu::TextureFormat,
        scene: &Scene,
    ) -> Vec<[u8; 4]> {
        let side = SIDE_PX as u32;
        let target = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: side, height: side, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(4 * side * side),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut renderer = Renderer::new(device, queue, format);
        renderer.prepare(device, queue, scene);
        let mut encoder = device.create_command_encoder(&Default::default());
        renderer.paint(&mut encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &target.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            })],
            ..Default::default()
        }));
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * side), ..Default::default() };
        let copy = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(target.as_image_copy(), copy, target.size());
        queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        bytemuck::cast_slice(&buffer.get_mapped_range(..).unwrap()).to_vec()
    }

    fn is_close(drawn: [u8; 4], expected: &[u8]) -> bool {
        drawn.iter().zip(expected).all(|(drawn, expected)| drawn.abs_diff(*expected) <= 3)
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn arrows_and_colours_follow_the_vector_on_either_kind_of_target() {
        let gpu = gpu();
        for format in [Rgba8Unorm, Rgba8UnormSrgb] {
            for [u, v] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0], [0.6, -0.8]] {
                let arrows = draw(&gpu, format, &scene([4.0 * u, 4.0 * v, 1.0], Layer::Arrows));
                let along =
                    |px: f32| arrows[(32.5 + px * v) as usize * SIDE_PX + (32.5 + px * u) as usize];
                let hue = wheel_rgb([ARROW_SATURATION * u, ARROW_SATURATION * v]);
                assert!(is_close(along(15.0), &hue), "{u} {v}: {:?}", along(15.0));
                assert!(is_close(along(-8.0), &BACKGROUND) && is_close(along(29.0), &BACKGROUND));

                let colors = draw(&gpu, format, &scene([2.0 * u, 2.0 * v, 1.0], Layer::Color));
                let hue = wheel_rgb([0.5 * u, 0.5 * v]);
                assert!(colors.iter().all(|&pixel| is_close(pixel, &hue)), "{u} {v}");
            }
        }
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn slow_and_doubtful_vectors_get_no_arrow() {
        let gpu = gpu();
        for sample in [[0.3, 0.0, 1.0], [4.0, 0.0, 0.1]] {
            let pixels = draw(&gpu, Rgba8Unorm, &scene(sample, Layer::Arrows));
            assert!(pixels.iter().all(|&pixel| pixel == BACKGROUND), "{sample:?}");
        }
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn an_arrow_is_blended_by_its_opacity() {
        let scene = scene([4.0, 0.0, confidence_of(2.23)], Layer::Arrows);
        let opacity = scene.carried.arrows.as_ref().unwrap()[0].opacity;
        let (hue, drawn) = (wheel_rgb([ARROW_SATURATION, 0.0]), draw(&gpu(), Rgba8Unorm, &scene));
        let blend = [0, 1, 2].map(|part| {
            (opacity * f32::from(hue[part]) + (1.0 - opacity) * f32::from(BACKGROUND[part])) as u8
        });
        assert!((0.3..0.7).contains(&opacity) && is_close(drawn[32 * SIDE_PX + 47], &blend));
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn a_track_is_a_dot_on_its_pixel_with_a_fading_trail_behind() {
        let strokes = vec![
            Stroke { ends_px: [[10.0, 20.0], [25.0, 20.0]], freshness: 0.4 },
            Stroke { ends_px: [[25.0, 20.0], [40.0, 20.0]], freshness: 1.0 },
            Stroke::dot(&Track { id: 0, position_px: [40.0, 20.0] }),
        ];
        let scene = Scene { trails: Some(Arc::new(strokes)), ..scene([0.0; 3], Layer::Tracks) };
        let pixels = draw(&gpu(), Rgba8Unorm, &scene);
        let at = |x: usize, y: usize| pixels[y * SIDE_PX + x];
        assert_eq!(at(40, 20), [255; 4]);
        assert_eq!([at(40, 18), at(39, 18)], [at(40, 22), at(41, 22)]);
        let [old, new] = [at(15, 20), at(32, 20)];
        assert!(new[0] == 255 && new[2] < 100 && (100..140).contains(&old[0]), "{old:?} {new:?}");
        assert_eq!([at(5, 20), at(45, 20), at(32, 23)], [BACKGROUND; 3]);
    }
}
