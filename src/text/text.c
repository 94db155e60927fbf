/* Reads and writes UTF-8 characters and decimal numbers, and makes up pieces of messages. */
#include "text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* By hand, because mbrtowc follows the locale and our text is UTF-8 in every locale. */
symbol next_symbol(const char **at, const char *end)
{
    static const symbol least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*at)++;
    if (*bytes < 0x80)
        return *bytes;

    int more = *bytes >= 0xf0 ? 3 : *bytes >= 0xe0 ? 2 : 1;
    if (*bytes < 0xc0 || *bytes > 0xf4 || end - *at < more)
        return NOT_UTF8;
    symbol c = *bytes & 0x3fU >> more;
    for (int i = 1; i <= more; i++) {
        if (bytes[i] >> 6 != 2)
            return NOT_UTF8;
        c = c << 6 | (bytes[i] & 0x3f);
    }
    if (c < least[more] || c > 0x10ffff || c >> 11 == 0xd800 >> 11)
        return NOT_UTF8;
    *at += more;
    return c;
}

phrase symbol_text(symbol c)
{
    static const unsigned char lead[] = {0, 0xc0, 0xe0, 0xf0};
    phrase p = {{0}};
    int more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    for (int i = more; i > 0; i--) {
        p.text[i] = (char)(0x80 | (c & 0x3f));
        c >>= 6;
    }
    p.text[0] = (char)(lead[more] | c);
    return p;
}

phrase printable_text(symbol c)
{
    return symbol_text(is_control(c) || c == NOT_UTF8 ? '?' : c);
}

phrase total_text(queens_total total)
{
    phrase p;
    queens_total_text(total, p.text);
    return p;
}

sentence compose(const char *format, ...)
{
    sentence s;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(s.text, sizeof s.text, format, arguments);
    va_end(arguments);
    return s;
}

sentence alternatives(const char *prefix, const char *const *names, size_t count)
{
    sentence s = compose("%s%s", prefix, names[0]);
    for (size_t i = 1; i < count; i++)
        s = compose("%s%s%s%s", s.text, i + 1 < count ? ", " : " or ", prefix, names[i]);
    return s;
}

phrase duration_text(double seconds)
{
    static const struct {
        double seconds;
        const char *name;
    } units[] = {{31557600, "years"}, {86400, "days"}, {3600, "hours"}, {60, "minutes"}, {1, "s"}};
    size_t u = 0;
    while (u + 1 < COUNT_OF(units) && seconds < 2 * units[u].seconds)
        u++;
    phrase p;
    double amount = seconds / units[u].seconds;
    snprintf(p.text, sizeof p.text, amount < 10 || amount > 1e6 ? "%.2g %s" : "%.0f %s", amount,
             units[u].name);
    return p;
}

/* Passes over what agrees, and then tries each kind of typo at the first difference. */
bool is_near(const char *typed, const char *word, unsigned typos)
{
    if (tolower((unsigned char)*typed) == *word)
        return !*word || is_near(typed + 1, word + 1, typos);
    if (typos == 0)
        return false;
    bool swapped = *typed && *word && typed[0] == word[1] && typed[1] == word[0];
    return (*typed && is_near(typed + 1, word, typos - 1)) ||
           (*word && is_near(typed, word + 1, typos - 1)) ||
           (*typed && *word && is_near(typed + 1, word + 1, typos - 1)) ||
           (swapped && is_near(typed + 2, word + 2, typos - 1));
}

void describe_problem(problem *p, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(p->text, sizeof p->text, format, arguments);
    va_end(arguments);
}

bool read_number(const char **at, uint64_t *value)
{
    const char *start = *at;
    for (*value = 0; is_digit((symbol) * *at); ++*at) {
        unsigned digit = (unsigned)(**at - '0');
        if (*value > (UINT64_MAX - digit) / 10)
            return false;
        *value = *value * 10 + digit;
    }
    return *at != start;
}

bool read_word(const char **at, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(*at, word, length) != 0)
        return false;
    *at += length;
    return true;
}
