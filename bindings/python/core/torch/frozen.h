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
  // It must not outlive the weight's storage, whose address another could get.
  Frozen(const Framework& framework, nb::handle weight);
  ~Frozen();
  Frozen(const Frozen&) = delete;
  Frozen& operator=(const Frozen&) = delete;

  // Null unless `tensor` is a frozen weight, or a view of one from its start. Any other that shares
  // its memory has a version counter of its own.
  static std::shared_ptr<PackedForms> FormsOf(const Framework& framework, nb::handle tensor,
                                              const Array& operand);
  // After a change that moved no counter.
  static void Repack(const Framework& framework, nb::handle weight);

 private:
  nb::weakref weight_;
  const void* address_ = nullptr;
  int64_t version_ = -1;
  std::shared_ptr<PackedForms> forms_;
};

}  // namespace kernpick::python::torch

#endif  // BINDINGS_PYTHON_CORE_TORCH_FROZEN_H_
