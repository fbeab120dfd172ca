import flowvane
import numpy as np
import pandas as pd
import pytest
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
