/* Every option's name, modes and line of help; and the help itself. */
#include "options.h"
#include "text/write/output.h"

#include <string.h>

const option_spec option_table[OPTIONS] = {
    [OPTION_SIZE] = {"size", 'n', "N", PUZZLE_MODES, 1, QUEENS_MAX_SIZE,
                     .help = "the board is N x N (default 8)", .heading = "Puzzle"},
    [OPTION_PLACE] = {"place", 0, "SQUARES", PUZZLE_MODES,
                      .help = "start with queens there: b4,d5, row:column or @FILE"},
    [OPTION_BLOCK] = {"block", 0, "SQUARES", PUZZLE_MODES, .help = "put no queen there"},
    [OPTION_BOARD] = {"board", 0, "FILE", PUZZLE_MODES,
                      .help = "read rows of . Q *, or FEN (- is standard input)"},
    [OPTION_QUEEN] = {"queen", 0, "CHAR", PUZZLE_MODES, .help = "this symbol in a file is a queen"},
    [OPTION_BLOCKED] = {"blocked", 0, "CHAR", PUZZLE_MODES,
                        .help = "this symbol in a board file is a blocked square"},
    [OPTION_SHOW] = {"show", 0, NULL, MODE_SHOW, .prints = OF_PUZZLE,
                     .help = "print the puzzle, unsolved"},
    [OPTION_FIRST] = {"first", 0, NULL, MODE_LIST | MODE_STATS, .help = "stop after one solution",
                      .heading = "Listing"},
    [OPTION_LIMIT] = {"limit", 0, "K", MODE_LIST | MODE_STATS, 0, UINT64_MAX,
                      .help = "stop after K solutions", .shortest = "l"},
    [OPTION_SKIP] = {"skip", 0, "K", MODE_LIST, 0, UINT64_MAX, .help = "start at solution K+1"},
    [OPTION_UNIQUE] = {"unique", 'u', NULL, MODE_LIST | MODE_COUNT | MODE_CHECK,
                       .help = "one board of each class under rotation and reflection"},
    [OPTION_TRACE] = {"trace", 0, NULL, MODE_LIST, .prints = OF_TRACE,
                      .help = "show each step of the search; with -f svg, as a tree"},
    [OPTION_STATS] = {"stats", 0, NULL, MODE_STATS,
                      .help = "count the squares tried and the queens placed"},
    [OPTION_COUNT] = {"count", 'c', NULL, MODE_COUNT, .help = "print the number of solutions",
                      .heading = "Counting"},
    [OPTION_BY_SQUARE] = {"by-square", 0, NULL, MODE_COUNT, .prints = OF_TOTALS,
                          .help = "print how many have a queen on each square"},
    [OPTION_SHARD] = {"shard", 0, "I/K", MODE_COUNT,
                      .help = "count the I-th of K parts, as a line for --merge", .shortest = "sh"},
    [OPTION_CHECKPOINT] = {"checkpoint", 0, "FILE", MODE_COUNT,
                           .help = "save finished parts there, and resume from them"},
    [OPTION_MERGE] = {"merge", 0, NULL, MODE_MERGE, .help = "add up shard lines"},
    [OPTION_ANY] = {"any", 0, NULL, MODE_ANY,
                    .help = "find one solution quickly, for N up to 100000000",
                    .heading = "Finding one"},
    [OPTION_SEED] = {"seed", 0, "S", MODE_ANY, 0, UINT64_MAX,
                     .help = "pick one at random; the same S gives the same board"},
    [OPTION_CHECK] = {"check", 0, NULL, MODE_CHECK, .prints = OF_VERDICTS,
                      .help = "judge the boards that another program printed",
                      .heading = "Checking", .shortest = "ch"},
    [OPTION_ALL] = {"all", 0, NULL, MODE_CHECK, .help = "also demand every solution exactly once"},
    [OPTION_LAST] = {"last", 0, NULL, MODE_CHECK, .help = "judge only the last board"},
    [OPTION_BY_COLUMN] = {"by-column", 0, NULL, MODE_CHECK, .help = "lists give each column's row"},
    [OPTION_FORMAT] = {"format", 'f', "NAME", ALL_MODES & ~(MODE_MERGE | MODE_STATS), .help = NULL,
                       .heading = "Output (a grid, by default)"},
    [OPTION_BASE] = {"base", 0, "0|1", ALL_MODES, 0, 1,
                     .help = "number rows and columns from 0 or 1 (default 1)"},
    [OPTION_THREADS] = {"threads", 'j', "T", ALL_MODES, 1, QUEENS_MAX_THREADS,
                        .help = "use T threads (default: one for each processor)",
                        .heading = "Running"},
    [OPTION_PROGRESS] = {"progress", 0, NULL, ALL_MODES, .help = "show progress even in a log"},
    [OPTION_QUIET] = {"quiet", 'q', NULL, ALL_MODES, .help = "never show progress"},
    [OPTION_HELP] = {"help", 'h', NULL, ALL_MODES, .help = "show this help"},
    [OPTION_VERSION] = {"version", 'V', NULL, ALL_MODES,
                        .help = "show the version and the vector kernel"},
};

option_id option_like(const char *word, unsigned most_typos)
{
    sentence name = compose("%.*s", (int)strcspn(word, "="), word);
    for (unsigned typos = 0; typos <= most_typos && 2 * (size_t)typos < strlen(name.text); typos++)
        for (option_id id = 0; id < OPTIONS; id++)
            if (is_near(name.text, name_of(id), typos))
                return id;
    return OPTIONS;
}

void print_help(void)
{
    print("Usage: queens [PUZZLE] [--first | --limit K] [--skip K] [--unique] [--trace]\n"
          "       queens [PUZZLE] --stats [--first | --limit K]\n"
          "       queens [PUZZLE] --show\n"
          "       queens [PUZZLE] --count [--unique] [--checkpoint FILE]\n"
          "       queens [PUZZLE] --count [--by-square | --shard I/K]\n"
          "       queens [PUZZLE] --any [--seed S]\n"
          "       queens [PUZZLE] --check [--all] [--unique] [FILE...]\n"
          "       queens --merge [FILE...]\n"
          "Place N queens on an N x N board so that no two share a row, column or diagonal.\n");

    for (const option_spec *o = option_table; o < option_table + OPTIONS; o++) {
        char letter[] = {'-', o->letter, ',', '\0'};
        sentence usage = compose("--%s %s", o->name, o->value ? o->value : "");
        if (o->heading)
            print("\n%s:\n", o->heading);
        print("  %3s %-17s %s\n", o->letter ? letter : "", usage.text,
              o->help ? o->help : format_names(OF_SOLUTIONS).text);
    }

    print("\nExamples:\n"
          "  queens                              the 92 boards of the eight-queens puzzle\n"
          "  queens --unique -f chess            the 12 that really differ, as chessboards\n"
          "  queens -n 4 --first --trace         watch the backtracking\n"
          "  queens -n 18 --count                count without listing\n"
          "  queens --place b4,d5 -f cols        finish a board\n"
          "  queens -n 1000000 --any -f cols     a million queens\n"
          "  ./my_solver | queens --check --all  find the bug in your own solver\n"
          "\nExit status: 0 done, 1 no solution or a faulty board, 2 an error.\n");
}
