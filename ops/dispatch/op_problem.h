// A call of any operator on any device, as the selector sees it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "algo_cache/problem.h"
#include "ops/core/backend.h"
#include "ops/core/framework_call.h"
#include "ops/custom/registry.h"

namespace kernpick::ops {

// Its parcel is the backend's, with the kind's name and the problem's text as the last two texts.
inline constexpr std::string_view kParcelType = "kernpick/call";
inline constexpr std::string_view kNestedSuffix = " nested";

// Its plans are Kernels. All that it is given must outlive it.
class OpProblem : public algo_cache::Problem {
 public:
  // A nested call is one that a user's candidate makes. It has built-in candidates only, so that
  // the user's cannot call itself.
  explicit OpProblem(Target target, FrameworkCall* framework = nullptr,
                     bool is_nested = custom::IsInsideCandidate())
      : target_(target),
        caller_(framework),
        framework_(framework != nullptr && framework->traits ? framework : nullptr),
        is_nested_(is_nested),
        users_(is_nested || target.is_fallback ? nullptr
                                               : custom::CandidatesOf(*target.description.op)) {}

  void AppendKey(config::Key& key) const override;
  absl::Status OnMiss() const override;
  std::string Describe() const override;
  std::string DescribeTwin() const override;
  std::string Environment() const override { return target_.backend.Environment(); }
  algo_cache::Numerics numerics() const override;
  config::Precision precision() const override;
  std::optional<algo_cache::Family> FamilyOf(std::string_view text) const override;
  bool may_measure() const override { return !target_.backend.capturing(); }

  absl::StatusOr<Candidates> ListCandidates() const override;
  absl::StatusOr<Candidates> ListFirstGuesses() const override;
  std::string ListingKey() const override;
  absl::StatusOr<Candidates> ListCustomCandidates() const override;
  absl::Status FindCustomCandidate(const algo_cache::Candidate& candidate) const override {
    return Prepare(candidate).status();
  }
  absl::StatusOr<std::shared_ptr<const algo_cache::Plan>> Prepare(
      const algo_cache::Candidate& candidate) const override;
  absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> MakeTestbed() const override;
  std::optional<algo_cache::Parcel> Pack() const override;

 private:
  using Providers = std::vector<std::unique_ptr<Provider>>;
  // These are made on first need, which a cache hit never has.
  Target ForProviders() const;
  const Providers& BuiltIn() const;
  Providers Custom() const;

  Target target_;
  FrameworkCall* caller_;
  FrameworkCall* framework_;  // The same, but null unless its kernel is a candidate.
  bool is_nested_;
  std::shared_ptr<const custom::CandidateList> users_;
  mutable std::unique_ptr<const Description> unfinished_;
  mutable Providers built_in_;
};

}  // namespace kernpick::ops
