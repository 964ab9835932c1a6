// Users' candidates for one problem, on any device.
#ifndef OPS_CUSTOM_OFFERED_H_
#define OPS_CUSTOM_OFFERED_H_

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "config/registry.h"
#include "ops/custom/host.h"
#include "ops/custom/registry.h"

namespace kernpick::ops {
struct ConvProblem;
struct MatmulProblem;
struct Operands;
}  // namespace kernpick::ops

namespace kernpick::custom {

// Whether this thread is running a user's candidate. The operators that one calls are problems of
// their own, with built-in candidates only, so that it cannot call itself.
bool IsInsideCandidate();

// One candidate for one problem.
struct Kernel {
  // The bias is left to the caller, unless this is a host's.
  absl::Status Run(const ops::Operands& operands, std::byte* workspace, void* stream) const;
  Array Output(const ops::Operands& operands) const;
  // Spread to the output's shape.
  Array Bias(const ops::Operands& operands) const;

  std::shared_ptr<const Registered> registered;
  CustomProblem problem;
  int64_t workspace_bytes = 0;
  // Instead of `registered`. Such a kernel runs only in a race within the host's call.
  Host* host = nullptr;
  mutable bool has_run = false;
};

// The description, and the host if there is one, must outlive it.
class Offered {
 public:
  Offered(const ops::ConvProblem& description, Device device, Host* host);
  Offered(const ops::MatmulProblem& description, Device device, Host* host);

  void AppendKey(config::Key& key) const;
  // The description's text, and whether a candidate has asked.
  std::string Describe() const;

  CustomProblem Problem() const;

  absl::StatusOr<std::vector<algo_cache::Candidate>> List() const;
  // Among those that are registered by now.
  absl::StatusOr<Kernel> Find(const algo_cache::Candidate& candidate) const;

 private:
  std::variant<const ops::ConvProblem*, const ops::MatmulProblem*> description_;
  size_t op_;
  Device device_;
  Host* host_;  // Null unless its kernel is a candidate.
  bool is_nested_ = IsInsideCandidate();
  std::shared_ptr<const Roster> roster_ = is_nested_ ? nullptr : RosterOf(op_);
};

}  // namespace kernpick::custom

#endif  // OPS_CUSTOM_OFFERED_H_
