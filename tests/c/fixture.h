// Tensors, operators and scopes for the tests of the C interface.
#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "gtest/gtest.h"
#include "kernpick.h"

#define ASSERT_KP(call) ASSERT_EQ(call, KP_OK) << kp_last_error()
#define EXPECT_KP(call) EXPECT_EQ(call, KP_OK) << kp_last_error()

namespace kernpick::testing {

using Settings = std::vector<kp_setting>;
using Shape = std::vector<int64_t>;

// Row-major float32. Without values it holds small integers, so that sums are exact.
struct Floats {
  explicit Floats(Shape sizes, std::vector<float> given = {});
  Floats(const Floats&) = delete;
  Floats& operator=(const Floats&) = delete;

  Shape shape;
  std::vector<float> values;
  DLTensor tensor;
};

class Operands {
 public:
  Operands(std::initializer_list<const Floats*> inputs,
           std::initializer_list<const Floats*> outputs);
  Operands(const Operands&) = delete;
  Operands& operator=(const Operands&) = delete;

  const kp_operands* get() const { return &operands_; }

 private:
  std::vector<const DLTensor*> tensors_;
  kp_operands operands_ = {};
};

class Scope {
 public:
  explicit Scope(const Settings& options) {
    EXPECT_KP(kp_scope_begin(options.data(), options.size(), &scope_));
  }
  ~Scope() { EXPECT_KP(kp_scope_end(scope_)); }
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;

 private:
  kp_scope* scope_ = nullptr;
};

::testing::AssertionResult Fails(kp_status status, kp_status code, std::string_view text);
std::string OptionValue(const char* name);

// With a store of its own. It puts every option back.
class CTest : public ::testing::Test {
 protected:
  struct Choice {
    std::string algorithm;
    std::string source;
    std::string table;
  };

  CTest();
  ~CTest() override;

  const kp_op* Op(const char* name, const Settings& attributes = {});
  static Choice Explain(const kp_op* op, const Operands& operands);
  static kp_stats Stats();

  std::filesystem::path folder_;
  const Floats a_{{2, 3}, {1, 2, 3, 4, 5, 6}};
  const Floats b_{{3, 2}, {1, 0, 0, 1, 1, -2}};
  Floats c_{{2, 2}};
  const std::vector<float> product_ = {4, -4, 10, -7};
  const Operands abc_{{&a_, &b_}, {&c_}};
  const kp_op* matmul_ = nullptr;

 private:
  std::vector<std::string> options_;
  std::vector<kp_op*> ops_;
};

}  // namespace kernpick::testing
