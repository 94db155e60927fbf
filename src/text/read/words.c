/* Tells what each character does, and what a word stands for on a square. */
#include "words.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_VALUE_DIGITS = 4 };

const uint8_t ascii_roles[128] = {
    [' '] = SPACE, ['\t'] = SPACE, ['\f'] = SPACE, ['\v'] = SPACE, [0x1a] = SPACE, [','] = COMMA,
    [';'] = COMMA, ['|'] = BAR,    ['"'] = QUOTE,  ['\''] = QUOTE, ['('] = OPEN,   ['['] = OPEN,
    ['{'] = OPEN,  [')'] = CLOSE,  [']'] = CLOSE,  ['}'] = CLOSE,  [':'] = COLON,  ['='] = COLON,
    ['?'] = COLON, ['>'] = COLON,  ['\0'] = RARE,  ['\n'] = RARE,  ['\r'] = RARE,  ['\\'] = RARE};

static role step_control(cursor *p, symbol *c)
{
    if (*c == '\0')
        return SPACE;
    if (*c == '\\') { /* in a JSON string */
        bool line_break = read_word(&p->at, "n") || read_word(&p->at, "r\\n");
        return line_break ? BREAK : read_word(&p->at, "t") || *p->at == '"' ? SPACE : INK;
    }
    if (*c == '\r' && !read_word(&p->at, "\n"))
        read_word(&p->at, "\r\n"); /* a file converted to CRLF twice */
    *c = '\n';
    p->line++;
    return BREAK;
}

void skip_invisible(cursor *p)
{
    while ((uint8_t)*p->at >= 0x80) {
        const char *next = p->at;
        symbol c = next_symbol(&next, p->end);
        if (c != 0xfeff && c != 0xfe0e && c != 0xfe0f && (c < 0x200b || c > 0x200f))
            return;
        p->at = next;
    }
}

role step_rare(cursor *p, symbol *c)
{
    skip_invisible(p);
    *c = '\0';
    if (p->at >= p->end)
        return END;
    *c = next_symbol(&p->at, p->end);
    if (*c < 0x80)
        return ascii_roles[*c] == RARE ? step_control(p, c) : (role)ascii_roles[*c];
    if (*c == 0xa0 || *c == 0x3000 || *c == 0x202f || (*c >= 0x2000 && *c <= 0x200a))
        return SPACE;
    if (*c >= 0x2018 && *c <= 0x201f)
        return QUOTE;
    return *c == 0x2502 || *c == 0x2503 || *c == 0x2551 ? BAR : INK;
}

uint32_t count_lines(const char *from, const char *to)
{
    cursor p = {from, to, 0};
    for (symbol c; p.at < to;)
        step(&p, &c);
    return (uint32_t)p.line;
}

word_sense sense_of(const char *word, size_t length)
{
    static const struct {
        char word[12];
        word_sense sense;
    } vocabulary[] = {{"true", TRUTH_WORD},
                      {"false", TRUTH_WORD},
                      {"none", NO_VALUE_WORD},
                      {"null", NO_VALUE_WORD},
                      {"nil", NO_VALUE_WORD},
                      {"nan", NO_VALUE_WORD},
                      {"undefined", NO_VALUE_WORD},
                      {"row", ROW_WORD},
                      {"rows", ROW_WORD},
                      {"queen", QUEEN_WORD},
                      {"col", QUEEN_WORD},
                      {"column", QUEEN_WORD},
                      {"solution", BOARD_WORD},
                      {"board", BOARD_WORD},
                      {"final", BOARD_WORD},
                      {"result", BOARD_WORD},
                      {"answer", BOARD_WORD},
                      {"nodes", FIGURES_WORD},
                      {"counts", FIGURES_WORD},
                      {"totals", FIGURES_WORD},
                      {"times", FIGURES_WORD},
                      {"sizes", FIGURES_WORD},
                      {"shape", FIGURES_WORD},
                      {"history", FIGURES_WORD},
                      {"scores", FIGURES_WORD},
                      {"costs", FIGURES_WORD},
                      {"fitness", FIGURES_WORD},
                      {"conflicts", FIGURES_WORD},
                      {"attacks", FIGURES_WORD},
                      {"steps", FIGURES_WORD},
                      {"generations", FIGURES_WORD},
                      {"iterations", FIGURES_WORD},
                      {"population", FIGURES_WORD}};
    char lower[sizeof vocabulary->word] = {0};
    if (length >= sizeof lower)
        return UNKNOWN_WORD;
    for (size_t i = 0; i < length; i++)
        lower[i] = (char)(word[i] | 0x20);
    for (size_t i = 0; i < COUNT_OF(vocabulary); i++)
        if (memcmp(lower, vocabulary[i].word, sizeof lower) == 0)
            return vocabulary[i].sense;
    return UNKNOWN_WORD;
}

uint32_t read_numeral(const char **at)
{
    const char *start = *at;
    uint32_t value = read_integer(at);
    if (**at != '.' && (**at | 0x20) != 'e')
        return value;
    const char *decimals = *at + (**at == '.');
    size_t digits = strspn(decimals, "0123456789");
    const char *e = *at = decimals + digits;
    if ((*e | 0x20) != 'e' || (digits == 0 && e[1] != '+'))
        return strspn(decimals, "0") == digits ? value : FRACTION + value;
    char *end;
    double real = strtod(start, &end);
    *at = end > e ? end : e;
    if (real < 0 || real >= (double)UNUSABLE)
        return UNUSABLE | value;
    return real == (uint32_t)real ? (uint32_t)real : FRACTION + value;
}

/* The length of the word here if it is "true" or "false"; else 0. */
static size_t measure_truth(const char *at)
{
    size_t length = strspn(at, "truefalsTRUEFALS");
    return sense_of(at, length) == TRUTH_WORD ? length : 0;
}

int32_t read_value(cursor *p)
{
    cursor next = *p;
    size_t digits = strspn(p->at, "0123456789");
    uint32_t value = (*p->at | 0x20) == 't';
    if (digits > 0 && digits <= MOST_VALUE_DIGITS)
        value = read_numeral(&next.at);
    else
        next.at += measure_truth(p->at);
    symbol c;
    if (next.at == p->at || value >= UNUSABLE || step_if(&next, INK, &c))
        return -1;
    *p = next;
    return (int32_t)value;
}

bool read_bracketed_sign(cursor *p, sign *s)
{
    cursor next = *p;
    symbol c = BLANK;
    next.at += strspn(next.at, " ");
    int32_t value = strspn(next.at, "0123456789") < 2 ? read_value(&next) : -1;
    if (value < 0 && !step_if(&next, INK, &c))
        c = BLANK;
    *s = value < 0 ? sign_of(c) : NUMBER_SIGN + (sign)value;
    next.at += strspn(next.at, " ");
    if (!step_if(&next, CLOSE, &c))
        return false;
    *p = next;
    return true;
}

fen_rank read_fen_rank(const char **at, uint16_t columns[MAX_GRID_SIZE])
{
    fen_rank rank = {0};
    while (is_digit((symbol) * *at) || is_letter((symbol) * *at) ||
           (**at == '-' && is_digit((symbol)(*at)[1]))) {
        uint64_t run;
        if (is_digit((symbol) * *at)) {
            bool fits = read_number(at, &run) && run <= UINT32_MAX;
            *at += strspn(*at, "0123456789");
            rank.width += fits ? run : UINT32_MAX;
            continue;
        }
        char piece = *(*at)++;
        if (!is_queen_symbol((sign)piece) && !rank.stranger)
            rank.stranger = piece;
        if (is_queen_symbol((sign)piece) && columns && rank.width < MAX_GRID_SIZE)
            columns[rank.queens++] = (uint16_t)rank.width;
        rank.width++;
    }
    return rank;
}

size_t count_fen_ranks(const char *at)
{
    size_t ranks = 0;
    while (read_fen_rank(&at, NULL).width > 0) {
        ranks++;
        if (!read_word(&at, "/"))
            break;
    }
    return ranks;
}
