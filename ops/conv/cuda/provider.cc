#include "ops/conv/cuda/provider.h"

#include <optional>
#include <utility>

#include "ops/backends/cuda/cudnn/handle.h"
#include "ops/backends/table.h"
#include "ops/conv/cuda/graph.h"
#include "ops/conv/cuda/planner.h"

namespace kernpick::cuda::cudnn {
namespace {

class ConvKernel final : public ops::Kernel {
 public:
  ConvKernel(const Gpu& gpu, const ops::ConvProblem& problem, BuiltEngine engine)
      : gpu_(gpu),
        description_(problem.description()),
        given_(problem.OperandLayouts()),
        used_(Converted(problem, engine.recipe.conversion).OperandLayouts()),
        map_(WorkspaceMap::For(problem, engine.recipe.conversion)),
        engine_(std::make_unique<BuiltEngine>(std::move(engine))) {
    memory.scratch_bytes = map_.engine + engine_->engine_workspace_bytes;
    finishes = is_fused = engine_->recipe.is_fused;
  }

  // Destroying a plan may unload its module.
  ~ConvKernel() override {
    const ContextGuard current(gpu_.context);
    if (!current.status().ok()) std::ignore = engine_.release();
    engine_.reset();
  }

  absl::Status Run(ops::Backend& backend, const ops::Operands& operands,
                   std::byte* workspace) const override {
    const DType dtype = description_.dtype;
    const std::array<void*, 3> given = {const_cast<void*>(operands.input()),
                                        const_cast<void*>(operands.weights()), operands.output()};
    std::array<void*, 3> used = given;
    for (size_t i = 0; i < used.size(); ++i) {
      if (const std::optional<int64_t> offset = map_.converted[i]) used[i] = workspace + *offset;
      if (i == kOutput || used[i] == given[i]) continue;
      KP_RETURN_IF_ERROR(backend.Copy({given[i], dtype, given_[i]}, {used[i], dtype, used_[i]}));
    }
    KP_RETURN_IF_ERROR(
        Execute(Session::Of(backend), used, operands,
                engine_->engine_workspace_bytes != 0 ? workspace + map_.engine : nullptr));
    if (used[kOutput] != given[kOutput]) {
      KP_RETURN_IF_ERROR(backend.Copy({used[kOutput], dtype, used_[kOutput]},
                                      {given[kOutput], dtype, given_[kOutput]}));
    }
    return is_fused ? absl::OkStatus() : ops::AddBias(backend, description_, operands);
  }

 private:
  static constexpr size_t kOutput = 2;

  absl::Status Execute(const Session& session, const std::array<void*, 3>& used,
                       const ops::Operands& operands, void* workspace) const {
    absl::InlinedVector<int64_t, 7> ids(kOperandIds.begin(), kOperandIds.end());
    absl::InlinedVector<const void*, 7> pointers(used.begin(), used.end());
    const ops::Finishing& steps = operands.finishing;
    const std::array parts = {operands.bias, steps.scale, steps.shift, steps.residual};
    for (size_t i = 0; is_fused && i < parts.size(); ++i) {
      if (parts[i] == nullptr) continue;
      ids.push_back(kEpilogueIds[i]);
      pointers.push_back(parts[i]);
    }
    Descriptor pack(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR);
    pack.Set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, ids)
        .SetArray(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, pointers.size(),
                  static_cast<const void*>(pointers.data()))
        .Set(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, workspace)
        .Finalize();
    KP_RETURN_IF_ERROR(pack.status());
    return WithHandle(session, [&](const Handle& handle) {
      return Check(Loaded().cudnnBackendExecute(handle.raw, engine_->plan.get(), pack.get()),
                   "run the plan");
    });
  }

  const Gpu& gpu_;
  ops::Description description_;
  std::array<Layout, 3> given_;
  std::array<Layout, 3> used_;
  WorkspaceMap map_;
  std::unique_ptr<BuiltEngine> engine_;
};

class ConvProvider final : public ops::Provider {
 public:
  explicit ConvProvider(const ops::Target& target)
      : problem_(ops::ConvProblem::Of(target.description)),
        epilogue_(target.epilogue),
        session_(Session::Of(target.backend)) {}

  absl::StatusOr<ops::Candidates> List() override { return ListEngines(false); }
  absl::StatusOr<ops::Candidates> ListFirstGuesses() override { return ListEngines(true); }
  std::string ListingKey() const override {
    return WantsFloat16Sums() ? "cudnn, with float16 sums" : "cudnn";
  }

  absl::StatusOr<ops::SharedKernel> Build(const algo_cache::Candidate& candidate) override {
    // Nothing is checked during a capture. Frameworks never give cuDNN such padding, and several of
    // its engines get it wrong.
    if (session_.capturing() && IsPaddedUnequally(problem_)) {
      return absl::ResourceExhaustedError(
          "with unequal padding it cannot be checked during a graph capture; make the call once "
          "before the capture");
    }
    KP_ASSIGN_OR_RETURN(BuiltEngine engine, WithHandle(session_, [&](const Handle& handle) {
                          return cudnn::Build(TargetOf(handle), problem_, candidate, epilogue_);
                        }));
    return std::make_shared<const ConvKernel>(session_.gpu(), problem_, std::move(engine));
  }

 private:
  // Listing these doubles the time, so only a strategy that admits them does.
  bool WantsFloat16Sums() const {
    return problem_.dtype == DType::kFloat16 &&
           config::kComputeMode.Get() == config::ComputeMode::kFloat16;
  }

  PlanTarget TargetOf(const Handle& handle) const {
    return {
        .platform = handle.platform, .handle = handle.raw, .may_compile = !session_.capturing()};
  }

  absl::StatusOr<ops::Candidates> ListEngines(bool first_guesses_only) const {
    return WithHandle(session_, [&](const Handle& handle) {
      return cudnn::List(TargetOf(handle), problem_,
                         {WantsFloat16Sums(), first_guesses_only, epilogue_});
    });
  }

  ops::ConvProblem problem_;
  ops::Epilogue epilogue_;
  const Session& session_;
};

}  // namespace

ops::ProviderEntry ProvideConv() {
  return {kCuda.name,
          [](const ops::Target& target) { return std::make_unique<ConvProvider>(target); }};
}

}  // namespace kernpick::cuda::cudnn
