//! `flowvane bench`.

use crate::support::Folder;

#[test]
fn the_saved_flow_is_that_of_pair_whatever_the_count() {
    let folder = Folder::with_pair();
    folder.run("pair a.png b.png --bayer grbg -o pair.flo").succeeds();
    for count in [1, 2] {
        folder
            .run(&format!("bench a.png b.png --bayer grbg --count {count} -o last.flo"))
            .succeeds();
        assert!(folder.read("last.flo") == folder.read("pair.flo"), "--count {count}");
    }
}

#[test]
fn the_report_has_the_documented_keys() {
    let report = Folder::new().run("bench --size 160x90 --count 3 --backend cpu --json").json();
    let keys: Vec<_> = report.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["backend", "compute_ms", "total_ms", "stream_ms", "stages_ms"]);
    assert_eq!(report["backend"], "cpu");
    assert!(report["compute_ms"].is_f64() && report["total_ms"].is_f64(), "{report}");
    let stages = report["stages_ms"].as_object().unwrap();
    assert!(stages.len() > 2 && stages.values().all(|ms| ms.is_f64()), "{report}");
}
