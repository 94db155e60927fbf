/* Repair by weighted conflicts (the "breakout" form of min-conflicts). Every column holds a queen,
 * safe or not. A queen in conflict moves to her column's cheapest square, and the lines that she
 * still shares there grow dearer. Lines that many queens want thus become too dear for those that
 * have another choice, which is what plain backtracking is slowest to find out. */
#include "repair.h"

#include "base/random.h"

/* The directions in which queens can meet. */
static const direction crossing[] = {ROW, UPPER_LEFT, UPPER_RIGHT};
enum { CROSSINGS = sizeof crossing / sizeof *crossing };

bool qn_repair_start(repair *s, const residual *r, uint64_t seed)
{
    *s = (repair){.r = r,
                  .random = seed,
                  .queens = calloc(r->rows + 1, sizeof(const free_square *)),
                  .loads = calloc(r->lines + 1, sizeof *s->loads),
                  .costs = calloc(r->lines + 1, sizeof *s->costs)};
    return s->queens && s->loads && s->costs;
}

void qn_repair_end(repair *s)
{
    free(s->queens);
    free(s->loads);
    free(s->costs);
}

static bool is_safe(const repair *s, const free_square *queen)
{
    uint32_t queens = 0;
    for (unsigned i = 0; i < CROSSINGS; i++)
        queens += s->loads[queen->line[crossing[i]]].queens;
    return queens == CROSSINGS;
}

static void count_queen(repair *s, const free_square *queen, bool arriving)
{
    for (unsigned i = 0; i < CROSSINGS; i++) {
        uint32_t line = queen->line[crossing[i]];
        line_load *load = &s->loads[line];
        load->weight += arriving && load->queens > 0;
        load->queens = arriving ? load->queens + 1 : load->queens - 1;
        s->costs[line] = load->queens * (load->weight + 1);
    }
}

/* The lowest bits of a square's key are random, so that ties are broken without a branch. */
static const free_square *cheapest_square(repair *s, uint32_t column)
{
    enum { INDEX_BITS = 16 };
    const free_square *squares = s->r->squares + s->r->starts[column];
    uint32_t count = s->r->starts[column + 1] - s->r->starts[column];
    uint64_t stride = random_next(&s->random);
    uint32_t chance = (uint32_t)(stride >> 32);
    uint64_t lowest = UINT64_MAX;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *line = squares[i].line;
        uint64_t cost =
            s->costs[line[ROW]] + s->costs[line[UPPER_LEFT]] + s->costs[line[UPPER_RIGHT]];
        chance += (uint32_t)stride;
        uint64_t key = cost << 32 | chance >> INDEX_BITS << INDEX_BITS | i;
        lowest = key < lowest ? key : lowest;
    }
    s->steps += count;
    return &squares[lowest & low_bits(INDEX_BITS)];
}

bool qn_repair(repair *s, uint64_t until, uint32_t *columns)
{
    enum { STEPS_PER_TURN = 3, STEPS_PER_MOVE = 16 }; /* their times, in squares looked at */
    const residual *r = s->r;
    while (s->safe_in_a_row < r->rows) {
        if (s->steps >= until)
            return false;
        uint32_t column = s->next_column;
        s->next_column = column + 1 < r->rows ? column + 1 : 0;
        s->steps += STEPS_PER_TURN;

        const free_square **queen = &s->queens[column];
        if (*queen && is_safe(s, *queen)) {
            s->safe_in_a_row++;
            continue;
        }
        if (*queen)
            count_queen(s, *queen, false);
        *queen = cheapest_square(s, column);
        count_queen(s, *queen, true);
        s->safe_in_a_row = 0;
        s->steps += STEPS_PER_MOVE;
    }
    for (uint32_t column = 0; column < r->rows; column++)
        columns[r->coordinates[s->queens[column]->line[ROW]]] = r->coordinates[r->rows + column];
    return true;
}
