#include "ops/eager.h"
#include "tests/options/option_fixture.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using config::AutocastDtype;
using config::kAutocastDtype;
using Values = std::vector<double>;
using AutocastDtypeOption = OptionTest;

TEST_F(AutocastDtypeOption, RoundsTheOperandsButSumsInFloat32) {
  constexpr int64_t kTerms = 4096;  // In bfloat16, a sum of ones stops at 256.
  for (const Device device : {Device(), kGpu}) {
    const Tensor row = Eager(MakeTensor({1, kTerms}, Values(kTerms, 1 + 0x1p-10)), device);
    const Tensor image = eager::Reshape(row, {1, kTerms, 1}).value();
    const Tensor ones = Eager(MakeTensor({1, kTerms, 1}, Values(kTerms, 1)), device);
    const auto expect = [&](DType dtype, double sum) {
      for (const auto& result : {eager::Matmul(row, ones), eager::Conv(image, ones)}) {
        EXPECT_EQ(Read(result).value(), Values{sum});
        EXPECT_EQ(result.value().dtype(), dtype);
      }
    };
    ExpectEffect(
        kAutocastDtype.To(AutocastDtype::kBfloat16), [&] { expect(DType::kFloat32, 4100); },
        [&] { expect(DType::kBfloat16, 4096); });
  }
}

TEST_F(AutocastDtypeOption, RaisesSoftmaxesLossesAndNorms) {
  const Tensor x = Eager(MakeTensor({2, 2}, {1, 2, 4, 3}, DType::kFloat16));
  const Tensor target = Eager(MakeTensor({2}, {0, 1}, DType::kInt64));
  const auto expect = [&](DType dtype, double tolerance) {
    for (const auto& result : {eager::Softmax(x, 1), eager::LogSoftmax(x, 1),
                               eager::LayerNorm(x, {2}), eager::BatchNorm(x, {.training = true}),
                               eager::NllLoss(x, target), eager::CrossEntropy(x, target)}) {
      EXPECT_EQ(result.value().dtype(), dtype);
    }
    EXPECT_NEAR(Read(eager::Softmax(x, 1)).value()[0], 0.268941421, tolerance);
  };
  ExpectEffect(
      kAutocastDtype.To(AutocastDtype::kFloat16), [&] { expect(DType::kFloat16, 1e-3); },
      [&] { expect(DType::kFloat32, 1e-7); });
}

TEST_F(AutocastDtypeOption, LeavesFloat64AndACallWithOutAlone) {
  const Tensor wide = Eager(MakeTensor({1, 1}, {4097}, DType::kFloat64));
  const Tensor a = Eager(MakeTensor({1, 1}, {2049}));
  const auto expect = [&] {
    EXPECT_EQ(Read(eager::Matmul(wide, wide)).value(), Values{4097 * 4097});
    Tensor out = Eager(MakeTensor({1, 1}, {0}));
    ASSERT_TRUE(eager::Matmul(a, a, nullptr, {.out = &out}).ok());
    EXPECT_EQ(Read(out).value(), Values{2049 * 2049});
  };
  ExpectEffect(kAutocastDtype.To(AutocastDtype::kFloat16), expect, expect);
}

}  // namespace
}  // namespace kernpick::testing
