// The instruction sets that our kernels are compiled for. Include it before any Highway header.
#pragma once

// On x86 this leaves AVX-512, AVX2 and SSE2: the others add nothing to float arithmetic. Scalable
// vectors are out because the kernels keep vectors in arrays.
#define HWY_DISABLED_TARGETS                                                                       \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | HWY_ALL_SVE | \
   HWY_RVV)
