/* The quick way through a long output, which takes a small part of the time of reading it.
 *
 * Each board that the finders read is cut into pieces, one for each queen, and the pieces are kept:
 *
 *     Solution 7:|  (1, 2|), (2, 4|), (3, 1|), (4, 3|)
 *
 * Soon every board is made of known pieces, after the same text but for the digits of a label.
 * Such boards are looked up as bytes, in any layout. Whatever differs is left to the finders. */
#include "reader.h"

#include "base/bits.h"

enum { MOST_LABELS = 3, WORD = sizeof(uint64_t) };

static uint32_t count_lines(const char *from, const char *to)
{
    cursor p = {from, to, 0};
    for (symbol c; p.at < to;)
        step(&p, &c);
    return (uint32_t)p.line;
}

/* The next `size` bytes, or a word of them. May read 7 bytes more. */
static inline uint64_t word_at(const char *at, size_t size)
{
    return load_word((const uint8_t *)at) &
           (size < WORD ? low_bits(8 * (unsigned)size) : UINT64_MAX);
}

static inline bool are_equal(const char *a, const char *b, size_t size)
{
    uint64_t difference = word_at(a, size) ^ word_at(b, size);
    for (size_t i = WORD; i < size; i += WORD)
        difference |= word_at(a + i, size - i) ^ word_at(b + i, size - i);
    return difference == 0;
}

/* The piece that the text starts with, or the empty slot where it belongs. The byte after a piece
 * must agree too, which tells 1 from 10. The piece's size is not known yet, so only as much is
 * hashed as all the pieces for this place in a board have. */
static inline piece *look_up(repeater *p, uint32_t place, const char *at)
{
    uint64_t hash = (uint64_t)place << 56;
    for (size_t i = 0, size = p->least_size[place] + 1U; i < size; i += WORD)
        hash = (hash ^ hash >> 61 ^ word_at(at + i, size - i)) * 0x9e3779b97f4a7c15;
    for (size_t slot = (size_t)(hash >> (64 - PIECE_BITS));; slot++) {
        piece *known = &p->pieces[slot % COUNT_OF(p->pieces)];
        if (known->size == 0 ||
            (known->place == place && are_equal(at, p->text + known->offset, known->size + 1U)))
            return known;
    }
}

/* ---- Learning ---- */

void forget_repeats(repeater *p)
{
    if (p->piece_count > 0)
        memset(p->pieces, 0, sizeof p->pieces);
    p->board.n = p->piece_count = p->text_size = 0;
}

/* In `before`, a 0 stands for any number. False if the text does not suit. */
static bool learn_before(repeater *p, const char *from, const char *start)
{
    size_t length = 0, labels = 0;
    if (start <= from || start - from > MOST_BEFORE_BYTES ||
        memchr(from, '\0', (size_t)(start - from)))
        return false;
    for (const char *at = from; at < start; at++) {
        bool digit = is_digit((symbol)*at), starts = digit && !is_digit((symbol)at[-1]);
        labels += starts;
        if (starts || !digit)
            p->before[length++] = digit ? '0' : *at;
    }
    p->before[length] = '\0';
    p->lines_before = count_lines(from, start);
    return labels <= MOST_LABELS;
}

static bool learn_piece(repeater *p, uint32_t place, const char *start, const mark *queen)
{
    size_t size = (size_t)(queen->end - start);
    if (size == 0 || size > MOST_PIECE_BYTES || queen->square.column >= p->board.n)
        return true;
    if (p->text_size + size + WORD >= sizeof p->text || 2 * p->piece_count > COUNT_OF(p->pieces))
        return false;
    if (size < p->least_size[place])
        p->least_size[place] = (uint16_t)size;
    piece *slot = look_up(p, place, start);
    if (slot->size > 0)
        return true;
    *slot = (piece){.offset = p->text_size,
                    .size = (uint16_t)size,
                    .lines = (uint16_t)count_lines(start, queen->end),
                    .place = (uint8_t)place,
                    .row = (uint8_t)queen->square.row,
                    .column = (uint8_t)queen->square.column};
    memcpy(p->text + p->text_size, start, size + 1);
    p->text_size += (uint32_t)size + 1;
    p->piece_count++;
    return true;
}

void learn_repeat(reader *r, const char *from, const find *found)
{
    repeater *p = &r->repeater;
    const board *b = &found->board;
    const char *start = found->first_piece;
    /* A faulty list that counts from 0 may happen to hold no 0. */
    if (!start || b->flaw || b->extra_count > 0 || b->n < LEAST_SIZE || b->n > MOST_REPEATED_SIZE ||
        r->draft->mark_count != b->n || (p->board.n && b->base > p->board.base && !b->is_solved))
        return;
    if (p->board.n != b->n || p->board.base != b->base || p->board.queen != b->queen) {
        forget_repeats(p);
        p->board = *b;
        p->board.is_solved = false;
        for (uint32_t place = 0; place < b->n; place++)
            p->least_size[place] = MOST_PIECE_BYTES;
    }

    r->draft->marks[b->n - 1].end = end_of(found->end - 1);
    bool fine = learn_before(p, from, start);
    for (uint32_t place = 0; place < b->n && fine; place++) {
        fine = learn_piece(p, place, start, &r->draft->marks[place]);
        start = r->draft->marks[place].end;
    }
    if (!fine)
        forget_repeats(p);
}

/* ---- Reading ---- */

/* NULL if the text starts with none that is known. */
static inline const piece *match_piece(repeater *p, uint32_t place, const char *at, const char *end)
{
    const piece *known = end - at > MOST_PIECE_BYTES ? look_up(p, place, at) : NULL;
    return known && known->size > 0 ? known : NULL;
}

/* These return the end of their match, or NULL. */
static inline const char *match_before(const repeater *p, const char *at)
{
    for (const char *wanted = p->before; *wanted; wanted++) {
        if (*wanted == '0' ? !is_digit((symbol)*at) : *at != *wanted)
            return NULL;
        for (at++; *wanted == '0' && is_digit((symbol)*at);)
            at++;
    }
    return at;
}

static inline const char *match_board(repeater *p, const char *at, const char *end,
                                      uint32_t *columns, uint32_t *lines)
{
    uint64_t rows = 0;
    for (uint32_t place = 0, n = p->board.n; place < n; place++) {
        const piece *known = match_piece(p, place, at, end);
        if (!known)
            return NULL;
        columns[known->row] = known->column;
        rows |= bit(known->row);
        *lines += known->lines;
        at += known->size;
    }
    return rows == low_bits(p->board.n) ? at : NULL;
}

/* A board is taken only if another starts after it, which shows that it has ended. */
bool read_repeats(reader *r)
{
    repeater *p = &r->repeater;
    input *in = r->in;
    uint32_t columns[MOST_REPEATED_SIZE];
    uint64_t boards = r->boards;
    board b = p->board;
    b.columns = columns;
    const char *start = b.n > 0 && b.n == r->n ? match_before(p, in->at) : NULL;
    while (start && !r->failed) {
        uint32_t lines = 0;
        const char *end = match_board(p, start, in->end, columns, &lines);
        start = end ? match_before(p, end) : NULL;
        if (!start || !match_piece(p, 0, start, in->end))
            break;
        b.line = r->line + p->lines_before;
        in->at = end;
        r->last_line = r->line = b.line + lines;
        r->boards++;
        r->twin_styles = ~0U;
        r->failed = !r->search->take(r->search->user, &b);
    }
    return r->boards > boards;
}
