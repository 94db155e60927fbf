/* Reads one very long list straight from the text, since its tokens would take more room than its
 * board. */
#include "reader.h"

enum { MOST_SMALL_NUMBERS = 1 << 20 };

/* Reads on while there are numbers with spaces or commas between them, or one to a line. */
static bool read_columns(reader *r, bool by_lines, uint32_t *count, uint32_t *low, uint32_t *high)
{
    input *in = r->in;
    ARRAY_OF(uint32_t) list = {r->draft->columns, 0, r->draft->room};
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
    r->draft->columns = list.items;
    r->draft->room = (uint32_t)list.room;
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
    b->columns = r->draft->columns;
    for (uint32_t *column = r->draft->columns; column < r->draft->columns + b->n; column++)
        *column = *column - b->base < b->n ? *column - b->base : OFF_BOARD;
    check_solved(r, b);
    return !r->failed;
}
