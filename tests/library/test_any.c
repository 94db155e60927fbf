/* The library's search for one solution, and its verifier. */
#include "support.h"

enum { LARGE = 100000 };
static uint32_t columns[LARGE], again[LARGE];
static queens_square squares[1000 * 1000];

static bool is_valid(uint32_t n, const uint32_t *board)
{
    static bool taken[5 * LARGE];
    memset(taken, 0, 5 * (size_t)n);
    for (uint32_t row = 0; row < n; row++) {
        uint32_t c = board[row];
        if (c >= n || taken[c] || taken[2 * n + row - c] || taken[3 * n + row + c])
            return false;
        taken[c] = taken[2 * n + row - c] = taken[3 * n + row + c] = true;
    }
    return true;
}

TEST(every_size_gets_a_board)
{
    for (uint32_t n = 1; n <= 3000; n += n < 70 ? 1 : effort(1, 97))
        for (uint64_t seeded = 0, seed = n; seeded < 2; seeded++) {
            queens_status status =
                queens_any(&(queens_puzzle){.n = n}, NULL, seeded ? &seed : NULL, columns);
            assert_int_equal(status, n == 2 || n == 3 ? QUEENS_NONE : QUEENS_OK);
            assert_true(status != QUEENS_OK || is_valid(n, columns));
        }
}

/* Returns the status, having checked that every kernel and thread count gives the same board. */
static queens_status solve_every_way(const queens_puzzle *puzzle, const uint64_t *seed)
{
    queens_status status = queens_any(puzzle, NULL, seed, columns);
    queens_options options;
    for (unsigned i = 0; nth_options(i, &options); i++) {
        assert_int_equal(queens_any(puzzle, &options, seed, again), status);
        if (status == QUEENS_OK)
            assert_memory_equal(columns, again, puzzle->n * sizeof *columns);
    }
    return status;
}

TEST(existence_matches_the_naive_solver)
{
    uint64_t random = 7;
    sample s;
    for (unsigned i = 0; i < effort(1000, 150); i++) {
        random_puzzle(&s, &random, 1 + i % 10, random_below(&random, 3), random_below(&random, 50));
        solutions all = naive_solutions(&s.puzzle);
        assert_int_equal(solve_every_way(&s.puzzle, i % 3 ? &random : NULL),
                         all.count ? QUEENS_OK : QUEENS_NONE);
        assert_true(all.count == 0 || naive_is_solution(&s.puzzle, columns));
        free(all.columns);
    }
}

/* Near the threshold, where searches are long enough to be split among threads. */
TEST(hard_boards_agree_with_their_count)
{
    uint64_t random = 8;
    unsigned solved = 0, rounds = effort(16, 6);
    sample s;
    for (unsigned i = 0; i < rounds; i++) {
        random_puzzle(&s, &random, effort(44, 32), 0, effort(83, 77) + i % 3);
        queens_total total;
        assert_int_equal(queens_count(&s.puzzle, NULL, &total), QUEENS_OK);
        assert_int_equal(solve_every_way(&s.puzzle, NULL), total.low ? QUEENS_OK : QUEENS_NONE);
        assert_true(total.low == 0 || naive_is_solution(&s.puzzle, columns));
        solved += total.low > 0;
    }
    assert_in_range(solved, 1, rounds - 1);
}

static void list_queens(uint32_t n, const uint32_t *board)
{
    for (uint32_t row = 0; row < n; row++)
        squares[row] = (queens_square){row, board[row]};
}

TEST(puzzles_past_64_match_the_naive_solver)
{
    uint64_t random = 9;
    unsigned solved = 0, rounds = effort(100, 12);
    for (unsigned i = 0; i < rounds; i++) {
        uint32_t n = 65 + random_below(&random, 80), empty = 7 + i % 9;
        assert_int_equal(queens_any(&(queens_puzzle){.n = n}, NULL, &random, columns), QUEENS_OK);
        list_queens(n, columns);
        queens_puzzle puzzle = {n, squares + empty, n - empty, squares, i % 3 * 3};
        solutions all = naive_solutions(&puzzle);
        free(all.columns);
        assert_int_equal(solve_every_way(&puzzle, i % 2 ? &random : NULL),
                         all.count ? QUEENS_OK : QUEENS_NONE);
        assert_true(all.count == 0 || naive_is_solution(&puzzle, columns));
        solved += all.count > 0;
    }
    assert_in_range(solved, 1, rounds - 1);
}

enum { THOUSAND = 1000 };
static bool taken[6 * THOUSAND];

static bool is_free(uint32_t r, uint32_t c)
{
    return !(taken[r] | taken[1000 + c] | taken[2000 + r + c] | taken[5000 + r - c]);
}

static void take(uint32_t r, uint32_t c, bool value)
{
    taken[r] = taken[1000 + c] = taken[2000 + r + c] = taken[5000 + r - c] = value;
}

/* An oracle for the rows that `taken` leaves: it tries the row with the fewest free squares. */
static bool can_complete(const uint32_t *open_columns, uint32_t count)
{
    uint32_t best = THOUSAND, fewest = UINT32_MAX;
    for (uint32_t r = 0; r < THOUSAND; r++) {
        uint32_t choices = 0;
        for (uint32_t i = 0; i < count && !taken[r]; i++)
            choices += is_free(r, open_columns[i]);
        if (!taken[r] && choices < fewest) {
            best = r;
            fewest = choices;
        }
    }
    bool can = best == THOUSAND;
    for (uint32_t i = 0; i < count && !can; i++)
        if (is_free(best, open_columns[i])) {
            take(best, open_columns[i], true);
            can = can_complete(open_columns, count);
            take(best, open_columns[i], false);
        }
    return can;
}

TEST(large_boards_with_random_queens_agree_with_an_oracle)
{
    unsigned solved = 0, rounds = effort(12, 3);
    for (uint64_t seed = 0; seed < rounds; seed++) {
        /* Some keep most of a solution's queens. The others get theirs at random, which seldom
         * leaves room for the rest. */
        uint64_t random = seed;
        assert_int_equal(queens_any(&(queens_puzzle){.n = THOUSAND}, NULL, &seed, columns),
                         QUEENS_OK);
        queens_puzzle puzzle = {.n = THOUSAND, .placed = squares};
        memset(taken, 0, sizeof taken);
        for (unsigned try = 0; try < 3000000 && puzzle.placed_count < 970; try++) {
            uint32_t r = random_below(&random, THOUSAND);
            uint32_t c = seed % 3 ? random_below(&random, THOUSAND) : columns[r];
            if (is_free(r, c)) {
                take(r, c, true);
                squares[puzzle.placed_count++] = (queens_square){r, c};
            }
        }
        uint32_t open_columns[THOUSAND], count = 0;
        for (uint32_t c = 0; c < THOUSAND; c++)
            if (!taken[1000 + c])
                open_columns[count++] = c;
        bool exists = can_complete(open_columns, count);
        assert_int_equal(solve_every_way(&puzzle, NULL), exists ? QUEENS_OK : QUEENS_NONE);
        assert_true(!exists || naive_is_solution(&puzzle, columns));
        solved += exists;
    }
    assert_in_range(solved, 1, rounds - 1);
}

/* Sizes on either side of a power of two, where the shuffle changes its width. */
TEST(a_seed_gives_one_large_board_on_every_kernel)
{
    uint64_t random = 12;
    for (uint32_t power = 256; power < effort(LARGE, 5000); power *= 2)
        for (uint32_t n = power - 1; n <= power + 1; n++) {
            queens_puzzle puzzle = {.n = n};
            assert_int_equal(solve_every_way(&puzzle, &random), QUEENS_OK);
            assert_true(is_valid(n, columns));

            /* Keep some of its queens, block the rest, and the same seed must find another. */
            for (uint32_t i = 0; i < n; i++)
                squares[i] = (queens_square){(i + n / 3) % n, columns[(i + n / 3) % n]};
            uint32_t kept = random_below(&random, n / 4);
            puzzle = (queens_puzzle){n, squares, kept, squares + kept, n - kept};
            assert_int_equal(solve_every_way(&puzzle, &random), QUEENS_OK);
            assert_true(is_valid(n, columns));
            for (uint32_t i = 0; i < n; i++)
                assert_int_equal(columns[squares[i].row] == squares[i].column, i < kept);
        }
}

/* The regular pattern takes whole bands of diagonals, which leaves a greedy start no room. */
TEST(part_of_the_regular_pattern_is_completed)
{
    static const uint32_t cases[][2] = {
        {9, 3}, {14, 5}, {400, 200}, {1000, 500}, {LARGE, LARGE / 10}};
    for (unsigned i = 0; i < effort(5, 3); i++) {
        uint32_t n = cases[i][0], placed = cases[i][1];
        assert_int_equal(queens_any(&(queens_puzzle){.n = n}, NULL, NULL, again), QUEENS_OK);
        list_queens(n, again);
        for (uint64_t seed = 0; seed < (n < LARGE ? 3 : 1); seed++) {
            uint32_t first = (uint32_t)seed * n / 4;
            queens_puzzle puzzle = {.n = n, .placed = squares + first, .placed_count = placed};
            assert_int_equal(queens_any(&puzzle, NULL, NULL, columns), QUEENS_OK);
            assert_memory_equal(columns, again, n * sizeof *columns);
            assert_int_equal(queens_any(&puzzle, NULL, &seed, columns), QUEENS_OK);
            assert_true(is_valid(n, columns));
            assert_memory_equal(columns + first, again + first, placed * sizeof *columns);
        }
    }
}

TEST(part_of_any_image_of_the_pattern_is_completed)
{
    for (uint32_t n = 20000; n < 20006; n++)
        for (unsigned image = 0; image < 8; image += effort(1, 7)) {
            assert_int_equal(queens_any(&(queens_puzzle){.n = n}, NULL, NULL, columns), QUEENS_OK);
            for (uint32_t i = 0; i < n / 2; i++) {
                uint32_t r = image & 1 ? n - 1 - i : i;
                uint32_t c = image & 2 ? n - 1 - columns[i] : columns[i];
                squares[i] = image & 4 ? (queens_square){c, r} : (queens_square){r, c};
            }
            assert_int_equal(
                queens_any(&(queens_puzzle){n, squares, n / 2, NULL, 0}, NULL, NULL, columns),
                QUEENS_OK);
            assert_true(is_valid(n, columns));
            for (uint32_t i = 0; i < n / 2; i++)
                assert_int_equal(columns[squares[i].row], squares[i].column);
        }
}

/* k lines that are free only where they cross k others are a board of their own. */
TEST(a_small_board_within_a_large_one_decides_it)
{
    for (uint32_t k = 1; k <= effort(45, 7); k += k < 5 ? 1 : 20)
        for (unsigned is_row = 0; is_row < 2; is_row++) {
            uint32_t n = 20000;
            uint32_t width = k == 25 && is_row ? k - 1 : k;
            queens_puzzle puzzle = {.n = n, .blocked = squares};
            for (uint32_t line = 77; line < 77 + k; line++)
                for (uint32_t i = width; i < n; i++)
                    squares[puzzle.blocked_count++] =
                        is_row ? (queens_square){line, i} : (queens_square){i, line};
            memset(columns, 0xff, sizeof columns); /* no part of it may be read before it is set */
            queens_status status = queens_any(&puzzle, NULL, NULL, columns);
            assert_int_equal(status, k != 2 && k != 3 && width == k ? QUEENS_OK : QUEENS_NONE);
            assert_true(status == QUEENS_NONE || is_valid(n, columns));
        }
}

TEST(a_blocked_line_is_a_proved_no_and_a_single_gap_is_found)
{
    for (uint32_t n = 1000; n <= LARGE; n *= 100)
        for (unsigned is_row = 0; is_row < 2; is_row++) {
            for (uint32_t i = 0; i < n; i++)
                squares[i] = is_row ? (queens_square){n / 3, i} : (queens_square){i, n / 3};
            queens_puzzle puzzle = {.n = n, .blocked = squares, .blocked_count = n};
            assert_int_equal(queens_any(&puzzle, NULL, NULL, columns), QUEENS_NONE);
            puzzle.blocked_count--;
            assert_int_equal(queens_any(&puzzle, NULL, NULL, columns), QUEENS_OK);
            assert_true(is_valid(n, columns) &&
                        (is_row ? columns[n / 3] == n - 1 : columns[n - 1] == n / 3));
        }
}

typedef enum { SCATTERED, BAND, CORNER, DIAGONALS, SHAPES } shape;

static bool blocks(shape kind, uint32_t n, uint32_t r, uint32_t c)
{
    uint64_t hash = kind == SCATTERED ? r * n + c : n + r - c;
    bool by_shape[] = {[SCATTERED] = random_below(&hash, n) >= 30,
                       [BAND] = (r > c ? r - c : c - r) < n / 4,
                       [CORNER] = r < n / 2 && c<n / 2, [DIAGONALS] = random_below(&hash, 10)> 0};
    return by_shape[kind];
}

/* Each spares one solution. Backtracking alone stalls on them. */
TEST(loose_boards_with_scarce_lines_are_solved)
{
    static bool diagonal_in_use[2 * THOUSAND];
    for (uint32_t n = 200; n <= effort(1000, 200); n += 800)
        for (shape kind = 0; kind < SHAPES; kind++) {
            assert_int_equal(queens_any(&(queens_puzzle){.n = n}, NULL, &(uint64_t){1}, columns),
                             QUEENS_OK);
            memset(diagonal_in_use, 0, sizeof diagonal_in_use);
            for (uint32_t r = 0; r < n; r++)
                diagonal_in_use[n + r - columns[r]] = kind == DIAGONALS;
            queens_puzzle puzzle = {.n = n, .blocked = squares};
            for (uint32_t i = 0; i < n * n; i++) {
                uint32_t r = i / n, c = i % n;
                if (c != columns[r] && !diagonal_in_use[n + r - c] && blocks(kind, n, r, c))
                    squares[puzzle.blocked_count++] = (queens_square){r, c};
            }
            assert_int_equal(n < THOUSAND ? solve_every_way(&puzzle, NULL)
                                          : queens_any(&puzzle, NULL, NULL, columns),
                             QUEENS_OK);
            assert_true(is_valid(n, columns));
            for (size_t i = 0; i < puzzle.blocked_count; i++)
                assert_true(columns[squares[i].row] != squares[i].column);
        }
}

TEST(boards_whose_lines_cannot_go_round_are_refuted_with_a_reason)
{
    for (uint32_t n = 24; n <= effort(400, 64); n = 2 * n + 16)
        for (unsigned kind = 0; kind < 4; kind++) {
            queens_puzzle puzzle = {.n = n, .blocked = squares};
            for (uint32_t i = 0; i < n * n; i++) {
                uint32_t r = i / n, c = i % n;
                bool blocked[] = {r < n / 2 && c >= n / 2 - 1, (r > c ? r - c : c - r) >= n / 2,
                                  (r + c) % 2 == 0, c == n - 1};
                if (blocked[kind])
                    squares[puzzle.blocked_count++] = (queens_square){r, c};
            }
            assert_int_equal(queens_any(&puzzle, NULL, NULL, columns), QUEENS_NONE);
            queens_obstacle o;
            assert_int_equal(queens_find_obstacle(&puzzle, &o), QUEENS_NONE);
            const uint32_t expected[][3] = {{QUEENS_ROW, QUEENS_COLUMN, n / 2},
                                            {QUEENS_ROW, QUEENS_UPPER_LEFT, n},
                                            {QUEENS_ROW, QUEENS_UPPER_RIGHT, n},
                                            {QUEENS_COLUMN, QUEENS_ROW, 1}};
            assert_memory_equal(((uint32_t[]){o.needy, o.scarce, o.count}), expected[kind],
                                sizeof *expected);
            if (n > QUEENS_MAX_LIST_SIZE)
                continue;
            queens_total total = {1, 1};
            assert_int_equal(queens_list(&puzzle, NULL, 0, NULL, collect, NULL), QUEENS_NONE);
            assert_int_equal(queens_count(&puzzle, NULL, &total), QUEENS_OK);
            assert_int_equal(total.low, 0);
        }
}

static uint32_t line_through(queens_reason kind, uint32_t r, uint32_t c)
{
    return kind == QUEENS_ROW          ? r
           : kind == QUEENS_COLUMN     ? c
           : kind == QUEENS_UPPER_LEFT ? 8 + r - c
                                       : r + c;
}

TEST(every_obstacle_is_real)
{
    uint64_t random = 17;
    unsigned found = 0;
    sample s;
    for (unsigned i = 0; i < 2000; i++) {
        random_puzzle(&s, &random, 8, 0, 50 + i % 25);
        queens_obstacle o;
        if (queens_find_obstacle(&s.puzzle, &o) == QUEENS_OK)
            continue;
        uint64_t blocked = 0, needy = 0, scarce = 0;
        for (size_t k = 0; k < s.puzzle.blocked_count; k++)
            blocked |= 1ULL << (8 * s.blocked[k].row + s.blocked[k].column);
        for (uint32_t k = 0; k < o.count; k++)
            needy |= 1ULL << o.first[k];
        for (uint32_t k = 0; k < 64; k++)
            if (!(blocked >> k & 1) && needy >> line_through(o.needy, k / 8, k % 8) & 1)
                scarce |= 1ULL << line_through(o.scarce, k / 8, k % 8);
        assert_int_equal(__builtin_popcountll(needy), o.count);
        assert_int_equal(__builtin_popcountll(scarce), o.count - 1);
        assert_int_equal(o.last, o.first[o.count - 1]);
        found += o.count > 1;
    }
    assert_true(found > 100);
}

/* Hall's condition, by trying every set of rows, or of columns, on a board of 8. */
static bool some_lines_lack_others(uint64_t blocked, queens_reason needy, queens_reason scarce)
{
    uint64_t reach[256] = {0};
    for (uint32_t k = 0; k < 64; k++)
        if (!(blocked >> k & 1))
            reach[1 << line_through(needy, k / 8, k % 8)] |= 1ULL
                                                             << line_through(scarce, k / 8, k % 8);
    for (unsigned set = 1; set < 256; set++) {
        reach[set] = reach[set & -set] | reach[set & (set - 1)];
        if (__builtin_popcountll(reach[set]) < __builtin_popcount(set))
            return true;
    }
    return false;
}

TEST(no_obstacle_is_missed)
{
    uint64_t random = 19;
    sample s;
    for (unsigned i = 0; i < effort(4000, 500); i++) {
        random_puzzle(&s, &random, 8, 0, 55 + i % 20);
        uint64_t blocked = 0;
        for (size_t k = 0; k < s.puzzle.blocked_count; k++)
            blocked |= 1ULL << (8 * s.blocked[k].row + s.blocked[k].column);
        bool exists = false;
        for (queens_reason needy = QUEENS_ROW; needy <= QUEENS_COLUMN; needy++)
            for (queens_reason scarce = needy + 1; scarce <= QUEENS_UPPER_RIGHT; scarce++)
                exists |= some_lines_lack_others(blocked, needy, scarce);
        queens_obstacle o;
        assert_int_equal(queens_find_obstacle(&s.puzzle, &o), exists ? QUEENS_NONE : QUEENS_OK);
    }
}

/* Pearson's statistic has a mean of k - 1 and a variance of twice that, for k fair outcomes. */
static void assert_fair(const queens_puzzle *puzzle, unsigned seeds_each)
{
    solutions all = naive_solutions(puzzle);
    unsigned picked[1000] = {0};
    assert_in_range(all.count, 2, LENGTH(picked));
    for (uint64_t seed = 0; seed < all.count * seeds_each; seed++) {
        assert_int_equal(queens_any(puzzle, NULL, &seed, columns), QUEENS_OK);
        for (size_t i = 0; i < all.count; i++)
            picked[i] += memcmp(columns, all.columns + i * all.n, all.n * sizeof *columns) == 0;
    }
    double excess = 1 - (double)all.count;
    for (size_t i = 0; i < all.count; i++) {
        assert_true(picked[i] > 0);
        excess += ((double)picked[i] - seeds_each) * ((double)picked[i] - seeds_each) / seeds_each;
    }
    assert_true(excess * excess < 16 * 2 * (double)all.count);
    free(all.columns);
}

TEST(with_few_empty_rows_every_solution_is_as_likely)
{
    assert_fair(&(queens_puzzle){.n = 8}, effort(50, 15));
    assert_fair(&(queens_puzzle){.n = 6}, 200);
    assert_int_equal(queens_any(&(queens_puzzle){.n = 15}, NULL, &(uint64_t){1}, columns),
                     QUEENS_OK);
    list_queens(15, columns);
    assert_fair(&(queens_puzzle){15, squares, 3, squares + 3, 12}, 15);
}

TEST(on_larger_boards_no_square_is_favoured)
{
    static const uint32_t sizes[] = {13, 30, 65, 140, 520};
    static uint16_t picked[520 * 520];
    for (unsigned i = 0; i < effort(5, 2); i++) {
        uint32_t n = sizes[i], seeds_each = n < 100 ? 60 : 24;
        memset(picked, 0, sizeof picked);
        for (uint64_t seed = 0; seed < seeds_each * n; seed++) {
            assert_int_equal(queens_any(&(queens_puzzle){.n = n}, NULL, &seed, columns), QUEENS_OK);
            for (uint32_t row = 0; row < n; row++)
                assert_true(++picked[row * n + columns[row]] <= 3 * seeds_each);
        }
    }
}

/* Run on other platforms too, this shows that a seed means the same everywhere. */
TEST(a_seed_gives_the_same_boards_on_every_platform)
{
    static const uint32_t sizes[] = {8, 64, 300, LARGE};
    uint64_t digest = 0, random = 18;
    sample s;
    for (unsigned i = 0; i < 8; i++) {
        s.puzzle = (queens_puzzle){.n = sizes[i % 4]};
        if (i >= 4)
            random_puzzle(&s, &random, 36, 0, 77);
        assert_int_equal(queens_any(&s.puzzle, NULL, &(uint64_t){UINT64_MAX}, columns), QUEENS_OK);
        for (uint32_t row = 0; row < s.puzzle.n; row++)
            digest = digest * 1000003 + columns[row];
    }
    assert_int_equal(digest, 0x112cdc90dac25bf2);
}

TEST(the_verifier_agrees_with_the_naive_one_and_names_a_real_clash)
{
    uint64_t random = 11;
    sample s;
    for (unsigned i = 0; i < effort(3000, 300); i++) {
        uint32_t n = 4 + i % 12;
        assert_int_equal(queens_any(&(queens_puzzle){.n = n}, NULL, &random, columns), QUEENS_OK);
        random_puzzle(&s, &random, n, i % 7 == 0, 2);
        if (i % 2)
            columns[random_below(&random, n)] = random_below(&random, n + 1);
        queens_clash c;
        assert_int_equal(queens_verify(&s.puzzle, columns, &c),
                         naive_is_solution(&s.puzzle, columns) ? QUEENS_OK : QUEENS_NONE);
        assert_true(c.reason == QUEENS_SAFE || columns[c.at.row] == c.at.column);
        if (c.reason >= QUEENS_COLUMN && c.reason <= QUEENS_UPPER_RIGHT) {
            uint32_t up = c.at.row - c.by.row;
            assert_true(c.by.row < c.at.row && columns[c.by.row] == c.by.column);
            assert_int_equal(c.by.column, c.at.column + (c.reason == QUEENS_UPPER_RIGHT ? up
                                                         : c.reason == QUEENS_COLUMN    ? 0
                                                                                        : -up));
        }
    }
}

RUN_TESTS(T(every_size_gets_a_board), T(existence_matches_the_naive_solver),
          T(hard_boards_agree_with_their_count), T(puzzles_past_64_match_the_naive_solver),
          T(large_boards_with_random_queens_agree_with_an_oracle),
          T(a_seed_gives_one_large_board_on_every_kernel),
          T(part_of_the_regular_pattern_is_completed),
          T(part_of_any_image_of_the_pattern_is_completed),
          T(a_small_board_within_a_large_one_decides_it),
          T(a_blocked_line_is_a_proved_no_and_a_single_gap_is_found),
          T(loose_boards_with_scarce_lines_are_solved),
          T(boards_whose_lines_cannot_go_round_are_refuted_with_a_reason),
          T(every_obstacle_is_real), T(no_obstacle_is_missed),
          T(with_few_empty_rows_every_solution_is_as_likely),
          T(on_larger_boards_no_square_is_favoured),
          T(a_seed_gives_the_same_boards_on_every_platform),
          T(the_verifier_agrees_with_the_naive_one_and_names_a_real_clash))
