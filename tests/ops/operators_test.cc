// The C++ entry points. tests/bindings compares many more cases with NumPy.
#include <cstring>
#include <thread>

#include "config/errors.h"
#include "config/scope.h"
#include "ops/conv.h"
#include "ops/matmul.h"
#include "ops/tensors.h"
#include "tests/support/fixture.h"
#include "tests/support/tensors.h"

namespace kernpick {
namespace {

using testing::FailsWith;
using testing::MakeTensor;
using testing::RandomTensor;
using testing::ValuesOf;
using Values = std::vector<double>;
using Operators = testing::Fixture;

TEST_F(Operators, ConvAndItsGradientsByHand) {
  const OwnedArray x = MakeTensor({1, 1, 4}, {1, 2, 3, 4});
  const OwnedArray w = MakeTensor({1, 1, 2}, {10, 1});
  const OwnedArray bias = MakeTensor({1}, {100});
  const OwnedArray dy = MakeTensor({1, 1, 2}, {1, 2});
  const ConvParams params = {.stride = {2}, .padding = {{1, 0}}};
  EXPECT_EQ(ValuesOf(Conv(x, w, &bias.array(), params).value()), (Values{101, 123}));
  EXPECT_EQ(ValuesOf(ConvBackwardData(dy, w, {1, 1, 4}, params).value()), (Values{1, 20, 2, 0}));
  EXPECT_EQ(ValuesOf(ConvBackwardFilter(x, dy, {1, 1, 2}, params).value()), (Values{4, 7}));
}

TEST_F(Operators, MatmulReadsMisalignedReversedAndBroadcastOperands) {
  const std::array<float, 4> values = {1, 2, 3, 4};
  alignas(4) std::array<std::byte, 17> bytes = {};
  std::memcpy(&bytes[1], values.data(), sizeof(values));
  const Array reversed = {&bytes[13], DType::kFloat32, {{2, 2}, {-2, -1}}};
  const OwnedArray row = MakeTensor({2}, {1, 10});
  const Array repeated = {row.array().data, DType::kFloat32, {{2, 2}, {0, 1}}};
  EXPECT_EQ(ValuesOf(Matmul(reversed, repeated, &row.array()).value()), (Values{8, 80, 4, 40}));
}

TEST_F(Operators, AnEmptySumIsItsBias) {
  const OwnedArray bias = MakeTensor({2}, {5, 6});
  EXPECT_EQ(ValuesOf(Matmul(RandomTensor({2, 0}), RandomTensor({0, 2}), &bias.array()).value()),
            (Values{5, 6, 5, 6}));
  EXPECT_EQ(ValuesOf(Conv(RandomTensor({1, 0, 2}), RandomTensor({2, 0, 1}), &bias.array()).value()),
            (Values{5, 5, 6, 6}));
  EXPECT_EQ(
      ValuesOf(
          ConvBackwardFilter(RandomTensor({0, 1, 3}), RandomTensor({0, 1, 2}), {1, 1, 2}).value()),
      (Values{0, 0}));
}

TEST_F(Operators, OutMayInterleaveWithAnInputButNotOverlapIt) {
  const OwnedArray both = MakeTensor({2, 2}, {1, 0, 2, 0});
  auto* const data = static_cast<float*>(both.array().data);
  const Array left = {data, DType::kFloat32, {{2, 1}, {2, 1}}};
  const Array right = {data + 1, DType::kFloat32, {{2, 1}, {2, 1}}};
  const Array middle = {data + 1, DType::kFloat32, {{2, 1}, {1, 1}}};
  const OwnedArray three = MakeTensor({1, 1}, {3});
  EXPECT_TRUE(FailsWith(Matmul(left, three, nullptr, {.out = &middle}), "overlaps a"));
  ASSERT_TRUE(Matmul(left, three, nullptr, {.out = &right}).ok());
  EXPECT_EQ(ValuesOf(both), (Values{1, 3, 2, 6}));
}

TEST_F(Operators, SizesAreCheckedBeforeAnyAllocation) {
  float one = 1;
  const auto ones = [&](const Dims& shape) {
    return Array{&one, DType::kFloat32, {shape, Dims(shape.size(), 0)}};
  };
  constexpr int64_t kHuge = int64_t{1} << 40;
  constexpr int64_t kMost = (int64_t{1} << 31) - 1;
  EXPECT_TRUE(FailsWith(Matmul(ones({kHuge, 1}), ones({1, kHuge})), "too large"));
  EXPECT_TRUE(FailsWith(Matmul(ones({kHuge, kHuge}), ones({kHuge, 1})), "too large"));
  const Array cube = ones({1, 1, 1, 1, 1});
  EXPECT_TRUE(FailsWith(Conv(cube, cube, nullptr, {.padding = {{kMost, kMost}}}), "too large"));
  EXPECT_TRUE(FailsWith(ConvBackwardData(cube, cube, {1, 1, -1, 1, 1}), "negative"));
  const ConvParams far_apart = {
      .stride = {kMost}, .padding = {{kMost, kMost}}, .dilation = {kMost}};
  EXPECT_EQ(ValuesOf(Conv(ones({1, 1, 1}), ones({1, 1, 2}), nullptr, far_apart).value()),
            (Values{1, 1}));
}

TEST_F(Operators, AWrongDtypeIsATypeError) {
  const absl::Status status =
      Matmul(RandomTensor({2}), RandomTensor({2}, DType::kFloat16)).status();
  EXPECT_TRUE(FailsWith(status, "matmul: a is float32 and b is float16"));
  EXPECT_TRUE(config::IsTypeError(status));
}

TEST_F(Operators, AConstantIsPackedOnce) {
  const config::ScopedOverride only_packing(config::kDenyAlgorithms, {"[!g]*"});
  const OwnedArray a = RandomTensor({40, 8});
  const OwnedArray b = Constant(RandomTensor({8, 24})).value();
  const Values first = ValuesOf(Matmul(a, b).value());
  // Only a kernel that packed again could see this.
  std::memset(b.array().data, 0, sizeof(float) * 8 * 24);
  EXPECT_EQ(ValuesOf(Matmul(a, b).value()), first);
}

TEST_F(Operators, AStridedRowOfHalvesKeepsTheCandidatesOfATransposedMatrix) {
  const OwnedArray a = RandomTensor({9, 1}, DType::kBfloat16);  // Over half of any vector.
  const OwnedArray memory = RandomTensor({66}, DType::kBfloat16);
  const Array b = memory.array().Viewed({{1, 33}, {66, 2}});
  const Values expected = ValuesOf(Matmul(a, b).value());
  algo_cache::Explanation why;
  ASSERT_TRUE(Matmul(b, RandomTensor({33, 8}, DType::kBfloat16), nullptr, {.explain = &why}).ok());
  EXPECT_EQ(why.ToTable().find("thin/in_place"), std::string::npos);
  const config::ScopedOverride others(config::kDenyAlgorithms,
                                      {"thin/in_place*", "gemm/*", "onednn/*", "loops"});
  EXPECT_EQ(ValuesOf(Matmul(a, b).value()), expected);
}

// For the sanitizers, which tests/bindings does not run under.
TEST_F(Operators, EachKindOfKernelReadsUnalignedWeightsWithinBounds) {
  const OwnedArray a = RandomTensor({19, 83});
  const OwnedArray b = RandomTensor({83, 61});
  std::vector<char> memory(b.array().bytes() + 1);
  std::memcpy(&memory[1], b.array().data, b.array().bytes());
  for (const Layout& layout : {b.array().layout, Layout{{83, 61}, {1, 83}}}) {
    const OwnedArray expected = Matmul(a, b.array().Viewed(layout)).value();
    for (const char* denied : {"[!t]*", "thin/swapped", "[!g]*", "[!o]*", "[!l]*"}) {
      const config::ScopedOverride others(config::kDenyAlgorithms, {denied});
      const OwnedArray c = Matmul(a, {&memory[1], DType::kFloat32, layout}).value();
      EXPECT_LT(testing::Distance(c, expected), 1e-6) << denied;
    }
  }
}

TEST_F(Operators, ThreadsShareAConstantAndItsPlans) {
  const OwnedArray x = RandomTensor({2, 16, 10, 10});
  const OwnedArray w = Constant(RandomTensor({16, 16, 3, 3})).value();
  const OwnedArray expected = Conv(x, RandomTensor({16, 16, 3, 3})).value();
  // Lists oneDNN's kernels first: TSan cannot see the guards of that library's static tables.
  algo_cache::Explanation why;
  ASSERT_TRUE(Conv(x, w, nullptr, {}, {.explain = &why}).ok());
  std::vector<std::thread> threads;
  for (const char* denied : {"[!w]*", "[!g]*", "[!g]*", "[!l]*", "[!w]*"}) {
    threads.emplace_back([&, denied] {
      const config::ScopedOverride family(config::kDenyAlgorithms, {denied});
      const config::ScopedOverride tuned(config::kBenchmarkKernel, true);
      for (int i = 0; i < 5; ++i) EXPECT_LT(testing::Distance(Conv(x, w).value(), expected), 2e-5);
    });
  }
  for (std::thread& thread : threads) thread.join();
}

}  // namespace
}  // namespace kernpick
