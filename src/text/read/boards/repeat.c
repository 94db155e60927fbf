/* The quick way through a long output, which takes a small part of the time of reading it.
 *
 * Each board that the finders read is cut into pieces, one for each queen, and the pieces are kept:
 *
 *     Solution 7:|  (1, 2|), (2, 4|), (3, 1|), (4, 3|)
 *
 * Soon every board is made of known pieces, after the same text but for the digits of a label.
 * Such boards are looked up as bytes, in any layout. Whatever differs is left to the finders. Lists
 * and grids may take turns, so each kind has a pattern of its own. */
#include "reader.h"

enum { MOST_BEFORE_BYTES = 200, MOST_PIECE_BYTES = 1000, PIECE_BITS = 13 };
enum { FEW_NUMBERS = 3, ANY_LENGTH = 9 }; /* between two boards */

/* The text from one mark to the next. */
typedef struct {
    uint32_t offset;
    uint16_t size, lines;
    uint8_t turn, row, column; /* `turn` counts the pieces before it in its board */
} piece;

typedef struct pattern {
    board board; /* its n is 0 if there is nothing to repeat */
    uint32_t columns[MOST_REPEATED_SIZE];
    form form;
    struct pattern *previous, *next;    /* those of the boards that last stood on either side */
    char before[MOST_BEFORE_BYTES + 1]; /* the text since the previous board */
    uint32_t lines_before;
    uint64_t lines_to_queen;       /* more than those, if the list starts below its bracket */
    piece pieces[1 << PIECE_BITS]; /* a hash table */
    uint16_t least_size[MOST_REPEATED_SIZE];
    uint32_t piece_count, text_size;
    char text[1 << 20];
} pattern;

struct repeater {
    pattern lists, grids;
};

static pattern *pattern_for(const reader *r, const form *f)
{
    return f->style == AS_GRID ? &r->repeater->grids : &r->repeater->lists;
}

repeater *new_repeater(void)
{
    return calloc(1, sizeof(repeater));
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
 * hashed as all the pieces for this turn in a board have. */
static inline piece *look_up(pattern *p, uint32_t turn, const char *at)
{
    uint64_t hash = (uint64_t)turn << 56;
    for (size_t i = 0, size = p->least_size[turn] + 1U; i < size; i += WORD)
        hash = (hash ^ hash >> 61 ^ word_at(at + i, size - i)) * 0x9e3779b97f4a7c15;
    for (size_t slot = (size_t)(hash >> (64 - PIECE_BITS));; slot++) {
        piece *known = &p->pieces[slot % COUNT_OF(p->pieces)];
        if (known->size == 0 ||
            (known->turn == turn && are_equal(at, p->text + known->offset, known->size + 1U)))
            return known;
    }
}

/* ---- Learning ---- */

static void forget(pattern *p)
{
    if (p->piece_count > 0)
        memset(p->pieces, 0, sizeof p->pieces);
    p->board.n = p->piece_count = p->text_size = 0;
}

void forget_repeats(repeater *all)
{
    forget(&all->lists);
    forget(&all->grids);
}

/* The numbers between two boards may change, but never so that they could be a board: there must
 * be few of them, and none may grow much. So in `before`, a digit stands for any number that is at
 * most so long. False if the text does not suit. */
static bool learn_before(pattern *p, const char *from, const char *start, bool has_lists)
{
    size_t length = 0, numbers = 0, in_a_row = 0;
    if (start <= from || start - from > MOST_BEFORE_BYTES ||
        memchr(from, '\0', (size_t)(start - from)))
        return false;
    for (const char *at = from; at < start;) {
        size_t digits = (size_t)least(strspn(at, "0123456789"), (size_t)(start - at));
        numbers += digits > 0;
        in_a_row = is_letter((symbol)*at) ? 0 : in_a_row + (digits > 0 && !strchr(":.-", at[-1]));
        if (has_lists && in_a_row >= LEAST_SIZE - 1)
            return false;
        p->before[length++] = digits > 0 ? (char)('0' + least(digits + 1, ANY_LENGTH)) : *at;
        at += digits > 0 ? digits : 1;
    }
    p->before[length] = '\0';
    p->lines_before = count_lines(from, start);
    return numbers <= FEW_NUMBERS || 2 * numbers < p->board.n;
}

static bool learn_piece(pattern *p, uint32_t turn, const char *start, const char *end,
                        queens_square queen)
{
    size_t size = (size_t)(end - start);
    if (size == 0 || size > MOST_PIECE_BYTES || queen.column >= p->board.n)
        return true;
    if (p->text_size + size + WORD >= sizeof p->text || 2 * p->piece_count > COUNT_OF(p->pieces))
        return false;
    if (size < p->least_size[turn])
        p->least_size[turn] = (uint16_t)size;
    piece *slot = look_up(p, turn, start);
    if (slot->size > 0)
        return true;
    *slot = (piece){.offset = p->text_size,
                    .size = (uint16_t)size,
                    .lines = (uint16_t)count_lines(start, end),
                    .turn = (uint8_t)turn,
                    .row = (uint8_t)queen.row,
                    .column = (uint8_t)queen.column};
    memcpy(p->text + p->text_size, start, size + 1);
    p->text_size += (uint32_t)size + 1;
    p->piece_count++;
    return true;
}

void learn_repeat(reader *r, draft *d)
{
    pattern *p = pattern_for(r, &d->form);
    const input *in = r->text.in;
    const board *b = &d->board;
    uint64_t start = d->start;
    /* A faulty list that counts from 0 may happen to hold no 0. */
    if (d->form.height > 1 || b->flaw || b->extra_count > 0 || b->n < LEAST_SIZE ||
        b->n > MOST_REPEATED_SIZE || d->mark_count != b->n ||
        (p->board.n && b->base > p->board.base && !b->is_solved))
        return;
    if (p->board.n != b->n || p->board.base != b->base || p->board.queen != b->queen ||
        p->board.style != b->style) {
        forget(p);
        p->board = *b;
        p->board.is_solved = false;
        p->board.columns = p->columns;
        for (uint32_t turn = 0; turn < b->n; turn++)
            p->least_size[turn] = MOST_PIECE_BYTES;
    }

    p->form = d->form;
    p->lines_to_queen = b->line - r->last_line;
    p->previous = pattern_for(r, &r->last_form);
    p->previous->next = p;
    d->marks[b->n - 1].end = d->end;
    bool fine = learn_before(p, text_at(in, r->last_end), text_at(in, start), r->has_lists);
    for (uint32_t turn = 0; turn < b->n && fine; turn++) {
        fine = learn_piece(p, turn, text_at(in, start), text_at(in, d->marks[turn].end),
                           d->marks[turn].square);
        start = d->marks[turn].end;
    }
    if (!fine)
        forget(p);
}

/* ---- Reading ---- */

/* NULL if the text starts with none that is known. */
static inline const piece *match_piece(pattern *p, uint32_t turn, const char *at, const char *end)
{
    const piece *known = end - at > MOST_PIECE_BYTES ? look_up(p, turn, at) : NULL;
    return known && known->size > 0 ? known : NULL;
}

/* These return the end of their match, or NULL. */
static inline const char *match_before(const pattern *p, const char *at)
{
    for (const char *wanted = p->before; *wanted; wanted++) {
        const char *start = at++;
        if (!is_digit((symbol)*wanted)) {
            if (*start != *wanted)
                return NULL;
            continue;
        }
        while (is_digit((symbol)*at))
            at++;
        int most = *wanted - '0';
        if (!is_digit((symbol)*start) || (at - start > most && most < ANY_LENGTH))
            return NULL;
    }
    return at;
}

static inline const char *match_board(pattern *p, const char *at, const char *end, uint32_t *lines)
{
    uint64_t rows = 0;
    for (uint32_t turn = 0, n = p->board.n; turn < n; turn++) {
        const piece *known = match_piece(p, turn, at, end);
        if (!known)
            return NULL;
        p->columns[known->row] = known->column;
        rows |= bit(known->row);
        *lines += known->lines;
        at += known->size;
    }
    return rows == low_bits(p->board.n) ? at : NULL;
}

/* NULL if none is ready. */
static pattern *pattern_after(const reader *r, const pattern *last)
{
    pattern *p = last->next;
    return p && p->previous == last && p->board.n > 0 && p->board.n == r->n ? p : NULL;
}

/* A board is taken only if another starts after it, which shows that it has ended. */
void read_repeats(reader *r)
{
    input *in = r->text.in;
    const form *last_form = &r->last_form;
    pattern *p = pattern_after(r, pattern_for(r, last_form));
    for (pattern *next; p && (next = pattern_after(r, p)) && !r->text.failed; p = next) {
        r->text.failed = input_is_low(in) && !input_hold(in, LOOKAHEAD);
        uint32_t lines = 0;
        const char *start = match_before(p, in->at);
        const char *end = start ? match_board(p, start, in->end, &lines) : NULL;
        const char *next_start = end ? match_before(next, end) : NULL;
        if (!next_start || !match_piece(next, 0, next_start, in->end) || r->text.failed)
            break;
        board *b = &p->board;
        b->line = r->last_line + p->lines_to_queen;
        if (next == p)
            expect_no_twin(&r->twins);
        b->is_twin = next != p && is_twin(&r->twins, b);
        in->at = end;
        last_form = &p->form;
        r->last_line += p->lines_before + lines;
        r->boards++;
        hand_over(r, b);
    }
    r->last_form = *last_form;
}
