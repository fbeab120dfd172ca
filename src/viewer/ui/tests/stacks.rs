//! A stack's tracks and its pixel size.

use super::*;

/// An ImageJ stack of two channels at three times, whose pixels are 0.25 µm. Each page is of one grey, which
/// is ten times its number.
fn stack() -> Vec<u8> {
    let text = b"ImageJ=1.54f\nimages=6\nchannels=2\nframes=3\nunit=micron\n";
    let entries = [
        (256, 4, 1, 32),
        (257, 4, 1, 32),
        (258, 4, 1, 8),
        (270, 2, text.len() as u32, 86),
        (273, 4, 1, 86 + text.len() as u32),
        (282, 4, 1, 4),
    ];
    let entries =
        entries.map(|(tag, kind, count, value): (u32, u32, _, _)| [tag | kind << 16, count, value]);
    let entries = Vec::from_iter(entries.into_iter().flatten().flat_map(u32::to_le_bytes));
    let pages = Vec::from_iter((0..6).flat_map(|page| [10 * page; 32 * 32]));
    [&b"II*\0\x08\0\0\0\x06\0"[..], &entries, &[0; 4], text, &pages].concat()
}

#[test]
fn the_menu_chooses_a_track_and_the_pixel_size_calibrates_until_it_is_turned_off() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cells.tif");
    std::fs::write(&path, stack()).unwrap();
    let mut viewer = Viewer::open(SourceSpec::Path(path), SourceOptions::default(), false);
    let channel = |app: &App| Some(app.player.shown.as_ref()?.frame.row(0)[0] / 10 % 2);
    viewer
        .until(|app| channel(app) == Some(0) && app.request.config.measure.pixel_length == 0.00025);
    assert!(viewer.app().player.notices.iter().any(|notice| notice.contains("0.25 µm")));

    viewer.0.get_by_role_and_label(Role::ComboBox, "Track").click();
    viewer.0.run_steps(3);
    viewer.0.get_by_label("Channel 1").click();
    viewer.until(|app| channel(app) == Some(1) && app.request.config.measure.is_calibrated());

    viewer.tab("Measure");
    viewer.0.get_by_label("Use the file's 0.25 µm").click();
    viewer.0.run_steps(4);
    assert!(!viewer.app().request.config.measure.is_calibrated());
}
