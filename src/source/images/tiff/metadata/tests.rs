use std::path::Path;
use std::sync::Arc;

use super::{Siblings, Tags, describe, plain_pixel_size_m};
use crate::source::images::stack::{Scope, Stack};

const ALONE: Scope = Scope { is_alone: true, may_infer: true };
const IN_FOLDER: Scope = Scope { is_alone: false, may_infer: true };

/// A folder in which `b.tif` has three pages, and `set.ome` holds this XML.
struct Folder(String);

impl Siblings for Folder {
    fn pages_of(&mut self, name: &str) -> Option<(Arc<Path>, u64)> {
        (name == "b.tif").then(|| (Path::new(name).into(), 3))
    }

    fn xml_of(&mut self, name: &str) -> Option<String> {
        (name == "set.ome").then(|| self.0.clone())
    }
}

fn tags(description: &str, page_count: u64) -> Tags {
    let (file_name, description) = ("a.tif".into(), description.into());
    Tags {
        file_name,
        description,
        page_count,
        page_samples: 48,
        resolution: Some([4.0; 2]),
        ..Tags::default()
    }
}

fn stack_of(tags: &Tags, scope: Scope, companion: &str) -> Stack {
    let text_of = |page| format!("frameTimestamps_sec = {page}");
    describe(tags, scope, &mut Folder(companion.into()), text_of).into_stack(scope)
}

/// Each track's name and pages. Those in the other file count from 100.
fn tracks(stack: &Stack) -> Vec<(&str, Vec<u64>)> {
    let tracks = stack.tracks.iter().map(|track| {
        let pages = track.planes.iter().map(|it| it.page + 100 * u64::from(it.file.is_some()));
        (&*track.name, pages.collect())
    });
    tracks.collect()
}

#[test]
fn a_track_of_an_imagej_stack_is_one_channel_of_one_slice() {
    let text = "ImageJ=1.54f\nimages=12\nchannels=2\nslices=2\nframes=3\nfinterval=20\ntunit=ms\nunit=micron";
    let stack = stack_of(&tags(text, 12), ALONE, "");
    assert_eq!(tracks(&stack)[1], ("channel 1, slice 0", vec![1, 5, 9]));
    let last = &stack.tracks[3];
    assert_eq!((last.interval_s, last.pixel_size_m), (Some(0.02), Some([0.25e-6; 2])));
}

#[test]
fn a_stack_of_one_time_is_a_sequence_only_where_its_writer_names_axes_by_default() {
    for (text, page_count, scope, track_count) in [
        ("a camera's own words", 12, ALONE, 1),
        ("ImageJ=1.54f\nslices=12", 12, IN_FOLDER, 1),
        ("ImageJ=1.54f\nslices=12\nspacing=2", 12, ALONE, 1),
        ("ImageJ=1.54f\nslices=12\nspacing=2", 12, IN_FOLDER, 12),
        ("ImageJ=1.54f\nchannels=3", 3, ALONE, 3),
        ("ImageJ=1.11a\nchannels=3\nmode=grayscale", 3, ALONE, 1),
        ("ImageJ=1.11a\nchannels=3\nmode=grayscale", 3, IN_FOLDER, 3),
        ("ImageJ=1.11a\nchannels=3\nmode=composite", 3, ALONE, 3),
        ("ImageJ=1.11a\nchannels=20", 20, IN_FOLDER, 1),
        ("ImageJ=1.11a\nchannels=20", 20, Scope { may_infer: false, ..ALONE }, 20),
        (r#"{"shape": [6, 8]}"#, 5, ALONE, 1),
        (r#"{"shape": [5, 2, 6, 8]}"#, 10, ALONE, 2),
        (r#"{"shape": [2, 5, 4, 4, 3], "axes": "CTYXS"}"#, 10, ALONE, 2),
        (r#"{"shape": [3, 6, 8], "axes": "CYX"}"#, 12, ALONE, 3),
    ] {
        assert_eq!(
            stack_of(&tags(text, page_count), scope, "").tracks.len(),
            track_count,
            "{text}"
        );
    }
}

#[test]
fn arrays_that_each_have_a_time_axis_are_positions() {
    let array = |times| format!(r#"{{"shape": [{times}, 6, 8], "axes": "TYX"}}"#);
    let described = describe(&tags(&array(2), 5), ALONE, &mut Folder(String::new()), |_| array(3));
    let stack = described.into_stack(ALONE);
    assert_eq!(tracks(&stack), [("position 0", vec![0, 1]), ("position 1", vec![2, 3, 4])]);
}

#[test]
fn an_ome_stack_follows_its_own_order_times_and_positions() {
    let image = |name| {
        format!(
            r#"<Image Name="{name}"><Pixels DimensionOrder="XYTCZ" SizeC="2" SizeZ="1" SizeT="2" PhysicalSizeX="0.5">
            <Channel Name="GFP"/><Plane TheC="1" TheT="0" DeltaT="5" DeltaTUnit="ms"/>
            <Plane TheC="1" TheT="1" DeltaT="0.5"/></Pixels></Image>"#
        )
    };
    let stack =
        stack_of(&tags(&format!("<OME>{}{}</OME>", image("A1"), image("B1")), 8), ALONE, "");
    assert_eq!(tracks(&stack)[2], ("channel 0 (GFP), position 1 (B1)", vec![4, 5]));
    let times_s = Vec::from_iter(stack.tracks[1].planes.iter().map(|plane| plane.time_s));
    assert_eq!(
        (times_s, stack.tracks[1].pixel_size_m),
        (vec![Some(0.005), Some(0.5)], Some([0.5e-6; 2]))
    );
}

fn set(runs: &[(&str, u64, u64, u64)]) -> String {
    let runs = runs.iter().map(|(file, channel, time, count)| {
        format!(r#"<TiffData FirstC="{channel}" FirstT="{time}" PlaneCount="{count}"><UUID FileName="{file}">{file}</UUID></TiffData>"#)
    });
    let runs = String::from_iter(runs);
    format!(
        r#"<OME><Image><Pixels DimensionOrder="XYCZT" SizeC="2" SizeZ="1" SizeT="9">{runs}</Pixels></Image></OME>"#
    )
}

#[test]
fn an_ome_set_goes_on_in_other_files_and_names_those_that_are_missing() {
    let xml = set(&[("a.tif", 0, 0, 3), ("../b.tif", 1, 1, 3), ("c.tif", 0, 3, 4)]);
    let pointer = r#"<OME><BinaryOnly MetadataFile="set.ome"/></OME>"#;
    for description in [&xml, pointer] {
        let stack = stack_of(&tags(description, 3), ALONE, &xml);
        assert_eq!(
            tracks(&stack),
            [("channel 0", vec![0, 2, 101]), ("channel 1", vec![1, 100, 102])]
        );
        assert!(stack.warnings[0].text.starts_with("c.tif belongs"));
    }
    assert_eq!(tracks(&stack_of(&tags(&xml, 3), IN_FOLDER, ""))[0].1, [0, 2]);
    let renamed = stack_of(&tags(&set(&[("old.tif", 0, 0, 4)]), 4), ALONE, "");
    assert_eq!(tracks(&renamed)[1].1, [1, 3]);
}

#[test]
fn scanimage_leaves_out_the_frames_in_which_the_focus_flies_back() {
    let software = "SI.hChannels.channelSave = [1;3]\nSI.hFastZ.enable = true\nSI.hFastZ.numDiscardFlybackFrames = 1\n\
                    SI.hStackManager.numSlices = 2\nSI.hRoiManager.scanFrameRate = 30";
    let tags = Tags { software: software.into(), ..tags("frameNumbers = 5", 12) };
    let stack = stack_of(&tags, ALONE, "");
    assert_eq!(tracks(&stack).len(), 4);
    assert_eq!(tracks(&stack)[1], ("channel 1 (input 3), slice 0", vec![5, 11]));
    assert_eq!(
        (stack.tracks[0].planes[0].time_s, stack.tracks[0].interval_s),
        (Some(4.0), Some(0.1))
    );
}

#[test]
fn a_printers_resolution_is_no_pixel_size() {
    for (pixels, unit_code) in
        [(72.0, 2), (300.0, 2), (118.11, 3), (2400.0, 2), (1.0, 3), (0.0, 3), (9e4, 1)]
    {
        assert_eq!(plain_pixel_size_m([pixels; 2], unit_code), None, "{pixels}");
    }
    assert_eq!(plain_pixel_size_m([2e4; 2], 3), Some([0.5e-6; 2]));
    let converted = Tags { resolution: Some([300.0; 2]), ..tags("ImageJ=1.54f\nunit=inch", 1) };
    assert_eq!(stack_of(&converted, ALONE, "").tracks[0].pixel_size_m, None);
}

#[test]
fn any_numbers_in_the_metadata_give_tracks_of_pages_that_exist() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..3000 {
        let [a, b, c, d] =
            [(); 4].map(|()| random.choice([0, 1, 2, 3, 7, 1 << 40, u64::MAX]).unwrap());
        let text = match random.u8(..4) {
            0 => format!("ImageJ=1.11a\nchannels={a}\nslices={b}\nframes={c}"),
            1 => format!(r#"{{"shape": [{a}, {b}, {c}, 6, 8]}}"#),
            2 => format!(
                "SI.hChannels.channelSave = [{a}]\nSI.hStackManager.numSlices = {b}\n\
                          SI.hStackManager.framesPerSlice = {c}\nSI.hFastZ.enable = 1\nSI.hFastZ.numDiscardFlybackFrames = {a}\nframeNumbers = {d}"
            ),
            _ => set(&[("a.tif", a, b, c), ("b.tif", d, a, b)]).replace('9', &d.to_string()),
        };
        let page_count = random.u64(1..9);
        let stack =
            stack_of(&tags(&text, page_count), if random.bool() { ALONE } else { IN_FOLDER }, "");
        assert!(stack.tracks[0].planes.iter().any(|plane| plane.file.is_none()), "{text}");
        for planes in stack.tracks.iter().map(|track| &track.planes) {
            assert!(planes.is_sorted_by(|a, b| a.frame < b.frame), "{text}");
            assert!(
                planes.iter().all(|it| it.page < if it.file.is_some() { 3 } else { page_count })
            );
        }
    }
}
