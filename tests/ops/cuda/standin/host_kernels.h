// kernpick's GPU kernels, compiled for the host from their one source.
#ifndef TESTS_OPS_CUDA_STANDIN_HOST_KERNELS_H_
#define TESTS_OPS_CUDA_STANDIN_HOST_KERNELS_H_

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace standin {

struct HostKernel {
  std::string_view name;
  size_t argument_bytes;
  void (*run)(const void* argument, int64_t threads);
};

// Null if there is none.
const HostKernel* FindHostKernel(std::string_view name);

}  // namespace standin

#endif  // TESTS_OPS_CUDA_STANDIN_HOST_KERNELS_H_
