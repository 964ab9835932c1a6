#include "ops/matmul.h"
#include "ops/runtime/stream.h"
#include "tests/options/option_fixture.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using config::kMultiDeviceSafeMode;

class MultiDeviceSafeModeOption : public OptionTest {
 protected:
  static void ExpectWarning(std::string_view text) {
    const std::vector<std::string> warnings = TakeWarnings();
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_NE(warnings[0].find(text), std::string::npos) << warnings[0];
  }

  const OwnedArray two_ = MakeTensor({1, 1}, {2});
  const OwnedArray here_ = On(kGpu, two_);
};

TEST_F(MultiDeviceSafeModeOption, CopiesAMisplacedInput) {
  for (const Device elsewhere : {kOtherGpu, Device()}) {
    const OwnedArray there = On(elsewhere, two_);
    const std::string facts = "a is on cuda:0 and b is on " + elsewhere.Name();
    ExpectEffect(
        kMultiDeviceSafeMode.To(true), [&] { EXPECT_TRUE(FailsWith(Matmul(here_, there), facts)); },
        [&] {
          const OwnedArray product = Matmul(here_, there).value();
          EXPECT_EQ(product.array().device, kGpu);
          EXPECT_EQ(ValuesOf(product), std::vector<double>{4});
          ExpectWarning(facts);
        });
  }
}

TEST_F(MultiDeviceSafeModeOption, CopiesAMisplacedBiasAndOut) {
  const config::ScopedOverride safe(kMultiDeviceSafeMode, true);
  const OwnedArray column = On(kGpu, MakeTensor({2, 1}, {1, 2}));
  const OwnedArray bias = On(kOtherGpu, MakeTensor({2, 1}, {10, 20}));
  for (const Device elsewhere : {kOtherGpu, Device()}) {
    const OwnedArray store = On(elsewhere, MakeTensor({3}, {0, 0, 0}));
    const Array out = store.array().Viewed({{2, 1}, {2, 1}});
    ASSERT_TRUE(Matmul(column, here_, &bias.array(), {.out = &out}).ok());
    EXPECT_EQ(ValuesOf(store), (std::vector<double>{12, 0, 24}));
    EXPECT_EQ(TakeWarnings().size(), 2);
  }
}

TEST_F(MultiDeviceSafeModeOption, LeavesAStreamOfAnotherGpu) {
  const StreamScope scope(NewStream(kOtherGpu));
  ExpectEffect(
      kMultiDeviceSafeMode.To(true),
      [&] { EXPECT_TRUE(FailsWith(Matmul(here_, here_), "the stream belongs to cuda:1")); },
      [&] {
        EXPECT_EQ(ValuesOf(Matmul(here_, here_).value()), std::vector<double>{4});
        ExpectWarning("default stream of cuda:0");
      });
}

TEST_F(MultiDeviceSafeModeOption, NoticesAnotherCurrentDeviceAndLeavesItCurrent) {
  const CurrentDevice current(kOtherGpu);
  const auto multiply = [&] {
    EXPECT_EQ(ValuesOf(Matmul(here_, here_).value()), std::vector<double>{4});
    CUdevice device = -1;
    cuCtxGetDevice(&device);
    EXPECT_EQ(device, 1);
  };
  ExpectEffect(
      kMultiDeviceSafeMode.To(true),
      [&] {
        multiply();
        EXPECT_TRUE(TakeWarnings().empty());
      },
      [&] {
        multiply();
        ExpectWarning("the current device is cuda:1");
      });
}

TEST_F(MultiDeviceSafeModeOption, AsksWhereMemoryReallyIs) {
  const config::ScopedOverride safe(kMultiDeviceSafeMode, true);
  const OwnedArray there = On(kOtherGpu, two_);
  const auto mislabelled = [](const Array& array) {
    return Array{array.data, array.dtype, array.layout, kGpu};
  };
  EXPECT_TRUE(FailsWith(Matmul(here_, mislabelled(there)),
                        "b is said to be on cuda:0, but its memory is on cuda:1"));
  EXPECT_TRUE(FailsWith(Matmul(mislabelled(two_), here_), "its memory is on no GPU"));
}

TEST_F(MultiDeviceSafeModeOption, WhileOffASecondGpuWarnsOnce) {
  InNewProcess([&] {
    const OwnedArray there = On(kOtherGpu, two_);
    const auto use_both = [&] {
      for (const OwnedArray& operand : {here_, there, there, here_}) {
        EXPECT_EQ(ValuesOf(Matmul(operand, operand).value()), std::vector<double>{4});
      }
    };
    {
      const config::ScopedOverride safe(kMultiDeviceSafeMode, true);
      use_both();
      EXPECT_TRUE(TakeWarnings().empty());
    }
    use_both();
    ExpectWarning("now runs on cuda:1 as well as on cuda:0");
    EXPECT_STREQ(standin_take_violations(), "");
  });
}

}  // namespace
}  // namespace kernpick::testing
