/* The command line: listing, options, streams and exit statuses. */
#include "support.h"

TEST(listings_have_the_agreed_bytes_on_every_kernel)
{
    static const char *const digests[] = {
        [8] = "b996e8093100", [12] = "3f107fa93bd8", [13] = "aed893b73357", [15] = "bf266576c8a7"};
    queens_options options;
    for (unsigned i = 0; nth_options(i, &options); i++)
        for (unsigned n = 8; n <= effort(i == 1 ? 15 : 13, 12); n++) {
            char script[200], expected[20];
            if (!digests[n] || (is_other_build() && strcmp(options.kernel, "portable") != 0))
                continue;
            snprintf(script, sizeof script,
                     "QUEENS_KERNEL=%s queens -n %u -j %u | sha256sum | cut -c 1-12",
                     options.kernel, n, options.threads);
            snprintf(expected, sizeof expected, "%s\n", digests[n]);
            EXPECT({script, 0, expected, ""});
        }
}

TEST(formats)
{
    EXPECT({"queens -n 1", 0, "Solution 1\n1\n", ""},
           {"queens -n 13 | sha256sum | cut -c 1-12", 0, "aed893b73357\n", ""},
           {"queens -n 4", 0,
            "Solution 1\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\nSolution 2\n0 0 1 0\n1 0 0 0\n0 0 0 "
            "1\n0 1 0 0\n",
            ""},
           {"queens -n 4 --block b4 -f dots", 0, "Solution 1\n.*Q.\nQ...\n...Q\n.Q..\n", ""},
           {"queens --first -f cols", 0, "1 5 8 6 3 7 2 4\n", ""},
           {"queens --first -f cols --base 0", 0, "0 4 7 5 2 6 1 3\n", ""},
           {"queens --first -f json", 0, "{\"solution\":1,\"columns\":[1,5,8,6,3,7,2,4]}\n", ""},
           {"queens --first -f json -u", 0,
            "{\"solution\":1,\"columns\":[1,5,8,6,3,7,2,4],\"class\":8}\n", ""},
           {"queens -n 4 -u -f chess", 0,
            "Solution 1 (class of 2)\n4 · ♛ · ·\n3 · · · ♛\n2 ♛ · · ·\n1 · · ♛ ·\n  a b c d\n", ""},
           {"queens -u | grep -c Solution; queens -n 11 -u -f cols | wc -l", 0, "12\n341\n", ""},
           {"queens -u -f svg | grep -o '#queen' | wc -l", 0, "96\n", ""},
           {"queens -n 11 --skip 998 --limit 2 | grep Solution", 0, "Solution 999\nSolution 1000\n",
            ""},
           {"queens -u --skip 11 -f json | cut -d, -f 1", 0, "{\"solution\":12\n", ""},
           {"queens --limit 0", 0, "", ""},
           {"queens -n 100003 --any -f cols | tr ' ' '\\n' | sort -n | cmp - <(seq 100003)", 0, "",
            ""},
           {"queens -n 5000 --any -f json | tail -c 8", 0, "999,5]}\n", ""});
}

TEST(trace)
{
    EXPECT(
        {"queens -n 4 --first --trace | head -n 10", 0,
         "row 1: place column 1\nrow 2: column 1 attacked by row 1 (column)\nrow 2: column 2 "
         "attacked by row 1 (upper left)\n"
         "row 2: place column 3\nrow 3: column 1 attacked by row 1 (column)\nrow 3: column 2 "
         "attacked by row 2 (upper right)\n"
         "row 3: column 3 attacked by row 2 (column)\nrow 3: column 4 attacked by row 2 (upper "
         "left)\n"
         "row 3: no column left, back to row 2\nrow 2: place column 4\n",
         ""},
        {"queens --trace >t; grep -c 'place' t; grep -c 'place\\|attacked' t; grep -c Solution t",
         0, "2056\n15720\n92\n", ""},
        {"queens -n 4 --trace --base 0 | tail -n 2", 0,
         "row 1: no column left, back to row 0\nrow 0: no column left\n", ""},
        {"queens -n 4 --trace --block 1:1 --place 2:1 | head -n 2", 0,
         "row 1: column 1 attacked by row 2 (column)\nrow 1: column 2 attacked by row 2 (lower "
         "left)\n",
         ""},
        {"queens -n 4 --trace --block 1:1 | head -n 1", 0, "row 1: column 1 blocked\n", ""},
        {"queens -n 6 --trace --skip 3 -f cols | grep -v row", 0, "5 3 1 6 4 2\n", ""});
}

TEST(the_answer_no)
{
#define FREE_IN(rows, options) "printf '" rows "' | queens --board - --blocked '*' " options
    EXPECT({FREE_IN("..***\\n.....\\n..***\\n.....\\n..***\\n", "--any"), 1, "",
            ": rows 1, 3 and 5 have only 2 columns between them\n"},
           {FREE_IN(".***\\n.***\\n....\\n....\\n", "--base 0"), 1, "",
            ": rows 0 and 1 have only 1 column between them\n"},
           {FREE_IN("*.*.\\n.*.*\\n*.*.\\n.*.*\\n", ""), 1, "",
            ": rows 1 to 4 have only 3 diagonals between them\n"},
           {"queens -n 30 -c --block $(seq -s , -f %g:7 30)", 0, "0\n", ""},
           {"queens -n 9000 --any -f cols --block $(seq -s , -f %g:7 9000)", 1, "",
            ": column 7 has no free square\n"});
    EXPECT({"queens -n 2", 1, "", "no solution for n = 2"},
           {"queens -n 3 -f svg", 1, "", "no solution for n = 3"},
           {"queens -n 3 --any", 1, "", "no solution"}, {"queens -n 3 --count", 0, "0\n", ""},
           {"queens -n 4 --place a1", 1, "", "no solution to this puzzle"},
           {"queens --skip 92", 1, "", "there are only 92 solutions"},
           {"queens -u --skip 12", 1, "", "there are only 12 unique solutions"},
           {"queens -n 15 --skip 18446744073709551615", 1, "", "there are only 2279184 solutions"});
}

TEST(bad_usage)
{
    EXPECT({"queens -n 0", 2, "", "from 1 to 100000000, not '0'"},
           {"queens -n -3", 2, "", "not '-3'"}, {"queens -n 8x", 2, "", "not '8x'"},
           {"queens -n 1e3", 2, "", "not '1e3'"},
           {"queens -n 99999999999999999999", 2, "", "whole number"},
           {"queens -n ''", 2, "", "whole number"}, {"queens -n", 2, "", "--size needs a value"},
           {"queens --first=1", 2, "", "takes no value"},
           {"queens --frobnicate", 2, "", "'--frobnicate'; queens --help"},
           {"queens -ux", 2, "", "'-x'"},
           {"queens -f xml", 2, "", "grid, dots, cols, json, squares, fen, chess or svg"},
           {"queens 10", 2, "", "try -n 10"}, {"queens board.txt", 2, "", "--board"},
           {"queens -n 8 -n 9", 2, "", "both '8' and '9'"},
           {"queens --first --limit 2", 2, "", "--first does not go with --limit"},
           {"queens --count --any", 2, "", "--count does not go with --any"},
           {"queens --count -f cols", 2, "", "--format does not go with --count"},
           {"queens --seed 1", 2, "", "--seed needs --any"},
           {"queens --all", 2, "", "--all needs --check"},
           {"queens --merge -n 8", 2, "", "--size does not go with --merge"},
           {"queens -c -u --shard 1/2", 2, "", "--unique does not go with --shard"},
           {"queens -c --shard 0/2", 2, "", "I from 1 to K"},
           {"queens -c --shard 3/2", 2, "", "I from 1 to K"},
           {"queens -u --place a1", 2, "", "--unique does not go with --place"},
           {"queens --trace -f json", 2, "", "--trace does not go with --format json"},
           {"queens --base 2", 2, "", "from 0 to 1"}, {"queens -j 0", 2, "", "from 1 to 1024"},
           {"queens --queen X", 2, "", "needs --board or --check"},
           {"queens --check --queen XY", 2, "", "one character"},
           {"queens --check -f cols", 2, "", "use json"},
           {"QUEENS_KERNEL=mmx queens", 2, "", "portable"},
           {"queens $'-f\\e[31m\\n\\xc2\\x9b'", 2, "", "'?[31m?\?'"},
           {"queens -c -j 2 --base 0 -q --progress", 0, "92\n", ""},
           {"POSIXLY_CORRECT=1 queens --check <(queens) -n 8 --all >/dev/null", 0, "", ""},
           {"queens --help | grep -c '^  queens'", 0, "6\n", ""},
           {"QUEENS_KERNEL=portable queens -V", 0, "queens " QUEENS_VERSION " (kernel: portable)\n",
            ""});
}

TEST(streams)
{
    EXPECT({"queens >/dev/full", 2, "", "No space left"},
           {"queens -n 20 >/dev/full", 2, "", "No space left"},
           {"queens -c >/dev/full", 2, "", "cannot write"},
           {"queens --help >&-", 2, "", "cannot write"},
           {"queens -n 20 --trace >/dev/full", 2, "", "cannot write"},
           {"queens -n 24 | head -n 1; echo ${PIPESTATUS[0]}", 0, "Solution 1\n141\n", ""},
           {"trap '' PIPE; queens -n 24 | head -n 1; echo ${PIPESTATUS[0]}", 0, "Solution 1\n141\n",
            ""},
           {"timeout --preserve-status -s INT 0.3 queens -n 64", 130, "", ""},
           {"queens -n 12 -c --progress", 0, "14200\n", "queens: ended after"},
           {"timeout 3 queens -n 64 --progress --first", 124, "", "queens: searching for"});
}

/* Boards of this size come a few thousand a second. What is out when the search is killed did not
 * wait for the 128 KB buffer to fill. */
TEST(solutions_do_not_wait_for_a_full_buffer)
{
    EXPECT({"queens -n 33 -f cols >some & until test -s some; do sleep 0.01; done\n"
            "sleep 0.1; kill $!; wait; test $(($(wc -c <some) % 131072)) != 0",
            0, "", ""});
}

TEST(published_puzzles)
{
    EXPECT({"queens --place b4,d5 -f cols", 0, "5 1 8 4 2 7 3 6\n5 7 1 4 2 8 6 3\n", ""},
           {"queens --place B4 --place 4:4,b4 --count", 0, "2\n", ""},
           {"queens --base 0 --block 0:3,5:4,3:7 --count", 0, "50\n", ""},
           {"queens --place b4,d5 --skip 1 -f cols", 0, "5 7 1 4 2 8 6 3\n", ""});
}

TEST(numbers_of_every_length_are_printed_whole)
{
    EXPECT({"for n in 999 1000 1001 2000 100001; do for base in 0 1; do "
            "seq $base $((n - 1 + base)) >expected; for format in cols json; do "
            "queens -n $n --any --base $base -f $format | sed 's/.*\\[//; s/].*//' | "
            "tr ' ,' '\\n\\n' | sort -n | cmp - expected; done; done; done",
            0, "", ""});
}

TEST(bad_puzzles)
{
    EXPECT({"queens --place a1,h8", 2, "", "the queens at h8 (1:8) and a1 (8:1) share a diagonal"},
           {"queens --place 1:1,1:5", 2, "", "the queens at 1:1 and 1:5 share a row"},
           {"queens --base 0 --place 0:0,5:0 --any", 2, "",
            "the queens at 0:0 and 5:0 share a column"},
           {"queens --place i1", 2, "", "i1 is off the 8 x 8 board"},
           {"queens --block a0", 2, "", "a0 is off"},
           {"queens --place 0:1", 2, "", "counted from 1"},
           {"queens --place 4294967297:1", 2, "", "is off"},
           {"queens --place 2:2 --block 2:2", 2, "", "the queen at 2:2 is on a blocked square"},
           {"queens --place 2,2", 2, "", "'2' is no square"},
           {"queens -n 27 --any --place a1", 2, "", "up to n = 26"});
}

TEST(solutions_are_numbered_through_every_thousand)
{
    EXPECT({"for skip in 0 998 999 1000 9999; do seq $((skip + 1)) 14200 >expected\n"
            "queens -n 12 --skip $skip -f dots | sed -n 's/^Solution //p' | cmp - expected\n"
            "queens -n 12 --skip $skip -f json | tr : , | cut -d, -f 2 | cmp - expected; done",
            0, "", ""},
           {"queens -n 11 --skip 999 --limit 2 -f dots | grep -v Q", 0,
            "Solution 1000\n\nSolution 1001\n", ""},
           {"for n in 64 65 1000; do queens -n $n --any | tr -d ' ' | tr 01 .Q | tail -n +2 |\n"
            "awk '{ print index($0, \"Q\") }' | xargs | cmp - <(queens -n $n --any -f cols); done",
            0, "", ""});
}

TEST(chess_notation)
{
    EXPECT({"queens --first -f squares", 0, "a8,e7,h6,f5,c4,g3,b2,d1\n", ""},
           {"queens --first -f fen", 0, "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4 w - - 0 1\n", ""},
           {"queens -n 1 -f fen; queens -n 4 -f squares", 0,
            "Q w - - 0 1\nb4,d3,a2,c1\nc4,a3,d2,b1\n", ""},
           {"queens -n 12 --first -f fen | cut -d/ -f 1,6", 0, "Q11/11Q\n", ""},
           {"queens -n 4096 --any -f fen | cut -d ' ' -f 1 | tr / '\\n' |\n"
            "awk -F Q '$1 + $2 == 4095 { print $1 + 1 }' | paste -s -d ' ' - |\n"
            "cmp - <(queens -n 4096 --any -f cols)",
            0, "", ""},
           {"for n in 26 27 2000; do for base in 0 1; do run=\"queens -n $n --any --base $base\"\n"
            "$run --place $($run --seed 1 -f squares) -f cols | cmp - <($run --seed 1 -f cols)\n"
            "done; done",
            0, "", ""},
           {"queens -n 27 --first -f squares | cut -d, -f 1,2", 0, "1:1,2:3\n", ""},
           {"queens --place Qb4,qD5 --count", 0, "2\n", ""},
           {"queens -n 17 --place Q17 --block Qq16 --show | head -n 2", 0,
            "................Q\n................*\n", ""},
           {"queens --place Kb4", 2, "", "'Kb4' is no square"});
}

TEST(squares_from_a_file)
{
    EXPECT(
        {"for text in 'b4,d5' 'b4\\nd5\\n' '\\xef\\xbb\\xbfB4\\r\\n\\r\\nD5\\r\\n' 'b4\\rd5' "
         "'\"5:2\";\"4:4\";\\n' '# a1, a title\\n b4\\t# one\\nQd5' '[\"b4\", \"d5\"]' "
         "'b4\\xc2\\xa0d5'; do printf \"$text\" >f; queens --place @f -c; done | uniq -c | xargs",
         0, "8 2\n", ""},
        {"echo 0:3 5:4 | queens --base 0 --block @- --block 3:7 -c", 0, "50\n", ""},
        {"queens --place @input -c", 0, "92\n", ""},
        {"queens --place b4 | queens --check --all --place @<(echo b4) >/dev/null", 0, "", ""},
        {"printf 'b4\\r\\n\\r\\nd5 oops\\r\\n' >f; queens --place @f", 2, "",
         "f, line 3: 'oops' is no square"},
        {"printf 'b4\\n9:1' >f; queens --block @f", 2, "", "f, line 2: 9:1 is off the 8 x 8"},
        {"echo My puzzle >f; queens --place @f", 2, "", "start a title with #"},
        {"printf '\\xff\\xfeb\\x004\\x00' >f; queens --place @f", 2, "", "UTF-16"},
        {"queens --place @absent", 2, "", "cannot open absent"},
        {"queens --place @- --block @-", 2, "", "--place and --block cannot both read"},
        {"queens --place @- --board -", 2, "", "--board and --place cannot both read"},
        {"queens --place @- --check", 2, "", "--check and --place cannot both read"});
}

TEST(a_million_squares_from_a_file)
{
    char script[400];
    snprintf(script, sizeof script,
             "n=%u; run=\"queens -n $n --any\"; $run --seed 1 -f squares >f\n"
             "$run --place @f -f squares | cmp - f\n"
             "{ tr , '\\n' <f; echo 1:x; } | $run --block @- -f cols 2>&1 | grep -c \"line $((n + "
             "1)):\"",
             effort(1000000, 50000));
    EXPECT({script, 0, "1\n", ""});
}

TEST(options_are_read_by_the_same_rules_everywhere)
{
    EXPECT({"queens | queens --check - --all >/dev/null", 0, "", ""},
           {"queens >--all; queens --check -- --all | grep -c missing", 1, "0\n", ""},
           {"queens -ucn6; queens --size=6 --cou; queens -cn 6 -j1", 0, "1\n4\n4\n", ""},
           {"queens --l 2 --fo cols | queens --ch | cut -c 1-8", 0, "2 boards\n", ""},
           {"queens -c --sh 1/1 | queens --m", 0, "92\n", ""},
           {"queens --blo a1", 2, "", "ambiguous option '--blo'; write --block or --blocked"},
           {"queens --=1", 2, "", "unknown option"},
           {"QUEENS_KERNEL=mmx queens --version | cmp - <(queens -V)", 0, "", "'mmx'"});
}

TEST(mistakes_get_a_useful_hint)
{
    EXPECT({"queens --cuont", 2, "", "did you mean --count?"},
           {"queens -first", 2, "", "did you mean --first?"},
           {"queens -uniqe", 2, "", "did you mean --unique?"},
           {"queens --Limit=3", 2, "", "did you mean --limit?"},
           {"queens --by_square", 2, "", "did you mean --by-square?"},
           {"queens count", 2, "", "'count'; did you mean --count?\n"},
           {"queens chess", 2, "", "did you mean -f chess?\n"},
           {"queens --place b4 d5", 2, "", "with commas, as in --place b4,d5\n"},
           {"queens --block 1:1 2:2", 2, "", "with commas, as in --block b4,d5\n"});
}

TEST(options_that_make_no_sense_together)
{
    EXPECT({"queens --check --blocked X", 2, "", "--blocked names a symbol in a board file"},
           {"queens --by-square", 2, "", "--by-square needs --count"},
           {"queens --last", 2, "", "--last needs --check"},
           {"queens --checkpoint f", 2, "", "--checkpoint needs --count"},
           {"queens -c --by-square -u", 2, "", "--unique does not go with --by-square"},
           {"queens -c --by-square --shard 1/2", 2, "", "--by-square does not go with --shard"},
           {"queens -c --by-square --checkpoint f", 2, "", "does not go with --by-square"},
           {"queens -c --shard 1/2 --checkpoint f", 2, "", "does not go with --shard"},
           {"queens -c --by-square -f fen", 2, "", "use grid, json, chess or svg"},
           {"queens --show -f cols", 2, "", "use dots, chess or svg"},
           {"queens --show --first", 2, "", "--first does not go with --show"},
           {"queens --show --count", 2, "", "--count does not go with --show"},
           {"queens --stats --trace", 2, "", "--trace does not go with --stats"},
           {"queens --stats --skip 1", 2, "", "--skip does not go with --stats"},
           {"queens --stats -f dots", 2, "", "--format does not go with --stats"},
           {"queens -n 4 --trace -f svg --skip 1", 2, "", "--skip does not go with --trace"},
           {"queens -n 4 --trace -f svg -u", 2, "", "--unique does not go with --trace"});
}

TEST(an_error_among_several_files_names_its_file)
{
    EXPECT({"queens -n 21 --any >a; queens >b; queens --check --all a b >/dev/null", 2, "",
            "check without it (in a)\n"},
           {": >a; queens --check a b >/dev/null", 2, "", "give -n)\n"});
}

/* The bash that macOS ships has neither mapfile nor compopt. */
TEST(bash_completes_options_and_every_format)
{
    EXPECT({"enable -n mapfile readarray compopt 2>/dev/null; . "
            "\"$SOURCE/src/package/completion.bash\"\n"
            "_queens queens --by queens; echo ${COMPREPLY[*]}; _queens queens '' -f\n"
            "queens -f '' 2>&1 | sed 's/.*use //; s/,//g; s/ or//' | cmp - <(echo ${COMPREPLY[*]})",
            0, "--by-square --by-column\n", ""});
}

RUN_TESTS(T(listings_have_the_agreed_bytes_on_every_kernel), T(formats), T(trace), T(the_answer_no),
          T(bad_usage), T(streams), T(solutions_do_not_wait_for_a_full_buffer),
          T(published_puzzles), T(numbers_of_every_length_are_printed_whole), T(bad_puzzles),
          T(solutions_are_numbered_through_every_thousand), T(chess_notation),
          T(squares_from_a_file), T(a_million_squares_from_a_file),
          T(options_are_read_by_the_same_rules_everywhere), T(mistakes_get_a_useful_hint),
          T(options_that_make_no_sense_together), T(an_error_among_several_files_names_its_file),
          T(bash_completes_options_and_every_format))
