// Runs or queues a tuned operator on Tensors. Each operator's folder has an eager.cc that uses it.
#pragma once

#include <functional>
#include <initializer_list>

#include "ops/eager/submit.h"

namespace kernpick::eager {

using OnArrays = std::function<absl::StatusOr<OwnedArray>(Arrays inputs, const CallOptions& call)>;

// An absent tensor is null. The result is tagged with `format`.
absl::StatusOr<Tensor> RunTuned(const ops::Operator& op,
                                std::initializer_list<const Tensor*> tensors, const Order& order,
                                Format format, const TunedOptions& options, const Where& where,
                                const OnArrays& call);

}  // namespace kernpick::eager
