#include "hal/cpu.h"

bool cpu_has_avx2(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

// A board's compiler flags settle this: the compiler itself uses NEON once it is allowed to.
bool cpu_has_neon(void)
{
#ifdef __ARM_NEON
    return true;
#else
    return false;
#endif
}
