/* The quick way through a long output. Nearly every board is written exactly like the one before
 * it: the same text leads up to it, but for the digits of a label, and a row with its queen in
 * column c has the same bytes wherever it stands. So such boards are compared as bytes, which takes
 * a small part of the time of reading them. Whatever differs is left to the finders.
 *
 * One very long list is read here too, since its tokens would take more room than its board. */
#include "reader.h"

#include "base/bits.h"

enum { MOST_REPEATED_SIZE = 64, MOST_LABELS = 3, MOST_SMALL_NUMBERS = 1 << 20 };

static uint32_t count_lines(const char *from, const char *to)
{
    cursor p = {from, to, 0};
    for (symbol c; p.at < to;)
        step(&p, &c);
    return (uint32_t)p.line;
}

/* The offset of the first byte that differs, or `size`. May read 7 bytes more. */
static inline size_t first_difference(const char *a, const char *b, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t bits = load_word((const uint8_t *)a + at) ^ load_word((const uint8_t *)b + at);
        if (bits) {
            at += lowest_bit(bits) / 8;
            return at < size ? at : size;
        }
    }
    return size;
}

/* Each of these returns the end of its match, or NULL. In `before`, a 0 stands for any number. */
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

static inline const char *match_list(const repeater *p, const char *at, uint32_t *columns)
{
    uint32_t n = p->board.n, base = p->board.base;
    size_t step = p->step;
    uint64_t mask = low_bits(8 * (unsigned)step), separator = load_word((const uint8_t *)p->text);
    for (uint32_t row = 0;; at += step) {
        uint32_t value = (uint32_t)*at++ - '0';
        if (value > 9)
            return NULL;
        if (is_digit((symbol)*at))
            value = value * 10 + (uint32_t)(*at++ - '0');
        if (value - base >= n)
            return NULL;
        columns[row++] = value - base;
        if (row == n)
            return at;
        if ((load_word((const uint8_t *)at) ^ separator) & mask)
            return NULL;
    }
}

/* A row first differs from that of the last column where its own queen stands. */
static inline const char *match_grid(const repeater *p, const char *at, const char *end,
                                     uint32_t *columns)
{
    uint32_t n = p->board.n;
    size_t step = p->step, row_bytes = p->row_bytes;
    const char *last = p->text + (n - 1) * step;
    if ((size_t)(end - at) < n * step)
        return NULL;
    for (uint32_t row = 0; row < n; row++, at += step) {
        columns[row] = p->column_at[first_difference(at, last, row_bytes)];
        if (memcmp(at, p->text + columns[row] * step, row < n - 1 ? step : row_bytes) != 0)
            return NULL;
    }
    return at - step + row_bytes;
}

/* A faulty grid may not have a row for every column, so rows are gathered from board to board. */
static bool learn_rows(repeater *p, const char *start, const find *found)
{
    const board *b = &found->board;
    size_t n = b->n, size = (size_t)(end_of(found->end - 1) - start);
    size_t step = (size_t)(found->second->at - start), row_bytes = size - (n - 1) * step;
    if (n * step > MOST_REPEATED_BYTES || row_bytes == 0 || row_bytes >= step)
        return false;
    if (step != p->step || row_bytes != p->row_bytes || b->queen != p->board.queen)
        p->columns_seen = 0;
    p->step = step;
    p->row_bytes = row_bytes;
    p->board.queen = b->queen;
    for (size_t row = 0; row < n; row++) {
        const char *text = start + row * step, *joint = start + row_bytes;
        if (b->columns[row] >= n ||
            (row < n - 1 && memcmp(text + row_bytes, joint, step - row_bytes) != 0))
            return false;
        char *kept = p->text + b->columns[row] * step;
        memcpy(kept, text, row_bytes);
        memcpy(kept + row_bytes, joint, step - row_bytes);
        p->columns_seen |= bit(b->columns[row]);
    }
    memset(p->column_at, 0, row_bytes + 1);
    for (uint8_t column = 0; column < b->n; column++)
        p->column_at[first_difference(p->text + column * step, p->text + (n - 1) * step,
                                      row_bytes)] = column;
    return p->columns_seen == low_bits(b->n);
}

static bool learn_separator(repeater *p, const char *start, const find *found)
{
    read_integer(&start);
    p->step = (size_t)(found->second->at - start);
    memcpy(p->text, start, sizeof(uint64_t));
    return p->step <= sizeof(uint64_t);
}

void learn_repeat(reader *r, const char *from, const find *found)
{
    const char *start = found->start->at;
    repeater *p = &r->repeater;
    const board *b = &found->board;
    if (!found->second || b->n < LEAST_SIZE || b->n > MOST_REPEATED_SIZE || start == from ||
        start - from > MOST_BEFORE_BYTES || memchr(from, '\0', (size_t)(start - from)))
        return;
    p->board.n = 0;
    size_t length = 0, labels = 0;
    for (const char *at = from; at < start; at++) {
        bool digit = is_digit((symbol)*at), starts = digit && !is_digit((symbol)at[-1]);
        labels += starts;
        if (starts || !digit)
            p->before[length++] = digit ? '0' : *at;
    }
    p->before[length] = '\0';
    if (labels > MOST_LABELS ||
        !(b->style == AS_GRID ? learn_rows : learn_separator)(p, start, found))
        return;
    p->board = *b;
    p->board.is_solved = false;
    p->lines_before = count_lines(from, start);
    p->lines_within = (uint32_t)(found->end[-1].line - b->line);
}

/* A board is taken only if the same text follows it too, which shows that it has ended. */
bool read_repeats(reader *r)
{
    const repeater *p = &r->repeater;
    input *in = r->in;
    uint32_t columns[MOST_REPEATED_SIZE];
    uint64_t boards = r->boards;
    board b = p->board;
    b.columns = columns;
    const char *start = b.n > 0 && b.n == r->n ? match_before(p, in->at) : NULL;
    while (start && !r->failed) {
        const char *end = b.style == AS_GRID ? match_grid(p, start, in->end, columns)
                                             : match_list(p, start, columns);
        start = end ? match_before(p, end) : NULL;
        if (!start)
            break;
        b.line = r->line + p->lines_before;
        in->at = end;
        r->last_line = r->line = b.line + p->lines_within;
        r->boards++;
        r->twin_styles = ~0U;
        r->failed = !r->search->take(r->search->user, &b);
    }
    return r->boards > boards;
}

/* Reads on while there are numbers with spaces or commas between them, or one to a line. */
static bool read_columns(reader *r, bool by_lines, uint32_t *count, uint32_t *low, uint32_t *high)
{
    input *in = r->in;
    ARRAY_OF(uint32_t) list = {r->columns, 0, r->column_room};
    for (const char *at = in->at; !r->failed && starts_number(at); at = in->at) {
        uint32_t value = read_integer(&at);
        while (*at == ' ' || *at == ',' || *at == '\t' || *at == ';')
            at++;
        const char *next = at + (*at == '\r');
        if (by_lines && *next == '\n' && is_digit((symbol)next[1])) {
            at = next + 1;
            r->line++;
        }
        in->at = at;
        *low = value < *low ? value : *low;
        *high = value > *high ? value : *high;
        if (list.count == QUEENS_MAX_SIZE ||
            (list.count > MOST_SMALL_NUMBERS && *high < list.count / 2))
            give_up(r, r->line, "too many numbers for a list of columns");
        else if (!PUSH(list, value))
            run_out_of_memory(r);
        else if (input_is_low(in))
            r->failed = !input_refill(in);
    }
    r->columns = list.items;
    r->column_room = (uint32_t)list.room;
    *count = (uint32_t)list.count;
    return !r->failed;
}

bool read_large_list(reader *r, find *found)
{
    const token *t = r->large;
    board *b = &found->board;
    *found = (find){{.line = t->line, .style = AS_COLUMNS}, .start = t, .end = t + 1};
    uint32_t low = 1, high = 0;
    r->in->at = t->at;
    r->line = t->line;
    if (!read_columns(r, t[1].kind == BREAK, &b->n, &low, &high))
        return false;
    b->base = r->search->base_is_given ? r->search->base : low;
    b->columns = r->columns;
    for (uint32_t *column = r->columns; column < r->columns + b->n; column++)
        *column = *column - b->base < b->n ? *column - b->base : OFF_BOARD;
    check_solved(r, b);
    return !r->failed;
}
