/* Words what is wrong with a position: queens that clash, or an obstacle to every solution. */
#include "square.h"

#include <inttypes.h>

static sentence name_square(queens_square s, naming way, uint32_t n, uint32_t base)
{
    sentence numbers = compose("%" PRIu32 ":%" PRIu32, s.row + base, s.column + base);
    if (way == BY_NUMBERS)
        return numbers;
    sentence chess = compose("%c%" PRIu32, (int)('a' + s.column), n - s.row);
    return way == AS_IN_CHESS ? chess : compose("%s (%s)", chess.text, numbers.text);
}

static const char *name_line(queens_reason line)
{
    return line == QUEENS_ROW ? "row" : line == QUEENS_COLUMN ? "column" : "diagonal";
}

sentence describe_clash(const queens_clash *clash, naming way, uint32_t n, uint32_t base)
{
    sentence at = name_square(clash->at, way, n, base);
    sentence by = name_square(clash->by, way, n, base);
    if (clash->reason == QUEENS_BLOCKED)
        return compose("the queen at %s is on a blocked square", at.text);
    if (clash->reason == QUEENS_MISPLACED)
        return compose("the queen at %s should be the puzzle's, at %s", at.text, by.text);
    return compose("the queens at %s and %s share a %s", by.text, at.text,
                   name_line(clash->reason));
}

/* Such as "1 to 16", "2, 5 and 9", or "2, 5, 9, ... and 40". */
static sentence list_lines(const queens_obstacle *o, uint32_t base)
{
    sentence list = compose("%" PRIu32, o->first[0] + base);
    if (o->count > 2 && o->last - o->first[0] + 1 == o->count)
        return compose("%s to %" PRIu32, list.text, o->last + base);
    for (uint32_t i = 1; i < o->count - 1 && i < QUEENS_OBSTACLE_LINES; i++)
        list = compose("%s, %" PRIu32, list.text, o->first[i] + base);
    const char *gap = o->count - 1 > QUEENS_OBSTACLE_LINES ? ", ..." : "";
    return compose("%s%s and %" PRIu32, list.text, gap, o->last + base);
}

sentence describe_obstacle(const queens_obstacle *o, uint32_t base)
{
    if (o->count == 1)
        return compose("%s %" PRIu32 " has no free square", name_line(o->needy), o->last + base);
    return compose("%ss %s have only %" PRIu32 " %s%s between them", name_line(o->needy),
                   list_lines(o, base).text, o->count - 1, name_line(o->scarce),
                   o->count > 2 ? "s" : "");
}
