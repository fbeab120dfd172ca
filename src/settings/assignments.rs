//! Settings that are given together, and all that follows from giving them.
//!
//! Flags, a file's keys, Python's keywords and the window's controls all go through this module.

use std::ffi::OsString;
use std::path::Path;

use super::config::Config;
use super::flow::Method;
use super::key::{Group, SettingKey};
use super::measure::Compare;
use super::view::Layer;
use crate::error::{Error, Result};

/// The settings that belong to one way of comparing. Giving one chooses it, unless `compare` is given too.
const MODES: [(&str, Compare); 3] = [
    ("frames-back", Compare::Back),
    ("reference-frame", Compare::Reference),
    ("pulse-separation", Compare::Double),
];

/// Setting names with their values as they were typed. Their order does not matter.
#[derive(Clone, Debug, Default)]
pub(crate) struct Assignments(Vec<(&'static SettingKey, OsString)>);

impl Assignments {
    /// Adds an assignment, which replaces an earlier one of the same key. A wrong value is refused.
    pub fn add(&mut self, key: &'static SettingKey, text: impl Into<OsString>) -> Result<()> {
        let text = text.into();
        key.check(&text)?;
        self.0.retain(|(other, _)| !std::ptr::eq(*other, key));
        self.0.insert(if key.name == "preset" { 0 } else { self.0.len() }, (key, text));
        Ok(())
    }

    pub fn keys(&self) -> impl Iterator<Item = &'static SettingKey> {
        self.0.iter().map(|(key, _)| *key)
    }

    pub fn has(&self, name: &str) -> bool {
        self.keys().any(|key| key.name == name)
    }

    /// Applies the assignments to a config, the preset first. Image paths are relative to `folder`.
    pub(super) fn apply(&self, config: &mut Config, folder: &Path) -> Result<()> {
        let before = config.measure;
        for (_, compare) in MODES.iter().filter(|(name, _)| self.has(name)) {
            config.measure.compare = *compare;
        }
        self.0.iter().try_for_each(|(key, text)| key.store(config, text, folder))?;

        if self.has("pixel-length")
            && !config.measure.is_calibrated()
            && !self.has("metadata-scale")
        {
            config.measure.metadata_scale = false;
        }
        // A change of the length unit keeps the real size of the scene.
        let unit = config.measure.length_unit;
        config.setup.convert(before.length_unit, unit);
        if unit != before.length_unit && !self.has("pixel-length") {
            config.measure.pixel_length = before.pixel_length_in(unit);
        }
        Ok(())
    }

    /// Applies what was given by name, and refuses all of it if any cannot act.
    pub(super) fn over(&self, mut config: Config) -> Result<Config> {
        self.apply(&mut config, Path::new(""))?;
        // The tracks and their layer turn each other on, unless the layers are named.
        if self.keys().any(|key| key.group == Group::Tracks) && !self.has("layers") {
            config.view.layers.set(Layer::Tracks, true);
        }
        if config.view.layers.has(Layer::Tracks) {
            config.tracks.get_or_insert_default();
        }
        config.check()?;
        self.keys().try_for_each(|key| key.check_acts(&config)).map(|()| config)
    }
}

/// What a setting needs of another one, in order to act.
pub(crate) struct Need {
    /// The key or the table that decides.
    pub(super) of: &'static str,
    remedy: String,
}

impl SettingKey {
    /// What the setting lacks in order to act under a config, if anything.
    pub fn unmet_need(&self, config: &Config) -> Option<Need> {
        let unless =
            |is_met: bool, of, remedy: &str| (!is_met).then(|| Need { of, remedy: remedy.into() });
        let method = |method: Method| {
            unless(config.flow.method == method, "method", &format!("set method to {method}"))
        };
        match self.name {
            "search-radius" | "refinement" | "repair" => method(Method::LucasKanade),
            "window" => method(Method::Window),
            "smoothness" => method(Method::HornSchunck),
            "polish-window" => unless(
                config.flow.polish > 0,
                "polish",
                "set polish above 0, or take the preset measure",
            ),
            "band" => unless(config.view.magnifies(), "magnify", "set magnify above 1"),
            "magnify" | "stabilise" => unless(
                matches!(config.measure.compare, Compare::Previous | Compare::Reference),
                "compare",
                "set compare to previous or reference",
            ),
            "pixel-length" | "origin-x" | "origin-y" | "axis-angle" | "y-up" => unless(
                config.setup.control_points.is_empty(),
                "control-point",
                "delete the control points, which decide the scale and the axes",
            ),
            name => {
                let &(_, compare) = MODES.iter().find(|(own, _)| *own == name)?;
                unless(
                    config.measure.compare == compare,
                    "compare",
                    &format!("set compare to {compare}"),
                )
            }
        }
    }

    /// Refuses a setting that was given and cannot act. One of a method or a drawing that is at its default asks for nothing.
    pub(super) fn check_acts(&self, config: &Config) -> Result<()> {
        match self.unmet_need(config) {
            Some(_)
                if matches!(self.group, Group::Flow | Group::View)
                    && self.get(config) == self.default =>
            {
                Ok(())
            }
            Some(Need { remedy, .. }) => Err(Error::Invalid(format!(
                "{} would have no effect; leave it out, or {remedy}",
                self.name
            ))),
            None => Ok(()),
        }
    }
}

impl Config {
    /// Changes one setting, by the name of its flag and with its value as it is typed there. As a flag does,
    /// `frames-back`, `reference-frame` or `pulse-separation` also chooses its way of comparing, and
    /// `length-unit` converts the calibration that is there.
    ///
    /// ```
    /// let mut config = flowvane::Config::default();
    /// config.set("pulse-separation", "100us")?;
    /// assert_eq!(config.measure.compare, flowvane::Compare::Double);
    /// assert!(config.set("smoothness", "5").is_err(), "only horn-schunck has one");
    /// # Ok::<(), flowvane::Error>(())
    /// ```
    ///
    /// # Errors
    /// There is no such setting, the value is wrong, or the setting would have no effect beside the others.
    /// The config is then unchanged.
    pub fn set(&mut self, name: &str, text: impl Into<OsString>) -> Result<()> {
        let mut one = Assignments::default();
        one.add(SettingKey::named(name)?, text)?;
        one.over(self.clone()).map(|changed| *self = changed)
    }

    /// The settings with the default in the place of each one that cannot act.
    pub(crate) fn effective(&self) -> Self {
        let mut effective = self.clone();
        for key in SettingKey::all().filter(|key| key.unmet_need(self).is_some()) {
            let default = key.default.map(|value| value.to_string()).unwrap_or_default();
            key.store(&mut effective, default.as_ref(), Path::new(""))
                .expect("a default is a value");
        }
        effective
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{ControlPoint, LengthUnit, Preset, Settings};

    fn given(pairs: &[(&str, &str)]) -> Result<Config> {
        let mut assignments = Assignments::default();
        pairs
            .iter()
            .try_for_each(|(name, text)| assignments.add(SettingKey::named(name)?, text))?;
        assignments.over(Config::default())
    }

    #[test]
    fn the_preset_comes_first_wherever_it_is_given() {
        let expected = Settings { iterations: 9, ..Settings::from_preset(Preset::Accurate) };
        assert_eq!(given(&[("iterations", "9"), ("preset", "accurate")]).unwrap().flow, expected);
    }

    #[test]
    fn a_setting_chooses_its_mode_and_is_refused_where_it_cannot_act() {
        for (name, compare) in MODES {
            assert_eq!(given(&[(name, "3")]).unwrap().measure.compare, compare);
        }
        for (pairs, remedy) in [
            (&[("compare", "previous"), ("reference-frame", "0")][..], "set compare to reference"),
            (&[("frames-back", "2"), ("pulse-separation", "1ms")], "set compare to back"),
            (&[("smoothness", "9")], "set method to horn-schunck"),
            (&[("refinement", "1"), ("method", "window")], "set method to lucas-kanade"),
            (&[("polish-window", "4")], "set polish above 0"),
        ] {
            let refusal = given(pairs).unwrap_err().to_string();
            assert!(refusal.contains("no effect") && refusal.contains(remedy), "{refusal}");
        }
        assert!(given(&[("polish-window", "4"), ("preset", "measure")]).is_ok());
    }

    #[test]
    fn another_unit_keeps_the_size_of_the_scene() {
        let mut config = given(&[("pixel-length", "25"), ("length-unit", "cm")]).unwrap();
        assert_eq!(config.measure.pixel_length, 25.0);
        config.set("length-unit", "m").unwrap();
        assert_eq!(
            (config.measure.pixel_length, config.measure.length_unit),
            (0.25, LengthUnit::Metre)
        );

        let point = |[x, y]: [f32; 2]| ControlPoint { pixel: [x, y], world: [x.into(), y.into()] };
        config.setup.control_points =
            [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]].map(point).into();
        config.set("length-unit", "cm").unwrap();
        assert_eq!(config.setup.control_points[2].world, [900.0; 2]);
        let before = config.clone();
        assert!(config.set("y-up", "true").unwrap_err().to_string().contains("control points"));
        assert_eq!(config, before);
    }

    #[test]
    fn each_default_is_a_value_that_changes_nothing_by_itself() {
        for key in SettingKey::all().filter(|key| key.default.is_some()) {
            let mut config = Config::default();
            key.store(&mut config, key.default.unwrap().to_string().as_ref(), Path::new(""))
                .unwrap();
            assert_eq!(
                Config { tracks: None, track: None, ..config },
                Config::default(),
                "{key:?}"
            );
        }
    }
}
