#include "kernels.h"

#include <string.h>

#define DECLARE(set)                   \
    batch_kernel qn_batch_##set;       \
    block_kernel qn_count_block_##set; \
    fill_kernel qn_fill_##set;         \
    exact_kernel qn_exact_##set
#define KERNELS(set) qn_batch_##set, qn_count_block_##set, qn_fill_##set, qn_exact_##set

static bool always(void)
{
    return true;
}

DECLARE(portable);

#ifdef QUEENS_HAS_neon
DECLARE(neon);
#endif

#ifdef QUEENS_HAS_avx2
DECLARE(avx2);
DECLARE(avx512);

/* Each test asks both the processor (CPUID) and the operating system (XGETBV). The features are
 * those that CMakeLists.txt lets the compiler use. */
static bool has_avx2(void)
{
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

static bool has_avx512(void)
{
    return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq");
}
#endif

static const kernel_set fastest_first[] = {
#ifdef QUEENS_HAS_avx2
    {"avx512", has_avx512, KERNELS(avx512)},
    {"avx2", has_avx2, KERNELS(avx2)},
#endif
#ifdef QUEENS_HAS_neon
    {"neon", always, KERNELS(neon)},
#endif
    {"portable", always, KERNELS(portable)},
};

static const kernel_set *supported_set(unsigned index)
{
    for (size_t i = 0; i < sizeof fastest_first / sizeof *fastest_first; i++)
        if (fastest_first[i].supported() && index-- == 0)
            return &fastest_first[i];
    return NULL;
}

const char *queens_kernel(unsigned index)
{
    const kernel_set *set = supported_set(index);
    return set ? set->name : NULL;
}

const kernel_set *qn_kernels(const char *name)
{
    for (unsigned index = 0;; index++) {
        const kernel_set *set = supported_set(index);
        if (!set || !name || strcmp(set->name, name) == 0)
            return set;
    }
}
