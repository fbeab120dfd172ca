//! One of a camera's properties on Windows, as a slider and a switch for its automatic mode.

use super::description::{Control, ControlKind};

/// A camera's property, as the driver reports it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Property {
    pub min: i32,
    pub max: i32,
    pub step: i32,
    pub default: i32,
    pub value: i32,
    /// The modes that the property can be in; `flags` has the one that it is in.
    pub possible_flags: i32,
    pub flags: i32,
}

const AUTOMATIC: i32 = 1;
const MANUAL: i32 = 2;

impl Property {
    /// The property's controls. The slider's id is twice `number`, and the switch has the next id.
    pub fn controls(&self, number: u32, name: &str) -> Vec<Control> {
        let Self { min, max, step, default, value, possible_flags, flags } = *self;
        let is_automatic = flags & AUTOMATIC != 0;
        let switch = Control {
            id: 2 * number + 1,
            name: format!("Auto {name}"),
            kind: ControlKind::Switch,
            value: is_automatic.into(),
            default: 1,
            is_held: false,
        };
        let kind =
            ControlKind::Number { min: min.into(), max: max.into(), step: step.max(1) as u64 };
        let slider = Control {
            id: 2 * number,
            name: name.into(),
            kind,
            value: value.into(),
            default: default.into(),
            is_held: is_automatic,
        };
        let can_switch = possible_flags & (AUTOMATIC | MANUAL) == AUTOMATIC | MANUAL;
        [can_switch.then_some(switch), (min < max).then_some(slider)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The number of the property that a control belongs to.
    pub fn number_of(id: u32) -> u32 {
        id / 2
    }

    /// The value and the flags to give the driver, when one of its controls is set.
    pub fn setting(&self, id: u32, value: i64) -> (i32, i32) {
        match id % 2 {
            0 => (value.min(self.max.into()).max(self.min.into()) as i32, MANUAL),
            _ => (self.value, if value == 0 { MANUAL } else { AUTOMATIC }),
        }
    }
}
