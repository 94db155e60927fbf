/* Backtracking with a board in each vector lane. Every row has a queue of boards that still have
 * squares to try there. One step tries the leftmost square of each board in a vector, keeps the
 * boards that have more, and queues the new boards on the next row. Lanes are packed after every
 * step, so vectors stay full and no branch depends on a single board. */
#include "base/simd/vector.h"
#include "job.h"

enum {
    FULL = 256,     /* a queue this long is worked on before it gets any more... */
    LOW = FULL / 4, /* ...until it is this short, which keeps its vectors nearly full */
    ROOM = FULL + 2 * LANES32
};

/* What a board is: masks over the columns of its next row, and the path that led to it. */
enum { OPEN, LEFT, RIGHT, UNTRIED, PATH, FIELDS = PATH + PATH_WORDS };

typedef struct {
    _Alignas(VECTOR_BYTES) uint32_t field[FIELDS][ROOM];
    unsigned count;
} queue;

typedef struct {
    vec32 allowed[PATH_ROWS]; /* in every lane, the squares that the job's queens leave free */
    unsigned rows;
    queue *queues;
    buffer *found;
    size_t count;
    bool out_of_memory;
} batch;

static void advance(batch *b, unsigned row, bool drain);

/* Looking ahead: a board is worth keeping only if every row left has a free square and every open
 * column is free in some row. That is cheap in vectors, and leaves a third of the boards. */
static inline unsigned promising(const batch *b, unsigned row, const vec32 board[FIELDS])
{
    vec32 left = board[LEFT];
    vec32 right = board[RIGHT];
    vec32 every_row_free = board[UNTRIED];
    vec32 reached = board[UNTRIED];
    while (++row < b->rows) {
        left <<= 1;
        right >>= 1;
        vec32 free_squares = board[OPEN] & ~(left | right) & b->allowed[row];
        every_row_free = both_nonzero(every_row_free, free_squares);
        reached |= free_squares;
    }
    return ~nonzero_lanes((vec32)(every_row_free == 0) | (reached ^ board[OPEN]));
}

SPECIALISED unsigned enqueue(queue *q, unsigned at, const vec32 board[FIELDS], unsigned fields,
                             unsigned lanes)
{
    packer keep = make_packer(lanes);
#pragma GCC unroll FIELDS
    for (unsigned f = 0; f < fields; f++)
        store_packed(&q->field[f][at], board[f], keep);
    return at + count_lanes(lanes);
}

/* One step for every board in a row's queue. Only the path words in use so far are carried. */
SPECIALISED void step_all(batch *b, unsigned row, unsigned fields)
{
    queue *here = &b->queues[row];
    queue *next = here + 1;
    bool last = row + 1 == b->rows;
    bool new_word = row % ROWS_PER_WORD == 0;
    unsigned waiting = here->count;
    unsigned kept = 0;
    unsigned shift = path_shift(row);

    for (unsigned at = 0; at < waiting; at += LANES32) {
        unsigned live = first_lanes(waiting - at);
        vec32 board[FIELDS];
#pragma GCC unroll FIELDS
        for (unsigned f = 0; f < fields; f++)
            board[f] = *(const vec32 *)&here->field[f][at];

        vec32 queen = board[UNTRIED] & -board[UNTRIED];
        board[UNTRIED] ^= queen;
        kept = enqueue(here, kept, board, fields, live & nonzero_lanes(board[UNTRIED]));

        board[OPEN] ^= queen;
        board[LEFT] = (board[LEFT] | queen) << 1;
        board[RIGHT] = (board[RIGHT] | queen) >> 1;
        board[fields - 1] = (new_word ? (vec32){0} : board[fields - 1]) | bit_index(queen) << shift;
        if (!last) {
            board[UNTRIED] = board[OPEN] & ~(board[LEFT] | board[RIGHT]) & b->allowed[row + 1];
            live &= promising(b, row + 1, board);
        }
        next->count = enqueue(next, next->count, board, fields, live);
        if (next->count >= FULL)
            advance(b, row + 1, false);
    }
    here->count = kept;
}

static void collect(batch *b, queue *solved)
{
    unsigned count = solved->count;
    solved->count = 0;
    if (!qn_reserve(b->found, (b->count + count) * sizeof(path))) {
        b->out_of_memory = true;
        return;
    }
    path *to = (path *)b->found->data + b->count;
    for (unsigned i = 0; i < count; i++)
        to[i] = (path){
            {solved->field[PATH][i], solved->field[PATH + 1][i], solved->field[PATH + 2][i]}};
    b->count += count;
}

static void advance(batch *b, unsigned row, bool drain)
{
    if (row == b->rows) {
        collect(b, &b->queues[row]);
        return;
    }
    while (b->queues[row].count > (drain ? 0 : LOW)) {
        if (row < ROWS_PER_WORD)
            step_all(b, row, PATH + 1);
        else if (row < 2 * ROWS_PER_WORD)
            step_all(b, row, PATH + 2);
        else
            step_all(b, row, PATH + 3);
    }
    if (drain)
        advance(b, row + 1, true);
}

queens_status KERNEL(qn_run_batches)(job *j, buffer *queues, buffer *paths)
{
    if (!qn_reserve_scratch(queues, (j->batch_rows + 1) * sizeof(queue)))
        return QUEENS_NO_MEMORY;
    batch b = {.rows = j->batch_rows, .queues = queues->data, .found = paths};
    uint32_t top_rows = j->board.n - b.rows;
    for (unsigned row = 0; row < b.rows; row++) {
        b.allowed[row] += (uint32_t)j->board.allowed[top_rows + row];
        b.queues[row + 1].count = 0;
    }

    queue *first = b.queues;
    first->field[OPEN][0] = (uint32_t)low_bits(j->board.n);
    for (uint32_t row = 0; row < top_rows; row++)
        first->field[OPEN][0] ^= (uint32_t)j->board.allowed[row];
    first->field[LEFT][0] = 0;
    first->field[RIGHT][0] = 0;
    first->field[UNTRIED][0] = b.allowed[0][0];
    first->count = b.allowed[0][0] != 0;
    advance(&b, 0, true);
    j->solutions = b.count;
    return b.out_of_memory ? QUEENS_NO_MEMORY : QUEENS_OK;
}
