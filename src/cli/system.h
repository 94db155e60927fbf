/* Everything that the command needs from the operating system beyond ISO C. */
#ifndef QUEENS_CLI_SYSTEM_H
#define QUEENS_CLI_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Call first. Makes the standard streams carry bytes unchanged, and Ctrl-C leave the terminal
 * tidy. */
void system_start(void);

bool system_is_terminal(FILE *stream);
bool system_takes_escape_codes(FILE *stream); /* it is a terminal, and TERM is not dumb */
bool system_is_file(FILE *stream);
bool system_wants_colour(void); /* on standard output */
double system_seconds(void);

/* Locks the file until it is closed or the process dies. False only if another process holds the
 * lock: a file system that has no locks is no reason to refuse. */
bool system_claim(FILE *file);

/* Removes the file's last bytes. False and errno on failure. */
bool system_shorten(FILE *file, uint64_t bytes);

/* Writes all of less than 2 GB to standard output. Returns 0, or the errno of the failure. */
int system_write(const char *bytes, size_t size);

/* Reads what a FILE has ready, waiting only for the first byte. 0 at the end; -1 and errno on
 * failure. */
ptrdiff_t system_read(void *stream, char *bytes, size_t size);

#endif
