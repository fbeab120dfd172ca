//! Controls that several panels and dialogs use.

pub(super) mod background;
pub(super) mod controls;
pub(super) mod file_dialog;
pub(super) mod icons;
pub(super) mod number;
pub(super) mod path_field;
pub(super) mod row;
