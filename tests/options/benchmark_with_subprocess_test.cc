#include <sys/wait.h>

#include "algo_cache/worker/worker.h"
#include "ops/custom/candidate.h"
#include "tests/options/option_fixture.h"
#include "tests/support/misbehaving.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using algo_cache::ChoiceSource;
using algo_cache::Selector;
using algo_cache::TrialStatus;
using config::kBenchmarkWithSubprocess;
using config::ScopedOverride;
using standin::EngineFault;

class BenchmarkWithSubprocess : public OptionTest {
 protected:
  BenchmarkWithSubprocess() { EXPECT_TRUE(IsOk(config::kBenchmarkKernel.Set(true))); }
  ~BenchmarkWithSubprocess() override {
    unsetenv("STANDIN");
    RestartWorker();
  }

  static void RestartWorker() { algo_cache::worker::SetCommand({"/proc/self/exe"}); }
};

class Worker : public BenchmarkWithSubprocess {
 protected:
  Worker() { EXPECT_TRUE(IsOk(kBenchmarkWithSubprocess.Set(true))); }
};

TEST_F(BenchmarkWithSubprocess, MovesTheRaceOutOfThisProcess) {
  const ScopedOverride one(config::kDenyAlgorithms, AllBut({"honest"}));
  const auto runs_in_a_race = [] {
    Selector::Global().ClearWithMeasurements();
    const int before = RunsHere();
    EXPECT_EQ(TrialOf(BaitedMatmul, "honest").status, TrialStatus::kOk);
    const int runs = RunsHere() - before;
    EXPECT_TRUE(IsBaitedProduct(BaitedMatmul({}).value()));
    EXPECT_EQ(RunsHere(), before + runs + 1);
    return runs;
  };
  ExpectEffect(
      kBenchmarkWithSubprocess.To(true), [&] { EXPECT_GT(runs_in_a_race(), 3); },
      [&] { EXPECT_EQ(runs_in_a_race(), 0); });
}

// `aborts` is the first to run.
TEST_F(Worker, EachFaultCostsItsCandidateOnly) {
  const std::map<std::string, std::pair<TrialStatus, std::string>> expected = {
      {"aborts", {TrialStatus::kCrashed, "signal 6"}},
      {"aborts_later", {TrialStatus::kCrashed, "signal 6"}},
      {"segfaults", {TrialStatus::kCrashed, ""}},  // A sanitizer turns the signal into an exit.
      {"exits", {TrialStatus::kCrashed, "exited with status 0"}},
      {"killed", {TrialStatus::kUntried, "signal 9"}},
      {"throws", {TrialStatus::kUnsupported, "no luck"}},
      {"skips_a_row", {TrialStatus::kWrong, "left 30 outputs unwritten"}},
      {"is_off", {TrialStatus::kWrong, "relative error 1.00e-02 is over the limit of 2.00e-05"}},
      {"overruns", {TrialStatus::kWrong, "wrote outside"}},
      {"overruns_workspace", {TrialStatus::kWrong, "wrote outside"}},
      {"changes_input", {TrialStatus::kWrong, "changed an input"}},
      {"varies", {TrialStatus::kWrong, "other bits on a repeat"}},
      {"honest", {TrialStatus::kOk, ""}}};
  const ScopedOverride only_custom(config::kDenyAlgorithms, {"*/*", "loops", "hangs", "dawdles"});
  const int before = RunsHere();
  EXPECT_EQ(Chosen(BaitedMatmul), "honest");
  for (const auto& [name, outcome] : expected) {
    const algo_cache::Trial trial = TrialOf(BaitedMatmul, name);
    EXPECT_EQ(trial.status, outcome.first) << name;
    EXPECT_NE(trial.reason.find(outcome.second), std::string::npos) << name << ": " << trial.reason;
  }
  EXPECT_EQ(RunsHere(), before);
  EXPECT_TRUE(IsBaitedProduct(BaitedMatmul({}).value()));
}

TEST_F(Worker, WhatCrashedIsNeverRunHereEvenWithNothingElseLeft) {
  const ScopedOverride one(config::kDenyAlgorithms, AllBut({"aborts"}));
  EXPECT_TRUE(FailsWith(BaitedMatmul({}), "aborts: died of signal 6"));
  const ScopedOverride here(kBenchmarkWithSubprocess, false);
  EXPECT_TRUE(FailsWith(BaitedMatmul({}), "aborts: died of signal 6"));
  const ScopedOverride repeatable(config::kDeterministicKernel, true);
  EXPECT_TRUE(FailsWith(BaitedMatmul({}), "aborts: died of signal 6"));
}

TEST_F(Worker, ACandidateThatItLacksIsLeftOutUnlessItAsksToRunHere) {
  const ScopedOverride few(config::kDenyAlgorithms, AllBut({"loops"}));
  for (const bool in_process : {false, true}) {
    const auto refuse = [](const CustomCall&) { return absl::AbortedError("ran here"); };
    const uint64_t late =
        AddCandidate({.op = "matmul", .name = "late", .run = refuse, .in_process = in_process})
            .value();
    EXPECT_EQ(TrialOf(BaitedMatmul, "late").status,
              in_process ? TrialStatus::kUnsupported : TrialStatus::kUntried);
    EXPECT_EQ(TrialOf(BaitedMatmul, "loops").status, TrialStatus::kOk);
    EXPECT_EQ(TakeWarnings().size(), in_process ? 0U : 1U);
    RemoveCandidate(late);
  }
}

TEST_F(Worker, IfItCannotStartThereIsOneWarningAndNoRace) {
  for (const std::vector<std::string>& command :
       std::vector<std::vector<std::string>>{{},
                                             {"/no/such/program"},
                                             {"/bin/true"},
                                             {"/bin/sh", "-c", "echo nonsense >&3; sleep 100"}}) {
    algo_cache::worker::SetCommand(command);
    Selector::Global().Clear();
    const int64_t races = Stats().benchmarks;
    EXPECT_EQ(Explain(SmallConv).source, ChoiceSource::kHeuristic);
    EXPECT_EQ(Explain(DeepMatmul).source, ChoiceSource::kHeuristic);
    EXPECT_EQ(Stats().benchmarks, races);
    EXPECT_EQ(TakeWarnings().size(), 1U);
    EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1);
  }
  const ScopedOverride here(kBenchmarkWithSubprocess, false);
  EXPECT_EQ(Explain(DeepMatmul).source, ChoiceSource::kBenchmark);
}

TEST_F(Worker, AProblemThatCannotBePackedIsNotRacedHere) {
  ScriptedProblem problem({{"guess", {2e-3}}, {"fast", {1e-3}}});
  EXPECT_EQ(Chosen(problem), "guess");
  EXPECT_TRUE(problem.TakeTimed().empty());
  EXPECT_EQ(TakeWarnings().size(), 1U);
}

TEST_F(Worker, RacesOnTheGpuAndThisProcessRunsNoEngine) {
  const Operation conv = GpuConv();
  EXPECT_EQ(
      Counted("cudnnBackendExecute", [&] { EXPECT_EQ(Chosen(conv), "cudnn/eng61/via_nhwc"); }), 0);
  const ScopedOverride unsplit(config::kDenyAlgorithms, {"*split*"});
  EXPECT_EQ(Chosen(GpuMatmul()), "cublaslt/algo2_tile23");
}

TEST_F(Worker, AnEngineThatTakesTheDeviceOrTheProcessDownCostsOnlyItself) {
  const ScopedOverride few(config::kDenyAlgorithms, {"*via*", "*eng1*"});
  const ScopedOverride patience(config::kBenchmarkTimeout, config::Duration(2));
  const Operation conv = GpuConv();
  for (const auto& [fault, status] : {std::pair(EngineFault::kSticky, TrialStatus::kCrashed),
                                      {EngineFault::kSegfault, TrialStatus::kCrashed},
                                      {EngineFault::kHang, TrialStatus::kTimeout},
                                      {EngineFault::kUnrepeatable, TrialStatus::kWrong}}) {
    setenv("STANDIN", fmt::format("faulty_engine=60,fault={}", static_cast<int>(fault)).c_str(), 1);
    RestartWorker();
    Selector::Global().ClearWithMeasurements();
    EXPECT_EQ(TrialOf(conv, "cudnn/eng60").status, status) << TrialOf(conv, "cudnn/eng60").reason;
    EXPECT_EQ(Explain(conv).source, ChoiceSource::kBenchmark);
    EXPECT_LT(Distance(conv({}).value(), GpuConv(DType::kFloat64)({}).value()), 1e-5);
  }
}

}  // namespace
}  // namespace kernpick::testing
