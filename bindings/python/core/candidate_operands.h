// A Python candidate's operands: NumPy arrays on the CPU, and DLPack tensors on a GPU.
#pragma once

#include <memory>
#include <string>

#include "bindings/python/core/callback.h"
#include "ops/core/operator.h"
#include "ops/custom/candidate.h"

namespace kernpick::python {

void BindCandidateOperands(nb::module_& module);

struct CandidateFunction {
  Callback call;
  std::string name;
  std::shared_ptr<bool> has_kept_operands = std::make_shared<bool>();  // The GIL guards it.
};

// Calls `function(problem, a, b, out)`. The thread does not hold the GIL.
absl::Status RunCandidate(const CandidateFunction& function, const CustomCall& call);

nb::tuple ToTuple(const Dims& values);
nb::dict ShowAttributes(const ops::Operator& op, absl::Span<const Dims> attributes);

}  // namespace kernpick::python
