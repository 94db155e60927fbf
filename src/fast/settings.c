/* Checks a search's arguments, and reports its progress. */
#include "settings.h"

#include "base/bits.h"

queens_status qn_begin(const queens_puzzle *puzzle, uint32_t size_limit,
                       const queens_options *options, settings *run)
{
    if (puzzle && puzzle->n > size_limit)
        return QUEENS_TOO_LARGE;

    queens_options given = options ? *options : (queens_options){0};
    unsigned threads = given.threads ? given.threads : qn_processors();
    *run = (settings){.threads = (unsigned)least(threads, QUEENS_MAX_THREADS),
                      .progress = given.progress,
                      .user = given.user,
                      .share = 1};
    if (!qn_find_instruction_set(given.kernel, &run->set))
        return QUEENS_INVALID;
    return queens_validate(puzzle, NULL);
}

queens_status qn_report(settings *run, double done)
{
    done = run->before + run->share * done;
    if (done > run->reported)
        run->reported = done < 1 ? done : 1; /* the stages' shares are rounded */
    return !run->progress || run->progress(run->user, run->reported) ? QUEENS_OK : QUEENS_STOPPED;
}
