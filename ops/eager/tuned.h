// Runs or queues a tuned operator on Tensors. Each operator's folder has an eager.cc that uses it.
#pragma once

#include <functional>
#include <initializer_list>

#include "config/errors.h"
#include "ops/eager/submit.h"

namespace kernpick::eager {

using OnArrays = std::function<absl::Status(Arrays inputs, const CallOptions& call,
                                            absl::Span<OwnedArray> results)>;

// One of each for every result. Either every `out` is null, or none is; `options.out` is not read.
struct Results {
  std::span<Tensor* const> out;
  std::span<Tensor> made;
};

// An absent tensor is null. The results are tagged with `format`.
absl::Status RunTuned(const ops::Operator& op, std::initializer_list<const Tensor*> tensors,
                      const Order& order, Format format, const TunedOptions& options,
                      const Where& where, const OnArrays& call, Results results);

// For an operator with one result, which `call(inputs, options)` returns.
absl::StatusOr<Tensor> RunTuned(const ops::Operator& op,
                                std::initializer_list<const Tensor*> tensors, const Order& order,
                                Format format, const TunedOptions& options, const Where& where,
                                auto call) {
  const auto into = [call = std::move(call)](Arrays in, const CallOptions& with,
                                             absl::Span<OwnedArray> result) {
    KP_ASSIGN_OR_RETURN(result[0], call(in, with));
    return absl::OkStatus();
  };
  Tensor made;
  KP_RETURN_IF_ERROR(
      RunTuned(op, tensors, order, format, options, where, into, {{&options.out, 1}, {&made, 1}}));
  return made;
}

}  // namespace kernpick::eager
