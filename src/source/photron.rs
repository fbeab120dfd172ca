//! A Photron camera's recording: frames in a `.mraw` file, described by a `.cih` or `.cihx` beside it.

use std::path::{Path, PathBuf};

use super::byte_order::unpack_bits;
use super::interface::{Source, SourceInfo, SourceTiming, ends_in, short_name};
use super::raw::{Storage, StoredFrames, describe_samples};
use super::spec::SourceOptions;
use crate::data::{Channels, Layout, Size};
use crate::error::{Error, Result};

const MAX_HEADER_BYTES: usize = 1 << 22;

struct Header {
    size: Size,
    /// The stored bits of all of a pixel's samples: 8, 12 or 16, or three times that.
    pixel_bits: u64,
    /// The bits that the sensor fills, unless they stand at the top of their words.
    low_bits: Option<u64>,
    frame_count: u64,
    /// The rate of the frames that were saved.
    frames_per_s: Option<f64>,
    file_format: String,
}

impl Header {
    /// A `.cihx` file has XML after a binary start, and a `.cih` file has lines of `key : value`.
    fn parse(text: &str) -> Option<Self> {
        let xml = text
            .find("<cih>")
            .zip(text.find("</cih>"))
            .and_then(|(start, end)| text.get(start..end + 6));
        let document = xml.map(roxmltree::Document::parse).transpose().ok()?;
        let field = |key: &str, [parent, name]: [&str; 2]| match &document {
            Some(document) => {
                let is_it = |node: &roxmltree::Node| {
                    node.has_tag_name(name)
                        && node.parent().is_some_and(|it| it.has_tag_name(parent))
                };
                document.descendants().find(is_it)?.text()
            }
            None => text
                .lines()
                .filter_map(|line| line.split_once(':'))
                .find(|(own, _)| own.trim() == key)
                .map(|it| it.1),
        };
        let number = |key, path| {
            field(key, path)?.trim().parse::<f64>().ok().filter(|it| it.is_normal() && *it > 0.0)
        };
        let is_low = field("EffectiveBit Side", ["effectiveBit", "side"])
            .is_some_and(|it| it.trim().eq_ignore_ascii_case("lower"));
        let step = number("Save Step", ["frameInfo", "skipFrame"]).unwrap_or(1.0);
        Some(Self {
            size: Size::new(
                number("Image Width", ["resolution", "width"])? as usize,
                number("Image Height", ["resolution", "height"])? as usize,
            ),
            pixel_bits: number("Color Bit", ["colorInfo", "bit"])? as u64,
            low_bits: number("EffectiveBit Depth", ["effectiveBit", "depth"])
                .filter(|_| is_low)
                .map(|bits| bits as u64),
            frame_count: number("Total Frame", ["frameInfo", "totalFrame"])? as u64,
            frames_per_s: number("Record Rate(fps)", ["recordInfo", "recordRate"])
                .map(|rate| rate / step),
            file_format: field("File Format", ["imageFileInfo", "fileFormat"])
                .unwrap_or("mraw")
                .trim()
                .to_lowercase(),
        })
    }
}

/// The file of the same name with one of these extensions, in either case.
pub(crate) fn companion(path: &Path, extensions: &[&str]) -> Option<PathBuf> {
    if ends_in(path, extensions) {
        return Some(path.to_owned());
    }
    let spellings =
        extensions.iter().flat_map(|extension| [extension.to_string(), extension.to_uppercase()]);
    spellings.map(|extension| path.with_extension(extension)).find(|path| path.is_file())
}

/// Opens a recording. `path` is either its frames or its header.
pub(super) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let refusal = |problem: &str| Error::Invalid(problem.into());
    let header_path = companion(path, &["cihx", "cih"]).ok_or_else(|| {
        refusal(
            "the .cih or .cihx file that describes these frames is not beside them; put it there",
        )
    })?;
    let text = Storage::open(&header_path)?.read(0, MAX_HEADER_BYTES)?;
    let header = Header::parse(&String::from_utf8_lossy(&text))
        .ok_or_else(|| Error::file(&header_path, "this is no Photron header, or it is damaged"))?;
    if header.file_format != "mraw" {
        let kind = header.file_format.to_uppercase();
        return Err(Error::Invalid(format!(
            "its frames were saved as {kind}; open those, or their folder"
        )));
    }
    let frames_path = companion(path, &["mraw"])
        .ok_or_else(|| refusal("the .mraw file with the frames is not beside it; put it there"))?;
    let (channels, stored_bits) = match header.pixel_bits {
        bits @ (8 | 12 | 16) => (Channels::Grey, bits as u8),
        bits @ (24 | 36 | 48) => (Channels::Rgb, bits as u8 / 3),
        bits => {
            return Err(Error::Invalid(format!(
                "flowvane does not read Photron frames of {bits} bits a pixel"
            )));
        }
    };
    let bits = header
        .low_bits
        .filter(|bits| stored_bits == 16 && (9..16).contains(bits))
        .map_or(stored_bits, |bits| bits as u8);
    let layout = options.reinterpret(Layout::new(header.size, channels, bits))?;
    let stored_bytes = (header.size.pixels() * header.pixel_bits as usize).div_ceil(8);
    let storage = Storage::open(&frames_path)?;
    let frame_count = header.frame_count.min(storage.length_bytes / stored_bytes as u64);
    if frame_count == 0 {
        return Err(Error::file(
            &frames_path,
            format!("the file is cut short of one whole frame of {}", header.size),
        ));
    }
    let cut_short = format!(
        "it is cut short: the header counts {} frames, and it holds {frame_count}",
        header.frame_count
    );
    let info = SourceInfo {
        name: short_name(path),
        format: format!("Photron {}", describe_samples(&layout)),
        layout,
        frame_count: Some(frame_count),
        frames_per_s: options.frames_per_s.or(header.frames_per_s),
        live: false,
        metadata: Default::default(),
        timing: SourceTiming::default(),
    };
    let unpack = move |bytes: Vec<u8>| match stored_bits {
        12 => unpack_bits(&bytes, 12).flat_map(|sample| (sample as u16).to_le_bytes()).collect(),
        _ => bytes,
    };
    Ok(Box::new(StoredFrames {
        storage,
        info,
        first_frame_offset: 0,
        stored_bytes,
        times_s: Vec::new(),
        indices: Vec::new(),
        normalise: Box::new(unpack),
        warnings: (frame_count < header.frame_count)
            .then(|| cut_short.into())
            .into_iter()
            .collect(),
        next_index: 0,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twelve_packed_bits_are_read_through_either_file() {
        let folder = tempfile::tempdir().unwrap();
        let header = "#Camera Information Header\r\nRecord Rate(fps) : 5000\r\nTotal Frame : 3\r\nSave Step : 2\r\n\
                      Image Width : 2\r\nImage Height : 1\r\nColor Bit : 12\r\nFile Format : MRaw\r\n";
        std::fs::write(folder.path().join("a.cih"), header).unwrap();
        std::fs::write(folder.path().join("a.mraw"), [0, 0, 0, 0x12, 0x34, 0x56]).unwrap();
        for name in ["a.cih", "a.mraw"] {
            let mut source = open(&folder.path().join(name), &SourceOptions::default()).unwrap();
            source.seek(1).unwrap();
            let timed = source.read().unwrap().unwrap();
            assert_eq!(
                (timed.frame.bytes(), timed.time_s),
                (&[0x23, 0x01, 0x56, 0x04][..], Some(0.0004))
            );
            assert!(
                source.read().unwrap().is_none()
                    && source.take_warnings()[0].text.contains("cut short")
            );
        }
    }
}
