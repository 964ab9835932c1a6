// Every candidate, on random problems and strides, against the CPU's float64 result.
#include <random>
#include <set>

#include "config/scope.h"
#include "ops/conv.h"
#include "ops/matmul.h"
#include "ops/runtime/finishing.h"
#include "ops/tensors.h"
#include "tests/support/gpu.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using Operator =
    std::function<absl::StatusOr<OwnedArray>(const std::vector<Array>&, const CallOptions&)>;

class GpuOperators : public GpuTest {
 protected:
  int64_t Between(int64_t least, int64_t most) {
    return std::uniform_int_distribution(least, most)(random_);
  }
  bool OneIn(int64_t n) { return Between(1, n) == 1; }

  // Dimensions nested in any order, perhaps with gaps, reversed, or off the usual alignment.
  Array Scattered(const Dims& shape, DType dtype, bool may_broadcast) {
    Dims order(shape.size());
    std::iota(order.rbegin(), order.rend(), 0);
    if (OneIn(2)) std::ranges::shuffle(order, random_);
    Layout layout = {shape, shape};
    int64_t start = OneIn(4) ? 1 : 0;
    int64_t stride = 1;
    for (const int64_t i : order) {
      layout.strides[i] = may_broadcast && OneIn(12) ? 0 : stride;
      if (OneIn(12)) start += std::exchange(layout.strides[i], -layout.strides[i]) * (shape[i] - 1);
      stride *= shape[i] + (OneIn(8) ? 1 : 0);
    }
    Array array = owners_.emplace_back(GpuRandom({stride + 1}, dtype)).array().Viewed(layout);
    array.data = static_cast<std::byte*>(array.data) + start * ElementBytes(dtype);
    return array;
  }

  void Check(const std::vector<Dims>& shapes, const Operator& op) {
    const auto dtype = static_cast<DType>(Between(0, 3));
    std::vector<Array> operands;
    std::vector<Array> wide;
    for (const Dims& shape : shapes) {
      operands.push_back(Scattered(shape, dtype, true));
      wide.push_back(
          owners_.emplace_back(CopyAs(operands.back(), DType::kFloat64, Device()).value()));
    }
    const absl::StatusOr<OwnedArray> expected = op(wide, {});
    if (!expected.ok() || Distance(*expected, *expected) != 0)
      return;  // Bad shapes, or only padding.
    const Operation run = [&](const CallOptions& call) { return op(operands, call); };
    const algo_cache::Explanation explanation = Explain(run);
    SCOPED_TRACE(explanation.problem);
    const Array out = Scattered(expected->array().shape(), dtype, false);
    config::StringList denied;
    int ran = 0;
    // With those before it denied, each is the heuristic's first.
    for (const algo_cache::Trial& trial : explanation.trials) {
      const config::ScopedOverride scope(config::kDenyAlgorithms, denied);
      denied.push_back(trial.algorithm);
      const bool refuses = trial.algorithm.starts_with("cudnn/eng3") ||
                           trial.algorithm.starts_with("cublaslt/algo7");
      if (refuses || trial.status == algo_cache::TrialStatus::kExcluded) continue;
      const OwnedArray result = run({.out = OneIn(2) ? &out : nullptr}).value();
      EXPECT_EQ(result.array().device, kGpu);
      constexpr std::array kLimits = {1e-6, 4e-3, 3e-2, 1e-14};
      EXPECT_LE(Distance(result, *expected), kLimits.at(static_cast<size_t>(dtype)))
          << trial.algorithm;
      EXPECT_EQ(Chosen(run), trial.algorithm);
      ran_.insert(trial.algorithm);
      ++ran;
    }
    EXPECT_GE(ran, 3);
    owners_.clear();
  }

  std::mt19937 random_{static_cast<unsigned>(GTEST_FLAG_GET(random_seed))};
  std::vector<OwnedArray> owners_;
  std::set<std::string> ran_;
};

TEST_F(GpuOperators, Convolve) {
  for (int round = 0; round < 45; ++round) {
    const int64_t groups = OneIn(3) ? Between(2, 3) : 1;
    Dims x = {Between(1, 2), groups * Between(1, 3)};
    Dims w = {groups * Between(1, 3), x[1] / groups};
    ConvParams params = {.stride = {}, .padding = {}, .dilation = {}, .groups = groups};
    for (int64_t rank = Between(1, 3), i = 0; i < rank; ++i) {
      x.push_back(Between(3, 9 - rank));
      w.push_back(Between(1, 3));
      params.stride.push_back(Between(1, 2));
      params.dilation.push_back(OneIn(4) ? 2 : 1);
      params.padding.push_back({Between(0, 2), Between(0, 1)});
    }
    const absl::StatusOr<OwnedArray> y = Conv(RandomTensor(x), RandomTensor(w), nullptr, params);
    if (!y.ok()) continue;
    if (round % 3 == 0) {
      Check({x, w, {w[0]}}, [&](const auto& in, const CallOptions& call) {
        return Conv(in[0], in[1], round % 2 == 0 ? &in[2] : nullptr, params, call);
      });
    } else if (round % 3 == 1) {
      Check({y->array().shape(), w}, [&](const auto& in, const CallOptions& call) {
        return ConvBackwardData(in[0], in[1], x, params, call);
      });
    } else {
      Check({x, y->array().shape()}, [&](const auto& in, const CallOptions& call) {
        return ConvBackwardFilter(in[0], in[1], w, params, call);
      });
    }
  }
  for (const char* name : {"cudnn/eng0", "cudnn/eng22", "cudnn/eng40", "cudnn/eng50",
                           "cudnn/eng61/via_nhwc", "cudnn/eng13_k2=-1/via_nchw"}) {
    EXPECT_TRUE(ran_.contains(name)) << name;
  }
}

TEST_F(GpuOperators, Multiply) {
  for (int round = 0; round < 60; ++round) {
    const auto size = [&] { return OneIn(2) ? 8 * Between(1, 2) : Between(1, 5); };
    Dims a = {size(), size()};
    Dims b = {a[1], size()};
    const Dims bias = OneIn(4) ? Dims{a[0], 1} : Dims{b[1]};
    for (int64_t i = Between(0, 3); i > 0; --i) {
      const int64_t batch = Between(2, 3);
      a.insert(a.begin(), OneIn(4) ? 1 : batch);
      b.insert(b.begin(), OneIn(4) ? 1 : batch);
    }
    Check({a, b, bias}, [&](const auto& in, const CallOptions& call) {
      return Matmul(in[0], in[1], round % 2 == 0 ? &in[2] : nullptr, call);
    });
  }
  EXPECT_TRUE(ran_.contains("cublaslt/algo2_tile23"));
  EXPECT_TRUE(ran_.contains("cublaslt/algo1/then_bias"));
}

TEST_F(GpuOperators, FinishWithAnyEpilogue) {
  for (int round = 0; round < 88; ++round) {
    const bool is_conv = round % 2 == 0;
    const auto size = [&] { return OneIn(2) ? 8 : Between(2, 5); };
    const int64_t channels = size();
    const Dims result =
        is_conv ? Dims{2, channels, size(), 3} : Dims{Between(1, 2), 2, size(), channels};
    const Dims first = is_conv ? Dims{2, 3, result[2], 3} : Dims{result[0], 2, result[2], 8};
    const Dims second = is_conv ? Dims{channels, 3, 3, 3} : Dims{result[0], 1, 8, channels};
    const auto kind = static_cast<Activation::Kind>(round % Activation::kNames.size());
    const bool has_residual = OneIn(2) || kind == Activation::Kind::kNone;
    const int64_t affine = Between(0, 2);  // Nothing, a bias, or a scale and a shift.
    Check({first, second, {channels}, {channels}, result}, [&](const auto& in, CallOptions call) {
      const DType wide = ops::Finishing::ScaleType(in[0].dtype);
      const OwnedArray scale = CopyAs(in[3], wide, in[0].device).value();
      const OwnedArray shift = CopyAs(in[2], wide, in[0].device).value();
      call.scale = affine == 2 ? &scale.array() : nullptr;
      call.shift = affine == 2 ? &shift.array() : nullptr;
      call.residual = has_residual ? &in[4] : nullptr;
      call.activation = {kind, 0.25};
      const Array* const bias = affine == 1 ? &in[2] : nullptr;
      return is_conv ? Conv(in[0], in[1], bias, {.padding = {{1, 1}}}, call)
                     : Matmul(in[0], in[1], bias, call);
    });
  }
  EXPECT_TRUE(ran_.contains("cudnn/eng41/fused"));
  EXPECT_TRUE(ran_.contains("cublaslt/algo2_tile23/fused"));
}

TEST_F(GpuTest, AnEmptySumGivesZerosOrTheBias) {
  const OwnedArray dw =
      ConvBackwardFilter(GpuRandom({0, 1, 3}), GpuRandom({0, 1, 2}), {1, 1, 2}).value();
  EXPECT_EQ(ValuesOf(dw), (std::vector<double>{0, 0}));
  const OwnedArray bias = On(kGpu, MakeTensor({2}, {3, 4}));
  const OwnedArray c = Matmul(GpuRandom({2, 0}), GpuRandom({0, 2}), &bias.array()).value();
  EXPECT_EQ(ValuesOf(c), (std::vector<double>{3, 4, 3, 4}));
  const OwnedArray none = Matmul(GpuRandom({0, 2}), GpuRandom({2, 2})).value();
  EXPECT_EQ(none.array().shape(), (Dims{0, 2}));
  EXPECT_EQ(none.array().device, kGpu);
}

TEST_F(GpuTest, AlignmentNeverChangesTheProblem) {
  const OwnedArray store = GpuRandom({65});
  const OwnedArray b = GpuRandom({8, 8});
  const auto at = [&](int64_t offset) -> Operation {
    Array a = store.array().Viewed(Layout::RowMajor({8, 8}));
    a.data = static_cast<std::byte*>(a.data) + offset;
    return [a, &b](const CallOptions& call) { return Matmul(a, b, nullptr, call); };
  };
  EXPECT_EQ(Explain(at(0)).ToTable(), Explain(at(4)).ToTable());
  EXPECT_TRUE(FailsWith(at(2)({}), "a is on a GPU, so its address must be a multiple"));
}

}  // namespace
}  // namespace kernpick::testing
