#include "ops/attention.h"

#include <cmath>

#include "absl/strings/numbers.h"
#include "bindings/c/boundary.h"
#include "bindings/c/operators/binding.h"
#include "config/text.h"

namespace kernpick::c {
namespace {

absl::StatusOr<AttentionParams> ReadAttentionParams(Attributes& attributes) {
  const std::string_view text = attributes.Text("causal").value_or("false");
  const std::optional<bool> causal = config::ParseBool(text);
  if (!causal) return Invalid("causal must be true or false, not {}", config::Quote(text));
  const std::optional<std::string_view> given = attributes.Text("scale");
  if (!given) return AttentionParams{*causal};
  if (double scale = 0; absl::SimpleAtod(*given, &scale) && std::isfinite(scale))
    return AttentionParams{*causal, scale};
  return Invalid("scale must be a finite number, not {}", config::Quote(*given));
}

absl::StatusOr<Binding::Function> BindAttention(Attributes& attributes) {
  KP_ASSIGN_OR_RETURN(const AttentionParams params, ReadAttentionParams(attributes));
  return [=](Arguments& given) {
    const auto& in = given.inputs;
    return Attention(*in[0], *in[1], *in[2], in[3], params, given.call).status();
  };
}

absl::StatusOr<Binding::Function> BindAttentionBackward(Attributes& attributes) {
  KP_ASSIGN_OR_RETURN(const AttentionParams params, ReadAttentionParams(attributes));
  return [=](Arguments& given) {
    const auto& in = given.inputs;
    return AttentionBackward(*in[0], *in[1], *in[2], *in[3], in[4], params, given.call).status();
  };
}

}  // namespace

std::vector<Binding> AttentionBindings() {
  return {{"attention", {"q", "k", "v", "mask"}, 3, {"o"}, BindAttention},
          {"attention_backward",
           {"do", "q", "k", "v", "mask"},
           4,
           {"dq", "dk", "dv"},
           BindAttentionBackward}};
}

}  // namespace kernpick::c
