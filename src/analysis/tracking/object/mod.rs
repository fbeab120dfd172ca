//! Probes that follow an object, on the host and so alike for every back end.
//!
//! ```text
//! frame > cutout > template (search, align) > matcher (smeared as the object moves)
//!       > tracker (one way from a key frame, past look-alikes) > path > reading
//! ```

mod backdrop;
mod cutout;
mod kinematics;
mod look_alike;
mod matcher;
mod path;
mod pose;
mod template;
mod tracker;

pub(crate) use self::kinematics::{FieldContext, frames_read};
pub(crate) use self::path::Paths;
