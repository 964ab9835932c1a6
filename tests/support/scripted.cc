#include "tests/support/scripted.h"

#include <algorithm>
#include <map>

#include "config/errors.h"

namespace kernpick::testing {
namespace {

struct ScriptedPlan : algo_cache::Plan {
  explicit ScriptedPlan(Script given) : script(std::move(given)) {}
  Script script;
};

const Script& ScriptOf(const algo_cache::Plan& plan) {
  return static_cast<const ScriptedPlan&>(plan).script;
}

}  // namespace

class ScriptedProblem::Testbed : public algo_cache::Testbed {
 public:
  explicit Testbed(const ScriptedProblem& problem) : problem_(problem) {}

  absl::StatusOr<algo_cache::Observation> Observe(const algo_cache::Plan& plan) override {
    KP_RETURN_IF_ERROR(ScriptOf(plan).running);
    return algo_cache::Observation{.samples = {{1 + ScriptOf(plan).relative_error, {1, 1}}}};
  }

  absl::StatusOr<double> Time(const algo_cache::Plan& plan, int /*runs*/) override {
    const Script& script = ScriptOf(plan);
    if (script.on_timing) script.on_timing();
    const std::scoped_lock lock(problem_.mutex_);
    problem_.timed_.push_back(script.name);
    last_ = script.seconds[std::min(samples_[script.name]++, script.seconds.size() - 1)];
    return last_;
  }

  bool WasDisturbed() const override { return last_ >= problem_.shortest_disturbed; }

 private:
  const ScriptedProblem& problem_;
  std::map<std::string, size_t> samples_;
  double last_ = 0;
};

void ScriptedProblem::AppendKey(config::Key& key) const {
  key.insert(key.end(),
             {0, static_cast<config::Word>(size_), std::hash<std::string>()(environment)});
}

absl::StatusOr<std::vector<algo_cache::Candidate>> ScriptedProblem::ListCandidates() const {
  std::vector<algo_cache::Candidate> candidates;
  candidates.reserve(scripts.size());
  for (const Script& script : scripts) {
    candidates.push_back({script.name, "", script.workspace_bytes, script.traits,
                          script.estimated_seconds, script.needs_check});
  }
  return candidates;
}

absl::StatusOr<std::shared_ptr<const algo_cache::Plan>> ScriptedProblem::Prepare(
    const algo_cache::Candidate& candidate) const {
  const Script& script = *std::ranges::find(scripts, candidate.name, &Script::name);
  KP_RETURN_IF_ERROR(script.preparing);
  return std::make_shared<ScriptedPlan>(script);
}

absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> ScriptedProblem::MakeTestbed() const {
  KP_RETURN_IF_ERROR(making_testbed);
  return std::make_unique<Testbed>(*this);
}

std::vector<std::string> ScriptedProblem::TakeTimed() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(timed_, {});
}

std::string NameOf(const algo_cache::Plan& plan) { return ScriptOf(plan).name; }

}  // namespace kernpick::testing
