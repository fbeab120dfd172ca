//! Runs the engine for `training/engine.py`, which talks to it through the standard input and output.

fn main() -> std::io::Result<()> {
    flowvane::training::serve(std::io::stdin().lock(), std::io::stdout().lock())
}
