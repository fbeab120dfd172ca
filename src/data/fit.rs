//! Linear least squares with a few unknowns.

/// The normal equations of a fit with `N` unknowns.
pub(crate) struct Fit<const N: usize> {
    products: [[f64; N]; N],
    targets: [f64; N],
}

impl<const N: usize> Fit<N> {
    pub fn new() -> Self {
        Self { products: [[0.0; N]; N], targets: [0.0; N] }
    }

    /// The equations whose terms have these weighted sums of products, with each other and with the values.
    pub fn of_sums(products: [[f64; N]; N], targets: [f64; N]) -> Self {
        Self { products, targets }
    }

    /// Adds the equation that `terms`, each times its unknown, sum to `value`.
    #[inline]
    pub fn add(&mut self, terms: [f64; N], value: f64, weight: f64) {
        for ((row, target), term) in self.products.iter_mut().zip(&mut self.targets).zip(terms) {
            *target += weight * term * value;
            row.iter_mut().zip(terms).for_each(|(sum, other)| *sum += weight * term * other);
        }
    }

    /// Solves for the unknowns. An unknown that the equations leave open is 0.
    pub fn solve(self) -> [f64; N] {
        self.eliminate().0
    }

    /// Solves for the unknowns; `None` if the equations leave one open.
    pub fn solve_fully(self) -> Option<[f64; N]> {
        let (unknowns, is_full) = self.eliminate();
        is_full.then_some(unknowns)
    }

    fn eliminate(mut self) -> ([f64; N], bool) {
        let min = 1e-12 * (0..N).map(|at| self.products[at][at]).fold(0.0, f64::max);
        let mut pivots = [f64::INFINITY; N];
        for (at, kept) in pivots.iter_mut().enumerate() {
            let (pivot, target) = (self.products[at], self.targets[at]);
            if pivot[at] > min {
                *kept = pivot[at];
                for other in (0..N).filter(|&other| other != at) {
                    let share = self.products[other][at] / pivot[at];
                    self.targets[other] -= share * target;
                    let row = &mut self.products[other];
                    row.iter_mut().zip(pivot).for_each(|(sum, part)| *sum -= share * part);
                }
            }
        }
        (
            std::array::from_fn(|at| self.targets[at] / pivots[at]),
            pivots.iter().all(|it| it.is_finite()),
        )
    }
}

pub(crate) fn dot<const N: usize>(terms: [f64; N], unknowns: [f64; N]) -> f64 {
    terms.iter().zip(unknowns).map(|(term, unknown)| term * unknown).sum()
}

/// The value that a `share` of all lie below; 0 if there are none.
pub(crate) fn quantile<T: Copy + Default + Into<f64>>(
    values: impl Iterator<Item = T>,
    share: f32,
) -> T {
    let mut values: Vec<_> = values.collect();
    let Some(last) = values.len().checked_sub(1) else { return T::default() };
    let rank = (f64::from(share) * last as f64).round() as usize;
    *values.select_nth_unstable_by(rank, |&a, &b| a.into().total_cmp(&b.into())).1
}
