#include "tests/c/fixture.h"

#include <cstdlib>
#include <functional>
#include <numeric>
#include <utility>

namespace kernpick::testing {

Floats::Floats(Shape sizes, std::vector<float> given)
    : shape(std::move(sizes)), values(std::move(given)) {
  const int64_t count = std::reduce(shape.begin(), shape.end(), int64_t{1}, std::multiplies());
  for (auto i = std::ssize(values); i < count; ++i)
    values.push_back(static_cast<float>(i * 5 % 7 - 3));
  tensor = {.data = values.data(),
            .device = {kDLCPU, 0},
            .ndim = static_cast<int32_t>(shape.size()),
            .dtype = {kDLFloat, 32, 1},
            .shape = shape.data()};
}

Operands::Operands(std::initializer_list<const Floats*> inputs,
                   std::initializer_list<const Floats*> outputs) {
  for (const auto& list : {inputs, outputs}) {
    for (const Floats* floats : list)
      tensors_.push_back(floats != nullptr ? &floats->tensor : nullptr);
  }
  operands_ = {tensors_.data(), inputs.size(), tensors_.data() + inputs.size(), outputs.size()};
}

::testing::AssertionResult Fails(kp_status status, kp_status code, std::string_view text) {
  const std::string message = kp_last_error();
  if (status == code && message.find(text) != std::string::npos)
    return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "status " << status << ": " << message;
}

std::string OptionValue(const char* name) {
  char* text = nullptr;
  if (kp_option_get(name, &text) != KP_OK) return kp_last_error();
  std::string value = text;
  kp_text_free(text);
  return value;
}

CTest::CTest() {
  std::string name = ::testing::TempDir() + "c-XXXXXX";
  folder_ = mkdtemp(name.data());
  for (size_t i = 0; kp_option_name(i) != nullptr; ++i)
    options_.push_back(OptionValue(kp_option_name(i)));
  EXPECT_KP(kp_option_set("cache", (folder_ / "store").c_str()));
  EXPECT_KP(kp_cache_clear(1));
  matmul_ = Op("matmul");
}

CTest::~CTest() {
  for (kp_op* op : ops_) EXPECT_KP(kp_op_destroy(op));
  for (size_t i = 0; i < options_.size(); ++i)
    EXPECT_KP(kp_option_set(kp_option_name(i), options_[i].c_str()));
}

const kp_op* CTest::Op(const char* name, const Settings& attributes) {
  EXPECT_KP(kp_op_create(name, attributes.data(), attributes.size(), &ops_.emplace_back()));
  return ops_.back();
}

CTest::Choice CTest::Explain(const kp_op* op, const Operands& operands) {
  const kp_explanation* why = nullptr;
  if (kp_op_explain(op, operands.get(), &why) != KP_OK) return {.table = kp_last_error()};
  Choice choice = {why->algorithm, why->source, why->table};
  EXPECT_KP(kp_explanation_destroy(why));
  return choice;
}

kp_stats CTest::Stats() {
  kp_stats stats = {};
  EXPECT_KP(kp_cache_stats(&stats, sizeof(stats)));
  return stats;
}

}  // namespace kernpick::testing
