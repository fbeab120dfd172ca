//! What is drawn over the layers: the probes with their readings, and for a report a scale bar and the time.

use egui::emath::TSTransform;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, vec2};

use super::digits::{number, round_up};
use crate::analysis::probes::reading::Readings;
use crate::analysis::{ProbeHistory, Reading, Span, Units};
use crate::settings::{Calibration, Probe, ProbeId, Shape};

/// The dark rim under each line and each text, which makes it show on any picture.
pub(crate) const RIM: Color32 = Color32::from_black_alpha(170);
/// Okabe and Ito's colours, which people with any colour vision can tell apart.
const PROBE_COLORS: [Color32; 6] = [
    Color32::from_rgb(240, 228, 66),
    Color32::from_rgb(86, 180, 233),
    Color32::from_rgb(230, 159, 0),
    Color32::from_rgb(0, 158, 115),
    Color32::from_rgb(204, 121, 167),
    Color32::from_rgb(213, 94, 0),
];
/// The fields that a trail covers to either side, and the least distance between its dots.
const TRAIL_FIELDS: usize = 256;
const MIN_DOT_DISTANCE_PT: f32 = 6.0;
/// The least length of a scale bar. Rounding up leaves it under 1.5 times as long.
const SCALE_BAR_PT: f32 = 70.0;
/// The most room that the time and the scale bar take.
pub(crate) const CAPTIONS_PT: egui::Vec2 = vec2(220.0, 38.0);

pub(crate) fn probe_color(at: usize) -> Color32 {
    PROBE_COLORS[at % PROBE_COLORS.len()]
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Marks {
    pub probes: Vec<ProbeMark>,
    /// The frame's time, or else its number.
    pub time: String,
}

/// A probe as it lies in one frame.
#[derive(Clone, Debug)]
pub(crate) struct ProbeMark {
    pub shape: Shape,
    pub name: String,
    /// The probe's reading in a few words.
    pub value: Option<String>,
    /// Where a followed object was in the fields around, in unbroken stretches.
    trail_px: Vec<Vec<[f32; 2]>>,
}

/// The field that the marks are for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Moment {
    pub span: Span,
    /// True if the pair's later frame is shown, though the field has the number of the earlier.
    pub is_later: bool,
    pub readings: Readings,
}

impl Moment {
    /// A probe's reading in this field. The reading may be empty.
    pub fn reading(&self, probe: ProbeId) -> Option<(Span, Reading)> {
        Some((self.span, self.readings.get(probe)?.clone()))
    }
}

impl Marks {
    pub fn new(
        probes: &[Probe],
        calibration: &Calibration,
        history: &ProbeHistory,
        moment: &Moment,
    ) -> Self {
        let Moment { span, is_later, .. } = *moment;
        let mark = |probe: &Probe| {
            let reading = moment.reading(probe.id());
            let samples = history
                .series(probe.id())
                .filter(|_| probe.follow.is_some())
                .map_or(&[][..], |it| it.entries());
            let now = samples.partition_point(|sample| sample.span.frame < span.frame);
            let near =
                &samples[now.saturating_sub(TRAIL_FIELDS)..samples.len().min(now + TRAIL_FIELDS)];
            let stretches = near
                .split(|it| it.reading.object.is_none())
                .flat_map(|run| run.chunk_by(|a, b| a.leads_to(b)));
            let object = reading.as_ref().and_then(|(_, reading)| reading.object);
            // A lost object is shown where it was last seen.
            let mut last_seen = samples[..now]
                .iter()
                .rev()
                .chain(&samples[now..])
                .filter_map(|it| it.reading.object);
            let place_px = object
                .and_then(|it| it.later_px.filter(|_| is_later))
                .or_else(|| Some(object.or_else(|| last_seen.next())?.position_px));
            ProbeMark {
                shape: place_px.map_or(probe.shape, |place_px| probe.shape.moved_to(place_px)),
                name: probe.name.clone(),
                value: reading.and_then(|(span, reading)| {
                    value(probe, &reading, &Units::new(calibration, &span))
                }),
                trail_px: stretches
                    .map(|run| {
                        run.iter().filter_map(|it| Some(it.reading.object?.position_px)).collect()
                    })
                    .collect(),
            }
        };
        let time = match span.time_s {
            Some(time_s) => {
                let decimals = span
                    .dt_s
                    .map_or(0.0, |dt_s| -(dt_s / span.frames).abs().log10().floor())
                    .clamp(3.0, 9.0);
                format!(
                    "{:.*} s",
                    decimals as usize,
                    time_s + span.dt_s.filter(|_| is_later).unwrap_or(0.0)
                )
            }
            None => format!("frame {}", span.frame + if is_later { span.frames as u64 } else { 0 }),
        };
        Self { probes: probes.iter().map(mark).collect(), time }
    }

    /// Paints the probes with their trails and labels. The `selected` probe gets its handles.
    pub fn paint_probes(
        &self,
        painter: &Painter,
        screen_from_image: TSTransform,
        selected: Option<usize>,
    ) {
        for (at, ProbeMark { shape, name, value, trail_px }) in self.probes.iter().enumerate() {
            trail_px
                .iter()
                .for_each(|stretch| trail(painter, screen_from_image, stretch, probe_color(at)));
            outline(painter, screen_from_image, shape, probe_color(at), selected == Some(at));
            // A line's name is at its start, from where its profile counts.
            let place_px = match shape {
                Shape::Rectangle([a, b]) => Pos2::from(a).min(b.into()),
                _ => shape.points_px()[0].into(),
            };
            let text = value.as_ref().map_or(name.clone(), |value| format!("{name}: {value}"));
            tag(painter, screen_from_image * place_px, text, probe_color(at));
        }
    }

    /// Paints the time and a scale bar, in the bottom right corner of `room`. A tiny picture gets none.
    pub fn paint_captions(
        &self,
        painter: &Painter,
        room: Rect,
        screen_from_image: TSTransform,
        units: &Units,
    ) {
        let (font, end) = (FontId::proportional(13.0), room.max - vec2(10.0, 10.0));
        // On an oblique plane, the bar is true only where it lies.
        let [from, to] = [SCALE_BAR_PT, 0.0].map(|back_pt| {
            units.position((screen_from_image.inverse() * (end - vec2(back_pt, 0.0))).into())
        });
        let per_pt = (to[0] - from[0]).hypot(to[1] - from[1]) as f32 / SCALE_BAR_PT;
        let length = round_up(SCALE_BAR_PT * per_pt);
        let bar_pt = if per_pt.is_normal() { length / per_pt } else { 0.0 };
        let time = painter.layout_no_wrap(self.time.clone(), font.clone(), Color32::WHITE);
        let card = Align2::RIGHT_BOTTOM
            .align_size_within_rect(vec2(time.size().x + bar_pt + 36.0, CAPTIONS_PT.y), room);
        if self.time.is_empty()
            || room.width() < CAPTIONS_PT.x
            || painter.clip_rect().height() < 3.0 * CAPTIONS_PT.y
        {
            return;
        }
        painter.rect_filled(card, 6, RIM);
        painter.galley(card.left_center() + vec2(10.0, -time.size().y / 2.0), time, Color32::WHITE);
        if bar_pt > 0.0 {
            painter.line_segment([end - vec2(bar_pt, 0.0), end], Stroke::new(3.0, Color32::WHITE));
            let text = format!("{} {}", number(length, 3), units.length_name());
            painter.text(
                end - vec2(bar_pt / 2.0, 4.0),
                Align2::CENTER_BOTTOM,
                text,
                font,
                Color32::WHITE,
            );
        }
    }
}

/// A probe's label: the speed, the distance from the reference, or a line's strain.
fn value(probe: &Probe, reading: &Reading, units: &Units) -> Option<String> {
    let [u, v] = reading.motion(units);
    match reading.extension {
        _ if reading.is_empty() => probe.follow.as_ref().map(|_| "lost".into()),
        Some([_, strain]) => Some(format!("{} %", number(100.0 * strain, 3))),
        None => u.is_finite().then(|| format!("{} {}", number(u.hypot(v), 3), units.motion_name())),
    }
}

/// A line's ends, or a rectangle's corners in order around it.
pub(crate) fn handles_px(shape: &Shape) -> Vec<Pos2> {
    match *shape {
        Shape::Point(_) => Vec::new(),
        Shape::Line(ends) => ends.map(Pos2::from).into(),
        Shape::Rectangle([[x0, y0], [x1, y1]]) => {
            [[x0, y0], [x1, y0], [x1, y1], [x0, y1]].map(Pos2::from).into()
        }
    }
}

/// The stroke of a rim, and then that of the line on it.
pub(crate) fn rimmed(width_pt: f32, color: Color32) -> [Stroke; 2] {
    [Stroke::new(width_pt + 2.0, RIM), Stroke::new(width_pt, color)]
}

pub(crate) fn outline(
    painter: &Painter,
    screen_from_image: TSTransform,
    shape: &Shape,
    color: Color32,
    has_handles: bool,
) {
    let handles: Vec<_> = handles_px(shape).into_iter().map(|at| screen_from_image * at).collect();
    for stroke in rimmed(if has_handles { 2.0 } else { 1.25 }, color) {
        match shape {
            Shape::Point(point) => {
                let middle = screen_from_image * Pos2::from(point);
                painter.circle_stroke(middle, 7.0 - stroke.width / 2.0, stroke);
                painter.circle_filled(middle, stroke.width / 2.0 + 0.5, stroke.color);
            }
            Shape::Line(_) => _ = painter.line_segment([handles[0], handles[1]], stroke),
            Shape::Rectangle(_) => {
                _ = painter.add(egui::Shape::closed_line(handles.clone(), stroke))
            }
        }
    }
    for &handle in handles.iter().filter(|_| has_handles) {
        painter.circle(handle, 3.5, color, Stroke::new(1.0, RIM));
    }
}

fn trail(
    painter: &Painter,
    screen_from_image: TSTransform,
    places_px: &[[f32; 2]],
    color: Color32,
) {
    let mut places: Vec<_> =
        places_px.iter().map(|&at| screen_from_image * Pos2::from(at)).collect();
    places.dedup_by(|next, last| next.distance(*last) < MIN_DOT_DISTANCE_PT);
    places.array_windows().for_each(|&ends| {
        _ = painter.line_segment(ends, Stroke::new(1.0, color.gamma_multiply(0.7)))
    });
    places
        .into_iter()
        .for_each(|place| _ = painter.circle(place, 2.0, color, Stroke::new(1.0, RIM)));
}

/// Paints a label above a place, within the painter's area.
pub(crate) fn tag(painter: &Painter, place_pt: Pos2, text: String, color: Color32) {
    let stage = painter.clip_rect();
    if stage.contains(place_pt) {
        let text = painter.layout_no_wrap(text, FontId::proportional(12.0), color);
        let room = Rect::from_min_max(stage.min, stage.max - text.size()).shrink(4.0);
        let corner = (place_pt + vec2(8.0, -9.0 - text.size().y)).min(room.max).max(room.min);
        painter.rect_filled(
            Rect::from_min_size(corner, text.size()).expand2(vec2(4.0, 1.0)),
            3,
            RIM,
        );
        painter.galley(corner, text, color);
    }
}
