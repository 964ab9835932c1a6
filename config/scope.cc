#include "config/scope.h"

#include "config/errors.h"
#include "config/views.h"

namespace kernpick::config {

constinit thread_local const Overlay* internal::active_overlay = nullptr;

Overlay Extend(const Overlay* outer, std::span<const Setting> settings) {
  Overlay overlay = outer != nullptr ? *outer : Overlay();
  internal::PutResolved(settings, overlay,
                        [](const OptionBase& option) { return option.WordUnder(nullptr); });
  return overlay;
}

ScopedOverride::ScopedOverride(const absl::StatusOr<Setting>& setting)
    : status_(setting.status()),
      overlay_(Extend(ActiveOverlay(),
                      setting.ok() ? std::span(&*setting, 1) : std::span<const Setting>())) {
  if (!status_.ok()) Warn(status_.message());
}

}  // namespace kernpick::config
