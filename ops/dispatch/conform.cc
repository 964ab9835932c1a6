#include "ops/dispatch/conform.h"

#include <bit>

#include "config/errors.h"
#include "ops/backends/table.h"
#include "ops/backends/transfer.h"

namespace kernpick::ops {

bool IsUsableOn(Device device, const Array& array) {
  return array.device == device && array.aligned() &&
         (std::bit_cast<uintptr_t>(array.data) & (KindOf(device).operand_alignment - 1)) == 0;
}

absl::Status Conformer::Conform(const Array& array, const Layout& layout, const void*& data) {
  data = array.data;
  if (Fits(array, layout)) return backend_->WillRead(array);
  KP_ASSIGN_OR_RETURN(copies_.emplace_back(), backend_->NewTemporary(array.dtype, layout));
  data = copies_.back().array().data;
  return Transfer(*backend_, array, copies_.back());
}

// 1 - 1 / x is 0 for true, and minus infinity for false.
absl::Status Conformer::ConformMask(const Array& mask, DType dtype, const Layout& layout,
                                    const void*& data) {
  KP_ASSIGN_OR_RETURN(copies_.emplace_back(), backend_->NewTemporary(dtype, layout));
  const Array& added = copies_.back();
  data = added.data;
  KP_RETURN_IF_ERROR(Transfer(*backend_, mask, added));
  KP_RETURN_IF_ERROR(backend_->Run(Map{MapFunction::kDivide, {.scalar = 1}, {&added}, added}));
  return backend_->Run(Map{MapFunction::kSubtract, {.scalar = 1}, {&added}, added});
}

absl::Status Conformer::ConformFinishing(const CallOptions& call, const Layout& result,
                                         Finishing& steps) {
  steps.activation = call.activation;
  if (call.scale != nullptr) {
    const Layout line = Layout::RowMajor(call.scale->shape());
    KP_RETURN_IF_ERROR(Conform(*call.scale, line, steps.scale));
    KP_RETURN_IF_ERROR(Conform(*call.shift, line, steps.shift));
  }
  if (call.residual == nullptr) return absl::OkStatus();
  return Conform(*call.residual, result, steps.residual);
}

}  // namespace kernpick::ops
