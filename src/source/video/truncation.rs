//! Tells from a container's own structure that its file was cut short, where ffmpeg says nothing.

use std::io::{self, BufRead, ErrorKind, Seek, SeekFrom};

/// Whether a file is cut short; one that cannot be judged counts as whole. `container` is ffmpeg's name for
/// its format, and `first_packet` is the start of that packet and its length.
pub(super) fn is_truncated(
    container: &str,
    first_packet: Option<[u64; 2]>,
    reader: impl BufRead + Seek,
) -> bool {
    let judge = || {
        let mut file = Walker::new(reader)?;
        match container.split(',').next() {
            Some("mpegts") => file.transport_stream(),
            Some("flv") => file.flv(),
            Some("gif") => file.gif(),
            // Each frame is as long as the first, after a line of six bytes.
            Some("yuv4mpegpipe") => Ok(first_packet.is_some_and(|[start, bytes]| {
                file.length.saturating_sub(start) % (bytes + 6) != bytes
            })),
            Some("ogg") => file.ogg(),
            Some("avi") => file.avi(),
            Some("mov") => file.mp4(),
            _ => Ok(false),
        }
    };
    judge().unwrap_or_else(|error: io::Error| error.kind() == ErrorKind::UnexpectedEof)
}

/// Walks a file's structure. Each method that is named for a container returns whether the file is cut. An
/// error from reading past the end means so too.
struct Walker<R> {
    reader: R,
    length: u64,
}

impl<R: BufRead + Seek> Walker<R> {
    fn new(mut reader: R) -> io::Result<Self> {
        let length = reader.seek(SeekFrom::End(0))?;
        reader.rewind()?;
        Ok(Self { reader, length })
    }

    fn next<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.reader.read_exact(&mut bytes).map(|()| bytes)
    }

    fn at<const N: usize>(&mut self, offset: u64) -> io::Result<[u8; N]> {
        self.reader.seek(SeekFrom::Start(offset))?;
        self.next()
    }

    fn before_end<const N: usize>(&mut self, back: u64) -> io::Result<[u8; N]> {
        self.at(self.length.checked_sub(back).ok_or(ErrorKind::UnexpectedEof)?)
    }

    /// The last packets start with the sync byte, in one of the three packet sizes.
    fn transport_stream(&mut self) -> io::Result<bool> {
        let is_whole = |(last, pitch): (u64, u64)| {
            (0..3).all(|packet| self.before_end(last + packet * pitch).is_ok_and(|it| it == [0x47]))
        };
        Ok(![(188, 188), (188, 192), (204, 204)].into_iter().any(is_whole))
    }

    /// Each tag is followed by its length, which its own header must confirm.
    fn flv(&mut self) -> io::Result<bool> {
        let stated = u32::from_be_bytes(self.before_end(4)?);
        let header = u32::from_be_bytes(self.before_end(4 + u64::from(stated))?);
        Ok((header & 0xFF_FFFF) + 11 != stated)
    }

    /// The blocks lead to the trailer.
    fn gif(&mut self) -> io::Result<bool> {
        let palette_bytes = |flags: u8| if flags >> 7 == 1 { 6 << (flags & 7) } else { 0 };
        let [.., flags, _, _] = self.next::<13>()?;
        self.reader.seek_relative(palette_bytes(flags))?;
        loop {
            let before_data = match self.next()? {
                [b'!'] => 1,
                [b','] => 1 + palette_bytes(self.next::<9>()?[8]),
                _ => return Ok(false),
            };
            self.reader.seek_relative(before_data)?;
            while let [count @ 1..=255] = self.next()? {
                self.reader.seek_relative(count.into())?;
            }
        }
    }

    /// The pages fill the file, and the last one closes a stream.
    fn ogg(&mut self) -> io::Result<bool> {
        let (mut end, mut is_closed) = (0, false);
        while end < self.length {
            let header: [u8; 27] = self.at(end)?;
            if !header.starts_with(b"OggS") {
                return Ok(false);
            }
            is_closed = header[5] & 4 != 0;
            end += 27;
            for _ in 0..header[26] {
                end += 1 + u64::from(self.next::<1>()?[0]);
            }
        }
        Ok(end > self.length || !is_closed)
    }

    /// Each RIFF chunk is as long as it says. One that was written to a pipe does not say.
    fn avi(&mut self) -> io::Result<bool> {
        let mut end = 0;
        while end + 8 <= self.length && self.at(end)? == *b"RIFF" {
            match u32::from_le_bytes(self.next()?) {
                u32::MAX => return Ok(false),
                bytes => end += 8 + u64::from(bytes),
            }
        }
        Ok(end > self.length)
    }

    /// Each box of samples is as long as it says. Phones append data that is no box at all.
    fn mp4(&mut self) -> io::Result<bool> {
        let mut end = 0;
        while end + 16 <= self.length {
            let (short, kind) = (u32::from_be_bytes(self.at(end)?), self.next()?);
            let bytes = if short == 1 { u64::from_be_bytes(self.next()?) } else { short.into() };
            if bytes < 8 || bytes > self.length - end {
                return Ok(bytes >= 8 && [*b"mdat", *b"moof"].contains(&kind));
            }
            end += bytes;
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::source::video::packets::Packets;

    #[test]
    fn a_whole_file_passes_nearly_every_cut_is_found_and_no_damage_breaks_the_walk() {
        let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(14));
        let kinds = [
            ("mpegts", "a.ts"),
            ("mpegts", "a.m2ts"),
            ("flv", "a.flv"),
            ("gif", "a.gif"),
            ("yuv4mpegpipe", "-pix_fmt yuv420p -s 33x17 a.y4m"),
            ("yuv4mpegpipe", "-pix_fmt yuv422p10le -strict -1 b.y4m"),
            ("yuv4mpegpipe", "-pix_fmt gray16le -strict -1 c.y4m"),
            ("ogg", "a.ogv"),
            ("avi", "a.avi"),
            ("mov,mp4", "-c:v mpeg4 -movflags faststart a.mp4"),
        ];
        let outputs = kinds.iter().flat_map(|(_, output)| output.split(' '));
        let mut ffmpeg = crate::source::video::tests::clip_maker();
        ffmpeg.args("-v error -f lavfi -i testsrc=s=64x48:r=25:d=1".split(' ')).args(outputs);
        assert!(ffmpeg.current_dir(&folder).status().unwrap().success());
        for (container, output) in kinds {
            let name = output.rsplit(' ').next().unwrap();
            let bytes = std::fs::read(folder.path().join(name)).unwrap();
            let first = Packets::list(&folder.path().join(name), 0, Some(1)).unwrap().first_extent;
            assert!(!is_truncated(container, first, Cursor::new(&bytes)), "{name}");
            // A cut between two packets, tags or frames leaves a file that is whole in itself.
            let cuts = (0..400).map(|_| &bytes[..random.usize(bytes.len() / 2..bytes.len())]);
            let missed =
                cuts.filter(|kept| !is_truncated(container, first, Cursor::new(kept))).count();
            assert!(missed <= 8, "{name}: {missed}");
            for _ in 0..400 {
                let mut damaged = bytes[..random.usize(1..bytes.len())].to_vec();
                for _ in 0..8 {
                    let at = random.usize(..damaged.len()) >> random.u32(..12);
                    damaged[at] = random.choice([0, 1, b'9', 0x80, 0xFF]).unwrap();
                }
                is_truncated(container, first, Cursor::new(damaged));
            }
        }
    }
}
