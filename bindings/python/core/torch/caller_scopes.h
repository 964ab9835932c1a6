// The scopes under which a call from PyTorch runs.
#pragma once

#include <optional>
#include <span>

#include "bindings/python/core/scopes.h"
#include "bindings/python/core/torch/bridge.h"
#include "config/scope.h"
#include "ops/dispatch/choice_log.h"

namespace kernpick::python::torch {

// This thread's scopes, over those of the threads that called backward(). A checkpoint's
// recomputation has entered its forward pass's, and takes no others.
class BackwardScopes {
 public:
  explicit BackwardScopes(const Bridge& bridge) {
    if (ops::ChoiceLog::IsRepeating()) return;
    const config::Overlay* inner = config::ActiveOverlay();
    for (nb::object context = bridge.BackwardContext(); context;
         context = bridge.OuterContext(context)) {
      const config::Overlay* const outer = OverlayIn(context);
      if (outer == nullptr || outer == inner) continue;
      merged_ = inner != nullptr ? config::Extend(outer, inner->settings()) : *outer;
      inner = &merged_;
    }
    if (inner == &merged_) guard_.emplace(&merged_);
  }

 private:
  CallerScopes own_;
  config::Overlay merged_;
  std::optional<config::OverlayGuard> guard_;
};

class ScopeIfAny {
 public:
  explicit ScopeIfAny(const config::Settings& settings) {
    if (!settings.empty()) scope_.emplace(std::span(settings.data(), settings.size()));
  }

 private:
  std::optional<config::ScopedOverride> scope_;
};

}  // namespace kernpick::python::torch
