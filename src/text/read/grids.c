/* Finds grids: reads the rows here by each known form, or else by the best new one. */
#include "rows.h"

enum {
    LARGE_SIZE = 128,            /* a larger grid is not kept in one batch */
    MODEL_SCORE = MOST_WIDTH + 1 /* more than any grid has rows */
};

typedef struct {
    uint32_t rows, right_rows; /* the latter have the form's width */
    uint32_t squares, known, queens;
    uint64_t spacing; /* the lines from its first row to its second */
    bool is_model; /* all the rows are there, evenly spaced, each with one queen and no garbage */
} likeness;

static bool is_queen(const grid_form *f, sign s)
{
    return s == f->queen || (is_queen_symbol(s) && is_queen_symbol(f->queen)) ||
           (f->numbered && s != f->free && s - NUMBER_SIGN <= f->n);
}

/* Unless a solution shows otherwise, only 0 and -1 among numbers are taken to be free. */
static bool has_number_as_free(const grid_form *f)
{
    return (f->free & NUMBER_SIGN) && f->free != NUMBER_SIGN && f->free < GARBAGE;
}

static likeness weigh_row(const grid_form *f, const row *w)
{
    uint32_t squares = w->count > f->left + f->right ? w->count - f->left - f->right : 0;
    likeness l = {.rows = 1, .right_rows = squares == f->width, .squares = squares};
    for (const sign *s = w->signs + f->left; s < w->signs + f->left + squares; s++) {
        l.queens += is_queen(f, *s);
        l.known += is_queen(f, *s) || *s == f->free || *s == f->shade;
    }
    return l;
}

static void place_row(reader *r, const grid_form *f, board *b, uint32_t y, uint32_t squares,
                      const char *end)
{
    uint32_t garbage = 0;
    for (uint32_t x = 0; x < squares && x < f->width; x++) {
        sign s = r->sheet[f->left + x];
        if (is_queen(f, s))
            place_queen(r, b, y + x / f->n, x % f->n, end);
        else
            garbage += s != f->free && (s & NUMBER_SIGN);
    }
    if (squares != f->width)
        set_flaw(r, b, "row %" PRIu32 " has %" PRIu32 " squares, not %" PRIu32, y + b->base,
                 squares, f->width);
    if (garbage)
        set_flaw(r, b, "row %" PRIu32 " has garbage in %" PRIu32 " of its %" PRIu32 " squares",
                 y + b->base, garbage, squares);
}

/* The first row must be mostly the form's signs. Any other needs two of them. */
static likeness read_grid(reader *r, const grid_form *f, const token *t, find *found)
{
    likeness all = {0};
    row w = cut_row(r, f, t, r->sheet);
    likeness l = weigh_row(f, &w);
    bool is_last = w.end->kind == END;
    board *b = &found->board;
    symbol queen = f->queen - NUMBER_SIGN < 10 ? '0' + f->queen - NUMBER_SIGN : f->queen;
    *found = (find){{.line = t->line, .style = AS_GRID, .base = r->base}, .start = t, .end = t};
    found->first_piece = f->height == 1 ? end_of(t - 1) : NULL;
    found->sized = f->free != BLANK && f->shade != BLANK;
    b->queen = queen < NUMBER_SIGN ? queen : 0;
    if (2 * l.known <= l.squares || !(l.right_rows || (r->wants_faults && (l.queens || is_last))) ||
        !start_board(r, b, f->n))
        return all;

    uint32_t y = 0;
    bool is_even = true;
    while (l.known >= (f->n > 1 ? 2 : 1)) {
        all.rows++;
        all.right_rows += l.right_rows;
        all.squares += l.squares;
        all.known += l.known;
        all.queens += l.queens;
        all.spacing = y == 1 ? t->line - b->line : all.spacing;
        is_even &= t->line == b->line + y * all.spacing && l.queens == f->height;
        found->end = w.end;
        if (l.squares < f->width && w.end->kind == END)
            break;
        place_row(r, f, b, y, l.squares, end_of(w.end - 1));
        y += f->height;
        if (y == f->n || (!r->wants_faults && (b->flaw || l.queens != f->height)))
            break;
        if (f->n > MAX_GRID_SIZE && y > LEAST_SIZE)
            give_up(r, b->line, "grids are read up to n = %d; print a list", MAX_GRID_SIZE);
        t = found->end = r->slides ? slide(r, w.end) : w.end;
        if (!t || r->failed)
            return all;
        bool had_room = !r->cut_off;
        w = next_row(r, f, &t, r->sheet);
        l = weigh_row(f, &w);
        if (had_room && r->cut_off && y > LEAST_SIZE && f->n > LARGE_SIZE && !r->slides) {
            r->large = found->start;
            r->large_form = *f;
        }
    }
    if (y < f->n)
        set_flaw(r, b, "it is cut short after %" PRIu32 " of its %" PRIu32 " rows", y, f->n);
    bool is_plain =
        !b->flaw && b->extra_count == 0 && all.known == all.squares && !has_number_as_free(f);
    all.is_model = (check_solved(r, b) || is_plain) && is_even && f->n >= LEAST_SIZE;
    return all;
}

/* A row of a known form is a board, but one without a queen could be a rule or an indent. */
static bool fits(const reader *r, const grid_form *f, likeness l, const find *found)
{
    if (l.queens == 0 && (is_frame(f->free) || f->cut == BY_DISTANCE))
        return l.right_rows > 2;
    if (l.right_rows > 1)
        return true;
    return !is_word(found->start - 1) && !has_strange_lead(r, found->start) &&
           l.known == l.squares && 2 * l.queens <= l.squares &&
           (2 * l.squares >= f->width + 2 || (l.squares > 1 && found->end->kind == END));
}

/* Half the rows of a grid, in a few signs. */
static bool has_shape(const grid_form *f, likeness l)
{
    uint32_t rows = l.right_rows * f->height;
    return !has_number_as_free(f) && rows > 2 && (2 * rows + 1 >= f->n || l.queens > rows) &&
           4 * (uint64_t)l.known >= 3 * (uint64_t)l.right_rows * f->width &&
           (l.queens || !is_frame(f->free) || rows == f->n);
}

/* Read as one, grids side by side would be faulty, so they are refused. */
static bool is_alone(reader *r, likeness l, const find *found)
{
    uint64_t line = found->board.line;
    if (l.rows > 2 && l.squares / l.rows >= 2 * l.rows && l.queens / l.rows > 1)
        return give_up(r, line,
                       "a row of %" PRIu32 " squares with %" PRIu32
                       " queens; print grids one below the other",
                       l.squares / l.rows, l.queens / l.rows);
    if (!found->board.is_solved && l.rows > 1 && l.spacing == 0 && found->end[-1].line > line)
        return give_up(r, line, "several rows on a line; print grids one below the other");
    return true;
}

/* How well a form reads the board here; 0 if it does not. A small solution can hide in a large
 * grid, so of two models the larger is better. */
static uint32_t score(reader *r, const grid_form *f, const token *t, find *found)
{
    likeness l = read_grid(r, f, t, found);
    bool is_solved = found->board.is_solved;
    if (l.is_model || (is_solved && (r->wants_faults || f->n < LEAST_SIZE)))
        return MODEL_SCORE + 2 * l.right_rows + is_solved;
    return r->wants_faults && has_shape(f, l) ? l.right_rows : 0;
}

/* What looks like a margin may be a column that has no queen. */
static uint32_t best_margins(reader *r, grid_form *f, const token *t, find *found)
{
    grid_form bare = *f;
    uint32_t with = measure_grid(r, f, t, true) ? score(r, f, t, found) : 0;
    bool is_sure = with >= MODEL_SCORE && (found->board.is_solved || f->left == f->right);
    if (is_sure || f->left + f->right == 0 || !measure_grid(r, &bare, t, false))
        return with;
    uint32_t without = score(r, &bare, t, found);
    if (without < MODEL_SCORE)
        return with;
    *f = bare;
    return without;
}

bool find_grid(reader *r, const token *t, find *found)
{
    if (!may_start(r, t))
        return false;
    for (const grid_form *f = r->grids; f < r->grids + r->grid_count; f++) {
        if (f->cut == BY_DISTANCE && (t[-1].kind != BREAK || !r->wants_faults))
            continue;
        likeness l = read_grid(r, f, t, found);
        if (l.is_model || (r->wants_faults && l.known && fits(r, f, l, found)))
            return is_alone(r, l, found);
    }

    grid_form best = {0};
    uint32_t best_score = 0;
    uint32_t label = label_before(r, t);
    for (row_cut cut = BY_CHARACTER; cut < CUTS; cut++) {
        grid_form f = {.cut = cut, .label = label};
        uint32_t own_score = best_margins(r, &f, t, found);
        if (own_score > best_score) {
            best_score = own_score;
            best = f;
        }
    }
    if (best_score == 0)
        return false;
    if (!r->wants_faults &&
        (best.cut != BY_DISTANCE || r->grids->cut != BY_DISTANCE || r->grids->n != best.n)) {
        r->grid_count += r->grid_count < MOST_FORMS;
        memmove(r->grids + 1, r->grids, (r->grid_count - 1) * sizeof best);
        r->grids[0] = best;
    }
    return is_alone(r, read_grid(r, &best, t, found), found);
}

bool read_large_grid(reader *r, find *found)
{
    r->slides = r->wants_faults = true;
    r->limit = r->batch.end;
    read_grid(r, &r->large_form, r->large, found);
    r->slides = false;
    r->from = found->start = found->end;
    return !r->failed;
}

bool grid_is_below(reader *r, const token *t)
{
    const token *limit = r->limit;
    find found;
    bool is_below = false;
    r->limit = r->batch.end;
    for (uint64_t last = t->line + 2; !is_below && t < r->limit && t->line <= last; t++)
        is_below = find_grid(r, t, &found);
    r->limit = limit;
    return is_below;
}
