//! A figure as an SVG, PDF or PNG file.

use std::path::Path;

use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::{tiny_skia, usvg};

use super::axes::Axes;
use super::contents::Figure;
use super::{map, page};
use crate::analysis::field::region::Region;
use crate::data::{Picture, Pixels, Size};
use crate::error::{Error, Result};
use crate::output::files::{has_extension, write_picture};
use crate::render::Scene;

/// This is 432 pixels to the inch.
const PNG_PX_PER_PT: f32 = 6.0;

/// The file with a figure, of the kind that its name asks for. `drawn` is the picture of its scene.
pub(crate) fn file_of(figure: &Figure, drawn: &Picture, path: &Path) -> Result<Vec<u8>> {
    let Scene { rule, units, carried, .. } = &figure.scene;
    // A deformed specimen leaves the region that it has started in.
    let region = match carried.deformed {
        Some(_) => Region::whole(rule.frame_size),
        None => rule.region.clone(),
    };
    let axes = Axes::around(&region, *units)?;
    let svg =
        page::page(figure, &map::along_axes(drawn, rule.frame_size, &axes), &axes).to_string();
    if has_extension(path, "pdf") {
        pdf(&svg)
    } else if has_extension(path, "png") {
        png(&svg)
    } else {
        Ok(svg.into_bytes())
    }
}

fn pdf(svg: &str) -> Result<Vec<u8>> {
    let tree = parsed(svg)?;
    let size = krilla::geom::Size::from_wh(tree.size().width(), tree.size().height());
    let (size, mut document) = (size.expect("a page has a size"), krilla::Document::new());
    let mut page = document.start_page_with(PageSettings::new(size));
    let mut surface = page.surface();
    surface.draw_svg(&tree, size, SvgSettings::default());
    surface.finish();
    page.finish();
    document.finish().map_err(|error| failure(&format!("{error:?}")))
}

fn png(svg: &str) -> Result<Vec<u8>> {
    let tree = parsed(svg)?;
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|pt| (pt * PNG_PX_PER_PT).round() as u32);
    let mut canvas = tiny_skia::Pixmap::new(width, height).expect("a page has a size");
    let scale = tiny_skia::Transform::from_scale(PNG_PX_PER_PT, PNG_PX_PER_PT);
    resvg::render(&tree, scale, &mut canvas.as_mut());
    let pixels = Pixels::Rgba8(canvas.data().as_chunks().0.to_vec());
    let (picture, mut file) =
        (Picture { size: Size::new(width as usize, height as usize), pixels }, Vec::new());
    write_picture(&mut file, &picture).expect("memory takes any picture");
    Ok(file)
}

/// Parses a page, with one unit for each point.
fn parsed(svg: &str) -> Result<usvg::Tree> {
    let image_rendering = usvg::ImageRendering::Smooth;
    let mut options = usvg::Options { dpi: 72.0, image_rendering, ..Default::default() };
    let fonts = options.fontdb_mut();
    // The window's own font serves where the system has none of those that the page asks for.
    fonts.load_font_data(epaint_default_fonts::UBUNTU_LIGHT.to_vec());
    let family = fonts.faces().next().map(|face| face.families[0].0.clone());
    fonts.load_system_fonts();
    fonts.set_sans_serif_family(family.expect("the built-in font is valid"));
    usvg::Tree::from_str(svg, &options).map_err(|error| failure(&error.to_string()))
}

fn failure(reason: &str) -> Error {
    Error::Invalid(format!("the figure cannot be converted ({reason}); write it as an .svg"))
}
