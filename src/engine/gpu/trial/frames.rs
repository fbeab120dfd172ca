//! The trial of the kernels that read a frame, in each way in which one can be stored.

use std::sync::Arc;

use super::Trial;
use super::difference::first_difference;
use crate::data::yuv::{Matrix, YuvLayout};
use crate::data::{
    BayerPattern, Channels, Frame, Layout, Packing, Picture, Pixels, Size, StoredLayout,
};
use crate::engine::cpu::CpuExecutor;
use crate::engine::cpu::checkpoints::trace;
use crate::engine::executor::{Executor, Task, TrackList};
use crate::engine::gpu::demosaicer::Demosaicer;
use crate::engine::gpu::driver::Driver;
use crate::engine::gpu::dry_run;
use crate::engine::gpu::launch::Launch;
use crate::engine::gpu::workspace::Workspace;
use crate::engine::schedule::{PyramidValues, Schedule, Work};
use crate::error::Result;
use crate::settings::{Choice, Demosaic, Orientation, Rotation, Settings};

/// The size of the frames, which a quarter turn keeps.
const SIZE: Size = Size::new(99, 99);
/// The most by which luma may differ, of 255. It differs only by rounding.
const LUMA_TOLERANCE: f32 = 1e-3;
const SMOOTHING_PX: f32 = 1.2;

fn pyramid_schedule(size: Size, smoothing_px: f32) -> Schedule {
    let settings = Settings { smoothing_px, ..Settings::default() };
    Schedule::new(size, Work { has_flow: false, ..Work::flow(settings) })
}

fn stored_layouts() -> Vec<StoredLayout> {
    let packed = [(Packing::Mipi, 10), (Packing::Mipi, 12), (Packing::Mipi, 14)]
        .into_iter()
        .chain([Packing::Pfnc, Packing::Gige].into_iter().flat_map(|it| [(it, 10), (it, 12)]));
    let codings = [(Packing::None, 8), (Packing::None, 16)].into_iter().chain(packed);
    let mosaics =
        codings.zip(BayerPattern::ALL.iter().cycle()).map(|((packing, bits), &pattern)| Layout {
            packing,
            ..Layout::new(SIZE, Channels::Bayer(pattern), bits)
        });
    let plain =
        [Channels::Grey, Channels::Rgb].map(|it| [8, 16].map(|bits| Layout::new(SIZE, it, bits)));
    let [webcam, video] = [Matrix::new(Matrix::BT601, false), Matrix::new(Matrix::BT709, true)];
    let yuv = [
        YuvLayout::packed(SIZE, true, webcam),
        YuvLayout::nv12(SIZE, webcam),
        YuvLayout::planar(SIZE, 8, [1, 1], video),
        YuvLayout::planar(SIZE, 10, [1, 0], video),
    ];
    let layouts = mosaics.chain(plain.into_iter().flatten()).map(StoredLayout::from);
    layouts.chain(yuv.map(|yuv| StoredLayout::of_yuv(SIZE, yuv))).collect()
}

fn levels_of(picture: Picture) -> Vec<f32> {
    match picture.pixels {
        Pixels::Rgba8(pixels) => pixels.into_flattened().into_iter().map(f32::from).collect(),
        Pixels::Rgba16(pixels) => pixels.into_flattened().into_iter().map(f32::from).collect(),
    }
}

fn values_of(pyramid: &PyramidValues) -> Vec<f32> {
    [&pyramid.intensity_range[..], &pyramid.levels.concat()].concat()
}

impl<D: Driver> Trial<'_, D> {
    pub(super) fn try_frames(&mut self) -> Result<()> {
        let mut random = fastrand::Rng::with_seed(1);
        let mut noise = |stored: StoredLayout| {
            // No byte is small, so that there is a black level to find and to subtract.
            let bytes = std::iter::repeat_with(|| random.u8(64..)).take(stored.len_bytes());
            Frame::from_stored(stored, bytes.collect())
        };
        let mut frames: Vec<_> =
            stored_layouts().into_iter().map(&mut noise).collect::<Result<_>>()?;
        // Every third kind of frame comes again, stored in another orientation.
        let orientations =
            Rotation::ALL.iter().cycle().zip([true, false, false].into_iter().cycle());
        let turned =
            frames.iter().step_by(3).zip(orientations).map(|(frame, (&rotation, mirror))| {
                Orientation { rotation, mirror, flip: false }.frame(frame)
            });
        frames.extend(Vec::from_iter(turned));
        self.try_pictures(&frames)?;
        let launches =
            dry_run::launches(&pyramid_schedule(SIZE, SMOOTHING_PX), self.driver.capacity())?;
        let (smoothing, others): (Vec<_>, _) =
            launches.into_iter().partition(|it| it.kernel == "smooth_plane");
        self.try_pyramids(&others, &frames, 0.0, LUMA_TOLERANCE)?;
        self.try_pyramids(&smoothing, &frames[..1], SMOOTHING_PX, LUMA_TOLERANCE)
    }

    fn try_pictures(&mut self, frames: &[Frame]) -> Result<()> {
        for frame in frames {
            let mut demosaicer = Demosaicer::new(self.driver, frame)?;
            let launches = [demosaicer.launch(Demosaic::Malvar, Default::default())];
            if !self.wants_any(&launches) {
                break;
            }
            for &method in Demosaic::ALL {
                let on_cpu = levels_of(CpuExecutor::default().picture(frame, method)?);
                let on_gpu = levels_of(demosaicer.picture(frame, method)?);
                // A GPU that does not fuse a product and a sum can round a level the other way.
                self.note(&launches, first_difference("a picture", [&on_cpu, &on_gpu], 1.0));
            }
        }
        Ok(())
    }

    /// Compares the pyramids of some frames of one size, as a trial of `launches`.
    pub(super) fn try_pyramids(
        &mut self,
        launches: &[Launch],
        frames: &[Frame],
        smoothing_px: f32,
        tolerance: f32,
    ) -> Result<()> {
        if !self.wants_any(launches) {
            return Ok(());
        }
        let schedule = &Arc::new(pyramid_schedule(frames[0].layout().size, smoothing_px));
        let mut workspace = Workspace::new(self.driver, schedule)?;
        for later in frames {
            workspace.run(Task {
                schedule,
                earlier: None,
                later,
                tracks: &TrackList::default(),
            })?;
            let on_gpu = values_of(&workspace.later_pyramid()?);
            let on_cpu = values_of(&trace(schedule, [later; 2]).0[1]);
            self.note(launches, first_difference("a pyramid", [&on_cpu, &on_gpu], tolerance));
        }
        Ok(())
    }
}
