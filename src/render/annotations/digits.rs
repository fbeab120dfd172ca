//! Formats and rounds numbers for display.

/// Formats a number to `digits` significant digits, without trailing zeros in its fraction.
pub(crate) fn number(value: f32, digits: usize) -> String {
    let scientific = format!("{value:.*e}", digits - 1);
    match scientific.parse::<f64>() {
        Ok(0.0) => "0".into(),
        Ok(rounded) if (1e-4..1e6).contains(&rounded.abs()) => rounded.to_string(),
        Ok(rounded) if rounded.is_finite() => format!("{rounded:e}"),
        _ => "none".into(),
    }
}

/// Formats a time to two or three digits.
pub(crate) fn milliseconds(ms: f32) -> String {
    match ms {
        ..0.1 => format!("{ms:.3} ms"),
        ..10.0 => format!("{ms:.2} ms"),
        _ => format!("{ms:.0} ms"),
    }
}

/// Rounds up to the next number that reads well in a legend.
pub(crate) fn round_up(value: f32) -> f32 {
    let decade = 10f64.powf(f64::from(value).log10().floor());
    let rounded = [1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0].map(|step| (step * decade) as f32);
    rounded.into_iter().find(|&rounded| rounded >= value).unwrap_or(value)
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_short_at_any_size() {
        let values = [-0.0, 0.3, -0.051_26, 1234.5, 0.000_15, 3e-6, 2.5e7, f32::NAN];
        let texts = ["0", "0.3", "-0.0513", "1230", "0.00015", "3e-6", "2.5e7", "none"];
        assert_eq!(values.map(|value| super::number(value, 3)), texts);
    }
}
