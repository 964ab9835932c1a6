// One selection from scratch: list, filter, measure or look up as the strategy says, prepare.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "algo_cache/explanation.h"
#include "algo_cache/locks.h"
#include "algo_cache/neighbours.h"
#include "algo_cache/problem.h"
#include "algo_cache/tuner.h"

namespace kernpick::algo_cache {

struct Choice {
  Candidate candidate;
  Explanation explanation;
  bool lists_all = true;  // Else the explanation has the first guesses only.
  Delay delay = Delay::kNone;
  // For a neighbour's choice or a disturbed race's, the call at which to choose again. Else 0.
  int64_t last_until_call = 0;
  // The lowest limit at which a candidate has timed out.
  double timeout = std::numeric_limits<double>::infinity();
};

struct Selection {
  Choice choice;
  std::shared_ptr<const Plan> plan;
};

struct Request {
  const Problem& problem;
  int64_t calls;  // This one included.
  bool list_all;  // It changes the explanation, and no choice but a neighbour's.
  // With `check`, a plan that is new must pass the check.
  absl::FunctionRef<absl::StatusOr<std::shared_ptr<const Plan>>(const Candidate&, bool check)>
      prepare;
};

absl::StatusOr<Selection> MakeChoice(const Request& request, Tuner& tuner, ResultCache& results,
                                     Neighbours& neighbours, LockReader& locks);

}  // namespace kernpick::algo_cache
