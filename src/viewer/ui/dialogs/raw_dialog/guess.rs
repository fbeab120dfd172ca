//! Layouts that fit a headerless file's length, the likeliest first.
//!
//! Many layouts fit any length. But only under the right one are neighbouring samples alike, and each frame
//! like the next.

use std::io;

use super::sampler::Sampler;
use crate::data::size::MAX_SIDE_PX;
use crate::data::{BayerPattern, Channels, Layout, Packing, Size};

const MAX_SUGGESTIONS: usize = 6;
/// The number of places in the file at which a layout is tried.
const PROBES: u64 = 12;
/// How unlike each other two frames may be, for a file to be taken as several and not as one.
const LONE_FRAME_CHANGE: f32 = 0.5;
const FORMATS: [(Packing, u8); 9] = [
    (Packing::None, 8),
    (Packing::None, 16),
    (Packing::Mipi, 10),
    (Packing::Mipi, 12),
    (Packing::Mipi, 14),
    (Packing::Pfnc, 10),
    (Packing::Pfnc, 12),
    (Packing::Gige, 12),
    (Packing::Gige, 10),
];
const ROW_ALIGNMENTS_BYTES: [usize; 5] = [1, 16, 32, 64, 256];
const SHAPES: [[usize; 2]; 6] = [[16, 9], [4, 3], [3, 2], [16, 10], [5, 4], [1, 1]];
/// Video standards, and the modes of common sensors.
#[rustfmt::skip]
const SIZES: [[usize; 2]; 48] = [
    [320, 240], [640, 360], [640, 400], [640, 480], [640, 512], [720, 480], [720, 540], [720, 576],
    [728, 544], [752, 480], [800, 600], [960, 540], [1024, 768], [1024, 1024], [1280, 720],
    [1280, 800], [1280, 960], [1280, 1024], [1296, 972], [1332, 990], [1440, 1080], [1456, 1088],
    [1536, 864], [1600, 1200], [1640, 1232], [1920, 1080], [1920, 1200], [1936, 1096],
    [1936, 1216], [2028, 1080], [2028, 1520], [2048, 1088], [2048, 1536], [2048, 2048],
    [2304, 1296], [2448, 2048], [2560, 1440], [2592, 1944], [3072, 2048], [3264, 2464],
    [3280, 2464], [3840, 2160], [3856, 2180], [4056, 3040], [4096, 2160], [4096, 3000],
    [4608, 2592], [5472, 3648],
];

pub(super) fn suggest(file: &mut Sampler) -> io::Result<Vec<Layout>> {
    let mut ranked = Vec::new();
    for layout in fitting(file.length_bytes) {
        ranked.push((assess(file, layout)?, change(file, &layout)?));
    }
    ranked.sort_by(|((_, a), a_change), ((_, b), b_change)| {
        a.total_cmp(b).then(a_change.total_cmp(b_change))
    });
    let mut best: Vec<Layout> = Vec::new();
    for ((layout, _), _) in ranked {
        if best.len() < MAX_SUGGESTIONS && best.iter().all(|other| other.size != layout.size) {
            best.push(layout);
        }
    }
    Ok(best)
}

/// Grey layouts of a common size, or of a common shape for a single frame, that fill the file.
fn fitting(length_bytes: u64) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for (packing, bits) in FORMATS {
        let layout = |[width, height]: [usize; 2]| Layout {
            packing,
            ..Layout::new(Size::new(width, height), Channels::Grey, bits)
        };
        let padded = SIZES.map(layout).into_iter().flat_map(|layout| {
            ROW_ALIGNMENTS_BYTES.map(|alignment| {
                let stride = layout.row_bytes().next_multiple_of(alignment);
                Layout { stride_bytes: (stride > layout.row_bytes()).then_some(stride), ..layout }
            })
        });
        let shaped = SHAPES.iter().flat_map(|&[across, down]| {
            (1..=MAX_SIDE_PX / across).map(move |scale| layout([across * scale, down * scale]))
        });
        let lone = shaped.filter(|layout| layout.frame_bytes() as u64 == length_bytes);
        for layout in padded.chain(lone) {
            let fits = length_bytes > 0 && length_bytes.is_multiple_of(layout.frame_bytes() as u64);
            if fits && layout.check().is_ok() && !layouts.contains(&layout) {
                layouts.push(layout);
            }
        }
    }
    layouts
}

/// The layout with the depth and the pattern that its samples suggest, and how rough it looks.
fn assess(file: &mut Sampler, mut layout: Layout) -> io::Result<(Layout, f32)> {
    // The same rows are read whatever the height, so that layouts that differ only in it are tied.
    let rows = file.length_bytes / layout.pitch_bytes() as u64;
    let (mut steps, mut all, mut cell_sums) = (Mean::default(), Vec::new(), [0.0; 4]);
    for y in (0..PROBES).map(|probe| rows.saturating_sub(3) * (2 * probe + 1) / (4 * PROBES) * 2) {
        let [row, next, below] = [y, y + 1, y + 2].map(|y| file.row(&layout, y));
        let (row, next, below) = (row?, next?, below?);
        steps.add(&row, &below);
        steps.add(&row, row.get(2..).unwrap_or_default());
        for (x, (&upper, &lower)) in row.iter().zip(&next).enumerate() {
            cell_sums[x % 2] += f64::from(upper);
            cell_sums[2 + x % 2] += f64::from(lower);
        }
        all.extend(row);
    }
    if layout.bits == 16 {
        let largest = all.iter().copied().max().unwrap_or(0);
        layout.bits = [10, 12, 14].into_iter().find(|bits| largest >> bits == 0).unwrap_or(16);
    }
    layout.channels = channels(cell_sums);
    // Distant samples of one colour give the scale that neighbours' differences are measured against.
    let mut spread = Mean::default();
    for share in [2, 3, 5] {
        spread.add(&all, &all[all.len() / share / 2 * 2..]);
    }
    Ok((layout, (steps.value() + f32::EPSILON) / (spread.value() + f32::EPSILON)))
}

/// Guesses the pattern. A mosaic's greens are the diagonal that is most alike; red cannot be told from blue.
fn channels([a, b, c, d]: [f64; 4]) -> Channels {
    let mean = (a + b + c + d) / 4.0;
    if [a, b, c, d].iter().all(|sum| (sum - mean).abs() <= 0.01 * mean) {
        Channels::Grey
    } else if (b - c).abs() < (a - d).abs() {
        Channels::Bayer(BayerPattern::Rggb)
    } else {
        Channels::Bayer(BayerPattern::Grbg)
    }
}

/// How much the second frame differs from the first, against how much the first differs in itself.
fn change(file: &mut Sampler, layout: &Layout) -> io::Result<f32> {
    if layout.frame_bytes() as u64 == file.length_bytes {
        return Ok(LONE_FRAME_CHANGE);
    }
    let height = layout.size.height as u64;
    let (mut in_time, mut in_space) = (Mean::default(), Mean::default());
    for y in (0..PROBES).map(|probe| height * probe / PROBES) {
        let row = file.row(layout, y)?;
        in_time.add(&row, &file.row(layout, y + height)?);
        in_space.add(&row, &file.row(layout, (y + height / 4 * 2) % height)?);
    }
    Ok(in_time.value() / (in_space.value() + f32::EPSILON))
}

/// The mean difference between samples.
#[derive(Default)]
struct Mean {
    sum: u64,
    count: usize,
}

impl Mean {
    fn add(&mut self, these: &[u16], those: &[u16]) {
        self.sum += these.iter().zip(those).map(|(a, b)| u64::from(a.abs_diff(*b))).sum::<u64>();
        self.count += these.len().min(those.len());
    }

    fn value(&self) -> f32 {
        self.sum as f32 / self.count.max(1) as f32
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::source::{self, SourceOptions, SourceSpec};

    fn suggestions(path: &Path) -> Vec<Layout> {
        suggest(&mut Sampler::open(path).unwrap()).unwrap()
    }

    #[test]
    fn the_true_layout_of_a_scene_comes_first() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for ([width, height], bits, pattern, frames, stride_bytes) in [
            ([640, 480], 8, BayerPattern::Grbg, 3, None),
            ([640, 360], 12, BayerPattern::Rggb, 4, None),
            ([752, 480], 10, BayerPattern::Rggb, 2, Some(1536)),
            ([480, 320], 8, BayerPattern::Rggb, 1, None),
        ] {
            let (size, bayer) = (Some(Size::new(width, height)), Some(pattern));
            let options = SourceOptions { size, bits: Some(bits), bayer, ..Default::default() };
            let mut demo = source::open(&SourceSpec::Demo, &options).unwrap();
            let layout = Layout { stride_bytes, ..demo.info().layout };
            let mut bytes = Vec::new();
            for frame in (0..frames).map(|_| demo.read().unwrap().unwrap().frame) {
                for y in 0..height {
                    bytes.extend(&*frame.row(y));
                    bytes.resize(bytes.len().next_multiple_of(layout.pitch_bytes()), 0);
                }
            }
            std::fs::write(&file, bytes).unwrap();
            let found = suggestions(file.path());
            assert_eq!(found[0], layout, "{found:#?}");
        }
    }

    #[test]
    fn every_suggestion_for_any_length_fills_the_file_and_has_a_preview() {
        let (file, mut random) =
            (tempfile::NamedTempFile::new().unwrap(), fastrand::Rng::with_seed(8));
        let mut suggested = 0;
        for length in (0..200).chain([76_800, 96_000]) {
            std::fs::write(&file, Vec::from_iter((0..length).map(|_| random.u8(..)))).unwrap();
            for layout in suggestions(file.path()) {
                layout.check().unwrap();
                assert_eq!(length % layout.frame_bytes(), 0);
                Sampler::open(file.path()).unwrap().preview(&layout).unwrap();
                suggested += 1;
            }
        }
        assert!(suggested > 50, "{suggested}");
    }

    mod shared_data {
        use super::*;

        #[test]
        #[ignore = "needs ../shared/data"]
        fn the_true_layouts_of_real_sensors_come_first() {
            for (name, packing, bits) in
                [("colorchecker-12bit", Packing::None, 12), ("imx219-mipi10", Packing::Mipi, 10)]
            {
                let found = suggestions(Path::new(&format!("../shared/data/raw/{name}.raw")));
                let mosaic = Channels::Bayer(BayerPattern::Rggb);
                let layout = Layout { packing, ..Layout::new(Size::new(1920, 1080), mosaic, bits) };
                assert_eq!(found[0], layout, "{found:#?}");
            }
        }
    }
}
