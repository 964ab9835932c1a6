// A call from a framework that has kernels of its own for it. Those are then among the
// candidates. If one is chosen, the operator only selects, and the framework runs the call itself.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "absl/status/statusor.h"
#include "algo_cache/explanation.h"
#include "ops/custom/candidate.h"

namespace kernpick::ops {

class FrameworkCall {
 public:
  virtual ~FrameworkCall() = default;

  // Runs a kernel in a race. `bias` is dense, or null. The runs that follow the first have the
  // same operands, and need not write the outputs: a real call would not pay for that copy.
  virtual absl::Status Race(std::string_view kernel, const CustomCall& call, const Array* bias,
                            bool is_first) = 0;
  virtual absl::StatusOr<Array> NewResult(DType dtype, const Layout& layout) = 0;
  // Until one of these two, nothing takes long, and so the framework may keep a lock of its own.
  virtual void WillSelect() = 0;
  virtual void WillRun() = 0;

  // For a recording: what its kernel depends on, as NAME=VALUE with spaces between.
  virtual std::string DescribeFlags() const = 0;

  bool is_chosen() const {
    return why != nullptr && traits && std::ranges::count(kernels, why->algorithm) != 0;
  }

  absl::InlinedVector<std::string_view, 4> kernels;  // Their names, its own preference first.
  std::string_view version;
  std::optional<algo_cache::Traits> traits;  // Without them, its kernels are no candidates.
  bool is_first_guess = false;               // Whether the heuristic should take its first.
  bool channels_last = false;                // Of the result, where the operator has that choice.
  bool only_selects = false;                 // It sees to the work, whoever's kernel is chosen.
  int threads = 0;                           // As in OpenOptions.
  std::shared_ptr<DeviceAllocator> allocator;

  // Set by the operator, once it has selected.
  std::shared_ptr<const algo_cache::Explanation> why;
};

}  // namespace kernpick::ops
