//! Reads a few rows of a headerless file, as some layout would have them.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use egui::{Color32, ColorImage};

use crate::data::unpack::row_samples;
use crate::data::{Channels, Frame, Layout, Size};
use crate::render::Tone;
use crate::source::SourceOptions;
use crate::source::images::folder::first_frame;

/// The most pixels along a side of the preview.
const PREVIEW_SIDE_PX: usize = 480;

pub(super) struct Sampler {
    file: File,
    pub length_bytes: u64,
}

impl Sampler {
    pub fn open(path: &Path) -> io::Result<Self> {
        // The first file of a folder or a pattern stands for all.
        let sized = SourceOptions { size: Some(Size::default()), ..SourceOptions::default() };
        let path = &first_frame(path, &sized).unwrap_or_else(|| path.into());
        // Opening a pipe would wait for its writer.
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("this is not a file"));
        }
        let file = File::open(path)?;
        Ok(Self { length_bytes: file.metadata()?.len(), file })
    }

    /// Reads row `y`, counted on through all frames. What lies past the file's end is black.
    pub fn row(&mut self, layout: &Layout, y: u64) -> io::Result<Vec<u16>> {
        let (mut bytes, mut samples) = (Vec::with_capacity(layout.row_bytes()), Vec::new());
        self.file.seek(SeekFrom::Start(y * layout.pitch_bytes() as u64))?;
        (&self.file).take(layout.row_bytes() as u64).read_to_end(&mut bytes)?;
        row_samples(layout, &bytes, &mut samples);
        Ok(samples)
    }

    /// The first frame, small and under automatic levels. Each pixel is one cell of 2x2 samples.
    pub fn preview(&mut self, layout: &Layout) -> io::Result<ColorImage> {
        let Size { width, height } = layout.size;
        let step_px = 2 * width.max(height).div_ceil(2 * PREVIEW_SIDE_PX);
        let size = Size::new(width.div_ceil(step_px), height.div_ceil(step_px));
        let gain = 65535.0 / f32::from(layout.full_scale());
        let mut pixels = Vec::with_capacity(size.pixels());
        for y in (0..height).step_by(step_px) {
            let below = (y + 1).min(height - 1);
            let rows = [self.row(layout, y as u64)?, self.row(layout, below as u64)?];
            pixels.extend((0..width).step_by(step_px).map(|x| {
                let mut rgb = [0.0; 3];
                for [across, down] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
                    let sample = gain * f32::from(rows[down][(x + across).min(width - 1)]);
                    match layout.channels {
                        Channels::Bayer(pattern) => {
                            let channel = pattern.channel_at(across, down);
                            rgb[channel] += if channel == 1 { sample / 2.0 } else { sample };
                        }
                        _ => rgb = rgb.map(|sum| sum + sample / 4.0),
                    }
                }
                rgb.map(|level| level as u16)
            }));
        }
        let frame =
            Frame::new(Layout::new(size, Channels::Rgb, 16), bytemuck::pod_collect_to_vec(&pixels));
        let tone = Tone::measure(&frame.map_err(io::Error::other)?);
        let shown = pixels.iter().map(|rgb| {
            let [red, green, blue] = tone.apply(rgb.map(|level| f32::from(level) / 65535.0));
            Color32::from_rgb((255.0 * red) as u8, (255.0 * green) as u8, (255.0 * blue) as u8)
        });
        Ok(ColorImage::new([size.width, size.height], shown.collect()))
    }
}
