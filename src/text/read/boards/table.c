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

static bool starts_field(const place *p)
{
    return (is_square(&p->token) || is_word(&p->token)) && !is_joined(p);
}

void note_header(reader *r, const place *start)
{
    table t = {.line = start->token.line};
    uint32_t last = 0;
    for (place p = *start; is_on_line(&p, start); advance(&r->text, &p)) {
        t.fields += starts_field(&p);
        if (p.token.kind != NUMBER || !is_joined(&p))
            continue;
        if (t.n == 0 && p.token.value <= 1)
            t.first = t.fields;
        else if (p.token.value != last + 1 || t.fields != t.first + t.n)
            continue;
        last = p.token.value;
        t.n++;
    }
    if (t.n >= LEAST_SIZE && t.fields > t.n)
        r->table = t;
}

bool find_record(reader *r, const place *start, draft *d)
{
    const table *t = &r->table;
    if (t->n == 0 || start->before.kind != BREAK || start->token.line <= t->line)
        return false;
    uint64_t from = 0, to = UINT64_MAX;
    uint32_t fields = 0;
    place p = *start;
    for (; is_on_line(&p, start); advance(&r->text, &p)) {
        fields += starts_field(&p);
        from = fields < t->first ? p.token.end : from;
        to = fields < t->first + t->n ? p.token.end : to;
    }
    if (fields != t->fields || !ends_line(&p.token))
        return false;

    uint64_t limit = r->text.limit;
    r->text.limit = to < limit ? to : limit;
    place list = place_at(&r->text, from ? from : start->token.start, start->token.line);
    bool found = find_list(r, &list, d);
    r->text.limit = limit;
    d->end = p.before.end;
    d->mark_count = 0; /* repeat.c would not know the other columns */
    return found;
}
