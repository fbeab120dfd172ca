//! How the picture is bent before it is drawn: to magnify a slight motion, and to take out the camera's shake.
//!
//! Both filter a motion in time, and depend on earlier fields alone, so they work on a live source. Neither
//! changes a field.
#![cfg_attr(not(feature = "viewer"), allow(dead_code, reason = "only a drawing reads a warp"))]

mod band_pass;
pub(crate) mod filters;
mod magnifier;
pub(crate) mod settings;
pub(crate) mod shift_grid;
mod stabiliser;
#[cfg(test)]
mod tests;
pub(crate) mod warper;
