/* Walks through the text a batch at a time. It finds the next model, then the faulty boards
 * before that, and delivers them: each once, and with the size that the text has led up to. */
#include "reader.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    BATCH_BYTES = 64 << 10,
    /* Where repeats stop, one new piece is usually all that is lacking. */
    SHORT_BATCH_BYTES = 4 << 10,
    MOST_QUIET_BYTES = 64 << 20
};

/* ---- For the finders ---- */

bool give_up(reader *r, uint64_t line, const char *format, ...)
{
    if (r->failed)
        return false;
    char reason[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    r->failed = true;
    return FAIL(&r->in->problem, "%s, line %" PRIu64 ": %s", r->in->name, line, reason);
}

void set_flaw(reader *r, board *b, const char *format, ...)
{
    if (b->flaw)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(r->draft->flaw, sizeof r->draft->flaw, format, arguments);
    va_end(arguments);
    b->flaw = r->draft->flaw;
}

bool run_out_of_memory(reader *r)
{
    r->failed = true;
    return FAIL(&r->in->problem, "out of memory");
}

bool start_board(reader *r, board *b, uint32_t n)
{
    draft *d = r->draft;
    if (n > d->room) {
        free(d->columns);
        d->columns = malloc(n * sizeof *d->columns);
        d->room = d->columns ? n : 0;
        if (!d->columns)
            return run_out_of_memory(r);
    }
    memset(d->columns, 0xff, n * sizeof *d->columns); /* NO_QUEEN */
    d->mark_count = 0;
    b->n = n;
    b->columns = d->columns;
    b->extra = d->extra;
    b->extra_count = 0;
    b->flaw = NULL;
    return true;
}

void place_queen(reader *r, board *b, uint32_t row, uint32_t column, const char *end)
{
    draft *d = r->draft;
    if (d->mark_count < COUNT_OF(d->marks))
        d->marks[d->mark_count++] = (mark){end, {row, column}};
    if (d->columns[row] == NO_QUEEN)
        d->columns[row] = column < b->n ? column : OFF_BOARD;
    else if (column >= b->n)
        set_flaw(r, b, "a queen of row %" PRIu32 " is off the board", row + b->base);
    else if (b->extra_count < COUNT_OF(d->extra))
        d->extra[b->extra_count++] = (queens_square){row, column};
}

bool check_solved(reader *r, board *b)
{
    if (b->flaw || b->extra_count > 0 || b->n < r->least)
        return false;
    queens_status status = queens_verify(&(queens_puzzle){.n = b->n}, b->columns, NULL);
    b->is_solved = status == QUEENS_OK;
    return status == QUEENS_NO_MEMORY ? run_out_of_memory(r) : b->is_solved;
}

/* ---- The words before a board ---- */

bool has_strange_lead(const reader *r, const token *t)
{
    for (const token *p = t - 1; p >= r->from && p->kind != BREAK && t - p < MOST_LEAD_TOKENS; p--)
        if (is_word(p) && !(p->kind == LETTERS && p[1].joined))
            return !r->leads[p->value % HASHES];
    return false;
}

/* The words on a model's line lead up to it, and so do those of a line above that ends in a
 * colon. */
static void learn_lead(reader *r, const token *t)
{
    bool leads = true;
    for (const token *p = t - 1; p >= r->from && t - p < MOST_LEAD_TOKENS; p--) {
        if (p->kind == BREAK && p > r->from)
            leads = p[-1].kind == COLON || p[-1].kind == OPEN;
        if (leads && is_word(p))
            r->leads[p->value % HASHES] = true;
    }
}

/* What a number is known by: the word before it, as in "size: 8", and the token after it. */
static uint32_t context_of(const token *t)
{
    const token *before = t - 1 - (t[-1].kind == COLON);
    return (hash_on(hash_on(0, is_word(before) ? before->value : 0), t[1].value) >> 16) % HASHES;
}

/* A list that lost a queen may be a smaller solution, so a heading must name a new size. "n = 7"
 * does. "Solution 7" does not, because "Solution 1" stood before a board of another size. */
uint32_t named_size(const reader *r, const token *t, uint32_t queens)
{
    for (const token *p = t - 1; p >= r->from && t - p < 4 * MOST_LEAD_TOKENS; p--) {
        if (p->kind != NUMBER)
            continue;
        bool after_n = p[-1].value == '=' && p[-2].kind == LETTERS && (p[-2].value | 0x20) == 'n';
        if (p->value == queens
                ? after_n || r->size_words[context_of(p)]
                : after_n && r->size_words[context_of(p)] && p->value <= MAX_GRID_SIZE)
            return p->value;
        if (after_n && p->value < r->least)
            return p->value;
    }
    return 0;
}

/* ---- Delivering ---- */

/* Whether this is the last board again, in a style that it has not had yet. A list may go by
 * column, and chess counts its ranks from the bottom. */
static bool is_twin(reader *r, const board *b)
{
    uint32_t n = b->flaw || b->extra_count > 0 || b->n > MAX_GRID_SIZE ? 0 : b->n;
    bool same = n > 0 && n == r->twin_size && !(r->twin_styles >> b->style & 1);
    bool by_row = same, by_column = same;
    bool flipped = same && (b->style == AS_SQUARES || r->last.board.style == AS_SQUARES);
    for (uint32_t i = 0; i < n && same; i++) {
        by_row &= b->columns[i] == r->twin[i];
        by_column &= b->columns[i] < n && r->twin[b->columns[i]] == i;
        flipped &= b->columns[i] == r->twin[n - 1 - i];
    }
    bool twin = by_row || by_column || flipped;
    r->twin_styles = (twin ? r->twin_styles : 0) | 1U << b->style;
    r->twin_size = n;
    if (!twin && n > 0)
        memcpy(r->twin, b->columns, n * sizeof *r->twin);
    return twin;
}

/* One more number or queen at the end of a solution's line may be a label, if they all have one.
 * Otherwise it is a queen too many, written in another way. */
static void compare_ending(reader *r, find *found)
{
    enum { PLAINLY = 1, WITH_STRAY = 2 };
    board *b = &found->board;
    const token *t = found->end + (found->end->kind == COMMA || found->end->kind == BAR);
    bool has_stray = (t->kind == NUMBER || is_queen_symbol(t->value)) && ends_line(t + 1);
    if (!b->is_solved || b->style == AS_DIGITS || (r->boards > 0 && r->last_line == b->line))
        return;
    r->endings[b->style] |= has_stray ? WITH_STRAY : PLAINLY;
    if (r->endings[b->style] == (WITH_STRAY | PLAINLY)) {
        r->endings[b->style] = PLAINLY;
        b->is_solved = false;
        set_flaw(r, b, "%s has something more at the end of its line",
                 has_stray ? "it" : "an earlier board");
    }
}

static void deliver(reader *r, find *found)
{
    board *b = &found->board;
    uint32_t given = r->search->n, named = given ? given : named_size(r, found->start, b->n);
    uint32_t wanted = named >= r->least ? named : r->n;
    if (b->n != given && given && b->flaw)
        *b = (board){b->line,           given,          .style = b->style, .base = b->base,
                     .queen = b->queen, .flaw = b->flaw};
    else if (b->n != wanted &&
             (given || (b->is_solved && r->boards > 0 && !(found->sized && r->last.sized))))
        b->expected_n = wanted;
    if (!b->expected_n && (b->is_solved || !r->n))
        r->n = b->n;
    compare_ending(r, found);
    b->is_twin = is_twin(r, b);
    if (r->boards == 0 || r->last.board.style != b->style || r->last.board.n != b->n ||
        b->expected_n || (named && !given))
        forget_repeats(&r->repeater);
    else
        learn_repeat(r, end_of(r->from - 1), found);
    r->failed = r->failed || !r->search->take(r->search->user, b);
    r->boards++;
    r->last = *found;
    r->last_line = found->end[-1].line;
    r->from = found->end;
}

/* ---- Walking ---- */

static bool start_batch(reader *r)
{
    input *in = r->in;
    const char *end =
        (size_t)(in->end - in->at) > r->batch_bytes ? in->at + r->batch_bytes : in->end;
    if (!tokenise(&r->batch, (cursor){in->at, end, r->line}))
        return run_out_of_memory(r);
    r->from = r->batch.tokens.items + 1;
    r->limit = r->batch.end;
    return true;
}

static void move_past(reader *r, const token *t)
{
    r->in->at = end_of(t);
    r->line = t->line + (t->kind == BREAK && t->size > 0 && *t->at != '\\');
}

const token *slide(reader *r, const token *t)
{
    if ((size_t)(t->at - r->in->at) < r->batch_bytes / 2)
        return t;
    move_past(r, t - 1);
    r->failed |= !input_widen(r->in, r->batch_bytes);
    return !r->failed && start_batch(r) ? r->from : NULL;
}

/* Finds the first board that starts from r->from up to `horizon`, and ends by `limit`. */
static bool find_next(reader *r, const token *horizon, const token *limit, find *found)
{
    r->limit = limit;
    for (const token *t = r->from; t < horizon && !r->failed; t++) {
        bool hit = t->kind != PROSE &&
                   (find_fen(r, t, found) || (!r->wants_faults && find_list(r, t, found)) ||
                    find_grid(r, t, found) || (r->wants_faults && find_list(r, t, found)));
        r->cut_off &= limit == r->batch.end && (!r->in->ended || limit->at < r->in->end);
        r->large = r->cut_off || limit < r->batch.end ? r->large : NULL;

        if (hit || r->cut_off)
            return !r->cut_off && !r->failed;
    }
    return false;
}

static bool find_model(reader *r, const token *horizon, find *found)
{
    r->wants_faults = false;
    if (!find_next(r, horizon, r->batch.end, found))
        return false;
    learn_lead(r, found->start);
    for (const token *t = r->from; !r->has_model && t < found->start; t++)
        if (t->kind == NUMBER && t->value == found->board.n)
            r->size_words[context_of(t)] = true;
    r->n = r->has_model || r->search->n ? r->n : found->board.n;
    r->has_model = true;
    return true;
}

/* A faulty board may come before the first model, so that batch is first read only to learn. */
static void rehearse(reader *r, const token *horizon)
{
    find found;
    for (int round = 0; round < (r->boards ? 1 : 2) && !r->has_model && !r->cut_off; round++) {
        r->trusts_digits = round > 0;
        while (find_model(r, horizon, &found))
            r->from = found.end;
        r->from = r->batch.tokens.items + 1;
    }
    const char *text = r->in->at;
    if (!r->has_model && memchr(text, '\0', (size_t)(r->batch.end->at - text)))
        give_up(r, r->line, "no board, and the bytes here are not text");
    r->trusts_digits &= r->has_model;
    if (r->has_model) {
        r->cut_off = false;
        r->large = NULL;
    }
}

/* Boards may start in so many eighths of a batch. The rest is there for them to end in. */
static const token *horizon_of(const reader *r, size_t eighths)
{
    if (r->in->ended && r->batch.end->at == r->in->end)
        return r->batch.end;
    const token *horizon = token_at(r->from, r->in->at + r->batch_bytes / 8 * eighths);
    for (const token *t = horizon; t > r->from && horizon - t < MAX_GRID_SIZE; t--)
        if (t[-1].kind == BREAK)
            return t;
    return horizon;
}

/* Delivers the boards that start before `horizon`, unless it is cut off. Models are sought further
 * on, or a heading just before the horizon could pass for the first row of a faulty grid. */
static void read_batch(reader *r, const token *horizon)
{
    find model, fault;
    const token *beyond = horizon_of(r, 7);
    if (!r->has_model)
        rehearse(r, beyond);
    while (!r->failed) {
        bool found = r->has_model && find_model(r, beyond, &model);
        const token *next = found ? model.start : r->large;
        if (r->cut_off && !next)
            return;
        r->draft = &r->drafts[1];
        r->wants_faults = true;
        r->cut_off = false;
        while (find_next(r, next ? next : horizon, next ? next : r->batch.end, &fault))
            deliver(r, &fault);
        r->draft = &r->drafts[0];
        if (!found || r->failed)
            return;
        r->cut_off = false;
        r->large = NULL;
        deliver(r, &model);
    }
}

/* Moves past the quiet text. A program in an endless loop prints the same over and over, so if the
 * next batch is the same as this one, it is left marked as quiet too. False if there is none. */
static bool pass_over(reader *r)
{
    input *in = r->in;
    const char *text = in->at;
    if (r->quiet_size == 0)
        return false;
    in->at += r->quiet_size;
    r->line += r->quiet_lines;
    if ((size_t)(in->end - in->at) <= r->batch_bytes || memcmp(text, in->at, r->batch_bytes) != 0)
        r->quiet_size = 0;
    return true;
}

/* Reads a batch, and moves on to where the next should start. False if it is too short for that. */
static bool advance(reader *r)
{
    r->cut_off = false;
    r->large = NULL;
    r->large_form.n = 0;
    if (!start_batch(r))
        return false;
    const token *first = r->from, *horizon = horizon_of(r, 6);
    read_batch(r, horizon);

    find found;
    if (r->large && !r->failed) {
        if (!(r->large_form.n ? read_large_grid : read_large_list)(r, &found))
            return false;
        deliver(r, &found);
        if (r->large_form.n)
            move_past(r, found.end - 1);
    } else if (r->from > first && (r->cut_off || horizon < r->batch.end)) {
        move_past(r, r->from - 1);
    } else if (r->cut_off) {
        return false;
    } else {
        r->quiet_size = (size_t)(horizon->at - r->in->at);
        r->quiet_lines = horizon->line - r->line;
        forget_repeats(&r->repeater);
        pass_over(r);
        r->quiet_size *= r->from == first && r->batch_bytes == BATCH_BYTES;
    }
    return true;
}

bool read_boards(input *in, const board_search *search)
{
    reader *r = calloc(1, sizeof *r);
    if (!r)
        return FAIL(&in->problem, "out of memory");
    r->in = in;
    r->search = search;
    r->line = 1;
    r->draft = &r->drafts[0];
    r->n = search->n;
    r->base = search->base;
    r->least = search->n && search->n < LEAST_SIZE ? search->n : LEAST_SIZE;

    uint64_t quiet_bytes = 0;
    r->batch_bytes = BATCH_BYTES;
    while (!r->failed && (in->at < in->end || !in->ended)) {
        uint64_t boards = r->boards;
        r->failed = !input_widen(in, r->batch_bytes);
        if (r->failed || pass_over(r))
            r->batch_bytes = BATCH_BYTES;
        else if (read_repeats(r))
            r->batch_bytes = SHORT_BATCH_BYTES;
        else
            r->batch_bytes = advance(r) ? BATCH_BYTES : 2 * r->batch_bytes;
        quiet_bytes = r->boards > boards ? 0 : quiet_bytes + in->fresh;
        if (quiet_bytes > MOST_QUIET_BYTES || r->batch_bytes > MOST_QUIET_BYTES)
            give_up(r, r->line, "no board in 64 MB of text");
    }

    bool fine = !r->failed;
    free(r->batch.tokens.items);
    free(r->batch.numbers.items);
    free(r->drafts[0].columns);
    free(r->drafts[1].columns);
    free(r);
    return fine;
}

bool is_too_short(const input *in, uint32_t n)
{
    uint64_t digits = 0, lines = 0, characters = 0;
    bool line_starts = true;
    cursor p = {in->at, in->end, 1};
    symbol c;
    for (role kind; in->ended && (kind = step(&p, &c)) != END; characters++) {
        digits += is_digit(c);
        lines += line_starts;
        line_starts = kind == BREAK;
    }
    return in->ended && digits < n && lines < n && characters < (uint64_t)n * n;
}
