/* Makes a request of the command line: chooses the mode, refuses options that make no sense
 * together, and reads the lists of squares. */
#include "options.h"

#include "files.h"
#include "message.h"

#include <string.h>

/* Each of these has one mode, and chooses it. Without any, the command lists. */
static const option_id mode_options[] = {OPTION_COUNT, OPTION_ANY,  OPTION_CHECK,
                                         OPTION_MERGE, OPTION_SHOW, OPTION_STATS};

static bool refuse_pair(option_id a, option_id b)
{
    return REFUSE("--%s does not go with --%s; drop one", name_of(a), name_of(b));
}

static bool choose_mode(request *r)
{
    option_id chosen = OPTIONS;
    for (size_t m = 0; m < COUNT_OF(mode_options); m++)
        if (r->given[mode_options[m]])
            chosen = mode_options[m];
    r->mode = chosen < OPTIONS ? option_table[chosen].modes : MODE_LIST;

    for (option_id id = 0; id < OPTIONS; id++) {
        if (!r->given[id] || option_table[id].modes & r->mode)
            continue;
        if (chosen < OPTIONS)
            return refuse_pair(id, chosen);
        for (size_t m = 0; m < COUNT_OF(mode_options); m++)
            if (option_table[id].modes & option_table[mode_options[m]].modes)
                return REFUSE("--%s needs --%s", name_of(id), name_of(mode_options[m]));
    }
    return true;
}

static bool check_combination(const request *r)
{
    static const option_id conflicts[][2] = {
        {OPTION_FIRST, OPTION_LIMIT},      {OPTION_UNIQUE, OPTION_SHARD},
        {OPTION_UNIQUE, OPTION_PLACE},     {OPTION_UNIQUE, OPTION_BLOCK},
        {OPTION_UNIQUE, OPTION_BY_SQUARE}, {OPTION_BY_SQUARE, OPTION_SHARD},
        {OPTION_CHECKPOINT, OPTION_SHARD}, {OPTION_CHECKPOINT, OPTION_BY_SQUARE}};
    for (size_t c = 0; c < COUNT_OF(conflicts); c++)
        if (r->given[conflicts[c][0]] && r->given[conflicts[c][1]])
            return refuse_pair(conflicts[c][0], conflicts[c][1]);

    if (r->queen && !r->given[OPTION_BOARD] && r->mode != MODE_CHECK)
        return REFUSE("--queen names a symbol in a file, so it needs --board or --check");
    if (r->blocked && !r->given[OPTION_BOARD])
        return REFUSE("--blocked names a symbol in a board file, so it needs --board; for a list "
                      "of squares, use --block");
    if (r->queen && r->queen == r->blocked)
        return REFUSE("--queen and --blocked name the same symbol; change one");
    return true;
}

static bool choose_format(request *r)
{
    if (!r->format) {
        if (r->mode & (MODE_LIST | MODE_ANY | MODE_SHOW) || r->given[OPTION_BY_SQUARE])
            r->format = format_named(r->mode == MODE_SHOW ? "dots" : "grid");
        return true;
    }
    for (option_id id = 0; id < OPTIONS; id++)
        if (r->given[id] && !format_prints(r->format, option_table[id].prints))
            return REFUSE("--%s does not go with --format %s; use %s", name_of(id), r->format->name,
                          format_names(option_table[id].prints).text);
    if (r->mode == MODE_COUNT && !r->given[OPTION_BY_SQUARE])
        return REFUSE("--format does not go with --count; drop one, or add --by-square");
    option_id filter = r->given[OPTION_SKIP] ? OPTION_SKIP : OPTION_UNIQUE;
    if (r->given[OPTION_TRACE] && r->format->tree && r->given[filter])
        return REFUSE("--%s does not go with --trace --format %s, which draws the search from its "
                      "start; drop one",
                      name_of(filter), r->format->name);
    return true;
}

/* Only --check and --merge take files. Elsewhere, guess what was meant. */
static bool choose_files(request *r)
{
    bool takes_files = r->mode & (MODE_CHECK | MODE_MERGE);
    if (takes_files && r->file_count == 0)
        r->files[r->file_count++] = "-";
    if (takes_files || r->file_count == 0)
        return true;
    const char *extra = r->files[0];
    if (*extra && strspn(extra, "0123456789") == strlen(extra))
        return REFUSE("unexpected argument '%s'; for a board of that size, try -n %s", extra,
                      extra);
    if (starts_with_square(extra))
        return REFUSE("unexpected argument '%s'; join squares with commas, as in --%s b4,d5", extra,
                      r->given[OPTION_BLOCK] && !r->given[OPTION_PLACE] ? "block" : "place");
    if (format_named(extra))
        return REFUSE("unexpected argument '%s'; did you mean -f %s?", extra, extra);
    if (option_like(extra, 1) < OPTIONS)
        return REFUSE("unexpected argument '%s'; did you mean --%s?", extra,
                      name_of(option_like(extra, 1)));
    return REFUSE("unexpected argument '%s'; a puzzle file goes after --board", extra);
}

/* Falls back on the fastest kernel, so that --version can name one. */
static bool choose_kernel(request *r)
{
    const char *wanted = getenv("QUEENS_KERNEL");
    const char *names[8] = {NULL};
    unsigned count = 0;
    for (; count < COUNT_OF(names) && (names[count] = queens_kernel(count)); count++)
        if (count == 0 || (wanted && strcmp(wanted, names[count]) == 0))
            r->running.kernel = names[count];
    return !wanted || !*wanted || strcmp(wanted, r->running.kernel) == 0 ||
           REFUSE("QUEENS_KERNEL is '%s', but this processor runs only %s", wanted,
                  alternatives("", names, count).text);
}

static bool read_square_option(square_option o, const char *path, square_list *list)
{
    input in = {.name = o.option == OPTION_PLACE ? "--place" : "--block",
                .at = o.text,
                .end = o.text + strlen(o.text),
                .ended = true};
    bool fine =
        (!path || open_input(&in, path)) && read_squares(&in, o.option == OPTION_PLACE, list);
    close_input(&in);
    return fine || REFUSE("%s", in.problem.text);
}

/* Only one option may read standard input: the *reader, which is OPTIONS while there is none. */
static bool may_read(option_id id, const char *path, option_id *reader)
{
    if (!path || strcmp(path, "-") != 0)
        return true;
    if (*reader < OPTIONS)
        return REFUSE("--%s and --%s cannot both read standard input; name a file for one",
                      name_of(*reader), name_of(id));
    *reader = id;
    return true;
}

/* Each is squares, or @FILE. A file is read here, once, because it may be a pipe. */
static bool read_square_options(request *r)
{
    option_id reader = OPTIONS;
    bool fine = may_read(OPTION_BOARD, r->given[OPTION_BOARD], &reader);
    for (size_t i = 0; fine && i < r->file_count && reader != OPTION_CHECK; i++)
        fine = may_read(OPTION_CHECK, r->files[i], &reader);
    for (size_t i = 0; fine && i < r->square_option_count; i++) {
        square_option o = r->square_options[i];
        const char *path = o.text[0] == '@' && o.text[1] ? o.text + 1 : NULL;
        fine = may_read(o.option, path, &reader) && read_square_option(o, path, &r->squares);
    }
    return fine;
}

bool parse_request(int argc, char **argv, request *r)
{
    *r = (request){.number = {[OPTION_SIZE] = 8, [OPTION_BASE] = 1, [OPTION_LIMIT] = NO_LIMIT},
                   .square_options = calloc((size_t)argc + 1, sizeof(square_option)),
                   .files = calloc((size_t)argc + 1, sizeof(char *))};
    if (!r->square_options || !r->files)
        return REFUSE("out of memory");
    if (!take_arguments(argc > 0 ? argv + 1 : argv, r))
        return false;
    r->base = (uint32_t)r->number[OPTION_BASE];
    r->running.threads = (unsigned)r->number[OPTION_THREADS];
    if (r->given[OPTION_HELP])
        return true;
    bool kernel_runs = choose_kernel(r);
    if (r->given[OPTION_VERSION])
        return true;
    return kernel_runs && choose_mode(r) && check_combination(r) && choose_format(r) &&
           choose_files(r) && read_square_options(r);
}

void free_request(request *r)
{
    free(r->squares.items);
    free(r->square_options);
    free((void *)r->files);
}
