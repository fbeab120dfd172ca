//! Zsh and fish complete a line with what `flowvane generate` has written.

use std::process::Command;

use crate::support::Folder;

/// Types a line and Tab into a terminal, and prints what the line has become.
const ZSH: &str = r#"
zmodload zsh/zpty
zpty shell zsh -f
zpty -w shell 'fpath=(out $fpath); autoload -U compinit; compinit -u -D; bindkey -e'
zpty -w shell "$1"$'\t\C-a''print -r -- >completed '
zpty -w shell exit
zpty -r shell >/dev/null
cat completed
"#;
const FISH: &str = "source out/flowvane.fish; complete -C $argv[1] | cut -f1";

#[test]
#[ignore = "needs zsh and fish"]
fn commands_flags_values_and_files_are_completed() {
    let folder = Folder::new();
    folder.run("generate -o out").succeeds();
    folder.write("clip.mp4", "");
    for (typed, word) in [
        ("flowvane expor", "export"),
        ("flowvane view cli", "clip.mp4"),
        ("flowvane view clip.mp4 --pres", "--preset"),
        ("flowvane view --method ho", "horn-schunck"),
        ("flowvane export cli", "clip.mp4"),
        ("flowvane export clip.mp4 --format ove", "overlay"),
        ("flowvane export --u-range 2 --form", "--format"),
    ] {
        for shell in [&["zsh", "-fc", ZSH, "zsh"][..], &["fish", "--no-config", "-c", FISH]] {
            let mut command = Command::new(shell[0]);
            command.args(&shell[1..]).arg(typed).current_dir(folder.path("")).env("TERM", "dumb");
            let printed = String::from_utf8(command.output().unwrap().stdout).unwrap();
            let last_word = printed.split_whitespace().last();
            assert_eq!(last_word, Some(word), "{}: {typed}", shell[0]);
        }
    }
}
