//! The settings that decide how the flow is drawn. None of them changes the flow.

use super::table::{Choice, Range, Setting, SettingType, Value, choices, settings};

pub(crate) const MAX_TRAIL_FRAMES: u32 = 30;
pub(crate) const USUAL_ARROW_THRESHOLD_PX: f32 = 0.3;

const SHARE: Range = Range::Real { min: 0.0, max: 1.0 };
/// The end of a legend, in the legend's own units, whatever those are.
const LEGEND_END: Range = Range::Real { min: 0.0, max: 1e9 };

choices! {
    /// What can be drawn, from the bottom up.
    pub(crate) enum Layer {
        Video = "video",
        Color = "color",
        Speed = "speed",
        U = "u",
        V = "v",
        Vorticity = "vorticity",
        Divergence = "divergence",
        Strain = "strain",
        Statistics = "statistics",
        Mode = "mode",
        Confidence = "confidence",
        Uncertainty = "uncertainty",
        Tracers = "tracers",
        Arrows = "arrows",
        Tracks = "tracks",
    }
}

choices! {
    /// What the strain layer shows.
    pub(crate) enum StrainPart {
        Exx = "exx",
        Eyy = "eyy",
        Exy = "exy",
        Major = "major",
        Minor = "minor",
    }
}

choices! {
    /// What the layer of the statistics shows.
    pub(crate) enum Statistic {
        MeanSpeed = "mean-speed",
        MeanU = "mean-u",
        MeanV = "mean-v",
        Rms = "rms",
        RmsU = "rms-u",
        RmsV = "rms-v",
        Uu = "uu",
        Vv = "vv",
        Uv = "uv",
        Count = "count",
    }
}

choices! {
    /// What tracers are drawn in.
    pub(crate) enum TracerColor {
        White = "white",
        Direction = "direction",
        Red = "red",
        Orange = "orange",
        Yellow = "yellow",
        Green = "green",
        Cyan = "cyan",
        Blue = "blue",
        Magenta = "magenta",
        Black = "black",
    }
}

impl Layer {
    /// Whether the layer colours every pixel.
    pub fn has_colors(self) -> bool {
        !matches!(self, Self::Video | Self::Tracers | Self::Arrows | Self::Tracks)
    }

    /// The layer's own rows of [`View::TABLE`], which start with its name in the singular, each
    /// with the rest of its name.
    pub fn settings(self) -> impl Iterator<Item = (&'static str, &'static Setting<View>)> {
        let prefix = self.name().trim_end_matches('s');
        View::TABLE.iter().filter_map(move |setting| {
            Some((setting.name.strip_prefix(prefix)?.strip_prefix('-')?, setting))
        })
    }

    /// One of the layer's own rows, such as its `opacity` or its `range`.
    pub fn setting(self, part: &str) -> Option<&'static Setting<View>> {
        self.settings().find_map(|(found, setting)| (found == part).then_some(setting))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layers(u32);

impl Layers {
    pub fn of(layers: &[Layer]) -> Self {
        Self(layers.iter().fold(0, |bits, &layer| bits | 1 << layer as u32))
    }

    pub fn has(self, layer: Layer) -> bool {
        self.0 >> layer as u32 & 1 == 1
    }

    pub fn set(&mut self, layer: Layer, is_on: bool) {
        self.0 = self.0 & !(1 << layer as u32) | u32::from(is_on) << layer as u32;
    }

    #[cfg(feature = "viewer")]
    pub fn toggle(&mut self, layer: Layer) {
        self.set(layer, !self.has(layer));
    }

    /// The layers of the set, from the bottom up.
    #[cfg(feature = "viewer")]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Layer> {
        Layer::ALL.iter().copied().filter(move |&layer| self.has(layer))
    }
}

impl SettingType for Layers {
    fn to_value(&self) -> Value {
        Value::Several { names: Layer::NAMES, bits: self.0 }
    }

    fn from_value(value: Value) -> Option<Self> {
        if let Value::Several { bits, .. } = value { Some(Self(bits)) } else { None }
    }
}

settings! {
    /// How a picture and its flow are drawn.
    pub(crate) struct View {
        /// The layers that are drawn.
        layers: Layers = Layers::of(&[Layer::Video, Layer::Arrows]) => ("layers", "Layers", Range::Several(Layer::NAMES)),

        /// Draws the key to each layer in a corner of the picture.
        legends: bool = true => ("legends", "Legends", Range::Switch),
        /// Lets the video show through the colours where the motion is slight or doubtful. Turn it off to see
        /// each drawn vector at the layer's full opacity.
        fade: bool = true => ("fade", "Fade", Range::Switch),
        /// Draws the probes with their readings, a scale bar and the time into snapshots and videos.
        captions: bool = true => ("captions", "Captions", Range::Switch),
        /// Makes the picture move this many times as far within the band, to show a motion that is too slight to
        /// see. 1 leaves it as it is. No measured number changes.
        magnify: f32 = 1.0 => ("magnify", "Gain", Range::Real { min: 1.0, max: 1000.0 }),
        /// The frequencies that are magnified, in hertz. Breathing is at about 0.2 to 0.5, and a pulse at 1 to 2.
        /// A narrow band has less noise, and takes longer to settle.
        band_hz: [f32; 2] = [0.3, 3.0] => ("band", "Band", Range::Interval { min: 1e-6, max: 1e7 }),
        /// Takes the camera's shake out of the picture, and keeps a deliberate pan. No measured number changes.
        stabilise: bool = false => ("stabilise", "Stabilise", Range::Switch),
        /// The video's opacity, over black.
        video_opacity: f32 = 1.0 => ("video-opacity", "Opacity", SHARE),
        /// Turns the video grey and a little darker under the other layers, so that only the motion has colour.
        video_muting: f32 = 0.0 => ("video-muting", "Mute", SHARE),
        /// The colour wheel's opacity.
        color_opacity: f32 = 0.85 => ("color-opacity", "Opacity", SHARE),
        /// The speed at the wheel's rim, in the legend's units; 0 follows the footage.
        color_range: f32 = 0.0 => ("color-range", "Range", LEGEND_END),
        /// The opacity of the speed.
        speed_opacity: f32 = 1.0 => ("speed-opacity", "Opacity", SHARE),
        /// The speed at the end of the legend, in its units; 0 follows the footage.
        speed_range: f32 = 0.0 => ("speed-range", "Range", LEGEND_END),
        /// The opacity of u, the motion to the right.
        u_opacity: f32 = 1.0 => ("u-opacity", "Opacity", SHARE),
        /// The u at either end of the legend, in its units; 0 follows the footage.
        u_range: f32 = 0.0 => ("u-range", "Range", LEGEND_END),
        /// The opacity of v, the motion downward.
        v_opacity: f32 = 1.0 => ("v-opacity", "Opacity", SHARE),
        /// The v at either end of the legend, in its units; 0 follows the footage.
        v_range: f32 = 0.0 => ("v-range", "Range", LEGEND_END),
        /// The opacity of the vorticity.
        vorticity_opacity: f32 = 1.0 => ("vorticity-opacity", "Opacity", SHARE),
        /// The vorticity at either end of the legend, in its units; 0 follows the footage.
        vorticity_range: f32 = 0.0 => ("vorticity-range", "Range", LEGEND_END),
        /// The opacity of the divergence.
        divergence_opacity: f32 = 1.0 => ("divergence-opacity", "Opacity", SHARE),
        /// The divergence at either end of the legend, in its units; 0 follows the footage.
        divergence_range: f32 = 0.0 => ("divergence-range", "Range", LEGEND_END),

        /// The opacity of the strain.
        strain_opacity: f32 = 1.0 => ("strain-opacity", "Opacity", SHARE),
        /// The stretch along x or along y, the shear, or the greatest or the least stretch in any direction.
        strain_part: StrainPart = StrainPart::Major => ("strain-part", "Shows", Range::Choice(StrainPart::NAMES)),
        /// The strain at either end of the legend, in percent; 0 follows the footage.
        strain_range: f32 = 0.0 => ("strain-range", "Range", LEGEND_END),
        /// The opacity of the statistics.
        statistic_opacity: f32 = 1.0 => ("statistic-opacity", "Opacity", SHARE),
        /// The mean flow, its scatter (rms), a Reynolds stress (uu, vv, uv), or the count of valid vectors.
        statistic: Statistic = Statistic::MeanSpeed => ("statistic-part", "Shows", Range::Choice(Statistic::NAMES)),
        /// The value at the end of the legend, in its units; 0 follows the footage.
        statistic_range: f32 = 0.0 => ("statistic-range", "Range", LEGEND_END),
        /// The opacity of the mode shape.
        mode_opacity: f32 = 1.0 => ("mode-opacity", "Opacity", SHARE),
        /// The frequency whose mode shape is drawn, in hertz. A spectrum's peaks name those that are worth it.
        mode_frequency_hz: f32 = 0.0 => ("mode-frequency", "Frequency", Range::Real { min: 0.0, max: 1e7 }),
        /// The amplitude at either end of the legend, in its units; 0 follows the footage.
        mode_range: f32 = 0.0 => ("mode-range", "Range", LEGEND_END),
        /// The opacity of the confidence.
        confidence_opacity: f32 = 1.0 => ("confidence-opacity", "Opacity", SHARE),
        /// The opacity of the uncertainty.
        uncertainty_opacity: f32 = 1.0 => ("uncertainty-opacity", "Opacity", SHARE),
        /// The uncertainty at the end of the legend, in pixels; 0 follows the footage.
        uncertainty_range_px: f32 = 0.0 => ("uncertainty-range", "Range", LEGEND_END),
        /// The tracers' opacity.
        tracer_opacity: f32 = 0.9 => ("tracer-opacity", "Opacity", SHARE),
        /// The mean distance between tracers on the screen, in points. Close ones take longer to
        /// move.
        tracer_spacing_pt: u32 = 16 => ("tracer-spacing", "Spacing", Range::Whole { min: 8, max: 80 }),
        /// At 1, tracers drift with the picture. Raise it to see motion of less than a pixel.
        tracer_gain: f32 = 1.0 => ("tracer-gain", "Speed-up", Range::Real { min: 0.1, max: 100.0 }),
        /// The tracers' colour. With direction, each tail has the colour wheel's hue for its way.
        tracer_color: TracerColor = TracerColor::White => ("tracer-color", "Colour", Range::Choice(TracerColor::NAMES)),
        /// Over how many frames a tracer's tail reaches back. Long ones look like streamlines, and 0 leaves
        /// dots.
        tracer_length_frames: u32 = 5 => ("tracer-length", "Length", Range::Whole { min: 0, max: 40 }),
        /// Makes the tracers and their tails thicker or thinner.
        tracer_size: f32 = 1.0 => ("tracer-size", "Size", Range::Real { min: 0.3, max: 8.0 }),
        /// Draws tracers only where things move clearly, which leaves the background bare.
        tracer_only_moving: bool = false => ("tracer-only-moving", "Only moving", Range::Switch),
        /// The arrows' opacity.
        arrow_opacity: f32 = 1.0 => ("arrow-opacity", "Opacity", SHARE),
        /// The speed that gets a full arrow, in the legend's units; 0 follows the footage.
        arrow_range: f32 = 0.0 => ("arrow-range", "Range", LEGEND_END),
        /// The distance between arrows on the screen, in points.
        arrow_spacing_pt: u32 = 24 => ("arrow-spacing", "Spacing", Range::Whole { min: 4, max: 80 }),
        /// Makes all arrows longer or shorter. At 1, a full arrow spans one and a half spacings.
        arrow_scale: f32 = 1.0 => ("arrow-scale", "Scale", Range::Real { min: 0.1, max: 10.0 }),
        /// A shift of fewer pixels than this gets no arrow, nor does one that noise or compression could
        /// have made. Raise it to hide slow motion. Lower it to let in noise too; 0 shows the slightest motion.
        arrow_threshold_px: f32 = USUAL_ARROW_THRESHOLD_PX => ("arrow-threshold", "Threshold", Range::Real { min: 0.0, max: 20.0 }),
        /// Darkens the video under the arrows, so that they stand out.
        arrow_dimming: f32 = 0.2 => ("arrow-dimming", "Dim video", SHARE),
        /// The tracks' opacity.
        track_opacity: f32 = 1.0 => ("track-opacity", "Opacity", SHARE),
        /// Over how many frames a point's trail reaches back; 0 shows the points alone.
        trail_frames: u32 = 10 => ("track-trail", "Trail", Range::Whole { min: 0, max: MAX_TRAIL_FRAMES }),
    }
}

impl View {
    pub fn magnifies(&self) -> bool {
        self.magnify > 1.0
    }

    /// Whether a layer shows what many fields add up to.
    pub fn sums_fields(&self) -> bool {
        self.layers.has(Layer::Statistics) || self.layers.has(Layer::Mode)
    }

    pub fn make_opaque(&mut self, layer: Layer) {
        layer.setting("opacity").map(|setting| setting.set(self, Value::Real(1.0)));
    }

    /// The frequency whose mode shape is drawn, if one is.
    pub fn shown_mode_hz(&self) -> Option<f32> {
        (self.layers.has(Layer::Mode) && self.mode_frequency_hz > 0.0)
            .then_some(self.mode_frequency_hz)
    }

    #[cfg(any(test, feature = "viewer"))]
    pub fn opacity(&self, layer: Layer) -> f32 {
        self.number(layer, "opacity").unwrap_or(1.0)
    }

    /// The end of a layer's legend, in its units, unless that follows the footage.
    pub fn locked_range(&self, layer: Layer) -> Option<f32> {
        self.number(layer, "range").filter(|&range| range > 0.0)
    }

    /// Locks the end of a layer's legend, or with `None` lets it follow the footage.
    #[cfg(feature = "viewer")]
    pub fn lock_range(&mut self, layer: Layer, range: Option<f32>) {
        if let Some(setting) = layer.setting("range") {
            // A value that is out of range leaves the setting as it was.
            setting.set(self, Value::Real(range.unwrap_or(0.0))).ok();
        }
    }

    fn number(&self, layer: Layer, part: &str) -> Option<f32> {
        f32::from_value((layer.setting(part)?.get)(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layer_has_an_opacity_of_its_own() {
        for &layer in Layer::ALL {
            let mut view = View::default();
            layer.setting("opacity").unwrap().set(&mut view, Value::Real(0.125)).unwrap();
            let changed = Layer::ALL.iter().filter(|&&other| view.opacity(other) == 0.125);
            assert_eq!(Vec::from_iter(changed), [&layer]);
        }
    }

    #[test]
    fn any_band_is_read_back_and_one_that_is_in_doubt_is_refused() {
        let (setting, mut random) =
            (View::TABLE.iter().find(|it| it.name == "band").unwrap(), fastrand::Rng::with_seed(8));
        for _ in 0..1000 {
            let low = 1e-3 * 1e6_f32.powf(random.f32());
            let band = Value::Interval([low, low * (1.01 + random.f32())]);
            assert_eq!(setting.parse(&band.to_string()).unwrap(), band);
        }
        assert_eq!(setting.parse(" .5 .. 2").unwrap(), Value::Interval([0.5, 2.0]));
        for text in
            ["", "3", "1..", "..2", "2..1", "1..1", "0..2", "1...5", "1-2", "nan..2", "1..inf"]
        {
            assert!(setting.parse(text).unwrap_err().to_string().contains("LOW..HIGH"), "{text}");
        }
    }

    #[test]
    fn a_list_of_layers_is_read_as_people_type_it() {
        let setting = View::TABLE.iter().find(|setting| setting.name == "layers").unwrap();
        let expected = Layers::of(&[Layer::Video, Layer::V]).to_value();
        assert_eq!(expected.to_string(), "video,v");
        for text in ["video,v", "V, Video", "video v", "v,video,v,"] {
            assert_eq!(setting.parse(text).unwrap(), expected, "{text}");
        }
        assert_eq!(setting.parse("").unwrap(), Layers::of(&[]).to_value());
        let refusal = setting.parse("video,curl").unwrap_err().to_string();
        assert!(refusal.contains("vorticity") && refusal.ends_with("not curl"), "{refusal}");
    }
}
