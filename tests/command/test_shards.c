/* --shard and --merge. */
#include "support.h"

#define SHARDS "for i in 1 2 3 4 5; do queens -n 14 -c --shard $i/5; done >s; "

/* Users keep these lines. Every release must read them as they are. */
#define STORED_V1                                                                             \
    "queens-shard v1 n=14 puzzle=empty cut=3 part=1/3 count=156276 check=16b0933668804b99\\n" \
    "queens-shard v1 n=14 puzzle=empty cut=3 part=2/3 count=116416 check=c75fa3e76c042024\\n" \
    "queens-shard v1 n=14 puzzle=empty cut=3 part=3/3 count=92904 check=a9c908f2367a967a\\n"

TEST(stored_lines_still_merge)
{
    EXPECT({"printf '" STORED_V1 "' | queens --merge", 0, "365596\n", ""});
}

/* If this fails, shards made now no longer fit stored ones: give the cut a new number. */
TEST(a_cut_keeps_its_meaning)
{
    EXPECT({"{ queens -n 15 -c --shard 2/7; queens -n 16 -c --shard 3/7; queens -n 14 --block a1 "
            "-c --shard 1/2\n"
            "  queens -n 9 --place b1 -c --shard 1/2; } | cut -d ' ' -f 5,7",
            0, "cut=3 count=129024\ncut=3 count=3026424\ncut=3 count=172327\ncut=4 count=14\n",
            ""});
}

TEST(merging)
{
    EXPECT({SHARDS "sort -r s | queens --merge", 0, "365596\n", ""},
           {SHARDS "head -n 3 s >a; tail -n 4 s >b; queens --merge b a - <a", 0, "365596\n", ""},
           {SHARDS "{ echo 'job 7 started'; sed 's/^/host\\t3\\t/; s/$/\\r/' s; echo done; } | "
                   "queens --merge",
            0, "365596\n", ""},
           {SHARDS "tr -d '\\n' <s | queens --merge", 0, "365596\n", ""},
           {SHARDS "{ head -c 50 s; echo; cat s; } | queens --merge", 0, "365596\n",
            "line 1: a cut or damaged shard line, not used"},
           {SHARDS "{ cat s; tail -c 40 s; } | queens --merge", 0, "365596\n",
            "line 6: a cut or damaged"},
           {"for i in 1 2 3; do queens --place b4,d5 -c --shard $i/3; done | queens --merge", 0,
            "2\n", ""},
           {"{ queens --block a1,b2 -c --shard 1/2; queens --block 7:2 --block a1 -c --shard 2/2; "
            "} | queens --merge",
            0, "72\n", ""});
}

TEST(no_partial_total)
{
    EXPECT(
        {SHARDS "sed '2,3d; 5d' s | queens --merge", 2, "", "3 of 5 parts are missing: 2-3,5"},
        {SHARDS "sed '4s/count=/count=1/' s | queens --merge", 2, "",
         "line 4: a cut or damaged shard line, not used\nqueens: 1 of 5 parts is missing: 4"},
        {SHARDS "queens -n 13 -c --shard 1/5 | cat s - | queens --merge", 2, "",
         "line 6 are shards of different puzzles"},
        {SHARDS "queens -n 14 --block a1 -c --shard 1/5 | cat s - | queens --merge", 2, "",
         "different puzzles"},
        {SHARDS "queens -n 14 -c --shard 1/6 | cat s - | queens --merge", 2, "", "different cuts"},
        {"printf '" STORED_V1 "queens-shard v1 n=14 puzzle=empty cut=5 part=1/3 count=156276 "
         "check=51090d5fb8ee7f4b\\n' | queens --merge",
         2, "", "different cuts"},
        {"printf '" STORED_V1 "queens-shard v1 n=14 puzzle=empty cut=3 part=1/3 count=1156276 "
         "check=b57226cb38b01b16\\n' | queens --merge",
         2, "", "different counts for part 1"},
        {"echo queens-shard v99 anything check=d8b303644ef1635a | queens --merge", 2, "",
         "newer release"},
        {"queens -n 12 -c --shard 500000/1000000 | queens --merge", 2, "",
         "missing: 1-499999,500001-1000000"},
        {"yes 'queens-shard v2' | head -n 100010 | queens --merge", 2, "",
         "100000 more cut or damaged shard lines, not used\n"},
        {"echo hello | queens --merge", 2, "", "no shard line"},
        {"queens --merge nowhere", 2, "", "cannot open"});
}

TEST(totals_beyond_64_bits)
{
    EXPECT({"printf 'queens-shard v1 n=29 puzzle=empty cut=3 part=1/2 count=18446744073709551615 "
            "check=efef2a7da840fdf8\\nqueens-shard v1 n=29 puzzle=empty cut=3 part=2/2 "
            "count=18446744073709551617 check=dfa2f404bfdd8517\\n' | queens --merge",
            0, "36893488147419103232\n", ""});
}

RUN_TESTS(T(stored_lines_still_merge), T(a_cut_keeps_its_meaning), T(merging), T(no_partial_total),
          T(totals_beyond_64_bits))
