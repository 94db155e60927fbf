/* Words the findings of --check, for people and as JSON. */
#include "tally.h"

#include "base/bits.h"
#include "text/write/output.h"
#include "text/write/picture.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_HINTS = 8 };

typedef struct {
    sentence items[MOST_HINTS];
    size_t count;
} hints;

/* Control codes and broken characters in a name or an echo become '?'. */
static void print_safely(const char *text, bool json)
{
    for (const char *end = text + strlen(text); text < end;) {
        symbol c = next_symbol(&text, end);
        bool control = is_control(c);
        if (json && (control || c == '"' || c == '\\'))
            print(control ? "\\u%04" PRIx32 : "\\%c", c);
        else
            print("%s", printable_text(c).text);
    }
}

static void start_line(const report *to)
{
    if (to->prefix) {
        print_safely(to->prefix, false);
        print(": ");
    }
}

static sentence with_commas(uint64_t number)
{
    if (number < 1000)
        return compose("%" PRIu64, number);
    return compose("%s,%03" PRIu64, with_commas(number / 1000).text, number % 1000);
}

/* What the faults have in common. */
static hints hints_of(const tally *t)
{
    static const char *const lines[] = {"a row", "a column", "an upper-left diagonal",
                                        "an upper-right diagonal"};
    hints h = {.count = 0};
    uint32_t n = t->puzzle.n;
    if (t->faulty > 0 && !t->transposed_fail)
        h.items[h.count++] =
            compose("every board is valid if its list gives each column's row; try --by-column");
    if (t->boards < 2 || has_passed(t))
        return h;
    if (!t->varied) {
        h.items[h.count++] = compose("all %s boards are the same", with_commas(t->boards).text);
        return h;
    }
    for (unsigned way = QUEENS_ROW; way <= QUEENS_UPPER_RIGHT && t->faulty > 1; way++)
        if (!(t->spared_attacks >> way & 1))
            h.items[h.count++] = compose("of the faulty boards, all %s share %s",
                                         with_commas(t->faulty).text, lines[way - QUEENS_ROW]);
    uint64_t rows = ~t->used_rows & low_bits(n), columns = ~t->used_columns & low_bits(n);
    if (rows && t->used_rows)
        h.items[h.count++] =
            compose("row %" PRIu32 " never has a queen", lowest_bit(rows) + t->base);
    if (columns && t->used_columns && t->boards >= n)
        h.items[h.count++] =
            compose("column %" PRIu32 " never has a queen", lowest_bit(columns) + t->base);
    return h;
}

/* Such as "grids, queen 'Q'; lists, counted from 1". */
static void print_styles(const tally *t)
{
    const char *separator = " (";
    if (t->styles & 1U << AS_GRID) {
        print(" (grids, queen '%s'", printable_text(t->queen).text);
        separator = "; ";
    }
    if (t->styles & (LIST_STYLES | 1U << AS_SQUARES)) {
        print("%slists, counted from %" PRIu32, separator, t->base);
        separator = "; ";
    }
    if (t->styles & 1U << AS_FEN)
        print("%sFEN", separator);
    print("%s", t->styles ? ")" : "");
}

/* As the input would list it. */
static void print_missing_board(const tally *t, size_t index, const char *separator)
{
    const uint32_t *columns = t->missing_boards[index];
    uint32_t listed[QUEENS_MAX_LIST_SIZE];
    for (uint32_t row = 0; row < t->puzzle.n; row++)
        listed[t->by_column ? columns[row] : row] = t->by_column ? row : columns[row];
    for (uint32_t i = 0; i < t->puzzle.n; i++)
        print("%s%" PRIu32, i ? separator : "", listed[i] + t->base);
}

void report_fault(report *to, const tally *t, const board *b)
{
    if (to->json)
        return;
    const fault *f = &t->faults[t->fault_count - 1];
    start_line(to);
    print("board %" PRIu64 " (line %" PRIu64 "): %s", f->board, f->line, f->what.text);
    if (f->attacking_pairs > 0)
        print(" (%" PRIu64 " attacking pair%s)", f->attacking_pairs,
              f->attacking_pairs == 1 ? "" : "s");
    print("\n");
    if (to->may_draw && f->clash.reason != QUEENS_SAFE && b->extra_count == 0 && !t->by_column &&
        b->n <= MAX_PICTURE_SIZE) {
        picture p;
        picture_start(&p, &t->puzzle, b->base, to->colour);
        print_chessboard(&p, b->columns, &f->clash);
        to->may_draw = false;
    }
    output_flush();
}

void report_missing(const report *to, const tally *t)
{
    for (size_t i = 0; i < t->missing_named && !to->json; i++) {
        start_line(to);
        print("missing: ");
        print_missing_board(t, i, " ");
        print("\n");
    }
    output_flush();
}

static void print_summary(const report *to, const tally *t)
{
    hints h = hints_of(t);
    for (size_t i = 0; i < h.count; i++) {
        start_line(to);
        print("%s\n", h.items[i].text);
    }
    start_line(to);
    print("%" PRIu64 " board%s of %" PRIu32 " x %" PRIu32, t->boards, t->boards == 1 ? "" : "s",
          t->puzzle.n, t->puzzle.n);
    print_styles(t);
    print(": %" PRIu64 " valid, %" PRIu64 " faulty", t->boards - t->faulty - t->repeated,
          t->faulty);
    if (t->all || t->unique)
        print(", %" PRIu64 " repeated", t->repeated);
    if (t->all)
        print(", %s missing", t->missing_is_counted ? total_text(t->missing).text : "some");
    print("\n");
}

static void start_object(const char *file, int status)
{
    print("{\"file\":\"");
    print_safely(file, true);
    print("\",\"status\":%d", status);
}

/* Faults and hints are our own words and numbers, so they need no escapes. */
static void print_json_summary(const char *file, const tally *t)
{
    start_object(file, !has_passed(t));
    print(",\"n\":%" PRIu32 ",\"boards\":%" PRIu64 ",\"valid\":%" PRIu64 ",\"faulty\":%" PRIu64,
          t->puzzle.n, t->boards, t->boards - t->faulty - t->repeated, t->faulty);
    if (t->all || t->unique)
        print(",\"repeated\":%" PRIu64, t->repeated);
    if (t->all) {
        print(",\"missing\":%s,\"first_missing\":[",
              t->missing_is_counted ? total_text(t->missing).text : "null");
        for (size_t i = 0; i < t->missing_named; i++) {
            print("%s", i ? ",[" : "[");
            print_missing_board(t, i, ",");
            print("]");
        }
        print("]");
    }
    print(",\"faults\":[");
    for (const fault *f = t->faults; f < t->faults + t->fault_count; f++)
        print("%s{\"board\":%" PRIu64 ",\"line\":%" PRIu64
              ",\"fault\":\"%s\",\"attacking_pairs\":%" PRIu64 "}",
              f > t->faults ? "," : "", f->board, f->line, f->what.text, f->attacking_pairs);
    print("],\"hints\":[");
    hints h = hints_of(t);
    for (size_t i = 0; i < h.count; i++)
        print("%s\"%s\"", i ? "," : "", h.items[i].text);
    print("]}\n");
}

void report_summary(const report *to, const tally *t)
{
    if (to->json)
        print_json_summary(to->path, t);
    else
        print_summary(to, t);
}

void report_trouble(const report *to, const char *reason)
{
    if (!to->json)
        return;
    start_object(to->path, 2);
    print(",\"error\":\"");
    print_safely(reason, true);
    print("\"}\n");
}
