//! The numbers that the shaders take from the host.

use crate::analysis::field::deformation::{
    FITTED_UNCERTAINTY_PX, FITTED_UNCERTAINTY_RATIO, MAX_STRAY_PX, MIN_FITTED_SHARE,
    STRAIN_MARGIN_PX,
};
use crate::data::uncertainty::{SHOWN_LENGTH_PER_UNCERTAINTY, UNCERTAINTY_WEIGHT_PER_PX};
use crate::render::scene::visibility::{
    FAINT_MARGIN, FAINT_RANGES, FULL_MARGIN, MAX_NOISE_PX, NOISE_PER_UNCERTAINTY, PLAIN_MARGIN,
    PLAIN_RANGES,
};

/// A shader's source, behind the constants as WGSL.
pub(crate) fn with_constants(source: &str) -> String {
    macro_rules! declarations {
        ($($name:ident),+) => { [$(format!("const {} = {:?};\n", stringify!($name), $name)),+] };
    }
    let declarations = declarations!(
        UNCERTAINTY_WEIGHT_PER_PX,
        SHOWN_LENGTH_PER_UNCERTAINTY,
        FULL_MARGIN,
        FAINT_MARGIN,
        PLAIN_MARGIN,
        FAINT_RANGES,
        PLAIN_RANGES,
        NOISE_PER_UNCERTAINTY,
        MAX_NOISE_PX,
        FITTED_UNCERTAINTY_PX,
        FITTED_UNCERTAINTY_RATIO,
        MAX_STRAY_PX,
        MIN_FITTED_SHARE,
        STRAIN_MARGIN_PX
    );
    declarations.concat() + source
}
