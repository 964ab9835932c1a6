#include "ops/launch.h"

#include "config/errors.h"

namespace kernpick::ops {
namespace {

absl::Status CheckWellFormed(std::string_view name, const Array& array) {
  if (array.layout.strides.size() != array.shape().size()) {
    return Invalid("{} has {} dimensions but {} strides", name, array.rank(),
                   array.layout.strides.size());
  }
  KP_RETURN_IF_ERROR(CheckShape(name, array.shape()));
  if (array.data == nullptr && array.layout.elements() != 0) return Invalid("{} has no data", name);
  if (array.device.is_cuda() && !array.aligned()) {
    return Invalid("{} is on a GPU, so its address must be a multiple of its element size", name);
  }
  return absl::OkStatus();
}

absl::Status CheckOut(const Array& out, DType dtype, const Dims& shape,
                      std::initializer_list<Input> inputs) {
  KP_RETURN_IF_ERROR(CheckWellFormed("out", out));
  if (out.dtype != dtype) {
    return config::TypeError(
        fmt::format("out must be {}, not {}", DTypeName(dtype), DTypeName(out.dtype)));
  }
  if (out.shape() != shape) {
    return Invalid("out must have shape {}, not {}", ShowShape(shape), ShowShape(out.shape()));
  }
  if (out.packed_forms != nullptr) return Invalid("out must be writable, but it is a constant");
  if (!HasDistinctElements(out.layout)) {
    return Invalid("out's elements must not overlap each other, but its strides are {}",
                   ShowShape(out.layout.strides));
  }
  for (const Input& input : inputs) {
    if (input.array != nullptr && Overlap(out, *input.array)) {
      return Invalid("out must not overlap an input, but it overlaps {}", input.name);
    }
  }
  return absl::OkStatus();
}

bool Fits(const Place& place, const Array& array, const Layout& layout) {
  return place.Holds(array) && array.layout.SameOffsets(layout);
}

}  // namespace

absl::Status Named(std::string_view op, absl::Status status) {
  if (status.ok() || status.message().starts_with(fmt::format("{}: ", op))) return status;
  return config::Reworded(status, fmt::format("{}: {}", op, status.message()));
}

absl::StatusOr<OwnedArray> Named(std::string_view op, absl::StatusOr<OwnedArray> result) {
  if (result.ok()) return result;
  return Named(op, result.status());
}

absl::Status CheckWellFormed(absl::Span<const Input> inputs) {
  for (const Input& input : inputs) {
    if (input.array != nullptr) KP_RETURN_IF_ERROR(CheckWellFormed(input.name, *input.array));
  }
  return absl::OkStatus();
}

absl::Status CheckInputs(std::initializer_list<Input> inputs) {
  const Input& first = *inputs.begin();
  for (const Input& input : inputs) {
    if (input.array == nullptr) continue;
    KP_RETURN_IF_ERROR(CheckWellFormed(input.name, *input.array));
    if (IsInteger(input.array->dtype)) {
      return config::TypeError(
          fmt::format("{} must be float32, float16, bfloat16 or float64, not {}", input.name,
                      DTypeName(input.array->dtype)));
    }
    if (input.array->dtype != first.array->dtype) {
      return config::TypeError(fmt::format("{} is {} and {} is {}, but they must have one dtype",
                                           first.name, DTypeName(first.array->dtype), input.name,
                                           DTypeName(input.array->dtype)));
    }
  }
  return absl::OkStatus();
}

bool IsPackable(const Place& place, const Layout& layout, const Array& array) {
  return array.packed_forms != nullptr && !place.device().is_cuda() && Fits(place, array, layout);
}

absl::StatusOr<Conformed> Conformed::To(Place& place, const Layout& layout, const Array& array) {
  Conformed conformed;
  if (Fits(place, array, layout)) {
    KP_RETURN_IF_ERROR(place.WillRead(array));
    conformed.data_ = array.data;
    conformed.packed_forms_ = array.packed_forms;
    return conformed;
  }
  KP_ASSIGN_OR_RETURN(conformed.copy_, place.NewTemporary(array.dtype, layout));
  KP_RETURN_IF_ERROR(place.Copy(array, conformed.copy_));
  conformed.data_ = conformed.copy_.array().data;
  return conformed;
}

absl::StatusOr<Result> Result::For(Place& place, DType dtype, Layout layout,
                                   std::initializer_list<Input> inputs, const CallOptions& call) {
  Result result;
  result.place_ = &place;
  result.call_ = &call;
  if (call.out != nullptr) KP_RETURN_IF_ERROR(CheckOut(*call.out, dtype, layout.shape, inputs));
  if (call.explain != nullptr) return result;
  if (call.out == nullptr && call.host != nullptr) {
    result.tensor_ = OwnedArray::Borrow({nullptr, dtype, std::move(layout)});
  } else if (call.out == nullptr) {
    KP_ASSIGN_OR_RETURN(result.tensor_, place.NewArray(dtype, std::move(layout)));
  } else if (Fits(place, *call.out, layout)) {
    KP_RETURN_IF_ERROR(place.WillWrite(*call.out));
    result.tensor_ = OwnedArray::Borrow(*call.out);
  } else {
    KP_ASSIGN_OR_RETURN(result.tensor_, place.NewTemporary(dtype, std::move(layout)));
  }
  return result;
}

absl::Status Result::WillRun() {
  if (call_->out != nullptr || call_->host == nullptr) return absl::OkStatus();
  KP_ASSIGN_OR_RETURN(const Array made, call_->host->NewResult(array().dtype, array().layout));
  tensor_ = OwnedArray::Borrow(made);
  return absl::OkStatus();
}

absl::StatusOr<OwnedArray> Result::FinishWithoutPlan(const Array* bias) && {
  KP_RETURN_IF_ERROR(WillRun());
  if (call_->explain != nullptr) {
    *call_->explain = {.problem = "an operand is empty", .algorithm = "none"};
  } else {
    KP_RETURN_IF_ERROR(bias != nullptr ? place_->Copy(*bias, array()) : place_->Zero(array()));
  }
  return std::move(*this).Finish();
}

absl::StatusOr<OwnedArray> Result::Finish() && {
  const Array* const out = call_->out;
  if (out == nullptr || call_->explain != nullptr) return std::move(tensor_);
  if (out->data != array().data) KP_RETURN_IF_ERROR(place_->Copy(array(), *out));
  return OwnedArray::Borrow(*out);
}

}  // namespace kernpick::ops
