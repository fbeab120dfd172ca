//! No command harms the frames that it reads, or a file that it did not make.

use crate::support::{CLIP, Folder, STEP_PX, scene_bytes};

fn contents(folder: &Folder, name: &str) -> Vec<(String, Vec<u8>)> {
    folder
        .list(name)
        .into_iter()
        .map(|file| (file.clone(), folder.read(&format!("{name}/{file}"))))
        .collect()
}

#[test]
fn nothing_is_written_over_or_among_the_frames_even_by_force() {
    let folder = Folder::new();
    folder.save_frames([("000000.png", 0), ("000001.png", 1), ("000002.png", 2)]);
    let before = contents(&folder, "in");
    for call in [
        "export in -o in --format color",
        "export in -o in/../in",
        "export in/*.png -o in --format kitti",
        "export in -o in/t.csv --format tracks",
        "record in -o in/a.ser",
        "demosaic in --bayer rggb -o in/000000.png",
        "demosaic in/0*.png --bayer rggb -o in/000001.png",
        "pair in/000000.png in/000001.png -o in/000002.png",
        "pair in/000000.png in/000001.png -o in/000003.png",
    ] {
        let run = folder.run(&format!("{call} --force"));
        assert!(run.status != Some(0) && contents(&folder, "in") == before, "{call}: {run:?}");
    }
    folder.run("export in -o in/flow").succeeds();
    folder.run("pair in/000000.png in/000001.png -o in/flow.png").succeeds();
}

#[test]
fn only_flowvanes_own_pictures_are_replaced_unasked() {
    let folder = Folder::with_pair();
    for call in ["pair a.png b.png -o photo.png", "demosaic a.png --bayer rggb -o photo.png"] {
        folder.write("photo.png", folder.read("b.png"));
        folder.run(call).is_refused(&["photo.png", "did not write", "--force"]);
        assert!(folder.read("photo.png") == folder.read("b.png"));
        folder.run(&format!("{call} --force")).succeeds();
        folder.run(call).succeeds();
    }
}

#[test]
fn pair_replaces_only_its_own_arrays_and_tables_unasked() {
    let folder = Folder::with_pair();
    let header =
        format!("{:117}\n", "{'descr': '<f4', 'fortran_order': False, 'shape': (1, 1, 2), }");
    let array = [b"\x93NUMPY\x01\x00\x76\x00", header.as_bytes(), &[0; 8]].concat();
    for (outputs, name, foreign) in [
        ("-o x.npy", "x.npy", &*array),
        ("-o y.flo --uncertainty x.npy", "x.npy", &array),
        ("-o x.csv", "x.csv", b"day,result\n1,2\n"),
        ("-o x.csv --pixel-length 2", "x.csv", b"x_px,y_px,u_px,v_px,confidence,my notes\n"),
        ("-o x.csv --y-up", "x.csv", b"x_px,y_px,u_px,v_px\n1,2,3,4\n"),
        ("-o x.flo", "x.flo", b"notes"),
    ] {
        let call = format!("pair a.png b.png {outputs}");
        folder.write(name, foreign);
        folder.run(&call).is_refused(&[name, "did not write", "--force"]);
        assert_eq!(folder.read(name), foreign);
        folder.run(&format!("{call} --force")).succeeds();
        folder.run(&call).succeeds();
    }
}

#[test]
fn force_touches_no_file_in_a_folder_that_no_export_wrote() {
    let folder = Folder::with_clip(3);
    folder.run(&format!("export {CLIP} -o out")).succeeds();
    for name in ["000001.npy", "000005.png"] {
        folder.write(&format!("out/{name}"), "mine");
    }
    folder.run(&format!("export {CLIP} -o out --force --format csv")).succeeds();
    assert_eq!(folder.list("out")[..4], ["000000.csv", "000001.csv", "000001.npy", "000005.png"]);
    for (call, name) in [("--format npy", "000001.npy"), ("--format color", "000005.png")] {
        let before = contents(&folder, "out");
        folder
            .run(&format!("export {CLIP} -o out --force {call}"))
            .is_refused(&[name, "no export"]);
        assert!(contents(&folder, "out") == before);
    }
    for name in ["frames.csv", "000000.flo", "000007.flo"] {
        let output = name.replace('.', "_");
        std::fs::create_dir(folder.path(&output)).unwrap();
        folder.write(&format!("{output}/{name}"), "mine");
        folder.run(&format!("export {CLIP} -o {output} --force")).is_refused(&[name, "no export"]);
        assert_eq!(contents(&folder, &output), [(name.into(), b"mine".into())]);
    }
}

#[test]
fn a_mask_that_was_redrawn_makes_another_export() {
    let folder = Folder::with_clip(4);
    let call = |frames| format!("export {CLIP} --exclude mask.png -o out --frames {frames}");
    let mask = |column| image::GrayImage::from_fn(96, 64, |x, _| [u8::from(x < column)].into());
    folder.save("mask.png", &mask(10));
    folder.run(&call("0..1")).succeeds();
    folder.run(&call("1..2")).succeeds();
    folder.save("mask.png", &mask(30));
    folder.run(&call("2..3")).is_refused(&["empty the folder"]);
}

#[test]
fn an_unknown_extension_is_refused_and_a_folder_may_have_a_dot() {
    let folder = Folder::with_clip(2);
    for output in ["x.h5", "x.MAT --format npy", "x.mp4 --format flo"] {
        folder.run(&format!("export {CLIP} -o {output}")).is_wrong_call("extension");
    }
    assert_eq!(folder.list("."), ["s.raw"]);
    for output in ["run_0.5mm", "2024.05.29", "x.h5/", "x.h5 --force"] {
        folder.run(&format!("export {CLIP} -o {output}")).succeeds();
    }
}

#[test]
fn a_password_in_the_wrong_place_is_not_shown() {
    let folder = Folder::with_pair();
    // No call gets as far as to connect.
    let url = "rtsp://me:p/w'd@camera.invalid/live";
    folder.write("s.toml", format!("version = 2\n[measure]\nbackground = \"{url}\"\n"));
    for call in [
        "info a.png URL",
        "info a.png --settings URL",
        "pair a.png b.png -o x.flo --background URL",
        "pair a.png b.png -o x.flo --exclude=URL",
        "pair a.png b.png -o x.flo --settings s.toml",
        "pair a.png b.png -o x.flo --preset URL",
        "pair a.png b.png -o URL",
        "export a.png -o URL",
        "export a.png -o out --frames URL",
        "record a.png -o URL.ser",
        "URL info a.png",
    ] {
        let run = folder.run(&call.replace("URL", url));
        let is_shown = ["me:", "p/w", "'d@"].iter().any(|part| run.stderr.contains(part));
        assert!(matches!(run.status, Some(1 | 2)) && !is_shown, "{call}: {run:?}");
    }
}

#[test]
fn steps_of_part_of_a_frame_are_recorded_only_with_times() {
    let folder = Folder::new();
    let names = ["0.png", "10.png", "20.png", "30.png", "40.png", "43.png"];
    folder.save_frames(names.into_iter().zip(0..));
    folder.run("record in -o a.ser").fails(&["--fps"]);
    assert_eq!(folder.list("."), ["in"]);
    folder.run("record in -o a.ser --fps 10").succeeds();
    folder.run("export a.ser -o out").succeeds();
    assert!((folder.times("out")[4][2] - 0.03).abs() < 1e-6, "{:?}", folder.times("out"));
}

#[test]
fn a_recording_of_nothing_fails() {
    let folder = Folder::new();
    folder.save_frames([("0.png", 0), ("1.png", 1), ("2.png", 2), ("4.png", 4), ("5.png", 5)]);
    folder.run("record in -o a.ser --frames 0..1 --compare double").fails(&["both halves"]);
    folder.run("record in -o a.ser --frames 3..4").fails(&["no frame in that range"]);
    assert_eq!(folder.list("."), ["in"]);
    folder.run("record in -o a.ser --frames 0..1").succeeds().tells("wrote 1 frame");
}

#[test]
fn a_folder_never_holds_fields_of_two_sources_or_formats() {
    let folder = Folder::with_clip(6);
    folder.write("short.raw", scene_bytes(3));
    folder.run(&format!("export {CLIP} -o out --frames ..4")).succeeds();
    let before = contents(&folder, "out");
    for other in [
        "short.raw --size 96x64 --fps 10",
        &format!("{CLIP} --format npy"),
        &format!("{CLIP} --bayer rggb"),
    ] {
        folder.run(&format!("export {other} -o out")).is_refused(&["another source", "--force"]);
        folder
            .run(&format!("export {other} -o out --frames 1.. --force"))
            .is_refused(&["empty the folder"]);
        assert!(contents(&folder, "out") == before);
    }
    folder.write("moved.raw", folder.read("s.raw"));
    folder.run("export moved.raw --size 96x64 --fps 10 -o out --frames 4..").succeeds();
    folder.write("out/notes.txt", "mine");
    folder.run("export short.raw --size 96x64 -o out --format npy --force").succeeds();
    assert_eq!(
        folder.list("out"),
        ["000000.npy", "000001.npy", "export-settings.toml", "frames.csv", "notes.txt"]
    );
    assert_eq!(folder.text("out/frames.csv").lines().count(), 3);
}

#[test]
fn a_ranged_recording_keeps_its_reference_through_a_gap() {
    let folder = Folder::new();
    folder.save_frames([("0.png", 0), ("1.png", 1), ("2.png", 2), ("4.png", 4), ("5.png", 5)]);
    folder.run("record in -o a.ser --frames 1.. --reference-frame 4").succeeds();
    folder.run("export a.ser --settings a.ser.toml -o out").succeeds();
    assert!(!folder.list("out").contains(&"000002.flo".to_owned()), "the gap stays a gap");
    folder.flow("out/000004.flo").moves_by(STEP_PX);
    folder.run("record in -o b.ser --frames 1.. --reference-frame 0").is_wrong_call("not among");
}

#[test]
fn a_flood_of_warnings_is_counted() {
    let folder = Folder::new();
    folder.save_frames([("0.png", 0)]);
    for frame in 1..40 {
        folder.write(
            &format!("in/{frame}.png"),
            if frame % 2 == 0 { folder.read("in/0.png") } else { b"no image".into() },
        );
    }
    let run = folder.run("export in -o out").succeeds().tells("17 more warnings");
    assert!(run.stderr.lines().count() < 10, "{run:?}");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::os::unix::fs::FileTypeExt;
    use std::process::Command;

    use super::*;
    use crate::support::Run;

    fn limited(folder: &Folder, limit: &str, arguments: &str) -> Run {
        let script = format!("ulimit {limit}; exec \"$0\" {arguments} --backend cpu");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_flowvane")]).env("RAYON_NUM_THREADS", "2");
        Run::of(shell.current_dir(folder.path("")))
    }

    #[test]
    fn stdout_and_a_named_pipe_are_refused_and_stay_what_they_are() {
        let folder = Folder::with_clip(2);
        assert!(
            Command::new("mkfifo")
                .args(["p.csv", "p.ser", "p.flo"])
                .current_dir(folder.path(""))
                .status()
                .unwrap()
                .success()
        );
        for call in ["export -o -", "export --format tracks -o -", "record -o -", "pair s.raw -o -"]
        {
            folder.run(&format!("{call} {CLIP} --force")).is_refused(&["stdout"]);
        }
        for call in [
            "export -o p.flo",
            "export --format tracks -o p.csv",
            "record -o p.ser",
            "pair s.raw -o p.flo",
        ] {
            folder.run(&format!("{call} {CLIP} --force")).is_refused(&["pipe"]);
        }
        assert_eq!(folder.list("."), ["p.csv", "p.flo", "p.ser", "s.raw"]);
        assert!(folder.path("p.csv").metadata().unwrap().file_type().is_fifo());
    }

    #[test]
    fn a_take_that_cannot_begin_leaves_the_old_one() {
        let folder = Folder::with_clip(2);
        folder.run(&format!("record {CLIP} -o a.ser")).succeeds();
        let before = contents(&folder, ".");
        limited(&folder, "-f 4", &format!("record {CLIP} -o a.ser --force")).fails(&["a.ser"]);
        assert!(contents(&folder, ".") == before);
    }

    #[test]
    fn work_that_cannot_fit_into_memory_is_refused_with_what_it_needs() {
        let folder = Folder::new();
        std::fs::File::create(folder.path("big.raw"))
            .unwrap()
            .set_len(3840 * 2160 * 8 * 64)
            .unwrap();
        std::fs::File::create(folder.path("huge.raw")).unwrap().set_len(2 << 26).unwrap();
        for (limit, call) in [
            ("1500000", "export huge.raw --size 8192x8192 -o out"),
            ("1500000", "pair huge.raw huge.raw --size 8192x8192 -o a.flo"),
            ("2000000", "export big.raw --size 3840x2160 --frames-back 250 -o out"),
            ("2000000", "export big.raw --size 3840x2160 --preset fast --average 40 -o out"),
        ] {
            limited(&folder, &format!("-v {limit}"), call).fails(&["needs", "GB of memory"]);
        }
        assert_eq!(folder.list("."), ["big.raw", "huge.raw"]);
    }
}
