//! Probes that follow an object, on the host and so alike for every back end.
//!
//! ```text
//! frame > cutout > template (search, align) > tracker (one way from a key frame) > path > reading
//! ```

mod cutout;
mod kinematics;
mod path;
mod template;
mod tracker;

pub(crate) use self::path::Paths;
