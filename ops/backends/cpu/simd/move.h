// Vectorised data movement. T is float or double.
#pragma once

#include <cstdint>
#include <span>

#include "ops/runtime/dtype.h"

namespace kernpick::cpu {

// Rows that start `stride` elements apart.
template <typename T>
struct Rows {
  T* data;
  int64_t stride;
};

// A stretch of a row to fill, and where in the source's row it starts.
struct Run {
  static constexpr int64_t kZeros = -1;

  int64_t from;
  int64_t to;
  int64_t length;
};

// Applies the runs to each of `rows` rows, taking every `step`-th source element.
void CopyRuns(Rows<const float> from, Rows<float> to, int64_t rows, std::span<const Run> runs,
              int64_t step = 1);
void CopyRuns(Rows<const double> from, Rows<double> to, int64_t rows, std::span<const Run> runs,
              int64_t step = 1);

// `rows` and `columns` are the source's.
void Transpose(Rows<const float> from, Rows<float> to, int64_t rows, int64_t columns);
void Transpose(Rows<const double> from, Rows<double> to, int64_t rows, int64_t columns);

// Between float32 and a 16-bit type, rounding to nearest even.
void Widen(DType from_type, const void* from, float* to, int64_t count);
void Narrow(DType to_type, const float* from, void* to, int64_t count);

}  // namespace kernpick::cpu
