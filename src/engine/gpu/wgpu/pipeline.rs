//! The kernels, each compiled for the device when it is first launched.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use wgpu::BufferBindingType;

use super::compiling::while_compiling;
use super::shader::{ARGUMENTS_BINDING, BLOCKS_BEFORE_BINDING, Shader, Signature};
use crate::engine::gpu::kernels::code_of;
use crate::engine::gpu::launch::Launch;
use crate::engine::gpu::memory::lock;

/// A kernel's name, and the width and the height of its blocks.
type Variant = (&'static str, u32, u32);

pub(super) struct Pipelines {
    subgroup_width: u32,
    compiled: Mutex<HashMap<Variant, Arc<Pipeline>>>,
}

pub(super) struct Pipeline {
    pub pipeline: wgpu::ComputePipeline,
    pub bindings: wgpu::BindGroupLayout,
    pub signature: Signature,
}

impl Pipelines {
    pub fn new(subgroup_width: u32) -> Self {
        Self { subgroup_width, compiled: Mutex::default() }
    }

    pub fn for_launch(&self, device: &wgpu::Device, launch: &Launch) -> Arc<Pipeline> {
        let variant = (launch.kernel, launch.shape.threads.0, launch.shape.threads.1);
        let known = lock(&self.compiled).get(&variant).cloned();
        // The lock is not held while compiling, since that takes long and other threads have work of their
        // own.
        known.unwrap_or_else(|| {
            let new = Arc::new(while_compiling(launch.kernel, || self.compile(device, variant)));
            lock(&self.compiled).entry(variant).or_insert(new).clone()
        })
    }

    fn compile(&self, device: &wgpu::Device, (name, width, height): Variant) -> Pipeline {
        let Shader { module, signature } =
            Shader::new(code_of(name), [width, height], self.subgroup_width);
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
            cache: None,
        });
        Pipeline { pipeline, bindings, signature }
    }
}
