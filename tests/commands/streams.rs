//! Stream URLs, against servers that the tests start on the loopback interface.

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::thread;

use crate::support::{Folder, Run, STEP_PX};

fn listen() -> (TcpListener, SocketAddr) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    (listener, address)
}

/// Serves one caller and no other.
fn serve_once(serve: impl FnOnce(TcpStream) + Send + 'static) -> SocketAddr {
    let (listener, address) = listen();
    thread::spawn(move || serve(listener.accept().unwrap().0));
    address
}

fn serve_http(status: &str, body: &[u8]) -> SocketAddr {
    let head = format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n", body.len());
    let response = [head.as_bytes(), body].concat();
    serve_once(move |mut caller| {
        BufReader::new(&caller).lines().find(|line| line.as_ref().unwrap().is_empty());
        caller.write_all(&response).unwrap();
    })
}

#[test]
fn a_live_stream_gives_what_its_file_gives_through_one_connection() {
    let folder = Folder::new();
    folder.encode(8, "-vf setpts=PTS+7*gte(N\\,3) -vsync vfr -c:v mpeg2video -q:v 2 clip.ts");
    let bytes = folder.read("clip.ts");
    let address = serve_once(move |mut caller| caller.write_all(&bytes).unwrap());
    folder.run(&format!("export tcp://{address} -o live")).succeeds().tells("wrote 7 fields");
    folder.run("export clip.ts -o file").succeeds();
    folder.holds_the_same("file", "live");
}

#[test]
fn a_stream_has_the_colours_of_its_file() {
    for tags in ["-colorspace bt709", "-color_range pc", "-color_range pc -aspect 2"] {
        let folder = Folder::new();
        folder.encode(2, &format!("-c:v ffv1 -pix_fmt yuv420p {tags} clip.mkv"));
        let address = serve_http("200 OK", &folder.read("clip.mkv"));
        folder.run(&format!("export http://{address}/clip.mkv -o served")).succeeds();
        folder.run("export clip.mkv -o file").succeeds();
        folder.holds_the_same("file", "served");
    }
}

#[test]
fn a_file_on_a_server_is_read_like_any_other() {
    let folder = Folder::new();
    folder.encode(6, "-c:v ffv1 clip.mkv");
    let url = || format!("http://{}/clip.mkv", serve_http("200 OK", &folder.read("clip.mkv")));
    let info = folder.run(&format!("info {} --json", url())).json().to_string();
    assert_eq!(info, r#"{"width":96,"height":64,"frames":null,"fps":10.0,"format":"ffv1 stream"}"#);
    folder.run(&format!("export {} -o out --frames 4..", url())).succeeds();
    assert_eq!(folder.times("out"), [[4.0, 0.4, 0.1]]);
    folder.flow("out/000004.flo").moves_by(STEP_PX);
}

#[test]
fn a_refusal_is_named_and_the_password_is_not() {
    let address = serve_http("404 Not Found", b"");
    let run = Folder::new().run(&format!("info http://me:se/secret@{address}/secret?key=secret"));
    run.is_refused(&["http://127.0.0.1", "404"]);
    assert!(!run.stderr.contains("secret"), "{run:?}");
}

/// An ffmpeg that waits for a silent sender writes nothing, so no closed pipe ends it.
#[cfg(target_os = "linux")]
#[test]
fn ffmpeg_ends_when_flowvane_is_killed() {
    use std::io::Read;

    let ((listener, address), folder) = (listen(), Folder::new());
    let mut process = folder.command(&format!("info tcp://{address}")).spawn().unwrap();
    let mut ffmpeg = listener.accept().unwrap().0;
    process.kill().unwrap();
    process.wait().unwrap();
    ffmpeg.set_read_timeout(Some(std::time::Duration::from_secs(30))).unwrap();
    assert_eq!(ffmpeg.read(&mut [0]).expect("ffmpeg hangs up"), 0);
}

#[test]
fn the_log_has_what_ffmpeg_says_and_no_password() {
    let folder = Folder::new();
    folder.encode(3, "-c:v ffv1 clip.mkv");
    let log = |flag: &str, filter: &str| {
        let url =
            format!("http://me:secret@{}/clip.mkv", serve_http("200 OK", &folder.read("clip.mkv")));
        let run = Run::of(folder.command(&format!("info {url} {flag}")).env("RUST_LOG", filter))
            .succeeds();
        assert!(!run.stderr.contains("secret"), "{}", run.stderr);
        run.stderr
    };
    assert_eq!(log("", ""), "");
    assert!(log("--verbose", "").contains("Video: ffv1"));
    assert!(log("", "ffmpeg=trace").contains("showinfo"));
}

#[cfg(target_os = "linux")]
#[test]
fn no_secret_reaches_ffmpegs_arguments_or_any_file() {
    let ((listener, address), folder) = (listen(), Folder::new());
    folder.encode(3, "-c:v ffv1 clip.mkv");
    let mut record =
        folder.command(&format!("record http://hush:hu/sh@{address}/hush.mkv?hush -o a.ser"));
    let record = record.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut caller = listener.accept().unwrap().0;
    let children = std::fs::read_dir(format!("/proc/{}/task", record.id())).unwrap();
    let children: String = children
        .flatten()
        .flat_map(|task| std::fs::read_to_string(task.path().join("children")))
        .collect();
    let arguments: String = children
        .split_whitespace()
        .flat_map(|id| std::fs::read_to_string(format!("/proc/{id}/cmdline")))
        .collect();
    assert!(arguments.contains("ffmpeg") && !arguments.contains("hush"), "{arguments}");
    let request: Vec<_> = BufReader::new(&caller)
        .lines()
        .map(Result::unwrap)
        .take_while(|line| !line.is_empty())
        .collect();
    assert_eq!(request[0], "GET /hush.mkv?hush HTTP/1.1");
    let clip = folder.read("clip.mkv");
    caller
        .write_all(
            &[
                format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", clip.len()).as_bytes(),
                &clip,
            ]
            .concat(),
        )
        .unwrap();
    drop(caller);
    let run = Run::from(record.wait_with_output().unwrap()).succeeds();
    let all = [run.stderr.into_bytes(), folder.read("a.ser"), folder.read("a.ser.toml")].concat();
    assert!(!all.windows(4).any(|text| text == b"hush"));
}

#[test]
fn a_flash_stream_that_states_no_length_is_live() {
    let folder = Folder::new();
    folder.encode(8, "-flvflags no_duration_filesize clip.flv");
    let bytes = folder.read("clip.flv");
    let address = serve_once(move |mut caller| caller.write_all(&bytes).unwrap());
    assert!(
        folder.run(&format!("info tcp://{address}")).succeeds().stdout.contains("frames    live")
    );
}
