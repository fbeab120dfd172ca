//! How the window looks.

use crate::settings::{Choice, Range, choices, settings};

pub(crate) const MIN_SCALE_PERCENT: u32 = 50;

pub(crate) const MAX_SCALE_PERCENT: u32 = 300;

pub(crate) const SCALES_PERCENT: std::ops::RangeInclusive<u32> =
    MIN_SCALE_PERCENT..=MAX_SCALE_PERCENT;

choices! {
    /// The colours of the interface.
    pub(crate) enum Theme {
        System = "system",
        Dark = "dark",
        Light = "light",
    }
}

choices! {
    /// A page of the panel.
    pub(crate) enum Tab {
        See = "see",
        Flow = "flow",
        Measure = "measure",
        Inspect = "inspect",
        Source = "source",
    }
}

settings! {
    /// How the window looks.
    pub(crate) struct Appearance {
        /// The colours of the panels. System follows the desktop on Windows and macOS, and is dark on Linux.
        theme: Theme = Theme::Dark => ("theme", "Theme", Range::Choice(Theme::NAMES)),
        /// The size of text and controls, on top of the display's own scale.
        scale_percent: u32 = 100 => ("scale", "Size", Range::Whole { min: MIN_SCALE_PERCENT, max: MAX_SCALE_PERCENT }),
        /// Whether the panel is shown.
        has_panel: bool = true => ("panel", "Panel", Range::Switch),
        /// The panel's open tab.
        tab: Tab = Tab::See => ("tab", "Tab", Range::Choice(Tab::NAMES)),
    }
}
