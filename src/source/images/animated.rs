//! An animated PNG file as pages.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageBuffer, Rgba, imageops};
use png::{BitDepth, BlendOp, ColorType, DisposeOp, FrameControl, Transformations};

use super::pages::{Depth, FileFacts, ImageForm, Pages, Samples, damaged};
use super::stack::{Plane, Scope, Stack, Track};
use crate::data::layout::MAX_FRAME_BYTES;
use crate::data::{Channels, Size};
use crate::error::{Error, Result};

type Decoder = png::Reader<BufReader<File>>;
type Canvas = ImageBuffer<Rgba<u16>, Vec<u16>>;

pub(super) struct AnimatedPng {
    path: PathBuf,
    form: ImageForm,
    /// How long each page is shown.
    delays_s: Vec<f64>,
    is_truncated: bool,
    /// The decoder, the next page that it gives, and the picture that this page is drawn on.
    playing: Option<(Decoder, u64, Canvas)>,
}

impl AnimatedPng {
    /// Opens a PNG file. `None` if it is a still one, or has no sound header.
    pub fn open(path: &Path) -> Result<Option<Self>> {
        let Ok(mut decoder) = decoder(path) else { return Ok(None) };
        let info = decoder.info();
        let Some(count @ 2..) = info.animation_control.map(|it| it.num_frames as usize) else {
            return Ok(None);
        };
        let size = Size::new(info.width as usize, info.height as usize);
        size.check()?;
        let first = info.frame_control;
        let (colours, depth) = decoder.output_color_type();
        let channels = if colours.samples() < 3 { Channels::Grey } else { Channels::Rgb };
        let later = std::iter::from_fn(|| decoder.next_frame_info().ok().copied());
        // A denominator of 0 stands for 100.
        let delay_s = |it: FrameControl| {
            f64::from(it.delay_num) / if it.delay_den == 0 { 100.0 } else { it.delay_den.into() }
        };
        let delays_s = Vec::from_iter(first.into_iter().chain(later).take(count).map(delay_s));
        Ok((!delays_s.is_empty()).then(|| Self {
            path: path.to_owned(),
            form: ImageForm { size, channels, depth: Depth::Bits(depth as u8) },
            is_truncated: delays_s.len() < count,
            delays_s,
            playing: None,
        }))
    }
}

fn decoder(path: &Path) -> Result<Decoder> {
    let file = BufReader::new(File::open(path).map_err(|error| Error::file(path, error))?);
    let mut decoder = png::Decoder::new_with_limits(file, png::Limits { bytes: MAX_FRAME_BYTES });
    decoder.set_transformations(Transformations::EXPAND);
    decoder.read_info().map_err(|_| damaged())
}

/// The next page's own pixels, and where and how they are drawn.
fn next_patch(decoder: &mut Decoder) -> Option<(Canvas, Option<FrameControl>)> {
    let mut bytes = vec![0; decoder.output_buffer_size()?];
    let output = decoder.next_frame(&mut bytes).ok()?;
    let bytes = &bytes[..output.buffer_size()];
    let words: Vec<u16> = match output.bit_depth {
        BitDepth::Sixteen => bytes.as_chunks().0.iter().copied().map(u16::from_be_bytes).collect(),
        _ => bytes.iter().map(|&byte| 257 * u16::from(byte)).collect(),
    };
    let (width, height) = (output.width, output.height);
    let patch = match output.color_type {
        ColorType::Grayscale => {
            DynamicImage::ImageLuma16(ImageBuffer::from_raw(width, height, words)?)
        }
        ColorType::GrayscaleAlpha => {
            DynamicImage::ImageLumaA16(ImageBuffer::from_raw(width, height, words)?)
        }
        ColorType::Rgb => DynamicImage::ImageRgb16(ImageBuffer::from_raw(width, height, words)?),
        _ => DynamicImage::ImageRgba16(ImageBuffer::from_raw(width, height, words)?),
    };
    Some((patch.into_rgba16(), decoder.info().frame_control))
}

impl Pages for AnimatedPng {
    fn count(&self) -> u64 {
        self.delays_s.len() as u64
    }

    fn form(&mut self, _: u64) -> Result<ImageForm> {
        Ok(self.form)
    }

    /// A page is drawn on the ones before it, so going back starts from the first.
    fn read(&mut self, page: u64) -> Result<Samples> {
        let Size { width, height } = self.form.size;
        let (mut decoder, mut next, mut canvas) =
            match self.playing.take().filter(|it| it.1 <= page) {
                Some(playing) => playing,
                None => (decoder(&self.path)?, 0, Canvas::new(width as u32, height as u32)),
            };
        loop {
            // A first picture without a frame control is only for programs that show no animation.
            let (patch, Some(control)) = next_patch(&mut decoder).ok_or_else(damaged)? else {
                continue;
            };
            let (x, y, mut shown) =
                (control.x_offset.into(), control.y_offset.into(), canvas.clone());
            match control.blend_op {
                BlendOp::Source => imageops::replace(&mut shown, &patch, x, y),
                BlendOp::Over => imageops::overlay(&mut shown, &patch, x, y),
            }
            if control.dispose_op != DisposeOp::Previous {
                canvas.clone_from(&shown);
            }
            if control.dispose_op == DisposeOp::Background {
                imageops::replace(&mut canvas, &Canvas::new(patch.width(), patch.height()), x, y);
            }
            next += 1;
            if next > page {
                self.playing = Some((decoder, next, canvas));
                let kept = self.form.channels.samples_per_pixel();
                let words = shown.pixels().flat_map(|pixel| &pixel.0[..kept]).copied().collect();
                return Ok(Samples::of_words(self.form.size, words));
            }
        }
    }

    fn facts(&self) -> FileFacts {
        let cut = format!("the animation is cut short after {} frames", self.count());
        FileFacts {
            warnings: Vec::from_iter(self.is_truncated.then(|| cut.into())),
            is_stretched: false,
            is_sequential: true,
        }
    }

    fn stack(&mut self, _: Scope) -> Result<Option<Stack>> {
        // The last delay is only a pause before the animation starts again.
        let (first_s, between_s) = (self.delays_s[0], &self.delays_s[..self.delays_s.len() - 1]);
        let is_even = between_s.iter().all(|delay_s| *delay_s == first_s);
        let times_s =
            self.delays_s.iter().scan(0.0, |sum, it| Some(std::mem::replace(sum, *sum + it)));
        let plane = |(page, time_s)| Plane {
            file: None,
            page,
            frame: page,
            time_s: (!is_even).then_some(time_s),
        };
        let planes = (0..).zip(times_s).map(plane).collect();
        let track = Track {
            planes,
            interval_s: (is_even && first_s > 0.0).then_some(first_s),
            ..Track::default()
        };
        Ok(Some(Stack { tracks: vec![track], ..Stack::default() }))
    }
}
