/* The docs show what the product does. */
#define _POSIX_C_SOURCE 200809L
#include "support.h"

#include "cli/options.h"

/* In a console block, each "$ " line is a command and the lines after it are its output. A last
 * line of "..." stands for more. */
static unsigned run_block(char *block)
{
    unsigned commands = 0;
    for (char *command = block; command; commands++) {
        assert_memory_equal(command, "$ ", 2);
        char *shown = strchr(command, '\n'), *next = strstr(shown, "\n$ "), script[1000];
        snprintf(script, sizeof script, "exec 2>&1\n%.*s", (int)(shown - command - 2), command + 2);
        size_t length = next ? (size_t)(next - shown) : strlen(shown + 1);
        bool more = length >= 4 && memcmp(shown + length - 4, "\n...\n", 5) == 0;
        outcome o = shell(script, NULL);
        if (strncmp(o.out, shown + 1, more ? length - 4 : length) != 0 ||
            (!more && strlen(o.out) != length))
            fail_msg("%s\nprinted:\n%.600s", script, o.out);
        command = next ? next + 1 : NULL;
    }
    return commands;
}

static unsigned run_page(const char *name)
{
    char *page = read_file(SOURCE_FOLDER, name);
    unsigned commands = 0;
    assert_non_null(page);
    for (char *block = page, *end; (block = strstr(block, "```console\n")); block = end + 1) {
        block += strlen("```console\n");
        end = strstr(block, "```");
        *end = '\0';
        commands += run_block(block);
    }
    free(page);
    return commands;
}

TEST(examples_print_what_is_shown)
{
    char pages[1000];
    snprintf(pages, sizeof pages, "%s",
             shell("cd \"$SOURCE\" && ls docs/*.md | grep -v library", NULL).out);
    unsigned commands = 0;
    for (char *name = strtok(pages, "\n"); name; name = strtok(NULL, "\n"))
        commands += run_page(name);
    assert_true(commands > 0);
    assert_true(run_page("README.md") > 0);
}

/* A block of code whose first line is a comment that starts with a file's name is that file. */
TEST(the_librarys_examples_run)
{
#ifdef LIBRARY_FOLDER
    EXPECT({"awk '/^```/ { file = \"\" } fence && $2 ~ /^[a-z]+[.](c|py):$/ { file = $2 }\n"
            "     file { print >substr(file, 1, length(file) - 1) } { fence = /^```/ }' "
            "\"$SOURCE/docs/library.md\"; ls *.c *.py",
            0, "cancel.c\ncount.c\nsolve.py\n", ""});
    setenv("CPATH", SOURCE_FOLDER "/include", true);
    setenv("LIBRARY_PATH", LIBRARY_FOLDER, true);
    setenv("LD_LIBRARY_PATH", LIBRARY_FOLDER, true);
    assert_int_equal(run_page("docs/library.md"), 3);
#else
    skip();
#endif
}

TEST(the_library_page_names_every_function)
{
    EXPECT(
        {"cd \"$SOURCE\"; grep -v '^typedef' include/queens.h | grep -o 'queens_[a-z_]*(' |\n"
         "while read -r name; do grep -qF \"\\`${name%(}\\`\" docs/library.md || echo $name; done",
         0, "", ""});
}

TEST(the_picture_is_the_products)
{
    EXPECT({"queens --unique -f svg | cmp - \"$SOURCE/docs/unique.svg\"", 0, "", ""});
}

TEST(help_manual_and_completions_list_the_same_options)
{
    static const char *const sources[] = {
        "queens --help", "sed 's/\\\\f.//g; s/\\\\-/-/g' \"$SOURCE/docs/queens.1\"",
        "cat \"$SOURCE/src/package/completion.bash\"",
        "cat \"$SOURCE/src/package/completion.zsh\""};
    char names[1000] = "";
    for (const option_spec *o = option_table; o < option_table + OPTIONS; o++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "--%s\n", o->name);
    for (size_t i = 0; i < LENGTH(sources); i++) {
        char script[300];
        snprintf(script, sizeof script,
                 "%s | grep -o -e '--[a-z][a-z-]*' | sort -u | diff - <(sort input)", sources[i]);
        assert_string_equal(shell(script, names).out, "");
    }
}

RUN_TESTS(T(examples_print_what_is_shown), T(the_librarys_examples_run),
          T(the_library_page_names_every_function), T(the_picture_is_the_products),
          T(help_manual_and_completions_list_the_same_options))
