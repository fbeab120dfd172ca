//! The demo's pictures, as functions of position. Each has detail at every scale and in every
//! place, since motion cannot be seen where there is none.

use std::f32::consts::TAU;

type Rgb = [f32; 3];

/// Well-mixed bits for a cell of a square grid.
fn hash(column: i32, row: i32, seed: u32) -> u32 {
    let mut bits = (column as u32).wrapping_mul(0x9E37_79B1)
        ^ (row as u32).wrapping_mul(0x85EB_CA77)
        ^ seed.wrapping_mul(0xC2B2_AE3D);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297A_2D39);
    bits ^ (bits >> 16)
}

/// Four random numbers from 0 to 1 for a cell of a square grid.
fn dice(column: i32, row: i32, seed: u32) -> [f32; 4] {
    hash(column, row, seed).to_le_bytes().map(|byte| f32::from(byte) / 255.0)
}

/// The cell that holds a coordinate, and how far into the cell it is.
fn cell_of(coordinate: f32) -> (i32, f32) {
    let cell = coordinate as i32 - i32::from(coordinate < 0.0);
    (cell, coordinate - cell as f32)
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
fn ease(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Smooth noise from -1 to 1, with features one unit wide.
fn noise([x, y]: [f32; 2], seed: u32) -> f32 {
    let ((column, x), (row, y)) = (cell_of(x), cell_of(y));
    let (across, down) = (x * x * (3.0 - 2.0 * x), y * y * (3.0 - 2.0 * y));
    let along_row = |row| {
        let [left, right] =
            [column, column + 1].map(|column| hash(column, row, seed) as i32 as f32);
        left + across * (right - left)
    };
    let (top, bottom) = (along_row(row), along_row(row + 1));
    (top + down * (bottom - top)) / i32::MAX as f32
}

/// Noise with features `width` wide and ever finer and fainter ones, each rotated against the last.
fn clouds(point: [f32; 2], width: f32, octaves: u32, seed: u32) -> f32 {
    let ([mut x, mut y], mut weight, mut sum) = (point.map(|x| x / width), 0.6, 0.0);
    for octave in 0..octaves {
        [x, y] = [0.8 * x - 0.6 * y, 0.6 * x + 0.8 * y];
        sum += weight * noise([x, y], seed * 16 + octave);
        (x, y, weight) = (2.03 * x + 7.3, 2.03 * y + 1.7, weight * 0.58);
    }
    sum
}

/// A point pushed about by currents `width` wide, by up to about `reach`.
fn stirred(point: [f32; 2], width: f32, reach: f32, seed: u32) -> [f32; 2] {
    [0, 1].map(|axis| point[axis] + reach * clouds(point, width, 3, seed + axis as u32))
}

fn mix(from: Rgb, to: Rgb, t: f32) -> Rgb {
    [0, 1, 2].map(|channel| from[channel] + t * (to[channel] - from[channel]))
}

fn lit(colour: Rgb, gain: f32) -> Rgb {
    colour.map(|channel| channel * gain)
}

/// The colour at `t`, from 0 to 1, along evenly spaced `0xRRGGBB` stops.
fn gradient(stops: &[u32], t: f32) -> Rgb {
    let rgb = |stop: u32| [16, 8, 0].map(|shift| f32::from((stop >> shift) as u8) / 255.0);
    let (stop, between) = cell_of(t.clamp(0.0, 0.9999) * (stops.len() - 1) as f32);
    mix(rgb(stops[stop as usize]), rgb(stops[stop as usize + 1]), between)
}

/// The light of stars, of which each square of side `spacing` holds one.
fn starlight(point: [f32; 2], spacing: f32, radius: f32, seed: u32) -> f32 {
    let [(column, x), (row, y)] = point.map(|x| cell_of(x / spacing));
    let [star_x, star_y, power, _] = dice(column, row, seed);
    let off =
        |at: f32, star: f32| (at * spacing - radius - star * (spacing - 2.0 * radius)) / radius;
    let falloff = (1.0 - off(x, star_x).powi(2) - off(y, star_y).powi(2)).max(0.0);
    power.powi(3) * falloff.powi(3)
}

/// Wraps a flat picture round a ball: where to look it up, and how much of the ball faces us there.
fn on_ball(point: [f32; 2], radius: f32) -> ([f32; 2], f32) {
    let sine = (point[0].hypot(point[1]) / radius).clamp(1e-4, 1.0);
    let stretch = (0.93 * sine).asin() / sine;
    (point.map(|x| x * stretch), (1.0 - sine * sine).sqrt())
}

pub(super) fn nebula(point: [f32; 2]) -> Rgb {
    const COLD: [u32; 5] = [0x060A24, 0x0E2258, 0x11558F, 0x1FA3B5, 0xB5F2E3];
    const WARM: [u32; 5] = [0x0D0826, 0x33145E, 0x802582, 0xDB4F7E, 0xFFCB9A];
    let adrift = stirred(point, 190.0, 120.0, 1);
    let density = 0.42 + 0.5 * clouds(adrift, 150.0, 6, 3);
    let warmth = ease(-0.25, 0.25, clouds(adrift, 330.0, 2, 4) + point[0] / 1800.0);
    let gas = mix(gradient(&COLD, density), gradient(&WARM, density), warmth);
    let dust = 1.0 + 0.3 * clouds(point, 7.0, 2, 5);
    let stars = 0.6 * starlight(point, 11.0, 2.4, 6) + 1.3 * starlight(point, 47.0, 4.2, 7);
    mix(lit(gas, dust), [1.0, 0.97, 0.92], stars.min(1.0))
}

/// Panes of stained glass, leaded together, that run once round the rainbow.
pub(super) fn rose_window(point: [f32; 2]) -> Rgb {
    const RAINBOW: [u32; 9] =
        [0xF2384A, 0xFF8A24, 0xFFD83D, 0x6FD94A, 0x19CDB5, 0x2B93F5, 0x7A58F0, 0xE04BC8, 0xF2384A];
    const PANE: f32 = 23.0;
    let [(column, _), (row, _)] = point.map(|x| cell_of(x / PANE));
    let mut panes: [_; 9] = std::array::from_fn(|neighbour| {
        let (column, row) = (column + neighbour as i32 % 3 - 1, row + neighbour as i32 / 3 - 1);
        let [x, y, tint, glow] = dice(column, row, 8);
        let middle = [(column as f32 + 0.1 + 0.8 * x) * PANE, (row as f32 + 0.1 + 0.8 * y) * PANE];
        ((middle[0] - point[0]).hypot(middle[1] - point[1]), middle, tint, glow)
    });
    panes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (distance, middle, tint, glow) = panes[0];
    let hue = (middle[1].atan2(middle[0]) / TAU + 0.13 * tint).rem_euclid(1.0);
    let to_lead = panes[1].0 - distance;
    let shine = (0.62 + 0.4 * glow) * (0.78 + 0.22 * ease(0.0, 12.0, to_lead));
    let glass = lit(gradient(&RAINBOW, hue), shine + 0.16 * clouds(point, 7.0, 2, 9));
    let leaded = mix([0.06, 0.05, 0.11], glass, ease(0.4, 3.6, to_lead));
    let to_rim = 45.0 - (point[0].hypot(point[1]) - 133.0).abs();
    mix(brass(point), lit(leaded, 0.4 + 0.6 * ease(4.0, 11.0, to_rim)), ease(3.5, 6.0, to_rim))
}

pub(super) fn gas_giant(point: [f32; 2]) -> Rgb {
    const BELTS: [u32; 6] = [0x4A1420, 0xA8391F, 0xE8802F, 0xF9C778, 0xFFF3D9, 0x8FB9C4];
    let (surface, facing) = on_ball(point, 112.0);
    let [x, y] = stirred(surface, 24.0, 13.0, 11);
    let belt = 0.5 + 0.62 * clouds([0.16 * x, y], 21.0, 4, 13);
    let storms = 1.0 + 0.2 * clouds([x, y], 6.0, 2, 14);
    lit(gradient(&BELTS, belt), storms * (0.4 + 0.62 * facing))
}

pub(super) fn ocean_world(point: [f32; 2]) -> Rgb {
    const HEIGHTS: [u32; 8] =
        [0x07236B, 0x0B3F9E, 0x1477CC, 0x39CBD6, 0x4DAE4A, 0x1F7A3D, 0xB9A05A, 0xF2E8D0];
    let (surface, facing) = on_ball(point, 72.0);
    let ground = gradient(&HEIGHTS, 0.4 + 0.7 * clouds(surface, 34.0, 5, 15));
    let cloud = ease(0.08, 0.55, clouds(stirred(surface, 30.0, 24.0, 16), 17.0, 3, 18));
    let day = lit(mix(ground, [1.0; 3], 0.9 * cloud), 0.5 + 0.52 * facing);
    mix(day, [0.55, 0.85, 1.0], 0.8 * ease(0.42, 0.0, facing))
}

/// A plate of slate in a brass rim, with a scale along its top.
pub(super) fn dial(point @ [x, y]: [f32; 2]) -> Rgb {
    let (radius, angle_rad) = (x.hypot(y), x.atan2(-y));
    let slate = gradient(&[0x10161F, 0x26354A, 0x51698A], 0.45 + 0.55 * clouds(point, 9.0, 3, 21));
    let to_mark = ((angle_rad * 4.0).round() / 4.0 - angle_rad).abs() * radius;
    let mark = ease(1.8, 0.6, to_mark)
        * ease(55.0, 57.0, radius)
        * ease(70.0, 68.0, radius)
        * ease(1.15, 1.1, angle_rad.abs());
    mix(mix(slate, [0.9, 0.93, 1.0], mark), brass(point), ease(74.0, 76.5, radius))
}

pub(super) fn needle(point @ [x, y]: [f32; 2]) -> Rgb {
    let enamel = gradient(&[0x7A0F1C, 0xE5392E, 0xFFC9A3], 0.55 + 0.7 * clouds(point, 6.0, 2, 22));
    mix(enamel, brass(point), ease(9.0, 7.5, x.hypot(y)))
}

fn brass(point: [f32; 2]) -> Rgb {
    gradient(&[0x4A2C12, 0xC9953F, 0xFFEDB8], 0.6 + 0.5 * clouds(point, 9.0, 2, 10))
}

pub(super) fn ember_moon(point: [f32; 2]) -> Rgb {
    const HEAT: [u32; 5] = [0x2B1420, 0x6B1A26, 0xD9371A, 0xFF9A1F, 0xFFF2A8];
    let (surface, facing) = on_ball(point, 46.0);
    let crack = 1.0 - (3.0 * clouds(surface, 19.0, 3, 19).abs()).min(1.0);
    let heat = 0.2 + 0.75 * crack * crack + 0.2 * clouds(surface, 5.0, 2, 20);
    mix(gradient(&HEAT, heat), [1.0, 0.45, 0.15], 0.7 * ease(0.45, 0.0, facing))
}
