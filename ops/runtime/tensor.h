// The eager runtime's tensor: a value, which may still be waiting in the queue. Copies of it, and
// views, share storage only until one of them is written. ops/eager.h has its operators.
#pragma once

#include <utility>

#include "ops/eager/view.h"

namespace kernpick {

enum class Format {
  kNchw,  // Untagged.
  kNhwc,  // Four dimensions: N, H, W, C.
};

// Threads may share one, as long as none of them writes it.
class Tensor {
 public:
  Tensor() = default;
  // `stored` is in the order that the format names.
  explicit Tensor(View stored, Format format = Format::kNchw, bool is_constant = false)
      : stored_(std::move(stored)), format_(format), is_constant_(is_constant) {
    if (stored_) ++stored_.storage->tensors;
  }
  Tensor(const Tensor& other) : Tensor(other.stored_, other.format_, other.is_constant_) {}
  Tensor(Tensor&&) noexcept = default;
  Tensor& operator=(Tensor other) noexcept {
    std::swap(stored_, other.stored_);
    format_ = other.format_;
    is_constant_ = other.is_constant_;
    return *this;
  }
  ~Tensor() {
    if (stored_) --stored_.storage->tensors;
  }

  // Somebody else's memory, which outlives this. Calls on it are never queued, write it in place,
  // and make no view of it.
  static Tensor Borrow(const Array& array) {
    return Tensor(View::Of(OwnedArray::Borrow(array), Storage::Owner::kLender));
  }

  // In NCHW order, if it is tagged and auto_format_convert is on.
  Dims shape() const;
  DType dtype() const { return stored_.dtype; }
  Device device() const { return stored_.device; }
  Format format() const { return format_; }
  bool is_constant() const { return is_constant_; }

  // For operators.
  const View& stored() const { return stored_; }
  // Whether writing its elements would change no other tensor.
  bool is_alone() const;

 private:
  View stored_;
  Format format_ = Format::kNchw;
  bool is_constant_ = false;
};

// The order in which one call sees tagged tensors' dimensions.
class Order {
 public:
  // As .shape, indices, axes and exports have them now.
  static Order Shown();
  // Always NCHW, for an operator that follows the tag.
  static Order Logical() { return Order(true); }

  View See(const Tensor& tensor) const;
  // The inverse. A result that has not four dimensions loses its tag.
  Tensor Tag(View seen, Format format) const;
  // Turns a shape argument for a tensor of this format into NCHW order.
  Dims ToLogical(Dims shape, Format format) const;

 private:
  explicit Order(bool converts) : converts_(converts) {}
  bool converts_;
};

}  // namespace kernpick
