// The check must be able to fail: kernels with real faults, on the real testbed.
#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <string>

#include "ops/backends/cpu/provider.h"
#include "ops/check/checksums.h"
#include "ops/check/random.h"
#include "ops/conv/problem.h"
#include "ops/core/text.h"
#include "ops/matmul/problem.h"
#include "tests/ops/cpu/on_cpu.h"
#include "tests/support/fixture.h"

namespace kernpick::cpu {
namespace {

using testing::FailsWith;
using testing::IsOk;

constexpr int64_t kSize = 100;
constexpr int64_t kScratchBytes = 64;
using Fault = std::function<void(float* a, const float* b, float* c, std::byte* scratch)>;

// The outer product of two vectors, then a fault.
class FaultyRoutine : public Routine {
 public:
  FaultyRoutine(int64_t skipped, Fault fault) : skipped_(skipped), fault_(std::move(fault)) {}

  void Run(const Operands& operands, std::byte* scratch) const override {
    auto* const a = static_cast<float*>(const_cast<void*>(operands.input()));
    const auto* const b = static_cast<const float*>(operands.weights());
    auto* const c = static_cast<float*>(operands.output());
    for (int64_t i = 0; i < kSize * kSize; ++i) {
      if (i != skipped_) c[i] = a[i / kSize] * b[i % kSize];
    }
    if (fault_) fault_(a, b, c, scratch);
  }

 private:
  int64_t skipped_;
  Fault fault_;
};

TEST(Testbed, CatchesEachFaultAndRecovers) {
  const ops::MatmulProblem product = {.m = kSize, .n = kSize, .b = {.leading_stride = kSize}};
  const OnCpu on(product, 1);
  const ops::OpProblem& problem = on.problem;
  const auto testbed = problem.MakeTestbed().value();
  const auto judge = [&](Fault fault, int64_t skipped = -1) {
    const auto plan = MakeKernel(std::make_unique<FaultyRoutine>(skipped, std::move(fault)),
                                 {kScratchBytes}, false);
    return Judge(testbed->Observe(*plan).value(), problem.numerics(), {});
  };
  EXPECT_TRUE(IsOk(judge(nullptr)));
  EXPECT_TRUE(FailsWith(judge(nullptr, 4321), "1 outputs unwritten"));
  EXPECT_TRUE(
      FailsWith(judge([](auto, auto, float* c, auto) { c[kSize * kSize] = 0; }), "outside"));
  EXPECT_TRUE(FailsWith(judge([](auto, auto, float* c, auto) { c[-1] = 0; }), "outside"));
  EXPECT_TRUE(
      FailsWith(judge([](auto, auto, auto, std::byte* s) { s[kScratchBytes] = {}; }), "outside"));
  EXPECT_TRUE(FailsWith(judge([](auto, const float* b, float* c, auto) { c[7] += 0 * b[kSize]; }),
                        "not finite"));
  EXPECT_TRUE(FailsWith(judge([](float* a, auto, auto, auto) { a[3] = 0; }), "changed an input"));
  const auto spoil_a_row = [](auto, auto, float* c, auto) {
    for (int64_t i = 0; i < kSize; ++i) c[50 * kSize + i] *= 1.01F;
  };
  EXPECT_TRUE(FailsWith(judge(spoil_a_row), "relative error"));
  EXPECT_TRUE(IsOk(judge(nullptr)));
}

// A product that is right on random data. `term` stands for a multiplication.
class OddRoutine : public Routine {
 public:
  using Term = std::function<float(float a, float b, const float* row_below)>;
  explicit OddRoutine(Term term) : term_(std::move(term)) {}

  void Run(const Operands& operands, std::byte* /*scratch*/) const override {
    const auto* const a = static_cast<const float*>(operands.input());
    const auto* const b = static_cast<const float*>(operands.weights());
    for (int64_t i = 0; i < kSize * kSize; ++i) {
      float sum = 0;
      for (int64_t k = 0; k < kSize; ++k) {
        const int64_t at = i / kSize * kSize + k;
        sum += term_(a[at], b[k * kSize + i % kSize], a + (at + kSize) % (kSize * kSize));
      }
      static_cast<float*>(operands.output())[i] = sum;
    }
  }

 private:
  Term term_;
};

TEST(Testbed, JudgesEachOutputByItsOwnTermsOnHardInputs) {
  const ops::MatmulProblem product = {
      .m = kSize, .n = kSize, .k = kSize, .a = {{}, false, kSize}, .b = {{}, false, kSize}};
  const OnCpu on(product, 1);
  const ops::OpProblem& problem = on.problem;
  const auto testbed = problem.MakeTestbed().value();
  const auto judge = [&](OddRoutine::Term term) {
    const auto plan = MakeKernel(std::make_unique<OddRoutine>(std::move(term)), {}, false);
    EXPECT_TRUE(IsOk(Judge(testbed->Observe(*plan).value(), problem.numerics(), {})));
    return JudgeEach(testbed->SampleOnHardInputs(*plan).value(), problem.numerics(), {});
  };
  const std::map<std::string, OddRoutine::Term> faults = {
      {"mixes rows", [](float a, float b, const float* c) { return (a + *c) * b - *c * b; }},
      {"spreads a NaN", [](float a, float b, const float* c) { return a * b + 0 * *c; }},
      {"drops a NaN", [](float a, float b, auto) { return std::isnan(a) ? 0 : a * b; }},
      {"saturates", [](float a, float b, auto) { return std::min(a, 6e4F) * b; }},
      {"flushes", [](float a, float b, auto) { return std::abs(a) < 1e-8F ? 0 : a * b; }},
      {"is never exact", [](float a, float b, auto) { return a * b * (1 + 0x1p-22F); }}};
  for (const auto& [name, term] : faults)
    EXPECT_TRUE(FailsWith(judge(term), "whose terms' magnitudes")) << name;
  EXPECT_TRUE(IsOk(judge([](float a, float b, auto) { return a * b; })));
}

void ExpectChecksumsSeeEveryOutput(const auto& problem) {
  const ops::Description call = problem.description();
  std::vector<std::vector<float>> arrays;
  for (const int64_t size :
       {call.input().span(), call.weights().span(), call.bias_size(), call.output().span()}) {
    std::vector<float>& values = arrays.emplace_back(size);
    for (int64_t i = 0; i < size; ++i)
      values[i] = static_cast<float>(ops::Random(size + i) % 15) - 7;
  }
  std::vector<float>& out = arrays[3];
  const Operands operands = {{arrays[0].data(), arrays[1].data()}, {out.data()}, arrays[2].data()};
  for (int64_t flat = 0; flat < call.output().elements(); ++flat) {
    const ops::Terms terms = TermsOf(call, flat);
    out[terms.output] = static_cast<float>(Sum(terms, call.dtype, call.dtype, operands).value);
  }
  std::vector<double> expected;
  for (const algo_cache::ReferenceSum& sum : ExpectedChecksums(call, operands))
    expected.push_back(sum.value);
  EXPECT_EQ(ActualChecksums(call, operands), expected) << ToText(call);
  for (float& value : out) {
    ++value;
    ASSERT_NE(ActualChecksums(call, operands), expected) << ToText(call);
    --value;
  }
}

TEST(Checksums, SeeEveryOutputOfEveryOperator) {
  const ops::ConvAxis axis = {.in = 4, .out = 2, .kernel = 3, .stride = 2, .pad_before = 1};
  for (const auto pass :
       {ops::ConvPass::kForward, ops::ConvPass::kBackwardData, ops::ConvPass::kBackwardFilter}) {
    for (const bool last : {false, true}) {
      ExpectChecksumsSeeEveryOutput(ops::ConvProblem{.pass = pass,
                                                     .batch = 2,
                                                     .in_channels = 4,
                                                     .out_channels = 6,
                                                     .groups = 2,
                                                     .axes = {{{}, axis, axis}},
                                                     .channels_last = last,
                                                     .filter_channels_last = last,
                                                     .has_bias = pass == ops::ConvPass::kForward});
    }
  }
  for (const bool transposed : {false, true}) {
    ExpectChecksumsSeeEveryOutput(ops::MatmulProblem{.batch = {2, 3},
                                                     .m = 3,
                                                     .n = 5,
                                                     .k = 4,
                                                     .a = {{0, 20}, false, 6},
                                                     .b = {{50, 0}, transposed, 7},
                                                     .has_bias = true});
  }
}

}  // namespace
}  // namespace kernpick::cpu
