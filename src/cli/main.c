/* The queens command. Data goes one way: arguments and files, to a puzzle, to a search in the
 * library, to a format. Plain `queens` goes from here to run_list, in list.c. */
#include "commands.h"

#include <errno.h>
#include <string.h>

static exit_status run_on_puzzle(const request *r, const queens_puzzle *puzzle)
{
    if (!r->format)
        return r->mode == MODE_STATS ? run_stats(r, puzzle) : run_count(r, puzzle);
    board_command *command = r->mode == MODE_LIST   ? run_list
                             : r->mode == MODE_ANY  ? run_any
                             : r->mode == MODE_SHOW ? run_show
                                                    : run_by_square;
    printer p;
    bool ready = printer_start(&p, r->format, puzzle, r->base, system_wants_colour(),
                               r->number[OPTION_SKIP]);
    exit_status status = ready ? command(r, &p) : TROUBLE("out of memory");
    printer_end(&p, status == EXIT_DONE);
    return status;
}

static exit_status run(const request *r)
{
    if (r->given[OPTION_HELP]) {
        print_help();
        return EXIT_DONE;
    }
    if (r->given[OPTION_VERSION]) {
        print("queens %s (kernel: %s)\n", QUEENS_VERSION, r->running.kernel);
        return EXIT_DONE;
    }
    if (r->mode == MODE_MERGE)
        return run_merge(r);
    if (r->mode == MODE_CHECK)
        return run_check(r);

    puzzle_parts parts = {0};
    queens_puzzle puzzle;
    exit_status status = read_puzzle(r, &parts, &puzzle) ? run_on_puzzle(r, &puzzle) : EXIT_TROUBLE;
    free_puzzle(&parts);
    return status;
}

/* Returns `status`, or the status of a failed write, which it reports. */
static exit_status close_output(exit_status status)
{
    output_flush();
    /* A network file system may report a failed write only at the close. */
    if (!out.error && fclose(stdout) != 0 && errno != EBADF)
        out.error = errno;
    if (out.error == EPIPE)
        return EXIT_CLOSED_PIPE;
    return out.error ? TROUBLE("cannot write the output: %s", strerror(out.error)) : status;
}

int main(int argc, char **argv)
{
    system_start();
    out.write = system_write;
    request r;
    exit_status status = parse_request(argc, argv, &r) ? run(&r) : EXIT_TROUBLE;
    free_request(&r);
    return (int)close_output(status);
}
