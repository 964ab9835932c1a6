// Weights that kpt.freeze has declared constant, found by their address.
#ifndef BINDINGS_PYTHON_CORE_TORCH_FROZEN_H_
#define BINDINGS_PYTHON_CORE_TORCH_FROZEN_H_

#include <cstdint>
#include <memory>

#include "bindings/python/core/torch/framework.h"
#include "ops/runtime/packed_forms.h"

namespace kernpick::python::torch {

class Frozen {
 public:
  // `alias` shares the weight's version counter, and keeps its address from being reused.
  Frozen(const Framework& framework, nb::handle alias);
  ~Frozen();
  Frozen(const Frozen&) = delete;
  Frozen& operator=(const Frozen&) = delete;

  // Null unless `operand` is a view of a frozen weight, from its start.
  static std::shared_ptr<PackedForms> FormsOf(const Framework& framework, const Array& operand);

 private:
  nb::object alias_;
  const void* address_ = nullptr;
  int64_t version_ = -1;
  std::shared_ptr<PackedForms> forms_;
};

}  // namespace kernpick::python::torch

#endif  // BINDINGS_PYTHON_CORE_TORCH_FROZEN_H_
