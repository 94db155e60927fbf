/* A file or standard input, read through a window that always holds the next few kilobytes. */
#ifndef QUEENS_CLI_INPUT_H
#define QUEENS_CLI_INPUT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { LOOKAHEAD = 20 << 10 }; /* more than the longest row of a grid, written as one word */

typedef struct {
    const char *name; /* for messages */
    FILE *stream;
    char *window;
    const char *at, *end; /* a NUL byte stands at the end, and 8 more may be read */
    size_t fresh;         /* the bytes that the last refill read, colour codes included */
    bool ended;
    enum { PLAIN, ESCAPE, CONTROL_SEQUENCE } colour_code;
} input;

/* "-" is standard input. All three say what is wrong, if anything. Call input_close either way. */
bool input_open(input *in, const char *path);
void input_close(input *in);

/* Moves the window on, leaving colour codes out. */
bool input_refill(input *in);

static inline bool input_is_low(const input *in)
{
    return in->end - in->at < LOOKAHEAD && !in->ended;
}

const char *input_name(const char *path);

#endif
