// Shapes, strides and the arithmetic on them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "absl/status/status.h"

namespace kernpick {

using Dims = absl::InlinedVector<int64_t, 6>;

constexpr int64_t CeilDiv(int64_t n, int64_t divisor) { return (n + divisor - 1) / divisor; }
constexpr int64_t RoundUp(int64_t n, int64_t multiple) { return CeilDiv(n, multiple) * multiple; }

// Far beyond any memory, and low enough that byte counts and small multiples of them fit int64_t.
inline constexpr int64_t kMostElements = int64_t{1} << 48;

// Refuses a negative size, or more than kMostElements. Only a shape that has passed may be
// given to anything else here.
absl::Status CheckShape(std::string_view name, const Dims& shape);

// "(2, 3)"
std::string ShowShape(const Dims& shape);

struct Layout {
  Dims shape;
  Dims strides;  // In elements; they may be zero or negative.

  static Layout RowMajor(const Dims& shape);
  // Dense, with dimension 1 innermost.
  static Layout ChannelsLast(const Dims& shape);
  // Dense, with dimensions nested as they are in `model`.
  static Layout DenseLike(const Layout& model);

  // `wider` is a shape that this broadcasts to.
  Layout BroadcastTo(const Dims& wider) const;

  int64_t rank() const { return std::ssize(shape); }
  int64_t elements() const;
  // From the first element to past the last, for strides that are not negative.
  int64_t span() const;
  // The offset of the element that is `flat`-th in row-major order.
  int64_t OffsetOf(int64_t flat) const;
  // Of two layouts of one shape. The stride of a dimension of size 1 does not matter.
  bool SameOffsets(const Layout& other) const;
};

struct PairedAxis {
  int64_t size;
  int64_t from_stride;
  int64_t to_stride;
  int64_t other_stride = 0;
};
using PairedAxes = absl::InlinedVector<PairedAxis, 6>;

// The loops of a copy between two layouts of one shape: innermost first by the target's order, with
// those that nest evenly merged and those of size 1 left out. `other` is a second source.
PairedAxes PairAxes(const Layout& from, const Layout& to, const Layout* other = nullptr);

}  // namespace kernpick
