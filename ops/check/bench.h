// The test bench: operands of its own, on which the kernels of any operator are checked and timed,
// on any device.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "absl/status/statusor.h"
#include "algo_cache/problem.h"
#include "ops/core/backend.h"

namespace kernpick::ops {

algo_cache::Numerics NumericsOf(const Description& description, const DeviceKind& kind);

// Takes the calls that a kernel declines.
using Fallback = std::function<absl::Status(const Operands&, PackedForms* constant)>;

// Its plans are Kernels. The description and the backend must outlive it. `samples` is how many
// elements of each output are compared with the reference; 0 takes as many as are quick to compute.
absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> MakeBench(const Description& description,
                                                               Backend& backend, Fallback fallback,
                                                               int64_t samples = 0);

}  // namespace kernpick::ops
