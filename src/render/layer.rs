//! What each layer is called, what it shows and how. A scalar layer needs no more than its entry
//! in [`Layer::look`].

use colorous::Gradient;

use crate::flow::FlowGrid;
use crate::measure::Units;
use crate::settings::{Layer, View};

/// A layer's entry.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub title: &'static str,
    /// What it shows and what it costs.
    pub help: &'static str,
    pub style: Style,
}

/// Which shader draws a layer.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    Video,
    Wheel,
    Scalar(Scalar),
    Tracers,
    Arrows,
    Tracks,
}

/// What kind of number a layer shows, which decides its units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Motion,
    Gradient,
    /// From 0 to 1.
    Share,
}

impl Kind {
    /// The legend's units per unit of the field.
    pub fn factor(self, units: &Units) -> f32 {
        match self {
            Self::Motion => units.motion_per_px,
            Self::Gradient => units.gradient_per_unit,
            Self::Share => 1.0,
        }
    }

    pub fn unit(self, units: &Units) -> String {
        match self {
            Self::Motion => units.motion_name().to_string(),
            Self::Gradient => units.gradient_name().to_string(),
            Self::Share => String::new(),
        }
    }
}

/// A number at every pixel, shown by a colour map.
#[derive(Clone, Copy)]
pub(crate) struct Scalar {
    pub kind: Kind,
    /// The number in the field's own units, and its confidence.
    pub at: fn(Cell<'_>) -> [f32; 2],
    map: Gradient,
    /// What a positive number means, if it has a sign.
    pub positive: Option<&'static str>,
}

impl Scalar {
    /// The colour that lies a `share` of the way along the legend.
    pub fn rgb(&self, share: f32) -> [u8; 3] {
        // The diverging maps start with their warm colour, which suits the positive end.
        let place = if self.positive.is_some() { 1.0 - share } else { share };
        self.map.eval_continuous(place.into()).into_array()
    }

    /// How far along the legend a number lies that has been divided by the range.
    pub fn share(&self, of_range: f32) -> f32 {
        if self.positive.is_some() { 0.5 + 0.5 * of_range } else { of_range }
    }
}

impl Layer {
    pub(crate) fn look(self) -> Look {
        let scalar = |kind, map, positive, at| Style::Scalar(Scalar { kind, at, map, positive });
        let (title, help, style) = match self {
            Self::Video => ("Video", "The source's picture.", Style::Video),
            Self::Color => (
                "Colour wheel",
                "Hue is direction, and saturation is speed: the Middlebury code.",
                Style::Wheel,
            ),
            Self::Speed => (
                "Speed",
                "How fast each pixel moves, whichever way.",
                scalar(Kind::Motion, colorous::VIRIDIS, None, |cell| cell.of(f32::hypot)),
            ),
            Self::U => (
                "Horizontal (u)",
                "The motion to the right.",
                scalar(Kind::Motion, colorous::RED_BLUE, Some("right"), |cell| cell.of(|u, _| u)),
            ),
            Self::V => (
                "Vertical (v)",
                "The motion downward.",
                scalar(Kind::Motion, colorous::BROWN_GREEN, Some("down"), |cell| cell.of(|_, v| v)),
            ),
            Self::Vorticity => (
                "Vorticity",
                "How fast the motion turns: dv/dx - du/dy, positive clockwise on the screen.",
                scalar(Kind::Gradient, colorous::RED_BLUE, Some("clockwise"), |cell| {
                    cell.of_slopes(|[_, dv_dx], [du_dy, _]| dv_dx - du_dy)
                }),
            ),
            Self::Divergence => (
                "Divergence",
                "How fast the motion spreads: du/dx + dv/dy, positive where things grow or approach.",
                scalar(Kind::Gradient, colorous::PINK_GREEN, Some("spreading"), |cell| {
                    cell.of_slopes(|[du_dx, _], [_, dv_dy]| du_dx + dv_dy)
                }),
            ),
            Self::Confidence => (
                "Confidence",
                "How far each vector can be trusted, from 0 to 1.",
                scalar(Kind::Share, colorous::MAGMA, None, |cell| [cell.sample()[2]; 2]),
            ),
            Self::Tracers => (
                "Tracers",
                "Particles that drift with the motion, like smoke. They rest while the video does.",
                Style::Tracers,
            ),
            Self::Arrows => {
                ("Arrows", "Arrows on a grid, coloured by their direction.", Style::Arrows)
            }
            Self::Tracks => (
                "Tracks",
                "Corners that are followed from frame to frame, each with its trail. Following them \
                 adds to the time per frame, and is tuned in the Flow tab.",
                Style::Tracks,
            ),
        };
        Look { title, help, style }
    }

    /// The kind of number that the layer's legend shows, if it has one.
    pub(crate) fn kind(self) -> Option<Kind> {
        match self.look().style {
            Style::Scalar(scalar) => Some(scalar.kind),
            Style::Wheel | Style::Arrows => Some(Kind::Motion),
            Style::Video | Style::Tracers | Style::Tracks => None,
        }
    }
}

/// A cell of a grid, among its neighbours.
#[derive(Clone, Copy)]
pub(crate) struct Cell<'a> {
    grid: &'a FlowGrid,
    /// Columns and rows.
    cells: [usize; 2],
    /// How many cells to either side slopes are taken over.
    reach: usize,
    place: [usize; 2],
}

impl<'a> Cell<'a> {
    /// The top-left cell.
    pub fn first(grid: &'a FlowGrid, view: &View) -> Self {
        let cells = FlowGrid::cells(grid.frame_size, grid.step_px);
        let reach = ((view.gradient_reach_px as usize + grid.step_px / 2) / grid.step_px).max(1);
        Self { grid, cells: [cells.width, cells.height], reach, place: [0, 0] }
    }

    /// The cell in a column and a row, or the nearest that there is.
    pub fn moved_to(self, [column, row]: [usize; 2]) -> Self {
        Self { place: [column.min(self.cells[0] - 1), row.min(self.cells[1] - 1)], ..self }
    }

    /// u, v and confidence.
    pub fn sample(self) -> [f32; 3] {
        self.grid.samples[self.place[1] * self.cells[0] + self.place[0]]
    }

    fn of(self, number: impl Fn(f32, f32) -> f32) -> [f32; 2] {
        let [u, v, confidence] = self.sample();
        [number(u, v), confidence]
    }

    /// A number made of the vector's slopes along x and y. It is trusted no more than the least
    /// trusted vector in it.
    fn of_slopes(self, number: impl Fn([f32; 2], [f32; 2]) -> f32) -> [f32; 2] {
        let mut confidence = self.sample()[2];
        let sides_px = [self.grid.frame_size.width, self.grid.frame_size.height];
        let mut slope = |axis: usize| {
            let (mut before, mut after) = (self, self);
            before.place[axis] = self.place[axis].saturating_sub(self.reach);
            after.place[axis] = (self.place[axis] + self.reach).min(self.cells[axis] - 1);
            let pixel =
                |end: Self| FlowGrid::pixel_of(end.place[axis], self.grid.step_px, sides_px[axis]);
            let run_px = (pixel(after) - pixel(before)).max(1) as f32;
            let (before, after) = (before.sample(), after.sample());
            confidence = confidence.min(before[2]).min(after[2]);
            [(after[0] - before[0]) / run_px, (after[1] - before[1]) / run_px]
        };
        [number(slope(0), slope(1)), confidence]
    }
}

/// u, v and confidence anywhere, between the cells' middles too. Twin of `field_at` in
/// `shaders/common.wgsl`.
pub(crate) fn flow_at(grid: &FlowGrid, image_px: [f32; 2]) -> [f32; 3] {
    let cells = FlowGrid::cells(grid.frame_size, grid.step_px);
    let between = |at_px: f32, cells: usize| {
        let cell = (at_px - (grid.step_px / 2) as f32) / grid.step_px as f32;
        let cell = cell.clamp(0.0, (cells - 1) as f32);
        (cell as usize, (cell as usize + 1).min(cells - 1), cell - (cell as usize) as f32)
    };
    let (left, right, across) = between(image_px[0], cells.width);
    let (top, bottom, down) = between(image_px[1], cells.height);
    let mix =
        |a: [f32; 3], b: [f32; 3], share: f32| [0, 1, 2].map(|c| a[c] + share * (b[c] - a[c]));
    let in_row = |row: usize| {
        mix(grid.samples[row * cells.width + left], grid.samples[row * cells.width + right], across)
    };
    mix(in_row(top), in_row(bottom), down)
}
