//! The network's weights, as `training/train.py` writes them.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use half::f16;

use super::shape::{LayerShape, SCALES};

/// All layers' weights, in groups for four units.
///
/// A matrix has a run of groups for each four of its units: one for each input, and then the biases. Each scale
/// from 0 up has the two matrices of its layer for the way up, and then those for the way down.
pub(crate) struct Weights {
    pub groups: Vec<[f32; 4]>,
    pub up: Vec<Layer>,
    pub down: Vec<Layer>,
}

/// A layer, and the places of its two matrices among the groups.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub shape: LayerShape,
    pub matrices: [Range<usize>; 2],
}

impl Weights {
    /// The weights that are built in.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            let weights = Weights::read(include_bytes!("weights.bin"));
            Arc::new(weights.expect("the embedded weights are those of this network"))
        });
        EMBEDDED.clone()
    }

    /// The groups with each matrix transposed, so that those of one input lie together.
    pub fn by_input(&self) -> Vec<[f32; 4]> {
        let mut groups = self.groups.clone();
        for Layer { shape, matrices } in self.up.iter().chain(&self.down) {
            for (matrix, units) in matrices.iter().zip([shape.hidden, shape.outputs]) {
                let (runs, per_run) = (units / 4, matrix.len() * 4 / units);
                for (at, group) in groups[matrix.clone()].iter_mut().enumerate() {
                    *group = self.groups[matrix.start + at % runs * per_run + at / runs];
                }
            }
        }
        groups
    }

    /// Reads little-endian half floats. Gives `None` if their number is wrong.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let mut end = 0;
        let mut layer = |shape @ LayerShape { inputs, hidden, outputs }| {
            let matrices = [(inputs, hidden), (hidden, outputs)].map(|(inputs, units)| {
                let start = end;
                end += (inputs + 1) * units / 4;
                start..end
            });
            Layer { shape, matrices }
        };
        let layers = (0..SCALES.len())
            .map(|scale| (layer(LayerShape::up(scale)), layer(LayerShape::down(scale))));
        let (up, down) = layers.unzip();
        let groups = bytes.as_chunks::<2>().0.as_chunks::<4>().0.iter();
        let groups = groups.map(|group| group.map(|half| f16::from_le_bytes(half).to_f32()));
        (bytes.len() == end * size_of::<[f16; 4]>()).then(|| Self {
            groups: groups.collect(),
            up,
            down,
        })
    }
}

impl std::fmt::Debug for Weights {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} weights", 4 * self.groups.len())
    }
}
