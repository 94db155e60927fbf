/* A hash table of solutions, each known by one 64-bit key. */
#include "seen.h"

#include "base/random.h"

/* Each queen picks one of the columns left, which makes a number below n! in mixed radix. A step of
 * the random generator scrambles that, one to one, and takes no number below 20! to 0. */
uint64_t solution_key(uint32_t n, const uint32_t *columns)
{
    uint8_t left[64], place[64];
    for (uint32_t i = 0; i < n; i++)
        left[i] = place[i] = (uint8_t)i;
    uint64_t key = 0;
    for (uint32_t row = 0; row < n; row++) {
        uint8_t pick = place[columns[row]], last = left[n - 1 - row];
        left[pick] = last;
        place[last] = pick;
        key = (n <= 20 ? key * (n - row) : random_next(&key)) + pick;
    }
    key = random_next(&key);
    return key + !key;
}

static uint64_t *slot_for(const seen *s, uint64_t key)
{
    size_t at = (size_t)key & (s->slots - 1);
    while (s->table[at] && s->table[at] != key)
        at = (at + 1) & (s->slots - 1);
    return &s->table[at];
}

bool seen_has(const seen *s, uint64_t key)
{
    return s->table && *slot_for(s, key);
}

bool seen_add(seen *s, uint64_t key)
{
    /* The table is refilled from `keys`, so one at a time will do. */
    if (s->keys.count >= s->slots / 5 * 4) {
        free(s->table);
        s->slots = s->slots ? 2 * s->slots : 1024;
        s->table = calloc(s->slots, sizeof *s->table);
        if (!s->table)
            return false;
        for (size_t i = 0; i < s->keys.count; i++)
            *slot_for(s, s->keys.items[i]) = s->keys.items[i];
    }
    *slot_for(s, key) = key;
    return PUSH(s->keys, key);
}

size_t seen_position(const seen *s, uint64_t key)
{
    size_t position = 0;
    while (s->keys.items[position] != key)
        position++;
    return position;
}

void seen_free(seen *s)
{
    free(s->keys.items);
    free(s->table);
}
