/* Finds lists. A list is a run of numbers, or the digits of one number. */
#include "reader.h"

enum {
    MOST_DIGITS = 10,
    SURE_DIGITS = 6,
    MOST_FAULTY_DIGITS = 64,
    UNSET = UNUSABLE + 1 /* -1, which solvers put in a row that has no queen */
};

/* ---- Reading a run as a board ---- */

/* The numbers as written; for a chess square, its rank and its file counted from 1. */
static queens_square numbers_of(const reader *r, const run *u, uint32_t i)
{
    const number *q = r->numbers.items + u->first + (size_t)i * u->form.period + u->form.column;
    if (u->form.style == AS_SQUARES)
        return (queens_square){q->value, (uint32_t)(q->gap.file - 'a' + 1)};
    return (queens_square){u->form.period > 1 ? q[-1].value : i, q->value};
}

static const number *last_number_of(const reader *r, const run *u, uint32_t i)
{
    return r->numbers.items + u->first + (i + (size_t)1) * u->form.period - 1;
}

static void drop_index(run *u)
{
    u->form.indexed = true;
    u->first++;
    u->queens--;
}

/* Takes on the known form that is written like the run. One queen has no gap after it. */
static void recall_form(const reader *r, run *u)
{
    size_t gaps = u->form.period - (u->queens < 2);
    for (const form *f = r->forms; f < r->forms + r->form_count && !u->form.is_known; f++)
        if (f->style == u->form.style && f->period == u->form.period &&
            memcmp(f->gaps, u->form.gaps, gaps * sizeof *f->gaps) == 0)
            u->form = *f;
    if (u->form.indexed && u->queens > 1)
        drop_index(u);
}

/* Counts from where the form's first solution did; else from 0 if there is a 0. */
static void choose_bases(const reader *r, run *u, bool is_faulty)
{
    form *f = &u->form;
    if (f->is_known)
        return;
    f->base = f->row_base = 1;
    for (uint32_t i = 0; i < u->queens; i++) {
        f->row_base &= numbers_of(r, u, i).row != 0;
        f->base &= numbers_of(r, u, i).column != 0;
    }
    if (is_faulty && f->style == AS_PAIRS)
        f->base = f->row_base = f->base & f->row_base;
    if (r->search->base_is_given) {
        f->base = r->search->base;
        f->row_base = f->style == AS_PAIRS ? f->base : 0;
    }
}

static bool read_list(reader *r, const place *p, const run *u, uint32_t n, draft *d)
{
    const form *f = &u->form;
    if (!start_board(r, d, p, f, n))
        return false;
    if (f->indexed)
        d->start = p->token.start;
    if (f->style == AS_SQUARES)
        d->start = p->before.start;
    d->end = last_number_of(r, u, u->queens - 1)->end;
    d->end_line = last_number_of(r, u, u->queens - 1)->line;
    d->board.base = f->style == AS_SQUARES ? r->search->base : f->base;
    if (u->queens != n)
        set_flaw(d, compose("it has %" PRIu32 " queen%s, not %" PRIu32, u->queens,
                            u->queens == 1 ? "" : "s", n));
    for (uint32_t i = 0; i < u->queens && !d->board.flaw; i++) {
        queens_square s = numbers_of(r, u, i);
        if (f->style == AS_SQUARES)
            s = (queens_square){n - s.row, s.column - 1};
        else if (f->code == COLUMN_BIT)
            s.column = s.column && !(s.column & (s.column - 1)) ? lowest_bit(s.column) : n;
        else if (f->code == SQUARE_NUMBER)
            s = (queens_square){(s.column - f->base) / n, (s.column - f->base) % n};
        else
            s = (queens_square){s.row - f->row_base, s.column - f->base};
        if (s.row < n)
            place_queen(d, s.row, s.column, last_number_of(r, u, i)->end);
        else
            set_flaw(d, compose("a queen is off the board"));
    }
    check_solved(r, d);
    return true;
}

/* The word of a label such as "Solution 2:" just before `p`; else 0. */
static uint32_t label_before(const place *p)
{
    bool ends_label = p->before.kind == COLON && p->gap.tokens == 1;
    return ends_label ? word_on_line(p) : 0;
}

static bool read_solution(reader *r, const place *p, run u, draft *d)
{
    form *f = &u.form;
    bool may_be_coded = f->style == AS_COLUMNS && u.queens >= LEAST_SIZE && !f->is_known;
    f->label = f->is_known ? f->label : label_before(p);
    choose_bases(r, &u, false);
    for (; u.queens >= r->least && read_list(r, p, &u, u.queens, d); f->code++) {
        if (d->board.is_solved)
            return f->is_known || !is_in_log(r, p, &u);
        if (!may_be_coded || f->code == COLUMN_BIT)
            break;
    }
    return false;
}

/* ---- Faulty lists ---- */

static uint32_t size_for(const reader *r, uint32_t queens)
{
    uint32_t named = r->search->n ? 0 : named_size(r, queens);
    return named ? named : r->n ? r->n : queens;
}

/* Whether the text goes on as it would after a list, and not as in "2,003 nodes" or "10:11". */
static bool is_set_off(const token *t)
{
    return !is_square(t) && t->kind != PROSE && t->kind != COLON && t->kind != OPEN;
}

/* Half a list of a known form is a board, and so is anything in its brackets or after its label. */
static bool fits(reader *r, const place *p, const run *u, bool ends_well)
{
    const form *f = &u->form;
    bool is_enclosed =
        (f->bracket && f->bracket == p->before.value) || (f->label && f->label == label_before(p));
    bool is_worded = u->queens > 1 && (f->period > 1 || f->style == AS_SQUARES);
    bool is_half = u->queens > 1 && 2 * u->queens >= r->n;
    if (!is_worded && !has_known_lead(r, p))
        return false;
    return ends_well ? is_enclosed || is_half
                     : is_half && (is_worded || is_enclosed || u->queens >= r->n);
}

/* At least half a board of numbers, three quarters of which are on it; in the place of a known
 * form, fewer will do. Words among them must speak of queens, and the letters of chess squares must
 * differ, unlike those of c1,c2,c3,c4. */
static bool has_shape(const reader *r, const place *p, const run *u)
{
    if (u->queens < 2 || u->queens < r->least - (r->n > 0) || u->is_endless)
        return false;
    uint32_t size = r->n > u->queens ? r->n : u->queens, outside = 0, huge = 0;
    bool prose = false, named = false, varied = u->form.style != AS_SQUARES;
    for (uint32_t i = 0; i < u->queens; i++) {
        queens_square s = numbers_of(r, u, i);
        outside += s.row > size || (s.column > size && s.column != UNSET);
        huge += s.column >= UNUSABLE;
        varied |= s.column != numbers_of(r, u, 0).column || s.row < numbers_of(r, u, 0).row;
    }
    for (uint32_t i = 1; i <= u->form.period; i++) {
        prose |= r->numbers.items[i].gap.has_prose;
        named |= r->numbers.items[i].gap.names_queen;
    }
    /* The numbers of headings have a line each too, so half is not enough for those. */
    bool by_lines = u->form.period == 1 && r->numbers.items[1].gap.breaks;
    bool is_in_place = u->form.is_known && has_known_lead(r, p) && !is_joined(p);
    bool is_enough = by_lines ? u->queens >= r->n : 2 * u->queens >= r->n || is_in_place;
    bool is_on_board = 4 * outside <= u->queens + (huge > 0) ||
                       (u->form.is_known && u->queens == r->n && p->topic == BOARD_WORD);
    return is_enough && is_on_board && varied && (named || !prose);
}

static bool is_faulty_list(reader *r, const place *p, const run *u)
{
    if ((!u->form.is_known && !has_shape(r, p, u)) ||
        (p->topic == FIGURES_WORD && has_strange_lead(r, p)))
        return false;
    place after = place_at(&r->text, last_number_of(r, u, u->queens - 1)->end, 0);
    bool is_closed = after.token.kind == CLOSE && p->before.kind == OPEN;
    if (is_closed)
        advance(&r->text, &after);
    bool is_crammed =
        after.token.value == '-' && is_digit((symbol)*text_at(r->text.in, after.token.end));
    bool ends_well = is_set_off(&after.token) || is_crammed; /* "%2d" prints 1 and -1 as 1-1 */
    if (u->form.is_known && fits(r, p, u, ends_well))
        return true;
    /* A very short run may be part of a sentence, as in "for 3 x 3 boards". */
    bool stands_alone = u->queens * u->form.period >= LEAST_SIZE || is_closed ||
                        (ends_well && (u->queens > 2 || has_known_lead(r, p))) ||
                        (u->form.is_known && u->queens > 2 && has_known_lead(r, p));
    return stands_alone && (u->form.is_known ? has_shape(r, p, u) : !is_in_log(r, p, u));
}

static bool read_faulty(reader *r, const place *p, run u, draft *d)
{
    if (!is_faulty_list(r, p, &u))
        return false;
    uint32_t n = size_for(r, u.queens);
    bool shares_brackets = u.form.bracket && nth_number(r, 1).gap.tokens < 2; /* not q[1] q[2] */
    bool counts = u.form.style == AS_COLUMNS && !shares_brackets && u.queens > 1;
    for (uint32_t i = 1; i < u.first + u.queens; i++)
        counts &= r->numbers.items[i].value == p->token.value + i;
    choose_bases(r, &u, true);
    if (n < r->least || (counts && follows_word(p, ROW_WORD) && p->gap.has_prose) ||
        !read_list(r, p, &u, n, d))
        return false;
    bool is_board_number = is_next_board(r, p->token.value) || is_next_board(r, p->token.value + 1);
    if (counts)
        d->may_be_label = COLUMN_NUMBERS;
    else if (u.queens == 1 && u.form.bracket && is_board_number)
        d->may_be_label = BOARD_NUMBER;
    return !d->board.is_solved;
}

/* ---- Digits, and lists without a run ---- */

/* A short number among words is a total or a time, even if its digits are a solution. So is one of
 * another length than two or more boards so far, unless it is long and starts a line. */
static bool find_digits(reader *r, const place *p, draft *d)
{
    const token *t = &p->token;
    run u = {{AS_DIGITS, .period = 1},
             .queens = (uint32_t)strspn(text_at(r->text.in, t->start), "0123456789-")};
    if (is_joined(p) || u.queens < 2 || u.queens > MOST_FAULTY_DIGITS)
        return false;
    place after = place_at(&r->text, t->start + u.queens, t->line);
    bool is_sure = u.queens >= SURE_DIGITS;
    if (t->end > t->start + u.queens ||
        (!is_set_off(&after.token) &&
         (after.token.start == after.before.end || !(is_sure || after.token.kind == NUMBER))))
        return false;
    r->numbers.count = 0;
    for (uint64_t at = t->start; at < t->start + u.queens; at++)
        if (!PUSH(r->numbers, (number){at, at + 1, t->line,
                                       .value = (uint32_t)(*text_at(r->text.in, at) - '0')}))
            return run_out_of_memory(&r->text);
    recall_form(r, &u);

    uint32_t n = size_for(r, u.queens), outside = 0;
    bool is_heading = r->numbers.items[0].value > 0 && is_counter(r, t->value);
    bool is_announced = follows_title(p) && p->follows_colon;
    bool is_led = !has_strange_lead(r, p) || r->trusts_digits ||
                  (r->n && ends_line(&after.token)) || is_announced;
    bool may_be_first = !r->n || u.queens == r->n || (is_sure && p->before.kind == BREAK) ||
                        (r->boards == 1 && !has_strange_lead(r, p));
    bool is_due = u.form.is_known ? is_sure || u.queens == n : may_be_first && !is_heading;
    if (u.queens <= MOST_DIGITS && is_due && (is_sure || is_led) && read_solution(r, p, u, d))
        return true;

    choose_bases(r, &u, true);
    for (uint32_t i = 0; i < u.queens; i++)
        outside += r->numbers.items[i].value - u.form.base >= n;
    bool fit = u.form.is_known && has_known_lead(r, p) && p->topic != FIGURES_WORD &&
               2 * u.queens >= n && (outside == 0 || u.queens >= n);
    bool is_likely =
        is_announced || (!has_strange_lead(r, p) && (n >= SURE_DIGITS || r->form_count == 0));
    bool shape = is_likely && u.queens == n && outside == 0 && !is_heading;
    return n >= r->least && (fit || shape) && read_list(r, p, &u, n, d);
}

/* Brackets, or a label that a solution had, may hold nothing at all. */
static bool is_empty_list(reader *r, const place *p)
{
    if (p->before.kind == OPEN && p->token.kind == NOTHING) {
        place next = *p;
        advance(&r->text, &next);
        return next.token.kind == CLOSE;
    }
    bool has_label = false;
    for (const form *f = r->forms; f < r->forms + r->form_count && ends_line(&p->token); f++)
        has_label |= f->label && f->label == label_before(p);
    return has_label;
}

/* Where a list could stand there may be nothing, or a word for each queen of which a few are no
 * numbers, as in 3 1 x 2. */
static bool find_garbled(reader *r, const place *p, draft *d)
{
    unsigned before = p->before.kind;
    if (r->form_count == 0 || (before != OPEN && before != BREAK && before != COLON) ||
        !has_known_lead(r, p))
        return false;
    uint32_t n = size_for(r, 0), numbers = 0;
    grid_row w = {.end = p->token.start, .end_line = p->token.line};
    if (!is_empty_list(r, p)) {
        place after = *p;
        w = cut_row(r, &(form){.cut = BY_WORD}, &after, r->sheet);
        for (uint32_t i = 0; i < w.count; i++)
            numbers += (w.signs[i] & (NUMBER_SIGN | WORD_SIGN)) == NUMBER_SIGN;
        if (w.count != n || numbers == n || 4 * numbers < 3 * n || !r->has_lists)
            return false;
        token next = place_at(&r->text, w.end, 0).token;
        if (before == OPEN ? next.kind != CLOSE : !ends_line(&next))
            return false;
    }
    if (n < r->least || !start_board(r, d, p, &(form){.style = AS_COLUMNS}, n))
        return false;
    d->end = w.end;
    d->end_line = w.end_line;
    if (w.count == 0)
        set_flaw(d, compose("it has 0 queens, not %" PRIu32, n));
    set_flaw(d, compose("it has garbage in place of %" PRIu32 " of its %" PRIu32 " queens",
                        n - numbers, n));
    return true;
}

/* ---- Finding ---- */

/* A run may also hold several boards, or an index and a board. */
static bool find_solution(reader *r, const place *p, run *u, draft *d)
{
    run part = *u, rest = *u;
    part.queens = u->first == 0 ? u->part : 0;
    part.is_endless = false;
    drop_index(&rest);
    if (read_solution(r, p, *u, d) || read_solution(r, p, part, d) ||
        (!u->form.is_known && has_index(r, p, u) && read_solution(r, p, rest, d)))
        return true;
    if (part.queens > 0 && part.queens == r->n)
        *u = part;
    return false;
}

/* Any 0 or 1 would solve the board of one square, so there it needs brackets or a line of its own.
 */
static bool may_start(reader *r, const place *p)
{
    if (r->least > 1 || is_joined(p) || p->before.kind == OPEN)
        return true;
    place after = place_at(&r->text, p->token.end, 0);
    return p->before.kind == BREAK && ends_line(&after.token);
}

bool find_list(reader *r, const place *p, draft *d)
{
    if (p->token.kind != NUMBER || !may_start(r, p))
        return find_garbled(r, p, d);

    run unsolved[MOST_PERIOD];
    size_t count = 0;
    if (!start_numbers(r, p))
        return false;
    for (uint32_t period = 1; period <= MOST_PERIOD; period++) {
        run u;
        if (!measure_run(r, p, period, &u))
            continue;
        recall_form(r, &u);
        if (u.is_large && start_board(r, d, p, &u.form, 1)) {
            d->end = UINT64_MAX;
            d->is_large = true;
            return true;
        }
        bool is_in_step = !is_out_of_step(r, &u);
        if (is_in_step && find_solution(r, p, &u, d))
            return true;
        /* Only a solution can show that 1 2 2 4 3 1 4 3 is pairs. */
        if (u.form.is_known || (is_in_step && (period == 1 || u.form.gaps[0] != u.form.gaps[1])))
            unsolved[count++] = u;
    }
    if (find_garbled(r, p, d))
        return true;
    for (size_t i = 0; i < count; i++)
        if (read_faulty(r, p, unsolved[i], d))
            return true;
    return find_digits(r, p, d);
}
