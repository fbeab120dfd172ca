// Bytes to samples. CPU twin: src/data/unpack.rs.
#pragma once
#include "common.cuh"

// A frame as it was delivered. Mirrored in src/engine/gpu/views.rs.
struct Raw {
    const unsigned char* bytes;
    int width, height, pitch_bytes;
    int coding;
    int shift, full_scale;
    int channels;
    int red_x, red_y, unused;
};

// Sample `index` of row `y`.
DEVICE int unpack(const Raw& raw, int coding, int index, int y) {
    const unsigned row = y * raw.pitch_bytes;
    const auto byte = [&](int at) { return int(__ldg(raw.bytes + (row + at))); };
    const auto word = [&](int at) { return byte(at) | byte(at + 1) << 8; };
    const int of_two = index & 1, of_four = index & 3;
    switch (coding) {
    case CODING_BYTES: return byte(index);
    case CODING_WORDS: return word(2 * index) >> raw.shift & raw.full_scale;
    case CODING_MIPI10: {
        const int group = (index >> 2) * 5;
        return byte(group + of_four) << 2 | (byte(group + 4) >> 2 * of_four & 3);
    }
    case CODING_MIPI12: {
        const int group = (index >> 1) * 3;
        return byte(group + of_two) << 4 | (byte(group + 2) >> 4 * of_two & 15);
    }
    case CODING_MIPI14: {
        const int group = (index >> 2) * 7, lows = word(group + 4) | byte(group + 6) << 16;
        return byte(group + of_four) << 6 | (lows >> 6 * of_four & 63);
    }
    case CODING_PFNC10: return word((index >> 2) * 5 + of_four) >> 2 * of_four & 1023;
    case CODING_PFNC12: return word((index >> 1) * 3 + of_two) >> 4 * of_two & 4095;
    case CODING_GIGE10: {
        const int group = (index >> 1) * 3;
        return byte(group + 2 * of_two) << 2 | (byte(group + 1) >> 4 * of_two & 3);
    }
    default: {
        const int group = (index >> 1) * 3;
        return byte(group + 2 * of_two) << 4 | (byte(group + 1) >> 4 * of_two & 15);
    }
    }
}
