// An operator's attributes, as the caller has written them.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "kernpick.h"
#include "ops/runtime/activation.h"

namespace kernpick::c {

class Attributes {
 public:
  explicit Attributes(std::span<const kp_setting> given) : given_(given) {}

  // Asking for a name makes it one of the operator's.
  std::optional<std::string_view> Text(std::string_view name);
  absl::StatusOr<Activation> ReadActivation();

  // Refuses one that was given twice, or never asked for.
  absl::Status CheckNames() const;

 private:
  std::span<const kp_setting> given_;
  std::vector<std::string_view> known_;
};

}  // namespace kernpick::c
