/* How another program's output is read: its best boards teach its layout.
 *
 * A *model* is a solution, or a whole grid with one queen in each row. Prose is almost never a
 * model by accident, so the reader keeps the *form* of each: how its squares are written. Given
 *
 *     Way 1: 2 4 1 3
 *     Way 2: 3 1 99
 *     Tried 2,003 nodes
 *
 * the first line teaches "numbers with spaces between, after the word Way". The second fits that
 * form, so it is a faulty board. The third does not, so it is no board. Text is also a faulty
 * board if it has a board's shape: rows of a few symbols, or a run of small numbers. That reading
 * need not be exact, because it can only keep the status from being 0.
 *
 * next_board.c walks through the tokens of scanner.c, and asks at each whether a board starts
 * there. The finders answer: grids.c (with rows.c and grid_form.c), lists.c (with runs.c and
 * large_list.c), table.c and fen.c. boards.c learns from what they find, and delivers it, with the
 * help of headings.c and twins.c. repeat.c is the quick way through the boards that are written
 * like earlier ones. */
#ifndef QUEENS_READ_READER_H
#define QUEENS_READ_READER_H

#include "base/bits.h"
#include "boards.h"
#include "scanner.h"
#include "text/array.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_FORMS = 32,
    HASHES = 1 << 12,
    MOST_MARGIN = 2,
    MOST_WIDTH = MAX_GRID_SIZE + 2 * MOST_MARGIN,
    SHEET_SIGNS = 1 << 16,
    MOST_HEADING_NUMBERS = 16,
    MOST_REPEATED_SIZE = 64,
    LARGE_GRID = 64
};

/* What a square is: a word, as in 0 1 0 0 and | |Q| | |; a character, as in .Q..; a field, which is
 * anything between spaces, as in --- <Q> and |_| |Q|; or, where free squares are blank, whatever
 * stands at a certain distance from the start of the line. */
typedef enum { BY_WORD, BY_CHARACTER, BY_FIELD, BY_DISTANCE, CUTS } row_cut;

/* Column 4 of row 2 on a 4 x 4 board is 4, or square 8, or bit 8. */
typedef enum { COLUMN, SQUARE_NUMBER, COLUMN_BIT } column_code;

typedef struct {
    board_style style;
    bool is_known;  /* a model has taught it */
    bool has_stray; /* that model's line ended in one more number or queen */

    /* Of a grid. */
    row_cut cut;
    uint32_t punctuation; /* between the squares of a row */
    uint32_t n;
    uint32_t width, height;  /* n and 1; or n * n and n, for a grid on one line */
    uint32_t left, right;    /* the numbers and frames at each end of a row */
    uint32_t indent, stride; /* BY_DISTANCE: column c is character indent + c * stride */
    sign queen, free, shade;
    bool numbered; /* any number up to n is a queen */

    /* Of a list. */
    uint32_t period;            /* the numbers for each queen */
    uint32_t column;            /* which of them is the column; the one before it is the row */
    uint32_t gaps[MOST_PERIOD]; /* after each of them */
    uint32_t base, row_base;
    symbol bracket; /* just before the first number, or 0 */
    bool indexed;   /* the solution's own number comes first */
    uint32_t label; /* the word of "Solution 2:" just before it, or 0 */
    column_code code;
} form;

static inline bool has_blanks(const form *f)
{
    return f->free == BLANK || f->shade == BLANK;
}

/* Where the text of a queen ends: that of its row, in a grid. */
typedef struct {
    uint64_t end;
    queens_square square;
} mark;

/* What a finder has read. It is kept for the next use, since `board` points into it. */
typedef struct {
    board board;
    form form;
    uint64_t start; /* where the text of its first queen or row starts, for repeat.c */
    uint64_t end, end_line;
    bool is_model;
    bool is_whole; /* a grid with all its rows, evenly spaced */
    bool is_firm;  /* a whole grid of a known form, or with no square that its form lacks */
    enum { NO_LABEL, COLUMN_NUMBERS, BOARD_NUMBER } may_be_label; /* as 1 2 3 4 and [2] may */
    bool is_large;     /* a list that is still to be read, by read_large_list */
    const char *doubt; /* NULL, or why it cannot be read for sure */

    uint32_t *columns, room;
    queens_square extra[MAX_GRID_SIZE];
    sentence flaw;
    mark marks[MOST_REPEATED_SIZE];
    uint32_t mark_count;
} draft;

typedef struct {
    uint64_t start, end, line;
    uint32_t value;
    uint32_t word; /* the last before it on its line, or 0 */
    gap gap;
} number;

/* A number between two boards, which may be the size of the second. */
typedef struct {
    uint32_t value;
    uint32_t context;  /* a hash of the word before it and the character after it */
    bool follows_n;    /* as in n = 8 */
    bool is_explained; /* a title that words follow, as in "Solution 3: none" */
    uint64_t line;
} heading_number;

typedef struct {
    heading_number numbers[MOST_HEADING_NUMBERS]; /* the latest, in a ring */
    size_t count;
    uint64_t sizes;           /* a bit for each that is named as the first board's was */
    heading_number titles[2]; /* the last numbers after the word "Solution", the latest first */
    size_t title_count;
} heading;

/* The last board that counted. */
typedef struct {
    uint64_t hash;   /* of its size and its queens' squares */
    unsigned styles; /* a bit for each that it has been written in */
} twin_finder;

/* What a header has said: lines of so many fields hold a list of n, from field `first` on. */
typedef struct {
    uint64_t line;
    uint32_t fields, first, n;
    bool has_dividers;
} table;

typedef struct repeater repeater;

typedef struct {
    scanner text;
    const board_search *search;
    uint32_t least; /* the smallest size that is looked for */

    /* What the models have taught. */
    form forms[MOST_FORMS]; /* the latest first */
    size_t form_count;
    bool leads[HASHES];         /* the words that have stood before one */
    bool size_contexts[HASHES]; /* of the numbers before the first that were its size */
    table table;
    bool has_lists;
    bool trusts_digits; /* no board has been found, so a few digits among words may be one */
    uint32_t n;

    /* The last board, and what has come since. */
    uint64_t boards, last_end, last_line;
    form last_form;
    heading heading;
    heading_number last_title; /* the board's own; its line is 0 unless the first board had one */
    twin_finder twins;
    repeater *repeater;

    /* Room to work in. */
    draft drafts[2], spare_drafts[2]; /* for a grid and a list; the spares, to look ahead */
    sign sheet[SHEET_SIGNS];
    ARRAY_OF(number) numbers; /* from where a list could start */
    place past_numbers;
} reader;

static inline void hand_over(reader *r, const board *b)
{
    r->text.failed = r->text.failed || !r->search->take(r->search->user, b);
}

/* Moves on to the next board that starts before `horizon`; NULL if there is none. */
draft *next_board(reader *r, place *p, uint64_t horizon);

/* ---- The finders: each says whether a board starts at `p` ---- */

bool find_grid(reader *r, const place *p, bool wants_model, draft *d);
bool find_list(reader *r, const place *p, draft *d);
bool find_fen(reader *r, const place *p, draft *d);
bool find_record(reader *r, const place *start, draft *d);
void note_header(reader *r, const place *start); /* if this line is one, for find_record */
bool read_large_list(reader *r, const place *p, draft *d); /* moves the window past it */

/* ---- draft.c: what they share ---- */

bool start_board(reader *r, draft *d, const place *p, const form *f, uint32_t n); /* no queens */
void place_queen(draft *d, uint32_t row, uint32_t column, uint64_t end);
void set_flaw(draft *d, sentence flaw); /* keeps the first */
bool check_solved(reader *r, draft *d); /* sets is_solved, and is_model if so */

/* Of two readings of the same text, the one with the higher grade is better. A small solution can
 * hide in a large grid, so among firm grids the size comes first. */
static inline uint32_t grade(const draft *d)
{
    if (d->is_firm)
        return 3 * d->board.n + d->is_model + d->board.is_solved;
    return d->board.is_solved || d->is_large ? 2 : d->is_whole;
}

/* Whether a word on the line leads up to `p`, and the nearest has never led up to a model. */
static inline bool has_strange_lead(const reader *r, const place *p)
{
    return p->word_line == p->token.line && !r->leads[p->words[0] % HASHES];
}

/* A prompt can stand before the first board, since what the user typed is not in the output. */
static inline bool has_known_lead(const reader *r, const place *p)
{
    return !has_strange_lead(r, p) || (r->boards == 0 && p->follows_colon);
}

/* Whether a heading could give this number to the next board, counting from 0 or 1. */
static inline bool is_next_board(const reader *r, uint32_t value)
{
    return value - r->boards <= 1;
}

/* twins.c: whether this is the last board again, in a style that it has not had yet. */
bool is_twin(twin_finder *last, const board *b);

static inline void expect_no_twin(twin_finder *last)
{
    last->styles = ~0U;
}

/* ---- headings.c ---- */

/* The size that the heading gives a list of so many queens; 0 if it names none. */
uint32_t named_size(const reader *r, uint32_t queens);

/* The headings of a long output, and the lines of a log, count their way to 1302 and 100001. */
bool is_counter(const reader *r, uint32_t value);

void note_heading_token(reader *r, const place *p); /* any that starts no board */
void learn_size_contexts(reader *r, uint32_t n);

/* Delivers what the heading promised in vain. */
void end_heading(reader *r, bool board_follows);

/* ---- rows.c and grid_form.c ---- */

typedef struct {
    sign *signs; /* one for each square; room for MOST_WIDTH */
    uint32_t count;
    uint64_t line, end, end_line;
    uint64_t kinds;                   /* the kind_of each sign */
    bool has_stroke, has_other_marks; /* a rule such as +---+ has only the first */
} grid_row;

/* One of 64 bits. The queen's symbols have one to themselves. */
static inline uint64_t kind_of(sign s)
{
    return bit(is_queen_symbol(s) ? 0 : 1 + (hash_on(0, s) >> 8) % 63);
}

enum { GARBAGE = NUMBER_SIGN + UNUSABLE };

/* These move `p` past the row. The first row fills in the form's punctuation. The second passes
 * over labels and rules, and finds no squares if a line of prose comes first. */
grid_row cut_row(reader *r, form *f, place *p, sign *signs);
grid_row next_row(reader *r, form *f, place *p, sign *signs);

/* Whether a row could start here that is cut without regard to what its tokens are. */
static inline bool starts_text(row_cut cut, const place *p)
{
    bool follows_prefix = cut == BY_FIELD && (p->before.kind == COLON ||
                                              (p->before.kind == PROSE && p->token.kind != COLON));
    return (p->before.kind == BREAK || follows_prefix) && p->token.kind != BREAK &&
           p->token.kind != PROSE;
}

bool is_queen(const form *f, sign s);
bool is_known_sign(const form *f, sign s); /* a queen, or a free square of either shade */
bool has_few_signs(const grid_row *w);     /* unlike a list, or most lines of text */

/* Whether row y, counted from 0, is as far below the one before as the second is below the first.
 */
static inline bool is_evenly_spaced(uint64_t lines[2], uint32_t y, uint64_t line)
{
    if (y < 2)
        lines[y] = line;
    return y < 2 || line == lines[0] + y * (lines[1] - lines[0]);
}

/* Fills in a form that has only its cut. False if the rows at `p` have none. */
bool measure_grid(reader *r, form *f, const place *p);

/* ---- runs.c ---- */

/* Some numbers in which the text between them repeats. */
typedef struct {
    form form;
    uint32_t first, queens; /* `first` is the position in r->numbers */
    uint32_t part; /* 0, or the size of the boards that it may hold with nothing between them */
    bool is_large, is_endless; /* either is not followed to its end; the second is no list */
} run;

bool start_numbers(reader *r, const place *p); /* false if there is no memory */
number nth_number(reader *r, uint32_t i);      /* it has no gap if the text has no more */

/* The run at `p` with so many numbers for each queen. False if none starts there. */
bool measure_run(reader *r, const place *p, uint32_t period, run *u);
bool is_out_of_step(reader *r, const run *u);
bool has_index(reader *r, const place *p, const run *u);
bool is_in_log(reader *r, const place *p, const run *u);

/* ---- repeat.c ---- */

enum { WORD = sizeof(uint64_t) };

/* The next `size` bytes, or a word of them. May read 7 bytes more. */
static inline uint64_t word_at(const char *at, size_t size)
{
    return load_word((const uint8_t *)at) &
           (size < WORD ? low_bits(8 * (unsigned)size) : UINT64_MAX);
}

repeater *new_repeater(void); /* give it to free */
void forget_repeats(repeater *all);

/* Learns from a board that comes after the one that ended at r->last_end. */
void learn_repeat(reader *r, draft *d);
void read_repeats(reader *r); /* delivers such boards from in->at on */

#endif
