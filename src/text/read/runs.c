/* Finds where a run of numbers starts and ends, and whether it is part of something else. */
#include "runs.h"

enum { LONG_LIST = 5000, MOST_LINES = 1 << 20 };

/* Whether the numbers from `next` on are written like those of the queen before. */
static bool goes_on(const reader *r, const list_form *f, const number *next)
{
    for (uint32_t i = 0; i < f->period; i++)
        if (next[i].token >= r->limit || !next[i].gap ||
            next[i].gap != f->gaps[(i + f->period - 1) % f->period])
            return false;
    /* Among pairs that have a line each, a longer line is something else. */
    return f->period == 1 || !next->breaks || next[f->period].gap != f->gaps[0];
}

/* Whether the pairs from `next` on count their rows, or their columns, from the start again. */
static bool starts_again(const reader *r, const run *u, const number *next)
{
    uint32_t period = u->form.period, key = u->form.column - 1;
    key += u->first[period + key].value - u->first[key].value != 1;
    return u->queens > 1 && goes_on(r, &u->form, next + period) &&
           next[key].value == u->first[key].value &&
           next[period + key].value == u->first[period + key].value &&
           next[period + key].value == next[key].value + 1;
}

/* Whether the run is the rest of one that starts earlier. A solution can hide there. */
static bool starts_earlier(const reader *r, const run *u)
{
    const list_form *f = &u->form;
    if (u->start->number < r->from->number + f->period || u->first->gap != f->gaps[f->period - 1] ||
        (u->first->file && !(u->first - f->period)->file))
        return false;
    const number *before = u->first - f->period;
    for (uint32_t i = 1; i < f->period; i++)
        if (before[i].gap != f->gaps[i - 1])
            return false;
    return f->period == 1 || u->first[f->column - 1].value > 1 ||
           before[f->column - 1].value <= u->first[f->column - 1].value;
}

/* The run meets the end of the batch. Line after line could be a log, or lists of digits, so that
 * is followed far only if its columns are scattered, and some are written shorter than others. */
static void reach_beyond(reader *r, const run *u, uint32_t range, bool has_short_and_long)
{
    const number *second = u->first + u->form.period;
    bool is_scattered = u->queens < range && has_short_and_long;
    if (second->breaks && u->queens >= MAX_GRID_SIZE && !is_scattered)
        return;
    const token *gap = u->start + 1;
    bool is_plain = second->token == gap ||
                    (second->token == gap + 1 && (gap->kind == COMMA || gap->kind == BREAK));
    if (is_plain && u->form.style == AS_COLUMNS && u->queens > LONG_LIST && !r->wants_faults)
        r->large = u->start;
    r->cut_off |= r->large || !second->breaks || u->queens < MAX_GRID_SIZE || range < MOST_LINES;
}

bool measure_run(reader *r, const token *t, uint32_t period, run *u)
{
    const number *first = r->batch.numbers.items + t->number;
    *u = (run){{.period = period, .column = period - 1}, first, 1, t, t};
    list_form *f = &u->form;
    for (uint32_t i = 0; i < period; i++) {
        if (first[i].token >= r->limit || (i > 0 && (!first[i].gap || first[i].breaks)))
            return false;
        f->gaps[i] = first[i + 1].gap;
    }
    f->style = period > 1 ? AS_PAIRS : first->file ? AS_SQUARES : AS_COLUMNS;
    f->bracket = t[-1].kind == OPEN || t[-1].kind == QUOTE ? t[-1].value : 0;
    if (period == 3 && goes_on(r, f, first + 3) && first[2].value == 1 && first[5].value == 1 &&
        !first[2].names_queen)
        f->column--; /* as in x[2,4] = 1 */
    if (starts_earlier(r, u) ||
        (!first->file && first[period].file && goes_on(r, f, first + period)))
        return false;

    uint32_t low = first[f->column].value, high = low;
    bool has_short_and_long = false;
    for (const number *next = first + period; goes_on(r, f, next); next += period) {
        if (period > 1 ? starts_again(r, u, next)
                       : u->queens > LONG_RUN && high - low >= 3 && u->queens / 3 > high - low)
            break;
        uint32_t value = next[f->column].value;
        low = value < low ? value : low;
        high = value > high ? value : high;
        has_short_and_long |= next[f->column].token->size != first[f->column].token->size;
        u->queens++;
    }
    u->end = first[(size_t)u->queens * period - 1].token + 1;
    if (r->batch.end - u->end < LONG_RUN)
        reach_beyond(r, u, high - low, has_short_and_long);

    /* Several boards with nothing between them. */
    uint32_t size = high - low + 1;
    if (period == 1 && size >= LEAST_SIZE && low <= 1 && !f->bracket && !r->wants_faults &&
        (u->queens % size == 0 || (u->queens > LONG_RUN && u->queens > size))) {
        u->queens = size;
        u->end = first[size - 1].token + 1;
    }
    return true;
}

/* Half a pair is left over if the run has started at a label, as in 1) (0,3) (1,0). */
bool is_out_of_step(const reader *r, const run *u)
{
    const list_form *f = &u->form;
    const number *rest = u->first + (size_t)u->queens * f->period;
    return f->period > 1 && rest->gap == f->gaps[f->period - 1] && !rest->breaks &&
           !goes_on(r, f, rest);
}

/* Whether the first number counts the boards. It then follows a word or ends in a full stop, or it
 * goes on from the last run's, or it is 0 or 1 and a run of the same length goes on from it. */
bool has_index(const reader *r, const run *u)
{
    const number *first = u->first, *next = first + u->queens;
    unsigned before = u->start[-1].kind;
    if (u->form.style != AS_COLUMNS || u->queens <= r->least || u->form.bracket)
        return false;
    if (before == PROSE || end_of(u->start)[-1] == '.')
        return true;
    if (u->start->number < u->queens ? r->last.indexed
                                     : (first - u->queens)->value + 1 == first->value &&
                                           (first - u->queens)->token[-1].kind == before)
        return true;
    return first->value <= 1 && next->value == first->value + 1 && next->token[-1].kind == before &&
           u->start->number + 2 * (size_t)u->queens < r->batch.numbers.count &&
           next[u->queens - 1].gap == u->form.gaps[0];
}

run without_index(run u)
{
    u.form.indexed = true;
    u.first++;
    u.queens--;
    return u;
}

/* ---- Logs ---- */

/* Looks back only so far, since one line may hold all the boards. */
static const token *start_of_line(const token *t)
{
    for (unsigned i = 0; i < MOST_LEAD_TOKENS && t[-1].kind != BREAK; i++)
        t--;
    return t;
}

static const token *end_of_line(const token *t)
{
    for (unsigned i = 0; i < MOST_LEAD_TOKENS && !ends_line(t); i++)
        t++;
    return t;
}

/* A search logs so many squares, a line for each, that some lines in a row are a solution or a
 * faulty board by accident. The signs of a log are that it comes back to a row, the sooner the
 * surer, and that its lines start alike but say different things. */
bool is_in_log(const reader *r, const run *u)
{
    const list_form *f = &u->form;
    if (f->period < 2 || u->queens < 2 || !u->first[f->period].breaks)
        return false;
    const token *own = start_of_line(u->first[f->period].token), *line = own;
    for (unsigned i = 0;
         i < LONG_RUN && line - 1 > r->batch.tokens.items && is_word(start_of_line(line - 1)); i++)
        line = start_of_line(line - 1);

    uint32_t rows[2 * LONG_RUN], count = 0, signs = 0;
    for (; is_word(line) && count < COUNT_OF(rows); line = end_of_line(line) + 1) {
        uint32_t end = end_of_line(line)->number, back = f->period - f->column + 1;
        if (end < line->number + back)
            continue;
        const number *row = r->batch.numbers.items + end - back;
        if (line->value != own->value && row[1].gap != f->gaps[f->column - 1])
            continue;
        for (uint32_t i = 1; i < r->least && i <= count; i++)
            signs += rows[count - i] == row->value ? r->least - i : 0;
        signs += line->value == own->value && end - line->number != f->period;
        rows[count++] = row->value;
    }
    return signs > LEAST_SIZE; /* more than a list with a row twice, or one cut short, can show */
}
