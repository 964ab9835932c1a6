// What a backend does for the test bench, so that operands need not leave the device.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "ops/check/reference.h"

namespace kernpick::ops {

class Instruments {
 public:
  // Dense elements on the device.
  struct Elements {
    void* data;
    DType dtype;
    int64_t count;
  };
  using Bytes = std::span<const std::byte>;

  virtual ~Instruments() = default;

  // It goes back to the system, or to the device's pool, with its last owner.
  virtual absl::StatusOr<std::shared_ptr<std::byte>> Allocate(int64_t bytes) = 0;
  // Uniform in [-1, 1). Element i depends on `seed + i` alone.
  virtual absl::Status FillRandom(const Elements& elements, int64_t seed) = 0;
  virtual absl::StatusOr<uint64_t> Hash(const Elements& elements) = 0;
  virtual absl::StatusOr<int64_t> CountNonFinite(const Elements& elements) = 0;
  virtual absl::StatusOr<std::vector<algo_cache::ReferenceSum>> Sum(std::span<const Terms> outputs,
                                                                    DType dtype,
                                                                    const Operands& operands) = 0;
  // The mean seconds of up to `runs` runs. `cold` is memory that a real call finds in no cache.
  virtual absl::StatusOr<double> Time(absl::FunctionRef<absl::Status()> run, int runs,
                                      std::span<const Bytes> cold) = 0;
  // Whether other work held those runs up.
  virtual bool WasDisturbed() const { return false; }
};

}  // namespace kernpick::ops
