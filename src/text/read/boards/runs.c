/* A run is some numbers in which the text between them repeats: after every number in 2 4 1 3 and
 * b4 d3 a2 c1, and after every second in (1,2) (2,4) and x1 = 2; x2 = 4. So a list's brackets,
 * words and line ends need no rules. This finds where a run starts and ends, and whether it is
 * part of something else. */
#include "reader.h"

enum { LONG_RUN = 64, LARGE_LIST = 5000 };

bool start_numbers(reader *r, const place *p)
{
    r->numbers.count = 0;
    r->past_numbers = *p;
    nth_number(r, 0);
    return !r->text.failed;
}

number nth_number(reader *r, uint32_t i)
{
    for (place *p = &r->past_numbers; i >= r->numbers.count; advance(&r->text, p)) {
        const token *t = &p->token;
        if (t->kind == END || (r->numbers.count > 0 && !p->gap.hash))
            return (number){0};
        if (t->kind == NUMBER && !PUSH(r->numbers, (number){t->start, t->end, t->line, t->value,
                                                            word_on_line(p), p->gap}))
            run_out_of_memory(&r->text);
    }
    return r->numbers.items[i];
}

static uint32_t value_of(reader *r, uint32_t i)
{
    return nth_number(r, i).value;
}

/* Whether the numbers from `next` on are written like those of the queen before. */
static bool goes_on(reader *r, const form *f, uint32_t next)
{
    for (uint32_t i = 0; i < f->period; i++) {
        uint32_t hash = nth_number(r, next + i).gap.hash;
        if (!hash || hash != f->gaps[(i + f->period - 1) % f->period])
            return false;
    }
    /* Among pairs that have a line each, a longer line is something else. */
    if (f->period == 1 || !nth_number(r, next).gap.breaks)
        return true;
    gap after = nth_number(r, next + f->period).gap;
    return !after.hash || after.breaks || (after.hash != f->gaps[0] && f->gaps[0] != EMPTY_HASH);
}

/* Whether the pairs from `next` on count their rows, or their columns, from the start again. */
static bool starts_again(reader *r, const run *u, uint32_t next)
{
    uint32_t period = u->form.period, key = u->form.column - 1;
    key += value_of(r, period + key) - value_of(r, key) != 1;
    return u->queens > 1 && value_of(r, next + key) == value_of(r, key) &&
           goes_on(r, &u->form, next + period) &&
           value_of(r, next + period + key) == value_of(r, period + key) &&
           value_of(r, next + period + key) == value_of(r, key) + 1;
}

/* Whether the run is the rest of one that starts earlier. A solution can hide there. */
static bool starts_earlier(reader *r, const place *p, const form *f)
{
    bool same = p->gap.hash && p->gap.hash == f->gaps[f->period - 1];
    for (uint32_t i = 1; i < f->period; i++)
        same &= p->earlier[i - 1].gap_hash == f->gaps[f->period - 1 - i];
    uint32_t row = f->period > 1 ? value_of(r, f->column - 1) : UINT32_MAX;
    return same && (row > 1 || p->earlier[f->period - f->column].value <= row);
}

/* Counts the queens of a run, and returns the highest of their columns and the lowest. */
static uint32_t follow(reader *r, run *u, uint32_t *low)
{
    const form *f = &u->form;
    number first = nth_number(r, f->column);
    gap between = nth_number(r, f->period).gap;
    bool is_plain = f->style == AS_COLUMNS && !between.has_prose;
    bool is_counter = between.breaks;
    bool is_digits = between.breaks && first.end - first.start >= LEAST_SIZE;
    uint32_t high = *low = first.value;
    for (uint32_t next = f->period; !u->is_large && goes_on(r, f, next); next += f->period) {
        /* Many lines that count, or that are lists of digits, are not one list. Nor are many small
         * numbers. */
        bool is_narrow = u->queens / 3 > high - *low && (high - *low >= 3 || between.tokens > 1);
        u->is_endless = u->queens > LONG_RUN && (is_counter || is_digits || is_narrow);
        if (u->is_endless || (f->period > 1 && starts_again(r, u, next)))
            break;
        number column = nth_number(r, next + f->column);
        is_counter &= column.value == high + 1;
        is_digits &= column.end - column.start == first.end - first.start;
        *low = column.value < *low ? column.value : *low;
        high = column.value > high ? column.value : high;
        u->queens++;
        u->is_large = is_plain && u->queens > LARGE_LIST;
    }
    return high;
}

bool measure_run(reader *r, const place *p, uint32_t period, run *u)
{
    *u = (run){{.period = period, .column = period - 1}, .queens = 1};
    form *f = &u->form;
    for (uint32_t i = 0; i < period; i++) {
        gap after = nth_number(r, i + 1).gap;
        if (i + 1 < period && (!after.hash || after.breaks))
            return false;
        f->gaps[i] = after.hash;
    }
    f->style = period > 1 ? AS_PAIRS : p->gap.file ? AS_SQUARES : AS_COLUMNS;
    f->bracket = p->before.kind == OPEN || p->before.kind == QUOTE ? p->before.value : 0;
    if (period == 3 && goes_on(r, f, 3) && value_of(r, 2) == 1 && value_of(r, 5) == 1 &&
        !nth_number(r, 2).gap.names_queen)
        f->column--; /* as in x[2,4] = 1 */
    if (starts_earlier(r, p, f))
        return false;

    uint32_t low;
    uint32_t high = follow(r, u, &low);
    uint32_t size = high - low + 1;
    if (period == 1 && low <= 1 && !f->bracket && size >= LEAST_SIZE && u->queens > size &&
        (u->queens % size == 0 || u->is_endless))
        u->part = size;
    return true;
}

/* Half a pair is left over if the run has started at a label, as in 1) (0,3) (1,0). */
bool is_out_of_step(reader *r, const run *u)
{
    const form *f = &u->form;
    uint32_t rest = u->queens * f->period;
    gap g = nth_number(r, rest).gap;
    return f->period > 1 && g.hash && g.hash == f->gaps[f->period - 1] && !g.breaks &&
           !goes_on(r, f, rest);
}

/* Whether the first number counts the boards. It then follows a word, or a run of the same length
 * goes on from it. */
bool has_index(reader *r, const place *p, const run *u)
{
    if (u->form.style != AS_COLUMNS || u->queens <= r->least || u->form.bracket)
        return false;
    if (p->before.kind == PROSE)
        return true;
    return p->token.value <= 1 && value_of(r, u->queens) == p->token.value + 1 &&
           goes_on(r, &u->form, u->queens + 1) && goes_on(r, &u->form, 2 * u->queens - 1);
}

/* How often the `key`th number of a queen is that of one of the three queens before. */
static uint32_t count_returns(reader *r, const run *u, uint32_t key)
{
    uint32_t period = u->form.period, returns = 0;
    for (uint32_t i = 1; i < u->queens; i++)
        for (uint32_t back = 1; back <= i && back < LEAST_SIZE; back++)
            returns += value_of(r, i * period + key) == value_of(r, (i - back) * period + key);
    return returns;
}

/* A search logs so many squares, a line for each, that some lines in a row are a solution or a
 * faulty board by accident. But a log keeps coming back to a row, or the line next to the run is
 * about the same row, or the next, in other words. */
bool is_in_log(reader *r, const place *p, const run *u)
{
    const form *f = &u->form;
    uint32_t period = f->period, end = u->queens * period;
    if (period < 2 || u->queens < 2 || !nth_number(r, period).gap.breaks)
        return false;
    number last = nth_number(r, end - period), next = nth_number(r, end);
    bool goes_on_after =
        next.line == last.line + 1 && next.value - last.value <= 1 &&
        ((next.word && next.word == last.word) || nth_number(r, end + 1).gap.hash == f->gaps[0]) &&
        nth_number(r, end + period + 1).line != next.line;
    bool comes_from_before =
        p->earlier[period - 2].gap_hash == f->gaps[0] &&
        p->earlier[period - 1].value - p->token.value <= (value_of(r, period) == p->token.value);
    return goes_on_after || comes_from_before ||
           (count_returns(r, u, f->column - 1) > 1 && count_returns(r, u, f->column) > 1);
}
