/* The line that --shard prints, --checkpoint appends and --merge reads. Users store these: every
 * later release must read every format version. docs/clusters.md describes the fields. */
#ifndef QUEENS_READ_SHARD_LINE_H
#define QUEENS_READ_SHARD_LINE_H

#include "queens.h"

#define SHARD_MARK "queens-shard v" /* the format's version comes next */

enum { SHARD_LINE_BYTES = 200, SHARD_CHECK_DIGITS = 16 };

typedef struct {
    uint32_t n;
    uint64_t puzzle;      /* a fingerprint of its squares; 0 for the empty board */
    uint32_t part, parts; /* `part` counts from 1 */
    queens_shard result;
} shard_line;

/* Up to n = QUEENS_MAX_LIST_SIZE. */
uint64_t puzzle_fingerprint(const queens_puzzle *puzzle);

void write_shard_line(const shard_line *line, char text[SHARD_LINE_BYTES]);

typedef enum { SHARD_ABSENT, SHARD_READ, SHARD_DAMAGED, SHARD_TOO_NEW } shard_reading;

/* Moves past the line only if it is sound. Other text may follow it. */
shard_reading read_shard_line(const char **text, shard_line *line);

#endif
