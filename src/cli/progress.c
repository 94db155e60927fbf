/* Decides whether and when to show progress, and estimates the time left. */
#include "commands.h"

/* The command runs one search at a time, so one meter will do. */
static struct {
    bool wanted, forced, on_terminal, may_advise;
    double began, next_due;
} meter;

queens_options start_progress(const request *r)
{
    /* Boards on their way to a terminal, a pager or jq must not be garbled. */
    bool in_the_way = r->mode == MODE_LIST && !system_is_file(stdout);
    meter.on_terminal = system_takes_escape_codes(stderr) && !in_the_way;
    meter.may_advise = !r->given[OPTION_QUIET];
    meter.forced = !r->given[OPTION_QUIET] && r->given[OPTION_PROGRESS];
    meter.wanted = !r->given[OPTION_QUIET] && (meter.forced || meter.on_terminal);
    meter.began = system_seconds();
    meter.next_due = 1;
    return (queens_options){r->running.threads, r->running.kernel, report_progress, NULL};
}

double seconds_so_far(void)
{
    return system_seconds() - meter.began;
}

bool report_progress(void *unused, double done)
{
    (void)unused;
    double elapsed = meter.wanted ? seconds_so_far() : 0;
    if (elapsed < meter.next_due)
        return true;

    sentence line = compose("searching for %s so far", duration_text(elapsed).text);
    if (done > 0)
        line = compose("%.1f%% done, about %s left", done < 0.999 ? 100 * done : 99.9,
                       duration_text(elapsed * (1 - done) / done).text);
    if (meter.on_terminal) {
        show_status(line.text);
        meter.next_due = elapsed + 0.2;
    } else { /* a log gets ever fewer lines, down to one a minute */
        say("%s", line.text);
        meter.next_due = elapsed + (elapsed < 60 ? elapsed : 60);
    }
    return true;
}

void end_progress(void)
{
    show_status(NULL);
    if (meter.forced)
        say("ended after %s", duration_text(seconds_so_far()).text);
}

void advise(const char *advice)
{
    if (meter.may_advise)
        say("%s", advice);
    meter.may_advise = false;
}

double share_of_listing(double searched, uint64_t found, uint64_t limit)
{
    if (limit == NO_LIMIT)
        return searched;
    double of_limit = (double)found / (double)limit;
    return found > 0 && searched > of_limit ? searched : of_limit;
}
