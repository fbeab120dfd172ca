//! The ffmpeg that decodes a file's track, from its start or from later on.

use std::path::Path;

use super::decoder::Decoder;
use super::probe::VideoTrack;
use super::tool::file_input;
use crate::data::Channels;
use crate::error::Result;

/// Where to begin, other than at the first frame.
pub(super) struct Start {
    /// The time to seek to, from the start of the file.
    pub seek_s: f64,
    /// Frames before this timestamp are passed over.
    pub stamp: i64,
}

pub(super) fn start_decoder(
    path: &Path,
    track: &VideoTrack,
    start: Option<Start>,
) -> Result<Decoder> {
    let (mut command, is_mosaic) = (Decoder::command(), track.pixel_format.starts_with("bayer_"));
    let mut filters = vec![format!("settb={}", track.time_base)];
    if let Some(Start { seek_s, stamp }) = start {
        command.arg("-ss").arg(format!("{seek_s:.6}"));
        filters.push(format!("select='gte(pts,{stamp})'"));
    }
    filters.extend(["showinfo=checksum=0", track.version.untagging_filter()].map(String::from));
    if track.has_odd_matrix {
        filters.push("setparams=colorspace=unknown".into());
    }
    if track.is_deinterlaced {
        // ffmpeg would orient the frame first, and so make columns of its fields.
        let turn = match track.turn_deg {
            90 => "transpose=cclock",
            180 => "hflip,vflip",
            270 => "transpose=clock",
            _ => "null",
        };
        filters.push(format!("yadif=mode=send_frame:deint=interlaced,{turn}"));
    }
    if track.is_deinterlaced || matches!(track.layout.channels, Channels::Bayer(_)) {
        command.arg("-noautorotate");
    }
    if track.codec == "mjpeg" {
        // Otherwise ffmpeg passes on half a frame, and does not mark it.
        command.args(["-err_detect", "explode"]);
    }
    if track.container == "image2" {
        command.args(["-pattern_type", "none"]);
    }
    (command.args(track.version.input_options()).arg("-copyts").args(file_input(path)))
        .args(["-map", &format!("0:{}", track.stream_index), "-vf", &filters.join(",")])
        .args(["-pix_fmt", &track.pixel_format]);
    // The size is fixed, so that frames stay in step if the stream changes its own. No scaler puts
    // out a mosaic.
    if !is_mosaic {
        command.args(["-s", &track.layout.size.to_string()]);
    }
    Decoder::start(command, track.version, path, None)
}
