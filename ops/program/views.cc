// The steps that only show or move elements.
#include <algorithm>

#include "config/errors.h"
#include "ops/program/steps.h"
#include "ops/runtime/reshape.h"

namespace kernpick::program {

absl::Status Reshape(Frame& frame) {
  const Array& x = *frame.input(0);
  const Dims shape = frame.numbers(0);
  if (std::optional<Layout> layout = Restrided(x.layout, shape)) {
    frame.Show(*std::move(layout));
    return absl::OkStatus();
  }
  KP_ASSIGN_OR_RETURN(const Array copy, frame.NewOutput(0, x.dtype, Layout::RowMajor(shape)));
  return frame.backend().Copy(x, copy.Viewed(Layout::RowMajor(x.shape())));
}

absl::Status Permute(Frame& frame) {
  const Layout& from = frame.input(0)->layout;
  Layout to;
  for (const int64_t axis : frame.numbers(0)) {
    to.shape.push_back(from.shape[axis]);
    to.strides.push_back(from.strides[axis]);
  }
  frame.Show(std::move(to));
  return absl::OkStatus();
}

absl::Status Expand(Frame& frame) {
  frame.Show(frame.input(0)->layout.BroadcastTo(frame.numbers(0)));
  return absl::OkStatus();
}

absl::Status Narrow(Frame& frame) {
  Layout layout = frame.input(0)->layout;
  const Dims cut = frame.numbers(0);
  int64_t& size = layout.shape[cut[0]];
  int64_t& stride = layout.strides[cut[0]];
  const int64_t offset = std::clamp<int64_t>(cut[1] < 0 ? cut[1] + size : cut[1], 0, size) * stride;
  size = cut[2];
  if (size > 1) stride *= cut[3];
  frame.Show(std::move(layout), offset);
  return absl::OkStatus();
}

absl::Status Concatenate(Frame& frame) {
  const int64_t axis = frame.numbers(0)[0];
  const size_t count = frame.step().inputs.size();
  Dims shape = frame.input(0)->shape();
  for (size_t i = 1; i < count; ++i) shape[axis] += frame.input(i)->shape()[axis];
  const Layout layout =
      frame.step().channels_last ? Layout::ChannelsLast(shape) : Layout::RowMajor(shape);
  KP_ASSIGN_OR_RETURN(Array part, frame.NewOutput(0, frame.input(0)->dtype, layout));
  for (size_t i = 0; i < count; ++i) {
    part.layout.shape = frame.input(i)->shape();
    KP_RETURN_IF_ERROR(frame.backend().Copy(*frame.input(i), part));
    part.data = static_cast<std::byte*>(part.data) +
                part.shape()[axis] * layout.strides[axis] * ElementBytes(part.dtype);
  }
  return absl::OkStatus();
}

}  // namespace kernpick::program
