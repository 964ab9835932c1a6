#include "ops/dispatch/choice_log.h"

#include <algorithm>
#include <cstddef>

#include "algo_cache/selector.h"
#include "config/errors.h"

namespace kernpick::ops {
namespace {

using Choice = ChoiceLog::Choice;

struct Stretch {
  std::shared_ptr<std::vector<Choice>> choices;
  bool repeats = false;
  size_t next = 0;
};

thread_local std::vector<Stretch> open_stretches;  // The innermost is first.

// A second run may leave calls out, as selective checkpointing does.
bool TakeNext(Stretch& stretch, Choice& wanted) {
  for (size_t i = stretch.next; i < stretch.choices->size(); ++i) {
    if ((*stretch.choices)[i].problem != wanted.problem) continue;
    wanted = (*stretch.choices)[i];
    stretch.next = i + 1;
    return true;
  }
  return false;
}

}  // namespace

void ChoiceLog::Record() { open_stretches.insert(open_stretches.begin(), {choices_}); }

void ChoiceLog::Repeat() {
  open_stretches.insert(open_stretches.begin(), {.choices = choices_, .repeats = true});
}

void ChoiceLog::End() {
  const auto found = std::ranges::find(open_stretches, choices_, &Stretch::choices);
  if (found != open_stretches.end()) open_stretches.erase(found);
}

bool ChoiceLog::IsAnyOpen() { return !open_stretches.empty(); }

bool ChoiceLog::IsRepeating() { return std::ranges::any_of(open_stretches, &Stretch::repeats); }

absl::StatusOr<Choice> ChoiceLog::Select(const algo_cache::Problem& problem) {
  Choice choice;
  problem.AppendKey(choice.problem);
  const auto repeated = std::ranges::find_if(open_stretches, &Stretch::repeats);
  if (repeated == open_stretches.end() || !TakeNext(*repeated, choice)) {
    KP_ASSIGN_OR_RETURN(choice.plan, algo_cache::Selector::Global().Select(problem, choice.why));
  }
  for (const Stretch& stretch : open_stretches) {
    if (stretch.repeats) break;
    stretch.choices->push_back(choice);
  }
  return choice;
}

}  // namespace kernpick::ops
