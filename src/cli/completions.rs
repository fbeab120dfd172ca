//! Each shell's completions, mended where clap_complete's own would not work for this program.

use clap::Command;
use clap_complete::Shell;

pub(super) const SHELLS: [Shell; 4] = [Shell::Bash, Shell::Zsh, Shell::Fish, Shell::PowerShell];

pub(super) fn script(shell: Shell, program: &Command) -> String {
    match shell {
        Shell::Fish => fish(program),
        Shell::Zsh => zsh(program),
        _ => generated(shell, program.clone()),
    }
}

fn generated(shell: Shell, mut program: Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "flowvane", &mut script);
    String::from_utf8_lossy(&script).into()
}

/// Replaces the function that finds the command on the line. Its `argparse` fails on names such as
/// `u-range`, and takes the viewer's SOURCE for a command.
fn fish(program: &Command) -> String {
    let (script, commands) = (generated(Shell::Fish, program.clone()), command_names(program, " "));
    format!(
        "{script}
function __fish_flowvane_needs_command
    for word in (commandline -opc)
        contains -- $word {commands}; and echo $word; and return 1
    end
    return 0
end
"
    )
}

/// Zsh would take a command's name for the viewer's SOURCE, and then complete nothing. So the first
/// word is a command or a file, and after a file the completion starts anew.
fn zsh(program: &Command) -> String {
    let flags = program.get_arguments().filter(|argument| !argument.is_positional());
    let without_source = Command::new("flowvane")
        .version(env!("CARGO_PKG_VERSION"))
        .args(flags)
        .subcommands(program.get_subcommands());
    let commands = command_names(program, "|");
    let branches = "case $line[1] in";
    generated(Shell::Zsh, without_source)
        .replacen(":: :_flowvane_commands", ":: :{_flowvane_commands; _files}", 1)
        .replacen(branches, &format!("{branches} (^({commands})) _flowvane ;;"), 1)
}

fn command_names(program: &Command, separator: &str) -> String {
    let names = program.get_subcommands().map(Command::get_name);
    Vec::from_iter(names.chain(["help"])).join(separator)
}
