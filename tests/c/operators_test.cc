#include <algorithm>
#include <atomic>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "tests/c/fixture.h"

namespace kernpick::testing {
namespace {

using COperators = CTest;
using Values = std::vector<float>;

TEST_F(COperators, EachNamedOneCanBeMade) {
  size_t count = 0;
  while (const char* const name = kp_op_name(count)) {
    EXPECT_NE(Op(name), nullptr);
    ++count;
  }
  EXPECT_EQ(count, 6);
}

TEST_F(COperators, AProductHasItsEpilogue) {
  ASSERT_KP(kp_op_run(matmul_, abc_.get()));
  EXPECT_EQ(c_.values, product_);
  const Floats bias({2}, {1, 2});
  const Floats residual({2, 2}, {0, 3, 1, 1});
  const kp_op* const relu = Op("matmul", {{"activation", "relu"}});
  ASSERT_KP(kp_op_run(relu, Operands({&a_, &b_, &bias, &residual}, {&c_}).get()));
  EXPECT_EQ(c_.values, (Values{5, 1, 12, 0}));
  ASSERT_KP(kp_op_run(matmul_, Operands({&a_, &b_, nullptr, nullptr, &bias, &bias}, {&c_}).get()));
  EXPECT_EQ(c_.values, (Values{5, -6, 11, -12}));
}

TEST_F(COperators, StridesAndOffsetsAreFollowed) {
  Floats reversed({2, 3}, {6, 5, 4, 3, 2, 1});
  Shape backwards = {-3, -1};
  reversed.tensor.strides = backwards.data();
  reversed.tensor.byte_offset = 5 * sizeof(float);
  Shape by_columns = {1, 2};
  c_.tensor.strides = by_columns.data();
  ASSERT_KP(kp_op_run(matmul_, Operands({&reversed, &b_}, {&c_}).get()));
  EXPECT_EQ(c_.values, (Values{4, 10, -4, -7}));
}

TEST_F(COperators, AConvolutionAndItsGradientsTakeTheirAttributes) {
  const Settings attributes = {
      {"stride", "2"}, {"padding", "0+1"}, {"dilation", "2"}, {"groups", "1"}};
  const Floats x({1, 1, 4}, {1, 2, 3, 4});
  const Floats w({1, 1, 2}, {1, 10});
  const Floats y({1, 1, 2});
  const Floats dx(x.shape);
  const Floats dw(w.shape);
  ASSERT_KP(kp_op_run(Op("conv", attributes), Operands({&x, &w}, {&y}).get()));
  EXPECT_EQ(y.values, (Values{31, 3}));
  ASSERT_KP(kp_op_run(Op("conv_backward_data", attributes), Operands({&y, &w}, {&dx}).get()));
  EXPECT_EQ(dx.values, (Values{31, 0, 313, 0}));
  const kp_op* const of_filter = Op("conv_backward_filter", attributes);
  ASSERT_KP(kp_op_run(of_filter, Operands({&x, &y}, {&dw}).get()));
  EXPECT_EQ(dw.values, (Values{40, 93}));
  EXPECT_TRUE(Fails(kp_op_prepare(of_filter, Operands({&x, &y}, {}).get()), KP_INVALID_ARGUMENT,
                    "pass the output"));
}

TEST_F(COperators, AttentionAndItsGradients) {
  const Settings attributes = {{"causal", "true"}, {"scale", "0.5"}};
  const Floats q({1, 1, 2, 1}, {0, 0});  // So each query takes the mean of what it sees.
  const Floats k(q.shape, {1, 3});
  const Floats v(q.shape, {2, 6});
  const Floats o(q.shape);
  ASSERT_KP(kp_op_run(Op("attention", attributes), Operands({&q, &k, &v}, {&o}).get()));
  EXPECT_EQ(o.values, (Values{2, 4}));
  const Floats dq(q.shape);
  const Floats dk(q.shape);
  const Floats dv(q.shape);
  ASSERT_KP(kp_op_run(Op("attention_backward", attributes),
                      Operands({&o, &q, &k, &v}, {&dq, &dk, &dv}).get()));
  EXPECT_NEAR(dq.values[1], 4, 1e-5);
  EXPECT_EQ(dk.values, (Values{0, 0}));
  EXPECT_NEAR(dv.values[0], 4, 1e-5);
  EXPECT_NEAR(dv.values[1], 2, 1e-5);
}

TEST_F(COperators, AnOutputsLayoutNeedsNoData) {
  Floats x({2, 3, 8, 8});
  Floats w({5, 3, 3, 3});
  Shape channels_last = {192, 1, 24, 3};
  x.tensor.strides = channels_last.data();
  x.tensor.data = w.tensor.data = nullptr;
  const kp_op* const conv = Op("conv", {{"stride", "2x1"}});
  const Operands inputs({&x, &w}, {});
  kp_layout y = {};
  ASSERT_KP(kp_op_output_layout(conv, inputs.get(), 0, &y));
  EXPECT_EQ(Shape(y.shape, y.shape + y.ndim), (Shape{2, 5, 3, 6}));
  EXPECT_EQ(Shape(y.strides, y.strides + y.ndim), (Shape{90, 1, 30, 5}));
  EXPECT_TRUE(
      Fails(kp_op_output_layout(conv, inputs.get(), 1, &y), KP_INVALID_ARGUMENT, "index 1"));

  const Floats q({1, 4, 3, 2});
  const Floats kv({1, 2, 5, 2});
  ASSERT_KP(
      kp_op_output_layout(Op("attention_backward"), Operands({&q, &q, &kv, &kv}, {}).get(), 2, &y));
  EXPECT_EQ(Shape(y.shape, y.shape + y.ndim), kv.shape);
}

TEST_F(COperators, ALayerKeepsItsOwnCopyOfTheWeights) {
  kp_op* layer = nullptr;
  {
    const Floats weights(b_.shape, b_.values);
    ASSERT_KP(kp_op_with_weights(matmul_, &weights.tensor, &layer));
  }
  const Operands alone({&a_}, {&c_});
  ASSERT_KP(kp_op_run(layer, alone.get()));
  EXPECT_EQ(c_.values, product_);
  EXPECT_NE(Explain(layer, alone).table.find("constant"), std::string::npos);
  EXPECT_TRUE(Fails(kp_op_run(layer, abc_.get()), KP_INVALID_ARGUMENT, "b must be NULL"));
  EXPECT_KP(kp_op_destroy(layer));
  EXPECT_TRUE(Fails(kp_op_with_weights(Op("attention"), &b_.tensor, &layer), KP_INVALID_ARGUMENT,
                    "has no weights"));
  EXPECT_EQ(layer, nullptr);
}

TEST_F(COperators, AWrongNameOrAttributeIsNamed) {
  const auto create = [](const char* name, const Settings& attributes) {
    kp_op* op = nullptr;
    return kp_op_create(name, attributes.data(), attributes.size(), &op);
  };
  EXPECT_TRUE(Fails(create("conv2d", {}), KP_INVALID_ARGUMENT, "they are conv,"));
  EXPECT_TRUE(Fails(create(nullptr, {}), KP_INVALID_ARGUMENT, "name is NULL"));
  EXPECT_TRUE(Fails(create("conv", {{"strides", "2"}}), KP_INVALID_ARGUMENT, "it takes stride,"));
  EXPECT_TRUE(
      Fails(create("conv", {{"groups", "2"}, {"groups", "2"}}), KP_INVALID_ARGUMENT, "twice"));
  for (const kp_setting& wrong :
       Settings{{"stride", "0"}, {"padding", "1+"}, {"groups", "x"}, {"activation", "swish2"}})
    EXPECT_TRUE(Fails(create("conv", {wrong}), KP_INVALID_ARGUMENT, wrong.name));
  EXPECT_TRUE(Fails(create("conv", {{"stride", nullptr}}), KP_INVALID_ARGUMENT, "attributes[0]"));
  EXPECT_TRUE(Fails(create("attention", {{"scale", "nan"}}), KP_INVALID_ARGUMENT, "finite"));
}

TEST_F(COperators, AWrongTensorIsNamedAndTheOutputIsLeft) {
  Shape huge = {int64_t{1} << 62, 3};
  Shape negative = {-2, 3};
  const std::vector<std::pair<const char*, std::function<void(DLTensor&)>>> damages = {
      {"a's shape is NULL", [](DLTensor& t) { t.shape = nullptr; }},
      {"a's ndim", [](DLTensor& t) { t.ndim = -1; }},
      {"a must be float32", [](DLTensor& t) { t.dtype = {kDLInt, 8, 1}; }},
      {"a must be float32", [](DLTensor& t) { t.dtype.lanes = 4; }},
      {"a must be on the CPU", [](DLTensor& t) { t.device = {kDLVulkan, 0}; }},
      {"a's strides", [&](DLTensor& t) { t.strides = huge.data(); }},
      {"matmul: a", [&](DLTensor& t) { t.shape = huge.data(); }},
      {"matmul: a", [&](DLTensor& t) { t.shape = negative.data(); }},
      {"matmul: a", [](DLTensor& t) { t.data = nullptr; }},
      {"overlap", [&](DLTensor& t) { t.data = c_.values.data(); }}};
  const Values before = c_.values;
  for (const auto& [text, damage] : damages) {
    Floats a(a_.shape);
    damage(a.tensor);
    EXPECT_TRUE(
        Fails(kp_op_run(matmul_, Operands({&a, &b_}, {&c_}).get()), KP_INVALID_ARGUMENT, text));
  }
  Floats far(a_.shape);
  far.tensor.device = {kDLCUDA, 900};
  EXPECT_NE(kp_op_run(matmul_, Operands({&far, &b_}, {&c_}).get()), KP_OK);
  EXPECT_EQ(c_.values, before);
  c_.tensor.data = nullptr;
  EXPECT_TRUE(Fails(kp_op_run(matmul_, abc_.get()), KP_INVALID_ARGUMENT, "matmul: "));
}

TEST_F(COperators, WrongOperandsAreNamed) {
  const auto fails = [&](const kp_operands* operands, const char* text) {
    return Fails(kp_op_run(matmul_, operands), KP_INVALID_ARGUMENT, text);
  };
  const kp_operands no_list = {.input_count = 2};
  const kp_operands too_many = {.inputs = abc_.get()->inputs, .input_count = 7};
  const Floats wrong({2, 3});
  EXPECT_TRUE(fails(nullptr, "operands is NULL"));
  EXPECT_TRUE(fails(&no_list, "inputs is NULL"));
  EXPECT_TRUE(fails(&too_many, "input_count is 7"));
  EXPECT_TRUE(fails(Operands({&a_}, {&c_}).get(), "b is missing"));
  EXPECT_TRUE(fails(Operands({&a_, &b_}, {}).get(), "output_count is 0"));
  EXPECT_TRUE(fails(Operands({&a_, &b_}, {nullptr}).get(), "c is NULL"));
  EXPECT_TRUE(fails(Operands({&a_, &b_}, {&wrong}).get(), "shape (2, 2)"));
}

TEST_F(COperators, AStaleOrForeignHandleIsRefused) {
  kp_op* op = nullptr;
  ASSERT_KP(kp_op_create("matmul", nullptr, 0, &op));
  ASSERT_KP(kp_op_destroy(op));
  Op("matmul");  // It does not get the same handle.
  EXPECT_TRUE(Fails(kp_op_run(op, abc_.get()), KP_BAD_HANDLE, "destroyed"));
  EXPECT_TRUE(Fails(kp_op_destroy(op), KP_BAD_HANDLE, "destroyed"));
  EXPECT_TRUE(Fails(kp_op_prepare(nullptr, abc_.get()), KP_BAD_HANDLE, "NULL"));
  EXPECT_TRUE(
      Fails(kp_candidate_remove(reinterpret_cast<kp_candidate*>(const_cast<kp_op*>(matmul_))),
            KP_BAD_HANDLE, "never was one"));
  EXPECT_KP(kp_op_destroy(nullptr));

  const kp_explanation* why = nullptr;
  ASSERT_KP(kp_op_explain(matmul_, abc_.get(), &why));
  EXPECT_KP(kp_explanation_destroy(why));
  for (int i = 0; i < 20; ++i) {
    const kp_explanation* later = nullptr;
    ASSERT_KP(kp_op_explain(matmul_, abc_.get(), &later));
    EXPECT_TRUE(Fails(kp_explanation_destroy(why), KP_BAD_HANDLE, "destroyed"));
    EXPECT_KP(kp_explanation_destroy(later));
    why = later;
  }
}

TEST_F(COperators, ThreadsShareOneWhileItIsDestroyed) {
  kp_op* layer = nullptr;
  ASSERT_KP(kp_op_with_weights(matmul_, &b_.tensor, &layer));
  std::atomic<int> runs = 0;
  std::vector<std::jthread> threads;
  threads.reserve(4);
  for (const char* tunes : {"true", "false", "true", "false"}) {
    threads.emplace_back([&, tunes] {
      const Scope scope({{"benchmark_kernel", tunes}});
      const Floats c(c_.shape);
      const Operands operands({&a_}, {&c});
      kp_status status = KP_OK;
      for (; (status = kp_op_run(layer, operands.get())) == KP_OK; ++runs)
        EXPECT_EQ(c.values, product_);
      EXPECT_EQ(status, KP_BAD_HANDLE) << kp_last_error();
      runs += 1000;
    });
  }
  while (runs < 1000) std::this_thread::yield();
  EXPECT_KP(kp_op_destroy(layer));
}

}  // namespace
}  // namespace kernpick::testing
