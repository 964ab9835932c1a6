// Turns settings of views into settings of the options behind them.
#ifndef CONFIG_VIEWS_H_
#define CONFIG_VIEWS_H_

#include <span>

#include "config/option.h"
#include "config/overlay.h"

namespace kernpick::config::internal {

// Puts `settings` into `overlay`, views last. `outer(option)` gives a value that it lacks.
template <typename Outer>
void PutResolved(std::span<const Setting> settings, Overlay& overlay, Outer outer) {
  for (const Setting& setting : settings) {
    if (!setting.option->is_view()) overlay.Put(setting);
  }
  for (const Setting& setting : settings) {
    if (!setting.option->is_view()) continue;
    const View& view = setting.option->declaration().view;
    absl::InlinedVector<Word, 4> words;
    for (const OptionBase* target : view.targets) {
      const Word* held = overlay.Find(target);
      words.push_back(held != nullptr ? *held : outer(*target));
    }
    view.write(setting.word, {words.data(), words.size()});
    for (size_t i = 0; i < words.size(); ++i) overlay.Put({view.targets[i], words[i]});
  }
}

}  // namespace kernpick::config::internal

#endif  // CONFIG_VIEWS_H_
