// cuDNN's backend API: its functions, its errors and its descriptors.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "cudnn_graph.h"
#include "ops/backends/cuda/library.h"

// clang-format off
#define KP_CUDNN_FUNCTIONS(F)                                                                      \
  F(cudnnGetCudartVersion) F(cudnnGetErrorString) F(cudnnGetLastErrorString) F(cudnnCreate)        \
  F(cudnnSetStream) F(cudnnBackendCreateDescriptor) F(cudnnBackendDestroyDescriptor)               \
  F(cudnnBackendSetAttribute) F(cudnnBackendGetAttribute) F(cudnnBackendFinalize)                  \
  F(cudnnBackendExecute)
// clang-format on

namespace kernpick::cuda::cudnn {

struct Api {
  KP_DECLARE_FUNCTION(cudnnGetVersion)
  KP_CUDNN_FUNCTIONS(KP_DECLARE_FUNCTION)

  std::string path;
  int64_t version = 0;  // 91900 is 9.19.0.
  int64_t cuda_version = 0;
};

// Needs no GPU. The rest of this file needs it to have succeeded.
absl::StatusOr<const Api*> Load();
const Api& Loaded();

// cuDNN loads these by itself when it plans, but would prefer another installation's engines on
// LD_LIBRARY_PATH to its own. They are large, so Load leaves them.
absl::Status LoadEngines();

// What some engines are compiled with. Left to itself, cuDNN loads it anew for each ranking, and
// pip's copy does not find its own built-ins.
struct Compiler {
  std::string path;
  int major = 0;
  int minor = 0;
};
absl::StatusOr<const Compiler*> LoadCompiler();

// Unimplemented if this configuration is not supported, ResourceExhausted for lack of memory,
// FailedPrecondition for a broken installation, and otherwise Internal.
absl::Status Check(cudnnStatus_t status, std::string_view doing);

// A shared handle. Its first failure, or that of a child, is kept and makes later calls do nothing,
// so that a whole chain is checked once.
class Descriptor {
 public:
  using Attribute = cudnnBackendAttributeName_t;
  using Type = cudnnBackendAttributeType_t;

  explicit Descriptor(cudnnBackendDescriptorType_t type);

  Descriptor& SetArray(Attribute attribute, Type type, size_t count, const void* values);
  template <typename T>
  Descriptor& Set(Attribute attribute, Type type, T value) {
    return SetArray(attribute, type, 1, static_cast<const void*>(&value));
  }
  Descriptor& Set(Attribute attribute, int64_t value);
  Descriptor& Set(Attribute attribute, std::span<const int64_t> values);
  // Children live as long as this does.
  Descriptor& Set(Attribute attribute, const Descriptor& child);
  Descriptor& Set(Attribute attribute, std::span<const Descriptor> children);
  Descriptor& Finalize();

  // With no room, gives what cuDNN announces, which is not always what it then delivers.
  absl::StatusOr<int64_t> GetArray(Attribute attribute, Type type, int64_t room,
                                   void* values) const;
  absl::StatusOr<int64_t> GetInteger(Attribute attribute) const;
  // Of an enumeration. `room` is more than there can be.
  absl::StatusOr<std::vector<int>> GetEnums(Attribute attribute, Type type, int64_t room) const;
  absl::StatusOr<std::vector<Descriptor>> GetChildren(Attribute attribute,
                                                      cudnnBackendDescriptorType_t type,
                                                      int64_t room) const;

  const absl::Status& status() const;
  cudnnBackendDescriptor_t get() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace kernpick::cuda::cudnn
