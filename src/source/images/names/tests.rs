use time::{Date, Duration, Month};

use super::spacing::indices;
use super::{Series, find_series};
use crate::error::Result;
use crate::settings::Timing;

fn files_of(names: &str) -> Vec<String> {
    names.split('|').map(|name| format!("{name}.png")).collect()
}

fn find(names: &str, joins_halves: bool) -> Result<Series> {
    let mut files = files_of(names);
    fastrand::Rng::with_seed(3).shuffle(&mut files);
    find_series(files, joins_halves, Timing::Auto)
}

#[track_caller]
fn check(names: &str, frames: &[f64]) {
    let series = find(names, false).unwrap_or_else(|error| panic!("{names}: {error}"));
    assert_eq!((&series.files, &series.doubt), (&files_of(names), &None));
    let is_near = series.frames.iter().zip(frames).all(|(own, wanted)| (own - wanted).abs() < 1e-3);
    assert!(is_near && series.frames.len() == frames.len(), "{names}: {series:?}");
    assert_eq!(series.is_double, names.ends_with('B'), "{names}");
}

#[test]
fn the_counter_gives_the_order_and_the_gaps() {
    for (names, wanted) in [
        ("img0000|img0001|img0002|img0005|img0006", &[0, 1, 2, 5, 6][..]),
        ("f10|f20|f30|f50", &[0, 1, 2, 4]),
        ("f0|f1|f3|f7", &[0, 1, 3, 7]),
        ("shot_-0002|shot_-0001|shot_00000|shot_00001", &[0, 1, 2, 3]),
        ("shot_-0003|shot_-0002|shot_-0001", &[0, 1, 2]),
        ("Img-00002|Img-00001|Img000000|Img000002", &[0, 1, 2, 4]),
        ("img-001|img-002|img-004", &[0, 1, 3]),
        ("t_0s|t_0.25s|t_0.5s|t_1s|t_1.25s", &[0, 1, 2, 4, 5]),
        ("t=-0.5|t=0.0|t=0.5", &[0, 1, 2]),
        ("take1.8|take1.9|take1.10|take1.11", &[0, 1, 2, 3]),
        ("run7.0001|run7.0002|run7.0004", &[0, 1, 3]),
        ("at0ms|at33ms|at67ms|at133ms", &[0, 1, 2, 4]),
        ("f0|f8|f17|f25|f33|f50", &[0, 1, 2, 3, 4, 6]),
        ("load0|load30|load74|load190|load200", &[0, 1, 2, 3, 4]),
        ("f1_t0.04|f2_t0.08|f4_t0.16", &[0, 1, 3]),
        ("f000030|f000040|f000050|f000100", &[0, 1, 2, 7]),
        ("f120058|f120059|f120060|f120062", &[0, 1, 2, 4]),
        ("20240529_0001|20240529_0002|20240529_0004", &[0, 1, 3]),
        ("C001H001S0001000001|C001H001S0001000002|C001H001S0001000004", &[0, 1, 3]),
        ("shot|shot (2)|shot (3)", &[0, 1, 2]),
        ("run.ome|run_1.ome", &[0, 1]),
        ("frame_a|frame_b|frame_c", &[0, 1, 2]),
        ("1_rest|2_load|10_broken", &[0, 1, 2]),
        ("run_0_A|run_0_B|run_1_A|run_3_A|run_3_B", &[0, 1, 2, 6, 7]),
        ("1_frameA|1_frameB|2_frameA|2_frameB", &[0, 1, 2, 3]),
    ] {
        check(names, &Vec::from_iter(wanted.iter().copied().map(f64::from)));
    }
}

#[test]
fn the_commonest_step_is_one_frame_whatever_the_first_and_the_last_are() {
    check("s0|s10|s20|s30|s33", &[0.0, 1.0, 2.0, 3.0, 3.3]);
    check("s0|s10|s20|s30|s31", &[0.0, 1.0, 2.0, 3.0, 3.1]);
    check("s0|s100|s200|s300|s399", &[0.0, 1.0, 2.0, 3.0, 3.99]);
    check("s1|s10|s20|s30", &[0.0, 0.9, 1.9, 2.9]);
    check("s0|s10|s13", &[0.0, 1.0, 1.3]);
    check("2024-05-01|2024-05-11|2024-05-21|2024-06-01|2024-06-06", &[0.0, 1.0, 2.0, 3.1, 3.6]);
}

#[test]
fn dates_and_times_are_read_as_such() {
    for names in [
        "site_20240227|site_20240228|site_20240229|site_20240302",
        "30.12.2023|31.12.2023|01.01.2024|03.01.2024",
        "12-30-2023|12-31-2023|01-01-2024|01-03-2024",
        "30.05.24|31.05.24|01.06.24|03.06.24",
        "0227|0228|0301|0303",
        "30.05|31.05|01.06|03.06",
        "240530|240531|240601|240603",
        "30May2024|31May2024|01Jun2024|03Jun2024",
        "May 30, 2024|May 31, 2024|June 1, 2024|June 3, 2024",
        "A2023364|A2023365|A2024001|A2024003",
        "2023-11|2023-12|2024-01|2024-03",
        "2024053122|2024053123|2024060100|2024060102",
        "IMG_20260102_120058|IMG_20260102_120059|IMG_20260102_120100|IMG_20260102_120102",
        "2024-5-9_9-50-0|2024-5-9_9-55-0|2024-5-9_10-0-0|2024-5-9_10-10-0",
        "2024-05-29T23:40Z|2024-05-29T23:50Z|2024-05-30T00:00Z|2024-05-30T00:20Z",
        "2024-05-29 at 11.30.00 AM|2024-05-29 at 12.00.00 PM|2024-05-29 at 12.30.00 PM|2024-05-29 at 1.30.00 PM",
        "0007_20240529_1040|0008_20240529_1050|0009_20240529_1100|0010_20240529_1120",
        "20240529_105959_920|20240529_105959_960|20240529_110000_000|20240529_110000_080",
        "12h30m58s|12h30m59s|12h31m00s|12h31m02s",
        "12_30_59_0|12_30_59_5|12_31_00_0|12_31_01_0",
        "c1040|c1050|c1100|c1120",
        "1305031102.975304|1305031103.011214|1305031103.043211|1305031103.111207",
    ] {
        check(names, &[0.0, 1.0, 2.0, 4.0]);
    }
    let burst =
        "20240529_120001_2|20240529_120001_3|20240529_120002_1|20240529_120002_2|20240529_120002_3";
    check(burst, &[0.0, 1.0, 2.0, 3.0, 4.0]);
}

#[test]
fn any_steady_series_of_dates_has_its_order_and_its_missed_shot() {
    let mut random = fastrand::Rng::with_seed(5);
    let start = Date::from_calendar_date(2019, Month::January, 1).unwrap().midnight();
    for _ in 0..400 {
        let first = start + Duration::seconds(random.i64(0..200_000_000));
        let step_s = random.choice([1, 5, 30, 600, 3600, 21600, 86400, 604_800]).unwrap();
        let (form, missed) = (random.u8(..4), random.u8(3..9));
        let shots = Vec::from_iter((0..12).filter(|shot| *shot != missed));
        let name = |shot: &u8| {
            let at = first + Duration::seconds(step_s * i64::from(*shot));
            let (year, month, day) = (at.year(), at.month() as u8, at.day());
            let (hour, minute, second) = at.as_hms();
            match form {
                0 => format!("{year}{month:02}{day:02}{hour:02}{minute:02}{second:02}"),
                1 => format!("cam2_{year}{month:02}{day:02}T{hour:02}{minute:02}{second:02}Z"),
                2 => format!("{day} {} {year} {hour}.{minute:02}.{second:02}", at.month()),
                _ => format!("t{}", at.assume_utc().unix_timestamp()),
            }
        };
        let names = Vec::from_iter(shots.iter().map(name)).join("|");
        check(&names, &Vec::from_iter(shots.into_iter().map(f64::from)));
    }
}

#[test]
fn rounded_milliseconds_are_evened_out_and_a_lost_frame_still_shows() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..200 {
        let (rate_hz, lost) = (5.0 + 240.0 * random.f64(), random.u8(5..25));
        let shots = Vec::from_iter((0..30).filter(|shot| *shot != lost).map(f64::from));
        let start_ms = 1_767_225_600_000_u64 + random.u64(..1000);
        let name =
            |shot: &f64| format!("f_{}", start_ms + (shot * 1000.0 / rate_hz).round() as u64);
        check(&Vec::from_iter(shots.iter().map(name)).join("|"), &shots);
    }
}

#[test]
fn an_order_in_doubt_is_told_with_the_names() {
    for (names, named) in [
        ("IMG_9998|IMG_9999|IMG_0001|IMG_0002", "IMG_9999.png and IMG_0001.png"),
        ("DSC09999|DSC00001|DSC00002", "DSC09999.png and DSC00001.png"),
        ("f65534|f65535|f0|f1", "f65535.png and f0.png"),
        ("235958|235959|000000|000001", "235959.png and 000000.png"),
        ("01.02.2024|02.01.2024|03.01.2024", "01.02.2024.png"),
        ("29.05.24|03.06.24|17.06.24", "29.05.24.png"),
        ("plate_ref|plate_def", "plate_def.png, plate_ref.png"),
        ("after|before", "after.png, before.png"),
    ] {
        let doubt = find(names, false).unwrap().doubt.unwrap_or_default();
        assert!(doubt.contains(named), "{names}: {doubt}");
    }
}

#[test]
fn two_series_are_named_and_never_joined() {
    for (names, first, second) in [
        ("cam0_0000|cam0_0001|cam0_0002|cam1_0000|cam1_0001|cam1_0002", "cam0_*.png", "cam1_*.png"),
        ("cam0_1|cam0_2|cam1_3|cam1_4", "cam0_*.png", "cam1_*.png"),
        ("left1|left2|right1|right2", "left*.png", "right*.png"),
        ("0_1|0_2|0_3|1_1|1_2|1_3", "0_*.png", "1_*.png"),
        ("x_001_1|x_001_2|x_002_1|x_002_2|x_003_1|x_003_2", "x_*_1.png", "x_*_2.png"),
        ("AL7-01_0|AL7-01_1|AL7-02_0|AL7-02_1|AL7-03_0|AL7-03_1", "*_0.png", "*_1.png"),
        ("1_camA|1_camB|2_camA|2_camB", "*_camA.png", "*_camB.png"),
        ("1_view_a|1_view_b|2_view_a|2_view_b", "*_view_a.png", "*_view_b.png"),
        (
            "20240529_01_01|20240529_01_02|20240529_01_03|20240529_02_01|20240529_02_02|20240529_02_03",
            "_01_*",
            "_02_*",
        ),
        (
            "20240529_120000_0|20240529_120000_1|20240529_120010_0|20240529_120010_1",
            "*_0.png",
            "*_1.png",
        ),
        ("1767225600000_0|1767225600003_1|1767225600040_0|1767225600043_1", "*_0.png", "*_1.png"),
    ] {
        let message =
            find(names, false).map(|it| format!("{it:?}")).unwrap_or_else(|it| it.to_string());
        assert!(message.contains(first) && message.contains(second), "{message}");
        assert!(find(names, true).unwrap().is_double);
    }
    let twins = ["f1.png", "f1.tif", "f2.png", "f2.tif"].map(String::from).into();
    assert!(find_series(twins, false, Timing::Auto).unwrap_err().to_string().contains("f*.tif"));
}

#[test]
fn a_name_that_stands_alone_is_a_stray() {
    for (names, strays) in [
        ("background_1|f0|f1|f2|mask", "background_1|mask"),
        ("jetFrameA|jetFrameB|jetMask", "jetMask"),
        ("exp1_001_a|exp1_001_b|exp1_001_mask", "exp1_001_mask"),
    ] {
        assert_eq!(find(names, false).unwrap().strays, files_of(strays));
    }
}

#[test]
fn under_stamps_the_names_give_only_the_order() {
    let series = find_series(files_of("f0|f1|f2|f5"), false, Timing::Stamps).unwrap();
    assert_eq!(
        series,
        Series { counter_word: "f".into(), ..Series::consecutive(series.files.clone()) }
    );
    assert!(find("f0|f1|f2|f5", false).unwrap().inferred[0].contains("1 pair is longer"));
}

#[test]
fn any_names_give_each_file_one_place_in_a_rising_order() {
    let mut random = fastrand::Rng::with_seed(8);
    let long = "9".repeat(240);
    let pieces = [
        "a",
        "B",
        "-",
        "_",
        ".",
        "0",
        "1",
        "10",
        "é",
        "99999999999999999999",
        "2024",
        "0529",
        "may",
        "pm",
        "1767225600",
        &long,
    ];
    for round in 0..4000 {
        let common = String::from_iter((0..round % 4).map(|_| random.choice(pieces).unwrap()));
        let name = |_| {
            let own = String::from_iter((0..=round % 3).map(|_| random.choice(pieces).unwrap()));
            format!("f{common}{own}.png")
        };
        let mut files = Vec::from_iter((0..6).map(name).filter(|name| name.len() < 256));
        files.sort();
        files.dedup();
        if files.is_empty() {
            continue;
        }
        let Ok(series) = find_series(files.clone(), random.bool(), Timing::Auto) else { continue };
        assert!(indices(&series.frames).is_sorted_by(|a, b| a < b), "{series:?}");
        assert!(series.frames.iter().all(|frames| frames.is_finite()), "{series:?}");
        assert_eq!(series.files.len() + series.strays.len(), files.len());
    }
}
