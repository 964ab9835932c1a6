// Products with few rows, whose time is that of reading b once. So b is read where it lies.

#pragma once

#include <cstdint>

#include "ops/runtime/dtype.h"

namespace kernpick::cpu {

// c += a b. The rows of a and c are contiguous.
struct ThinProduct {
  int64_t rows;
  int64_t columns;
  int64_t depth;
  const float* a;
  int64_t a_stride;
  const void* b;
  DType b_type;  // Of 32 or 16 bits.
  bool b_transposed;
  int64_t b_stride;
  float* c;
  int64_t c_stride;
};

void AddThinProduct(const ThinProduct& product);

}  // namespace kernpick::cpu
