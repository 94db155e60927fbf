/* Writes messages and the status line to standard error. */
#include "message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_MESSAGE_BYTES = 6000 };

void show_status(const char *text)
{
    static bool showing;
    if (text)
        fprintf(stderr, "\rqueens: %s\033[K", text);
    else if (showing)
        fputs("\r\033[K", stderr);
    showing = text != NULL;
}

void say(const char *format, ...)
{
    char line[MOST_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    char shown[MOST_MESSAGE_BYTES] = "";
    for (const char *at = line, *end = line + strlen(line); at < end;)
        strcat(shown, printable_text(next_symbol(&at, end)).text);
    show_status(NULL);
    fprintf(stderr, "queens: %s\n", shown);
}
