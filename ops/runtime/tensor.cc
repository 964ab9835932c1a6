#include "ops/runtime/tensor.h"

#include <utility>

#include "config/errors.h"
#include "ops/runtime/buffer.h"
#include "ops/runtime/packed_forms.h"

namespace kernpick {

struct Tensor::Storage {
  Buffer buffer;
  std::shared_ptr<DeviceMemory> device_memory;
  PackedForms packed_forms;
};

absl::StatusOr<Tensor> Tensor::Allocate(DType dtype, Layout layout) {
  KP_RETURN_IF_ERROR(CheckShape("a tensor", layout.shape));
  Tensor tensor;
  tensor.storage_ = std::make_shared<Storage>();
  KP_ASSIGN_OR_RETURN(tensor.storage_->buffer,
                      Buffer::Allocate(layout.elements() * ElementBytes(dtype)));
  tensor.array_ = {tensor.storage_->buffer.data(), dtype, std::move(layout)};
  return tensor;
}

Tensor Tensor::Adopt(Array array, std::shared_ptr<DeviceMemory> memory) {
  Tensor tensor;
  tensor.array_ = std::move(array);
  tensor.array_.memory = memory.get();
  tensor.storage_ = std::make_shared<Storage>();
  tensor.storage_->device_memory = std::move(memory);
  return tensor;
}

Tensor Tensor::Borrow(const Array& array) {
  Tensor tensor;
  tensor.array_ = array;
  return tensor;
}

Tensor Tensor::Freeze() && {
  if (storage_ != nullptr) array_.packed_forms = &storage_->packed_forms;
  return std::move(*this);
}

}  // namespace kernpick
