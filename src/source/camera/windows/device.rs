//! A camera as Media Foundation lists it. The order is the one that nokhwa counts in.

use std::sync::LazyLock;
use std::{ptr, slice};

use windows::Win32::Media::MediaFoundation as mf;
use windows::Win32::System::Com::{CoIncrementMTAUsage, CoTaskMemFree};
use windows::core::Result;

use crate::data::Size;
use crate::source::camera::offers::MediaType;

/// Makes COM and Media Foundation work on every thread, for as long as the program runs. nokhwa starts
/// them for one thread only, and stops them with its last camera.
static STARTED: LazyLock<Result<()>> = LazyLock::new(|| {
    // SAFETY: neither call takes a pointer.
    unsafe {
        CoIncrementMTAUsage().and_then(|_| mf::MFStartup(mf::MF_VERSION, mf::MFSTARTUP_NOSOCKET))
    }
});

/// A listed camera. Dropping it releases the camera, if it was activated.
pub(super) struct Device(mf::IMFActivate);

impl Device {
    pub fn all() -> Vec<Self> {
        Self::list()
            .inspect_err(|error| tracing::debug!("no cameras are listed: {error}"))
            .unwrap_or_default()
    }

    fn list() -> Result<Vec<Self>> {
        STARTED.clone()?;
        let (mut attributes, mut first, mut count) = (None, ptr::null_mut(), 0);
        // SAFETY: all pointers are to locals that outlive the calls.
        unsafe {
            mf::MFCreateAttributes(&raw mut attributes, 1)?;
            let Some(attributes) = attributes else { return Ok(Vec::new()) };
            attributes.SetGUID(
                &mf::MF_DEVSOURCE_ATTRIBUTE_SOURCE_TYPE,
                &mf::MF_DEVSOURCE_ATTRIBUTE_SOURCE_TYPE_VIDCAP_GUID,
            )?;
            mf::MFEnumDeviceSources(&attributes, &raw mut first, &raw mut count)?;
        }
        if first.is_null() {
            return Ok(Vec::new());
        }
        // SAFETY: the call has given us an array of `count` references. Each is taken out, and then the
        // array is freed, as its documentation asks.
        unsafe {
            let devices = slice::from_raw_parts_mut(first, count as usize)
                .iter_mut()
                .filter_map(Option::take)
                .map(Self)
                .collect();
            CoTaskMemFree(Some(first.cast()));
            Ok(devices)
        }
    }

    pub fn name(&self) -> String {
        let (mut letters, mut length) = ([0; 256], 0);
        // SAFETY: the call writes no further than the slice's length, and `length` outlives it.
        let named = unsafe {
            self.0.GetString(
                &mf::MF_DEVSOURCE_ATTRIBUTE_FRIENDLY_NAME,
                &mut letters,
                Some(&raw mut length),
            )
        };
        named.map_or("Camera".into(), |()| String::from_utf16_lossy(&letters[..length as usize]))
    }

    /// Activates the camera's media source, which starts no stream, and so works while it is in use.
    pub fn source(&self) -> Result<mf::IMFMediaSource> {
        // SAFETY: the call takes no pointer.
        unsafe { self.0.ActivateObject() }
    }

    pub fn native_types(&self) -> Result<Vec<MediaType>> {
        // SAFETY: the source is alive, and the attributes may be absent.
        let reader = unsafe { mf::MFCreateSourceReaderFromMediaSource(&self.source()?, None) }?;
        let stream = mf::MF_SOURCE_READER_FIRST_VIDEO_STREAM.0.cast_unsigned();
        // SAFETY: the call takes no pointer.
        let types =
            (0..).map_while(|index| unsafe { reader.GetNativeMediaType(stream, index) }.ok());
        Ok(types.filter_map(|native| describe(&native)).collect())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the call takes no pointer, and does nothing if nothing was activated.
        unsafe { self.0.ShutdownObject() }.ok();
    }
}

fn describe(native: &mf::IMFMediaType) -> Option<MediaType> {
    let pair = |key| {
        // SAFETY: the key outlives the call.
        unsafe { native.GetUINT64(&key) }.map_or([0; 2], |both| [(both >> 32) as u32, both as u32])
    };
    // SAFETY: the key is a constant.
    let subtype = unsafe { native.GetGUID(&mf::MF_MT_SUBTYPE) }.ok()?;
    let code = match &subtype.data1.to_le_bytes() {
        b"YUY2" => "YUYV".into(),
        b"Y800" => "GREY".into(),
        letters => letters.escape_ascii().to_string(),
    };
    let [width, height] = pair(mf::MF_MT_FRAME_SIZE).map(|side| side as usize);
    let rates =
        [mf::MF_MT_FRAME_RATE, mf::MF_MT_FRAME_RATE_RANGE_MIN, mf::MF_MT_FRAME_RATE_RANGE_MAX]
            .map(pair);
    // SAFETY: the key is a constant.
    let range = unsafe { native.GetUINT32(&mf::MF_MT_VIDEO_NOMINAL_RANGE) };
    let is_full_range =
        range.is_ok_and(|range| range == mf::MFNominalRange_0_255.0.cast_unsigned());
    Some(MediaType { code, size: Size::new(width, height), rates, is_full_range })
}
