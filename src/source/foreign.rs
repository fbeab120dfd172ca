//! Formats that flowvane knows by their names, and does not read.

use std::path::Path;

use super::interface::ends_in;
use crate::error::Error;

const TO_TIFF: &str = "export it as a TIFF stack or a folder of TIFF files";
/// Extensions, name and remedy of each format. Some hold a preview, which ffmpeg would take for the whole.
const FORMATS: [(&[&str], &str, &str); 10] = [
    (&["seq"], "Norpix sequences", TO_TIFF),
    (&["im7", "imx", "ims", "set"], "LaVision files", TO_TIFF),
    (&["b16", "pcoraw"], "PCO files", TO_TIFF),
    (
        &["nd2", "czi", "lif", "lsm", "oib", "oir", "vsi", "dcimg"],
        "a microscope's own format",
        TO_TIFF,
    ),
    (&["h5", "hdf5", "mat", "nc", "npz"], "archives of arrays", "save the frames as one .npy file"),
    (
        &["cr2", "cr3", "nef", "nrw", "arw", "raf", "orf", "rw2", "pef", "srw"],
        "a camera maker's raw photos",
        "convert it to DNG or TIFF",
    ),
    (
        &["braw", "r3d", "crm", "ari"],
        "a cinema camera's own raw video",
        "export it as CinemaDNG or ProRes",
    ),
    (&["zip", "gz", "tar", "7z", "rar", "xz", "zst"], "archives", "unpack it first"),
    (&["pdf", "svg", "psd"], "documents", "export its pictures as PNG files"),
    (&["flo"], "flow files", "open the frames that it was made from"),
];

/// The refusal of a file whose name says that it is of such a format.
pub(super) fn foreign_format(path: &Path) -> Option<Error> {
    let (_, name, remedy) = FORMATS.iter().find(|(extensions, ..)| ends_in(path, extensions))?;
    Some(Error::Invalid(format!("flowvane does not read {name}; {remedy}")))
}
