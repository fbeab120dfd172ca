//! What microscopes and their programs say in a TIFF file: where each page belongs, its time and its scale.

mod axes;
mod description;
mod imagej;
mod ome;
mod reading;
mod scanimage;
#[cfg(test)]
mod tests;
mod tifffile;
mod units;

pub(super) use self::description::Tags;
pub(super) use self::ome::Siblings;
pub(super) use self::reading::{describe, stated_page_count};
pub(super) use self::units::plain_pixel_size_m;
