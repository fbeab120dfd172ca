//! What one of Linux's video nodes is, judged from its driver and its name.

use super::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Camera,
    /// A Raspberry Pi's sensor, whose samples lie this many bits up in their words.
    PiSensor {
        shift: u8,
    },
    /// One of the dozens of nodes of Intel's IPU6 and IPU7. They list formats, and give frames only
    /// once a pipeline has been set up.
    IpuInput {
        is_first: bool,
    },
    /// Metadata, an output, a codec or an image processor.
    Other,
}

impl Role {
    /// The role of a node that claims to capture video.
    pub fn of(driver: &str, name: &str, needs_pipeline: bool) -> Self {
        match driver {
            "unicam" if needs_pipeline && name.ends_with("image") => Self::PiSensor { shift: 0 },
            "unicam" if needs_pipeline => Self::Other,
            "rp1-cfe" if name.ends_with("ch0") => Self::PiSensor { shift: 6 },
            "rp1-cfe" | "bcm2835-isp" | "pispbe" => Self::Other,
            _ if driver.contains("isys") || name.contains(" ISYS ") => {
                Self::IpuInput { is_first: name.ends_with(" 0") }
            }
            _ => Self::Camera,
        }
    }

    /// Whether the node is in the list of cameras. One node stands for all those of its device.
    pub fn is_listed(self) -> bool {
        !matches!(self, Self::Other | Self::IpuInput { is_first: false })
    }

    /// Why the node is listed without modes, if it is.
    pub fn problem(self) -> Option<Problem> {
        match self {
Self::PiSensor { shift } => Some(Problem::PiSensor { shift }),
Self::IpuInput { .. } => Some(Problem::Unfit(
"a camera behind Intel's IPU needs libcamera; relay it to a v4l2loopback device, as \
                 v4l2-relayd does, or pipe its frames in from GStreamer's libcamerasrc".into(),
)),
Self::Camera | Self::Other => None,
}
    }
}
