// Converts a raw frame to its picture and its luma. CPU twin: src/engine/cpu/frame/demosaic.rs.
#include "yuv.slangh"

// The rows of one thread. Their number is even, as MARGIN_PX is, so a thread starts on an even row.
static const int ROWS = DEMOSAIC_TILE_HEIGHT / DEMOSAIC_THREAD_ROWS;
static const int REACH = 2;
groupshared float tile[DEMOSAIC_TILE_HEIGHT + 2 * REACH][DEMOSAIC_TILE_WIDTH + 2 * REACH];

// Folds `index` into 0..len by mirroring about the first and last, which keeps a mosaic's pattern.
int mirror(int index, int len) {
    index = abs(index);
    return min(abs(min(index, 2 * len - 2 - index)), len - 1);
}

INLINE float read_sample<bool IS_BYTES>(Raw raw, int x, int y) {
    let at = raw.source_pixel(mirror(x - REACH, raw.width), mirror(y - REACH, raw.height));
    return float(IS_BYTES ? raw.byte(at.y * raw.pitch_bytes + at.x) : raw.unpack(at.x, at.y));
}

INLINE void fill_tile<bool IS_BYTES>(Raw raw, int left, int top) {
    UNROLLED_FOR (int step = 0; step < ROWS + 1; ++step) {
        let row = step * DEMOSAIC_THREAD_ROWS + local_y();
        tile[row][local_x()] = read_sample<IS_BYTES>(raw, left + local_x(), top + row);
    }
    let index = local_y() * DEMOSAIC_TILE_WIDTH + local_x();
    let row = index / (2 * REACH);
    let column = DEMOSAIC_TILE_WIDTH + index % (2 * REACH);
    if (row < DEMOSAIC_TILE_HEIGHT + 2 * REACH)
        tile[row][column] = read_sample<IS_BYTES>(raw, left + column, top + row);
}

// Red, green, blue and luma, in steps of a sample, of the pixel (x, y), which is at `column` and
// `row` of the tile.
float4 interpolate(Raw raw, int x, int y, int column, int row, bool malvar) {
    let red_row = (y & 1) == raw.red_y;
    let is_green = (((x ^ raw.red_x) & 1) == 1) == red_row;
    let centre = tile[row][column];
    let beside = tile[row][column - 1] + tile[row][column + 1];
    let upright = tile[row - 1][column] + tile[row + 1][column];
    let diagonal = (tile[row - 1][column - 1] + tile[row - 1][column + 1]) +
                   (tile[row + 1][column - 1] + tile[row + 1][column + 1]);
    // Estimates of the colour that lies on all four sides, left and right, above and below, and on
    // the diagonals.
    float of_cross = (beside + upright) * 0.25f, of_row = beside * 0.5f;
    float of_column = upright * 0.5f, of_corners = diagonal * 0.25f;
    // The luma is BT.601, with green blurred at its own pixels as much as at the others.
    let luma = select(red_row, 0.299f, 0.114f) * select(is_green, of_row, centre) +
               select(red_row, 0.114f, 0.299f) * select(is_green, of_column, of_corners) +
               0.587f * select(is_green, 0.5f * (centre + of_corners), of_cross);
    if (malvar) {
        let beside2 = tile[row][column - 2] + tile[row][column + 2];
        let upright2 = tile[row - 2][column] + tile[row + 2][column];
        let detail = 4.0f * centre - (beside2 + upright2);
        let at_green = 5.0f * centre - diagonal;
        of_cross += detail * 0.125f;
        of_row += (at_green + (0.5f * upright2 - beside2)) * 0.125f;
        of_column += (at_green + (0.5f * beside2 - upright2)) * 0.125f;
        of_corners += detail * 0.1875f;
    }
    let this_rows = select(is_green, of_row, centre);
    let other_rows = select(is_green, of_column, of_corners);
    return float4(select(red_row, this_rows, other_rows), select(is_green, centre, of_cross),
                  select(red_row, other_rows, this_rows), luma);
}

float4 read_colour(Raw raw, Yuv yuv, int2 stored_pixel) {
    let x = stored_pixel.x;
    let y = stored_pixel.y;
    if (raw.channels == CHANNELS_GREY) return float4(raw.unpack(x, y));
    int3 levels;
    if (yuv.white > 0) {
        levels = yuv.colour(raw, x, y);
    } else {
        levels = int3(raw.whole(3 * x, y), raw.whole(3 * x + 1, y), raw.whole(3 * x + 2, y));
    }
    let rgb = float3(levels);
    return float4(rgb, fma(rgb.r - rgb.g, 0.299f, fma(rgb.b - rgb.g, 0.114f, rgb.g)));
}

// The bits of the half float that is nearest to a level's share of 65535.
uint to_half(uint level) {
    let share = float(level) * (1.0f / 65535.0f);
    return level < 4 ? level << 8 : (asuint(share) - (112u << 23) + 0x1000u) >> 13;
}

// An RGBA picture of 8 bits, or of 16 for a `deep` frame. In a picture for a texture, those 16 bits
// are half floats.
struct Picture {
    RWValues<uint> words;
    float gain;
    // The pitch is 0 if the picture is not there.
    int pitch_px;
    int is_for_texture, unused;

    void put(int x, int y, float4 colour, bool deep) {
        let at = y * pitch_px + x;
        uint levels[4] = {0, 0, 0, 65535};
        UNROLLED_FOR (int channel = 0; channel < 3; ++channel) {
            levels[channel] =
                min(uint(max(fma(colour[channel], gain, 0.5f), 0.0f)), select(deep, 65535u, 255u));
        }
        if (deep) {
            if (is_for_texture != 0) {
                UNROLLED_FOR (int channel = 0; channel < 4; ++channel)
                    levels[channel] = to_half(levels[channel]);
            }
            words[2 * at] = levels[0] | levels[1] << 16;
            words[2 * at + 1] = levels[2] | levels[3] << 16;
        } else {
            words[at] = levels[0] | levels[1] << 8 | levels[2] << 16 | 0xff000000u;
        }
    }
};

// demosaic: turns a frame, and interpolates a mosaic's colours. Colour and grey frames are only
// converted. Block:  a tile of the luma plane, margins included, whose samples are unpacked to
// shared memory. Thread: ROWS pixels of one column. Writes: `picture` and `luma`, each if it is
// there. Border: a mosaic is mirrored about its edge pixel.
KERNEL(DEMOSAIC_TILE_WIDTH* DEMOSAIC_THREAD_ROWS)
void demosaic(uniform Raw raw, uniform int malvar, uniform float luma_gain, uniform Picture picture,
              uniform RWPlane luma, uniform Yuv yuv) {
    let tile_x = block_x() * DEMOSAIC_TILE_WIDTH - MARGIN_PX;
    let tile_y = block_y() * DEMOSAIC_TILE_HEIGHT - MARGIN_PX;
    // A tile that lies wholly in the margin reads the edge that it repeats.
    let left = min(tile_x, raw.width - 1);
    let top = min(tile_y, raw.height - 1);
    let is_mosaic = raw.channels == CHANNELS_BAYER;
    if (is_mosaic) {
        if (raw.coding == CODING_BYTES) {
            fill_tile<true>(raw, left, top);
        } else {
            fill_tile<false>(raw, left, top);
        }
        barrier();
    }
    let out_x = tile_x + local_x();
    let first_y = tile_y + local_y() * ROWS;
    if (out_x >= raw.width + MARGIN_PX) return;
    let x = clamp(out_x, 0, raw.width - 1);
    let column = x - left + REACH;
    let deep = raw.full_scale > 255;
    let has_luma = luma.shape.width > 0;
    let has_picture = picture.pitch_px > 0 && x == out_x;
    // The usual case is unrolled and without branches, so that neighbouring rows share their reads.
    if (is_mosaic && malvar != 0 && first_y >= 0 && first_y + ROWS <= raw.height) {
        float4 colours[ROWS];
        UNROLLED_FOR (int row = 0; row < ROWS; ++row)
            colours[row] = interpolate(raw, x, row, column, local_y() * ROWS + row + REACH, true);
        if (has_luma) {
            UNROLLED_FOR (int row = 0; row < ROWS; ++row)
                luma.values[luma.shape.index(out_x, first_y + row)] = colours[row].w * luma_gain;
        }
        if (!has_picture) return;
        if (deep) {
            UNROLLED_FOR (int row = 0; row < ROWS; ++row)
                picture.put(x, first_y + row, colours[row], true);
        } else {
            UNROLLED_FOR (int row = 0; row < ROWS; ++row)
                picture.put(x, first_y + row, colours[row], false);
        }
        return;
    }
    for (int out_y = first_y; out_y < min(first_y + ROWS, raw.height + MARGIN_PX); ++out_y) {
        let y = clamp(out_y, 0, raw.height - 1);
        let colour = is_mosaic ? interpolate(raw, x, y, column, y - top + REACH, malvar != 0)
                               : read_colour(raw, yuv, raw.source_pixel(x, y));
        if (has_luma) luma.values[luma.shape.index(out_x, out_y)] = colour.w * luma_gain;
        if (has_picture && y == out_y) picture.put(x, y, colour, deep);
    }
}
