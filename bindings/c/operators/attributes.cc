#include "bindings/c/operators/attributes.h"

#include <algorithm>

#include "bindings/c/boundary.h"
#include "config/text.h"
#include "fmt/ranges.h"

namespace kernpick::c {

std::optional<std::string_view> Attributes::Text(std::string_view name) {
  known_.push_back(name);
  const auto found = std::ranges::find(given_, name, &kp_setting::name);
  return found != given_.end() ? std::optional(config::Unwrap(found->value)) : std::nullopt;
}

absl::StatusOr<Activation> Attributes::ReadActivation() {
  const std::string_view text = Text("activation").value_or("");
  return text.empty() ? Activation() : Activation::Parse(text);
}

absl::Status Attributes::CheckNames() const {
  for (const kp_setting& attribute : given_) {
    const std::string_view name = attribute.name;
    if (std::ranges::count(known_, name) == 0) {
      return Invalid("there is no attribute {}; it takes {}", config::Quote(name),
                     fmt::join(known_, ", "));
    }
    if (std::ranges::count(given_, name, &kp_setting::name) > 1)
      return Invalid("{} is given twice", name);
  }
  return absl::OkStatus();
}

}  // namespace kernpick::c
