//! The kernels, each compiled for the device when it is first launched.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use wgpu::BufferBindingType;

use super::compiling::while_compiling;
use super::pipeline_cache::PipelineCache;
use super::shader::{ARGUMENTS_BINDING, BLOCKS_BEFORE_BINDING, Shader, Signature};
use crate::engine::gpu::kernels::code_of;
use crate::engine::gpu::launch::{Launch, Variant};
use crate::engine::gpu::memory::lock;

pub(super) struct Pipelines {
    subgroup_width: u32,
    cache: Option<PipelineCache>,
    compiled: Mutex<HashMap<Variant, Arc<Pipeline>>>,
}

pub(super) struct Pipeline {
    pub pipeline: wgpu::ComputePipeline,
    pub bindings: wgpu::BindGroupLayout,
    pub signature: Signature,
}

impl Pipelines {
    pub fn new(subgroup_width: u32, cache: Option<PipelineCache>) -> Self {
        Self { subgroup_width, cache, compiled: Mutex::default() }
    }

    /// The pipeline of each launch. Those that are new are compiled side by side.
    pub fn for_launches(&self, device: &wgpu::Device, launches: &[Launch]) -> Vec<Arc<Pipeline>> {
        let mut new: BTreeSet<_> = launches.iter().map(Launch::variant).collect();
        new.retain(|variant| !lock(&self.compiled).contains_key(variant));
        // The lock is not held while compiling, since that takes long and other threads have work of their
        // own.
        new.par_iter().for_each(|&variant| {
            let pipeline = while_compiling(variant.kernel, || self.compile(device, variant));
            lock(&self.compiled).entry(variant).or_insert(Arc::new(pipeline));
        });
        self.cache.iter().filter(|_| !new.is_empty()).for_each(PipelineCache::save);
        let compiled = lock(&self.compiled);
        launches.iter().map(|launch| compiled[&launch.variant()].clone()).collect()
    }

    fn compile(&self, device: &wgpu::Device, Variant { kernel: name, block }: Variant) -> Pipeline {
        let Shader { module, signature } = Shader::new(code_of(name), block, self.subgroup_width);
        let uniforms = [ARGUMENTS_BINDING, BLOCKS_BEFORE_BINDING]
            .map(|binding| (binding, BufferBindingType::Uniform));
        let buffers = signature
            .buffers
            .iter()
            .map(|it| (it.binding, BufferBindingType::Storage { read_only: !it.is_written }));
        let entries =
            uniforms.into_iter().chain(buffers).map(|(binding, ty)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility: wgpu::ShaderStages::COMPUTE,
                ty: wgpu::BindingType::Buffer {
                    ty,
                    has_dynamic_offset: false,
                    min_binding_size: None,
                },
                count: None,
            });
        let label = Some(name);
        let bindings = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label,
            entries: &Vec::from_iter(entries),
        });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label,
            bind_group_layouts: &[Some(&bindings)],
            immediate_size: 0,
        });
        let source = wgpu::ShaderModuleDescriptor {
            label,
            source: wgpu::ShaderSource::Naga(Cow::Owned(module)),
        };
        // SAFETY: as on CUDA, each kernel keeps within the buffers that its arguments describe, all of its
        // loops end, and it divides by no zero.
        let module = unsafe {
            device.create_shader_module_trusted(source, wgpu::ShaderRuntimeChecks::unchecked())
        };
        let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label,
            layout: Some(&layout),
            module: &module,
            entry_point: None,
            compilation_options: wgpu::PipelineCompilationOptions {
                constants: &[],
                zero_initialize_workgroup_memory: false,
            },
            cache: self.cache.as_ref().map(|it| &it.cache),
        });
        Pipeline { pipeline, bindings, signature }
    }
}
