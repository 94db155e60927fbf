/* The line that --shard prints, --checkpoint appends and --merge reads. Users store these: every
 * later release must read every format version. docs/clusters.md describes the fields. */
#ifndef QUEENS_READ_SHARDS_H
#define QUEENS_READ_SHARDS_H

#include "input.h"
#include "text/array.h"

#include <inttypes.h>

#define SHARD_MARK "queens-shard v" /* the format's version comes next */

enum { SHARD_CHECK_DIGITS = 16 };

typedef struct {
    uint32_t n;
    uint64_t puzzle;      /* a fingerprint of its squares; 0 for the empty board */
    uint32_t part, parts; /* `part` counts from 1 */
    queens_shard result;
} shard_line;

/* Up to n = QUEENS_MAX_LIST_SIZE. */
uint64_t puzzle_fingerprint(const queens_puzzle *puzzle);

sentence shard_text(const shard_line *line);

typedef enum { SHARD_ABSENT, SHARD_READ, SHARD_DAMAGED, SHARD_TOO_NEW } shard_reading;

/* Moves past the line only if it is sound. Other text may follow it. */
shard_reading read_shard_line(const char **text, shard_line *line);

/* ---- The parts of one count, gathered from logs or from a checkpoint ---- */

typedef struct {
    const char *file;
    uint64_t line;
} text_place;

#define TEXT_PLACE "%s, line %" PRIu64 /* the format for one */

typedef struct {
    uint32_t part;
    queens_total count;
    text_place where;
} counted_part;

enum { MOST_DAMAGED_PLACES = 10 };

/* All zeros to start; give parts.items to free. */
typedef struct {
    bool is_checkpoint; /* if set, text that is no shard line is an error, not passed over */
    problem problem;

    shard_line first; /* all the others have its puzzle, cut and number of parts */
    ARRAY_OF(counted_part) parts;
    queens_total sum; /* once they are added up */
    uint64_t damaged; /* lines that were cut or changed, and are not used */
    text_place damaged_at[MOST_DAMAGED_PLACES];

    uint64_t loose_bytes; /* after the last newline or sound shard line, whichever is later */
    bool lacks_newline;   /* that was a shard line */
} shard_set;

/* These two return false with set->problem filled. */
bool shard_set_read(shard_set *set, input *in);

/* Sorts the parts, drops those that are repeated, and adds up the rest. */
bool shard_set_add_up(shard_set *set);

/* Only after adding up. */
bool shard_set_has(const shard_set *set, uint32_t part);

#endif
