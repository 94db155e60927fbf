/* What the command says on standard error, and its exit statuses. */
#ifndef QUEENS_CLI_MESSAGE_H
#define QUEENS_CLI_MESSAGE_H

#include "text/text.h"

typedef enum { EXIT_DONE, EXIT_NO, EXIT_TROUBLE, EXIT_CLOSED_PIPE = 141 } exit_status;

/* Prints "queens: ..." as one line. Control codes in echoed input become '?'. */
void say(const char *format, ...) LIKE_PRINTF(1);

/* For `return REFUSE(...)` from a function that says whether it succeeded. */
#define REFUSE(...) (say(__VA_ARGS__), false)

/* The same, from a function that returns an exit_status. */
#define TROUBLE(...) (say(__VA_ARGS__), (exit_status)EXIT_TROUBLE)

/* Shows a line that the next one replaces, and that any message erases. NULL just erases it. */
void show_status(const char *text);

#endif
