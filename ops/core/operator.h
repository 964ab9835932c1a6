// All that the rest of kernpick knows of an operator. Each has a row in ops/operators/table.cc.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "algo_cache/check.h"
#include "config/options.h"
#include "ops/core/description.h"
#include "ops/core/operands.h"
#include "ops/core/provider.h"

namespace kernpick {
struct CustomProblem;
}

namespace kernpick::ops {

struct SumOfProducts;

struct Attribute {
  enum class Kind {
    kNumber,  // A whole one, from 0.
    kList,    // "2x2"
    kPairs,   // All the firsts and then all the seconds: "0x1+1x1".
    kReal,    // The bits of a double.
  };

  std::string_view name;
  Kind kind = Kind::kNumber;
  std::string_view label = name;  // In a description's text.
};

struct ReferenceSample {
  size_t output = 0;
  int64_t flat = 0;  // It counts in row-major order.
  algo_cache::ReferenceSum sum;
};

using WriteInput = absl::FunctionRef<void(size_t input, int64_t offset, double value)>;

struct Operator {
  std::string_view name;
  std::vector<std::string_view> inputs;
  size_t optional_inputs = 0;  // The last ones. They are shown.
  std::vector<std::string_view> outputs;
  // The tensors that a description's text shows, in its order. The others follow from them.
  std::vector<std::string_view> shown;
  std::vector<Attribute> attributes;
  std::optional<int64_t> bias_axis;  // Of the first output; negative counts from the end.
  const config::Option<config::Precision>* precision = &config::kFloat32MatmulPrecision;

  // The shape rule. Given the shown tensors and the attributes, it fills in the rest, or refuses.
  absl::StatusOr<Description> (*resolve)(const Description& shown) = nullptr;
  // The same call on another dtype. Without it, the strides stay as they are.
  Description (*retype)(const Description&, DType) = nullptr;
  // What the meaning of packed weights depends on, besides the kernel's own format. Without it,
  // the weights are never taken as constant.
  std::string (*describe_weights)(const Description&) = nullptr;
  // Its name need not repeat the operator, the dtype or the flags. Without it, each problem is
  // tuned alone.
  algo_cache::Family (*family)(const Description&) = nullptr;
  double (*flops)(const Description&) = nullptr;
  // The terms in one output, from which the check's tolerance follows.
  int64_t (*reduction_length)(const Description&) = nullptr;

  // One of these two is the float64 reference, and shares no code with any kernel. The first gives
  // about `count` elements of each output, before the epilogue, from operands on the host.
  std::vector<ReferenceSample> (*reference)(const Description&, const Operands&,
                                            int64_t count) = nullptr;
  const SumOfProducts* sum_of_products = nullptr;
  // Brings inputs that are uniform in [-1, 1) into the range that real ones have.
  absl::Status (*temper)(const Description&, const Operands&, Backend&) = nullptr;
  // With the first: changes random inputs into hard ones, where the reference will look.
  void (*plant)(const Description&, WriteInput) = nullptr;

  // Fills in the fields that CustomProblem has for this operator's attributes, if it has any.
  void (*show_attributes)(const Description&, CustomProblem&) = nullptr;
  std::vector<ProviderEntry> providers;
};

}  // namespace kernpick::ops
