//! What each layer is called, what it shows and how. A scalar layer needs no more than its entry
//! in [`Layer::info`].

use colorous::Gradient;

use crate::analysis::Units;
use crate::analysis::gradients::vorticity_and_divergence;
use crate::data::FlowGrid;
use crate::settings::{Layer, View};

/// A layer's entry.
#[derive(Clone, Copy)]
pub(crate) struct LayerInfo {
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
pub(crate) enum Quantity {
    Motion,
    Gradient,
    /// From 0 to 1.
    Share,
}

impl Quantity {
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
    pub kind: Quantity,
    /// The number in the field's own units, and its confidence.
    pub at: fn(GridCell<'_>) -> [f32; 2],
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
    pub(crate) fn info(self) -> LayerInfo {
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
                scalar(Quantity::Motion, colorous::VIRIDIS, None, |cell| cell.of(f32::hypot)),
            ),
            Self::U => (
                "Horizontal (u)",
                "The motion to the right.",
                scalar(Quantity::Motion, colorous::RED_BLUE, Some("right"), |cell| {
                    cell.of(|u, _| u)
                }),
            ),
            Self::V => (
                "Vertical (v)",
                "The motion downward.",
                scalar(Quantity::Motion, colorous::BROWN_GREEN, Some("down"), |cell| {
                    cell.of(|_, v| v)
                }),
            ),
            Self::Vorticity => (
                "Vorticity",
                "How fast the motion turns: dv/dx - du/dy, positive clockwise on the screen.",
                scalar(Quantity::Gradient, colorous::RED_BLUE, Some("clockwise"), |cell| {
                    cell.gradient(|[vorticity, _]| vorticity)
                }),
            ),
            Self::Divergence => (
                "Divergence",
                "How fast the motion spreads: du/dx + dv/dy, positive where things grow or approach.",
                scalar(Quantity::Gradient, colorous::PINK_GREEN, Some("spreading"), |cell| {
                    cell.gradient(|[_, divergence]| divergence)
                }),
            ),
            Self::Confidence => (
                "Confidence",
                "How far each vector can be trusted, from 0 to 1.",
                scalar(Quantity::Share, colorous::MAGMA, None, |cell| [cell.sample()[2]; 2]),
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
        LayerInfo { title, help, style }
    }

    /// The kind of number that the layer's legend shows, if it has one.
    pub(crate) fn kind(self) -> Option<Quantity> {
        match self.info().style {
            Style::Scalar(scalar) => Some(scalar.kind),
            Style::Wheel | Style::Arrows => Some(Quantity::Motion),
            Style::Video | Style::Tracers | Style::Tracks => None,
        }
    }
}

/// A cell of a grid, among its neighbours.
#[derive(Clone, Copy)]
pub(crate) struct GridCell<'a> {
    grid: &'a FlowGrid,
    /// Columns and rows.
    cells: [usize; 2],
    /// How many cells to either side slopes are taken over.
    reach: usize,
    place: [usize; 2],
}

impl<'a> GridCell<'a> {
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

    /// The vorticity or the divergence. It is trusted no more than the least trusted vector in it.
    #[inline]
    fn gradient(self, choose: impl Fn([f32; 2]) -> f32) -> [f32; 2] {
        let FlowGrid { frame_size, step_px, ref samples } = *self.grid;
        let [columns, rows] = [0, 1].map(|axis| {
            let own = self.place[axis];
            [own.saturating_sub(self.reach), own, (own + self.reach).min(self.cells[axis] - 1)]
        });
        let side_px = |[first, _, last]: [usize; 3], frame_px| {
            FlowGrid::pixel_of(last, step_px, frame_px)
                - FlowGrid::pixel_of(first, step_px, frame_px)
        };
        let mut confidence = f32::MAX;
        let vectors_px = rows.map(|row| {
            columns.map(|column| {
                let [u, v, own] = samples[row * self.cells[0] + column];
                confidence = if own < confidence { own } else { confidence };
                [u, v]
            })
        });
        let sides_px = [side_px(columns, frame_size.width), side_px(rows, frame_size.height)];
        [choose(vorticity_and_divergence(vectors_px, sides_px)), confidence]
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
