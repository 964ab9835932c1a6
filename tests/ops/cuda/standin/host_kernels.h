// kernpick's GPU kernels, compiled for the host from their one source.
#pragma once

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
