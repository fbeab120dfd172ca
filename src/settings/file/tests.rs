use crate::settings::Range;

use super::*;
use crate::settings::flow::{Demosaic, Preset, Settings};
use crate::settings::measure::{CameraMotion, Compare, LengthUnit, Measure};
use crate::settings::orientation::Rotation;
use crate::settings::overrides::Overrides;
use crate::settings::probe::Shape;
use crate::settings::tracks::TrackSettings;

const FIXTURE: &str = include_str!("../../../tests/fixtures/settings-v1.toml");
const MEASURING: &str = include_str!("../../../tests/fixtures/settings-v1-measuring.toml");
const SAVED_BY_0_2: &str = include_str!("../../../tests/fixtures/settings-v1-saved.toml");
const VERSION_2: &str = include_str!("../../../tests/fixtures/settings-v2.toml");
const SCENE: &str = include_str!("../../../tests/fixtures/settings-v1-scene.toml");

fn parse(text: &str) -> Result<Config, String> {
    let file = SettingsFile::parse(text, Path::new("run/s.toml"));
    file.map(|file| file.config).map_err(|error| error.to_string().replace("run/s.toml: ", ""))
}

#[test]
fn a_scene_reads_as_it_was_meant_and_is_written_back() {
    let config = parse(SCENE).unwrap();
    let beside = |name| std::path::absolute(Path::new("run").join(name)).unwrap();
    assert_eq!(config.setup.background, crate::settings::Background::Image(beside("wall.png")));
    assert_eq!(config.setup.excluded.image, Some(beside("mask.png")));
    assert_eq!(config.setup.excluded.polygons_px, [[[1.0, 2.0], [30.5, 2.0], [9.0, 40.0]]]);
    assert_eq!(config.setup.control_points[2].world, [500_007.25, 4_100_030.5]);
    let follow = config.probes[0].follow.as_ref().unwrap();
    assert_eq!((follow.start_frame, follow.corrections_px[&17]), (12, [290.0, 96.5]));
    assert_eq!(parse(&config.to_toml(None)), Ok(config));
    for (more, expected) in [
        ("[[exclude]]\npolygon = [[1, 2], [3, 4]]", "line 2: a polygon has from 3"),
        ("[[exclude]]\nimage = 'a.png'", "line 2: an [[exclude]] has one line"),
        ("[[control-point]]\npixel = [1, 2]", "line 2: a [[control-point]] has two lines"),
        ("[[control-point]]\npixel = [1, 2]\nworld = [0, 0]", "line 2: a plane takes from 4"),
        ("[measure]\nbackground = true", "line 3: background takes a name"),
        ("[[probe]]\nname = 'a'\npoint = [1, 2]\nstart-frame = 3", "line 2: start-frame and"),
        (
            "[[probe]]\nname = 'a'\nline = [[1, 2], [3, 4]]\nfollows = true",
            "line 2: only a point or",
        ),
    ] {
        let problem = parse(&format!("version = 1\n{more}")).unwrap_err();
        assert!(problem.starts_with(expected), "{more:?} gave {problem:?}");
    }
}

#[test]
fn a_lens_and_straight_lines_are_read_and_written_back() {
    let lens =
        "[lens]\nfocal = [900.5, 901]\ncentre = [640, 360]\ndistortion = [-0.25, 0.1, 1e-7, 0]\n";
    let line = "[[straight-line]]\npoints = [[10, 50], [600, 20.5], [1200, 50]]\n";
    let config = parse(&format!("version = 2\n{lens}{line}")).unwrap();
    assert_eq!(config.setup.lens.unwrap().distortion, [-0.25, 0.1, 1e-7, 0.0, 0.0]);
    assert_eq!(config.setup.straight_lines_px[0][1], [600.0, 20.5]);
    assert_eq!(parse(&config.to_toml(None)), Ok(config));
    for (more, expected) in [
        (lens.replace("centre", "center"), "line 2: [lens] has three lines"),
        (lens.replace(", 0]", ", 0, 0, 0, 0, 0]"), "line 2: [lens] has three lines"),
        (lens.replace("900.5", "2.9"), "line 2: the lens's focal lengths"),
        (lens.replace("0.1", "nan"), "line 2: the lens's distortion"),
        (line.replace("[10, 50], ", ""), "line 2: a straight line has from 3"),
        (line.replace("1200", "10"), "line 2: a straight line has from 3"),
        (lens.replace("0.1", "-1") + line, "line 6: the lens's model does not reach"),
    ] {
        let problem = parse(&format!("version = 2\n{more}")).unwrap_err();
        assert!(problem.starts_with(expected), "{more:?} gave {problem:?}");
    }
}

#[test]
fn version_1_reads_the_same_however_it_was_saved() {
    let flow = Settings {
        demosaic: Demosaic::Bilinear,
        smoothing_px: 2.0,
        iterations: 4,
        ..Settings::from_preset(Preset::Fast)
    };
    let tracks = TrackSettings { count: 500, check_px: 0.5, ..TrackSettings::default() };
    let expected = Config { flow, tracks: Some(tracks), ..Config::default() };
    let without_tracks = FIXTURE.split("[tracks]").next().unwrap();
    assert_eq!(parse(without_tracks), Ok(Config { flow, ..Config::default() }));
    for text in [
        FIXTURE.to_owned(),
        format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n")),
        FIXTURE.replace("2.0", "2").replace("= 4", "= 4.0").replace("\"fast\"", "'Fast'"),
    ] {
        assert_eq!(parse(&text), Ok(expected.clone()), "{text}");
    }
}

#[test]
fn what_release_0_2_has_saved_opens_whole_as_version_2() {
    let config = parse(SAVED_BY_0_2).unwrap();
    assert_eq!((config.min_confidence(), config.measure.gauge_px), (0.4, 16));
    assert_eq!((config.measure.compare, config.measure.frames_back), (Compare::Previous, 7));
    assert_eq!(config.to_toml(None), VERSION_2);
    assert_eq!(parse(VERSION_2), Ok(config));
    for (line, other, gauge_px) in [
        ("gradient-reach = 8", "gradient-reach = 3", 0),
        ("gauge = 0", "gauge = 30", 30),
        ("\"previous\"", "\"reference\"", 0),
    ] {
        assert_eq!(parse(&SAVED_BY_0_2.replace(line, other)).unwrap().measure.gauge_px, gauge_px);
    }
}

#[test]
fn a_key_means_what_its_flag_means_and_acts_or_is_refused() {
    let over = |text: &str, flags: &[(&str, &str)]| {
        let file = SettingsFile::parse(&format!("version = 1\n{text}"), Path::new("s.toml")).ok();
        let mut overrides = Overrides { file, ..Overrides::default() };
        flags.iter().for_each(|(name, text)| {
            overrides.singles.add(SettingKey::named(name).unwrap(), text).unwrap()
        });
        overrides.over(Config::default()).map_err(|error| error.to_string())
    };
    assert_eq!(
        over("[measure]\npulse-separation = '100us'", &[]),
        over("", &[("pulse-separation", "100us")])
    );
    let refusal = over("[flow]\npolish-window = 4", &[]).unwrap_err();
    assert!(refusal.starts_with("s.toml: polish-window would have no effect"), "{refusal}");
    assert!(over("[flow]\npolish-window = 4", &[("preset", "measure")]).is_ok());
    assert!(over("[measure]\nframes-back = 3", &[("compare", "previous")]).is_ok());
    for (unit, length) in [("", 5.0), ("length-unit = 'mm'", 0.5)] {
        let config =
            over(&format!("[measure]\npixel-length = 5\n{unit}"), &[("length-unit", "cm")]);
        assert_eq!(config.unwrap().measure.pixel_length, length);
    }
}

#[test]
fn images_are_named_so_that_their_folder_can_move() {
    let root = tempfile::tempdir().unwrap();
    let [old, new] = ["old", "new"].map(|name| root.path().canonicalize().unwrap().join(name));
    std::fs::create_dir_all(old.join("out")).unwrap();
    let mut config = Config::default();
    config.set("exclude", old.join("mask.png")).unwrap();
    config.set("background", old.join("out/min")).unwrap();
    std::fs::write(old.join("out/s.toml"), config.to_toml(Some(&old.join("out")))).unwrap();
    std::fs::rename(&old, &new).unwrap();
    let moved = Config::load(new.join("out/s.toml")).unwrap();
    assert_eq!(Vec::from_iter(moved.setup.images()), [&new.join("mask.png"), &new.join("out/min")]);
}

#[test]
fn layers_are_a_text_or_an_array() {
    let read = |layers| parse(&format!("version = 1\n[view]\nlayers = {layers}")).unwrap();
    let config = read("'video, speed'");
    assert_eq!(read("[\n'speed',\n'video',\n]"), config);
    assert!(config.to_toml(None).contains("layers = \"video,speed\"\n"));
}

#[test]
fn any_settings_are_read_back_exactly() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..300 {
        let mut config =
            Config { tracks: random.bool().then(Default::default), ..Config::default() };
        for setting in Settings::TABLE {
            let value = match setting.range {
                Range::Whole { min, max } => Value::Whole(random.u32(min..=max)),
                Range::Real { min, max } => Value::Real(min + random.f32() * (max - min)),
                Range::Duration { max_s } => Value::Real(random.f32() * max_s),
                Range::Interval { min, max } => {
                    Value::Interval([min + random.f32() * (max - min), max])
                }
                Range::Choice(names) => Value::Choice(random.choice(names).unwrap()),
                Range::Several(names) => {
                    Value::Several { names, bits: random.u32(..1 << names.len()) }
                }
                Range::Switch => Value::Switch(random.bool()),
            };
            setting.set(&mut config.flow, value).unwrap();
        }
        assert_eq!(parse(&config.to_toml(None)), Ok(config));
    }
}

#[test]
fn a_file_with_every_table_reads_as_it_was_meant_and_is_written_back() {
    let config = parse(MEASURING).unwrap();
    assert_eq!((config.orientation.rotation, config.orientation.mirror), (Rotation::Quarter, true));
    assert_eq!(
        config.measure,
        Measure {
            compare: Compare::Reference,
            reference_frame: 3,
            frames_back: 4,
            pulse_separation_s: 0.0,
            average_pairs: 2,
            min_confidence: 0.5,
            camera_motion: CameraMotion::Turn,
            pixel_length: 0.125,
            length_unit: LengthUnit::Metre,
            capture_rate_hz: 240.0,
            ..Measure::default()
        }
    );
    let probes = config.probes.iter().map(|probe| (&*probe.name, probe.shape, probe.restricts));
    assert_eq!(
        Vec::from_iter(probes),
        [
            ("=tip, \"left\"", Shape::Point([40.0, 30.5]), false),
            ("Düse", Shape::Line([[10.0, 20.0], [50.0, 20.0]]), false),
            ("window", Shape::Rectangle([[4.0, 8.0], [60.0, 56.0]]), true),
        ]
    );
    assert_eq!((config.min_confidence(), config.levels.gamma), (0.5, 2.2));
    assert_eq!(parse(&config.to_toml(None)), Ok(config));
}

#[test]
fn a_faulty_probe_is_told_with_its_line() {
    let one = "version = 1\n[[probe]]\nname = 'a'\npoint = [1, 2]\n";
    for (more, expected) in [
        ("rectangle = [[0, 0], [1, 1]]", "line 5: a probe has one of `point"),
        ("restricts = true", "line 5: only a rectangle can restrict"),
        ("colour = 1", "line 5: a probe has no `colour`"),
        ("[[probe]]\nname = 'b'", "line 5: a probe needs a name, and"),
        ("[[probe]]\nname = 'a'", "line 6: another probe is named \"a\""),
        ("[[probe]]\nname = ' '", "line 6: a probe's name has from 1"),
        ("[[probe]]\npoint = [1, 2, 3]", "line 6: a probe has one of"),
        ("[[probe]]\npoint = [1, nan]", "line 6: a probe lies within"),
        (&"[[probe]]\n".repeat(64), "line 68: there can be at most 64"),
    ] {
        let problem = parse(&format!("{one}{more}")).unwrap_err();
        assert!(problem.starts_with(expected), "{more:?} gave {problem:?}");
    }
}

#[test]
fn any_line_ending_is_read_and_a_pasted_sign_is_named() {
    let text = "version = 1\npreset = \"fast\"\n";
    for ending in ["\r\n", "\r"] {
        assert_eq!(parse(&text.replace('\n', ending)), Ok(parse(text).unwrap()));
    }
    for (plain, pasted, expected) in [("t =", "t\u{a0}=", "no-break"), ("\"", "”", "curly")] {
        let problem = parse(&text.replace(plain, pasted)).unwrap_err();
        assert!(problem.starts_with("line 2: ") && problem.contains(expected), "{problem}");
    }
}

#[test]
fn a_fault_is_told_with_its_line() {
    for (text, expected) in [
        ("[flow]\nlevels = 3", "line 1: the file must start with `version = 2`"),
        ("\nversion = 3", "line 2: this flowvane reads the file up to version 2, not 3"),
        (
            "version = 2\n[view]\nmin-confidence = 1",
            "line 3: `min-confidence` belongs under the line [measure]",
        ),
        ("version = 2\n[view]\ngradient-reach = 5", "line 3: there is no setting `gradient-reach`"),
        ("version = 1\npreset = 'quick'", "line 2: preset must be one of fast,"),
        ("version = 1\n\nlevels = 3", "line 3: `levels` is not known here"),
        ("version = 1\n[flow]\nlevles = 3", "line 3: there is no setting `levles`"),
        ("version = 1\n[flow]\n\nlevels = 99", "line 4: levels must be a whole number"),
        ("version = 1\n[tracks]\ntracks = 0", "line 3: tracks must be a whole number"),
        ("version = 1\n[flow]\nlevels = 2.5", "line 3: levels must be a whole number"),
        ("version = 1\n[flow]\nsmoothing = nan", "line 3: smoothing must be a number"),
        ("version = 1\n[flow]\nsmoothing = 1,5", "line 3: "),
    ] {
        let problem = parse(text).unwrap_err();
        assert!(problem.starts_with(expected), "{text:?} gave {problem:?}");
    }
}

#[test]
fn mangled_files_give_valid_settings_or_a_line() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let mut text: Vec<char> =
            random.choice([FIXTURE, MEASURING, SCENE]).unwrap().chars().collect();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..text.len());
            text[at] = random.choice("[]{}=.,\"'#\n 09-eé".chars().collect::<Vec<_>>()).unwrap();
        }
        match parse(&String::from_iter(text)) {
            Ok(config) => config.check().unwrap(),
            Err(problem) => assert!(problem.starts_with("line "), "{problem}"),
        }
    }
}
