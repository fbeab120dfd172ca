//! Packed samples, held against figures that were not made by our own packer.

use super::on_each_back_end;
use crate::data::{Channels, Frame, Layout, Packing, Pixels, Size};
use crate::engine::api::Engine;
use crate::engine::processor::Backend;
use crate::settings::Settings;

on_each_back_end![worked_examples_give_their_samples, any_bytes_unpack_by_their_packings_rule];

const EXAMPLE_BYTES: [u8; 7] = [0x12, 0x34, 0x56, 0x78, 0x9C, 0xE4, 0xB1];
const EXAMPLES: [(Packing, u8, &[u16]); 7] = [
    (Packing::Mipi, 10, &[72, 211, 345, 482]),
    (Packing::Mipi, 12, &[294, 837]),
    (Packing::Mipi, 14, &[1180, 3346, 5534, 7724]),
    (Packing::Pfnc, 10, &[18, 397, 901, 625]),
    (Packing::Pfnc, 12, &[1042, 1379]),
    (Packing::Gige, 10, &[72, 347]),
    (Packing::Gige, 12, &[292, 1379]),
];

fn packed(size: Size, packing: Packing, bits: u8) -> Layout {
    Layout { packing, ..Layout::new(size, Channels::Grey, bits) }
}

/// The samples of a grey frame, as the back end reads them.
fn samples(engine: &mut Engine, frame: &Frame) -> Vec<u16> {
    let Pixels::Rgba16(pixels) = engine.picture(frame).unwrap().pixels else {
        panic!("deep samples give 16 bits");
    };
    let share = f64::from(frame.layout().full_scale()) / 65535.0;
    pixels.iter().map(|pixel| (f64::from(pixel[0]) * share).round() as u16).collect()
}

/// Each packing's rule, in arithmetic on a group as one little-endian integer.
fn by_rule(frame: &Frame) -> Vec<u16> {
    let layout = frame.layout();
    let ((count, length), bits) = (layout.group(), usize::from(layout.bits));
    let sample = |at: usize| {
        let (x, y) = (at % layout.size.width, at / layout.size.width);
        let row = frame.row(y);
        let group = row[x / count * length..][..length].iter().rev();
        let whole = group.fold(0_u64, |whole, &byte| whole << 8 | u64::from(byte));
        let field = |from: usize, width: usize| (whole >> from) as u16 & ((1 << width) - 1);
        let (i, low) = (x % count, bits - 8);
        match layout.packing {
            Packing::Mipi => field(8 * i, 8) << low | field(8 * count + low * i, low),
            Packing::Gige => field(16 * i, 8) << (bits - 8) | field(8 + 4 * i, bits - 8),
            _ => field(bits * i, bits),
        }
    };
    (0..layout.size.pixels()).map(sample).collect()
}

fn worked_examples_give_their_samples(backend: Backend) {
    let mut engine = Engine::new(backend, Settings::default()).unwrap();
    for (packing, bits, wanted) in EXAMPLES {
        let layout = packed(Size::new(wanted.len(), 2), packing, bits);
        let frame = Frame::new(layout, EXAMPLE_BYTES[..layout.row_bytes()].repeat(2)).unwrap();
        assert_eq!(samples(&mut engine, &frame), wanted.repeat(2), "{packing}, {bits} bits");
        assert_eq!(by_rule(&frame), wanted.repeat(2), "{packing}, {bits} bits");
    }
}

fn any_bytes_unpack_by_their_packings_rule(backend: Backend) {
    let mut engine = Engine::new(backend, Settings::default()).unwrap();
    let mut random = fastrand::Rng::with_seed(9);
    for (packing, bits, _) in EXAMPLES.repeat(20) {
        let tight = packed(Size::new(random.usize(1..140), random.usize(1..12)), packing, bits);
        let layout = Layout { stride_bytes: Some(tight.row_bytes() + random.usize(..9)), ..tight };
        let bytes = (0..layout.frame_bytes()).map(|_| random.u8(..)).collect();
        let frame = Frame::new(layout, bytes).unwrap();
        assert!(samples(&mut engine, &frame) == by_rule(&frame), "{layout:?}");
    }
}

mod shared_data {
    use super::*;

    fn a_sensors_own_packed_frame_unpacks(backend: Backend) {
        let bytes = std::fs::read("../shared/data/raw/imx219-mipi10.raw").unwrap();
        let frame = Frame::new(packed(Size::new(1920, 1080), Packing::Mipi, 10), bytes).unwrap();
        let found = samples(&mut Engine::new(backend, Settings::default()).unwrap(), &frame);
        assert_eq!(found[..4], [116, 159, 103, 132]);
        assert!(found == by_rule(&frame));
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn a_sensors_own_packed_frame_unpacks_on_the_cpu() {
        a_sensors_own_packed_frame_unpacks(Backend::Cpu);
    }

    mod gpu {
        #[test]
        #[ignore = "needs ../shared/data and an NVIDIA GPU"]
        fn a_sensors_own_packed_frame_unpacks() {
            super::a_sensors_own_packed_frame_unpacks(super::Backend::Cuda);
        }
    }
}
