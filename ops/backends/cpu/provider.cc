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
#include "ops/backends/cpu/machine.h"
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

// Copies the weights to the end of the workspace, so that a race times that too.
class AligningKernel final : public ops::Kernel {
 public:
  AligningKernel(ops::SharedKernel inner, const ops::Description& description)
      : inner_(std::move(inner)),
        weights_{nullptr, description.dtype, Layout::RowMajor({description.weights().span()})} {
    memory.scratch_bytes = PackedOffset(inner_->memory) + weights_.bytes();
    finishes = inner_->finishes;
    is_fused = inner_->is_fused;
  }

  absl::Status Run(ops::Backend& backend, const Operands& operands,
                   std::byte* workspace) const override {
    Array from = weights_;
    Array to = weights_;
    from.data = const_cast<void*>(operands.weights());
    to.data = workspace + PackedOffset(inner_->memory);
    KP_RETURN_IF_ERROR(backend.Copy(from, to));
    Operands aligned = operands;
    aligned.inputs[1] = to.data;
    return inner_->Run(backend, aligned, workspace);
  }

 private:
  ops::SharedKernel inner_;
  Array weights_;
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
    algorithm.reads_unaligned = false;  // Widening takes aligned data.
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

// On 16-bit hardware, compiled kernels are several times faster than ours, whatever they cost once.
bool UsesHalfHardware(const ops::Description& description) {
  if (description.dtype == DType::kFloat16) return MultipliesFloat16();
  return MultipliesBfloat16() && (description.dtype == DType::kBfloat16 ||
                                  description.op->precision->Get() == config::Precision::kMedium);
}

class CpuProvider final : public ops::Provider {
 public:
  CpuProvider(Lister list, Source source, const ops::Target& target)
      : list_(list),
        source_(source),
        description_(target.description),
        threads_(target.backend.threads()),
        is_fallback_(target.is_fallback),
        epilogue_(target.epilogue) {}

  double LeastFirstCallSeconds() const override {
    if (!CountsSetUp()) return 0;
    const double fastest =
        EstimateSeconds({.flops = description_.op->flops(description_)}, threads_);
    return fastest + SetUpSeconds(fastest, description_.OperandBytes());
  }

  absl::StatusOr<ops::Candidates> List() override {
    ops::Candidates candidates;
    const double least = LeastFirstCallSeconds();
    for (const Algorithm& algorithm : Listed()) {
      const int64_t copied = CopiedBytes(algorithm);
      const ops::MemoryNeeds memory = PerCall(algorithm.memory, description_.constant_weights);
      Work work = algorithm.work;
      work.moved_bytes += 2 * Real(copied);  // Out to memory, and back.
      if (epilogue_.finishes() && !algorithm.finishes) {
        work.moved_bytes +=
            0.5 * Real(description_.output().span() * ElementBytes(description_.dtype));
        work.overhead_seconds += kParallelRegionSeconds / 2;
      }
      const double seconds = EstimateSeconds(work, threads_);
      // With the environment's versions, the name alone rebuilds a CPU kernel.
      candidates.push_back(
          {.name = algorithm.name,
           .workspace_bytes = copied != 0 ? PackedOffset(memory) + copied : memory.scratch_bytes,
           .traits = algorithm.traits,
           .estimated_seconds = seconds,
           .needs_check = algorithm.needs_check});
      if (!CountsSetUp()) continue;
      candidates.back().set_up_seconds =
          std::max(SetUpSeconds(seconds, description_.OperandBytes()), least - seconds);
    }
    return candidates;
  }

  absl::StatusOr<ops::SharedKernel> Build(const algo_cache::Candidate& candidate) override {
    const Algorithms& algorithms = Listed();
    const auto found = std::ranges::find(algorithms, candidate.name, &Algorithm::name);
    if (found == algorithms.end()) {
      return absl::NotFoundError(
          fmt::format("{} cannot run {}", candidate.name, ops::ToText(description_)));
    }
    std::unique_ptr<Routine> routine;
    KP_RETURN_IF_ERROR(CatchFailure([&] { routine = found->build(); }));
    ops::MemoryNeeds memory = found->memory;
    if (description_.constant_weights)
      memory.packed_format += description_.op->describe_weights(description_);
    auto kernel =
        std::make_shared<CpuKernel>(std::move(routine), memory, description_.constant_weights);
    kernel->finishes = found->finishes;
    kernel->is_fused = found->is_fused;
    if (CopiedBytes(*found) == 0) return kernel;
    return std::make_shared<const AligningKernel>(std::move(kernel), description_);
  }

 private:
  // A fallback serves data that keeps coming, and must match PyTorch's speed on it.
  bool CountsSetUp() const {
    return source_ == Source::kCompiled && !is_fallback_ && !UsesHalfHardware(description_);
  }

  int64_t CopiedBytes(const Algorithm& algorithm) const {
    if (!description_.unaligned_weights || algorithm.reads_unaligned) return 0;
    return description_.weights().span() * ElementBytes(description_.dtype);
  }

  const Algorithms& Listed() {
    if (std::exchange(is_listed_, true)) return algorithms_;
    list_(description_, threads_, algorithms_);
    // A fallback also serves the check's run without the finishing.
    if (source_ == Source::kCompiled && epilogue_.finishes() && !is_fallback_) {
      ops::Description whole = description_;
      whole.epilogue = epilogue_;
      list_(whole, threads_, algorithms_);
    }
    if (config::kLockFile.Get() == config::kOff)
      std::erase_if(algorithms_, std::mem_fn(&Algorithm::drifts));
    if (source_ != Source::kEveryDType && ElementBytes(description_.dtype) == 2)
      ListViaFloat32(list_, description_, threads_, algorithms_);
    if (is_fallback_) SuitToFallback(algorithms_);
    return algorithms_;
  }

  Lister list_;
  Source source_;
  const ops::Description& description_;
  int threads_;
  bool is_fallback_;
  ops::Epilogue epilogue_;
  bool is_listed_ = false;
  Algorithms algorithms_;
};

}  // namespace

ops::ProviderEntry Provide(Lister list, Source source) {
  return {kCpu.name, [=](const ops::Target& target) {
            return std::make_unique<CpuProvider>(list, source, target);
          }};
}

ops::SharedKernel MakeKernel(std::unique_ptr<Routine> routine, const ops::MemoryNeeds& memory,
                             bool constant_weights) {
  return std::make_shared<const CpuKernel>(std::move(routine), memory, constant_weights);
}

}  // namespace kernpick::cpu
