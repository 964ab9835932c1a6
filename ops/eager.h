// The eager runtime's operators, on Tensors. They follow NumPy's and PyTorch's conventions.
//
// A call checks shapes and dtypes, and returns. When its work runs, and when other errors show, is
// up to the async_level option: see docs/reference/runtime.md. Axes and shape arguments are in the
// order of Tensor::shape(), and a negative axis counts from the end.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <source_location>
#include <span>
#include <variant>

#include "absl/status/statusor.h"
#include "ops/attention.h"
#include "ops/conv.h"
#include "ops/runtime/tensor.h"

namespace kernpick::eager {

// The line that an asynchronous error names.
struct Where {
  Where(std::source_location here = std::source_location::current()) : location(here) {}
  std::source_location location;
};

// These copy. With Format::kNhwc, `array` is N, H, W, C.
absl::StatusOr<Tensor> FromArray(const Array& array, DType dtype, Device device = {},
                                 Format format = Format::kNchw);
// Immutable. As weights on the CPU, it is packed once for each algorithm.
absl::StatusOr<Tensor> Constant(const Tensor& tensor);
// Waits for the tensor. An error for which IsAsyncError holds is that of work that it depends on.
absl::StatusOr<OwnedArray> ToArray(const Tensor& tensor, DType dtype, Device device = {});
// Waits, gives the tensor storage of its own, and returns an alias of it. From then on that storage
// counts as another library's. A constant gives a copy.
absl::StatusOr<OwnedArray> Export(Tensor& tensor);
bool SharesMemory(const Tensor& a, const Tensor& b);

// Waits for the queue and the GPUs, and reports the earliest error that nothing has reported yet.
absl::Status Sync();

// Views. They share storage unless disable_memory_forwarding is on.
struct Range {
  std::optional<int64_t> start;
  std::optional<int64_t> stop;
  int64_t step = 1;
};
struct Ellipsis {};
struct NewAxis {};
using Index = std::variant<int64_t, Range, Ellipsis, NewAxis>;

absl::StatusOr<Tensor> Reshape(const Tensor& a, Dims shape, Where where = {});
// No axes reverse the dimensions.
absl::StatusOr<Tensor> Transpose(const Tensor& a, const std::optional<Dims>& axes = {},
                                 Where where = {});
absl::StatusOr<Tensor> BroadcastTo(const Tensor& a, const Dims& shape, Where where = {});
absl::StatusOr<Tensor> Slice(const Tensor& a, std::span<const Index> indices, Where where = {});

// A number takes the other operand's dtype.
struct Operand {
  Operand(const Tensor& value) : tensor(&value) {}
  Operand(double value) : number(value) {}
  const Tensor* tensor = nullptr;
  double number = 0;
};
enum class Arithmetic { kAdd, kSubtract, kMultiply, kDivide };

absl::StatusOr<Tensor> Compute(Operand a, Arithmetic arithmetic, Operand b, Where where = {});
// `target += value` and the like. These two reuse storage that nothing else holds.
absl::Status Update(Tensor& target, Arithmetic arithmetic, Operand value, Where where = {});
absl::Status Assign(Tensor& target, std::span<const Index> indices, Operand value,
                    Where where = {});

absl::StatusOr<Tensor> Relu(const Tensor& a, Where where = {});
// Rounds floats to nearest even; to an integer it truncates, and saturates.
absl::StatusOr<Tensor> AsType(const Tensor& a, DType dtype, Where where = {});
// No axes mean all.
absl::StatusOr<Tensor> Sum(const Tensor& a, const std::optional<Dims>& axes = {},
                           bool keep_dims = false, Where where = {});
absl::StatusOr<Tensor> Mean(const Tensor& a, const std::optional<Dims>& axes = {},
                            bool keep_dims = false, Where where = {});
// A bad index is OutOfRange. No axis flattens `a`.
absl::StatusOr<Tensor> Take(const Tensor& a, const Tensor& indices,
                            std::optional<int64_t> axis = {}, Where where = {});

absl::StatusOr<Tensor> Softmax(const Tensor& a, int64_t axis, Where where = {});
absl::StatusOr<Tensor> LogSoftmax(const Tensor& a, int64_t axis, Where where = {});

struct NormParams {
  const Tensor* weight = nullptr;
  const Tensor* bias = nullptr;
  double epsilon = 1e-5;
};
absl::StatusOr<Tensor> LayerNorm(const Tensor& x, const Dims& normalized_shape,
                                 const NormParams& params = {}, Where where = {});

struct Statistics {
  Tensor* running_mean = nullptr;  // Training updates these two, and may go without.
  Tensor* running_variance = nullptr;
  bool training = false;
  double momentum = 0.1;
};
absl::StatusOr<Tensor> BatchNorm(const Tensor& x, const Statistics& statistics,
                                 const NormParams& params = {}, Where where = {});

struct LossParams {
  enum class Reduction { kMean, kSum, kNone };
  const Tensor* weight = nullptr;
  int64_t ignore_index = -100;
  Reduction reduction = Reduction::kMean;
};
// `target` holds class indices. A bad one is OutOfRange.
absl::StatusOr<Tensor> NllLoss(const Tensor& input, const Tensor& target,
                               const LossParams& params = {}, Where where = {});
absl::StatusOr<Tensor> CrossEntropy(const Tensor& input, const Tensor& target,
                                    const LossParams& params = {}, Where where = {});

// As CallOptions. A call with `out` or `explain` is not queued.
struct TunedOptions {
  Tensor* out = nullptr;  // With it, the returned Tensor is empty.
  config::ComputeMode compute_mode = config::ComputeMode::kDefault;
  algo_cache::Explanation* explain = nullptr;
  // For Conv and Matmul.
  const Tensor* residual = nullptr;
  Activation activation;
};
// Each operand is read by its own tag. The result has that of the first, and so has a shape
// argument.
absl::StatusOr<Tensor> Conv(const Tensor& x, const Tensor& w, const Tensor* bias = nullptr,
                            const ConvParams& params = {}, const TunedOptions& options = {},
                            Where where = {});
absl::StatusOr<Tensor> ConvBackwardData(const Tensor& dy, const Tensor& w, const Dims& x_shape,
                                        const ConvParams& params = {},
                                        const TunedOptions& options = {}, Where where = {});
absl::StatusOr<Tensor> ConvBackwardFilter(const Tensor& x, const Tensor& dy, const Dims& w_shape,
                                          const ConvParams& params = {},
                                          const TunedOptions& options = {}, Where where = {});
absl::StatusOr<Tensor> Matmul(const Tensor& a, const Tensor& b, const Tensor* bias = nullptr,
                              const TunedOptions& options = {}, Where where = {});
absl::StatusOr<Tensor> Attention(const Tensor& q, const Tensor& k, const Tensor& v,
                                 const Tensor* mask = nullptr, const AttentionParams& params = {},
                                 const TunedOptions& options = {}, Where where = {});
// `out` has all three gradients or none, and stands for `options.out`.
absl::StatusOr<std::array<Tensor, 3>> AttentionBackward(
    const Tensor& d_o, const Tensor& q, const Tensor& k, const Tensor& v,
    const Tensor* mask = nullptr, const AttentionParams& params = {},
    const std::array<Tensor*, 3>& out = {}, const TunedOptions& options = {}, Where where = {});

}  // namespace kernpick::eager
