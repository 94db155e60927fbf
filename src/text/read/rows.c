/* Cuts the rows of a grid into signs, in the three ways that reader.h names. */
#include "rows.h"

static void add_sign(row *w, sign s)
{
    if (w->count < MOST_WIDTH)
        w->signs[w->count++] = s;
}

static sign sign_of_token(const token *t)
{
    return t->kind == NUMBER ? NUMBER_SIGN + t->value : t->value;
}

/* The number of tokens in a square such as [Q], [ ], 'Q' or ''; 0 if there is none here. */
static unsigned wrapped_square(const token *t)
{
    if (t->kind != OPEN && t->kind != QUOTE)
        return 0;
    unsigned closer = t->kind == OPEN ? CLOSE : QUOTE;
    if (t[1].kind == closer)
        return t[1].at > end_of(t) || (closer == QUOTE && !is_ink(t - 1) && !is_ink(t + 2)) ? 2 : 0;
    bool single = t[1].kind == NUMBER ? t[1].size <= 2 : t[1].value < WORD_SIGN;
    return is_ink(t + 1) && single && t[2].kind == closer ? 3 : 0;
}

static bool is_line_of_spaces(const token *t)
{
    return t->kind == BREAK && t[-1].kind == BREAK && t->at - end_of(t - 1) >= LEAST_SIZE;
}

static bool starts_row(const token *t)
{
    return (is_ink(t) && !t->joined) || wrapped_square(t) || t->kind == BAR ||
           (t->kind == COMMA && t[-1].kind == BREAK);
}

/* Adds the word at w->end, as one sign or as one for each character. Returns how many. */
static uint32_t cut_word(const reader *r, row_cut cut, row *w)
{
    const token *first = w->end, *last = first;
    sign whole = sign_of_token(first);
    for (; last[1].joined && is_ink(last + 1); last++)
        whole = (whole & NUMBER_SIGN) | (last[1].kind == NUMBER ? GARBAGE : WORD_SIGN) |
                hash_on(whole, last[1].value) >> 4;
    w->end = last + 1;

    uint32_t before = w->count, characters = 0;
    symbol queen = 0;
    bool is_label = first == last && is_digit((symbol)*first->at) &&
                    (first->size < r->least || memchr(first->at, '.', first->size));
    cursor p = {first->at, end_of(last), 0};
    for (symbol c; !is_label && p.at < p.end && step(&p, &c) == INK; characters++) {
        queen = is_queen_symbol(c) ? c : queen;
        if (cut == BY_CHARACTER)
            add_sign(w, sign_of(c));
    }
    if (w->count > before)
        return w->count - before;

    /* QQ, Q7 and _Q_ are queens, but Q_ is two squares. */
    add_sign(w, queen && characters < LEAST_SIZE ? queen : whole);
    if (queen && characters == 2 && last > first && last->kind == INK)
        add_sign(w, last->value);
    return 1;
}

/* Nothing between two commas or bars is a blank square, and so is nothing outside them. */
static void cut_squares(const reader *r, row_cut cut, row *w)
{
    bool filled = false, divided = false;
    for (uint32_t dividers = 0; w->end < r->limit && w->count < MOST_WIDTH;) {
        const token *t = w->end;
        unsigned wrapped = wrapped_square(t);
        if (wrapped) {
            add_sign(w, wrapped == 2 ? BLANK : sign_of_token(t + 1));
            w->end += wrapped;
        } else if (is_ink(t)) {
            if (cut_word(r, cut, w) >= LEAST_SIZE)
                return; /* .Q.. is a whole row */
        } else if (t->kind == BAR ||
                   (t->kind == COMMA && (t->value == ',' || w->count <= ++dividers))) {
            if (!filled && cut == BY_WORD)
                add_sign(w, BLANK);
            w->end++;
        } else {
            break;
        }
        divided = t->kind == BAR || t->kind == COMMA;
        filled = !divided;
    }
    if (divided && cut == BY_WORD)
        add_sign(w, BLANK);
}

/* The characters of the line that holds w->end. A line of prose has none. */
static void cut_line(const reader *r, row *w)
{
    const token *start = w->end;
    while (start[-1].kind != BREAK && w->end - start < LEAST_SIZE)
        start--;
    while (w->end < r->limit && !ends_line(w->end) && w->end->kind != PROSE &&
           w->end - start < MOST_WIDTH)
        w->end++;
    cursor p = {end_of(start - 1), w->end->at, 0};
    for (symbol c; ends_line(w->end) && p.at < p.end;)
        add_sign(w, step(&p, &c) == SPACE ? BLANK : sign_of(c));
    w->end += is_line_of_spaces(w->end);
}

/* Keeps the characters that are squares. A queen or a digit beside one makes it garbage. */
static void keep_squares(const grid_form *f, row *w)
{
    bool has_queen = false;
    for (uint32_t i = f->indent; i < w->count; i++) {
        sign s = w->signs[i];
        uint32_t column = (i - f->indent) / f->stride;
        has_queen |= s == f->queen;
        if (column < f->n && i == f->indent + column * f->stride)
            w->signs[column] = s;
        else if (s == f->queen || (s & NUMBER_SIGN))
            w->signs[column < f->n ? column : f->n - 1] = GARBAGE;
    }
    uint32_t squares = w->count > f->indent ? (w->count - f->indent - 1) / f->stride + 1 : 0;
    w->count = squares < f->n ? squares : f->n;
    while (has_queen && w->count < f->n) /* blanks at the end of a line may be left out */
        add_sign(w, BLANK);
}

row cut_row(const reader *r, const grid_form *f, const token *t, sign *signs)
{
    row w = {.end = t};
    w.signs = signs;
    if (f->cut == BY_DISTANCE)
        cut_line(r, &w);
    else
        cut_squares(r, f->cut, &w);
    if (f->stride)
        keep_squares(f, &w);
    return w;
}

/* The end of the line from `t`, if it is drawn like +---+; else NULL. */
static const token *end_of_rule(const token *t)
{
    for (; t->kind == INK || t->kind == BAR || t->kind == COLON; t++) {
        cursor p = {t->at, end_of(t), 0};
        for (symbol c; t->kind == INK && p.at < p.end;)
            if (step(&p, &c) == INK && !is_frame(c))
                return NULL;
    }
    return ends_line(t) && t[-1].kind != BAR ? t : NULL;
}

/* A hash of some tokens, in which all numbers are alike. */
static uint32_t masked(const token *from, const token *end)
{
    uint32_t hash = 0;
    for (const token *t = from; t < end; t++)
        hash = hash_on(hash, t->kind == NUMBER ? '0' : t->value);
    return hash;
}

/* If a label such as "Row 2:", "2)" or "[INFO]" could end at `t`, a hash of its end; else 0. */
static uint32_t label_ending(const token *t)
{
    if (t->kind == PROSE)
        return hash_on(1, t->value);
    if (t->kind != COLON && t->kind != CLOSE)
        return 0;
    bool is_square = wrapped_square(t - 1) || (t[-1].kind != BREAK && wrapped_square(t - 2));
    return is_square ? 0 : masked(t - 1, t + 1);
}

uint32_t label_before(const reader *r, const token *t)
{
    while (t[-1].kind == OPEN || t[-1].kind == QUOTE)
        t--;
    /* After a bare word, the numbers of some headings have the shape of a grid. */
    return t > r->from && !(r->wants_faults && t[-1].kind == PROSE) ? label_ending(t - 1) : 0;
}

/* If a line starts at `t` with a label like that of the first row, this is what follows it. */
static const token *past_label(const grid_form *f, const token *t)
{
    if (!f->label || t[-1].kind != BREAK)
        return t;
    for (const token *p = t;
         !ends_line(p) && p - t < MOST_LEAD_TOKENS && p->number < t->number + LEAST_SIZE; p++)
        if (label_ending(p) == f->label && !ends_line(p + 1))
            return p + 1;
    return t;
}

/* Cuts the next row after `t`, past brackets, rules and labels. */
row next_row(reader *r, const grid_form *f, const token **t, sign *signs)
{
    for (const token *p = *t; p < r->limit; p++) {
        bool starts_line = p[-1].kind == BREAK;
        p = past_label(f, p);
        if (!is_ink(p) && p->kind != PROSE && !starts_row(p) &&
            !(f->stride && is_line_of_spaces(p)))
            continue;
        row w = cut_row(r, f, *t = p, signs);
        const token *rule = starts_line ? end_of_rule(p) : NULL;
        r->cut_off |= w.end == r->batch.end;
        if (!rule || w.count == f->left + f->width + f->right)
            return w;
        p = rule;
    }
    r->cut_off |= r->limit == r->batch.end;
    return (row){signs, 0, *t};
}

/* A row starts a line, or follows a bracket, a label, a prompt or another board. One that
 * is a single word may follow anything. */
bool may_start(const reader *r, const token *t)
{
    const token *before = t - 1;
    if (r->least < LEAST_SIZE && t->kind == NUMBER)
        return before->kind == BREAK || before->kind == OPEN;
    bool in_row = (is_ink(before) && !(before->kind == LETTERS && before[-1].kind == PROSE)) ||
                  before->kind == BAR;
    bool is_packed = t[1].joined || t->size >= LEAST_SIZE;
    return (starts_row(t) || is_line_of_spaces(t)) && (t == r->from || !in_row || is_packed);
}
