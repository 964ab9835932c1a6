// A tensor's storage, which may not have been computed yet, and one way of seeing it.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

#include "absl/status/statusor.h"
#include "ops/eager/queue.h"
#include "ops/runtime/failure.h"
#include "ops/runtime/owned_array.h"

namespace kernpick {

struct Storage {
  enum class Owner {
    kKernpick,
    kExported,  // Another library has an alias of it.
    kLender,    // It is another library's.
  };

  // These are set by the work that writes it, and may be read once that has run. Allocating only
  // then keeps a long queue from holding memory.
  OwnedArray memory;
  bool is_allocated = false;
  std::shared_ptr<Failure> failure;

  std::atomic<queue::Ticket> written = 0;
  std::atomic<queue::Ticket> used = 0;  // Read or written.
  // Queued work does not count: it runs before any later write.
  std::atomic<int64_t> tensors = 0;
  std::atomic<Owner> owner = Owner::kKernpick;
  bool is_constant = false;
};

struct View {
  // Of storage that is yet to be allocated. `layout` is dense.
  static View Fresh(DType dtype, Layout layout, Device device);
  static View Of(OwnedArray memory, Storage::Owner owner = Storage::Owner::kKernpick);

  // An optional operand may be absent.
  explicit operator bool() const { return storage != nullptr; }
  const Dims& shape() const { return layout.shape; }
  int64_t rank() const { return layout.rank(); }
  bool is_foreign() const { return storage->owner != Storage::Owner::kKernpick; }

  // Once the storage has been written.
  Array Resolve() const;
  // Its addresses are made up, but compare with those of the same storage.
  Array ShapeOnly() const;
  // Waits for the storage to be written, and reports the failure if that failed.
  absl::StatusOr<Array> Read() const;

  std::shared_ptr<Storage> storage;
  DType dtype = DType::kFloat32;
  Layout layout;
  Device device;
  int64_t offset = 0;  // In elements.
};

}  // namespace kernpick
