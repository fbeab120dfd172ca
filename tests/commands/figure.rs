//! Figures, read back as SVG, PDF and PNG.

use std::process::Command;

use base64::Engine;
use image::RgbImage;

use crate::support::{Folder, Run};
use crate::vibration::{clip, folder_with_beam};

/// The left half stands still. The right half moves down, by 0.25 px in the first pair and by 0.25 px more in each next.
const FIGURE: &str = "export shear.raw --size 192x96 --fps 10 --pixel-length 0.5";

fn folder_with_shear() -> Folder {
    let folder = Folder::new();
    let shift_px = |x, frame: f64| [0.0, f64::from(x >= 96.0) * 0.125 * frame * (frame + 1.0)];
    folder.write("shear.raw", clip([192, 96], 7, shift_px));
    folder
}

struct Svg(String);

impl Svg {
    fn of(folder: &Folder, arguments: &str) -> Self {
        folder.run(&format!("{arguments} -o f.svg --force")).succeeds();
        Self(folder.text("f.svg"))
    }

    /// An attribute, or else the text, of each element with a tag within the element with an id.
    fn read(&self, id: &str, tag: &str, attribute: &str) -> Vec<String> {
        let document = roxmltree::Document::parse(&self.0).unwrap();
        let within = document.descendants().filter(|it| it.attribute("id") == Some(id));
        let elements = within.flat_map(|it| it.descendants()).filter(|it| it.has_tag_name(tag));
        let value = |element: roxmltree::Node| {
            let named = element.attributes().find(|it| it.name() == attribute);
            named.map(|it| it.value()).or(element.text()).unwrap().trim().to_owned()
        };
        elements.map(value).collect()
    }

    fn texts(&self, id: &str) -> Vec<String> {
        self.read(id, "text", "")
    }

    /// The map's colour at shares of its width and height.
    fn color_at(&self, [x, y]: [f32; 2]) -> [u8; 3] {
        let map = self.map();
        map[((x * map.width() as f32) as u32, (y * map.height() as f32) as u32)].0
    }

    fn map(&self) -> RgbImage {
        let address = &self.read("map", "image", "href")[0];
        let png = base64::prelude::BASE64_STANDARD.decode(address.split_once(',').unwrap().1);
        image::load_from_memory(&png.unwrap()).unwrap().into_rgb8()
    }

    /// How far along the bar the colour at a place of the map lies, which must be one of the bar's.
    fn share_at(&self, place: [f32; 2]) -> f32 {
        let (color, stops) = (self.color_at(place), self.read("key", "stop", "stop-color"));
        let distance = |stop: &String| {
            let [_, rgb @ ..] = u32::from_str_radix(&stop[1..], 16).unwrap().to_be_bytes();
            (0..3).map(|at| rgb[at].abs_diff(color[at])).max().unwrap()
        };
        let (distance, at) = stops.iter().map(distance).zip(0..).min().unwrap();
        assert!(distance <= 5, "{color:?} is not on the bar");
        at as f32 / (stops.len() - 1) as f32
    }

    /// The tail of each arrow in a group, and the way from there to its tip.
    fn arrows(&self, id: &str) -> Vec<[[f32; 2]; 2]> {
        let arrow = |outline: &str| {
            let at =
                Vec::from_iter(outline.split(['M', 'L', ',', ' ']).flat_map(str::parse::<f32>));
            let tail = [at[0].midpoint(at[12]), at[1].midpoint(at[13])];
            [tail, [at[6] - tail[0], at[7] - tail[1]]]
        };
        self.read(id, "path", "d")[0].split_terminator('z').map(arrow).collect()
    }

    /// The usual arrow of the map's right third, in the unit of the reference arrow.
    fn motion(&self) -> [f32; 2] {
        let said: f32 =
            self.texts("reference-arrow")[0].split(' ').next().unwrap().parse().unwrap();
        let (per_pt, arrows) =
            (said / self.arrows("reference-arrow")[0][1][0], self.arrows("arrows"));
        let right = arrows.iter().filter(|[tail, _]| tail[0] > 267.0);
        [0, 1].map(|axis| per_pt * crate::support::median(right.clone().map(|it| it[1][axis])))
    }
}

mod display {
    use super::*;

    #[test]
    #[ignore = "needs a graphics driver"]
    fn a_figure_has_real_axes_true_arrows_and_the_colours_of_its_bar() {
        let folder = folder_with_shear();
        let layers = "--layers video,v,arrows --v-range 10 --v-opacity 0.5";
        for (flags, mm_per_s, caption) in [
            ("", 7.5, "At 0.500 s"),
            ("--frames 0..2", 2.5, "At 0.100 s"),
            ("--frames 2..4 --average 3", 3.75, "Mean up to 0.300 s"),
            ("--frames 3..900 --y-up", -7.5, "At 0.500 s"),
        ] {
            let svg = Svg::of(&folder, &format!("{FIGURE} {layers} {flags}"));
            assert_eq!(svg.texts("caption"), [caption]);
            assert_eq!(svg.texts("x-axis"), ["0", "20", "40", "60", "80", "x (mm)"]);
            assert!(svg.texts("key").contains(&"v (mm/s)".into()), "{:?}", svg.texts("key"));
            for (x, wanted) in [(0.2, 0.0), (0.8, mm_per_s)] {
                let found = 20.0 * svg.share_at([x, 0.5]) - 10.0;
                assert!((found - wanted).abs() < 0.3, "{flags}: {found}, not {wanted}");
            }
            let [right, down] = svg.motion();
            assert!(
                right.abs() < 0.1 && (down - mm_per_s.abs()).abs() < 0.1,
                "{flags}: {right} {down}"
            );
        }
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn a_figure_shows_the_statistics_with_the_mean_flow_or_a_mode() {
        let layers = "--layers statistics,arrows --statistic-range 5";
        let svg = Svg::of(&folder_with_shear(), &format!("{FIGURE} {layers}"));
        assert_eq!(svg.texts("caption"), ["Over 6 fields"]);
        assert!(
            (5.0 * svg.share_at([0.8, 0.5]) - 4.375).abs() < 0.1
                && (svg.motion()[1] - 4.375).abs() < 0.1
        );

        let (folder, beam) = (folder_with_beam(), "export beam.raw --size 256x40 --fps 200");
        let svg = Svg::of(&folder, &format!("{beam} --layers mode --mode-range 1"));
        assert!(
            svg.texts("caption")[0].starts_with("Mode at 6.")
                && (svg.share_at([0.5; 2]) - 0.75).abs() < 0.03
        );
        let svg = Svg::of(&folder, &format!("{beam} --frequency 23.7 --mode-range 0.2"));
        let apart = (svg.share_at([0.25, 0.5]) - svg.share_at([0.75, 0.5])).abs();
        assert!(
            (apart - 0.5).abs() < 0.05 && svg.read("arrows", "path", "d").is_empty(),
            "{apart}"
        );
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn a_map_is_turned_with_its_axes_and_is_white_where_nothing_is_measured() {
        let folder = folder_with_shear();
        let svg =
            Svg::of(&folder, &format!("{FIGURE} --layers speed --speed-range 10 --axis-angle 90"));
        let (map, halves) = (svg.map(), [0.2, 0.8].map(|y| svg.share_at([0.5, y])));
        assert!(
            map.height() == 2 * map.width() && ((halves[0] - halves[1]).abs() - 0.75).abs() < 0.03
        );

        let name = "a <b> & \"c\" ]]> é";
        let masked = "[[exclude]]\npolygon = [[0, 0], [60, 0], [60, 95], [0, 95]]";
        folder.write(
            "s.toml",
            format!("version = 2\n[[probe]]\nname = '{name}'\npoint = [150, 40]\n{masked}"),
        );
        let svg = Svg::of(&folder, &format!("{FIGURE} --settings s.toml --layers speed"));
        assert_eq!((svg.texts("probes"), svg.color_at([0.1, 0.5])), (vec![name.into()], [255; 3]));
    }

    #[test]
    #[ignore = "needs a graphics driver"]
    fn a_pdf_keeps_its_text_a_png_is_large_and_what_is_left_out_is_said() {
        let folder = folder_with_shear();
        folder
            .run(&format!("{FIGURE} --layers color,speed,tracers -o f.pdf"))
            .succeeds()
            .tells("leaves out the layer color")
            .tells("leaves out the layer tracers");
        let text = Run::of(Command::new("pdftotext").arg(folder.path("f.pdf")).arg("-")).succeeds();
        assert!(
            ["x (mm)", "Speed (mm/s)"].iter().all(|it| text.stdout.contains(it)),
            "{}",
            text.stdout
        );

        folder.run(&format!("{FIGURE} --layers color --format figure -o f.png")).succeeds();
        let png = image::load_from_memory(&folder.read("f.png")).unwrap().into_rgb8();
        assert!(png.width() > 2400 && png[(0, 0)].0 == [255; 3]);
        folder.run(&format!("{FIGURE} --frequency 1,2 -o two.svg")).is_refused(&["one frequency"]);
    }
}
