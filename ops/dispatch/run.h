// The two steps of a described call: preparing its kernel, and running that on some operands.
#pragma once

#include "absl/status/statusor.h"
#include "ops/call.h"
#include "ops/core/backend.h"

namespace kernpick::ops {

// Null if there is nothing to run: the call is only explained, or its framework's kernel is chosen.
// The kernel serves any later call of this description, device and thread count.
absl::StatusOr<SharedKernel> Prepare(Backend& backend, const Description& description,
                                     const CallOptions& call = {});

// `constant` is the weights' own, if the description has them constant.
absl::Status Run(Backend& backend, const Description& description, const SharedKernel& kernel,
                 const Operands& operands, PackedForms* constant = nullptr,
                 const CallOptions& call = {});

// Runs the heuristic's choice among the built-in kernels that never decline.
absl::Status RunFallback(Backend& backend, const Description& description, const Operands& operands,
                         PackedForms* constant);

// Sees each call as it is prepared. While it is active, nothing is measured and no lock is read.
struct CallObserver {
  bool (*is_active)();
  // False if a call that is only explained need not be selected for.
  bool (*note)(const Description&, const Backend&, const FrameworkCall*);
};
extern constinit const CallObserver* call_observer;  // Set before main().

}  // namespace kernpick::ops
