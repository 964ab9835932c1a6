// The last resort: plain loops that sum in float64.
#include <algorithm>
#include <array>
#include <numeric>

#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/threads.h"
#include "ops/check/elements.h"
#include "ops/conv/cpu/algorithms.h"

namespace kernpick::cpu {
namespace {

using ops::Cast;
using ops::ConvAxis;
using ops::ConvPass;
using ops::ConvProblem;

// The terms of one output along one dimension: both operands advance evenly.
struct Progression {
  int64_t count = 0;
  int64_t input = 0;
  int64_t input_step = 0;
  int64_t weight = 0;
  int64_t weight_step = 0;

  Progression Scaled(int64_t input_stride, int64_t weight_stride) const {
    if (count == 0) return {};
    const int64_t steps = count > 1 ? 1 : 0;  // An unused step may be too large to scale.
    return {count, input * input_stride, steps * input_step * input_stride, weight * weight_stride,
            steps * weight_step * weight_stride};
  }
};

// The weights 0 to `weights`, whose input `start + weight * step` is inside the axis.
Progression TapsInside(const ConvAxis& axis, int64_t start, int64_t step, int64_t weights) {
  const int64_t first = CeilDiv(std::max<int64_t>(-start, 0), step);
  const int64_t end = std::min(weights, CeilDiv(std::max<int64_t>(axis.in - start, 0), step));
  return {std::max<int64_t>(end - first, 0), start + first * step, step, first, 1};
}

// The taps that reach input `in` from some output.
Progression Reaching(const ConvAxis& axis, int64_t in) {
  const int64_t common = std::gcd(axis.stride, axis.dilation);
  for (int64_t tap = 0; tap < axis.kernel; ++tap) {
    const int64_t strided = in + axis.pad_before - tap * axis.dilation;
    if (strided < 0) break;
    const int64_t out = strided / axis.stride;
    if (strided % axis.stride != 0 || out >= axis.out) continue;
    const int64_t tap_step = axis.stride / common;
    const int64_t out_step = axis.dilation / common;
    return {std::min((axis.kernel - 1 - tap) / tap_step, out / out_step) + 1, out, -out_step, tap,
            tap_step};
  }
  return {};
}

Progression AlongAxis(ConvPass pass, const ConvAxis& axis, int64_t index) {
  if (pass == ConvPass::kBackwardData) return Reaching(axis, index);
  if (pass == ConvPass::kForward) {
    return TapsInside(axis, index * axis.stride - axis.pad_before, axis.dilation, axis.kernel);
  }
  return TapsInside(axis, index * axis.dilation - axis.pad_before, axis.stride, axis.out);
}

Layout WithThreeAxes(Layout layout) {
  const size_t missing = 5 - layout.rank();
  layout.shape.insert(layout.shape.begin() + 2, missing, 1);
  layout.strides.insert(layout.strides.begin() + 2, missing, 0);
  return layout;
}

template <typename T>
class LoopRoutine : public Routine {
 public:
  LoopRoutine(const ConvProblem& problem, int threads)
      : problem_(problem),
        threads_(threads),
        input_(WithThreeAxes(problem.description().input()).strides),
        weights_(WithThreeAxes(problem.description().weights()).strides),
        output_(WithThreeAxes(problem.description().output())) {}

  void Run(const Operands& operands, std::byte* /*scratch*/) const override {
    ParallelFor(threads_, output_.shape[0] * output_.shape[1], [&](int64_t plane, int /*worker*/) {
      RunPlane(operands, plane / output_.shape[1], plane % output_.shape[1]);
    });
  }

 private:
  // The sum over channels, or over images, for the outputs with these two leading indices.
  Progression Outermost(int64_t first, int64_t second) const {
    const int64_t group_in = problem_.group_in();
    const int64_t group_out = problem_.group_out();
    if (problem_.pass == ConvPass::kForward) {
      return {group_in, first * input_[0] + second / group_out * group_in * input_[1], input_[1],
              second * weights_[0], weights_[1]};
    }
    if (problem_.pass == ConvPass::kBackwardData) {
      const int64_t filter = second / group_in * group_out;
      return {group_out, first * input_[0] + filter * input_[1], input_[1],
              filter * weights_[0] + second % group_in * weights_[1], weights_[0]};
    }
    return {problem_.batch, (first / group_out * group_in + second) * input_[1], input_[0],
            first * weights_[1], weights_[0]};
  }

  template <size_t kLevel>
  static double Sum(const std::array<Progression, 4>& terms, const T* input, const T* weights) {
    if constexpr (kLevel == 4) {
      return Cast<double>(*input) * Cast<double>(*weights);
    } else {
      const Progression& along = terms[kLevel];
      double sum = 0;
      for (int64_t i = 0; i < along.count; ++i) {
        sum += Sum<kLevel + 1>(terms, input + (along.input + i * along.input_step),
                               weights + (along.weight + i * along.weight_step));
      }
      return sum;
    }
  }

  void RunPlane(const Operands& operands, int64_t first, int64_t second) const {
    const Dims& strides = output_.strides;
    T* const plane = static_cast<T*>(operands.output()) + first * strides[0] + second * strides[1];
    const T* const biases = static_cast<const T*>(operands.bias);
    const double bias = biases != nullptr ? Cast<double>(biases[second]) : 0;
    const auto along = [&](size_t axis, int64_t index) {
      return AlongAxis(problem_.pass, problem_.axes[axis], index)
          .Scaled(input_[2 + axis], weights_[2 + axis]);
    };
    std::array<Progression, 4> terms = {};
    terms[3] = Outermost(first, second);
    for (int64_t d = 0; d < output_.shape[2]; ++d) {
      terms[0] = along(0, d);
      for (int64_t h = 0; h < output_.shape[3]; ++h) {
        terms[1] = along(1, h);
        for (int64_t w = 0; w < output_.shape[4]; ++w) {
          terms[2] = along(2, w);
          const double sum = Sum<0>(terms, static_cast<const T*>(operands.input()),
                                    static_cast<const T*>(operands.weights()));
          plane[d * strides[2] + h * strides[3] + w * strides[4]] = Cast<T>(bias + sum);
        }
      }
    }
  }

  ConvProblem problem_;
  int threads_;
  Dims input_;  // Strides.
  Dims weights_;
  Layout output_;
};

}  // namespace

void ListLoops(const ConvProblem& problem, int threads, Algorithms& algorithms) {
  // Finding an output's terms costs about as much as twenty of them.
  const double flops =
      problem.flops() + 40 * static_cast<double>(problem.description().output().elements());
  const int used = ThreadsFor(flops / ScalarEfficiency(), threads);
  algorithms.push_back({.name = "loops",
                        .work = {.flops = flops * threads / used,
                                 .efficiency = ScalarEfficiency(),
                                 .overhead_seconds = used > 1 ? kParallelRegionSeconds : 0},
                        .build = ops::WithElementType(problem.dtype, [&]<typename T>(T) {
                          return BuildCopyOf(LoopRoutine<T>(problem, used));
                        })});
}

}  // namespace kernpick::cpu
