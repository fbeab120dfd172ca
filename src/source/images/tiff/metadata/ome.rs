//! OME's description of a set of images: XML that says in which file and on which page each plane lies.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

use roxmltree::{Document, Node};

use super::axes::{Axis, Place};
use super::description::{Description, Position, Tags};
use super::units::{metres, pixel_size_m, seconds};
use crate::error::counted;
use crate::source::images::stack::{Plane, Scope};

/// The files beside the one that is described.
pub(crate) trait Siblings {
    /// A TIFF file's path and its number of pages.
    fn pages_of(&mut self, name: &str) -> Option<(Arc<Path>, u64)>;

    /// The XML in a companion file, or in the description of a TIFF file.
    fn xml_of(&mut self, name: &str) -> Option<String>;
}

/// Finds the planes of one file's set.
struct Locator<'a> {
    tags: &'a Tags,
    own_uuid: Option<&'a str>,
    /// Whether all planes lie in one file, which is then this one, whatever it has been renamed to.
    has_one_file: bool,
    /// The other files, unless only this one is read.
    siblings: Option<&'a mut dyn Siblings>,
    /// The first page that no image without `TiffData` has taken.
    next_page: u64,
    /// How many more planes the files so far can hold. It bounds the work on a description that repeats itself.
    room: u64,
    seen: BTreeSet<String>,
    missing: BTreeSet<String>,
}

fn children<'a, 'i>(node: Node<'a, 'i>, name: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

fn number(node: Node, key: &str) -> Option<u64> {
    node.attribute(key)?.trim().parse().ok()
}

/// The place that a node's attributes with this prefix give, such as `FirstC`, `FirstZ` and `FirstT`.
fn place_of(node: Node, prefix: &str) -> Place {
    let mut place = Place::default();
    for (axis, letter) in [(Axis::Channel, 'C'), (Axis::Slice, 'Z'), (Axis::Time, 'T')] {
        place[axis] = number(node, &format!("{prefix}{letter}")).unwrap_or(0);
    }
    place
}

pub(super) fn describe(
    tags: &Tags,
    scope: Scope,
    siblings: &mut dyn Siblings,
) -> Option<Description> {
    let own = Document::parse(&tags.description).ok()?;
    let elsewhere =
        children(own.root_element(), "BinaryOnly").find_map(|it| it.attribute("MetadataFile"));
    let xml = elsewhere.and_then(|name| siblings.xml_of(name));
    let other = xml.as_ref().and_then(|xml| Document::parse(xml).ok());
    if let (Some(name), None) = (elsewhere, &other) {
        let warning = format!(
            "its metadata is in {name}, which cannot be read, so each page is taken as a frame"
        );
        return Some(Description {
            warnings: vec![warning.into()],
            ..Description::along(&[], tags.page_count)
        });
    }
    let root = other.as_ref().unwrap_or(&own).root_element();
    let images = Vec::from_iter(
        children(root, "Image").filter_map(|it| Some((it, children(it, "Pixels").next()?))),
    );
    let files = root.descendants().filter(|node| node.has_tag_name("UUID"));
    let files = BTreeSet::from_iter(files.map(|file| (file.attribute("FileName"), file.text())));
    let mut locator = Locator {
        tags,
        own_uuid: own.root_element().attribute("UUID"),
        has_one_file: files.len() == 1
            && root
                .descendants()
                .filter(|it| it.has_tag_name("TiffData"))
                .all(|it| children(it, "UUID").count() > 0),
        siblings: scope.is_alone.then_some(siblings),
        next_page: 0,
        room: tags.page_count,
        seen: BTreeSet::new(),
        missing: BTreeSet::new(),
    };
    let mut description = Description::default();
    for (position, &(image, pixels)) in (0..).zip(&images) {
        let axes = axes_of(pixels)?;
        let times_s: HashMap<_, _> = children(pixels, "Plane")
            .map(|it| {
                (place_of(it, "The"), seconds(it.attribute("DeltaT"), it.attribute("DeltaTUnit")))
            })
            .collect();
        for (mut place, plane) in locator.planes(pixels, &axes) {
            let time_s = times_s.get(&place).copied().flatten();
            place[Axis::Position] = position;
            description.planes.push((place, Plane { time_s, ..plane }));
        }
        description.positions.push(position_of(image, pixels));
        description.has_slices_first = Description::along(&axes, 0).has_slices_first;
    }
    let own_count =
        description.planes.iter().filter(|(_, plane)| plane.file.is_none()).count() as u64;
    if own_count == 0 || description.planes.len() == 1 && tags.page_count > 1 {
        // A program that appends pages leaves the description of the first.
        let positions = description.positions;
        return (!images.is_empty())
            .then(|| Description { positions, ..Description::along(&[], tags.page_count) });
    }
    if let unused @ 1.. = tags.page_count.saturating_sub(own_count) {
        let unused = counted(unused, "page");
        description
            .warnings
            .push(format!("the metadata of {} leaves out {unused}", tags.file_name).into());
    }
    let missing = locator.missing.iter();
    description.warnings.extend(
        missing.map(|name| format!("{name} belongs to the set, and is missing or damaged").into()),
    );
    // tifffile makes an image of each page that it is given by itself.
    let has_one_plane_each = description.planes.len() == images.len();
    description.frame_axes =
        [(Axis::Slice, scope.is_alone), (Axis::Position, has_one_plane_each && scope.is_alone)]
            .into_iter()
            .filter_map(|(axis, may_be)| may_be.then_some(axis))
            .collect();
    description.has_default_channels =
        root.attribute("Creator").is_some_and(|it| it.starts_with("tifffile"))
            && description.positions.iter().flat_map(|it| &it.channel_names).all(Option::is_none);
    Some(description)
}

fn axes_of(pixels: Node) -> Option<Vec<(Axis, u64)>> {
    let size = |key| number(pixels, key).unwrap_or(1).max(1);
    // The three channels of colour share a page.
    let per_page =
        children(pixels, "Channel").find_map(|it| number(it, "SamplesPerPixel")).unwrap_or(1);
    let axis = |letter| match letter {
        'C' => Some((Axis::Channel, (size("SizeC") / per_page.max(1)).max(1))),
        'Z' => Some((Axis::Slice, size("SizeZ"))),
        'T' => Some((Axis::Time, size("SizeT"))),
        _ => None,
    };
    Some(pixels.attribute("DimensionOrder")?.chars().filter_map(axis).take(3).collect())
}

fn position_of(image: Node, pixels: Node) -> Position {
    let name = |node: Node| node.attribute("Name").filter(|it| !it.is_empty()).map(String::from);
    let side_m = |key: &str| {
        let unit_m = metres(pixels.attribute(&*format!("{key}Unit")).unwrap_or("µm"))?;
        Some(pixels.attribute(key)?.trim().parse::<f64>().ok()? * unit_m)
    };
    let interval_s =
        seconds(pixels.attribute("TimeIncrement"), pixels.attribute("TimeIncrementUnit"));
    Position {
        name: children(image, "StageLabel").find_map(name).or_else(|| name(image)),
        channel_names: children(pixels, "Channel").map(name).collect(),
        interval_s: interval_s.filter(|&interval_s| interval_s > 0.0),
        pixel_size_m: side_m("PhysicalSizeX").and_then(|width_m| {
            pixel_size_m([width_m, side_m("PhysicalSizeY").unwrap_or(width_m)])
        }),
    }
}

impl Locator<'_> {
    /// The planes of one image that exist.
    fn planes(&mut self, pixels: Node, axes: &[(Axis, u64)]) -> Vec<(Place, Plane)> {
        let total = axes.iter().fold(1_u64, |product, axis| product.saturating_mul(axis.1));
        // Each run is its file, its first page, the number of its first plane, and its length.
        let mut runs = Vec::new();
        for data in children(pixels, "TiffData") {
            let Some((file, page_count)) = self.file_of(data) else { continue };
            let (first_page, first) = (number(data, "IFD"), place_of(data, "First").page(axes));
            let stated = number(data, "PlaneCount").or_else(|| number(data, "NumPlanes"));
            let length = stated.unwrap_or(if first_page.is_some() { 1 } else { page_count });
            let first_page = first_page.unwrap_or(0);
            let length =
                length.min(page_count.saturating_sub(first_page)).min(total.saturating_sub(first));
            runs.push((file, first_page, first, length));
        }
        if children(pixels, "TiffData").next().is_none() {
            let length = total.min(self.tags.page_count - self.next_page);
            runs.push((None, self.next_page, 0, length));
            self.next_page += length;
        }
        let planes = runs.iter().flat_map(|(file, first_page, first, length)| {
            (0..*length).map(move |at| {
                let plane = Plane { file: file.clone(), page: first_page + at, ..Plane::default() };
                (Place::of(first + at, axes), plane)
            })
        });
        let planes = Vec::from_iter(planes.take(self.room as usize));
        self.room -= planes.len() as u64;
        planes
    }

    /// The file that a `TiffData` names, which is `None` for the own one, and its number of pages.
    fn file_of(&mut self, data: Node) -> Option<(Option<Arc<Path>>, u64)> {
        let own = Some((None, self.tags.page_count));
        let Some(file) = children(data, "UUID").next().filter(|_| !self.has_one_file) else {
            return own;
        };
        let name = file.attribute("FileName").and_then(|name| name.rsplit(['/', '\\']).next());
        let has_own_uuid = self.own_uuid.is_some() && file.text().map(str::trim) == self.own_uuid;
        if name == Some(&self.tags.file_name) || has_own_uuid {
            return own;
        }
        let (name, siblings) = (name?, self.siblings.as_mut()?);
        let Some((path, page_count)) = siblings.pages_of(name) else {
            self.missing.insert(name.into());
            return None;
        };
        if self.seen.insert(name.into()) {
            self.room += page_count;
        }
        Some((Some(path), page_count))
    }
}
