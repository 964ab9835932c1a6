// What a GPU's measurements depend on.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "ops/backends/cuda/gpu.h"

namespace kernpick::cuda {

struct LibraryVersion {
  std::string path;
  std::string version;
};

// Each loads its library.
absl::StatusOr<LibraryVersion> DriverVersion();
absl::StatusOr<LibraryVersion> CudnnVersion();
absl::StatusOr<LibraryVersion> CublasLtVersion();
absl::StatusOr<LibraryVersion> NvrtcVersion();

// The same for every GPU of one model: it leaves out the ordinal and the free memory. The sizes
// tell the slices of a partitioned GPU apart.
std::string Environment(const Properties& properties);

}  // namespace kernpick::cuda
