/* Gathering and scattering bits: one instruction each with BMI2, and a portable twin. */
#pragma once

#include <stdint.h>

#define HOT static inline __attribute__((always_inline))

#ifdef __BMI2__
#include <immintrin.h>

HOT uint64_t bits_gather(uint64_t bits, uint64_t places) {
    return _pext_u64(bits, places);
}

HOT uint64_t bits_scatter(uint64_t bits, uint64_t places) {
    return _pdep_u64(bits, places);
}

#else

HOT uint64_t bits_gather(uint64_t bits, uint64_t places) {
    uint64_t gathered = 0;
    for (int i = 0; places; places &= places - 1, i++) {
        gathered |= (bits >> __builtin_ctzll(places) & 1) << i;
    }
    return gathered;
}

HOT uint64_t bits_scatter(uint64_t bits, uint64_t places) {
    uint64_t scattered = 0;
    for (; bits; places &= places - 1, bits >>= 1) {
        scattered |= places & -places & -(bits & 1);
    }
    return scattered;
}

#endif

HOT int smaller(int a, int b) {
    return a < b ? a : b;
}

HOT int larger(int a, int b) {
    return a > b ? a : b;
}
