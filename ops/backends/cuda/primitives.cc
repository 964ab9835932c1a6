// Elementwise functions, reductions and gathers on a GPU.
#include <algorithm>
#include <span>

#include "ops/backends/cuda/launcher.h"

namespace kernpick::cuda {
namespace {

using kernels::MapArguments;

// A reduction is split until about this many threads have work, each with at least a few elements.
constexpr int64_t kEnoughThreads = int64_t{1} << 17;
constexpr int64_t kFewestPerLane = 32;

kernels::MapOperand OperandOf(const ops::MapOperand& operand) {
  if (operand.array == nullptr) return {.scalar = operand.scalar};
  return {AddressOf(operand.array->data), 0, ElementOf(operand.array->dtype)};
}

absl::Status LaunchMap(const Session& session, std::span<const kernels::MapAxis> axes,
                       MapArguments map) {
  if (axes.size() > kernels::kMostAxes) {
    for (int64_t i = 0; i < axes.back().size; ++i) {
      KP_RETURN_IF_ERROR(LaunchMap(session, axes.first(axes.size() - 1), map));
      map.a.data += axes.back().a_stride;
      map.b.data += axes.back().b_stride;
      map.out += axes.back().out_stride;
    }
    return absl::OkStatus();
  }
  map.rank = static_cast<int>(axes.size());
  map.count = 1;
  for (const kernels::MapAxis& axis : axes) map.count *= axis.size;
  std::ranges::copy(axes, map.axes);
  return LaunchKernel(session, map);
}

}  // namespace

absl::Status Session::Run(const ops::Map& map) {
  const auto size_of = [](const Array* array) {
    return array != nullptr ? ElementBytes(array->dtype) : 0;
  };
  absl::InlinedVector<kernels::MapAxis, kernels::kMostAxes> axes;
  for (const PairedAxis& axis : map.Axes()) {
    axes.push_back({axis.size, axis.from_stride * size_of(map.a.array),
                    axis.other_stride * size_of(map.b.array), axis.to_stride * size_of(&map.out)});
  }
  return LaunchMap(*this, {axes.data(), axes.size()},
                   {.a = OperandOf(map.a),
                    .b = OperandOf(map.b),
                    .out = AddressOf(map.out.data),
                    .out_type = ElementOf(map.out.dtype),
                    .function = static_cast<kernels::Function>(map.function),
                    .in_float64 = map.is_float64() ? 1 : 0});
}

// Each pass leaves `lanes` partial results for the next. There are no atomics, so it repeats.
absl::Status Session::Run(const ops::Reduce& reduce) {
  const auto [outer, length, inner] = reduce.extents;
  kernels::ReduceArguments pass = {.from = AddressOf(reduce.from.data),
                                   .outer = outer,
                                   .length = length,
                                   .inner = inner,
                                   .from_type = ElementOf(reduce.from.dtype),
                                   .is_max = reduce.reduction == ops::Reduction::kMax ? 1 : 0};
  if (outer * inner == 0) return absl::OkStatus();
  while (true) {
    // Neighbouring threads should read neighbouring elements, which takes lanes if inner is small.
    const int64_t wanted = std::max(kEnoughThreads / (outer * inner), kFewestPerLane / inner);
    pass.lanes = std::min<int64_t>(wanted, pass.length / kFewestPerLane);
    if (pass.lanes <= 1) break;
    KP_ASSIGN_OR_RETURN(std::byte* const partials, Scratch(outer * pass.lanes * inner * 8));
    pass.to = AddressOf(partials);
    pass.to_type = kernels::Element::kFloat64;
    pass.divisor = 1;
    KP_RETURN_IF_ERROR(LaunchKernel(*this, pass));
    pass.from = pass.to;
    pass.from_type = pass.to_type;
    pass.length = pass.lanes;
  }
  pass.lanes = 1;
  pass.to = AddressOf(reduce.to.data);
  pass.to_type = ElementOf(reduce.to.dtype);
  pass.divisor = reduce.divisor;
  return LaunchKernel(*this, pass);
}

absl::Status Session::Run(const ops::Gather& gather) {
  return LaunchKernel(*this, kernels::TakeArguments{.from = AddressOf(gather.from.data),
                                                    .indices = AddressOf(gather.indices.data),
                                                    .to = AddressOf(gather.to.data),
                                                    .elements = gather.to.layout.elements(),
                                                    .length = gather.extents.length,
                                                    .count = gather.count,
                                                    .inner = gather.extents.inner,
                                                    .type = ElementOf(gather.to.dtype),
                                                    .per_element = gather.per_element ? 1 : 0});
}

absl::Status Session::Run(const ops::Finish& finish) {
  const auto [outer, length, inner] = finish.extents;
  const ops::Finishing& steps = finish.steps;
  const int64_t elements = outer * length * inner;
  const int64_t per_packet = kernels::kPacketBytes / ElementBytes(finish.dtype);
  const bool is_aligned = (AddressOf(finish.from) | AddressOf(finish.to) | AddressOf(steps.scale) |
                           AddressOf(steps.shift) | AddressOf(steps.residual)) %
                              kernels::kPacketBytes ==
                          0;
  const bool is_affine = steps.scale != nullptr || steps.shift != nullptr;
  const bool has_packets = is_aligned && finish.dtype != DType::kFloat64 &&
                           (!is_affine || (inner == 1 ? length : inner) % per_packet == 0);
  return LaunchKernel(*this,
                      kernels::FinishArguments{
                          .from = AddressOf(finish.from),
                          .to = AddressOf(finish.to),
                          .scale = AddressOf(steps.scale),
                          .shift = AddressOf(steps.shift),
                          .residual = AddressOf(steps.residual),
                          .elements = elements,
                          .packets = has_packets ? elements / per_packet : 0,
                          .length = length,
                          .inner = inner,
                          .slope = steps.activation.slope,
                          .activation = static_cast<kernels::Activation>(steps.activation.kind),
                          .type = ElementOf(finish.dtype)});
}

}  // namespace kernpick::cuda
