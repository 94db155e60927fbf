/* Reads lists from a table that has other columns too. Its header tells which are the board:
 *
 *     n,id,q1,q2,q3,q4,ms
 *     4,1,2,4,1,3,12
 *
 * They are those whose names end in numbers that count. */
#include "reader.h"

enum { MOST_LINE_BYTES = 4000 };

static bool is_on_line(const place *p, const place *start)
{
    return !ends_line(&p->token) && p->token.start - start->token.start < MOST_LINE_BYTES;
}

/* Counts the fields that have begun, after one more token. Without dividers, spaces part them. */
static uint32_t count_field(const table *t, uint32_t fields, const place *p)
{
    if (t->has_dividers)
        return fields + (fields == 0 || is_divider(&p->before));
    return fields + ((is_square(&p->token) || is_word(&p->token)) && !is_joined(p));
}

static bool read_header(reader *r, const place *start, table t)
{
    uint32_t last = 0;
    bool is_named = false; /* the field holds a word */
    for (place p = *start; is_on_line(&p, start); advance(&r->text, &p)) {
        uint32_t fields = count_field(&t, t.fields, &p);
        is_named = (is_named && fields == t.fields) || is_word(&p.token);
        t.fields = fields;
        if (p.token.kind != NUMBER || !is_named)
            continue;
        if (t.n == 0 && p.token.value <= 1)
            t.first = t.fields;
        else if (p.token.value != last + 1 || t.fields != t.first + t.n)
            continue;
        last = p.token.value;
        t.n++;
    }
    if (t.n < LEAST_SIZE || t.fields == t.n)
        return false;
    r->table = t;
    return true;
}

void note_header(reader *r, const place *start)
{
    if (!read_header(r, start, (table){start->token.line, .has_dividers = true}))
        read_header(r, start, (table){start->token.line, .has_dividers = false});
}

/* A line of the table, as far as it goes. */
typedef struct {
    uint64_t from, to, end; /* the text of the board's fields, and the end of all */
    uint32_t fields;
    uint32_t numbers, empties, others; /* the tokens in the board's fields */
} record;

static record cut_record(reader *r, const place *start)
{
    const table *t = &r->table;
    record c = {0};
    for (place p = *start; is_on_line(&p, start); advance(&r->text, &p)) {
        c.fields = count_field(t, c.fields, &p);
        c.end = p.token.end;
        if (c.fields >= t->first && c.fields < t->first + t->n && !is_divider(&p.token)) {
            c.from = c.numbers == 0 ? p.token.start : c.from;
            c.to = c.end;
            c.numbers += p.token.kind == NUMBER;
            c.empties += p.token.kind == NOTHING;
            c.others += is_word(&p.token) || p.token.kind == INK;
        }
    }
    return c;
}

bool find_record(reader *r, const place *start, draft *d)
{
    const table *t = &r->table;
    if (t->n == 0 || start->before.kind != BREAK || start->token.line <= t->line)
        return false;
    record c = cut_record(r, start);
    bool found = false;
    if (c.fields == t->fields && c.numbers == t->n) {
        uint64_t limit = r->text.limit;
        r->text.limit = least(c.to, limit);
        place list = place_at(&r->text, c.from, start->token.line);
        found = find_list(r, &list, d);
        r->text.limit = limit;
    }

    /* Half a board is a broken one. So is none, but not in a line of totals. */
    bool is_next = start->token.line == (r->boards > 0 ? r->last_line : t->line) + 1;
    bool is_broken = 2 * c.numbers >= t->n ? c.others == 0 || c.fields == t->fields
                                           : c.empties == t->n && start->token.kind == NUMBER;
    if (!found && is_next && is_broken &&
        start_board(r, d, start, &(form){.style = AS_COLUMNS}, t->n)) {
        set_flaw(d,
                 compose("it does not have %" PRIu32 " queens where the header puts them", t->n));
        d->end_line = start->token.line;
        found = true;
    }
    if (found)
        d->end = c.end;
    return found;
}
