// Callers' arrays, as a device's kernels need them.
#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "ops/call.h"
#include "ops/core/backend.h"

namespace kernpick::ops {

// Whether kernels there can use the array's memory as it is, given a fitting layout.
bool IsUsableOn(Device device, const Array& array);

// It holds the copies that it makes.
class Conformer {
 public:
  Conformer() = default;
  explicit Conformer(Backend& backend) : backend_(&backend) {}

  bool Fits(const Array& array, const Layout& layout) const {
    return IsUsableOn(backend_->device(), array) && array.layout.SameOffsets(layout);
  }
  // Gives the array's own memory if it fits, else that of a copy.
  absl::Status Conform(const Array& array, const Layout& layout, const void*& data);
  // Kernels take a boolean mask as what to add, in `dtype`.
  absl::Status ConformMask(const Array& mask, DType dtype, const Layout& layout, const void*& data);
  absl::Status ConformFinishing(const CallOptions& call, const Layout& result, Finishing& steps);

 private:
  Backend* backend_ = nullptr;
  std::vector<OwnedArray> copies_;
};

}  // namespace kernpick::ops
