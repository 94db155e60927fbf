/* Takes a grid's form from its first rows: its size, its margins, and which sign is the queen. */
#include "reader.h"

enum {
    MOST_SIGNS = 64,
    MOST_NEW_SIGNS = 3 /* in a row: a label, a queen and a shade that the first row lacks */
};

/* With blank squares, the queens' distances are all there is. A distance that comes again starts
 * the next board. */
static bool measure_distances(reader *r, form *f, place p)
{
    grid_row w = cut_row(r, f, &p, r->sheet);
    f->queen = r->search->queen ? sign_of(r->search->queen) : 0;
    for (uint32_t i = 0; i < w.count && !r->search->queen && !is_queen_symbol(f->queen); i++)
        f->queen = w.signs[i] == BLANK || w.signs[i] == '|' ? f->queen : w.signs[i];

    uint64_t taken[MOST_WIDTH / 64 + 1] = {0};
    uint64_t lines[2] = {0};
    uint32_t most = 0;
    for (f->indent = MOST_WIDTH;; w = next_row(r, f, &p, r->sheet)) {
        uint32_t at = 0, queens = 0;
        for (uint32_t i = 0; i < w.count; i++) {
            at = w.signs[i] == f->queen ? i : at;
            queens += w.signs[i] == f->queen;
        }
        bool is_heading = at + 1 < w.count && w.signs[at + 1] & NUMBER_SIGN; /* such as #2 */
        if (queens == 0 || queens >= LEAST_SIZE || is_heading || taken[at / 64] & bit(at % 64) ||
            !is_evenly_spaced(lines, f->n, w.line))
            break;
        taken[at / 64] |= bit(at % 64);
        f->indent = at < f->indent ? at : f->indent;
        most = at > most ? at : most;
        f->n++;
    }
    f->stride = f->n > 1 ? (most - f->indent) / (f->n - 1) : 1;
    return f->n >= LEAST_SIZE;
}

/* Whether column x of the sheet counts the rows, or is a frame: one sign all the way down, which
 * is a blank edge or stands on no square of the first row. A number at the right edge is no frame,
 * but what a loop prints that runs too far. */
static bool is_margin(const sign *sheet, uint32_t width, uint32_t rows, uint32_t x)
{
    const sign *s = sheet + x;
    bool same = true;
    for (size_t y = 1; y < rows; y++)
        same &= s[y * width] == *s;
    uint32_t like = 0;
    for (uint32_t i = 0; i < width; i++)
        like += sheet[i] == *s;
    if (same && (*s == BLANK || rows == width))
        return (x == 0 || x == width - 1) && rows != width;
    if (same)
        return rows > 2 && like == 1U + (sheet[width - 1 - x] == *s) && !is_queen_symbol(*s) &&
               *s != sign_of('1') && !(*s & NUMBER_SIGN && x > MOST_MARGIN);
    sign rise = s[width] - *s;
    return rows > 2 && (rise == 1 || rise == UINT32_MAX) && s[2 * (size_t)width] - s[width] == rise;
}

typedef struct {
    sign sign;
    uint32_t count;
} sign_count;

/* The lower, the likelier a sign is the queen, when there should be so many. */
static uint32_t rank_as_queen(sign_count c, sign given, uint32_t queens)
{
    uint32_t miss = c.count > queens ? c.count - queens : queens - c.count;
    if (given || is_queen_symbol(c.sign))
        return given && c.sign != given ? UINT32_MAX : 0;
    return c.sign == sign_of('1') ? 1 + 2U * (miss > queens) : 2 + 2 * miss;
}

/* The queen is a usual one, or the one nearest to once in a row. Of the others, the commonest is
 * free. */
static bool choose_signs(const reader *r, form *f, uint32_t rows)
{
    sign_count counts[MOST_SIGNS] = {{0, 0}}, *end = counts;
    for (size_t i = 0; i < (size_t)rows * f->width; i++) {
        sign s = r->sheet[i + i / f->width * (f->left + f->right) + f->left];
        sign_count *c = counts;
        while (c < end && c->sign != s)
            c++;
        if (c == counts + MOST_SIGNS)
            return false;
        end += c == end;
        *c = (sign_count){s, c->count + 1};
    }

    uint32_t squares = rows * f->width, best_rank = UINT32_MAX, lone_numbers = 0;
    sign given = r->search->queen ? sign_of(r->search->queen) : f->queen;
    sign_count queen = {given, 0}, free = {0, 0}, shade = {0, (squares - 1) / 4};
    for (const sign_count *c = counts; c < end; c++) {
        uint32_t rank = rank_as_queen(*c, given, rows * f->height);
        if (rank < best_rank && (rank <= 3 || 2 * c->count < squares)) {
            best_rank = rank;
            queen = *c;
        }
        lone_numbers += c->count == 1 && c->sign - NUMBER_SIGN <= f->n;
    }
    for (const sign_count *c = counts; c < end; c++)
        if (c->sign != queen.sign && c->count > free.count)
            free = *c;
    for (const sign_count *c = counts; c < end; c++)
        if (c->sign != queen.sign && c->sign != free.sign && !(c->sign & NUMBER_SIGN) &&
            c->count > shade.count)
            shade = *c;
    f->queen = queen.sign;
    f->free = free.sign;
    f->shade = f->cut == BY_FIELD ? 0 : shade.sign; /* else [ ] would be two squares */
    f->numbered = best_rank > 0 && lone_numbers > 2;
    if (f->n == 1)
        return best_rank <= 1;
    if (3 * (free.count > queen.count ? free.count : queen.count) < squares)
        return false;
    /* Distances cannot see a square too many or too few, so they are only for blank squares. */
    return f->cut != BY_DISTANCE || f->free == BLANK ||
           (f->shade == BLANK && !(f->free & NUMBER_SIGN));
}

/* Cuts the rows that are like the first, and evenly spaced, into r->sheet. Returns how many.
 * One more than a grid of that width could have is enough. */
static uint32_t take_sample(reader *r, form *f, place *p, grid_row w)
{
    uint32_t rows = 0, width = f->width;
    uint64_t kinds = w.kinds, lines[2] = {0};

    /* A row must share a sign with the first, and any grid may have a Q. A first row of nothing but
     * queens has none to share. */
    bool is_all_queens = kinds == kind_of('Q') || kinds == kind_of(sign_of('1'));
    uint64_t telling = is_all_queens ? UINT64_MAX : kinds & ~kind_of('Q');
    while (w.count == width && w.kinds & telling &&
           count_bits(w.kinds & ~kinds) <= MOST_NEW_SIGNS &&
           is_evenly_spaced(lines, rows, w.line)) {
        rows++;
        if (rows > width || rows * width + MOST_WIDTH >= SHEET_SIGNS)
            break;
        w = next_row(r, f, p, r->sheet + (size_t)rows * width);
    }
    return rows;
}

/* Whether the first three rows are numbers that rise in equal steps, as in a log of progress. */
static bool is_counting(const reader *r, const form *f)
{
    uint64_t values[3] = {0};
    for (size_t y = 0; y < COUNT_OF(values); y++)
        for (size_t x = 0; x < f->width; x++) {
            sign digit = r->sheet[y * f->width + x] - NUMBER_SIGN;
            if (digit > 9)
                return false;
            values[y] = 10 * values[y] + digit;
        }
    return values[1] != values[0] && values[1] - values[0] == values[2] - values[1];
}

/* A grid on one line has n x n squares, of which about n are queens. */
static bool measure_one_line(const reader *r, form *f)
{
    form flat = *f;
    for (flat.n = r->least; flat.n * flat.n < f->width;)
        flat.n++;
    flat.height = flat.n;
    if (flat.n < 2 || flat.n * flat.n != f->width || !choose_signs(r, &flat, 1))
        return false;
    uint32_t queens = 0;
    for (uint32_t i = 0; i < f->width; i++)
        queens += is_queen(&flat, r->sheet[i]);
    if (r->search->n ? flat.n != r->search->n : queens + 1 < flat.n || queens > flat.n + 1)
        return false;
    *f = flat;
    return true;
}

bool measure_grid(reader *r, form *f, const place *p)
{
    if (f->cut == BY_DISTANCE && !measure_distances(r, f, *p))
        return false;
    place next = *p;
    grid_row w = cut_row(r, f, &next, r->sheet);
    uint32_t width = f->width = w.count;
    if (width < r->least || !has_few_signs(&w))
        return false;
    if (f->cut == BY_FIELD && !(w.kinds & kind_of('Q'))) /* any text has fields */
        return false;
    if (measure_one_line(r, f))
        return true;

    uint32_t rows = take_sample(r, f, &next, w);
    if (w.end == p->token.end && rows > 2 && is_counting(r, f))
        return false;
    while (!f->stride && f->left < MOST_MARGIN && f->left + r->least < width &&
           is_margin(r->sheet, width, rows, f->left))
        f->left++;
    while (!f->stride && f->right < MOST_MARGIN && f->left + f->right + r->least < width &&
           is_margin(r->sheet, width, rows, width - 1 - f->right))
        f->right++;
    f->n = f->width -= f->left + f->right;
    f->height = 1;
    return choose_signs(r, f, rows < f->n ? rows : f->n);
}
