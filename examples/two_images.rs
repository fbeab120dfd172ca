//! The flow between two images, printed on a coarse grid.
//!
//! ```sh
//! cargo run --release --no-default-features --example two_images -- a.png b.png
//! ```

use std::path::Path;
use std::process::ExitCode;

use flowvane::{Backend, Engine, Frame, Settings};

const STEP_PX: usize = 64;

fn print_flow(earlier: &Path, later: &Path) -> flowvane::Result<()> {
    let mut engine = Engine::new(Backend::Auto, Settings::default())?;
    engine.push(&Frame::open(earlier)?)?;
    engine.push(&Frame::open(later)?)?;
    let confidence = engine.confidence()?.to_vec();
    let flow = engine.flow()?;
    let size = flow.size();

    println!("x_px,y_px,u_px,v_px,confidence");
    for y in (STEP_PX / 2..size.height).step_by(STEP_PX) {
        for x in (STEP_PX / 2..size.width).step_by(STEP_PX) {
            let [u, v] = flow.at(x, y);
            println!("{x},{y},{u:.2},{v:.2},{:.2}", confidence[y * size.width + x]);
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let [_, earlier, later] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        eprintln!("usage: two_images EARLIER.png LATER.png");
        return ExitCode::from(2);
    };
    if let Err(error) = print_flow(earlier.as_ref(), later.as_ref()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
