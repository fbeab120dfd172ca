//! Hands the kernels to a GPU maker's own shader compiler. `scripts/vendor-compilers` sets those up.

use std::process::Command;

use naga::back::spv;
use naga::valid::{Capabilities, ValidationFlags, Validator};

use super::kernels::code_of;
use super::launch::Launch;
use super::tests::small_variants;
use super::wgpu::shader::Shader;

#[test]
#[ignore = "needs the compiler that FLOWVANE_SHADER_COMPILER names"]
fn every_kernel_compiles_and_spills_no_register() {
    let folder = tempfile::tempdir().unwrap();
    let mut compiler = Command::new(std::env::var("FLOWVANE_SHADER_COMPILER").unwrap());
    let variants = small_variants();
    for Launch { kernel, shape, .. } in &variants {
        let (width, height, _) = shape.threads;
        let Shader { module, .. } = Shader::new(code_of(kernel), [width, height], 8);
        let info = Validator::new(ValidationFlags::all(), Capabilities::SUBGROUP)
            .validate(&module)
            .unwrap();
        // As in `wgpu/pipeline.rs`, nothing is checked or cleared.
        let options = spv::Options {
            lang_version: (1, 3),
            force_loop_bounding: false,
            zero_initialize_workgroup_memory: spv::ZeroInitializeWorkgroupMemoryMode::None,
            ..Default::default()
        };
        let words = spv::write_vec(&module, &info, &options, None).unwrap();
        let file = folder.path().join(format!("{kernel}-{width}x{height}.spv"));
        std::fs::write(&file, bytemuck::cast_slice(&words)).unwrap();
        compiler.arg(file);
    }
    let report = String::from_utf8(compiler.output().unwrap().stdout).unwrap();
    let report = report.replace(&format!("{}/", folder.path().display()), "");
    println!("{report}");
    let compiled = Vec::from_iter(report.lines().filter(|line| line.contains("|result=0|")));
    assert_eq!(compiled.len(), variants.len());
    let spills = |line: &&str| {
        let mut counts = line.split('|').filter(|it| it.starts_with("Spill")).peekable();
        assert!(counts.peek().is_some(), "{line}");
        // Scalar registers spill into the lanes of a vector register, and not into memory.
        counts.any(|count| !count.contains("SGPR") && !count.ends_with("=0"))
    };
    let spilling = compiled.into_iter().filter(spills).filter_map(|line| line.split('|').next());
    assert_eq!(Vec::from_iter(spilling), [""; 0]);
}
