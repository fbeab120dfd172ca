//! What the names in a folder say: which files are frames, in which order, and how far apart.

mod counter;
pub(super) mod dates;
mod groups;
mod series;
pub(super) mod spacing;
#[cfg(test)]
mod tests;
mod unnumbered;

#[cfg(feature = "viewer")]
pub(super) use self::groups::pattern_with;
pub(super) use self::series::{Series, find_series};
