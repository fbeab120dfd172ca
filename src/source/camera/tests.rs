//! Modes and buffers like those of real cameras, on whichever system runs the tests. They are made
//! up after the drivers' sources and bug reports, and were not read from hardware.

use super::choice::{in_order_of_choice, modes_to_try};
use super::description::{CameraInfo, CameraMode, ControlKind};
use super::encoding::{BufferFormat, Encoding};
use super::node_role::Role;
use super::offers::{MacFormat, MediaType};
use super::problem::Problem;
use super::property::Property;
use crate::data::Size;
use crate::data::yuv::Matrix;
use crate::source::spec::{SourceOptions, SourceSpec};

const VGA: Size = Size::new(640, 480);
const HD: Size = Size::new(1280, 720);
const FULL_HD: Size = Size::new(1920, 1080);

fn mode(code: &str, size: Size, rate_hz: f64) -> CameraMode {
    CameraMode { pixel_format: code.into(), size, frames_per_s: Some(rate_hz) }
}

fn best(modes: &[CameraMode]) -> CameraMode {
    modes_to_try(modes, &SourceOptions::default()).unwrap()[0].clone()
}

#[test]
fn a_macbook_opens_at_the_highest_rate_of_a_format_that_it_has() {
    let sizes = [FULL_HD, HD, Size::new(1080, 1920), Size::new(1760, 1328), VGA, Size::new(0, 0)];
    let formats = sizes.map(|size| MacFormat { size, rates_hz: vec![30.0] });
    let modes = MacFormat::modes(&formats);
    assert_eq!((modes.len(), best(&modes)), (5, mode("YUYV", HD, 30.0)));
    assert_eq!(MacFormat::find(&formats, &best(&modes)), Some((1, 0)));
    assert_eq!(MacFormat::find(&formats, &mode("YUYV", HD, 15.0)), None);
}

#[test]
fn a_c920_on_macos_never_gets_one_formats_rate_with_another_format() {
    // Each size comes uncompressed and compressed, with other rates.
    let format = |size, rates_hz: &[f64]| MacFormat { size, rates_hz: rates_hz.into() };
    let formats = [
        format(HD, &[30.00003, 24.00004, 10.0]),
        format(HD, &[10.0, 7.500002, 5.0]),
        format(FULL_HD, &[5.0]),
        format(FULL_HD, &[30.00003]),
    ];
    let modes = MacFormat::modes(&formats);
    assert_eq!((modes.len(), best(&modes)), (7, mode("YUYV", HD, 30.0)));
    for mode in modes {
        let (format, range) = MacFormat::find(&formats, &mode).unwrap();
        let error_hz = formats[format].rates_hz[range] - mode.frames_per_s.unwrap();
        assert!(formats[format].size == mode.size && error_hz.abs() < 0.001, "{mode}");
    }
}

fn native(code: &str, size: Size, rate: [u32; 2]) -> MediaType {
    MediaType { code: code.into(), size, rates: [rate; 3], is_full_range: false }
}

#[test]
fn a_c920_on_windows_keeps_its_third_format_and_has_each_mode_once() {
    let mut types = vec![
        native("YUYV", VGA, [30, 1]),
        native("YUYV", HD, [10, 1]),
        native("YUYV", HD, [10_000_000, 1_333_333]),
        native("NV12", VGA, [30, 1]),
    ];
    types.extend([
        native("H264", HD, [30, 1]),
        native("MJPG", HD, [30, 1]),
        native("MJPG", HD, [30, 1]),
        native("MJPG", HD, [15, 1]),
    ]);
    let modes = MediaType::modes(&types);
    // nokhwa has no way to the second rate of a size if that is a fraction.
    let expected = [
        mode("MJPG", HD, 15.0),
        mode("MJPG", HD, 30.0),
        mode("NV12", VGA, 30.0),
        mode("YUYV", VGA, 30.0),
        mode("YUYV", HD, 10.0),
    ];
    assert_eq!((&modes[..], best(&modes)), (&expected[..], mode("MJPG", HD, 30.0)));
    assert_eq!(MediaType::rate_to_ask(&types, &modes[0]), Some(15));
}

#[test]
fn a_rate_such_as_29_97_opens_on_windows_and_a_range_does_not_mislead() {
    let types = [native("YUYV", HD, [30000, 1001]), native("YUYV", HD, [25, 1])];
    let chosen = best(&MediaType::modes(&types));
    assert_eq!(
        (chosen.to_string(), MediaType::rate_to_ask(&types, &chosen)),
        ("YUYV 1280x720 at 29.97 frames/s".into(), Some(0))
    );
    // Asking for 15 would give the first type, which runs at 30.
    let ranged = [
        MediaType { rates: [[30, 1], [15, 1], [30, 1]], ..native("NV12", HD, [0, 0]) },
        native("NV12", HD, [15, 1]),
    ];
    assert_eq!(MediaType::modes(&ranged), [mode("NV12", HD, 30.0)]);
}

#[test]
fn a_mode_on_windows_has_the_range_that_its_own_type_states() {
    let full = MediaType { is_full_range: true, ..native("NV12", HD, [30, 1]) };
    let types = [native("YUYV", HD, [30, 1]), native("NV12", VGA, [30, 1]), full];
    let modes = [mode("YUYV", HD, 30.0), mode("NV12", VGA, 30.0), mode("NV12", HD, 30.0)];
    assert_eq!(modes.map(|mode| MediaType::has_full_range(&types, &mode)), [false, false, true]);
}

#[test]
fn exposure_on_windows_is_a_slider_with_a_switch() {
    let exposure = Property {
        min: -11,
        max: -2,
        step: 1,
        default: -5,
        value: -6,
        possible_flags: 3,
        flags: 1,
    };
    let [switch, slider] = &exposure.controls(3, "Exposure")[..] else { panic!() };
    assert_eq!((&*switch.name, switch.value, slider.is_held), ("Auto Exposure", 1, true));
    assert_eq!(
        (&slider.kind, Property::number_of(switch.id)),
        (&ControlKind::Number { min: -11, max: -2, step: 1 }, 3)
    );
    assert_eq!(
        [(switch.id, 0), (switch.id, 1), (slider.id, 9)]
            .map(|(id, value)| exposure.setting(id, value)),
        [(-6, 2), (-6, 1), (-2, 2)]
    );
    assert_eq!(Property { possible_flags: 2, flags: 2, ..exposure }.controls(1, "Gain").len(), 1);
}

#[test]
fn a_c920_on_linux_runs_compressed_since_only_that_is_fluent() {
    let modes = [
        mode("YUYV", VGA, 30.0),
        mode("YUYV", HD, 10.0),
        mode("YUYV", FULL_HD, 5.0),
        mode("MJPG", HD, 30.0),
        mode("MJPG", FULL_HD, 30.0),
    ];
    assert_eq!(
        (Role::of("uvcvideo", "HD Pro Webcam C920", false), best(&modes)),
        (Role::Camera, mode("MJPG", HD, 30.0))
    );
}

#[test]
fn an_ipu6_laptop_lists_its_sensor_once_and_tries_any_other_camera_first() {
    let inputs = (0..32).map(|input| ("isys", format!("Intel IPU6 ISYS Capture {input}")));
    let nodes = inputs.chain([("v4l2 loopback", "Intel MIPI Camera".into())]).zip(0..);
    let listed = nodes.filter_map(|((driver, name), number)| {
        let role = Role::of(driver, &name, driver == "isys");
        let problem = role.problem().as_ref().map(Problem::with_flags);
        let modes = Vec::from_iter(problem.is_none().then(|| mode("NV12", HD, 30.0)));
        role.is_listed().then_some(CameraInfo {
            spec: SourceSpec::Camera(number),
            name,
            modes,
            problem,
        })
    });
    let cameras: Vec<_> = listed.collect();
    assert_eq!(in_order_of_choice(&cameras), [&cameras[1], &cameras[0]]);
    assert!(cameras[0].problem.as_ref().unwrap().contains("libcamera"));
}

#[test]
fn of_a_raspberry_pis_nodes_only_the_sensor_is_listed_with_the_pipe_to_use() {
    assert_eq!(Role::of("unicam", "unicam-image", true), Role::PiSensor { shift: 0 });
    assert_eq!(Role::of("rp1-cfe", "rp1-cfe-csi2_ch0", true), Role::PiSensor { shift: 6 });
    assert_eq!(Role::of("rp1-cfe", "rp1-cfe-fe_image0", true), Role::Other);
    assert_eq!(Role::of("bcm2835-isp", "bcm2835-isp-capture0", false), Role::Other);
    // Without the media controller, the same driver serves its sensor by itself.
    assert_eq!(Role::of("unicam", "unicam-image", false), Role::Camera);
    assert!(
        Problem::PiSensor { shift: 0 }
            .with_flags()
            .contains("-o - | flowvane - --size 1536x864 --bits 10 --bayer")
    );
    assert!(Problem::PiSensor { shift: 6 }.with_flags().contains("--bits 10 --shift 6 --bayer"));
}

/// Rows that are white on the left and black on the right, with other bytes in all padding.
fn rows(pixel: fn(u8) -> Vec<u8>, size: Size, stride_bytes: usize, count: usize) -> Vec<u8> {
    let mut row: Vec<_> =
        (0..size.width).flat_map(|x| pixel(if x < size.width / 2 { 235 } else { 16 })).collect();
    row.resize(stride_bytes, 77);
    let mut plane = row.repeat(size.height);
    plane.resize(stride_bytes * count, 77);
    plane
}

#[track_caller]
fn is_white_and_black(format: BufferFormat, buffer: &[u8], size: Size) {
    let row = [vec![255; 3 * size.width / 2], vec![0; 3 * size.width / 2]].concat();
    assert!(format.decode(buffer, None) == Some(row.repeat(size.height)), "{format:?}");
}

fn unpadded(encoding: Encoding, size: Size) -> BufferFormat {
    BufferFormat { encoding, size, strides_bytes: [None; 2], matrix: Matrix::WEBCAM }
}

#[test]
fn a_macbooks_buffer_is_read_by_its_own_size_and_stride() {
    let (upright, stride_bytes) = (Size::new(1080, 1920), 2176);
    let buffer = rows(|luma| vec![luma, 128], upright, stride_bytes, upright.height);
    is_white_and_black(
        unpadded(Encoding::Yuyv, HD).shaped((upright, stride_bytes)),
        &buffer,
        upright,
    );
}

#[test]
fn a_buffer_on_windows_tells_its_padding_by_its_length() {
    for (size, stride_bytes, luma_rows) in [
        (FULL_HD, 1920, 1080),
        (FULL_HD, 1920, 1088),
        (FULL_HD, 2048, 1080),
        (Size::new(800, 600), 832, 608),
    ] {
        let buffer = [
            rows(|luma| vec![luma], size, stride_bytes, luma_rows),
            vec![128; stride_bytes * luma_rows / 2],
        ]
        .concat();
        is_white_and_black(unpadded(Encoding::Nv12, size), &buffer, size);
    }
    let size = Size::new(176, 144);
    for stride_bytes in [352, 384] {
        is_white_and_black(
            unpadded(Encoding::Yuyv, size),
            &rows(|luma| vec![luma, 128], size, stride_bytes, 144),
            size,
        );
    }
}
