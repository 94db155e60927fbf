/* Finds positions in FEN, such as 1Q2/3Q/Q3/2Q1. Nothing else looks like one, so they need no form.
 */
#include "reader.h"

bool find_fen(reader *r, const token *t, find *found)
{
    const char *at = t->at;
    if (!is_ink(t) || t->joined || !is_queen_symbol((sign)at[strspn(at, "0123456789/-")]))
        return false;
    uint64_t width = read_fen_rank(&at).width;
    bool is_position = *at == '/' || (r->least == 1 && strncmp(at, " w ", 3) == 0);
    size_t ranks = is_position ? count_fen_ranks(t->at) : 0;
    if (ranks < (r->has_fen || width == r->n ? 2 : LEAST_SIZE) && ranks < r->least)
        return false;
    if (ranks > MAX_GRID_SIZE)
        return give_up(r, t->line, "FEN goes up to n = %d", MAX_GRID_SIZE);

    board *b = &found->board;
    *found = (find){{.line = t->line, .style = AS_FEN, .base = r->base},
                    t,
                    .sized = true,
                    .first_piece = end_of(t - 1)};
    size_t n = ranks == width || !r->n ? ranks : r->n;
    if (!start_board(r, b, (uint32_t)n))
        return false;
    at = t->at;
    for (uint32_t row = 0; row < ranks; row++) {
        at += row > 0;
        fen_rank rank = read_fen_rank(&at);
        if (rank.stranger)
            set_flaw(r, b, "row %" PRIu32 " has a piece that is no queen", row + b->base);
        if (rank.width != n)
            set_flaw(r, b, "row %" PRIu32 " has %" PRIu64 " squares, not %zu", row + b->base,
                     rank.width, n);
        for (uint32_t i = 0; row < n && i < rank.queens && i < COUNT_OF(rank.columns); i++)
            place_queen(r, b, row, rank.columns[i], at);
    }
    if (ranks != n)
        set_flaw(r, b, "it has %zu rows, not %zu", ranks, n);
    if (read_word(&at, " w ") || read_word(&at, " b "))
        at += strspn(at, "0123456789- ");
    found->end = token_at(t, at);
    r->cut_off |= found->end == r->batch.end;
    r->has_fen |= check_solved(r, b);
    return b->is_solved || r->wants_faults;
}
