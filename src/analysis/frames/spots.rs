//! The few places at which two frames differ that are otherwise alike. A spot is a small thing that has moved if
//! one shift explains it. If none does, it may be a caption, a clock or a lamp.

use super::change::{BLOCK_PX, BlockChanges, MAX_OVERLAID_SHARE};
use super::luma::Level;

/// More spots than this are no overlay.
const MAX_SPOTS: usize = 12;
/// The pixels of a spot that are compared: the most, and their least change as a share of the greatest.
const MAX_PIXELS: usize = 48;
const MIN_CHANGE_SHARE: f32 = 0.4;
/// How far the search goes around no shift, and around the way from where a thing may have gone to where it came.
const OWN_REACH_PX: i32 = 8;
const WAY_REACH_PX: i32 = 1;
/// A shift explains a spot if it leaves at most this share of its squared change.
const MAX_UNEXPLAINED_SHARE: f32 = 0.2;
/// A shift that leaves less than this share needs no past to bear it out, if it is as short as this or there is none.
const MAX_CLOSE_SHARE: f32 = 0.07;
const MAX_SURE_PX: f32 = 2.5;
/// The place that a thing has left has changed by at least this share of the square of where it has come.
const MIN_LEFT_SHARE: f32 = 0.6;

/// A pixel that has changed, with its brightness in the two frames.
#[derive(Clone, Copy)]
struct ChangedPixel {
    place_px: [f32; 2],
    was: f32,
    is: f32,
}

/// The groups of touching blocks that have changed much.
pub(super) struct Spots {
    /// For each block, whether it is in a spot or touches one.
    pub is_near: Vec<bool>,
    /// The shifts of those spots that one explains.
    pub shifts_px: Vec<[f32; 2]>,
}

/// The spots of the blocks that have changed by more than `min_counts`; `None` if they are too many or too large.
/// `past` has frames from before the two.
pub(super) fn find_spots(
    levels: [Level<'_>; 2],
    past: &[Level<'_>],
    changes: &BlockChanges,
    min_counts: f32,
) -> Option<Spots> {
    let mut is_left: Vec<_> = changes.counts.iter().map(|&counts| counts > min_counts).collect();
    if is_left.iter().filter(|&&it| it).count() as f32 > MAX_OVERLAID_SHARE * is_left.len() as f32 {
        return None;
    }
    let mut groups = Vec::new();
    for first in 0..is_left.len() {
        if std::mem::take(&mut is_left[first]) {
            groups.push(take_touching(changes, &mut is_left, first));
        }
    }
    if groups.len() > MAX_SPOTS {
        return None;
    }
    let spots: Vec<_> = groups.iter().map(|places| changed_pixels(levels, places)).collect();
    let middles_px: Vec<_> = spots.iter().map(|pixels| middles_px(pixels)).collect();
    let explain = |(pixels, own_px): (&Vec<ChangedPixel>, &[Option<[f32; 2]>; 2])| {
        // A thing leaves a darker place behind and makes a brighter one, or the other way round.
        let ends = middles_px
            .iter()
            .flat_map(|other_px| [0, 1].map(|side| own_px[side].zip(other_px[1 - side])));
        let ways_px = ends.flatten().flat_map(|(from_px, to_px)| {
            [1.0, -1.0]
                .map(|sign| [0, 1].map(|axis| (sign * (to_px[axis] - from_px[axis])).round()))
        });
        explaining_shift_px(levels, past, pixels, ways_px)
    };
    let mut is_near = is_left;
    groups
        .iter()
        .flatten()
        .flat_map(|&place| changes.around(place))
        .for_each(|block| is_near[block] = true);
    Some(Spots { is_near, shifts_px: spots.iter().zip(&middles_px).filter_map(explain).collect() })
}

/// The columns and rows of a block and of all that are left and touch it, which are then no longer left.
fn take_touching(changes: &BlockChanges, is_left: &mut [bool], first: usize) -> Vec<[usize; 2]> {
    let (mut places, mut done) = (vec![changes.place(first)], 0);
    while let Some(&place) = places.get(done) {
        let touching = changes.around(place).filter(|&block| std::mem::take(&mut is_left[block]));
        places.extend(touching.map(|block| changes.place(block)));
        done += 1;
    }
    places
}

/// Some of the pixels that have changed most in the blocks at some columns and rows.
fn changed_pixels(levels: [Level<'_>; 2], places: &[[usize; 2]]) -> Vec<ChangedPixel> {
    let size = levels[0].size;
    let span = |at: usize, side: usize| at * BLOCK_PX..side.min((at + 1) * BLOCK_PX);
    let pixel = move |x: usize, y: usize| {
        let [was, is] = levels.map(|level| f32::from(level.row(y)[x]));
        ChangedPixel { place_px: [x as f32, y as f32], was, is }
    };
    let pixels =
        places.iter().step_by(places.len().div_ceil(MAX_PIXELS)).flat_map(|&[column, row]| {
            span(row, size.height)
                .flat_map(move |y| span(column, size.width).map(move |x| pixel(x, y)))
        });
    let change = |pixel: &ChangedPixel| (pixel.is - pixel.was).abs();
    let least = MIN_CHANGE_SHARE * pixels.clone().map(|pixel| change(&pixel)).fold(0.0, f32::max);
    let changed: Vec<_> = pixels.filter(|pixel| change(pixel) >= least).collect();
    changed.iter().copied().step_by(changed.len().div_ceil(MAX_PIXELS)).collect()
}

/// The middle of the pixels that have grown darker, and that of those that have grown brighter.
fn middles_px(pixels: &[ChangedPixel]) -> [Option<[f32; 2]>; 2] {
    [false, true].map(|is_brighter| {
        let own = || pixels.iter().filter(|it| (it.is > it.was) == is_brighter);
        let count = own().count() as f32;
        (count > 0.0)
            .then(|| [0, 1].map(|axis| own().map(|it| it.place_px[axis]).sum::<f32>() / count))
    })
}

/// The shift by which what was at some pixels has gone, and what is there now has come. The strokes of a caption
/// fit some shift by chance, so a shift must fit closely, or have been much the same in the `past`.
fn explaining_shift_px(
    [earlier, later]: [Level<'_>; 2],
    past: &[Level<'_>],
    pixels: &[ChangedPixel],
    ways_px: impl Iterator<Item = [f32; 2]>,
) -> Option<[f32; 2]> {
    let change: f32 = pixels.iter().map(|it| 2.0 * (it.is - it.was).powi(2)).sum();
    let errors = |&ChangedPixel { place_px: [x, y], was, is }: &ChangedPixel, [u, v]: [f32; 2]| {
        [later.at([x + u, y + v]) - was, earlier.at([x - u, y - v]) - is]
    };
    // A thing that has come from afar is gone from there, as a caption's other letters are not.
    let has_left = |[u, v]: &[f32; 2]| {
        let change_at = |place_px| (later.at(place_px) - earlier.at(place_px)).powi(2);
        let at_ends = pixels.iter().map(|&ChangedPixel { place_px: [x, y], .. }| {
            change_at([x + u, y + v]).max(change_at([x - u, y - v]))
        });
        2.0 * at_ends.sum::<f32>() > MIN_LEFT_SHARE * change
    };
    // A shift of whole pixels is of use only if it comes near, and that bound ends most trials early.
    let mut best =
        BestShift { shift_px: [0.0; 2], misfit: 2.0 * MAX_UNEXPLAINED_SHARE * change, pixels };
    best.try_around([0.0; 2], (OWN_REACH_PX, 1.0), errors);
    ways_px
        .filter(has_left)
        .for_each(|way_px| best.try_around(way_px, (WAY_REACH_PX, 1.0), errors));
    best.try_around(best.shift_px, (3, 0.25), errors);
    let (shift_px @ [u, v], share) = (best.shift_px, best.misfit / change);
    let was_moving = |past: &Level<'_>| {
        let mut old = BestShift { shift_px, misfit: MAX_UNEXPLAINED_SHARE * change, pixels };
        old.try_around(
            shift_px,
            (4, 0.5),
            |&ChangedPixel { place_px: [x, y], was, is }, [old_u, old_v]| {
                [
                    past.at([x - old_u, y - old_v]) - was,
                    past.at([x - u - old_u, y - v - old_v]) - is,
                ]
            },
        );
        old.misfit < MAX_UNEXPLAINED_SHARE * change
    };
    let is_sure = share < MAX_CLOSE_SHARE && (past.is_empty() || u.hypot(v) <= MAX_SURE_PX);
    (is_sure || share < MAX_UNEXPLAINED_SHARE && past.iter().any(was_moving)).then_some(shift_px)
}

/// The shift with the least misfit at some pixels so far.
struct BestShift<'a> {
    shift_px: [f32; 2],
    misfit: f32,
    pixels: &'a [ChangedPixel],
}

impl BestShift<'_> {
    /// Tries the shifts on a grid around one. `errors` gives those of what has gone from a pixel and come to it.
    fn try_around(
        &mut self,
        middle_px: [f32; 2],
        (reach, step_px): (i32, f32),
        errors: impl Fn(&ChangedPixel, [f32; 2]) -> [f32; 2],
    ) {
        for offset in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| [x, y])) {
            let shift_px = [0, 1].map(|axis| middle_px[axis] + step_px * offset[axis] as f32);
            let misfit = self.pixels.iter().try_fold(0.0, |sum, pixel| {
                let [gone, come] = errors(pixel, shift_px);
                Some(sum + gone * gone + come * come).filter(|&sum| sum < self.misfit)
            });
            (self.shift_px, self.misfit) =
                misfit.map_or((self.shift_px, self.misfit), |it| (shift_px, it));
        }
    }
}
