"""A table is the export's, whether its settings come as keywords or in a file."""

import json
import re

import cv2
import flowvane
import numpy as np
import pandas as pd
import pytest
import tifffile

PROBES = [
    {"name": "tip", "point": (40, 30.5)},
    {"name": "cut", "line": np.array([[20, 20], [70, 44]])},
]
PROBES_FILE = """version = 2
probe = [{ name = "tip", point = [40, 30.5] }, { name = "cut", line = [[20, 20], [70, 44]] }]
"""
CORNERS = [((5, 5), (0, 0)), ((90, 8), (4, 0)), ((92, 60), (4, 3)), ((3, 58), (0, 3))]
CONTROL_POINTS = [{"pixel": pixel, "world": world} for pixel, world in CORNERS]


def write(name, text):
    with open(name, "w") as file:
        file.write(text)


def table_formats():
    with pytest.raises(flowvane.Error, match="no table `flo`") as refusal:
        flowvane.table("demo", "flo")
    return re.findall(r"\n  (\S+):", str(refusal.value))


def exported_fields(folder):
    times = pd.read_csv(f"{folder}/frames.csv")
    tables = [pd.read_csv(f"{folder}/{it:06}.csv").assign(frame=it) for it in times.frame]
    return pd.concat(tables).merge(times, on="frame")


def assert_same_fields(found, folder):
    expected = exported_fields(folder)
    assert list(found) == list(expected)
    assert np.array_equal(found.astype("f4"), expected.astype("f4"), equal_nan=True)


@pytest.fixture
def swing(scene):
    """A texture that swings at a fifth of the frame rate."""
    y, x = np.mgrid[:64, :96].astype("f4")
    still, shifts = scene(1)[0], 0.8 * np.sin(2 * np.pi * np.arange(41) / 5)
    move = {"interpolation": cv2.INTER_CUBIC, "borderMode": cv2.BORDER_REFLECT}
    frames = np.array([cv2.remap(still, x - np.float32(it), y, **move) for it in shifts])
    np.save("clip.npy", frames)
    return frames


def test_every_table_of_the_export_comes_as_the_program_writes_it(swing, program):
    write("probes.toml", PROBES_FILE)
    formats = table_formats()
    assert {"csv", "tracks", "probes", "profiles", "spectra", "stats", "modes"} <= set(formats)
    for name in formats:
        output = "out" if name == "csv" else f"{name}.csv"
        flags = "--settings probes.toml --fps 50 --pixel-length 0.5 --frames 1..39"
        program(f"export clip.npy {flags} --format {name} -o {output}")
        for source in ("clip.npy", swing):
            found = flowvane.table(
                source, name, probes=PROBES, fps=50, pixel_length=0.5, frames=range(1, 39)
            )
            assert len(found) == 1 if name == "discharge" else len(found) > 10
            if name == "csv":
                assert_same_fields(found, output)
            else:
                pd.testing.assert_frame_equal(found, pd.read_csv(output), check_exact=True)


@pytest.mark.parametrize(
    "name, options, flags",
    [
        ("stats", {"step": 16}, "--step 16"),
        ("tracks", {"tracks": 7}, "--tracks 7"),
        ("modes", {"frequency": 10, "step": 32}, "--frequency 10 --step 32"),
        ("modes", {"frequency": np.array([10, 12.5])}, "--frequency 10,12.5"),
    ],
)
def test_a_formats_options_are_keywords(swing, program, name, options, flags):
    program(f"export clip.npy --fps 50 --format {name} {flags} -o out.csv")
    found = flowvane.table(swing, name, fps=50, **options)
    pd.testing.assert_frame_equal(found, pd.read_csv("out.csv"), check_exact=True)


def test_fields_against_a_reference_have_the_programs_strain_and_gaps(swing, program):
    swing[:, :, 70:] = 128
    np.save("clip.npy", swing)
    flags = "--reference-frame 0 --frames 0..4 --step 5 --axis-angle 30 --rotate 90"
    program(f"export clip.npy {flags} --format csv -o out")
    found = flowvane.table(
        swing, "csv", reference_frame=0, frames=range(4), step=5, axis_angle=30, rotate=90
    )
    assert_same_fields(found, "out")
    assert found[found.valid].exx.notna().any() and not found.valid.all()


def test_the_summary_is_the_one_that_the_program_prints(swing, program):
    write("probes.toml", PROBES_FILE)
    call = "export clip.npy --settings probes.toml --fps 50 --format spectra --json -o out.csv"
    printed = {it.pop("name"): it for it in json.loads(program(call).stdout)["probes"]}
    summary = flowvane.table(swing, "spectra", probes=PROBES, fps=50).attrs["summary"]
    assert summary == printed and summary["tip"]["frequency"] == pytest.approx(10, abs=0.2)


@pytest.mark.parametrize("name", ["probes", "profiles", "spectra"])
@pytest.mark.parametrize(
    "names",
    [
        ["1", "007"],
        ["NA"],
        ["=x", "'a", "''", "nan", "True", " b ", 'c,"d"\\', "先端", "None", "x"],
    ],
)
def test_names_come_back_as_they_were_given(swing, name, names):
    probes = [{"name": it, "line": [(20, 20), (70, 44)]} for it in names]
    assert list(flowvane.table(swing, name, probes=probes).probe.unique()) == names


def test_the_tables_of_a_settings_file_are_keywords(scene, program):
    frames, polygon = scene(4), [[0, 0], [30, 0], [0, 40]]
    np.save("clip.npy", frames)
    mask = np.zeros((64, 96), bool)
    mask[50:, 60:] = True
    cv2.imwrite("mask.png", mask.astype(np.uint8))
    marks = "".join(f"[[control-point]]\npixel={list(a)}\nworld={list(b)}\n" for a, b in CORNERS)
    write(
        "all.toml",
        f"""version = 2
        measure = {{ length-unit = "m", exclude = "mask.png" }}
        exclude = [{{ polygon = {polygon} }}]
        lens = {{ focal = [120, 120], centre = [48, 32], distortion = [-0.2, 0, 0, 0, 0] }}
        straight-line = [{{ points = [[10, 32], [48, 32], [80, 32]] }}]
        {marks}""",
    )
    program("export clip.npy --settings all.toml --format csv -o out")
    keywords = {
        "control_points": CONTROL_POINTS,
        "length_unit": "m",
        "exclude": [mask, {"polygon": np.array(polygon)}],
        "lens": {"focal": (120, 120), "centre": (48, 32), "distortion": np.r_[-0.2, 0, 0, 0, 0]},
        "straight_lines": [{"points": [(10, 32), (48, 32), (80, 32)]}],
    }
    found = flowvane.table(frames, "csv", **keywords)
    assert_same_fields(found, "out")
    assert 3.5 < found.x_m.max() < 4.5
    data = flowvane.open_dataset(frames, **keywords)
    assert np.array_equal(data.u.values.ravel(), found.u_m_per_frame, equal_nan=True)


def test_a_keywords_table_takes_the_place_of_the_files_own(scene):
    write("s.toml", PROBES_FILE + "[measure]\npixel-length = 2\n")
    follower = {"name": "own", "point": (40, 40), "follows": True, "start_frame": 1}
    found = flowvane.table(scene(5), "probes", settings="s.toml", probe=follower)
    assert set(found.probe) == {"own"}
    assert np.allclose(found.x_px, [38, 40, 42, 44], atol=0.1)
    assert np.allclose(found.u_mm_per_frame, 4, atol=0.1)


def test_warnings_and_inferences_reach_the_callers_line(scene):
    frames = scene(30, 160, 120).repeat(2, axis=0)
    with pytest.warns(
        flowvane.FlowvaneWarning, match='inferred: .*repeat.*timing="stamps"'
    ) as said:
        found = flowvane.table(frames, "probes", probes=PROBES[:1])
    assert len(found) == 29 and said[0].filename == __file__
    with pytest.warns(flowvane.FlowvaneWarning, match="inferred: .*repeat"):
        assert flowvane.open_dataset(frames).compute().valid.any(["x", "y"]).sum() == 29
    with pytest.warns(flowvane.FlowvaneWarning, match="no vector was valid"):
        flowvane.table(np.full((3, 64, 96), 9, np.uint8), "stats", timing="stamps")
    tifffile.imwrite("a.ome.tif", scene(5), metadata={"axes": "TYX", "PhysicalSizeX": 0.5})
    with pytest.warns(flowvane.FlowvaneWarning, match="to a pixel; pixel_length sets another"):
        assert "x_mm" in flowvane.table("a.ome.tif", "stats")


@pytest.mark.parametrize(
    "name, settings, words",
    [
        ("statistics", {}, "no table `statistics`(?s:.*)stats"),
        ("probes", {}, "no probes; give some"),
        ("probes", {"probes": [(4, 3)]}, "probes takes a dict"),
        ("probes", {"probes": {"name": "a", "dot": (4, 3)}}, "probe: a probe has no `dot`"),
        ("probes", {"probes": {"name": "a", "point": (4, np.nan)}}, "only numbers"),
        ("probes", {"probes": PROBES * 2}, "another probe is named"),
        ("probes", {"probes": PROBES, "probe": PROBES}, "twice"),
        ("probes", {"probes": PROBES, "step": 4}, "step would have no effect on probes"),
        ("stats", {"step": 0}, "step cannot be 0"),
        ("stats", {"tracks": 9}, "no effect"),
        ("stats", {"preset": {"a": 1}}, "preset takes no dict"),
        ("stats", {"control_points": CONTROL_POINTS[:3]}, "control-point: "),
        ("stats", {"control_points": CONTROL_POINTS, "pixel_length": 2}, "no effect"),
        ("stats", {"exclude": [(0, 0), (9, 0), (0, 9)]}, "polygon"),
        ("stats", {"exclude": np.eye(9)}, "exclude: it is 9x9"),
        ("stats", {"exclude": np.ones((64, 96))}, "whole frame"),
        ("stats", {"background": np.full((64, 96), 999)}, "their scale"),
        ("stats", {"size": (96, 64)}, "its own layout"),
        ("stats", {"value_range": (0, 1)}, "no effect"),
        ("stats", {"frames": 3}, "range"),
        ("stats", {"frames": range(0, 9, 2)}, "by one"),
        ("stats", {"frames": range(50, 60)}, "ends before"),
        ("csv", {"frames": range(50, 60)}, "ends before"),
    ],
)
def test_bad_input_is_refused_with_its_cause(scene, name, settings, words):
    with pytest.raises(flowvane.Error, match=words):
        flowvane.table(scene(3), name, **settings)


def test_a_table_without_an_end_or_without_room_is_refused():
    with pytest.raises(flowvane.Error, match="no end"):
        flowvane.table("demo", "stats")
    with pytest.raises(flowvane.Error, match="GB of memory"):
        flowvane.table("demo", "csv", size=(96, 64), frames=range(10**10))
