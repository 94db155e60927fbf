/* libFuzzer targets for the four parsers. FUZZ_TARGET names the one to build. */
#define _POSIX_C_SOURCE 200809L
#include "cli/commands.h"
#include "cli/files.h"
#include "text/judge/tally.h"
#include "text/write/output.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 32, MOST_BYTES = 1024 };

typedef struct {
    int count;
    char *words[MOST_ARGUMENTS + 1], text[MOST_BYTES + 1];
} command_line;

static void split(command_line *c, const void *text, size_t size)
{
    size = size < MOST_BYTES ? size : MOST_BYTES;
    *c = (command_line){.count = 1, .words = {c->text + MOST_BYTES}};
    memcpy(c->text, text, size);
    for (char *word = strtok(c->text, " "); word && c->count < MOST_ARGUMENTS;
         word = strtok(NULL, " "))
        c->words[c->count++] = word;
}

/* Standard input becomes a file that holds the data. */
static void feed(const uint8_t *data, size_t size)
{
    static FILE *file;
    if (!file && (!(file = tmpfile()) || dup2(fileno(file), STDIN_FILENO) < 0))
        abort();
    if (ftruncate(STDIN_FILENO, 0) != 0 || pwrite(STDIN_FILENO, data, size, 0) != (ssize_t)size ||
        lseek(STDIN_FILENO, 0, SEEK_SET) != 0)
        abort();
}

static void run(const command_line *c, bool may_read)
{
    request r;
    puzzle_parts parts = {0};
    queens_puzzle puzzle;
    command_line copy = *c;
    if (parse_request(copy.count, copy.words, &r) && (may_read || !r.given[OPTION_BOARD])) {
        if (may_read && r.mode == MODE_CHECK)
            run_check(&r);
        else if (may_read && r.mode == MODE_MERGE)
            run_merge(&r);
        else if (read_puzzle(&r, &parts, &puzzle) && r.mode != MODE_SHOW &&
                 queens_validate(&puzzle, NULL) != QUEENS_OK)
            abort();
    }
    free_puzzle(&parts);
    free_request(&r);
    output_flush();
}

/* The oracle: a board that the judge counts as valid has n queens, of which no two attack. */
static bool confirm_verdict(void *user, const board *b)
{
    tally *t = user;
    *t = (tally){.puzzle = {.n = b->n}};
    if (b->expected_n || b->is_twin || b->is_absent || b->n > MOST_BYTES)
        return true;
    if (!judge_board(t, b, 1))
        abort();
    bool valid = !b->flaw && b->extra_count == 0;
    for (uint32_t row = 0; valid && row < b->n; row++) {
        uint32_t column = b->columns[row];
        valid = column < b->n;
        for (uint32_t above = 0; valid && above < row; above++)
            valid = b->columns[above] != column && b->columns[above] + above != column + row &&
                    b->columns[above] + row != column + above;
    }
    if (valid != (t->faulty == 0))
        abort();
    tally_free(t);
    return true;
}

static void confirm_verdicts(void)
{
    static tally t;
    input in;
    if (open_input(&in, "-"))
        read_boards(&in, &(board_search){.base = 1, .take = confirm_verdict, .user = &t});
    close_input(&in);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *target, *arguments;
    } uses[] = {{"board", "--board -"},
                {"board", "--board - --queen X --blocked #"},
                {"check", "--check"},
                {"check", "--check -n 4 --all -j 1"},
                {"check", "--check -n 6 --unique --queen X --base 0"},
                {"check", "--check --last --by-column --block 1:1 -f json"},
                {"check", "--check -n 1"},
                {"check", "--check -n 2"},
                {"shard", "--merge"}};
    command_line c;
    if (strcmp(FUZZ_TARGET, "options") == 0) {
        split(&c, data, size);
        run(&c, false);
    }
    if (strcmp(FUZZ_TARGET, "check") == 0) {
        feed(data, size);
        confirm_verdicts();
    }
    for (size_t i = 0; i < COUNT_OF(uses); i++)
        if (strcmp(FUZZ_TARGET, uses[i].target) == 0) {
            split(&c, uses[i].arguments, strlen(uses[i].arguments));
            feed(data, size);
            run(&c, true);
        }
    return 0;
}
