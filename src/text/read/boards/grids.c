/* Finds grids: reads the rows here by each known form, or else by the best new one. */
#include "reader.h"

enum { MANY_ROWS = 16 }; /* so many alike are a grid, however wide */

/* How much some rows are like those of a form. */
typedef struct {
    uint32_t rows, right_rows; /* the latter have the form's width */
    uint32_t squares, known, queens;
    uint32_t huge;    /* numbers that are no column of any grid, as in memory that was never set */
    uint32_t strange; /* the squares that are not known, but at most half a row's in each row */
} likeness;

/* Unless a solution shows otherwise, only 0 and -1 among numbers are taken to be free, and only 1
 * among the digits of a number to be a queen. */
static bool has_unlikely_signs(const form *f)
{
    return ((f->free & NUMBER_SIGN) && f->free != NUMBER_SIGN && f->free < GARBAGE) ||
           (f->cut == BY_CHARACTER && (f->queen & NUMBER_SIGN) && f->queen != sign_of('1'));
}

static likeness weigh_row(const form *f, const grid_row *w)
{
    uint32_t squares = w->count > f->left + f->right ? w->count - f->left - f->right : 0;
    likeness l = {.rows = 1, .right_rows = squares == f->width, .squares = squares};
    for (const sign *s = w->signs + f->left; s < w->signs + f->left + squares; s++) {
        l.queens += is_queen(f, *s);
        l.known += is_known_sign(f, *s);
        l.huge += f->cut == BY_WORD && *s & NUMBER_SIGN && *s - NUMBER_SIGN > MAX_GRID_SIZE;
    }
    if (l.queens == 0 && w->kinds & kind_of('Q') && is_queen_symbol(f->queen))
        l.queens = 1; /* in a margin */
    l.strange = 2 * (squares - l.known) < f->width ? squares - l.known : f->width / 2;
    return l;
}

static void add_likeness(likeness *sum, likeness l)
{
    sum->rows += l.rows;
    sum->right_rows += l.right_rows;
    sum->squares += l.squares;
    sum->known += l.known;
    sum->queens += l.queens;
    sum->huge += l.huge;
    sum->strange += l.strange;
}

/* Any other mark is a free square, but not a number, a field, or a letter among digits, which would
 * make a row of No.1000. */
static bool is_garbage(const form *f, sign s)
{
    bool is_among_digits = f->cut == BY_CHARACTER && f->free & NUMBER_SIGN;
    return !is_known_sign(f, s) &&
           (s & NUMBER_SIGN || f->cut == BY_FIELD || (is_among_digits && is_letter(s)));
}

static void place_row(draft *d, const grid_row *w, uint32_t y, uint32_t squares)
{
    const form *f = &d->form;
    uint32_t garbage = 0, name = y + d->board.base;
    for (uint32_t x = 0; x < squares && x < f->width; x++) {
        sign s = w->signs[f->left + x];
        if (is_queen(f, s))
            place_queen(d, y + x / f->n, x % f->n, w->end);
        else
            garbage += is_garbage(f, s);
    }
    for (uint32_t i = 0; i < w->count && w->count > squares && is_queen_symbol(f->queen); i++)
        if (i - f->left >= squares && w->signs[i] == f->queen)
            set_flaw(d, compose("a queen of row %" PRIu32 " is off the board", name));
    if (squares != f->width)
        set_flaw(d, compose("row %" PRIu32 " has %" PRIu32 " squares, not %" PRIu32, name, squares,
                            f->width));
    if (garbage)
        set_flaw(d, compose("row %" PRIu32 " has garbage in %" PRIu32 " of its %" PRIu32 " squares",
                            name, garbage, squares));
}

/* Read as one, grids side by side would be faulty, so they are refused. */
static const char *doubt_about(likeness l, bool has_rows_abreast)
{
    if (l.rows > 2 && l.squares / l.rows >= 2 * l.rows && l.queens / l.rows > 1)
        return "these rows hold several grids; print grids one below the other";
    return has_rows_abreast ? "several rows on a line; print grids one below the other" : NULL;
}

/* The first row must be mostly the form's signs. */
static likeness read_grid(reader *r, form f, const place *start, bool wants_model, draft *d)
{
    place p = *start;
    grid_row w = cut_row(r, &f, &p, r->sheet);
    likeness all = {0}, l = weigh_row(&f, &w);
    if (2 * l.known + (f.is_known ? l.huge : 0) <= l.squares || (l.squares < 2 && f.n > 1) ||
        !start_board(r, d, start, &f, f.n))
        return all;
    /* Shades take turns, so a first row that is all one sign is a frame round a smaller grid. */
    bool is_framed = f.shade && count_bits(w.kinds) == 1;
    board *b = &d->board;
    symbol queen = f.queen - NUMBER_SIGN < 10 ? '0' + f.queen - NUMBER_SIGN : f.queen;
    b->queen = queen < NUMBER_SIGN ? queen : 0;

    uint32_t y = 0;
    uint64_t lines[2] = {0};
    bool is_even = true, has_one_each = true, is_abreast = false;
    for (; w.count > 0; l = weigh_row(&f, &w)) {
        add_likeness(&all, l);
        is_abreast |=
            y > 0 && w.line == d->end_line && strspn(text_at(r->text.in, d->end), " \t") > 1;
        is_even &= is_evenly_spaced(lines, y, w.line);
        has_one_each &= l.queens == f.height;
        d->end = w.end;
        d->end_line = w.end_line;
        if (wants_model && !has_one_each)
            return all;
        if (l.squares < f.width && p.token.kind == END)
            break;
        place_row(d, &w, y, l.squares);
        y += f.height;
        bool is_too_large = f.n > MAX_GRID_SIZE && y > LEAST_SIZE;
        if (is_too_large && w.line > b->line)
            give_up(&r->text, b->line,
                    compose("grids are read up to n = %d; print a list", MAX_GRID_SIZE).text);
        if (y == f.n || is_too_large)
            break;
        if (y > LARGE_GRID) /* its text may pass the limit on text without a board */
            r->text.progress = r->text.in->bytes_read;
        w = next_row(r, &f, &p, r->sheet);
    }
    if (y < f.n)
        set_flaw(d, compose("it is cut short after %" PRIu32 " of its %" PRIu32 " rows", y, f.n));
    d->is_whole = is_even && all.right_rows * f.height == f.n && f.n >= LEAST_SIZE;
    bool is_clean = d->is_whole && all.known == all.squares && !has_unlikely_signs(&f);
    d->is_model = check_solved(r, d) || (is_clean && has_one_each);
    bool is_in_form = f.is_known && (f.cut != BY_DISTANCE || !b->flaw); /* any line has distances */
    d->is_firm = d->is_whole && (d->is_model || is_in_form || (is_clean && !is_framed));
    if (b->is_solved)
        return all;
    is_abreast |= all.rows > 1 && lines[1] == lines[0] && d->end_line > b->line;
    d->doubt = doubt_about(all, is_abreast);
    return all;
}

/* A row of a known form is a board, but one without a queen could be a rule or an indent. */
static bool fits(reader *r, const place *p, const draft *d, likeness l)
{
    const form *f = &d->form;
    if (l.queens == 0 && (is_frame(f->free) || f->free == BLANK || f->cut == BY_DISTANCE))
        return l.right_rows > 2;
    if (l.right_rows > 1 || (l.right_rows > 0 && l.queens > 1 && is_queen_symbol(f->queen)))
        return true;
    if (l.rows == 1 && named_size(r, 1) == 1)
        return false; /* it is the board of n = 1, in a run of several sizes */
    bool is_last = place_at(&r->text, d->end, 0).token.kind == END;
    return !is_word(&p->before) && has_known_lead(r, p) && l.known + l.huge == l.squares &&
           2 * l.queens <= l.squares && (l.right_rows || l.queens || is_last) &&
           (2 * l.squares >= f->width + 2 || (l.squares > 1 && is_last));
}

/* Half the rows of a grid, one of which may be broken, in a few signs. On one line, a list can come
 * close to that; and after a bare word, so can the numbers of some headings. */
static bool has_shape(const place *p, const draft *d, likeness l)
{
    const form *f = &d->form;
    uint32_t rows = (l.right_rows + (l.right_rows > 1 && l.rows > l.right_rows)) * f->height;
    bool may_be_list = d->end_line == d->board.line && !is_queen_symbol(f->queen);
    uint32_t most_strange = l.rows * f->width / (may_be_list ? 8 : 4);
    bool may_be_headings =
        p->before.kind == PROSE && f->cut == BY_CHARACTER && f->queen & NUMBER_SIGN;
    if (may_be_headings || has_unlikely_signs(f) || is_frame(f->queen) || f->cut == BY_DISTANCE ||
        l.strange > most_strange)
        return false;
    if (rows == f->n)
        return rows > 2 || l.queens > 0;
    return rows > 2 && (2 * rows + 1 >= f->n || l.queens > rows || rows > MANY_ROWS) &&
           (l.queens > 0 || !is_frame(f->free));
}

/* How well a form reads the text here; 0 if it finds no board. */
static uint64_t score(reader *r, const place *p, const draft *d, likeness l)
{
    enum { KNOWN = 32, GRADED };
    if (l.rows == 0 ||
        (!d->is_model && !(d->form.is_known ? fits(r, p, d, l) : has_shape(p, d, l))))
        return 0;
    if (d->is_model || d->is_firm)
        return bit(GRADED) + grade(d);
    return (d->form.is_known ? bit(KNOWN) : 0) + l.right_rows;
}

/* A row starts a line, or follows a bracket, a label, a prompt or another board. One that is a
 * single word may follow anything. */
static bool may_start(reader *r, const place *p)
{
    const token *t = &p->token;
    if (r->least < LEAST_SIZE && t->kind == NUMBER)
        return p->before.kind == BREAK || p->before.kind == OPEN;
    if (!is_square(t) || is_joined(p))
        return p->before.kind == BREAK && t->kind != BREAK && t->kind != PROSE;
    if (!p->punctuation || t->end - t->start >= LEAST_SIZE ||
        (p->before.kind == LETTERS && t->kind != LETTERS))
        return true;
    place next = *p;
    do
        advance(&r->text, &next);
    while (!is_square(&next.token) && next.punctuation && next.token.kind != END);
    bool is_set_apart =
        p->punctuation != EMPTY_HASH || (p->before.kind == NUMBER && t->kind != NUMBER);
    return is_joined(&next) || (is_set_apart && p->punctuation != next.punctuation);
}

static bool suits(row_cut cut, const place *p)
{
    return cut < BY_FIELD || starts_text(cut, p);
}

typedef struct {
    bool wants_model; /* so a reading may end at its first fault */
    form form;
    uint64_t score;
} choice;

/* Reads the text by one more form, and returns whether that settles it: an old form does if it
 * accounts for every square, and a new one if it gives a solution. Blank squares never do. */
static bool try_form(reader *r, const place *p, const form *f, bool is_new, draft *d, choice *best)
{
    if (f->style != AS_GRID || !suits(f->cut, p))
        return false;
    likeness l = read_grid(r, *f, p, best->wants_model, d);
    uint64_t own = best->wants_model && !d->is_model ? 0 : score(r, p, d, l);
    bool is_exact = l.rows > 0 && l.right_rows == l.rows && l.known == l.squares && !d->board.flaw;
    bool settles = is_new ? own && d->board.is_solved : is_exact && (own || best->wants_model);
    settles &= f->cut != BY_DISTANCE;
    if (settles || own > best->score) {
        best->form = *f;
        best->score = own;
    }
    return settles;
}

bool find_grid(reader *r, const place *p, bool wants_model, draft *d)
{
    if (!may_start(r, p))
        return false;
    /* Faulty grids teach nothing, but the next is likely to be written like the last. */
    choice best = {.wants_model = wants_model};
    bool is_settled =
        r->last_form.n && !r->last_form.is_known && try_form(r, p, &r->last_form, false, d, &best);
    for (size_t i = 0; i < r->form_count && !is_settled; i++)
        is_settled = try_form(r, p, &r->forms[i], false, d, &best);
    for (row_cut cut = 0; cut < CUTS && !is_settled; cut++) {
        form f = {AS_GRID, .cut = cut};
        is_settled = suits(cut, p) && measure_grid(r, &f, p) && try_form(r, p, &f, true, d, &best);
    }
    return best.score > 0 && (is_settled || read_grid(r, best.form, p, false, d).rows > 0);
}
