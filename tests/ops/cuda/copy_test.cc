// The copy kernel, built for the host, against the compiler's own conversions.
#include <cmath>
#include <cstring>
#include <limits>

#include "ops/tensors.h"
#include "tests/support/gpu.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

template <typename To, typename From>
std::vector<To> CastOnGpu(std::vector<From> values, DType from, DType to) {
  const Array host = {values.data(), from, Layout::RowMajor({std::ssize(values)})};
  const OwnedArray cast = CopyAs(CopyAs(host, from, kGpu).value(), to).value();
  std::vector<To> result(values.size());
  std::memcpy(result.data(), CopyAs(cast, to, Device())->array().data, result.size() * sizeof(To));
  return result;
}

template <typename To, typename From>
void ExpectCasts(const std::vector<From>& values, DType from, DType to) {
  const std::vector<To> cast = CastOnGpu<To>(values, from, to);
  for (size_t i = 0; i < values.size(); ++i) {
    const auto expected = static_cast<double>(static_cast<To>(static_cast<double>(values[i])));
    const auto actual = static_cast<double>(cast[i]);
    const bool is_same = actual == expected && std::signbit(actual) == std::signbit(expected);
    ASSERT_TRUE(is_same || (std::isnan(actual) && std::isnan(expected)))
        << static_cast<double>(values[i]) << " became " << actual << " as " << DTypeName(to);
  }
}

// Each value, each tie, and the numbers of type Wide on either side of that tie.
template <typename Narrow, typename Wide>
void ExpectBothWays(DType narrow, DType wide) {
  std::vector<Narrow> all;
  std::vector<Wide> edges = {std::numeric_limits<Wide>::max(),
                             std::numeric_limits<Wide>::denorm_min()};
  for (int bits = 0; bits < 1 << 16; ++bits) {
    all.push_back(std::bit_cast<Narrow>(static_cast<uint16_t>(bits)));
    const auto value = static_cast<Wide>(all.back());
    const Wide below = bits % (1 << 15) == 0 ? value : static_cast<Wide>(all[bits - 1]);
    const Wide gap = std::isinf(value) ? below - static_cast<Wide>(all[bits - 2]) : value - below;
    const Wide tie = below + gap / 2;
    edges.insert(edges.end(), {value, tie, std::nextafter(tie, value), std::nextafter(tie, below)});
  }
  ExpectCasts<Wide>(all, narrow, wide);
  ExpectCasts<Narrow>(edges, wide, narrow);
}

TEST_F(GpuTest, CastsEvery16BitPatternAndTie) {
  ExpectBothWays<_Float16, float>(DType::kFloat16, DType::kFloat32);
  ExpectBothWays<_Float16, double>(DType::kFloat16, DType::kFloat64);
  ExpectBothWays<__bf16, float>(DType::kBfloat16, DType::kFloat32);
  ExpectBothWays<__bf16, double>(DType::kBfloat16, DType::kFloat64);
  ExpectCasts<float>(std::vector{1 + 0x1p-24, 1 + 0x1.8p-23, 1e300, -1e-300}, DType::kFloat64,
                     DType::kFloat32);
}

TEST_F(GpuTest, CopiesMoreDimensionsThanOneLaunchTakes) {
  const OwnedArray host = RandomTensor(Dims(10, 3));
  Layout corners = host.array().layout;
  corners.shape = Dims(10, 2);
  const OwnedArray copy = CopyAs(On(kGpu, host).array().Viewed(corners), DType::kFloat32).value();
  EXPECT_EQ(ValuesOf(copy), ValuesOf(host.array().Viewed(corners)));
}

TEST_F(GpuTest, CopiesFromOneGpuToAnother) {
  const OwnedArray host = RandomTensor({5, 19});
  const Layout transposed = {{19, 5}, {1, 19}};
  const OwnedArray moved =
      CopyAs(On(kGpu, host).array().Viewed(transposed), DType::kFloat64, kOtherGpu).value();
  EXPECT_EQ(moved.array().device, kOtherGpu);
  EXPECT_EQ(ValuesOf(moved), ValuesOf(host.array().Viewed(transposed)));
}

}  // namespace
}  // namespace kernpick::testing
