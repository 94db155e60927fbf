/* Draws a search as a tree of small boards. The empty board is at the top, and each level has one
 * more queen, so the search runs down the tree and backtracks up it, from left to right. */
#include "svg.h"

#include <stdlib.h>

#define SOLVED_COLOUR "#17803d"
#define DEAD_COLOUR "#d3202a"

/* Boards are laid out on a lattice whose unit is a tenth of a board's side. */
enum { SIDE = 10, ACROSS = 12, DOWN = 16, MARGIN = 4, KEY_WIDTH = 80, KEY_HEIGHT = 8 };

/* On larger boards a square is so small that a queen must fill it to be seen. */
enum { MAX_FINE_SIZE = 6 };

/* A board that the search reached: its parent, with one more queen. */
typedef struct {
    int parent, children;
    uint32_t depth;   /* how many queens it has */
    uint32_t column;  /* of the last one */
    uint64_t refused; /* the columns of the next row that were tried and ruled out */
    bool fruitful;    /* it is a solution, or leads to one */
    int x;            /* where it is drawn */
} tree_node;

/* Node 0 is the empty board, and node k is where the k-th queen was placed. */
typedef struct {
    const picture *board;
    int unit;        /* of the lattice */
    uint64_t wanted; /* more solutions */
    int queens;
    tree_node nodes[MAX_TREE_QUEENS + 1];
} search_tree;

/* False if the square takes one queen more than the tree can hold. */
static bool record_square(void *user, const queens_clash *tried)
{
    search_tree *tree = user;
    int parent = tree->queens;
    while (tree->nodes[parent].depth > tried->at.row) /* the search has backtracked */
        parent = tree->nodes[parent].parent;
    if (tried->reason != QUEENS_SAFE) {
        tree->nodes[parent].refused |= bit(tried->at.column);
        return true;
    }
    if (tree->queens == MAX_TREE_QUEENS)
        return false;
    tree->nodes[parent].children++;
    tree->nodes[++tree->queens] =
        (tree_node){.parent = parent, .depth = tried->at.row + 1, .column = tried->at.column};
    return true;
}

static bool record_solution(void *user, const uint32_t *columns)
{
    (void)columns;
    search_tree *tree = user;
    for (int node = tree->queens; node > 0; node = tree->nodes[node].parent)
        tree->nodes[node].fruitful = true;
    return --tree->wanted > 0;
}

/* Puts a board as far left as `least` and its level allow, and midway above its children. `free_x`
 * holds the first free place on each level. */
static void lay_out(search_tree *tree, int index, int least, int *free_x)
{
    tree_node *node = &tree->nodes[index];
    node->x = least > free_x[node->depth] ? least : free_x[node->depth];
    int first_x = 0;
    int last_x = 0;
    for (int child = index + 1, seen = 0; seen < node->children; child++) {
        if (tree->nodes[child].parent != index)
            continue;
        lay_out(tree, child, node->x - (node->children - 1) * ACROSS / 2, free_x);
        last_x = tree->nodes[child].x;
        if (seen++ == 0)
            first_x = last_x;
    }
    if (node->children > 0)
        node->x = (first_x + last_x) / 2;
    free_x[node->depth] = node->x + ACROSS;
}

static int top_of(const tree_node *node)
{
    return MARGIN + (int)node->depth * DOWN;
}

static void draw_edge(const search_tree *tree, const tree_node *node)
{
    const tree_node *parent = &tree->nodes[node->parent];
    int u = tree->unit;
    int top = (top_of(parent) + SIDE) * u;
    print("<path d=\"M%d %dv%dH%dV%d\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" "
          "stroke-linejoin=\"round\"/>\n",
          (MARGIN + parent->x + SIDE / 2) * u, top, (DOWN - SIDE) * u / 2,
          (MARGIN + node->x + SIDE / 2) * u, top_of(node) * u,
          node->fruitful ? SOLVED_COLOUR : "#777", node->fruitful ? u / 2 : u / 4);
}

/* A tick or a cross, centred on a point of the lattice. */
static void draw_sign(const search_tree *tree, int x, int y, bool solved)
{
    print("<path transform=\"scale(%d) translate(%d %d)\" d=\"%s\" fill=\"none\" stroke=\"%s\" "
          "stroke-width=\".7\" stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n",
          tree->unit, x, y, solved ? "M-1.4 0l1 1.1 2-2.3" : "M-1-1l2 2m0-2-2 2",
          solved ? SOLVED_COLOUR : DEAD_COLOUR);
}

static void draw_node(const search_tree *tree, int index)
{
    const tree_node *nodes = tree->nodes;
    const tree_node *node = &nodes[index];
    int u = tree->unit;
    int left = MARGIN + node->x;
    bool solved = node->depth == tree->board->n;
    print("<g class=\"%s\" transform=\"translate(%d %d)\">",
          solved           ? "solution"
          : node->children ? "step"
                           : "dead-end",
          left * u, top_of(node) * u);
    if (node->children == 0)
        print("<path d=\"M0 0H%dV%dH0z\" stroke=\"%s\" stroke-width=\"%d\"/>", SIDE * u, SIDE * u,
              solved ? SOLVED_COLOUR : DEAD_COLOUR, u * 4 / 5);
    print("<use xlink:href=\"#board\"/>\n");
    for (const tree_node *queen = node; queen > nodes; queen = &nodes[queen->parent])
        svg_queen(tree->board, tree->board->n > MAX_FINE_SIZE ? "bold-queen" : "queen",
                  queen->depth - 1, queen->column);
    for (uint32_t column = 0; column < tree->board->n; column++)
        if (node->refused >> column & 1 && !tree->board->marks[node->depth][column])
            svg_use("refused", node->depth, column);
    if (index > 0)
        print("<text x=\"%d\" y=\"%d\" font-size=\"%d\" text-anchor=\"end\">%d</text>",
              SIDE * u / 2 - u * 2 / 3, -u * 4 / 5, u * 9 / 4, index);
    print("</g>\n");
    if (node->children == 0)
        draw_sign(tree, left + SIDE / 2, top_of(node) + SIDE + 2, solved);
}

/* One line that says what the marks mean. */
static void draw_key(const search_tree *tree, int x, int y)
{
    static const struct {
        int x;
        const char *text;
    } entries[] = {
        {2, "solution"}, {17, "dead end"}, {33, "square ruled out"}, {57, "1, 2, 3: order tried"}};
    int u = tree->unit;
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        print("<text x=\"%d\" y=\"%d\" font-size=\"%d\" text-anchor=\"start\">%s</text>\n",
              (x + entries[i].x) * u + u / 2, y * u + u * 3 / 4, u * 9 / 4, entries[i].text);
    draw_sign(tree, x, y, true);
    draw_sign(tree, x + entries[1].x - 2, y, false);
    print("<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"" DEAD_COLOUR "\"/>\n",
          (x + entries[2].x - 1) * u, y * u, u * 2 / 3);
}

static void draw_tree(search_tree *tree)
{
    int n = (int)tree->board->n;
    int percent = 20 + 120 / n; /* a board takes 48 pixels, and 8 more for each row */
    int free_x[MAX_PICTURE_SIZE + 1] = {0};
    lay_out(tree, 0, 0, free_x);
    int width = 0;
    int height = 0;
    for (int depth = 0; depth <= n && free_x[depth] > 0; depth++) {
        if (free_x[depth] > width)
            width = free_x[depth];
        height = MARGIN + depth * DOWN + SIDE + MARGIN + KEY_HEIGHT;
    }
    width += 2 * MARGIN + SIDE - ACROSS;
    int page_width = width > KEY_WIDTH + 2 * MARGIN ? width : KEY_WIDTH + 2 * MARGIN;

    tree->unit = n * SQUARE / SIDE;
    svg_start(tree->board, "The search, one queen at a time", page_width * tree->unit,
              height * tree->unit, percent, true);
    print("<defs><circle id=\"refused\" cx=\"20\" cy=\"20\" r=\"9\" fill=\"" DEAD_COLOUR
          "\"/>\n<g id=\"bold-queen\"><rect width=\"40\" height=\"40\" rx=\"6\"/><use "
          "xlink:href=\"#crown\" fill=\"#fff\" transform=\"translate(5 "
          "5)scale(.75)\"/></g></defs>\n");
    draw_key(tree, (page_width - KEY_WIDTH) / 2 + 2, height - KEY_HEIGHT / 2);
    print("<g transform=\"translate(%d)\">\n", (page_width - width) * tree->unit / 2);
    for (int fruitful = 0; fruitful <= 1; fruitful++) /* the ways to a solution lie on top */
        for (int i = 1; i <= tree->queens; i++)
            if (tree->nodes[i].fruitful == fruitful)
                draw_edge(tree, &tree->nodes[i]);
    for (int i = 0; i <= tree->queens; i++)
        draw_node(tree, i);
    print("</g>\n</svg>\n");
}

queens_status svg_tree(const printer *p, uint64_t limit)
{
    search_tree *tree = calloc(1, sizeof *tree);
    if (!tree)
        return QUEENS_NO_MEMORY;
    tree->board = &p->picture;
    tree->wanted = limit;
    queens_status status = queens_trace(p->puzzle, record_square, record_solution, tree);
    if (status == QUEENS_STOPPED)
        status = tree->wanted == 0 ? QUEENS_OK : QUEENS_TOO_LARGE;
    if (status == QUEENS_OK || status == QUEENS_NONE)
        draw_tree(tree);
    free(tree);
    return status;
}
