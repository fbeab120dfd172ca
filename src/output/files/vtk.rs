//! One field as a structured grid in VTK's XML format, and the list that makes a series of such files.
//!
//! A structured grid states the position of each point, so it also holds an oblique plane and a lens.

use std::io::{self, Write};

use super::field_columns::{Cells, Column, Row, Space};
use super::field_table::FieldTable;
use crate::analysis::{Span, Units, column};

/// The start of each file, which also marks it as flowvane's.
const START: &str = "<?xml version=\"1.0\"?>\n<!-- Written by flowvane -->\n";
const BYTE_ORDER: &str = if cfg!(target_endian = "big") { "BigEndian" } else { "LittleEndian" };
/// The value of `vtkGhostType` that hides a point and the cells around it.
const HIDDEN_POINT: u8 = 2;

/// Whether a file that starts so is a grid or a series that flowvane has written.
pub(super) fn is_own(start: &[u8]) -> bool {
    start.starts_with(START.as_bytes())
}

/// One of a file's arrays, which has a tuple for each point.
struct Array {
    name: String,
    tuple: Tuple,
}

enum Tuple {
    /// A cell of the field's table.
    Cell(Cells),
    Pixel([fn(&Row) -> usize; 2]),
    /// u and v, and 0 along z.
    Motion([fn(&Row) -> f32; 2]),
    /// Whether a point is hidden, which it is if its u is not a number.
    Ghost(fn(&Row) -> f32),
    /// x, y and 0, and the position that stands in for any beyond a horizon.
    Position([fn(&Row) -> f64; 2], [f64; 2]),
}

impl Array {
    /// The arrays of a field's table. The first is the motion, and the last holds the positions.
    fn all(table: &FieldTable, units: &Units) -> Vec<Self> {
        let (mut others, mut pixel, mut position, mut motion) = (vec![], vec![], vec![], vec![]);
        for Column { quantity, unit, space, cells, .. } in Column::all(table.rule(), units) {
            match (quantity, space, cells) {
                ("x" | "y", _, Cells::Pixels(cell)) => pixel.push(cell),
                ("x" | "y", _, Cells::Positions(cell)) => position.push(cell),
                ("u" | "v", Space::User, Cells::Numbers(cell)) => motion.push(cell),
                (_, Space::Image, _) => {}
                _ => others.push(Self { name: column(quantity, &unit), tuple: Tuple::Cell(cells) }),
            }
        }
        // A hidden point still needs a position, and one that leaves the grid's bounds as they are.
        let mut positions = table.pixels().map(|pixel| units.position(pixel.map(|at| at as f32)));
        let spare = positions.find(|it| it[0].is_finite()).unwrap_or_default();
        let kind = if units.is_displacement() { "displacement" } else { "velocity" };
        let [first, last @ ..] = [
            (column(kind, &units.motion_name()), Tuple::Motion([motion[0], motion[1]])),
            ("pixel".into(), Tuple::Pixel([pixel[0], pixel[1]])),
            ("vtkGhostType".into(), Tuple::Ghost(motion[0])),
            (
                column("position", units.length_name()),
                Tuple::Position([position[0], position[1]], spare),
            ),
        ]
        .map(|(name, tuple)| Self { name, tuple });
        [first].into_iter().chain(others).chain(last).collect()
    }

    /// The type of the array's numbers, and how many a tuple has.
    fn layout(&self) -> (&'static str, usize) {
        match self.tuple {
            Tuple::Cell(Cells::Pixels(_)) => ("UInt32", 1),
            Tuple::Cell(Cells::Positions(_)) => ("Float64", 1),
            Tuple::Cell(Cells::Numbers(_)) => ("Float32", 1),
            Tuple::Cell(Cells::Truths(_)) | Tuple::Ghost(_) => ("UInt8", 1),
            Tuple::Pixel(_) => ("UInt32", 2),
            Tuple::Motion(_) => ("Float32", 3),
            Tuple::Position(..) => ("Float64", 3),
        }
    }

    fn bytes(&self, rows: &[Row]) -> Vec<u8> {
        fn of<T: bytemuck::Pod>(rows: &[Row], tuple: impl Fn(&Row) -> T) -> Vec<u8> {
            bytemuck::cast_slice(&Vec::from_iter(rows.iter().map(tuple))).to_vec()
        }
        match self.tuple {
            Tuple::Cell(Cells::Pixels(cell)) => of(rows, |row| cell(row) as u32),
            Tuple::Cell(Cells::Positions(cell)) => of(rows, cell),
            Tuple::Cell(Cells::Numbers(cell)) => of(rows, cell),
            Tuple::Cell(Cells::Truths(cell)) => of(rows, |row| u8::from(cell(row))),
            Tuple::Pixel([x, y]) => of(rows, |row| [x(row) as u32, y(row) as u32]),
            Tuple::Motion([u, v]) => of(rows, |row| [u(row), v(row), 0.0]),
            Tuple::Ghost(u) => of(rows, |row| if u(row).is_nan() { HIDDEN_POINT } else { 0 }),
            Tuple::Position([x, y], [spare_x, spare_y]) => {
                of(rows, |row| match x(row).is_finite() {
                    true => [x(row), y(row), 0.0],
                    false => [spare_x, spare_y, 0.0],
                })
            }
        }
    }
}

/// Writes what a field's table holds, along the user's axes and in the user's units.
pub(super) fn write_grid(
    out: &mut dyn Write,
    table: &FieldTable,
    span: &Span,
    units: &Units,
) -> io::Result<()> {
    let (size, arrays) = (table.size(), Array::all(table, units));
    let bytes_of = |rows: &[Row]| Vec::from_iter(arrays.iter().map(|array| array.bytes(rows)));
    let lines = table.map_lines(units, bytes_of).map_err(io::Error::other)?;
    let length_of = |array: usize| (size.height * lines[0][array].len()) as u64;
    let extent = format!("0 {} 0 {} 0 0", size.width - 1, size.height - 1);
    writeln!(
        out,
        r#"{START}<VTKFile type="StructuredGrid" version="1.0" byte_order="{BYTE_ORDER}" header_type="UInt64">
<StructuredGrid WholeExtent="{extent}">
<FieldData>
<DataArray type="Float64" Name="TimeValue" NumberOfTuples="1" format="ascii">{}</DataArray>
</FieldData>
<Piece Extent="{extent}">
<PointData Vectors="{}">"#,
        span.time_s.unwrap_or(span.frame as f64),
        arrays[0].name
    )?;
    let mut offset = 0;
    for (at, array @ Array { name, tuple }) in arrays.iter().enumerate() {
        if matches!(tuple, Tuple::Position(..)) {
            writeln!(out, "</PointData>\n<Points>")?;
        }
        let (kind, count) = array.layout();
        writeln!(
            out,
            r#"<DataArray type="{kind}" Name="{name}" NumberOfComponents="{count}" format="appended" offset="{offset}"/>"#
        )?;
        offset += size_of::<u64>() as u64 + length_of(at);
    }
    write!(out, "</Points>\n</Piece>\n</StructuredGrid>\n<AppendedData encoding=\"raw\">\n_")?;
    for array in 0..arrays.len() {
        out.write_all(&length_of(array).to_ne_bytes())?;
        out.write_all(&Vec::from_iter(lines.iter().map(|line| &line[array][..])).concat())?;
    }
    write!(out, "\n</AppendedData>\n</VTKFile>\n")
}

/// Writes the list of a series, from each field's time and the name of its file.
pub(super) fn write_series(
    out: &mut dyn Write,
    fields: impl Iterator<Item = (f64, String)>,
) -> io::Result<()> {
    writeln!(out, "{START}<VTKFile type=\"Collection\" version=\"1.0\">\n<Collection>")?;
    let mut fields = fields.peekable();
    while let Some((time, name)) = fields.next() {
        // ParaView would show two files of one time as parts of one field. The earlier has no velocity.
        if fields.peek().is_none_or(|(next_time, _)| *next_time != time) {
            writeln!(out, r#"<DataSet timestep="{time}" file="{name}"/>"#)?;
        }
    }
    writeln!(out, "</Collection>\n</VTKFile>")
}
