//! Tracks as the engine hands them out, and as they are drawn.

#[cfg(feature = "viewer")]
use bytemuck::{Pod, Zeroable};

/// A corner that is being followed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Track {
    /// The point's identity, which stays the same for as long as the point is followed, and goes to no other
    /// point afterwards. Identities count from 0 in each sequence of frames.
    pub id: u64,
    /// `[x, y]` in the last frame, and always within that frame.
    pub position_px: [f32; 2],
}

/// The points that are in both lists, as they were and as they are. Both lists must be in order of identity.
pub(crate) fn followed<'a>(
    earlier: &'a [Track],
    later: &'a [Track],
) -> impl Iterator<Item = [&'a Track; 2]> {
    let mut earlier = earlier.iter().peekable();
    later.iter().filter_map(move |now| {
        while earlier.next_if(|then| then.id < now.id).is_some() {}
        Some([earlier.next_if(|then| then.id == now.id)?, now])
    })
}

/// A piece of the drawing of the tracks: one step of a trail, or a point.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
#[cfg(feature = "viewer")]
pub(crate) struct Stroke {
    /// The stroke's two ends, the earlier first.
    pub ends_px: [[f32; 2]; 2],
    /// 1 for the newest step of a trail, and falling towards 0 along it. A point has 1 plus its
    /// opacity.
    pub freshness: f32,
}

#[cfg(feature = "viewer")]
impl Stroke {
    pub fn dot(track: &Track) -> Self {
        Self { ends_px: [track.position_px; 2], freshness: 2.0 }
    }
}
