//! The `[[probe]]` tables of a settings file.

use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::DeValue;

use super::text::{Fault, each_table, numbers, plain_text, points, points_text};
use crate::data::size::MAX_SIDE_PX;
use crate::settings::probe::{Follow, MAX_PROBES, Probe, Shape, is_within_limits};

const SHAPES: &str =
    "`point = [x, y]`, `line = [[x, y], [x, y]]` or `rectangle = [[x, y], [x, y]]`";

pub(super) fn table_text(probe: &Probe) -> String {
    let place = match probe.shape {
        Shape::Point([x, y]) => format!("[{x}, {y}]"),
        Shape::Line(ends) | Shape::Rectangle(ends) => points_text(&ends),
    };
    let (name, kind) = (toml::Value::from(probe.name.as_str()), probe.shape.kind());
    let restricts = if probe.restricts { "restricts = true\n" } else { "" };
    let follows = probe.follow.as_ref().map(follow_text).unwrap_or_default();
    format!("\n[[probe]]\nname = {name}\n{kind} = {place}\n{restricts}{follows}")
}

fn follow_text(Follow { start_frame, corrections_px }: &Follow) -> String {
    let rows =
        Vec::from_iter(corrections_px.iter().map(|(frame, [x, y])| format!("[{frame}, {x}, {y}]")));
    let corrections = if rows.is_empty() {
        String::new()
    } else {
        format!("corrections = [{}]\n", rows.join(", "))
    };
    format!("follows = true\nstart-frame = {start_frame}\n{corrections}")
}

pub(super) fn read(tables: &Spanned<DeValue<'_>>, text: &str) -> Result<Vec<Probe>, Fault> {
    let tables = each_table(tables);
    if let Some(surplus) = tables.get(MAX_PROBES) {
        return Err((surplus.span(), format!("there can be at most {MAX_PROBES} probes")));
    }
    tables.iter().try_fold(Vec::new(), |mut probes, table| {
        probes.push(read_one(table, text, &probes)?);
        Ok(probes)
    })
}

fn read_one(table: &Spanned<DeValue<'_>>, text: &str, others: &[Probe]) -> Result<Probe, Fault> {
    let DeValue::Table(entries) = table.get_ref() else {
        return Err((table.span(), "each probe stands under a line [[probe]]".into()));
    };
    let (mut name, mut shape, mut restricts) = (None, None, None);
    let (mut follows, mut follow) = (None, Follow::default());
    for (key, value) in entries {
        let fault = |problem: String| Err((value.span(), problem));
        match key.get_ref().as_ref() {
            "name" => {
                let given = plain_text(value, text);
                if let Some(problem) = Probe::problem_with(&given, others) {
                    return fault(problem);
                }
                name = Some(given);
            }
            "restricts" => match plain_text(value, text).parse::<bool>() {
                Ok(is_on) => restricts = is_on.then(|| value.span()),
                Err(_) => return fault("restricts must be true or false".into()),
            },
            "follows" => match plain_text(value, text).parse::<bool>() {
                Ok(is_on) => follows = Some(is_on),
                Err(_) => return fault("follows must be true or false".into()),
            },
            "start-frame" => match plain_text(value, text).parse::<u32>() {
                Ok(frame) => follow.start_frame = frame.into(),
                Err(_) => return fault("start-frame must be the number of a frame".into()),
            },
            "corrections" => match read_corrections(value, text) {
                Some(corrections_px) => follow.corrections_px = corrections_px,
                None => {
                    return fault("write `corrections = [[frame, x, y], [frame, x, y]]`".into());
                }
            },
            kind @ ("point" | "line" | "rectangle") => match read_shape(kind, value, text) {
                Some(read) if !is_within_limits(read.points_px()) => {
                    return fault(format!(
                        "a probe lies within {MAX_SIDE_PX} pixels of the origin"
                    ));
                }
                Some(read) if shape.is_none() => shape = Some(read),
                _ => return fault(format!("a probe has one of {SHAPES}, in pixels")),
            },
            other => {
                let known =
                    "name, point, line, rectangle, restricts, follows, start-frame, corrections";
                return Err((key.span(), format!("a probe has no `{other}`; there are {known}")));
            }
        }
    }
    let (Some(name), Some(shape)) = (name, shape) else {
        return Err((table.span(), format!("a probe needs a name, and {SHAPES}")));
    };
    if follows.is_none() && follow != Follow::default() {
        return Err((table.span(), "start-frame and corrections need `follows = true`".into()));
    }
    let mut probe = Probe::new(name, shape).restricting(restricts.is_some());
    probe.follow = (follows == Some(true)).then_some(follow);
    match probe.problem(others) {
        Some(problem) => Err((restricts.unwrap_or(table.span()), problem)),
        None => Ok(probe),
    }
}

fn read_shape(kind: &str, value: &Spanned<DeValue<'_>>, text: &str) -> Option<Shape> {
    if kind == "point" {
        return numbers(value, text).map(Shape::Point);
    }
    let ends = points(value, text)?.try_into().ok()?;
    Some(if kind == "line" { Shape::Line(ends) } else { Shape::Rectangle(ends) })
}

fn read_corrections(value: &Spanned<DeValue<'_>>, text: &str) -> Option<BTreeMap<u64, [f32; 2]>> {
    let read = |row| {
        let [frame, x, y]: [f64; 3] = numbers(row, text)?;
        (f64::from(frame as u32) == frame).then_some((frame as u64, [x as f32, y as f32]))
    };
    value.get_ref().as_array()?.iter().map(read).collect()
}
