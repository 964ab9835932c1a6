#include "ops/core/description.h"

#include <bit>

#include "ops/core/operator.h"

namespace kernpick::ops {
namespace {

using config::Word;
using Form = TensorSpec::Form;

constexpr int kPackedBits = 15;

// Nearly always a list fits one word, which makes the key quicker to hash.
// A list that does not fit sets a bit of `all_bits` above the lowest kPackedBits.
[[gnu::always_inline]] inline Word Packed(const Dims& numbers, Form form, Word& all_bits) {
  const size_t size = numbers.size();
  const int64_t* const data = numbers.data();
  Word packed = (3 * size + static_cast<Word>(form)) << 4 * kPackedBits;
  const auto put = [&](int i) {
    packed |= data[i] << i * kPackedBits;
    all_bits |= data[i];
  };
  switch (size) {
    case 4: put(3); [[fallthrough]];
    case 3: put(2); [[fallthrough]];
    case 2: put(1); [[fallthrough]];
    case 1: put(0); [[fallthrough]];
    case 0: break;
    default: all_bits = ~Word{0};
  }
  return packed;
}

void AppendWhole(const Dims& numbers, Form form, config::Key& key) {
  key.push_back(3 * numbers.size() + static_cast<Word>(form));
  key.insert(key.end(), numbers.begin(), numbers.end());
}

}  // namespace

std::string Epilogue::Text() const {
  return std::string(scale ? " scaled" : "") + (bias ? " bias" : "") +
         (residual ? " residual" : "") + (activation ? " activation=" + activation.Text() : "");
}

Description Description::Unfinished() const {
  Description unfinished = *this;
  unfinished.epilogue = {.bias = epilogue.bias};
  return unfinished;
}

int64_t Description::channel_axis() const {
  const int64_t axis = op->bias_axis.value_or(0);
  return axis < 0 ? axis + output().rank() : axis;
}

int64_t Description::bias_size() const {
  return epilogue.bias ? output().shape[channel_axis()] : 0;
}

int64_t Description::OperandBytes() const {
  int64_t elements = bias_size() + (epilogue.residual ? output().span() : 0);
  for (const Layout& tensor : inputs) elements += tensor.span();
  for (const Layout& tensor : outputs) elements += tensor.span();
  return elements * ElementBytes(dtype);
}

Layout Description::SpreadBias() const {
  Layout spread = {output().shape, Dims(output().rank(), 0)};
  spread.strides[channel_axis()] = 1;
  return spread;
}

void Description::AppendKey(config::Key& key) const {
  const size_t start = key.size();
  key.resize(start + 1 + inputs.size() + outputs.size() + attributes.size());
  Word* const header = &key[start];
  Word* next = header + 1;
  Word all_bits = 0;
  bool has_strides = false;
  for (const TensorSpec& tensor : inputs) {
    *next++ = Packed(tensor.shape, tensor.form, all_bits);
    has_strides |= tensor.form == Form::kStrided;
  }
  for (const TensorSpec& tensor : outputs) {
    *next++ = Packed(tensor.shape, tensor.form, all_bits);
    has_strides |= tensor.form == Form::kStrided;
  }
  for (const Dims& attribute : attributes) *next++ = Packed(attribute, {}, all_bits);
  const bool fits = all_bits >> kPackedBits == 0;
  // An address has 56 bits at most.
  *header = std::bit_cast<Word>(op) << 8 | Word{epilogue.finishes()} << 7 |
            static_cast<Word>(dtype) << 4 | Word{unaligned_weights} << 3 |
            Word{epilogue.bias} << 2 | Word{constant_weights} << 1 | Word{fits};
  if (epilogue.finishes()) {
    key.push_back(static_cast<Word>(epilogue.activation.kind) << 2 | Word{epilogue.scale} << 1 |
                  Word{epilogue.residual});
    key.push_back(std::bit_cast<Word>(epilogue.activation.slope));
  }
  if (!fits) {
    for (const TensorSpec& tensor : inputs) AppendWhole(tensor.shape, tensor.form, key);
    for (const TensorSpec& tensor : outputs) AppendWhole(tensor.shape, tensor.form, key);
    for (const Dims& attribute : attributes) AppendWhole(attribute, {}, key);
  }
  if (!has_strides) return;
  for (const TensorSpec& tensor : inputs) {
    if (tensor.form == Form::kStrided) AppendWhole(tensor.strides, {}, key);
  }
  for (const TensorSpec& tensor : outputs) {
    if (tensor.form == Form::kStrided) AppendWhole(tensor.strides, {}, key);
  }
}

}  // namespace kernpick::ops
