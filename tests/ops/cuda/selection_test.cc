// Racing, checking and storing, on a GPU.

#include "algo_cache/selector.h"
#include "config/scope.h"
#include "ops/backends/table.h"
#include "ops/conv.h"
#include "ops/conv/problem.h"
#include "ops/dispatch/op_problem.h"
#include "ops/matmul.h"
#include "ops/streams.h"
#include "tests/support/gpu.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using algo_cache::ChoiceSource;
using algo_cache::Selector;
using algo_cache::TrialStatus;
using config::ScopedOverride;
using standin::EngineFault;

class GpuSelection : public GpuTest {
 protected:
  GpuSelection() { EXPECT_TRUE(IsOk(config::kBenchmarkKernel.Set(true))); }

  // With no plans or measurements in memory, as another process would choose.
  static algo_cache::Explanation Elsewhere(Device device = kGpu) {
    const ops::ConvAxis axis = {.in = 6, .out = 4, .kernel = 3};
    const ops::ConvProblem problem = {
        .in_channels = 8, .out_channels = 4, .axes = {{{}, axis, axis}}};
    const auto session = ops::Open(device).value();
    return Selector().Explain(ops::OpProblem({problem.description(), *session})).value();
  }
};

TEST_F(GpuSelection, TheHeuristicTakesTheFirstEngineThatWorksAndListsNoMore) {
  const ScopedOverride untuned(config::kBenchmarkKernel, false);
  const Operation conv = GpuConv();
  EXPECT_EQ(Counted("rankings:F", [&] { EXPECT_TRUE(conv({}).ok()); }), 0);
  EXPECT_EQ(Chosen(conv), "cudnn/eng13_k2=-1");
  for (const char* refusing : {"cudnn/eng30", "cudnn/eng31", "cudnn/eng32", "cudnn/eng33"}) {
    EXPECT_EQ(TrialOf(conv, refusing).status, TrialStatus::kUnsupported) << refusing;
  }
  EXPECT_EQ(TrialOf(conv, "cudnn/eng0").status, TrialStatus::kUntried);
  EXPECT_EQ(Counted("cudnnBackendExecute", [&] { EXPECT_TRUE(conv({}).ok()); }), 1);
  EXPECT_EQ(Counted("cuStreamSynchronize", [&] { EXPECT_TRUE(conv({}).ok()); }), 0);
  EXPECT_TRUE(Records().empty());
}

TEST_F(GpuSelection, AFusedKernelWinsOnlyARaceAndOnlyIfItKeepsNans) {
  const OwnedArray x = GpuRandom({2, 8, 8, 8});
  const OwnedArray w = GpuRandom({8, 8, 8, 8});
  for (const bool is_conv : {true, false}) {
    const Operation run = [&](CallOptions call) {
      call.activation = {Activation::Kind::kRelu};
      const Array matrices = w.array().Viewed(Layout::RowMajor({8, 8}));
      return is_conv ? Conv(x, w, nullptr, {}, call) : Matmul(x, matrices, nullptr, call);
    };
    const ScopedOverride unstored(config::kCache, std::string(config::kOff));
    for (const bool loses_nans : {false, true}) {
      standin_set("relu_loses_nans", loses_nans ? 1 : 0);
      Selector::Global().ClearWithMeasurements();
      EXPECT_EQ(Chosen(run).ends_with("/fused"), !loses_nans) << Chosen(run);
      EXPECT_EQ(Explain(run).ToTable().find("turned a NaN into a number") != std::string::npos,
                loses_nans);
      const ScopedOverride untuned(config::kBenchmarkKernel, false);
      Selector::Global().ClearWithMeasurements();
      EXPECT_FALSE(Chosen(run).ends_with("/fused"));
    }
  }
}

TEST_F(GpuSelection, FallsBackWhenTheRankingsAreEmpty) {
  const ScopedOverride untuned(config::kBenchmarkKernel, false);
  standin_set("no_mode:A", 1);
  standin_set("no_mode:B", 1);
  EXPECT_EQ(Chosen(GpuConv()), "cudnn/eng0");
  standin_set("no_mode:F", 1);
  EXPECT_TRUE(FailsWith(GpuFilterGradient()({}), "has no engine for conv_backward_filter float32"));
}

TEST_F(GpuSelection, ConversionsCountTowardsTheTime) {
  EXPECT_EQ(Chosen(GpuConv()), "cudnn/eng61/via_nhwc");
  EXPECT_NEAR(TrialOf(GpuConv(), "cudnn/eng61/via_nhwc").seconds.value_or(0), 33e-6, 1e-6);
  Selector::Global().ClearWithMeasurements();
  standin_set("kernel_microseconds", 10);
  EXPECT_EQ(Chosen(GpuConv()), "cudnn/eng60");
}

TEST_F(GpuSelection, TimesStartWithAColdCacheAndTellKnobsApart) {
  const ScopedOverride few(config::kDenyAlgorithms, {"*via*", "*eng6*"});
  EXPECT_EQ(Chosen(GpuConv()), "cudnn/eng13_k2=3");
  EXPECT_NEAR(TrialOf(GpuConv(), "cudnn/eng50").seconds.value_or(0), 200e-6, 2e-6);
}

TEST_F(GpuSelection, TheFastestProductWins) {
  const ScopedOverride scope(config::kDenyAlgorithms, {"*split*"});
  EXPECT_EQ(Chosen(GpuMatmul()), "cublaslt/algo2_tile23");
  EXPECT_EQ(TrialOf(GpuMatmul(), "cublaslt/algo7").status, TrialStatus::kUnsupported);
  EXPECT_EQ(Counted("descriptors_in_use", [] { EXPECT_TRUE(GpuMatmul()({}).ok()); }), 0);
}

TEST_F(GpuSelection, AFaultyEngineLoses) {
  standin_set("faulty_engine", standin::kChannelsLastOnly);
  const OwnedArray input = GpuRandom({288});
  const OwnedArray filter = GpuRandom({288});
  const Operation conv = [&](const CallOptions& call) {
    return Conv(input.array().Viewed(Layout::ChannelsLast({1, 8, 6, 6})),
                filter.array().Viewed(Layout::ChannelsLast({4, 8, 3, 3})), nullptr, {}, call);
  };
  for (const auto& [fault, reason] : {std::pair(EngineFault::kWrong, "relative error"),
                                      {EngineFault::kUnwritten, "left 1 outputs unwritten"},
                                      {EngineFault::kOverrun, "wrote outside"},
                                      {EngineFault::kWorkspaceOverrun, "wrote outside"},
                                      {EngineFault::kChangesInput, "changed an input"}}) {
    standin_set("fault", static_cast<int64_t>(fault));
    Selector::Global().ClearWithMeasurements();
    EXPECT_EQ(Chosen(conv), "cudnn/eng60");
    EXPECT_TRUE(TrialOf(conv, "cudnn/eng61").reason.starts_with(reason)) << reason;
    EXPECT_EQ(TrialOf(conv, "cudnn/eng61").status, TrialStatus::kWrong);
  }
}

TEST_F(GpuSelection, TheHeuristicChecksItsEngineToo) {
  const ScopedOverride untuned(config::kBenchmarkKernel, false);
  standin_set("faulty_engine", standin::kTiled);
  standin_set("fault", static_cast<int64_t>(EngineFault::kWrong));
  EXPECT_EQ(Elsewhere().algorithm, "cudnn/eng60");
}

TEST_F(GpuSelection, AnotherProcessNeitherListsNorMeasures) {
  const std::string table = Explain(GpuConv()).ToTable();
  for (const Device device : {kGpu, kOtherGpu}) {
    algo_cache::Explanation second;
    const int64_t runs = standin_get("cudnnBackendExecute");
    EXPECT_EQ(Counted("rankings:A", [&] { second = Elsewhere(device); }), 0);
    EXPECT_EQ(standin_get("cudnnBackendExecute"), runs);
    EXPECT_EQ(second.source, ChoiceSource::kStore);
    second.source = ChoiceSource::kBenchmark;
    EXPECT_EQ(second.ToTable(), table);
  }
  EXPECT_EQ(Counted("descriptors_in_use", [] { Elsewhere(); }), 0);
}

TEST_F(GpuSelection, AStoredWinnerThatCannotBeRebuiltIsAMiss) {
  EXPECT_EQ(Chosen(GpuConv()), "cudnn/eng61/via_nhwc");
  standin_set("withdrawn_engine", standin::kChannelsLastOnly);
  EXPECT_EQ(Elsewhere().algorithm, "cudnn/eng60");
}

TEST_F(GpuSelection, AStoredCandidateIsNotTakenAtItsWord) {
  const auto session = ops::Open(kGpu).value();
  const ops::Description description = ops::ConvProblem().description();
  const ops::OpProblem problem({description, *session});
  const std::string tf32 = "cudnn/eng10_k2=0_k4=1_k5=1_k6=2_k13=0_k14=3";
  EXPECT_TRUE(problem.Prepare({tf32, "", 512, {.rounding = algo_cache::Rounding::kTf32}}).ok());
  EXPECT_TRUE(FailsWith(problem.Prepare({tf32, "", 512}), "arithmetic differently"));
  EXPECT_TRUE(FailsWith(problem.Prepare({"cudnn/eng60", "", 0}), "was listed with 0"));
  EXPECT_TRUE(FailsWith(problem.Prepare({"cudnn/eng999"}), "3000"));
  EXPECT_TRUE(FailsWith(problem.Prepare({"cudnn/eng13_k2=", "", 1001}), "not the name of"));
}

TEST_F(GpuSelection, AWorkspaceThatDoesNotFitCostsItsEngineAndNotTheCall) {
  const ScopedOverride direct(config::kDenyAlgorithms, {"*via*"});
  const Operation conv = GpuConv();
  const OwnedArray expected = conv({}).value();
  ASSERT_EQ(Chosen(conv), "cudnn/eng60");
  standin_set("most_bytes_in_use", standin::kHungryWorkspace);
  EXPECT_LT(Distance(conv({}).value(), expected), 1e-6);
  {
    const ScopedOverride repeatable(config::kDeterministicKernel, true);
    EXPECT_TRUE(FailsWith(conv({}), "cuda:0 is out of memory: cannot get 1048576 bytes"));
  }
  Selector::Global().ClearWithMeasurements();
  EXPECT_EQ(Chosen(conv), "cudnn/eng13_k2=3");
  EXPECT_EQ(TrialOf(conv, "cudnn/eng60").status, TrialStatus::kUntried);
  standin_reset();
  EXPECT_EQ(Elsewhere().algorithm, "cudnn/eng60");
}

TEST_F(GpuSelection, WithNoRoomForATestbedNoEngineRuns) {
  const OwnedArray x = GpuRandom({1, 2, 5});
  const OwnedArray w = GpuRandom({3, 2, 2});
  const ScopedOverride working(config::kDenyAlgorithms, {"*eng3?"});
  standin_set("most_bytes_in_use", 2000);
  const auto call = [&] {
    EXPECT_TRUE(FailsWith(Conv(x, w), "no room to check it: cuda:0 is out of memory"));
  };
  EXPECT_EQ(Counted("cudnnBackendExecute", call), 0);
  standin_reset();
  const OwnedArray y = Conv(x, w).value();
  EXPECT_LT(Distance(y, Conv(RandomTensor({1, 2, 5}), RandomTensor({3, 2, 2})).value()), 1e-6);
  standin_set("most_bytes_in_use", 1);
  EXPECT_TRUE(FailsWith(Conv(x, w), "conv: cuda:0 is out of memory"));
}

TEST_F(GpuSelection, AListThatLackOfMemoryHasCutShortIsNotStored) {
  InNewProcess([&] {
    standin_set("cudnn_version", 90100);  // It sizes a workspace by building the plan.
    standin_set("starved_engine", standin::kChannelsLastOnly);
    EXPECT_FALSE(GpuConv()({}).ok());
    EXPECT_TRUE(Records().empty());
    standin_set("starved_engine", -1);
    EXPECT_EQ(Chosen(GpuConv()), "cudnn/eng161/via_nhwc");
  });
}

TEST_F(GpuSelection, AClusterThatIsWrongUnderMpsIsNotOffered) {
  InNewProcess([&] {
    standin_set("mps", 1);
    standin_set("lists_clusters", 1);
    const auto offers = [](DType dtype, std::string_view name) {
      return Explain(GpuMatmul(dtype)).ToTable().find(name) != std::string::npos;
    };
    EXPECT_TRUE(offers(DType::kFloat16, "algo66_cluster3"));
    EXPECT_FALSE(offers(DType::kFloat16, "algo66_cluster6"));
    EXPECT_TRUE(offers(DType::kFloat32, "algo66_cluster6"));
  });
}

TEST_F(GpuSelection, AStickyFaultEndsTheGpuButBlamesNoEngine) {
  InNewProcess([&] {
    const Operation conv = GpuConv();
    standin_set("faulty_engine", standin::kWinograd);
    standin_set("fault", static_cast<int64_t>(EngineFault::kSticky));
    for (int call = 0; call < 2; ++call) {
      EXPECT_TRUE(FailsWith(conv({}), "(CUDA_ERROR_ILLEGAL_ADDRESS). The process must restart"));
    }
    for (const auto& record : Records())
      EXPECT_EQ(ReadFile(record).find("eng6"), std::string::npos);
    EXPECT_TRUE(FailsWith(SyncGpus(), "must restart"));
    EXPECT_TRUE(IsOk(SyncGpus()));
    EXPECT_TRUE(Conv(RandomTensor({1, 2, 5}), RandomTensor({3, 2, 2})).ok());
  });
}

TEST_F(GpuSelection, ALateFaultSurfacesAtTheNextWait) {
  InNewProcess([] {
    const Operation conv = GpuConv();
    EXPECT_TRUE(conv({}).ok());
    standin_set("faulty_engine", standin::kChannelsLastOnly);
    standin_set("fault", static_cast<int64_t>(EngineFault::kSticky));
    EXPECT_TRUE(conv({}).ok());
    EXPECT_TRUE(FailsWith(SyncGpus(), "must restart"));
  });
}

}  // namespace
}  // namespace kernpick::testing
