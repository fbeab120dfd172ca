//! Downloads grids of a result's pixels to the host, any number of them in one wait.

use std::sync::Arc;

use super::driver::Driver;
use super::memory::Arena;
use super::result_launches::sample_result;
use super::views::{Allocator, ResultView};
use crate::engine::pixel_grid::PixelGrid;
use crate::error::Result;

/// A sampler has room for at least this many samples and places, since fewer would come no sooner.
const MIN_ROOM: usize = 1 << 12;
/// A sampler serves requests down to this share of its room, and always downloads all of that.
const MIN_USED_SHARE: f32 = 0.4;
/// Readers ask for about as many pixels of field after field, so this many samplers are kept.
const KEPT_SAMPLERS: usize = 8;

/// The samplers of one result. The one that was used last comes last.
pub(super) struct Samplers<D: Driver>(Vec<Sampler<D>>);

struct Sampler<D: Driver> {
    /// The most samples, and the most places, that the buffers hold.
    room: [usize; 2],
    /// The places that the GPU holds.
    places: Vec<u32>,
    download: D::Download,
    program: D::Program,
    timer: D::Timer,
    memory: Arena<D>,
    /// The handles of the places and of the samples.
    buffers: [u64; 2],
}

impl<D: Driver> Samplers<D> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// The samples of each grid.
    pub fn read(
        &mut self,
        driver: &Arc<D>,
        result: ResultView,
        pixel_grids: &[PixelGrid],
    ) -> Result<Vec<Vec<[f32; 3]>>> {
        let places = PixelGrid::places(pixel_grids);
        let needed = [places[1] as usize, places.len()].map(|len| len.max(MIN_ROOM));
        let fits = |it: &Sampler<D>| {
            (0..2).all(|at| needed[at] <= it.room[at])
                && needed[0] as f32 >= MIN_USED_SHARE * it.room[0] as f32
        };
        let known = self.0.iter().position(|it| it.places == places);
        let mut sampler = match known.or_else(|| self.0.iter().position(fits)) {
            Some(at) => self.0.remove(at),
            None => {
                self.make_room(result.flow_px.size().pixels().saturating_sub(needed[0]));
                // The pixels that a reader needs vary with the motion.
                Sampler::new(driver, result, needed.map(|len| len + len / 2))?
            }
        };
        let Sampler { places: held, download, program, timer, memory, buffers, .. } = &mut sampler;
        if *held != places {
            memory.write(buffers[0], &places)?;
            *held = places;
        }
        driver.run(program, timer)?;
        driver.start_download(memory.buffer(buffers[1]), timer, download)?;
        driver.finish_download(download)?;
        let mut bytes = D::downloaded(download);
        let take = |pixel_grid: &PixelGrid| {
            let own = bytes.split_off(..pixel_grid.size().pixels() * size_of::<[f32; 3]>());
            bytemuck::cast_slice(own.expect("the download has room for all")).to_vec()
        };
        let samples = pixel_grids.iter().map(take).collect();
        self.0.push(sampler);
        Ok(samples)
    }

    /// Drops the oldest samplers, until there is room for another and the rest hold at most `max_samples`.
    fn make_room(&mut self, max_samples: usize) {
        while self.0.len() >= KEPT_SAMPLERS
            || self.0.iter().map(|it| it.room[0] - MIN_ROOM).sum::<usize>() > max_samples
        {
            self.0.remove(0);
        }
    }
}

impl<D: Driver> Sampler<D> {
    fn new(
        driver: &Arc<D>,
        result: ResultView,
        room @ [samples, places]: [usize; 2],
    ) -> Result<Self> {
        let (mut memory, samples_bytes) = (Arena::new(driver), samples * size_of::<[f32; 3]>());
        let buffers =
            [memory.allocate(places * size_of::<u32>())?, memory.allocate(samples_bytes)?];
        Ok(Self {
            room,
            places: Vec::new(),
            download: driver.new_download(samples_bytes)?,
            program: driver.prepare(&[sample_result(result, buffers[0], buffers[1], samples)])?,
            timer: driver.new_timer()?,
            memory,
            buffers,
        })
    }
}
