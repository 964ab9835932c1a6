// The forms that kernels have packed one constant into. They are freed with the constant.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "ops/runtime/buffer.h"

namespace kernpick {

class PackedForms {
 public:
  // Calls `pack` unless `format` is among the few used last. Thread-safe.
  absl::StatusOr<std::shared_ptr<const Buffer>> Get(
      std::string_view format, absl::FunctionRef<absl::StatusOr<Buffer>()> pack);

 private:
  struct Form {
    std::string format;
    std::shared_ptr<const Buffer> buffer;
  };

  std::mutex mutex_;
  std::vector<Form> forms_;  // Most recent first.
};

}  // namespace kernpick
