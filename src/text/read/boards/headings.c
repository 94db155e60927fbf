/* Keeps the numbers between two boards, which may count them or name their size.
 *
 * A list that lost a queen may be a smaller solution, so only a heading can give leave for a new
 * size. "n = 7" does. "Solution 7" does not, because "Solution 1" stood before a board of another
 * size.
 *
 * A heading is also a promise. If "Solution 2" has no board though 1 and 3 have, that is a fault,
 * and if "n = 7" has none, the solutions of that size are missing. */
#include "reader.h"

static void note_number(reader *r, const place *p)
{
    const char *after = text_at(r->text.in, p->token.end);
    symbol next = (uint8_t)after[strspn(after, " \t")];
    if (p->before.kind == NUMBER || (is_digit(next) && p->before.kind != COLON))
        return; /* it may be what is left of a list */
    bool is_led = is_word(&p->before) || p->before.kind == COLON;
    uint32_t word = is_led ? word_on_line(p) : 0;
    heading_number noted = {p->token.value, (hash_on(hash_on(0, word), next) >> 16) % HASHES,
                            .follows_n = p->before.value == '=' && (word | 0x20) == 'n',
                            .line = p->token.line};
    heading *h = &r->heading;
    h->numbers[h->count++ % MOST_HEADING_NUMBERS] = noted;
    if (noted.follows_n && r->size_contexts[noted.context] && noted.value < 64)
        h->sizes |= bit(noted.value);
    if (follows_title(p) && p->before.kind != COLON && !r->size_contexts[noted.context]) {
        h->titles[1] = h->titles[0];
        h->titles[0] = noted;
        h->title_count++;
    }
}

void note_heading_token(reader *r, const place *p)
{
    const token *t = &p->token;
    if (t->sense == NO_VALUE_WORD || (t->kind == PROSE && t->sense != BOARD_WORD))
        r->heading.titles[0].is_explained = true;
    else if (t->kind == NUMBER)
        note_number(r, p);
}

static bool counts_on(heading_number before, heading_number after)
{
    return before.line && after.context == before.context && after.value == before.value + 1;
}

/* The title that has no board, or NULL. Many titles in a row are a log of solutions that are not
 * meant to be shown. */
static const heading_number *lone_title(const reader *r, bool board_follows)
{
    const heading *h = &r->heading;
    const heading_number *last = &h->titles[0], *before = &h->titles[1];
    if (board_follows)
        return h->title_count == 2 && counts_on(*before, *last) ? before : NULL;
    return h->title_count == 1 && counts_on(r->last_title, *last) ? last : NULL;
}

void end_heading(reader *r, bool board_follows)
{
    const heading *h = &r->heading;
    const heading_number *title = lone_title(r, board_follows);
    if (title && !title->is_explained)
        hand_over(r, &(board){title->line, r->n, .style = r->last_form.style,
                              .base = r->search->base, .flaw = "no board follows its heading"});
    uint64_t sizes = r->search->n ? 0 : h->sizes & ~low_bits(LEAST_SIZE);
    for (; sizes; sizes &= sizes - 1)
        hand_over(r, &(board){.n = lowest_bit(sizes), .is_absent = true});
    if (h->title_count > 0 && (r->boards == 0 || r->last_title.line))
        r->last_title = h->titles[0];
}

void learn_size_contexts(reader *r, uint32_t n)
{
    for (size_t i = 0; i < r->heading.count && i < MOST_HEADING_NUMBERS; i++)
        r->size_contexts[r->heading.numbers[i].context] |= r->heading.numbers[i].value == n;
}

uint32_t named_size(const reader *r, uint32_t queens)
{
    for (size_t back = 1; back <= r->heading.count && back <= MOST_HEADING_NUMBERS; back++) {
        heading_number h = r->heading.numbers[(r->heading.count - back) % MOST_HEADING_NUMBERS];
        bool was_size = r->size_contexts[h.context];
        bool is_usable = h.value < r->least
                             ? queens <= h.value
                             : h.value == queens + 1 || (was_size && h.value <= MAX_GRID_SIZE);
        /* A log that counts may reach the size by accident, and n = 2 and 3 have no solution. */
        was_size &= queens == 1 || queens >= r->least;
        if (h.value == queens ? h.follows_n || was_size : h.follows_n && is_usable)
            return h.value;
    }
    return 0;
}

bool is_counter(const reader *r, uint32_t value)
{
    bool counts = is_next_board(r, value);
    for (size_t i = 0; i < r->heading.count && i < MOST_HEADING_NUMBERS; i++)
        counts |= r->heading.numbers[i].value + 1 == value;
    return counts;
}
