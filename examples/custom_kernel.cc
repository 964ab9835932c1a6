// Races a kernel of your own against the vendor's, in a worker process.
#include <iostream>
#include <numeric>
#include <vector>

#include "config/errors.h"
#include "config/options.h"
#include "config/scope.h"
#include "ops/custom/candidate.h"
#include "ops/matmul.h"
#include "ops/worker.h"

namespace kp = kernpick;

bool IsSmallDotProduct(const kp::CustomProblem& problem) {
  return !problem.device.is_cuda() && problem.dtype == kp::DType::kFloat32 &&
         problem.out.elements() == 1 && problem.a.span() == problem.a.elements() &&
         problem.b.span() == problem.b.elements() && problem.a.elements() <= 64;
}

absl::Status DotProduct(const kp::CustomCall& call) {
  const auto* a = static_cast<const float*>(call.a.data);
  const auto* b = static_cast<const float*>(call.b.data);
  *static_cast<float*>(call.out.data) = std::inner_product(a, a + call.a.layout.elements(), b, 0.F);
  return absl::OkStatus();
}

absl::Status Run(int argc, char** argv) {
  KP_RETURN_IF_ERROR(kp::AddCandidate({.op = "matmul",
                                       .name = "dot",
                                       .traits = {.deterministic = true},
                                       .when = IsSmallDotProduct,
                                       .run = DotProduct})
                         .status());
  kp::ServeIfWorker(argc, argv);

  std::vector<float> values(16, 2);
  const kp::Array vector = {values.data(), kp::DType::kFloat32, kp::Layout::RowMajor({16})};
  const kp::config::ScopedOverride tuned(kp::config::kBenchmarkKernel, true);
  const kp::config::ScopedOverride apart(kp::config::kBenchmarkWithSubprocess, true);
  kp::algo_cache::Explanation why;
  KP_RETURN_IF_ERROR(kp::Matmul(vector, vector, nullptr, {.explain = &why}).status());
  std::cout << why.ToTable() << "\n";
  KP_ASSIGN_OR_RETURN(const kp::OwnedArray product, kp::Matmul(vector, vector));
  std::cout << *static_cast<const float*>(product.array().data) << "\n";
  return absl::OkStatus();
}

int main(int argc, char** argv) {
  const absl::Status status = Run(argc, argv);
  if (!status.ok()) std::cerr << status << "\n";
  return status.ok() ? 0 : 1;
}
