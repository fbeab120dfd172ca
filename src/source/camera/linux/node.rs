//! A V4L2 device node: what it is, and the format that it captures in.
//!
//! The v4l crate has no multi-planar calls, leaves the matrix out of its formats, and panics at
//! names and values that it does not expect. So these calls are made here, with its bindings.

use std::io::{self, ErrorKind};
use std::mem::zeroed;

use v4l::v4l2::vidioc;
use v4l::{Device, Fraction, v4l_sys as sys};

use crate::data::Size;
use crate::data::yuv::Matrix;
use crate::source::camera::problem::Problem;

const BIG_ENDIAN: u32 = 1 << 31;
const BIG_ENDIAN_SUFFIX: &str = "-BE";
/// The capability of a node that is only the end of a pipeline, which something else must set up.
const NEEDS_PIPELINE: u32 = 0x2000_0000;

/// A structure of the kernel's interface.
///
/// # Safety
/// All zeros must be a valid value.
pub(super) unsafe trait Plain: Sized {
    fn blank() -> Self {
        // SAFETY: the trait's own condition.
        unsafe { zeroed() }
    }
}

macro_rules! plain {
    ($($name:ident)+) => {$(
        // SAFETY: the structure holds only integers, raw pointers, and arrays and unions of those.
        unsafe impl Plain for sys::$name {}
    )+};
}
plain!(v4l2_buffer v4l2_capability v4l2_ext_control v4l2_ext_controls v4l2_fmtdesc v4l2_format);
plain!(v4l2_pix_format v4l2_pix_format_mplane v4l2_plane v4l2_query_ext_ctrl v4l2_querymenu);
plain!(v4l2_requestbuffers v4l2_streamparm);

pub(super) struct Node {
    pub number: u32,
    pub device: Device,
    pub driver: String,
    pub capabilities: u32,
}

/// The format that a driver has agreed to.
pub(super) struct Granted {
    pub code: String,
    pub size: Size,
    /// The strides of the first two planes; `None` where the driver does not say.
    pub strides_bytes: [Option<usize>; 2],
    pub matrix: Matrix,
}

impl Node {
    pub fn open(number: u32) -> Result<Self, Problem> {
        let device = Device::new(number as usize).map_err(|error| explain(number, &error))?;
        let mut node = Self { number, device, driver: String::new(), capabilities: 0 };
        let mut about = sys::v4l2_capability::blank();
        // SAFETY: the request's own structure.
        unsafe { node.call(vidioc::VIDIOC_QUERYCAP, &mut about) }.map_err(node.explain())?;
        let is_per_node = about.capabilities & sys::V4L2_CAP_DEVICE_CAPS != 0;
        node.capabilities = if is_per_node { about.device_caps } else { about.capabilities };
        node.driver = text(&about.driver);
        Ok(node)
    }

    /// # Safety
    /// `argument` must be the structure that `request` takes, and its pointers must be valid.
    pub unsafe fn call<T>(&self, request: vidioc::_IOC_TYPE, argument: &mut T) -> io::Result<()> {
        let (file, argument) = (self.device.handle().fd(), std::ptr::from_mut(argument).cast());
        loop {
            // SAFETY: the file is open, and the caller answers for the argument.
            match unsafe { v4l::v4l2::ioctl(file, request, argument) } {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => return outcome,
            }
        }
    }

    pub fn explain(&self) -> impl Fn(io::Error) -> Problem + use<> {
        let number = self.number;
        move |error| explain(number, &error)
    }

    /// Whether the node captures video, and is no codec or converter, which must be fed.
    pub fn captures(&self) -> bool {
        let capture = sys::V4L2_CAP_VIDEO_CAPTURE | sys::V4L2_CAP_VIDEO_CAPTURE_MPLANE;
        let converts = sys::V4L2_CAP_VIDEO_M2M | sys::V4L2_CAP_VIDEO_M2M_MPLANE;
        self.capabilities & capture != 0 && self.capabilities & converts == 0
    }

    pub fn needs_pipeline(&self) -> bool {
        self.capabilities & NEEDS_PIPELINE != 0
    }

    pub fn is_multiplanar(&self) -> bool {
        self.capabilities & sys::V4L2_CAP_VIDEO_CAPTURE == 0
    }

    pub fn buffer_type(&self) -> u32 {
        match self.is_multiplanar() {
            true => sys::v4l2_buf_type_V4L2_BUF_TYPE_VIDEO_CAPTURE_MPLANE,
            false => sys::v4l2_buf_type_V4L2_BUF_TYPE_VIDEO_CAPTURE,
        }
    }

    /// The codes of the pixel formats on offer.
    pub fn codes(&self) -> Vec<String> {
        let offer = |index| {
            let mut offer =
                sys::v4l2_fmtdesc { index, type_: self.buffer_type(), ..Plain::blank() };
            // SAFETY: the request's own structure.
            unsafe { self.call(vidioc::VIDIOC_ENUM_FMT, &mut offer) }.ok()?;
            Some(code_of(offer.pixelformat))
        };
        (0..1024).map_while(offer).collect()
    }

    pub fn format(&self) -> io::Result<Granted> {
        self.exchange(vidioc::VIDIOC_G_FMT, Plain::blank())
    }

    /// Asks the driver for a format. A `stride_bytes` of 0 leaves the padding to the driver.
    pub fn set_format(&self, code: &str, size: Size, stride_bytes: u32) -> io::Result<Granted> {
        let (width, height, pixelformat) = (size.width as u32, size.height as u32, fourcc(code));
        let field = sys::v4l2_field_V4L2_FIELD_NONE;
        let mut format = sys::v4l2_format::blank();
        if self.is_multiplanar() {
            let mut request =
                sys::v4l2_pix_format_mplane { width, height, pixelformat, field, ..Plain::blank() };
            request.plane_fmt.iter_mut().for_each(|plane| plane.bytesperline = stride_bytes);
            format.fmt.pix_mp = request;
        } else {
            let request =
                sys::v4l2_pix_format { width, height, pixelformat, field, ..Plain::blank() };
            format.fmt.pix = sys::v4l2_pix_format { bytesperline: stride_bytes, ..request };
        }
        self.exchange(vidioc::VIDIOC_S_FMT, format)
    }

    fn exchange(
        &self,
        request: vidioc::_IOC_TYPE,
        mut format: sys::v4l2_format,
    ) -> io::Result<Granted> {
        format.type_ = self.buffer_type();
        // SAFETY: both callers' requests take this structure, and any bits of it are valid as
        // either member of each union.
        let (fourcc, [width, height], strides, [space, encoding, range]) = unsafe {
            self.call(request, &mut format)?;
            if self.is_multiplanar() {
                let it = format.fmt.pix_mp;
                let (encoding, range) = (it.__bindgen_anon_1.ycbcr_enc, it.quantization);
                let strides = [0, usize::from(it.num_planes > 1)];
                let strides = strides.map(|plane| it.plane_fmt[plane].bytesperline);
                let colours = [it.colorspace, encoding.into(), range.into()];
                (it.pixelformat, [it.width, it.height], strides, colours)
            } else {
                let it = format.fmt.pix;
                let colours = match it.priv_ == sys::V4L2_PIX_FMT_PRIV_MAGIC {
                    true => [it.colorspace, it.__bindgen_anon_1.ycbcr_enc, it.quantization],
                    false => [it.colorspace, 0, 0],
                };
                (it.pixelformat, [it.width, it.height], [it.bytesperline; 2], colours)
            }
        };
        Ok(Granted {
            code: code_of(fourcc),
            size: Size::new(width as usize, height as usize),
            strides_bytes: strides.map(|bytes| Some(bytes as usize).filter(|&bytes| bytes > 0)),
            matrix: matrix(space, encoding, range),
        })
    }

    /// Asks for a time between frames, if one is given, and tells the one in force.
    pub fn interval(&self, request: Option<Fraction>) -> io::Result<Fraction> {
        let mut parameters = sys::v4l2_streamparm { type_: self.buffer_type(), ..Plain::blank() };
        // SAFETY: both requests take this structure, and any bits of it are valid as `capture`.
        unsafe {
            let is_set = request.is_some_and(|request| {
                parameters.parm.capture.timeperframe = request.into();
                self.call(vidioc::VIDIOC_S_PARM, &mut parameters).is_ok()
            });
            if !is_set {
                self.call(vidioc::VIDIOC_G_PARM, &mut parameters)?;
            }
            Ok(parameters.parm.capture.timeperframe.into())
        }
    }
}

/// A name as the kernel keeps it, which may be cut off within a letter.
pub(super) fn text(bytes: &[u8]) -> String {
    let name = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    String::from_utf8_lossy(name).trim().to_owned()
}

fn code_of(fourcc: u32) -> String {
    let suffix = if fourcc & BIG_ENDIAN == 0 { "" } else { BIG_ENDIAN_SUFFIX };
    text(&(fourcc & !BIG_ENDIAN).to_le_bytes()) + suffix
}

pub(super) fn fourcc(code: &str) -> u32 {
    let (letters, order) =
        code.strip_suffix(BIG_ENDIAN_SUFFIX).map_or((code, 0), |letters| (letters, BIG_ENDIAN));
    let letter = |at| letters.as_bytes().get(at).copied().unwrap_or(b' ');
    u32::from_le_bytes(std::array::from_fn(letter)) | order
}

/// What a format's `colorspace`, `ycbcr_enc` and `quantization` mean. The last two are 0 where they
/// follow from the first.
fn matrix(space: u32, encoding: u32, range: u32) -> Matrix {
    let standard = match (encoding, space) {
        (2 | 4, _) | (0, 3 | 12) => Matrix::BT709,
        (6 | 7, _) | (0, 10) => Matrix::BT2020,
        (8, _) | (0, 2) => Matrix::SMPTE_240M,
        _ => Matrix::BT601,
    };
    Matrix::new(standard, matches!((range, space), (1, _) | (0, 7)))
}

fn explain(number: u32, error: &io::Error) -> Problem {
    match error.raw_os_error().unwrap_or_default() {
        libc::EBUSY => Problem::Busy,
        libc::ENODEV | libc::ENXIO => Problem::Unplugged,
        libc::ENOENT => Problem::Device(format!(
            "there is no /dev/video{number}; plug the camera in, or see which there are with \
             `flowvane devices`"
        )),
        libc::EACCES | libc::EPERM => Problem::Device(format!(
            "you may not open /dev/video{number}; join the group video (sudo usermod -aG video \
             $USER) and log in again"
        )),
        libc::ENOSPC => Problem::Mode(
            "the USB bus has no room for this mode; try a smaller size, a lower frame rate or \
             another USB port"
                .into(),
        ),
        libc::EPIPE | libc::ENOLINK => Problem::Mode(format!(
            "its driver reports: {error}; if it is a sensor on a ribbon cable or built in, set up \
             its pipeline with media-ctl, or pipe its frames in from libcamera"
        )),
        _ => Problem::Mode(format!(
            "its driver reports: {error}; plug it in again, or try another mode that `flowvane \
             devices` lists"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_keep_their_case_and_byte_order() {
        assert_eq!(fourcc("Y16-BE"), 0xA036_3159);
        for code in ["YUYV", "pgAA", "Y10", "Y16", "Y16-BE"] {
            assert_eq!(code_of(fourcc(code)), code);
        }
        assert_eq!(text(b"Kamera f\xC3\0rest"), "Kamera f\u{FFFD}");
    }

    #[test]
    fn matrix_and_range_follow_the_colour_space_unless_they_are_stated() {
        let (srgb, rec709, jpeg) = (8, 3, 7);
        assert_eq!(matrix(srgb, 0, 0), Matrix::WEBCAM);
        assert_eq!(matrix(rec709, 0, 0), Matrix::new(Matrix::BT709, false));
        assert_eq!(matrix(rec709, 1, 0), Matrix::WEBCAM);
        assert_eq!(matrix(srgb, 2, 1), Matrix::new(Matrix::BT709, true));
        assert_eq!(matrix(jpeg, 0, 0), Matrix::new(Matrix::BT601, true));
        assert_eq!(matrix(jpeg, 0, 2), Matrix::WEBCAM);
    }
}
