#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using config::kFloat32ConvPrecision;
using config::Precision;

TEST_F(OptionTest, MediumAdmitsBfloat16ForConvolutionsOnly) {
  ExpectAdmitsBfloat16(kFloat32ConvPrecision.To(Precision::kMedium), SmallConv, DeepMatmul);
}

TEST_F(OptionTest, IsPartOfTheStrategy) {
  ExpectStrategyRules(kFloat32ConvPrecision.To(Precision::kMedium), ChosenForConv);
}

}  // namespace
}  // namespace kernpick::testing
