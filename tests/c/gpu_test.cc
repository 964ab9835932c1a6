// The C interface on the stand-in GPUs.
#include "tests/support/gpu.h"

#include "bindings/c/tensors.h"
#include "kernpick.h"
#include "ops/matmul.h"
#include "ops/streams.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

using CGpu = GpuTest;

DLTensor Shown(const OwnedArray& owned) {
  const Array& array = owned.array();
  return c::ToTensor(array.data, array.dtype, array.layout, array.device);
}

TEST_F(CGpu, ACallIsEnqueuedOnTheStreamOfItsOperands) {
  const OwnedArray a = GpuRandom({8, 16});
  const OwnedArray b = GpuRandom({16, 8});
  const OwnedArray c = GpuRandom({8, 8});
  const OwnedArray expected = Matmul(a.array(), b.array()).value();
  const DLTensor tensors[] = {Shown(a), Shown(b), Shown(c)};
  const DLTensor* const pointers[] = {&tensors[0], &tensors[1], &tensors[2]};
  const CurrentDevice current(kGpu);
  const CUstream stream = NewStream();
  const kp_operands operands = {pointers, 2, pointers + 2, 1, stream};
  kp_op* op = nullptr;
  ASSERT_EQ(kp_op_create("matmul", nullptr, 0, &op), KP_OK);
  ASSERT_EQ(kp_op_prepare(op, &operands), KP_OK) << kp_last_error();
  ASSERT_TRUE(IsOk(SyncGpus()));

  // Only work on that very stream gets into its graph.
  CUgraph graph = nullptr;
  CUgraphExec executable = nullptr;
  ASSERT_EQ(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL), CUDA_SUCCESS);
  EXPECT_EQ(kp_op_run(op, &operands), KP_OK) << kp_last_error();
  ASSERT_EQ(cuStreamEndCapture(stream, &graph), CUDA_SUCCESS);
  EXPECT_GT(Distance(c.array(), expected.array()), 0.1);
  ASSERT_EQ(cuGraphInstantiate(&executable, graph, 0), CUDA_SUCCESS);
  ASSERT_EQ(cuGraphLaunch(executable, stream), CUDA_SUCCESS);
  ASSERT_EQ(cuStreamSynchronize(stream), CUDA_SUCCESS);
  EXPECT_EQ(ValuesOf(c.array()), ValuesOf(expected.array()));
  cuGraphDestroy(graph);

  kp_op* layer = nullptr;
  EXPECT_EQ(kp_op_with_weights(op, &tensors[1], &layer), KP_INVALID_ARGUMENT);
  EXPECT_EQ(kp_op_destroy(op), KP_OK);
}

}  // namespace
}  // namespace kernpick::testing
