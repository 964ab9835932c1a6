// The steps in which each output comes from the inputs at its own place.
#include <algorithm>
#include <array>
#include <optional>

#include "config/errors.h"
#include "ops/backends/cpu/backend.h"
#include "ops/program/parts.h"
#include "ops/program/simd/rows.h"
#include "ops/program/steps.h"

namespace kernpick::program {
namespace {

// A gate as in squeeze-and-excite: one factor for each channel of each image.
bool IsGate(const Array& factors, const Dims& shape) {
  if (shape.size() < 3 || factors.shape().size() != shape.size()) return false;
  return factors.shape()[0] == shape[0] && factors.shape()[1] == shape[1] &&
         factors.layout.elements() == shape[0] * shape[1];
}

absl::Status ApplyGate(Frame& frame, size_t images, const Layout& layout) {
  const size_t gate = 1 - images;
  const DType dtype = frame.input(images)->dtype;
  KP_ASSIGN_OR_RETURN(const void* const x, frame.DenseOf(images, dtype, layout));
  KP_ASSIGN_OR_RETURN(const float* const factors,
                      frame.FloatsOf(gate, Layout::RowMajor(frame.input(gate)->shape())));
  KP_ASSIGN_OR_RETURN(const Array y, frame.NewOutput(0, dtype, layout));
  const int64_t channels = layout.shape[1];
  const int64_t pixels = layout.elements() / layout.shape[0] / channels;
  ForEachPart(frame, layout.shape[0] * pixels, channels, [&](cpu::Range mine) {
    for (int64_t at = mine.begin; at < mine.end();) {
      const int64_t rows = std::min(mine.end() - at, pixels - at % pixels);
      const int64_t offset = at * channels * ElementBytes(dtype);
      cpu::Compute(ops::Finish{{rows, channels},
                               dtype,
                               static_cast<const std::byte*>(x) + offset,
                               static_cast<std::byte*>(y.data) + offset,
                               {.scale = factors + at / pixels * channels}},
                   /*threads=*/1);
      at += rows;
    }
  });
  return absl::OkStatus();
}

}  // namespace

absl::Status Epilogue(Frame& frame) {
  const Layout layout = Layout::DenseLike(frame.input(0)->layout);
  const DType dtype = frame.input(0)->dtype;
  KP_ASSIGN_OR_RETURN(const void* const x, frame.DenseOf(0, dtype, layout));
  const bool is_normed = frame.input(kGain) != nullptr || frame.input(kVariance) != nullptr;
  const ops::Extents extents =
      is_normed ? ops::Extents::Around(layout, 1) : ops::Extents{.inner = layout.elements()};
  KP_ASSIGN_OR_RETURN(ops::Finishing steps, FoldNorm(frame, is_normed ? layout.shape[1] : 0));
  KP_ASSIGN_OR_RETURN(steps.residual, frame.DenseOf(kResidual, dtype, layout));
  KP_ASSIGN_OR_RETURN(const Array y, frame.NewOutput(0, dtype, layout));
  return frame.backend().Run(ops::Finish{extents, dtype, x, y.data, steps});
}

absl::Status Arithmetic(Frame& frame) {
  const auto function = static_cast<ops::MapFunction>(frame.numbers(0)[0]);
  const Dims shape = frame.numbers(1);
  const auto is_whole = [&](size_t i) {
    return frame.input(i) != nullptr && frame.input(i)->shape() == shape;
  };
  const size_t lead = is_whole(0) ? 0 : 1;
  const Layout layout =
      is_whole(lead) ? Layout::DenseLike(frame.input(lead)->layout) : Layout::RowMajor(shape);
  const Array* const other = frame.input(1 - lead);
  if (function == ops::MapFunction::kMultiply && is_whole(lead) && other != nullptr &&
      IsGate(*other, shape) && layout.SameOffsets(Layout::ChannelsLast(shape))) {
    return ApplyGate(frame, lead, layout);
  }
  const DType dtype = frame.input(frame.input(0) != nullptr ? 0 : 1)->dtype;
  std::array<Array, 2> spread;
  std::array<ops::MapOperand, 2> operands;
  for (size_t i = 0; i < operands.size(); ++i) {
    const Array* const given = frame.input(i);
    if (given == nullptr) {
      operands[i].scalar = frame.step().reals[0];
      continue;
    }
    spread[i] = given->Viewed(given->layout.BroadcastTo(shape));
    operands[i].array = &spread[i];
    if (!is_whole(i)) continue;
    // A transposing copy is faster than a strided read.
    KP_ASSIGN_OR_RETURN(const void* const dense, frame.DenseOf(i, dtype, layout));
    spread[i] = {const_cast<void*>(dense), dtype, layout};
  }
  KP_ASSIGN_OR_RETURN(const Array out, frame.NewOutput(0, dtype, layout));
  return frame.backend().Run(ops::Map{function, operands[0], operands[1], out});
}

absl::Status ClampGradient(Frame& frame) {
  const Layout layout = Layout::DenseLike(frame.input(1)->layout);
  KP_ASSIGN_OR_RETURN(const float* const dy, frame.FloatsOf(0, layout));
  KP_ASSIGN_OR_RETURN(const float* const y, frame.FloatsOf(1, layout));
  KP_ASSIGN_OR_RETURN(const float* const more, frame.FloatsOf(2, layout));
  KP_ASSIGN_OR_RETURN(float* const dx, frame.NewFloats(0, layout));
  ForEachPart(frame, layout.elements(), 1, [&](cpu::Range mine) {
    cpu::PassGradient(cpu::Gradient{dy, y, frame.step().activation}.From(mine.begin),
                      more != nullptr ? more + mine.begin : nullptr, mine.size, dx + mine.begin);
  });
  return absl::OkStatus();
}

}  // namespace kernpick::program
