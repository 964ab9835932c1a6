#include "ops/problems/conv_problem.h"

#include <algorithm>
#include <vector>

#include "fmt/format.h"
#include "fmt/ranges.h"

namespace kernpick::ops {
namespace {

constexpr config::Word kKeyTag = 0x636F6E76;  // "conv"

Layout Dense(const ConvProblem& problem, Dims shape, int64_t ConvAxis::* size, bool channels_last) {
  for (const ConvAxis& axis : problem.used_axes()) shape.push_back(axis.*size);
  return channels_last ? Layout::ChannelsLast(shape) : Layout::RowMajor(shape);
}

std::string Join(const ConvProblem& problem, int64_t ConvAxis::* field) {
  std::vector<int64_t> values;
  for (const ConvAxis& axis : problem.used_axes()) values.push_back(axis.*field);
  return fmt::to_string(fmt::join(values, "x"));
}

std::string Show(const Layout& layout, bool channels_last) {
  return fmt::format("{}{}", fmt::join(layout.shape, "x"), channels_last ? ":channels_last" : "");
}

}  // namespace

std::string_view ConvPassName(ConvPass pass) {
  switch (pass) {
    case ConvPass::kForward: return "conv";
    case ConvPass::kBackwardData: return "conv_backward_data";
    case ConvPass::kBackwardFilter: return "conv_backward_filter";
  }
  return "";
}

bool ConvProblem::is_pointwise() const {
  return std::ranges::all_of(axes, [](const ConvAxis& axis) {
    return axis.kernel == 1 && axis.stride == 1 && axis.pad_before == 0 && axis.pad_after == 0;
  });
}

double ConvProblem::flops() const {
  return 2 * static_cast<double>(batch * out_channels * out_positions()) *
         static_cast<double>(group_in() * taps());
}

int64_t ConvProblem::reduction_length() const {
  switch (pass) {
    case ConvPass::kForward: return group_in() * taps();
    case ConvPass::kBackwardData: return group_out() * taps();
    case ConvPass::kBackwardFilter: return batch * out_positions();
  }
  return 0;
}

Layout ConvProblem::x() const {
  return Dense(*this, {batch, in_channels}, &ConvAxis::in, channels_last);
}

Layout ConvProblem::w() const {
  return Dense(*this, {out_channels, group_in()}, &ConvAxis::kernel, filter_channels_last);
}

Layout ConvProblem::y() const {
  return Dense(*this, {batch, out_channels}, &ConvAxis::out, channels_last);
}

OperandLayouts ConvProblem::layouts() const {
  switch (pass) {
    case ConvPass::kForward: return {dtype, x(), w(), y(), has_bias ? out_channels : 0};
    case ConvPass::kBackwardData: return {dtype, y(), w(), x()};
    case ConvPass::kBackwardFilter: return {dtype, x(), y(), w()};
  }
  return {};
}

ConvProblem ConvProblem::As(DType other) const {
  ConvProblem converted = *this;
  converted.dtype = other;
  return converted;
}

void ConvProblem::AppendKey(config::Key& key) const {
  // Nearly always four numbers fit a word, which makes the key quicker to hash.
  const auto add = [&](auto... numbers) {
    constexpr int kBits = 15;
    config::Word word = 0;
    ((word = word << kBits | static_cast<config::Word>(numbers)), ...);
    if ((static_cast<config::Word>(numbers) | ...) >> kBits == 0) {
      key.push_back(word);
    } else {
      key.insert(key.end(), {~config::Word{0}, static_cast<config::Word>(numbers)...});
    }
  };
  key.push_back(kKeyTag);
  add(pass, dtype, spatial_rank,
      channels_last + 2 * filter_channels_last + 4 * has_bias + 8 * constant_weights);
  add(batch, in_channels, out_channels, groups);
  for (const ConvAxis& axis : used_axes()) {
    add(axis.in, axis.kernel, axis.stride);
    add(axis.dilation, axis.pad_before, axis.pad_after);
  }
}

std::string ConvProblem::Describe() const {
  return fmt::format("{} {} x={} w={} stride={} pad={}+{} dilation={} groups={}{}{}",
                     ConvPassName(pass), DTypeName(dtype), Show(x(), channels_last),
                     Show(w(), filter_channels_last), Join(*this, &ConvAxis::stride),
                     Join(*this, &ConvAxis::pad_before), Join(*this, &ConvAxis::pad_after),
                     Join(*this, &ConvAxis::dilation), groups, has_bias ? " bias" : "",
                     constant_weights ? " constant" : "");
}

std::string ConvProblem::DescribeWeights() const {
  return fmt::format("{} {} {} {}", ConvPassName(pass), groups, channels_last,
                     Show(w(), filter_channels_last));
}

}  // namespace kernpick::ops
