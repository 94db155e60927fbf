/* The order in which the greedy start tries the columns. Compiled for each instruction set. */
#ifndef QUEENS_DECK_H
#define QUEENS_DECK_H

#include "core/simd/vector.h"

/* Writes 0 to n - 1 in a random order, the same on every processor. For n > 16. */
void KERNEL(qn_shuffle_deck)(uint32_t *deck, uint32_t n, uint64_t random);

#endif
