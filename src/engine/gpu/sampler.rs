//! Downloads a grid of a result's pixels to the host.

use std::sync::Arc;

use super::driver::Driver;
use super::memory::Arena;
use super::result_launches::sample_result;
use super::views::{Allocator, RasterView, ResultView};
use crate::engine::pixel_grid::PixelGrid;
use crate::error::Result;

/// Readers ask for the same pixels of field after field, so the samplers of this many grids are kept.
const KEPT_SAMPLERS: usize = 64;

/// The samplers of one result. The one that was used last comes last.
pub(super) struct Samplers<D: Driver>(Vec<Sampler<D>>);

/// Fetches pixel grids of one size.
struct Sampler<D: Driver> {
    pixel_grid: PixelGrid,
    /// Whether the download is of the present result, and has not been read.
    is_pending: bool,
    download: D::Download,
    program: D::Program,
    timer: D::Timer,
    memory: Arena<D>,
    /// The handle of the pixel grid's columns and then its rows.
    places: u64,
    samples: RasterView,
}

impl<D: Driver> Samplers<D> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Forgets the downloads of the last result.
    pub fn recycle(&mut self) {
        self.0.iter_mut().for_each(|sampler| sampler.is_pending = false);
    }

    /// Starts to fetch a pixel grid, unless that has been started.
    pub fn prefetch(
        &mut self,
        driver: &Arc<D>,
        result: ResultView,
        pixel_grid: &PixelGrid,
    ) -> Result<()> {
        let fits = |it: &Sampler<D>| !it.is_pending && it.pixel_grid.size() == pixel_grid.size();
        let known = self.0.iter().position(|it| it.pixel_grid == *pixel_grid);
        let mut sampler = match known.or_else(|| self.0.iter().position(fits)) {
            Some(at) => self.0.remove(at),
            None => {
                self.make_room(result.flow_px.size().pixels() - pixel_grid.size().pixels());
                Sampler::new(driver, result, pixel_grid)?
            }
        };
        if sampler.pixel_grid != *pixel_grid {
            sampler.memory.write(sampler.places, &pixel_grid.places())?;
            sampler.pixel_grid.clone_from(pixel_grid);
        }
        if !std::mem::replace(&mut sampler.is_pending, true) {
            let Sampler { download, program, timer, memory, samples, .. } = &mut sampler;
            driver.run(program, timer)?;
            driver.start_download(memory.buffer(samples.values), timer, download)?;
        }
        self.0.push(sampler);
        Ok(())
    }

    pub fn read(
        &mut self,
        driver: &Arc<D>,
        result: ResultView,
        pixel_grid: &PixelGrid,
    ) -> Result<Vec<[f32; 3]>> {
        self.prefetch(driver, result, pixel_grid)?;
        let sampler = self.0.last_mut().expect("it has just been used");
        sampler.is_pending = false;
        driver.finish_download(&mut sampler.download)?;
        Ok(bytemuck::cast_slice(D::downloaded(&sampler.download)).to_vec())
    }

    /// Drops the oldest samplers, until there is room for another and the rest hold at most `max_pixels`.
    fn make_room(&mut self, max_pixels: usize) {
        let pixels =
            |all: &[Sampler<D>]| all.iter().map(|it| it.pixel_grid.size().pixels()).sum::<usize>();
        while self.0.len() >= KEPT_SAMPLERS || pixels(&self.0) > max_pixels {
            self.0.remove(0);
        }
    }
}

impl<D: Driver> Sampler<D> {
    fn new(driver: &Arc<D>, result: ResultView, pixel_grid: &PixelGrid) -> Result<Self> {
        let mut memory = Arena::new(driver);
        let samples = RasterView::allocate::<[f32; 3]>(&mut memory, pixel_grid.size(), 1)?;
        let places = memory.upload(bytemuck::cast_slice(&pixel_grid.places()))?;
        Ok(Self {
            pixel_grid: pixel_grid.clone(),
            is_pending: false,
            download: driver.new_download(pixel_grid.size().pixels() * size_of::<[f32; 3]>())?,
            program: driver.prepare(&[sample_result(result, places, samples)])?,
            timer: driver.new_timer()?,
            memory,
            places,
            samples,
        })
    }
}
