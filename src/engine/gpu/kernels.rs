//! The kernels, as `scripts/build-kernels` has compiled them.

use std::sync::LazyLock;

pub(super) struct KernelCode {
    pub name: &'static str,
    pub ptx: &'static str,
    #[cfg(feature = "wgpu")]
    pub wgsl: &'static str,
}

macro_rules! embedded {
    ($($name:literal,)+) => {
        &[$(KernelCode {
            name: $name,
            ptx: include_str!(concat!("../../../kernels/generated/", $name, ".ptx")),
            #[cfg(feature = "wgpu")]
            wgsl: include_str!(concat!("../../../kernels/generated/", $name, ".wgsl")),
        }),+]
    };
}

pub(super) const KERNELS: &[KernelCode] = embedded![
    "add_rotation",
    "admit_candidates",
    "band_energies",
    "best_corners",
    "blur_layer",
    "cell_means",
    "clear_tracks",
    "compose",
    "corner_strengths",
    "demosaic",
    "densify",
    "derive",
    "detail_across",
    "double_field",
    "enlarge",
    "fine_step",
    "finish_luma",
    "follow",
    "halve",
    "horn_schunck",
    "infill_cells",
    "infill_spread",
    "infill_widen",
    "keep_signal",
    "less_camera",
    "match_round",
    "mix_mean",
    "moments",
    "preserve_edges",
    "rank_candidates",
    "refine",
    "refine_large",
    "repair_blend",
    "repair_cues",
    "repair_enter",
    "repair_pull",
    "repair_push",
    "reset_flow_across",
    "sample_result",
    "sample_tiles",
    "search",
    "shading_down",
    "smooth_field",
    "smooth_plane",
    "soften_across",
    "soften_down",
    "subtract_black",
    "tally_candidates",
    "turn_back",
    "uncertainty",
    "uncertainty_cues",
    "upsample_field",
    "window_across",
    "window_down",
    "zero_flow_gains",
];

/// # Panics
/// There is no such kernel.
pub(super) fn code_of(name: &str) -> &'static KernelCode {
    KERNELS.iter().find(|code| code.name == name).expect("every launch names an embedded kernel")
}

/// A key for the cache, under which nothing is found once any kernel has changed.
pub(super) fn cache_key(subject: &str, gpu_identity: &str) -> String {
    static CHECKSUM: LazyLock<u32> = LazyLock::new(|| {
        let mut hasher = crc32fast::Hasher::new();
        // The PTX changes whenever the WGSL does, since both come from one source.
        KERNELS.iter().for_each(|code| hasher.update(code.ptx.as_bytes()));
        hasher.finalize()
    });
    format!("{subject} of the kernels {:08x} on {gpu_identity}", *CHECKSUM)
}
