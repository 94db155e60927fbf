/* Reads lists of squares, b4 as in chess or 5:2 as row and column, and makes a puzzle of them. */
#include "square.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_ECHOED = 40, BYTE_ORDER_MARK = 0xfeff, NO_BREAK_SPACE = 0xa0 };

/* So that an endless input ends, and a line's number fits 32 bits. */
#define MAX_LIST_BYTES UINT64_C(2000000000)

static bool is_separator(symbol c)
{
    return c == BYTE_ORDER_MARK || c == NO_BREAK_SPACE ||
           (c > 0 && c < 0x80 && strchr(", \t\r\n\f\v;|\"'[]", (int)c));
}

/* A number past 32 bits is off every board, and so is the one that stands in for it. */
static bool read_coordinate(const char **at, uint32_t *coordinate)
{
    uint64_t value = 0;
    bool fine = read_number(at, &value);
    *coordinate = value < UINT32_MAX ? (uint32_t)value : UINT32_MAX;
    return fine;
}

static bool read_square(const char **at, written_square *square)
{
    if ((**at == 'Q' || **at == 'q') && is_letter((symbol)(*at)[1]))
        ++*at; /* Qb4 is a queen on b4, but Q4 is a square of file q */
    if (!is_letter((symbol) * *at))
        return read_coordinate(at, &square->row) && read_word(at, ":") &&
               read_coordinate(at, &square->column);
    square->file = *(*at)++;
    return read_coordinate(at, &square->row);
}

bool starts_with_square(const char *text)
{
    return read_square(&text, &(written_square){0}) && (!*text || is_separator((symbol)*text));
}

static bool fail_at(problem *why, const written_square *w, sentence what)
{
    if (w->line)
        return FAIL(why, "%s, line %" PRIu32 ": %s", w->source, w->line, what.text);
    return FAIL(why, "%s: %s", w->source, what.text);
}

static const char *end_of_word(const char *at, const char *end)
{
    for (const char *next = at; at < end && !is_separator(next_symbol(&next, end));)
        at = next;
    return at;
}

static bool take_square(input *in, written_square square, bool is_first, square_list *list)
{
    const char *start = in->at;
    const char *end = end_of_word(start, in->end);
    bool read = read_square(&in->at, &square) && in->at == end;
    if (!read || square.row == UINT32_MAX || square.column == UINT32_MAX) {
        int echoed = end - start < MOST_ECHOED ? (int)(end - start) : MOST_ECHOED;
        const char *what =
            read ? "off every board" : "no square; write b4, or row:column such as 5:2";
        const char *hint = square.line && is_first ? " (start a title with #)" : "";
        return fail_at(&in->problem, &square, compose("'%.*s' is %s%s", echoed, start, what, hint));
    }
    return PUSH(*list, square) || FAIL(&in->problem, "out of memory");
}

bool read_squares(input *in, bool are_queens, square_list *list)
{
    bool in_file = in->source != NULL;
    written_square next_square = {.source = in->name, .line = in_file, .is_queen = are_queens};
    size_t earlier = list->count;
    bool in_comment = false;
    while (in->at < in->end || !in->ended) {
        if (input_is_low(in)) {
            if (!input_hold(in, LOOKAHEAD))
                return false;
            if (in->bytes_read > MAX_LIST_BYTES)
                return FAIL(&in->problem, "%s is past the limit of 2 GB", in->name);
            continue;
        }
        const char *next = in->at;
        symbol c = next_symbol(&next, in->end);
        bool ends_line = c == '\n' || (c == '\r' && *next != '\n');
        next_square.line += in_file && ends_line;
        in_comment = !ends_line && (in_comment || (c == '#' && in_file));
        if (in_comment || is_separator(c))
            in->at = next;
        else if (!take_square(in, next_square, list->count == earlier, list))
            return false;
    }
    return true;
}

static bool locate_square(written_square w, uint32_t n, uint32_t base, queens_square *square,
                          problem *why)
{
    if (w.file && n > LETTERED_FILES)
        return fail_at(why, &w,
                       compose("chess notation such as '%c%" PRIu32
                               "' goes up to n = 26; write row:column",
                               w.file, w.row));
    if (w.file)
        *square = (queens_square){n - w.row, ((symbol)w.file | 0x20) - 'a'};
    else
        *square = (queens_square){w.row - base, w.column - base};
    if (square->row < n && square->column < n)
        return true;

    sentence off = compose("is off the %" PRIu32 " x %" PRIu32 " board", n, n);
    if (w.file)
        return fail_at(why, &w, compose("%c%" PRIu32 " %s", w.file, w.row, off.text));
    return fail_at(why, &w,
                   compose("%" PRIu32 ":%" PRIu32 " %s, which is counted from %" PRIu32, w.row,
                           w.column, off.text, base));
}

bool add_square(puzzle_parts *parts, queens_square square, bool is_queen)
{
    square_array *to = is_queen ? &parts->placed : &parts->blocked;
    return PUSH(*to, square);
}

bool add_squares(puzzle_parts *parts, const square_list *list, uint32_t n, uint32_t base,
                 problem *why)
{
    for (size_t i = 0; i < list->count; i++) {
        queens_square square;
        if (!locate_square(list->items[i], n, base, &square, why))
            return false;
        if (!add_square(parts, square, list->items[i].is_queen))
            return FAIL(why, "out of memory");
    }
    return true;
}

queens_puzzle puzzle_of(const puzzle_parts *parts, uint32_t n)
{
    return (queens_puzzle){n, parts->placed.items, parts->placed.count, parts->blocked.items,
                           parts->blocked.count};
}

void free_puzzle(puzzle_parts *parts)
{
    free(parts->placed.items);
    free(parts->blocked.items);
}
