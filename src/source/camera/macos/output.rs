//! Takes a camera's buffers on macOS. The bindings' own delegate passes on only the bytes, although
//! rows can be padded and the size can differ from the one that was asked for.

use std::ffi::c_void;
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use nokhwa_bindings_macos::AVCaptureSession;
use nokhwa_bindings_macos::core_media::{self as media, CVPixelBufferRef};
use objc::declare::ClassDecl;
use objc::rc::StrongPtr;
use objc::runtime::{BOOL, Class, NO, Object, Sel};
use objc::{class, msg_send, sel, sel_impl};

use super::formats::Id;
use crate::data::Size;

/// The number of buffers that can wait for a slow reader. Further ones are dropped.
const QUEUED_BUFFERS: usize = 4;
/// Core Video's name for YUYV.
const YUYV: u32 = u32::from_be_bytes(*b"yuvs");
const READ_ONLY: u64 = 1;
/// The delegate's variable that points to its `SyncSender<Buffer>`.
const SENDER: &str = "sender";

#[link(name = "CoreVideo", kind = "framework")]
unsafe extern "C" {
    safe static kCVPixelBufferPixelFormatTypeKey: Id;
    safe static kCVPixelBufferWidthKey: Id;
    safe static kCVPixelBufferHeightKey: Id;
    fn CVPixelBufferGetWidth(buffer: CVPixelBufferRef) -> usize;
    fn CVPixelBufferGetHeight(buffer: CVPixelBufferRef) -> usize;
    fn CVPixelBufferGetBytesPerRow(buffer: CVPixelBufferRef) -> usize;
}

pub(super) struct Buffer {
    /// The pixels, or nothing if the buffer is not YUYV.
    pub bytes: Vec<u8>,
    pub size: Size,
    pub stride_bytes: usize,
    pub time: Option<Duration>,
}

static DELEGATE: LazyLock<&'static Class> = LazyLock::new(|| {
    let mut class =
        ClassDecl::new("FlowvaneCaptureDelegate", class!(NSObject)).expect("the name is our own");
    class.add_ivar::<*mut c_void>(SENDER);
    // SAFETY: both functions have the arguments of their selectors.
    unsafe {
        let take_sample = take_sample as extern "C" fn(&Object, Sel, Id, *mut c_void, Id);
        class.add_method(sel!(captureOutput:didOutputSampleBuffer:fromConnection:), take_sample);
        class.add_method(sel!(dealloc), dealloc as extern "C" fn(&Object, Sel));
    }
    class.register()
});

extern "C" fn take_sample(delegate: &Object, _: Sel, _: Id, sample: *mut c_void, _: Id) {
    // SAFETY: the sender lives as long as its delegate, and the sample until this call returns.
    let (sender, buffer) = unsafe {
        (&*delegate.get_ivar::<*mut c_void>(SENDER).cast::<SyncSender<Buffer>>(), copy(sample))
    };
    buffer.map(|buffer| sender.try_send(buffer));
}

extern "C" fn dealloc(delegate: &Object, _: Sel) {
    // SAFETY: the sender was boxed for this delegate alone, which nobody holds any more.
    unsafe {
        drop(Box::from_raw(delegate.get_ivar::<*mut c_void>(SENDER).cast::<SyncSender<Buffer>>()));
        msg_send![super(delegate, class!(NSObject)), dealloc]
    }
}

/// # Safety
/// `sample` must be a `CMSampleBuffer` that stays alive during the call.
unsafe fn copy(sample: *mut c_void) -> Option<Buffer> {
    // SAFETY: the image belongs to the sample. While it is locked, its one plane has a stride of bytes
    // for each of its rows.
    unsafe {
        let image = media::CMSampleBufferGetImageBuffer(sample.cast());
        if image.is_null() || media::CVPixelBufferLockBaseAddress(image, READ_ONLY) != 0 {
            return None;
        }
        let size = Size::new(CVPixelBufferGetWidth(image), CVPixelBufferGetHeight(image));
        let (start, stride_bytes) =
            (media::CVPixelBufferGetBaseAddress(image), CVPixelBufferGetBytesPerRow(image));
        let bytes =
            match !start.is_null() && media::CVPixelBufferGetPixelFormatType(image) == YUYV {
                true => std::slice::from_raw_parts(start.cast::<u8>(), stride_bytes * size.height)
                    .to_vec(),
                false => Vec::new(),
            };
        media::CVPixelBufferUnlockBaseAddress(image, READ_ONLY);
        let shot = media::CMSampleBufferGetPresentationTimeStamp(sample.cast());
        let time = Duration::try_from_secs_f64(shot.value as f64 / f64::from(shot.timescale)).ok();
        Some(Buffer { bytes, size, stride_bytes, time })
    }
}

/// An `AVCaptureVideoDataOutput` with its delegate.
pub(super) struct Output {
    output: StrongPtr,
    delegate: StrongPtr,
    queue: StrongPtr,
}

impl Output {
    /// An output that asks for YUYV of this size, and the receiver of its buffers.
    pub fn new(size: Size) -> (Self, Receiver<Buffer>) {
        let (sender, buffers) = sync_channel::<Buffer>(QUEUED_BUFFERS);
        let settings = [
            (kCVPixelBufferPixelFormatTypeKey, YUYV),
            (kCVPixelBufferWidthKey, size.width as u32),
            (kCVPixelBufferHeightKey, size.height as u32),
        ];
        // SAFETY: each object is new and so ours, and each method gets the types that it declares. A
        // dispatch queue is an object too.
        unsafe {
            let own = Self {
                output: StrongPtr::new(msg_send![class!(AVCaptureVideoDataOutput), new]),
                delegate: StrongPtr::new(msg_send![*DELEGATE, new]),
                queue: StrongPtr::new(
                    media::dispatch_queue_create(
                        c"flowvane camera".as_ptr(),
                        media::NSObject(std::ptr::null_mut()),
                    )
                    .0,
                ),
            };
            (**own.delegate).set_ivar(SENDER, Box::into_raw(Box::new(sender)).cast::<c_void>());
            let dictionary: Id = msg_send![class!(NSMutableDictionary), dictionary];
            for (key, value) in settings {
                let number: Id = msg_send![class!(NSNumber), numberWithUnsignedInt: value];
                let () = msg_send![dictionary, setObject: number forKey: key];
            }
            let () = msg_send![*own.output, setVideoSettings: dictionary];
            let () =
                msg_send![*own.output, setSampleBufferDelegate: *own.delegate queue: *own.queue];
            (own, buffers)
        }
    }

    /// Adds the output to a session, and returns whether the session has taken it.
    pub fn join(&self, session: &AVCaptureSession) -> bool {
        // SAFETY: both objects are alive, and the output is added only if that cannot throw.
        unsafe {
            let can_join: BOOL = msg_send![session.inner(), canAddOutput: *self.output];
            if can_join != NO {
                let () = msg_send![session.inner(), addOutput: *self.output];
            }
            can_join != NO
        }
    }
}

unsafe extern "C" {
    fn dispatch_sync_f(queue: Id, context: *mut c_void, work: extern "C" fn(*mut c_void));
}

impl Drop for Output {
    /// Waits for a call to the delegate that is under way, before the delegate is released.
    fn drop(&mut self) {
        extern "C" fn nothing(_: *mut c_void) {}
        let none: Id = std::ptr::null_mut();
        // SAFETY: a null delegate needs no queue, and `drop` never runs on the queue that it waits for.
        unsafe {
            let () = msg_send![*self.output, setSampleBufferDelegate: none queue: none];
            dispatch_sync_f(*self.queue, std::ptr::null_mut(), nothing);
        }
    }
}
