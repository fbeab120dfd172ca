//! A scratch folder to run the program in, inputs with known motion, and readers for its output.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use image::{GrayImage, Luma};
use tempfile::TempDir;

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With `a.png` and `b.png`, between which all moves by [`STEP_PX`].
    pub fn with_pair() -> Self {
        let folder = Self::new();
        folder.save("a.png", &scene(0));
        folder.save("b.png", &scene(1));
        folder
    }

    /// With `s.raw`, which [`CLIP`] opens.
    pub fn with_clip(frame_count: u32) -> Self {
        let folder = Self::new();
        folder.write("s.raw", scene_bytes(frame_count));
        folder
    }

    #[track_caller]
    pub fn holds_the_same(&self, subfolder: &str, other: &str) {
        assert_eq!(self.list(subfolder), self.list(other));
        // The settings name the source, and the same frames may have come by another way.
        for name in self.list(subfolder).into_iter().filter(|name| name != "export-settings.toml") {
            let [a, b] = [subfolder, other].map(|it| self.read(&format!("{it}/{name}")));
            assert!(a == b, "{name} differs");
        }
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn save(&self, name: &str, image: &GrayImage) {
        image.save(self.path(name)).unwrap();
    }

    /// The names in a subfolder, in order.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The program with these arguments, which are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_flowvane"));
        command.current_dir(&self.0).args(arguments.split_whitespace());
        command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command
    }

    #[track_caller]
    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    #[track_caller]
    pub fn ffmpeg(&self, arguments: &str) {
        // The clips are made by one ffmpeg, whichever other one is on the PATH to read them.
        let mut command =
            Command::new(std::env::var_os("FLOWVANE_CLIP_MAKER").unwrap_or("ffmpeg".into()));
        command.current_dir(&self.0).args(["-v", "error", "-y"]).args(arguments.split_whitespace());
        Run::of(&mut command).succeeds();
    }

    /// Encodes `frame_count` frames of the scene at 10 frames/s.
    #[track_caller]
    pub fn encode(&self, frame_count: u32, output_arguments: &str) {
        self.write("scene.raw", scene_bytes(frame_count));
        self.ffmpeg(&format!(
            "-f rawvideo -pix_fmt gray -s {WIDTH}x{HEIGHT} -r 10 -i scene.raw {output_arguments}"
        ));
    }

    /// Encodes the scene as it is after each of these numbers of steps.
    #[track_caller]
    pub fn encode_at(
        &self,
        steps: impl IntoIterator<Item = f32>,
        rate: u32,
        output_arguments: &str,
    ) {
        self.write(
            "scene.raw",
            steps.into_iter().flat_map(|steps| scene_at(steps).into_raw()).collect::<Vec<_>>(),
        );
        self.ffmpeg(&format!("-f rawvideo -pix_fmt gray -s {WIDTH}x{HEIGHT} -r {rate} -i scene.raw {output_arguments}"));
    }

    /// Saves frames of the scene in the folder `in`.
    pub fn save_frames<'a>(&self, frames: impl IntoIterator<Item = (&'a str, u32)>) {
        fs::create_dir_all(self.path("in")).unwrap();
        frames
            .into_iter()
            .for_each(|(name, frame)| self.save(&format!("in/{name}"), &scene(frame)));
    }

    /// The summary of a probe in the middle, with a pixel of 1 mm. Its readings are left in `p.csv`.
    #[track_caller]
    pub fn summary(&self, source: &str) -> serde_json::Value {
        self.write("p.toml", "version = 1\npreset = \"measure\"\n[[probe]]\nname = \"p\"\nrectangle = [[30, 20], [66, 44]]\n");
        let flags = "--settings p.toml --pixel-length 1 --format probes -o p.csv --force --json";
        self.run(&format!("export {source} {flags}")).json()["probes"][0].take()
    }

    pub fn flow(&self, name: &str) -> Flow {
        let bytes = self.read(name);
        let (words, rest) = bytes.as_chunks::<4>();
        let [width, height] = [1, 2].map(|at| u32::from_le_bytes(words[at]) as usize);
        assert_eq!((&words[0], words.len(), rest.len()), (b"PIEH", 3 + 2 * width * height, 0));
        let vectors_px = words[3..].as_chunks().0.iter().map(|pair| pair.map(f32::from_le_bytes));
        Flow { width, height, vectors_px: vectors_px.collect() }
    }

    /// The rows of an export's `frames.csv`: frame, time and interval.
    pub fn times(&self, export: &str) -> Vec<[f64; 3]> {
        let table = self.text(&format!("{export}/frames.csv"));
        let rows = table.strip_prefix("frame,time_s,dt_s\n").unwrap().lines();
        let numbers =
            |row: &str| row.split(',').map(|cell| cell.parse().unwrap()).collect::<Vec<_>>();
        rows.map(|row| numbers(row).try_into().unwrap()).collect()
    }
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    #[track_caller]
    pub fn of(command: &mut Command) -> Self {
        let output = command.output();
        output.unwrap_or_else(|error| panic!("{command:?}: {error}")).into()
    }

    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.status, Some(0), "{self:?}");
        self
    }

    /// Status 1, and nothing but one line of error, which holds all of `words`.
    #[track_caller]
    pub fn is_refused(&self, words: &[&str]) {
        assert_eq!(self.stderr.lines().count(), 1, "{self:?}");
        self.fails(words);
    }

    /// Status 1, and one line of error after any progress, which holds all of `words`.
    #[track_caller]
    pub fn fails(&self, words: &[&str]) {
        assert_eq!((self.status, &*self.stdout), (Some(1), ""), "{self:?}");
        let errors: Vec<_> =
            self.stderr.lines().skip_while(|line| !line.starts_with("error: ")).collect();
        assert_eq!(errors.len(), 1, "{self:?}");
        assert!(words.iter().all(|word| errors[0].contains(word)), "{words:?} in {self:?}");
    }

    #[track_caller]
    pub fn is_wrong_call(&self, words: &str) {
        assert_eq!((self.status, &*self.stdout), (Some(2), ""), "{self:?}");
        assert!(self.stderr.contains(words), "{words:?} in {self:?}");
    }

    #[track_caller]
    pub fn tells(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "{words:?} in {self:?}");
        self
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.succeeds().stdout).unwrap()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { status: output.status.code(), stdout, stderr }
    }
}

pub struct Flow {
    pub width: usize,
    pub height: usize,
    pub vectors_px: Vec<[f32; 2]>,
}

impl Flow {
    #[track_caller]
    pub fn moves_by(&self, expected_px: [f32; 2]) {
        let found_px = [0, 1].map(|axis| median(self.vectors_px.iter().map(|vector| vector[axis])));
        let error_px = (found_px[0] - expected_px[0]).hypot(found_px[1] - expected_px[1]);
        assert!(error_px < 0.2, "{found_px:?} is not {expected_px:?}");
    }
}

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

pub const CLIP: &str = "s.raw --size 96x64 --fps 10";
pub const WIDTH: u32 = 96;
pub const HEIGHT: u32 = 64;
pub const STEP_PX: [f32; 2] = [2.0, -1.0];

/// A smooth texture that moves by [`STEP_PX`] from each frame to the next.
pub fn scene(frame: u32) -> GrayImage {
    scene_at(frame as f32)
}

/// The same after any number of steps.
pub fn scene_at(steps: f32) -> GrayImage {
    let mut random = fastrand::Rng::with_seed(3);
    let waves = [(); 24].map(|()| [random.f32() - 0.5, random.f32() - 0.5, 6.0 * random.f32()]);
    GrayImage::from_fn(WIDTH, HEIGHT, |x, y| {
        let (x, y) = (x as f32 - STEP_PX[0] * steps, y as f32 - STEP_PX[1] * steps);
        let sum: f32 =
            waves.iter().map(|[across, down, at]| (across * x + down * y + at).sin()).sum();
        Luma([(128.0 + 11.0 * sum) as u8])
    })
}

pub fn scene_bytes(frame_count: u32) -> Vec<u8> {
    (0..frame_count).flat_map(|frame| scene(frame).into_raw()).collect()
}

/// A SER file of the scene's size. `fields` are colour ID, byte order, depth and frame count.
pub fn ser(fields: [u32; 4], frames: &[u8], ticks: &[u64]) -> Vec<u8> {
    let [colour, endianness, depth, frame_count] = fields;
    let mut bytes = b"LUCAM-RECORDER".to_vec();
    bytes.extend(
        [0, colour, endianness, WIDTH, HEIGHT, depth, frame_count].map(u32::to_le_bytes).concat(),
    );
    bytes.resize(178, 1);
    bytes.extend(frames);
    bytes.extend(ticks.iter().flat_map(|tick| tick.to_le_bytes()));
    bytes
}
