// Turns settings of views into settings of the options behind them.
#pragma once

#include <span>

#include "config/option.h"
#include "config/overlay.h"

namespace kernpick::config::internal {

// Puts `settings` into `overlay`, views last. `process_wide(option)` gives a value that it lacks.
template <typename ProcessWide>
void PutResolved(std::span<const Setting> settings, Overlay& overlay, ProcessWide process_wide) {
  for (const Setting& setting : settings) {
    if (!setting.option->is_view()) overlay.Put(setting);
  }
  for (const Setting& setting : settings) {
    if (!setting.option->is_view()) continue;
    const View& view = setting.option->declaration().view;
    for (const OptionBase* target : view.targets) {
      const Setting* held = overlay.Find(target);
      if (held == nullptr || (held->write == view.write && held->word == setting.word)) {
        overlay.Put({target, setting.word, view.write});
      } else {
        overlay.Put({target, view.write(setting.word, held->Over(process_wide(*target)))});
      }
    }
  }
}

}  // namespace kernpick::config::internal
