/* queens: list, count, find and verify solutions of the N-Queens puzzle.
 *
 * Rows and columns count from 0, from the top left. A solution is an array of n numbers: the
 * column of the queen in each row. The library never prints or exits and keeps no global state,
 * so any number of searches may run at once. Every function fits a stack of 128 KB.
 *
 * Callbacks run on the caller's thread. They must return: one that throws or calls longjmp leaves
 * threads running and memory held. A function that fails leaves its outputs as they were, unless
 * its comment says otherwise. */
#ifndef QUEENS_H
#define QUEENS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define QUEENS_VERSION "1.2.4"

enum {
    QUEENS_MAX_SIZE = 100000000, /* n, for finding one solution and for verifying */
    QUEENS_MAX_LIST_SIZE = 64,   /* n, for listing, tracing and shards; empty rows, for counting */
    QUEENS_MAX_COUNT_SIZE = 32,  /* n, for counting an empty board */
    QUEENS_MAX_SEARCH_ROWS = 8192, /* empty rows, where only an exact search finds a solution */
    QUEENS_MAX_THREADS = 1024
};

typedef enum {
    QUEENS_OK,
    QUEENS_NONE,      /* the answer is no: there is no such solution */
    QUEENS_STOPPED,   /* a callback returned false */
    QUEENS_INVALID,   /* a bad argument; for a puzzle, queens_validate says why */
    QUEENS_TOO_LARGE, /* past one of the limits above */
    QUEENS_NO_MEMORY,
    QUEENS_INTERNAL /* the library failed its own check: a bug, and never the caller's fault */
} queens_status;

/* The QUEENS_VERSION of the library in use, which may be later than this header's. */
const char *queens_version(void);

const char *queens_status_text(queens_status status);

/* ---- Puzzles ---- */

typedef struct {
    uint32_t row, column;
} queens_square;

/* `queens_puzzle puzzle = {.n = 8};` is the classic one. */
typedef struct {
    uint32_t n;
    const queens_square *placed; /* every solution has a queen on each of these */
    size_t placed_count;
    const queens_square *blocked; /* these take no queen, and do not stop attacks */
    size_t blocked_count;
} queens_puzzle;

typedef enum {
    QUEENS_SAFE,
    QUEENS_ROW,         /* `at` and `by` share a row */
    QUEENS_COLUMN,      /* ... a column */
    QUEENS_UPPER_LEFT,  /* ... a diagonal that runs to the upper left */
    QUEENS_UPPER_RIGHT, /* ... a diagonal that runs to the upper right */
    QUEENS_BLOCKED,     /* `at` is blocked */
    QUEENS_OUTSIDE,     /* `at` is off the board */
    QUEENS_MISPLACED,   /* the puzzle places this row's queen on `by`, not on `at` */
    QUEENS_BAD_SIZE,    /* n is 0, or past QUEENS_MAX_SIZE */
    QUEENS_MISSING,     /* a pointer that is needed is NULL */
    QUEENS_UNCHECKED    /* there was no memory for the check */
} queens_reason;

const char *queens_reason_text(queens_reason reason);

/* The verdict on a queen at `at`. */
typedef struct {
    queens_reason reason;
    queens_square at, by;
} queens_clash;

/* QUEENS_OK if the puzzle is well formed; else QUEENS_INVALID, QUEENS_TOO_LARGE or
 * QUEENS_NO_MEMORY. Sets *clash to the cause of any failure, and to QUEENS_SAFE if there is none.
 * `clash` may be NULL. Every search makes this check itself. */
queens_status queens_validate(const queens_puzzle *puzzle, queens_clash *clash);

/* QUEENS_OK if `columns` solves the puzzle; else QUEENS_NONE, with the first fault in *clash,
 * which is set whatever the status. `clash` may be NULL. Takes time linear in n and in the number
 * of the puzzle's squares. */
queens_status queens_verify(const queens_puzzle *puzzle, const uint32_t *columns,
                            queens_clash *clash);

/* Rotations and reflections sort the solutions into classes. Writes to `first` (n numbers) the
 * member of this solution's class that is listed first, and returns the size of the class: 1, 2, 4
 * or 8. With `first` NULL it is quicker, and returns 0 unless the solution is that member.
 * Also 0, with `first` unwritten, if n is past QUEENS_MAX_LIST_SIZE or a column is off the board.
 */
unsigned queens_class(uint32_t n, const uint32_t *columns, uint32_t *first);

/* ---- How a search runs; no answer depends on it. NULL or all zeros means the defaults. ---- */

typedef struct {
    unsigned threads;   /* at most this many, the caller's included; 0: one for each processor */
    const char *kernel; /* "avx512", "avx2", "neon" or "portable"; NULL: the fastest here */
    /* Called many times a second with the share of the work done, which goes from 0 towards 1 and
     * never falls. False stops. A listing up to n = 10 ends too soon to call it. */
    bool (*progress)(void *user, double done);
    void *user;
} queens_options;

/* The name of the index-th kernel that this processor can run, fastest first; then NULL. */
const char *queens_kernel(unsigned index);

/* ---- Listing ---- */

/* `columns` lasts only for the call. False stops the search. */
typedef bool queens_visit(void *user, const uint32_t *columns);
typedef bool queens_watch(void *user, const queens_clash *tried);

/* Visits the solutions in order (rows from the top, columns from the left), leaving out the first
 * `skip`, which it counts rather than finds where that is quicker. QUEENS_NONE if it visited none.
 * Whatever the status, *skipped is the number left out so far. `skipped` may be NULL. */
queens_status queens_list(const queens_puzzle *puzzle, const queens_options *options, uint64_t skip,
                          uint64_t *skipped, queens_visit *visit, void *user);

/* Lists by plain backtracking, and shows `watch` every square that it tries. */
queens_status queens_trace(const queens_puzzle *puzzle, queens_watch *watch, queens_visit *visit,
                           void *user);

/* ---- Finding one ---- */

/* Writes one solution to `columns`, verified; QUEENS_NONE only if it has proved that there is none.
 * The same puzzle and *seed give the same board everywhere, within a release; with at most 12 empty
 * rows, every solution is as likely as any other. `seed` may be NULL. QUEENS_TOO_LARGE if a tight
 * puzzle needs an exact search over more than QUEENS_MAX_SEARCH_ROWS. `columns` is its working
 * space, and holds nothing of use after a failure. */
queens_status queens_any(const queens_puzzle *puzzle, const queens_options *options,
                         const uint64_t *seed, uint32_t *columns);

enum { QUEENS_OBSTACLE_LINES = 8 };

/* A simple reason why a puzzle has no solution: `count` empty rows, or columns, whose free squares
 * lie on only count - 1 lines of another kind. So a count of 1 is a line with no free square. */
typedef struct {
    queens_reason needy;  /* QUEENS_ROW or QUEENS_COLUMN */
    queens_reason scarce; /* QUEENS_ROW, QUEENS_COLUMN, QUEENS_UPPER_LEFT or QUEENS_UPPER_RIGHT */
    uint32_t count;
    uint32_t first[QUEENS_OBSTACLE_LINES], last; /* the needy lines, in ascending order */
} queens_obstacle;

/* QUEENS_NONE, with *obstacle set, if it finds one. QUEENS_OK if there is none, which does not mean
 * that there is a solution. Past QUEENS_MAX_SEARCH_ROWS it looks only for a mostly blocked line
 * with no free square, and else gives QUEENS_TOO_LARGE. */
queens_status queens_find_obstacle(const queens_puzzle *puzzle, queens_obstacle *obstacle);

/* ---- Counting ---- */

typedef struct {
    uint64_t high, low; /* high * 2^64 + low */
} queens_total;

enum { QUEENS_TOTAL_TEXT = 40 };

char *queens_total_text(queens_total total, char text[QUEENS_TOTAL_TEXT]); /* returns `text` */
bool queens_total_add(queens_total *sum, queens_total part);               /* false on overflow */

/* A count of 0 is QUEENS_OK. A puzzle may be of any size if at most 64 of its rows are empty. */
queens_status queens_count(const queens_puzzle *puzzle, const queens_options *options,
                           queens_total *total);

/* Writes n * n totals, row after row: how many solutions have a queen on each square. For n up to
 * QUEENS_MAX_LIST_SIZE, or QUEENS_MAX_COUNT_SIZE on an empty board. */
queens_status queens_count_by_square(const queens_puzzle *puzzle, const queens_options *options,
                                     queens_total *totals);

/* Counts the classes of an empty board's solutions under rotation and reflection. */
queens_status queens_count_unique(uint32_t n, const queens_options *options, queens_total *total);

/* The same in a small part of the time, given the count of all solutions. It takes that on trust,
 * though it may find that it is wrong: QUEENS_INVALID. The share done stays at 0. */
queens_status queens_classes_of_count(uint32_t n, const queens_options *options, queens_total all,
                                      queens_total *classes);

/* ---- Counting in parts ---- */

/* One of several parts of a count, which can run anywhere and in any order. Parts 0 to parts - 1
 * add up to the count, provided that all have the same `cut`. */
typedef struct {
    queens_total total;
    uint32_t cut; /* names the way that the work was divided, which a release may change */
} queens_shard;

queens_status queens_count_shard(const queens_puzzle *puzzle, const queens_options *options,
                                 uint32_t part, uint32_t parts, queens_shard *shard);

/* Picks the quickest cut for queens_count_shards, and a number of parts that makes each short. The
 * cut need not be the one that queens_count_shard uses. */
queens_status queens_plan_shards(const queens_puzzle *puzzle, uint32_t *parts, uint32_t *cut);

typedef bool queens_want_shard(void *user, uint32_t part); /* may be asked twice, in any order */
typedef bool queens_take_shard(void *user, uint32_t part,
                               const queens_shard *shard); /* false stops */

/* Counts many parts, with all threads busy across them, and hands each to `take` as it finishes.
 * `want` says which to count; NULL means all. To resume a count, pass the cut and the number of
 * parts that it began with: QUEENS_INVALID if this release cannot make that cut of the puzzle. */
queens_status queens_count_shards(const queens_puzzle *puzzle, const queens_options *options,
                                  uint32_t cut, uint32_t parts, queens_want_shard *want,
                                  queens_take_shard *take, void *user);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
