//! The `[[probe]]` tables of a settings file.

use toml::Spanned;
use toml::de::DeValue;

use super::text::{Fault, plain_text};
use crate::data::size::MAX_SIDE_PX;
use crate::settings::probe::{MAX_PROBES, Probe, Shape};

const SHAPES: &str =
    "`point = [x, y]`, `line = [[x, y], [x, y]]` or `rectangle = [[x, y], [x, y]]`";

pub(super) fn table_text(probe: &Probe) -> String {
    let place = match probe.shape {
        Shape::Point([x, y]) => format!("[{x}, {y}]"),
        Shape::Line([[x0, y0], [x1, y1]]) | Shape::Rectangle([[x0, y0], [x1, y1]]) => {
            format!("[[{x0}, {y0}], [{x1}, {y1}]]")
        }
    };
    let (name, kind) = (toml::Value::from(probe.name.as_str()), probe.shape.kind());
    let restricts = if probe.restricts { "restricts = true\n" } else { "" };
    format!("\n[[probe]]\nname = {name}\n{kind} = {place}\n{restricts}")
}

pub(super) fn read(tables: &Spanned<DeValue<'_>>, text: &str) -> Result<Vec<Probe>, Fault> {
    let tables = tables.get_ref().as_array().map_or(std::slice::from_ref(tables), |all| &all[..]);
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
    for (key, value) in entries {
        let fault = |problem: String| Err((value.span(), problem));
        match key.get_ref().as_ref() {
            "name" => {
                let given = plain_text(value, text);
                if let Some(objection) = Probe::objection_to(&given, others) {
                    return fault(objection);
                }
                name = Some(given);
            }
            "restricts" => match plain_text(value, text).parse::<bool>() {
                Ok(is_on) => restricts = is_on.then(|| value.span()),
                Err(_) => return fault("restricts must be true or false".into()),
            },
            kind @ ("point" | "line" | "rectangle") => match read_shape(kind, value, text) {
                Some(read) if !read.is_within_limits() => {
                    return fault(format!(
                        "a probe lies within {MAX_SIDE_PX} pixels of the origin"
                    ));
                }
                Some(read) if shape.is_none() => shape = Some(read),
                _ => return fault(format!("a probe has one of {SHAPES}, in pixels")),
            },
            other => {
                let known = "name, point, line, rectangle, restricts";
                return Err((key.span(), format!("a probe has no `{other}`; there are {known}")));
            }
        }
    }
    let (Some(name), Some(shape)) = (name, shape) else {
        return Err((table.span(), format!("a probe needs a name, and {SHAPES}")));
    };
    let probe = Probe::new(name, shape).restricting(restricts.is_some());
    match probe.objection(others) {
        Some(objection) => Err((restricts.unwrap_or(table.span()), objection)),
        None => Ok(probe),
    }
}

fn read_shape(kind: &str, value: &Spanned<DeValue<'_>>, text: &str) -> Option<Shape> {
    let point = |value: &Spanned<DeValue<'_>>| {
        let [x, y] = two(value)?.each_ref().map(|number| plain_text(number, text).parse().ok());
        Some([x?, y?])
    };
    if kind == "point" {
        return point(value).map(Shape::Point);
    }
    let [start, end] = two(value)?;
    let points = [point(start)?, point(end)?];
    Some(if kind == "line" { Shape::Line(points) } else { Shape::Rectangle(points) })
}

fn two<'a, 'text>(value: &'a Spanned<DeValue<'text>>) -> Option<&'a [Spanned<DeValue<'text>>; 2]> {
    value.get_ref().as_array()?[..].try_into().ok()
}
