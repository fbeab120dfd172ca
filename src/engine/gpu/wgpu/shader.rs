//! A kernel's whole WGSL, and where a launch's arguments go in it.

use wgpu::naga::{self, AddressSpace, Handle, StorageAccess, Type, TypeInner};

use crate::engine::gpu::kernels::KernelCode;

const THREAD: &str = include_str!("../../../../kernels/wgsl/thread.wgsl");
const SUBGROUP_LANES: &str = include_str!("../../../../kernels/wgsl/subgroup_lanes.wgsl");
const SHARED_LANES: &str = include_str!("../../../../kernels/wgsl/shared_lanes.wgsl");

/// The uniform buffers: the arguments, and `blocks_before` of `kernels/wgsl/thread.wgsl`.
pub(super) const ARGUMENTS_BINDING: u32 = 0;
pub(super) const BLOCKS_BEFORE_BINDING: u32 = 31;

pub(crate) struct Shader {
    pub module: naga::Module,
    pub signature: Signature,
}

/// The layout of a kernel's arguments. A launch gives them as a row of four-byte words, laid out as CUDA
/// takes them.
#[derive(Default)]
pub(crate) struct Signature {
    /// Each word's offset in the uniform buffer, in bytes.
    pub word_offsets: Vec<usize>,
    pub uniform_bytes: usize,
    /// The buffers that the kernel uses.
    pub buffers: Vec<BufferParameter>,
}

pub(crate) struct BufferParameter {
    /// The word that holds the buffer's number.
    pub word: usize,
    pub binding: u32,
    pub is_written: bool,
}

impl Shader {
    /// Builds a kernel's shader for blocks of one shape, on a GPU whose subgroups are at least
    /// `subgroup_width` wide, or 0 if it has none.
    pub fn new(code: &KernelCode, [width, height]: [u32; 2], subgroup_width: u32) -> Self {
        let lanes =
            code.wgsl.lines().next().and_then(|line| line.strip_prefix("// lanes: ")?.parse().ok());
        let prelude = match lanes.expect("the first line states the lanes") {
            1 => "",
            lanes if subgroup_width >= lanes => SUBGROUP_LANES,
            _ => SHARED_LANES,
        };
        let block = format!("const BLOCK_WIDTH = {width}u;\nconst BLOCK_HEIGHT = {height}u;\n");
        let module = naga::front::wgsl::parse_str(&[&block, THREAD, prelude, code.wgsl].concat());
        let module = module.expect("the embedded WGSL is valid");
        Self { signature: Signature::of(&module), module }
    }
}

impl Signature {
    fn of(module: &naga::Module) -> Self {
        let bound_to = |binding: u32| {
            let mut globals = module.global_variables.iter().map(|(_, global)| global);
            globals.find(|global| global.binding.as_ref().is_some_and(|it| it.binding == binding))
        };
        let arguments = bound_to(ARGUMENTS_BINDING).expect("every kernel has arguments").ty;
        let uniform_bytes = module.types[arguments].inner.size(module.to_ctx()) as usize;
        let (mut word_offsets, mut number_words) = (Vec::new(), Vec::new());
        flatten(module, arguments, 0, &mut word_offsets, &mut number_words);
        // Slang numbers the buffers in the order of the arguments, and drops those that are not used.
        let buffers = (ARGUMENTS_BINDING + 1..).zip(number_words).filter_map(|(binding, word)| {
            let AddressSpace::Storage { access } = bound_to(binding)?.space else { return None };
            Some(BufferParameter {
                word,
                binding,
                is_written: access.contains(StorageAccess::STORE),
            })
        });
        Self { word_offsets, uniform_bytes, buffers: buffers.collect() }
    }
}

/// Lists the offsets of a type's words, and which of all words so far hold a buffer's number.
fn flatten(
    module: &naga::Module,
    of: Handle<Type>,
    offset: u32,
    word_offsets: &mut Vec<usize>,
    number_words: &mut Vec<usize>,
) {
    match &module.types[of].inner {
        TypeInner::Struct { members, .. } => {
            for member in members {
                if member.name.as_ref().is_some_and(|name| name.starts_with("buffer_number")) {
                    number_words.push(word_offsets.len());
                }
                flatten(module, member.ty, offset + member.offset, word_offsets, number_words);
            }
        }
        &TypeInner::Array { base, size: naga::ArraySize::Constant(len), stride } => {
            for index in 0..len.get() {
                flatten(module, base, offset + index * stride, word_offsets, number_words);
            }
        }
        plain => word_offsets
            .extend((offset as usize..).step_by(4).take(plain.size(module.to_ctx()) as usize / 4)),
    }
}
