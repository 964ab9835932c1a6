#include "ops/replay.h"

#include "config/errors.h"
#include "ops/cpu/machine.h"
#include "ops/cpu/threads.h"
#include "ops/cuda/environment.h"
#include "ops/custom/offered.h"
#include "ops/place.h"
#include "ops/problem_text.h"

namespace kernpick {
namespace {

cpu::OpenMpThreads TeamOf(int threads) {
  return cpu::OpenMpThreads(threads > 0 ? threads : cpu::AllowedThreads());
}

}  // namespace

absl::StatusOr<ProblemSummary> SummariseProblem(std::string_view problem) {
  KP_ASSIGN_OR_RETURN(const ops::AnyProblem any, ops::ParseProblem(problem));
  return std::visit(
      [](const auto& description) {
        return ProblemSummary{custom::Offered(description, Device(), nullptr).Problem(),
                              description.flops()};
      },
      any);
}

absl::StatusOr<std::string> EnvironmentOf(Device device, int threads) {
  if (device.is_cuda()) {
    KP_ASSIGN_OR_RETURN(const cuda::Gpu* gpu, cuda::Gpu::Open(device.gpu));
    return cuda::Environment(gpu->properties);
  }
  const cpu::OpenMpThreads team = TeamOf(threads);
  return cpu::Environment(cpu::AllowedThreads());
}

absl::StatusOr<algo_cache::Explanation> ExplainProblem(std::string_view problem, Device device,
                                                       int threads, custom::Host* host) {
  KP_ASSIGN_OR_RETURN(const ops::AnyProblem any, ops::ParseProblem(problem));
  KP_ASSIGN_OR_RETURN(ops::Place place, ops::Place::On(device));
  const cpu::OpenMpThreads team = TeamOf(threads);
  algo_cache::Explanation why;
  const auto select = [&](const auto& description) {
    return place.Select(description, {.explain = &why, .host = host}).status();
  };
  KP_RETURN_IF_ERROR(std::visit(select, any));
  return why;
}

}  // namespace kernpick
