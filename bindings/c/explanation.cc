#include "bindings/c/explanation.h"

#include <memory>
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
    shown = {.problem = why.problem.c_str(),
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
  kp_explanation shown = {};
};
// NOLINTEND(bugprone-suspicious-stringview-data-usage)

Handles<HeldExplanation>& Explanations() {
  static absl::NoDestructor<Handles<HeldExplanation>> handles("explanation");
  return *handles;
}

}  // namespace

const kp_explanation* HandOut(algo_cache::Explanation why) {
  const auto held = std::make_shared<const HeldExplanation>(std::move(why));
  Explanations().Add(&held->shown, held);
  return &held->shown;
}

}  // namespace kernpick::c

kp_status kp_explanation_destroy(const kp_explanation* explanation) {
  using namespace kernpick::c;
  if (explanation == nullptr) return KP_OK;
  return Guarded([&] { return Explanations().Take(explanation).status(); });
}
