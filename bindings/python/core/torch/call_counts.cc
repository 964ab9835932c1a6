#include "bindings/python/core/torch/call_counts.h"

#include <algorithm>
#include <utility>

namespace kernpick::python::torch {
namespace {

constexpr size_t kMostRecent = 4096;
constexpr size_t kMostRows = 16384;
constexpr size_t kMostReasons = 256;

bool HasTimes(const algo_cache::Explanation& why) {
  return std::ranges::any_of(why.trials, [&](const algo_cache::Trial& trial) {
    return trial.seconds && trial.algorithm == why.algorithm;
  });
}

}  // namespace

void CallCounts::Count(const ServedCall& call) {
  if (recent_.size() == kMostRecent) Fold();
  Recent& recent = recent_[call.why.get()];
  recent.seconds += call.seconds;
  recent.kernel_seconds = std::min(recent.kernel_seconds, call.kernel_seconds);
  if (call.was_cached && call.seconds != 0) recent.Sample(static_cast<float>(call.seconds));
  if (recent.calls++ != 0) return;
  recent.why = call.why;
  recent.order = std::ssize(recent_);
}

double CallCounts::KernelSeconds(const algo_cache::Explanation* why) const {
  const auto found = recent_.find(why);
  return found != recent_.end() ? found->second.kernel_seconds : ServedCall::kUnknown;
}

void CallCounts::CountUnsupported(std::string_view op, std::string_view reason) {
  const std::pair<std::string, std::string> key(op, reason);
  ++(unsupported_.size() < kMostReasons || unsupported_.contains(key) ? unsupported_[key]
                                                                      : unlisted_);
}

void CallCounts::Fold() {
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
    row.seconds += recent.seconds;
    for (const float seconds : recent.last()) row.Sample(seconds);
    // What a race has shown outlasts a later guess.
    if (row.why == nullptr || HasTimes(why) || !HasTimes(*row.why)) row.why = recent.why;
  }
}

nb::tuple CallCounts::Rows() {
  Fold();
  // Making Python objects can let another thread in.
  const CallCounts copy = *this;
  nb::list problems;
  for (const auto& [key, row] : copy.rows_) {
    nb::list samples;
    for (const float seconds : row.last()) samples.append(seconds);
    problems.append(
        nb::make_tuple(nb::cast(*row.why, nb::rv_policy::copy), row.calls, row.seconds, samples));
  }
  nb::list unsupported;
  for (const auto& [key, calls] : copy.unsupported_)
    unsupported.append(nb::make_tuple(ToPython(key.first), ToPython(key.second), calls));
  return nb::make_tuple(problems, unsupported, copy.unlisted_);
}

}  // namespace kernpick::python::torch
