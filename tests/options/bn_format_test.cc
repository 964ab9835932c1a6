#include "ops/eager.h"
#include "tests/options/option_fixture.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using config::BnFormat;
using config::kBnFormat;
using Values = std::vector<double>;
using BnFormatOption = OptionTest;

absl::StatusOr<Values> Trained(const Tensor& x, const Tensor* weight = nullptr) {
  const absl::StatusOr<Tensor> y =
      eager::BatchNorm(x, {.training = true}, {.weight = weight, .epsilon = 0});
  return y.ok() ? Read(y) : y.status();
}

const Values kByRows = {-1, 1, -1, 1};
const Values kByColumns = {-1, -1, 1, 1};

TEST_F(BnFormatOption, MovesTheChannelAxis) {
  for (const Device device : {Device(), kGpu}) {
    const Tensor x = Eager(MakeTensor({1, 2, 1, 2}, {1, 3, 5, 7}), device);
    Tensor mean = Eager(MakeTensor({2}, {1, 5}), device);
    Tensor variance = Eager(MakeTensor({2}, {1, 4}), device);
    const auto expect = [&](const Values& trained, const Values& inferred) {
      EXPECT_EQ(Trained(x).value(), trained);
      EXPECT_EQ(Read(eager::BatchNorm(x, {&mean, &variance}, {.epsilon = 0})).value(), inferred);
    };
    ExpectEffect(
        kBnFormat.To(BnFormat::kDim111c), [&] { expect(kByRows, {0, 2, 0, 1}); },
        [&] { expect(kByColumns, {0, -1, 4, 1}); });
  }
}

TEST_F(BnFormatOption, SetsTheParametersShape) {
  const Tensor x = Eager(MakeTensor({1, 2, 1, 2}, {1, 3, 5, 7}));
  const Tensor weight = Eager(MakeTensor({1, 1, 1, 2}, {1, 10}));
  ExpectEffect(
      kBnFormat.To(BnFormat::kDim111c),
      [&] {
        EXPECT_TRUE(FailsWith(Trained(x, &weight), R"((1, 2, 1, 1), as bn_format is "dim_1c11")"));
      },
      [&] { EXPECT_EQ(Trained(x, &weight).value(), (Values{-1, -10, 1, 10})); });
}

TEST_F(BnFormatOption, GovernsNeitherATaggedTensorNorAnotherLibrarysArray) {
  const OwnedArray data = MakeTensor({1, 2, 1, 2}, {1, 3, 5, 7});
  const auto expect = [&] {
    EXPECT_EQ(Trained(Eager(data, {}, Format::kNhwc)).value(), kByColumns);
    EXPECT_EQ(Trained(Tensor::Borrow(data)).value(), kByRows);
  };
  ExpectEffect(kBnFormat.To(BnFormat::kDim111c), expect, expect);
}

}  // namespace
}  // namespace kernpick::testing
