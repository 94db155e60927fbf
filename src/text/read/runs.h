/* A run is some numbers in which the text between them repeats: after every number in 2 4 1 3 and
 * b4 d3 a2 c1, and after every second in (1,2) (2,4) and x1 = 2; x2 = 4. So a list's brackets,
 * words and line ends need no rules. */
#ifndef QUEENS_READ_RUNS_H
#define QUEENS_READ_RUNS_H

#include "reader.h"

enum { LONG_RUN = 64 };

typedef struct {
    list_form form;
    const number *first;
    uint32_t queens;
    const token *start, *end;
} run;

/* The run from `t` with so many numbers for each queen. False if none starts there. */
bool measure_run(reader *r, const token *t, uint32_t period, run *u);

bool is_out_of_step(const reader *r, const run *u);
bool has_index(const reader *r, const run *u);
run without_index(run u);
bool is_in_log(const reader *r, const run *u);

#endif
