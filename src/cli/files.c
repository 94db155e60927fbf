/* Connects a file, or standard input, to the readers' window. */
#include "files.h"

#include "system.h"

#include <errno.h>
#include <string.h>

bool open_input(input *in, const char *path)
{
    *in = (input){.name = "standard input", .read = system_read, .source = stdin};
    if (strcmp(path, "-") != 0)
        *in = (input){.name = path, .read = system_read, .source = fopen(path, "rb")};
    if (!in->source)
        return FAIL(&in->problem, "cannot open %s: %s", path, strerror(errno));
    return input_start(in);
}

void close_input(input *in)
{
    if (in->source && in->source != stdin)
        fclose(in->source);
    input_end(in);
}
