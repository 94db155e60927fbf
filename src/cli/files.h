/* Opens the files that the command reads, for the readers in src/text. */
#ifndef QUEENS_CLI_FILES_H
#define QUEENS_CLI_FILES_H

#include "text/read/input.h"

/* The path "-" is standard input. False, with in->problem set, if the file cannot be read. Call
 * close_input either way. */
bool open_input(input *in, const char *path);
void close_input(input *in);

#endif
