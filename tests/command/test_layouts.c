/* The reader of --check, with no options, on made-up outputs: valid boards in a random layout among
 * random headings and footers always pass, and with one of them spoilt they never do. */
#include "support.h"

#include "text/read/boards/boards.h"

#include <stdarg.h>

#ifndef ROUNDS
#define ROUNDS effort(6000, 300)
#endif

enum { MOST = 12, TEXT_BYTES = 16 << 20, MOST_SHOWN = 6 };

typedef enum { GRID, COLUMNS, PAIRS, SQUARES, FEN } family;

/* A grid is `open`, rows with `joint` between them, and `close`. A row is `row_open` (with its
 * number), squares with `between` between them, and `row_close`. A list has a `queen` for each
 * queen (with its row and column, or only the column) and `between`. */
typedef struct {
    family family;
    const char *open, *close, *queen, *between;
    const char *free, *shade, *row_open, *row_close, *joint;
} layout;

#define LINES(queen, free, between)                            \
    {                                                          \
        GRID, "", "", queen, between, free, free, "", "", "\n" \
    }
#define LIST(kind, start, each, gap, end)                                                    \
    {                                                                                        \
        .family = (kind), .open = (start), .close = (end), .queen = (each), .between = (gap) \
    }

static const layout layouts[] = {
    LINES("1", "0", " "),
    LINES("1", "0", ""),
    LINES("1", "0", ","),
    LINES(" 1 ", " 0 ", ""),
    LINES("Q", ".", ""),
    LINES("Q", "-", ""),
    LINES("Q", "-", "  "),
    LINES("Q", "*", "\t"),
    LINES("*", "o", " "),
    LINES("X", "O", ""),
    LINES("Q", "X", " "),
    LINES("#", "_", " "),
    LINES("Q", "0", " "),
    LINES("1", ".", " "),
    LINES("8", "0", " "),
    LINES("1", "-1", " "),
    LINES("Q", "", ","),
    LINES("[Q]", "[ ]", ""),
    LINES("[Q]", "[_]", " "),
    LINES("[Q]", "[ ]", " "),
    LINES("Q", "_ ", ""),
    LINES("QQ", "..", " "),
    LINES("<Q>", "---", " "),
    LINES("|Q|", "|_|", " "),
    LINES("Q ", ".", ""),
    LINES("Q7", ".", " "),
    LINES("●", "○", ""),
    LINES("♛", "·", " "),
    LINES("\033[31mX\033[0m", "0", " "),
    LINES("true", "false", " "),
    {GRID, "", "", "👑", "", "⬜", "⬛", "", "", "\n"},
    {GRID, "", "", "Q", " ", ".", "#", "", " ", "\n"},
    {GRID, "", "", "Q", "", " ", ".", "", "", "\n"},
    {GRID, "", "", "Q", "\t", "-", "-", "%u\t", "", "\n\n"},
    {GRID, "", "", "1", " ", "0", "0", "%2u | ", "", "\n"},
    {GRID, "", "", "Q", " ", ".", ".", "Row %u: ", "", "\n"},
    {GRID, "", "", "Q", "", ".", ".", "%2u ", "", "\n"},
    {GRID, "", "", "Q", " | ", " ", " ", "2024/03/01 12:01:02 | ", " |", "\n"},
    {GRID, "", "", "Q", " | ", " ", " ", "[INFO] | ", " |", "\n"},
    {GRID, "", "", "Q", "|", " ", " ", "INFO |", "|", "\n"},
    {GRID, "", "", "1", " ", "0", "0", "INFO ", "", "\n"},
    {GRID, "", "", "|Q|", " ", "|_|", "|_|", "INFO:root:", "", "\n"},
    {GRID, "", "", "Q", "", ".", ".", "INFO org.queens.Main -- ", "", "\n"},
    {GRID, "", "", "#", "  ", " ", " ", "%2u ", "", "\n"},
    {GRID, "", "", "Q", " ", " ", " ", "|", "|", "\n"},
    {GRID, "", "", "Q", "|", "_", "_", "|", "|", "\n"},
    {GRID, "", "", "Q", " ", ".", ".", "| ", " |", "\n"},
    {GRID, "", "", "Q", " ", ".", ".", "* ", " *", "\n"},
    {GRID, "", "", " Q ", "|", "   ", "###", "|", "|", "\n"},
    {GRID, "+---+---+\n", "\n+---+---+", "Q", " | ", " ", " ", "| ", " |", "\n+---+---+\n"},
    {GRID, "-----------\n", "\n-----------", "Q", " | ", " ", " ", "", "", "\n-----------\n"},
    {GRID, "┌─┬─┐\n", "\n└─┴─┘", " ♕ ", "│", "   ", "   ", "│", "│", "\n├─┼─┤\n"},
    {GRID, "", "", "1", ", ", "0", "0", "[", "]", "\n"},
    {GRID, "[", "]", "1", ", ", "0", "0", "[", "]", ", "},
    {GRID, "[", "]", "1.", " ", "0.", "0.", "[", "]", "\n "},
    {GRID, "", "", "'Q'", ", ", "'.'", "'.'", "[", "]", "\n"},
    {GRID, "", "", "'Q'", ", ", "None", "None", "[", "]", "\n"},
    {GRID, "[", "]", "'Q'", " ", "'-'", "'-'", "[", "]", "\n "},
    {GRID, "", "", "░♀░", "│", "   ", "░░░", "│", "│", "\n"},
    {GRID, "", "", "True", ", ", "False", "False", "[", "]", "\n"},
    {GRID, "[", "]", "Q", "", ".", ".", "'", "'", ", "},
    {GRID, "[", "]", "Q", "", ".", ".", "", "", ", "},
    {GRID, "[", "]", "Q", " ", ".", ".", "\"", "\"", ","},
    {GRID, "[\n  ", "\n]", "Q", "", ".", ".", "\"", "\"", ",\n  "},
    {GRID, "", "", "Q", "", ".", ".", "", "", " "},
    {GRID, "[", "]", "1", " ", "0", "0", "", "", "; "},
    {GRID, "{\"board\": \"", "\"}", "Q", " ", "_", "_", "", "", "\\n"},
    LIST(COLUMNS, "", "%s", " ", ""),
    LIST(COLUMNS, "", "%s ", "", ""),
    LIST(COLUMNS, "", "%3s", "", ""),
    LIST(COLUMNS, "", "%s", ",", ""),
    LIST(COLUMNS, "", "%s,", "", ""),
    LIST(COLUMNS, "", "%s", "\t", ""),
    LIST(COLUMNS, "", "%s", " -> ", ""),
    LIST(COLUMNS, "", "%s", "", ""),
    LIST(COLUMNS, "[", "%s", ", ", "]"),
    LIST(COLUMNS, "(", "%s", ", ", ")"),
    LIST(COLUMNS, "[ ", "%s", " ", " ]"),
    LIST(COLUMNS, "q = [", "%s", ", ", "];"),
    LIST(COLUMNS, "[", "'%s'", ", ", "]"),
    LIST(COLUMNS, "List(", "%s", ", ", ")"),
    LIST(COLUMNS, "[\n  ", "%s", ",\n  ", "\n]"),
    LIST(COLUMNS, "{\"n\":\"x\",\"columns\":[", "%s", ",", "]}"),
    LIST(COLUMNS, "found [", "%s", ", ", "] in 12 steps"),
    LIST(PAIRS, "", "(%u, %s)", " ", ""),
    LIST(PAIRS, "", "(%u,%s)", "", ""),
    LIST(PAIRS, "", "(%u, %s)", "\n", ""),
    LIST(PAIRS, "[", "[%u,%s]", ",", "]"),
    LIST(PAIRS, "[", "q(%u,%s)", ",", "]"),
    LIST(PAIRS, "{", "%u: %s", ", ", "}"),
    LIST(PAIRS, "[", "{\"row\": %u, \"col\": %s}", ", ", "]"),
    LIST(PAIRS, "", "%u-%s", ", ", ", ."),
    LIST(PAIRS, "S = [", "%u/%s", ",", "] ;"),
    LIST(PAIRS, "", "%u:%s", ",", ""),
    LIST(PAIRS, "", "%u %s", "\n", ""),
    LIST(PAIRS, "", "row:%u col:%s", "\n", ""),
    LIST(PAIRS, "", "x%u = %s;", "\n", "\n----------"),
    LIST(PAIRS, "", "Queen %u is in column %s", "\n", ""),
    LIST(PAIRS, "", "q[%u] = %s", "\n", ""),
    LIST(SQUARES, "", "%c%s", " ", ""),
    LIST(SQUARES, "", "%c%s", ",", ""),
    LIST(SQUARES, "[", "'Q%c%s'", ", ", "]"),
    LIST(FEN, "", "", "/", " w - - 0 1"),
};

static const char *const first_lines[] = {
    "",
    "",
    "",
    "Enter n: ",
    "Enter the number of queens: \n",
    "N-Queens, 2024-01-02 10:11:12\n",
    "*********************\n*  Queens  v1.2.3  *\n*********************\n\n",
    "Size? ",
    "Found 2 solutions:\n",
    "请输入皇后的个数：\n",
    "[INFO] starting (seed 1432)\n"};
static const char *const headings[] = {"",
                                       "",
                                       "",
                                       "Solution %u\n",
                                       "Solution %u:\n",
                                       "Solution #%u: ",
                                       "%u\n",
                                       "%u) ",
                                       "%u: ",
                                       "%03u. ",
                                       "#%u: ",
                                       "No.%u\n-----\n",
                                       "第%u种解法：\n",
                                       "=== Board %u ===\n",
                                       "Answer %u, after 0.0031 s\n",
                                       "Solution:\n",
                                       "Solution: "};
static const char *const endings[] = {
    "\n", "\n", "\n\n", " \n\n", "\n--------------------\n", "\n\n\n", "\n==========\n\n"};
static const char *const last_lines[] = {
    "",
    "",
    "Total: 92\n",
    "92\n",
    "Took 1,002 us\n",
    "Tried 2,003 nodes\n",
    "Time: 1432 ns\n",
    "92 solutions in 0.012 s\n",
    "None\n",
    "Press any key to continue . . .\n",
    "real\t0m0.003s\nuser\t0m0.001s\nsys\t0m0.002s\n",
    "Elapsed: 0:00:01.002\n",
    "Nodes: 15720\nBacktracks: 2056\nDepth: 8\nSolutions: 92\n",
    "[Finished in 0.1s]\n",
    "Process returned 0 (0x0)   execution time : 1.234 s\n"};

typedef enum { SOUND, MOVE, DROP, ADD, HUGE, NEGATIVE, OFF, CUT, EMPTY, SPOILS } spoil;

typedef struct {
    uint64_t random;
    char *text, *end;
    uint32_t n, base;
} writer;

#define ANY(w, table) ((table)[random_below(&(w)->random, LENGTH(table))])

static void put(writer *w, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    w->end += vsnprintf(w->end, 200, format, arguments);
    va_end(arguments);
}

static const char *bad_number(const writer *w, spoil s)
{
    return s == HUGE ? "1431655765" : s == NEGATIVE ? "-3" : w->n < 8 ? "9" : "77";
}

static void put_grid(writer *w, const layout *l, const uint32_t *columns, spoil s)
{
    uint32_t n = w->n, row = random_below(&w->random, n);
    uint32_t other = (columns[row] + 1 + random_below(&w->random, n - 1)) % n;
    uint32_t last = n * (n - 1) + columns[n - 1];
    uint32_t kept = s == CUT ? n * n / 2 + random_below(&w->random, last + 1 - n * n / 2) : n * n;
    uint32_t garbled = random_below(&w->random, 2) ? other : columns[row];
    for (uint32_t i = 0; i < kept; i++) {
        uint32_t y = i / n, x = i % n;
        bool queen = x == columns[y] && s != EMPTY && !(y == row && (s == MOVE || s == DROP));
        queen |= y == row && x == other && (s == MOVE || s == ADD);
        put(w, "%s", x ? l->between : y ? l->joint : l->open);
        put(w, x ? "" : l->row_open, y + 1);
        if (s >= HUGE && s <= OFF && y == row && x == garbled)
            put(w, "%s", bad_number(w, s));
        else
            put(w, "%s", queen ? l->queen : (x + y) % 2 ? l->shade : l->free);
        put(w, "%s", x == n - 1 ? l->row_close : "");
    }
    put(w, "%s", s == CUT ? "" : l->close);
}

static void put_queen(writer *w, const layout *l, uint32_t row, uint32_t column, const char *bad)
{
    char number[16];
    snprintf(number, sizeof number, "%u", l->family == SQUARES ? w->n - row : column + w->base);
    if (l->family == COLUMNS)
        put(w, l->queen, bad ? bad : number);
    else if (l->family == PAIRS)
        put(w, l->queen, row + w->base, bad ? bad : number);
    else if (l->family == SQUARES)
        put(w, l->queen, 'a' + column, bad ? bad : number);
    else if (bad)
        put(w, "%sQ", bad);
    else
        put(w, "%.0uQ%.0u", column, w->n - 1 - column);
}

static void put_list(writer *w, const layout *l, const uint32_t *columns, spoil s)
{
    uint32_t n = w->n, row = random_below(&w->random, n);
    uint32_t other = (columns[row] + 1 + random_below(&w->random, n - 1)) % n;
    uint32_t kept = s == CUT ? (n + 1) / 2 + random_below(&w->random, n / 2) : s == EMPTY ? 0 : n;
    const char *between = "";
    put(w, "%s", l->open);
    for (uint32_t y = 0; y < kept; y++) {
        if (y == row && s == DROP)
            continue;
        put(w, "%s", between);
        put_queen(w, l, y, y == row && s == MOVE ? other : columns[y],
                  y == row && s >= HUGE && s <= OFF ? bad_number(w, s) : NULL);
        between = l->between;
        if (y == row && s == ADD) {
            put(w, "%s", between);
            put_queen(w, l, y, other, NULL);
        }
    }
    put(w, "%s", s == CUT ? "" : l->close);
}

static void put_board(writer *w, const layout *l, const uint32_t *columns, spoil s)
{
    (l->family == GRID ? put_grid : put_list)(w, l, columns, s);
}

static void put_heading(writer *w, const char *heading, size_t index, const layout *l)
{
    put(w, heading, (unsigned)index + 1);
    if (l->family == GRID && strchr(l->joint, '\n') && w->end > w->text && w->end[-1] != '\n' &&
        (index > 0 || *heading || strchr(l->free, ' ') || !*l->free))
        put(w, "\n");
}

static bool is_packed(const layout *l)
{
    return l->family == COLUMNS && !*l->between && strcmp(l->queen, "%s") == 0;
}

static bool is_bare(const layout *l)
{
    return l->family == GRID && strchr(l->free, ' ') && !strpbrk(l->between, "|│");
}

/* Digits run together only up to n = 9, and numbers padded to three places only if they are short.
 */
static const layout *any_layout(writer *w, spoil s)
{
    for (;;) {
        const layout *l = &ANY(w, layouts);
        bool can_be_empty = l->family == GRID || strpbrk(l->open, "[({");
        if (!(is_packed(l) && w->n > 9) && (s != EMPTY || can_be_empty))
            return l;
    }
}

/* ---- Reading it back ---- */

typedef struct {
    const char *at, *end;
    uint32_t n;
    size_t valid, others;
} reading;

static ptrdiff_t read_text(void *source, char *bytes, size_t size)
{
    reading *r = source;
    size = size < (size_t)(r->end - r->at) ? size : (size_t)(r->end - r->at);
    memcpy(bytes, r->at, size);
    r->at += size;
    return (ptrdiff_t)size;
}

static bool count_board(void *user, const board *b)
{
    reading *r = user;
    if (b->is_absent)
        return true;
    bool valid = !b->expected_n && !b->flaw && b->extra_count == 0 &&
                 naive_is_solution(&(queens_puzzle){.n = b->n}, b->columns);
    r->valid += valid && !b->is_twin;
    r->others += !valid;
    return true;
}

static reading read_back(const writer *w, bool (*take)(void *user, const board *b))
{
    reading r = {.at = w->text, .end = w->end, .n = w->n};
    input in = {.name = "text", .read = read_text, .source = &r};
    bool read =
        input_start(&in) && read_boards(&in, &(board_search){.base = 1, .take = take, .user = &r});
    input_end(&in);
    r.others += !read;
    return r;
}

/* The number of boards if the status would be 0; else 0. */
static size_t boards_passed(const writer *w)
{
    reading r = read_back(w, count_board);
    return r.others == 0 ? r.valid : 0;
}

/* With no solution in its layout to go by, a remnant as slight as these cannot be told from a log,
 * a total or empty lines. */
static bool shows_alone(const layout *l, uint32_t n, spoil s)
{
    bool shows_empty = l->family == GRID ? *l->free != '-' : *l->open == '[';
    return !is_packed(l) && !is_bare(l) && (s != CUT || n > 5) && (s != EMPTY || shows_empty);
}

typedef enum { ALONE, WITH_TWINS, VICTIM_DIFFERS, COMPANIES } company;

/* Returns whether the verdict on one made-up output is right. */
static bool try_output(writer *w, const solutions *all, size_t count, size_t victim, spoil s)
{
    company c = random_below(&w->random, 2) ? ALONE : (company)random_below(&w->random, COMPANIES);
    const layout *l = any_layout(w, s), *other = any_layout(w, s);
    const char *heading = ANY(w, headings), *ending = ANY(w, endings), *first = ANY(w, first_lines);
    if (c == WITH_TWINS && (l->family == GRID) == (other->family == GRID))
        c = ALONE;
    if (c == VICTIM_DIFFERS && (!shows_alone(other, w->n, s) || (s == EMPTY && victim == 0)))
        c = ALONE;
    size_t start = random_below(&w->random, (uint32_t)all->count);
    w->base = random_below(&w->random, 2);
    w->end = w->text;
    put(w, "%s", first);
    for (size_t i = 0; i < count; i++) {
        const uint32_t *columns = all->columns + (start + i) % all->count * w->n;
        const layout *own = c == VICTIM_DIFFERS && i == victim && s != SOUND ? other : l;
        put_heading(w, heading, i, own);
        put_board(w, own, columns, i == victim ? s : SOUND);
        if (c == WITH_TWINS) {
            put(w, "\n");
            put_board(w, other, columns, SOUND);
        }
        put(w, "%s", ending);
    }
    put(w, "%s", ANY(w, last_lines));
    size_t passed = boards_passed(w);
    if (passed == (s == SOUND ? count : 0))
        return true;
    print_error(
        "#### layout %d, other %d, company %d, spoil %d of board %zu; %zu passed:\n%.900s\n",
        (int)(l - layouts), (int)(other - layouts), c, s, victim + 1, passed, w->text);
    return false;
}

static unsigned try_outputs(unsigned rounds, uint32_t least_n, uint32_t most_n, size_t count)
{
    solutions all[MOST + 1];
    writer w = {.random = 11, .text = malloc(TEXT_BYTES + count * 1000)};
    unsigned failures = 0;
    assert_non_null(w.text);
    for (uint32_t n = least_n; n <= most_n; n++)
        all[n] = naive_solutions(&(queens_puzzle){.n = n});
    for (unsigned i = 0; i < rounds && failures < MOST_SHOWN; i++) {
        w.n = least_n + random_below(&w.random, most_n - least_n + 1);
        spoil s = i % 3 == 0 ? SOUND : (spoil)(1 + random_below(&w.random, SPOILS - 1));
        size_t boards = count ? count : (s == SOUND ? 1 : 2) + random_below(&w.random, 4);
        size_t victim = count ? count - 2 : random_below(&w.random, (uint32_t)boards);
        failures += !try_output(&w, &all[w.n], boards, victim, s);
    }
    for (uint32_t n = least_n; n <= most_n; n++)
        free(all[n].columns);
    free(w.text);
    return failures;
}

/* What a solver prints that forgets the columns, or one of the diagonals, or everything. */
static void place_carelessly(writer *w, unsigned forgotten, uint32_t *columns)
{
    for (uint32_t row = 0, tries = 0; row < w->n; tries++) {
        uint32_t column = columns[row] = random_below(&w->random, w->n);
        bool safe = true;
        for (uint32_t above = 0; above < row && forgotten < 3; above++) {
            bool clashes[] = {columns[above] == column, columns[above] + above == column + row,
                              columns[above] + row == column + above};
            clashes[forgotten] = false;
            safe &= !clashes[0] && !clashes[1] && !clashes[2];
        }
        row = tries % 200 == 199 ? 0 : row + safe;
    }
}

static bool count_regular(void *user, const board *b)
{
    reading *r = user;
    bool regular = b->n == r->n && !b->expected_n && !b->flaw && b->extra_count == 0;
    r->valid += regular;
    r->others += !regular;
    return true;
}

/* A real bug spoils most boards or all, and the report must still be about those boards. A few
 * such outputs can be read in two ways, as when each list starts one higher than the last. */
TEST(a_careless_solver)
{
    writer w = {.random = 12, .text = malloc(TEXT_BYTES)};
    unsigned misread = 0;
    assert_non_null(w.text);
    for (unsigned round = 0; round < ROUNDS / 2; round++) {
        w.n = 5 + random_below(&w.random, MOST - 4);
        w.base = random_below(&w.random, 2);
        const layout *l = any_layout(&w, SOUND);
        if (is_packed(l) || (is_bare(l) && round % 4 % 3 == 0))
            continue; /* only a solution shows these to be boards; or a queen in every column */
        const char *heading = ANY(&w, headings), *ending = ANY(&w, endings);
        size_t count = 1 + random_below(&w.random, 6);
        bool all_valid = true;
        w.end = w.text;
        put(&w, "%s", ANY(&w, first_lines));
        for (size_t i = 0; i < count; i++) {
            uint32_t columns[MOST];
            place_carelessly(&w, round % 4, columns);
            all_valid &= naive_is_solution(&(queens_puzzle){.n = w.n}, columns);
            put_heading(&w, heading, i, l);
            put_board(&w, l, columns, SOUND);
            put(&w, "%s", ending);
        }
        put(&w, "%s", ANY(&w, last_lines));
        reading r = read_back(&w, count_regular);
        misread += r.valid != count || r.others > 0;
        if (!all_valid && boards_passed(&w) > 0)
            fail_msg("this passed:\n%s", w.text);
    }
    free(w.text);
    assert_in_range(misread, 0, ROUNDS / 2 / 200);
}

TEST(a_few_boards)
{
    assert_int_equal(try_outputs(ROUNDS, 4, effort(10, 8), 0), 0);
}

/* A grid that has lost a queen from its corner holds a smaller solution. */
TEST(a_lone_grid_keeps_its_size)
{
    writer w = {.random = 13, .text = malloc(TEXT_BYTES)};
    assert_non_null(w.text);
    for (w.n = 5; w.n <= 8; w.n += 3) {
        solutions all = naive_solutions(&(queens_puzzle){.n = w.n});
        for (unsigned round = 0; round < ROUNDS; round++) {
            const layout *l = any_layout(&w, SOUND);
            if (l->family != GRID || is_bare(l))
                continue;
            w.end = w.text;
            put(&w, "%s\n", ANY(&w, first_lines));
            put_grid(&w, l, all.columns + round % all.count * w.n, (spoil)(MOVE + round % 3));
            put(&w, "\n%s", ANY(&w, last_lines));
            if (boards_passed(&w) > 0)
                fail_msg("this passed:\n%s", w.text);
        }
        free(all.columns);
    }
    free(w.text);
}

/* Somewhere among so many, a batch of text ends at each kind of place in a board. */
TEST(a_thousand_boards)
{
    assert_int_equal(try_outputs(effort(150, 6), 6, effort(10, 8), 1000), 0);
}

TEST(the_hundred_thousandth_board)
{
    assert_int_equal(try_outputs(effort(6, 2), 5, 5, effort(100001, 10001)), 0);
}

RUN_TESTS(T(a_careless_solver), T(a_few_boards), T(a_lone_grid_keeps_its_size),
          T(a_thousand_boards), T(the_hundred_thousandth_board))
