/* How another program's output is read: its best boards teach its layout.
 *
 * A *model* is a solution, or a whole grid with one queen in each row. Prose is almost never a
 * model by accident. So the reader first looks only for models, and keeps the *form* of each: how
 * its squares are written. Then it goes through the text that is left between them. Given
 *
 *     Way 1: 2 4 1 3
 *     Way 2: 3 1 99
 *     Tried 2,003 nodes
 *
 * the first line teaches "numbers with spaces between, after the word Way". The second fits that
 * form, so it is a faulty board. The third does not, so it is no board. What is left is also a
 * faulty board if it has a board's shape: rows of a few symbols, or a run of small numbers. That
 * reading need not be exact, because it can only keep the status from being 0.
 *
 * tokens.c cuts a batch of text into tokens, and boards.c walks through them. The boards are found
 * by grids.c (with rows.c and grid_form.c), lists.c (with runs.c and large_list.c) and fen.c.
 * repeat.c is the quick way through those that are written like earlier ones. */
#ifndef QUEENS_READ_READER_H
#define QUEENS_READ_READER_H

#include "boards.h"
#include "tokens.h"

#include <inttypes.h>
#include <string.h>

enum {
    LEAST_SIZE = 4, /* smaller boards look like anything, so they need a given size */
    MOST_FORMS = 16,
    MOST_PERIOD = 3,
    HASHES = 1 << 12,
    SHEET_SIGNS = 1 << 16,
    MOST_BEFORE_BYTES = 200,
    MOST_REPEATED_SIZE = 64,
    MOST_PIECE_BYTES = 1000,
    PIECE_BITS = 13
};

/* What a square is: a character, as in .Q..; a word, as in 0 1 0 0 and | |Q| | |; or, where free
 * squares are blank, whatever stands at a certain distance from the start of the line. */
typedef enum { BY_CHARACTER, BY_WORD, BY_DISTANCE, CUTS } row_cut;

typedef struct {
    row_cut cut;
    uint32_t n;
    uint32_t width, height; /* n and 1; or n * n and n, for a grid on one line */
    uint32_t label; /* how the text before the first row ends, since each row may have the like */
    uint32_t left, right;    /* the numbers and frames at each end of a row */
    uint32_t indent, stride; /* BY_DISTANCE: column c is character indent + c * stride */
    sign queen, free, shade;
    bool numbered; /* any number up to n is a queen */
} grid_form;

/* Column 4 of row 2 on a 4 x 4 board is 4, or square 8, or bit 8. */
typedef enum { COLUMN, SQUARE_NUMBER, COLUMN_BIT } column_code;

typedef struct {
    board_style style;
    uint32_t period;            /* the numbers for each queen */
    uint32_t column;            /* which of them is the column; the one before it is the row */
    uint32_t gaps[MOST_PERIOD]; /* after each of them */
    uint32_t base, row_base;
    symbol bracket; /* just before the first number, or 0 */
    bool indexed;   /* the solution's own number comes first */
    uint32_t label; /* the word of "Solution 2:" just before it, or 0 */
    column_code code;
} list_form;

typedef struct {
    board board;
    const token *start, *end;
    bool sized; /* its shape shows its size, so no heading has to name that */
    bool indexed;
    const char *first_piece; /* for repeat.c: the end of the token before its first queen or row */
} find;

/* Where the text of a queen ends: that of its row, in a grid. */
typedef struct {
    const char *end;
    queens_square square;
} mark;

/* What a board that is being read points to. */
typedef struct {
    uint32_t *columns, room;
    queens_square extra[MAX_GRID_SIZE];
    char flaw[100];
    mark marks[MOST_REPEATED_SIZE];
    uint32_t mark_count;
} draft;

/* The text from one mark to the next. */
typedef struct {
    uint32_t offset;
    uint16_t size, lines;
    uint8_t place, row, column; /* `place` counts the pieces before it in its board */
} piece;

typedef struct {
    board board; /* its n is 0 if there is nothing to repeat */
    char before[MOST_BEFORE_BYTES + 1];
    uint32_t lines_before;
    piece pieces[1 << PIECE_BITS]; /* a hash table */
    uint16_t least_size[MOST_REPEATED_SIZE];
    uint32_t piece_count, text_size;
    char text[1 << 20];
} repeater;

typedef struct {
    input *in;
    const board_search *search;
    uint64_t line; /* of in->at */
    bool failed;
    uint32_t least; /* the smallest size that is looked for */

    batch batch;
    const token *from, *limit; /* a board may lie between these */
    bool wants_faults;         /* false while looking for models */
    bool cut_off;              /* a reading has met the end of the batch, but the text goes on */
    const token *large;        /* where that reading started, if it can go on from batch to batch */
    grid_form large_form;      /* its n is 0 for a list */
    size_t batch_bytes;
    size_t quiet_size; /* the bytes from in->at on that are known to hold no board */
    uint64_t quiet_lines;
    bool slides; /* such a grid is being read */

    /* What the models have taught. */
    grid_form grids[MOST_FORMS];
    list_form lists[MOST_FORMS];
    size_t grid_count, list_count;
    bool leads[HASHES];          /* the words that have stood before one */
    bool size_words[HASHES];     /* the words round a number that was the first one's size */
    uint8_t endings[AS_FEN + 1]; /* for each style, a bit for each way that its lines have ended */
    bool has_model, has_fen;
    bool trusts_digits; /* nothing better has been found than a few digits among words */
    uint32_t n, base;

    /* The last board. */
    uint64_t boards;
    find last;
    uint64_t last_line; /* where it ends */
    uint32_t twin[MAX_GRID_SIZE], twin_size;
    unsigned twin_styles;
    repeater repeater;

    /* Room to work in. */
    draft drafts[2], *draft; /* for models, for faults, and the one in use */
    sign sheet[SHEET_SIGNS];
} reader;

/* Each looks for a model that starts at `t`, or with r->wants_faults for any board. */
bool find_grid(reader *r, const token *t, find *found);
bool find_list(reader *r, const token *t, find *found);
bool find_fen(reader *r, const token *t, find *found);

bool grid_is_below(reader *r, const token *t); /* whether one starts within two lines */

void forget_repeats(repeater *p);
void learn_repeat(reader *r, const char *from,
                  const find *found); /* `from` ends the board before */
bool read_repeats(reader *r); /* delivers such boards from in->at on; false if there is none */

/* These read the board at r->large. */
bool read_large_list(reader *r, find *found); /* moves in->at past it */
bool read_large_grid(reader *r, find *found);

/* ---- What boards.c does for the others ---- */

bool start_board(reader *r, board *b, uint32_t n); /* without queens */
void place_queen(reader *r, board *b, uint32_t row, uint32_t column, const char *end);
void set_flaw(reader *r, board *b, const char *format, ...) LIKE_PRINTF(3); /* keeps the first */
bool check_solved(reader *r, board *b);                                     /* sets b->is_solved */

/* Whether a word on the line leads up to `t`, and the nearest has never led up to a solution. */
bool has_strange_lead(const reader *r, const token *t);

/* The size that the text from r->from to `t` gives a list of so many queens; 0 if it names none. */
uint32_t named_size(const reader *r, const token *t, uint32_t queens);

/* Starts a new batch at `t` if that is past the middle of this one. Returns where `t` is then. */
const token *slide(reader *r, const token *t);

/* These end the reading, and return false. */
bool give_up(reader *r, uint64_t line, const char *format, ...) LIKE_PRINTF(3);
bool run_out_of_memory(reader *r);

#endif
