/* queens --merge: adds up the shards of a count, or says which are missing. */
#include "commands.h"
#include "files.h"

void name_damaged_lines(const shard_set *set)
{
    for (size_t i = 0; i < set->damaged && i < MOST_DAMAGED_PLACES; i++)
        say(TEXT_PLACE ": a cut or damaged shard line, not used", set->damaged_at[i].file,
            set->damaged_at[i].line);
    if (set->damaged > MOST_DAMAGED_PLACES)
        say("%" PRIu64 " more cut or damaged shard lines, not used",
            set->damaged - MOST_DAMAGED_PLACES);
}

/* All of them, as sbatch --array takes them. The list can be long, so it bypasses say. */
static void list_missing(const shard_set *set)
{
    uint64_t all = set->first.parts, missing = all - set->parts.count;
    fprintf(stderr, "queens: %" PRIu64 " of %" PRIu64 " parts %s missing: ", missing, all,
            missing == 1 ? "is" : "are");
    const char *comma = "";
    uint64_t next = 1;
    for (size_t i = 0; i <= set->parts.count; i++) {
        uint64_t present = i < set->parts.count ? set->parts.items[i].part : all + 1;
        if (present > next) {
            fprintf(stderr, "%s%" PRIu64, comma, next);
            comma = ",";
        }
        if (present > next + 1)
            fprintf(stderr, "-%" PRIu64, present - 1);
        next = present + 1;
    }
    fputc('\n', stderr);
}

bool read_shard_files(shard_set *set, const char *const *paths, size_t count)
{
    bool sound = true;
    for (size_t i = 0; sound && i < count; i++) {
        input in;
        sound = open_input(&in, paths[i]) ? shard_set_read(set, &in)
                                          : FAIL(&set->problem, "%s", in.problem.text);
        close_input(&in);
    }
    return sound && shard_set_add_up(set);
}

exit_status run_merge(const request *r)
{
    shard_set set = {0};
    bool sound = read_shard_files(&set, r->files, r->file_count);
    name_damaged_lines(&set);

    exit_status status = EXIT_TROUBLE;
    if (!sound) {
        say("%s", set.problem.text);
    } else if (set.parts.count == 0) {
        say("no shard line in the input; make some with --count --shard I/K");
    } else if (set.parts.count < set.first.parts) {
        list_missing(&set);
    } else {
        print("%s\n", total_text(set.sum).text);
        status = EXIT_DONE;
    }
    free(set.parts.items);
    return status;
}
