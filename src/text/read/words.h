/* The characters and words of a text that holds boards, for both --check and --board. */
#ifndef QUEENS_READ_WORDS_H
#define QUEENS_READ_WORDS_H

#include "input.h"

/* A place in the window. Readers copy one in order to look ahead. */
typedef struct {
    const char *at, *end;
    uint64_t line;
} cursor;

/* What a character does. INK is part of a word, and COLON ends a label or a prompt. */
typedef enum { INK, SPACE, BREAK, COMMA, BAR, QUOTE, OPEN, CLOSE, COLON, END, RARE } role;

extern const uint8_t ascii_roles[128];
role step_rare(cursor *p, symbol *c);
void skip_invisible(cursor *p); /* byte order marks, joiners and the like */

/* Moves past one character. Invisible ones are left out. */
static inline role step(cursor *p, symbol *c)
{
    *c = (uint8_t)*p->at;
    if (*c >= 0x80 || ascii_roles[*c] == RARE)
        return step_rare(p, c);
    p->at++;
    return (role)ascii_roles[*c];
}

/* Moves past the next character only if it has this role. */
static inline bool step_if(cursor *p, role wanted, symbol *c)
{
    cursor next = *p;
    if (step(&next, c) != wanted)
        return false;
    *p = next;
    return true;
}

/* What is written on a square: a character, or a hash of several with WORD_SIGN set. A word that
 * holds a digit has NUMBER_SIGN set instead, and is its own value if that is small. */
typedef uint32_t sign;
enum { NUMBER_SIGN = 1 << 29, WORD_SIGN = 1 << 30, BLANK = ' ' };

static inline sign sign_of(symbol c)
{
    return is_digit(c) ? NUMBER_SIGN + (c - '0') : c;
}

static inline bool is_queen_symbol(sign s)
{
    return s == 'Q' || s == 'q' || s == 0x265b || s == 0x2655; /* the last two are ♛ and ♕ */
}

/* Whether rules and frames are drawn with it. */
static inline bool is_frame(sign s)
{
    return s == '+' || s == '-' || s == '_' || s == '=' || s == '`' || (s >= 0x2500 && s < 0x2580);
}

/* In any script. */
static inline bool is_alphabetic(symbol c)
{
    return is_letter(c) || (c >= 0xd8 && c < 0x2000) || (c >= 0x3040 && c < 0xd800) ||
           c == NOT_UTF8;
}

static inline uint32_t hash_on(uint32_t hash, symbol c)
{
    return (hash + c) * 0x9e3779b1U;
}

uint32_t count_lines(const char *from, const char *to); /* that end between these */

/* The few English words that mean something to a reader. Each is a bit, so a set fits in a byte. */
typedef enum {
    UNKNOWN_WORD = 0,
    TRUTH_WORD = 1,    /* true, false */
    NO_VALUE_WORD = 2, /* None, null */
    ROW_WORD = 4,
    QUEEN_WORD = 8,   /* queen, column */
    BOARD_WORD = 16,  /* solution, final */
    FIGURES_WORD = 32 /* nodes, history */
} word_sense;

word_sense sense_of(const char *word, size_t length); /* in any letter case */

/* Huge and negative numbers get values from UNUSABLE on, where -1 can still be told from -2. One
 * with a fraction has FRACTION added. */
enum { UNUSABLE = 1 << 28, FRACTION = 2 * UNUSABLE };

static inline bool starts_number(const char *at)
{
    return is_digit((symbol)at[0]) ||
           (at[0] == '-' && is_digit((symbol)at[1]) && !is_digit((symbol)at[-1]));
}

/* These move past the number that starts here. The second also takes 2. and 2.00 and 1.20e+01, as
 * NumPy and spreadsheets write whole numbers. */
static inline uint32_t read_integer(const char **at)
{
    const char *p = *at;
    bool negative = *p == '-';
    uint32_t value = 0;
    for (p += negative; is_digit((symbol)*p); p++)
        value = value < UNUSABLE ? value * 10 + (uint32_t)(*p - '0') : UNUSABLE;
    *at = p;
    return (negative && value > 0) || value >= UNUSABLE ? UNUSABLE + value % UNUSABLE : value;
}

uint32_t read_numeral(const char **at);

/* The value of a word such as 12, 1.0 or True, which it moves past; or -1 if it is no such word. */
int32_t read_value(cursor *p);

/* After an opening bracket, moves past the rest of a square such as [Q] or [ ]. */
bool read_bracketed_sign(cursor *p, sign *s);

/* One rank of a position in FEN, such as 4Q3. */
typedef struct {
    uint64_t width;
    uint32_t queens; /* those in the columns that a grid can have */
    char stranger;   /* its first letter that is no queen, or 0 */
} fen_rank;

/* `columns` is NULL, or gets those of its queens. */
fen_rank read_fen_rank(const char **at, uint16_t columns[MAX_GRID_SIZE]);

/* The number of ranks if the text here could be a position in FEN, and else 0. */
size_t count_fen_ranks(const char *at);

#endif
