// The checks of shapes, axes and dtypes that several operators share. Each message starts with
// `op`.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "config/errors.h"
#include "ops/core/invalid.h"
#include "ops/runtime/tensor.h"

namespace kernpick::eager {

using ops::Invalid;

inline absl::Status CheckFloating(std::string_view op, std::string_view name, const View& view) {
  if (!view || !IsInteger(view.dtype)) return absl::OkStatus();
  return config::TypeError(
      fmt::format("{}: {} must be float32, float16, bfloat16 or float64, not {}; see astype", op,
                  name, DTypeName(view.dtype)));
}

inline absl::Status CheckIndices(std::string_view op, std::string_view name, const View& view) {
  if (IsInteger(view.dtype)) return absl::OkStatus();
  return config::TypeError(
      fmt::format("{}: {} must be int32 or int64, not {}", op, name, DTypeName(view.dtype)));
}

// Counts it from the start.
inline absl::StatusOr<int64_t> ResolveAxis(std::string_view op, int64_t axis, const Dims& shape) {
  const int64_t rank = std::ssize(shape);
  if (axis >= -rank && axis < rank) return axis < 0 ? axis + rank : axis;
  return absl::OutOfRangeError(
      fmt::format("{}: axis {} is out of range for shape {}", op, axis, ShowShape(shape)));
}

inline absl::StatusOr<Dims> ResolveAxes(std::string_view op, const Dims& axes, const Dims& shape) {
  Dims resolved;
  for (const int64_t given : axes) {
    KP_ASSIGN_OR_RETURN(const int64_t axis, ResolveAxis(op, given, shape));
    if (std::ranges::count(resolved, axis) != 0)
      return Invalid("{}: the axes {} name {} twice", op, ShowShape(axes), axis);
    resolved.push_back(axis);
  }
  return resolved;
}

inline absl::Status CheckBroadcasts(std::string_view op, const Dims& from, const Dims& to) {
  const auto fits = [](int64_t size, int64_t wanted) { return size == wanted || size == 1; };
  if (from.size() <= to.size() && std::equal(from.rbegin(), from.rend(), to.rbegin(), fits))
    return absl::OkStatus();
  return Invalid("{}: shape {} does not broadcast to {}", op, ShowShape(from), ShowShape(to));
}

inline View SeeIfGiven(const Order& order, const Tensor* tensor) {
  return tensor != nullptr ? order.See(*tensor) : View();
}

}  // namespace kernpick::eager
