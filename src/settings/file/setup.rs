//! The parts of a settings file that describe the scene: `[lens]`, `[[control-point]]`, `[[straight-line]]`,
//! `[[exclude]]`, and the keys of `[measure]` that are no single number.

use std::path::Path;

use toml::Spanned;
use toml::de::DeValue;

use super::text::{Fault, each_table, numbers, points, points_text};
use crate::settings::lens::Lens;
use crate::settings::plane::ControlPoint;
use crate::settings::probe::is_within_limits;
use crate::settings::projection::{MAX_STRAIGHT_LINES, problem_with_line};
use crate::settings::setup::{Background, Excluded, MAX_POLYGONS, Setup, named_from};

/// The scene's lines, which follow the other keys of `[measure]`, for a file in `folder`.
pub(super) fn text(setup: &Setup, folder: Option<&Path>) -> String {
    let quoted = |text: String| toml::Value::from(text);
    let background = match &setup.background {
        Background::Image(path) => named_from(folder, path),
        word => word.to_string(),
    };
    let mut lines = vec![format!("background = {}\n", quoted(background))];
    let image = setup.excluded.image.as_ref().map(|path| named_from(folder, path));
    lines.extend(image.map(|name| format!("exclude = {}\n", quoted(name))));
    lines.extend(setup.ruler_px.map(|ends_px| format!("ruler = {}\n", points_text(&ends_px))));
    lines.extend(setup.lens.map(|Lens { focal_px, centre_px, distortion }| {
        format!(
            "\n[lens]\nfocal = {focal_px:?}\ncentre = {centre_px:?}\ndistortion = {distortion:?}\n"
        )
    }));
    lines.extend(
        setup
            .straight_lines_px
            .iter()
            .map(|points_px| format!("\n[[straight-line]]\npoints = {}\n", points_text(points_px))),
    );
    lines.extend(setup.control_points.iter().map(|ControlPoint { pixel: [x, y], world }| {
        format!("\n[[control-point]]\npixel = [{x}, {y}]\nworld = [{}, {}]\n", world[0], world[1])
    }));
    let polygons_px = setup.excluded.polygons_px.iter();
    lines.extend(
        polygons_px.map(|corners| format!("\n[[exclude]]\npolygon = {}\n", points_text(corners))),
    );
    lines.concat()
}

pub(super) fn read_ruler(value: &Spanned<DeValue<'_>>, text: &str) -> Result<[[f32; 2]; 2], Fault> {
    let ends_px =
        points(value, text).filter(|ends| is_within_limits(ends)).and_then(|it| it.try_into().ok());
    ends_px.ok_or((value.span(), "write `ruler = [[x, y], [x, y]]`, in pixels".into()))
}

pub(super) fn read_control_points(
    tables: &Spanned<DeValue<'_>>,
    text: &str,
) -> Result<Vec<ControlPoint>, Fault> {
    let read = |table: &Spanned<DeValue<'_>>| {
        let entries = table.get_ref().as_table().filter(|entries| entries.len() == 2)?;
        Some(ControlPoint {
            pixel: numbers(entries.get("pixel")?, text)?,
            world: numbers(entries.get("world")?, text)?,
        })
    };
    let problem = "a [[control-point]] has two lines, `pixel = [x, y]` and `world = [X, Y]`";
    each_table(tables)
        .iter()
        .map(|table| read(table).ok_or((table.span(), problem.into())))
        .collect()
}

pub(super) fn read_lens(table: &Spanned<DeValue<'_>>, text: &str) -> Result<Lens, Fault> {
    let read = || {
        let entries = table.get_ref().as_table().filter(|entries| entries.len() == 3)?;
        let distortion = entries.get("distortion")?;
        let without_k3 = || numbers(distortion, text).map(|[k1, k2, p1, p2]| [k1, k2, p1, p2, 0.0]);
        Some(Lens {
            focal_px: numbers(entries.get("focal")?, text)?,
            centre_px: numbers(entries.get("centre")?, text)?,
            distortion: numbers(distortion, text).or_else(without_k3)?,
        })
    };
    let problem = "[lens] has three lines, `focal = [fx, fy]`, `centre = [cx, cy]` and `distortion = [k1, k2, p1, p2, k3]`, \
        as OpenCV's calibrateCamera gives them; its rational and fisheye models do not fit here";
    let lens = read().ok_or((table.span(), problem.into()))?;
    lens.problem().map_or(Ok(lens), |problem| Err((table.span(), problem)))
}

pub(super) fn read_straight_lines(
    tables: &Spanned<DeValue<'_>>,
    text: &str,
) -> Result<Vec<Vec<[f32; 2]>>, Fault> {
    if let Some(surplus) = each_table(tables).get(MAX_STRAIGHT_LINES) {
        let problem = format!("there can be at most {MAX_STRAIGHT_LINES} straight lines");
        return Err((surplus.span(), problem));
    }
    let read = |table: &Spanned<DeValue<'_>>| {
        let entries = table.get_ref().as_table().filter(|entries| entries.len() == 1);
        let points_px =
            entries.and_then(|entries| points(entries.get("points")?, text)).ok_or((
                table.span(),
                "a [[straight-line]] has one line, `points = [[x, y], [x, y], [x, y]]`".into(),
            ))?;
        problem_with_line(&points_px).map_or(Ok(points_px), |problem| Err((table.span(), problem)))
    };
    each_table(tables).iter().map(read).collect()
}

pub(super) fn read_polygons(
    tables: &Spanned<DeValue<'_>>,
    text: &str,
) -> Result<Vec<Vec<[f32; 2]>>, Fault> {
    if let Some(surplus) = each_table(tables).get(MAX_POLYGONS) {
        return Err((
            surplus.span(),
            format!("there can be at most {MAX_POLYGONS} excluded polygons"),
        ));
    }
    let read = |table: &Spanned<DeValue<'_>>| {
        let entries = table.get_ref().as_table().filter(|entries| entries.len() == 1);
        let corners_px = entries.and_then(|entries| points(entries.get("polygon")?, text)).ok_or((
            table.span(),
            "an [[exclude]] has one line, `polygon = [[x, y], [x, y], [x, y]]`; an image is named by `exclude` under [measure]".into(),
        ))?;
        Excluded::problem_with(&corners_px)
            .map_or(Ok(corners_px), |problem| Err((table.span(), problem)))
    };
    each_table(tables).iter().map(read).collect()
}
