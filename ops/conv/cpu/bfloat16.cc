// The forward pass in bfloat16 with channels last. Each tap's pixel is read where it lies.
#include "ops/backends/cpu/gemm/bfloat16.h"

#include "ops/conv/cpu/algorithms.h"

namespace kernpick::cpu {
namespace {

class Bfloat16ConvRoutine : public Routine {
 public:
  Bfloat16ConvRoutine(const ops::ConvProblem& problem, const Bfloat16Gemm& gemm)
      : p_(problem), gemm_(gemm) {}

  void Pack(const void* weights, std::byte* packed, std::byte* /*scratch*/) const override {
    const int64_t filter = p_.in_channels * p_.taps();
    gemm_.Pack(weights,
               p_.filter_channels_last ? Bfloat16Gemm::WeightStrides{filter, p_.in_channels, 1}
                                       : Bfloat16Gemm::WeightStrides{filter, 1, p_.taps()},
               packed);
  }

  void Run(const Operands& operands, std::byte* /*scratch*/) const override {
    const auto* const x = static_cast<const uint16_t*>(operands.input());
    if (!p_.is_pointwise())
      return gemm_.Run(operands, [&](int64_t row, const uint16_t** taps) { Locate(x, row, taps); });
    gemm_.Run(operands,
              [&](int64_t row, const uint16_t** taps) { *taps = x + row * p_.in_channels; });
  }

 private:
  void Locate(const uint16_t* x, int64_t row, const uint16_t** taps) const {
    const auto& [depth, down, across] = p_.axes;
    // Calls visit(position) for each tap along an axis, with -1 in the padding.
    const auto each = [](const ops::ConvAxis& axis, int64_t output, const auto& visit) {
      for (int64_t tap = 0; tap < axis.kernel; ++tap) {
        const int64_t at = output * axis.stride + tap * axis.dilation - axis.pad_before;
        visit(at >= 0 && at < axis.in ? at : -1);
      }
    };
    const int64_t column = row % across.out;
    const int64_t line = row / across.out % down.out;
    const int64_t plane = row / across.out / down.out;
    const int64_t image = plane / depth.out;
    each(depth, plane % depth.out, [&](int64_t z) {
      each(down, line, [&](int64_t y) {
        each(across, column, [&](int64_t at) {
          const int64_t pixel = ((image * depth.in + z) * down.in + y) * across.in + at;
          *taps++ = (z | y | at) < 0 ? nullptr : x + pixel * p_.in_channels;
        });
      });
    });
  }

  ops::ConvProblem p_;
  Bfloat16Gemm gemm_;
};

}  // namespace

void ListBfloat16(const ops::ConvProblem& p, int threads, Algorithms& algorithms) {
  const Bfloat16Gemm::Shape shape = {p.batch * p.out_positions(), p.out_channels, p.taps(),
                                     p.in_channels};
  if (p.dtype != DType::kBfloat16 || p.pass != ops::ConvPass::kForward || !p.channels_last ||
      p.groups != 1 || !p.constant_weights || !Bfloat16Gemm::Serves(shape)) {
    return;
  }
  const Bfloat16Gemm gemm(shape, threads);
  Algorithm& algorithm = algorithms.emplace_back(gemm.Describe());
  algorithm.name = "gemm/bfloat16";
  algorithm.build = BuildCopyOf(Bfloat16ConvRoutine(p, gemm));
}

}  // namespace kernpick::cpu
