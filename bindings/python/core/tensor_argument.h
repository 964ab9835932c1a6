// An argument as a Tensor: the caller's own, or one that borrows another library's array.
#pragma once

#include <optional>
#include <string_view>

#include "bindings/python/core/gpu_call.h"
#include "bindings/python/core/import_array.h"
#include "bindings/python/core/stable_abi.h"
#include "bindings/python/core/temporaries.h"
#include "ops/backends/table.h"
#include "ops/eager.h"

namespace kernpick::python {

class TensorArgument {
 public:
  enum class Accepts { kArray, kArrayOrNone, kArrayOrNumber };

  TensorArgument(GpuCall& call, std::string_view name, nb::handle object,
                 Accepts accepts = Accepts::kArray, Access access = Access::kRead) {
    if (nb::isinstance<Tensor>(object) && nb::inst_ready(object)) {
      if (access == Access::kWrite) RefuseTemporaryPart(name, object);
      tensor_ = nb::inst_ptr<Tensor>(object);
      if (ops::HasStreams(tensor_->device())) call.UseGpu();
    } else if (accepts == Accepts::kArrayOrNumber && IsNumber(object)) {
      number_ = static_cast<double>(nb::float_(object));
    } else if (accepts != Accepts::kArrayOrNone || !object.is_none()) {
      tensor_ =
          &borrowed_.emplace(Tensor::Borrow(imported_.emplace(call, name, object, access).get()));
    }
  }

  // Python's or NumPy's.
  static bool IsNumber(nb::handle object) {
    if (PyFloat_Check(object.ptr()) || PyLong_Check(object.ptr())) return true;
    return numpy_floating.HasInstance(object) || numpy_integer.HasInstance(object);
  }

  Tensor* get() const { return tensor_; }  // Null for None or a number.
  Tensor& operator*() const { return *tensor_; }
  eager::Operand operand() const { return tensor_ != nullptr ? eager::Operand(*tensor_) : number_; }

  // Follows every call that may have written the argument. A refused call has not.
  void NoteWrite(const absl::Status& outcome) const {
    if (imported_ && !absl::IsInvalidArgument(outcome)) imported_->NoteWrite();
  }

 private:
  std::optional<ImportedArray> imported_;
  std::optional<Tensor> borrowed_;
  Tensor* tensor_ = nullptr;
  double number_ = 0;
};

inline constexpr auto kOptional = TensorArgument::Accepts::kArrayOrNone;
inline constexpr auto kOrNumber = TensorArgument::Accepts::kArrayOrNumber;

// Runs an operator of one array.
template <typename Operator>
auto CallOn(nb::handle array, Operator run) {
  GpuCall gpu;
  const TensorArgument tensor(gpu, "the input", array);
  return Unwrap(gpu.Run([&] { return run(*tensor); }));
}

}  // namespace kernpick::python
