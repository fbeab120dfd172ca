//! Which camera to open, and in which mode, where the user leaves it open.

use super::description::{CameraInfo, CameraMode};
use super::encoding::Encoding;
use crate::data::{Channels, Size};
use crate::source::spec::SourceOptions;

const GOOD_SIZE: Size = Size::new(1280, 720);
const GOOD_FRAMES_PER_S: f64 = 30.0;
/// Rates closer than this share count as one, so that 30 finds 29.97.
const RATE_TOLERANCE: f64 = 0.005;

/// The cameras to try when none is named, the likeliest first. A laptop's infrared camera is left out.
/// It does not always say so in its name, but it has grey modes only, so such a camera comes late.
pub(crate) fn in_order_of_choice(cameras: &[CameraInfo]) -> Vec<&CameraInfo> {
    let named_infrared = |camera: &CameraInfo| {
        let mut words = camera.name.split(|letter: char| !letter.is_alphanumeric());
        words.any(|word| word == "IR" || word.eq_ignore_ascii_case("infrared"))
    };
    let is_grey = |mode| family(mode) == Family::Grey;
    let mut chosen: Vec<_> = cameras.iter().filter(|camera| !named_infrared(camera)).collect();
    chosen.sort_by_key(|camera| (camera.modes.is_empty(), camera.modes.iter().all(is_grey)));
    chosen
}

/// The few modes that are worth trying, the best first; or what was asked for and what is on offer
/// instead.
///
/// Each try can take seconds, so after the best and the next come only modes that would escape
/// another cause of failure: the best of each other family of formats, and the lightest.
pub(super) fn modes_to_try<'a>(
    modes: &'a [CameraMode],
    options: &SourceOptions,
) -> Result<Vec<&'a CameraMode>, String> {
    let mut fitting: Vec<_> = modes.iter().collect();
    if let Some(code) = options.pixel_format.as_deref().map(str::trim) {
        // Case tells some codes apart, such as pGAA and pgAA, so it is ignored only at need.
        let is_exact = modes.iter().any(|mode| mode.pixel_format == code);
        let fits = |mode: &CameraMode| {
            mode.pixel_format == code || !is_exact && mode.pixel_format.eq_ignore_ascii_case(code)
        };
        narrow(&mut fitting, format!("the format {code}"), fits, |mode| mode.pixel_format.clone())?;
    }
    if let Some(size) = options.size {
        let fits = |mode: &CameraMode| mode.size == size;
        narrow(&mut fitting, format!("the size {size}"), fits, |mode| mode.size.to_string())?;
    }
    if let Some(wanted) = options.frames_per_s {
        let fits = |mode: &CameraMode| {
            mode.frames_per_s.is_none_or(|rate| (rate / wanted - 1.0).abs() < RATE_TOLERANCE)
        };
        narrow(&mut fitting, format!("{wanted} frames/s"), fits, |mode| {
            ((mode.frames_per_s.unwrap_or(wanted) * 100.0).round() / 100.0).to_string()
        })?;
    }
    fitting.sort_by_cached_key(|mode| drawbacks(mode, options));
    let best = *fitting.first().ok_or("it has no mode that flowvane can read")?;
    let first = |test: &dyn Fn(&CameraMode) -> bool| fitting.iter().copied().find(|it| test(it));
    let next = first(&|mode| (&mode.pixel_format, mode.size) != (&best.pixel_format, best.size));
    let families = [Family::Mosaic, Family::Colour, Family::Compressed, Family::Grey];
    let of_each = families.map(|wanted| first(&|mode| family(mode) == wanted));
    let lightest = fitting.iter().copied().min_by_key(|mode| mode.size.pixels());
    let mut chosen = vec![best];
    for mode in [next].into_iter().chain(of_each).chain([lightest]).flatten() {
        if !chosen.contains(&mode) {
            chosen.push(mode);
        }
    }
    Ok(chosen)
}

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Mosaic,
    Colour,
    Compressed,
    Grey,
}

fn family(mode: &CameraMode) -> Family {
    match encoding(mode) {
        Some(Encoding::Samples(Channels::Bayer(_), ..)) => Family::Mosaic,
        Some(Encoding::Samples(..) | Encoding::SwappedGrey) => Family::Grey,
        Some(Encoding::Jpeg) => Family::Compressed,
        _ => Family::Colour,
    }
}

fn narrow(
    modes: &mut Vec<&CameraMode>,
    asked: String,
    fits: impl Fn(&CameraMode) -> bool,
    offer: impl Fn(&CameraMode) -> String,
) -> Result<(), String> {
    let mut offers = Vec::new();
    for offer in modes.extract_if(.., |mode| !fits(mode)).map(offer) {
        if !offers.contains(&offer) {
            offers.push(offer);
        }
    }
    if modes.is_empty() {
        return Err(format!(
            "no mode fits {asked}; it offers {}, and `flowvane devices` lists every mode",
            offers.join(", ")
        ));
    }
    Ok(())
}

fn encoding(mode: &CameraMode) -> Option<Encoding> {
    Encoding::from_code(&mode.pixel_format)
}

/// A sort key of a mode's drawbacks, the most important first.
fn drawbacks(mode: &CameraMode, options: &SourceOptions) -> impl Ord + use<> {
    let encoding = encoding(mode);
    let (kind, bits) = match (encoding, options.bayer) {
        (Some(Encoding::Samples(Channels::Bayer(own), bits, _)), wanted) => {
            (u8::from(wanted.is_some_and(|wanted| wanted != own)), bits)
        }
        (Some(Encoding::Samples(_, bits, _)), Some(_)) => (2, bits),
        (Some(Encoding::Samples(_, bits, _)), None) => (4, bits),
        (Some(Encoding::SwappedGrey), _) => (4, 16),
        _ => (3, 8),
    };
    let rate = mode.frames_per_s.unwrap_or(GOOD_FRAMES_PER_S);
    let distance = |ratio: f64| (ratio.ln().abs() * 1e4) as u64;
    (
        kind,
        options.bits.is_some_and(|wanted| wanted != bits),
        (GOOD_FRAMES_PER_S - rate).max(0.0).round() as u64,
        distance(mode.size.pixels() as f64 / GOOD_SIZE.pixels() as f64),
        encoding == Some(Encoding::Jpeg),
        distance(rate / options.frames_per_s.unwrap_or(GOOD_FRAMES_PER_S)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::BayerPattern;
    use crate::source::spec::SourceSpec;

    fn mode(code: &str, width: usize, height: usize, rate: f64) -> CameraMode {
        let size = Size::new(width, height);
        CameraMode { pixel_format: code.into(), size, frames_per_s: Some(rate) }
    }

    fn choose_mode<'a>(
        modes: &'a [CameraMode],
        options: &SourceOptions,
    ) -> Result<&'a CameraMode, String> {
        modes_to_try(modes, options).map(|modes| modes[0])
    }

    fn webcam() -> Vec<CameraMode> {
        vec![
            mode("YUYV", 640, 480, 30.0),
            mode("YUYV", 1280, 720, 10.0),
            mode("MJPG", 640, 480, 30.0),
            mode("MJPG", 1920, 1080, 30.0),
            mode("MJPG", 1280, 720, 60.0),
            mode("MJPG", 1280, 720, 29.97),
        ]
    }

    #[test]
    fn the_default_is_raw_then_fluent_then_of_a_good_size_then_uncompressed() {
        let (mut modes, free) = (webcam(), SourceOptions::default());
        assert_eq!(choose_mode(&modes, &free), Ok(&modes[5]));
        let small = SourceOptions { size: Some(Size::new(640, 480)), ..free.clone() };
        assert_eq!(choose_mode(&modes, &small), Ok(&modes[0]));
        modes.extend([mode("GREY", 1280, 720, 30.0), mode("pgAA", 640, 480, 15.0)]);
        assert_eq!(choose_mode(&modes, &free), Ok(&modes[7]));
        let mosaic = SourceOptions { bayer: Some(BayerPattern::Rggb), ..free };
        assert_eq!(choose_mode(&modes[..7], &mosaic), Ok(&modes[6]));
    }

    #[test]
    fn after_the_best_come_the_next_then_other_families_then_the_lightest() {
        let mut modes = webcam();
        modes.extend(["RGGB", "RG10", "RG12"].map(|code| mode(code, 1280, 720, 30.0)));
        modes.push(mode("YUYV", 320, 240, 30.0));
        let tried = modes_to_try(&modes, &SourceOptions::default()).unwrap();
        assert_eq!(tried, [6, 7, 0, 5, 9].map(|at| &modes[at]));
        let named = SourceOptions { pixel_format: Some("RG12".into()), ..Default::default() };
        assert_eq!(modes_to_try(&modes, &named).unwrap(), [&modes[8]]);
    }

    #[test]
    fn a_request_is_met_or_answered_with_what_is_on_offer() {
        let mut modes = webcam();
        modes.extend([mode("pgAA", 640, 480, 30.0), mode("pGAA", 640, 480, 30.0)]);
        let ask = |code: &str, frames_per_s| {
            let pixel_format = Some(code.into());
            choose_mode(&modes, &SourceOptions { pixel_format, frames_per_s, ..Default::default() })
        };
        assert_eq!(ask("yuyv", Some(10.0)), Ok(&modes[1]));
        assert_eq!(ask("MJPG", Some(30.0)), Ok(&modes[5]));
        assert_eq!(ask("pGAA", None), Ok(&modes[7]));
        assert!(ask("H264", None).unwrap_err().contains("H264; it offers YUYV, MJPG, pgAA, pGAA,"));
        assert!(ask("YUYV", Some(60.0)).unwrap_err().contains("60 frames/s; it offers 30, 10,"));
    }

    #[test]
    fn an_infrared_camera_is_not_the_default() {
        let camera = |name: &str, code| CameraInfo {
            spec: SourceSpec::Camera(0),
            name: name.into(),
            modes: vec![mode(code, 640, 360, 30.0)],
            problem: None,
        };
        let cameras = [
            camera("Integrated IR Camera", "YUYV"),
            camera("Integrated Camera: Integrated I", "GREY"),
            camera("MIRROR cam", "YUYV"),
        ];
        assert_eq!(in_order_of_choice(&cameras), [&cameras[2], &cameras[1]]);
    }
}
