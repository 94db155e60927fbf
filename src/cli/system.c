/* The command's calls to the operating system: first those that differ between Windows and POSIX,
 * then those that both have. */
#define _GNU_SOURCE /* for F_SETPIPE_SZ and flock */
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { USUAL_PIPE_BYTES = 1 << 16, WIDE_PIPE_BYTES = 1 << 20 };

#ifdef _WIN32
#include <io.h>
#include <windows.h>

/* The code page belongs to the console, and outlasts the program. */
static UINT old_code_page;

static void restore_code_page(void)
{
    SetConsoleOutputCP(old_code_page);
}

static BOOL WINAPI tidy_on_interrupt(DWORD event)
{
    (void)event;
    restore_code_page();
    return FALSE; /* the default handler comes next, and ends the process */
}

void system_start(void)
{
    _setmode(STDIN_FILENO, _O_BINARY);
    _setmode(STDOUT_FILENO, _O_BINARY);
    old_code_page = GetConsoleOutputCP();
    atexit(restore_code_page);
    SetConsoleCtrlHandler(tidy_on_interrupt, TRUE);
    SetConsoleOutputCP(CP_UTF8);
}

/* Windows bars readers from the bytes that are locked, so the lock is on one far past the end. */
bool system_claim(FILE *file)
{
    HANDLE handle = (HANDLE)_get_osfhandle(fileno(file));
    return LockFile(handle, 0, INT32_MAX, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}

/* A console counts only if it can be made to take escape codes. */
bool system_is_terminal(FILE *stream)
{
    HANDLE console = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD mode;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static bool should_retry(int descriptor, bool writing)
{
    (void)descriptor;
    if (writing && errno == EINVAL &&
        GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE)
        errno = EPIPE; /* that is how Windows reports a closed pipe */
    return false;
}

#else
#include <poll.h>
#include <sys/file.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static volatile sig_atomic_t may_be_coloured, may_show_status;

static void tidy_and_die(int signal_number)
{
    static const char plain_colours[] = "\033[0m", erase_line[] = "\r\033[K";
    if (may_be_coloured)
        (void)!write(STDOUT_FILENO, plain_colours, sizeof plain_colours - 1);
    if (may_show_status)
        (void)!write(STDERR_FILENO, erase_line, sizeof erase_line - 1);
    raise(signal_number); /* SA_RESETHAND has restored the default, which ends the process */
}

void system_start(void)
{
#ifdef __GLIBC__
    /* Each thread's own heap would reserve 64 MB, which a limit on address space (ulimit -v, and
     * some batch systems) counts as used. Threads seldom allocate, so they can share one. */
    mallopt(M_ARENA_MAX, 1);
#endif
    /* Past a limit on file size, a write is to fail with a reason, as it does on a full disk. */
    signal(SIGXFSZ, SIG_IGN);

    may_be_coloured = system_wants_colour();
    may_show_status = system_takes_escape_codes(stderr);
    struct sigaction old, tidy = {.sa_handler = tidy_and_die, .sa_flags = (int)SA_RESETHAND};
    sigemptyset(&tidy.sa_mask);
    if (sigaction(SIGINT, NULL, &old) == 0 && old.sa_handler != SIG_IGN)
        sigaction(SIGINT, &tidy, NULL);
}

bool system_claim(FILE *file)
{
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

/* Another program may have left a shared descriptor non-blocking. */
static bool should_retry(int descriptor, bool writing)
{
    if (errno != EAGAIN)
        return errno == EINTR;
    poll(&(struct pollfd){descriptor, writing ? POLLOUT : POLLIN, 0}, 1, -1);
    return true;
}
#endif

bool system_is_file(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
}

bool system_takes_escape_codes(FILE *stream)
{
    const char *kind = getenv("TERM");
    return system_is_terminal(stream) && !(kind && strcmp(kind, "dumb") == 0);
}

bool system_wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return system_takes_escape_codes(stdout) && !(no_colour && *no_colour);
}

bool system_shorten(FILE *file, uint64_t bytes)
{
    struct stat status;
    return fstat(fileno(file), &status) == 0 &&
           ftruncate(fileno(file), status.st_size - (off_t)bytes) == 0;
}

double system_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int system_write(const char *bytes, size_t size)
{
#ifdef F_SETPIPE_SZ
    /* A pipe of the default 64 KB makes writer and reader take turns; a larger one lets both run.
     * If this is no pipe, the call just fails. */
    static bool widened;
    if (!widened && size >= USUAL_PIPE_BYTES) {
        fcntl(STDOUT_FILENO, F_SETPIPE_SZ, WIDE_PIPE_BYTES);
        widened = true;
    }
#endif
    while (size > 0) {
        ssize_t written = write(STDOUT_FILENO, bytes, (unsigned)size);
        if (written < 0 && !should_retry(STDOUT_FILENO, true))
            return errno;
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    return 0;
}

ptrdiff_t system_read(void *stream, char *bytes, size_t size)
{
    ssize_t got;
    do
        got = read(fileno(stream), bytes, size < INT_MAX ? (unsigned)size : INT_MAX);
    while (got < 0 && should_retry(fileno(stream), false));
    return got;
}
