#include "ops/backends/cpu/provider.h"

#include <algorithm>
#include <exception>
#include <functional>
#include <new>
#include <utility>

#include "absl/strings/match.h"
#include "config/errors.h"
#include "fmt/format.h"
#include "ops/backends/cpu/adapt.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/table.h"
#include "ops/core/operator.h"
#include "ops/core/text.h"

namespace kernpick::cpu {
namespace {

absl::Status CatchFailure(const auto& function) {
  try {
    function();
    return absl::OkStatus();
  } catch (const Declined&) {
    return ops::Declined();
  } catch (const std::bad_alloc&) {
    return absl::ResourceExhaustedError("out of memory");
  } catch (const std::exception& error) {
    return absl::InternalError(error.what());
  }
}

int64_t PackedOffset(const ops::MemoryNeeds& memory) {
  return RoundUp(memory.scratch_bytes, kBufferAlignment);
}

// Weights that are not constant are packed on every call, after the scratch.
ops::MemoryNeeds PerCall(const ops::MemoryNeeds& memory, bool constant_weights) {
  if (constant_weights || memory.packed_bytes == 0) return memory;
  return {.scratch_bytes = PackedOffset(memory) + memory.packed_bytes};
}

class CpuKernel final : public ops::Kernel {
 public:
  CpuKernel(std::unique_ptr<Routine> routine, const ops::MemoryNeeds& needs, bool constant_weights)
      : routine_(std::move(routine)),
        packed_at_(PackedOffset(needs)),
        packs_each_time_(!constant_weights && needs.packed_bytes != 0) {
    memory = PerCall(needs, constant_weights);
  }

  bool Accepts(const Operands& operands) const override { return routine_->Accepts(operands); }

  absl::Status Run(ops::Backend& /*backend*/, const Operands& operands,
                   std::byte* workspace) const override {
    if (!Accepts(operands)) return ops::Declined();
    return CatchFailure([&] {
      if (!packs_each_time_) return routine_->Run(operands, workspace);
      Operands with_packed = operands;
      with_packed.packed = workspace + packed_at_;
      routine_->Pack(operands.weights(), workspace + packed_at_, workspace);
      routine_->Run(with_packed, workspace);
    });
  }

  absl::Status Pack(const void* weights, std::byte* packed, std::byte* workspace) const override {
    return CatchFailure([&] { routine_->Pack(weights, packed, workspace); });
  }

 private:
  std::unique_ptr<Routine> routine_;
  int64_t packed_at_;
  bool packs_each_time_;
};

void ListViaFloat32(Lister list, const ops::Description& description, int threads,
                    Algorithms& algorithms) {
  ops::Description widened = description;
  widened.dtype = DType::kFloat32;
  if (description.op->retype != nullptr)
    widened = description.op->retype(description, DType::kFloat32);
  Algorithms listed;
  list(widened, threads, listed);
  for (Algorithm& algorithm : listed) {
    // The precision options are about float32 data, and must not round float16 further.
    if (algorithm.traits.rounding != algo_cache::Rounding::kNone) continue;
    algorithm.name += "/via_float32";
    algorithms.push_back(Adapt(std::move(algorithm), description, widened, threads));
  }
}

void SuitToFallback(Algorithms& algorithms) {
  std::erase_if(algorithms, std::mem_fn(&Algorithm::may_decline));
  // It must not be slower than PyTorch, so a near tie goes to the kernels that PyTorch would run.
  constexpr double kHeadStart = 1.25;
  for (Algorithm& algorithm : algorithms) {
    if (algorithm.name.starts_with("onednn/") && !absl::StrContains(algorithm.name, "gemm"))
      algorithm.work.efficiency *= kHeadStart;
  }
}

class CpuProvider final : public ops::Provider {
 public:
  CpuProvider(Lister list, bool widens, const ops::Target& target)
      : description_(target.description), threads_(target.backend.threads()) {
    list(description_, threads_, algorithms_);
    if (config::kLockFile.Get() == config::kOff)
      std::erase_if(algorithms_, std::mem_fn(&Algorithm::drifts));
    if (widens && ElementBytes(description_.dtype) == 2)
      ListViaFloat32(list, description_, threads_, algorithms_);
    if (target.is_fallback) SuitToFallback(algorithms_);
  }

  absl::StatusOr<ops::Candidates> List() override {
    ops::Candidates candidates;
    for (const Algorithm& algorithm : algorithms_) {
      // With the environment's versions, the name alone rebuilds a CPU kernel.
      candidates.push_back(
          {.name = algorithm.name,
           .workspace_bytes =
               PerCall(algorithm.memory, description_.constant_weights).scratch_bytes,
           .traits = algorithm.traits,
           .estimated_seconds = EstimateSeconds(algorithm.work, threads_),
           .needs_check = algorithm.needs_check});
    }
    return candidates;
  }

  absl::StatusOr<ops::SharedKernel> Build(const algo_cache::Candidate& candidate) override {
    const auto found = std::ranges::find(algorithms_, candidate.name, &Algorithm::name);
    if (found == algorithms_.end()) {
      return absl::NotFoundError(
          fmt::format("{} cannot run {}", candidate.name, ops::ToText(description_)));
    }
    std::unique_ptr<Routine> routine;
    KP_RETURN_IF_ERROR(CatchFailure([&] { routine = found->build(); }));
    ops::MemoryNeeds memory = found->memory;
    if (description_.constant_weights)
      memory.packed_format += description_.op->describe_weights(description_);
    return MakeKernel(std::move(routine), memory, description_.constant_weights);
  }

 private:
  const ops::Description& description_;
  int threads_;
  Algorithms algorithms_;
};

}  // namespace

ops::ProviderEntry Provide(Lister list, bool widens) {
  return {kCpu.name, [=](const ops::Target& target) {
            return std::make_unique<CpuProvider>(list, widens, target);
          }};
}

ops::SharedKernel MakeKernel(std::unique_ptr<Routine> routine, const ops::MemoryNeeds& memory,
                             bool constant_weights) {
  return std::make_shared<const CpuKernel>(std::move(routine), memory, constant_weights);
}

}  // namespace kernpick::cpu
