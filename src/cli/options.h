/* From the command line to a request. option_table.c lists the options, arguments.c takes each word
 * for what it is by itself, and options.c makes sense of them together. */
#ifndef QUEENS_CLI_OPTIONS_H
#define QUEENS_CLI_OPTIONS_H

#include "text/square.h"
#include "text/write/format.h"

#define NO_LIMIT UINT64_MAX

typedef enum {
    MODE_LIST = 1,
    MODE_COUNT = 2,
    MODE_ANY = 4,
    MODE_CHECK = 8,
    MODE_MERGE = 16,
    MODE_SHOW = 32,
    MODE_STATS = 64,
    PUZZLE_MODES = MODE_LIST | MODE_COUNT | MODE_ANY | MODE_CHECK | MODE_SHOW | MODE_STATS,
    ALL_MODES = PUZZLE_MODES | MODE_MERGE
} mode;

typedef enum {
    OPTION_SIZE,
    OPTION_PLACE,
    OPTION_BLOCK,
    OPTION_BOARD,
    OPTION_QUEEN,
    OPTION_BLOCKED,
    OPTION_SHOW,
    OPTION_FIRST,
    OPTION_LIMIT,
    OPTION_SKIP,
    OPTION_UNIQUE,
    OPTION_TRACE,
    OPTION_STATS,
    OPTION_COUNT,
    OPTION_BY_SQUARE,
    OPTION_SHARD,
    OPTION_CHECKPOINT,
    OPTION_MERGE,
    OPTION_ANY,
    OPTION_SEED,
    OPTION_CHECK,
    OPTION_ALL,
    OPTION_LAST,
    OPTION_BY_COLUMN,
    OPTION_FORMAT,
    OPTION_BASE,
    OPTION_THREADS,
    OPTION_PROGRESS,
    OPTION_QUIET,
    OPTION_HELP,
    OPTION_VERSION,
    OPTIONS
} option_id;

typedef struct {
    const char *name;
    char letter;          /* 0 if it has no short form */
    const char *value;    /* what its argument is called; NULL if it takes none */
    mode modes;           /* where it may be used */
    uint64_t least, most; /* if its argument is a number */
    subject prints;       /* what the format must be able to print */
    const char *help;     /* NULL for the list of formats */
    const char *heading;  /* of the part of the help that it starts */
    const char *shortest; /* an abbreviation that is its own, though a later option starts so too */
} option_spec;

extern const option_spec option_table[OPTIONS];

static inline const char *name_of(option_id id)
{
    return option_table[id].name;
}

/* The option whose name is nearest to the word, up to any "="; OPTIONS if none is near. */
option_id option_like(const char *word, unsigned most_typos);

void print_help(void);

/* One --place or --block. */
typedef struct {
    option_id option;
    const char *text;
} square_option;

typedef struct {
    const char *given[OPTIONS]; /* each option's argument as typed, "" if it has none, or NULL */
    uint64_t number[OPTIONS];   /* its value or its default, if it is a number */
    mode mode;
    uint32_t base, shard, shards; /* `shard` counts from 1 */
    const format *format;         /* NULL if no boards are printed; --check takes only json */
    symbol queen, blocked;        /* 0 unless given */
    queens_options running;

    square_option *square_options;
    size_t square_option_count;
    square_list squares; /* of all those; they are located when the board's size is known */
    const char **files;  /* at least one, for --check and --merge */
    size_t file_count;
} request;

/* Says what is wrong, if anything. Call free_request either way. */
bool parse_request(int argc, char **argv, request *r);
void free_request(request *r);

bool take_arguments(char **words, request *r);

#endif
