// An operator that kernpick has never heard of gets all that its own have.
#include "tests/ops/toy/gate.h"

#include <cmath>

#include "algo_cache/errors.h"
#include "algo_cache/selector.h"
#include "config/scope.h"
#include "ops/custom/candidate.h"
#include "ops/dispatch/op_problem.h"
#include "ops/operators/table.h"
#include "ops/record/recorder.h"
#include "ops/record/replay.h"
#include "ops/tensors.h"
#include "ops/worker.h"
#include "tests/support/gpu.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using algo_cache::ChoiceSource;
using algo_cache::Selector;
using algo_cache::TrialStatus;
using config::ScopedOverride;

constexpr int64_t kRows = 30;
constexpr int64_t kColumns = 40;
constexpr std::string_view kText =
    "gate float32 a=30x40 b=30x40:strides=1,30 c=30x40 d=30x40 rate=0.5 bias";

class ToyOperator : public GpuTest {
 protected:
  ToyOperator() { EXPECT_TRUE(IsOk(config::kBenchmarkKernel.Set(true))); }

  static double Value(int input, int64_t i) { return std::sin(double(i * (input + 2) + input)); }

  // Of the given results, `b` is transposed in memory.
  absl::StatusOr<std::array<OwnedArray, 2>> Call(const CallOptions& call = {}) const {
    std::vector<OwnedArray> owners;
    std::array<Array, 4> inputs;
    for (int input = 0; input < 4; ++input) {
      std::vector<double> values(kRows * kColumns);
      for (int64_t i = 0; i < kRows * kColumns; ++i)
        values[input == 1 ? i % kColumns * kRows + i / kColumns : i] = Value(input, i);
      inputs[input] =
          owners.emplace_back(On(device_, MakeTensor({kRows, kColumns}, values, dtype_)));
    }
    inputs[1].layout.strides = {1, kRows};
    std::vector<double> columns(kColumns);
    for (int64_t i = 0; i < kColumns; ++i) columns[i] = Value(4, i);
    const OwnedArray bias = On(device_, MakeTensor({kColumns}, columns, dtype_));
    return toy::Gate(inputs, 0.5, &bias.array(), call);
  }

  algo_cache::Explanation Why() const {
    algo_cache::Explanation why;
    EXPECT_TRUE(IsOk(Call({.explain = &why}).status()));
    return why;
  }

  TrialStatus StatusOf(std::string_view name) const {
    for (const algo_cache::Trial& trial : Why().trials) {
      if (trial.algorithm == name) return trial.status;
    }
    return TrialStatus::kUntried;
  }
  bool WasTimed(std::string_view name) const { return StatusOf(name) <= TrialStatus::kPruned; }

  void ExpectRightResults(double tolerance = 1e-6, const CallOptions& call = {}) const {
    std::vector<double> y;
    std::vector<double> z;
    for (int64_t i = 0; i < kRows * kColumns; ++i) {
      y.push_back(std::exp(0.5 * Value(0, i) * Value(1, i)) * std::max(Value(2, i), 0.0) +
                  Value(3, i) + Value(4, i % kColumns));
      z.push_back(Value(0, i) / (2 + Value(3, i)));
    }
    const std::array<OwnedArray, 2> results = Call(call).value();
    EXPECT_LT(Distance(results[0], MakeTensor({kRows, kColumns}, y)), tolerance);
    EXPECT_LT(Distance(results[1], MakeTensor({kRows, kColumns}, z)), tolerance);
  }

  Device device_;
  DType dtype_ = DType::kFloat32;
};

TEST_F(ToyOperator, IsRacedAcrossItsProvidersAndChecked) {
  EXPECT_EQ(Why().problem, kText);
  EXPECT_EQ(Why().source, ChoiceSource::kBenchmark);
  EXPECT_TRUE(WasTimed("gate/loop"));
  EXPECT_TRUE(WasTimed("gate/steps"));
  EXPECT_EQ(StatusOf("gate/wrong"), TrialStatus::kWrong);
  for (const char* denied : {"gate/loop", "gate/steps"}) {
    const ScopedOverride other(config::kDenyAlgorithms, {denied});
    ExpectRightResults();
  }
}

TEST_F(ToyOperator, WritesEachResultToOut) {
  const OwnedArray memory = RandomTensor({2, kRows, kColumns});
  std::array<Array, 2> out = {memory.array().Viewed(Layout::RowMajor({kRows, kColumns})),
                              memory.array().Viewed({{kRows, kColumns}, {1, kRows}})};
  EXPECT_TRUE(FailsWith(Call({.out = out.data()}), "must not overlap each other"));
  out[1].data = static_cast<float*>(out[0].data) + kRows * kColumns;
  ExpectRightResults(1e-6, {.out = out.data()});
  EXPECT_EQ(ValuesOf(out[1]), ValuesOf(Call().value()[1]));
}

TEST_F(ToyOperator, IsStored) {
  const std::string winner = Why().algorithm;
  const ops::Description description = ops::ParseDescription(kText).value();
  const auto backend = ops::Open(Device()).value();
  Selector elsewhere;
  const algo_cache::Explanation why =
      elsewhere.Explain(ops::OpProblem({description, *backend})).value();
  EXPECT_EQ(why.source, ChoiceSource::kStore);
  EXPECT_EQ(why.algorithm, winner);
  EXPECT_EQ(elsewhere.stats().benchmarks, 0);
}

TEST_F(ToyOperator, IsLocked) {
  const std::string path = folder_ / "gate.lock";
  {
    const ScopedOverride slower(config::kDenyAlgorithms, {"gate/steps"});
    ASSERT_EQ(Why().algorithm, "gate/loop");
    ASSERT_TRUE(IsOk(Selector::Global().WriteLock(path)));
  }
  const ScopedOverride locked(config::kLockFile, path);
  EXPECT_EQ(Why().source, ChoiceSource::kLock);
  EXPECT_EQ(Why().algorithm, "gate/loop");
  ExpectRightResults();
  dtype_ = DType::kFloat64;
  EXPECT_TRUE(algo_cache::IsLockError(Call().status()));
}

TEST_F(ToyOperator, IsRecordedAndTunedFromTheRecording) {
  const std::shared_ptr<Recorder> recorder = Recorder::Open("").value();
  Recorder::Start(recorder, /*selects=*/true);
  ExpectRightResults();
  ExpectRightResults();
  Recorder::Stop(*recorder);
  const auto counts = recorder->Counts();
  ASSERT_EQ(counts.size(), 1);
  const auto& [call, count] = *counts.begin();
  EXPECT_EQ(count, 2);
  const ops::Description recorded = ops::ParseDescription(call.substr(0, call.find('\n'))).value();
  EXPECT_EQ(ExplainDescription(recorded, Device(), 0)->source, ChoiceSource::kBenchmark);
  const int64_t races = Selector::Global().stats().benchmarks;
  EXPECT_EQ(Why().source, ChoiceSource::kBenchmark);
  EXPECT_EQ(Selector::Global().stats().benchmarks, races);
  EXPECT_TRUE(
      FailsWith(ops::ParseDescription("gate float32 a=2x2 b=2x2 c=2x3 d=2x2 rate=1"), "one shape"));
}

TEST_F(ToyOperator, IsRacedInTheWorker) {
  const ScopedOverride elsewhere(config::kBenchmarkWithSubprocess, true);
  const int runs = toy::RunsHere();
  EXPECT_TRUE(WasTimed("gate/loop"));
  EXPECT_EQ(StatusOf("gate/wrong"), TrialStatus::kWrong);
  // At most, the winner is checked once more here.
  EXPECT_LE(toy::RunsHere() - runs, 1);
  ExpectRightResults();
}

TEST_F(ToyOperator, ChecksEveryOutputOfAUsersCandidate) {
  const auto add = [](const char* name, int64_t spoilt) {
    const auto run = [spoilt](const CustomCall& call) {
      const std::vector<Array>& in = call.inputs;
      KP_RETURN_IF_ERROR(
          toy::Gate({in[0], in[1], in[2], in[3]}, 0.5, nullptr, {.out = call.outputs.data()})
              .status());
      if (spoilt >= 0) static_cast<float*>(call.outputs[1].data)[spoilt] += 1;
      return absl::OkStatus();
    };
    return AddCandidate({.op = "gate", .name = name, .run = run}).value();
  };
  std::vector<uint64_t> added = {add("mine", -1)};
  // The usual samples take in fewer than half of the elements.
  for (const char* name : {"0", "1", "2", "3"}) added.push_back(add(name, 700 + *name));
  EXPECT_TRUE(WasTimed("mine"));
  for (const char* name : {"0", "1", "2", "3"}) EXPECT_EQ(StatusOf(name), TrialStatus::kWrong);
  for (const uint64_t number : added) RemoveCandidate(number);
}

TEST_F(ToyOperator, ServesSixteenBitDataByItsFloat32Kernels) {
  dtype_ = DType::kBfloat16;
  EXPECT_EQ(Why().algorithm, "gate/loop/via_float32");
  ExpectRightResults(2e-2);
}

TEST_F(ToyOperator, IsRacedOnAGpu) {
  device_ = kGpu;
  EXPECT_TRUE(WasTimed("gate/steps"));
  ExpectRightResults();
}

}  // namespace
}  // namespace kernpick::testing

int main(int argc, char** argv) {
  kernpick::ops::AddOperator(kernpick::toy::GateOperator());
  kernpick::ServeIfWorker(argc, argv);
  ::testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
