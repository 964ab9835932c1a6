#include "ops/check/hard_inputs.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <ranges>
#include <set>

#include "ops/check/elements.h"
#include "ops/check/reference.h"
#include "ops/check/sampling.h"
#include "ops/core/operator.h"

namespace kernpick::ops {
namespace {

// Changing every term of a longer sum would take too much memory to undo.
constexpr int64_t kMostChangedTerms = int64_t{1} << 18;

// Where outputs share terms, the later kinds win.
enum class Kind {
  kOneSign,
  kMasked,
  kTiny,
  kIntegers,
  kOneTerm,
  kBlank,
  kSentinel,
  kInfinity,
  kNan
};
constexpr int64_t kKinds = static_cast<int64_t>(Kind::kNan) + 1;

struct Factors {
  double input;
  double weight;
};

// `large` is far above 1, and its inverse far below.
Factors Changed(Kind kind, Factors old, int64_t term, double large) {
  const auto [input, weight] = old;
  switch (kind) {
    case Kind::kOneSign: return {std::copysign(input, weight), weight};
    case Kind::kMasked: return term % 3 == 2 ? Factors{16 * input, 0} : old;
    case Kind::kTiny: return {input / large, weight};
    case Kind::kIntegers: return {std::round(2 * input), std::round(2 * weight)};
    case Kind::kOneTerm: return {term == 0 ? input : 0, weight};
    case Kind::kBlank: return {0, weight};
    case Kind::kSentinel: return {large, weight};
    case Kind::kInfinity: return {std::numeric_limits<double>::infinity(), weight};
    case Kind::kNan: return {std::numeric_limits<double>::quiet_NaN(), weight};
  }
  return old;
}

}  // namespace

HardInputs::HardInputs(const Description& description, const Operands& operands)
    : description_(description), probes_(SampleIndices(kKinds, description.output().elements())) {
  if (description.op->plant != nullptr) {
    description.op->plant(description, [&](size_t input, int64_t offset, double value) {
      Write(operands.inputs[input], offset, value);
    });
    return;
  }
  const DType dtype = description.dtype;
  const double large = dtype == DType::kFloat16 ? 256 : 1e9;
  for (size_t i = 0; i < probes_.size(); ++i) {
    const auto kind = static_cast<Kind>(i);
    const Terms terms = TermsOf(description, probes_[i]);
    const int64_t changed = kind >= Kind::kSentinel ? 1 : kMostChangedTerms;
    for (int64_t term = 0; term < std::min(changed, terms.count()); ++term) {
      const auto [input, weight] = terms.OffsetsOf(term);
      const Factors old = {LoadElement(dtype, operands.input(), input),
                           LoadElement(dtype, operands.weights(), weight)};
      const Factors factors = Changed(kind, old, term, large);
      Write(operands.input(), input, factors.input);
      if (factors.weight != old.weight) Write(operands.weights(), weight, factors.weight);
    }
  }
  // A bias would hide what is left in a blank output.
  for (int64_t i = 0; i < description.bias_size(); ++i) Write(operands.bias, i, 0);
}

HardInputs::~HardInputs() {
  for (const auto& [element, before] : std::views::reverse(changes_))
    std::memcpy(element, before.data(), ElementBytes(description_.dtype));
}

void HardInputs::Write(const void* operand, int64_t offset, double value) {
  WithElementType(description_.dtype, [&]<typename T>(T) {
    T* const element = static_cast<T*>(const_cast<void*>(operand)) + offset;
    Change& change = changes_.emplace_back(reinterpret_cast<std::byte*>(element));
    std::memcpy(change.before.data(), element, sizeof(T));
    *element = Cast<T>(value);
  });
}

std::vector<int64_t> HardInputs::Watched() const {
  const Layout& output = description_.output();
  std::set<int64_t> outputs;
  for (const int64_t probe : probes_) {
    int64_t step = 1;
    for (const int64_t size : std::views::reverse(output.shape)) {
      for (const int64_t distance : {-3, -1, 0, 1, 3})
        outputs.insert(std::clamp<int64_t>(probe + distance * step, 0, output.elements() - 1));
      step *= size;
    }
  }
  return {outputs.begin(), outputs.end()};
}

}  // namespace kernpick::ops
