#include "algo_cache/measurement.h"

#include <algorithm>
#include <map>
#include <utility>

namespace kernpick::algo_cache {
namespace {

int Weight(const Measurement& measurement) {
  switch (measurement.status) {
    // One bad run condemns a candidate, whatever others have seen.
    case TrialStatus::kWrong:
    case TrialStatus::kCrashed: return 3;
    case TrialStatus::kUntried: return 0;
    default: return measurement.rough ? 1 : 2;
  }
}

bool IsBetter(const Measurement& one, const Measurement& other) {
  if (one.disturbed && other.timed()) return false;
  if (Weight(one) != Weight(other)) return Weight(one) > Weight(other);
  return other.disturbed && one.timed() && !one.disturbed;
}

}  // namespace

bool Measurement::is_another_version_of(const Measurement& other) const {
  const auto version = [](std::string_view text) { return text.substr(0, text.find(", ")); };
  return name == other.name && version(recipe) != version(other.recipe);
}

int NextScale(const Measurements& known) {
  int scale = 0;
  for (const Measurement& measurement : known) scale = std::max(scale, measurement.scale + 1);
  return scale;
}

Measurements Unite(Measurements mine, const Measurements& theirs) {
  std::map<int, int> scales;
  for (Measurement taken : theirs) {
    const auto own = std::ranges::find_if(
        mine, [&](const Measurement& one) { return one.has_same_subject(taken); });
    const auto retires_it = [&](const Measurement& one) {
      return one.is_another_version_of(taken) && !one.is_dangerous() && !taken.is_dangerous();
    };
    if (own != mine.end()) {
      if (!IsBetter(taken, *own)) continue;
      mine.erase(own);
    } else if (std::ranges::any_of(mine, retires_it)) {
      continue;
    }
    if (taken.timed()) taken.scale = scales.try_emplace(taken.scale, NextScale(mine)).first->second;
    mine.push_back(std::move(taken));
  }
  return mine;
}

}  // namespace kernpick::algo_cache
