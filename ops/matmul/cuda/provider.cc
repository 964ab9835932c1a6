#include "ops/matmul/cuda/provider.h"

#include <algorithm>
#include <array>
#include <bit>
#include <mutex>
#include <utility>

#include "config/fork.h"
#include "fmt/format.h"
#include "ops/backends/cuda/session.h"
#include "ops/backends/table.h"
#include "ops/core/text.h"

#include "ops/matmul/cuda/errata.h"
#include "ops/matmul/cuda/product.h"

namespace kernpick::cuda::cublaslt {
namespace {

using algo_cache::Accumulation;
using algo_cache::Candidate;
using algo_cache::Rounding;

constexpr int kAlgorithmsAskedFor = 32;
constexpr int64_t kUsefulWorkspace = int64_t{32} << 20;  // NVIDIA's advice for Hopper and later.
constexpr int kMostRaced = 16;
constexpr int kMostRacedWithSeparateBias = 4;
constexpr int kMostRacedFused = 8;

struct Arithmetic {
  DType dtype;
  cublasComputeType_t compute;
  std::string_view suffix;
  algo_cache::Traits traits;
};

// What an option admits comes first, or the heuristic would never take it.
constexpr std::array<Arithmetic, 7> kArithmetics = {{
    {DType::kFloat32, CUBLAS_COMPUTE_32F_FAST_TF32, "/via_tf32", {.rounding = Rounding::kTf32}},
    {DType::kFloat32,
     CUBLAS_COMPUTE_32F_FAST_16BF,
     "/via_bfloat16",
     {.rounding = Rounding::kBfloat16}},
    {DType::kFloat32, CUBLAS_COMPUTE_32F},
    {DType::kFloat16, CUBLAS_COMPUTE_16F, "/sum_float16", {.accumulation = Accumulation::kFloat16}},
    {DType::kFloat16, CUBLAS_COMPUTE_32F},
    {DType::kBfloat16, CUBLAS_COMPUTE_32F},
    {DType::kFloat64, CUBLAS_COMPUTE_64F},
}};

// Ours alone. It holds no state, so threads share it.
absl::StatusOr<cublasLtHandle_t> HandleFor(const Session& session) {
  static constinit PerGpu<cublasLtHandle_t> handles;
  const auto create = [&]() -> absl::StatusOr<std::unique_ptr<cublasLtHandle_t>> {
    KP_RETURN_IF_ERROR(Load().status());
    auto handle = std::make_unique<cublasLtHandle_t>();
    KP_RETURN_IF_ERROR(session.Diagnose(KP_LT(cublasLtCreate, handle.get())));
    return handle;
  };
  KP_ASSIGN_OR_RETURN(const cublasLtHandle_t* handle,
                      handles.Get(session, "start cuBLASLt", create));
  return *handle;
}

struct Method {
  cublasLtHandle_t handle;
  std::shared_ptr<const Product> product;
  const Arithmetic& arithmetic;
  bool fuses_bias;
  ops::Epilogue fused;  // The call's, if all of that is fused.

  bool adds_bias() const { return product->problem().has_bias && !fuses_bias; }
};

class MatmulKernel final : public ops::Kernel {
 public:
  MatmulKernel(ops::Description description, Method method,
               const cublasLtMatmulHeuristicResult_t& found)
      : description_(std::move(description)), method_(std::move(method)), found_(found) {
    memory.scratch_bytes = static_cast<int64_t>(found.workspaceSize);
    finishes = is_fused = method_.fused.finishes();
  }

  absl::Status Run(ops::Backend& backend, const ops::Operands& operands,
                   std::byte* workspace) const override {
    const Session& session = Session::Of(backend);
    const Product& product = *method_.product;
    const cublasComputeType_t compute = method_.arithmetic.compute;
    KP_ASSIGN_OR_RETURN(Operation operation,
                        TakeOperation(method_.fuses_bias ? operands.bias : nullptr));
    for (int64_t call = 0; call < product.calls(); ++call) {
      const ops::Operands at = product.OperandsOfCall(operands, call);
      const void* const residual = at.finishing.residual;
      KP_RETURN_IF_ERROR(session.Diagnose(KP_LT(
          cublasLtMatmul, method_.handle, operation.get(), One(compute), at.weights(),
          product.first(), at.input(), product.second(),
          residual != nullptr ? One(compute) : Zero(), residual != nullptr ? residual : at.output(),
          product.result(), at.output(), product.result(), &found_.algo, workspace,
          found_.workspaceSize, session.stream().handle())));
    }
    Swap(operation);
    if (method_.fuses_bias) return absl::OkStatus();
    return ops::AddBias(backend, description_, operands);
  }

 private:
  using Operation = Owned<cublasLtMatmulDesc_t>;

  // It holds the bias's address, so one run at a time has it, and leaves it for the next.
  absl::StatusOr<Operation> TakeOperation(const void* bias) const {
    Operation operation(nullptr, nullptr);
    Swap(operation);
    if (operation == nullptr)
      return method_.product->Operation(method_.arithmetic.compute, bias, method_.fused.activation);
    if (bias == nullptr) return operation;
    KP_RETURN_IF_ERROR(KP_LT(cublasLtMatmulDescSetAttribute, operation.get(),
                             CUBLASLT_MATMUL_DESC_BIAS_POINTER, static_cast<const void*>(&bias),
                             sizeof(bias)));
    return operation;
  }

  void Swap(Operation& operation) const {
    const config::ForkSafeLock lock(mutex_);
    spare_.swap(operation);
  }

  mutable std::mutex mutex_;
  mutable Operation spare_{nullptr, nullptr};
  ops::Description description_;
  Method method_;
  cublasLtMatmulHeuristicResult_t found_;
};

template <typename Value>
int64_t Setting(const cublasLtMatmulAlgo_t& algorithm, cublasLtMatmulAlgoConfigAttributes_t which) {
  Value value = 0;
  size_t written = 0;
  // An older library lacks some, which then count as 0.
  Loaded().cublasLtMatmulAlgoConfigGetAttribute(&algorithm, which, &value, sizeof(value), &written);
  return value;
}

bool MayRun(const Properties& gpu, const ops::MatmulProblem& problem,
            const cublasLtMatmulAlgo_t& algorithm) {
  return !IsKnownWrong({gpu.capability, Loaded().version, gpu.is_mps_client}, problem,
                       {Setting<int32_t>(algorithm, CUBLASLT_ALGO_CONFIG_ID),
                        Setting<int32_t>(algorithm, CUBLASLT_ALGO_CONFIG_SPLITK_NUM),
                        Setting<uint16_t>(algorithm, CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID)});
}

Candidate DescribeAlgorithm(const Method& method, const cublasLtMatmulHeuristicResult_t& found) {
  const cublasLtMatmulAlgo_t& algorithm = found.algo;
  const int64_t splits = Setting<int32_t>(algorithm, CUBLASLT_ALGO_CONFIG_SPLITK_NUM);
  const int64_t scheme = Setting<uint32_t>(algorithm, CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME);
  std::string name =
      fmt::format("cublaslt/algo{}", Setting<int32_t>(algorithm, CUBLASLT_ALGO_CONFIG_ID));
  for (const auto& [label, value] : std::initializer_list<std::pair<std::string_view, int64_t>>{
           {"tile", Setting<uint32_t>(algorithm, CUBLASLT_ALGO_CONFIG_TILE_ID)},
           {"stages", Setting<uint32_t>(algorithm, CUBLASLT_ALGO_CONFIG_STAGES_ID)},
           {"split", splits == 1 ? 0 : splits},
           {"scheme", scheme},
           {"swizzle", Setting<uint32_t>(algorithm, CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING)},
           {"custom", Setting<uint32_t>(algorithm, CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION)},
           {"inner", Setting<uint16_t>(algorithm, CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID)},
           {"cluster", Setting<uint16_t>(algorithm, CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID)}}) {
    if (value != 0) name += fmt::format("_{}{}", label, value);
  }
  algo_cache::Traits traits = method.arithmetic.traits;
  if (ElementBytes(method.arithmetic.dtype) == 2 &&
      (scheme & (CUBLASLT_REDUCTION_SCHEME_INPLACE | CUBLASLT_REDUCTION_SCHEME_OUTPUT_TYPE)) != 0) {
    traits.accumulation = std::max(traits.accumulation, Accumulation::kHalfPartialSums);
  }
  const std::string suffix =
      fmt::format("{}{}{}", method.arithmetic.suffix, method.adds_bias() ? "/then_bias" : "",
                  method.fused.finishes() ? ops::kFusedSuffix : "");
  const int most_raced = method.fused.finishes() ? kMostRacedFused : kMostRaced;
  return {.name = name + suffix,
          .workspace_bytes = static_cast<int64_t>(found.workspaceSize),
          .traits = traits,
          .needs_check = true,
          .family = "cublaslt" + suffix,
          .most_raced_in_family = method.adds_bias() ? kMostRacedWithSeparateBias : most_raced};
}

// The ranking is short, so it is told the strategy: filtering it afterwards could leave nothing.
absl::StatusOr<std::vector<cublasLtMatmulHeuristicResult_t>> Rank(const Method& method) {
  const Product& product = *method.product;
  const bool full_sums = ElementBytes(method.arithmetic.dtype) == 2 &&
                         config::kComputeMode.Get() == config::ComputeMode::kFloat32;
  KP_ASSIGN_OR_RETURN(
      const auto preference,
      product.Preference(
          std::min(kUsefulWorkspace, config::kWorkspaceLimit.Get().bytes),
          full_sums ? CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE : CUBLASLT_REDUCTION_SCHEME_MASK));
  const void* const least_aligned =
      std::bit_cast<const void*>(kDeviceAlignment + kOperandAlignment);
  KP_ASSIGN_OR_RETURN(
      const auto operation,
      product.Operation(method.arithmetic.compute, method.fuses_bias ? least_aligned : nullptr,
                        method.fused.activation));
  std::vector<cublasLtMatmulHeuristicResult_t> found(kAlgorithmsAskedFor);
  int count = 0;
  KP_RETURN_IF_ERROR(KP_LT(cublasLtMatmulAlgoGetHeuristic, method.handle, operation.get(),
                           product.first(), product.second(), product.result(), product.result(),
                           preference.get(), kAlgorithmsAskedFor, found.data(), &count));
  found.resize(std::clamp(count, 0, kAlgorithmsAskedFor));
  std::erase_if(found, [](const auto& entry) { return entry.state != CUBLAS_STATUS_SUCCESS; });
  return found;
}

class MatmulProvider final : public ops::Provider {
 public:
  explicit MatmulProvider(const ops::Target& target)
      : description_(target.description),
        epilogue_(target.epilogue),
        session_(Session::Of(target.backend)) {}

  absl::StatusOr<ops::Candidates> List() override {
    if (!candidates_.empty()) return candidates_;
    const ops::MatmulProblem problem = ops::MatmulProblem::Of(description_);
    KP_ASSIGN_OR_RETURN(const cublasLtHandle_t handle, HandleFor(session_));
    KP_ASSIGN_OR_RETURN(const auto product, Product::Describe(problem));
    absl::Status refusal;
    for (const Arithmetic& arithmetic : kArithmetics) {
      for (const bool fuses_bias : {true, false}) {
        if (arithmetic.dtype == problem.dtype && (problem.has_bias || !fuses_bias))
          refusal.Update(Add({handle, product, arithmetic, fuses_bias}));
      }
    }
    // They come last, so that only a race takes one.
    for (const Arithmetic& arithmetic : kArithmetics) {
      if (arithmetic.dtype == problem.dtype && problem.dtype != DType::kFloat64 &&
          CanFuse(epilogue_))
        refusal.Update(Add({handle, product, arithmetic, problem.has_bias, epilogue_}));
    }
    if (!candidates_.empty()) return candidates_;
    return session_.Diagnose(absl::UnimplementedError(
        fmt::format("cuBLASLt {} has no algorithm for {}{}{}", Loaded().version,
                    ops::ToText(description_), refusal.ok() ? "" : ": ", refusal.message())));
  }

  // An algorithm's bytes never come from a store: a name stands for what this process has listed.
  absl::StatusOr<ops::SharedKernel> Build(const Candidate& candidate) override {
    if (candidates_.empty()) KP_RETURN_IF_ERROR(List().status());
    const auto found = std::ranges::find(candidates_, candidate.name, &Candidate::name);
    if (found == candidates_.end())
      return absl::NotFoundError(fmt::format("cuBLASLt no longer offers {}", candidate.name));
    return kernels_[found - candidates_.begin()];
  }

 private:
  absl::Status Add(const Method& method) {
    KP_ASSIGN_OR_RETURN(const auto ranked, Rank(method));
    for (const cublasLtMatmulHeuristicResult_t& found : ranked) {
      if (!MayRun(session_.gpu().properties, method.product->problem(), found.algo)) continue;
      Candidate candidate = DescribeAlgorithm(method, found);
      if (std::ranges::count(candidates_, candidate.name, &Candidate::name) != 0) continue;
      candidates_.push_back(std::move(candidate));
      kernels_.push_back(std::make_shared<const MatmulKernel>(description_, method, found));
    }
    return absl::OkStatus();
  }

  const ops::Description& description_;
  ops::Epilogue epilogue_;
  const Session& session_;
  ops::Candidates candidates_;
  std::vector<ops::SharedKernel> kernels_;  // Which cost nothing to make.
};

}  // namespace

ops::ProviderEntry ProvideMatmul() {
  return {kCuda.name,
          [](const ops::Target& target) { return std::make_unique<MatmulProvider>(target); }};
}

}  // namespace kernpick::cuda::cublaslt
