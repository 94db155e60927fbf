/* Takes a grid's form from its first rows: its size, its margins, and which sign is the queen. */
#include "rows.h"

#include "base/bits.h"

enum { SAMPLE_ROWS = 6, MOST_ROW_SIGNS = 8 };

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
    uint32_t counts[MOST_KINDS] = {0}, count = 0, free_count = 0, sure_queens = 0, numbers = 0;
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
            /* A solver that never takes a queen back prints more of them than free squares. */
            bool is_queen = s == given || is_queen_symbol(s) ||
                            (r->wants_faults && !given && s == sign_of('1'));
            sure_queens += is_queen;
            if (++counts[k] > free_count && !is_queen && f->n > 1) {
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
    if (3 * (free_count > sure_queens ? free_count : sure_queens) < rows * f->width)
        return false;
    return f->cut != BY_DISTANCE || f->free == BLANK ||
           (f->shade == BLANK && !(f->free & NUMBER_SIGN));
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
bool measure_grid(reader *r, grid_form *f, const token *t, bool with_margins)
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
    while (with_margins && !flat && f->left < MOST_MARGIN && f->left + r->least < width &&
           is_margin(r->sheet, width, rows, f->left))
        f->left++;
    while (with_margins && !flat && f->right < MOST_MARGIN &&
           f->left + f->right + r->least < width &&
           is_margin(r->sheet, width, rows, width - 1 - f->right))
        f->right++;
    f->width -= f->left + f->right;
    f->n = flat ? n : f->width;
    f->height = flat ? n : 1;
    return f->n >= r->least && choose_signs(r, f, rows < f->n ? rows : f->n);
}
