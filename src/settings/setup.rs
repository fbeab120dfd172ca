//! What the user has said of the scene: its plane, its lens, what to leave out of it, and its background.

use std::fmt;
use std::path::{Component, Path, PathBuf};

use super::lens::Lens;
use super::measure::LengthUnit;
use super::plane::ControlPoint;
use super::probe::is_within_limits;
use super::projection::{Evidence, Projection};
use crate::data::Frame;
use crate::data::Size;
use crate::data::size::MAX_SIDE_PX;
use crate::error::{Error, Result};

pub(crate) const MAX_POLYGONS: usize = 256;
pub(crate) const MAX_CORNERS: usize = 4096;

/// What is subtracted from each frame before the flow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Background {
    /// No background is subtracted.
    #[default]
    Keep,
    /// The darkest that each pixel gets, which suits bright particles.
    Min,
    /// Each pixel's mean over time.
    Mean,
    /// A picture of the empty scene, as the source would give it.
    Image(PathBuf),
}

impl Background {
    /// Parses `keep`, `none`, `min` or `mean`. Any other word is an image's path, relative to `folder`.
    pub(crate) fn from_word(word: &Path, folder: &Path) -> Self {
        match word.to_str().map(str::to_ascii_lowercase).as_deref() {
            Some("keep" | "none" | "") => Self::Keep,
            Some("min") => Self::Min,
            Some("mean") => Self::Mean,
            _ => Self::Image(found_from(folder, word)),
        }
    }
}

impl fmt::Display for Background {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Keep => out.write_str("keep"),
            Self::Min => out.write_str("min"),
            Self::Mean => out.write_str("mean"),
            Self::Image(path) => named_from(None, path).fmt(out),
        }
    }
}

/// Refuses an address in the place of a file, without quoting it, since it may hold a password.
pub(crate) fn check_is_no_url(what: &str, path: &Path) -> Result<()> {
    match path.to_string_lossy().split_once("://") {
        // A single letter is a drive on Windows.
        Some((scheme, _)) if scheme.len() > 1 => {
            Err(Error::Invalid(format!("{what} cannot be a URL; name a file on this computer")))
        }
        _ => Ok(()),
    }
}

/// The absolute path of a file that is named relative to `folder`.
pub(super) fn found_from(folder: &Path, path: &Path) -> PathBuf {
    let whole = std::path::absolute(folder.join(path)).unwrap_or_else(|_| path.into());
    if whole.components().any(|part| part == Component::ParentDir) {
        resolved(&whole)
    } else {
        whole
    }
}

/// The name of a file for settings that stand in `folder`. It is relative, so that both can move together,
/// unless the two have nothing but the root in common.
pub(super) fn named_from(folder: Option<&Path>, path: &Path) -> String {
    let whole = found_from(Path::new(""), path);
    let relative = folder.and_then(|folder| {
        let (file, folder) =
            (resolved(&whole), resolved(&std::path::absolute(folder.join("file")).ok()?));
        let shared = file.components().zip(folder.components()).take_while(|(a, b)| a == b);
        shared.last().filter(|(part, _)| matches!(part, Component::Normal(_)))?;
        pathdiff::diff_paths(file, folder.parent()?)
    });
    let Some(relative) = relative else { return whole.display().to_string() };
    // Every system reads a slash, and a bare `min` would be a word of `background`.
    let name = Vec::from_iter(relative.iter().map(|part| part.to_string_lossy())).join("/");
    if relative.extension().is_none() { format!("./{name}") } else { name }
}

/// A whole path whose folder, if that exists, has no links and no `..`.
fn resolved(whole: &Path) -> PathBuf {
    let resolve = || Some(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?));
    resolve().unwrap_or_else(|| whole.into())
}

/// The parts of the frame that are left out.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Excluded {
    /// The excluded polygons, each with three or more corners, in pixels of the oriented frame.
    pub polygons_px: Vec<Vec<[f32; 2]>>,
    /// A mask that matches the source's frames before orientation. Pixels that are not 0 are left out.
    pub image: Option<PathBuf>,
}

impl Excluded {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn problem_with(corners_px: &[[f32; 2]]) -> Option<String> {
        (!(3..=MAX_CORNERS).contains(&corners_px.len()) || !is_within_limits(corners_px)).then(|| {
            format!("a polygon has from 3 to {MAX_CORNERS} corners, within {MAX_SIDE_PX} pixels of the origin")
        })
    }
}

/// An image that lies in memory, and stands in for the file of a name.
#[derive(Clone, Debug)]
pub(crate) struct HeldImage {
    pub name: PathBuf,
    pub frame: Frame,
}

impl PartialEq for HeldImage {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.frame.is_same(&other.frame)
    }
}

/// What is known of the scene, beyond single numbers.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    /// The control points: none, or four or more on one plane, which decide the scale, origin and axes.
    pub control_points: Vec<ControlPoint>,
    /// The lens, if it is known. Otherwise one is fitted, as far as the control points and the straight lines
    /// show one.
    pub lens: Option<Lens>,
    /// Lines that are straight in the scene, each with three or more points in pixels of the oriented frame.
    pub straight_lines_px: Vec<Vec<[f32; 2]>>,
    /// The excluded areas. No vector in them is valid, and none around is affected by what they show.
    pub excluded: Excluded,
    /// The static background that is subtracted from each frame.
    pub background: Background,
    /// The line along which the pixel length was taken.
    pub(crate) ruler_px: Option<[[f32; 2]; 2]>,
    /// The images of the excluded areas and of the background that a caller has given as arrays.
    pub(crate) held_images: Vec<HeldImage>,
    pub(crate) frame_size: FrameSize,
}

/// The size of the oriented frames, once a source has told it. A fitted lens is centred on their middle.
/// The size is no setting, so it is not saved, and two setups never differ by it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FrameSize(pub Option<Size>);

impl PartialEq for FrameSize {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Setup {
    /// The lens and the plane. Marks that fix none are ignored.
    pub(crate) fn projection(&self) -> Projection {
        self.evidence().projection().unwrap_or_default()
    }

    fn evidence(&self) -> Evidence {
        Evidence {
            control_points: self.control_points.clone(),
            straight_lines_px: self.straight_lines_px.clone(),
            lens: self.lens,
            frame_size: self.frame_size.0,
        }
    }

    /// Gives the control points' places in another unit.
    pub(super) fn convert(&mut self, from: LengthUnit, to: LengthUnit) {
        for at in
            self.control_points.iter_mut().flat_map(|point| &mut point.world).filter(|_| from != to)
        {
            // Twelve digits, so that a round number stays round.
            *at = format!("{:.11e}", *at * from.metres() / to.metres()).parse().unwrap_or(*at);
        }
    }

    /// The image files that the setup names.
    pub(crate) fn images(&self) -> impl Iterator<Item = &PathBuf> {
        let background =
            if let Background::Image(path) = &self.background { Some(path) } else { None };
        self.excluded.image.iter().chain(background)
    }

    /// The image of the excluded areas and that of the background, where there are such.
    pub(crate) fn images_mut(&mut self) -> [Option<&mut PathBuf>; 2] {
        let background =
            if let Background::Image(path) = &mut self.background { Some(path) } else { None };
        [self.excluded.image.as_mut(), background]
    }

    /// Why the setup cannot be used, if it cannot.
    pub(crate) fn problem(&self) -> Option<String> {
        let polygons_px = &self.excluded.polygons_px;
        if polygons_px.len() > MAX_POLYGONS {
            return Some(format!("there can be at most {MAX_POLYGONS} excluded polygons"));
        }
        let of_polygons = polygons_px.iter().find_map(|corners| Excluded::problem_with(corners));
        of_polygons.or_else(|| self.evidence().check().err())
    }
}
