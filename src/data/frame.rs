//! A frame as a sensor or a decoder delivers it: bytes, and the layout that explains them.

use std::any::Any;
use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use super::layout::{Channels, Layout};
use super::size::Size;
use super::yuv::YuvLayout;
use crate::error::{Error, Result};
use crate::settings::Orientation;

/// One picture's bytes, with a layout that is known to fit them. Clones share the bytes.
#[derive(Clone)]
pub struct Frame {
    stored: StoredLayout,
    content: Arc<Content>,
    identity: FrameIdentity,
    missing: Option<Arc<Frame>>,
}

/// How a frame lies in memory. A YUV frame is stored as YUV, while its `layout` describes RGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StoredLayout {
    pub layout: Layout,
    pub yuv: Option<YuvLayout>,
}

/// Bytes that can lie in the memory of another language, and must be the same whenever they are asked for.
pub type HeldBytes = Arc<dyn AsRef<[u8]> + Send + Sync + RefUnwindSafe>;

/// Holds numbers as their bytes, with the low byte first as in a frame and on every machine that flowvane runs on.
pub(crate) fn held_numbers<T>(numbers: Vec<T>) -> HeldBytes
where
    T: bytemuck::Pod + Send + Sync + std::panic::RefUnwindSafe,
{
    struct Numbers<T>(Vec<T>);

    impl<T: bytemuck::Pod> AsRef<[u8]> for Numbers<T> {
        fn as_ref(&self) -> &[u8] {
            const { assert!(cfg!(target_endian = "little")) };
            bytemuck::cast_slice(&self.0)
        }
    }

    Arc::new(Numbers(numbers))
}

/// Work that makes one frame of another. A GPU does it as it reads that other frame, so the host does it only if
/// someone asks for the bytes.
pub(crate) trait Derivation: Any + Send + Sync + RefUnwindSafe {
    /// The stored bytes of the frame that is made of `source`.
    fn apply(&self, source: &Frame) -> HeldBytes;
}

struct Content {
    /// The bytes, which a derived frame lacks until they are asked for.
    stored_bytes: OnceLock<HeldBytes>,
    origin: Option<(Frame, Box<dyn Derivation>)>,
    /// The RGB bytes of a YUV frame, cached once all of them have been asked for.
    rgb: OnceLock<Vec<u8>>,
}

/// An identity that a frame shares with its clones, as do two frames that were oriented alike from one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct FrameIdentity {
    serial: u64,
    orientation: Orientation,
}

impl FrameIdentity {
    fn new() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self { serial: COUNT.fetch_add(1, Ordering::Relaxed), orientation: Orientation::default() }
    }
}

impl StoredLayout {
    pub fn of_yuv(size: Size, yuv: YuvLayout) -> Self {
        Self { layout: Layout::new(size, Channels::Rgb, yuv.bits()), yuv: Some(yuv) }
    }

    pub fn len_bytes(&self) -> usize {
        self.yuv.map_or(self.layout.frame_bytes(), |yuv| yuv.len_bytes(self.layout.size.height))
    }
}

impl From<Layout> for StoredLayout {
    fn from(layout: Layout) -> Self {
        Self { layout, yuv: None }
    }
}

impl Frame {
    /// Joins bytes to their layout. The last row may lack its padding.
    ///
    /// # Errors
    /// The layout contradicts itself, is past the limits, or needs another number of bytes.
    pub fn new(layout: Layout, bytes: Vec<u8>) -> Result<Self> {
        Self::from_stored(layout.into(), bytes)
    }

    pub(crate) fn from_stored(stored: StoredLayout, mut bytes: Vec<u8>) -> Result<Self> {
        let layout = stored.layout;
        layout.check()?;
        let whole = stored.len_bytes();
        if (whole - (layout.pitch_bytes() - layout.row_bytes())..whole).contains(&bytes.len()) {
            bytes.resize(whole, 0);
        }
        Self::holding(stored, Arc::new(bytes))
    }

    /// A frame that holds the bytes without a copy. The caller must have checked the layout.
    pub(crate) fn holding(stored: StoredLayout, stored_bytes: HeldBytes) -> Result<Self> {
        let (Layout { size, bits, .. }, whole) = (stored.layout, stored.len_bytes());
        let given = (*stored_bytes).as_ref().len();
        if given != whole {
            return Err(Error::Invalid(format!(
                "a frame of {size} at {bits} bits takes {whole} bytes, not {given}"
            )));
        }
        let content = Arc::new(Content {
            stored_bytes: stored_bytes.into(),
            origin: None,
            rgb: OnceLock::new(),
        });
        Ok(Self { stored, content, identity: FrameIdentity::new(), missing: None })
    }

    /// The frame that a derivation makes of this one, and stores as `stored` says.
    pub(crate) fn derived(&self, stored: StoredLayout, derivation: impl Derivation) -> Self {
        let origin = Some((self.clone(), Box::new(derivation) as _));
        let content =
            Arc::new(Content { stored_bytes: OnceLock::new(), origin, rgb: OnceLock::new() });
        Self { stored, content, identity: FrameIdentity::new(), missing: None }
    }

    /// The frame that this one is made of, and how, if that is by a derivation of the kind `D`.
    pub(crate) fn origin<D: Derivation>(&self) -> Option<(&Self, &D)> {
        let (source, derivation) = self.content.origin.as_ref()?;
        Some((source, (&**derivation as &dyn Any).downcast_ref()?))
    }

    /// Makes the bytes of a derived frame. Work that reads a frame on many threads calls this first, since each
    /// thread would otherwise make them.
    pub(crate) fn realise(&self) -> &Self {
        self.stored_bytes();
        self
    }

    /// How the bytes are read.
    pub fn layout(&self) -> &Layout {
        &self.stored.layout
    }

    /// The bytes, row by row.
    pub fn bytes(&self) -> &[u8] {
        match self.stored.yuv {
            Some(_) => self
                .realise()
                .content
                .rgb
                .get_or_init(|| self.rows(0..self.layout().size.height).into_owned()),
            None => self.stored_bytes(),
        }
    }

    pub(crate) fn stored(&self) -> &StoredLayout {
        &self.stored
    }

    pub(crate) fn stored_bytes(&self) -> &[u8] {
        let Content { stored_bytes, origin, .. } = &*self.content;
        // No thread waits for another here, since that one's work may need the same pool of threads.
        let bytes = stored_bytes.get().unwrap_or_else(|| {
            let (source, derivation) = origin.as_ref().expect("a frame has bytes or an origin");
            let made = derivation.apply(source.realise());
            stored_bytes.get_or_init(|| made)
        });
        (**bytes).as_ref()
    }

    /// The pixels for which the source had no number, if there are any: a grey frame of 8 bits that is 1 there,
    /// and 0 elsewhere.
    pub(crate) fn missing(&self) -> Option<&Self> {
        self.missing.as_deref()
    }

    pub(crate) fn with_missing(self, missing: Option<Self>) -> Self {
        Self { missing: missing.map(Arc::new), ..self }
    }

    pub(crate) fn identity(&self) -> FrameIdentity {
        self.identity
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.identity == other.identity
    }

    /// The same bytes, as a frame with a new identity.
    pub(crate) fn renewed(&self) -> Self {
        Self { identity: FrameIdentity::new(), ..self.clone() }
    }

    /// Marks this frame as what an orientation has made of `original`.
    pub(crate) fn oriented_from(self, original: &Self, orientation: Orientation) -> Self {
        match original.identity.orientation == Orientation::default() {
            true => Self { identity: FrameIdentity { orientation, ..original.identity }, ..self },
            false => self,
        }
    }

    /// The bytes of row `y` that hold samples.
    pub(crate) fn row(&self, y: usize) -> Cow<'_, [u8]> {
        self.rows(y..y + 1)
    }

    /// The bytes from the first sample of some rows to their last.
    pub(crate) fn rows(&self, rows: Range<usize>) -> Cow<'_, [u8]> {
        let (layout, bytes) = (self.layout(), self.stored_bytes());
        let Some(yuv) = self.stored.yuv else {
            let [start, last] = [rows.start, rows.end - 1].map(|y| y * layout.pitch_bytes());
            return bytes[start..last + layout.row_bytes()].into();
        };
        let (mut room, mut rgb) =
            (vec![0; 3 * layout.size.width], Vec::with_capacity(rows.len() * layout.row_bytes()));
        rows.for_each(|y| yuv.append_row(bytes, y, &mut room, &mut rgb));
        rgb.into()
    }
}

impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        self.layout() == other.layout() && self.bytes() == other.bytes()
    }
}

impl Eq for Frame {}

/// A frame's number and time in its source.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stamp {
    pub index: u64,
    pub time_s: Option<f64>,
}

impl fmt::Debug for Frame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Frame").field("layout", self.layout()).finish_non_exhaustive()
    }
}
