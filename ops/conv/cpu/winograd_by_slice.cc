// Winograd's algorithm for a 3-D layer with channels last. The slices that the taps in depth read
// are laid side by side, as the channels of one image, which makes the layer a 2-D one.
#include <algorithm>
#include <utility>

#include "ops/backends/cpu/adapt.h"
#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/simd/finish.h"
#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/threads.h"
#include "ops/conv/cpu/algorithms.h"

namespace kernpick::cpu {
namespace {

// A thread takes several small slices at once, so that it has enough tiles for each filter.
constexpr int64_t kEnoughPixels = 768;
constexpr int64_t kFewestChannels = 8;

class BySliceRoutine : public Routine {
 public:
  BySliceRoutine(std::unique_ptr<Routine> inner, const ops::ConvProblem& problem, int64_t slices,
                 int64_t joined_at, int64_t thread_bytes, int threads)
      : inner_(std::move(inner)),
        p_(problem),
        slices_(slices),
        joined_at_(joined_at),
        thread_bytes_(thread_bytes),
        threads_(threads) {}

  void Pack(const void* weights, std::byte* packed, std::byte* scratch) const override {
    inner_->Pack(weights, packed, scratch);
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    const int64_t outputs = slices_ * p_.axes[1].out * p_.axes[2].out * p_.out_channels;
    ParallelForThrowing(
        threads_, p_.batch * p_.axes[0].out / slices_, [&](int64_t task, int worker) {
          std::byte* const mine = scratch + worker * thread_bytes_;
          auto* const joined = reinterpret_cast<float*>(mine + joined_at_);
          Join(static_cast<const float*>(operands.input()), task * slices_, joined);
          Operands part = operands;
          part.inputs[0] = joined;
          part.outputs[0] = static_cast<float*>(operands.output()) + task * outputs;
          part.finishing.residual =
              BlockFinish::Of(operands.finishing).Advanced(0, task * outputs).residual;
          if (!inner_->Accepts(part)) throw Declined();
          inner_->Run(part, mine);
        });
  }

 private:
  void Join(const float* x, int64_t first, float* joined) const {
    const ops::ConvAxis& depth = p_.axes[0];
    const int64_t pixels = p_.axes[1].in * p_.axes[2].in;
    const int64_t channels = p_.in_channels;
    for (int64_t slice = first; slice < first + slices_; ++slice) {
      for (int64_t tap = 0; tap < depth.kernel; ++tap) {
        const int64_t z =
            slice % depth.out * depth.stride + tap * depth.dilation - depth.pad_before;
        const bool is_inside = z >= 0 && z < depth.in;
        const int64_t read = is_inside ? slice / depth.out * depth.in + z : 0;
        const cpu::Run run = {is_inside ? 0 : cpu::Run::kZeros, tap * channels, channels};
        CopyRuns({x + read * pixels * channels, channels}, {joined, depth.kernel * channels},
                 pixels, {&run, 1});
      }
      joined += pixels * depth.kernel * channels;
    }
  }

  std::unique_ptr<Routine> inner_;
  ops::ConvProblem p_;
  int64_t slices_;
  int64_t joined_at_;  // In a thread's scratch, which starts with the inner routine's.
  int64_t thread_bytes_;
  int threads_;
};

}  // namespace

void ListWinogradBySlice(const ops::ConvProblem& p, int threads, Algorithms& algorithms) {
  if (p.spatial_rank != 3 || !p.channels_last || p.groups != 1 ||
      p.pass != ops::ConvPass::kForward || p.in_channels < kFewestChannels) {
    return;
  }
  const auto& [depth, down, across] = p.axes;
  const int64_t all = p.batch * depth.out;
  int64_t slices =
      std::clamp<int64_t>(kEnoughPixels / (down.out * across.out), 1, CeilDiv(all, threads));
  while (all % slices != 0) --slices;
  ops::ConvProblem flat = p;
  flat.spatial_rank = 2;
  flat.axes[0] = {};
  flat.batch = slices;
  flat.in_channels *= depth.kernel;
  flat.filter_channels_last = true;
  flat.constant_weights = true;  // They are packed once for all slices.
  Algorithms flats;
  ListWinograd(flat, 1, flats);

  // The 2-D filters' channels run through the depth too.
  ops::Description inner = p.description();
  const Dims strides = flat.w().strides;
  inner.inputs[1] = {{p.w().shape, {strides[0], 1, p.in_channels, strides[2], strides[3]}}};
  const double rounds = Real(CeilDiv(all / slices, threads));
  for (Algorithm& algorithm : flats) {
    ScratchLayout scratch;
    scratch.Add(algorithm.memory.scratch_bytes);
    const int64_t joined_at = scratch.Add(flat.x().elements() * kFloat);
    algorithm.name += "/by_slice";
    algorithm.memory.scratch_bytes = threads * scratch.bytes();
    Work& work = algorithm.work;
    const double packing = p.constant_weights ? 0 : 2.5 * Real(algorithm.memory.packed_bytes);
    work.flops *= rounds * threads;
    work.moved_bytes =
        ((work.moved_bytes + 0.4 * Real(flat.x().elements() * kFloat)) * rounds + packing) *
        threads;
    algorithm.build = [=, build = std::move(algorithm.build)] {
      return std::make_unique<BySliceRoutine>(build(), p, slices, joined_at, scratch.bytes(),
                                              threads);
    };
    algorithms.push_back(Adapt(std::move(algorithm), p.description(), inner, threads));
  }
}

}  // namespace kernpick::cpu
