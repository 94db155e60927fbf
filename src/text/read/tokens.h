/* A stretch of text as an array of tokens, and its numbers as a second array. */
#ifndef QUEENS_READ_TOKENS_H
#define QUEENS_READ_TOKENS_H

#include "text/array.h"
#include "words.h"

/* A token's kind is one of these, or the role of its characters. INK is a run of other marks. */
enum { NUMBER = RARE + 1, LETTERS, PROSE /* three different letters, besides any queen */ };

enum { MOST_LEAD_TOKENS = 32 }; /* before a board on its line */

typedef struct {
    const char *at;
    uint64_t line;
    uint32_t size;
    uint32_t value;  /* of a number; else the character, or a hash of several */
    uint32_t number; /* how many numbers come before it */
    uint8_t kind;
    bool joined; /* it is part of the same word as the token before */
} token;

typedef struct {
    const token *token;
    uint32_t value;
    uint32_t gap; /* a hash of the text since the last number; 0 if that is too long for a list */
    char file;    /* the b of b4, or 0 */
    bool breaks, has_prose, names_queen; /* what the gap holds; the last is a word such as "row" */
} number;

/* The first token is a BREAK, and the last few are ENDs. A number without a gap ends `numbers`. */
typedef struct {
    ARRAY_OF(token) tokens;
    ARRAY_OF(number) numbers;
    const token *end;
} batch;

bool tokenise(batch *b, cursor text); /* false if there is no memory */

static inline bool is_word(const token *t)
{
    return t->kind == LETTERS || t->kind == PROSE;
}

static inline bool is_ink(const token *t)
{
    return t->kind == INK || t->kind == NUMBER || t->kind == LETTERS;
}

static inline bool ends_line(const token *t)
{
    return t->kind == BREAK || t->kind == END;
}

static inline const char *end_of(const token *t)
{
    return t->at + t->size;
}

/* The first token from `t` on that starts at `at` or later. */
static inline const token *token_at(const token *t, const char *at)
{
    while (t->kind != END && t->at < at)
        t++;
    return t;
}

#endif
