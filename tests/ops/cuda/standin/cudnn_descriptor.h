// The stand-in cuDNN's descriptors: bags of typed attributes.
#pragma once

#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "cudnn_graph.h"
#include "tests/ops/cuda/standin/machine.h"

namespace standin {

struct Descriptor {
  struct Value {
    cudnnBackendAttributeType_t type;
    std::string bytes;
    std::vector<std::shared_ptr<Descriptor>> children;
  };

  bool Has(int attribute) const { return values.contains(attribute); }

  const Value& At(int attribute) const {
    Require(!destroyed, CUDNN_STATUS_BAD_PARAM, "a descriptor was destroyed before its parent");
    Require(Has(attribute), CUDNN_STATUS_BAD_PARAM,
            "attribute " + std::to_string(attribute) + " is not set");
    return values.at(attribute);
  }

  template <typename T = int64_t>
  std::vector<T> All(int attribute) const {
    const std::string& bytes = At(attribute).bytes;
    std::vector<T> all(bytes.size() / sizeof(T));
    std::memcpy(static_cast<void*>(all.data()), bytes.data(), bytes.size());
    return all;
  }

  template <typename T = int64_t>
  T One(int attribute) const {
    const std::vector<T> all = All<T>(attribute);
    Require(all.size() == 1, CUDNN_STATUS_BAD_PARAM, "an attribute takes one value");
    return all[0];
  }

  const Descriptor& Child(int attribute) const { return *At(attribute).children.at(0); }

  template <typename T>
  void Put(int attribute, cudnnBackendAttributeType_t of, const std::vector<T>& all) {
    values[attribute] = {of};
    if (all.empty()) return;
    values[attribute].bytes.assign(reinterpret_cast<const char*>(all.data()),
                                   all.size() * sizeof(T));
  }

  void PutChildren(int attribute, std::vector<std::shared_ptr<Descriptor>> children) {
    values[attribute] = {CUDNN_TYPE_BACKEND_DESCRIPTOR, "", std::move(children)};
  }

  cudnnBackendDescriptorType_t type;
  bool finalized = false;
  bool destroyed = false;
  std::map<int, Value> values;
  std::shared_ptr<const void> engines;  // Of a graph.
};

// Validates a descriptor, and adds the attributes that can then be read.
void Finalize(Descriptor& descriptor);

void Execute(const Descriptor& plan, const Descriptor& pack, Stream& stream);

inline int64_t CudnnVersion() { return Setting("cudnn_version", 91900); }

}  // namespace standin
