// The stretches of a graph that the torch.compile back end has lowered. See
// kernpick/torch/_compile.
#include "ops/program/program.h"

#include <algorithm>
#include <exception>
#include <vector>

#include "bindings/python/core/bind.h"
#include "bindings/python/core/torch/call.h"
#include "bindings/python/core/torch/caller_scopes.h"
#include "bindings/python/core/torch/frozen.h"
#include "ops/backends/table.h"

namespace kernpick::python {
namespace torch {
namespace {

using program::Numbers;
using program::Program;

// How a program reads one of its tensors.
enum class Use { kPlain, kMayBeWatched, kWeight };

template <typename T>
std::vector<T> ListOf(nb::handle items) {
  std::vector<T> list;
  for (const nb::handle item : items) list.push_back(nb::cast<T>(item));
  return list;
}

// A tuple holds the index of a size that comes with each call.
Numbers ToNumbers(nb::handle items) {
  Numbers numbers;
  for (const nb::handle item : items) {
    const bool is_known = !PyTuple_Check(item.ptr());
    if (!is_known) numbers.unknown.emplace_back(numbers.known.size(), nb::cast<size_t>(item[0]));
    numbers.known.push_back(is_known ? nb::cast<int64_t>(item) : 0);
  }
  return numbers;
}

program::Step ToStep(nb::handle given) {
  const auto field = [&](const char* name) -> nb::object { return given.attr(name); };
  program::Step step = {.kind = FromPython(field("kind")),
                        .inputs = ListOf<program::Slot>(field("inputs")),
                        .outputs = ListOf<program::Slot>(field("outputs")),
                        .reals = ListOf<double>(field("reals")),
                        .channels_last = nb::cast<bool>(field("channels_last")),
                        .by_image = nb::cast<bool>(field("by_image"))};
  for (const nb::handle list : field("numbers")) step.numbers.push_back(ToNumbers(list));
  if (const std::string name = FromPython(field("activation")); !name.empty())
    step.activation = Unwrap(Activation::Parse(name));
  return step;
}

class TorchHost final : public program::Host {
 public:
  TorchHost(const Bridge& bridge, size_t results) : results(results), bridge_(bridge) {}

  absl::StatusOr<Array> NewResult(size_t index, DType dtype, const Layout& layout) override {
    return MakeResult(bridge_, dtype, layout, Device(), results[index], no_result);
  }
  void Served(std::shared_ptr<const algo_cache::Explanation> why, double seconds,
              bool was_cached) override {
    served.push_back({.why = std::move(why), .seconds = seconds, .was_cached = was_cached});
  }

  std::vector<nb::object> results;
  std::exception_ptr no_result;
  std::vector<ServedCall> served;

 private:
  const Bridge& bridge_;
};

class TorchProgram {
 public:
  TorchProgram(Adapter& adapter, nb::handle uses, nb::handle steps, nb::handle results)
      : owner_(nb::find(adapter)), adapter_(adapter) {
    for (const int use : ListOf<int>(uses)) uses_.push_back(static_cast<Use>(use));
    std::vector<program::Step> all;
    for (const nb::handle step : steps) all.push_back(ToStep(step));
    std::vector<program::Result> wanted;
    for (const nb::handle result : results) {
      wanted.push_back({nb::cast<program::Slot>(result[0])});
      if (!nb::object(result[1]).is_none())
        wanted.back().strides = ToNumbers(nb::object(result[1]));
    }
    program_ = Unwrap(Program::Make(uses_.size(), std::move(all), std::move(wanted)));
  }

  nb::list Run(const nb::tuple& tensors, const nb::tuple& sizes) const {
    const Bridge& bridge = adapter_.bridge;
    std::vector<program::Input> inputs;
    std::vector<std::shared_ptr<PackedForms>> forms;
    inputs.reserve(uses_.size());
    for (size_t i = 0; i < uses_.size(); ++i) inputs.push_back(Read(tensors[i], uses_[i], forms));
    const std::vector<int64_t> known_sizes = ListOf<int64_t>(sizes);
    TorchHost host(bridge, program_->result_count());
    host.inputs = inputs;
    host.sizes = known_sizes;

    const auto flags_of = [&](const TorchOperator& row) {
      return row.readers.at(cpu::kCpu.name)(bridge, DType::kFloat32);
    };
    const Flags of_convolutions = flags_of(Convolutions());
    const Flags of_products = flags_of(Products());
    host.threads = of_products.threads;
    const BackwardScopes scopes(bridge);
    const ScopeIfAny first(Follow(of_convolutions, config::kFloat32ConvPrecision));
    const ScopeIfAny second(Follow(of_products, config::kFloat32MatmulPrecision));
    const ScopeIfAny denying(Deny(of_products, /*is_depthwise=*/false));
    const absl::Status status = [&] {
      const GilReleased unlocked;
      return program_->Run(host);
    }();
    for (const ServedCall& call : host.served) adapter_.counts.Count(call);
    if (host.no_result) std::rethrow_exception(host.no_result);
    Check(status);
    nb::list results;
    for (const nb::object& result : host.results) results.append(result);
    return results;
  }

 private:
  program::Input Read(nb::handle tensor, Use use,
                      std::vector<std::shared_ptr<PackedForms>>& held) const {
    const Bridge& bridge = adapter_.bridge;
    const bool is_weight = use == Use::kWeight && bridge.IsParameter(tensor);
    const nb::object storage = use == Use::kPlain ? nb::object() : bridge.StorageOf(tensor);
    nb::object frozen = storage ? Frozen::Of(storage) : nb::object();
    if (storage && !frozen && is_weight)
      frozen = Call(bridge.Helper("adopt"), nb::make_tuple(nb::handle(storage)));
    std::optional<Array> array = frozen ? bridge.Peek(tensor) : bridge.Read(tensor);
    if (!array || !ops::HasHostMemory(array->device))
      Raise(PyExc_TypeError, "the compiled graph was given something else than a plain CPU tensor");
    if (array->data == nullptr || (storage && !bridge.IsInStorage(tensor, storage, *array)))
      Raise(PyExc_RuntimeError, "the storage of a compiled graph's tensor is freed or too small");
    if (frozen && is_weight) {
      held.push_back(nb::inst_ptr<Frozen>(frozen)->FormsOfParameter(tensor, *array));
      array->packed_forms = held.back().get();
    }
    return {*std::move(array), is_weight};
  }

  nb::object owner_;
  Adapter& adapter_;
  std::vector<Use> uses_;
  std::shared_ptr<const Program> program_;
};

}  // namespace
}  // namespace torch

void BindTorchProgram(nb::module_& module) {
  using namespace torch;
  nb::class_<TorchProgram>(module, "TorchProgram")
      .def(nb::init<Adapter&, nb::handle, nb::handle, nb::handle>())
      .def("run", &TorchProgram::Run);
}

}  // namespace kernpick::python
