// What a convolution and a product on a GPU have in common, as the selector sees them.
#ifndef OPS_CUDA_PROBLEM_H_
#define OPS_CUDA_PROBLEM_H_

#include <memory>
#include <string>

#include "algo_cache/problem.h"
#include "ops/cuda/custom_plan.h"
#include "ops/cuda/environment.h"
#include "ops/cuda/library.h"
#include "ops/cuda/plan.h"
#include "ops/cuda/session.h"
#include "ops/cuda/testbed.h"
#include "ops/problems/parcels.h"

namespace kernpick::cuda {

inline constexpr std::string_view kParcelType = "kernpick/cuda";

// Description is ops::ConvProblem or ops::MatmulProblem. It and the session must outlive this. Its
// plans are cuda::Plans.
template <typename Description>
class Problem : public algo_cache::Problem {
 public:
  Problem(const Description& description, const Session& session)
      : description_(description),
        session_(session),
        custom_(description, session.device(), session.host()) {}

  // A plan belongs to one GPU, while measurements are shared by all of one model.
  void AppendKey(config::Key& key) const override {
    constexpr config::Word kKeyTag = 0x63756461;  // "cuda"
    key.push_back(kKeyTag);
    key.push_back(session_.gpu().ordinal);
    custom_.AppendKey(key);
    description_.AppendKey(key);
  }
  std::string Describe() const override { return custom_.Describe(); }
  std::string Environment() const override { return cuda::Environment(session_.gpu().properties); }
  algo_cache::Numerics numerics() const override {
    return {ops::FormatOf(description_.dtype), description_.reduction_length(),
            /*running_sums=*/true};
  }
  config::Precision precision() const override { return Description::precision(); }
  bool may_measure() const override { return !session_.capturing(); }
  absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> MakeTestbed() const override {
    return cuda::MakeTestbed(session_, ops::TestbedSpec::For(description_));
  }

  absl::StatusOr<std::vector<algo_cache::Candidate>> ListCustomCandidates() const override {
    return custom_.List();
  }
  absl::Status FindCustomCandidate(const algo_cache::Candidate& candidate) const override {
    return custom_.Find(candidate).status();
  }
  absl::StatusOr<std::shared_ptr<const algo_cache::Plan>> Prepare(
      const algo_cache::Candidate& candidate) const final {
    if (!candidate.custom) return PrepareBuiltIn(candidate);
    KP_ASSIGN_OR_RETURN(custom::Kernel kernel, custom_.Find(candidate));
    return std::make_shared<const CustomPlan>(std::move(kernel));
  }
  std::optional<algo_cache::Parcel> Pack() const override {
    algo_cache::Parcel parcel = {std::string(kParcelType), ops::ToNumbers(description_),
                                 OpenedLibraries()};
    parcel.numbers.push_back(session_.gpu().ordinal);
    return parcel;
  }

 protected:
  virtual absl::StatusOr<std::shared_ptr<const algo_cache::Plan>> PrepareBuiltIn(
      const algo_cache::Candidate& candidate) const = 0;

  const Description& description_;
  const Session& session_;

 private:
  custom::Offered custom_;
};

}  // namespace kernpick::cuda

#endif  // OPS_CUDA_PROBLEM_H_
