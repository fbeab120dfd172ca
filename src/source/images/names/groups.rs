//! Sorts names into groups that differ only in their counter or their date.

use std::collections::BTreeMap;

use super::counter::{Name, natural_key, stem, values};
use super::dates::{Doubt, in_numbers, read_dates};
use super::spacing::{commonest, steps_of};

/// Words before a number that make it a time or a part of one, and not the label of a series.
const CLOCK_WORDS: [&str; 6] = ["h", "m", "min", "s", "t", "d"];
/// The words that may stand between a double frame's number and its A or B. Any other may name a camera.
const HALF_WORDS: [&str; 6] = ["", "frame", "image", "img", "pulse", "exposure"];
/// The most cameras that are told apart by a bare number beside times that all differ.
const MAX_CAMERAS: usize = 4;

#[derive(Clone)]
pub(super) struct Member {
    pub file: String,
    /// The name, less any date.
    pub name: Name,
    /// The name's date or time, or 0 in a group that has none.
    pub time_s: f64,
}

/// Names that differ only in their counter or their date, in the order of their dates and then their numbers.
#[derive(Clone, Default)]
pub(super) struct Group {
    pub members: Vec<Member>,
    /// The resolution of the names' dates, if they have any.
    pub resolution_s: Option<f64>,
    /// Why the order of the names is in doubt, if it is.
    pub doubt: Option<String>,
}

/// A number that is not the same in all names of a group.
pub(super) struct Column {
    /// The number's place among a name's numbers, or `None` for the date.
    pub slot: Option<usize>,
    pub values: Vec<f64>,
    /// The values, each once and in rising order.
    pub distinct: Vec<f64>,
}

pub(super) fn sort_naturally(files: &mut [String]) {
    files.sort_by_cached_key(|file| (natural_key(&stem(file).to_lowercase()), file.clone()));
}

/// Groups names that are in natural order.
pub(super) fn groups(files: &[String]) -> Vec<Group> {
    // The kinds of file may be mixed, unless the same frames are there in two of them.
    let has_twins = files.array_windows().any(|[a, b]| stem(a).eq_ignore_ascii_case(stem(b)));
    let mut by_texts = BTreeMap::<_, (Vec<Member>, Vec<String>)>::new();
    for file in files {
        let (spelled, extension) = (in_numbers(stem(file)), &file[stem(file).len()..]);
        let name = Name::parse(&spelled);
        let key = (name.texts.clone(), has_twins.then(|| extension.to_lowercase()));
        let (members, stems) = by_texts.entry(key).or_default();
        members.push(Member { file: file.clone(), name, time_s: 0.0 });
        stems.push(spelled);
    }
    let dated = by_texts.into_values().map(|(members, stems)| Group::dated(members, &stems));
    dated.flat_map(Group::split_by_labels).collect()
}

/// The pattern of the series that `file` belongs to, and how many files fit it.
#[cfg(feature = "viewer")]
pub(crate) fn pattern_with(mut files: Vec<String>, file: &str) -> Option<(String, usize)> {
    sort_naturally(&mut files);
    let groups = groups(&files);
    let own = groups
        .iter()
        .find(|group| group.len() > 1 && group.members.iter().any(|member| member.file == file))?;
    let other_half = groups.iter().find(|other| are_halves(own, other) || are_halves(other, own));
    let members = [own].into_iter().chain(other_half).flat_map(|it| it.members.clone()).collect();
    let whole = Group { members, ..Group::default() };
    Some((whole.pattern(), whole.len()))
}

/// Whether the names are alike but for an A and a B behind their last number.
pub(super) fn are_halves(a: &Group, b: &Group) -> bool {
    let [a, b] = [a, b].map(|group| group.members[0].name.texts.join("#"));
    a.strip_suffix('a').filter(|common| Some(*common) == b.strip_suffix('b')).is_some_and(
        |common| {
            let behind = common.rsplit('#').next().unwrap_or_default();
            HALF_WORDS.contains(&last_word(behind))
        },
    )
}

/// The letters at the end of a text, before any separators.
pub(super) fn last_word(text: &str) -> &str {
    let is_other = |c: char| !c.is_alphabetic();
    text.trim_end_matches(is_other).rsplit(is_other).next().unwrap_or_default()
}

impl Group {
    /// The group of names with the same texts, with their dates read from their `stems`.
    fn dated(mut members: Vec<Member>, stems: &[String]) -> Self {
        let stems = Vec::from_iter(stems.iter().map(String::as_str));
        let dates = match if stems.len() > 1 { read_dates(&stems) } else { Ok(None) } {
            Ok(Some(dates)) => dates,
            Ok(None) => return Self { members, ..Self::default() },
            Err(Doubt([a, b], reason)) => {
                let doubt = format!("{} and {}, since {reason}", members[a].file, members[b].file);
                return Self { members, resolution_s: None, doubt: Some(doubt) };
            }
        };
        let names = Vec::from_iter(dates.rests.iter().map(|rest| Name::parse(rest)));
        if names.iter().any(|name| name.texts != names[0].texts) {
            return Self { members, ..Self::default() };
        }
        for ((member, name), time_s) in members.iter_mut().zip(names).zip(dates.times_s) {
            (member.name, member.time_s) = (name, time_s);
        }
        members.sort_by(|a, b| a.time_s.total_cmp(&b.time_s));
        Self { members, resolution_s: Some(dates.resolution_s), doubt: None }
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    pub fn names(&self) -> Vec<&Name> {
        self.members.iter().map(|member| &member.name).collect()
    }

    /// The numbers that change from name to name, and last the date if that does.
    pub fn columns(&self) -> Vec<Column> {
        let names = self.names();
        let numbers = (0..names[0].numbers.len()).map(|slot| (Some(slot), values(&names, slot)));
        let dates = (None, self.members.iter().map(|member| member.time_s).collect());
        let column = |(slot, values): (_, Vec<f64>)| {
            let mut distinct = values.clone();
            distinct.sort_by(f64::total_cmp);
            distinct.dedup();
            Column { slot, values, distinct }
        };
        numbers.chain([dates]).map(column).filter(|column| column.distinct.len() > 1).collect()
    }

    /// Splits names such as `cam0_0001` from `cam1_0001`, and `0001_0` from `0001_1`.
    fn split_by_labels(self) -> Vec<Self> {
        let (columns, texts) = (self.columns(), &self.members[0].name.texts);
        let counter = columns.iter().max_by_key(|column| column.distinct.len());
        let Some(counter) = counter.filter(|_| self.doubt.is_none()) else { return vec![self] };
        // A camera that names its photos by the second also numbers those within each second.
        let has_bursts = matches!(&columns[..], [.., number, Column { slot: None, distinct, .. }]
            if number.distinct.len() > 2 && commonest(&steps_of(distinct)) == 1.0);
        let is_label = |column: &&Column| {
            let count = column.distinct.len();
            // A counter that never starts anew needs no label, but a camera's number is one even so.
            let is_named = column.slot.is_some_and(|slot| {
                texts[slot].ends_with(char::is_alphabetic)
                    && !CLOCK_WORDS.contains(&last_word(&texts[slot]))
            });
            let is_camera = counter.slot.is_none()
                && count <= MAX_CAMERAS.min(self.len() / 2)
                && column.distinct.iter().all(|value| value.abs() <= MAX_CAMERAS as f64);
            column.slot != counter.slot
                && count < self.len()
                && (is_named || !has_bursts && (is_camera || counter.distinct.len() < self.len()))
        };
        let labels = Vec::from_iter(columns.iter().filter(is_label));
        let mut parts = BTreeMap::<Vec<u64>, Vec<Member>>::new();
        for (at, member) in self.members.iter().enumerate() {
            let label = labels.iter().map(|column| column.values[at].to_bits()).collect();
            parts.entry(label).or_default().push(member.clone());
        }
        let group = |members| Self { members, resolution_s: self.resolution_s, doubt: None };
        parts.into_values().map(group).collect()
    }

    /// What the names have in common, around a `*`.
    pub fn pattern(&self) -> String {
        let first: Vec<_> = self.members[0].file.chars().collect();
        let (mut start, mut end) = (first.len(), first.len());
        for Member { file, .. } in &self.members {
            start = start.min(file.chars().zip(&first).take_while(|(a, b)| a == *b).count());
            end = end.min(
                file.chars().rev().zip(first.iter().rev()).take_while(|(a, b)| a == *b).count(),
            );
        }
        let (before, after) = (
            String::from_iter(&first[..start]),
            String::from_iter(&first[start.max(first.len() - end)..]),
        );
        let is_digit = |c: char| c.is_ascii_digit();
        format!("{}*{}", before.trim_end_matches(is_digit), after.trim_start_matches(is_digit))
    }
}
