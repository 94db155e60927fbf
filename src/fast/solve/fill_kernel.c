/* Fills a huge board in one pass down its rows. The columns are shuffled, and each in turn takes
 * the first row that it fits in a window of 56. The diagonals through a column's neighbouring rows
 * are neighbouring bits, so two loads test the whole window, and nearly every column fits
 * somewhere.
 *
 * Compiled for AVX2, a board of ten million takes a fifth less time than with the portable code. */
#include "base/random.h"
#include "base/simd/vector.h"
#include "huge.h"

enum {
    SCRAMBLE_ROUNDS = 3,
    GROUP = 24,     /* columns tried between two moves of the window */
    PATIENCE = 256, /* groups tried on one row, unless that is every column twice */
    GROUPS_PER_REPORT = 1 << 14,
    MOST_ASIDE = QUEENS_MAX_SEARCH_ROWS,
    FITS_CACHE = 1 << 21 /* up to this n, the diagonals in use take half a megabyte */
};

typedef struct {
    position *position; /* its columns are marked only at the end, which saves time */
    uint32_t keep;
    uint64_t random;

    /* To save memory the answer holds the empty columns too: they wait at its end. Rows are filled
     * from `top` on, and any waiting columns in their way are put aside. */
    uint32_t *columns;
    uint32_t top, first_waiting;
    uint32_t *aside, aside_count;
} fill_state;

/* Writes 0 to n - 1 in a random order. Shuffling by swaps would miss the cache every time. This
 * scrambles each number below a power of two instead, by steps that can be undone, so that none
 * repeats, and keeps those below n. */
static void shuffle(uint32_t *columns, uint32_t n, uint64_t random)
{
    unsigned width = highest_bit(n - 1) + 1;
    uint32_t last = (uint32_t)low_bits(width);
    uint32_t factors[SCRAMBLE_ROUNDS], offsets[SCRAMBLE_ROUNDS];
    for (unsigned round = 0; round < SCRAMBLE_ROUNDS; round++) {
        factors[round] = (uint32_t)random_next(&random) | 1;
        offsets[round] = (uint32_t)random_next(&random);
    }
    vec32 numbers = {0};
    for (uint32_t lane = 0; lane < LANES32; lane++)
        numbers[lane] = lane;

    for (uint32_t written = 0; written < n; numbers += (uint32_t)LANES32) {
        vec32 scrambled = numbers;
        for (unsigned round = 0; round < SCRAMBLE_ROUNDS; round++) {
            scrambled = (scrambled * factors[round] + offsets[round]) & last;
            scrambled ^= scrambled >> width / 2;
        }
        unsigned kept = nonzero_lanes((scrambled - n) >> 31);
        if (n - written >= LANES32) {
            store_packed(columns + written, scrambled, make_packer(kept));
            written += count_lanes(kept);
        } else { /* a whole vector would pass the end */
            for (; kept; kept &= kept - 1)
                columns[written++] = scrambled[lowest_bit(kept)];
        }
    }
}

/* Queens scattered evenly would need every one of the longest diagonals, and leave the last rows no
 * square. So rows near an edge lean to central columns, as they do in most solutions: of three
 * pairs in eight, picked by their lowest bits, the more central column goes to the edge. */
static void lean(uint32_t *restrict edge, uint32_t *restrict middle, uint32_t count, uint32_t n)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t a = edge[i];
        uint32_t b = middle[i];
        bool swap = ((a ^ b) % 8 < 3) & (off_centre(a, n) > off_centre(b, n));
        edge[i] = swap ? b : a;
        middle[i] = swap ? a : b;
    }
}

static void queue_columns(fill_state *f, uint32_t n)
{
    shuffle(f->columns, n, random_next(&f->random));
    lean(f->columns, f->columns + n / 2, n / 4, n);
    lean(f->columns + n - n / 4, f->columns + n / 4, n / 4, n);
    if (f->position->empty_rows == n)
        return;
    f->first_waiting = n;
    for (uint32_t i = n; i-- > 0;)
        if (!bit_at(f->position->taken.bits, f->columns[i]))
            f->columns[--f->first_waiting] = f->columns[i];
}

/* A column that fitted no row waits again, at a random place. */
static void put_back(fill_state *f, uint32_t n, uint32_t column)
{
    uint32_t *waiting = f->columns + --f->first_waiting;
    uint32_t place = random_below(&f->random, n - f->first_waiting);
    waiting[0] = waiting[place];
    waiting[place] = column;
}

/* Tries the next group of columns on the `empty` rows of the window. Returns those still empty. */
SPECIALISED uint64_t place_group(fill_state *f, uint32_t n, uint64_t empty, bool any_blocked)
{
    position *p = f->position;
    attacks taken = {.n = n, .bits = p->taken.bits};
    uint32_t count = (uint32_t)least(GROUP, least(n - f->first_waiting, p->empty_rows - f->keep));
    const uint32_t *group = f->columns + f->first_waiting;
    uint32_t top = f->top;
    uint32_t *window = f->columns + top;
    uint32_t missed[GROUP];
    uint32_t misses = 0;
    bool prefetching = n > FITS_CACHE && f->first_waiting + 2 * GROUP <= n;

    for (size_t i = 0; i < count; i++) {
        if (prefetching) { /* saves a quarter at 100 million */
            queens_square later = {top, group[i + GROUP]};
            prefetch(taken.bits + upper_left_line(&taken, later) / 8);
            prefetch(taken.bits + upper_right_line(&taken, later) / 8);
        }
        queens_square s = {top, group[i]};
        size_t left = upper_left_line(&taken, s);
        size_t right = upper_right_line(&taken, s);
        uint64_t fits = empty & ~(stretch_at(taken.bits, left) | stretch_at(taken.bits, right));
        if (any_blocked)
            fits &= ~qn_squares_below(&p->blocked, s);
        if (fits) {
            uint64_t queen = fits & -fits;
            set_in_stretch(taken.bits, left, queen);
            set_in_stretch(taken.bits, right, queen);
            window[lowest_bit(queen)] = s.column;
            empty ^= queen;
        } else {
            missed[misses++] = s.column;
        }
    }
    f->first_waiting += count;
    p->empty_rows -= count - misses;
    for (uint32_t i = 0; i < misses; i++)
        put_back(f, n, missed[i]);
    return empty;
}

/* Fills some thousands of rows, and returns whether to go on. The window starts at the first empty
 * row, or past it once patience with that row runs out. */
static bool fill_rows(fill_state *f, uint32_t n)
{
    position *p = f->position;
    for (uint32_t groups = 0, waited = 0; groups < GROUPS_PER_REPORT; groups++) {
        while (f->first_waiting < least(f->top + STRETCH, n) && f->aside_count < MOST_ASIDE)
            f->aside[f->aside_count++] = f->columns[f->first_waiting++];
        if (p->empty_rows <= f->keep || f->first_waiting == n || f->aside_count == MOST_ASIDE)
            return false;

        uint64_t before = ~stretch_at(p->filled_rows, f->top) & low_bits(STRETCH);
        uint64_t empty = before;
        if (empty & 1)
            empty =
                p->blocked.runs ? place_group(f, n, empty, true) : place_group(f, n, empty, false);
        set_in_stretch(p->filled_rows, f->top, before ^ empty);
        waited = empty & 1 ? waited + 1 : 0;
        if (waited >= least(PATIENCE, 2 + 2 * (n - f->first_waiting) / GROUP)) {
            empty ^= 1;
            waited = 0;
        }
        f->top += lowest_bit(empty | bit(STRETCH));
    }
    return true;
}

/* Every column is taken but those that are left. */
static void mark_columns(const fill_state *f, uint32_t n)
{
    uint8_t *taken = f->position->taken.bits;
    memset(taken, 0xff, n / 8);
    set_in_stretch(taken, n / 8 * 8, low_bits(n % 8));
    for (uint32_t i = 0; i < f->aside_count; i++)
        clear_bit(taken, f->aside[i]);
    for (uint32_t i = f->first_waiting; i < n; i++)
        clear_bit(taken, f->columns[i]);
}

queens_status KERNEL(qn_fill)(settings *run, position *p, uint32_t keep, uint64_t random,
                              uint32_t *columns)
{
    uint32_t n = p->puzzle->n;
    fill_state f = {.position = p, .keep = keep, .random = random};
    f.columns = columns;
    f.aside = malloc(MOST_ASIDE * sizeof *f.aside);
    if (!f.aside)
        return QUEENS_NO_MEMORY;
    queue_columns(&f, n);
    queens_status status = QUEENS_OK;
    while (status == QUEENS_OK && fill_rows(&f, n))
        status = qn_report(run, 0); /* it may have to start again, so no share is done */
    mark_columns(&f, n);
    free(f.aside);
    return status;
}
