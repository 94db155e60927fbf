/* Seeing the puzzle and the search: --show, --by-square, --stats, the tree, and the SVG pictures.
 */
#include "support.h"

#include "text/write/format.h"
#include "text/write/output.h"
#include "text/write/trace.h"

#include <inttypes.h>

enum { MOST = 9 };

static void write_squares(FILE *to, const char *option, const queens_square *squares, size_t count)
{
    fprintf(to, " %s '", option);
    for (size_t i = 0; i < count; i++)
        fprintf(to, "%" PRIu32 ":%" PRIu32 ",", squares[i].row, squares[i].column);
    fputs("'", to);
}

/* Runs queens on the puzzle, with the rest of a shell script after it. */
static outcome run_on(const queens_puzzle *puzzle, const char *rest)
{
    char script[2000] = "";
    FILE *to = tmpfile();
    assert_non_null(to);
    fprintf(to, "queens --base 0 -n %" PRIu32, puzzle->n);
    write_squares(to, "--place", puzzle->placed, puzzle->placed_count);
    write_squares(to, "--block", puzzle->blocked, puzzle->blocked_count);
    fprintf(to, " %s", rest);
    rewind(to);
    assert_true(fread(script, 1, sizeof script - 1, to) > 0);
    fclose(to);
    return shell(script, NULL);
}

static bool attacks(queens_square a, queens_square b)
{
    return a.row == b.row || a.column == b.column || a.row + a.column == b.row + b.column ||
           a.row - a.column == b.row - b.column;
}

TEST(a_puzzle_is_shown_as_a_board_file)
{
    EXPECT({"queens -n 4 --show", 0, "....\n....\n....\n....\n", ""},
           {"queens -n 4 --show --place b4 --block a1,d4", 0, ".Q.*\n....\n....\n*...\n", ""},
           {"queens --show --place b4,d5 --block a1 | queens --board - -f cols", 0,
            "5 1 8 4 2 7 3 6\n5 7 1 4 2 8 6 3\n", ""},
           {"queens -n 4 --show --block a4,b3,c2,d1 | queens --board - --blocked '*' -c", 0, "2\n",
            ""},
           {"queens -n 4096 --show | wc -c", 0, "16781312\n", ""},
           {"queens -n 4097 --show", 2, "", "up to n = 4096\n"},
           {"queens -n 65 --show -f svg", 2, "", "use -f dots"});
}

TEST(attacks_are_marked_where_a_naive_test_finds_them)
{
    uint64_t random = 1;
    for (unsigned round = 0; round < effort(30, 6); round++) {
        static sample s;
        uint32_t n = 1 + round % MOST;
        random_puzzle(&s, &random, n, round % 4, 0);
        char expected[MOST * MOST + 1] = "";
        for (uint32_t i = 0; i < n * n; i++) {
            expected[i] = '.';
            for (size_t q = 0; q < s.puzzle.placed_count && expected[i] != 'Q'; q++)
                if (attacks(s.placed[q], (queens_square){i / n, i % n}))
                    expected[i] = s.placed[q].row * n + s.placed[q].column == i ? 'Q' : '#';
        }
        assert_string_equal(
            run_on(&s.puzzle, "--show -f chess | sed 's/♛/Q/g; s/░/#/g; s/·/./g' | tr -cd Q#.").out,
            expected);
    }
}

TEST(a_clash_is_drawn_and_named)
{
    EXPECT({"queens -n 4 --show --place a1,c3", 1, "....\n..Q.\n....\nQ...\n", "share a diagonal"},
           {"queens -n 4 --show --place a1,c3 -f chess", 1,
            "4 ░ ░ ░ ░\n3 ░ ░ X ░\n2 ░ x ░ ░\n1 X ░ ░ ░\n  a b c d\n", "c3 (2:3) and a1 (4:1)"},
           {"printf 'Q..Q\\n....\\n....\\n....\\n' | queens --board - --show -f chess | head -n 1",
            0, "4 X x x X\n", "share a row"},
           {"queens --show --place a1,h8,a5,d2 -f svg | grep -o '\"#clash' | wc -l", 0, "4\n",
            "share a"},
           {"queens -n 1 --show --place a1 --block a1 -f chess", 1, "1 X\n  a\n", "blocked square"},
           {"queens --show --place a9", 2, "", "is off"});
}

TEST(placed_queens_differ_from_found_ones)
{
    EXPECT({"queens --first --place b4,d5 -f svg | grep -o '\"#placed\\|\"#queen' | sort | uniq -c "
            "| tr -d ' '",
            0, "2\"#placed\n6\"#queen\n", ""},
           {"queens -n 4 --first -f svg | sed -n 's/.*>\\(.\\)<.text>/\\1/p' | tr -d '\\n'", 0,
            "4a3b2c1d", ""});
}

TEST(on_a_terminal_placed_queens_have_a_paint_of_their_own)
{
    queens_puzzle puzzle = {.n = 4, .placed = &(queens_square){0, 1}, .placed_count = 1};
    picture p;
    picture_start(&p, &puzzle, 1, true);
    const char *text = out.end;
    print_chessboard(&p, (uint32_t[]){1, 3, 0, 2}, NULL);
    *out.end = '\0';
    const char *placed = strstr(text, "48;5;25;38;5;231m ♛");
    assert_non_null(placed);
    assert_null(strstr(placed + 1, "48;5;25;"));
    assert_non_null(strstr(placed, "38;5;16m ♛"));
}

TEST(totals_by_square_agree_with_the_naive_solver)
{
    uint64_t random = 2;
    for (unsigned round = 0; round < effort(45, 9); round++) {
        static sample s;
        uint32_t n = 1 + round % MOST;
        random_puzzle(&s, &random, n, round % 2, round % 4 * 6);
        solutions all = naive_solutions(&s.puzzle);
        char expected[MOST * MOST * 4 + 1] = "";
        for (uint32_t i = 0; i < n * n; i++) {
            unsigned total = 0;
            for (size_t k = 0; k < all.count; k++)
                total += all.columns[k * n + i / n] == i % n;
            snprintf(expected + strlen(expected), sizeof expected - strlen(expected), "%u%c", total,
                     (i + 1) % n ? ' ' : '\n');
        }
        free(all.columns);
        assert_string_equal(run_on(&s.puzzle, "--count --by-square").out, expected);
    }
}

TEST(totals_by_square_in_every_format)
{
    EXPECT(
        {"queens -c --by-square | head -n 1", 0, "4 8 16 18 18 16 8 4\n", ""},
        {"queens -n 2 -c --by-square", 0, "0 0\n0 0\n", ""},
        {"queens -n 4 -c --by-square --place b4 -f json", 0,
         "{\"solutions\":1,\"rows\":[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]}\n", ""},
        {"queens -c --by-square -f chess | tail -n 2", 0,
         "1   4   8  16  18  18  16   8   4\n    a   b   c   d   e   f   g   h\n", ""},
        {"queens -c --by-square -f svg | sed -n 's/.*>\\([0-9]*\\)<.text><.g>/\\1/p' | xargs -n 8 "
         "| cmp - <(queens -c --by-square)",
         0, "", ""},
        {"queens -c --by-square --progress >/dev/null", 0, "", "ended after"},
        {"queens -n 33 -c --by-square", 2, "", "up to n = 32"},
        {"queens -n 65 --block 1:1 -c --by-square -f svg", 2, "", "or 64 with"});
}

TEST(stats_count_the_lines_of_the_trace)
{
    EXPECT({"queens --stats", 0, "solutions 92\nsquares tried 15720\nqueens placed 2056\n", ""},
           {"queens --stats --first", 0, "solutions 1\nsquares tried 876\nqueens placed 113\n", ""},
           {"queens --stats --limit 0", 0, "solutions 0\nsquares tried 0\nqueens placed 0\n", ""},
           {"queens -n 3 --stats", 0, "solutions 0\nsquares tried 18\nqueens placed 5\n", ""},
           {"for more in '--place b4' '--block a8,c3 --limit 7'; do queens $more --trace >t\n"
            "for line in Solution ': place\\|: column' ': place'; do grep -c \"$line\" t; done |\n"
            "cmp - <(queens $more --stats | sed 's/.* //'); done",
            0, "", ""},
           {"timeout 3 queens -n 20 --stats --progress", 124, "", "% done"},
           {"queens -n 65 --stats", 2, "", "up to n = 64"});
}

TEST(the_share_searched_leaves_out_closed_squares)
{
    queens_puzzle empty = {.n = 8};
    queens_puzzle begun = {.n = 8, .placed = &(queens_square){0, 0}, .placed_count = 1};
    assert_true(share_searched(&empty, (uint32_t[]){4}, 1) == 0.5);
    assert_int_equal((int)(share_searched(&begun, (uint32_t[]){0, 5}, 2) * 100 + 0.5), 50);
}

#define KINDS " | grep -o 'class=\"[a-z-]*' | cut -c 8- | sort | uniq -c | xargs"

TEST(the_tree_has_a_board_for_each_queen_placed)
{
    EXPECT({"queens -n 4 --trace -f svg | cmp - \"$SOURCE/docs/tree.svg\"", 0, "", ""},
           {"queens -n 4 --trace -f svg" KINDS, 0, "4 dead-end 2 solution 11 step\n", ""},
           {"queens -n 5 --trace -f svg" KINDS, 0, "4 dead-end 10 solution 40 step\n", ""},
           {"queens --first --trace -f svg | grep -c class=", 0, "114\n", ""},
           {"queens -n 3 --trace -f svg >t; echo $?; cat t" KINDS, 0, "1\n3 dead-end 3 step\n",
            "no solution"},
           {"queens -n 2 --block a2,b2 --trace -f svg" KINDS, 0, "1 dead-end\n", "no solution"},
           {"queens --trace -f svg", 2, "", "up to 500 queens"},
           {"queens -n 64 --trace -f svg", 2, "", "up to 500 queens"});
}

TEST(the_tree_holds_exactly_its_limit)
{
    EXPECT({"for more in a1,c3 a1,e3; do queens -n 7 --block $more --stats | tail -n 1; done", 0,
            "queens placed 500\nqueens placed 501\n", ""},
           {"queens -n 7 --block a1,c3 --trace -f svg | grep -c class=", 0, "501\n", ""},
           {"queens -n 7 --block a1,e3 --trace -f svg", 2, "", "up to 500 queens"});
}

TEST(the_boards_of_a_tree_do_not_overlap)
{
    EXPECT(
        {"for n in 4 5 6 '7 --limit 20' '8 --first'; do queens -n $n --trace -f svg |\n"
         "sed -n 's/.*class=.*translate(\\([0-9]*\\) \\([0-9]*\\)).*/\\2 \\1/p' | sort -s -n -k "
         "1,1 |\n"
         "awk -v side=$((${n%% *} * 40)) 'y == $1 && $2 - x <= side { print } { y = $1; x = $2 } "
         "END { if (NR < 17) print NR }'; done",
         0, "", ""});
}

TEST(every_kind_of_svg_is_well_formed)
{
    if (shell("command -v xmllint", NULL).status != 0)
        skip();
    EXPECT({"for more in '-n 1' '-n 6' '-n 64 --any' '--show --place a1,h8 --block a1' "
            "'-n 64 --show' '-n 3 -c --by-square' '-c --by-square --place b4 --block a1' "
            "'-n 1 --trace' '-n 6 --place b3 --trace'; do\n"
            "queens $more -f svg 2>/dev/null | xmllint --noout - || echo $more; done",
            0, "", ""});
}

TEST(the_pictures_in_the_docs_are_the_products)
{
    EXPECT({"queens --place b4,d5 --block g7 --show -f svg | cmp - \"$SOURCE/docs/puzzle.svg\"", 0,
            "", ""},
           {"queens -c --by-square -f svg | cmp - \"$SOURCE/docs/heat.svg\"", 0, "", ""});
}

RUN_TESTS(T(a_puzzle_is_shown_as_a_board_file), T(attacks_are_marked_where_a_naive_test_finds_them),
          T(a_clash_is_drawn_and_named), T(placed_queens_differ_from_found_ones),
          T(on_a_terminal_placed_queens_have_a_paint_of_their_own),
          T(totals_by_square_agree_with_the_naive_solver), T(totals_by_square_in_every_format),
          T(stats_count_the_lines_of_the_trace), T(the_share_searched_leaves_out_closed_squares),
          T(the_tree_has_a_board_for_each_queen_placed), T(the_tree_holds_exactly_its_limit),
          T(the_boards_of_a_tree_do_not_overlap), T(every_kind_of_svg_is_well_formed),
          T(the_pictures_in_the_docs_are_the_products))
