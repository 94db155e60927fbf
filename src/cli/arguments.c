/* Reads the words of the command line: options, their values, and file names. The rules are those
 * of GNU programs, written out because getopt_long follows others in each C library. */
#include "message.h"
#include "options.h"

#include <inttypes.h>
#include <string.h>

static bool parse_number(option_id id, const char *text, uint64_t *value)
{
    const option_spec *o = &option_table[id];
    const char *at = text;
    if (read_number(&at, value) && !*at && *value >= o->least && *value <= o->most)
        return true;
    return REFUSE("%s--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                  id == OPTION_SIZE ? "-n or " : "", o->name, o->least, o->most, text);
}

static bool parse_shard(const char *text, request *r)
{
    const char *at = text;
    uint64_t part, parts;
    if (!read_number(&at, &part) || !read_word(&at, "/") || !read_number(&at, &parts) || *at ||
        part < 1 || part > parts || parts > UINT32_MAX)
        return REFUSE("--shard takes I/K, such as 3/64, with I from 1 to K and K up to %" PRIu32
                      ", not '%s'",
                      UINT32_MAX, text);
    r->shard = (uint32_t)part;
    r->shards = (uint32_t)parts;
    return true;
}

static bool parse_symbol(option_id id, const char *text, symbol *c)
{
    const char *at = text;
    const char *end = text + strlen(text);
    *c = at < end ? next_symbol(&at, end) : 0;
    while (read_word(&at, "\xef\xb8\x8e") || read_word(&at, "\xef\xb8\x8f"))
        continue; /* these only choose between the text and emoji look */
    if (*c > ' ' && *c != NOT_UTF8 && at == end && !strchr(",;|\"'[](){}", *text))
        return true;
    return REFUSE(
        "--%s takes one character that is no separator, quote or bracket, such as X, not '%s'",
        name_of(id), text);
}

static bool take_option(option_id id, const char *text, request *r)
{
    const char *earlier = r->given[id];
    r->given[id] = text;
    if (id == OPTION_PLACE || id == OPTION_BLOCK) {
        r->square_options[r->square_option_count++] = (square_option){id, text};
        return true;
    }
    if (earlier && id != OPTION_THREADS && strcmp(earlier, text) != 0)
        return REFUSE("--%s is given as both '%s' and '%s'; keep one", name_of(id), earlier, text);

    switch (id) {
    case OPTION_SHARD:
        return parse_shard(text, r);
    case OPTION_FORMAT:
        r->format = format_named(text);
        return r->format ||
               REFUSE("unknown format '%s'; use %s", text, format_names(OF_SOLUTIONS).text);
    case OPTION_QUEEN:
        return parse_symbol(id, text, &r->queen);
    case OPTION_BLOCKED:
        return parse_symbol(id, text, &r->blocked);
    case OPTION_FIRST:
        r->number[OPTION_LIMIT] = 1;
        return true;
    default:
        return option_table[id].most == 0 || parse_number(id, text, &r->number[id]);
    }
}

/* `attached` is the value if it is in the option's own word, as in -n8 or --size=8. Otherwise the
 * value is the next word, and *words moves on to it. */
static bool take_with_value(option_id id, const char *attached, char ***words, request *r)
{
    const char *value_name = option_table[id].value;
    if (!value_name)
        return attached ? REFUSE("--%s takes no value", name_of(id)) : take_option(id, "", r);
    const char *value = attached ? attached : *++*words;
    if (!value)
        return REFUSE("--%s needs a value: --%s %s", name_of(id), name_of(id), value_name);
    return take_option(id, value, r);
}

static bool refuse_unknown(const char *word, option_id meant)
{
    if (meant < OPTIONS)
        return REFUSE("unknown option '%s'; did you mean --%s?", word, name_of(meant));
    return REFUSE("unknown option '%s'; queens --help lists the options", word);
}

/* --size 8, --size=8, or an abbreviation such as --si 8. */
static bool take_long_option(char ***words, request *r)
{
    const char *word = **words;
    const char *name = word + 2;
    size_t length = strcspn(name, "=");
    const char *candidates[OPTIONS];
    size_t count = 0;
    option_id found = OPTIONS;
    for (option_id id = 0; id < OPTIONS && length > 0; id++) {
        const option_spec *o = &option_table[id];
        if (strncmp(name, o->name, length) != 0)
            continue;
        found = id;
        candidates[count++] = o->name;
        if (length == strlen(o->name) || (o->shortest && length >= strlen(o->shortest))) {
            count = 1;
            break;
        }
    }
    if (count == 0)
        return refuse_unknown(word, option_like(name, 2));
    if (count > 1)
        return REFUSE("ambiguous option '%s'; write %s", word,
                      alternatives("--", candidates, count).text);
    return take_with_value(found, name[length] ? name + length + 1 : NULL, words, r);
}

/* -n 8, -n8, or several letters together, such as -ucn8. */
static bool take_short_options(char ***words, request *r)
{
    const char *word = **words;
    option_id meant = option_like(word + 1, 1);
    if (meant < OPTIONS) /* -first is no format named "irst" */
        return refuse_unknown(word, meant);
    for (const char *at = word + 1; *at; at++) {
        option_id id = 0;
        while (id < OPTIONS && option_table[id].letter != *at)
            id++;
        if (id == OPTIONS)
            return refuse_unknown((char[]){'-', *at, '\0'}, OPTIONS);
        if (option_table[id].value)
            return take_with_value(id, at[1] ? at + 1 : NULL, words, r);
        if (!take_option(id, "", r))
            return false;
    }
    return true;
}

bool take_arguments(char **words, request *r)
{
    for (bool only_files = false; *words; words++) {
        const char *word = *words;
        if (only_files || word[0] != '-' || !word[1])
            r->files[r->file_count++] = word;
        else if (strcmp(word, "--") == 0)
            only_files = true;
        else if (!(word[1] == '-' ? take_long_option : take_short_options)(&words, r))
            return false;
    }
    return true;
}
