//! Why a camera does not work, and what to do about it.

use crate::error::{Error, Remedy};

/// Why a camera fails. Each message is worded to follow the camera's name.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Problem {
    #[error("it is busy; close the program that is using it")]
    #[cfg_attr(windows, allow(dead_code, reason = "nokhwa does not tell it apart"))]
    Busy,
    #[error("it has been unplugged; plug it in again")]
    Unplugged,
    /// The device has failed in a way that no other mode would avoid, but the cause can pass.
    #[error("{0}")]
    Device(String),
    /// The mode has failed, and another may work.
    #[error("{0}")]
    Mode(String),
    /// The camera cannot do what is asked of it, and never will.
    #[error("{0}")]
    Unfit(String),
    #[error("a Raspberry Pi's sensor needs libcamera")]
    #[cfg(any(test, target_os = "linux"))]
    PiSensor { shift: u8 },
}

impl Problem {
    /// The problem as an error of one camera. It is an [`Error::Camera`] if it is worth waiting out.
    pub fn of_camera(&self, number: u32) -> Error {
        let message = format!("camera:{number}: {self}");
        match (self, self.remedy()) {
            (_, Some(remedy)) => Error::options(message, remedy),
            (Self::Unfit(_), _) => Error::Invalid(message),
            _ => Error::Camera(message),
        }
    }

    /// The message as `flowvane devices` shows it, with the flags of any remedy.
    pub fn with_flags(&self) -> String {
        crate::error::Warning { text: self.to_string(), remedy: self.remedy() }.with_flags()
    }

    fn remedy(&self) -> Option<Remedy> {
        match *self {
            #[cfg(any(test, target_os = "linux"))]
            Self::PiSensor { shift } => Some(Remedy::PipeFromLibcamera { shift }),
            _ => None,
        }
    }
}
