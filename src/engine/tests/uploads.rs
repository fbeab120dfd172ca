//! Frames of luma and chroma, and frames that several workers take from one upload.

use super::engine;
use super::scene::{grey, moved};
use crate::data::yuv::{Matrix, YuvLayout};
use crate::data::{Frame, Size, StoredLayout};
use crate::engine::processor::Backend;
use crate::settings::{Orientation, Preset};

fn luma_and_chroma_give_the_bits_of_their_colours(backend: Backend) {
    let (mut engine, mut random) = (engine(backend, Preset::Fast), fastrand::Rng::with_seed(7));
    let [video, webcam] = [Matrix::new(Matrix::BT709, false), Matrix::new(Matrix::BT601, true)];
    for size in [Size::new(1, 1), Size::new(75, 37)] {
        for yuv in [
            YuvLayout::planar(size, 8, [1, 1], video),
            YuvLayout::planar(size, 10, [1, 0], video),
            YuvLayout::planar(size, 12, [0, 0], webcam),
            YuvLayout::packed(size, true, webcam),
            YuvLayout::packed(size, false, video),
            YuvLayout::nv12(size, webcam),
        ] {
            let stored = StoredLayout::of_yuv(size, yuv);
            let bytes = std::iter::repeat_with(|| random.u8(..)).take(stored.len_bytes());
            let frame = Frame::from_stored(stored, bytes.collect()).unwrap();
            let colours = Frame::new(stored.layout, frame.bytes().to_vec()).unwrap();
            let [found, wanted] = [frame, colours].map(|frame| {
                engine.reset();
                engine.push(&frame).unwrap();
                (engine.picture(&frame).unwrap(), engine.processor.later_pyramid().levels)
            });
            assert!(found == wanted, "{yuv:?}");
        }
    }
}

fn workers_that_share_uploads_get_their_own_frames(backend: Backend) {
    let mirror = Orientation { mirror: true, ..Orientation::default() };
    let originals = (0..4).map(|index| moved(grey(64, 48), [index as f32, 0.0]));
    let frames: Vec<_> = originals
        .flat_map(|frame| [mirror.frame(&frame), mirror.frame(&mirror.frame(&frame)), frame])
        .collect();
    let pictures = Vec::from_iter(
        frames.iter().map(|it| engine(Backend::Cpu, Preset::Fast).picture(it).unwrap()),
    );
    let (mut workers, mut random) =
        ([(); 2].map(|()| engine(backend, Preset::Fast)), fastrand::Rng::with_seed(1));
    for _ in 0..100 {
        let at = random.usize(..frames.len());
        assert!(workers[random.usize(..2)].picture(&frames[at]).unwrap() == pictures[at], "{at}");
    }
}

super::on_each_back_end![
    luma_and_chroma_give_the_bits_of_their_colours,
    workers_that_share_uploads_get_their_own_frames
];
