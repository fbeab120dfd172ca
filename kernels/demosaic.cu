// A raw frame to its picture and its luma. CPU twin: src/engine/cpu/demosaic.rs.
#include "unpack.cuh"

constexpr int ROWS = DEMOSAIC_TILE_HEIGHT / DEMOSAIC_THREAD_ROWS;
static_assert(ROWS % 2 == 0 && MARGIN_PX % 2 == 0, "a thread starts on an even row");
constexpr int REACH = 2;
using Tile = float[DEMOSAIC_TILE_HEIGHT + 2 * REACH][DEMOSAIC_TILE_WIDTH + 2 * REACH];

// Folds `index` into 0..len by mirroring about the first and last, which keeps a mosaic's pattern.
DEVICE int mirror(int index, int len) {
    index = max(index, -index);
    index = min(index, 2 * len - 2 - index);
    return clamp(max(index, -index), 0, len - 1);
}

DEVICE void fill_tile(const Raw& raw, int coding, int left, int top, Tile& tile) {
    const int x = mirror(left + threadIdx.x - REACH, raw.width);
#pragma unroll
    for (int step = 0; step < ROWS + 1; ++step) {
        const int row = step * DEMOSAIC_THREAD_ROWS + threadIdx.y;
        tile[row][threadIdx.x] = unpack(raw, coding, x, mirror(top + row - REACH, raw.height));
    }
    const int thread = threadIdx.y * DEMOSAIC_TILE_WIDTH + threadIdx.x;
    const int row = thread / (2 * REACH), column = DEMOSAIC_TILE_WIDTH + thread % (2 * REACH);
    if (row < DEMOSAIC_TILE_HEIGHT + 2 * REACH) {
        tile[row][column] = unpack(raw, coding, mirror(left + column - REACH, raw.width),
                                   mirror(top + row - REACH, raw.height));
    }
}

// Red, green, blue and luma, in steps of a sample.
DEVICE float4 interpolate(const Tile& tile, int column, int row, bool red_row, bool is_green,
                          bool malvar) {
    const auto at = [&](int right, int down) { return tile[row + down][column + right]; };
    const float centre = at(0, 0), beside = at(-1, 0) + at(1, 0), upright = at(0, -1) + at(0, 1);
    const float diagonal = (at(-1, -1) + at(1, -1)) + (at(-1, 1) + at(1, 1));
    // Estimates of the colour that lies on all four sides, left and right, above and below, and on
    // the diagonals.
    float of_cross = (beside + upright) * 0.25f, of_row = beside * 0.5f;
    float of_column = upright * 0.5f, of_corners = diagonal * 0.25f;
    // BT.601, with green blurred at its own pixels as much as at the others.
    const float this_share = red_row ? 0.299f : 0.114f, other_share = red_row ? 0.114f : 0.299f;
    const float luma = this_share * (is_green ? of_row : centre) +
                       other_share * (is_green ? of_column : of_corners) +
                       0.587f * (is_green ? 0.5f * (centre + of_corners) : of_cross);
    if (malvar) {
        const float beside2 = at(-2, 0) + at(2, 0), upright2 = at(0, -2) + at(0, 2);
        const float detail = 4.0f * centre - (beside2 + upright2);
        const float at_green = 5.0f * centre - diagonal;
        of_cross += detail * 0.125f;
        of_row += (at_green + (0.5f * upright2 - beside2)) * 0.125f;
        of_column += (at_green + (0.5f * beside2 - upright2)) * 0.125f;
        of_corners += detail * 0.1875f;
    }
    const float green = is_green ? centre : of_cross;
    const float this_rows = is_green ? of_row : centre;
    const float other_rows = is_green ? of_column : of_corners;
    return {red_row ? this_rows : other_rows, green, red_row ? other_rows : this_rows, luma};
}

DEVICE float4 read_colour(const Raw& raw, int x, int y) {
    if (raw.channels == CHANNELS_GREY) {
        const float grey = unpack(raw, raw.coding, x, y);
        return {grey, grey, grey, grey};
    }
    const auto channel = [&](int index) -> float {
        return raw.coding == CODING_BYTES ? unpack(raw, CODING_BYTES, index, y)
                                          : unpack(raw, CODING_WORDS, index, y);
    };
    const float red = channel(3 * x), green = channel(3 * x + 1), blue = channel(3 * x + 2);
    return {red, green, blue, fmaf(red - green, 0.299f, fmaf(blue - green, 0.114f, green))};
}

DEVICE void write_pixel(unsigned* picture, unsigned at, float4 colour, bool deep, float gain) {
    const auto level = [&](float sample) {
        return min(__float2uint_rz(fmaf(sample, gain, 0.5f)), deep ? 65535u : 255u);
    };
    const unsigned red = level(colour.x), green = level(colour.y), blue = level(colour.z);
    if (deep) {
        reinterpret_cast<uint2*>(picture)[at] = {red | green << 16, blue | 0xffff0000u};
    } else {
        picture[at] = red | green << 8 | blue << 16 | 0xff000000u;
    }
}

// demosaic: colour and grey frames are only converted.
// Block:  a tile of the luma plane, margins included, whose samples are unpacked to shared memory.
// Thread: ROWS pixels of one column.
// Writes: `picture`, RGBA of 8 bits or for deeper samples of 16; and unless its origin is null,
//         `luma`.
// Border: a mosaic is mirrored about its edge pixel.
KERNEL __launch_bounds__(DEMOSAIC_TILE_WIDTH* DEMOSAIC_THREAD_ROWS)
    demosaic(Raw raw, int malvar, float picture_gain, unsigned* picture, float luma_gain,
             Plane luma) {
    __shared__ Tile tile;
    const int tile_x = blockIdx.x * DEMOSAIC_TILE_WIDTH - MARGIN_PX,
              tile_y = blockIdx.y * DEMOSAIC_TILE_HEIGHT - MARGIN_PX;
    // A tile that lies wholly in the margin reads the edge that it repeats.
    const int left = min(tile_x, raw.width - 1), top = min(tile_y, raw.height - 1);
    if (raw.channels == CHANNELS_BAYER) {
        if (raw.coding == CODING_BYTES) {
            fill_tile(raw, CODING_BYTES, left, top, tile);
        } else {
            fill_tile(raw, raw.coding, left, top, tile);
        }
        __syncthreads();
    }
    const int out_x = tile_x + threadIdx.x, first_y = tile_y + threadIdx.y * ROWS;
    if (out_x >= raw.width + MARGIN_PX) return;
    const int x = clamp(out_x, 0, raw.width - 1);
    const bool deep = raw.full_scale > 255;
    const auto develop = [&](int y, int tile_row, bool malvar) {
        const bool red_row = (y & 1) == raw.red_y, is_green = ((x ^ raw.red_x) & 1) == red_row;
        return interpolate(tile, x - left + REACH, tile_row + REACH, red_row, is_green, malvar);
    };
    // The usual case, unrolled and without branches, so that neighbouring rows share their reads.
    const auto develop_column = [&](bool deep) {
        float4 colours[ROWS];
#pragma unroll
        for (int row = 0; row < ROWS; ++row)
            colours[row] = develop(row, threadIdx.y * ROWS + row, true);
        float* column = luma.address(out_x, first_y);
        if (luma.origin) {
#pragma unroll
            for (int row = 0; row < ROWS; ++row)
                column[row * luma.pitch] = colours[row].w * luma_gain;
        }
        if (x != out_x) return;
#pragma unroll
        for (int row = 0; row < ROWS; ++row) {
            write_pixel(picture, (first_y + row) * raw.width + x, colours[row], deep, picture_gain);
        }
    };
    if (raw.channels == CHANNELS_BAYER && malvar && first_y >= 0 && first_y + ROWS <= raw.height) {
        return deep ? develop_column(true) : develop_column(false);
    }
#pragma unroll 2
    for (int out_y = first_y; out_y < min(first_y + ROWS, raw.height + MARGIN_PX); ++out_y) {
        const int y = clamp(out_y, 0, raw.height - 1);
        const float4 colour =
            raw.channels == CHANNELS_BAYER ? develop(y, y - top, malvar) : read_colour(raw, x, y);
        if (luma.origin) *luma.address(out_x, out_y) = colour.w * luma_gain;
        if (x == out_x && y == out_y)
            write_pixel(picture, y * raw.width + x, colour, deep, picture_gain);
    }
}
