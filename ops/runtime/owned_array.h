// An array that owns its memory: what operators on Arrays return. Copies of the handle share it.
#pragma once

#include <memory>

#include "absl/status/statusor.h"
#include "ops/runtime/array.h"

namespace kernpick {

class OwnedArray {
 public:
  OwnedArray() = default;
  // On the CPU, and not initialised. `layout` is dense.
  static absl::StatusOr<OwnedArray> Allocate(DType dtype, Layout layout);
  // `array` lies in `memory`.
  static OwnedArray Adopt(Array array, std::shared_ptr<DeviceMemory> memory);
  // Owns nothing: the result of a call with `out`.
  static OwnedArray Borrow(const Array& array);

  // Valid while any handle to it is.
  const Array& array() const { return array_; }
  operator const Array&() const { return array_; }

  // Another view of the same memory.
  OwnedArray Showing(const Array& view) const;

  bool is_constant() const { return array_.packed_forms != nullptr; }
  // Promises that the elements never change again, so that kernels may keep them packed.
  OwnedArray Freeze() &&;

 private:
  struct Storage;

  std::shared_ptr<Storage> storage_;
  Array array_;
};

}  // namespace kernpick
