#include "ops/runtime/owned_array.h"

#include <utility>

#include "config/errors.h"
#include "ops/runtime/buffer.h"
#include "ops/runtime/packed_forms.h"

namespace kernpick {

struct OwnedArray::Storage {
  Buffer buffer;
  std::shared_ptr<DeviceMemory> device_memory;
  PackedForms packed_forms;
};

absl::StatusOr<OwnedArray> OwnedArray::Allocate(DType dtype, Layout layout) {
  KP_RETURN_IF_ERROR(CheckShape("a tensor", layout.shape));
  OwnedArray owned;
  owned.storage_ = std::make_shared<Storage>();
  KP_ASSIGN_OR_RETURN(owned.storage_->buffer,
                      Buffer::Allocate(layout.elements() * ElementBytes(dtype)));
  owned.array_ = {owned.storage_->buffer.data(), dtype, std::move(layout)};
  return owned;
}

OwnedArray OwnedArray::Adopt(Array array, std::shared_ptr<DeviceMemory> memory) {
  OwnedArray owned;
  owned.array_ = std::move(array);
  owned.array_.memory = memory.get();
  owned.storage_ = std::make_shared<Storage>();
  owned.storage_->device_memory = std::move(memory);
  return owned;
}

OwnedArray OwnedArray::Borrow(const Array& array) {
  OwnedArray owned;
  owned.array_ = array;
  return owned;
}

OwnedArray OwnedArray::Showing(const Array& view) const {
  OwnedArray shown = Borrow(view);
  shown.storage_ = storage_;
  return shown;
}

OwnedArray OwnedArray::Freeze() && {
  if (storage_ != nullptr) array_.packed_forms = &storage_->packed_forms;
  return std::move(*this);
}

}  // namespace kernpick
