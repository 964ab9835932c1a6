// Runs or queues one checked operator, and reports its errors when async_level says.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "absl/status/status.h"
#include "ops/eager.h"
#include "ops/eager/calculator.h"

namespace kernpick::eager {

using Views = absl::InlinedVector<View, 3>;
// An absent operand's is null.
using Arrays = std::span<const Array* const>;

struct Operation {
  enum class Kind {
    kPlain,
    kIndexed,  // It may find a bad index, which is OutOfRange.
    kTuned,    // It selects an algorithm, and places its operands itself.
  };

  std::string_view name;
  Kind kind = Kind::kPlain;
  Views inputs;
  // Fresh, or to be written in place. They are on DeviceOf(inputs).
  absl::InlinedVector<View, 1> outputs;
  std::function<void(Calculator& calculator, Arrays inputs, Arrays outputs)> run;
  // For the message of an asynchronous error.
  std::function<std::string(Arrays inputs)> algorithm;
};

// Of the first that is on a GPU, else the CPU.
Device DeviceOf(const Views& inputs);

// For the usual operator, which has one fresh output.
absl::StatusOr<View> Submit(Operation operation, DType dtype, Layout layout, const Where& where);
absl::Status Submit(Operation& operation, const Where& where);

// Waits for a GPU, if async_level asks for its errors at the call.
absl::Status FinishAtLevelZero(Device device);

// A view if memory may be forwarded, else a copy.
absl::StatusOr<View> Forward(std::string_view name, View view, const Where& where);
absl::StatusOr<View> Copied(std::string_view name, View view, DType dtype, Layout layout,
                            const Where& where);

}  // namespace kernpick::eager
