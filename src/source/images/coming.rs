//! The pages that are decoded on other threads before they are read.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use super::decoding::{DecodedPage, Decoding};
use crate::data::task::{Task, task_threads};

/// The most memory for the frames that are decoded ahead.
const MAX_BYTES: usize = 1 << 28;

/// A frame's index, with its file and its page there.
pub(super) struct PagePlace {
    pub index: u64,
    pub path: Arc<Path>,
    pub page: u64,
}

/// Decodes further ahead the longer a source is read in order, so that a jump wastes little work.
pub(super) struct ComingPages {
    tasks: VecDeque<(u64, Task<DecodedPage>)>,
    /// The most bytes that a frame takes while it is decoded; `None` if nothing is decoded ahead.
    frame_bytes: Option<usize>,
    /// The index that follows the last one read, and how many reads in a row have followed theirs.
    expected: Option<u64>,
    reads_in_order: usize,
}

impl ComingPages {
    pub fn new(frame_bytes: Option<usize>) -> Self {
        Self { tasks: VecDeque::new(), frame_bytes, expected: None, reads_in_order: 0 }
    }

    /// Decodes the `wanted` page, and starts on some of the `later` ones.
    pub fn decode(
        &mut self,
        decoding: &Arc<Decoding>,
        wanted: PagePlace,
        later: impl Iterator<Item = PagePlace>,
    ) -> DecodedPage {
        let mut later = later.peekable();
        let expected = std::mem::replace(&mut self.expected, later.peek().map(|it| it.index));
        while self.tasks.pop_front_if(|(index, _)| *index < wanted.index).is_some() {}
        let own = self.tasks.pop_front_if(|(index, _)| *index == wanted.index);
        if own.is_some() || expected == Some(wanted.index) {
            self.reads_in_order += 1;
        } else {
            self.tasks.clear();
            self.reads_in_order = 0;
        }
        let fitting = self.frame_bytes.map_or(0, |bytes| MAX_BYTES / bytes);
        let count = match fitting.min(2 * self.reads_in_order.saturating_sub(1)) {
            0 => 0,
            count => count.min(task_threads()),
        };
        for PagePlace { index, path, page } in later.take(count).skip(self.tasks.len()) {
            let decoding = decoding.clone();
            self.tasks.push_back((index, Task::start(move || decoding.decode(path, page))));
        }
        own.map_or_else(|| decoding.decode(wanted.path, wanted.page), |(_, task)| task.finish())
    }
}
