#include "tests/options/option_fixture.h"

namespace kernpick::testing {
namespace {

using config::kFloat32ConvPrecision;
using config::Precision;
using Float32ConvPrecisionOption = OptionTest;

TEST_F(Float32ConvPrecisionOption, MediumAdmitsBfloat16ForConvolutionsOnly) {
  ExpectAdmitsBfloat16(kFloat32ConvPrecision.To(Precision::kMedium), SmallConv, DeepMatmul);
}

TEST_F(Float32ConvPrecisionOption, IsPartOfTheStrategy) {
  ExpectStrategyRules(kFloat32ConvPrecision.To(Precision::kMedium), ChosenForConv);
}

TEST_F(Float32ConvPrecisionOption, HighAdmitsTf32OnAGpu) {
  ExpectAdmitsTf32(config::kFloat32ConvPrecision.To(config::Precision::kHigh), GpuConv);
  const config::ScopedOverride high(config::kFloat32ConvPrecision, config::Precision::kHigh);
  EXPECT_EQ(Chosen(GpuMatmul()), "cublaslt/algo3_split2_scheme1");
}

}  // namespace
}  // namespace kernpick::testing
