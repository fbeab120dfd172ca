//! Lists the cameras. nokhwa's own list lacks those on USB before macOS 14.

use std::ffi::CStr;

use nokhwa::utils::{CameraIndex, CameraInfo};
use nokhwa_bindings_macos::get_raw_device_info;
use objc::rc::autoreleasepool;
use objc::{class, msg_send, sel, sel_impl};

use super::formats::{Id, elements};

/// The kinds of device. One on USB is of the fifth kind from macOS 14 on, and of the last before.
const DEVICE_TYPES: [&CStr; 6] = [
    c"AVCaptureDeviceTypeBuiltInUltraWideCamera",
    c"AVCaptureDeviceTypeBuiltInWideAngleCamera",
    c"AVCaptureDeviceTypeBuiltInTelephotoCamera",
    c"AVCaptureDeviceTypeBuiltInTrueDepthCamera",
    c"AVCaptureDeviceTypeExternal",
    c"AVCaptureDeviceTypeExternalUnknown",
];
/// The text of `AVMediaTypeVideo`.
const VIDEO: &CStr = c"vide";
const ANY_POSITION: isize = 0;

/// Each camera, with its unique identifier as its `misc`.
pub(super) fn devices() -> Vec<CameraInfo> {
    autoreleasepool(|| {
        let (types, video) = (DEVICE_TYPES.map(string), string(VIDEO));
        // SAFETY: each message has the arguments that its class declares, and the pool keeps all objects alive.
        let devices: Id = unsafe {
            let types: Id =
                msg_send![class!(NSArray), arrayWithObjects: types.as_ptr() count: types.len()];
            let session: Id = msg_send![
                class!(AVCaptureDeviceDiscoverySession),
                discoverySessionWithDeviceTypes: types mediaType: video position: ANY_POSITION
            ];
            msg_send![session, devices]
        };
        let numbered = (0..).map(CameraIndex::Index).zip(elements(devices));
        numbered.map(|(index, device)| get_raw_device_info(index, device)).collect()
    })
}

/// An `NSString` that lasts as long as the present pool.
fn string(text: &CStr) -> Id {
    // SAFETY: the text ends with a zero, and is copied.
    unsafe { msg_send![class!(NSString), stringWithUTF8String: text.as_ptr()] }
}
