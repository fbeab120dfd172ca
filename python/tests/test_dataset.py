import cv2
import flowvane
import numpy as np
import pandas as pd
import pytest
import tifffile
import xarray
from distributed import Client, LocalCluster

SETTINGS = {"fps": 10, "pixel_length": 0.5, "average": 3}


def test_a_dataset_has_the_numbers_times_and_units_of_an_export(scene, program):
    np.save("clip.npy", scene(9))
    program("export clip.npy --fps 10 --pixel-length 0.5 --average 3 --format csv --step 8 -o out")
    data = flowvane.open_dataset("clip.npy", chunks=3, **SETTINGS)
    assert data.u.chunks == ((3, 3, 2), (8,), (12,))
    assert (data.u.units, data.x.units, data.time.units) == ("mm/s", "mm", "s")
    assert np.allclose(data.time, pd.read_csv("out/frames.csv").time_s)
    for frame in (0, 3, 7):
        table = pd.read_csv(f"out/{frame:06}.csv")
        found = data.sel(frame=frame).to_dataframe(["y", "x"]).reset_index()
        expected = table[["x_mm", "y_mm", "u_mm_per_s", "v_mm_per_s", "confidence"]]
        assert np.allclose(found[["x", "y", "u", "v", "confidence"]], expected, atol=1e-4)
        stated = table.uncertainty_mm_per_s.fillna(np.inf)
        assert np.allclose(found.uncertainty, stated) and (found.valid == table.valid).all()
        assert np.allclose(stated, 5 * table.uncertainty_px.fillna(np.inf))


def test_a_dataset_has_the_gradients_and_the_strain_of_an_export(scene, program):
    y, x = np.mgrid[:128, :160].astype("f4")
    still = scene(1, 160, 128)[0]
    frames = [cv2.remap(still, x / (1 + it), y, cv2.INTER_LANCZOS4) for it in (0, 0.01, 0.02)]
    np.save("clip.npy", frames)
    program("export clip.npy --reference-frame 0 --format csv -o out")
    data = flowvane.open_dataset(frames, reference_frame=0).compute()
    table = pd.read_csv("out/000002.csv")
    for name in ("vorticity", "divergence", "exx", "eyy", "exy"):
        assert np.array_equal(data[name][2].values.ravel(), np.float32(table[name]), equal_nan=True)
    assert np.isclose(data.exx[2].median(), 0.0202, atol=5e-4) and data.exx.units == "1"
    moving = flowvane.open_dataset(frames, fps=10, pixel_length=1)
    assert "exx" not in moving and moving.divergence.units == "1/s"
    assert np.isclose(moving.divergence[0].compute().median(), 0.1, atol=0.01)


def test_a_stacks_pixel_size_calibrates_a_dataset_unless_one_is_given(scene):
    metadata = {"axes": "TYX", "PhysicalSizeX": 0.5, "TimeIncrement": 2}
    tifffile.imwrite("a.ome.tif", scene(5), metadata=metadata)
    with pytest.warns(flowvane.FlowvaneWarning, match="0.5 µm to a pixel"):
        stated = flowvane.open_dataset("a.ome.tif", length_unit="um")
    plain = flowvane.open_dataset("a.ome.tif", pixel_length=0)
    assert (stated.x.units, plain.u.units) == ("µm", "px/frame")
    assert np.allclose(stated.u, plain.u / 4)


def test_a_cluster_of_two_processes_gives_the_numbers_of_one_run(scene):
    np.save("clip.npy", scene(14))
    whole = flowvane.open_dataset("clip.npy", **SETTINGS).compute()
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster):
        spread = flowvane.open_dataset("clip.npy", chunks=2, **SETTINGS).compute()
    xarray.testing.assert_identical(spread, whole)


def test_opening_computes_nothing_and_an_endless_source_needs_a_range():
    data = flowvane.open_dataset("demo", size=(96, 64), frames=range(10**5))
    assert data.sizes["frame"] == 10**5
    assert np.isfinite(data.u.sel(frame=70_000)).all()
    with pytest.raises(flowvane.Error, match="no known end"):
        flowvane.open_dataset("demo")
    with pytest.raises(flowvane.Error, match="missing.mp4"):
        flowvane.open_dataset("missing.mp4")


def test_valid_is_what_is_confident_and_not_excluded(scene):
    frames = scene(3)
    frames[:, :, 56:] = 128
    np.save("clip.npy", frames)
    cv2.imwrite("mask.png", np.broadcast_to(np.arange(96) < 16, (64, 96)).astype(np.uint8))
    for least in (0, 0.5):
        data = flowvane.open_dataset("clip.npy", exclude="mask.png", min_confidence=least).compute()
        assert (data.valid == (data.confidence >= least) & (data.x_px >= 16)).all()
        assert data.valid[:, 2:6, 3:5].all() and data.valid[:, :, -1].any() == (least == 0)
        assert data.u[:, :, :2].isnull().all()
        assert (data.uncertainty.isnull() == data.u.isnull()).all()


def test_a_dataset_keeps_the_settings_that_it_was_opened_with(scene, tmp_path):
    np.save("clip.npy", scene(3))
    opened = []
    for length in (1, 2, 3):
        (tmp_path / "s.toml").write_text(f"version = 2\n[measure]\npixel-length = {length}\n")
        opened.append(flowvane.open_dataset("clip.npy", settings=tmp_path / "s.toml"))
    assert np.allclose([data.u.compute().median() for data in opened], [2, 4, 6], rtol=0.02)

    cv2.imwrite("mask.png", np.eye(64, 96, dtype=np.uint8))
    masked = flowvane.open_dataset("clip.npy", exclude="mask.png")
    cv2.imwrite("mask.png", np.eye(64, 96, 9, dtype=np.uint8))
    with pytest.raises(flowvane.Error, match="mask.png has changed"):
        masked.u.compute()


def test_a_recording_brings_its_settings_and_says_so(scene, program):
    np.save("clip.npy", scene(3))
    program("record clip.npy --fps 10 --pixel-length 0.5 -o take.ser")
    with pytest.warns(flowvane.FlowvaneWarning, match="take.ser.toml"):
        data = flowvane.open_dataset("take.ser")
    assert data.u.units == "mm/s" and np.isclose(data.u.compute().median(), 10, rtol=0.02)
