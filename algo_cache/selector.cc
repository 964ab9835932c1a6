#include "algo_cache/selector.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <string>
#include <utility>

#include "absl/base/no_destructor.h"
#include "algo_cache/choice.h"
#include "algo_cache/errors.h"
#include "algo_cache/exchange.h"
#include "algo_cache/lru_cache.h"
#include "algo_cache/runner.h"
#include "algo_cache/worker/worker_runner.h"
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
  config::Key key = {candidate.name.size(), candidate.recipe.size()};
  problem.AppendKey(key);
  return std::string(Bytes(key)) + candidate.name + candidate.recipe;
}

// `room` remembers that no testbed fitted, which spares a selection's other candidates the attempt.
absl::Status Check(const Problem& problem, const Candidate& candidate,
                   std::shared_ptr<const Plan> plan, absl::Status& room) {
  LocalRunner runner(problem);
  if (const absl::Status set_up = runner.SetUp(); absl::IsResourceExhausted(set_up)) {
    room = config::Reworded(set_up, fmt::format("no room to check it: {}", set_up.message()));
    return room;
  }
  KP_RETURN_IF_ERROR(runner.Verify(candidate, std::move(plan)));
  // A user's claim to determinism is tested too. The vendors' are, in races only.
  return candidate.custom && candidate.traits.deterministic ? runner.Time(candidate, 1).status()
                                                            : absl::OkStatus();
}

struct CachedChoice {
  std::string plan_key;
  Choice choice;
  // The selector's mutex guards these.
  mutable int64_t calls;
  mutable LruCache<std::shared_ptr<const Plan>>::Hint plan_hint;
};

enum class Wanted { kPlan, kPlanAndChoice, kEveryCandidate };

struct Answer {
  std::shared_ptr<const Plan> plan;
  std::shared_ptr<const CachedChoice> held;
};

}  // namespace

class Selector::State {
 public:
  explicit State(const Capacity& capacity)
      : results_(capacity.measurements, capacity.decisions),
        tuner_(results_),
        used_choices_(capacity.lock_entries),
        choices_(capacity.choices),
        plans_(capacity.plans),
        rejections_(capacity.choices) {}

  absl::StatusOr<Answer> Find(const Problem& problem, Wanted wanted) {
    const bool list_all = wanted == Wanted::kEveryCandidate;
    const config::ForkBarrier no_fork;
    config::Key key;
    const uint64_t generation = config::AppendStrategyKey(key);
    problem.AppendKey(key);
    std::unique_lock lock(mutex_);
    Follow(generation);
    const std::shared_ptr<const CachedChoice>* held = choices_.Find(Bytes(key));
    const int64_t calls = held != nullptr ? ++(*held)->calls : 1;
    if (held == nullptr || (list_all && !(*held)->choice.lists_all) ||
        IsDue((*held)->choice, calls)) {
      ++misses_;
      lock.unlock();
      KP_RETURN_IF_ERROR(problem.OnMiss());
      return Choose(problem, calls, list_all);
    }
    ++hits_;
    if (const auto* plan = plans_.Find((*held)->plan_key, (*held)->plan_hint)) {
      return Answer{*plan, wanted != Wanted::kPlan ? *held : nullptr};
    }
    Answer answer = {.held = *held};
    lock.unlock();
    KP_RETURN_IF_ERROR(problem.OnMiss());
    absl::Status room;
    KP_ASSIGN_OR_RETURN(answer.plan,
                        PlanFor(problem, answer.held->choice.candidate, /*check=*/false, room));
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
    if (measurements) {
      results_.ForgetMeasurements();
      neighbours_.Clear();
    }
    results_.ForgetDecisions();
    used_choices_.Clear();
    worker::ForgetOutage();
    const std::scoped_lock lock(mutex_);
    choices_.Clear();
    if (measurements) rejections_.Clear();
  }

  ResultCache& results() { return results_; }

  void Adopt(const Records& records) {
    const config::ForkBarrier no_fork;
    for (const auto& [name, bytes] : records) results_.Adopt(name, bytes);
    const std::scoped_lock lock(mutex_);
    if (!records.empty()) choices_.Clear();
  }

  absl::Status WriteLock(const std::string& path, bool nearest) {
    const config::ForkBarrier no_fork;
    KP_ASSIGN_OR_RETURN(store::LockContents contents, used_choices_.Contents());
    contents.nearest = nearest;
    const std::scoped_lock lock(writing_lock_);
    return store::UpdateLockFile(path, contents);
  }

 private:
  // Clears the choices if the process-wide strategy has changed. Needs the mutex.
  void Follow(uint64_t generation) {
    if (generation <= generation_) return;
    generation_ = generation;
    choices_.Clear();
  }

  // Whether something can be measured now that could not be when it was made.
  bool IsDue(const Choice& choice, int64_t calls) const {
    if (choice.last_until_call != 0 && calls >= choice.last_until_call) return true;
    if (choice.explanation.source == ChoiceSource::kNeighbour)
      return config::kTuneAfter.Get() != config::kAuto;
    if (choice.delay != Delay::kNone) return tuner_.IsOver(choice.delay, calls);
    return !std::isinf(choice.timeout) && IsOutgrown(choice.timeout);
  }

  absl::StatusOr<Answer> Choose(const Problem& problem, int64_t calls, bool list_all) {
    KP_RETURN_IF_ERROR(config::Start());
    // Selecting takes long enough for another thread to assign options meanwhile.
    const config::Snapshot snapshot = config::TakeSnapshot();
    const config::OverlayGuard frozen(&snapshot.values);
    absl::Status room;
    const auto prepare = [&](const Candidate& candidate, bool check) {
      return PlanFor(problem, candidate, check, room);
    };
    absl::StatusOr<Selection> selected =
        MakeChoice({problem, calls, list_all, prepare}, tuner_, results_, neighbours_, locks_);
    if (!room.ok() && IsNoAlgorithmError(selected.status())) {
      return config::Reworded(room, fmt::format("no algorithm can run {}, as there is {}",
                                                problem.Describe(), room.message()));
    }
    KP_ASSIGN_OR_RETURN(Selection selection, std::move(selected));
    used_choices_.Note(selection.choice.explanation, selection.choice.candidate);
    std::string plan_key = PlanKey(problem, selection.choice.candidate);
    auto held = std::make_shared<const CachedChoice>(std::move(plan_key),
                                                     std::move(selection.choice), calls);
    if (!problem.may_measure()) return Answer{std::move(selection.plan), std::move(held)};
    config::Key key;
    config::AppendStrategyKey(key);
    problem.AppendKey(key);
    const std::scoped_lock lock(mutex_);
    Follow(snapshot.strategy_generation);
    if (generation_ == snapshot.strategy_generation) choices_.Put(Bytes(key), held);
    return Answer{std::move(selection.plan), std::move(held)};
  }

  absl::StatusOr<std::shared_ptr<const Plan>> PlanFor(const Problem& problem,
                                                      const Candidate& candidate, bool check,
                                                      absl::Status& room) {
    const std::string key = PlanKey(problem, candidate);
    {
      const std::scoped_lock lock(mutex_);
      if (const auto* plan = plans_.Find(key)) return *plan;
    }
    if (check) KP_RETURN_IF_ERROR(problem.may_measure() ? room : MayRunUnchecked(candidate, key));
    KP_ASSIGN_OR_RETURN(std::shared_ptr<const Plan> plan, problem.Prepare(candidate));
    // A plan that is held counts as checked.
    if (!problem.may_measure()) return plan;
    const absl::Status checked = check ? Check(problem, candidate, plan, room) : absl::OkStatus();
    const std::scoped_lock lock(mutex_);
    if (absl::IsDataLoss(checked)) rejections_.Put(key, checked);
    KP_RETURN_IF_ERROR(checked);
    return plans_.Put(key, std::move(plan));
  }

  // Nothing can be checked during a graph capture. A vendor's guess is what a framework would run
  // unchecked anyway, unless we know better.
  absl::Status MayRunUnchecked(const Candidate& candidate, const std::string& key) {
    if (candidate.custom) {
      return absl::ResourceExhaustedError(
          "cannot be checked during a graph capture; make the call once before the capture");
    }
    const std::scoped_lock lock(mutex_);
    const absl::Status* const rejection = rejections_.Find(key);
    return rejection != nullptr ? *rejection : absl::OkStatus();
  }

  ResultCache results_;
  Tuner tuner_;
  UsedChoices used_choices_;
  Neighbours neighbours_;
  LockReader locks_;
  std::mutex writing_lock_;
  // Guards what follows. It is never held while a plan is prepared or run.
  std::mutex mutex_;
  LruCache<std::shared_ptr<const CachedChoice>> choices_;
  LruCache<std::shared_ptr<const Plan>> plans_;
  LruCache<absl::Status> rejections_;  // By the check, under a plan's key.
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
  KP_ASSIGN_OR_RETURN(Answer answer, state_->Find(problem, Wanted::kPlan));
  return std::move(answer.plan);
}

absl::StatusOr<std::shared_ptr<const Plan>> Selector::Select(
    const Problem& problem, std::shared_ptr<const Explanation>& why) {
  KP_ASSIGN_OR_RETURN(Answer answer, state_->Find(problem, Wanted::kPlanAndChoice));
  why = {answer.held, &answer.held->choice.explanation};
  return std::move(answer.plan);
}

absl::StatusOr<Explanation> Selector::Explain(const Problem& problem) {
  KP_ASSIGN_OR_RETURN(const Answer answer, state_->Find(problem, Wanted::kEveryCandidate));
  return answer.held->choice.explanation;
}

Stats Selector::stats() { return state_->stats(); }

void Selector::Clear() { state_->Clear(/*measurements=*/false); }

void Selector::ClearWithMeasurements() { state_->Clear(/*measurements=*/true); }

absl::Status Selector::WriteLock(const std::string& path, bool nearest) {
  return state_->WriteLock(path, nearest);
}

bool Exchange::HasMeasurements(const std::string& environment, const std::string& problem) {
  const config::ForkBarrier no_fork;
  return state_.results().HasMeasurements({environment, problem});
}

Records Exchange::Export(const std::string& environment, const std::string& problem) {
  const config::ForkBarrier no_fork;
  return state_.results().Export({environment, problem});
}

void Exchange::Adopt(const Records& records) { state_.Adopt(records); }

}  // namespace kernpick::algo_cache
