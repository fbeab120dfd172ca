//! The dialogs that open over the window.

pub(super) mod address_dialog;
pub(super) mod export;
pub(super) mod raw_dialog;
pub(super) mod settings_dialog;
