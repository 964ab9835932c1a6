// All of an operator's call that follows its shape rule, on arrays as callers have them: the
// device, `out`, copies of what does not fit, and the results.
#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "ops/call.h"
#include "ops/core/backend.h"

namespace kernpick::ops {

absl::Status CheckWellFormed(absl::Span<const NamedArray> arrays);
// Also checks that they have one floating dtype.
absl::Status CheckInputs(absl::Span<const NamedArray> inputs);

// That of the first operand which is not in host memory, else the CPU.
Device DeviceFor(absl::Span<const NamedArray> inputs, const Array* out);

struct Invocation {
  // As the caller has passed them, the inputs first. They have passed CheckInputs, but for a
  // boolean mask or a wide tensor.
  absl::Span<const NamedArray> arguments;
  // The next two are for an operator that simplifies its calls, and may be empty. They are the
  // inputs as it has reshaped them, and then the layout of each input and output in those shapes.
  absl::Span<const Array* const> inputs;
  absl::Span<const Layout* const> layouts;
  // Broadcast to the first result. If the description has none, it is added afterwards.
  const Array* bias = nullptr;
};

// It settles `constant_weights`. Weights that the description has unaligned must fit otherwise.
// `call.out`, if set, has an array for each result. With an empty
// input, the results are zeros, plus the bias.
absl::Status Invoke(Description& description, const Invocation& invocation, const CallOptions& call,
                    absl::Span<OwnedArray> results);

// Gives what a framework's own kernel has made the call's scale, shift, residual and activation.
absl::Status FinishInPlace(const Array& result, int64_t channel_axis, const CallOptions& call);

// For an operator with one result: `run` fills it in, and a failure gets the operator's name.
absl::StatusOr<OwnedArray> OneResult(std::string_view op,
                                     absl::FunctionRef<absl::Status(absl::Span<OwnedArray>)> run);

}  // namespace kernpick::ops
