//! The mean motion before a camera, printed for each frame until Ctrl-C.
//!
//! ```sh
//! cargo run --release --example camera_motion                # camera:0
//! cargo run --release --example camera_motion -- clip.mp4    # or any other source
//! ```

use std::ffi::OsStr;
use std::io::{self, Write};
use std::process::ExitCode;

use flowvane::{Backend, Engine, Preset, Reader, Settings};

fn watch(source: &OsStr) -> flowvane::Result<()> {
    let mut engine = Engine::new(Backend::Auto, Settings::from_preset(Preset::Fast))?;
    let mut camera = Reader::open(source)?;
    eprintln!("{}", engine.description());
    while let Some(timed) = camera.read()? {
        camera.take_warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
        if !engine.push(&timed.frame)? {
            continue;
        }
        let vectors_px = engine.flow()?.vectors_px();
        let [u, v] = [0, 1].map(|axis| {
            let sum_px: f64 = vectors_px.iter().map(|vector| f64::from(vector[axis])).sum();
            sum_px / vectors_px.len() as f64
        });
        if writeln!(io::stdout(), "frame {}: {u:+.2} px right, {v:+.2} px down", timed.index)
            .is_err()
        {
            break;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let source = std::env::args_os().nth(1).unwrap_or_else(|| "camera:0".into());
    if let Err(error) = watch(&source) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
