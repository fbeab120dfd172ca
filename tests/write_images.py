"""Writes images as other programs do, and checks that flowvane reads each sample right.

usage: write_images.py FLOWVANE, in an empty folder
"""

import itertools
import subprocess
import sys
from pathlib import Path

import imagecodecs
import numpy as np
import tifffile

RANDOM = np.random.default_rng(1)
SHAPE = (3, 37, 52)


def read(name, *flags):
    """The frames of a source, through a recording of it."""
    command = [sys.argv[1], "record", name, "-o", "read.ser", "--force", *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    recording = Path("read.ser").read_bytes()
    colour, _, width, height, bits, count = np.frombuffer(recording, "<i4", 6, 18)
    shape = (count, height, width, 3) if colour == 100 else (count, height, width)
    samples = np.frombuffer(recording, "<u2" if bits > 8 else "u1", np.prod(shape), 178)
    return samples.reshape(shape), colour


def stretched(values):
    values = values.astype(float)
    return (values - values.min()) * 65535 / np.ptp(values)


def check(name, expected, *flags, label=None):
    found, _ = read(name, *flags)
    error = np.abs(found - expected.astype(float)).max() if found.shape == expected.shape else None
    assert error is not None and error <= 0.51, (name, label, found.shape, error)


def kinds_of_sample():
    """Each with what flowvane makes of it."""
    for kind in ["u1", "u2"]:
        stack = RANDOM.integers(0, np.iinfo(kind).max, SHAPE).astype(kind)
        yield stack, stack
    signed = RANDOM.integers(-3000, 3000, SHAPE).astype("i2")
    yield signed, signed - signed.min()
    wide = RANDOM.integers(0, 1 << 22, SHAPE).astype("u4")
    yield wide, stretched(wide)
    # Each frame has another range, and all are mapped alike.
    real = (RANDOM.random(SHAPE) * np.arange(1, 4)[:, None, None] - 0.5).astype("f4")
    yield real, stretched(real)


def tiff_stacks():
    codings = [(None, False), ("lzw", False), ("lzw", True), ("zlib", True), ("packbits", False)]
    codings += [("zstd", False), ("zstd", True)]
    chunks = [{"rowsperstrip": 5, "byteorder": ">"}, {"tile": (16, 32), "bigtiff": True}]
    for (stack, expected), coding, chunk in itertools.product(kinds_of_sample(), codings, chunks):
        options = {"compression": coding[0], "predictor": coding[1], **chunk}
        tifffile.imwrite("a.tif", stack, photometric="minisblack", **options)
        check("a.tif", expected, label=(stack.dtype, options))


def tiff_colours():
    for kind, tile in itertools.product(["u1", "u2"], [None, (16, 16)]):
        stack = RANDOM.integers(0, np.iinfo(kind).max, (*SHAPE, 3)).astype(kind)
        tifffile.imwrite("a.tif", stack, photometric="rgb", tile=tile)
        check("a.tif", stack)
        planes = np.moveaxis(stack, 3, 1)
        tifffile.imwrite("a.tif", planes, photometric="rgb", planarconfig="separate", tile=tile)
        check("a.tif", stack)
    indices = RANDOM.integers(0, 256, SHAPE).astype("u1")
    palette = np.tile(257 * np.arange(256)[::-1], (3, 1)).astype("u2")
    tifffile.imwrite("a.tif", indices, photometric="palette", colormap=palette)
    check("a.tif", 255 - indices)


def tiff_jpegs():
    """Decoders differ by a few counts, and by more where they enlarge the chroma."""
    y, x = np.mgrid[: SHAPE[1], : SHAPE[2]]
    colour = np.uint8([[60 + x + 9 * page, 200 - y, 90 + x + y] for page in range(3)]).transpose(
        0, 2, 3, 1
    )
    kinds = [
        (colour, "rgb", {}),
        (colour, "rgb", {"outcolorspace": "rgb"}),
        (colour[..., 0], "minisblack", {}),
    ]
    for (stack, photometric, more), chunk in itertools.product(
        kinds, [{"rowsperstrip": 16}, {"tile": (16, 32)}]
    ):
        tifffile.imwrite(
            "a.tif",
            stack,
            photometric=photometric,
            compression="jpeg",
            compressionargs=more,
            **chunk,
        )
        error = np.abs(read("a.tif")[0] - tifffile.imread("a.tif").astype(int))
        assert error.mean() < 1.5, (photometric, more, chunk, error.mean())


def packed(rows, bits):
    planes = (rows[..., None] >> np.arange(bits)[::-1]) & 1
    return np.packbits(planes.reshape(len(rows), -1).astype("u1"), axis=1)


def by_hand(name, size, bits, strip, tags):
    """One page of one strip, for what tifffile does not write."""
    height, width = size
    plain = {256: [width], 257: [height], 258: [bits], 262: [1], 273: [8], 279: [len(strip)]}
    body, entries = strip + bytes(len(strip) % 2), b""
    for tag, values in sorted({**plain, **tags}.items()):
        kind, value = (1, values) if isinstance(values, bytes) else (4, np.array(values, "<u4"))
        field = bytes(value)
        if len(field) > 4:
            field, body = (8 + len(body)).to_bytes(4, "little"), body + field
        entries += bytes(np.array([tag, kind, len(values), 0], "<u2")) + field
    start = b"II*\0" + (8 + len(body)).to_bytes(4, "little")
    Path(name).write_bytes(start + body + bytes([len(entries) // 12, 0]) + entries + bytes(4))


def tiff_packings():
    for bits, fill_order in itertools.product([10, 12, 14], [1, 2]):
        page = RANDOM.integers(0, 1 << bits, (37, 51))
        strip = packed(page, bits)
        if fill_order == 2:
            strip = np.packbits(np.unpackbits(strip, axis=1), axis=1, bitorder="little")
        by_hand("a.tif", page.shape, bits, strip.tobytes(), {266: [fill_order]})
        check("a.tif", page[None], label=(bits, fill_order))


def hyperstacks():
    stack = RANDOM.integers(0, 65535, (3, 2, 37, 52)).astype("u2")
    tifffile.imwrite("a.tif", stack, imagej=True, metadata={"axes": "TCYX"})
    tifffile.imwrite("b.tif", stack, imagej=True, truncate=True, metadata={"axes": "TCYX"})
    tifffile.imwrite("a.ome.tif", stack, metadata={"axes": "TCYX"})
    tifffile.imwrite(
        "c.tif", stack.swapaxes(0, 1), photometric="minisblack", metadata={"axes": "CTYX"}
    )
    tifffile.imwrite("d.tif", stack, photometric="minisblack", truncate=True)
    for name in ["a.tif", "b.tif", "c.tif", "d.tif", "a.ome.tif"]:
        check(name, stack[:, 0])
        check(name, stack[:, 1], "--track", "1")


def dng_folder():
    mosaics = RANDOM.integers(256, 4096, (3, 36, 52)).astype("u2")
    tags = {262: [32803], 33421: [2, 2], 33422: b"\2\1\1\0", 50714: [256], 50717: [4095]}
    Path("dng").mkdir()
    by_hand("dng/f1.dng", (36, 52), 16, mosaics[0].tobytes(), tags)
    by_hand("dng/f2.dng", (36, 52), 12, packed(mosaics[1], 12).tobytes(), tags)
    # Cinema cameras code a mosaic as two components of half its width.
    halves = mosaics[2].reshape(36, 26, 2)
    for coded, predictor in itertools.product([halves, mosaics[2]], range(1, 8)):
        jpeg = imagecodecs.jpeg8_encode(coded, lossless=True, predictor=predictor, bitspersample=12)
        by_hand("dng/f3.dng", (36, 52), 12, bytes(jpeg), {**tags, 259: [7]})
        check("dng", (mosaics - 256.0) * 65535 / (4095 - 256), label=predictor)
    assert read("dng")[1] == 11, "the pattern is BGGR"


def numpy_stacks():
    for stack, expected in kinds_of_sample():
        swapped = stack.astype(stack.dtype.newbyteorder(">"))
        for stored in [stack, swapped, np.asfortranarray(stack)]:
            np.save("a.npy", stored)
            check("a.npy", expected, label=stored.dtype)


for part in [
    tiff_stacks,
    tiff_colours,
    tiff_jpegs,
    tiff_packings,
    hyperstacks,
    dng_folder,
    numpy_stacks,
]:
    part()
