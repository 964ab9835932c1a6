// The values that a scope lays over the process-wide ones.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "absl/container/inlined_vector.h"
#include "config/value.h"

namespace kernpick::config {

class OptionBase;

// One checked value for one option.
struct Setting {
  const OptionBase* option;
  Word word;
  // Set in an overlay if `word` is a view's: the option's value then follows the process-wide one.
  Word (*write)(Word view, Word target) = nullptr;

  Word Over(Word process_wide) const { return write != nullptr ? write(word, process_wide) : word; }
};
using Settings = absl::InlinedVector<Setting, 4>;

// A flat list, since a scope rarely names more than a few options.
class Overlay {
 public:
  const Setting* Find(const OptionBase* option) const {
    if ((filter_ & FilterBit(option)) == 0) return nullptr;
    for (const Setting& setting : settings_) {
      if (setting.option == option) return &setting;
    }
    return nullptr;
  }

  void Put(const Setting& setting) {
    filter_ |= FilterBit(setting.option);
    for (Setting& held : settings_) {
      if (held.option == setting.option) {
        held = setting;
        return;
      }
    }
    settings_.push_back(setting);
  }

  std::span<const Setting> settings() const { return {settings_.data(), settings_.size()}; }

 private:
  static uint64_t FilterBit(const OptionBase* option) {
    return uint64_t{1} << (std::bit_cast<uintptr_t>(option) >> 5 & 63);
  }

  uint64_t filter_ = 0;  // Spares most other options the search.
  Settings settings_;
};

namespace internal {
extern constinit thread_local const Overlay* active_overlay;
}  // namespace internal

// The overlay of this thread's innermost scope, or null.
inline const Overlay* ActiveOverlay() { return internal::active_overlay; }

// Makes `overlay` (which may be null) this thread's only scope, until destruction. This is how
// values travel to another thread, or in from Python.
class OverlayGuard {
 public:
  explicit OverlayGuard(const Overlay* overlay) : outer_(internal::active_overlay) {
    internal::active_overlay = overlay;
  }
  ~OverlayGuard() { internal::active_overlay = outer_; }
  OverlayGuard(const OverlayGuard&) = delete;
  OverlayGuard& operator=(const OverlayGuard&) = delete;

 private:
  const Overlay* outer_;
};

}  // namespace kernpick::config
