// Every candidate, not just the winner, against the float64 reference, on each instruction set that
// this CPU runs. `--gtest_random_seed=N` tries other problems.
#include <algorithm>
#include <bit>
#include <cstring>
#include <map>
#include <numeric>
#include <random>
#include <set>
#include <string>
#include <utility>

#include "gtest/gtest.h"
#include "hwy/targets.h"
#include "omp.h"
#include "ops/attention/problem.h"
#include "ops/backends/cpu/gemm/bfloat16.h"
#include "ops/check/bench.h"
#include "ops/conv/problem.h"
#include "ops/core/operator.h"
#include "ops/dispatch/run.h"
#include "ops/matmul/problem.h"
#include "ops/runtime/buffer.h"
#include "tests/ops/cpu/on_cpu.h"

namespace kernpick::cpu {
namespace {

using ops::ConvPass;
using ops::ConvProblem;
using ops::MatmulProblem;

class Candidates : public ::testing::TestWithParam<int64_t> {
 protected:
  void SetUp() override {
    if ((hwy::SupportedTargets() & GetParam()) == 0) GTEST_SKIP() << "this CPU lacks the target";
    hwy::SetSupportedTargetsForTest(GetParam());
  }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

  int64_t Between(int64_t low, int64_t high) {
    return low + static_cast<int64_t>(random_() % (high - low + 1));
  }
  bool OneIn(int64_t n) { return Between(1, n) == 1; }
  int64_t OneOf(std::initializer_list<int64_t> values) {
    return values.begin()[Between(0, std::ssize(values) - 1)];
  }
  // Small, or near a multiple of a vector.
  int64_t Size(int64_t most) {
    if (OneIn(2)) return Between(1, OneIn(2) ? 4 : most);
    return std::clamp<int64_t>(16 * Between(1, most / 16 + 1) + OneOf({-1, 0, 0, 1, 4}), 1, most);
  }
  DType AnyDType() { return static_cast<DType>(OneOf({0, 0, 0, 1, 2, 3})); }

  // False if the shapes do not make a convolution of a size that is quick to check.
  bool Resolve(const Dims& x, const Dims& w, const ConvParams& params, ConvProblem& problem) {
    const absl::StatusOr<ConvProblem> resolved = ops::ResolveConvShapes(x, w, params);
    if (!resolved.ok() || resolved->flops() > 3e7) return false;
    problem = *resolved;
    problem.channels_last = OneIn(2);
    problem.filter_channels_last = OneIn(4) != problem.channels_last;
    problem.has_bias = OneIn(2);
    problem.constant_weights = OneIn(3);
    return true;
  }

  // The passes take turns.
  static ConvProblem InPass(ConvProblem problem, int turn) {
    problem.pass = static_cast<ConvPass>(turn % 3);
    if (problem.pass != ConvPass::kForward) problem.has_bias = false;
    if (problem.pass == ConvPass::kBackwardFilter) {
      problem.constant_weights = false;
      problem.filter_channels_last = problem.channels_last;
    }
    return problem;
  }

  // A constant's packed form is shared by every kernel that names the same format.
  static void CheckPackedFormats(const OnCpu& on) {
    std::vector<uint8_t> weights(on.description.weights().span() *
                                 ElementBytes(on.description.dtype));
    for (size_t i = 0; i < weights.size(); ++i)
      weights[i] = 0x30 + i * i % 13;  // Finite in any dtype.
    std::map<std::string, std::string> forms;
    const ops::Candidates candidates = on.problem.ListCandidates().value();
    for (const algo_cache::Candidate& candidate : candidates) {
      const auto kernel =
          std::static_pointer_cast<const ops::Kernel>(on.problem.Prepare(candidate).value());
      const ops::MemoryNeeds& memory = kernel->memory;
      if (memory.packed_bytes == 0) continue;
      const Buffer packed = Buffer::Allocate(memory.packed_bytes).value();
      std::memset(packed.data(), 0, memory.packed_bytes);
      ASSERT_TRUE(
          kernel
              ->Pack(weights.data(), packed.data(), Buffer::Allocate(memory.scratch_bytes)->data())
              .ok());
      const std::string form(reinterpret_cast<const char*>(packed.data()), memory.packed_bytes);
      EXPECT_TRUE(forms.try_emplace(memory.packed_format, form).first->second == form)
          << candidate.name << " has another meaning for " << memory.packed_format;
    }
  }

  ops::Description WithAnyFinishing(ops::Description call) {
    const uint64_t bits = finishing_random_();
    if (!call.op->bias_axis || bits % 3 == 0) return call;
    const auto kind = static_cast<Activation::Kind>(bits % Activation::kNames.size());
    call.epilogue = {call.epilogue.bias && (bits & 1) == 0,
                     (bits & 1) != 0,
                     (bits & 2) != 0,
                     {kind, kind == Activation::Kind::kLeakyRelu ? 0.1 : 0}};
    return call;
  }

  template <typename Description>
  void CheckAll(const Description& description, int fewest_threads = 1) {
    const OnCpu on(WithAnyFinishing(description.description()),
                   std::min(static_cast<int>(Between(fewest_threads, 3)), omp_get_thread_limit()));
    const ops::OpProblem& problem = on.problem;
    SCOPED_TRACE(problem.Describe() + " on " + problem.Environment());
    const auto testbed =
        MakeBench(on.description, *on.backend,
                  std::bind_front(ops::RunFallback, std::ref(*on.backend), on.description),
                  std::max<int64_t>(32, 100'000 / (description.reduction_length() + 20)))
            .value();
    const auto candidates = problem.ListCandidates().value();
    if (description.constant_weights) CheckPackedFormats(on);
    std::set<std::string> names;
    for (const algo_cache::Candidate& candidate : candidates) {
      EXPECT_TRUE(names.insert(candidate.name).second) << candidate.name;
      // Plain loops take too long on the larger problems.
      if (candidate.name == "loops" && description.flops() > 1e6) continue;
      const auto plan = problem.Prepare(candidate).value();
      const algo_cache::Observation first = testbed->Observe(*plan).value();
      const absl::Status verdict = Judge(first, problem.numerics(), candidate.traits);
      EXPECT_TRUE(verdict.ok()) << candidate.name << ": " << verdict;
      const uint64_t bits = testbed->HashOutput().value();
      const absl::Status hard_verdict = JudgeEach(testbed->SampleOnHardInputs(*plan).value(),
                                                  problem.numerics(), candidate.traits);
      EXPECT_TRUE(hard_verdict.ok()) << candidate.name << ": " << hard_verdict;
      EXPECT_TRUE(candidate.traits.deterministic) << candidate.name;
      EXPECT_TRUE(testbed->Observe(*plan).ok());
      EXPECT_EQ(testbed->HashOutput().value(), bits) << candidate.name << " did not repeat";
      ran_.insert(problem.Describe().substr(0, problem.Describe().find(' ')) + " " +
                  candidate.name);
    }
    EXPECT_TRUE(
        std::ranges::any_of(candidates, [](const auto& c) { return c.workspace_bytes == 0; }));
  }

  void ExpectRan(std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) {
      if (omp_get_thread_limit() == 1 && part.starts_with("split")) continue;
      EXPECT_TRUE(std::ranges::any_of(
          ran_, [&](const std::string& name) { return name.find(part) != name.npos; }))
          << part << " never ran";
    }
  }

 private:
  std::mt19937_64 random_ =
      std::mt19937_64(GetParam() + 100'000 * int64_t{GTEST_FLAG_GET(random_seed)});
  std::mt19937_64 finishing_random_ = random_;
  std::set<std::string> ran_;
};

TEST_P(Candidates, OfAnyConvolution) {
  for (int done = 0; done < 150;) {
    const int64_t groups = OneOf({1, 1, 1, 2, 3, 16});
    const bool pointwise = OneIn(5);
    const int64_t group_in = groups == 16 ? Between(1, 2) : Size(OneIn(6) ? 300 : 40);
    const int64_t group_out = groups == 16 ? Between(1, 2) : Size(70);
    Dims x = {Between(1, 4), groups * group_in};
    Dims w = {groups * group_out, group_in};
    ConvParams params = {.stride = {}, .padding = {}, .dilation = {}, .groups = groups};
    for (int64_t rank = OneOf({1, 2, 2, 2, 3}), i = 0; i < rank; ++i) {
      x.push_back(Size(rank == 1 ? 900 : rank == 2 ? 36 : 9));
      w.push_back(pointwise ? 1 : OneOf({1, 2, 3, 3, 5, 7}));
      params.stride.push_back(pointwise ? 1 : OneOf({1, 1, 1, 2, 2, 3, 4}));
      params.dilation.push_back(OneOf({1, 1, 1, 2, 3}));
      const int64_t most = pointwise ? 0 : OneIn(8) ? 9 : w.back() - 1;
      params.padding.push_back({Between(0, most), Between(0, most)});
    }
    ConvProblem problem;
    if (!Resolve(x, w, params, problem)) continue;
    problem.dtype = AnyDType();
    CheckAll(InPass(problem, done++));
  }
  ExpectRan({"gemm/1x1", "gemm/im2col", "split_m", "via_float32", "conv onednn", "data onednn",
             "filter onednn", "by_image", "conv direct/bands", "data direct/bands", "loops"});
}

TEST_P(Candidates, OfBfloat16LayersWithConstantWeights) {
  if (!Bfloat16Gemm::Serves({.depth = 2})) GTEST_SKIP() << "this needs AVX512-BF16";
  for (int done = 0; done < 80;) {
    const int64_t channels = 2 * Size(OneIn(5) ? 800 : 20);
    Dims x = {Between(1, 3), channels};
    Dims w = {Size(OneIn(3) ? 400 : 70), channels};
    ConvParams params = {.stride = {}, .padding = {}, .dilation = {}};
    for (int64_t rank = OneOf({1, 2, 2, 3}), i = 0; i < rank; ++i) {
      x.push_back(Size(rank == 1 ? 300 : rank == 2 ? 20 : 6));
      w.push_back(OneOf({1, 1, 2, 3}));
      params.stride.push_back(OneOf({1, 1, 2}));
      params.dilation.push_back(OneOf({1, 1, 2}));
      params.padding.push_back({OneOf({0, 0, 1, 3}), OneOf({0, 0, 1})});
    }
    ConvProblem problem;
    if (!Resolve(x, w, params, problem)) continue;
    problem.dtype = DType::kBfloat16;
    problem.channels_last = problem.constant_weights = true;
    CheckAll(problem);
    const bool transposed = OneIn(2);
    CheckAll(MatmulProblem{DType::kBfloat16,
                           {},
                           x[2],
                           w[0],
                           channels,
                           {{}, false, channels + Between(0, 1)},
                           {{}, transposed, transposed ? channels : w[0]},
                           OneIn(2),
                           true});
    ++done;
  }
  ExpectRan({"conv gemm/bfloat16", "matmul gemm/bfloat16", "/fused"});
}

TEST_P(Candidates, OfPlainThreeByThreeConvolutions) {
  for (int done = 0; done < 75;) {
    const int64_t groups = OneOf({1, 1, 1, 2, 3});
    const int64_t channels = Size(OneIn(4) ? 300 : 40);
    const Dims x = {Between(1, 3), groups * channels, Size(OneIn(8) ? 130 : 24),
                    Size(OneIn(4) ? 130 : 24)};
    const ConvParams params = {.padding = {{OneOf({0, 1, 1, 7}), OneOf({0, 1, 1, 2})},
                                           {OneOf({0, 1, 1, 7}), OneOf({0, 1, 1, 9})}},
                               .groups = groups};
    ConvProblem problem;
    if (!Resolve(x, {groups * Size(140), channels, 3, 3}, params, problem)) continue;
    if (done % 5 == 0) {
      problem.dtype = DType::kFloat16;
      problem.constant_weights = done % 2 == 0;
    }
    CheckAll(InPass(problem, done++));
  }
  ExpectRan({"conv winograd/f4x3/packed", "conv winograd/f4x3/streamed", "conv winograd/f2x3",
             "data winograd/f4x3/packed", "data winograd/f2x3/streamed", "filter winograd/f4x3",
             "filter winograd/f2x3", "tiles56"});
}

TEST_P(Candidates, OfNarrowGroups) {
  for (int done = 0; done < 75;) {
    const int64_t groups = Size(50) + 1;
    const int64_t group_in = OneOf({1, 1, 1, 2, 8});
    Dims x = {Between(1, 3), groups * group_in};
    Dims w = {groups * (OneIn(4) ? Between(1, 4) : group_in), group_in};
    ConvParams params = {.stride = {}, .padding = {}, .dilation = {}, .groups = groups};
    for (int64_t i = OneOf({1, 2, 2, 2, 2}); i > 0; --i) {
      x.push_back(Size(OneIn(5) ? 300 : 40));
      w.push_back(OneOf({1, 2, 3, 3, 3, 5, 7}));
      params.stride.push_back(OneOf({1, 1, 2, 2, 3}));
      params.dilation.push_back(OneOf({1, 1, 1, 2}));
      params.padding.push_back({OneOf({0, w.back() / 2, w.back() / 2, 8}), Between(0, w.back())});
    }
    ConvProblem problem;
    if (!Resolve(x, w, params, problem) || problem.flops() > 5e6) continue;
    CheckAll(InPass(problem, done++));
  }
  ExpectRan({"conv depthwise", "data depthwise", "filter depthwise", "band160k"});
}

TEST_P(Candidates, OfDepthwiseLayersWithChannelsLast) {
  for (int done = 0; done < 60;) {
    const int64_t channels = 15 + Size(40);
    const int64_t width = OneOf({3, 3, 5, 7});
    const ConvParams params = {
        .stride = {Between(1, 3), Between(1, 2)},
        .padding = {{Between(0, 3), Between(0, 3)},
                    {OneOf({0, width / 2, width / 2, 8}), Between(0, width)}},
        .dilation = {Between(1, 2), 1},
        .groups = channels};
    ConvProblem problem;
    if (!Resolve({Between(1, 2), channels, Between(1, 9), Between(1, 45)},
                 {channels, 1, OneOf({1, 2, width}), width}, params, problem)) {
      continue;
    }
    problem.channels_last = true;
    CheckAll(InPass(problem, done++));
  }
  ExpectRan({"conv depthwise/rows", "data depthwise/rows", "filter depthwise/rows"});
}

TEST_P(Candidates, OfThreeDimensionalLayersWithChannelsLast) {
  for (int done = 0; done < 12;) {
    const int64_t channels = 7 + Size(20);
    const ConvParams params = {.stride = {Between(1, 2), 1, 1},
                               .padding = {{Between(0, 2), Between(0, 2)}, {1, 1}, {0, 1}},
                               .dilation = {Between(1, 2), 1, 1}};
    ConvProblem problem;
    if (!Resolve({Between(1, 2), channels, Between(1, 7), Size(20), Size(20)},
                 {Size(30), channels, Between(1, 3), 3, 3}, params, problem)) {
      continue;
    }
    problem.channels_last = true;
    problem.dtype = done++ % 4 == 0 ? DType::kBfloat16 : DType::kFloat32;
    CheckAll(problem);
  }
  ExpectRan({"by_slice", "by_slice/via_float32", "direct/bands"});
}

TEST_P(Candidates, OfFilterGradientsWithLongSums) {
  for (int done = 0; done < 8;) {
    const int64_t groups = Between(1, 2);
    ConvProblem problem;
    if (!Resolve({Between(3, 9), groups * 3, 30, 30}, {groups * Size(24), 3, 3, 3},
                 {.groups = groups}, problem)) {
      continue;
    }
    problem.pass = ConvPass::kBackwardFilter;
    problem.has_bias = problem.constant_weights = false;
    problem.filter_channels_last = problem.channels_last = done++ % 2 == 0;
    CheckAll(problem);
  }
  for (int done = 0; done < 4; ++done) {
    ConvProblem problem;
    ASSERT_TRUE(Resolve({1, 384, 11, Between(90, 100)}, {4, 384, 3, 3}, {}, problem));
    CheckAll(InPass(problem, 2), /*fewest_threads=*/2);
  }
  ConvProblem stem;
  ASSERT_TRUE(Resolve({3, 3, 55, 53}, {33, 3, 5, 5},
                      {.stride = {2, 2}, .padding = {{2, 2}, {2, 2}}}, stem));
  stem.channels_last = false;
  CheckAll(InPass(stem, 2), /*fewest_threads=*/2);
  ExpectRan({"split_k", "split_channels"});
}

TEST_P(Candidates, OfAnyProduct) {
  for (int done = 0; done < 120;) {
    MatmulProblem problem = {.dtype = AnyDType(),
                             .m = Size(OneIn(4) ? 200 : 30),
                             .n = Size(OneIn(5) ? 1000 : 100),
                             .k = Size(OneIn(4) ? 5000 : 200),
                             .has_bias = OneIn(2),
                             .constant_weights = OneIn(3)};
    for (int64_t i = OneOf({0, 0, 1, 2, 2, 3}); i > 0; --i) problem.batch.push_back(Between(2, 4));
    if (problem.flops() > 2e7) continue;
    const auto operand = [&](int64_t rows, int64_t columns) {
      ops::MatrixOperand matrix = {problem.batch, rows > 1 && columns > 1 && OneIn(2)};
      if (matrix.transposed) std::swap(rows, columns);
      // Rows and batch dimensions nest in any order, as attention heads do.
      std::vector<size_t> inner_first(problem.batch.size() + 1);
      std::iota(inner_first.rbegin(), inner_first.rend(), 0);
      if (OneIn(2))
        std::swap(inner_first.front(), inner_first[Between(0, std::ssize(problem.batch))]);
      int64_t stride = columns;
      for (const size_t i : inner_first) {
        stride += OneOf({0, 0, 0, 3});
        if (i == problem.batch.size()) {
          matrix.leading_stride = rows > 1 ? stride : columns;
          stride *= rows;
        } else {
          matrix.batch_strides[i] = OneIn(3) ? 0 : std::exchange(stride, stride * problem.batch[i]);
        }
      }
      return matrix;
    };
    problem.a = operand(problem.m, problem.k);
    problem.b = operand(problem.k, problem.n);
    CheckAll(problem);
    ++done;
  }
  ExpectRan({"split_n", "split_m", "onednn/sgemm", "thin/in_place", "via_float32", "loops"});
}

TEST_P(Candidates, OfLinearLayersOnSmallBatches) {
  for (int done = 0; done < 16; ++done) {
    const int64_t k = done == 0 ? 4500 : Size(300);
    const int64_t m = Between(9, done % 2 == 0 ? 20 : 128);
    const int64_t n = Between(2, done == 0 ? 20 : 110);
    MatmulProblem problem = {
        .m = m, .n = n, .k = k, .a = {{}, false, k + 1}, .b = {{}, true, k + 2}};
    problem.has_bias = done % 3 == 0;
    if (done % 4 == 1) {
      problem.batch = {3};
      problem.a.batch_strides = {m * (k + 1)};
      problem.b.batch_strides = {n * (k + 2)};
    }
    CheckAll(problem);
  }
  ExpectRan({"thin/swapped"});
}

TEST_P(Candidates, OfAttentionHeadsWithASharedOperand) {
  // Both operands are stored as (batch, position, head, feature).
  constexpr int64_t kHeads = 4;
  constexpr int64_t kFeatures = 32;
  constexpr int64_t kRow = kHeads * kFeatures;
  for (const bool a_is_shared : {false, true}) {
    CheckAll(MatmulProblem{.batch = {2, kHeads},
                           .m = 48,
                           .n = 16,
                           .k = kFeatures,
                           .a = {{a_is_shared ? 0 : 48 * kRow, kFeatures}, false, kRow},
                           .b = {{a_is_shared ? 16 * kRow : 0, kFeatures}, true, kRow}});
  }
}

struct AttentionCase : ops::AttentionProblem {
  static constexpr bool constant_weights = false;  // NOLINT(readability-identifier-naming)
  int64_t reduction_length() const { return keys * (size + value_size); }

  ops::Description description() const {
    ops::Description call = {.op = &AttentionOperator(pass),
                             .dtype = dtype,
                             .attributes = {{causal ? 1 : 0}, {std::bit_cast<int64_t>(scale)}}};
    for (const ops::AttentionRole role : InputRoles(pass)) {
      if (role != ops::kMask || has_mask)
        call.inputs.push_back(ops::TensorSpec::Dense(ShapeOf(role)));
    }
    for (const ops::AttentionRole role : OutputRoles(pass))
      call.outputs.push_back(ops::TensorSpec::Dense(ShapeOf(role)));
    return call.op->resolve(call).value();
  }
};

TEST_P(Candidates, OfAttention) {
  for (int turn = 0; turn < 48; ++turn) {
    const int64_t key_heads = Between(1, 3);
    CheckAll(AttentionCase{{.pass = static_cast<ops::AttentionPass>(turn % 4),
                            .dtype = AnyDType(),
                            .batch = Between(1, 2),
                            .heads = key_heads * OneOf({1, 1, 3}),
                            .key_heads = key_heads,
                            .queries = Size(110),
                            .keys = Size(150),
                            .size = Size(40),
                            .value_size = Size(40),
                            .has_mask = OneIn(2),
                            .causal = OneIn(2),
                            .scale = 0.25}});
  }
}

INSTANTIATE_TEST_SUITE_P(, Candidates, ::testing::Values(HWY_AVX3, HWY_AVX2, HWY_SSE2),
                         [](const auto& target) { return hwy::TargetName(target.param); });

}  // namespace
}  // namespace kernpick::cpu
