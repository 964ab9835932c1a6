#include "ops/backends/cpu/adapt.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "fmt/format.h"
#include "ops/backends/cpu/copy.h"
#include "ops/backends/cpu/cost.h"

namespace kernpick::cpu {
namespace {

// Copying element by element is this many times slower than by vectors.
constexpr double kStridedPenalty = 4;
constexpr size_t kWeights = 1;

class Conversion {
 public:
  Conversion(Array outer, Array inner, int threads)
      : outer_(std::move(outer)), inner_(std::move(inner)), threads_(threads) {
    const bool agree = outer_.dtype == inner_.dtype && outer_.layout.SameOffsets(inner_.layout);
    bytes_ = agree ? 0 : inner_.layout.span() * ElementBytes(inner_.dtype);
  }

  int64_t bytes() const { return bytes_; }

  double cost_in_bytes() const {
    const double penalty = outer_.dtype == inner_.dtype ? kStridedPenalty : 1;
    return penalty * static_cast<double>(bytes());
  }

  // Gives the operand as the inner routine wants it.
  const void* In(const void* outer, std::byte* room) const {
    if (bytes() == 0) return outer;
    Copy(At(outer_, outer), At(inner_, room), threads_);
    return room;
  }

  void Out(const std::byte* room, void* outer) const {
    if (bytes() != 0) Copy(At(inner_, room), At(outer_, outer), threads_);
  }

  int64_t at = 0;  // Of its room in the scratch.

 private:
  static Array At(Array array, const void* data) {
    array.data = const_cast<void*>(data);
    return array;
  }

  Array outer_;
  Array inner_;
  int threads_;
  int64_t bytes_;
};

struct Adaptation {
  std::vector<Conversion> inputs;  // The weights' does nothing here.
  std::vector<Conversion> outputs;
  Conversion weights;
  Conversion bias;
  bool inner_packs = false;
  // Whether the packed form starts with the converted weights, and where the inner one's is.
  bool keeps_weights = false;
  int64_t inner_packed_at = 0;
};

class AdaptedRoutine : public Routine {
 public:
  AdaptedRoutine(std::unique_ptr<Routine> inner, Adaptation how)
      : inner_(std::move(inner)), how_(std::move(how)) {}

  void Pack(const void* weights, std::byte* packed, std::byte* scratch) const override {
    weights = how_.weights.In(weights, how_.keeps_weights ? packed : scratch + how_.weights.at);
    if (how_.inner_packs) inner_->Pack(weights, packed + how_.inner_packed_at, scratch);
  }

  void Run(const Operands& operands, std::byte* scratch) const override {
    Operands inner = operands;
    for (size_t i = 0; i < how_.inputs.size(); ++i)
      inner.inputs[i] = how_.inputs[i].In(operands.inputs[i], scratch + how_.inputs[i].at);
    for (size_t i = 0; i < how_.outputs.size(); ++i) {
      if (how_.outputs[i].bytes() != 0) inner.outputs[i] = scratch + how_.outputs[i].at;
    }
    if (how_.keeps_weights) inner.inputs[kWeights] = operands.packed;
    inner.bias = how_.bias.In(operands.bias, scratch + how_.bias.at);
    inner.packed = static_cast<const std::byte*>(operands.packed) + how_.inner_packed_at;
    if (!inner_->Accepts(inner)) throw Declined();
    inner_->Run(inner, scratch);
    for (size_t i = 0; i < how_.outputs.size(); ++i)
      how_.outputs[i].Out(scratch + how_.outputs[i].at, operands.outputs[i]);
  }

 private:
  std::unique_ptr<Routine> inner_;
  Adaptation how_;
};

}  // namespace

Algorithm Adapt(Algorithm algorithm, const ops::Description& outer, const ops::Description& inner,
                int threads) {
  const auto between = [&](const ops::TensorSpec& given, const ops::TensorSpec& wanted) {
    return Conversion({nullptr, outer.TypeOf(given), given},
                      {nullptr, inner.TypeOf(wanted), wanted}, threads);
  };
  const auto bias = ops::TensorSpec::Dense({outer.bias_size()});
  const auto nothing = ops::TensorSpec::Dense({0});
  ops::MemoryNeeds& memory = algorithm.memory;
  Adaptation how = {.weights = between(nothing, nothing),
                    .bias = between(bias, bias),
                    .inner_packs = memory.packed_bytes != 0};
  // The inner routine's scratch comes first. Pack's weights and Run's operands share what follows.
  ScratchLayout scratch;
  scratch.Add(memory.scratch_bytes);
  const int64_t shared_at = scratch.bytes();
  double moved = 0;
  const auto place = [&](Conversion& conversion) {
    conversion.at = scratch.Add(conversion.bytes());
    moved += conversion.cost_in_bytes();
  };
  for (size_t i = 0; i < outer.inputs.size(); ++i) {
    how.inputs.push_back(between(outer.inputs[i], inner.inputs[i]));
    if (i == kWeights) std::swap(how.inputs.back(), how.weights);
    place(how.inputs.back());
  }
  how.bias.at = scratch.Add(how.bias.bytes());
  for (size_t i = 0; i < outer.outputs.size(); ++i)
    place(how.outputs.emplace_back(between(outer.outputs[i], inner.outputs[i])));
  if (moved == 0 && how.weights.bytes() == 0) return algorithm;

  algorithm.finishes &= how.outputs[0].bytes() == 0;
  how.weights.at = shared_at;
  how.keeps_weights = how.weights.bytes() != 0 && (!how.inner_packs || algorithm.may_decline);
  memory.scratch_bytes =
      std::max(scratch.bytes(), how.keeps_weights ? 0 : shared_at + how.weights.bytes());
  if (how.keeps_weights) {
    how.inner_packed_at = RoundUp(how.weights.bytes(), kBufferAlignment);
    memory.packed_bytes += how.inner_packed_at;
    memory.packed_format = fmt::format("strides {} {}", ShowShape(inner.weights().strides),
                                       how.inner_packs ? memory.packed_format : "");
  }
  memory.packed_format = fmt::format("{} {}", DTypeName(inner.dtype), memory.packed_format);

  algorithm.work.moved_bytes += moved + (outer.constant_weights ? 0 : how.weights.cost_in_bytes());
  algorithm.work.overhead_seconds += kParallelRegionSeconds / 2;
  algorithm.build = [build = std::move(algorithm.build), how = std::move(how)] {
    return std::make_unique<AdaptedRoutine>(build(), how);
  };
  return algorithm;
}

}  // namespace kernpick::cpu
