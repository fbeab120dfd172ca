//! `flowvane generate`.

use crate::support::Folder;

#[test]
fn each_command_gets_a_man_page_and_each_shell_its_completions() {
    let folder = Folder::new();
    folder.run("generate -o out").succeeds();
    assert!(folder.text("out/flowvane-export.1").contains(r"\-\-pixel\-length"));
    for name in ["flowvane.bash", "_flowvane", "flowvane.fish", "_flowvane.ps1"] {
        assert!(folder.text(&format!("out/{name}")).contains("pixel-length"), "{name}");
    }
    folder.run("generate -o out/flowvane.1").is_refused(&["flowvane.1", "cannot be written"]);
}
