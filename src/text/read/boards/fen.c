/* Finds positions in FEN, such as 1Q2/3Q/Q3/2Q1. Nothing else looks like one. */
#include "reader.h"

bool find_fen(reader *r, const place *p, draft *d)
{
    const char *start = text_at(r->text.in, p->token.start), *at = start;
    char after = *text_at(r->text.in, p->token.end);
    if ((r->least > 1 && after <= ' ') || !is_square(&p->token) || is_joined(p) ||
        !is_queen_symbol((sign)at[strspn(at, "0123456789/-")]))
        return false;
    uint64_t width = read_fen_rank(&at, NULL).width;
    bool is_position = *at == '/' || (r->least == 1 && strncmp(at, " w ", 3) == 0);
    size_t ranks = is_position ? count_fen_ranks(start) : 0;
    form f = {.style = AS_FEN};
    for (size_t i = 0; i < r->form_count; i++)
        f = r->forms[i].style == AS_FEN ? r->forms[i] : f;
    if (ranks < (f.is_known || width == r->n ? 2 : LEAST_SIZE) && ranks < r->least)
        return false;
    if (ranks > MAX_GRID_SIZE)
        return give_up(&r->text, p->token.line,
                       compose("FEN goes up to n = %d", MAX_GRID_SIZE).text);

    size_t n = ranks == width || !r->n ? ranks : r->n;
    if (!start_board(r, d, p, &f, (uint32_t)n))
        return false;
    at = start;
    for (uint32_t y = 0; y < ranks; y++) {
        at += y > 0;
        uint16_t columns[MAX_GRID_SIZE];
        fen_rank rank = read_fen_rank(&at, columns);
        uint32_t name = y + d->board.base;
        if (rank.stranger)
            set_flaw(d, compose("row %" PRIu32 " has a piece that is no queen", name));
        if (rank.width != n)
            set_flaw(d, compose("row %" PRIu32 " has %" PRIu64 " squares, not %zu", name,
                                rank.width, n));
        for (uint32_t i = 0; y < n && i < rank.queens; i++)
            place_queen(d, y, columns[i], offset_of(r->text.in, at));
    }
    if (ranks != n)
        set_flaw(d, compose("it has %zu rows, not %zu", ranks, n));
    if (read_word(&at, " w ") || read_word(&at, " b "))
        at += strspn(at, "0123456789- ");
    d->end = offset_of(r->text.in, at);
    d->end_line = p->token.line;
    check_solved(r, d);
    return true;
}
