//! `export --format csv` and `--format probes`.

use std::collections::HashMap;
use std::f32::consts::TAU;

use crate::support::{CLIP, Folder, median};

const PROBE: &str =
    "version = 1\n[[probe]]\nname = '=\"Düse\", 1'\nrectangle = [[30, 20], [60, 40]]\n";

fn rows(folder: &Folder, name: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_path(folder.path(name)).unwrap().deserialize().map(Result::unwrap).collect()
}

fn middle(rows: &[HashMap<String, String>], column: &str) -> f32 {
    median(rows.iter().map(|row| row[column].parse().unwrap()))
}

#[test]
fn a_field_has_a_grid_and_real_units_once_calibrated() {
    let folder = Folder::with_clip(2);
    folder.run(&format!("export {CLIP} -o plain --format csv")).succeeds();
    let header = "x_px,y_px,u_px,v_px,vorticity_per_frame,divergence_per_frame,confidence,\
                  uncertainty_px,valid\n4,4,";
    assert!(folder.text("plain/000000.csv").starts_with(header));
    assert_eq!(rows(&folder, "plain/000000.csv").len(), 12 * 8);

    folder.write("p.toml", format!("{PROBE}restricts = true\n"));
    let flags = "--settings p.toml --step 10 --pixel-length 0.5 --capture-rate 100";
    folder.run(&format!("export {CLIP} -o real --format csv {flags}")).succeeds();
    let table = rows(&folder, "real/000000.csv");
    assert_eq!((table.len(), middle(&table, "x_mm")), (3 * 2, 22.5));
    assert!((middle(&table, "u_mm_per_s") - 100.0).abs() < 3.0);
    let gain = middle(&table, "uncertainty_mm_per_s") / middle(&table, "uncertainty_px");
    assert!((gain - 50.0).abs() < 1e-3 && middle(&table, "valid") == 1.0, "{gain}");
    assert_eq!(folder.times("real"), [[0.0, 0.0, 0.01]]);
}

#[test]
fn probes_get_a_row_for_each_field_and_ranges_add_up() {
    let folder = Folder::with_clip(5);
    folder.write("p.toml", format!("{PROBE}[[probe]]\nname = 'tip'\npoint = [50, 30]\n"));
    let export = format!("export {CLIP} --format probes --settings p.toml --pixel-length 2");
    let [all, head, tail] =
        [("all", ".."), ("head", "..2"), ("tail", "2..")].map(|(name, range)| {
            let run = folder.run(&format!("{export} --average 2 -o {name}.csv --frames {range}"));
            assert!(run.succeeds().stdout.contains("\ntip: mean u "));
            rows(&folder, &format!("{name}.csv"))
        });
    assert_eq!((all.len(), &all), (4 * 2, &[head, tail].concat()));
    assert_eq!([&all[2]["probe"], &all[2]["time_s"]], ["'=\"Düse\", 1", "0.1000000"]);
    assert!((middle(&all, "v_mm_per_s") + 20.0).abs() < 1.0);
    assert!(folder.text("all.csv").starts_with("\u{feff}frame,time_s,probe,u_mm_per_s,"));
    folder
        .run(&format!("export {CLIP} --format probes --settings all.csv.toml -o b.csv"))
        .succeeds();
    assert_eq!(folder.text("b.csv"), folder.text("all.csv"));
}

#[test]
fn the_summary_names_a_vibration() {
    let folder = Folder::new();
    let frame = |index: u16| {
        let shift_px = 0.5 * (TAU * 7.0 * f32::from(index) / 60.0).sin();
        (0..96 * 64).map(move |at: u16| {
            let (x, y) = (f32::from(at % 96) - shift_px, f32::from(at / 96));
            let waves = [(0.5, 0.2), (-0.3, 0.45), (0.13, -0.6), (0.71, 0.05)];
            (128.0 + waves.map(|(a, b)| 30.0 * (a * x + b * y).sin()).iter().sum::<f32>()) as u8
        })
    };
    folder.write("s.raw", Vec::from_iter((0..41).flat_map(frame)));
    folder.write("p.toml", PROBE);
    let flags = "--settings p.toml --capture-rate 60 --pixel-length 2 --preset measure --json";
    let report = folder.run(&format!("export {CLIP} --format probes -o p.csv {flags}")).json();
    let probe = &report["probes"][0];
    assert_eq!([&probe["name"], &probe["frequency_unit"]], ["=\"Düse\", 1", "Hz"]);
    assert!((probe["frequency"].as_f64().unwrap() - 7.0).abs() < 0.1, "{probe}");
    assert!((probe["amplitude"].as_f64().unwrap() - 1.0).abs() < 0.03, "{probe}");
}

#[test]
fn no_probe_or_one_outside_is_an_error_that_leaves_no_file() {
    let folder = Folder::with_clip(2);
    let export = format!("export {CLIP} --format probes -o p.csv");
    folder.run(&export).is_refused(&["no probes", "--settings"]);
    for (point, bounds) in [("[200, 5]", "frame of 96x64"), ("[5, 5]", "restricts")] {
        let probes = format!("{PROBE}restricts = true\n[[probe]]\nname = 'far'\npoint = {point}\n");
        folder.write("p.toml", probes);
        folder.run(&format!("{export} --settings p.toml")).fails(&["\"far\"", bounds]);
    }
    assert_eq!(folder.list("."), ["p.toml", "s.raw"]);
}
