// The stand-ins spoil a capture, and report it, on any call that CUDA forbids meanwhile.
#include <thread>

#include "algo_cache/selector.h"
#include "config/scope.h"
#include "ops/backends/table.h"
#include "ops/conv.h"
#include "ops/conv/problem.h"
#include "ops/custom/candidate.h"
#include "ops/dispatch/op_problem.h"
#include "ops/streams.h"
#include "ops/tensors.h"
#include "tests/support/gpu.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using algo_cache::ChoiceSource;
using algo_cache::Selector;

class GpuCapture : public GpuTest {
 protected:
  GpuCapture() {
    Explain(GpuFilterGradient());  // Starts cuDNN, and loads our kernels.
    // Nothing can tell without a run that this engine refuses to.
    EXPECT_TRUE(IsOk(config::kDenyAlgorithms.Set({"*eng33*", "*algo7*"})));
  }

  // Captures `work`, and then launches the graph twice.
  static void CaptureAndLaunch(const std::function<void()>& work, CUstream stream = NewStream()) {
    ASSERT_TRUE(IsOk(SyncGpus()));
    const CurrentDevice current(kGpu);
    ASSERT_EQ(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL), CUDA_SUCCESS);
    {
      const StreamScope scope(stream);
      work();
    }
    CUgraph graph = nullptr;
    CUgraphExec executable = nullptr;
    ASSERT_EQ(cuStreamEndCapture(stream, &graph), CUDA_SUCCESS);
    cuGraphInstantiate(&executable, graph, 0);
    const CUstream other = NewStream();
    for (int launch = 0; launch < 2; ++launch) cuGraphLaunch(executable, other);
    EXPECT_EQ(cuStreamSynchronize(other), CUDA_SUCCESS);
    cuGraphDestroy(graph);
  }

  const Operation conv_ = GpuConv();
  const OwnedArray out_ = GpuRandom({1, 4, 4, 4});
  const OwnedArray expected_ = Conv(RandomTensor({1, 8, 6, 6}), RandomTensor({4, 8, 3, 3})).value();
};

TEST_F(GpuCapture, RecordsTheTunedPlansWithTheirWorkspaces) {
  ASSERT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
  const Operation matmul = GpuMatmul();
  const OwnedArray product = matmul({}).value();
  const OwnedArray product_out = GpuRandom({6, 8});
  ASSERT_EQ(Chosen(conv_), "cudnn/eng61/via_nhwc");
  Selector::Global().Clear();
  CaptureAndLaunch([&] {
    EXPECT_EQ(Chosen(conv_), "cudnn/eng61/via_nhwc");
    EXPECT_TRUE(IsOk(conv_({.out = &out_.array()}).status()));
    EXPECT_TRUE(IsOk(matmul({.out = &product_out.array()}).status()));
  });
  EXPECT_LT(Distance(out_, expected_), 1e-6);
  EXPECT_EQ(ValuesOf(product_out), ValuesOf(product));
}

TEST_F(GpuCapture, AnUntunedCallTakesTheHeuristicAndIsTunedLater) {
  ASSERT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
  const int64_t races = Selector::Global().stats().benchmarks;
  CaptureAndLaunch([&] {
    EXPECT_EQ(Explain(conv_).source, ChoiceSource::kHeuristic);
    EXPECT_TRUE(IsOk(conv_({.out = &out_.array()}).status()));
  });
  EXPECT_LT(Distance(out_, expected_), 1e-6);
  EXPECT_EQ(Selector::Global().stats().benchmarks, races);
  EXPECT_TRUE(Records().empty());
  EXPECT_EQ(Explain(conv_).source, ChoiceSource::kBenchmark);
}

TEST_F(GpuCapture, UnderDeterminismThatGuessIsTheDecision) {
  ASSERT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
  ASSERT_TRUE(IsOk(config::kDeterministicKernel.Set(true)));
  CaptureAndLaunch([&] { EXPECT_EQ(Chosen(conv_), "cudnn/eng13_k2=-1"); });
  EXPECT_EQ(Chosen(conv_), "cudnn/eng13_k2=-1");
}

TEST_F(GpuCapture, CompilesNothing) {
  const Operation depthwise = [x = GpuRandom({1, 2, 7}),
                               w = GpuRandom({2, 1, 3})](const CallOptions& call) {
    return Conv(x, w, nullptr, {.groups = 2}, call);
  };
  CaptureAndLaunch([&] {
    EXPECT_EQ(Chosen(depthwise), "cudnn/eng13_k2=-1");
    const config::ScopedOverride repeatable(config::kDeterministicKernel, true);
    algo_cache::Explanation explanation;
    EXPECT_TRUE(FailsWith(depthwise({.explain = &explanation}), "must be compiled"));
  });
  EXPECT_EQ(Chosen(depthwise), "cudnn/eng40");
  CaptureAndLaunch([&] { EXPECT_EQ(Chosen(depthwise), "cudnn/eng40"); });
}

TEST_F(GpuCapture, WhatWouldSpoilItIsRefused) {
  OwnedArray dropped = conv_({}).value();
  CaptureAndLaunch(
      [&] {
        EXPECT_TRUE(FailsWith(conv_({}), "cannot allocate a tensor while a CUDA graph"));
        EXPECT_TRUE(FailsWith(CopyAs(out_, DType::kFloat32, Device()), "cannot copy to the host"));
        EXPECT_TRUE(FailsWith(SyncGpus(), "cannot wait"));
        dropped = OwnedArray();
        const StreamScope forgotten(nullptr);
        EXPECT_TRUE(FailsWith(conv_({.out = &out_.array()}), "name the capturing stream"));
      },
      NewStream(kGpu, CU_STREAM_DEFAULT));
}

TEST_F(GpuCapture, AnEngineThatHasFailedTheCheckIsNotGuessed) {
  const Operation conv = [x = GpuRandom({1, 2, 11}), w = GpuRandom({5, 2, 3})](
                             const CallOptions& call) { return Conv(x, w, nullptr, {}, call); };
  standin_set("faulty_engine", standin::kTiled);
  standin_set("fault", static_cast<int64_t>(standin::EngineFault::kWrong));
  ASSERT_EQ(Chosen(conv), "cudnn/eng60");
  Selector::Global().Clear();
  CaptureAndLaunch([&] { EXPECT_EQ(Chosen(conv), "cudnn/eng60"); });
}

TEST_F(GpuCapture, UnequalPaddingIsNeverGuessed) {
  const ops::ConvProblem description = {
      .spatial_rank = 1, .axes = {{{}, {}, {.in = 6, .out = 5, .kernel = 3, .pad_after = 1}}}};
  const auto select = [&] {
    const auto session = ops::Open(kGpu).value();
    return Selector::Global()
        .Select(ops::OpProblem({description.description(), *session}))
        .status();
  };
  CaptureAndLaunch([&] { EXPECT_TRUE(FailsWith(select(), "once before the capture")); });
  EXPECT_TRUE(IsOk(select()));
  CaptureAndLaunch([&] { EXPECT_TRUE(IsOk(select())); });
}

TEST_F(GpuCapture, AUsersCandidateIsNeverGuessed) {
  const auto run = [](const CustomCall&) { return absl::InternalError("ran"); };
  const uint64_t added = AddCandidate({.op = "conv", .name = "mine", .run = run}).value();
  const config::ScopedOverride only_mine(config::kDenyAlgorithms, {"cudnn/*"});
  CaptureAndLaunch([&] {
    EXPECT_TRUE(FailsWith(conv_({.out = &out_.array()}), "mine: cannot be checked during"));
  });
  RemoveCandidate(added);
}

TEST_F(GpuCapture, ACallOnAnUnnamedStreamFailsAndDoesNotGoMissing) {
  const CUstream stream = NewStream();
  const CurrentDevice current(kGpu);
  ASSERT_EQ(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL), CUDA_SUCCESS);
  // Another thread's call is not meant for the graph, nor is one that names the default stream.
  std::jthread([&] { EXPECT_TRUE(IsOk(conv_({.out = &out_.array()}).status())); }).join();
  {
    const StreamScope meant(CU_STREAM_LEGACY);
    EXPECT_TRUE(IsOk(conv_({.out = &out_.array()}).status()));
  }
  EXPECT_STREQ(standin_take_violations(), "");
  EXPECT_TRUE(FailsWith(conv_({.out = &out_.array()}), "would be missing from it"));
  CUgraph graph = nullptr;
  EXPECT_EQ(cuStreamEndCapture(stream, &graph), CUDA_ERROR_STREAM_CAPTURE_INVALIDATED);
  EXPECT_STREQ(standin_take_violations(), "an event is queried during a capture\n");
}

TEST_F(GpuCapture, AnotherThreadMayTuneMeanwhile) {
  ASSERT_TRUE(IsOk(config::kBenchmarkKernel.Set(true)));
  CaptureAndLaunch([&] {
    std::jthread([&, stream = NewStream()] {
      const StreamScope scope(stream);
      EXPECT_LT(Distance(conv_({}).value(), expected_), 1e-6);
    });
  });
}

TEST_F(GpuTest, AFirstCallUnderCaptureSaysWhatToDo) {
  InNewProcess([] {
    const Operation matmul = GpuMatmul();
    const OwnedArray out = GpuRandom({6, 8});
    const CUstream stream = NewStream();
    cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL);
    const StreamScope scope(stream);
    EXPECT_TRUE(FailsWith(matmul({.out = &out.array()}), "make each call once before the capture"));
    EXPECT_STREQ(standin_take_violations(), "");
  });
}

}  // namespace
}  // namespace kernpick::testing
