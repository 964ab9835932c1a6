// The steps that every tuned operator shares, between its arguments and its plan.
#ifndef OPS_LAUNCH_H_
#define OPS_LAUNCH_H_

#include <initializer_list>
#include <string_view>
#include <utility>

#include "absl/status/statusor.h"
#include "fmt/format.h"
#include "ops/call.h"
#include "ops/place.h"
#include "ops/runtime/owned_array.h"

namespace kernpick::ops {

template <typename... Arguments>
absl::Status Invalid(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  return absl::InvalidArgumentError(fmt::format(format, std::forward<Arguments>(arguments)...));
}

// Starts a failure's message with the operator's name, unless it does already.
absl::Status Named(std::string_view op, absl::Status status);
absl::StatusOr<OwnedArray> Named(std::string_view op, absl::StatusOr<OwnedArray> result);

absl::Status CheckWellFormed(absl::Span<const Input> inputs);
// Also checks that they have one floating dtype.
absl::Status CheckInputs(std::initializer_list<Input> inputs);

// Whether a plan that expects `layout` may keep this input packed. NVIDIA's take no packed weights.
bool IsPackable(const Place& place, const Layout& layout, const Array& array);

// An input in the layout that a plan expects: the caller's own memory if it fits, else a copy.
class Conformed {
 public:
  Conformed() = default;
  static absl::StatusOr<Conformed> To(Place& place, const Layout& layout, const Array& array);

  const void* data() const { return data_; }
  // Null unless it is a constant's own memory.
  PackedForms* packed_forms() const { return packed_forms_; }

 private:
  const void* data_ = nullptr;
  PackedForms* packed_forms_ = nullptr;
  OwnedArray copy_;
};

// Where a plan writes: the caller's `out` if it fits, else a new tensor.
class Result {
 public:
  // Checks `call.out`. `layout` is dense.
  static absl::StatusOr<Result> For(Place& place, DType dtype, Layout layout,
                                    std::initializer_list<Input> inputs, const CallOptions& call);

  // A host allocates only now, when its own kernel has not been chosen.
  absl::Status WillRun();
  const Array& array() const { return tensor_.array(); }
  // For an operator with nothing to sum: zeros, plus `bias` if any, which has the result's shape.
  absl::StatusOr<OwnedArray> FinishWithoutPlan(const Array* bias) &&;
  absl::StatusOr<OwnedArray> Finish() &&;

 private:
  Place* place_ = nullptr;
  OwnedArray tensor_;
  const CallOptions* call_ = nullptr;
};

}  // namespace kernpick::ops

#endif  // OPS_LAUNCH_H_
