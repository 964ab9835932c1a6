#include "ops/problems/reference.h"

#include <array>

#include "ops/problems/elements.h"

namespace kernpick::ops {
namespace {

using algo_cache::ReferenceSum;

// Two leading indices, then depth, height and width.
using Index = std::array<int64_t, 5>;

// An operand of a convolution, lifted to three spatial dimensions.
class Operand {
 public:
  Operand(DType dtype, const void* data, const Layout& layout) : dtype_(dtype), data_(data) {
    for (int64_t i = 0; i < layout.rank(); ++i) {
      const int64_t lifted = i < 2 ? i : i + 5 - layout.rank();
      shape_[lifted] = layout.shape[i];
      strides_[lifted] = layout.strides[i];
    }
  }

  const Index& shape() const { return shape_; }

  Index Unflatten(int64_t flat) const {
    Index index = {};
    for (size_t i = index.size(); i-- > 0; flat /= shape_[i]) index[i] = flat % shape_[i];
    return index;
  }

  // Zero in the padding.
  double At(const Index& index) const {
    int64_t offset = 0;
    for (size_t i = 0; i < index.size(); ++i) {
      if (index[i] < 0 || index[i] >= shape_[i]) return 0;
      offset += index[i] * strides_[i];
    }
    return LoadElement(dtype_, data_, offset);
  }

 private:
  DType dtype_;
  const void* data_;
  Index shape_ = {1, 1, 1, 1, 1};
  Index strides_ = {};
};

// Visits {first, second, d, h, w} for every spatial position of `operand`.
template <typename Visit>
void ForEachPosition(const Operand& operand, int64_t first, int64_t second, Visit visit) {
  for (int64_t d = 0; d < operand.shape()[2]; ++d) {
    for (int64_t h = 0; h < operand.shape()[3]; ++h) {
      for (int64_t w = 0; w < operand.shape()[4]; ++w) visit(Index{first, second, d, h, w});
    }
  }
}

// The element of x that the forward pass multiplies by w[tap] for y[out].
Index InputIndex(const ConvProblem& problem, const Index& out, const Index& tap) {
  Index in = {out[0], out[1] / problem.group_out() * problem.group_in() + tap[1]};
  for (size_t i = 0; i < 3; ++i) {
    const ConvAxis& axis = problem.axes[i];
    in[2 + i] = out[2 + i] * axis.stride + tap[2 + i] * axis.dilation - axis.pad_before;
  }
  return in;
}

ReferenceSum Forward(const ConvProblem& problem, const Operands& operands, int64_t flat) {
  const Operand x(problem.dtype, operands.input, problem.x());
  const Operand w(problem.dtype, operands.weights, problem.w());
  const Index out = Operand(problem.dtype, nullptr, problem.y()).Unflatten(flat);
  ReferenceSum sum;
  for (int64_t c = 0; c < problem.group_in(); ++c) {
    ForEachPosition(w, out[1], c, [&](const Index& tap) {
      sum.Add(x.At(InputIndex(problem, out, tap)) * w.At(tap));
    });
  }
  if (problem.has_bias) sum.Add(LoadElement(problem.dtype, operands.bias, out[1]));
  return sum;
}

ReferenceSum BackwardData(const ConvProblem& problem, const Operands& operands, int64_t flat) {
  const Operand dy(problem.dtype, operands.input, problem.y());
  const Operand w(problem.dtype, operands.weights, problem.w());
  const Index in = Operand(problem.dtype, nullptr, problem.x()).Unflatten(flat);
  const int64_t first_filter = in[1] / problem.group_in() * problem.group_out();
  ReferenceSum sum;
  for (int64_t k = first_filter; k < first_filter + problem.group_out(); ++k) {
    ForEachPosition(w, k, in[1] % problem.group_in(), [&](const Index& tap) {
      Index out = {in[0], k};
      for (size_t i = 0; i < 3; ++i) {
        const ConvAxis& axis = problem.axes[i];
        out[2 + i] = (in[2 + i] + axis.pad_before - tap[2 + i] * axis.dilation) / axis.stride;
      }
      if (InputIndex(problem, out, tap) == in) sum.Add(dy.At(out) * w.At(tap));
    });
  }
  return sum;
}

ReferenceSum BackwardFilter(const ConvProblem& problem, const Operands& operands, int64_t flat) {
  const Operand x(problem.dtype, operands.input, problem.x());
  const Operand dy(problem.dtype, operands.weights, problem.y());
  const Index tap = Operand(problem.dtype, nullptr, problem.w()).Unflatten(flat);
  ReferenceSum sum;
  for (int64_t n = 0; n < problem.batch; ++n) {
    ForEachPosition(dy, n, tap[0], [&](const Index& out) {
      sum.Add(x.At(InputIndex(problem, out, tap)) * dy.At(out));
    });
  }
  return sum;
}

}  // namespace

ReferenceSum Reference(const ConvProblem& problem, const Operands& operands, int64_t flat) {
  switch (problem.pass) {
    case ConvPass::kForward: return Forward(problem, operands, flat);
    case ConvPass::kBackwardData: return BackwardData(problem, operands, flat);
    case ConvPass::kBackwardFilter: return BackwardFilter(problem, operands, flat);
  }
  return {};
}

ReferenceSum Reference(const MatmulProblem& problem, const Operands& operands, int64_t flat) {
  const int64_t column = flat % problem.n;
  const int64_t row = flat / problem.n % problem.m;
  const int64_t matrix = flat / problem.n / problem.m;
  const int64_t a = problem.Stack(problem.a).OffsetOf(matrix) + row * problem.a.row_stride();
  const int64_t b = problem.Stack(problem.b).OffsetOf(matrix) + column * problem.b.column_stride();
  ReferenceSum sum;
  for (int64_t i = 0; i < problem.k; ++i) {
    sum.Add(LoadElement(problem.dtype, operands.input, a + i * problem.a.column_stride()) *
            LoadElement(problem.dtype, operands.weights, b + i * problem.b.row_stride()));
  }
  if (problem.has_bias) sum.Add(LoadElement(problem.dtype, operands.bias, column));
  return sum;
}

}  // namespace kernpick::ops
