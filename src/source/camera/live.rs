//! A camera as a source: it finds a mode that gives frames, and comes back after a failure.

use std::thread;
use std::time::{Duration, Instant};

use super::choice::modes_to_try;
use super::clock::{CameraClock, DriverStamp};
use super::description::{Camera, CameraMode, CameraState};
use super::feed::{Capture, RunningFeed};
use super::problem::Problem;
use super::system;
use crate::data::{Frame, Layout};
use crate::error::{Error, Result, Warning};
use crate::source::interface::{Source, SourceInfo, SourceTiming, TimedFrame};
use crate::source::jitter::USB_RESOLUTION_S;
use crate::source::spec::SourceOptions;

/// The wait for a frame. Some cameras take seconds to wake, and a long exposure gets its own time on top.
const TIMEOUT: Duration = Duration::from_secs(5);
/// Tries and the pause between them: a camera stays busy briefly after any user, even flowvane, lets go.
const BUSY_TRIES: (u32, Duration) = (3, Duration::from_millis(300));

struct Live {
    number: u32,
    /// The numbers of other cameras of the same name, which must not be taken for this one on reconnecting.
    namesakes: Vec<u32>,
    options: SourceOptions,
    mode: CameraMode,
    modes: Vec<CameraMode>,
    info: SourceInfo,
    /// The stream, or why it has ended.
    run: Result<OpenCamera, Problem>,
    clock: CameraClock,
    /// The controls that were set, in order, to be set again when the camera comes back.
    requests: Vec<(u32, i64)>,
    warnings: Vec<Warning>,
}

pub(crate) fn open(number: u32, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let open = || {
        let (name, modes) = system::describe(number, options)?;
        let candidates = modes_to_try(&modes, options).map_err(Problem::Unfit)?;
        let (mode, run, warnings) =
            first_that_works(&candidates, |mode| OpenCamera::start(number, mode, options))?;
        let mut clock = CameraClock::default();
        clock.restart(run.interval());
        Ok(Live {
            number,
            namesakes: system::named(&name).into_iter().filter(|&it| it != number).collect(),
            options: options.clone(),
            info: run.info(name, &mode, &modes),
            mode,
            modes,
            run: Ok(run),
            clock,
            requests: Vec::new(),
            warnings: warnings.into_iter().map(Warning::from).collect(),
        })
    };
    Ok(Box::new(open().map_err(|problem: Problem| problem.of_camera(number))?))
}

/// The first mode that starts, with a warning if it is not the first that was tried.
fn first_that_works<T>(
    modes: &[&CameraMode],
    mut start: impl FnMut(&CameraMode) -> Result<T, Problem>,
) -> Result<(CameraMode, T, Vec<String>), Problem> {
    let mut first_failure = None;
    for &mode in modes {
        match start(mode) {
            Ok(run) => {
                let warning = first_failure
                    .map(|why| format!("{mode} is used, since {} gave no frames: {why}", modes[0]));
                return Ok((mode.clone(), run, warning.into_iter().collect()));
            }
            Err(Problem::Mode(why)) => drop(first_failure.get_or_insert(why)),
            Err(problem) => return Err(problem),
        }
    }
    let why = first_failure.unwrap_or_default();
    Err(Problem::Mode(match modes.len() {
        1 => why,
        count => format!("none of the {count} modes that were tried gave a frame: {why}"),
    }))
}

/// A stream that is known to give frames.
struct OpenCamera {
    stream: RunningFeed,
    layout: Layout,
    /// The frame that proved that the stream works, until it is read.
    first: Option<(Frame, DriverStamp)>,
    is_proven: bool,
    damaged_frames: u64,
}

impl OpenCamera {
    fn start(number: u32, mode: &CameraMode, options: &SourceOptions) -> Result<Self, Problem> {
        let (mut tries, pause) = BUSY_TRIES;
        loop {
            match system::start(number, mode, options) {
                Err(Problem::Busy) if tries > 1 => tries -= 1,
                stream => return Self::prove(stream?, options),
            }
            thread::sleep(pause);
        }
    }

    fn prove(stream: RunningFeed, options: &SourceOptions) -> Result<Self, Problem> {
        let layout = options.reinterpret(stream.format.layout());
        let layout = layout.map_err(|error| Problem::Unfit(error.to_string()))?;
        let mut run = Self { stream, layout, first: None, is_proven: false, damaged_frames: 0 };
        run.first = Some(run.next()?);
        // Many cameras begin in the middle of a frame.
        run.damaged_frames = 0;
        Ok(run)
    }

    fn interval(&self) -> Option<Duration> {
        self.stream.frames_per_s.map(|rate| Duration::from_secs_f64(rate.recip().min(3600.0)))
    }

    fn info(&self, name: String, mode: &CameraMode, modes: &[CameraMode]) -> SourceInfo {
        // In the dark, a camera mostly falls to one of its other rates.
        let lower_rates = modes
            .iter()
            .filter(|other| other.size == mode.size)
            .filter_map(|other| other.frames_per_s);
        let rates_hz = self
            .stream
            .frames_per_s
            .into_iter()
            .chain(lower_rates.filter(|&rate| Some(rate) < self.stream.frames_per_s));
        SourceInfo {
            name,
            format: format!("{} through {}", mode.pixel_format, self.stream.library),
            layout: self.layout,
            frame_count: None,
            frames_per_s: self.stream.frames_per_s,
            live: true,
            metadata: Default::default(),
            timing: SourceTiming::stamped(USB_RESOLUTION_S, &[], rates_hz),
        }
    }

    /// The next whole frame.
    fn next(&mut self) -> Result<(Frame, DriverStamp), Problem> {
        if let Some(first) = self.first.take() {
            return Ok(first);
        }
        let timeout = TIMEOUT + 2 * self.interval().unwrap_or(Duration::from_secs(1));
        let (asked, timeout_s) = (Instant::now(), timeout.as_secs());
        loop {
            let Some(capture) = self.stream.feed.next(timeout)? else {
                return Err(Problem::Mode(format!(
                    "it has sent no frame for {timeout_s} s; plug it in again, or try another \
                     mode of those that `flowvane devices` lists"
                )));
            };
            let Capture { bytes, second_plane, shape, sequence, time } = capture;
            let format = shape.map_or(self.stream.format, |shape| self.stream.format.shaped(shape));
            // The first frame decides the size, which need not be the one that was asked for.
            let layout = Layout {
                size: if self.is_proven { self.layout.size } else { format.size },
                ..self.layout
            };
            let stamp = DriverStamp { sequence, time, arrival: Instant::now() };
            let decoded = (format.size == layout.size && layout.check().is_ok())
                .then(|| format.extract(bytes, second_plane))
                .flatten();
            let frame_of =
                |bytes| Frame::from_stored(format.yuv_layout().unwrap_or(layout.into()), bytes);
            if let Some(Ok(frame)) = decoded.map(frame_of) {
                (self.layout, self.is_proven) = (layout, true);
                return Ok((frame, stamp));
            }
            self.damaged_frames += 1;
            if asked.elapsed() > timeout {
                return Err(Problem::Mode(format!(
                    "it has sent only damaged frames for {timeout_s} s; try a smaller size, a \
                     lower frame rate or another USB port"
                )));
            }
        }
    }
}

impl Source for Live {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        match self.run.as_mut().map_err(|problem| problem.clone()).and_then(OpenCamera::next) {
            Ok((frame, stamp)) => {
                let (index, time_s) = self.clock.place(stamp);
                Ok(Some(TimedFrame { frame, index, time_s: Some(time_s) }))
            }
            Err(problem) => {
                // Dropping the stream closes the device, whose number is then free for its return.
                self.run = Err(problem.clone());
                Err(problem.of_camera(self.number))
            }
        }
    }

    fn seek(&mut self, _: u64) -> Result<()> {
        Err(Problem::Unfit("a camera cannot go to another frame".into()).of_camera(self.number))
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        if let Ok(count @ 1..) = self.run.as_mut().map(|it| std::mem::take(&mut it.damaged_frames))
        {
            self.warnings.push(format!("damaged frames were skipped: {count}").into());
        }
        std::mem::take(&mut self.warnings)
    }

    fn camera(&mut self) -> Option<&mut dyn Camera> {
        Some(self)
    }
}

impl Camera for Live {
    fn state(&mut self) -> CameraState {
        let controls = self.run.as_mut().map(|run| run.stream.controls.list()).unwrap_or_default();
        CameraState { mode: self.mode.clone(), modes: self.modes.clone(), controls }
    }

    fn set_control(&mut self, id: u32, value: i64) -> Result<()> {
        let run = self.run.as_mut().map_err(|problem| problem.of_camera(self.number))?;
        run.stream.controls.set(id, value).map_err(|why| {
            Error::Camera(format!(
                "The camera has refused that setting ({why}). Switch off the automatic mode that \
                 goes with it."
            ))
        })?;
        self.requests.retain(|&(other, _)| other != id);
        self.requests.push((id, value));
        Ok(())
    }

    fn reconnect(&mut self) -> Result<()> {
        self.run = Err(Problem::Unplugged);
        let mut numbers = system::named(&self.info.name);
        numbers.retain(|number| !self.namesakes.contains(number));
        let nearest = numbers.into_iter().min_by_key(|&number| number != self.number);
        self.number = nearest.ok_or_else(|| Problem::Unplugged.of_camera(self.number))?;
        self.run = OpenCamera::start(self.number, &self.mode, &self.options);
        let run = self.run.as_mut().map_err(|problem| problem.of_camera(self.number))?;
        for &(id, value) in &self.requests {
            // A control that an automatic mode has taken over since is refused, which does not matter.
            run.stream.controls.set(id, value).ok();
        }
        self.info = run.info(self.info.name.clone(), &self.mode, &self.modes);
        self.clock.restart(run.interval());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Size;
    use crate::data::yuv::Matrix;
    use crate::source::camera::encoding::{BufferFormat, Encoding};
    use crate::source::camera::feed::Feed;

    /// Gives buffers of these lengths, then stalls.
    struct Script(std::iter::Zip<std::ops::RangeFrom<u32>, std::vec::IntoIter<usize>>);

    impl Feed for Script {
        fn next(&mut self, _: Duration) -> Result<Option<Capture<'_>>, Problem> {
            Ok(self.0.next().map(|(sequence, length)| Capture {
                bytes: &[0; 4][..length],
                second_plane: None,
                shape: None,
                sequence: Some(sequence),
                time: None,
            }))
        }
    }

    fn start(lengths: &[usize]) -> Result<OpenCamera, Problem> {
        let format = BufferFormat {
            encoding: Encoding::from_code("GRBG").unwrap(),
            size: Size::new(2, 2),
            strides_bytes: [None; 2],
            matrix: Matrix::WEBCAM,
        };
        let feed = Box::new(Script((0..).zip(lengths.to_owned())));
        let (controls, frames_per_s) = (Box::new(()), Some(4.0));
        let stream = RunningFeed { feed, controls, library: "a script", format, frames_per_s };
        OpenCamera::prove(stream, &SourceOptions::default())
    }

    #[test]
    fn short_frames_are_skipped_and_counted_and_a_stall_is_an_error() {
        let mut run = start(&[1, 4, 3, 0, 4]).unwrap();
        assert_eq!([(); 2].map(|()| run.next().unwrap().1.sequence), [Some(1), Some(4)]);
        assert_eq!(run.damaged_frames, 2);
        let message = run.next().err().unwrap().to_string();
        assert!(message.starts_with("it has sent no frame for 5 s"), "{message}");
    }

    #[test]
    fn the_first_buffers_own_size_counts_and_a_later_one_of_another_size_is_skipped() {
        /// Gives white YUYV buffers of these widths, with padded rows.
        struct Shaped(std::vec::IntoIter<usize>);
        impl Feed for Shaped {
            fn next(&mut self, _: Duration) -> Result<Option<Capture<'_>>, Problem> {
                let bytes = [[235, 128]; 64].as_flattened();
                Ok(self.0.next().map(|width| Capture {
                    bytes,
                    second_plane: None,
                    shape: Some((Size::new(width, 2), 32)),
                    sequence: None,
                    time: None,
                }))
            }
        }
        let format = BufferFormat {
            encoding: Encoding::Yuyv,
            size: Size::new(2, 2),
            strides_bytes: [None; 2],
            matrix: Matrix::WEBCAM,
        };
        let feed = Box::new(Shaped(vec![0, 6, 4, 6].into_iter()));
        let stream = RunningFeed {
            feed,
            controls: Box::new(()),
            library: "a script",
            format,
            frames_per_s: None,
        };
        let mut run = OpenCamera::prove(stream, &SourceOptions::default()).unwrap();
        assert_eq!([(); 2].map(|()| run.next().unwrap().0.bytes().to_vec()), [[255; 36]; 2]);
        assert_eq!((run.layout.size, run.damaged_frames), (Size::new(6, 2), 1));
    }

    #[test]
    fn a_mode_that_gives_no_frames_yields_to_the_next_but_a_busy_camera_ends_the_search() {
        let modes = ["RGGB", "YUYV", "MJPG"].map(|code| CameraMode {
            pixel_format: code.into(),
            size: Size::new(2, 2),
            frames_per_s: None,
        });
        let modes = modes.each_ref();
        let only_jpeg = |mode: &CameraMode| start(if mode == modes[2] { &[4] } else { &[] });
        let (mode, _, warnings) = first_that_works(&modes, only_jpeg).unwrap();
        assert_eq!(&mode, modes[2]);
        assert!(warnings[0].starts_with("MJPG 2x2 is used, since RGGB 2x2 gave no frames"));
        let message = first_that_works(&modes[..2], only_jpeg).err().unwrap().to_string();
        assert!(message.starts_with("none of the 2 modes"), "{message}");
        let busy = |mode: &CameraMode| if mode == modes[0] { Err(Problem::Busy) } else { Ok(()) };
        assert_eq!(first_that_works(&modes, busy), Err(Problem::Busy));
    }
}
