"""Arrays as sources, masks and backgrounds."""

import gc
import pickle
import weakref

import cv2
import dask.array
import flowvane
import numpy as np
import pandas as pd
import pytest
import xarray
from distributed import Client, LocalCluster


def with_a_gap(frames):
    frames = frames / 255
    frames[2, 20:30, 20:30] = np.nan
    return frames


KINDS = {
    "16 bits, big-endian": lambda it: (it.astype(np.uint16) * 200).astype(">u2"),
    "signed": lambda it: it.astype(np.int16) - 50,
    "floats with a gap": with_a_gap,
    "half floats": lambda it: it.astype(np.float16),
    "truths": lambda it: it > 128,
    "colour": lambda it: np.stack([it, it // 2, 255 - it], -1),
    "with alpha": lambda it: np.stack([it, it // 2, it, it * 0], -1),
    "one channel first": lambda it: it[:, None],
    "strided": lambda it: it[::-1, ::-1, 3:],
    "Fortran's order": np.asfortranarray,
}


class Lazy:
    """An array that is read by index alone, and notes what was asked of it."""

    def __init__(self, frames, chunks=None):
        self.frames, self.chunks, self.asked = frames, chunks, []
        self.shape, self.dtype = frames.shape, frames.dtype

    def __getitem__(self, index):
        self.asked.append(index)
        return self.frames[index]


def assert_same(found, expected):
    pd.testing.assert_frame_equal(found, expected, check_exact=True)


@pytest.mark.parametrize("kind", KINDS)
def test_an_array_gives_what_its_file_gives(kind, scene, program):
    frames = KINDS[kind](scene(5))
    np.save("clip.npy", frames)
    program("export clip.npy --format stats -o out.csv")
    assert_same(flowvane.table(frames, "stats"), pd.read_csv("out.csv"))
    of_array, of_file = (flowvane.open_dataset(it, fps=4).compute() for it in (frames, "clip.npy"))
    xarray.testing.assert_identical(of_array, of_file)


def test_other_holders_of_frames_give_the_same(scene):
    frames = scene(7)
    np.save("clip.npy", frames)
    table, data = flowvane.table(frames, "stats"), flowvane.open_dataset(frames).compute()
    lazy = dask.array.from_array(frames, chunks=(3, 32, 96))
    for held in (list(frames), np.load("clip.npy", "r"), lazy, xarray.DataArray(lazy)):
        assert_same(flowvane.table(held, "stats"), table)
        xarray.testing.assert_identical(flowvane.open_dataset(held, chunks=2).compute(), data)
    gaps = with_a_gap(frames)
    masked = np.ma.array(np.nan_to_num(gaps, nan=77), mask=np.isnan(gaps))
    assert_same(flowvane.table(masked, "stats"), flowvane.table(gaps, "stats"))


def test_only_the_frames_around_the_wanted_ones_are_read(scene):
    frames = scene(60)
    for array, settings in ((frames, {}), (frames / 255, {"value_range": (0, 1)})):
        lazy = Lazy(array)
        found = flowvane.table(lazy, "stats", frames=range(30, 33), **settings)
        flowvane.open_dataset(lazy, chunks=2, **settings).u[31].compute()
        assert found.mean_u_px.median() == pytest.approx(2, abs=0.05)
        assert all(it < 6 or 28 <= it < 40 for it in lazy.asked)
    chunked = Lazy(frames, chunks=(25, 64, 96))
    flowvane.table(chunked, "stats")
    assert chunked.asked == [slice(0, 25), slice(25, 50), slice(50, 60)]


def test_a_cluster_maps_a_file_itself_and_reads_a_dask_array(scene):
    frames = scene(60)
    np.save("clip.npy", frames)
    mapped, mask = np.load("clip.npy", "r")[40:49, ::-1], np.eye(64, 96)
    assert len(pickle.dumps(flowvane.open_dataset(mapped))) < mapped.nbytes / 2
    expected = flowvane.open_dataset(mapped.copy(), exclude=mask).compute()
    cluster = LocalCluster(
        n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster):
        for held in (mapped, dask.array.from_array(mapped.copy(), chunks=(2, -1, -1))):
            found = flowvane.open_dataset(held, exclude=mask, chunks=3).compute()
            xarray.testing.assert_identical(found, expected)


def test_a_dataset_that_is_dropped_lets_go_of_its_array(scene):
    frames = scene(4)
    data, alive = flowvane.open_dataset(frames), weakref.ref(frames)
    assert data.valid.compute().any()
    del data, frames
    gc.collect()
    flowvane.table(scene(2), "stats")
    assert alive() is None


@pytest.fixture
def walled(scene):
    """Faint motion before a strong wall, and that wall."""
    wall = np.random.default_rng(5).integers(0, 180, (64, 96), np.uint8)
    return scene(4) // 4 + wall, wall


def test_a_mask_and_a_background_give_what_their_images_give(walled, program):
    (frames, wall), mask = walled, np.tri(64, 96, -30)
    np.save("clip.npy", frames)
    cv2.imwrite("wall.png", wall)
    cv2.imwrite("mask.png", mask.astype(np.uint8))
    flags = "--exclude mask.png --background wall.png --rotate 90"
    program(f"export clip.npy {flags} --format stats -o out.csv")
    for source in (frames, "clip.npy"):
        found = flowvane.table(source, "stats", exclude=mask / 1e3, background=wall, rotate=90)
        assert_same(found, pd.read_csv("out.csv"))
    of_files = flowvane.pair(*frames[:2], exclude="mask.png", background="wall.png")
    assert np.array_equal(flowvane.pair(*frames[:2], exclude=mask, background=wall)[0], of_files[0])


@pytest.mark.parametrize(
    "scaled, settings",
    [
        (lambda it: it, {}),
        (lambda it: it.astype(np.uint16) * 16, {"bits": 12}),
        (lambda it: it.astype(np.int16) * 9 - 700, {}),
        (lambda it: it / 100 + 3, {}),
    ],
)
def test_a_background_is_on_the_scale_of_the_frames_whatever_its_type(walled, scaled, settings):
    frames, wall = map(scaled, walled)
    np.save("clip.npy", frames)
    plain = flowvane.table(frames, "stats", min_confidence=0, **settings).mean_u_px.median()
    settings = {**settings, "background": wall.astype(np.float64)}
    found = [
        flowvane.table(frames, "stats", **settings).mean_u_px,
        flowvane.table("clip.npy", "stats", **settings).mean_u_px,
        flowvane.open_dataset(frames, **settings).u.values,
        flowvane.pair(*frames[:2], **settings)[0][..., 0],
        flowvane.pair(*frames[2:], **settings)[0][..., 0],
    ]
    assert abs(plain) < 1 and np.allclose([np.nanmedian(it) for it in found], 2, atol=0.03)


def test_pushed_floats_need_a_range_beside_a_background(walled):
    frames, wall = (it / 255 for it in walled)
    with pytest.raises(flowvane.Error, match="value_range"):
        flowvane.Engine(background=wall).push(frames[0])
    engine = flowvane.Engine(background=wall, value_range=(0, 1))
    _, *results = map(engine.push, frames)
    assert np.allclose([np.median(flow[..., 0]) for flow, _ in results], 2, atol=0.03)


def test_a_mask_that_was_changed_in_place_counts(scene):
    (a, b), mask = scene(2), np.zeros((64, 96), bool)
    data = flowvane.open_dataset([a, b], exclude=mask)
    assert flowvane.pair(a, b, exclude=mask)[1][30, 20] > 0.5
    mask[:, :40] = True
    assert flowvane.pair(a, b, exclude=mask)[1][30, 20] == 0
    assert data.valid[0, 4, 2]


def test_what_holds_no_frames_is_refused(scene):
    frames = scene(3)
    for source, words in (
        (frames[0], "one image"),
        (np.dstack(frames), "one image"),
        (frames[:1], "fewer than the two"),
        (frames[:0], "holds no frames"),
        ([], "holds no frames"),
        (np.stack([frames] * 3, 1), "last axis of 3"),
        (frames * 1j, "complex"),
        ([frames[0], frames[1, :40]], "frame 1 is"),
        ([frames[0], frames[1] / 2], "one type"),
        (["a.png", "b.png"], "pattern"),
        (iter(frames), "Engine.push"),
        ({"a": frames}, "a name, an array"),
        (None, "a name, an array"),
        (np.broadcast_to(np.uint8(0), (2, 2, 99999)), "limit"),
    ):
        with pytest.raises(flowvane.Error, match=words):
            flowvane.table(source, "stats")


def test_an_arrays_own_exception_comes_through(scene):
    class Failing(Lazy):
        def __getitem__(self, index):
            if index == 9 and self.asked.count(9) == 0:
                self.asked.append(9)
                raise OSError("the disk is gone")
            return self.frames[index]

    with pytest.raises(OSError, match="disk is gone"):
        flowvane.table(Failing(scene(12)), "stats")
    data = flowvane.open_dataset(Failing(scene(12)))
    with pytest.raises(OSError, match="disk is gone"):
        data.u.compute()
    assert np.allclose(data.u.compute().median(["x", "y"]), 2, atol=0.05)
