// Gives each thread whole images, and a one-thread kernel. What that kernel reorders or gathers
// then stays in the thread's cache, and takes one image's memory.
#include <utility>

#include "ops/backends/cpu/cost.h"
#include "ops/backends/cpu/threads.h"
#include "ops/conv/cpu/algorithms.h"

namespace kernpick::cpu {
namespace {

class ByImageRoutine : public Routine {
 public:
  ByImageRoutine(std::unique_ptr<Routine> inner, const ops::ConvProblem& problem,
                 int64_t thread_bytes, int threads)
      : inner_(std::move(inner)),
        images_(problem.batch),
        input_bytes_(problem.description().input().elements() / images_ *
                     ElementBytes(problem.dtype)),
        output_bytes_(problem.description().output().elements() / images_ *
                      ElementBytes(problem.dtype)),
        thread_bytes_(thread_bytes),
        threads_(threads) {}

  void Pack(const void* weights, std::byte* packed, std::byte* scratch) const override {
    inner_->Pack(weights, packed, scratch);
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    ParallelForThrowing(threads_, images_, [&](int64_t image, int worker) {
      Operands one = operands;
      one.inputs[0] = static_cast<const std::byte*>(operands.input()) + image * input_bytes_;
      one.outputs[0] = static_cast<std::byte*>(operands.output()) + image * output_bytes_;
      if (!inner_->Accepts(one)) throw Declined();
      inner_->Run(one, scratch + worker * thread_bytes_);
    });
  }

 private:
  std::unique_ptr<Routine> inner_;
  int64_t images_;
  int64_t input_bytes_;
  int64_t output_bytes_;
  int64_t thread_bytes_;
  int threads_;
};

}  // namespace

void ListByImage(const ops::ConvProblem& problem, int threads, ConvLister inner,
                 Algorithms& algorithms) {
  if (problem.pass == ops::ConvPass::kBackwardFilter || problem.batch < std::max(threads, 2))
    return;
  ops::ConvProblem single = problem;
  single.batch = 1;
  single.constant_weights = true;  // They are packed once for all images.
  Algorithms singles;
  inner(single, 1, singles);
  const double rounds = Real(CeilDiv(problem.batch, threads));
  for (Algorithm& algorithm : singles) {
    const int64_t thread_bytes = RoundUp(algorithm.memory.scratch_bytes, kBufferAlignment);
    algorithm.name += "/by_image";
    algorithm.finishes = false;
    algorithm.memory.scratch_bytes = threads * thread_bytes;
    Work& work = algorithm.work;
    const double packing = problem.constant_weights ? 0 : 2.5 * Real(algorithm.memory.packed_bytes);
    work.flops *= rounds * threads;
    work.moved_bytes = (0.6 * work.moved_bytes * rounds + packing) * threads;
    work.overhead_seconds = work.overhead_seconds * rounds + kParallelRegionSeconds;
    algorithm.build = [build = std::move(algorithm.build), problem, thread_bytes, threads] {
      return std::make_unique<ByImageRoutine>(build(), problem, thread_bytes, threads);
    };
    algorithms.push_back(std::move(algorithm));
  }
}

}  // namespace kernpick::cpu
