/* Walks through a text, token by token. A place remembers what led up to it, so nothing ever has to
 * look back; to look ahead, copy the place. */
#ifndef QUEENS_READ_SCANNER_H
#define QUEENS_READ_SCANNER_H

#include "text/read/words.h"

/* A token's kind is one of these, or the role of its characters. INK is a run of other marks. */
enum {
    NUMBER = RARE + 1,
    LETTERS,
    PROSE,  /* three different letters, besides any queen */
    NOTHING /* between two commas, bars, brackets or quotes, where a square could stand */
};

enum {
    LEAST_SIZE = 4, /* smaller boards look like anything, so they need a given size */
    MOST_PERIOD = 3 /* the numbers for one queen of a list */
};

typedef struct {
    uint64_t start, end, line; /* the first two are offsets in the text */
    uint32_t value;            /* of a number; else the character, or a hash of several */
    uint8_t kind;
    bool has_decimals;
    uint8_t sense; /* a word_sense */
} token;

/* The text between two numbers, spaces aside. */
typedef struct {
    uint32_t hash; /* 0 if there is no number before it, or it is too long for a list */
    uint8_t tokens;
    char file; /* the b of b4, or 0 */
    bool breaks, has_prose;
    bool names_queen; /* with a word such as "row" */
} gap;

enum { EMPTY_HASH = 1, LEAD_WORDS = 4, RECENT_TOKENS = 1 << 10 };

typedef struct {
    token token, before;
    uint64_t next_line; /* after the token */
    gap gap;
    struct {
        uint32_t value, gap_hash;
    } earlier[MOST_PERIOD]; /* the last numbers, the nearest first */
    uint32_t punctuation;   /* a hash of all since the last square; 0 if that was in another row */
    uint32_t words[LEAD_WORDS]; /* the last, and then any that lead up to that */
    uint64_t word_line;
    uint8_t sense;      /* of the last word */
    uint8_t topic;      /* the sense of a label's first word, up to the next number */
    bool in_label;      /* that word has come, and its label has not ended */
    bool follows_colon; /* a colon has come after the last word, on its line */
    bool in_list;       /* the last bracket was a [ */
    bool is_long; /* and since then a number has been too large for a grid, or a line has filled */
    uint64_t bracket_start;
} place;

typedef struct {
    input *in;
    uint64_t limit;    /* a token that starts here or later is the END */
    uint64_t progress; /* in->bytes_read when a board was last seen */
    struct {
        uint64_t from; /* the offset that it was read from */
        token token;
    } recent[RECENT_TOKENS]; /* each is asked for several times, by one finder after another */
    bool failed;             /* in->problem says why, and every token is the END */
} scanner;

place place_at(scanner *s, uint64_t offset, uint64_t line);
void advance(scanner *s, place *p);

/* Moves on to the same place in a copy of the text. */
static inline void shift_place(place *p, uint64_t bytes, uint64_t lines)
{
    p->before.start += bytes;
    p->before.end += bytes;
    p->before.line += lines;
    p->token.start += bytes;
    p->token.end += bytes;
    p->token.line += lines;
    p->next_line += lines;
}

/* A program in an endless loop prints the same over and over. If the text from in->at to `p` does
 * that, this moves both on to near where it stops. */
void skip_echoes(scanner *s, place *p);

/* These end the reading, and return false. */
bool give_up(scanner *s, uint64_t line, const char *reason);
bool run_out_of_memory(scanner *s);

static inline bool is_word(const token *t)
{
    return t->kind == LETTERS || t->kind == PROSE;
}

static inline bool is_square(const token *t)
{
    return t->kind == INK || t->kind == NUMBER || t->kind == LETTERS || t->kind == NOTHING;
}

static inline bool is_divider(const token *t)
{
    return t->kind == COMMA || t->kind == BAR;
}

static inline bool ends_line(const token *t)
{
    return t->kind == BREAK || t->kind == END;
}

/* The last word before the token, if it is on the same line; else 0. */
static inline uint32_t word_on_line(const place *p)
{
    return p->word_line == p->token.line ? p->words[0] : 0;
}

static inline bool follows_word(const place *p, word_sense sense)
{
    return p->word_line == p->token.line && p->sense == sense;
}

/* As in "Solution 2" and "Final board:", but not "End of solution 2" or "Solution time:". */
static inline bool follows_title(const place *p)
{
    return p->topic == BOARD_WORD && p->sense == BOARD_WORD;
}

/* Whether the token is part of the same word as the one before. */
static inline bool is_joined(const place *p)
{
    return p->token.start == p->before.end && (is_square(&p->token) || is_word(&p->token)) &&
           (is_square(&p->before) || is_word(&p->before));
}

#endif
