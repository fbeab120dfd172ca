//! Which frame the one on show is compared with.

use std::sync::Arc;

use crate::frame::Layout;
use crate::settings::{Compare, Measure};
use crate::source::TimedFrame;

/// The most memory for the frames between the one on show and the one that it is compared with.
const MOST_LAG_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pairing {
    /// Frame k is shown under the flow from k to k + 1.
    Neighbours,
    /// Under the flow from so many frames before k, to k.
    Back(u64),
    /// Under the flow from this frame to k.
    Reference(u64),
}

impl Pairing {
    pub(super) fn of(measure: &Measure) -> Self {
        match measure.compare {
            Compare::Previous => Self::Neighbours,
            Compare::Back => Self::Back(measure.frames_back.into()),
            Compare::Reference => Self::Reference(measure.reference_frame.into()),
        }
    }

    /// How many frames before the one on show must stay in memory; or, in words for the user, why
    /// they cannot.
    pub(super) fn lag_frames(self, layout: &Layout) -> Result<u64, String> {
        let Self::Back(lag) = self else { return Ok(0) };
        let most = MOST_LAG_BYTES / layout.frame_bytes() as u64;
        if lag <= most {
            return Ok(lag);
        }
        Err(format!(
            "No flow: {lag} frames of {} take more than the {} GiB that is kept of the past. \
             Compare with at most {most} frames back, or with a reference frame.",
            layout.size,
            MOST_LAG_BYTES >> 30
        ))
    }
}

/// The newest of `frames` that is at least `lag` before frame `index`: more where frames were lost.
pub(super) fn lagging<'a>(
    frames: impl DoubleEndedIterator<Item = &'a Arc<TimedFrame>>,
    index: u64,
    lag: u64,
) -> Option<&'a Arc<TimedFrame>> {
    let wanted = index.checked_sub(lag).filter(|_| lag > 0)?;
    frames.rev().find(|frame| frame.index <= wanted)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::Channels;
    use crate::size::Size;

    #[test]
    fn a_lag_past_the_memory_limit_is_refused_with_the_most_that_fits() {
        let layout = Layout::new(Size::new(1920, 1080), Channels::Rgb, 8);
        assert_eq!(Pairing::Back(172).lag_frames(&layout), Ok(172));
        let refusal = Pairing::Back(173).lag_frames(&layout).unwrap_err();
        assert!(refusal.contains("at most 172 frames back"), "{refusal}");
        assert_eq!(Pairing::Reference(9999).lag_frames(&layout), Ok(0));
    }
}
