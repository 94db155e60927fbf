/* Finds lists. A list is a run of numbers, or the digits of one number. */
#include "runs.h"

#include "base/bits.h"

enum {
    MOST_DIGITS = 10,
    SURE_DIGITS = 6,
    UNSET = UNUSABLE + 1 /* -1, which solvers put in a row that has no queen */
};

/* ---- Forms ---- */

/* A run of one queen has no gap after it to compare. */
static const list_form *known_form(const reader *r, const run *u)
{
    const list_form *own = &u->form;
    size_t gaps = own->period - (own->period > 0 && u->queens < 2);
    for (const list_form *f = r->lists; f < r->lists + r->list_count; f++)
        if (f->style == own->style && f->period == own->period &&
            memcmp(f->gaps, own->gaps, gaps * sizeof *f->gaps) == 0)
            return f;
    return NULL;
}

/* The word of a label such as "Solution 2:" that ends at `t`; else 0. */
static uint32_t label_of(const token *t)
{
    return t->kind == COLON && t[-1].kind == NUMBER && is_word(t - 2) ? t[-2].value : 0;
}

/* The numbers as written; for a chess square, its rank and its file counted from 1. */
static queens_square numbers_of(const run *u, uint32_t i)
{
    if (u->form.style == AS_DIGITS)
        return (queens_square){i, (uint32_t)(u->start->at[i] - '0')};
    const number *q = u->first + (size_t)i * u->form.period + u->form.column;
    if (u->form.style == AS_SQUARES)
        return (queens_square){q->value, (uint32_t)(q->file - 'a' + 1)};
    return (queens_square){u->form.period > 1 ? q[-1].value : i, q->value};
}

static const char *end_of_queen(const run *u, uint32_t i)
{
    if (u->form.style == AS_DIGITS)
        return u->start->at + i + 1;
    return end_of(u->first[(i + (size_t)1) * u->form.period - 1].token);
}

/* Counts from where the form's first solution did; else from 0 if there is a 0. */
static void choose_bases(const reader *r, run *u)
{
    list_form *f = &u->form;
    const list_form *known = known_form(r, u);
    f->base = f->row_base = 1;
    for (uint32_t i = 0; i < u->queens; i++) {
        f->row_base &= numbers_of(u, i).row != 0;
        f->base &= numbers_of(u, i).column != 0;
    }
    if (r->wants_faults && f->style == AS_PAIRS)
        f->base = f->row_base = f->base & f->row_base;
    if (known) {
        f->base = known->base;
        f->row_base = known->row_base;
        f->code = known->code;
    } else if (r->search->base_is_given) {
        f->base = r->search->base;
        f->row_base = f->style == AS_PAIRS ? f->base : 0;
    }
}

static bool read_list(reader *r, run *u, uint32_t n, find *found)
{
    const list_form *f = &u->form;
    board *b = &found->board;
    *found = (find){
        {.line = u->start->line, .style = f->style}, u->start, u->end, .indexed = f->indexed};
    if (!start_board(r, b, n))
        return false;
    b->base = f->style == AS_SQUARES ? r->search->base : f->base;
    if (u->queens != n)
        set_flaw(r, b, "it has %" PRIu32 " queen%s, not %" PRIu32, u->queens,
                 u->queens == 1 ? "" : "s", n);
    for (uint32_t i = 0; i < u->queens && !b->flaw; i++) {
        queens_square s = numbers_of(u, i);
        if (f->style == AS_SQUARES)
            s = (queens_square){n - s.row, s.column - 1};
        else if (f->code == COLUMN_BIT)
            s.column = s.column && !(s.column & (s.column - 1)) ? lowest_bit(s.column) : n;
        else if (f->code == SQUARE_NUMBER)
            s = (queens_square){(s.column - f->base) / n, (s.column - f->base) % n};
        else
            s = (queens_square){s.row - f->row_base, s.column - f->base};
        if (s.row < n)
            place_queen(r, b, s.row, s.column, end_of_queen(u, i));
        else
            set_flaw(r, b, "a queen is off the board");
    }
    found->first_piece =
        end_of((f->indexed ? u->first->token : u->start) - 1 - (f->style == AS_SQUARES));
    check_solved(r, b);
    return true;
}

static bool read_solution(reader *r, run u, find *found)
{
    const list_form *known = known_form(r, &u);
    bool may_be_coded = u.form.style == AS_COLUMNS && u.queens >= LEAST_SIZE && !known;
    for (column_code code = COLUMN; code <= (may_be_coded ? COLUMN_BIT : COLUMN); code++) {
        u.form.code = code;
        choose_bases(r, &u);
        if (u.queens < r->least || !read_list(r, &u, u.queens, found) || !found->board.is_solved)
            continue;
        if (!known && is_in_log(r, &u))
            return false;
        u.form.label = label_of(u.start - 1);
        if (!known && r->list_count < MOST_FORMS)
            r->lists[r->list_count++] = u.form;
        return true;
    }
    return false;
}

/* ---- Faulty lists ---- */

/* Whether the text goes on as it would after a list, and not as in "2,003 nodes" or "10:11". */
static bool is_set_off(const token *end)
{
    return !is_ink(end) && end->kind != PROSE && end->kind != COLON && end->kind != OPEN;
}

/* A prompt can stand before the first board, since what the user typed is not in the output. */
static bool has_known_lead(const reader *r, const token *t)
{
    const token *p = t - 1 - t->joined;
    while (p->kind == OPEN || p->kind == QUOTE || p->kind == CLOSE || p->kind == NUMBER)
        p--;
    return !has_strange_lead(r, t) || (r->boards == 0 && p->kind == COLON);
}

/* Whether it is like the [2] just before or after the second board. */
static bool is_board_number(const reader *r, const run *u)
{
    bool is_before = r->limit < r->batch.end && r->limit - u->end <= LEAST_SIZE;
    bool is_after = r->boards > 0 && u->start->line == r->last_line;
    return u->queens == 1 && (is_before || is_after) &&
           u->first->value - (r->boards - is_after) <= 1;
}

/* Half a list of a known form is a board, and so is anything in its brackets. */
static bool fits(const reader *r, const run *u, uint32_t n)
{
    const list_form *f = known_form(r, u);
    if (!f)
        return false;
    bool enclosed = f->bracket && f->bracket == u->form.bracket && u->end->kind == CLOSE &&
                    is_set_off(u->end + 1);
    enclosed &= !is_board_number(r, u);
    bool worded = u->queens > 1 && f->period > 1;
    return (worded || has_known_lead(r, u->start)) &&
           (enclosed || (u->queens > 1 && 2 * u->queens >= n &&
                         (worded || u->queens >= n || is_set_off(u->end))));
}

/* At least half a board of numbers, three quarters of which are on it. Words among them must
 * speak of queens, and the letters of chess squares must differ, unlike those of c1,c2,c3,c4. */
static bool has_shape(const reader *r, const run *u, uint32_t n)
{
    if (u->queens < 2 || u->queens < r->least - (r->n > 0))
        return false;
    uint32_t size = n > u->queens ? n : u->queens, outside = 0, huge = 0;
    bool prose = false, named = false, varied = u->form.style != AS_SQUARES;
    for (uint32_t i = 0; i < u->queens; i++) {
        queens_square s = numbers_of(u, i);
        outside += s.row > size || (s.column > size && s.column != UNSET);
        huge += s.column >= UNUSABLE;
        varied |= s.column != numbers_of(u, 0).column || s.row < numbers_of(u, 0).row;
    }
    for (uint32_t i = 1; i <= u->form.period; i++) {
        prose |= u->first[i].has_prose;
        named |= u->first[i].names_queen;
    }
    bool spread = u->form.period == 1 && u->first[1].breaks; /* as headings' numbers may be */
    bool is_sized = spread ? u->queens >= n && u->queens <= n + LONG_RUN : 2 * u->queens >= n;
    return is_sized && 4 * outside <= u->queens + (huge > 0) && varied && (named || !prose);
}

/* 1 2 3 4 labels the columns of a grid or a table that it is close to, or the rows of a list. */
static bool is_label(reader *r, const run *u)
{
    static const char *const words[] = {"row", "rows"};
    for (uint32_t i = 1; i < u->queens; i++)
        if (u->first[i].value != u->first->value + i)
            return false;
    const token *word = u->start - 1 - (u->start[-1].kind == COLON);
    const token *next = u->first[u->queens].token;
    run below;
    if (u->form.style != AS_COLUMNS || u->form.bracket || u->queens < 2)
        return false;
    if (spells(word->at, words, COUNT_OF(words)) || grid_is_below(r, u->end) ||
        (r->boards > 0 && r->last.board.style == AS_GRID && u->start->line <= r->last_line + 2))
        return true;
    const token *limit = r->limit;
    r->limit = r->batch.end;
    bool heads_table = next->kind == NUMBER && measure_run(r, next, 1, &below) &&
                       below.queens == u->queens + 1 && has_index(r, &below);
    r->limit = limit;
    return heads_table;
}

static bool is_flat_grid(const run *u)
{
    uint64_t ones = 0, others = 0;
    for (uint32_t i = 0; i < u->queens; i++) {
        ones += numbers_of(u, i).column == 1;
        others += numbers_of(u, i).column > 1;
    }
    return others == 0 && ones >= LEAST_SIZE && ones * ones == u->queens;
}

static uint32_t size_for(const reader *r, const token *t, uint32_t queens)
{
    uint32_t named = r->search->n ? 0 : named_size(r, t, queens);
    return named ? named : r->n ? r->n : queens;
}

static bool read_faulty(reader *r, run u, find *found)
{
    const list_form *known = known_form(r, &u);
    run whole = u;
    if (known && known->indexed && u.queens > 1)
        u = without_index(u);
    if (!fits(r, &u, r->n) && !has_shape(r, &u, r->n))
        return false;
    uint32_t n = size_for(r, u.start, u.queens);
    if (n < r->least || is_label(r, &whole) || (!known && is_in_log(r, &whole)))
        return false;
    if (is_flat_grid(&u) && u.queens != r->n)
        return give_up(r, u.start->line,
                       "no board, unless this is a grid on one line; give -n for that");
    choose_bases(r, &u);
    return read_list(r, &u, n, found) && !found->board.is_solved;
}

/* ---- Digits, and lists without a run ---- */

/* The headings of a long output count their way to numbers such as 1302 and 135024. */
static bool is_counter(const reader *r, const token *t)
{
    for (uint32_t i = 1; i <= LONG_RUN && i <= t->number; i++)
        if (r->batch.numbers.items[t->number - i].value + 1 == t->value)
            return true;
    return false;
}

/* A short number among words is a total or a time, even if its digits are a solution. So is one of
 * another length than the boards so far. */
static bool find_digits(reader *r, const token *t, find *found)
{
    run u = {{.style = AS_DIGITS}, .queens = (uint32_t)strspn(t->at, "0123456789-"), .start = t};
    u.end = token_at(t, t->at + u.queens);
    if (t->joined || u.queens < 2 ||
        !(is_set_off(u.end) || u.end->kind == NUMBER || u.queens >= SURE_DIGITS) || u.end->joined ||
        u.end > r->limit || u.end[-1].kind != NUMBER || u.queens > LONG_RUN)
        return false;
    if (!r->wants_faults) {
        bool is_led = !has_strange_lead(r, t) || r->trusts_digits || (r->n && ends_line(u.end));
        bool is_sure = u.queens >= SURE_DIGITS;
        bool is_due = known_form(r, &u) ? is_sure || u.queens == size_for(r, t, u.queens)
                                        : (!r->n || u.queens == r->n) && !is_counter(r, t);
        return u.queens <= MOST_DIGITS && is_due && (is_sure || is_led) &&
               read_solution(r, u, found);
    }

    choose_bases(r, &u);
    uint32_t n = size_for(r, t, u.queens), outside = 0;
    for (uint32_t i = 0; i < u.queens; i++)
        outside += numbers_of(&u, i).column - u.form.base >= n;
    bool fit = known_form(r, &u) && has_known_lead(r, t) && 2 * u.queens >= n &&
               (outside == 0 || u.queens >= n);
    bool shape = !has_strange_lead(r, t) && u.queens == n && outside == 0 &&
                 (n >= SURE_DIGITS || !r->has_model) && !r->large;
    return n >= r->least && (fit || shape) && read_list(r, &u, n, found);
}

/* Where a list could stand, brackets or a known label may hold nothing at all. Or there may be a
 * word for each queen, of which some are no numbers, as in 3 1 x 2. */
static bool find_garbled(reader *r, const token *t, find *found)
{
    if (!r->has_model)
        return false;

    const list_form *f = r->lists;
    while (f < r->lists + r->list_count && !(f->label && f->label == label_of(t) && !f->bracket))
        f++;
    bool is_framed = t->kind == OPEN || f < r->lists + r->list_count;
    if (!is_framed && t[-1].kind != BREAK)
        return false;

    uint32_t n = size_for(r, t, 0), words = 0, numbers = 0;
    const token *end = t + is_framed;
    for (; end < r->limit && words <= n && (is_ink(end) || end->kind == COMMA); end++) {
        words += is_ink(end) && !end->joined;
        numbers += end->kind == NUMBER && !end->joined && !end[1].joined;
    }
    bool is_empty = is_framed && end == t + 1;
    bool is_garbled = words == n && numbers < n && 4 * numbers >= 3 * n && r->list_count > 0;
    if (!(t->kind == OPEN ? end->kind == CLOSE : ends_line(end)) || !(is_empty || is_garbled) ||
        n < r->least || !has_known_lead(r, t))
        return false;

    *found =
        (find){{.line = t->line, .style = AS_COLUMNS, .base = r->base}, .start = t, .end = end};
    if (!start_board(r, &found->board, n))
        return false;
    if (is_empty)
        set_flaw(r, &found->board, "it has 0 queens, not %" PRIu32, n);
    set_flaw(r, &found->board, "it has garbage in place of %" PRIu32 " of its %" PRIu32 " queens",
             n - numbers, n);
    return true;
}

bool find_list(reader *r, const token *t, find *found)
{
    if (r->wants_faults && find_garbled(r, t, found))
        return true;
    if (t->kind != NUMBER)
        return false;
    if (r->least == 1 && !t->joined && t[-1].kind != OPEN &&
        !(t[-1].kind == BREAK && ends_line(t + 1)))
        return false;
    if (find_digits(r, t, found))
        return true;

    for (uint32_t period = 1; period <= MOST_PERIOD; period++) {
        run u;
        if (!measure_run(r, t, period, &u))
            continue;
        const list_form *known = known_form(r, &u);
        if (is_out_of_step(r, &u) && !(known && r->wants_faults))
            continue;
        bool plain = period > 1 && u.form.gaps[0] == u.form.gaps[1];
        if (r->wants_faults) {
            if ((!plain || known) && read_faulty(r, u, found))
                return true;
            continue;
        }
        bool indexed = has_index(r, &u);
        if ((!(indexed && known && known->indexed) && read_solution(r, u, found)) ||
            (indexed && (!known || known->indexed) && read_solution(r, without_index(u), found)))
            return true;
    }
    return false;
}
