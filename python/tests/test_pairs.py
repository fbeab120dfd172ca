import itertools
import signal
import sys
import threading

import cv2
import flowvane
import numpy as np
import pytest

KINDS = {
    "grey": lambda it: it,
    "16 bits": lambda it: it.astype(np.uint16) * 200,
    "10 bits in words": lambda it: it.astype(np.uint16) * 4,
    "big-endian": lambda it: (it.astype(np.uint16) * 200).astype(">u2"),
    "float": lambda it: it / np.float32(255),
    "double, with an offset": lambda it: it * 3.5 - 900,
    "signed": lambda it: it.astype(np.int32) - 50,
}


def same(found, expected):
    return all(np.array_equal(a, b) for a, b in zip(found, expected, strict=True))


def written():
    return np.load("flow.npy"), np.load("confidence.npy")


OUTPUT = "-o flow.npy --confidence confidence.npy"


@pytest.mark.parametrize("kind", KINDS)
def test_an_array_gives_the_bits_of_its_file(kind, scene, program):
    a, b = KINDS[kind](scene(2))
    np.save("a.npy", a)
    np.save("b.npy", b)
    program(f"pair a.npy b.npy --preset measure {OUTPUT}")
    found = flowvane.pair(a, b, preset="measure")
    assert same(found, written())
    assert np.allclose(np.median(found[0], (0, 1)), (2, -1), atol=0.05)


def test_colour_and_mosaics_give_the_bits_of_their_files(scene, program):
    grey = scene(2)
    colour = np.stack([grey, grey // 2, 255 - grey], -1)
    for frames, settings, flags in ((colour, {}, ""), (grey, {"bayer": "grbg"}, "--bayer grbg")):
        for name, frame in zip("ab", frames):
            cv2.imwrite(f"{name}.png", np.atleast_3d(frame)[..., ::-1])
        program(f"pair a.png b.png {flags} {OUTPUT}")
        assert same(flowvane.pair(*frames, **settings), written())


def test_the_uncertainty_has_the_bits_of_its_file(scene, program):
    a, b = scene(2)
    np.save("a.npy", a)
    np.save("b.npy", b)
    program("pair a.npy b.npy -o flow.npy --uncertainty uncertainty.npy")
    _, confidence = flowvane.pair(a, b)
    assert np.array_equal(flowvane.uncertainty_of(confidence), np.load("uncertainty.npy"))
    assert flowvane.uncertainty_of([[0, 0.25, 1]]).tolist() == [[np.inf, 1.5, 0]]
    with pytest.raises(flowvane.Error, match="from 0 to 1"):
        flowvane.uncertainty_of([2.0])


def test_the_layout_in_memory_does_not_matter(scene):
    a, b = scene(2, 192, 128)[:, ::-2, ::2]
    assert same(flowvane.pair(a, np.asfortranarray(b)), flowvane.pair(a.copy(), b.copy()))


def test_a_settings_file_is_read_anew_and_keywords_go_over_it(scene, tmp_path):
    a, b = scene(2)
    for preset in ("fast", "accurate"):
        (tmp_path / "s.toml").write_text(f'version = 1\npreset = "{preset}"\n')
        found = flowvane.pair(a, b, settings="s.toml", smoothing=2)
        assert same(found, flowvane.Engine(preset=preset, smoothing=2).pair(a, b))


def test_an_engine_pairs_each_frame_with_the_last_and_its_results_stay_whole(scene):
    frames, engine = scene(12), flowvane.Engine()
    first, *results = [engine.push(frame) for frame in frames]
    assert first is None
    assert all(same(it, flowvane.pair(a, b)) for it, a, b in zip(results, frames, frames[1:]))


@pytest.mark.parametrize("kind", ["grey", "16 bits", "float"])
def test_the_array_that_was_pushed_can_be_filled_with_the_next_frame(kind, scene):
    frames, engine = KINDS[kind](scene(4)), flowvane.Engine()
    room = frames[0].copy()
    engine.push(room)
    for a, b in itertools.pairwise(frames):
        room[:] = b
        assert same(engine.push(room), flowvane.pair(a, b))


@pytest.mark.parametrize(
    "settings, shifts_px",
    [
        ({"reference_frame": 1}, [None, None, 4, 6, 10]),
        ({"frames_back": 2}, [None, None, 6, 6, 6]),
        ({"pulse_separation": "1ms"}, [None, 2, None, 2, None]),
        ({"average": 2}, [None, 2, 3, 3, 3]),
    ],
)
def test_pushed_frames_are_compared_as_the_settings_say(scene, settings, shifts_px):
    engine = flowvane.Engine(**settings)
    results = [engine.push(frame) for frame in scene(7, 160, 128)[[0, 1, 3, 4, 6]]]
    assert [
        result and round(float(np.median(result[0][..., 0]))) for result in results
    ] == shifts_px


def test_bad_input_raises_our_messages(scene):
    a, b = scene(2)
    for arrays, settings, words in (
        ((a, b[:40]), {}, "96x40"),
        ((a, b), {"preset": "best"}, "balanced"),
        ((a, b), {"level": 3}, "levels"),
        ((a, b), {"smoothness": 9}, "horn-schunck"),
        ((a, b), {"average": 3}, "one pair"),
        ((a, b), {"layers": "speed"}, "no effect"),
        ((a, b), {"size": (96, 64)}, "its own layout"),
        ((a, b), {"settings": "missing.toml"}, "missing.toml"),
        ((a[0], b[0]), {}, "no image"),
        ((a[:0], b[:0]), {}, "96x0"),
        ((a * 1j, b), {}, "complex"),
    ):
        with pytest.raises(flowvane.Error, match=words):
            flowvane.pair(*arrays, **settings)
    assert flowvane.pair(a, b)[0].shape == (64, 96, 2)


def test_other_threads_run_meanwhile_and_ctrl_c_ends_a_loop(scene):
    a, b = scene(2, 640, 480)
    engine, go = flowvane.Engine(), threading.Event()
    # A job that a shell has put in the background starts with the signal ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    interval_s = sys.getswitchinterval()
    # The other thread now gets its turn only when this one lets go of the GIL by itself.
    sys.setswitchinterval(1000)
    try:
        threading.Thread(target=lambda: go.wait() and signal.raise_signal(signal.SIGINT)).start()
        with pytest.raises(KeyboardInterrupt):
            go.set()
            for _ in range(200):
                engine.pair(a, b)
    finally:
        sys.setswitchinterval(interval_s)
        signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize(
    "kinds", list(itertools.permutations(["grey", "10 bits in words", "float", "signed"], 2))
)
def test_two_arrays_of_different_types_give_their_motion(scene, kinds):
    frames = scene(3)
    a, b = (KINDS[kind](frame) for kind, frame in zip(kinds, frames))
    engine = flowvane.Engine(backend="cpu")
    pushed = [engine.push(it) for it in (a, b, KINDS[kinds[1]](frames[2]))]
    for flow, confidence in [flowvane.pair(a, b, backend="cpu"), *pushed[1:]]:
        assert np.allclose(np.median(flow, (0, 1)), [2, -1], atol=0.03)
        assert np.median(confidence) > 0.5
