//! A camera's formats on macOS. The bindings' `supported_formats_raw` fails as a whole on one format
//! that it does not know, and their `set_all` can abort, so the formats are read and set here.

use nokhwa_bindings_macos::core_media::CMVideoFormatDescriptionGetDimensions;
use nokhwa_bindings_macos::{AVCaptureDevice, AVFrameRateRange};
use objc::runtime::{BOOL, NO, Object};
use objc::{class, msg_send, sel, sel_impl};

use crate::data::Size;
use crate::source::camera::description::CameraMode;
use crate::source::camera::offers::MacFormat;
use crate::source::camera::problem::Problem;

pub(super) type Id = *mut Object;

/// The objects in an `NSArray`.
pub(super) fn elements(array: Id) -> Vec<Id> {
    // SAFETY: `array` is an NSArray, or null, which counts as empty.
    let count: usize = unsafe { msg_send![array, count] };
    // SAFETY: the index is within the array.
    (0..count).map(|at| unsafe { msg_send![array, objectAtIndex: at] }).collect()
}

/// Each `AVCaptureDeviceFormat`, with its `AVFrameRateRange`s. They last until the pool is drained.
fn objects_of(device: &AVCaptureDevice) -> Vec<(Id, Vec<Id>)> {
    // SAFETY: every AVCaptureDevice has this property, an NSArray.
    let formats = elements(unsafe { msg_send![device.inner(), formats] });
    // SAFETY: every AVCaptureDeviceFormat has this property, an NSArray.
    let ranges = |format: Id| unsafe { msg_send![format, videoSupportedFrameRateRanges] };
    formats.into_iter().map(|format| (format, elements(ranges(format)))).collect()
}

fn describe((format, ranges): &(Id, Vec<Id>)) -> MacFormat {
    // SAFETY: every format has a description, and one that is not of video has a size of 0.
    let sides =
        unsafe { CMVideoFormatDescriptionGetDimensions(msg_send![*format, formatDescription]) };
    MacFormat {
        size: Size::new(sides.width.max(0) as usize, sides.height.max(0) as usize),
        rates_hz: ranges.iter().map(|&range| AVFrameRateRange::from(range).max()).collect(),
    }
}

pub(super) fn formats_of(device: &AVCaptureDevice) -> Vec<MacFormat> {
    objects_of(device).iter().map(describe).collect()
}

/// A lock on the camera's configuration. While it exists, nothing else changes the format.
pub(super) struct FormatLock<'a>(&'a AVCaptureDevice);

impl<'a> FormatLock<'a> {
    pub fn set(device: &'a AVCaptureDevice, mode: &CameraMode) -> Result<Self, Problem> {
        let objects = objects_of(device);
        let (format, range) =
            MacFormat::find(&objects.iter().map(describe).collect::<Vec<_>>(), mode)
                .map(|(format, range)| (objects[format].0, objects[format].1[range]))
                .ok_or_else(|| Problem::Mode("it no longer offers this mode".into()))?;
        // SAFETY: the method takes a null pointer in place of an error.
        let is_locked: BOOL =
            unsafe { msg_send![device.inner(), lockForConfiguration: std::ptr::null_mut::<Id>()] };
        if is_locked == NO {
            return Err(Problem::Busy);
        }
        let key = |name: &std::ffi::CStr| -> Id {
            // SAFETY: the text ends in a zero, and is copied.
            unsafe { msg_send![class!(NSString), stringWithUTF8String: name.as_ptr()] }
        };
        // SAFETY: the device is locked, the format is one of its own, and the duration is that of one
        // of this format's ranges. So none of the setters throws.
        unsafe {
            let () = msg_send![device.inner(), setActiveFormat: format];
            let duration: Id = msg_send![range, valueForKey: key(c"minFrameDuration")];
            for name in [c"activeVideoMinFrameDuration", c"activeVideoMaxFrameDuration"] {
                let () = msg_send![device.inner(), setValue: duration forKey: key(name)];
            }
        }
        Ok(Self(device))
    }
}

impl Drop for FormatLock<'_> {
    fn drop(&mut self) {
        // SAFETY: the device was locked by us.
        unsafe { msg_send![self.0.inner(), unlockForConfiguration] }
    }
}
