#include "ops/eager/view.h"

#include <bit>
#include <utility>

#include "config/errors.h"

namespace kernpick {

View View::Fresh(DType dtype, Layout layout, Device device) {
  return {std::make_shared<Storage>(), dtype, std::move(layout), device};
}

View View::Of(OwnedArray memory, Storage::Owner owner) {
  View view = Fresh(memory.array().dtype, memory.array().layout, memory.array().device);
  view.storage->owner.store(owner, std::memory_order_relaxed);
  view.storage->is_constant = memory.is_constant();
  view.storage->is_allocated = true;
  view.storage->memory = std::move(memory);
  return view;
}

Array View::Resolve() const {
  const Array& whole = storage->memory.array();
  Array array = whole.Viewed(layout);
  if (offset != 0) array.data = static_cast<std::byte*>(array.data) + offset * ElementBytes(dtype);
  // A packed form's name says how the weights were laid out, but not where they start.
  if (offset == 0) array.packed_forms = whole.packed_forms;
  return array;
}

Array View::ShapeOnly() const {
  return {std::bit_cast<void*>((offset + kMostElements) * ElementBytes(dtype)), dtype, layout,
          device};
}

absl::StatusOr<Array> View::Read() const {
  KP_RETURN_IF_ERROR(queue::Wait(storage->written));
  if (storage->failure != nullptr) return storage->failure->Report();
  return Resolve();
}

}  // namespace kernpick
