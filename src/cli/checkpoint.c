/* queens --count --checkpoint FILE. The file holds a shard line for each finished part, and nothing
 * else. Each line is appended by one write and checks itself, so the worst that a kill or a full
 * disk can leave is a torn last line. The next run cuts that off, and counts the parts that have no
 * line. The file is not changed until it has proved to be this count's, and there is a line to add.
 */
#include "commands.h"

#include <errno.h>
#include <string.h>

enum { OLD_CUT_BY_SEARCH = 2 }; /* release 1.1.0 is the last that makes it */

typedef struct {
    const char *path;
    FILE *file;
    shard_set saved; /* what earlier runs finished; this one adds only to its sum */
    shard_line line; /* the fields that all of this count's lines share */
} checkpoint;

static bool open_checkpoint(checkpoint *c)
{
    if (strcmp(c->path, "-") == 0)
        return REFUSE("--checkpoint needs a file that it can read again, not standard input");
    c->file = fopen(c->path, "a+b"); /* with "a" alone, opening a named pipe would wait */
    if (!c->file)
        return REFUSE("cannot open %s: %s", c->path, strerror(errno));
    setvbuf(c->file, NULL, _IONBF, 0);
    if (!system_is_file(c->file))
        return REFUSE("%s is no checkpoint: it is not a regular file", c->path);
    return system_claim(c->file) || REFUSE("%s is in use by another run", c->path);
}

static bool read_checkpoint(checkpoint *c)
{
    shard_set *saved = &c->saved;
    if (!read_shard_files(saved, &c->path, 1))
        return REFUSE("%s", saved->problem.text);

    if (saved->parts.count == 0)
        return saved->damaged <= 1 ||
               REFUSE("%s is no checkpoint: all of its shard lines are damaged", c->path);
    if (saved->first.n != c->line.n || saved->first.puzzle != c->line.puzzle)
        return REFUSE("%s is the checkpoint of another puzzle: n = %" PRIu32 ", %s", c->path,
                      saved->first.n,
                      saved->first.puzzle ? "with squares placed or blocked" : "an empty board");
    c->line = saved->first;
    return true;
}

static bool is_missing(void *user, uint32_t part)
{
    const checkpoint *c = user;
    return !shard_set_has(&c->saved, part + 1);
}

/* The system has the line when this returns, so it outlasts a kill. Waiting for the disk as well
 * could take longer than the part did. */
static bool append_part(void *user, uint32_t part, const queens_shard *shard)
{
    checkpoint *c = user;
    c->line.part = part + 1;
    c->line.result = *shard;
    sentence line = shard_text(&c->line);

    /* The first new line takes the place of a torn one, or ends a sound one. */
    shard_set *saved = &c->saved;
    sentence text = compose("%s%s\n", saved->lacks_newline ? "\n" : "", line.text);
    if ((saved->loose_bytes > 0 && !system_shorten(c->file, saved->loose_bytes)) ||
        fputs(text.text, c->file) == EOF)
        return REFUSE("cannot write %s: %s; it keeps every finished part but this one: %s", c->path,
                      strerror(errno), line.text);
    saved->loose_bytes = 0;
    saved->lacks_newline = false;
    return queens_total_add(&saved->sum, shard->total) || REFUSE("the total does not fit 128 bits");
}

/* Parts of different cuts do not add up, so only the file's own cut can finish it. */
static queens_status count_the_rest(checkpoint *c, const queens_puzzle *puzzle,
                                    const queens_options *options)
{
    uint32_t cut = c->line.result.cut;
    queens_status status =
        queens_count_shards(puzzle, options, cut, c->line.parts, is_missing, append_part, c);
    if (status != QUEENS_INVALID)
        return status;
    say("%s is an unfinished count of cut %" PRIu32
        ", which this release cannot continue; finish it with %s, or use a new file",
        c->path, cut,
        cut == OLD_CUT_BY_SEARCH ? "--shard and --merge in release 1.1.0"
                                 : "the release that began it");
    return QUEENS_STOPPED;
}

queens_status count_with_checkpoint(const request *r, const queens_puzzle *puzzle,
                                    const queens_options *options, queens_total *total)
{
    checkpoint c = {.path = r->given[OPTION_CHECKPOINT],
                    .saved = {.is_checkpoint = true},
                    .line = {.n = puzzle->n, .puzzle = puzzle_fingerprint(puzzle)}};
    if (is_empty(puzzle) && puzzle->n > QUEENS_MAX_COUNT_SIZE) /* before a file is made */
        return QUEENS_TOO_LARGE;
    queens_status status = open_checkpoint(&c) && read_checkpoint(&c) ? QUEENS_OK : QUEENS_STOPPED;
    if (status == QUEENS_OK && c.saved.parts.count == 0)
        status = queens_plan_shards(puzzle, &c.line.parts, &c.line.result.cut);
    if (status == QUEENS_OK && c.saved.parts.count < c.line.parts) {
        if (!r->given[OPTION_QUIET])
            name_damaged_lines(&c.saved);
        status = count_the_rest(&c, puzzle, options);
    }

    /* A network file system may report a failed write only now. */
    if (c.file && fclose(c.file) != 0 && status == QUEENS_OK) {
        say("cannot write %s: %s", c.path, strerror(errno));
        status = QUEENS_STOPPED;
    }
    free(c.saved.parts.items);
    *total = c.saved.sum;
    return status;
}
