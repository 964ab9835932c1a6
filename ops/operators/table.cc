#include "ops/operators/table.h"

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "absl/base/no_destructor.h"
#include "config/text.h"
#include "fmt/ranges.h"
#include "ops/attention/problem.h"
#include "ops/conv/problem.h"
#include "ops/core/invalid.h"
#include "ops/core/text.h"
#include "ops/custom/registry.h"
#include "ops/matmul/problem.h"

namespace kernpick {
namespace ops {
namespace {

std::vector<const Operator*>& Table() {
  static absl::NoDestructor<std::vector<const Operator*>> table({
      &ConvOperator(ConvPass::kForward),
      &ConvOperator(ConvPass::kBackwardData),
      &ConvOperator(ConvPass::kBackwardFilter),
      &MatmulOperator(),
      &AttentionOperator(AttentionPass::kForward),
      &AttentionOperator(AttentionPass::kBackward),
      &AttentionOperator(AttentionPass::kForwardLse),
      &AttentionOperator(AttentionPass::kBackwardLse),
  });
  return *table;
}

}  // namespace

std::span<const Operator* const> Operators() { return Table(); }

void AddOperator(const Operator& op) { Table().push_back(&op); }

const Operator* FindOperator(std::string_view name) {
  const auto found = std::ranges::find(Table(), name, &Operator::name);
  return found != Table().end() ? *found : nullptr;
}

absl::StatusOr<Description> ParseDescription(std::string_view text) {
  const std::string_view name = text.substr(0, text.find(' '));
  const Operator* const op = FindOperator(name);
  if (op == nullptr) return Invalid("{} is not an operator", config::Quote(name));
  return FromText(*op, text);
}

}  // namespace ops

absl::StatusOr<uint64_t> AddCandidate(CustomCandidate candidate) {
  if (const ops::Operator* const op = ops::FindOperator(candidate.op))
    return custom::Register(*op, std::move(candidate));
  return ops::Invalid(
      "a candidate's operator must be one of {}, not {}",
      fmt::join(ops::Operators() | std::views::transform(&ops::Operator::name), ", "),
      config::Quote(candidate.op));
}

}  // namespace kernpick
