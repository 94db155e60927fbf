/* Cuts the rows of a grid into signs, after which all grids are alike. A row is a run of squares
 * with the same punctuation between them, so its brackets, quotes and labels need no rules. */
#include "reader.h"

enum { MOST_SKIPPED_LINES = 4, MOST_SKIPPED_RUNS = 32, MOST_ROW_SIGNS = 8, LONG_ROW = 64 };

static void add_sign(grid_row *w, sign s)
{
    if (w->count < MOST_WIDTH)
        w->signs[w->count++] = s;
    w->kinds |= kind_of(s);
}

bool has_few_signs(const grid_row *w)
{
    return count_bits(w->kinds) <= MOST_ROW_SIGNS;
}

static void note_mark(grid_row *w, symbol c, symbol before)
{
    w->has_stroke |= is_frame(c) && is_frame(before);
    w->has_other_marks |= !is_frame(c);
}

bool is_queen(const form *f, sign s)
{
    return s == f->queen || (is_queen_symbol(s) && is_queen_symbol(f->queen)) ||
           (f->numbered && s != f->free && s - NUMBER_SIGN <= f->n);
}

bool is_known_sign(const form *f, sign s)
{
    return s == f->free || s == f->shade || is_queen(f, s);
}

/* Tokens with no space between them. */
typedef struct {
    token first;
    bool is_one_token, has_decimals;
    sign sign; /* if it is one square */
} word;

static word read_joined(reader *r, place *p)
{
    token first = p->token;
    word w = {first, true, first.has_decimals,
              first.value + (first.kind == NUMBER ? NUMBER_SIGN : 0)};
    for (advance(&r->text, p); is_joined(p) && is_square(&p->token); advance(&r->text, p)) {
        bool is_number = p->token.kind == NUMBER;
        w.is_one_token = false;
        w.has_decimals |= p->token.has_decimals;
        if (!is_number || !is_queen_symbol(w.sign)) /* Q7 is a queen */
            w.sign = (w.sign & NUMBER_SIGN) | (is_number ? GARBAGE : WORD_SIGN) |
                     hash_on(w.sign, p->token.value) >> 4;
    }
    return w;
}

/* Adds the word at `p` as one sign for each character, and then makes them one if the word is one
 * square. Returns how many signs that leaves. */
static uint32_t cut_word(reader *r, row_cut cut, place *p, grid_row *w)
{
    word whole = read_joined(r, p);
    w->end = p->before.end;
    w->end_line = p->before.line;
    grid_row before = *w;
    const char *start = text_at(r->text.in, whole.first.start), *end = text_at(r->text.in, w->end);
    symbol queen = 0;
    cursor text = {start, end, 0};
    for (symbol c, last = 0; text.at < end && step(&text, &c) == INK; last = c) {
        queen = is_queen_symbol(c) ? c : queen;
        note_mark(w, c, last);
        add_sign(w, sign_of(c));
    }

    uint32_t length = w->count - before.count;
    const sign *signs = w->signs + before.count;
    unsigned kind = whole.first.kind;
    if (length == 3 && signs[0] == signs[2] && signs[0] != signs[1] && kind != NUMBER)
        whole.sign = signs[1]; /* as in _Q_ */
    else if (queen && *start == end[-1])
        whole.sign = queen; /* as in QQ */

    /* Words such as 12, "in", True, 001. and 0.5s are never several squares. Q_ always is. */
    bool is_short = length < r->least && kind != INK && !queen;
    bool is_value = kind == NUMBER && (is_letter((symbol)*start) || end[-1] == '.');
    if (length > 0 && !whole.has_decimals && !(whole.is_one_token && (is_short || is_value)) &&
        (cut == BY_CHARACTER || (queen && !is_queen_symbol(whole.sign))))
        return length;
    w->count = before.count;
    w->kinds = before.kinds;
    add_sign(w, whole.sign);
    return 1;
}

/* Most of a row is one square over and over. If the text from `start` to `p`, which gave the row
 * its last sign, comes again several times, this takes all but the last by comparing bytes. */
static void take_copies(reader *r, uint64_t start, place *p, grid_row *w)
{
    const char *square = text_at(r->text.in, start), *at = text_at(r->text.in, p->token.start);
    size_t size = (size_t)(at - square), copies = 0;
    size_t same = 0, most = (size_t)(r->text.in->end - at);
    while (same < most && same < LOOKAHEAD / 4 && at[same] == square[same])
        same++;
    for (; size > 0 && (copies + 2) * size <= same && start + (copies + 2) * size < r->text.limit;
         copies++)
        add_sign(w, w->signs[w->count - 1]);
    shift_place(p, copies * size, 0);
}

/* Rows such as .Q.. may have only a space between them. But one sign more belongs to the row, and
 * so do the free squares after a queen that is padded with a space. */
static bool is_rest_of_row(reader *r, const form *f, const place *p, sign last)
{
    const token *t = &p->token;
    bool follows_queen = is_queen_symbol(last) && t->kind == INK;
    if (t->kind == NUMBER || !(follows_queen || t->value == f->free || is_queen(f, t->value)))
        return false;
    place next = *p;
    advance(&r->text, &next);
    return !is_joined(&next);
}

/* Spaces alone never end a row, so a row's number does not decide its punctuation. */
static void cut_squares(reader *r, form *f, place *p, grid_row *w)
{
    while (is_square(&p->token) && w->count < MOST_WIDTH &&
           (w->count < LONG_ROW || has_few_signs(w))) {
        token first = p->token;
        uint32_t signs = cut_word(r, f->cut, p, w);
        if (signs > 1 && signs >= r->least && !is_rest_of_row(r, f, p, w->signs[w->count - 1]))
            return;
        while (!is_square(&p->token) && p->punctuation && p->token.kind != END)
            advance(&r->text, p);
        if (!f->punctuation && (p->punctuation != EMPTY_HASH || w->count > 1))
            f->punctuation = f->cut == BY_WORD ? p->punctuation : EMPTY_HASH;
        if (p->punctuation != EMPTY_HASH && (!p->punctuation || p->punctuation != f->punctuation))
            return;
        if (signs == 1 && first.line == p->token.line)
            take_copies(r, first.start, p, w);
    }
}

/* Adds the text from `first` to w->end as one square. */
static void add_field(reader *r, const token *first, grid_row *w)
{
    cursor text = {text_at(r->text.in, first->start), text_at(r->text.in, w->end), 0};
    sign s = WORD_SIGN, middle = 0;
    uint32_t length = 0;
    bool is_bar = false; /* which stands between squares */
    for (symbol c, last = 0; text.at < text.end; last = c) {
        is_bar = step(&text, &c) == BAR && length == 0;
        note_mark(w, c, last);
        middle = length++ < 2 ? c : middle;
        s = (is_digit(c) || s & NUMBER_SIGN ? GARBAGE : WORD_SIGN) | hash_on(s, c) >> 4;
    }
    if (first->kind == NUMBER && first->end == w->end)
        add_sign(w, NUMBER_SIGN + first->value);
    else if (length > 0 && !is_bar)
        add_sign(w, length == 1 || (length == 3 && is_queen_symbol(middle)) ? middle : s);
}

/* The fields up to the end of the line, or a word of prose. */
static void cut_fields(reader *r, place *p, grid_row *w)
{
    while (!ends_line(&p->token) && p->token.kind != PROSE && p->token.kind != SPACE &&
           w->count < MOST_WIDTH && has_few_signs(w)) {
        token first = p->token;
        do
            advance(&r->text, p);
        while (p->token.start == p->before.end && !ends_line(&p->token) &&
               p->token.start - first.start < LONG_ROW);
        w->end = p->before.end;
        add_field(r, &first, w);
    }
}

/* The characters of the line that starts at `p`. A line of prose has none. */
static void cut_line(reader *r, place *p, grid_row *w)
{
    uint64_t start = p->before.end;
    token first = p->token;
    while (!ends_line(&p->token) && p->token.kind != PROSE &&
           p->token.start - start < 4 * MOST_WIDTH)
        advance(&r->text, p);
    w->end = p->before.end;
    cursor line = {text_at(r->text.in, start), text_at(r->text.in, p->token.start), 0};
    if (first.kind == NUMBER && first.end < w->end) /* a row's number, however wide */
        line.at = text_at(r->text.in, first.end - 1);
    for (symbol c, last = 0; ends_line(&p->token) && line.at < line.end; last = c) {
        role kind = step(&line, &c);
        if (kind != SPACE && kind != BAR)
            note_mark(w, c, last);
        add_sign(w, kind == SPACE ? BLANK : sign_of(c));
    }
}

/* Keeps the characters that are squares. A queen or a digit beside one makes it garbage. */
static void keep_squares(const form *f, grid_row *w)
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

grid_row cut_row(reader *r, form *f, place *p, sign *signs)
{
    grid_row w = {.line = p->token.line, .end_line = p->token.line};
    w.signs = signs;
    if (f->cut == BY_DISTANCE)
        cut_line(r, p, &w);
    else if (f->cut == BY_FIELD)
        cut_fields(r, p, &w);
    else
        cut_squares(r, f, p, &w);
    if (f->stride)
        keep_squares(f, &w);
    return w;
}

/* A row needs two of the form's signs, or its width and a number in their place. Until the form
 * has signs, only the width can tell. */
static bool is_row(const form *f, const grid_row *w)
{
    uint32_t known = 0, numbers = 0;
    for (uint32_t i = 0; i < w->count; i++) {
        known += is_known_sign(f, w->signs[i]);
        numbers += (w->signs[i] & NUMBER_SIGN) != 0;
    }
    bool has_width = f->width == 0 || w->count == f->left + f->width + f->right;
    if (w->has_stroke && !w->has_other_marks) /* a rule, unless the squares are drawn so */
        return has_width && 2 * known > w->count && is_frame(f->free);
    return known >= 2 || (has_width && (!f->free || (f->is_known && known + numbers > 0)));
}

/* Between two rows there may be rules and a label, but not a list, nor a line of anything else. */
grid_row next_row(reader *r, form *f, place *p, sign *signs)
{
    uint64_t own_line = p->before.line, last_line = own_line + MOST_SKIPPED_LINES;
    bool has_prefix = p->word_line == own_line; /* then the rules may have words before them too */
    uint32_t runs = 0, squares = 0;
    while (runs < MOST_SKIPPED_RUNS && squares < LEAST_SIZE && p->token.kind != END &&
           p->token.line <= last_line) {
        const token *t = &p->token;
        if (t->kind == PROSE && t->line > own_line && !has_prefix)
            last_line = t->line;
        if (f->cut >= BY_FIELD ? !starts_text(f->cut, p) : !is_square(t)) {
            advance(&r->text, p);
            continue;
        }
        grid_row w = cut_row(r, f, p, signs);
        if (w.count > 0 && is_row(f, &w))
            return w;
        squares += w.has_other_marks ? w.count : 0;
        last_line = w.has_other_marks && w.line > own_line ? w.line : last_line;
        runs++;
    }
    return (grid_row){.signs = signs};
}
