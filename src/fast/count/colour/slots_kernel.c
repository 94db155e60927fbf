/* Slices a list of survivors into the slots of the diagonals, which script.h describes.
 *
 * Slicing is a transposition. Each byte of a layer takes a run of eight survivors from the list,
 * and the j-th of them becomes bit j of that byte in every slot. */
#include "kernel.h"

/* Deals four vectors' bytes out by turns. Done to the rows of a 16 x 16 matrix in fours, and then
 * again, this transposes it; and each 16-byte part of the vectors has a matrix of its own. */
SPECIALISED void zip_twice(vec8 a, vec8 b, vec8 c, vec8 d, vec8 *to)
{
    to[0] = zip_low8(zip_low8(a, c), zip_low8(b, d));
    to[1] = zip_high8(zip_low8(a, c), zip_low8(b, d));
    to[2] = zip_low8(zip_high8(a, c), zip_high8(b, d));
    to[3] = zip_high8(zip_high8(a, c), zip_high8(b, d));
}

/* One round of transposing a matrix of bits in every byte. In each pair of rows `size` apart, runs
 * of `size` bits change places: the first row's odd runs with the second row's even runs. */
SPECIALISED void swap_runs(vec32 rows[8], unsigned size)
{
    uint32_t even_runs = UINT32_MAX / ((1U << size) + 1);
#pragma GCC unroll 8
    for (unsigned i = 0; i < 8; i++)
        if (!(i & size)) {
            vec32 change = (rows[i] >> size ^ rows[i + size]) & even_runs;
            rows[i] ^= change << size;
            rows[i + size] ^= change;
        }
}

/* Fills the slots of the eight diagonals in one byte of the words. Only the bits in `used` stand
 * for survivors; the rest must fit no tail. */
SPECIALISED void slice_bits(vec8 (*bytes)[4], size_t byte, vec8 used, vec8 *slots)
{
    vec32 rows[8];
#pragma GCC unroll 8
    for (size_t j = 0; j < 8; j++)
        rows[j] = (vec32)bytes[j][byte_of_word(byte)];
    swap_runs(rows, 4);
    swap_runs(rows, 2);
    swap_runs(rows, 1);
#pragma GCC unroll 8
    for (size_t b = 0; b < 8; b++)
        slots[8 * byte + b] = ~(vec8)rows[b] & used;
}

/* First whole bytes move and then the bits within them, in groups that fit in registers. */
void KERNEL(qn_slice)(const counter *c, const survivors *list, size_t offset,
                      const uint32_t *starts, vec8 lengths, unsigned layer)
{
    /* A part of a vector holds half a run. */
    const uint32_t *halves[] = {list->sums + offset, list->sums + offset + RUN / 2,
                                list->differences + offset, list->differences + offset + RUN / 2};
    vec8 halfway[4][4][4];
    for (size_t i = 0; i < 4; i++) {
        uint32_t at[VECTOR_BYTES]; /* a copy stays in registers */
#pragma GCC unroll 16
        for (size_t lane = 0; lane < VECTOR_BYTES; lane += 4)
            at[lane] = starts[lane + i];
#pragma GCC unroll 4
        for (size_t h = 0; h < 4; h++)
            zip_twice(load_parts(halves[h], at), load_parts(halves[h], at + 4),
                      load_parts(halves[h], at + 8), load_parts(halves[h], at + 12), halfway[h][i]);
    }
    /* By survivor, for the sums and then the differences; and by byte of its word. */
    vec8 bytes[2 * RUN][4];
    for (size_t h = 0; h < 4; h++)
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++)
            zip_twice(halfway[h][0][i], halfway[h][1][i], halfway[h][2][i], halfway[h][3][i],
                      bytes[4 * h + i]);

    vec8 used = {0};
#pragma GCC unroll 8
    for (uint8_t j = RUN; j-- > 0;)
        used = used + used - (vec8)(lengths > j);
    vec8 *slots = (vec8 *)c->space->slots.data + (size_t)layer * SLOTS;
    slots[ALL_SURVIVORS_SLOT] = used;
    for (size_t byte = 0; 8 * byte < c->cells.balance->board->n; byte++) {
        slice_bits(bytes, byte, used, slots + SUM_SLOTS);
        slice_bits(bytes + RUN, byte, used, slots + DIFFERENCE_SLOTS);
    }
}
