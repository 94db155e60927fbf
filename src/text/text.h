/* Characters and numbers in text that users wrote, and short pieces of text for messages. */
#ifndef QUEENS_TEXT_TEXT_H
#define QUEENS_TEXT_TEXT_H

#include "queens.h"

#ifdef __MINGW32__
#define LIKE_PRINTF(n) __attribute__((format(gnu_printf, n, (n) + 1)))
#else
#define LIKE_PRINTF(n) __attribute__((format(printf, n, (n) + 1)))
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { MAX_GRID_SIZE = 4096, LETTERED_FILES = 26 };

typedef uint32_t symbol; /* a Unicode code point */
enum { NOT_UTF8 = 0xfffd };

static inline bool is_digit(symbol c)
{
    return c - '0' < 10;
}

static inline bool is_letter(symbol c)
{
    return (c | 0x20) - 'a' < 26;
}

static inline bool is_control(symbol c)
{
    return c < ' ' || (c >= 0x7f && c < 0xa0);
}

/* Reads one character and moves on. A byte that is not UTF-8 reads as NOT_UTF8. */
symbol next_symbol(const char **at, const char *end);

/* A short piece of text, returned by value for use in a message. */
typedef struct {
    char text[48];
} phrase;

phrase symbol_text(symbol c);
phrase printable_text(symbol c); /* "?" for a control code, or for what is not UTF-8 */
phrase total_text(queens_total total);

/* The same, but longer. */
typedef struct {
    char text[200];
} sentence;

sentence compose(const char *format, ...) LIKE_PRINTF(1);

/* "a, b or c", with `prefix` before each name. */
sentence alternatives(const char *prefix, const char *const *names, size_t count);

/* "12 s", "3.5 hours" and the like. */
phrase duration_text(double seconds);

/* Whether `typed`, in any letter case, is within so many typos of `word`. A typo is a character
 * that is added, dropped, changed or swapped with its neighbour. */
bool is_near(const char *typed, const char *word, unsigned typos);

/* Why something could not be read or written. Nothing in src/text prints one; the command does. */
typedef struct {
    char text[1024];
} problem;

void describe_problem(problem *p, const char *format, ...) LIKE_PRINTF(2);

/* For `return FAIL(&p, ...)` from a function that says whether it succeeded. */
#define FAIL(...) (describe_problem(__VA_ARGS__), false)

/* Reads decimal digits and moves on. False if there are none, or they do not fit 64 bits. */
bool read_number(const char **at, uint64_t *value);

/* Moves past `word` if the text starts with it. */
bool read_word(const char **at, const char *word);

#endif
