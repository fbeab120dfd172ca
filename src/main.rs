//! The `flowvane` program.

fn main() -> std::process::ExitCode {
    flowvane::main()
}
