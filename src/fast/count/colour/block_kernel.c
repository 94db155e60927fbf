/* Counts one block, a vector's width of odd-column sets at a time.
 *
 * Each colour has a scripted quarter, on the even columns, and a sliced one, on the odd columns.
 * The script (script.h) is written once, and run against every batch of the sliced quarter's row
 * sets. Going down its tree of heads narrows the batch's placements (survivors_kernel.c), and at a
 * whole head the tails are tested against the survivors (many_hits_kernel.c or few_hits_kernel.c).
 * One colour's counts are stored, and the other's are multiplied into them (cells_kernel.c). */
#include "kernel.h"

enum {
    /* A crowded colour's batch is this many row sets, to fill its slots, if memory allows. */
    BATCH_SETS = 8,
    BATCH_PLACEMENTS = 2 << 20,

    /* Each instalment of a script costs a pass over the counts, and a listing of every batch. So it
     * grows with both, up to a size that memory allows. */
    LEAST_STEPS = 64 << 10,
    MOST_STEPS = 8 << 20,
    MOST_UNSHARED_STEPS = 1 << 20,
    STEPS_PER_VECTOR = 4,
    STEPS_PER_PLACEMENT = 750
};

static queens_status count_heads(counter *c, size_t node, unsigned depth, const survivors *alive)
{
    const head *heads = c->script->heads.data;
    bool near_root = depth == 0 || 2 * depth + TAIL_QUEENS <= c->scripted.queens;
    if (near_root && !qn_worker_go_on(c->self))
        return QUEENS_STOPPED;
    if (alive->count == 0)
        return QUEENS_OK;
    if (heads[node].first_sweep < heads[node].sweeps_end) {
        (c->hits_are_rare ? KERNEL(qn_count_few_hits) : KERNEL(qn_count_many_hits))(c, &heads[node],
                                                                                    alive);
        return QUEENS_OK;
    }

    survivors fewer;
    if (!KERNEL(qn_reserve_survivors)(&c->space->survivors[depth], alive->count, &fewer))
        return QUEENS_NO_MEMORY;
    queens_status status = QUEENS_OK;
    for (size_t child = node + 1; child < heads[node].end && status == QUEENS_OK;
         child = heads[child].end) {
        if (!(heads[child].row_sets & c->wanted_sweeps))
            continue;
        KERNEL(qn_keep_survivors)(c, alive, &heads[child], &fewer);
        status = count_heads(c, child, depth + 1, &fewer);
    }
    return status;
}

/* A bit for each scripted row set that is worth counting with this sliced one. */
static uint32_t wanted_with(const counter *c, uint32_t sliced_set)
{
    if (c->white)
        return c->wanted[sliced_set];
    uint32_t wanted = 0;
    for (uint32_t even = 0; even < c->scripted.row_set_count; even++)
        wanted |= (c->wanted[even] >> sliced_set & 1) << even;
    return wanted;
}

/* Moves on to the next run of wanted row sets. False if there are no more. */
static bool next_batch(counter *c)
{
    uint64_t per_set = c->cells.balance->placements * c->sliced.column_set_count;
    uint32_t most = c->hits_are_rare ? BATCH_SETS : 1;
    while (most > 1 && most * per_set > BATCH_PLACEMENTS)
        most--;

    uint32_t set = c->batch.end;
    while (set < c->sliced.row_set_count && !wanted_with(c, set))
        set++;
    c->batch.first = set;
    c->wanted_sweeps = 0;
    while (set < c->sliced.row_set_count && set - c->batch.first < most && wanted_with(c, set))
        c->wanted_sweeps |= wanted_with(c, set++);
    c->batch.end = set;
    return c->wanted_sweeps != 0;
}

static queens_status run_instalment(void *user)
{
    counter *c = user;
    c->batch.end = 0;
    while (next_batch(c)) {
        survivors all;
        if (!KERNEL(qn_start_counts)(c) || !KERNEL(qn_list_batch)(c, &all))
            return QUEENS_NO_MEMORY;
        queens_status status = count_heads(c, 0, 0, &all);
        if (status != QUEENS_OK)
            return status;
        if (!c->storing)
            KERNEL(qn_multiply_batch)(c);
    }
    c->instalments++;
    return QUEENS_OK;
}

static bool may_be_stored(const balance *b, bool white)
{
    return qn_queens_on(b, EVEN_ROWS, white) <= MOST_STORED_QUEENS &&
           qn_queens_on(b, ODD_ROWS, white) <= MOST_STORED_QUEENS;
}

/* The colour with more queens has the smaller counts, so it spills less, and is stored if it may
 * be. The other always may. */
static bool white_is_stored(const balance *b)
{
    bool white = qn_white_has_more(b);
    return may_be_stored(b, white) ? white : !white;
}

static size_t instalment_steps(const counter *c)
{
    uint64_t for_counts = (uint64_t)STEPS_PER_VECTOR * c->sliced.row_set_count * vectors_per_set(c);
    uint64_t for_listing = STEPS_PER_PLACEMENT * c->cells.balance->placements;
    return (size_t)least(LEAST_STEPS + (for_counts > for_listing ? for_counts : for_listing),
                         MOST_STEPS);
}

/* A script does not depend on the sliced quarter. So one that came in a single instalment also
 * serves the block's other lanes, and often the next block. */
static queens_status run_script(counter *c)
{
    /* The colours take turns, so each needs a script of its own, unless that takes much memory. */
    size_t steps = instalment_steps(c);
    bool is_shared = steps > MOST_UNSHARED_STEPS;
    script *s = &c->space->scripts[is_shared ? 0 : c->white];
    c->script = s;
    const line_set *rows = c->cells.sets[c->white ? ODD_ROWS : EVEN_ROWS];
    const line_set *columns = c->cells.sets[EVEN_COLUMNS];
    if (s->row_sets == rows && s->row_set_count == c->scripted.row_set_count &&
        s->column_sets == columns && s->column_set_count == c->scripted.column_set_count)
        return run_instalment(c);

    queens_status status =
        KERNEL(qn_write_script)(&c->scripted, c->space, s, steps, run_instalment, c);
    s->row_sets = status == QUEENS_OK && c->instalments == 1 ? rows : NULL;
    s->column_sets = columns;
    s->row_set_count = c->scripted.row_set_count;
    s->column_set_count = c->scripted.column_set_count;
    return status;
}

static queens_status count_colour(counter *c, bool white, bool storing)
{
    if (!qn_quarter(&c->cells, white ? ODD_ROWS : EVEN_ROWS, EVEN_COLUMNS,
                    &c->space->scripted_tables, &c->scripted) ||
        !qn_quarter(&c->cells, white ? EVEN_ROWS : ODD_ROWS, ODD_COLUMNS, &c->space->sliced_tables,
                    &c->sliced))
        return QUEENS_NO_MEMORY;
    c->white = white;
    c->storing = storing;
    c->instalments = 0;
    c->hits_are_rare = qn_is_crowded(&c->cells, white);
    return run_script(c);
}

queens_status KERNEL(qn_count_block)(const block *cells, worker *self, queens_total *total)
{
    counter c = {.cells = *cells, .self = self, .space = self->workspace};
    if (!qn_reserve_scratch(&c.space->slots, sizeof(vec8[SLOT_LAYERS][SLOTS])))
        return QUEENS_NO_MEMORY;

    bool white_first = white_is_stored(cells->balance);
    uint32_t lanes = cells->count[ODD_COLUMNS];
    queens_status status = QUEENS_OK;
    for (uint32_t lane = 0; lane < lanes && status == QUEENS_OK; lane += VECTOR_BYTES) {
        c.cells.sets[ODD_COLUMNS] = cells->sets[ODD_COLUMNS] + lane;
        c.cells.count[ODD_COLUMNS] = lanes - lane < VECTOR_BYTES ? lanes - lane : VECTOR_BYTES;
        if (!KERNEL(qn_choose_cells)(&c))
            continue;
        status = count_colour(&c, white_first, true);
        if (status == QUEENS_OK)
            status = count_colour(&c, !white_first, false);
    }
    *total = c.total;
    return status;
}
