//! The flow of a pair depends on nothing but its frames and the settings.

use super::scene::{bayer, grey, layered, moved, padded};
use super::{PRESETS, engine, on_each_back_end};
use crate::data::{BayerPattern, FlowGrid, Frame, Layout};
use crate::engine::processor::{Backend, Processor};
use crate::engine::schedule::Work;
use crate::error::Error;
use crate::settings::{Preset, Settings};

on_each_back_end![
    a_stream_gives_the_bits_that_each_pair_gives_alone,
    frames_of_unequal_size_are_refused_and_nothing_is_lost,
    a_handle_keeps_its_field_whatever_comes_after,
    pairs_and_tracks_can_come_in_any_order,
    engines_that_come_and_go_on_other_threads_disturb_nothing,
    a_grid_holds_the_flow_at_its_cells,
];

fn a_stream_gives_the_bits_that_each_pair_gives_alone(backend: Backend) {
    let plain = grey(211, 160);
    let layouts = [
        plain,
        plain,
        padded(plain),
        bayer(211, 160, BayerPattern::Bggr),
        Layout { bits: 12, ..plain },
        plain,
    ];
    let frames: Vec<_> = layouts
        .into_iter()
        .enumerate()
        .map(|(index, layout)| layered(layout, index % 2 == 1))
        .collect();
    for preset in PRESETS {
        let mut stream = engine(backend, preset);
        assert!(!stream.push(&frames[0]).unwrap());
        for [earlier, later] in frames.array_windows() {
            assert!(stream.push(later).unwrap());
            stream.picture(&frames[0]).unwrap();
            stream.time_stages().unwrap();
            let mut alone = engine(backend, preset);
            assert!(alone.pair(earlier, later).unwrap() == stream.flow().unwrap(), "{preset}");
            assert!(alone.confidence().unwrap() == stream.confidence().unwrap(), "{preset}");
        }
    }
}

#[test]
fn the_number_of_threads_changes_no_bit() {
    let [earlier, later] = [false, true].map(|later| layered(grey(627, 437), later));
    let [one, many] = [1, 7].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            engine(Backend::Cpu, Preset::Balanced)
                .pair(&earlier, &later)
                .unwrap()
                .vectors_px()
                .to_vec()
        })
    });
    assert!(one == many);
}

fn frames_of_unequal_size_are_refused_and_nothing_is_lost(backend: Backend) {
    let mut engine = engine(backend, Preset::Fast);
    engine.push(&moved(grey(64, 48), [0.0; 2])).unwrap();
    assert!(matches!(engine.flow(), Err(Error::Invalid(_))));
    let refusal = engine.push(&moved(grey(48, 64), [0.0; 2])).unwrap_err().to_string();
    assert!(refusal.contains("64x48 and 48x64"), "{refusal}");
    assert!(engine.push(&moved(grey(64, 48), [2.0, 0.0])).unwrap());
    assert!((engine.flow().unwrap().at(32, 24)[0] - 2.0).abs() < 0.2);
}

#[test]
fn the_low_memory_mode_changes_no_bit() {
    use crate::engine::cpu::CpuExecutor;
    use crate::settings::{Choice, Method};

    let frames = swaying(3);
    let of_presets = Preset::ALL.iter().map(|&preset| Settings::from_preset(preset));
    let of_methods = Method::ALL.iter().map(|&method| Settings {
        method,
        polish: 2,
        polish_window_px: 3.0,
        smoothing_px: 1.0,
        ..Settings::default()
    });
    for (settings, tracking) in
        of_presets.chain(of_methods).zip([None, Some(Default::default())].into_iter().cycle())
    {
        let [low_memory, usual] = [true, false].map(|is_low_memory| {
            let mut executor = CpuExecutor::default();
            executor.is_low_memory = is_low_memory;
            let mut engine = engine(Backend::Cpu, Preset::Fast);
            engine.processor = Processor::on(Box::new(executor), Backend::Cpu, "CPU".into());
            engine.work = Work { tracking, ..Work::flow(settings) };
            frames.iter().for_each(|frame| assert!(engine.push(frame).is_ok()));
            (
                engine.flow().unwrap().vectors_px().to_vec(),
                engine.confidence().unwrap().to_vec(),
                engine.computed.tracks,
            )
        });
        assert!(low_memory == usual, "{settings:?}");
    }
}

fn swaying(count: usize) -> Vec<Frame> {
    (0..count).map(|index| moved(grey(96, 72), [0.3 * (index * index) as f32, 0.0])).collect()
}

fn a_handle_keeps_its_field_whatever_comes_after(backend: Backend) {
    let (frames, settings) = (swaying(7), Settings::from_preset(Preset::Fast));
    let mut processor = Processor::new(backend).unwrap();
    let mut handles = Vec::new();
    for (index, pair) in frames.array_windows().enumerate() {
        let handle = handles.push_mut(processor.flow(settings, pair.each_ref()).unwrap());
        if index % 2 == 0 {
            handle.prefetch_flow().unwrap();
        }
    }
    drop(processor);
    let mut alone = engine(backend, Preset::Fast);
    for (handle, [earlier, later]) in handles.iter().zip(frames.array_windows()) {
        assert!(handle.flow().unwrap() == alone.pair(earlier, later).unwrap());
        assert!(handle.confidence().unwrap() == alone.confidence().unwrap());
    }
}

fn pairs_and_tracks_can_come_in_any_order(backend: Backend) {
    let (frames, mut random) = (swaying(4), fastrand::Rng::with_seed(2));
    let work = Work {
        tracking: Some(Default::default()),
        ..Work::flow(Settings::from_preset(Preset::Measure))
    };
    let mut shared = Processor::new(backend).unwrap();
    let lists: Vec<_> =
        frames.iter().map(|frame| shared.run(work, None, frame).unwrap().tracks).collect();
    for _ in 0..16 {
        let [from, to] = [(); 2].map(|()| random.usize(..frames.len()));
        let [used, fresh] = [&mut shared, &mut Processor::new(backend).unwrap()]
            .map(|it| it.run(work, Some((&frames[from], &lists[from])), &frames[to]).unwrap());
        assert!(!fresh.tracks.tracks.is_empty() && used.tracks == fresh.tracks, "{from} to {to}");
        assert!(used.field.unwrap().flow().unwrap() == fresh.field.unwrap().flow().unwrap());
    }
}

fn engines_that_come_and_go_on_other_threads_disturb_nothing(backend: Backend) {
    let [earlier, later] = [false, true].map(|later| layered(grey(64, 48), later));
    let flow = |engine: &mut super::Engine, preset| {
        engine.set_settings(crate::settings::Settings::from_preset(preset)).unwrap();
        engine.pair(&earlier, &later).unwrap().vectors_px().to_vec()
    };
    let wanted = PRESETS.map(|preset| flow(&mut engine(backend, preset), preset));
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                for _ in 0..4 {
                    let mut engine = engine(backend, Preset::Fast);
                    assert!(PRESETS.map(|preset| flow(&mut engine, preset)) == wanted);
                    engine.time_stages().unwrap();
                }
            });
        }
    });
}

fn a_grid_holds_the_flow_at_its_cells(backend: Backend) {
    let (layout, mut engine) = (grey(131, 97), engine(backend, Preset::Balanced));
    let flow =
        engine.pair(&layered(layout, false), &layered(layout, true)).unwrap().vectors_px().to_vec();
    let confidence = engine.confidence().unwrap().to_vec();
    for step_px in [1, 10, 16, 500] {
        let (grid, cells) = (
            engine.computed.field.as_ref().unwrap().grid(step_px).unwrap(),
            FlowGrid::cells(layout.size, step_px),
        );
        assert_eq!(grid.samples.len(), cells.pixels());
        for (cell, &sample) in grid.samples.iter().enumerate() {
            let at = FlowGrid::pixel_of(cell / cells.width, step_px, 97) * 131
                + FlowGrid::pixel_of(cell % cells.width, step_px, 131);
            assert_eq!(sample, [flow[at][0], flow[at][1], confidence[at]]);
        }
    }
}
