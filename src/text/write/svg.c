/* The svg format: a page of solutions, a puzzle, or a heat map. Queens are drawn as shapes, so that
 * they need no font. */
#include "svg.h"

#include <inttypes.h>

/* A document states its size first, so its boards are held back until the last is found. */
static struct held_board {
    uint8_t columns[MAX_PICTURE_SIZE];
    unsigned class_size;
} held[MAX_SVG_BOARDS + 1]; /* one more shows that there are too many */

enum { LABEL_SIZE = 16, CAPTION_SIZE = 18 };

static const char shapes[] =
    "<path id=\"crown\" stroke-width=\"1.2\" stroke-linejoin=\"round\" d=\"M11 28 6 13l7.5 8"
    "L13 9l4.8 11L20 7l2.2 13L27 9l-.5 12L34 13l-5 15zM10.5 30.5h19v3.5h-19z\"/>\n"
    "<use id=\"queen\" xlink:href=\"#crown\" fill=\"#1b1b1b\" stroke=\"#1b1b1b\"/>\n"
    "<g id=\"placed\"><rect x=\"1\" y=\"1\" width=\"38\" height=\"38\" rx=\"6\" fill=\"#1f5fae\"/>"
    "<use xlink:href=\"#crown\" fill=\"#fff\" stroke=\"#fff\"/></g>\n"
    "<path id=\"blocked\" d=\"M10 10l20 20m0-20L10 30\" stroke=\"#7a1f1f\" stroke-width=\"4\"/>\n"
    "<circle id=\"dot\" cx=\"20\" cy=\"20\" r=\"4\" fill=\"#444\"/>\n";

void svg_use(const char *name, uint32_t row, uint32_t column)
{
    print("<use xlink:href=\"#%s\" x=\"%" PRIu32 "\" y=\"%" PRIu32 "\"/>", name, column * SQUARE,
          row * SQUARE);
}

void svg_queen(const picture *p, const char *name, uint32_t row, uint32_t column)
{
    if (!(p->marks[row][column] & MARK_PLACED))
        svg_use(name, row, column);
}

void svg_text(int x, int y, int size, const char *text)
{
    print("<text x=\"%d\" y=\"%d\" font-size=\"%d\">%s</text>\n", x, y, size, text);
}

static int side_of(const picture *p)
{
    return (int)p->n * SQUARE;
}

/* Draws #name on every square that has `mark` and none of `unless`. */
static void use_on_marks(const picture *p, const char *name, unsigned mark, unsigned unless)
{
    for (uint32_t row = 0; row < p->n; row++)
        for (uint32_t column = 0; column < p->n; column++)
            if ((p->marks[row][column] & (mark | unless)) == mark)
                svg_use(name, row, column);
}

void svg_start(const picture *p, const char *title, int width, int height, int percent, bool pale)
{
    print("<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
          "width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" "
          "text-anchor=\"middle\" fill=\"#1b1b1b\">\n<title>%s</title>\n<defs>\n%s",
          width * percent / 100, height * percent / 100, width, height, title, shapes);
    print("<g id=\"board\"><path fill=\"#%s\" d=\"M0 0H%dV%dH0z\"/>\n"
          "<path fill=\"#%s\" transform=\"scale(%d)\" d=\"",
          pale ? "f8efdf" : "f0d9b5", side_of(p), side_of(p), pale ? "dfc7a7" : "b58863", SQUARE);
    for (uint32_t row = 0; row < p->n; row++)
        for (uint32_t column = 0; column < p->n; column++)
            if (is_dark(p, row, column))
                print("M%" PRIu32 " %" PRIu32 "h1v1h-1z", column, row);
    print("\"/>\n");
    use_on_marks(p, "blocked", MARK_BLOCKED, 0);
    use_on_marks(p, "placed", MARK_PLACED, 0);
    print("</g>\n</defs>\n<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n", width, height);
}

/* ---- A page of one board, with coordinates, and `footer` units below them ---- */

static void start_single(const picture *p, const char *title, int footer, int percent)
{
    int side = side_of(p);
    int width = (side > 5 * SQUARE ? side : 5 * SQUARE) + 2 * SQUARE; /* a caption must fit */
    svg_start(p, title, width, side + 3 * SQUARE / 2 + footer, p->n > 16 ? percent / 2 : percent,
              false);
    print("<g transform=\"translate(%d %d)\">\n", (width - side) / 2, SQUARE / 2);
    bool lettered = p->n <= LETTERED_FILES;
    for (uint32_t i = 0; i < p->n; i++) {
        int middle = (int)i * SQUARE + SQUARE / 2;
        svg_text(-LABEL_SIZE, middle + LABEL_SIZE / 3, LABEL_SIZE, row_label(p, i, lettered).text);
        svg_text(middle, side + SQUARE / 2, LABEL_SIZE, column_label(p, i, lettered).text);
    }
}

static void end_single(const picture *p, const char *caption)
{
    if (caption)
        svg_text(side_of(p) / 2, side_of(p) + SQUARE + CAPTION_SIZE * 2 / 3, CAPTION_SIZE, caption);
    print("</g>\n</svg>\n");
}

/* ---- Solutions ---- */

bool svg_solution(void *user, const uint32_t *columns)
{
    printer *p = user;
    struct held_board *board = &held[solutions_printed(p)];
    for (uint32_t row = 0; row < p->n; row++)
        board->columns[row] = (uint8_t)columns[row];
    board->class_size = p->class_size;
    return end_solution(p, out.end);
}

/* Returns its caption. */
static sentence draw_held(const printer *p, int index, const char *label)
{
    const struct held_board *board = &held[index];
    print("<use xlink:href=\"#board\"/>\n");
    for (uint32_t row = 0; row < p->n; row++)
        svg_queen(&p->picture, "queen", row, board->columns[row]);
    return compose(board->class_size ? "%s%" PRIu64 " (class of %u)" : "%s%" PRIu64, label,
                   p->first + (uint64_t)index, board->class_size);
}

void svg_finish(const printer *p)
{
    int count = (int)solutions_printed(p);
    if (count == 1) {
        start_single(&p->picture, "A solution", SQUARE * 3 / 4, 100);
        end_single(&p->picture, draw_held(p, 0, "Solution ").text);
        return;
    }
    int across = 1; /* a page a little wider than it is tall */
    while (across * across < count || (across < 4 && across < count))
        across++;
    int down = (count + across - 1) / across;
    int side = side_of(&p->picture);
    int gap = ((int)p->n / 12 + 1) * SQUARE;
    svg_start(&p->picture, "Solutions", across * (side + gap) + gap, down * (side + 2 * gap) + gap,
              p->n > 16 ? 30 : 60, false);
    for (int i = 0; i < count; i++) {
        print("<g transform=\"translate(%d %d)\">", gap + i % across * (side + gap),
              gap + i / across * (side + 2 * gap));
        svg_text(side / 2, side + gap, gap * 7 / 10, draw_held(p, i, "").text);
        print("</g>\n");
    }
    print("</svg>\n");
}

/* ---- A puzzle ---- */

static void draw_clash(queens_square a, queens_square b)
{
    print("<path d=\"M%" PRIu32 " %" PRIu32 "L%" PRIu32 " %" PRIu32 "\"/>\n", a.column, a.row,
          b.column, b.row);
}

void svg_puzzle(printer *p)
{
    picture *board = &p->picture;
    mark_attacks(board, NULL);
    start_single(board, "A puzzle", 0, 100);
    print(
        "<defs><path id=\"attacked\" d=\"M0 0h40v40H0z\" fill=\"#c4c4c4\" opacity=\".75\"/>\n"
        "<g id=\"clash\"><rect x=\"1\" y=\"1\" width=\"38\" height=\"38\" rx=\"6\" "
        "fill=\"#d3202a\"/><use xlink:href=\"#crown\" fill=\"#fff\" stroke=\"#fff\"/></g></defs>\n"
        "<use xlink:href=\"#board\"/>\n");
    use_on_marks(board, "attacked", MARK_ATTACKED, MARK_PLACED);
    use_on_marks(board, "dot", MARK_ATTACKED, MARK_PLACED | MARK_BLOCKED);
    use_on_marks(board, "blocked", MARK_ATTACKED | MARK_BLOCKED, MARK_PLACED);
    print("<g transform=\"scale(%d) translate(.5 .5)\" stroke=\"#d3202a\" stroke-width=\".22\">\n",
          SQUARE);
    mark_attacks(board, draw_clash);
    print("</g>\n");
    use_on_marks(board, "clash", MARK_PLACED | MARK_IN_CLASH, 0);
    use_on_marks(board, "blocked", MARK_PLACED | MARK_BLOCKED, 0);
    end_single(board, NULL);
}

/* ---- A heat map. Each square bears its number, and darker means more. ---- */

static void draw_total(unsigned marks, unsigned level, int digits, queens_total total)
{
    static const char *const grounds[HEAT_LEVELS + 1] = {"f4f4f4", "fff1c9", "fedc97", "fdbd68",
                                                         "f79646", "ee7533", "b9381a", "7f1710"};
    enum { FIRST_DARK_LEVEL = 6, ROOM = 54 /* a digit is about 0.64 of the font's size */ };
    bool placed = marks & MARK_PLACED;
    const char *ink = placed || level >= FIRST_DARK_LEVEL ? "fff" : level ? "1b1b1b" : "6b6b6b";
    print("<path d=\"M0 0h40v40H0z\" fill=\"#%s\" stroke=\"#fff\"/>",
          placed ? "1f5fae" : grounds[level]);
    if (marks)
        print("<use xlink:href=\"#%s\" transform=\"translate(9 1)scale(.55)\"/>",
              placed ? "placed" : "blocked");
    int size = ROOM / digits < LABEL_SIZE ? ROOM / digits : LABEL_SIZE;
    print("<text x=\"20\" y=\"%d\" font-size=\"%d\" fill=\"#%s\">%s</text>",
          marks ? SQUARE - 4 : SQUARE / 2 + size * 3 / 8, size, ink, total_text(total).text);
}

void svg_totals(const printer *p, const queens_total *by_square)
{
    const picture *board = &p->picture;
    heat_scale scale = heat_scale_of(board, by_square);
    start_single(board, "Solutions with a queen on each square", SQUARE * 3 / 4,
                 scale.digits < 5 ? 100 : 20 * scale.digits);
    for (uint32_t row = 0; row < p->n; row++)
        for (uint32_t column = 0; column < p->n; column++) {
            queens_total total = by_square[row * p->n + column];
            print("<g transform=\"translate(%" PRIu32 " %" PRIu32 ")\">", column * SQUARE,
                  row * SQUARE);
            draw_total(board->marks[row][column], heat_level(&scale, total), scale.digits, total);
            print("</g>\n");
        }
    phrase count = total_text(row_total(by_square, p->n));
    const char *plural = strcmp(count.text, "1") == 0 ? "" : "s";
    end_single(board, compose("%s solution%s, by square", count.text, plural).text);
}
