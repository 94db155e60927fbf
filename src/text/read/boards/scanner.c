/* Cuts text into numbers, words, runs of marks, and single dividers. Spaces are left out. */
#include "scanner.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_GAP_TOKENS = 12, MOST_QUIET_BYTES = 64 << 20, MOST_ECHO_BYTES = 1000, FULL_LINE = 60 };

bool give_up(scanner *s, uint64_t line, const char *reason)
{
    if (!s->failed)
        describe_problem(&s->in->problem, "%s, line %" PRIu64 ": %s", s->in->name, line, reason);
    s->failed = true;
    return false;
}

bool run_out_of_memory(scanner *s)
{
    s->failed = true;
    return FAIL(&s->in->problem, "out of memory");
}

/* ---- Tokens ---- */

/* The length of the date or time of day here, or 0. */
static size_t measure_clock(const char *at)
{
    static const char *const masks[] = {"0000-00-00",   "0000/00/00", "00:00:00,000",
                                        "00:00:00.000", "00:00:00",   "0:00:00"};
    for (size_t i = 0; i < COUNT_OF(masks); i++) {
        size_t length = 0;
        while (masks[i][length] == (is_digit((symbol)at[length]) ? '0' : at[length]) && at[length])
            length++;
        if (!masks[i][length])
            return length;
    }
    return 0;
}

/* 2.5 is only ink, and a date leads up to what follows, as a colon does. */
static void read_figures(cursor *p, token *t)
{
    size_t clock = is_digit((symbol)p->at[1]) || p->at[1] == ':' ? measure_clock(p->at) : 0;
    const char *start = p->at;
    p->at += clock;
    t->value = clock ? 0 : read_numeral(&p->at);
    t->has_decimals = p->at - start > 2 && memchr(start, '.', (size_t)(p->at - start - 1));
    t->kind = clock ? COLON : t->value >= FRACTION ? INK : NUMBER;
    t->value = t->kind == INK ? WORD_SIGN : t->value;
}

/* Reads on from the first character, which is in t->value, through others of its sort. */
static void read_ink(cursor *p, token *t, const char *start)
{
    bool alphabetic = is_alphabetic(t->value);
    symbol c = t->value, letters[2] = {0};
    t->kind = alphabetic ? LETTERS : INK;
    for (cursor next = *p;; *p = next) {
        if (alphabetic && !is_queen_symbol(c) && c != letters[0] && c != letters[1]) {
            t->kind = letters[1] ? PROSE : LETTERS;
            letters[letters[0] != 0] = c;
        }
        /* A dotted name, such as org.queens.Main, is one word. */
        next.at += t->kind == PROSE && *next.at == '.' && is_letter((symbol)next.at[1]) &&
                   is_letter((symbol)next.at[2]);
        if (starts_number(next.at) || step(&next, &c) != INK || is_alphabetic(c) != alphabetic)
            break;
        t->value = WORD_SIGN | hash_on(t->value, c) >> 3;
    }
    if (alphabetic && p->at - start > 2)
        t->sense = (uint8_t)sense_of(start, (size_t)(p->at - start));
    if (t->sense & (TRUTH_WORD | NO_VALUE_WORD)) {
        t->kind = NUMBER;
        t->value = t->sense == NO_VALUE_WORD ? UNUSABLE : (*start | 0x20) == 't';
    }
    if (t->kind == PROSE && p->at[strspn(p->at, "0123456789")] == '(')
        p->at = strchr(p->at, '('); /* the digits are part of a name, as in int64(3) */
}

/* The text at an offset, with enough after it for any token. */
static cursor cursor_at(scanner *s, uint64_t offset, uint64_t line)
{
    input *in = s->in;
    while (in->end - text_at(in, offset) < LOOKAHEAD / 2 && !in->ended && !s->failed) {
        s->failed = !input_hold(in, (size_t)(text_at(in, offset) - in->at) + LOOKAHEAD);
        if (in->bytes_read - s->progress > MOST_QUIET_BYTES)
            give_up(s, line, "no board in 64 MB of text");
    }
    return (cursor){text_at(in, offset), in->end, 0};
}

/* It is a SPACE only if there is an endless run of them. Its `line` is how many lines it ends. */
static token read_token(cursor p, const input *in)
{
    const char *last = p.at + LOOKAHEAD / 4;
    token t = {.kind = SPACE};
    while (t.kind == SPACE && p.at < last) {
        p.at += *p.at == ' ';
        skip_invisible(&p);
        const char *start = p.at;
        t = (token){.start = offset_of(in, start)};
        if (p.at >= p.end)
            t.kind = END;
        else if (*p.at == '-' && read_word(&p.at, "->"))
            t = (token){t.start, .value = '>', .kind = COLON};
        else if (starts_number(p.at))
            read_figures(&p, &t);
        else if ((t.kind = (uint8_t)step(&p, &t.value)) == INK)
            read_ink(&p, &t, start);
    }
    t.end = offset_of(in, p.at);
    t.line = p.line;
    return t;
}

/* Reads p->token from `offset`, or recalls it. */
static void next_token(scanner *s, uint64_t offset, place *p)
{
    size_t i = offset % RECENT_TOKENS;
    if (s->recent[i].from != offset) {
        s->recent[i].from = offset;
        s->recent[i].token = read_token(cursor_at(s, offset, p->next_line), s->in);
    }
    p->token = s->recent[i].token;
    if (p->token.start >= s->limit || s->failed)
        p->token = (token){offset, offset, .kind = END};
    uint64_t lines = p->token.line;
    p->token.line = p->next_line;
    p->next_line += lines;
}

/* ---- Places ---- */

static bool have_nothing_between(const token *a, const token *b, bool opens_quote)
{
    if (is_divider(a))
        return is_divider(b) || b->kind == CLOSE || ends_line(b);
    if (is_divider(b))
        return a->kind == OPEN || a->kind == COLON || a->kind == BREAK ||
               (b->kind == BAR && (a->kind == CLOSE || a->kind == PROSE));
    if (a->kind == BREAK)
        return b->kind == BREAK && b->start - a->end >= LEAST_SIZE;
    return a->kind == OPEN ? b->kind == CLOSE : opens_quote && b->kind == QUOTE;
}

/* Adds the token that has just been passed to the gap that the next number will have. */
static void widen_gap(const scanner *s, place *p, bool is_suffix)
{
    const token *t = &p->before;
    const char *text = text_at(s->in, t->start);
    gap *g = &p->gap;
    if (t->kind == NUMBER) {
        memmove(p->earlier + 1, p->earlier, sizeof p->earlier - sizeof *p->earlier);
        p->earlier[0].value = t->value;
        p->earlier[0].gap_hash = g->hash;
        /* So the 1. before 2 4 1 3, and the 1 before b4 d3, have gaps of their own. */
        *g = (gap){.hash = g->file ? 'a' : text[t->end - t->start - 1] == '.' ? '.' : EMPTY_HASH};
        return;
    }
    if (!g->hash || ++g->tokens > MOST_GAP_TOKENS)
        g->hash = 0;
    uint64_t size = t->end - t->start;
    bool is_file = t->kind == LETTERS && p->token.kind == NUMBER && is_joined(p) &&
                   size == 1U + (size > 1 && *text == 'Q');
    g->file = is_file ? (char)(text[size - 1] | 0x20) : '\0';
    if (g->hash && (is_file || !is_suffix))
        g->hash = hash_on(g->hash, is_file ? 'a' : t->value) | 1;
    g->breaks |= t->kind == BREAK;
    g->has_prose |= t->kind == PROSE;
    g->names_queen |= (t->sense & (ROW_WORD | QUEEN_WORD)) != 0;
}

/* A long list in square brackets may be wrapped after a comma, or by NumPy with an indent. */
static bool is_wrapped(const scanner *s, const place *p)
{
    bool is_indented = *text_at(s->in, p->token.end) == ' ';
    return p->in_list &&
           (p->before.kind == OPEN || p->before.value == ',' || (p->is_long && is_indented));
}

/* A label's first word says what follows: figures after "Nodes per level:", but not after "Final
 * nodes:". */
static void note_topic(place *p)
{
    const token *t = &p->before;
    if (t->kind == BREAK || t->kind == NUMBER || t->kind == COMMA) {
        p->topic = UNKNOWN_WORD;
        p->in_label = false;
    } else if (t->kind == COLON || t->kind == CLOSE) {
        p->in_label = false;
    } else if (t->kind == PROSE && !p->in_label) {
        p->topic = t->sense;
        p->in_label = true;
    }
}

/* Adds the token that has just been passed to the words and punctuation that lead up to the next.
 */
static void note_passed(place *p)
{
    const token *t = &p->before;
    if (is_word(t) && !(t->kind == LETTERS && is_joined(p))) {
        bool leads_on = p->word_line == t->line || p->follows_colon;
        for (size_t i = LEAD_WORDS - 1; i > 0; i--)
            p->words[i] = leads_on ? p->words[i - 1] : 0;
        p->words[0] = t->value;
        p->sense = t->sense;
        p->word_line = t->line;
        p->follows_colon = false;
    }
    note_topic(p);
    /* "Seed: 7" does not lead up to the next line. */
    if ((t->kind == NUMBER || t->kind == CLOSE) && ends_line(&p->token))
        p->follows_colon = false;
    p->follows_colon |= t->kind == COLON && t->line == p->word_line;

    if (is_square(t))
        p->punctuation = EMPTY_HASH;
    else if (t->kind == BREAK || t->kind == PROSE || t->kind == COLON)
        p->punctuation = 0;
    else if (p->punctuation && t->kind != QUOTE)
        p->punctuation = hash_on(p->punctuation, t->value) | 1;
}

/* Whether the token is dashes that end a log's prefix, as in "- INFO -" and "org.Main --". */
static bool ends_prefix(const scanner *s, const place *p, bool word_follows_dash)
{
    const token *word = &p->before, *t = &p->token;
    return word->kind == PROSE && t->kind == INK && t->end - t->start <= 2 &&
           *text_at(s->in, t->start) == '-' &&
           (word_follows_dash ||
            memchr(text_at(s->in, word->start), '.', (size_t)(word->end - word->start)));
}

void advance(scanner *s, place *p)
{
    bool is_suffix = is_word(&p->token) && is_joined(p); /* like the nd of 2nd */
    bool opens_quote = p->token.kind == QUOTE && !is_square(&p->before);
    bool follows_dash = p->before.value == '-';
    token *t = &p->token;
    p->before = *t;
    do
        next_token(s, t->end, p);
    while (t->kind == BREAK && is_wrapped(s, p));
    if (have_nothing_between(&p->before, t, opens_quote)) {
        *t = (token){t->start, t->start, t->line, BLANK, .kind = NOTHING};
        p->next_line = t->line;
    }
    if (t->kind == NUMBER && p->before.kind == PROSE &&
        strncmp(text_at(s->in, t->end - 1), "...", 3) == 0)
        t->end += 2; /* "Trying 2..." holds no row */
    if (ends_prefix(s, p, follows_dash))
        t->kind = COLON;

    if (t->kind == OPEN || t->kind == CLOSE || t->kind == BREAK) {
        p->in_list = t->value == '[';
        p->is_long = false;
        p->bracket_start = t->start;
    }
    p->is_long |= (t->kind == NUMBER && t->value > 9) || t->start - p->bracket_start >= FULL_LINE;
    note_passed(p);
    widen_gap(s, p, is_suffix);
}

place place_at(scanner *s, uint64_t offset, uint64_t line)
{
    char before = text_at(s->in, offset)[-1];
    bool starts_line = before == '\n' || before == '\0';
    place p = {.token = {offset, offset, line, .kind = starts_line ? BREAK : SPACE},
               .next_line = line};
    advance(s, &p);
    return p;
}

void skip_echoes(scanner *s, place *p)
{
    input *in = s->in;
    size_t size = (size_t)(text_at(in, p->token.end) - in->at), period = 1;
    if (size < 2 * MOST_ECHO_BYTES)
        return;
    while (period < MOST_ECHO_BYTES && memcmp(in->at, in->at + period, MOST_ECHO_BYTES) != 0)
        period++;
    if (memcmp(in->at, in->at + period, size - period) != 0)
        return;
    size_t stride = size / 2 / period * period;
    uint64_t lines = count_lines(in->at, in->at + stride);
    while (cursor_at(s, p->token.end, p->token.line).end - in->at > (ptrdiff_t)(2 * size) &&
           !s->failed && memcmp(in->at, in->at + size / period * period, size) == 0) {
        in->at += stride;
        shift_place(p, stride, lines);
    }
}
