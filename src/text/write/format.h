/* The formats that -f names, and the printer that writes boards in one of them. */
#ifndef QUEENS_WRITE_FORMAT_H
#define QUEENS_WRITE_FORMAT_H

#include "picture.h"

enum { MAX_SVG_BOARDS = 1000, MAX_TREE_QUEENS = 500 };

/* The things that a format may be asked to print. Every format prints solutions. */
typedef enum { OF_SOLUTIONS, OF_TRACE, OF_PUZZLE, OF_TOTALS, OF_VERDICTS } subject;

typedef struct printer printer;

/* A function that is NULL is not needed, or prints something that the format cannot. */
typedef struct {
    const char *name;
    uint32_t max_size;
    uint32_t max_boards; /* 0 for any number */
    const char *label;   /* stands before a solution's number */
    char separator;      /* follows every number */
    bool is_json;        /* the checker can report in it, but a trace's lines would spoil it */

    bool (*prepare)(printer *p);      /* false if there is no memory */
    queens_visit *solution;           /* its user is the printer; false once a write has failed */
    void (*finish)(const printer *p); /* prints the solutions, if it held them back */
    void (*puzzle)(printer *p);
    void (*totals)(const printer *p, const queens_total *by_square);

    /* Draws the plain recursion as far as its `limit`-th solution. QUEENS_TOO_LARGE, with nothing
     * printed, if that places more than MAX_TREE_QUEENS. */
    queens_status (*tree)(const printer *p, uint64_t limit);
} format;

/* NULL if there is no such format. */
const format *format_named(const char *name);

bool format_prints(const format *f, subject what);

/* "dots, chess or svg": the formats that print this. */
sentence format_names(subject what);

/* A number in decimal and the format's separator, in eight bytes that one store can copy. */
typedef struct {
    char text[7];
    uint8_t length;
} numeral;

struct printer {
    const format *format;
    const queens_puzzle *puzzle;
    uint32_t n, base;
    unsigned class_size;    /* set it before a solution to have it printed; 0 leaves it out */
    uint64_t first, number; /* the numbers of the first solution and of the next */

    /* The tables and the label that printer.h describes. */
    numeral *numerals, *endings;
    char label[32];
    size_t label_length;
    const numeral *label_endings;
    uint64_t label_start, label_end;

    char *empty_board; /* the text of it, for grid and dots */
    size_t row_bytes;
    picture picture; /* for chess and svg */
};

/* The puzzle must be within the format's max_size, and `skipped` solutions come before the first.
 * False if there is no memory. Call printer_end either way. */
bool printer_start(printer *p, const format *f, const queens_puzzle *puzzle, uint32_t base,
                   bool colour, uint64_t skipped);

/* If `complete`, first prints the solutions that were held back. */
void printer_end(printer *p, bool complete);

static inline uint64_t solutions_printed(const printer *p)
{
    return p->number - p->first;
}

#endif
