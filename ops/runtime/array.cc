#include "ops/runtime/array.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace kernpick {
namespace {

// Beyond this many shared bytes, arrays whose bounds meet are taken to overlap.
constexpr int64_t kLargestExactTest = int64_t{1} << 32;

struct Bounds {
  int64_t begin;
  int64_t end;
};

Bounds AddressBounds(const Array& array) {
  const auto start = std::bit_cast<int64_t>(array.data);
  Bounds bounds = {start, start + ElementBytes(array.dtype)};
  for (int64_t i = 0; i < array.rank(); ++i) {
    const int64_t reach = (array.shape()[i] - 1) * array.layout.strides[i];
    (reach < 0 ? bounds.begin : bounds.end) += reach * ElementBytes(array.dtype);
  }
  return bounds;
}

// Visits the array's bytes that lie within `bounds`, until `visit` returns true.
template <typename Visit>
bool AnyByte(const Array& array, Bounds bounds, Visit visit) {
  Layout layout = array.layout;
  for (int64_t i = 0; i < layout.rank(); ++i) {
    if (layout.strides[i] == 0) layout.shape[i] = 1;
  }
  const int64_t size = ElementBytes(array.dtype);
  for (int64_t flat = 0, count = layout.elements(); flat < count; ++flat) {
    const int64_t address = std::bit_cast<int64_t>(array.data) + layout.OffsetOf(flat) * size;
    const int64_t end = std::min(address + size, bounds.end);
    for (int64_t byte = std::max(address, bounds.begin); byte < end; ++byte) {
      if (visit(byte - bounds.begin)) return true;
    }
  }
  return false;
}

}  // namespace

bool Overlap(const Array& a, const Array& b) {
  if (a.device != b.device || a.layout.elements() == 0 || b.layout.elements() == 0) return false;
  const Bounds of_a = AddressBounds(a);
  const Bounds of_b = AddressBounds(b);
  const Bounds shared = {std::max(of_a.begin, of_b.begin), std::min(of_a.end, of_b.end)};
  if (shared.begin >= shared.end) return false;
  if (a.data == b.data || shared.end - shared.begin > kLargestExactTest) return true;
  // Two slices of one array can interleave without touching.
  std::vector<bool> in_a(shared.end - shared.begin);
  AnyByte(a, shared, [&](int64_t byte) {
    in_a[byte] = true;
    return false;
  });
  return AnyByte(b, shared, [&](int64_t byte) -> bool { return in_a[byte]; });
}

bool HasDistinctElements(const Layout& layout) {
  if (layout.elements() == 0) return true;
  absl::InlinedVector<std::pair<int64_t, int64_t>, 6> steps;
  for (int64_t i = 0; i < layout.rank(); ++i) {
    if (layout.shape[i] > 1) steps.emplace_back(std::abs(layout.strides[i]), layout.shape[i]);
  }
  std::ranges::sort(steps);
  int64_t reach = 0;
  for (const auto& [stride, size] : steps) {
    if (stride <= reach) return false;
    reach += stride * (size - 1);
  }
  return true;
}

}  // namespace kernpick
