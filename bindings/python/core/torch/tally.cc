#include "bindings/python/core/torch/tally.h"

#include <utility>

namespace kernpick::python::torch {
namespace {

constexpr size_t kMostRecent = 4096;
constexpr size_t kMostRows = 16384;
constexpr size_t kMostReasons = 256;

nb::object OrNone(std::optional<double> seconds) {
  return seconds ? nb::cast(*seconds) : nb::none();
}

}  // namespace

void Tally::Count(const std::shared_ptr<const algo_cache::Explanation>& why) {
  if (recent_.size() == kMostRecent) Fold();
  Recent& recent = recent_[why.get()];
  if (recent.calls++ != 0) return;
  recent.why = why;
  recent.order = std::ssize(recent_);
}

void Tally::CountUnsupported(std::string_view op, std::string_view reason) {
  const std::pair<std::string, std::string> key(op, reason);
  ++(unsupported_.size() < kMostReasons || unsupported_.contains(key) ? unsupported_[key]
                                                                      : unlisted_);
}

void Tally::Fold() {
  std::map<int64_t, Recent> in_order;
  for (auto& [address, recent] : std::exchange(recent_, {})) in_order[recent.order] = recent;
  for (const auto& [order, recent] : in_order) {
    const algo_cache::Explanation& why = *recent.why;
    const std::tuple key(why.problem, why.environment, why.algorithm);
    if (rows_.size() == kMostRows && !rows_.contains(key)) {
      unlisted_ += recent.calls;
      continue;
    }
    Row& row = rows_[key];
    row.calls += recent.calls;
    // What a race has shown outlasts a later guess.
    if (row.seconds && why.source == algo_cache::ChoiceSource::kHeuristic) continue;
    row.source = why.source;
    for (const algo_cache::Trial& trial : why.trials) {
      if (trial.seconds && trial.algorithm == why.algorithm) row.seconds = trial.seconds;
      if (trial.seconds && trial.algorithm == kOwnKernel) row.own_seconds = trial.seconds;
    }
  }
}

nb::tuple Tally::Rows() {
  Fold();
  // Making Python objects can let another thread in.
  const Tally copy = *this;
  nb::list problems;
  for (const auto& [key, row] : copy.rows_) {
    const auto& [problem, environment, algorithm] = key;
    problems.append(nb::make_tuple(ToPython(problem), ToPython(environment), row.calls,
                                   ToPython(algorithm), ToPython(ChoiceSourceName(row.source)),
                                   OrNone(row.seconds), OrNone(row.own_seconds)));
  }
  nb::list unsupported;
  for (const auto& [key, calls] : copy.unsupported_)
    unsupported.append(nb::make_tuple(ToPython(key.first), ToPython(key.second), calls));
  return nb::make_tuple(problems, unsupported, copy.unlisted_);
}

}  // namespace kernpick::python::torch
