//! Tests of the conversion from buffers to frames.

use super::*;
use crate::data::Frame;

fn format(code: &str, size: Size, stride_bytes: Option<usize>) -> BufferFormat {
    let encoding = Encoding::from_code(code).unwrap();
    BufferFormat { encoding, size, strides_bytes: [stride_bytes; 2], matrix: Matrix::WEBCAM }
}

#[test]
fn codes_name_pattern_depth_and_packing() {
    let bayer = |pattern, bits, packing| Encoding::Samples(Channels::Bayer(pattern), bits, packing);
    assert_eq!(Encoding::from_code("BA81"), Some(bayer(BayerPattern::Bggr, 8, Packing::None)));
    assert_eq!(Encoding::from_code("BA12"), Some(bayer(BayerPattern::Grbg, 12, Packing::None)));
    assert_eq!(Encoding::from_code("pGAA"), Some(bayer(BayerPattern::Gbrg, 10, Packing::Mipi)));
    assert_eq!(Encoding::from_code("H264"), None);
}

#[test]
fn padded_rows_of_odd_width_keep_their_pixels_in_place() {
    let (white, black, red) = ([255; 3], [0; 3], [254, 0, 0]);
    let expected = [white, black, red, black, white, red].concat();
    let yuyv =
        [[235, 128, 16, 128, 81, 90, 0, 240, 7, 7], [16, 128, 235, 128, 81, 90, 0, 240, 7, 7]];
    let nv12 = [[235, 16, 81, 0, 7], [16, 235, 81, 0, 7], [128, 128, 90, 240, 7]];
    let size = Size::new(3, 2);
    assert_eq!(format("YUYV", size, Some(10)).decode(yuyv.as_flattened(), None).unwrap(), expected);
    assert_eq!(format("NV12", size, Some(5)).decode(nv12.as_flattened(), None).unwrap(), expected);
}

#[test]
fn any_buffer_gives_a_whole_frame_or_none() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut whole_frames = 0;
    for _ in 0..3000 {
        let code = random
            .choice(["YUYV", "UYVY", "NV12", "MJPG", "GRBG", "RG12", "pRAA", "Y16-BE"])
            .unwrap();
        let size = Size::new(random.usize(1..9), random.usize(1..9));
        let format = format(code, size, random.bool().then(|| random.usize(16..24)));
        let buffer: Vec<_> = (0..random.usize(..200)).map(|_| random.u8(..)).collect();
        if let Some(bytes) = format.decode(&buffer, None) {
            Frame::new(format.layout(), bytes).unwrap();
            whole_frames += 1;
        }
    }
    assert!((1000..2500).contains(&whole_frames), "{whole_frames}");
}

#[test]
fn every_arrangement_of_one_picture_gives_the_same_frame() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..300 {
        let size = Size::new(random.usize(1..12), random.usize(1..12));
        let pairs = size.width.div_ceil(2);
        let mut plane = |rows: usize| -> Vec<Vec<u8>> {
            (0..rows).map(|_| (0..2 * pairs).map(|_| random.u8(..)).collect()).collect()
        };
        let (luma, chroma) = (plane(size.height), plane(size.height.div_ceil(2)));
        let quad = |x: usize, y: usize| {
            let (luma, chroma) = (&luma[y][2 * x..], &chroma[y / 2][2 * x..]);
            [luma[0], chroma[0], luma[1], chroma[1]]
        };
        let pixel = |at: usize| {
            let (x, y) = (at % size.width, at / size.width);
            Matrix::WEBCAM.rgb_pair(quad(x / 2, y)).into_iter().skip(x % 2 * 3).take(3)
        };
        let wanted = Some((0..size.pixels()).flat_map(pixel).collect::<Vec<_>>());

        let [stride, other_stride] = [(); 2].map(|()| 4 * pairs + random.usize(..5));
        let pad = |rows: &[Vec<u8>], stride: usize| -> Vec<u8> {
            let padded = |row: &Vec<u8>| [&row[..], &vec![7; stride - row.len()]].concat();
            rows.iter().flat_map(padded).collect()
        };
        for (code, order) in [("YUYV", [0, 1, 2, 3]), ("UYVY", [1, 0, 3, 2])] {
            let row = |y| (0..pairs).flat_map(|x| order.map(|at| quad(x, y)[at])).collect();
            let buffer = pad(&(0..size.height).map(row).collect::<Vec<_>>(), stride);
            assert_eq!(format(code, size, Some(stride)).decode(&buffer, None), wanted);
        }
        let joined = [pad(&luma, stride), pad(&chroma, stride)].concat();
        let nv12 = format("NV12", size, Some(stride));
        assert_eq!(nv12.decode(&joined, None), wanted);
        let apart = BufferFormat { strides_bytes: [Some(stride), Some(other_stride)], ..nv12 };
        let (first, second) = (pad(&luma, stride), pad(&chroma, other_stride));
        assert_eq!(apart.decode(&first, Some(&second)), wanted);
        assert_eq!(apart.decode(&joined, Some(&[])), None);
    }
}

#[test]
fn big_endian_grey_has_its_bytes_swapped() {
    let grey = format("Y16-BE", Size::new(1, 2), Some(3));
    assert_eq!(grey.decode(&[1, 2, 7, 3, 4], None), Some(vec![2, 1, 4, 3]));
}

#[test]
fn a_jpeg_may_be_padded_but_not_cut_short() {
    let picture = image::RgbImage::from_fn(32, 16, |x, y| [8 * x as u8, 9 * y as u8, 40].into());
    let mut jpeg = Vec::new();
    image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 98)
        .encode_image(&picture)
        .unwrap();
    let format = format("MJPG", Size::new(32, 16), None);
    let found = format.decode(&[&jpeg[..], &[0; 9]].concat(), None).unwrap();
    assert!(found.iter().zip(picture.as_raw()).all(|(a, b)| a.abs_diff(*b) <= 4));
    assert!((0..jpeg.len()).all(|length| format.decode(&jpeg[..length], None).is_none()));
}

mod shared_data {
    use super::*;

    #[test]
    #[ignore = "needs ../shared/data"]
    fn a_webcam_jpeg_without_huffman_tables_decodes_as_ffmpeg_decodes_it() {
        let path = "../shared/data/video/webcam-frame-no-huffman.jpg";
        let jpeg = std::fs::read(path).unwrap();
        assert_eq!(format("MJPG", Size::new(640, 480), None).decode(&jpeg, None), None);
        let ours = format("MJPG", Size::new(960, 720), None).decode(&jpeg, None).unwrap();
        let mut ffmpeg = std::process::Command::new("ffmpeg");
        ffmpeg.args(["-i", path, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]);
        let theirs = ffmpeg.output().unwrap().stdout;
        assert_eq!(ours.len(), theirs.len());
        let gaps = ours.iter().zip(&theirs).map(|(a, b)| usize::from(a.abs_diff(*b)));
        assert!(gaps.sum::<usize>() < 2 * ours.len());
    }
}
