//! What ImageJ and OME say of a stack: which pages follow each other in time, and their capture times.

/// A stack's pages run through channels, slices and times.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Stack {
    /// The lengths of the axes, from the one that changes from page to page to the slowest. There
    /// are none in a stack that does not say.
    axes: Vec<(Axis, u64)>,
    /// The page count that ImageJ states. It gives only the first page a directory if the file is large.
    pub stated_pages: Option<u64>,
    pub interval_s: Option<f64>,
    /// The times of the pages of the first channel and slice.
    pub times_s: Vec<f64>,
    /// Whether ImageJ wrote the stack, in which case a palette is only a way to show the samples.
    pub is_imagej: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Axis {
    Channel,
    Slice,
    Time,
}

impl Stack {
    pub fn describe(description: &str) -> Self {
        if description.starts_with("ImageJ=") {
            Self::imagej(description)
        } else {
            Self::ome(description).unwrap_or_default()
        }
    }

    fn imagej(description: &str) -> Self {
        let text = |key: &str| {
            description.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='))
        };
        let count =
            |key| text(key).and_then(|text| text.trim().parse().ok()).filter(|&count| count > 0);
        let axes = [(Axis::Channel, "channels"), (Axis::Slice, "slices"), (Axis::Time, "frames")];
        Self {
            axes: axes.map(|(axis, key)| (axis, count(key).unwrap_or(1))).into(),
            stated_pages: count("images"),
            interval_s: seconds(text("finterval"), text("tunit"))
                .filter(|&interval| interval > 0.0),
            times_s: Vec::new(),
            is_imagej: true,
        }
    }

    fn ome(description: &str) -> Option<Self> {
        let document = roxmltree::Document::parse(description).ok()?;
        let pixels = document.descendants().find(|node| node.has_tag_name("Pixels"))?;
        let children = |name| pixels.children().filter(move |node| node.has_tag_name(name));
        let count = |node: roxmltree::Node, key: &str| {
            node.attribute(key)?.parse().ok().filter(|&count: &u64| count > 0)
        };
        // The three channels of colour share a page.
        let per_page =
            children("Channel").find_map(|channel| count(channel, "SamplesPerPixel")).unwrap_or(1);
        let axis = |letter| match letter {
            'C' => Some((Axis::Channel, (count(pixels, "SizeC")? / per_page).max(1))),
            'Z' => Some((Axis::Slice, count(pixels, "SizeZ")?)),
            'T' => Some((Axis::Time, count(pixels, "SizeT")?)),
            _ => None,
        };
        let first_planes = children("Plane")
            .filter(|&plane| count(plane, "TheC").or(count(plane, "TheZ")).is_none());
        let times_s = first_planes
            .map(|plane| seconds(plane.attribute("DeltaT"), plane.attribute("DeltaTUnit")));
        let interval_s =
            seconds(pixels.attribute("TimeIncrement"), pixels.attribute("TimeIncrementUnit"));
        Some(Self {
            axes: pixels.attribute("DimensionOrder")?.chars().filter_map(axis).collect(),
            stated_pages: None,
            interval_s: interval_s.filter(|&interval| interval > 0.0),
            times_s: times_s.collect::<Option<_>>().unwrap_or_default(),
            is_imagej: false,
        })
    }

    /// The axis of the frames: time, or the slices if there is one time, as in ImageJ's plain sequences.
    fn frame_axis(&self) -> Axis {
        if self.axes.iter().any(|&(axis, length)| axis == Axis::Time && length > 1) {
            Axis::Time
        } else {
            Axis::Slice
        }
    }

    /// How many sequences the stack holds side by side: one for each channel of each slice.
    pub fn track_count(&self) -> u64 {
        let others = self.axes.iter().filter(|(axis, _)| *axis != self.frame_axis());
        others.fold(1, |product, (_, length)| product.saturating_mul(*length))
    }

    /// Which of the stack's sequences a page belongs to.
    pub fn track_of(&self, mut page: u64) -> u64 {
        let (mut track, mut weight) = (0_u64, 1_u64);
        for &(axis, length) in &self.axes {
            if axis != self.frame_axis() {
                track = track.saturating_add((page % length).saturating_mul(weight));
                weight = weight.saturating_mul(length);
            }
            page /= length;
        }
        track
    }
}

/// A time whose unit is seconds unless it is named.
fn seconds(number: Option<&str>, unit: Option<&str>) -> Option<f64> {
    let per_unit = match unit.unwrap_or("s").trim() {
        "s" | "sec" | "second" | "seconds" => 1.0,
        "ms" | "msec" => 1e-3,
        "us" | "usec" | "µs" | "\\u00B5s" => 1e-6,
        "ns" => 1e-9,
        "min" => 60.0,
        "h" | "hour" => 3600.0,
        _ => return None,
    };
    Some(number?.trim().parse::<f64>().ok()? * per_unit).filter(|time_s| time_s.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pages_of(stack: &Stack, track: u64) -> Vec<u64> {
        (0..12).filter(|&page| stack.track_of(page) == track).collect()
    }

    #[test]
    fn a_track_of_an_imagej_stack_is_one_channel_of_one_slice() {
        let stack = Stack::describe(
            "ImageJ=1.54f\nimages=12\nchannels=2\nslices=2\nframes=3\nfinterval=20\ntunit=ms\n",
        );
        assert_eq!(
            (stack.track_count(), pages_of(&stack, 3), stack.interval_s),
            (4, vec![3, 7, 11], Some(0.02))
        );
        let plain = Stack::describe("ImageJ=1.54f\nimages=12\nslices=12\n");
        assert_eq!((plain.track_count(), pages_of(&plain, 0).len()), (1, 12));
    }

    #[test]
    fn an_ome_stack_follows_its_own_order_and_times() {
        let stack = Stack::describe(
            r#"<OME xmlns="x"><Image><Pixels DimensionOrder="XYTCZ" SizeC="2" SizeZ="1" SizeT="6">
            <Plane TheC="0" TheT="0" DeltaT="5" DeltaTUnit="ms"/><Plane TheC="1" TheT="0" DeltaT="7"/>
            <Plane TheC="0" TheT="1" DeltaT="0.5"/></Pixels></Image></OME>"#,
        );
        assert_eq!((pages_of(&stack, 1), &stack.times_s), ((6..12).collect(), &vec![0.005, 0.5]));
        assert_eq!(pages_of(&Stack::describe("a camera's own words"), 0).len(), 12);
    }
}
