#include "ops/amp/unscale.h"

#include <numeric>
#include <vector>

#include "config/errors.h"
#include "config/fork.h"
#include "ops/backends/cpu/simd/range.h"
#include "ops/backends/cpu/simd/unscale.h"
#include "ops/backends/cpu/threads.h"
#include "ops/backends/table.h"
#include "ops/eager.h"
#include "ops/eager/caller.h"

namespace kernpick::amp {
namespace {

// The pieces do not depend on the thread count, so neither do the sum's bits.
double InOnePass(const Array& dense, float factor) {
  constexpr int64_t kPerTask = int64_t{1} << 15;
  const config::ForkBarrier no_fork;
  const int64_t count = dense.layout.elements();
  std::vector<double> sums(CeilDiv(count, kPerTask));
  cpu::ParallelFor(cpu::AllowedThreads(), std::ssize(sums), [&](int64_t task, int /*worker*/) {
    const cpu::Range piece = cpu::Piece(count, kPerTask, task);
    sums[task] =
        cpu::ScaleAndSumSquares(static_cast<float*>(dense.data) + piece.begin, piece.size, factor);
  });
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

absl::StatusOr<double> WithOperators(Tensor& gradient, float factor) {
  using eager::Arithmetic;
  KP_RETURN_IF_ERROR(eager::Update(gradient, Arithmetic::kMultiply, factor));
  KP_ASSIGN_OR_RETURN(const Tensor wide, eager::AsType(gradient, DType::kFloat64));
  KP_ASSIGN_OR_RETURN(const Tensor squares, eager::Compute(wide, Arithmetic::kMultiply, wide));
  KP_ASSIGN_OR_RETURN(const Tensor total, eager::Sum(squares));
  KP_ASSIGN_OR_RETURN(const OwnedArray read, eager::ToArray(total, DType::kFloat64));
  return *static_cast<const double*>(read.array().data);
}

}  // namespace

absl::StatusOr<double> Unscale(Tensor& gradient, float factor) {
  const View& view = gradient.stored();
  const bool is_writable = !gradient.is_constant() && (view.is_foreign() || gradient.is_alone());
  if (!is_writable || view.dtype != DType::kFloat32 || !ops::HasHostMemory(view.device) ||
      !view.layout.SameOffsets(Layout::DenseLike(view.layout))) {
    return WithOperators(gradient, factor);
  }
  KP_RETURN_IF_ERROR(queue::Wait(view.storage->used));
  KP_ASSIGN_OR_RETURN(const Array dense, view.Read());
  if (!dense.aligned()) return WithOperators(gradient, factor);
  double squares = 0;
  Caller::RunUnlocked([&] { squares = InOnePass(dense, factor); });
  return squares;
}

}  // namespace kernpick::amp
