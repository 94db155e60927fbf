/* Lists the placements of the sliced quarter, and narrows them to those that survive a head. Both
 * work on a vector of placements at a time, and pack the lanes that remain, so no branch depends on
 * a single placement. */
#include "kernel.h"

bool KERNEL(qn_reserve_survivors)(buffer *room, size_t most, survivors *s)
{
    size_t stride = (most / LANES32 + 1) * LANES32 + LAYER_SURVIVORS;
    if (!qn_reserve_scratch(room, 3 * stride * sizeof(uint32_t)))
        return false;
    uint32_t *words = room->data;
    s->sums = words;
    s->differences = words + stride;
    s->cells = words + 2 * stride;
    s->count = 0;
    return true;
}

static inline vec32 vector_at(const uint32_t *words, size_t at)
{
    return *(const vec32 *)&words[at];
}

static inline void append(survivors *to, vec32 sums, vec32 differences, vec32 cells, unsigned kept)
{
    packer keep = make_packer(kept);
    store_packed(to->sums + to->count, sums, keep);
    store_packed(to->differences + to->count, differences, keep);
    store_packed(to->cells + to->count, cells, keep);
    to->count += count_lanes(kept);
}

/* Replaces `list` by every way to add the next queen to one of its placements. Until they are
 * whole, their `cells` has the row set above the HALF bits of the columns that are taken. */
static bool extend(counter *c, unsigned queen, survivors *list)
{
    const quarter *z = &c->sliced;
    survivors from = *list;
    if (!qn_reserve_scratch(&c->space->safe, (from.count + LANES32) * sizeof(uint32_t)))
        return false;
    /* For each row set: the row's allowed columns, and a byte for each diagonal through column 0.
     */
    uint32_t rows[BLOCK_ROW_SETS];
    for (uint32_t set = c->batch.first; set < c->batch.end; set++) {
        quarter_row r = z->rows[z->row_sets[set][queen]];
        rows[set] = r.allowed | (uint32_t)r.sum << 16 | (uint32_t)r.difference << 24;
    }
    /* The same for each placement, with just the columns that it can go on with. */
    uint32_t *safe = c->space->safe.data;
    const uint16_t *continuation = z->continuation;
    for (size_t i = 0; i < from.count; i++)
        safe[i] = rows[from.cells[i] >> HALF] &
                  (continuation[(uint16_t)from.cells[i]] | ~(uint32_t)UINT16_MAX);
    memset(safe + from.count, 0, VECTOR_BYTES);

    size_t total = 0;
    for (size_t at = 0; at < from.count; at += LANES32) {
        vec32 row = vector_at(safe, at);
        row &= ~((vector_at(from.sums, at) >> (row >> 16 & UINT8_MAX) |
                  vector_at(from.differences, at) >> (row >> 24)) &
                 UINT16_MAX);
        *(vec32 *)&safe[at] = row;
        for (unsigned i = 0; i < LANES64; i++)
            total += count_bits(((vec64)(row & UINT16_MAX))[i]);
    }

    survivors to;
    if (!KERNEL(qn_reserve_survivors)(&c->space->listed[(z->queens - 1 - queen) % 2], total, &to))
        return false;
    for (size_t at = 0; at < from.count; at += LANES32) {
        vec32 sum = vector_at(safe, at) >> 16 & UINT8_MAX;
        vec32 difference = vector_at(safe, at) >> 24;
        for (vec32 untried = vector_at(safe, at) & UINT16_MAX; nonzero_lanes(untried);
             untried &= untried - 1) {
            vec32 column = untried & -untried;
            append(&to, vector_at(from.sums, at) | column << sum,
                   vector_at(from.differences, at) | column << difference,
                   vector_at(from.cells, at) | column, nonzero_lanes(column));
        }
    }
    *list = to;
    return true;
}

/* Keeping survivors does not change their order, so this one sort serves every head. */
static bool sort_by_lane(counter *c, survivors *list)
{
    survivors from = *list;
    size_t room_to_keep = 2 * (from.count / LANES32 + 1) * sizeof(uint32_t);
    if (!KERNEL(qn_reserve_survivors)(&c->space->listed[1], from.count, list) ||
        !qn_reserve_scratch(&c->space->safe, room_to_keep))
        return false;
    uint32_t *starts = memset(list->lane_starts, 0, sizeof list->lane_starts);
    for (size_t i = 0; i < from.count; i++)
        starts[from.cells[i]]++;
    for (unsigned lane = 0; lane < VECTOR_BYTES; lane++)
        starts[lane + 1] += starts[lane]; /* for now, each lane's end */
    for (size_t i = 0; i < from.count; i++) {
        uint32_t at = --starts[from.cells[i]];
        list->sums[at] = from.sums[i];
        list->differences[at] = from.differences[i];
    }
    list->count = from.count;
    return true;
}

bool KERNEL(qn_list_batch)(counter *c, survivors *all)
{
    const quarter *z = &c->sliced;
    if (!KERNEL(qn_reserve_survivors)(&c->space->listed[z->queens % 2], BLOCK_ROW_SETS, all))
        return false;
    for (uint32_t set = c->batch.first; set < c->batch.end; set++) {
        all->sums[all->count] = all->differences[all->count] = 0;
        all->cells[all->count++] = set << HALF;
    }
    for (unsigned queen = 0; queen < z->queens; queen++)
        if (!extend(c, queen, all))
            return false;
    uint32_t set_stride = VECTOR_BYTES * (uint32_t)vectors_per_set(c);
    uint32_t first = c->batch.first;
    for (uint32_t *cell = all->cells; cell < all->cells + all->count; cell++)
        *cell = ((*cell >> HALF) - first) * set_stride + z->number_of[(uint16_t)*cell];
    return c->hits_are_rare || sort_by_lane(c, all);
}

/* Without cells, a lane starts after as many survivors as come before its start in `list`. */
SPECIALISED void keep(const counter *c, const survivors *list, head taken, survivors *kept,
                      bool with_cells)
{
    /* Local copies stay in registers; a vector store might alias the originals. */
    const uint32_t *from[] = {list->sums, list->differences, list->cells};
    uint32_t *to[] = {kept->sums, kept->differences, kept->cells};
    size_t vectors = list->count / LANES32 + 1;
    uint32_t *safe = c->space->safe.data; /* the lanes of each vector that survive */
    uint32_t *before = safe + vectors;    /* the survivors of the vectors before it */
    memset(list->sums + list->count, UINT8_MAX, VECTOR_BYTES); /* lanes past the end must clash */
    uint32_t count = 0;
    for (size_t v = 0; v < vectors; v++) {
        vec32 words[] = {vector_at(from[0], v * LANES32), vector_at(from[1], v * LANES32),
                         vector_at(from[2], v * LANES32)};
        unsigned lanes = nonzero_lanes((words[0] & taken.sums) | (words[1] & taken.differences)) ^
                         first_lanes(LANES32);
        packer packing = make_packer(lanes);
        for (unsigned array = 0; array < 2U + with_cells; array++)
            store_packed(to[array] + count, words[array], packing);
        if (!with_cells) {
            safe[v] = lanes;
            before[v] = count;
        }
        count += count_lanes(lanes);
    }
    kept->count = count;
    for (unsigned lane = 0; lane <= VECTOR_BYTES && !with_cells; lane++) {
        uint32_t start = list->lane_starts[lane];
        kept->lane_starts[lane] = before[start / LANES32] +
                                  count_lanes(safe[start / LANES32] & first_lanes(start % LANES32));
    }
}

void KERNEL(qn_keep_survivors)(const counter *c, const survivors *list, const head *h,
                               survivors *kept)
{
    if (c->hits_are_rare)
        keep(c, list, *h, kept, true);
    else
        keep(c, list, *h, kept, false);
}
