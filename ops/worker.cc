#include "ops/worker.h"

#include <memory>
#include <utility>

#include "algo_cache/worker/worker.h"
#include "config/errors.h"
#include "ops/cpu/problem.h"
#include "ops/cuda/cublaslt/matmul.h"
#include "ops/cuda/cudnn/conv.h"
#include "ops/cuda/library.h"
#include "ops/problems/parcels.h"

namespace kernpick {
namespace {

using algo_cache::Parcel;
using Unpacked = absl::StatusOr<std::unique_ptr<algo_cache::Problem>>;

// A base class, so that it is made before the problem that refers to it, and outlives it.
template <typename Description>
struct Kept {
  ~Kept() {
    if (session != nullptr) cuda::ReleaseIdleMemory(session->gpu()).IgnoreError();
  }

  Description description;
  std::unique_ptr<cuda::Session> session;
};

template <typename Description>
class OnCpu final : Kept<Description>, public cpu::Problem<Description> {
 public:
  OnCpu(const Description& given, int threads)
      : Kept<Description>(given), cpu::Problem<Description>(this->description, threads) {}
};

template <typename Description, typename Problem>
class OnGpu final : Kept<Description>, public Problem {
 public:
  OnGpu(const Description& given, std::unique_ptr<cuda::Session> opened)
      : Kept<Description>(given, std::move(opened)), Problem(this->description, *this->session) {}
};

// Listing loads the libraries, which must not count against the first candidate's time.
Unpacked WarmedUp(std::unique_ptr<algo_cache::Problem> problem) {
  KP_RETURN_IF_ERROR(
      (problem->ListingKey().empty() ? problem->ListCandidates() : problem->ListFirstGuesses())
          .status());
  return problem;
}

// The last number is the thread count, or the GPU's ordinal.
auto DescriptionIn(const Parcel& parcel) {
  return ops::FromNumbers(
      std::span(parcel.numbers).first(std::max<size_t>(parcel.numbers.size(), 1) - 1));
}

Unpacked UnpackForCpu(const Parcel& parcel) {
  KP_ASSIGN_OR_RETURN(const auto any, DescriptionIn(parcel));
  return std::visit(
      [&]<typename Description>(const Description& description) {
        return WarmedUp(std::make_unique<OnCpu<Description>>(description, parcel.numbers.back()));
      },
      any);
}

Unpacked UnpackForGpu(const Parcel& parcel) {
  KP_ASSIGN_OR_RETURN(const auto any, DescriptionIn(parcel));
  KP_RETURN_IF_ERROR(cuda::AdoptLibraries(parcel.texts));
  KP_ASSIGN_OR_RETURN(auto session, cuda::Session::Open({static_cast<int>(parcel.numbers.back())}));
  if (const auto* conv = std::get_if<ops::ConvProblem>(&any)) {
    return WarmedUp(
        std::make_unique<OnGpu<ops::ConvProblem, cuda::ConvProblem>>(*conv, std::move(session)));
  }
  return WarmedUp(std::make_unique<OnGpu<ops::MatmulProblem, cuda::MatmulProblem>>(
      std::get<ops::MatmulProblem>(any), std::move(session)));
}

}  // namespace

void AddOperatorsToWorker() {
  algo_cache::worker::AddProblemType(std::string(cpu::kParcelType), UnpackForCpu);
  algo_cache::worker::AddProblemType(std::string(cuda::kParcelType), UnpackForGpu);
}

void ServeIfWorker(int argc, char** argv) {
  AddOperatorsToWorker();
  algo_cache::worker::ServeIfWorker(argc, argv);
}

}  // namespace kernpick
