// How the C interface calls one operator. Each has a row in table.cc.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "bindings/c/operators/attributes.h"
#include "ops/call.h"

namespace kernpick::c {

inline constexpr size_t kMostInputs = 6;
inline constexpr size_t kMostOutputs = 3;

struct Arguments {
  // For an operator whose inputs from the third on are these.
  const Array* bias() const { return inputs[2]; }
  void AddEpilogue(Activation activation) {
    call.residual = inputs[3];
    call.scale = inputs[4];
    call.shift = inputs[5];
    call.activation = activation;
  }

  std::array<const Array*, kMostInputs> inputs = {};  // Null if it is optional and absent.
  const Dims* output_shape = nullptr;                 // Of the first, if the caller has passed it.
  CallOptions call;
};

struct Binding {
  using Function = std::function<absl::Status(Arguments&)>;

  const char* name;
  std::vector<std::string_view> inputs;
  size_t required_inputs;
  std::vector<std::string_view> outputs;
  absl::StatusOr<Function> (*bind)(Attributes&);
};

std::vector<Binding> ConvBindings();
std::vector<Binding> MatmulBindings();
std::vector<Binding> AttentionBindings();

std::span<const Binding> Bindings();
absl::StatusOr<const Binding*> FindBinding(std::string_view name);

}  // namespace kernpick::c
