#include "ops/runtime/packed_forms.h"

#include <algorithm>
#include <utility>

#include "config/errors.h"

namespace kernpick {

absl::StatusOr<std::shared_ptr<const Buffer>> PackedForms::Get(
    std::string_view format, absl::FunctionRef<absl::StatusOr<Buffer>()> pack) {
  constexpr size_t kMostForms = 4;
  const std::scoped_lock lock(mutex_);
  auto found = std::ranges::find(forms_, format, &Form::format);
  if (found == forms_.end()) {
    KP_ASSIGN_OR_RETURN(Buffer buffer, pack());
    if (forms_.size() == kMostForms) forms_.pop_back();
    forms_.push_back({std::string(format), std::make_shared<const Buffer>(std::move(buffer))});
    found = forms_.end() - 1;
  }
  std::rotate(forms_.begin(), found, found + 1);
  return forms_.front().buffer;
}

}  // namespace kernpick
