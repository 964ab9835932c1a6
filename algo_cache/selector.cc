#include "algo_cache/selector.h"

#include <algorithm>
#include <mutex>
#include <string>
#include <utility>

#include "absl/base/no_destructor.h"
#include "algo_cache/lru_cache.h"
#include "algo_cache/race.h"
#include "algo_cache/select.h"
#include "algo_cache/tuner.h"
#include "config/errors.h"
#include "config/fork.h"
#include "config/registry.h"
#include "fmt/format.h"

namespace kernpick::algo_cache {
namespace {

std::string_view Bytes(const config::Key& key) {
  return {reinterpret_cast<const char*>(key.data()), key.size() * sizeof(config::Word)};
}

std::string PlanKey(const Problem& problem, const Candidate& candidate) {
  config::Key key = {candidate.name.size()};
  problem.AppendKey(key);
  return std::string(Bytes(key)) + candidate.name;
}

// Operands that nearly fill a device leave no room for a testbed, and the call must still run.
absl::Status CheckIfThereIsRoom(const Problem& problem, const Candidate& candidate,
                                const Plan& plan) {
  const absl::StatusOr<std::unique_ptr<Testbed>> testbed = problem.MakeTestbed();
  if (testbed.ok()) return CheckPlan(problem, **testbed, candidate, plan);
  if (!absl::IsResourceExhausted(testbed.status())) return testbed.status();
  config::Warn(fmt::format("{} runs {} unchecked: {}", candidate.name, problem.Describe(),
                           testbed.status().message()));
  return absl::OkStatus();
}

struct Choice {
  std::string plan_key;
  Candidate candidate;
  Explanation explanation;
  bool lists_all;
};

struct Answer {
  std::shared_ptr<const Plan> plan;
  std::shared_ptr<const Choice> choice;
};

}  // namespace

class Selector::State {
 public:
  explicit State(const Capacity& capacity)
      : tuner_(capacity.measurements), choices_(capacity.choices), plans_(capacity.plans) {}

  absl::StatusOr<Answer> Find(const Problem& problem, bool list_all) {
    const config::ForkBarrier no_fork;
    config::Key key;
    const uint64_t generation = config::AppendStrategyKey(key);
    problem.AppendKey(key);
    std::unique_lock lock(mutex_);
    Follow(generation);
    const std::shared_ptr<const Choice>* held = choices_.Find(Bytes(key));
    if (held == nullptr || (list_all && !(*held)->lists_all)) {
      ++misses_;
      lock.unlock();
      return Choose(problem, list_all);
    }
    ++hits_;
    Answer answer = {.choice = *held};
    if (const auto* plan = plans_.Find(answer.choice->plan_key)) {
      answer.plan = *plan;
      return answer;
    }
    lock.unlock();
    KP_ASSIGN_OR_RETURN(answer.plan, PlanFor(problem, answer.choice->candidate, /*check=*/false));
    return answer;
  }

  Stats stats() {
    const config::ForkBarrier no_fork;
    config::Key strategy;
    const uint64_t generation = config::AppendStrategyKey(strategy);
    const std::scoped_lock lock(mutex_);
    Follow(generation);
    const auto is_current = [&](const auto& entry) {
      return entry.first.starts_with(Bytes(strategy));
    };
    return {.choices = std::ranges::count_if(choices_.entries(), is_current),
            .hits = hits_,
            .misses = misses_,
            .plans = std::ssize(plans_.entries()),
            .benchmarks = tuner_.races(),
            .tuning_seconds = tuner_.seconds_racing()};
  }

  void Clear(bool measurements) {
    const config::ForkBarrier no_fork;
    if (measurements) tuner_.ForgetMeasurements();
    tuner_.ForgetDecisions();
    const std::scoped_lock lock(mutex_);
    choices_.Clear();
  }

 private:
  // Clears the choices if the process-wide strategy has changed. Needs the mutex.
  void Follow(uint64_t generation) {
    if (generation <= generation_) return;
    generation_ = generation;
    choices_.Clear();
  }

  absl::StatusOr<Answer> Choose(const Problem& problem, bool list_all) {
    KP_RETURN_IF_ERROR(config::Start());
    // Selecting takes long enough for another thread to assign options meanwhile.
    const config::Snapshot snapshot = config::TakeSnapshot();
    const config::OverlayGuard frozen(&snapshot.values);
    const auto prepare = [&](const Candidate& candidate, bool check) {
      return PlanFor(problem, candidate, check);
    };
    KP_ASSIGN_OR_RETURN(Selection selection, SelectAfresh(problem, tuner_, prepare, list_all));
    auto choice =
        std::make_shared<const Choice>(PlanKey(problem, selection.candidate), selection.candidate,
                                       std::move(selection.explanation), selection.lists_all);
    if (!problem.may_measure()) return Answer{std::move(selection.plan), std::move(choice)};
    config::Key key;
    config::AppendStrategyKey(key);
    problem.AppendKey(key);
    const std::scoped_lock lock(mutex_);
    Follow(snapshot.strategy_generation);
    if (generation_ == snapshot.strategy_generation) choices_.Put(Bytes(key), choice);
    return Answer{std::move(selection.plan), std::move(choice)};
  }

  absl::StatusOr<std::shared_ptr<const Plan>> PlanFor(const Problem& problem,
                                                      const Candidate& candidate, bool check) {
    const std::string key = PlanKey(problem, candidate);
    {
      const std::scoped_lock lock(mutex_);
      if (const auto* plan = plans_.Find(key)) return *plan;
    }
    KP_ASSIGN_OR_RETURN(std::shared_ptr<const Plan> plan, problem.Prepare(candidate));
    // A plan that is held counts as checked.
    if (!problem.may_measure()) return plan;
    if (check) KP_RETURN_IF_ERROR(CheckIfThereIsRoom(problem, candidate, *plan));
    const std::scoped_lock lock(mutex_);
    return plans_.Put(key, std::move(plan));
  }

  Tuner tuner_;
  // Guards what follows. It is never held while a plan is prepared or run.
  std::mutex mutex_;
  LruCache<std::shared_ptr<const Choice>> choices_;
  LruCache<std::shared_ptr<const Plan>> plans_;
  uint64_t generation_ = 0;
  int64_t hits_ = 0;
  int64_t misses_ = 0;
};

Selector& Selector::Global() {
  static absl::NoDestructor<Selector> selector;
  return *selector;
}

Selector::Selector(const Capacity& capacity) : state_(std::make_unique<State>(capacity)) {}

Selector::~Selector() = default;

absl::StatusOr<std::shared_ptr<const Plan>> Selector::Select(const Problem& problem) {
  KP_ASSIGN_OR_RETURN(Answer answer, state_->Find(problem, /*list_all=*/false));
  return std::move(answer.plan);
}

absl::StatusOr<Explanation> Selector::Explain(const Problem& problem) {
  KP_ASSIGN_OR_RETURN(const Answer answer, state_->Find(problem, /*list_all=*/true));
  return answer.choice->explanation;
}

Stats Selector::stats() { return state_->stats(); }

void Selector::Clear() { state_->Clear(/*measurements=*/false); }

void Selector::ClearWithMeasurements() { state_->Clear(/*measurements=*/true); }

}  // namespace kernpick::algo_cache
