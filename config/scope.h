// Scopes: values for one thread, until a guard is destroyed.
#pragma once

#include <span>
#include <type_traits>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "config/option.h"
#include "config/overlay.h"

namespace kernpick::config {

// `outer` (which may be null) with `settings` on top.
Overlay Extend(const Overlay* outer, std::span<const Setting> settings);

//   const config::ScopedOverride exact(config::kAllowTf32, false);
//
// Options that it does not name follow the live process-wide values. Guards must end in reverse
// order, on the thread that made them.
class [[nodiscard]] ScopedOverride {
 public:
  explicit ScopedOverride(std::span<const Setting> settings)
      : overlay_(Extend(ActiveOverlay(), settings)) {}

  // A value that the option refuses changes nothing: it is warned of, and kept in status().
  template <typename T>
  ScopedOverride(const Option<T>& option, const std::type_identity_t<T>& value)
      : ScopedOverride(option.To(value)) {}

  const absl::Status& status() const { return status_; }

 private:
  explicit ScopedOverride(const absl::StatusOr<Setting>& setting);

  absl::Status status_;
  Overlay overlay_;
  OverlayGuard guard_{&overlay_};
};

// Wraps `function` so that, on any thread, it runs under the scopes that are open here and now.
template <typename Function>
auto Bind(Function function) {
  return [overlay = Extend(ActiveOverlay(), {}),
          function = std::move(function)](auto&&... arguments) mutable -> decltype(auto) {
    const OverlayGuard guard(&overlay);
    return function(std::forward<decltype(arguments)>(arguments)...);
  };
}

}  // namespace kernpick::config
