#include "tests/ops/toy/gate.h"

#include <atomic>
#include <bit>
#include <cmath>

#include "ops/backends/cpu/provider.h"
#include "ops/check/elements.h"
#include "ops/check/sampling.h"
#include "ops/core/invalid.h"
#include "ops/dispatch/invoke.h"

namespace kernpick::toy {
namespace {

using ops::Description;
using ops::Operands;

std::atomic<int> runs = 0;

double RateOf(const Description& call) { return std::bit_cast<double>(call.attributes[0][0]); }

absl::StatusOr<Description> Resolve(const Description& shown) {
  Description call = shown;
  const Dims& shape = shown.input().shape;
  if (shape.size() != 2) return ops::Invalid("a must be a matrix");
  for (const Layout& input : shown.inputs) {
    if (input.shape != shape) return ops::Invalid("the inputs must have one shape");
  }
  call.outputs.assign(2, ops::TensorSpec::Dense(shape));
  return call;
}

algo_cache::ReferenceSum Formula(const Description& call, const Operands& operands, size_t output,
                                 int64_t flat) {
  const auto at = [&](size_t input) {
    return ops::LoadElement(call.dtype, operands.inputs[input], call.inputs[input].OffsetOf(flat));
  };
  algo_cache::ReferenceSum sum;
  sum.Add(output == 0 ? std::exp(RateOf(call) * at(0) * at(1)) * std::max(at(2), 0.0)
                      : at(0) / (2 + at(3)));
  if (output == 0) sum.Add(at(3));
  return sum;
}

std::vector<ops::ReferenceSample> Reference(const Description& call, const Operands& operands,
                                            int64_t count) {
  std::vector<ops::ReferenceSample> samples;
  for (const size_t output : {0, 1}) {
    for (const int64_t flat : ops::SampleIndices(count, call.output().elements()))
      samples.push_back({output, flat, Formula(call, operands, output, flat)});
  }
  return samples;
}

// A float32 loop, which the CPU's provider also widens 16-bit data for.
class Loop final : public cpu::Routine {
 public:
  Loop(Description call, bool spoils_z) : call_(std::move(call)), spoils_z_(spoils_z) {}

  void Run(const Operands& operands, std::byte* /*scratch*/) const override {
    ++runs;
    const int64_t columns = call_.output().shape[1];
    for (int64_t i = 0; i < call_.output().elements(); ++i) {
      const auto at = [&](size_t input) {
        return static_cast<const float*>(operands.inputs[input])[call_.inputs[input].OffsetOf(i)];
      };
      const float bias =
          operands.bias != nullptr ? static_cast<const float*>(operands.bias)[i % columns] : 0;
      static_cast<float*>(operands.outputs[0])[i] =
          std::exp(static_cast<float>(RateOf(call_)) * at(0) * at(1)) * std::max(at(2), 0.0F) +
          at(3) + bias;
      static_cast<float*>(operands.outputs[1])[i] = at(0) / (spoils_z_ ? 2 : 2 + at(3));
    }
  }

 private:
  Description call_;
  bool spoils_z_;
};

void ListLoops(const Description& call, int /*threads*/, cpu::Algorithms& algorithms) {
  if (call.dtype != DType::kFloat32) return;
  for (const bool spoils_z : {false, true}) {
    algorithms.push_back({.name = spoils_z ? "gate/wrong" : "gate/loop",
                          .work = {.flops = spoils_z ? 1.0 : 2.0},
                          .build = cpu::BuildCopyOf(Loop(call, spoils_z)),
                          .needs_check = true});
  }
}

// Made of a backend's primitives, so it runs on any device.
class Steps final : public ops::Kernel {
 public:
  explicit Steps(Description call) : call_(std::move(call)) {}

  absl::Status Run(ops::Backend& backend, const Operands& operands,
                   std::byte* /*workspace*/) const override {
    using enum ops::MapFunction;
    ++runs;
    std::array<Array, 4> in;
    for (size_t i = 0; i < in.size(); ++i)
      in[i] = {const_cast<void*>(operands.inputs[i]), call_.dtype, call_.inputs[i]};
    const auto& [a, b, c, d] = in;
    const Array y = {operands.outputs[0], call_.dtype, call_.outputs[0]};
    const Array z = {operands.outputs[1], call_.dtype, call_.outputs[1]};
    for (const ops::Map& step :
         std::initializer_list<ops::Map>{{kMultiply, {&a}, {&b}, y},
                                         {kMultiply, {&y}, {.scalar = RateOf(call_)}, y},
                                         {kExp, {&y}, {}, y},
                                         {kRelu, {&c}, {}, z},
                                         {kMultiply, {&y}, {&z}, y},
                                         {kAdd, {&y}, {&d}, y},
                                         {kAdd, {&d}, {.scalar = 2}, z},
                                         {kDivide, {&a}, {&z}, z}}) {
      KP_RETURN_IF_ERROR(backend.Run(step));
    }
    return ops::AddBias(backend, call_, operands);
  }

 private:
  Description call_;
};

// As a vendor's is, when its library is not installed.
class AbsentProvider final : public ops::Provider {
 public:
  absl::StatusOr<ops::Candidates> List() override { return Absent(); }
  absl::StatusOr<ops::SharedKernel> Build(const algo_cache::Candidate& /*candidate*/) override {
    return Absent();
  }

 private:
  static absl::Status Absent() { return absl::FailedPreconditionError("the library is absent"); }
};

class StepsProvider final : public ops::Provider {
 public:
  static std::unique_ptr<Provider> Make(const ops::Target& target) {
    return std::make_unique<StepsProvider>(target.description);
  }
  explicit StepsProvider(const Description& call) : call_(call) {}

  absl::StatusOr<ops::Candidates> List() override {
    if (ElementBytes(call_.dtype) == 2) return absl::UnimplementedError("it rounds at every step");
    return ops::Candidates{{.name = "gate/steps"}};
  }
  absl::StatusOr<ops::SharedKernel> Build(const algo_cache::Candidate& candidate) override {
    if (candidate.name != "gate/steps") return absl::NotFoundError(candidate.name);
    return std::make_shared<const Steps>(call_);
  }

 private:
  const Description& call_;
};

}  // namespace

const ops::Operator& GateOperator() {
  static const auto* const op = new ops::Operator{
      .name = "gate",
      .inputs = {"a", "b", "c", "d"},
      .outputs = {"y", "z"},
      .shown = {"a", "b", "c", "d"},
      .attributes = {{"rate", ops::Attribute::Kind::kReal}},
      .bias_axis = -1,
      .resolve = Resolve,
      .flops = [](const Description& call) { return 9.0 * double(call.output().elements()); },
      .reduction_length = [](const Description& /*call*/) { return int64_t{3}; },
      .reference = Reference,
      .providers = {{"cpu", StepsProvider::Make},
                    cpu::Provide(ListLoops),
                    {"cuda",
                     [](const ops::Target& /*target*/) {
                       return std::make_unique<AbsentProvider>();
                     }},
                    {"cuda", StepsProvider::Make}}};
  return *op;
}

absl::StatusOr<std::array<OwnedArray, 2>> Gate(const std::array<Array, 4>& inputs, double rate,
                                               const Array* bias, const CallOptions& call) {
  const auto& [a, b, c, d] = inputs;
  const std::array<ops::NamedArray, 5> arguments = {
      {{"a", &a}, {"b", &b}, {"c", &c}, {"d", &d}, {"bias", bias}}};
  KP_RETURN_IF_ERROR(ops::CheckInputs(arguments));
  Description shown = {.op = &GateOperator(),
                       .dtype = a.dtype,
                       .attributes = {{std::bit_cast<int64_t>(rate)}},
                       .epilogue = {.bias = bias != nullptr}};
  for (const Array& input : inputs) shown.inputs.push_back({Layout::DenseLike(input.layout)});
  KP_ASSIGN_OR_RETURN(Description description, Resolve(shown));
  const Array spread = bias != nullptr ? bias->Viewed(bias->layout.BroadcastTo(a.shape())) : a;
  std::array<OwnedArray, 2> results;
  KP_RETURN_IF_ERROR(ops::Invoke(
      description, {.arguments = arguments, .bias = bias != nullptr ? &spread : nullptr}, call,
      absl::MakeSpan(results)));
  return results;
}

int RunsHere() { return runs; }

}  // namespace kernpick::toy
