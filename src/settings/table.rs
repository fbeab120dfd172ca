//! Settings as data. A setting's name, range, default and help stand once, in a [`settings!`]
//! block, and the table made from it serves slider, flag and file.

use std::fmt;

use crate::error::{Error, Result};

/// The values that a setting accepts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Range {
    Whole {
        min: u32,
        max: u32,
    },
    Real {
        min: f32,
        max: f32,
    },
    /// A real number of seconds, from 0, which can be typed with another unit.
    Duration {
        max_s: f32,
    },
    /// Two real numbers, the lower one first.
    Interval {
        min: f32,
        max: f32,
    },
    Choice(&'static [&'static str]),
    Several(&'static [&'static str]),
    Switch,
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole { min, max } => write!(out, "a whole number from {min} to {max}"),
            Self::Real { min, max } => write!(out, "a number from {min} to {max}"),
            Self::Duration { max_s } => {
                write!(out, "a time of up to {max_s} s, such as 100us or 2ms")
            }
            Self::Interval { min, max } => {
                write!(out, "LOW..HIGH with LOW below HIGH, both from {min} to {max}")
            }
            Self::Choice(names) => write!(out, "one of {}", names.join(", ")),
            Self::Several(names) => write!(out, "a list of any of {}", names.join(", ")),
            Self::Switch => write!(out, "true or false"),
        }
    }
}

/// The value of any setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Whole(u32),
    Real(f32),
    Interval([f32; 2]),
    Choice(&'static str),
    /// A set of names: those whose bit is set.
    Several {
        names: &'static [&'static str],
        bits: u32,
    },
    Switch(bool),
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(value) => value.fmt(out),
            Self::Real(value) => value.fmt(out),
            Self::Interval([low, high]) => write!(out, "{low}..{high}"),
            Self::Choice(value) => value.fmt(out),
            Self::Several { names, bits } => {
                let chosen = names.iter().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1);
                Vec::from_iter(chosen.map(|(name, _)| *name)).join(",").fmt(out)
            }
            Self::Switch(value) => value.fmt(out),
        }
    }
}

/// A type that a setting can have.
pub(crate) trait SettingType: Sized {
    fn to_value(&self) -> Value;
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! plain_type {
    ($type:ty, $variant:ident) => {
        impl SettingType for $type {
            fn to_value(&self) -> Value {
                Value::$variant(*self)
            }

            fn from_value(value: Value) -> Option<Self> {
                if let Value::$variant(inner) = value { Some(inner) } else { None }
            }
        }
    };
}
plain_type!(u32, Whole);
plain_type!(f32, Real);
plain_type!([f32; 2], Interval);
plain_type!(bool, Switch);

/// One row of the table of a settings struct `T`.
pub(crate) struct Setting<T> {
    /// The flag without its dashes, and the key in a file.
    pub name: &'static str,
    #[cfg_attr(not(feature = "viewer"), allow(dead_code, reason = "only the window has sliders"))]
    pub label: &'static str,
    pub doc: &'static str,
    pub range: Range,
    pub get: fn(&T) -> Value,
    pub put: fn(&mut T, Value) -> Option<()>,
}

impl<T> Setting<T> {
    /// What the setting does, and what it costs.
    pub fn help(&self) -> &'static str {
        self.doc.trim()
    }

    /// Reads a value as the user types it.
    pub fn parse(&self, text: &str) -> Result<Value> {
        let value = match self.range {
            Range::Whole { .. } => text.parse().ok().map(Value::Whole),
            Range::Real { .. } => text.parse().ok().map(Value::Real),
            Range::Duration { .. } => {
                let (number, unit_s) = split_time_unit(text);
                number.parse().ok().map(|number: f64| Value::Real((number * unit_s) as f32))
            }
            // A third dot could belong to either number.
            Range::Interval { .. } => (text.split_once("..").filter(|_| !text.contains("...")))
                .and_then(|(low, high)| Some([low.trim().parse().ok()?, high.trim().parse().ok()?]))
                .map(Value::Interval),
            Range::Switch => text.parse().ok().map(Value::Switch),
            Range::Choice(names) => names
                .iter()
                .copied()
                .find(|name| name.eq_ignore_ascii_case(text))
                .map(Value::Choice),
            Range::Several(names) => {
                let mut bits = 0;
                for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
                    let bit = names.iter().position(|name| name.eq_ignore_ascii_case(word));
                    bits |= 1 << bit.ok_or_else(|| self.refusal(word))?;
                }
                Some(Value::Several { names, bits })
            }
        };
        self.check(value.ok_or_else(|| self.refusal(text))?)
    }

    /// Stores a value, unless it is out of range.
    pub fn set(&self, settings: &mut T, value: Value) -> Result<()> {
        (self.put)(settings, self.check(value)?).ok_or_else(|| self.refusal(value))
    }

    /// Refuses a value that is out of range.
    pub fn check(&self, value: Value) -> Result<Value> {
        let fits = match (self.range, value) {
            (Range::Whole { min, max }, Value::Whole(value)) => (min..=max).contains(&value),
            (Range::Real { min, max }, Value::Real(value)) => (min..=max).contains(&value),
            (Range::Duration { max_s }, Value::Real(value)) => (0.0..=max_s).contains(&value),
            (Range::Interval { min, max }, Value::Interval([low, high])) => {
                min <= low && low < high && high <= max
            }
            (Range::Choice(names), Value::Choice(name)) => names.contains(&name),
            (Range::Several(all), Value::Several { names, .. }) => all == names,
            (range, value) => range == Range::Switch && matches!(value, Value::Switch(_)),
        };
        if fits { Ok(value) } else { Err(self.refusal(value)) }
    }

    fn refusal(&self, value: impl fmt::Display) -> Error {
        Error::Invalid(format!("{} must be {}, not {value}", self.name, self.range))
    }
}

/// The number in a text such as `100us`, and its unit in seconds. A bare number is in seconds.
pub(crate) fn split_time_unit(text: &str) -> (&str, f64) {
    let units = [("ns", 1e-9), ("us", 1e-6), ("µs", 1e-6), ("μs", 1e-6), ("ms", 1e-3), ("s", 1.0)];
    let split = |(unit, unit_s)| Some((text.trim().strip_suffix(unit)?.trim_end(), unit_s));
    units.into_iter().find_map(split).unwrap_or((text, 1.0))
}

/// Declares an enum whose variants have the names that flags and files use.
macro_rules! choices {
    ($(#[$meta:meta])* $vis:vis enum $type:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        $vis enum $type {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $crate::settings::Choice for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad($crate::settings::Choice::name(*self))
            }
        }
    };
}
pub(crate) use choices;

/// An enum declared by [`choices!`].
pub(crate) trait Choice: Copy + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }
}

impl<C: Choice> SettingType for C {
    fn to_value(&self) -> Value {
        Value::Choice(self.name())
    }

    fn from_value(value: Value) -> Option<Self> {
        if let Value::Choice(name) = value { Self::from_name(name) } else { None }
    }
}

/// Declares a settings struct, its `Default`, and its `TABLE` of [`Setting`]s. Each field reads
/// `field: type = default => ("name", "Label", range),` under its help as a doc comment.
macro_rules! settings {
    ($(#[$meta:meta])* $vis:vis struct $type:ident {
        $($(#[doc = $doc:literal])+
        $field:ident: $field_type:ty = $default:expr => ($name:literal, $label:literal, $range:expr),)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        $vis struct $type {
            $($(#[doc = $doc])+ pub $field: $field_type,)+
        }

        impl Default for $type {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        impl $type {
            pub(crate) const TABLE: &'static [$crate::settings::Setting<Self>] = &[$(
                $crate::settings::Setting {
                    name: $name,
                    label: $label,
                    doc: concat!($($doc),+),
                    range: $range,
                    get: |settings| $crate::settings::SettingType::to_value(&settings.$field),
                    put: |settings, value| {
                        settings.$field = $crate::settings::SettingType::from_value(value)?;
                        Some(())
                    },
                },
            )+];
        }
    };
}
pub(crate) use settings;
