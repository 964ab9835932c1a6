#include "ops/eager.h"
#include "tests/options/option_fixture.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using config::kAsyncLevel;
using enum eager::Arithmetic;
using Attempt = std::function<absl::StatusOr<Tensor>()>;
using AsyncLevelOption = OptionTest;

void ExpectAtTheCall(const Attempt& attempt, std::string_view text) {
  const absl::Status status = attempt().status();
  EXPECT_TRUE(FailsWith(status, text));
  EXPECT_FALSE(IsAsyncError(status));
  EXPECT_TRUE(IsOk(eager::Sync()));
}

void ExpectLater(const Attempt& attempt, std::string_view text) {
  const Tensor result = attempt().value();
  for (int read = 0; read < 2; ++read) EXPECT_TRUE(FailsWith(CauseOf(Read(result).status()), text));
  EXPECT_TRUE(IsAsyncError(Read(result).status()));
  EXPECT_TRUE(IsOk(eager::Sync()));
  ASSERT_TRUE(attempt().ok());
  EXPECT_TRUE(FailsWith(eager::Sync(), text));
  EXPECT_TRUE(IsOk(eager::Sync()));
}

// Small operators run inline, and large ones in the queue.
void ForEachTensor(const std::function<void(const Tensor&)>& check) {
  for (const Device device : {Device(), kGpu}) {
    for (const int64_t size : {2, 130}) check(Eager(RandomTensor({size, size}), device));
  }
}

TEST_F(AsyncLevelOption, AShapeErrorIsAlwaysAtTheCall) {
  for (const int64_t level : {0, 1, 2}) {
    const config::ScopedOverride scope(kAsyncLevel, level);
    ForEachTensor([](const Tensor& a) {
      const Tensor other = Eager(RandomTensor({3}), a.device());
      ExpectAtTheCall([&] { return eager::Matmul(a, other); }, "has 3 rows");
      ExpectAtTheCall([&] { return eager::Compute(a, kAdd, other); }, "do not broadcast");
    });
  }
}

TEST_F(AsyncLevelOption, ABadIndexWaitsOnlyAtLevel2) {
  ForEachTensor([](const Tensor& a) {
    const Tensor index = Eager(MakeTensor({1}, {999}, DType::kInt32), a.device());
    const Attempt take = [&] { return eager::Take(a, index, 0); };
    for (const int64_t level : {0, 1}) {
      ExpectEffect(
          kAsyncLevel.To(level), [&] { ExpectLater(take, "index 999 is out of range"); },
          [&] { ExpectAtTheCall(take, "take: index 999 is out of range"); });
    }
  });
}

TEST_F(AsyncLevelOption, ADeviceErrorIsAtTheCallOnlyAtLevel0) {
  const config::ScopedOverride nothing_legal(config::kDenyAlgorithms, {"*"});
  for (const int64_t level : {1, 2}) {
    ASSERT_TRUE(IsOk(kAsyncLevel.Set(level)));
    ForEachTensor([](const Tensor& a) {
      const Attempt product = [&] { return eager::Matmul(a, a); };
      ExpectEffect(
          kAsyncLevel.To(0), [&] { ExpectLater(product, "no algorithm can run"); },
          [&] { ExpectAtTheCall(product, "no algorithm can run"); });
    });
  }
}

TEST_F(AsyncLevelOption, Level0WaitsForTheGpu) {
  const Tensor a = Eager(RandomTensor({2, 2}), kGpu);
  const auto waits = [&] {
    return Counted("cuEventSynchronize", [&] { EXPECT_TRUE(eager::Relu(a).ok()); });
  };
  ExpectEffect(kAsyncLevel.To(0), [&] { EXPECT_EQ(waits(), 0); }, [&] { EXPECT_EQ(waits(), 1); });
}

TEST_F(AsyncLevelOption, ADeferredErrorNamesItsCall) {
  const Tensor a = Eager(RandomTensor({2, 8}), kGpu);
  const Tensor b = Eager(RandomTensor({8, 4}), kGpu);
  ASSERT_TRUE(Read(eager::Matmul(a, b)).ok());
  standin_set("fail:cublasLtMatmul", 13);
  const absl::Status error = Read(eager::Matmul(a, b)).status();
  const std::string line = "async_level_test.cc:" + std::to_string(__LINE__ - 1);
  EXPECT_TRUE(FailsWith(
      error, "matmul of float32 (2, 8), float32 (8, 4) on cuda:0 (algorithm: cublaslt/algo3"));
  EXPECT_TRUE(FailsWith(error, line));
}

}  // namespace
}  // namespace kernpick::testing
