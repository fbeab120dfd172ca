//! Results that are handed out, and used again once nobody else holds them.

use std::sync::Arc;

use crate::error::Result;

/// A free result is dropped once this many fills have not needed it.
const MAX_IDLE_FILLS: u32 = 16;

/// Each result, with the number of fills for which it has been free.
pub(crate) struct Pool<T>(Vec<(Arc<T>, u32)>);

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Pool<T> {
    /// Has `fill` write to the first free result, or else to a `new` one.
    pub fn fill(
        &mut self,
        new: impl FnOnce() -> Result<T>,
        fill: impl FnOnce(&mut T) -> Result<()>,
    ) -> Result<Arc<T>> {
        self.0.retain_mut(|(result, idle_fills)| {
            *idle_fills = if Arc::get_mut(result).is_some() { *idle_fills + 1 } else { 0 };
            *idle_fills <= MAX_IDLE_FILLS
        });
        let (free, idle_fills) = match self.0.iter().position(|(_, idle_fills)| *idle_fills > 0) {
            Some(free) => &mut self.0[free],
            None => self.0.push_mut((Arc::new(new()?), 0)),
        };
        *idle_fills = 0;
        fill(Arc::get_mut(free).expect("only the pool holds a free result"))?;
        Ok(free.clone())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    #[test]
    fn it_makes_no_more_than_are_held_and_lets_idle_ones_go() {
        let (mut pool, mut held, mut made) = (Pool::default(), VecDeque::new(), 0);
        for (number, kept) in (0..200).zip([30; 100].into_iter().chain([0; 100])) {
            let new = || Ok(0).inspect(|_| made += 1);
            held.push_front(pool.fill(new, |it| Ok(()).inspect(|()| *it = number)).unwrap());
            assert!(held.iter().zip(0..).all(|(result, age)| **result == number - age));
            held.truncate(kept);
        }
        assert_eq!((made, pool.0.len()), (31, 1));
    }
}
