/* Finds grids. A row is cut into signs in one of three ways, and from there on all grids are alike:
 * the first rows show the margins and which sign is the queen, and that form reads the board. */
#include "reader.h"

#include "base/bits.h"

enum {
    MOST_MARGIN = 2,
    SAMPLE_ROWS = 6,
    MOST_ROW_SIGNS = 8,
    LARGE_SIZE = 128, /* a larger grid is not kept in one batch */
    MOST_WIDTH = MAX_GRID_SIZE + 2 * MOST_MARGIN,
    MODEL_SCORE = MOST_WIDTH + 1, /* more than any grid has rows */
    GARBAGE = NUMBER_SIGN + UNUSABLE
};

typedef struct {
    sign *signs; /* room for MOST_WIDTH */
    uint32_t count;
    const token *end;
} row;

/* ---- Cutting rows ---- */

static void add_sign(row *w, sign s)
{
    if (w->count < MOST_WIDTH)
        w->signs[w->count++] = s;
}

static sign sign_of_token(const token *t)
{
    return t->kind == NUMBER ? NUMBER_SIGN + t->value : t->value;
}

/* The number of tokens in a square such as [Q], [ ] or 'Q'; 0 if there is none here. */
static unsigned wrapped_square(const token *t)
{
    if (t->kind != OPEN && t->kind != QUOTE)
        return 0;
    unsigned closer = t->kind == OPEN ? CLOSE : QUOTE;
    if (t[1].kind == closer)
        return t[1].at > end_of(t) ? 2 : 0;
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

static row cut_row(const reader *r, const grid_form *f, const token *t, sign *signs)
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

static uint32_t label_before(const reader *r, const token *t)
{
    while (t[-1].kind == OPEN || t[-1].kind == QUOTE)
        t--;
    return t > r->from ? label_ending(t - 1) : 0;
}

/* If a line starts at `t` with a label like that of the first row, this is what follows it. */
static const token *past_label(const grid_form *f, const token *t)
{
    if (!f->label || t[-1].kind != BREAK)
        return t;
    for (const token *p = t; !ends_line(p) && p - t < MOST_LEAD_TOKENS; p++)
        if (label_ending(p) == f->label && !ends_line(p + 1))
            return p + 1;
    return t;
}

/* Cuts the next row after `t`, past brackets, rules and labels. */
static row next_row(reader *r, const grid_form *f, const token **t, sign *signs)
{
    for (const token *p = *t; p < r->limit; p++) {
        p = past_label(f, p);
        if (!is_ink(p) && p->kind != PROSE && !starts_row(p) &&
            !(f->stride && is_line_of_spaces(p)))
            continue;
        row w = cut_row(r, f, *t = p, signs);
        const token *rule = p[-1].kind == BREAK ? end_of_rule(p) : NULL;
        r->cut_off |= w.end == r->batch.end;
        if (!rule || w.count == f->left + f->width + f->right)
            return w;
        p = rule;
    }
    r->cut_off |= r->limit == r->batch.end;
    return (row){signs, 0, *t};
}

/* ---- Measuring a form ---- */

/* With blank squares, the queens' distances are all there is. A distance that comes again starts
 * the next board. */
static bool measure_distances(reader *r, grid_form *f, const token *t)
{
    row w = cut_row(r, f, t, r->sheet);
    f->queen = r->search->queen ? sign_of(r->search->queen) : 0;
    for (uint32_t i = 0; i < w.count && !r->search->queen && !is_queen_symbol(f->queen); i++)
        f->queen = w.signs[i] == BLANK || w.signs[i] == '|' ? f->queen : w.signs[i];

    uint64_t taken[MOST_WIDTH / 64 + 1] = {0};
    uint32_t most = 0;
    for (f->indent = MOST_WIDTH;; w = next_row(r, f, &t, r->sheet)) {
        uint32_t at = 0, queens = 0;
        for (uint32_t i = 0; i < w.count; i++) {
            at = w.signs[i] == f->queen ? i : at;
            queens += w.signs[i] == f->queen;
        }
        if (queens == 0 || queens >= LEAST_SIZE || taken[at / 64] & bit(at % 64))
            break;
        taken[at / 64] |= bit(at % 64);
        f->indent = at < f->indent ? at : f->indent;
        most = at > most ? at : most;
        f->n++;
        t = w.end;
    }
    f->width = f->n;
    f->stride = f->n > 1 ? (most - f->indent) / (f->n - 1) : 1;
    return f->n >= r->least;
}

/* Whether column x of the sheet counts the rows, or is a frame: one sign all the way down, which
 * is a blank edge or stands on no square of the first row. */
static bool is_margin(const sign *sheet, uint32_t width, uint32_t rows, uint32_t x)
{
    const sign *s = sheet + x;
    bool same = true;
    for (size_t y = 1; y < rows; y++)
        same &= s[y * width] == *s;
    uint32_t like = 0;
    for (uint32_t i = 0; i < width; i++)
        like += sheet[i] == *s;
    if (same)
        return (*s == BLANK && like < width && (x == 0 || x == width - 1)) ||
               (rows > 2 && like == 1U + (sheet[width - 1 - x] == *s) && !is_queen_symbol(*s) &&
                *s != sign_of('1'));
    sign rise = s[width] - *s;
    return rows > 2 && (rise == 1 || rise == UINT32_MAX) && s[2 * (size_t)width] - s[width] == rise;
}

/* The commonest sign is free. The queen is a usual one, or the one nearest to once in a row. */
static bool choose_signs(const reader *r, grid_form *f, uint32_t rows)
{
    enum { MOST_KINDS = 64 };
    sign kinds[MOST_KINDS];
    uint32_t counts[MOST_KINDS] = {0}, count = 0, free_count = 0, numbers = 0;
    sign given = r->search->queen ? sign_of(r->search->queen) : f->queen;
    for (size_t y = 0; y < rows; y++)
        for (size_t x = 0; x < f->width; x++) {
            sign s = r->sheet[y * (f->left + f->width + f->right) + f->left + x];
            uint32_t k = 0;
            while (k < count && kinds[k] != s)
                k++;
            if (k == MOST_KINDS)
                return false;
            count += k == count;
            kinds[k] = s;
            if (++counts[k] > free_count && s != given && !is_queen_symbol(s) && f->n > 1) {
                free_count = counts[k];
                f->free = s;
            }
        }
    uint32_t queens = rows * f->height, least_miss = UINT32_MAX,
             shade_count = (rows * f->width - 1) / 4;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t miss = counts[k] > queens ? counts[k] - queens : queens - counts[k];
        miss = is_queen_symbol(kinds[k]) ? 0 : kinds[k] == sign_of('1') ? 1 : miss + 2;
        if (kinds[k] != f->free && miss < least_miss) {
            least_miss = miss;
            f->queen = kinds[k];
        }
        numbers += counts[k] == 1 && kinds[k] - NUMBER_SIGN <= f->n;
    }
    f->queen = given ? given : f->queen;
    f->numbered = !given && least_miss > 0 && numbers > 2;
    for (uint32_t k = 0; k < count; k++)
        if (kinds[k] != f->free && kinds[k] != f->queen && !(kinds[k] & NUMBER_SIGN) &&
            counts[k] > shade_count) {
            shade_count = counts[k];
            f->shade = kinds[k];
        }
    if (f->n == 1)
        return r->search->queen || least_miss <= 1;
    if (3 * free_count < rows * f->width)
        return false;
    return f->cut != BY_DISTANCE || f->free == BLANK || f->shade == BLANK;
}

/* This spares most lines of text any further work. */
static bool has_few_signs(const row *w)
{
    uint64_t seen = 0;
    for (uint32_t i = 0; i < w->count; i++)
        seen |= bit(hash_on(0, w->signs[i]) >> 26);
    return count_bits(seen) <= MOST_ROW_SIGNS;
}

/* Takes the form from the rows here that are as wide as the first. */
static bool measure(reader *r, grid_form *f, const token *t, bool margins)
{
    if (f->cut == BY_DISTANCE &&
        (r->wants_faults || t[-1].kind != BREAK || !measure_distances(r, f, t)))
        return false;
    row w = cut_row(r, f, t, r->sheet);
    uint32_t width = f->width = w.count, rows = 0, n = r->search->n;
    if (width < r->least || !has_few_signs(&w))
        return false;
    bool flat = n > 1 && width == (uint64_t)n * n;
    /* Only all the rows can show that a blank edge is no column. */
    uint32_t wanted = flat                                                 ? 1
                      : w.signs[0] == BLANK || w.signs[width - 1] == BLANK ? width
                                                                           : SAMPLE_ROWS;
    while (w.count == width && ++rows < wanted && rows < width &&
           rows * width + MOST_WIDTH < SHEET_SIGNS) {
        t = w.end;
        w = next_row(r, f, &t, r->sheet + (size_t)rows * width);
    }
    if (rows == 1 && !flat && width > 1 && !r->wants_faults)
        return false;
    while (margins && !flat && f->left < MOST_MARGIN && f->left + r->least < width &&
           is_margin(r->sheet, width, rows, f->left))
        f->left++;
    while (margins && !flat && f->right < MOST_MARGIN && f->left + f->right + r->least < width &&
           is_margin(r->sheet, width, rows, width - 1 - f->right))
        f->right++;
    f->width -= f->left + f->right;
    f->n = flat ? n : f->width;
    f->height = flat ? n : 1;
    return f->n >= r->least && choose_signs(r, f, rows < f->n ? rows : f->n);
}

/* ---- Reading a board by a form ---- */

typedef struct {
    uint32_t rows, right_rows; /* the latter have the form's width */
    uint32_t squares, known, queens;
    uint64_t spacing; /* the lines from its first row to its second */
    bool is_model; /* all the rows are there, evenly spaced, each with one queen and no garbage */
} likeness;

static bool is_queen(const grid_form *f, sign s)
{
    return s == f->queen || (is_queen_symbol(s) && is_queen_symbol(f->queen)) ||
           (f->numbered && s != f->free && s - NUMBER_SIGN <= f->n);
}

static likeness weigh_row(const grid_form *f, const row *w)
{
    uint32_t squares = w->count > f->left + f->right ? w->count - f->left - f->right : 0;
    likeness l = {.rows = 1, .right_rows = squares == f->width, .squares = squares};
    for (const sign *s = w->signs + f->left; s < w->signs + f->left + squares; s++) {
        l.queens += is_queen(f, *s);
        l.known += is_queen(f, *s) || *s == f->free || *s == f->shade;
    }
    return l;
}

static void place_row(reader *r, const grid_form *f, board *b, uint32_t y, uint32_t squares,
                      const char *end)
{
    uint32_t garbage = 0;
    for (uint32_t x = 0; x < squares && x < f->width; x++) {
        sign s = r->sheet[f->left + x];
        if (is_queen(f, s))
            place_queen(r, b, y + x / f->n, x % f->n, end);
        else
            garbage += s != f->free && (s & NUMBER_SIGN);
    }
    if (squares != f->width)
        set_flaw(r, b, "row %" PRIu32 " has %" PRIu32 " squares, not %" PRIu32, y + b->base,
                 squares, f->width);
    if (garbage)
        set_flaw(r, b, "row %" PRIu32 " has garbage in %" PRIu32 " of its %" PRIu32 " squares",
                 y + b->base, garbage, squares);
}

/* The first row must be mostly the form's signs. Any other needs two of them. */
static likeness read_grid(reader *r, const grid_form *f, const token *t, find *found)
{
    likeness all = {0};
    row w = cut_row(r, f, t, r->sheet);
    likeness l = weigh_row(f, &w);
    bool is_last = w.end->kind == END;
    board *b = &found->board;
    symbol queen = f->queen - NUMBER_SIGN < 10 ? '0' + f->queen - NUMBER_SIGN : f->queen;
    *found = (find){{.line = t->line, .style = AS_GRID, .base = r->base}, .start = t, .end = t};
    found->first_queen = f->height == 1 ? t->at : NULL;
    found->sized = f->free != BLANK && f->shade != BLANK;
    b->queen = queen < NUMBER_SIGN ? queen : 0;
    if (2 * l.known <= l.squares || !(l.right_rows || (r->wants_faults && (l.queens || is_last))) ||
        !start_board(r, b, f->n))
        return all;

    uint32_t y = 0;
    bool is_even = true;
    while (l.known >= (f->n > 1 ? 2 : 1)) {
        all.rows++;
        all.right_rows += l.right_rows;
        all.squares += l.squares;
        all.known += l.known;
        all.queens += l.queens;
        all.spacing = y == 1 ? t->line - b->line : all.spacing;
        is_even &= t->line == b->line + y * all.spacing && l.queens == f->height;
        found->end = w.end;
        if (l.squares < f->width && w.end->kind == END)
            break;
        place_row(r, f, b, y, l.squares, end_of(w.end - 1));
        y += f->height;
        if (y == f->n || (!r->wants_faults && (b->flaw || l.queens != f->height)))
            break;
        if (f->n > MAX_GRID_SIZE && y > LEAST_SIZE)
            give_up(r, b->line, "grids are read up to n = %d; print a list", MAX_GRID_SIZE);
        t = found->end = r->slides ? slide(r, w.end) : w.end;
        if (!t || r->failed)
            return all;
        bool had_room = !r->cut_off;
        w = next_row(r, f, &t, r->sheet);
        l = weigh_row(f, &w);
        if (had_room && r->cut_off && y > LEAST_SIZE && f->n > LARGE_SIZE && !r->slides) {
            r->large = found->start;
            r->large_form = *f;
        }
    }
    if (y < f->n)
        set_flaw(r, b, "it is cut short after %" PRIu32 " of its %" PRIu32 " rows", y, f->n);
    all.is_model = is_even && !b->flaw && b->extra_count == 0 && f->n >= LEAST_SIZE;
    check_solved(r, b);
    return all;
}

/* A row of a known form is a board, but one without a queen could be a rule or an indent. */
static bool fits(const reader *r, const grid_form *f, likeness l, const find *found)
{
    if (l.queens == 0 && (is_frame(f->free) || f->cut == BY_DISTANCE))
        return l.right_rows > 2;
    if (l.right_rows > 1)
        return true;
    return !is_word(found->start - 1) && !has_strange_lead(r, found->start) &&
           l.known == l.squares && 2 * l.queens <= l.squares &&
           (2 * l.squares >= f->width + 2 || (l.squares > 1 && found->end->kind == END));
}

/* Half the rows of a grid, in a few signs. Among numbers, only 0 and -1 are taken to be free. */
static bool has_shape(const grid_form *f, likeness l)
{
    bool numbers = (f->free & NUMBER_SIGN) && f->free != NUMBER_SIGN && f->free < GARBAGE;
    uint32_t rows = l.right_rows * f->height;
    return !numbers && rows > 2 && (2 * rows + 1 >= f->n || l.queens > rows) &&
           4 * (uint64_t)l.known >= 3 * (uint64_t)l.right_rows * f->width &&
           (l.queens || !is_frame(f->free) || rows == f->n);
}

/* Read as one, grids side by side would be faulty, so they are refused. */
static bool is_alone(reader *r, likeness l, const find *found)
{
    uint64_t line = found->board.line;
    if (l.rows > 2 && l.squares / l.rows >= 2 * l.rows && l.queens / l.rows > 1)
        return give_up(r, line,
                       "a row of %" PRIu32 " squares with %" PRIu32
                       " queens; print grids one below the other",
                       l.squares / l.rows, l.queens / l.rows);
    if (!found->board.is_solved && l.rows > 1 && l.spacing == 0 && found->end[-1].line > line)
        return give_up(r, line, "several rows on a line; print grids one below the other");
    return true;
}

/* A row starts a line, or follows a bracket, a label, a prompt or another board. One that
 * is a single word may follow anything. */
static bool may_start(const reader *r, const token *t)
{
    const token *before = t - 1;
    if (r->least < LEAST_SIZE && t->kind == NUMBER)
        return before->kind == BREAK || before->kind == OPEN;
    bool in_row = (is_ink(before) && !(before->kind == LETTERS && before[-1].kind == PROSE)) ||
                  before->kind == BAR;
    bool is_packed = t[1].joined || t->size >= LEAST_SIZE;
    return (starts_row(t) || is_line_of_spaces(t)) && (t == r->from || !in_row || is_packed);
}

/* How well a form reads the board here; 0 if it does not. A small solution can hide in a large
 * grid, so of two models the larger is better. */
static uint32_t score(reader *r, const grid_form *f, const token *t, find *found)
{
    likeness l = read_grid(r, f, t, found);
    bool is_solved = found->board.is_solved;
    if (l.is_model || (is_solved && (r->wants_faults || f->n < LEAST_SIZE)))
        return MODEL_SCORE + 2 * l.right_rows + is_solved;
    return r->wants_faults && has_shape(f, l) ? l.right_rows : 0;
}

/* What looks like a margin may be a column that has no queen. */
static uint32_t best_margins(reader *r, grid_form *f, const token *t, find *found)
{
    grid_form bare = *f;
    uint32_t with = measure(r, f, t, true) ? score(r, f, t, found) : 0;
    bool is_sure = with >= MODEL_SCORE && (found->board.is_solved || f->left == f->right);
    if (is_sure || f->left + f->right == 0 || !measure(r, &bare, t, false))
        return with;
    uint32_t without = score(r, &bare, t, found);
    if (without < MODEL_SCORE)
        return with;
    *f = bare;
    return without;
}

bool find_grid(reader *r, const token *t, find *found)
{
    if (!may_start(r, t))
        return false;
    for (const grid_form *f = r->grids; f < r->grids + r->grid_count; f++) {
        if (f->cut == BY_DISTANCE && (t[-1].kind != BREAK || !r->wants_faults))
            continue;
        likeness l = read_grid(r, f, t, found);
        if (l.is_model || (r->wants_faults && l.known && fits(r, f, l, found)))
            return is_alone(r, l, found);
    }

    grid_form best = {0};
    uint32_t best_score = 0;
    for (row_cut cut = BY_CHARACTER; cut < CUTS; cut++) {
        grid_form f = {.cut = cut, .label = label_before(r, t)};
        uint32_t own_score = best_margins(r, &f, t, found);
        if (own_score > best_score) {
            best_score = own_score;
            best = f;
        }
    }
    if (best_score == 0)
        return false;
    if (!r->wants_faults &&
        (best.cut != BY_DISTANCE || r->grids->cut != BY_DISTANCE || r->grids->n != best.n)) {
        r->grid_count += r->grid_count < MOST_FORMS;
        memmove(r->grids + 1, r->grids, (r->grid_count - 1) * sizeof best);
        r->grids[0] = best;
    }
    return is_alone(r, read_grid(r, &best, t, found), found);
}

bool read_large_grid(reader *r, find *found)
{
    r->slides = r->wants_faults = true;
    r->limit = r->batch.end;
    read_grid(r, &r->large_form, r->large, found);
    r->slides = false;
    r->from = found->start = found->end;
    return !r->failed;
}

bool grid_is_below(reader *r, const token *t)
{
    const token *limit = r->limit;
    find found;
    bool is_below = false;
    r->limit = r->batch.end;
    for (uint64_t last = t->line + 2; !is_below && t < r->limit && t->line <= last; t++)
        is_below = find_grid(r, t, &found);
    r->limit = limit;
    return is_below;
}
