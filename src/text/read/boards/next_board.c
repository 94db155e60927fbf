/* Finds the next board. Several finders may read the same text, and a reading may run into the next
 * board or be a mere label, so this settles which reading stands. */
#include "reader.h"

enum { MOST_HIDING_BYTES = 16 << 10, LABEL_LINES = 2 };

/* A solution beats a model, and that any other reading. Of those, the longer is better. */
static draft *find_here(reader *r, const place *p, bool wants_model, draft drafts[2])
{
    draft *grid = drafts, *list = drafts + 1;
    if (find_record(r, p, list))
        return list;
    if (p->token.kind == PROSE)
        return NULL;
    if (find_fen(r, p, grid))
        return grid;
    bool has_grid = find_grid(r, p, wants_model, grid);
    if ((has_grid && grid->board.is_solved) || wants_model || !find_list(r, p, list))
        return has_grid ? grid : NULL;
    return !has_grid || list->is_model || (list->end > grid->end && !grid->is_model) ? list : grid;
}

/* A heading or a broken board can pass for the start of the board that follows. Returns where a
 * better board starts within this one; UINT64_MAX if none does. That must be a solution, or else
 * stand firm itself, so that a fault is never lost between the two. */
static uint64_t start_of_better(reader *r, place p, const draft *d)
{
    uint64_t end = d->end, last = p.token.start + MOST_HIDING_BYTES;
    uint32_t own_grade = grade(d);
    bool is_grid = d->form.style == AS_GRID;
    bool wants_model = d->is_firm; /* only a model may cut a firm grid short */
    /* To try every row of a large grid would take too long. */
    uint64_t last_line = is_grid && d->board.n > LARGE_GRID ? p.token.line + 1 : UINT64_MAX;
    for (advance(&r->text, &p); p.token.start < end && p.token.start < last &&
                                p.token.line <= last_line && p.token.kind != END;
         advance(&r->text, &p)) {
        const draft *other = find_here(r, &p, wants_model, r->spare_drafts);
        if (!other || grade(other) <= own_grade ||
            (other->end < end && (!is_grid || other->form.style == AS_DIGITS)))
            continue;
        if (other->board.is_solved || other->is_large || start_of_better(r, p, other) == UINT64_MAX)
            return p.token.start;
    }
    return UINT64_MAX;
}

/* 1 2 3 4 labels the columns of a grid close by, or of lists that are written another way, and [2]
 * labels the second board. */
static bool is_label(reader *r, const draft *d)
{
    bool is_number = d->may_be_label == BOARD_NUMBER;
    uint64_t line = d->board.line;
    if (r->boards > 0 &&
        (is_number ? line == r->last_line
                   : r->last_form.style == AS_GRID && line <= r->last_line + LABEL_LINES))
        return true;
    for (place p = place_at(&r->text, d->end, d->end_line);
         p.token.line <= line + LABEL_LINES && p.token.kind != END; advance(&r->text, &p)) {
        const draft *below = find_here(r, &p, false, r->spare_drafts);
        if (below)
            return is_number ? below->is_model
                             : below->form.style == AS_GRID || below->form.indexed ||
                                   (below->is_model && !d->form.is_known);
    }
    return false;
}

/* Only a whole grid can be better than a firm one, and its rows would have to go on below. To look
 * for one takes longer than to read the board. */
static bool cannot_be_bettered(reader *r, const draft *d)
{
    if (!d->is_firm || d->end_line - d->board.line + 1 != d->board.n)
        return false;
    place p = place_at(&r->text, d->end, d->end_line);
    while (p.token.line <= d->end_line + 1 && p.token.kind == BREAK)
        advance(&r->text, &p);
    return p.token.line > d->end_line + 1; /* the next line is blank */
}

static draft *board_here(reader *r, const place *p)
{
    draft *d = find_here(r, p, false, r->drafts);
    if (!d || d->board.is_solved || d->is_large || cannot_be_bettered(r, d))
        return d;
    r->text.limit = start_of_better(r, *p, d);
    if (r->text.limit < UINT64_MAX)
        d = find_here(r, p, false, r->drafts);
    r->text.limit = UINT64_MAX;
    return d && d->may_be_label && is_label(r, d) ? NULL : d;
}

draft *next_board(reader *r, place *p, uint64_t horizon)
{
    for (; p->token.kind != END && p->token.start < horizon; advance(&r->text, p)) {
        draft *d = board_here(r, p);
        if (d)
            return d;
        if (r->boards == 0 && p->before.kind == BREAK)
            note_header(r, p);
        note_heading_token(r, p);
    }
    return NULL;
}
