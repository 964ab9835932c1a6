#include "ops/conv/problem.h"

#include <array>
#include <string_view>

#include "config/errors.h"
#include "ops/core/invalid.h"

namespace kernpick::ops {
namespace {

constexpr int64_t kLargestParameter = (int64_t{1} << 31) - 1;
constexpr std::array<std::string_view, 3> kAxisNames = {"depth", "height", "width"};

absl::Status CheckRange(std::string_view name, int64_t value, int64_t least) {
  if (value >= least && value <= kLargestParameter) return absl::OkStatus();
  return Invalid("{} must be from {} to {}, not {}", name, least, kLargestParameter, value);
}

absl::Status CheckCount(std::string_view name, size_t count, int64_t rank) {
  if (count == 1 || std::cmp_equal(count, rank)) return absl::OkStatus();
  const bool may_mean_pair = name == "padding" && rank == 1 && count == 2;
  return Invalid("{} has {} entries, but a {}-D convolution takes {}{}", name, count, rank,
                 rank == 1 ? "one" : "one, or one per dimension",
                 may_mean_pair ? "; for unequal padding write [(before, after)]" : "");
}

// `axis` arrives with its input and kernel sizes.
absl::Status ResolveAxis(const ConvParams& params, size_t index, std::string_view name,
                         ConvAxis& axis) {
  const auto entry = [&](const auto& list) { return list[list.size() == 1 ? 0 : index]; };
  axis.stride = entry(params.stride);
  axis.dilation = entry(params.dilation);
  KP_RETURN_IF_ERROR(CheckRange("stride", axis.stride, 1));
  KP_RETURN_IF_ERROR(CheckRange("dilation", axis.dilation, 1));
  if (axis.kernel < 1 || axis.kernel > kLargestParameter) {
    return Invalid("the kernel's {} must be from 1 to {}, not {}", name, kLargestParameter,
                   axis.kernel);
  }
  Padding padding = entry(params.padding);
  if (params.same_padding) {
    if (axis.stride != 1) return Invalid(R"(padding "same" needs stride 1, not {})", axis.stride);
    padding = {(axis.kernel_extent() - 1) / 2, axis.kernel_extent() / 2};
  }
  KP_RETURN_IF_ERROR(CheckRange("padding", padding.before, 0));
  KP_RETURN_IF_ERROR(CheckRange("padding", padding.after, 0));
  axis.pad_before = padding.before;
  axis.pad_after = padding.after;
  const int64_t padded = axis.in + padding.before + padding.after;
  if (axis.kernel_extent() > padded) {
    return Invalid(
        "the kernel is larger than the padded input in {} (spatial dimension {}): {}{} > {}", name,
        index, axis.kernel_extent(), axis.dilation > 1 ? " with dilation" : "", padded);
  }
  axis.out = (padded - axis.kernel_extent()) / axis.stride + 1;
  if (axis.kernel == 1) axis.dilation = 1;
  return absl::OkStatus();
}

absl::Status CheckChannels(const ConvProblem& problem, const Dims& x, const Dims& w) {
  KP_RETURN_IF_ERROR(CheckRange("groups", problem.groups, 1));
  if (problem.in_channels % problem.groups != 0 || problem.out_channels % problem.groups != 0) {
    return Invalid("groups ({}) must divide both x's channels ({}) and w's filters ({})",
                   problem.groups, problem.in_channels, problem.out_channels);
  }
  if (w[1] != problem.group_in()) {
    return Invalid(
        "x of shape {} has {} channels, so with groups={} w must have {}, but its shape is {}",
        ShowShape(x), problem.in_channels, problem.groups, problem.group_in(), ShowShape(w));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<ConvProblem> ResolveConvShapes(const Dims& x, const Dims& w,
                                              const ConvParams& params) {
  const int64_t rank = std::ssize(w) - 2;
  if (rank < 1 || rank > 3) {
    return Invalid("w must have 3, 4 or 5 dimensions, but its shape is {}", ShowShape(w));
  }
  const bool batched = x.size() == w.size();
  if (!batched && x.size() + 1 != w.size()) {
    return Invalid(
        "x must have {} dimensions like w {}, or {} without a batch, but its shape is {}", w.size(),
        ShowShape(w), w.size() - 1, ShowShape(x));
  }
  KP_RETURN_IF_ERROR(CheckShape("x", x));
  KP_RETURN_IF_ERROR(CheckShape("w", w));
  KP_RETURN_IF_ERROR(CheckCount("stride", params.stride.size(), rank));
  KP_RETURN_IF_ERROR(CheckCount("padding", params.padding.size(), rank));
  KP_RETURN_IF_ERROR(CheckCount("dilation", params.dilation.size(), rank));

  ConvProblem problem = {.batch = batched ? x[0] : 1,
                         .in_channels = x[batched ? 1 : 0],
                         .out_channels = w[0],
                         .groups = params.groups,
                         .spatial_rank = rank};
  KP_RETURN_IF_ERROR(CheckChannels(problem, x, w));
  Dims y = {problem.batch, problem.out_channels};
  for (int64_t i = 0; i < rank; ++i) {
    ConvAxis& axis = problem.axes[3 - rank + i];
    axis.in = x[x.size() - rank + i];
    axis.kernel = w[2 + i];
    KP_RETURN_IF_ERROR(ResolveAxis(params, i, kAxisNames[3 - rank + i], axis));
    y.push_back(axis.out);
  }
  KP_RETURN_IF_ERROR(CheckShape("the convolution's output", y));
  return problem;
}

}  // namespace kernpick::ops
