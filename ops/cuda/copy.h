// Copies within one GPU, and between it and the host.
#ifndef OPS_CUDA_COPY_H_
#define OPS_CUDA_COPY_H_

#include <cstdint>

#include "absl/status/status.h"
#include "ops/cuda/session.h"
#include "ops/runtime/array.h"

namespace kernpick::cuda {

// The arrays have one shape, any strides and dtypes, and do not overlap. Narrowing rounds to
// nearest even.
absl::Status Copy(const Session& session, const Array& from, const Array& to);
// `to += from`, for one dtype.
absl::Status AddTo(const Session& session, const Array& from, const Array& to);

absl::Status FillBytes(const Session& session, void* data, uint8_t value, int64_t bytes);

// These two wait until the copy is over.
absl::Status Upload(const Session& session, const void* host, void* device, int64_t bytes);
absl::Status Download(const Session& session, const void* device, void* host, int64_t bytes);

}  // namespace kernpick::cuda

#endif  // OPS_CUDA_COPY_H_
