// Every candidate on every kind of data, with each output judged against its own terms.
// `--gtest_random_seed=N` tries other problems and values.
#include <algorithm>
#include <cstring>
#include <functional>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "config/scope.h"
#include "gtest/gtest.h"
#include "hwy/targets.h"
#include "omp.h"
#include "ops/check/elements.h"
#include "ops/check/reference.h"
#include "ops/check/sampling.h"
#include "ops/conv/cpu/algorithms.h"
#include "ops/conv/problem.h"
#include "ops/core/operator.h"
#include "ops/dispatch/run.h"
#include "ops/matmul/problem.h"
#include "ops/runtime/packed_forms.h"
#include "tests/ops/cpu/data_kinds.h"
#include "tests/ops/cpu/on_cpu.h"

namespace kernpick::cpu {
namespace {

using ops::ConvPass;
using ops::ConvProblem;
using ops::MatmulProblem;

constexpr std::array kPasses = {ConvPass::kForward, ConvPass::kBackwardData,
                                ConvPass::kBackwardFilter};

class Accuracy : public ::testing::TestWithParam<int64_t> {
 protected:
  using Filter = std::function<bool(const std::string& name)>;

  void SetUp() override {
    if ((hwy::SupportedTargets() & GetParam()) == 0) GTEST_SKIP() << "this CPU lacks the target";
    hwy::SetSupportedTargetsForTest(GetParam());
  }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

  int64_t Between(int64_t low, int64_t high) {
    return low + static_cast<int64_t>(random_() % (high - low + 1));
  }
  bool OneIn(int64_t n) { return Between(1, n) == 1; }
  DType AnyDType() { return static_cast<DType>(OneIn(3) ? Between(1, 3) : 0); }

  ConvProblem Conv(ConvPass pass, const Dims& x, const Dims& w, const ConvParams& params) {
    ConvProblem problem = ops::ResolveConvShapes(x, w, params).value();
    problem.pass = pass;
    problem.filter_channels_last = problem.channels_last = OneIn(2);
    if (pass == ConvPass::kBackwardFilter) return problem;
    problem.filter_channels_last = OneIn(2);
    problem.has_bias = pass == ConvPass::kForward && OneIn(4);
    problem.constant_weights = OneIn(2);
    return problem;
  }

  // The reference takes about `effort` terms.
  template <typename Description>
  void Check(const Description& description, const data::Kind& kind, int64_t effort,
             const Filter& wanted = nullptr) {
    const OnCpu on(description, std::min(static_cast<int>(Between(1, 3)), omp_get_thread_limit()));
    const ops::OpProblem& problem = on.problem;
    SCOPED_TRACE(testing::Message()
                 << kind.name << " in " << problem.Describe() << " on " << problem.Environment());
    const int64_t samples_wanted =
        std::max<int64_t>(16, effort / (description.reduction_length() + 100));
    const ops::Description& layouts = on.description;
    const Buffer input = Fill(layouts.input(), layouts.dtype, kind.input);
    const Buffer weights = Fill(layouts.weights(), layouts.dtype, kind.weights);
    const Buffer bias =
        Fill(Layout::RowMajor({1, layouts.bias_size() + 1}), layouts.dtype, kind.input);
    const Buffer output = Fill(layouts.output(), layouts.dtype, data::Normal);
    const Operands operands = {{input.data(), weights.data()},
                               {output.data()},
                               layouts.epilogue.bias ? bias.data() : nullptr};
    std::map<int64_t, algo_cache::ReferenceSum> expected;
    for (const int64_t flat : ops::SampleIndices(samples_wanted, layouts.output().elements())) {
      const ops::Terms terms = TermsOf(layouts, flat);
      // Libraries differ on whether padding times infinity is a term.
      if (kind.has_non_finite_weights && HasPadding(description, terms)) continue;
      expected[terms.output] = Sum(terms, layouts.dtype, layouts.dtype, operands);
    }
    const auto candidates = problem.ListCandidates().value();
    for (const algo_cache::Candidate& candidate : candidates) {
      if (candidate.name == "loops" || (wanted && !wanted(candidate.name))) continue;
      std::memset(output.data(), 0x71, layouts.output().span() * ElementBytes(layouts.dtype));
      Run(on, candidate, operands);
      std::vector<algo_cache::Sample> samples;
      samples.reserve(expected.size());
      for (const auto& [offset, sum] : expected)
        samples.push_back({ops::LoadElement(layouts.dtype, output.data(), offset), sum});
      const absl::Status verdict = JudgeEach(samples, problem.numerics(), candidate.traits);
      EXPECT_TRUE(verdict.ok()) << candidate.name << " " << verdict.message();
    }
  }

  Buffer Fill(const Layout& layout, DType dtype, data::Values values) {
    Buffer buffer = Buffer::Allocate(layout.span() * ElementBytes(dtype)).value();
    const int64_t width = layout.shape.back();
    const int64_t height = layout.shape[layout.rank() - 2];
    const int64_t per_outer = layout.elements() / layout.shape[0];
    ops::WithElementType(dtype, [&]<typename T>(T) {
      for (int64_t i = 0; i < layout.elements(); ++i) {
        reinterpret_cast<T*>(buffer.data())[layout.OffsetOf(i)] = ops::Cast<T>(
            values({random_, i / per_outer, i % per_outer * layout.shape[1] / per_outer,
                    i / width % height, i % width, height, width}));
      }
    });
    return buffer;
  }

  static bool IsWinograd(const std::string& name) { return name.starts_with("winograd"); }

  int taken_ = 0;
  int declined_ = 0;

 private:
  static bool HasPadding(const MatmulProblem& /*problem*/, const ops::Terms& /*terms*/) {
    return false;
  }
  static bool HasPadding(const ConvProblem& problem, const ops::Terms& terms) {
    return problem.pass != ConvPass::kBackwardData && terms.count() < problem.reduction_length();
  }

  // As ops::Run does, but it counts who finished the call.
  void Run(const OnCpu& on, const algo_cache::Candidate& candidate, const Operands& operands) {
    const auto kernel =
        std::static_pointer_cast<const ops::Kernel>(on.problem.Prepare(candidate).value());
    PackedForms forms;
    absl::Status status = on.backend->Launch(kernel, operands, &forms, ops::Declined);
    ++(ops::IsDeclined(status) ? declined_ : taken_);
    if (ops::IsDeclined(status))
      status = ops::Run(*on.backend, on.description, kernel, operands, &forms);
    EXPECT_TRUE(status.ok()) << candidate.name << ": " << status;
  }

  std::mt19937_64 random_ =
      std::mt19937_64(GetParam() + 100'000 * int64_t{GTEST_FLAG_GET(random_seed)});
};

TEST_P(Accuracy, OfWinograd) {
  for (const data::Kind& kind : data::Kinds()) {
    for (const ConvPass pass : kPasses) {
      const int64_t groups = OneIn(5) ? 2 : 1;
      const int64_t channels = OneIn(8) ? Between(66, 80) : Between(8, 36);
      const ConvParams params = {
          .padding = {{Between(0, 2), Between(0, 2)}, {Between(0, 2), Between(0, 3)}},
          .groups = groups};
      ConvProblem problem =
          Conv(pass, {Between(1, 3), groups * channels, Between(5, 20), Between(5, 30)},
               {groups * Between(8, 36), channels, 3, 3}, params);
      if (OneIn(8)) problem.dtype = OneIn(2) ? DType::kFloat16 : DType::kBfloat16;
      Check(problem, kind, 600'000, IsWinograd);
    }
  }
  EXPECT_GT(taken_, 50);
  EXPECT_GT(declined_, 50);
}

TEST_P(Accuracy, OfWinogradOnChannelsThatAreAlike) {
  for (const data::Kind& kind : data::KindsWithAlikeChannels()) {
    Check(Conv(ConvPass::kForward, {1, 256, 18, 18}, {3, 256, 3, 3}, {}), kind, 2'000'000,
          IsWinograd);
    Check(Conv(ConvPass::kBackwardData, {1, 3, 16, 16}, {256, 3, 3, 3}, {}), kind, 2'000'000,
          IsWinograd);
  }
}

// Or the guard would cost the speed that it is there to keep.
TEST_P(Accuracy, LeavesOrdinaryDataAndSmallFlawsToWinograd) {
  for (const data::Kind& kind : data::Kinds()) {
    for (const ConvPass pass : kPasses) {
      const bool sums_images = pass == ConvPass::kBackwardFilter;
      const bool is_ordinary =
          kind.name == "normal" || kind.name == "rectified" || kind.name == "blank image" ||
          kind.name == "hole" || kind.name == "sentinel in a channel" ||
          kind.name == (sums_images ? "some sparse channels" : "sentinel edge");
      if (!is_ordinary) continue;
      Check(Conv(pass, {2, 40, 20, 20}, {48, 40, 3, 3}, {.padding = {{1, 1}, {1, 1}}}), kind,
            200'000, IsWinograd);
      EXPECT_EQ(std::exchange(declined_, 0), 0) << kind.name << " in " << ConvOperator(pass).name;
    }
  }
  EXPECT_GT(taken_, 50);
}

// Or the call would pay for Winograd's algorithm and for a direct one.
TEST_P(Accuracy, DeclinesHopelessDataAtAGlance) {
  const data::Values spiky = [](data::E e) {
    return e.Normal() * (e.row % 4 == 0 && e.column % 4 == 0 ? 1e9 : 1);
  };
  for (const ConvPass pass : kPasses) {
    const ConvProblem problem =
        Conv(pass, {8, 16, 28, 28}, {16, 16, 3, 3}, {.padding = {{1, 1}, {1, 1}}});
    const ops::Description layouts = problem.description();
    const Buffer input = Fill(layouts.input(), layouts.dtype, spiky);
    const Buffer weights = Fill(layouts.weights(), layouts.dtype,
                                pass == ConvPass::kBackwardFilter ? spiky : data::Normal);
    Algorithms algorithms;
    ListWinograd(problem, 1, algorithms);
    ListWinogradGradient(problem, 1, algorithms);
    ASSERT_FALSE(algorithms.empty());
    EXPECT_FALSE(algorithms.front().build()->Accepts({{input.data(), weights.data()}}))
        << ConvOperator(pass).name;
  }
}

TEST_P(Accuracy, OfAnyConvolution) {
  for (const data::Kind& kind : data::Kinds()) {
    const bool is_depthwise = OneIn(3);
    const int64_t groups = is_depthwise ? Between(2, 40) : 1;
    const int64_t channels = is_depthwise ? 1 : Between(1, 33);
    const int64_t kernel = Between(is_depthwise ? 2 : 1, 4);
    const int64_t stride = Between(1, 2);
    const ConvParams params = {.stride = {stride, stride},
                               .padding = {{kernel / 2, kernel / 2}, {kernel / 2, kernel / 2}},
                               .groups = groups};
    ConvProblem problem = Conv(
        kPasses[Between(0, 2)], {Between(1, 2), groups * channels, Between(5, 16), Between(5, 16)},
        {is_depthwise ? groups : Between(1, 33), channels, kernel, kernel}, params);
    problem.dtype = AnyDType();
    Check(problem, kind, 200'000);
  }
}

TEST_P(Accuracy, OfDataGradientsWithInfiniteWeights) {
  const auto kinds = data::Kinds();
  const data::Kind& kind = *std::ranges::find(kinds, "infinite weights", &data::Kind::name);
  for (const int64_t stride : {1, 2}) {
    for (const int64_t groups : {1, 64}) {
      Check(Conv(ConvPass::kBackwardData, {2, 64, 9, 9}, {64, 64 / groups, 3, 3},
                 {.stride = {stride, stride}, .padding = {{1, 1}, {1, 1}}, .groups = groups}),
            kind, 600'000);
    }
  }
}

TEST_P(Accuracy, OfSixteenBitFilterGradientsWithANanAtAnOddEdge) {
  const data::Kind kind = {"a NaN at the edge", [](data::E e) {
                             return e.row == 4 && e.column == e.width - 1 ? data::kNan : e.Normal();
                           }};
  for (const DType dtype : {DType::kBfloat16, DType::kFloat16}) {
    ConvProblem problem = Conv(ConvPass::kBackwardFilter, {1, 16, 9, 9}, {16, 16, 3, 3}, {});
    problem.dtype = dtype;
    Check(problem, kind, 30'000);
  }
}

TEST_P(Accuracy, OfAnyProduct) {
  for (const data::Kind& kind : data::Kinds()) {
    MatmulProblem problem = {.dtype = AnyDType(),
                             .m = Between(2, 40),
                             .n = Between(2, 70),
                             .k = Between(2, OneIn(4) ? 2500 : 200),
                             .has_bias = OneIn(4),
                             .constant_weights = OneIn(3)};
    problem.a = {{}, false, problem.k};
    problem.b = OneIn(2) ? ops::MatrixOperand{{}, true, problem.k}
                         : ops::MatrixOperand{{}, false, problem.n};
    Check(problem, kind, 200'000);
  }
}

// Equal terms round the same way at each step, so a running sum drifts fastest on them.
TEST_P(Accuracy, OfLongSums) {
  const data::Kind equal = {"equal terms", [](data::E) { return 0.7; },
                            [](data::E) { return 0.3; }};
  for (const bool transposed : {false, true}) {
    for (const auto [m, k] : {std::pair<int64_t, int64_t>{9, 50'000}, {2, 1'200'000}}) {
      const int64_t n = m == 9 ? 5 : 2;
      Check(MatmulProblem{.m = m,
                          .n = n,
                          .k = k,
                          .a = {{}, false, k},
                          .b = {{}, transposed, transposed ? k : n}},
            equal, 1);
    }
  }
  for (const auto [m, n] : {std::pair<int64_t, int64_t>{1, 1}, {1, 8}, {8, 1}, {3, 4}}) {
    Check(MatmulProblem{.m = m, .n = n, .k = 20'000, .a = {{}, false, 20'000}, .b = {{}, false, n}},
          equal, 1);
  }
  const ConvParams same = {.padding = {{1, 1}, {1, 1}}};
  ConvParams depthwise = same;
  depthwise.groups = 2;
  for (const bool channels_last : {false, true}) {
    for (ConvProblem problem :
         {Conv(ConvPass::kForward, {1, 1024, 4, 4}, {16, 1024, 3, 3}, same),
          Conv(ConvPass::kForward, {1, 8192, 3, 3}, {16, 8192, 1, 1}, {}),
          Conv(ConvPass::kBackwardData, {1, 16, 4, 4}, {1024, 16, 3, 3}, same),
          Conv(ConvPass::kBackwardFilter, {8, 16, 40, 40}, {16, 16, 3, 3}, same),
          Conv(ConvPass::kBackwardFilter, {8, 16, 40, 40}, {16, 16, 1, 1}, {}),
          Conv(ConvPass::kBackwardFilter, {8000, 2, 2, 2}, {2, 2, 1, 1}, {}),
          Conv(ConvPass::kBackwardFilter, {8000, 2, 3, 3}, {2, 1, 3, 3}, depthwise),
          Conv(ConvPass::kBackwardFilter, {1, 2, 128, 128}, {2, 1, 3, 3}, depthwise)}) {
      problem.filter_channels_last = problem.channels_last = channels_last;
      // The kernel that stock PyTorch runs on the same layer is no worse than stock.
      const bool sums_images = problem.pass == ConvPass::kBackwardFilter;
      Check(problem, equal, 1, [&](const std::string& name) {
        if (!sums_images) {
          if (IsWinograd(name)) return false;  // It hands a filter of one sign to that kernel.
          return !name.starts_with(channels_last ? "onednn/brg" : "onednn/jit:avx2/blocked");
        }
        return channels_last ? !(name.starts_with("onednn/jit") && name.ends_with("/nhwc"))
                             : !(problem.taps() > 1 && name.ends_with("/blocked"));
      });
    }
  }
}

TEST_P(Accuracy, OfALongSumOverSparseImages) {
  const data::Kind sparse = {"equal sparse terms",
                             [](data::E e) { return e.column == 1 ? 0.7 : 0; },
                             [](data::E) { return 0.3; }};
  Check(Conv(ConvPass::kBackwardFilter, {1300, 1, 14, 28}, {1, 1, 3, 3}, {}), sparse, 1,
        IsWinograd);
  EXPECT_EQ(declined_, 0);
}

TEST_P(Accuracy, LeavesAKernelThatDriftsToLockFiles) {
  const MatmulProblem dot = {.k = 20'000, .a = {{}, false, 20'000}};
  const auto has_sgemm = [&] {
    return std::ranges::count(OnCpu(dot, 1).problem.ListCandidates().value(), "onednn/sgemm",
                              &algo_cache::Candidate::name) != 0;
  };
  EXPECT_FALSE(has_sgemm());
  const config::ScopedOverride locked(config::kLockFile, std::string("old.lock"));
  EXPECT_TRUE(has_sgemm());
}

TEST_P(Accuracy, HoldsWithAllButWinogradDenied) {
  const config::ScopedOverride denied(config::kDenyAlgorithms, {"[!w]*"});
  Check(Conv(ConvPass::kForward, {1, 16, 9, 9}, {16, 16, 3, 3}, {}),
        {"integers", data::Integers, data::Integers}, 100'000, IsWinograd);
  EXPECT_GT(declined_, 0);
}

INSTANTIATE_TEST_SUITE_P(, Accuracy, ::testing::Values(HWY_AVX3, HWY_AVX2, HWY_SSE2),
                         [](const auto& target) { return hwy::TargetName(target.param); });

}  // namespace
}  // namespace kernpick::cpu
