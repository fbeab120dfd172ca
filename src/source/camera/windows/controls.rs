//! A camera's controls on Windows. nokhwa drops the ranges of exposure and focus, and cannot leave
//! their automatic modes, so these calls are made here.

use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::Duration;

use windows::Win32::Media::DirectShow::{self as ds, IAMCameraControl, IAMVideoProcAmp};
use windows::Win32::Media::MediaFoundation::IMFMediaSource;
use windows::core::{Interface, Result};

use super::device::Device;
use crate::source::camera::description::Control;
use crate::source::camera::feed::Controls;
use crate::source::camera::property::Property;

const TIMEOUT: Duration = Duration::from_secs(2);

/// A property of one of the two interfaces.
#[derive(Clone, Copy)]
enum Key {
    Camera(ds::CameraControlProperty),
    Picture(ds::VideoProcAmpProperty),
}

const PROPERTIES: [(&str, Key); 14] = [
    ("Exposure", Key::Camera(ds::CameraControl_Exposure)),
    ("Gain", Key::Picture(ds::VideoProcAmp_Gain)),
    ("Focus", Key::Camera(ds::CameraControl_Focus)),
    ("Iris", Key::Camera(ds::CameraControl_Iris)),
    ("Zoom", Key::Camera(ds::CameraControl_Zoom)),
    ("Pan", Key::Camera(ds::CameraControl_Pan)),
    ("Tilt", Key::Camera(ds::CameraControl_Tilt)),
    ("Brightness", Key::Picture(ds::VideoProcAmp_Brightness)),
    ("Contrast", Key::Picture(ds::VideoProcAmp_Contrast)),
    ("Saturation", Key::Picture(ds::VideoProcAmp_Saturation)),
    ("Sharpness", Key::Picture(ds::VideoProcAmp_Sharpness)),
    ("Gamma", Key::Picture(ds::VideoProcAmp_Gamma)),
    ("White Balance", Key::Picture(ds::VideoProcAmp_WhiteBalance)),
    ("Backlight Compensation", Key::Picture(ds::VideoProcAmp_BacklightCompensation)),
];

impl Key {
    fn read(self, source: &IMFMediaSource) -> Result<Property> {
        let mut property = Property::default();
        let Property { min, max, step, default, value, possible_flags, flags } = &mut property;
        // SAFETY: all pointers are to fields of `property`, which outlives the calls.
        unsafe {
            match self {
                Self::Camera(key) => {
                    let camera = source.cast::<IAMCameraControl>()?;
                    camera.GetRange(key.0, min, max, step, default, possible_flags)?;
                    camera.Get(key.0, value, flags)?;
                }
                Self::Picture(key) => {
                    let picture = source.cast::<IAMVideoProcAmp>()?;
                    picture.GetRange(key.0, min, max, step, default, possible_flags)?;
                    picture.Get(key.0, value, flags)?;
                }
            }
        }
        Ok(property)
    }

    fn write(self, source: &IMFMediaSource, (value, flags): (i32, i32)) -> Result<()> {
        // SAFETY: neither call takes a pointer.
        unsafe {
            match self {
                Self::Camera(key) => source.cast::<IAMCameraControl>()?.Set(key.0, value, flags),
                Self::Picture(key) => source.cast::<IAMVideoProcAmp>()?.Set(key.0, value, flags),
            }
        }
    }
}

type SourceCall = Box<dyn FnOnce(&IMFMediaSource) + Send>;

/// The controls of a camera that stays on a thread of its own, since COM's objects cannot move.
pub(super) struct RemoteControls(Sender<SourceCall>);

impl RemoteControls {
    pub fn start(number: u32) -> Self {
        let (calls, queue) = channel::<SourceCall>();
        thread::spawn(move || {
            // The camera is activated only if anybody asks for its controls.
            let Ok(first) = queue.recv() else { return };
            if let Some(device) = Device::all().into_iter().nth(number as usize)
                && let Ok(source) = device.source()
            {
                [first].into_iter().chain(queue).for_each(|call| call(&source));
            }
        });
        Self(calls)
    }

    fn ask<T: Send + 'static>(
        &self,
        call: impl FnOnce(&IMFMediaSource) -> T + Send + 'static,
    ) -> Option<T> {
        let (answer, answered) = channel();
        self.0.send(Box::new(move |source| _ = answer.send(call(source)))).ok();
        answered.recv_timeout(TIMEOUT).ok()
    }
}

impl Controls for RemoteControls {
    fn list(&mut self) -> Vec<Control> {
        let list = |source: &IMFMediaSource| {
            let controls = |(number, (name, key)): (u32, (&str, Key))| {
                Some(key.read(source).ok()?.controls(number, name))
            };
            (0..).zip(PROPERTIES).filter_map(controls).flatten().collect()
        };
        self.ask(list).unwrap_or_default()
    }

    fn set(&mut self, id: u32, value: i64) -> std::result::Result<(), String> {
        let (_, key) =
            *PROPERTIES.get(Property::number_of(id) as usize).ok_or("it has no such control")?;
        let set =
            move |source: &IMFMediaSource| key.write(source, key.read(source)?.setting(id, value));
        self.ask(move |source| set(source).map_err(|error| error.to_string()))
            .ok_or("it does not answer")?
    }
}
