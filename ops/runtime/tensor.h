// An array that owns its memory: what operators return. Copies of the handle share it.
#ifndef OPS_RUNTIME_TENSOR_H_
#define OPS_RUNTIME_TENSOR_H_

#include <memory>

#include "absl/status/statusor.h"
#include "ops/runtime/array.h"

namespace kernpick {

class Tensor {
 public:
  Tensor() = default;
  // On the CPU, and not initialised. `layout` is dense.
  static absl::StatusOr<Tensor> Allocate(DType dtype, Layout layout);
  // `array` lies in `memory`.
  static Tensor Adopt(Array array, std::shared_ptr<DeviceMemory> memory);
  // Owns nothing: the result of a call with `out`.
  static Tensor Borrow(const Array& array);

  // Valid while any handle to this tensor is.
  const Array& array() const { return array_; }
  operator const Array&() const { return array_; }

  bool is_constant() const { return array_.packed_forms != nullptr; }
  // Promises that the elements never change again, so that kernels may keep them packed.
  Tensor Freeze() &&;

 private:
  struct Storage;

  std::shared_ptr<Storage> storage_;
  Array array_;
};

}  // namespace kernpick

#endif  // OPS_RUNTIME_TENSOR_H_
