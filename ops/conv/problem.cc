#include "ops/conv/problem.h"

#include <algorithm>

namespace kernpick::ops {
namespace {

TensorSpec Dense(const ConvProblem& problem, Dims shape, int64_t ConvAxis::* size,
                 bool channels_last) {
  for (const ConvAxis& axis : problem.used_axes()) shape.push_back(axis.*size);
  return TensorSpec::Dense(shape, channels_last);
}

}  // namespace

void ConvProblem::SetLayouts(bool of_images, bool of_filter) {
  const bool is_own = pass != ConvPass::kBackwardFilter && taps() > 1 && group_in() > 1;
  channels_last = of_images;
  filter_channels_last = is_own ? of_filter : of_images;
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

TensorSpec ConvProblem::x() const {
  return Dense(*this, {batch, in_channels}, &ConvAxis::in, channels_last);
}

TensorSpec ConvProblem::w() const {
  return Dense(*this, {out_channels, group_in()}, &ConvAxis::kernel, filter_channels_last);
}

TensorSpec ConvProblem::y() const {
  return Dense(*this, {batch, out_channels}, &ConvAxis::out, channels_last);
}

std::array<Layout, 3> ConvProblem::OperandLayouts() const {
  const Description call = description();
  return {call.input(), call.weights(), call.output()};
}

}  // namespace kernpick::ops
