/* Goes from board to board, learns from the models, and delivers each board: once, and with the
 * size that the text has led up to. */
#include "reader.h"

enum { STRETCH_BYTES = 56 << 10 };

/* ---- Learning ---- */

static bool ends_in_stray(reader *r, const draft *d)
{
    place p = place_at(&r->text, d->end, d->end_line);
    if (is_divider(&p.token))
        advance(&r->text, &p);
    bool is_stray = p.token.kind == NUMBER || is_queen_symbol(p.token.value);
    advance(&r->text, &p);
    return is_stray && (ends_line(&p.token) || p.token.kind == CLOSE) && d->form.style != AS_DIGITS;
}

static void learn(reader *r, const place *p, draft *d)
{
    if (r->form_count == 0 && !r->search->n)
        r->n = d->board.n;
    /* Not only the nearest word, which may be part of the board. */
    for (size_t i = 0; i < LEAD_WORDS && (p->word_line == p->token.line || p->follows_colon); i++)
        r->leads[p->words[i] % HASHES] = true;
    if (d->form.is_known)
        return;
    d->form.is_known = true;
    r->has_lists |= d->form.period > 0;
    d->form.has_stray = ends_in_stray(r, d);
    r->form_count += r->form_count < MOST_FORMS;
    memmove(r->forms + 1, r->forms, (r->form_count - 1) * sizeof *r->forms);
    r->forms[0] = d->form;
}

static void note_board(reader *r, const draft *d)
{
    r->boards++;
    r->last_line = d->end_line;
    r->last_form = d->form;
    r->heading.count = r->heading.title_count = 0;
    r->heading.sizes = 0;
}

/* Reads on to `horizon` only to learn, and returns whether there was any board. */
static bool rehearse(reader *r, place *p, uint64_t horizon)
{
    for (draft *d; (d = next_board(r, p, horizon)); *p = place_at(&r->text, d->end, d->end_line)) {
        if (r->boards == 0)
            learn_size_contexts(r, d->board.n);
        if (d->is_model)
            learn(r, p, d);
        note_board(r, d);
        if (d->is_large)
            break;
    }
    return r->boards > 0;
}

/* A faulty board may come before the first model, so the first stretch of text that holds any board
 * is read twice. Moves `p` past a stretch that holds none, and then returns false. */
static bool learn_first_forms(reader *r, place *p, uint64_t horizon)
{
    place start = *p;
    heading numbers = r->heading;
    r->trusts_digits = false;
    if (!rehearse(r, p, horizon)) {
        *p = start;
        r->heading = numbers;
        r->trusts_digits = true;
        rehearse(r, p, horizon);
    }
    const input *in = r->text.in;
    if (r->form_count == 0 && memchr(in->at, '\0', (size_t)(text_at(in, p->token.start) - in->at)))
        give_up(&r->text, start.token.line, "no board, and the bytes here are not text");
    if (r->boards == 0)
        return false;
    *p = start;
    r->boards = r->last_line = 0;
    r->heading = numbers;
    return true;
}

/* ---- Delivering ---- */

/* A grid that loses a row or a column is no smaller grid, unless its free squares are blank. */
static bool shows_size(const form *f)
{
    return f->style == AS_FEN || (f->style == AS_GRID && !has_blanks(f));
}

/* Returns whether the size is simply that of the board before. */
static bool settle_size(reader *r, draft *d)
{
    board *b = &d->board;
    uint32_t given = r->search->n, named = given ? given : named_size(r, b->n);
    uint32_t wanted = named >= r->least ? named : r->n;
    bool may_change = !b->is_solved || (r->boards == 0 && named < r->least) ||
                      (!named && shows_size(&d->form) && shows_size(&r->last_form));
    if (b->n != given && given && b->flaw)
        *b = (board){b->line,           given,          .style = b->style, .base = b->base,
                     .queen = b->queen, .flaw = b->flaw};
    else if (b->n != wanted && (given || !may_change))
        b->expected_n = wanted;
    if (!b->expected_n && (b->is_solved || b->n == named || !r->n))
        r->n = b->n;
    return b->n == r->n && !b->expected_n && named == given;
}

static void deliver(reader *r, const place *p, draft *d)
{
    board *b = &d->board;
    input *in = r->text.in;
    if (d->is_large && !read_large_list(r, p, d))
        return;
    if (d->doubt) {
        give_up(&r->text, b->line, d->doubt);
        return;
    }
    if (d->is_model)
        learn(r, p, d);
    /* One more number at the end of the line is a label if all have one; else a queen too many. */
    if (b->is_solved && b->line > r->last_line && ends_in_stray(r, d) != d->form.has_stray) {
        b->is_solved = false;
        set_flaw(d, compose("%s has something more at the end of its line",
                            d->form.has_stray ? "an earlier board" : "it"));
    }
    end_heading(r, true);
    bool is_like_last = settle_size(r, d) && r->boards > 0;
    b->is_twin = is_twin(&r->twins, b);
    if (is_like_last && r->last_end >= offset_of(in, in->at))
        learn_repeat(r, d);
    else
        forget_repeats(r->repeater);
    hand_over(r, b);
    note_board(r, d);
    in->at = text_at(in, d->end);
    read_repeats(r);
    r->last_end = offset_of(in, in->at);
    r->text.progress = in->bytes_read;
}

static void read_all(reader *r)
{
    input *in = r->text.in;
    for (place p = place_at(&r->text, offset_of(in, in->at), 1); p.token.kind != END;) {
        uint64_t horizon = p.token.start + STRETCH_BYTES;
        in->at = text_at(in, p.before.start);
        draft *d =
            r->boards > 0 || learn_first_forms(r, &p, horizon) ? next_board(r, &p, horizon) : NULL;
        if (d) {
            deliver(r, &p, d);
            p = place_at(&r->text, offset_of(in, in->at), r->last_line);
        } else {
            skip_echoes(&r->text, &p);
        }
    }
    if (r->boards > 0)
        end_heading(r, false);
}

bool read_boards(input *in, const board_search *search)
{
    reader *r = calloc(1, sizeof *r);
    if (!r)
        return FAIL(&in->problem, "out of memory");
    r->text.in = in;
    r->text.limit = UINT64_MAX;
    r->search = search;
    r->n = search->n;
    r->least = search->n && search->n < LEAST_SIZE ? search->n : LEAST_SIZE;
    r->repeater = new_repeater();
    if (r->repeater)
        read_all(r);
    else
        run_out_of_memory(&r->text);

    bool fine = !r->text.failed;
    free(r->repeater);
    free(r->numbers.items);
    for (size_t i = 0; i < COUNT_OF(r->drafts); i++) {
        free(r->drafts[i].columns);
        free(r->spare_drafts[i].columns);
    }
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
