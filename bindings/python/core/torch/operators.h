// What the adapter knows of an operator. Each has a file here, and a row in hooks.cc.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "bindings/python/core/torch/flags.h"
#include "ops/core/operator.h"

namespace kernpick::python::torch {

class TorchCall;

struct TorchOperator {
  // Gives the call's result, or null to leave all of it to PyTorch.
  using Handler = std::function<nb::object(TorchCall&)>;

  // They share one precision option. kernpick/torch/_races.py has a function for each.
  std::vector<const ops::Operator*> operators;
  std::map<std::string, Handler> hooks;                                 // By their names in ATen.
  std::map<std::string_view, Flags (*)(const Bridge&, DType)> readers;  // By kind of device.
  // A lock file without the operator may be from before it was selected, and leaves it to PyTorch.
  bool is_optional_in_locks = false;
};

// In torch.backends, of the precision that governs products.
nb::handle MatmulName();

const TorchOperator& Convolutions();
const TorchOperator& Products();
const TorchOperator& Attentions();
const TorchOperator& FusedCpuAttentions();

}  // namespace kernpick::python::torch
