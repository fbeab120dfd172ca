//! Lengths and times as metadata states them.

const INCH_M: f64 = 0.0254;
/// The dots per inch that programs write by default, or for a printer, whatever the image shows.
const PRINT_DPI: [f64; 12] =
    [72.0, 96.0, 120.0, 144.0, 150.0, 180.0, 200.0, 240.0, 300.0, 350.0, 600.0, 1200.0];

/// A time whose unit is seconds unless it is named.
pub(super) fn seconds(number: Option<&str>, unit: Option<&str>) -> Option<f64> {
    let per_unit = match unit.unwrap_or("s").trim() {
        "s" | "sec" | "second" | "seconds" => 1.0,
        "ms" | "msec" => 1e-3,
        "us" | "usec" | "µs" | "μs" | "\\u00B5s" => 1e-6,
        "ns" => 1e-9,
        "min" => 60.0,
        "h" | "hour" => 3600.0,
        "d" | "day" => 86400.0,
        _ => return None,
    };
    Some(number?.trim().parse::<f64>().ok()? * per_unit).filter(|time_s| time_s.is_finite())
}

/// The length of a unit, or `None` for one such as `pixel`.
pub(super) fn metres(unit: &str) -> Option<f64> {
    Some(match unit.trim() {
        "nm" | "nanometer" => 1e-9,
        // ImageJ escapes the micro sign, or writes it in Latin-1, which is no UTF-8.
        "um" | "µm" | "μm" | "\\u00B5m" | "\\u00b5m" | "\u{FFFD}m" => 1e-6,
        "micron" | "microns" | "micrometer" => 1e-6,
        "mm" | "millimeter" => 1e-3,
        "cm" | "centimeter" => 1e-2,
        "m" | "meter" => 1.0,
        "in" | "inch" | "inches" => INCH_M,
        _ => return None,
    })
}

/// A pixel's stated size, unless it is out of all range, or a printer's that a program has converted.
pub(super) fn pixel_size_m(sides_m: [f64; 2]) -> Option<[f64; 2]> {
    let is_for_print = PRINT_DPI.iter().any(|dpi| (INCH_M / sides_m[0] / dpi - 1.0).abs() < 5e-4);
    (!is_for_print && sides_m.iter().all(|side_m| (1e-12..1.0).contains(side_m))).then_some(sides_m)
}

/// A pixel's size by TIFF's own tags: the pixels in a unit, and the unit's code. Nearly all files hold a
/// default there, so it counts only if it is finer than a printer's, and no scanner's round number.
pub(crate) fn plain_pixel_size_m(resolution: [f64; 2], unit_code: u64) -> Option<[f64; 2]> {
    let unit_m = match unit_code {
        2 => INCH_M,
        3 => 1e-2,
        4 => 1e-3,
        5 => 1e-6,
        _ => return None,
    };
    let dpi = resolution[0] * INCH_M / unit_m;
    let is_round = |step: f64| (dpi - (dpi / step).round() * step).abs() < 1.5;
    let is_for_print = dpi < 1200.0 || dpi < 10_000.0 && (is_round(100.0) || is_round(360.0));
    pixel_size_m(resolution.map(|pixels| unit_m / pixels))
        .filter(|_| !is_for_print || unit_code > 3)
}
