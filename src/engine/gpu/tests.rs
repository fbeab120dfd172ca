//! Checks the lowering against the kernels' own declarations. These tests need no GPU.

use super::cuda::device::parameter_sizes;
use super::driver::Capacity;
use super::dry_run::{launches, preprocessing_launches};
use super::kernels::{KERNELS, code_of};
use super::launch::Launch;
use super::track_launches::TrackEntry;
use super::trial::preprocessing::preprocessed_frames;
use crate::data::{Size, Track};
use crate::engine::executor::TrackList;
use crate::engine::schedule::{Schedule, Work};
use crate::settings::{Choice, Method, Preset, Settings, TrackSettings};

/// The launches of every method and preset on frames of some sizes.
fn all_launches(sizes: &[Size], has_large_blocks: bool) -> Vec<Launch> {
    let multiprocessors = if has_large_blocks { 132 } else { 16 };
    let capacity = Capacity { multiprocessors, has_large_blocks, large_block: None };
    let mut all = Vec::from_iter(
        preprocessed_frames().iter().flat_map(|it| preprocessing_launches(it).unwrap()),
    );
    for (&method, &preset) in
        Method::ALL.iter().flat_map(|it| Preset::ALL.iter().map(move |preset| (it, preset)))
    {
        let settings = Settings { method, smoothing_px: 1.0, ..Settings::from_preset(preset) };
        let work = Work { tracking: Some(TrackSettings::default()), ..Work::flow(settings) };
        all.extend(
            sizes.iter().flat_map(|&size| launches(&Schedule::new(size, work), capacity).unwrap()),
        );
    }
    all
}

/// One launch for each kernel and shape of its blocks, on a GPU without large blocks.
#[cfg(feature = "wgpu")]
pub(super) fn small_variants() -> Vec<Launch> {
    let sizes = [Size::new(96, 72), Size::new(640, 480), Size::new(1920, 1080)];
    let mut variants = all_launches(&sizes, false);
    variants.sort_by_key(Launch::variant);
    variants.dedup_by_key(|launch| launch.variant());
    variants
}

#[cfg(feature = "wgpu")]
#[test]
fn without_large_blocks_every_launch_keeps_within_256_threads_and_16_kb() {
    use super::wgpu::shader::Shader;

    for Launch { kernel, shape, .. } in small_variants() {
        let (width, height, _) = shape.threads;
        // Lanes without subgroups take the most memory.
        let Shader { module, .. } = Shader::new(code_of(kernel), [width, height], 0);
        let shared = module.global_variables.iter().map(|(_, global)| global);
        let shared = shared.filter(|global| global.space == naga::AddressSpace::WorkGroup);
        let bytes: u32 = shared
            .map(|global| module.types[global.ty].inner.size(module.to_ctx()).next_multiple_of(16))
            .sum();
        assert!(width * height <= 256 && bytes <= 16 << 10, "{kernel}: {width}x{height}, {bytes}");
    }
}

#[test]
fn every_launch_has_blocks_and_the_arguments_that_its_kernel_declares() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut unused: Vec<_> = KERNELS.iter().map(|code| code.name).collect();
    let mut any_size = || Size::new(random.usize(1..3000), random.usize(1..3000));
    for has_large_blocks in [false, true] {
        let sizes = [Size::new(1, 1), any_size(), any_size()];
        for Launch { kernel, shape, arguments, .. } in all_launches(&sizes, has_large_blocks) {
            unused.retain(|&name| name != kernel);
            assert_eq!(
                Some(arguments.iter().map(Vec::len).collect()),
                parameter_sizes(code_of(kernel).ptx),
                "{kernel}"
            );
            assert!(
                shape.block_count() > 0 && shape.threads.0 * shape.threads.1 <= 1024,
                "{kernel}"
            );
        }
    }
    assert_eq!(unused, [""; 0]);
}

#[cfg(feature = "wgpu")]
#[test]
fn every_kernel_translates_to_metal_and_hlsl_with_and_without_subgroups() {
    use naga::back::{hlsl, msl};
    use naga::valid::{Capabilities, ValidationFlags, Validator};

    use super::wgpu::shader::Shader;

    let has_lanes = |wgsl: &str| !wgsl.starts_with("// lanes: 1\n");
    let variants = KERNELS
        .iter()
        .flat_map(|code| [Some((code, 0)), has_lanes(code.wgsl).then_some((code, 32))]);
    for (code, subgroup_width) in variants.flatten() {
        let (name, Shader { module, signature }) =
            (code.name, Shader::new(code, [32, 1], subgroup_width));
        assert_eq!(
            4 * signature.word_offsets.len(),
            parameter_sizes(code.ptx).unwrap().iter().sum::<usize>(),
            "{name}"
        );
        assert!(signature.buffers.len() <= 8, "{name}");

        let allowed =
            if subgroup_width > 0 { Capabilities::SUBGROUP } else { Capabilities::empty() };
        let info = Validator::new(ValidationFlags::all(), allowed).validate(&module).expect(name);
        let for_metal = msl::Options { lang_version: (2, 2), ..Default::default() };
        let (metal, entries) =
            msl::write_string(&module, &info, &for_metal, &Default::default()).expect(name);
        assert!(metal.contains("kernel void") && entries.entry_point_names[0].is_ok(), "{name}");
        let shader_model =
            if subgroup_width > 0 { hlsl::ShaderModel::V6_0 } else { hlsl::ShaderModel::V5_1 };
        let (mut text, options) =
            (String::new(), hlsl::Options { shader_model, ..Default::default() });
        let entries = hlsl::Writer::new(&mut text, &options, &Default::default())
            .write(&module, &info, None)
            .expect(name);
        assert!(
            text.contains("[numthreads(32, 1, 1)]") && entries.entry_point_names[0].is_ok(),
            "{name}"
        );
    }
}

#[test]
fn a_list_of_tracks_comes_back_as_it_went() {
    let tracks =
        vec![Track { id: 3, position_px: [1.5, 2.0] }, Track { id: 9, position_px: [0.0, 7.25] }];
    let list = TrackList { tracks, next_id: 12 };
    let mut entries = TrackEntry::encode(&list);
    entries.resize(10, bytemuck::Zeroable::zeroed());
    assert_eq!(TrackEntry::decode(&entries), list);
}
