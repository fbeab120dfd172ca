"""Reads the series in the folder `vtk` with VTK, and compares it with the tables in `csv`."""

import sys
from xml.etree import ElementTree

import numpy as np
import pandas as pd
from vtkmodules.util.numpy_support import vtk_to_numpy
from vtkmodules.vtkCommonExecutionModel import vtkStreamingDemandDrivenPipeline
from vtkmodules.vtkIOXML import vtkXMLStructuredGridReader

motion, unit = sys.argv[1:]
frames = pd.read_csv("csv/frames.csv")
series = list(ElementTree.parse("vtk/fields.pvd").iter("DataSet"))
assert np.allclose([float(entry.get("timestep")) for entry in series], frames.time_s)
for entry, frame, time_s in zip(series, frames.frame, frames.time_s, strict=True):
    reader = vtkXMLStructuredGridReader()
    reader.SetFileName(f"vtk/{entry.get('file')}")
    reader.Update()
    times = reader.GetOutputInformation(0).Get(vtkStreamingDemandDrivenPipeline.TIME_STEPS())
    assert np.allclose(times, [time_s])

    grid, table = reader.GetOutput(), pd.read_csv(f"csv/{frame:06}.csv")
    data = grid.GetPointData()
    assert grid.GetExtent() == (0, table.x_px.nunique() - 1, 0, table.y_px.nunique() - 1, 0, 0)
    assert data.GetVectors().GetName() == f"{motion}_{unit}"
    wanted = {f"{motion}_{unit}": table[[f"u_{unit}", f"v_{unit}"]].assign(w=0)}
    wanted["pixel"] = table[["x_px", "y_px"]]
    for name in table.columns:
        if not name.startswith(("x_", "y_", "u_", "v_", "uncertainty_px")):
            wanted[name] = table[name]
    assert {"valid", f"uncertainty_{unit}"} < set(wanted)
    for name, values in wanted.items():
        found = vtk_to_numpy(data.GetArray(name))
        found = np.where(np.isfinite(found), found, np.nan)
        assert np.allclose(found, values, rtol=1e-6, atol=0, equal_nan=True), name

    points, has_place = vtk_to_numpy(grid.GetPoints().GetData()), table.x_m.notna()
    assert np.isfinite(points).all() and not has_place.all()
    assert np.allclose(points[has_place], table[has_place][["x_m", "y_m"]].assign(z=0))
    is_visible = [bool(grid.IsPointVisible(at)) for at in range(len(table))]
    assert is_visible == list(table[f"u_{unit}"].notna())
    assert table.valid.any() and not table[has_place].valid.all()
