//! Fits each command's help to its job. Every command takes every shared flag, and lists those that it uses.

use clap::{Arg, Command};

use crate::settings::{Group, SettingKey};

const LAYERS_HEADING: &str = "Layers (only for an overlay or a figure)";
const LAYERS_NOTE: &str = "Each layer has flags of its own, such as --arrow-spacing and --speed-range. \
                           `flowvane view --help` lists them.";

/// The program, with the shared flags hidden from the commands that make no use of them.
pub(super) fn fitted(program: Command) -> Command {
    let shared = Vec::from_iter(program.get_arguments().filter(|it| it.is_global_set()).cloned());
    program.mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        let draws_overlay = matches!(&*name, "export" | "stream" | "bench");
        let flags = shared.iter().map(|flag| {
            let flag = flag.clone().hide(!is_listed(&name, flag));
            match flag.get_id().as_str() {
                "color-range" if name == "pair" => flag.help_heading(None),
                "layers" if draws_overlay => flag.help_heading(LAYERS_HEADING),
                "color-range" if name == "export" => flag.help_heading(None),
                _ => flag,
            }
        });
        let command = command.args(flags);
        let notes = [draws_overlay.then_some(LAYERS_NOTE), json_keys(&name)];
        match Vec::from_iter(notes.into_iter().flatten()).join("\n\n") {
            notes if notes.is_empty() => command,
            notes => command.after_help(notes),
        }
    })
}

/// What a command's `--json` holds.
fn json_keys(command: &str) -> Option<&'static str> {
    Some(match command {
        "bench" => {
            "After a warm-up, A and B are fed in turn, and each time is a median. The keys of --json:
  backend     cuda, wgpu or cpu
  compute_ms  From the raw frame in the back end to its flow, confidence and any tracks there
  total_ms    From the raw frame in host memory to its flow in host memory
  stream_ms   From one flow in host memory to the next, with transfers overlapped and no tracks
  stages_ms   Each stage, timed in passes of their own
  tracks      With --tracks: how many `points` A has, and how many are `followed` to B
  draw_ms     With --draw: from a flow in the back end to its drawn layers in host memory
  screen_ms   With --draw: from a raw frame in host memory to its layers drawn on the GPU"
        }
        "info" => {
            "The keys of --json:
  width, height  Upright, and with square pixels
  frames         Damaged and missing ones included; null for a source without an end
  fps            The mean or nominal rate; null without times or --fps
  format         The codec, or the kind of file and its samples
  tracks         For a stack with several: each in words, in the order of their numbers
  pixel_size_m   If the metadata states one"
        }
        "devices" => {
            "With --check, the exit status is 1 if a GPU fails. An adapter that works in software or needs FXC
is checked only if WGPU_ADAPTER_NAME names it. The keys of --json:
  cameras   Each with source, name, default, problem, and modes (pixel_format, width, height, fps)
  backends  Each with name, usable and description
  adapters  Each with name, problem, untried, gpu_ms, cpu_ms, and checks (driver, problem, kernels)
  cuda      One more such adapter, or null
  auto      The back end that is taken
  details   With --verbose or --check: the added lines, under their titles"
        }
        _ => return None,
    })
}

fn is_listed(command: &str, flag: &Arg) -> bool {
    let name = flag.get_id().as_str();
    let commands: &[&str] = match (name, SettingKey::named(name).ok().map(|key| key.group)) {
        ("verbose", _) => return true,
        ("fullscreen", _) => &[],
        ("osc" | "grid", _) => &["stream"],
        ("backend" | "demosaic", _) => &["pair", "export", "stream", "bench", "demosaic"],
        ("settings", _) => &["pair", "export", "stream", "bench", "demosaic", "record", "info"],
        ("timing" | "capture-rate", _) => &["pair", "export", "stream", "record", "info"],
        ("average" | "reference-frame", _) => &["export", "stream"],
        ("color-range", _) => &["pair", "export"],
        ("layers", _) | (_, Some(Group::Tracks)) => &["export", "stream", "bench"],
        (_, Some(Group::View | Group::Picture)) => &[],
        (_, Some(Group::Flow)) => &["pair", "export", "stream", "bench"],
        (_, Some(Group::Measure)) => &["pair", "export", "stream"],
        // What remains describes a source's frames.
        (_, Some(Group::Source | Group::Orientation) | None) => {
            &["pair", "export", "stream", "bench", "demosaic", "record", "info"]
        }
    };
    command == "view" || commands.contains(&command)
}

#[cfg(test)]
mod tests {
    use crate::cli::program;

    #[test]
    fn a_command_lists_the_flags_that_it_uses_and_takes_the_others() {
        for (command, listed, hidden) in [
            ("view", "--arrow-spacing <", None),
            ("export", "--layers <", Some("--arrow-spacing <")),
            ("pair", "--preset <", Some("--tracks <")),
            ("info", "--bayer <", Some("--preset <")),
            ("devices", "--verbose", Some("--size <")),
        ] {
            let help = program().try_get_matches_from(["flowvane", command, "--help"]);
            let help = help.unwrap_err().to_string();
            assert!(help.contains(listed) && hidden.is_none_or(|it| !help.contains(it)), "{help}");
        }
        let call = ["flowvane", "--levels=3", "export", "a", "-ob", "--arrow-spacing=9"];
        let matches = program().get_matches_from(call);
        assert!(matches.contains_id("levels") && matches.contains_id("arrow-spacing"));
    }
}
