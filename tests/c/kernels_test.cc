#include <functional>
#include <stdexcept>
#include <string>
#include <utility>

#include "tests/c/fixture.h"

namespace kernpick::testing {
namespace {

class CKernels : public CTest {
 protected:
  using Body = std::function<kp_status(const kp_call&)>;

  ~CKernels() override { EXPECT_KP(kp_candidate_remove(candidate_)); }

  // kernpick owns `body` until it releases it.
  static kp_kernel Kernel(const char* op, Body body) {
    return {
        .size = sizeof(kp_kernel),
        .op = op,
        .name = "mine",
        .run = [](void* data, const kp_call* call) { return (*static_cast<Body*>(data))(*call); },
        .data = new Body(std::move(body)),
        .release = [](void* data) { delete static_cast<Body*>(data); }};
  }

  void Add(const kp_kernel& kernel) { ASSERT_KP(kp_candidate_add(&kernel, &candidate_)); }

  // The call again, which kernpick's own kernels then serve.
  static kp_status Forward(const kp_op* op, const kp_call& call) {
    const Scope all({{"deny_algorithms", ""}, {"benchmark_kernel", "false"}});
    const DLTensor* const tensors[] = {&call.inputs[0], &call.inputs[1], call.outputs};
    const kp_operands operands = {tensors, 2, tensors + 2, 1};
    return kp_op_run(op, &operands);
  }

  Body Multiply() const {
    return [op = matmul_](const kp_call& call) { return Forward(op, call); };
  }

  std::string RowOfMine() const {
    const Scope scope({{"benchmark_kernel", "true"}});
    const std::string table = Explain(matmul_, abc_).table;
    const size_t start = table.find(" mine ");
    return start == std::string::npos ? "" : table.substr(start, table.find('\n', start) - start);
  }

  const Settings only_mine_ = {
      {"deny_algorithms", "gemm,thin,onednn,loops,direct,depthwise,winograd"}};
  kp_candidate* candidate_ = nullptr;
};

TEST_F(CKernels, OneServesCallsWithItsWorkspaceUntilItIsRemoved) {
  int runs = 0;
  kp_kernel kernel = Kernel("matmul", [&](const kp_call& call) {
    ++runs;
    EXPECT_EQ(reinterpret_cast<uintptr_t>(call.workspace) % 64, 0);
    static_cast<char*>(call.workspace)[99] = 1;
    return Forward(matmul_, call);
  });
  kernel.workspace_bytes = [](void*, const kp_call*) { return int64_t{100}; };
  Add(kernel);
  const Scope scope(only_mine_);
  ASSERT_KP(kp_op_prepare(matmul_, abc_.get()));
  const int checks = runs;
  ASSERT_KP(kp_op_run(matmul_, abc_.get()));
  EXPECT_EQ(c_.values, product_);
  EXPECT_EQ(runs, checks + 1);
  ASSERT_KP(kp_candidate_remove(candidate_));
  EXPECT_EQ(kp_op_run(matmul_, abc_.get()), KP_NO_ALGORITHM);
  EXPECT_TRUE(
      Fails(kp_candidate_remove(std::exchange(candidate_, nullptr)), KP_BAD_HANDLE, "destroyed"));
}

TEST_F(CKernels, OneSeesTheAttributes) {
  const Settings attributes = {{"stride", "2x1"}, {"padding", "0x1+2x3"}};
  const kp_op* const conv = Op("conv", attributes);
  Shape seen;
  Add(Kernel("conv", [&](const kp_call& call) {
    const kp_attribute& padding = *kp_call_attribute(&call, "padding");
    seen.assign(padding.integers, padding.integers + padding.count);
    seen.push_back(kp_call_attribute(&call, "stride")->integers[0]);
    EXPECT_EQ(kp_call_attribute(&call, "causal"), nullptr);
    return Forward(conv, call);
  }));
  const Scope scope(only_mine_);
  const Floats x({1, 2, 5, 5});
  const Floats w({2, 2, 3, 3});
  EXPECT_EQ(Explain(conv, Operands({&x, &w}, {})).algorithm, "mine");
  EXPECT_EQ(seen, (Shape{0, 1, 2, 3, 2}));
}

TEST_F(CKernels, OneThatWritesNothingIsWrong) {
  Add(Kernel("matmul", [](const kp_call&) { return KP_OK; }));
  EXPECT_NE(RowOfMine().find("wrong"), std::string::npos) << RowOfMine();
  ASSERT_KP(kp_op_run(matmul_, abc_.get()));
  EXPECT_EQ(c_.values, product_);
}

TEST_F(CKernels, AFailureKeepsItsMessage) {
  Add(Kernel("matmul", [](const kp_call&) { return kp_fail(KP_FAILED, "no licence"); }));
  EXPECT_NE(RowOfMine().find("no licence"), std::string::npos) << RowOfMine();
}

TEST_F(CKernels, AnExceptionIsAFailureAndLeavesTheLibraryWorking) {
  Add(Kernel("matmul", [](const kp_call&) -> kp_status { throw std::runtime_error("thrown"); }));
  EXPECT_NE(RowOfMine().find("thrown"), std::string::npos) << RowOfMine();
  ASSERT_KP(kp_op_run(matmul_, abc_.get()));
  EXPECT_EQ(c_.values, product_);
}

TEST_F(CKernels, OneIsOfferedOnlyWhatItServesAndTheOptionsAllow) {
  kp_kernel kernel = Kernel("matmul", Multiply());
  kernel.serves = [](void*, const kp_call* call) { return call->inputs[0].shape[0] == 2 ? 1 : 0; };
  kernel.rounding = "tf32";
  Add(kernel);
  const Scope scope(only_mine_);
  EXPECT_EQ(kp_op_prepare(matmul_, abc_.get()), KP_NO_ALGORITHM);
  const Scope rounding({{"allow_tf32", "true"}});
  EXPECT_EQ(Explain(matmul_, abc_).algorithm, "mine");
  EXPECT_EQ(kp_op_prepare(matmul_, Operands({&b_, &a_}, {}).get()), KP_NO_ALGORITHM);
}

TEST_F(CKernels, OneCannotChangeItsCallersScopes) {
  kp_scope* callers = nullptr;
  ASSERT_KP(kp_scope_begin(only_mine_.data(), 1, &callers));
  Add(Kernel("matmul", [&](const kp_call& call) {
    EXPECT_TRUE(Fails(kp_scope_end(callers), KP_INVALID_ARGUMENT, "cannot end"));
    const kp_setting option = {"async_level", "0"};
    kp_scope* left_open = nullptr;
    EXPECT_KP(kp_scope_begin(&option, 1, &left_open));
    return Forward(matmul_, call);
  }));
  EXPECT_KP(kp_op_run(matmul_, abc_.get()));
  EXPECT_EQ(OptionValue("async_level"), "2");
  EXPECT_KP(kp_scope_end(callers));
}

TEST_F(CKernels, ItsDataIsReleasedOnceAndNotIfItIsRefused) {
  int releases = 0;
  kp_kernel kernel = {.size = sizeof(kp_kernel),
                      .op = "matmul",
                      .name = "",
                      .run = [](void*, const kp_call*) { return KP_OK; },
                      .data = &releases,
                      .release = [](void* data) { ++*static_cast<int*>(data); }};
  EXPECT_TRUE(Fails(kp_candidate_add(&kernel, &candidate_), KP_INVALID_ARGUMENT, "name"));
  kernel.name = "mine";
  kernel.rounding = "some";
  EXPECT_TRUE(Fails(kp_candidate_add(&kernel, &candidate_), KP_INVALID_ARGUMENT, "none, tf32"));
  kernel.rounding = nullptr;
  kernel.size = 0;
  EXPECT_TRUE(Fails(kp_candidate_add(&kernel, &candidate_), KP_INVALID_ARGUMENT, "sizeof"));
  EXPECT_TRUE(Fails(kp_candidate_add(nullptr, &candidate_), KP_INVALID_ARGUMENT, "kernel is NULL"));
  kernel.size = sizeof(kp_kernel);
  Add(kernel);
  EXPECT_EQ(releases, 0);
  ASSERT_KP(kp_candidate_remove(std::exchange(candidate_, nullptr)));
  EXPECT_EQ(releases, 1);
}

}  // namespace
}  // namespace kernpick::testing
