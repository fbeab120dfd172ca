//! Counts warnings that repeat, so that a long damaged file does not fill the screen.

use super::warning::Warning;

/// The most warnings of each kind that are shown in full, and the most kinds.
const MAX_TOLD: u64 = 3;
const MAX_KINDS: usize = 12;

/// Counts warnings by kind. Warnings are of one kind if they differ only in words that hold a digit.
#[derive(Default)]
pub(crate) struct WarningTally {
    /// Each kind with its count and its last warning. The last kind stands for all further kinds too.
    kinds: Vec<(String, u64, Warning)>,
}

impl WarningTally {
    /// Counts warnings, and gives those that are to be shown now.
    pub fn sift(&mut self, mut warnings: Vec<Warning>) -> Vec<Warning> {
        warnings.retain(|warning| {
            let kind: String = warning
                .text
                .split(' ')
                .filter(|word| !word.contains(|letter: char| letter.is_ascii_digit()))
                .collect();
            let known = self.kinds.iter().position(|(other, ..)| *other == kind);
            let (_, count, last) =
                match known.or((self.kinds.len() == MAX_KINDS).then_some(MAX_KINDS - 1)) {
                    Some(at) => &mut self.kinds[at],
                    None => self.kinds.push_mut((kind, 0, warning.clone())),
                };
            (*count, *last) = (*count + 1, warning.clone());
            *count <= MAX_TOLD
        });
        warnings
    }

    /// One warning for each kind of which some were not shown.
    pub fn finish(self) -> impl Iterator<Item = Warning> {
        self.kinds.into_iter().filter(|(_, count, _)| *count > MAX_TOLD).map(|(_, count, last)| {
            match count - MAX_TOLD {
                1 => last,
                more => Warning {
                    text: format!("{more} more warnings of one kind, up to this one: {last}"),
                    ..last
                },
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_counted_and_another_kind_is_still_told() {
        let mut tally = WarningTally::default();
        let texts = (0..500)
            .map(|index| format!("frame {index}, f{index}.png, is skipped"))
            .chain(["it is cut short".into()]);
        let told: Vec<_> = texts.flat_map(|text| tally.sift(vec![text.into()])).collect();
        assert_eq!((told.len(), &*told[3].text), (4, "it is cut short"));
        assert!(tally.finish().map(|it| it.text).eq([
            "497 more warnings of one kind, up to this one: frame 499, f499.png, is skipped"
        ]));
    }
}
