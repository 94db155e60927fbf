/* Cuts text into numbers, words, runs of marks, and single dividers. Spaces are left out. */
#include "tokens.h"

#include <string.h>

enum { END_TOKENS = 4, MOST_GAP_TOKENS = 12 };

/* The length of the date or time of day here, or 0. */
static size_t measure_clock(const char *at)
{
    static const char *const masks[] = {"0000-00-00", "0000/00/00", "00:00:00", "0:00:00"};
    for (size_t i = 0; i < COUNT_OF(masks); i++) {
        const char *mask = masks[i], *p = at;
        while (*mask && *mask == (is_digit((symbol)*p) ? '0' : *p)) {
            mask++;
            p++;
        }
        if (!*mask)
            return (size_t)(p - at);
    }
    return 0;
}

/* 2.5 is only ink, and a date is prose. */
static void read_figures(cursor *p, token *t)
{
    size_t clock = measure_clock(p->at);
    p->at += clock;
    t->value = clock ? 0 : read_numeral(&p->at);
    t->kind = clock ? PROSE : t->value >= FRACTION ? INK : NUMBER;
    t->value %= FRACTION;
}

/* East Asian keyboards type these. The first is in t->value. */
static void read_wide_digits(cursor *p, token *t)
{
    t->kind = NUMBER;
    t->value -= '0';
    symbol c;
    for (cursor next = *p; step(&next, &c) == INK && is_digit(c); *p = next)
        t->value = t->value < UNUSABLE / 10 ? t->value * 10 + (c - '0') : UNUSABLE;
}

/* Reads on from the first character, which is in t->value, through others of its sort. */
static void read_ink(cursor *p, token *t)
{
    static const char *const values[] = {"false", "true", "none",     "null",
                                         "nil",   "nan",  "undefined"};
    bool alphabetic = is_alphabetic(t->value);
    symbol c = t->value, letters[2] = {0};
    t->kind = alphabetic ? LETTERS : INK;
    for (cursor next = *p;; *p = next) {
        if (alphabetic && !is_queen_symbol(c) && c != letters[0] && c != letters[1]) {
            t->kind = letters[1] ? PROSE : LETTERS;
            letters[letters[0] != 0] = c;
        }
        if (starts_number(next.at) || step(&next, &c) != INK || is_alphabetic(c) != alphabetic)
            break;
        t->value = WORD_SIGN | hash_on(t->value, c) >> 3;
    }
    const char *after_digits = t->kind == PROSE ? p->at + strspn(p->at, "0123456789") : p->at;
    if (*after_digits == '(') /* they are part of a name, as in int64(3) */
        p->at = after_digits;

    char initial = (char)(*t->at | 0x20);
    if (alphabetic && (initial == 'f' || initial == 't' || initial == 'n' || initial == 'u') &&
        spells(t->at, values, COUNT_OF(values))) {
        t->kind = NUMBER;
        t->value = initial == 'n' || initial == 'u' ? UNUSABLE : initial == 't';
    }
}

static token read_token(cursor *p)
{
    token t = {.kind = SPACE};
    while (t.kind == SPACE) {
        t = (token){.at = p->at, .line = p->line};
        if (p->at >= p->end)
            t.kind = END;
        else if (starts_number(p->at))
            read_figures(p, &t);
        else if ((t.kind = (uint8_t)step(p, &t.value)) == INK)
            (is_digit(t.value) ? read_wide_digits : read_ink)(p, &t);
    }
    t.size = (uint32_t)(p->at - t.at);
    return t;
}

/* Describes the number at `t`, and the tokens from `from` up to it. */
static number describe_number(const token *from, const token *t)
{
    static const char *const queen_words[] = {"queen", "row", "col", "column"};
    number n = {.token = t, .value = t->value};
    const token *letter = t - 1;
    if (t->joined && letter->kind == LETTERS && is_letter((symbol)t->at[-1]) &&
        letter->size == 1U + (letter->size > 1 && *letter->at == 'Q'))
        n.file = (char)(t->at[-1] | 0x20);
    if (t - from > MOST_GAP_TOKENS)
        return n;
    from += from->joined && is_word(from) && from < t - (n.file != 0); /* the nd of 2nd */
    for (; from < t - (n.file != 0); from++) {
        n.gap = hash_on(n.gap, from->value);
        n.breaks |= from->kind == BREAK;
        n.has_prose |= from->kind == PROSE;
        n.names_queen |= is_word(from) && spells(from->at, queen_words, COUNT_OF(queen_words));
    }
    n.gap = hash_on(n.gap, n.file != 0) | 1;
    return n;
}

static bool list_numbers(batch *b)
{
    b->numbers.count = 0;
    const token *from = b->tokens.items;
    for (token *t = b->tokens.items; t <= b->end; t++) {
        t->number = (uint32_t)b->numbers.count;
        if (t->kind != NUMBER)
            continue;
        if (!PUSH(b->numbers, describe_number(from, t)))
            return false;
        from = t + 1;
    }
    return PUSH(b->numbers, (number){.token = b->end});
}

bool tokenise(batch *b, cursor text)
{
    token last = {.at = text.at, .line = text.line, .kind = BREAK, .value = '\n'};
    bool in_list = false; /* the last bracket was a [ */
    bool is_long = false; /* and since then a number has been too large for a grid */
    b->tokens.count = 0;
    if (!PUSH(b->tokens, last))
        return false;
    for (unsigned ends = 0; ends < END_TOKENS;) {
        token t = read_token(&text);
        if (t.kind == BREAK && in_list &&
            (last.kind == OPEN || last.value == ',' || (is_long && *text.at == ' ')))
            continue; /* a long list is wrapped */
        in_list = t.kind == OPEN || t.kind == CLOSE ? t.value == '[' : in_list && t.kind != BREAK;
        is_long = in_list && t.kind != OPEN && (is_long || (t.kind == NUMBER && t.value > 9));
        if (t.value == '-' && t.kind == INK && last.kind == PROSE &&
            b->tokens.items[b->tokens.count - 2].value == '-')
            t.kind = COLON; /* it ends a log's prefix, as in "10:11:12 - INFO -" */
        t.joined = t.at == last.at + last.size && (is_ink(&t) || t.kind == PROSE) &&
                   (is_ink(&last) || last.kind == PROSE);
        if (!PUSH(b->tokens, t))
            return false;
        ends += t.kind == END;
        last = t;
    }
    b->end = b->tokens.items + b->tokens.count - END_TOKENS;
    return list_numbers(b);
}
