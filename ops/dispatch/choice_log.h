// The choices of a stretch of calls, so that a second run of it can take the same ones.
#pragma once

#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "algo_cache/explanation.h"
#include "algo_cache/problem.h"

namespace kernpick::ops {

class ChoiceLog {
 public:
  struct Choice {
    config::Key problem;
    std::shared_ptr<const algo_cache::Plan> plan;
    std::shared_ptr<const algo_cache::Explanation> why;
  };

  // Each lasts until End, on this thread. A stretch that is recorded may lie within any other.
  void Record();
  void Repeat();
  void End();

  static bool IsAnyOpen();
  static bool IsRepeating();
  // What the stretch that is being repeated took, or else the selector's choice. Needs an open log.
  static absl::StatusOr<Choice> Select(const algo_cache::Problem& problem);

 private:
  std::shared_ptr<std::vector<Choice>> choices_ = std::make_shared<std::vector<Choice>>();
};

}  // namespace kernpick::ops
