//! Renews the reference of a displacement before a growing strain spoils the match.
//!
//! Frames are judged one by one, outward from the first reference. A strained one becomes the key frame: further
//! frames are matched with it, and that flow is composed with the key frame's own displacement. A frame whose match
//! with the first reference is intact takes that match, whatever came before. So small strains never depend on
//! another frame, a seek to them needs none, and errors do not add up over cycles of a load.

use std::sync::Arc;

use super::match_grid::{MatchGrid, TrackedNodes};
use super::prepared::Matched;
use crate::analysis::field::region::Region;
use crate::data::Frame;
use crate::data::mask::Mask;
use crate::data::task::Task;
use crate::engine::{FieldHandle, composed};
use crate::error::Result;
use crate::source::TimedFrame;

#[derive(Default)]
pub(crate) struct Renewals {
    /// The index of the first reference.
    reference: u64,
    /// What is known of the frames after that reference, and of those before it.
    logs: [Log; 2],
    key: Option<KeyFrame>,
    /// Whether frames may come again, so that the logs are of use.
    can_go_back: bool,
    /// The coming frame's match. It keeps a GPU busy while the frame before it is judged, and holds unless that
    /// one changes the key frame.
    ahead: Option<MatchAhead>,
    /// Whether the last frame has changed the key frame. The next one is then likely to do so too.
    has_just_changed: bool,
}

struct MatchAhead {
    /// The key frame or the first reference, and the coming frame.
    frames: [Frame; 2],
    found: Displacement,
    grid: Task<Result<MatchGrid>>,
}

/// Starts the flow between two frames.
type MatchFrames<'a> = &'a mut dyn FnMut([&TimedFrame; 2]) -> Result<(Matched, FieldHandle)>;

struct KeyFrame {
    timed: TimedFrame,
    /// The displacement from the first reference, and its grid.
    field: FieldHandle,
    grid: MatchGrid,
    /// The excluded areas, with the pixels of the first reference that lay in one in a key frame.
    excluded: Option<Arc<Mask>>,
}

/// What a frame does to the key frame.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    Renews,
    /// The frame's match with the first reference is intact again.
    Resets,
}

/// The verdicts on a stretch of frames, each named by its distance from the first reference.
#[derive(Default)]
struct Log {
    tracked: Option<TrackedNodes>,
    /// The first and the last distance that has been judged. At the first one there is no key frame.
    first: u64,
    last: u64,
    changes: Vec<(u64, Change)>,
    /// The last frame outside the stretch that was tried against the first reference.
    tried: Option<u64>,
}

/// The next thing that a frame's displacement needs.
pub(crate) enum Need {
    /// The frame itself must be solved, to see whether it needs any other.
    Trial,
    /// The frame with this index must be solved.
    Frame(u64),
}

/// A displacement from the first reference, with its last match.
pub(super) struct Displacement {
    pub matched: Matched,
    pub field: FieldHandle,
    pub is_composed: bool,
    /// The excluded areas that hold for it, unless they are the user's own.
    pub excluded: Option<Arc<Mask>>,
    /// The field's grid, if its frame is to be the next key frame.
    renewing: Option<MatchGrid>,
}

impl Displacement {
    /// The flow of one match, with no key frame between.
    pub fn direct((matched, field): (Matched, FieldHandle)) -> Self {
        Self { matched, field, is_composed: false, excluded: None, renewing: None }
    }
}

impl Log {
    fn reaches(&self, distance: u64) -> bool {
        (self.first..=self.last + 1).contains(&distance)
    }

    fn restart_at(&mut self, distance: u64) {
        (self.first, self.last, self.changes) = (distance, distance, Vec::new());
    }

    /// Makes a distance the last one that has been judged, with no verdict from `start` on.
    fn end_at(&mut self, start: u64, distance: u64) {
        self.changes.retain(|&(own, _)| own < start);
        self.last = distance;
    }

    fn note(&mut self, distance: u64, change: Option<Change>, is_intact: bool) {
        let at = self.changes.partition_point(|&(own, _)| own < distance);
        let known = self.changes.get(at).filter(|it| it.0 == distance).map(|it| it.1);
        if !self.reaches(distance) {
            if is_intact {
                self.restart_at(distance);
            }
        // A verdict can differ from an earlier one after the CPU has taken over from a GPU.
        } else if distance > self.last || known != change {
            self.end_at(distance, distance);
            self.changes.extend(change.map(|change| (distance, change)));
        }
    }

    /// The key frames that lead to a frame, in order.
    fn keys_before(&self, distance: u64) -> &[(u64, Change)] {
        let before = &self.changes[..self.changes.partition_point(|&(own, _)| own < distance)];
        before.rsplit(|&(_, change)| change == Change::Resets).next().unwrap_or_default()
    }
}

impl Renewals {
    /// The index of a frame's log, and its distance from a reference, which becomes the first one.
    fn locate(&mut self, reference: u64, index: u64) -> (usize, u64) {
        if reference != self.reference {
            *self = Self { reference, ..Self::default() };
        }
        (usize::from(index < reference), index.abs_diff(reference))
    }

    /// What must be solved before a frame of a recording. With `None`, the right key frame is at hand.
    pub fn need(&mut self, reference: u64, index: u64) -> Option<Need> {
        let (side, distance) = Some(self.locate(reference, index)).filter(|it| it.1 > 0)?;
        let index_at =
            |distance| if side == 0 { reference + distance } else { reference - distance };
        let log = &mut self.logs[side];
        self.can_go_back = true;
        if !log.reaches(distance) {
            if log.tracked.is_some() && log.tried.replace(distance) != Some(distance) {
                self.key = None;
                return Some(Need::Trial);
            } else if distance < log.first {
                log.restart_at(0);
            }
        }
        let next = distance.min(log.last + 1);
        let keys = log.keys_before(next);
        let is_held = |key: &(u64, Change)| {
            self.key.as_ref().is_some_and(|it| it.timed.index == index_at(key.0))
        };
        let held = keys.iter().rposition(is_held);
        self.key.take_if(|_| held.is_none());
        let needed = keys.get(held.map_or(0, |held| held + 1)).map_or(next, |key| key.0);
        (needed < distance).then(|| Need::Frame(index_at(needed)))
    }

    /// Notes that a recording lacks a needed frame, and all further ones short of the one that was `found`.
    pub fn pass_over(&mut self, needed: u64, found: u64) {
        let (side, start) = self.locate(self.reference, needed);
        self.logs[side].end_at(start, found.abs_diff(self.reference) - 1);
    }

    /// The displacement from a reference to a frame, which is judged. `coming` is the frame that will be asked for
    /// next, if that is known. `is_measured` takes a pixel of a match's flow.
    pub(super) fn displacement(
        &mut self,
        frames @ [reference, frame]: [&TimedFrame; 2],
        coming: Option<&TimedFrame>,
        is_measured: impl Fn([usize; 2]) -> bool,
        match_frames: MatchFrames<'_>,
    ) -> Result<Displacement> {
        let direct = Displacement::direct;
        let (side, distance @ 1..) = self.locate(reference.index, frame.index) else {
            return match_frames(frames).map(direct);
        };
        let earlier = self.key_frame().unwrap_or(&reference.frame).clone();
        let suits =
            |it: &MatchAhead| it.frames[0].is_same(&earlier) && it.frames[1].is_same(&frame.frame);
        let (mut found, grid) = match self.ahead.take().filter(suits) {
            Some(ahead) => (ahead.found, ahead.grid),
            None => self.start(frames, match_frames)?,
        };
        if let Some(coming) = coming.filter(|_| !self.has_just_changed) {
            let (found, grid) = self.start([reference, coming], match_frames)?;
            self.ahead = Some(MatchAhead { frames: [earlier, coming.frame.clone()], found, grid });
        }
        let (log, grid) = (&mut self.logs[side], grid.finish()?);
        log.tracked = log.tracked.take().or_else(|| grid.sure_nodes(is_measured));
        let (mut change, mut is_intact) = (None, false);
        if let Some(tracked) = &log.tracked {
            let since_first = grid.fading_since(None, tracked);
            is_intact = self.key.is_none() && since_first.is_intact();
            if self.key.is_some() && since_first.may_be_intact() {
                let again = direct(match_frames(frames)?);
                if MatchGrid::of(&again.field)?.fading_since(None, tracked).is_intact() {
                    (found, change, is_intact) = (again, Some(Change::Resets), true);
                }
            }
            let since_key =
                self.key.as_ref().map(|key| grid.fading_since(Some(&key.grid), tracked));
            if !is_intact && since_key.unwrap_or(since_first).calls_for_renewal(self.key.is_none())
            {
                (found.renewing, change) = (Some(grid), Some(Change::Renews));
            }
        }
        self.key.take_if(|_| is_intact);
        self.has_just_changed = change.is_some();
        if self.can_go_back {
            log.note(distance, change, is_intact);
        }
        Ok(found)
    }

    /// Starts a frame's displacement by way of the key frame, and the reading of its grid.
    fn start(
        &self,
        frames @ [_, frame]: [&TimedFrame; 2],
        match_frames: MatchFrames<'_>,
    ) -> Result<(Displacement, Task<Result<MatchGrid>>)> {
        let found = match &self.key {
            None => Displacement::direct(match_frames(frames)?),
            Some(KeyFrame { timed, field: first, excluded, .. }) => {
                let (matched, second) = match_frames([timed, frame])?;
                let (field, excluded) = (composed(first, &second)?, excluded.clone());
                Displacement { matched, field, is_composed: true, excluded, renewing: None }
            }
        };
        let field = found.field.clone();
        Ok((found, Task::start(move || MatchGrid::of(&field))))
    }

    /// Makes a displacement's frame the key frame, if it was judged to be. The field covers `crop`. `own` has the
    /// field's excluded pixels, and `in_frames` those that are painted over in every frame.
    pub(super) fn renew(
        &mut self,
        (frame, crop): (&TimedFrame, &Region),
        displacement: &mut Displacement,
        [own, in_frames]: [Option<&Arc<Mask>>; 2],
    ) -> Result<()> {
        let Some(grid) = displacement.renewing.take() else { return Ok(()) };
        let field = displacement.field.detached()?.unwrap_or_else(|| displacement.field.clone());
        let excluded = match own.zip(in_frames) {
            Some((own, in_frames)) => Some(Arc::new(with_ends_in(own, in_frames, &field, crop)?)),
            None => own.cloned(),
        };
        self.key = Some(KeyFrame { timed: frame.clone(), field, grid, excluded });
        Ok(())
    }

    pub(super) fn key_frame(&self) -> Option<&Frame> {
        self.key.as_ref().map(|key| &key.timed.frame)
    }

    /// Whether a frame of a recording has been judged.
    pub(super) fn has_judged(&self, index: u64) -> bool {
        let log = &self.logs[usize::from(index < self.reference)];
        (log.first..=log.last).contains(&index.abs_diff(self.reference))
    }
}

/// A mask together with the pixels whose vectors end in another one. The field covers `crop`.
fn with_ends_in(own: &Mask, other: &Mask, field: &FieldHandle, crop: &Region) -> Result<Mask> {
    let (flow, size) = (field.flow()?, own.size);
    let end_of = |x, y| crop.end_pixel(flow, size, [x, y]);
    Ok(Mask::from_fn(size, |x, y| {
        own.excludes(x, y) || end_of(x, y).is_some_and(|[x, y]| other.excludes(x, y))
    }))
}
