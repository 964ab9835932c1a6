#include "bindings/c/explanation.h"

#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "absl/base/no_destructor.h"
#include "bindings/c/handles.h"

namespace kernpick::c {
namespace {

// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): the names are literals.
struct HeldExplanation {
  explicit HeldExplanation(algo_cache::Explanation given)
      : why(std::move(given)), table(why.ToTable()) {
    for (const algo_cache::Trial& trial : why.trials) {
      trials.push_back({trial.algorithm.c_str(), TrialStatusName(trial.status).data(),
                        trial.reason.c_str(), trial.seconds.value_or(-1), trial.workspace_bytes,
                        trial.deterministic ? 1 : 0});
    }
    for (const kp_trial& trial : trials) pointers.push_back(&trial);
    *shown = {.problem = why.problem.c_str(),
              .environment = why.environment.c_str(),
              .algorithm = why.algorithm.c_str(),
              .source = ChoiceSourceName(why.source).data(),
              .table = table.c_str(),
              .trials = pointers.data(),
              .trial_count = pointers.size()};
  }

  algo_cache::Explanation why;
  std::string table;
  std::vector<kp_trial> trials;
  std::vector<const kp_trial*> pointers;  // So that kp_trial can grow.
  std::shared_ptr<kp_explanation> shown = std::make_shared<kp_explanation>();
};
// NOLINTEND(bugprone-suspicious-stringview-data-usage)

Handles<HeldExplanation>& Explanations() {
  static absl::NoDestructor<Handles<HeldExplanation>> handles("explanation");
  return *handles;
}

// An explanation's handle is its address. A later one must not get that soon, or destroying this
// one twice would destroy the other.
void HoldAddress(std::shared_ptr<kp_explanation> shown) {
  constexpr size_t kMostHeld = 10'000;
  static constinit std::mutex mutex;
  static absl::NoDestructor<std::deque<std::shared_ptr<kp_explanation>>> held;
  *shown = {};
  const config::ForkSafeLock lock(mutex);
  held->push_back(std::move(shown));
  if (held->size() > kMostHeld) held->pop_front();
}

}  // namespace

const kp_explanation* HandOut(algo_cache::Explanation why) {
  const auto held = std::make_shared<const HeldExplanation>(std::move(why));
  Explanations().Add(held->shown.get(), held);
  return held->shown.get();
}

}  // namespace kernpick::c

kp_status kp_explanation_destroy(const kp_explanation* explanation) {
  using namespace kernpick::c;
  if (explanation == nullptr) return KP_OK;
  return Guarded([&] {
    KP_ASSIGN_OR_RETURN(const auto held, Explanations().Take(explanation));
    HoldAddress(held->shown);
    return absl::OkStatus();
  });
}
