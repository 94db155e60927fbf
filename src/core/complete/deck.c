#include "deck.h"

#include "core/random.h"

enum { ROUNDS = 3 };

/* Shuffling by swaps would miss the cache at every card. This scrambles each number below a power
 * of two instead, by steps that can be undone, so that none repeats. It keeps those below n. */
static void shuffle(uint32_t *deck, uint32_t n, uint64_t random)
{
    unsigned width = 0;
    while (bit(width) < n)
        width++;
    uint32_t factors[ROUNDS], offsets[ROUNDS], last = (uint32_t)low_bits(width);
    for (unsigned round = 0; round < ROUNDS; round++) {
        factors[round] = (uint32_t)random_next(&random) | 1;
        offsets[round] = (uint32_t)random_next(&random);
    }
    vec32 numbers = {0};
    for (uint32_t lane = 0; lane < LANES32; lane++)
        numbers[lane] = lane;

    for (uint32_t dealt = 0; dealt < n; numbers += (uint32_t)LANES32) {
        vec32 cards = numbers;
        for (unsigned round = 0; round < ROUNDS; round++) {
            cards = (cards * factors[round] + offsets[round]) & last;
            cards ^= cards >> width / 2;
        }
        unsigned kept = nonzero_lanes((cards - n) >> 31);
        if (n - dealt >= LANES32) {
            store_packed(deck + dealt, cards, make_packer(kept));
            dealt += count_bits(kept);
        } else { /* a whole vector would pass the end */
            for (; kept; kept &= kept - 1)
                deck[dealt++] = cards[lowest_bit(kept)];
        }
    }
}

static uint32_t off_centre(uint32_t column, uint32_t n)
{
    return 2 * column > n ? 2 * column - n : n - 2 * column;
}

/* Of three pairs in eight, picked by their lowest bits, the more central card goes to the edge. */
static void lean(uint32_t *restrict edge, uint32_t *restrict middle, uint32_t count, uint32_t n)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t a = edge[i], b = middle[i];
        bool swap = ((a ^ b) % 8 < 3) & (off_centre(a, n) > off_centre(b, n));
        edge[i] = swap ? b : a;
        middle[i] = swap ? a : b;
    }
}

/* Queens spread evenly would need every one of the longest diagonals, and leave the last rows no
 * square. So the top and bottom quarters lean to central columns, as they do in most solutions. */
void KERNEL(qn_shuffle_deck)(uint32_t *deck, uint32_t n, uint64_t random)
{
    shuffle(deck, n, random);
    lean(deck, deck + n / 2, n / 4, n);
    lean(deck + n - n / 4, deck + n / 4, n / 4, n);
}
