//! Fits each command's help to its job. Every command takes every shared flag, and lists those that it uses.

use clap::{Arg, Command};

use crate::settings::{Group, SettingKey};

const LAYERS_HEADING: &str = "Layers (only for an overlay)";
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
        if draws_overlay { command.after_help(LAYERS_NOTE) } else { command }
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
