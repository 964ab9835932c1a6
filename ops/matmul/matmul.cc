#include "ops/matmul.h"

#include <algorithm>
#include <array>

#include "algo_cache/errors.h"
#include "ops/core/invalid.h"
#include "ops/dispatch/conform.h"
#include "ops/dispatch/invoke.h"
#include "ops/matmul/problem.h"

namespace kernpick {
namespace ops {
namespace {

// A race allocates an operand's whole span, so a thin slice of a large array is copied instead.
constexpr int64_t kSparsestOperand = 8;

// Gives `array` `rank` dimensions. A vector becomes a row, or else a column.
Array AsMatrices(Array array, size_t rank, bool vector_is_row) {
  Layout& layout = array.layout;
  if (layout.shape.size() == rank) return array;
  if (layout.rank() == 1 && !vector_is_row) {
    layout.shape.push_back(1);
    layout.strides.push_back(0);
  }
  layout.strides.insert(layout.strides.begin(), rank - layout.shape.size(), 0);
  layout.shape.insert(layout.shape.begin(), rank - layout.shape.size(), 1);
  return array;
}

// False if `layout` is not one that kernels can read in place.
bool DescribeOperand(const Layout& layout, MatrixOperand& operand) {
  const size_t last = layout.shape.size() - 1;
  operand.batch_strides.clear();
  for (size_t i = 0; i + 1 < last; ++i) {
    operand.batch_strides.push_back(layout.shape[i] == 1 ? 0 : layout.strides[i]);
    if (operand.batch_strides.back() < 0) return false;
  }
  for (const bool transposed : {false, true}) {
    const size_t inner = transposed ? last - 1 : last;
    const size_t outer = transposed ? last : last - 1;
    operand.transposed = transposed;
    operand.leading_stride = layout.shape[outer] == 1 ? layout.shape[inner] : layout.strides[outer];
    if ((layout.shape[inner] == 1 || layout.strides[inner] == 1) &&
        operand.leading_stride >= layout.shape[inner] &&
        layout.span() <= kSparsestOperand * layout.elements()) {
      return true;
    }
  }
  return false;
}

// Describes the operand. False if it must be copied; `layout` is then the copy's.
bool ChooseLayout(bool is_usable, Array& array, MatrixOperand& operand, Layout& layout) {
  // A broadcast stack is one matrix, and must not be copied many times.
  for (int64_t i = 0; i + 2 < array.rank(); ++i) {
    if (array.layout.strides[i] == 0) array.layout.shape[i] = 1;
  }
  const bool is_in_place = is_usable && DescribeOperand(array.layout, operand);
  layout = is_in_place ? array.layout : Layout::RowMajor(array.shape());
  if (!is_in_place) DescribeOperand(layout, operand);
  return is_in_place;
}

// Merges batch dimensions that nest evenly, and turns a stack over one shared b into one tall
// product, so that equal work is one problem however it was shaped.
void SimplifyBatch(MatmulProblem& p) {
  Dims& a = p.a.batch_strides;
  Dims& b = p.b.batch_strides;
  const auto erase = [&](size_t i) {
    for (Dims* dims : {&p.batch, &a, &b}) dims->erase(dims->begin() + i);
  };
  for (size_t i = p.batch.size(); i-- > 0;) {
    const size_t inner = i + 1;
    if (p.batch[i] == 1) {
      erase(i);
    } else if (inner < p.batch.size() && a[i] == a[inner] * p.batch[inner] &&
               b[i] == b[inner] * p.batch[inner]) {
      p.batch[inner] *= p.batch[i];
      erase(i);
    }
  }
  if (p.batch.empty() || b.back() != 0 || p.a.transposed) return;
  if (p.m == 1 && a.back() >= p.k) p.a.leading_stride = a.back();
  if (a.back() != p.m * p.a.leading_stride) return;
  p.m *= p.batch.back();
  erase(p.batch.size() - 1);
}

absl::StatusOr<Array> BroadcastBias(const Array& bias, const Dims& shape) {
  Array spread = bias.Viewed({shape, Dims(shape.size(), 0)});
  for (int64_t i = 0; i < bias.rank(); ++i) {
    const int64_t at = std::ssize(shape) - bias.rank() + i;
    if (at < 0 || (bias.shape()[i] != 1 && bias.shape()[i] != shape[at])) {
      return Invalid("bias of shape {} does not broadcast to the result's shape {}",
                     ShowShape(bias.shape()), ShowShape(shape));
    }
    if (bias.shape()[i] != 1) spread.layout.strides[at] = bias.layout.strides[i];
  }
  return spread;
}

// Kernels add a bias that varies along columns only.
bool IsColumnBias(const Array& spread, bool has_columns) {
  const Dims& strides = spread.layout.strides;
  return std::all_of(strides.begin(), strides.end() - (has_columns ? 1 : 0),
                     [](int64_t stride) { return stride == 0; });
}

// Fills in the problem's sizes, and gives the result's shape.
absl::StatusOr<Dims> ResolveShapes(const Array& a, const Array& b, const Dims& left,
                                   const Dims& right, MatmulProblem& problem) {
  const size_t last = left.size() - 1;
  problem.m = left[last - 1];
  problem.k = left[last];
  problem.n = right[last];
  if (right[last - 1] != problem.k) {
    return Invalid("a of shape {} has {} columns, but b of shape {} has {} rows",
                   ShowShape(a.shape()), problem.k, ShowShape(b.shape()), right[last - 1]);
  }
  for (size_t i = 0; i + 1 < last; ++i) {
    if (left[i] != right[i] && left[i] != 1 && right[i] != 1) {
      return Invalid("the shapes {} and {} do not broadcast: batch sizes {} and {} differ",
                     ShowShape(a.shape()), ShowShape(b.shape()), left[i], right[i]);
    }
    problem.batch.push_back(left[i] == 1 ? right[i] : left[i]);
  }
  Dims shape = problem.batch;
  if (a.rank() > 1) shape.push_back(problem.m);
  if (b.rank() > 1) shape.push_back(problem.n);
  KP_RETURN_IF_ERROR(CheckShape("the product", shape));
  return shape;
}

absl::Status Multiply(const Array& a, const Array& b, const Array* bias, const CallOptions& call,
                      bool takes_unaligned, absl::Span<OwnedArray> result) {
  const std::array<NamedArray, 3> inputs = {{{"a", &a}, {"b", &b}, {"bias", bias}}};
  KP_RETURN_IF_ERROR(CheckInputs(inputs));
  if (a.rank() == 0 || b.rank() == 0) {
    return Invalid("{} must have at least one dimension, but it is a scalar",
                   a.rank() == 0 ? "a" : "b");
  }
  const size_t rank = std::max<int64_t>({a.rank(), b.rank(), 2});
  Array left = AsMatrices(a, rank, /*vector_is_row=*/true);
  Array right = AsMatrices(b, rank, /*vector_is_row=*/false);
  MatmulProblem problem = {.dtype = a.dtype};
  KP_ASSIGN_OR_RETURN(const Dims shape, ResolveShapes(a, b, left.shape(), right.shape(), problem));
  Array spread_bias;
  if (bias != nullptr) {
    KP_ASSIGN_OR_RETURN(spread_bias, BroadcastBias(*bias, shape));
  }
  const Device device = DeviceFor(inputs, call.out);
  const bool is_unaligned = takes_unaligned && !b.aligned() && b.device == device;
  Layout left_layout;
  Layout right_layout;
  ChooseLayout(IsUsableOn(device, left), left, problem.a, left_layout);
  const bool is_b_in_place =
      ChooseLayout(is_unaligned || IsUsableOn(device, right), right, problem.b, right_layout);
  const Layout result_layout = Layout::RowMajor(shape);
  problem.has_bias = bias != nullptr && IsColumnBias(spread_bias, b.rank() > 1);
  SimplifyBatch(problem);
  Description description = problem.description();
  description.unaligned_weights = is_unaligned && is_b_in_place;
  return Invoke(description,
                {inputs,
                 {&left, &right},
                 {&left_layout, &right_layout, &result_layout},
                 bias != nullptr ? &spread_bias : nullptr},
                call, result);
}

}  // namespace
}  // namespace ops

absl::StatusOr<OwnedArray> Matmul(const Array& a, const Array& b, const Array* bias,
                                  const CallOptions& call) {
  return ops::OneResult("matmul", [&](auto result) {
    absl::Status status = ops::Multiply(a, b, bias, call, /*takes_unaligned=*/true, result);
    if (status.ok() || b.aligned() || !algo_cache::IsLockError(status)) return status;
    // A lock file may have the problem only for a row-major copy of b.
    const absl::Status copied = ops::Multiply(a, b, bias, call, /*takes_unaligned=*/false, result);
    return algo_cache::IsLockError(copied) ? status : copied;
  });
}

}  // namespace kernpick
