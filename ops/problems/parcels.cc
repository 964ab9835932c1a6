#include "ops/problems/parcels.h"

#include <type_traits>

namespace kernpick::ops {
namespace {

constexpr int64_t kMostBatchAxes = 64;

// `field(value, highest)` reads or writes each one.
void Visit(ConvProblem& conv, auto field) {
  field(conv.pass, static_cast<int64_t>(ConvPass::kBackwardFilter));
  field(conv.dtype, static_cast<int64_t>(DType::kFloat64));
  field(conv.spatial_rank, std::ssize(conv.axes));
  for (bool* flag :
       {&conv.channels_last, &conv.filter_channels_last, &conv.has_bias, &conv.constant_weights}) {
    field(*flag, 1);
  }
  for (int64_t* size : {&conv.batch, &conv.in_channels, &conv.out_channels, &conv.groups})
    field(*size, INT64_MAX);
  for (ConvAxis& axis : conv.axes) {
    for (int64_t* size : {&axis.in, &axis.out, &axis.kernel, &axis.stride, &axis.dilation,
                          &axis.pad_before, &axis.pad_after}) {
      field(*size, INT64_MAX);
    }
  }
}

void Visit(MatmulProblem& product, auto field) {
  field(product.dtype, static_cast<int64_t>(DType::kFloat64));
  for (bool* flag : {&product.a.transposed, &product.b.transposed, &product.has_bias,
                     &product.constant_weights}) {
    field(*flag, 1);
  }
  for (int64_t* size :
       {&product.m, &product.n, &product.k, &product.a.leading_stride, &product.b.leading_stride}) {
    field(*size, INT64_MAX);
  }
  size_t rank = product.batch.size();
  field(rank, kMostBatchAxes);
  for (Dims* dims : {&product.batch, &product.a.batch_strides, &product.b.batch_strides}) {
    dims->resize(rank);
    for (int64_t& size : *dims) field(size, INT64_MAX);
  }
}

std::vector<int64_t> Flatten(int64_t kind, auto& problem) {
  std::vector<int64_t> numbers = {kind};
  Visit(problem, [&](const auto& value, int64_t /*highest*/) {
    numbers.push_back(static_cast<int64_t>(value));
  });
  return numbers;
}

}  // namespace

std::vector<int64_t> ToNumbers(ConvProblem problem) { return Flatten(0, problem); }

std::vector<int64_t> ToNumbers(MatmulProblem problem) { return Flatten(1, problem); }

absl::StatusOr<std::variant<ConvProblem, MatmulProblem>> FromNumbers(
    std::span<const int64_t> numbers) {
  bool is_sound = true;
  const auto read = [&]<typename T>(T& value, int64_t highest) {
    is_sound = is_sound && !numbers.empty() && numbers[0] >= 0 && numbers[0] <= highest;
    if (!is_sound) return;
    value = static_cast<T>(numbers[0]);
    numbers = numbers.subspan(1);
  };
  bool is_matmul = false;
  read(is_matmul, 1);
  std::variant<ConvProblem, MatmulProblem> problem;
  if (is_matmul) problem.emplace<MatmulProblem>();
  std::visit([&](auto& description) { Visit(description, read); }, problem);
  if (is_sound && numbers.empty()) return problem;
  return absl::InvalidArgumentError("the problem is malformed");
}

}  // namespace kernpick::ops
