//! The axes along which a stack's pages run.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Axis {
    Position,
    Slice,
    Channel,
    Time,
}

/// A page's number along each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Place([u64; 4]);

impl std::ops::Index<Axis> for Place {
    type Output = u64;

    fn index(&self, axis: Axis) -> &u64 {
        &self.0[axis as usize]
    }
}

impl std::ops::IndexMut<Axis> for Place {
    fn index_mut(&mut self, axis: Axis) -> &mut u64 {
        &mut self.0[axis as usize]
    }
}

impl Place {
    /// The place of a page along axes of these lengths, of which the first changes from page to page. An
    /// axis may be there twice. Pages beyond the end of all axes go on in time.
    pub fn of(mut page: u64, axes: &[(Axis, u64)]) -> Self {
        let (mut place, mut weights) = (Self::default(), Self([1; 4]));
        for &(axis, length) in axes.iter().chain([&(Axis::Time, u64::MAX)]) {
            place[axis] = place[axis].saturating_add((page % length).saturating_mul(weights[axis]));
            weights[axis] = weights[axis].saturating_mul(length);
            page /= length;
        }
        place
    }

    /// The inverse of [`Self::of`], where each axis is there once.
    pub fn page(self, axes: &[(Axis, u64)]) -> u64 {
        let further = |page: u64, &(axis, length): &(Axis, u64)| {
            page.saturating_mul(length).saturating_add(self[axis])
        };
        axes.iter().rev().fold(0, further)
    }
}
