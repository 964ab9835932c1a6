#include "ops/eager.h"
#include "tests/options/option_fixture.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using config::kAutoFormatConvert;
using Values = std::vector<double>;
using AutoFormatConvertOption = OptionTest;

TEST_F(AutoFormatConvertOption, ShowsAnNhwcTensorInNchwOrder) {
  const Tensor x = Eager(MakeTensor({1, 1, 3, 2}, {1, 2, 3, 4, 5, 6}), {}, Format::kNhwc);
  const std::array<eager::Index, 2> second = {eager::Ellipsis(), int64_t{1}};
  ExpectEffect(
      kAutoFormatConvert.To(true),
      [&] {
        EXPECT_EQ(x.shape(), (Dims{1, 1, 3, 2}));
        EXPECT_EQ(Read(eager::Reshape(x, {-1})).value(), (Values{1, 2, 3, 4, 5, 6}));
        EXPECT_EQ(Read(eager::Slice(x, second)).value(), (Values{2, 4, 6}));
        EXPECT_EQ(Read(eager::Sum(x, Dims{3})).value(), (Values{3, 7, 11}));
      },
      [&] {
        EXPECT_EQ(x.shape(), (Dims{1, 2, 1, 3}));
        EXPECT_EQ(Read(x).value(), (Values{1, 3, 5, 2, 4, 6}));
        EXPECT_EQ(Read(eager::Reshape(x, {-1})).value(), (Values{1, 3, 5, 2, 4, 6}));
        EXPECT_EQ(Read(eager::Slice(x, second)).value(), (Values{3, 4}));
        EXPECT_EQ(Read(eager::Sum(x, Dims{3})).value(), (Values{9, 12}));
      });
}

TEST_F(AutoFormatConvertOption, ConvolutionsFollowTheTagEitherWay) {
  const Tensor x = Eager(MakeTensor({1, 1, 3, 2}, {1, 2, 3, 4, 5, 6}), {}, Format::kNhwc);
  const Tensor w = Eager(MakeTensor({1, 2, 1, 1}, {1, 10}));
  const auto expect = [&](const Dims& shape) {
    const Tensor y = eager::Conv(x, w).value();
    EXPECT_EQ(y.format(), Format::kNhwc);
    EXPECT_EQ(y.shape(), shape);
    EXPECT_EQ(Read(y).value(), (Values{21, 43, 65}));
    EXPECT_EQ(eager::ConvBackwardData(y, w, x.shape())->shape(), x.shape());
    EXPECT_EQ(eager::Transpose(y)->format(), Format::kNchw);
  };
  ExpectEffect(
      kAutoFormatConvert.To(true), [&] { expect({1, 1, 3, 1}); }, [&] { expect({1, 1, 1, 3}); });
}

TEST_F(AutoFormatConvertOption, LeavesAnUntaggedTensorAlone) {
  const config::ScopedOverride converting(kAutoFormatConvert, true);
  EXPECT_EQ(Eager(RandomTensor({1, 2, 3, 4})).shape(), (Dims{1, 2, 3, 4}));
}

}  // namespace
}  // namespace kernpick::testing
