/* The chess format: a labelled board for a terminal, in colour or plain. */
#include "printer.h"

/* Both colours of a square are set, from the 256 that terminals have, so that the board looks the
 * same in any theme. A free square's dot has the colour of its ground: unseen, but there for the
 * checker to read. */
#define PAINT(ground, ink) "\033[48;5;" #ground ";38;5;" #ink "m "

static const char *paint_for(unsigned marks, bool dark, bool queen)
{
    bool piece = queen || marks & MARK_BLOCKED;
    if (marks & MARK_IN_CLASH)
        return piece ? PAINT(203, 16) : PAINT(203, 203);
    if (queen && marks & MARK_PLACED)
        return PAINT(25, 231);
    if (marks & MARK_ATTACKED)
        return dark ? PAINT(246, 236) : PAINT(250, 236);
    if (dark)
        return piece ? PAINT(173, 16) : PAINT(173, 173);
    return piece ? PAINT(223, 16) : PAINT(223, 223);
}

static const char *sign(unsigned marks, bool colour, bool queen)
{
    if (marks & MARK_IN_CLASH && !colour)
        return queen ? "X" : "x";
    if (queen)
        return "♛";
    if (marks & MARK_BLOCKED)
        return "*";
    if (marks & MARK_ATTACKED)
        return colour ? "•" : "░";
    return "·";
}

/* Whether the square lies on the straight line from one queen of the clash to the other. */
static bool in_clash(const queens_clash *clash, uint32_t row, uint32_t column)
{
    int64_t down = (int64_t)row - clash->by.row;
    int64_t right = (int64_t)column - clash->by.column;
    int64_t up = (int64_t)clash->at.row - row;
    int64_t left = (int64_t)clash->at.column - column;
    return down * left == right * up && down * up >= 0 && right * left >= 0;
}

static size_t margin(const picture *p)
{
    return p->n < 10 ? 1 : 2;
}

static void start_row(const picture *p, uint32_t row, bool lettered)
{
    print_text(row_label(p, row, lettered).text, margin(p));
    if (p->colour)
        print_text(" ", 0);
}

/* `gap` comes before the text in plain; in colour the text has a painted space on each side. */
static void print_square(const picture *p, const char *paint, const char *gap, const char *text,
                         size_t width)
{
    print_text(p->colour ? paint : gap, 0);
    print_text(text, width);
    if (p->colour)
        print_text(" ", 0);
}

static void end_row(const picture *p)
{
    print_text(p->colour ? "\033[0m\n" : "\n", 0);
}

static void print_column_labels(const picture *p, size_t width, bool lettered)
{
    print_text("", margin(p));
    for (uint32_t column = 0; column < p->n; column++)
        print_text(column_label(p, column, lettered).text, width);
    print_text("\n", 0);
}

void print_chessboard(const picture *p, const uint32_t *columns, const queens_clash *clash)
{
    /* Edges are labelled in the notation that names these squares elsewhere. */
    bool lettered = p->n <= LETTERED_FILES && !clash;
    bool narrow = lettered && !p->colour;
    for (uint32_t row = 0; row < p->n; row++) {
        start_row(p, row, lettered);
        for (uint32_t column = 0; column < p->n; column++) {
            unsigned marks = p->marks[row][column];
            if (clash && in_clash(clash, row, column))
                marks |= MARK_IN_CLASH;
            bool queen = columns ? column == columns[row] : (marks & MARK_PLACED) != 0;
            print_square(p, paint_for(marks, is_dark(p, row, column), queen), narrow ? " " : "  ",
                         sign(marks, p->colour, queen), 0);
        }
        end_row(p);
    }
    print_column_labels(p, narrow ? 2 : 3, lettered);
}

bool chess_solution(void *user, const uint32_t *columns)
{
    printer *p = user;
    output_advance(put_heading(out.end, p));
    print_chessboard(&p->picture, columns, NULL);
    return end_solution(p, out.end) && !out.error;
}

void chess_puzzle(printer *p)
{
    mark_attacks(&p->picture, NULL);
    print_chessboard(&p->picture, NULL, NULL);
}

void chess_totals(const printer *p, const queens_total *by_square)
{
    static const char *const heat[HEAT_LEVELS + 1] = {
        PAINT(255, 242), PAINT(230, 16), PAINT(222, 16),  PAINT(215, 16),
        PAINT(208, 16),  PAINT(166, 16), PAINT(124, 231), PAINT(88, 231)};
    const picture *board = &p->picture;
    heat_scale scale = heat_scale_of(board, by_square);
    bool lettered = p->n <= LETTERED_FILES;
    size_t digits = (size_t)scale.digits;
    for (uint32_t row = 0; row < p->n; row++) {
        start_row(board, row, lettered);
        for (uint32_t column = 0; column < p->n; column++) {
            queens_total total = by_square[row * p->n + column];
            bool placed = board->marks[row][column] & MARK_PLACED;
            const char *paint =
                placed ? paint_for(MARK_PLACED, false, true) : heat[heat_level(&scale, total)];
            print_square(board, paint, "  ", total_text(total).text, digits);
        }
        end_row(board);
    }
    print_column_labels(board, digits + 2, lettered);
}
