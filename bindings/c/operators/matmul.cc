#include "ops/matmul.h"

#include "bindings/c/boundary.h"
#include "bindings/c/operators/binding.h"

namespace kernpick::c {
namespace {

absl::StatusOr<Binding::Function> BindMatmul(Attributes& attributes) {
  KP_ASSIGN_OR_RETURN(const Activation activation, attributes.ReadActivation());
  return [=](Arguments& given) {
    given.AddEpilogue(activation);
    return Matmul(*given.inputs[0], *given.inputs[1], given.bias(), given.call).status();
  };
}

}  // namespace

std::vector<Binding> MatmulBindings() {
  return {{"matmul", {"a", "b", "bias", "residual", "scale", "shift"}, 2, {"c"}, BindMatmul}};
}

}  // namespace kernpick::c
