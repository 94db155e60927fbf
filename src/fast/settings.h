/* What every search starts with: a checked puzzle, and the options with the defaults filled in. */
#ifndef QUEENS_FAST_SETTINGS_H
#define QUEENS_FAST_SETTINGS_H

#include "base/simd/instruction_set.h"
#include "base/workers.h"
#include "queens.h"

typedef struct {
    unsigned threads;
    instruction_set set;
    bool (*progress)(void *user, double done);
    void *user;
    double before, share; /* of all the work: what came before the stage in hand, and the stage */
    double reported;      /* the largest share done that the caller has been told */
    workers *outer;       /* for a search inside another: see `outer` in workers.h */
} settings;

/* Checks the arguments that all searches take, and fills in `run`. */
queens_status qn_begin(const queens_puzzle *puzzle, uint32_t size_limit,
                       const queens_options *options, settings *run);

/* Tells the caller how far the work is, given the share of the stage that is done, but never less
 * than before. QUEENS_STOPPED if it should end. */
queens_status qn_report(settings *run, double done);

#endif
