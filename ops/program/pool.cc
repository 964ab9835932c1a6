// Pooling in up to three dimensions, with PyTorch's conventions.
#include <algorithm>
#include <array>
#include <vector>

#include "config/errors.h"
#include "ops/program/parts.h"
#include "ops/program/simd/rows.h"
#include "ops/program/steps.h"

namespace kernpick::program {
namespace {

struct PoolAxis {
  struct Reach {
    int64_t first;   // The first position that is inside.
    int64_t inside;  // How many are.
    int64_t padded;  // How many are inside or in the padding.
  };

  Reach Of(int64_t output) const {
    const int64_t start = output * stride - padding;
    const auto before = [&](int64_t end) {
      return std::clamp<int64_t>(dilation == 1 ? end - start : CeilDiv(end - start, dilation), 0,
                                 kernel);
    };
    return {start + before(0) * dilation, before(in) - before(0), before(in + padding)};
  }

  int64_t in = 1;
  int64_t out = 1;
  int64_t kernel = 1;
  int64_t stride = 1;
  int64_t padding = 0;
  int64_t dilation = 1;
};

}  // namespace

absl::Status Pool(Frame& frame) {
  const Dims& from = frame.input(0)->shape();
  const Dims shape = frame.numbers(4);
  const auto pooling = static_cast<Pooling>(frame.numbers(5)[0]);
  KP_ASSIGN_OR_RETURN(const float* const x, frame.FloatsOf(0, Layout::ChannelsLast(from)));
  KP_ASSIGN_OR_RETURN(float* const y, frame.NewFloats(0, Layout::ChannelsLast(shape)));
  std::array<PoolAxis, 3> axes;
  for (size_t rank = shape.size() - 2, i = 0; i < rank; ++i) {
    axes[3 - rank + i] = {from[2 + i],         shape[2 + i],        frame.numbers(0)[i],
                          frame.numbers(1)[i], frame.numbers(2)[i], frame.numbers(3)[i]};
  }
  const auto& [depth, down, across] = axes;
  const int64_t channels = shape[1];
  const int64_t row_size = across.out * channels;
  const int64_t taps = depth.kernel * down.kernel * across.kernel;
  ForEachPart(frame, shape[0] * depth.out * down.out, row_size * taps / 2, [&](cpu::Range mine) {
    std::vector<const float*> rows;
    for (int64_t row = mine.begin; row < mine.end(); ++row) {
      const PoolAxis::Reach z = depth.Of(row / down.out % depth.out);
      const PoolAxis::Reach r = down.Of(row % down.out);
      rows.clear();
      for (int64_t i = 0; i < z.inside; ++i) {
        const int64_t plane = row / down.out / depth.out * depth.in + z.first + i * depth.dilation;
        for (int64_t j = 0; j < r.inside; ++j)
          rows.push_back(x +
                         (plane * down.in + r.first + j * down.dilation) * across.in * channels);
      }
      for (int64_t column = 0; column < across.out; ++column) {
        const PoolAxis::Reach c = across.Of(column);
        const int64_t count = pooling == Pooling::kMean ? z.inside * r.inside * c.inside
                                                        : z.padded * r.padded * c.padded;
        cpu::PoolPixel({rows, c.first * channels, c.inside, across.dilation * channels, channels},
                       pooling == Pooling::kMax ? 0 : static_cast<float>(count),
                       y + row * row_size + column * channels);
      }
    }
  });
  return absl::OkStatus();
}

}  // namespace kernpick::program
