"""Dense optical flow for NumPy arrays and recordings, on any GPU or the CPU.

Settings are keywords with the names of the program's flags, as in `preset="measure"` and
`pixel_length=0.05`. `settings="file.toml"` starts from a settings file, and the tables of
such a file are keywords too, as in `probes=[{"name": "tip", "point": (40, 30)}]`.
"""

import os
import sys

from ._dataset import open_dataset
from ._native import VERSION, Error, FlowvaneWarning
from ._pairs import Engine, pair, uncertainty_of
from ._table import table

__all__ = ["Engine", "Error", "FlowvaneWarning", "open_dataset", "pair", "table", "uncertainty_of"]
__version__ = VERSION

# Without a desktop, the part of Mesa that asks one for its favourite GPU prints an error.
if (
    sys.platform == "linux"
    and not os.path.isabs(os.environ.get("XDG_RUNTIME_DIR", ""))
    and "MESA_VK_DEVICE_SELECT" not in os.environ
):
    os.environ.setdefault("NODEVICE_SELECT", "1")
