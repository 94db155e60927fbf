/* A board file is read in two steps. First every line becomes a row of meanings, one for each
 * square. Then titles, rules, labels and a spreadsheet's padding are taken away, and what is left
 * must be square. Unlike --check, this refuses whatever it does not understand. */
#include "board_file.h"

#include "text/array.h"
#include "words.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_WIDTH = MAX_GRID_SIZE + 2, /* with a blank beyond the frame on each side */
    MOST_ROWS = 2 * MAX_GRID_SIZE + 64,
    MOST_BYTES = 512 << 20 /* the largest board, with a box drawn round each square, is less */
};

/* EMPTY is nothing between two commas or bars. A DASH is a free square, or part of a rule. */
typedef enum { EMPTY, FREE, DASH, QUEEN, BLOCKED, FRAME, UNKNOWN, MEANINGS } meaning;

typedef struct {
    uint64_t line;
    size_t first; /* among the sheet's squares */
    uint32_t width, has[MEANINGS];
    uint32_t number, digits; /* of a number that is its first word */
    symbol stranger[2];      /* the first symbol that is no square: in that number, and after it */
    bool barred;
    bool names_columns; /* it starts with a, or with 0 or 1, and goes on from there */
} row;

typedef struct {
    input *in;
    const board_file *file;
    uint8_t ascii[128]; /* meanings */
    ARRAY_OF(row) rows;
    ARRAY_OF(uint8_t) squares;
    row open; /* the one being read */
    bool saw_two_tabs;
    uint32_t votes[MOST_WIDTH + 1]; /* for each width */
} sheet;

#define FAIL_AT(s, line, format, ...) \
    FAIL(&(s)->in->problem, "%s, line %" PRIu64 format, (s)->in->name, line, __VA_ARGS__)

/* ---- From text to rows ---- */

static meaning meaning_of(const board_file *file, symbol c)
{
    if (c == narrowed(file->queen) || c == narrowed(file->blocked))
        return c == narrowed(file->queen) ? QUEEN : BLOCKED;
    if (c == '.' || c == '0' || c == 0xb7 || c == 0x2591) /* our chessboards have · and ░ */
        return FREE;
    if (c == '1' || is_queen_symbol(c))
        return QUEEN;
    return c == '_' || c == '-' ? DASH : c == '*' ? BLOCKED : is_frame(c) ? FRAME : UNKNOWN;
}

static bool too_large(const sheet *s, uint64_t line)
{
    return FAIL_AT(s, line, ": too large for a board file, which goes up to n = %d", MAX_GRID_SIZE);
}

static inline bool add_meaning(sheet *s, meaning m)
{
    s->open.has[m]++;
    if (++s->open.width > 8 * MOST_WIDTH)
        return too_large(s, s->open.line);
    return PUSH(s->squares, (uint8_t)m) || FAIL(&s->in->problem, "out of memory");
}

static inline bool add_symbol(sheet *s, symbol c)
{
    meaning m = c < 0x80 ? (meaning)s->ascii[c] : meaning_of(s->file, c);
    if (m >= FRAME && !s->open.stranger[s->open.width >= s->open.digits])
        s->open.stranger[s->open.width >= s->open.digits] = c;
    return add_meaning(s, m);
}

static bool end_row(sheet *s, uint64_t next_line)
{
    if (s->rows.count > MOST_ROWS || s->squares.count > (size_t)MOST_ROWS * MOST_WIDTH)
        return too_large(s, s->open.line);
    if (s->open.width > 0 && !PUSH(s->rows, s->open))
        return FAIL(&s->in->problem, "out of memory");
    s->open = (row){.line = next_line, .first = s->squares.count};
    return true;
}

static symbol stranger_in(const row *r)
{
    return r->stranger[0] ? r->stranger[0] : r->stranger[1];
}

/* Paths and dates have slashes too. */
static bool starts_fen(const char *at)
{
    size_t ranks = count_fen_ranks(at), length = strspn(at, "0123456789/pnbrqkPNBRQK");
    const char *after = at + length;
    bool square = read_fen_rank(&at, NULL).width == ranks;
    if (ranks >= 4)
        return square || !is_letter((symbol)*after);
    return square && (read_word(&after, " w ") || read_word(&after, " b ") ||
                      (ranks > 1 && after[strspn(after, " \r\n")] == '\0'));
}

static const char *name_of_piece(char letter)
{
    static const char letters[] = "pnbrk";
    static const char *const names[] = {"a pawn", "a knight", "a bishop", "a rook", "a king"};
    const char *found = strchr(letters, letter | 0x20);
    return found ? names[found - letters] : "no piece of chess";
}

static bool read_fen(sheet *s, cursor *p)
{
    do {
        uint16_t columns[MAX_GRID_SIZE];
        fen_rank rank = read_fen_rank(&p->at, columns);
        if (rank.stranger)
            return FAIL_AT(s, p->line, ": '%c' is %s, and only queens can stand on the board",
                           rank.stranger, name_of_piece(rank.stranger));
        if (rank.width > MAX_GRID_SIZE)
            return too_large(s, p->line);
        if (!end_row(s, p->line))
            return false;
        for (uint32_t x = 0, placed = 0; x < rank.width; x++) {
            bool queen = placed < rank.queens && x == columns[placed];
            placed += queen;
            if (!add_meaning(s, queen ? QUEEN : FREE))
                return false;
        }
    } while (read_word(&p->at, "/"));
    p->at += strspn(p->at, " wbKQkqacdefgh0123456789-");
    return end_row(s, p->line);
}

/* A word is a square for each character, unless it is a value such as 1.0 or True. */
static bool read_squares_of_word(sheet *s, cursor *p)
{
    row *r = &s->open;
    if ((r->width == r->has[EMPTY] || stranger_in(r)) && starts_fen(p->at))
        return read_fen(s, p);
    cursor next = *p;
    bool may_be_value = is_letter((symbol)*p->at) || p->at[1] == '.' || r->width == r->has[EMPTY];
    int32_t value = may_be_value ? read_value(&next) : -1;
    size_t digits = may_be_value ? strspn(p->at, "0123456789") : 0;
    if (value >= 0 && r->width == r->has[EMPTY] && digits > 0) {
        r->number = (uint32_t)value;
        r->digits = r->width + (uint32_t)digits;
    }
    if (r->width == 0)
        r->names_columns = read_word(&(const char *){p->at}, "a") || value == 0 || value == 1;
    if ((value == 0 || value == 1) && next.at != p->at + digits) {
        *p = next;
        return add_symbol(s, '0' + (symbol)value);
    }
    for (symbol c; p->at < next.at + LOOKAHEAD / 2 && step_if(p, INK, &c);)
        if (!add_symbol(s, c))
            return false;
    return true;
}

typedef struct {
    uint32_t quoted; /* the row's width at the last quote */
    uint32_t word;   /* the squares in its last word */
    bool divided;    /* a comma or a bar has come since the last square */
    bool in_brackets, in_quotes, after_colon;
} punctuation;

/* Spaces make no difference. Brackets hold a row, and so may quotes. */
static bool read_token(sheet *s, cursor *p, punctuation *state)
{
    row *r = &s->open;
    cursor before = *p;
    uint32_t width = r->width;
    bool divided = state->divided, fine = true;
    symbol c;
    sign inside;
    role kind = step(p, &c);
    if (kind == SPACE || kind == END) {
        s->saw_two_tabs |= c == '\t' && *p->at == '\t';
        return c != '\0' || kind == END ||
               FAIL_AT(s, p->line, ": %s", "a NUL byte; this is not a text file");
    }
    state->divided = false;
    if (kind == INK) {
        *p = before;
        fine = read_squares_of_word(s, p);
        state->word = r->width - width;
    } else if (kind == COLON) {
        fine = add_symbol(s, c);
    } else if (kind == COMMA || kind == BAR) {
        state->divided = true;
        r->barred |= kind == BAR;
        if (state->in_brackets && state->word > 1 && !stranger_in(r))
            fine = end_row(s, p->line);
        else if (divided || (width == 0 && state->word == 0))
            fine = add_meaning(s, EMPTY);
    } else if (kind == QUOTE) {
        state->divided = divided;
        if (width > state->quoted + 1 && !divided && !stranger_in(r) && state->in_quotes)
            fine = end_row(s, p->line);
        state->in_quotes = !state->in_quotes;
        state->quoted = r->width;
    } else if (kind == OPEN && read_bracketed_sign(p, &inside)) {
        inside = inside - NUMBER_SIGN < 10 ? '0' + inside - NUMBER_SIGN : inside;
        fine = inside == BLANK ? add_meaning(s, EMPTY) : add_symbol(s, inside);
    } else if (kind == OPEN || kind == CLOSE) {
        /* A title keeps its brackets, but a name such as "board =" does not. */
        if (!stranger_in(r) || (c == '[' && state->after_colon))
            fine = end_row(s, p->line);
        state->in_brackets = kind == OPEN && !stranger_in(r);
        state->word = 1;
    } else if (!(state->in_brackets && divided && width > 0 && !r->barred &&
                 !is_frame((sign)*p->at))) {
        fine = (!divided || width == 0 || add_meaning(s, EMPTY)) && end_row(s, p->line);
        *state = (punctuation){.in_brackets = state->in_brackets};
    }
    state->after_colon = kind == COLON;
    return fine;
}

static bool read_rows(sheet *s)
{
    input *in = s->in;
    cursor p = {in->at, in->end, 1};
    punctuation state = {0};
    s->open.line = 1;
    while (p.at < p.end || !in->ended) {
        if (p.end - p.at < LOOKAHEAD && !in->ended) {
            in->at = p.at;
            if (!input_hold(in, LOOKAHEAD))
                return false;
            p = (cursor){in->at, in->end, p.line};
            if (in->bytes_read > MOST_BYTES)
                return too_large(s, p.line);
        } else if (*p.at == ' ') {
            p.at++;
        } else if (!read_token(s, &p, &state)) {
            return false;
        }
    }
    return (!state.divided || s->open.width == 0 || add_meaning(s, EMPTY)) && end_row(s, p.line);
}

/* ---- From rows to a board ---- */

static row *end_of_rows(const sheet *s)
{
    return s->rows.items + s->rows.count;
}

static uint32_t filled(const row *r)
{
    return r->width - r->has[EMPTY];
}

static bool is_rule(const row *r)
{
    return filled(r) > 0 && r->has[DASH] + r->has[FRAME] == filled(r);
}

static bool is_number(const row *r)
{
    return r->number > 0 && r->digits + r->has[EMPTY] >= r->width;
}

static void cut_edges(const sheet *s, row *r, uint32_t left, uint32_t right)
{
    for (uint32_t x = 0; x < left + right; x++)
        r->has[s->squares.items[r->first + (x < left ? x : r->width - 1 - (x - left))]]--;
    r->first += left;
    r->width -= left + right;
    r->number = r->digits = 0;
}

/* A labelled board is n rows that start with numbers that count, next to a line that names the
 * columns. Without that line, only rows numbered past 1 can be told from squares. */
static void drop_labels(sheet *s)
{
    row *rows = s->rows.items;
    size_t first = 0, last = 0, labelled = 0;
    for (size_t i = 0; i < s->rows.count; i++) {
        if (rows[i].digits == 0 || rows[i].stranger[1] || rows[i].width == rows[i].digits)
            continue;
        uint32_t step = rows[i].number - rows[last].number;
        if (labelled > 0 && step != 1 && step != UINT32_MAX)
            return;
        first = labelled++ == 0 ? i : first;
        last = i;
    }
    size_t below = last + 1;
    while (below < s->rows.count && is_rule(&rows[below]))
        below++;
    bool named_below =
        below < s->rows.count && rows[below].names_columns && rows[below].stranger[1];
    if (labelled < (named_below ? 1 : 2) ||
        (!named_below && rows[first].number < 2 && rows[last].number < 2))
        return;
    for (size_t i = first; i <= last; i++) {
        rows[i].stranger[0] = 0;
        cut_edges(s, &rows[i], rows[i].digits, 0);
    }
    if (named_below)
        rows[below] = (row){.line = rows[below].line};
}

/* Whether the filled squares make a board by themselves. Empty ones are then a spreadsheet's
 * padding, which is cut here if it differs from row to row. */
static bool drop_padding(sheet *s)
{
    uint32_t widest = 0, full = 0, written = 0, width = 0;
    bool uneven = false;
    for (row *r = s->rows.items; r < end_of_rows(s); r++) {
        if (stranger_in(r) || r->has[FREE] + r->has[DASH] == 0)
            continue;
        full = filled(r) > widest ? 1 : full + (filled(r) == widest);
        widest = filled(r) > widest ? filled(r) : widest;
        written++;
        if (is_number(r) || (is_rule(r) && r->has[EMPTY] == 0))
            continue;
        uneven |= width > 0 && r->width != width;
        width = r->width;
    }
    for (row *r = s->rows.items; r < end_of_rows(s); r++) {
        uint32_t left = 0;
        while (left < r->has[EMPTY] && s->squares.items[r->first + left] == EMPTY)
            left++;
        if (uneven && full == widest && filled(r) == widest && r->has[EMPTY] > 0 &&
            !memchr(s->squares.items + r->first + left, EMPTY, widest))
            cut_edges(s, r, left, r->has[EMPTY] - left);
    }
    return widest > 1 && written >= widest;
}

/* The commonest width among the rows that can be nothing else; failing those, among all. */
static uint32_t usual_width(sheet *s)
{
    uint32_t best = 0, *votes = s->votes;
    for (row *r = s->rows.items; r < end_of_rows(s); r++) {
        uint32_t width = r->width < MOST_WIDTH ? r->width : MOST_WIDTH;
        bool sure = !stranger_in(r) && !is_rule(r) && width > 0 &&
                    (r > s->rows.items || !is_number(r) || s->rows.count == 1);
        votes[width] += sure ? 2 * MOST_ROWS : r->has[FRAME] ? 0 : 1U + !stranger_in(r);
        best = votes[width] > votes[best] ? width : best;
    }
    return best;
}

static bool refuse_stranger(const sheet *s, const row *r)
{
    if (stranger_in(r) == NOT_UTF8)
        return FAIL_AT(s, r->line, ": %s", "this is not UTF-8 text; save it as UTF-8");
    return FAIL_AT(s, r->line, ": unknown symbol '%s'; say what it means with --queen or --blocked",
                   symbol_text(stranger_in(r)).text);
}

/* Leaves only the rows of the board, all `width` wide. *title is a line passed over that could be
 * a row gone wrong, and *size a line that holds only a number. */
static bool keep_board_rows(sheet *s, uint32_t width, bool written_out, row *title, row *size)
{
    size_t kept = 0;
    for (row *r = s->rows.items; r < end_of_rows(s); r++) {
        bool fits = r->width == width && !stranger_in(r);
        if ((filled(r) == 0 && (!fits || written_out)) || (is_rule(r) && !fits))
            continue;
        bool rows_follow = end_of_rows(s) - r > (ptrdiff_t)width;
        bool gives_size = fits ? is_number(r) && r->number == width && rows_follow
                               : is_number(r) || (width >= 10 && r->number == width);
        if (gives_size && kept == 0)
            *size = *r;
        else if (fits)
            s->rows.items[kept++] = *r;
        else if (kept == 0 && (stranger_in(r) || r->has[BLOCKED] == filled(r)))
            *title = title->line && title->width == width ? *title : *r;
        else if (kept >= width && kept > 0)
            return FAIL_AT(s, r->line, ": %s",
                           "more follows the board; a board file holds just one");
        else if (stranger_in(r))
            return refuse_stranger(s, r);
        else
            return FAIL_AT(s, r->line,
                           ": this row has %" PRIu32 " squares, but the others have %" PRIu32,
                           r->width, width);
    }
    s->rows.count = kept;
    return true;
}

static bool column_is_empty(const sheet *s, uint32_t column)
{
    for (row *r = s->rows.items; r < end_of_rows(s); r++)
        if (s->squares.items[r->first + column] != EMPTY)
            return false;
    return true;
}

/* Beyond a frame, and past a spreadsheet's data, lie empty squares. Returns the width left. */
static uint32_t make_square(sheet *s, uint32_t width, bool written_out)
{
    uint32_t left = 0, right = 0;
    size_t rows = s->rows.count;
    if (rows > 0 && s->rows.items[0].barred && width > 2 && width != rows &&
        column_is_empty(s, 0) && column_is_empty(s, width - 1))
        left = right = 1;
    while (rows > 0 && width - left - right > rows && column_is_empty(s, width - 1 - right) &&
           (right == 0 || written_out))
        right++;
    while (rows > 0 && width - left - right > rows && column_is_empty(s, left) &&
           (written_out || s->rows.items[0].barred))
        left++;
    for (row *r = s->rows.items; r < end_of_rows(s); r++)
        cut_edges(s, r, left, right);
    width -= left + right;
    while (s->rows.count > width && filled(&s->rows.items[s->rows.count - 1]) == 0)
        s->rows.count--;
    return width;
}

static bool find_board(sheet *s, uint32_t *n)
{
    const char *name = s->in->name;
    if (s->rows.count == 0)
        return FAIL(&s->in->problem, "%s is empty", name);
    drop_labels(s);
    bool written_out = drop_padding(s);
    uint32_t width = usual_width(s);
    row title = {0}, size = {0};
    if (!keep_board_rows(s, width, written_out, &title, &size))
        return false;
    *n = width = make_square(s, width, written_out);
    size_t rows = s->rows.count;
    if (width > MAX_GRID_SIZE)
        return too_large(s, rows > 0 ? s->rows.items[0].line : 1);
    if (rows > width)
        return FAIL_AT(s, s->rows.items[width].line,
                       ": more than %" PRIu32 " rows of %" PRIu32
                       " squares; a board file holds just one board",
                       width, width);
    if (rows == width && rows > 0)
        return !size.line || size.number == width ||
               FAIL_AT(s, size.line,
                       " gives the size as %" PRIu32 ", but the board is %" PRIu32 " x %" PRIu32,
                       size.number, width, width);
    if (stranger_in(&title) && (rows == 0 || title.width < 2 * width))
        return refuse_stranger(s, &title);
    if (rows == 0)
        return FAIL(&s->in->problem, "%s holds no board", name);
    return FAIL_AT(s, s->rows.items[rows - 1].line,
                   ": the board ends after %zu rows of %" PRIu32 " squares; it must be square",
                   rows, width);
}

static bool has_free_squares(const sheet *s)
{
    for (row *r = s->rows.items; r < end_of_rows(s); r++)
        if (!stranger_in(r) && r->has[EMPTY] + r->has[FREE] + r->has[DASH] > 0)
            return true;
    return false;
}

static bool take_squares(const sheet *s, uint32_t n)
{
    const board_file *file = s->file;
    bool stars_could_be_queens = !file->queen && !file->blocked;
    for (uint32_t y = 0; y < n; y++) {
        const row *r = &s->rows.items[y];
        const uint8_t *squares = s->squares.items + r->first;
        stars_could_be_queens &= r->has[BLOCKED] == 1 && r->has[QUEEN] == 0;
        for (uint32_t x = 0; x < n; x++)
            if (squares[x] >= QUEEN &&
                !add_square(file->parts, (queens_square){y, x}, squares[x] == QUEEN))
                return FAIL(&s->in->problem, "out of memory");
    }
    return !stars_could_be_queens ||
           FAIL(&s->in->problem,
                "%s has one '*' in every row and no queen; say --queen '*' or --blocked '*'",
                s->in->name);
}

bool read_board(input *in, const board_file *file, uint32_t *n)
{
    sheet *s = calloc(1, sizeof *s);
    if (!s)
        return FAIL(&in->problem, "out of memory");
    s->in = in;
    s->file = file;
    for (symbol c = 1; c < COUNT_OF(s->ascii); c++)
        s->ascii[c] = (uint8_t)meaning_of(file, c);

    bool fine = read_rows(s);
    if (fine && s->saw_two_tabs && s->rows.count > 0 && !has_free_squares(s))
        fine = FAIL(&in->problem,
                    "%s has empty cells between tabs; fill them with dots, or save it with commas",
                    in->name);
    fine = fine && find_board(s, n) && take_squares(s, *n);
    free(s->rows.items);
    free(s->squares.items);
    free(s);
    return fine;
}
