/* Estimates a count. Counting by colour costs much the same however few squares are left, while the
 * exact search costs in proportion to its tree, so sparse boards are better searched.
 *
 * Stored shards rest on the estimates and on qn_shard_cut, which must never give another result.
 * Only qn_time_by may be fitted anew. */
#include "estimate.h"

#include "base/random.h"
#include "colour/colour.h"
#include "fast/solve/solve.h"

enum { PROBES = 64, COST_OF_NODE = 12, COST_OF_COLOUR_START = 50000 }; /* frozen */

/* Of the `empty` rows, returns the first with the fewest squares, and sets their number. */
static uint32_t shortest_row(const free_square *squares, size_t count, uint64_t empty,
                             uint32_t *size)
{
    uint32_t sizes[QUEENS_MAX_LIST_SIZE] = {0};
    for (size_t i = 0; i < count; i++)
        sizes[squares[i].line[ROW]]++;
    uint32_t shortest = lowest_bit(empty);
    for (; empty; empty &= empty - 1)
        shortest = sizes[lowest_bit(empty)] < sizes[shortest] ? lowest_bit(empty) : shortest;
    *size = sizes[shortest];
    return shortest;
}

/* Knuth's estimate of a tree's size: follow one random path, and suppose that every node has as
 * many children as the one met at its depth. `squares` is room for a copy of them all. */
static uint64_t probe(const residual *r, free_square *squares, uint64_t *random)
{
    size_t count = r->count;
    memcpy(squares, r->squares, count * sizeof *squares);
    uint64_t nodes = 0;
    uint64_t width = 1;
    for (uint64_t empty = low_bits(r->rows); empty;) {
        uint32_t size;
        uint32_t row = shortest_row(squares, count, empty, &size);
        if (size == 0)
            break;
        width = saturated_product(width, size);
        nodes = saturated_sum(nodes, width);

        size_t at = 0;
        for (uint32_t left = random_below(random, size) + 1; left > 0; at++)
            left -= squares[at].line[ROW] == row;
        count = keep_survivors(squares, count, squares[at - 1]);
        empty ^= bit(row);
    }
    return nodes;
}

queens_status qn_estimate_search(count_problem *problem)
{
    const residual *r = &problem->rest;
    queens_status status = qn_match_lines(r, NULL);
    problem->refuted = status == QUEENS_NONE;
    free_square *squares =
        status == QUEENS_NO_MEMORY ? NULL : calloc(r->count + 1, sizeof *squares);
    if (!squares)
        return QUEENS_NO_MEMORY;
    uint64_t random = 0;
    uint64_t nodes = 0;
    for (unsigned i = 0; i < PROBES; i++)
        nodes = saturated_sum(nodes, probe(r, squares, &random) / PROBES);
    free(squares);

    problem->search_nodes = nodes;
    problem->colour_cost = UINT64_MAX;
    return QUEENS_OK;
}

queens_status qn_estimate_board(count_problem *problem)
{
    queens_status status = qn_residual_of_mask(&problem->rest, &problem->board);
    if (status == QUEENS_OK)
        status = qn_estimate_search(problem);
    if (status != QUEENS_OK || problem->board.n > COLOUR_MAX_SIZE ||
        saturated_product(problem->search_nodes, COST_OF_NODE) < COST_OF_COLOUR_START)
        return status;
    plan p;
    bool planned = qn_plan(&problem->board, 1, &p);
    problem->colour_cost = saturated_sum(p.cost, COST_OF_COLOUR_START) - 1;
    qn_plan_end(&p);
    return planned ? QUEENS_OK : QUEENS_NO_MEMORY;
}

queens_status qn_estimate_puzzle(count_problem *problem, const queens_puzzle *puzzle)
{
    if (puzzle->n > QUEENS_MAX_COUNT_SIZE && puzzle->placed_count == 0 &&
        puzzle->blocked_count == 0)
        return QUEENS_TOO_LARGE;
    if (puzzle->n <= QUEENS_MAX_LIST_SIZE) {
        qn_mask_of(puzzle, &problem->board);
        return qn_estimate_board(problem);
    }
    position p;
    queens_status status = QUEENS_NO_MEMORY;
    if (qn_position_start(&p, puzzle))
        status = p.empty_rows <= QUEENS_MAX_LIST_SIZE ? qn_residual_of_position(&problem->rest, &p)
                                                      : QUEENS_TOO_LARGE;
    qn_position_end(&p);
    return status == QUEENS_OK ? qn_estimate_search(problem) : status;
}

static cut_id colour_unless_dearer(const count_problem *problem, uint64_t colour, uint64_t search)
{
    return problem->colour_cost < UINT64_MAX && colour <= search ? CUT_BY_COLOUR : CUT_BY_SEARCH;
}

cut_id qn_shard_cut(const count_problem *problem)
{
    return colour_unless_dearer(problem, problem->colour_cost,
                                saturated_product(problem->search_nodes, COST_OF_NODE));
}

uint64_t qn_time_by(cut_id cut, const count_problem *problem)
{
    enum { NODE_NANOSECONDS = 2 };
    return cut == CUT_BY_COLOUR ? problem->colour_cost
                                : saturated_product(problem->search_nodes, NODE_NANOSECONDS);
}

cut_id qn_quicker_cut(const count_problem *problem)
{
    return colour_unless_dearer(problem, qn_time_by(CUT_BY_COLOUR, problem),
                                qn_time_by(CUT_BY_SEARCH, problem));
}
