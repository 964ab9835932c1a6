// The candidates that users have added.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "ops/custom/candidate.h"

namespace kernpick::ops {
struct Operator;
}

namespace kernpick::custom {

struct Registered {
  uint64_t number;
  CustomCandidate candidate;
};

// One operator's candidates at one moment.
struct CandidateList {
  uint64_t generation = 0;  // No other list has it.
  std::vector<std::shared_ptr<const Registered>> members;
};

absl::StatusOr<uint64_t> Register(const ops::Operator& op, CustomCandidate candidate);
// Null if there are none. That takes no lock to tell, while no operator has any.
std::shared_ptr<const CandidateList> CandidatesOf(const ops::Operator& op);
bool NeedsCallingThread(const ops::Operator& op);

// Whether this thread is running a user's candidate, or a framework's kernel in a race.
bool IsInsideCandidate();

}  // namespace kernpick::custom
