//! The lowering, checked against the kernels' own declarations. It needs no GPU.

use super::cuda::device::declared_sizes;
use super::frame_launches::{FrameLowering, FrameView};
use super::launch::Launch;
use super::pair_buffers::PairViews;
use super::pair_launches::{pair_launches, thin_out};
use super::track_launches::{TrackEntry, TrackLowering};
use super::views::{Allocator, PyramidView, ResultView};
use crate::data::{Channels, Layout, Size, Track};
use crate::engine::executor::TrackList;
use crate::engine::schedule::{Schedule, Work};
use crate::error::Result;
use crate::settings::{Choice, Method, Preset, Settings, TrackSettings};

/// Hands out addresses, and no memory.
struct Addresses(u64);

impl Allocator for Addresses {
    fn allocate(&mut self, len_bytes: usize) -> Result<u64> {
        assert!(len_bytes > 0);
        self.0 += len_bytes as u64;
        Ok(self.0 - len_bytes as u64)
    }

    fn upload(&mut self, values: &[f32]) -> Result<u64> {
        self.allocate(size_of_val(values))
    }
}

fn launches(size: Size, work: Work) -> Result<Vec<Launch>> {
    let (memory, schedule) = (&mut Addresses(1 << 20), Schedule::new(size, work));
    let frame = FrameView::allocate(memory, Layout::new(size, Channels::Grey, 8))?;
    let pyramid = PyramidView::allocate(memory, &schedule.level_sizes)?;
    let (views, result) =
        (PairViews::allocate(memory, &schedule)?, ResultView::allocate(memory, size)?);
    let tracks = TrackLowering::new(memory, schedule.tracks.unwrap())?;
    let mut launches = FrameLowering::new(memory, &schedule)?.launches(&frame, &pyramid);
    launches.extend(pair_launches(&schedule, &views, [&pyramid; 2], result, 132));
    launches.extend(tracks.launches([&pyramid; 2], Some(tracks.lists[0]), tracks.lists[1]));
    launches.push(thin_out(result, 1, result.flow_px));
    Ok(launches)
}

#[test]
fn every_launch_has_blocks_and_the_arguments_that_its_kernel_declares() {
    let mut random = fastrand::Rng::with_seed(5);
    for (&method, &preset) in
        Method::ALL.iter().flat_map(|it| Preset::ALL.iter().map(move |preset| (it, preset)))
    {
        let settings = Settings { method, smoothing_px: 1.0, ..Settings::from_preset(preset) };
        let work = Work { tracking: Some(TrackSettings::default()), ..Work::flow(settings) };
        for size in [Size::new(1, 1), Size::new(random.usize(1..3000), random.usize(1..3000))] {
            for Launch { kernel, shape, arguments, .. } in launches(size, work).unwrap() {
                assert_eq!(
                    Some(arguments.iter().map(Vec::len).collect()),
                    declared_sizes(kernel),
                    "{kernel}"
                );
                assert!(
                    shape.block_count() > 0 && shape.threads.0 * shape.threads.1 <= 1024,
                    "{kernel}"
                );
            }
        }
    }
}

#[test]
fn a_list_of_tracks_comes_back_as_it_went() {
    let tracks =
        vec![Track { id: 3, position_px: [1.5, 2.0] }, Track { id: 9, position_px: [0.0, 7.25] }];
    let list = TrackList { tracks, next_id: 12 };
    let mut entries = TrackEntry::encode(&list);
    entries.resize(10, bytemuck::Zeroable::zeroed());
    assert_eq!(TrackEntry::decode(&entries), list);
}
