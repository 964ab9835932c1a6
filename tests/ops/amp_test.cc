#include <cmath>
#include <limits>

#include "gtest/gtest.h"
#include "ops/amp/scaler.h"
#include "ops/amp/unscale.h"
#include "tests/support/fixture.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

absl::Status Iterate(amp::GradScaler& scaler, bool overflows) {
  scaler.FinishUnscale(1, overflows ? kInfinity : 4);
  EXPECT_EQ(scaler.Step(1).value().skipped, overflows);
  return scaler.Update();
}

TEST(GradScaler, StaysBetweenItsLimitsAndGivesUpAtTheFloor) {
  amp::GradScaler scaler;
  ASSERT_TRUE(scaler.Load({.growth_interval = 1, .min_scale = 0.375, .max_scale = 3}, {1}).ok());
  for (const auto& [overflows, scale] :
       {std::pair(false, 2.0), {false, 3}, {false, 3}, {true, 1.5}, {true, 0.75}, {true, 0.375}}) {
    EXPECT_TRUE(Iterate(scaler, overflows).ok());
    EXPECT_EQ(scaler.state().scale, scale);
  }
  for (int i = 1; i < amp::GradScaler::kMostOverflowsAtFloor; ++i)
    EXPECT_TRUE(Iterate(scaler, true).ok());
  EXPECT_TRUE(FailsWith(Iterate(scaler, true), "50 steps in a row"));
  EXPECT_TRUE(Iterate(scaler, false).ok());
  EXPECT_EQ(scaler.state().overflows_at_floor, 0);
  EXPECT_EQ(scaler.stats().backoffs, 3);
}

TEST(Unscale, SeesEveryElement) {
  for (const int64_t count : {0, 1, 15, 16, 17, 32769}) {
    const OwnedArray memory = MakeTensor({count}, std::vector<double>(count, 6));
    Tensor gradient = Tensor::Borrow(memory);
    EXPECT_EQ(amp::Unscale(gradient, 0.5F).value(), 9 * count);
    EXPECT_EQ(ValuesOf(memory), std::vector<double>(count, 3));
    auto* const values = static_cast<float*>(memory.array().data);
    for (int64_t i = 0; i < count; i += 1 + count / 32 * 8) {
      values[i] = i % 2 == 0 ? std::nanf("") : -std::numeric_limits<float>::infinity();
      EXPECT_FALSE(std::isfinite(amp::Unscale(gradient, 1).value())) << i << " of " << count;
      values[i] = std::numeric_limits<float>::max();
      EXPECT_TRUE(std::isfinite(amp::Unscale(gradient, 1).value()));
    }
  }
}

TEST(Unscale, ChangesNoOtherTensor) {
  for (const DType dtype : {DType::kFloat32, DType::kBfloat16, DType::kFloat64}) {
    Tensor gradient = Eager(MakeTensor({2}, {6, 8}, dtype));
    const Tensor copy = gradient;
    EXPECT_EQ(amp::Unscale(gradient, 0.5F).value(), 25);
    EXPECT_EQ(Read(gradient).value(), (std::vector<double>{3, 4}));
    EXPECT_EQ(Read(copy).value(), (std::vector<double>{6, 8}));
  }
}

}  // namespace
}  // namespace kernpick::testing
