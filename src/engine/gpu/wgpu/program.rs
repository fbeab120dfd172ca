//! Launches as dispatches, with their arguments bound.

use std::sync::Arc;

use wgpu::{BufferUsages, SubmissionIndex};

use super::device::Wgpu;
use super::pipeline::Pipeline;
use super::shader::{ARGUMENTS_BINDING, BLOCKS_BEFORE_BINDING};
use crate::engine::gpu::launch::{Launch, LaunchShape};
use crate::error::Result;

/// A desktop resets a GPU that is busy with one job for two seconds. So a launch is dispatched in parts of no
/// more threads than `MAX_DISPATCH_THREADS`, and a submission holds no more than `MAX_SUBMISSION_THREADS`.
const MAX_DISPATCH_THREADS: usize = 1 << 22;
const MAX_SUBMISSION_THREADS: usize = 1 << 24;
/// The most blocks of a dispatch along each axis. Every GPU allows this many.
const MAX_BLOCKS: u32 = 65535;

pub(crate) struct Program {
    submissions: Vec<Vec<Dispatch>>,
}

struct Dispatch {
    pipeline: Arc<Pipeline>,
    bindings: wgpu::BindGroup,
    blocks: (u32, u32, u32),
}

impl Program {
    pub(super) fn new(gpu: &Wgpu, launches: &[Launch]) -> Result<Self> {
        let pipelines = gpu.pipelines.for_launches(&gpu.device, launches);
        gpu.check()?;

        let mut uniforms = Uniforms::new(gpu.device.limits().min_uniform_buffer_offset_alignment);
        // Most launches have one part. Sharing its place spares each a read from memory.
        let (at_origin, mut planned) =
            (uniforms.add(size_of::<[u32; 2]>(), [].into_iter()), Vec::new());
        for (launch, pipeline) in launches.iter().zip(pipelines) {
            #[cfg(test)]
            if launch.kernel == *gpu.idle_kernel.lock().unwrap() {
                continue;
            }
            let (signature, words) = (&pipeline.signature, launch.words());
            assert_eq!(
                words.len(),
                signature.word_offsets.len(),
                "the arguments of {}",
                launch.kernel
            );
            let arguments = uniforms
                .add(signature.uniform_bytes, signature.word_offsets.iter().copied().zip(words));
            for (blocks_before, part) in parts(launch.shape) {
                let before = match blocks_before {
                    [0, 0] => at_origin,
                    _ => uniforms
                        .add(size_of_val(&blocks_before), [0, 4].into_iter().zip(blocks_before)),
                };
                planned.push((launch, pipeline.clone(), [arguments, before], part));
            }
        }
        let buffer =
            gpu.new_buffer(uniforms.bytes.len(), BufferUsages::UNIFORM | BufferUsages::COPY_DST)?;
        gpu.queue.write_buffer(&buffer, 0, &uniforms.bytes);

        let (mut submissions, mut threads) = (vec![Vec::new()], 0);
        for (launch, pipeline, ranges, part) in planned {
            threads += part.thread_count();
            if threads > MAX_SUBMISSION_THREADS {
                threads = part.thread_count();
                submissions.push(Vec::new());
            }
            let bindings = bind(gpu, launch, &pipeline, &buffer, ranges);
            submissions.last_mut().expect("there is one").push(Dispatch {
                pipeline,
                bindings,
                blocks: part.blocks,
            });
        }
        gpu.check().map(|()| Self { submissions })
    }

    /// Queues the dispatches between two timestamps, of which `clock` has the set and the first index. Gives the last submission.
    pub(super) fn submit(
        &self,
        gpu: &Wgpu,
        clock: Option<(&wgpu::QuerySet, u32)>,
    ) -> Result<SubmissionIndex> {
        let last = self.submissions.len() - 1;
        let submit = |index: usize| {
            let (start, end) = ((index == 0).then_some(0), (index == last).then_some(1));
            let timestamp_writes =
                clock.filter(|_| start.or(end).is_some()).map(|(query_set, first)| {
                    wgpu::ComputePassTimestampWrites {
                        query_set,
                        beginning_of_pass_write_index: start.map(|at| first + at),
                        end_of_pass_write_index: end.map(|at| first + at),
                    }
                });
            gpu.submit(|encoder| {
                let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor {
                    label: None,
                    timestamp_writes,
                });
                for Dispatch { pipeline, bindings, blocks } in &self.submissions[index] {
                    pass.set_pipeline(&pipeline.pipeline);
                    pass.set_bind_group(0, bindings, &[]);
                    pass.dispatch_workgroups(blocks.0, blocks.1, blocks.2);
                }
            })
        };
        for index in 0..last {
            let submission = submit(index)?;
            // A window's drawing then waits for one part of a long program, and not for all.
            if gpu.shared.has_window() {
                gpu.wait(&submission)?;
            }
        }
        submit(last)
    }
}

/// An offset and a length, in bytes.
type UniformRange = (usize, usize);

/// The contents of a program's one uniform buffer.
struct Uniforms {
    bytes: Vec<u8>,
    alignment: usize,
}

impl Uniforms {
    fn new(alignment: u32) -> Self {
        Self { bytes: Vec::new(), alignment: alignment as usize }
    }

    /// Adds a struct, whose words come with their offsets in it.
    fn add(&mut self, len_bytes: usize, words: impl Iterator<Item = (usize, u32)>) -> UniformRange {
        let (start, len_bytes) =
            (self.bytes.len().next_multiple_of(self.alignment), len_bytes.next_multiple_of(16));
        self.bytes.resize(start + len_bytes, 0);
        for (offset, word) in words {
            self.bytes[start + offset..][..4].copy_from_slice(&word.to_ne_bytes());
        }
        (start, len_bytes)
    }
}

fn bind(
    gpu: &Wgpu,
    launch: &Launch,
    pipeline: &Pipeline,
    uniforms: &wgpu::Buffer,
    ranges: [UniformRange; 2],
) -> wgpu::BindGroup {
    let (words, parameters) = (launch.words(), &pipeline.signature.buffers);
    let buffers: Vec<_> = (parameters.iter())
        .map(|it| {
            gpu.registered(words[it.word])
                .unwrap_or_else(|| gpu.absent[usize::from(it.is_written)].clone())
        })
        .collect();
    let uniforms = ranges.map(|(offset, len)| uniforms.slice(offset as u64..(offset + len) as u64));
    let resources = uniforms.into_iter().chain(buffers.iter().map(|buffer| buffer.slice(..)));
    let numbers = [ARGUMENTS_BINDING, BLOCKS_BEFORE_BINDING]
        .into_iter()
        .chain(parameters.iter().map(|it| it.binding));
    let entries = numbers.zip(resources).map(|(binding, slice)| wgpu::BindGroupEntry {
        binding,
        resource: wgpu::BindingResource::Buffer(wgpu::BufferBinding {
            buffer: slice.buffer(),
            offset: slice.offset(),
            size: wgpu::BufferSize::new(slice.size()),
        }),
    });
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: Some(launch.kernel),
        layout: &pipeline.bindings,
        entries: &Vec::from_iter(entries),
    })
}

/// The dispatches of a launch: how many blocks come before each along x and y, and its own.
fn parts(shape: LaunchShape) -> impl Iterator<Item = ([u32; 2], LaunchShape)> {
    let (across, down, directions) = shape.blocks;
    let max_blocks = (MAX_DISPATCH_THREADS
        / LaunchShape { blocks: (1, 1, directions), ..shape }.thread_count())
        as u32;
    let width = across.min(max_blocks).min(MAX_BLOCKS);
    let height = (max_blocks / width).min(MAX_BLOCKS);
    (0..down).step_by(height as usize).flat_map(move |y| {
        (0..across).step_by(width as usize).map(move |x| {
            (
                [x, y],
                LaunchShape {
                    blocks: (width.min(across - x), height.min(down - y), directions),
                    ..shape
                },
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_of_a_launch_are_short_and_hold_each_block_once() {
        let mut random = fastrand::Rng::with_seed(15);
        for _ in 0..200 {
            let across = (random.u32(..1 << 19) >> random.u32(..19)).max(1);
            let blocks = (across, random.u32(1..=(1 << 19) / across), random.u32(1..=2));
            let shape = LaunchShape { blocks, threads: (32, random.u32(1..=32), 1) };
            let mut counts = vec![0_u8; (blocks.0 * blocks.1) as usize];
            for ([left, top], part) in parts(shape) {
                assert!(
                    part.thread_count() <= MAX_DISPATCH_THREADS
                        && part.blocks.0.max(part.blocks.1) <= MAX_BLOCKS
                );
                assert_eq!((part.blocks.2, part.threads), (blocks.2, shape.threads));
                for y in top..top + part.blocks.1 {
                    counts[(y * across + left) as usize..][..part.blocks.0 as usize]
                        .iter_mut()
                        .for_each(|it| *it += 1);
                }
            }
            assert!(counts.iter().all(|&count| count == 1), "{blocks:?}");
        }
    }
}
