#include "ops/eager/queue.h"

#include <latch>
#include <thread>

#include "config/errors.h"
#include "config/scope.h"
#include "ops/eager.h"
#include "ops/eager/caller.h"
#include "tests/support/gpu.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using enum eager::Arithmetic;
using Values = std::vector<double>;

constexpr int64_t kLarge = 20000;  // Too many elements to run inline.

// Nothing that is queued runs while this exists.
class Stall {
 public:
  Stall() {
    EXPECT_TRUE(queue::Push([gate = gate_] { gate->wait(); }).ok());
  }
  ~Stall() { gate_->count_down(); }

 private:
  std::shared_ptr<std::latch> gate_ = std::make_shared<std::latch>(1);
};

// Gives up at its first wait.
class Impatient : public Caller {
  void Unlocked(absl::FunctionRef<void()> work) override { work(); }
  bool Interrupted() override { return true; }
  std::string Line() override { return "here"; }
};

class Queue : public GpuTest {
 protected:
  static Tensor Filled(double value, Device device = {}) {
    return Eager(MakeTensor({kLarge}, Values(kLarge, value)), device);
  }
  static Tensor TakeOne(const Tensor& a, double index) {
    return eager::Take(a, Eager(MakeTensor({1}, {index}, DType::kInt64), a.device())).value();
  }
};

TEST_F(Queue, BlocksTheSubmitterWhenFullAndLosesNothing) {
  Tensor count = Filled(0);
  size_t accepted = 0;
  {
    const Stall stall;
    const Impatient caller;
    while (accepted <= queue::kCapacity && eager::Update(count, kAdd, 1.0).ok()) ++accepted;
    EXPECT_TRUE(absl::IsCancelled(Read(count).status()));
    EXPECT_TRUE(absl::IsCancelled(eager::Sync()));
  }
  EXPECT_EQ(accepted, queue::kCapacity - 1);
  EXPECT_EQ(Read(count).value(), Values(kLarge, static_cast<double>(accepted)));
}

TEST_F(Queue, WorkKeepsTheOptionsOfItsSubmission) {
  const Tensor a = Filled(1);
  std::optional<Stall> stall(std::in_place);
  const Tensor before = eager::Matmul(a, a).value();
  Tensor inside;
  {
    const config::ScopedOverride scope(config::kDenyAlgorithms, {"*"});
    inside = eager::Matmul(a, a).value();
  }
  ASSERT_TRUE(IsOk(config::kDenyAlgorithms.Set({"*", "later"})));
  stall.reset();
  EXPECT_EQ(Read(before).value(), Values{kLarge});
  EXPECT_TRUE(FailsWith(Read(inside), "deny_algorithms"));
}

TEST_F(Queue, AWriteInPlaceWaitsForQueuedReaders) {
  Tensor small = Eager(MakeTensor({1}, {1}));
  const Tensor large = Filled(10);
  std::optional<Stall> stall(std::in_place);
  const Tensor sum = eager::Compute(large, kAdd, small).value();
  const View storage = small.stored();
  ASSERT_TRUE(IsOk(eager::Update(small, kAdd, 1.0)));
  EXPECT_EQ(small.stored().storage, storage.storage);
  stall.reset();
  EXPECT_EQ(Read(sum).value(), Values(kLarge, 11));
  EXPECT_EQ(Read(small).value(), Values{2});
}

TEST_F(Queue, OtherLibrariesMemoryIsNeverQueued) {
  const OwnedArray theirs = MakeTensor({kLarge}, Values(kLarge, 1));
  Tensor borrowed = Tensor::Borrow(theirs);
  Tensor exported = Filled(3);
  const OwnedArray alias = eager::Export(exported).value();
  const Stall stall;
  const Impatient caller;
  ASSERT_TRUE(IsOk(eager::Update(borrowed, kAdd, 1.0)));
  ASSERT_TRUE(IsOk(eager::Update(exported, kAdd, 1.0)));
  EXPECT_EQ(ValuesOf(theirs)[0] + 10 * ValuesOf(alias)[0], 42);
  EXPECT_EQ(Read(eager::Matmul(borrowed, borrowed)).value(), Values{4 * kLarge});
}

TEST_F(Queue, OnlyDependentResultsArePoisonedAndSyncGoesInOrder) {
  const Tensor a = Filled(1);
  std::optional<Stall> stall(std::in_place);
  const Tensor first = TakeOne(a, 70001);
  TakeOne(Eager(MakeTensor({1}, {1})), 70002);  // Inline, so it fails before the first does.
  const Tensor third = TakeOne(a, 70003);
  const Tensor dependent = eager::Compute(a, kAdd, third).value();
  const Tensor independent = TakeOne(a, 5);
  stall.reset();
  EXPECT_EQ(Read(independent).value(), Values{1});
  EXPECT_TRUE(FailsWith(Read(dependent), "70003"));
  EXPECT_TRUE(FailsWith(eager::Sync(), "70001"));
  EXPECT_TRUE(FailsWith(eager::Sync(), "70002"));
  EXPECT_TRUE(IsOk(eager::Sync()));
  EXPECT_TRUE(FailsWith(Read(first), "70001"));
  const config::ScopedOverride at_once(config::kAsyncLevel, 0);
  EXPECT_TRUE(IsAsyncError(eager::Relu(first).status()));
}

TEST_F(Queue, TakesEightSubmittersAtOnce) {
  const Tensor shared = eager::Compute(Filled(0), kAdd, 1.0).value();
  std::vector<std::jthread> threads;
  threads.reserve(8);
  for (int thread = 0; thread < 8; ++thread) {
    threads.emplace_back([&, thread] {
      const config::ScopedOverride level(config::kAsyncLevel, thread < 6 ? 2 : thread - 6);
      Tensor total = shared;
      for (int step = 1; step <= 50; ++step) {
        const Tensor view = eager::Reshape(total, {-1, 4}).value();
        EXPECT_TRUE(IsOk(eager::Update(total, kAdd, shared)));
        if (step % 25 != 0) continue;
        EXPECT_EQ(Read(TakeOne(view, 3)).value(), Values{static_cast<double>(step)});
        if (thread >= 6) continue;
        EXPECT_TRUE(FailsWith(Read(TakeOne(total, 1e6)), "out of range"));
      }
      EXPECT_EQ(Read(eager::Matmul(total, shared)).value(), Values{51 * kLarge});
    });
  }
}

TEST_F(Queue, ExitFinishesItAndWarnsOfAnErrorThatNothingRead) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto program = [] {
    config::SetWarningHandler(
        [](std::string_view text) { std::fputs(std::string(text).c_str(), stderr); });
    const Tensor a = Filled(1);
    for (int i = 0; i < 50; ++i) eager::Matmul(a, a).IgnoreError();
    TakeOne(a, 70001);
    std::exit(0);
  };
  EXPECT_EXIT(program(), ::testing::ExitedWithCode(0), "nothing read this error: take of .*70001");
}

// The Python tests compare with NumPy. This gives the sanitizers every operator, on both devices.
TEST_F(Queue, TheCpuAndTheGpuAgree) {
  for (const DType dtype : {DType::kFloat32, DType::kFloat64, DType::kBfloat16}) {
    const auto run = [&](Device device) {
      const auto random = [&](const Dims& shape) {
        return Eager(RandomTensor(shape, dtype), device);
      };
      const Tensor x = eager::Transpose(random({3, 70, 2, 3}), Dims{2, 0, 3, 1}).value();
      const Tensor labels = Eager(MakeTensor({2}, {1, -100}, DType::kInt32), device);
      const Tensor weight = random({70});
      const Tensor scores = random({2, 70});
      Tensor mean = random({3});
      Tensor variance = eager::Compute(mean, kAdd, 2.0).value();
      Tensor written = x;
      EXPECT_TRUE(IsOk(eager::Assign(
          written, std::array<eager::Index, 2>{eager::Ellipsis(), eager::Range{.step = -1}},
          weight)));
      Values all;
      for (const auto& result :
           {eager::Compute(2.0, kDivide, variance), eager::Relu(written),
            eager::Mean(x, Dims{0, 3}), eager::Softmax(x, 1), eager::LogSoftmax(x, -1),
            eager::LayerNorm(x, {70}, {&weight, &weight}),
            eager::BatchNorm(x, {&mean, &variance, true}), eager::BatchNorm(x, {&mean, &variance}),
            eager::CrossEntropy(scores, labels, {&weight}), eager::Take(x, labels)}) {
        const Values values = Read(result).value();
        all.insert(all.end(), values.begin(), values.end());
      }
      return MakeTensor({std::ssize(all)}, all, DType::kFloat64);
    };
    EXPECT_LT(Distance(run(kGpu), run(Device())), dtype == DType::kFloat64   ? 1e-14
                                                  : dtype == DType::kFloat32 ? 1e-6
                                                                             : 1e-3);
  }
}

}  // namespace
}  // namespace kernpick::testing
