//! The one table of shortcuts. Handlers, tooltips, menus and the help sheet all read it.

use egui::{Event, Key, KeyboardShortcut, Modifiers, Ui};

const NONE: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const COMMAND: Modifiers = Modifiers::COMMAND;
const COMMAND_SHIFT: Modifiers = COMMAND.plus(SHIFT);

/// Actions and gestures that stand together on the help sheet.
pub(crate) struct KeyGroup {
    pub title: &'static str,
    pub actions: &'static [Action],
    /// What is done with the mouse, and what that does.
    pub gestures: &'static [(&'static str, &'static str)],
}

/// Declares [`Action`] and [`GROUPS`]. A row reads `Action = [MODIFIERS Key, ..] "What it does",`
/// and its first shortcut is the one that is shown.
macro_rules! shortcuts {
    ($($title:literal {
        $($action:ident = [$($modifiers:ident $key:ident),+] $what:literal,)*
        $($gesture:literal => $effect:literal,)*
    })+) => {
        /// What a key can do.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Action {
            $($($action,)*)+
        }

        pub(crate) const GROUPS: &[KeyGroup] = &[$(KeyGroup {
            title: $title,
            actions: &[$(Action::$action),*],
            gestures: &[$(($gesture, $effect)),*],
        }),+];

        impl Action {
            fn shortcuts(self) -> &'static [KeyboardShortcut] {
                match self {
                    $($(Self::$action => const {
                        &[$(KeyboardShortcut::new($modifiers, Key::$key)),+]
                    },)*)+
                }
            }

            pub fn description(self) -> &'static str {
                match self {
                    $($(Self::$action => $what,)*)+
                }
            }
        }
    };
}

shortcuts! {
    "Play" {
        Play = [NONE Space] "Play or pause",
        StepBack = [NONE ArrowLeft, NONE Comma] "Step back",
        StepForward = [NONE ArrowRight, NONE Period] "Step forward",
        StrideBack = [SHIFT ArrowLeft] "Ten frames back",
        StrideForward = [SHIFT ArrowRight] "Ten frames forward",
        First = [NONE Home] "Go to the first frame",
        Last = [NONE End] "Go to the last frame",
        Slower = [NONE OpenBracket] "Slower",
        Faster = [NONE CloseBracket] "Faster",
        Loop = [NONE L] "Loop on or off",
        RangeStart = [NONE I] "Start the loop range here",
        RangeEnd = [NONE O] "End the loop range here",
        WholeRange = [NONE X] "Clear the loop range",
        Record = [NONE R] "Start or stop a recording",
        "Drag the timeline" => "Scrub",
        "Drag its ends" => "Set the loop range",
    }
    "See" {
        Arrows = [NONE A] "Arrows on or off",
        Color = [NONE C] "Colour wheel on or off",
        Tracks = [NONE T] "Tracks on or off",
        ZoomIn = [NONE Plus, NONE Equals] "Zoom in",
        ZoomOut = [NONE Minus] "Zoom out",
        Fit = [NONE F, NONE Num0] "Fit the whole frame",
        OneToOne = [NONE Num1] "One screen pixel for each pixel",
        "Wheel or pinch" => "Zoom about the pointer",
        "Drag" => "Pan",
    }
    "Measure" {
        Calibrate = [NONE K] "Calibrate along a known length",
        Origin = [NONE G] "Set the origin and the axes",
        Plane = [SHIFT K] "Calibrate an oblique plane",
        StraightLine = [SHIFT N] "Mark a straight line, for the lens",
        PointProbe = [NONE P] "Place a point probe",
        LineProbe = [NONE N] "Draw a line probe",
        RectangleProbe = [NONE B] "Draw a rectangle probe",
        Follow = [NONE W] "Follow a thing",
        Exclude = [NONE E] "Exclude an area",
        Analyse = [SHIFT A] "Analyse the range",
        PutToolAway = [NONE Escape] "Cancel the tool",
        DeleteProbe = [NONE Delete, NONE Backspace] "Delete the chosen probe",
        Undo = [COMMAND Z] "Undo",
        Redo = [COMMAND Y, COMMAND_SHIFT Z] "Redo",
        "Arrows, Enter" => "With a tool: move its crosshair, and click",
        "Comma, period" => "Step, also while a tool has the arrows",
        "Drag a probe" => "Move it, or correct one that follows",
        "Click a plot" => "Go to that frame",
        "Shift+drag" => "Keep a line level or upright",
    }
    "Files" {
        Open = [COMMAND O] "Open a file",
        SaveSettings = [COMMAND S] "Save settings",
        LoadSettings = [COMMAND L] "Load settings",
        Export = [COMMAND E] "Export",
        Snapshot = [NONE S] "Snapshot to PNG",
        "Drop a file" => "Open it, or load a .toml",
    }
    "Window" {
        Help = [NONE F1, NONE Questionmark] "Keys and gestures",
        FullScreen = [NONE F11] "Full screen",
        Clean = [NONE H] "Nothing but the picture",
        Panel = [NONE F9] "Show or hide the panel",
        NextTab = [COMMAND PageDown] "Next tab",
        PreviousTab = [COMMAND PageUp] "Previous tab",
        Larger = [COMMAND Plus, COMMAND Equals] "Larger interface",
        Smaller = [COMMAND Minus] "Smaller interface",
        UsualSize = [COMMAND Num0] "Interface at 100%",
        Quit = [COMMAND Q] "Quit",
        "Double-click" => "On a label: reset that setting",
    }
}

impl Action {
    /// The action's shortcut as the user reads it: `Ctrl+O`.
    pub fn keys(self) -> String {
        let KeyboardShortcut { modifiers, logical_key: key } = self.shortcuts()[0];
        let held = egui::ModifierNames::NAMES.format(&modifiers, cfg!(target_os = "macos"));
        // The font has no arrows.
        let is_sign = key.symbol_or_name().is_ascii();
        let name = if is_sign { key.symbol_or_name() } else { key.name() };
        let name = if key == Key::Plus { key.name() } else { name };
        if held.is_empty() { name.into() } else { format!("{held}+{name}") }
    }

    /// A tooltip that ends with the shortcut.
    pub fn hint(self, help: &str) -> String {
        format!("{help} ({})", self.keys())
    }
}

/// Whether the action's key was pressed since the last drawing. The press is used up.
pub(crate) fn pressed(ui: &Ui, action: Action) -> bool {
    presses(ui, action) > 0
}

/// How often the action's key was pressed. Behind a dialog no key acts, and while a control has the keyboard,
/// only function keys and those with Ctrl do. Space also plays then, unless text is being typed.
pub(crate) fn presses(ui: &Ui, action: Action) -> usize {
    if ui.memory(|memory| !memory.is_above_modal_layer(ui.layer_id())) {
        return 0;
    }
    let is_typing = ui.ctx().egui_wants_keyboard_input();
    let plays = action == Action::Play && !ui.ctx().text_edit_focused();
    let is_meant = |event: &Event| {
        let &Event::Key { key, modifiers, pressed: true, .. } = event else { return false };
        let is_free =
            !is_typing || plays || modifiers.command || matches!(key, Key::F1 | Key::F9 | Key::F11);
        is_free && action.shortcuts().iter().any(|shortcut| fits(shortcut, key, modifiers))
    };
    ui.ctx().input_mut(|input| input.events.extract_if(.., |event| is_meant(event)).count())
}

/// Whether no dialog is open and no control has the keyboard.
pub(crate) fn are_free(ui: &Ui) -> bool {
    ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
        && !ui.ctx().egui_wants_keyboard_input()
}

fn fits(shortcut: &KeyboardShortcut, key: Key, held: Modifiers) -> bool {
    // Signs and digits take Shift or Alt on one keyboard or another.
    let is_sign = matches!(key.symbol_or_name().as_bytes(), [sign] if !sign.is_ascii_alphabetic());
    key == shortcut.logical_key
        && match is_sign {
            true => held.matches_logically(shortcut.modifiers),
            false => held.matches_exact(shortcut.modifiers),
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_does_two_things() {
        let actions = || GROUPS.iter().flat_map(|group| group.actions);
        for action in actions() {
            for own in action.shortcuts() {
                let is_hit = |other: &KeyboardShortcut| fits(other, own.logical_key, own.modifiers);
                let hit = actions().filter(|other| other.shortcuts().iter().any(is_hit));
                assert_eq!(Vec::from_iter(hit), [action]);
            }
        }
    }
}
