/* Writes and reads one shard line. A line ends in a hash of itself, so that one that was cut short
 * or changed is never taken for a count. */
#include "shards.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LINE_BYTES = 1024 }; /* in any version */

static const uint64_t hash_start = 0xcbf29ce484222325, hash_prime = 0x100000001b3;

/* FNV-1a, 64 bits */
static uint64_t hash_bytes(const void *bytes, size_t size)
{
    uint64_t hash = hash_start;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * hash_prime;
    return hash;
}

uint64_t puzzle_fingerprint(const queens_puzzle *puzzle)
{
    char board[QUEENS_MAX_LIST_SIZE * QUEENS_MAX_LIST_SIZE];
    size_t n = puzzle->n;
    memset(board, '.', n * n);
    for (size_t i = 0; i < puzzle->placed_count; i++)
        board[puzzle->placed[i].row * n + puzzle->placed[i].column] = 'Q';
    for (size_t i = 0; i < puzzle->blocked_count; i++)
        board[puzzle->blocked[i].row * n + puzzle->blocked[i].column] = '*';
    return puzzle->placed_count + puzzle->blocked_count == 0 ? 0 : hash_bytes(board, n * n);
}

static sentence hash_text(uint64_t hash)
{
    return compose("%016" PRIx64, hash);
}

sentence shard_text(const shard_line *line)
{
    sentence fields =
        compose(SHARD_MARK "1 n=%" PRIu32 " puzzle=%s cut=%" PRIu32 " part=%" PRIu32 "/%" PRIu32
                           " count=%s check=",
                line->n, line->puzzle ? hash_text(line->puzzle).text : "empty", line->result.cut,
                line->part, line->parts, total_text(line->result.total).text);
    return compose("%s%s", fields.text,
                   hash_text(hash_bytes(fields.text, strlen(fields.text))).text);
}

static bool read_total(const char *digits, queens_total *total)
{
    for (*total = (queens_total){0, 0}; *digits; digits++) {
        queens_total before = *total;
        *total = (queens_total){0, (uint64_t)(*digits - '0')};
        for (int i = 0; i < 10; i++)
            if (!queens_total_add(total, before))
                return false;
    }
    return true;
}

static bool read_fields(const char *text, shard_line *line)
{
    char puzzle[SHARD_CHECK_DIGITS + 1], count[QUEENS_TOTAL_TEXT];
    if (sscanf(text,
               " n=%" SCNu32 " puzzle=%16s cut=%" SCNu32 " part=%" SCNu32 "/%" SCNu32
               " count=%39[0-9]",
               &line->n, puzzle, &line->result.cut, &line->part, &line->parts, count) != 6)
        return false;
    line->puzzle = strcmp(puzzle, "empty") == 0 ? 0 : strtoull(puzzle, NULL, 16);
    return read_total(count, &line->result.total) && line->part >= 1 && line->part <= line->parts;
}

/* Every version ends in the same hash, which tells a newer line from a damaged one. */
shard_reading read_shard_line(const char **text, shard_line *line)
{
    if (strncmp(*text, SHARD_MARK, strlen(SHARD_MARK)) != 0)
        return SHARD_ABSENT;
    char copy[MOST_LINE_BYTES + 1] = ""; /* so that no search runs on through the input */
    strncat(copy, *text, MOST_LINE_BYTES);
    const char *end = strstr(copy, " check=");
    if (!end || !read_word(&end, " check=") ||
        !read_word(&end, hash_text(hash_bytes(copy, (size_t)(end - copy))).text))
        return SHARD_DAMAGED;

    const char *fields = copy;
    if (!read_word(&fields, SHARD_MARK "1 "))
        return SHARD_TOO_NEW;
    if (!read_fields(fields, line))
        return SHARD_DAMAGED;
    *text += end - copy;
    return SHARD_READ;
}
