#include "ops/eager.h"
#include "tests/options/option_fixture.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using config::kDisableMemoryForwarding;
using Values = std::vector<double>;
using DisableMemoryForwardingOption = OptionTest;

TEST_F(DisableMemoryForwardingOption, ViewsShareNothingUnderIt) {
  for (const Device device : {Device(), kGpu}) {
    const Tensor a = Eager(MakeTensor({2, 2}, {1, 2, 3, 4}), device);
    const auto expect_sharing = [&](bool shares) {
      const std::array<eager::Index, 1> row = {int64_t{1}};
      for (const auto& [view, values] :
           {std::pair(eager::Reshape(a, {4}).value(), Values{1, 2, 3, 4}),
            {eager::Transpose(a).value(), {1, 3, 2, 4}},
            {eager::BroadcastTo(a, {2, 2, 2}).value(), {1, 2, 3, 4, 1, 2, 3, 4}},
            {eager::Slice(a, row).value(), {3, 4}},
            {eager::AsType(a, a.dtype()).value(), {1, 2, 3, 4}}}) {
        EXPECT_EQ(eager::SharesMemory(a, view), shares);
        EXPECT_EQ(Read(view).value(), values);
      }
    };
    ExpectEffect(
        kDisableMemoryForwarding.To(true), [&] { expect_sharing(true); },
        [&] { expect_sharing(false); });
  }
}

TEST_F(DisableMemoryForwardingOption, UpdatesReuseNothingUnderIt) {
  const auto expect_reuse = [](bool reuses) {
    Tensor a = Eager(MakeTensor({2}, {1, 2}));
    const View before = a.stored();
    ASSERT_TRUE(IsOk(eager::Update(a, eager::Arithmetic::kAdd, 10.0)));
    EXPECT_EQ(a.stored().storage == before.storage, reuses);
    const View between = a.stored();
    ASSERT_TRUE(IsOk(eager::Assign(a, std::array<eager::Index, 1>{int64_t{0}}, 5.0)));
    EXPECT_EQ(a.stored().storage == between.storage, reuses);
    EXPECT_EQ(Read(a).value(), (Values{5, 12}));
  };
  ExpectEffect(
      kDisableMemoryForwarding.To(true), [&] { expect_reuse(true); }, [&] { expect_reuse(false); });
}

}  // namespace
}  // namespace kernpick::testing
