//! The program's messages, with keywords in the place of its flags.

use regex_lite::{Captures, Regex};

use crate::analysis::RunOptions;
use crate::error::{Error, Remedy};
use crate::output::job::JobKey;
use crate::settings::SettingKey;
use crate::source::option_keys::OptionKey;

/// An error in words that name the keyword that would help.
pub fn message(error: &Error) -> String {
    match error {
        Error::Options { remedy: Remedy::GiveProbes, .. } => "there are no probes; give some, as in \
            probes=[{\"name\": \"tip\", \"point\": (40, 30)}], or give settings a file that has them"
            .into(),
        _ => with_keywords(&error.with_flags()),
    }
}

/// Writes `--pixel-length` as `pixel_length`, and `--timing stamps` as `timing="stamps"`.
pub(super) fn with_keywords(text: &str) -> String {
    let flag = Regex::new(r"(^| )--([a-z][a-z-]*)(?: (\w+))?").expect("the pattern is valid");
    let keyword = |found: &Captures<'_>| {
        let (name, next_word) = (&found[2], found.get(3).map(|it| it.as_str()));
        let is_value = |word: &&str| {
            let takes_any = ["settings", "exclude", "background"].contains(&name);
            !takes_any && RunOptions::default().set(name, word.as_ref()).is_ok()
        };
        let is_keyword = ["settings", "backend", "frames"].contains(&name)
            || SettingKey::named(name).is_ok()
            || OptionKey::ALL.iter().any(|key| key.name == name)
            || JobKey::ALL.iter().any(|key| key.name == name);
        let rest = match next_word.filter(is_value) {
            _ if !is_keyword => return found[0].to_owned(),
            Some(number) if number.parse::<u32>().is_ok() => format!("={number}"),
            Some(word) => format!("={word:?}"),
            None => next_word.map(|word| format!(" {word}")).unwrap_or_default(),
        };
        format!("{}{}{rest}", &found[1], name.replace('-', "_"))
    };
    flag.replace_all(text, keyword).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_become_keywords_and_other_dashes_stay() {
        for (said, wanted) in [
            ("--timing stamps infers nothing", "timing=\"stamps\" infers nothing"),
            ("a; --pixel-length sets another", "a; pixel_length sets another"),
            ("as in --size 64x48 --bits 12", "as in size=\"64x48\" bits=12"),
            ("run--fps 3.mp4 and --new b.mp4", "run--fps 3.mp4 and --new b.mp4"),
        ] {
            assert_eq!(with_keywords(said), wanted);
        }
    }
}
