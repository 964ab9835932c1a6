// One selection from scratch: list, filter, measure if the strategy says so, prepare.
#ifndef ALGO_CACHE_SELECT_H_
#define ALGO_CACHE_SELECT_H_

#include <memory>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "algo_cache/explanation.h"
#include "algo_cache/problem.h"
#include "algo_cache/tuner.h"

namespace kernpick::algo_cache {

struct Selection {
  Candidate candidate;
  std::shared_ptr<const Plan> plan;
  Explanation explanation;
  bool lists_all = true;  // Else the explanation has the first guesses only.
};

// With `check`, a plan that is new must pass the check.
using PrepareFunction =
    absl::FunctionRef<absl::StatusOr<std::shared_ptr<const Plan>>(const Candidate&, bool check)>;

// `list_all` changes the explanation, and never the choice.
absl::StatusOr<Selection> SelectAfresh(const Problem& problem, Tuner& tuner,
                                       PrepareFunction prepare, bool list_all);

}  // namespace kernpick::algo_cache

#endif  // ALGO_CACHE_SELECT_H_
