//! A generated scene whose motion is known exactly, delivered as a Bayer mosaic.

mod paint;
mod scene;
mod sprite;

#[cfg(any(test, feature = "viewer"))]
pub(crate) use self::scene::true_flow_px;
use self::scene::{FRAMES_PER_S, LAYERS, SCENE_SIZE};
use self::sprite::Sprite;
use super::interface::{Source, SourceInfo, SourceTiming, TimedFrame};
use super::spec::SourceOptions;
use crate::data::{BayerPattern, Channels, Frame, Layout};
use crate::error::Result;

/// An endless source, each frame of which depends on its number alone.
pub(super) struct Demo {
    info: SourceInfo,
    pattern: BayerPattern,
    /// The sprite of each of [`LAYERS`].
    sprites: Vec<Sprite>,
    next_index: u64,
}

impl Demo {
    pub fn open(options: &SourceOptions) -> Result<Self> {
        let size = options.size.unwrap_or(SCENE_SIZE);
        let pattern = options.bayer.unwrap_or(BayerPattern::Rggb);
        let layout = Layout::new(size, Channels::Bayer(pattern), options.bits.unwrap_or(8));
        layout.check()?;
        // Texels no smaller than pixels do not alias, and a cap on their number keeps the start quick.
        let texels_per_unit = scene::px_per_unit(size).min(1.0) as f32;
        let info = SourceInfo {
            name: "Demo".into(),
            format: pattern.to_string().to_uppercase(),
            layout,
            frame_count: None,
            frames_per_s: Some(FRAMES_PER_S),
            live: false,
            metadata: Default::default(),
            timing: SourceTiming::default(),
        };
        let sprites = LAYERS.iter().map(|layer| Sprite::paint(layer, texels_per_unit)).collect();
        Ok(Self { info, pattern, sprites, next_index: 0 })
    }

    fn render(&self, index: u64) -> Result<Frame> {
        let layout = self.info.layout;
        let placed: Vec<_> = (self.sprites.iter().zip(&LAYERS))
            .map(|(sprite, layer)| sprite.place(&layer.frame_from_layer(layout.size, index)))
            .collect();
        let [red_x, red_y] = self.pattern.red_in_cell();
        let mut bytes = Vec::with_capacity(layout.frame_bytes());
        let mut row = vec![0; layout.size.width];
        for y in 0..layout.size.height {
            // Red is channel 0; a step away from it, across or down, is green, and both are blue.
            let channels = [0, 1].map(|x| usize::from(x != red_x) + usize::from(y % 2 != red_y));
            placed.iter().for_each(|sprite| sprite.draw_row(y, channels, &mut row));
            let scale = u32::from(layout.full_scale());
            let samples = row.iter().map(|&level| (u32::from(level) * scale + 0x7F80) / 0xFF00);
            match layout.bits {
                8 => bytes.extend(samples.map(|sample| sample as u8)),
                _ => bytes.extend(samples.flat_map(|sample| (sample as u16).to_le_bytes())),
            }
        }
        Frame::new(layout, bytes)
    }
}

impl Source for Demo {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        let index = self.next_index;
        self.next_index = index.saturating_add(1);
        let time_s = Some(index as f64 / FRAMES_PER_S);
        Ok(Some(TimedFrame { frame: self.render(index)?, index, time_s }))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next_index = index;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Size;

    #[test]
    fn the_true_flow_carries_each_pixel_to_its_like_in_the_next_frame() {
        let size = Size::new(480, 270);
        let demo = Demo::open(&SourceOptions { size: Some(size), ..Default::default() }).unwrap();
        let mut random = fastrand::Rng::with_seed(9);
        for index in [0, 100, 12_345] {
            let [earlier, later] = [index, index + 1].map(|index| demo.render(index).unwrap());
            // Bilinear between the red samples, which stand at even columns of even rows.
            let red_later = |x: f32, y: f32| {
                let (x, y) = (x / 2.0, y / 2.0);
                let along = |row: usize| {
                    let [left, right] = [0, 2].map(|dx| later.row(2 * row)[2 * x as usize + dx]);
                    f32::from(left) + x.fract() * (f32::from(right) - f32::from(left))
                };
                along(y as usize) * (1.0 - y.fract()) + along(y as usize + 1) * y.fract()
            };
            let mut errors = [0.0; 3];
            for _ in 0..5000 {
                let (x, y) = (2 * random.usize(20..220), 2 * random.usize(20..115));
                let [u, v] = true_flow_px(size, index, x as f32, y as f32);
                for (error, share) in errors.iter_mut().zip([0.5, 1.0, 1.5]) {
                    let found = red_later(x as f32 + share * u, y as f32 + share * v);
                    *error += (found - f32::from(earlier.row(y)[x])).abs();
                }
            }
            assert!(errors[1] < 0.8 * errors[0].min(errors[2]), "frame {index}: {errors:?}");
        }
    }
}
