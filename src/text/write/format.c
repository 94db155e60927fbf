/* The one table of formats, and a printer's start and end. A new format is an entry here, and a
 * function that prints one solution. */
#include "printer.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const format formats[] = {
    {.name = "grid",
     .max_size = MAX_GRID_SIZE,
     .label = "Solution ",
     .separator = '\n',
     .prepare = prepare_grid,
     .solution = grid_solution,
     .totals = grid_totals},
    {.name = "dots",
     .max_size = MAX_GRID_SIZE,
     .label = "Solution ",
     .separator = '\n',
     .prepare = prepare_dots,
     .solution = dots_solution,
     .puzzle = dots_puzzle},
    {.name = "cols", .max_size = QUEENS_MAX_SIZE, .separator = ' ', .solution = cols_solution},
    {.name = "json",
     .max_size = QUEENS_MAX_SIZE,
     .label = "{\"solution\":",
     .separator = ',',
     .is_json = true,
     .solution = json_solution,
     .totals = json_totals},
    {.name = "squares",
     .max_size = QUEENS_MAX_SIZE,
     .separator = ',',
     .solution = squares_solution},
    {.name = "fen", .max_size = MAX_GRID_SIZE, .separator = '/', .solution = fen_solution},
    {.name = "chess",
     .max_size = MAX_PICTURE_SIZE,
     .label = "Solution ",
     .separator = '\n',
     .solution = chess_solution,
     .puzzle = chess_puzzle,
     .totals = chess_totals},
    {.name = "svg",
     .max_size = MAX_PICTURE_SIZE,
     .max_boards = MAX_SVG_BOARDS,
     .solution = svg_solution,
     .finish = svg_finish,
     .puzzle = svg_puzzle,
     .totals = svg_totals,
     .tree = svg_tree},
};

const format *format_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (strcmp(name, formats[i].name) == 0)
            return &formats[i];
    return NULL;
}

bool format_prints(const format *f, subject what)
{
    const bool prints[] = {[OF_SOLUTIONS] = true,
                           [OF_TRACE] = !f->is_json,
                           [OF_PUZZLE] = f->puzzle != NULL,
                           [OF_TOTALS] = f->totals != NULL,
                           [OF_VERDICTS] = f->is_json};
    return prints[what];
}

sentence format_names(subject what)
{
    const char *names[COUNT_OF(formats)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (format_prints(&formats[i], what))
            names[count++] = formats[i].name;
    return alternatives("", names, count);
}

/* A numeral is that of a tenth of its value, with one more digit. */
static void fill_numerals(numeral *numerals, uint32_t count, char separator)
{
    for (uint32_t value = 0; value < count; value++) {
        numeral *number = &numerals[value];
        *number = value < 10 ? (numeral){.length = 1} : numerals[value / 10];
        number->text[number->length - 1] = (char)('0' + value % 10);
        number->text[number->length++] = separator;
    }
}

static bool prepare_numerals(printer *p)
{
    uint32_t count = THOUSAND + p->n / THOUSAND;
    p->numerals = malloc((count + THOUSAND) * sizeof *p->numerals);
    if (!p->numerals)
        return false;
    p->endings = p->numerals + count;
    fill_numerals(p->numerals, count, p->format->separator);
    for (uint32_t value = 0; value < THOUSAND; value++)
        p->endings[value] = (numeral){{(char)('0' + value / 100), (char)('0' + value / 10 % 10),
                                       (char)('0' + value % 10), p->format->separator},
                                      sizeof "000"};
    return true;
}

/* A label that is a line of its own has a blank line before it. The first solution's has not, so it
 * lasts only for that one. */
static void renew_label(printer *p)
{
    const format *f = p->format;
    bool first = p->number == p->first;
    uint64_t thousands = p->number / THOUSAND;
    p->label_start = thousands * THOUSAND;
    p->label_end = first ? p->number + 1 : p->label_start + THOUSAND;
    p->label_endings = thousands ? p->endings : p->numerals;
    /* With a precision of 0, the number 0 has no digits. */
    p->label_length = (size_t)snprintf(p->label, sizeof p->label, "%s%s%.0" PRIu64,
                                       f->separator == '\n' && !first ? "\n" : "",
                                       f->label ? f->label : "", thousands);
}

bool printer_catch_up(printer *p)
{
    if (p->number == p->label_end)
        renew_label(p);
    output_advance(out.end);
    return !out.error;
}

bool printer_start(printer *p, const format *f, const queens_puzzle *puzzle, uint32_t base,
                   bool colour, uint64_t skipped)
{
    *p = (printer){.format = f,
                   .puzzle = puzzle,
                   .n = puzzle->n,
                   .base = base,
                   .first = skipped + 1,
                   .number = skipped + 1};
    if (f->max_size == MAX_PICTURE_SIZE)
        picture_start(&p->picture, puzzle, base, colour);
    if (!prepare_numerals(p))
        return false;
    renew_label(p);
    return !f->prepare || f->prepare(p);
}

void printer_end(printer *p, bool complete)
{
    if (complete && solutions_printed(p) > 0 && p->format->finish)
        p->format->finish(p);
    free(p->numerals);
    free(p->empty_board);
}
