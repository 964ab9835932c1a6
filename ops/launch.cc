#include "ops/launch.h"

#include <cstring>
#include <optional>

#include "algo_cache/selector.h"
#include "config/errors.h"
#include "config/fork.h"
#include "config/scope.h"
#include "ops/cpu/copy.h"
#include "ops/cpu/plan.h"
#include "ops/cpu/problem.h"
#include "ops/cpu/threads.h"
#include "ops/problems/conv_problem.h"
#include "ops/problems/matmul_problem.h"

namespace kernpick::ops {
namespace {

absl::Status CheckWellFormed(std::string_view name, const Array& array) {
  if (array.layout.strides.size() != array.shape().size()) {
    return Invalid("{} has {} dimensions but {} strides", name, array.rank(),
                   array.layout.strides.size());
  }
  KP_RETURN_IF_ERROR(CheckShape(name, array.shape()));
  if (array.data == nullptr && array.layout.elements() != 0) return Invalid("{} has no data", name);
  return absl::OkStatus();
}

absl::Status CheckOut(const Array& out, DType dtype, const Dims& shape,
                      std::initializer_list<Input> inputs) {
  KP_RETURN_IF_ERROR(CheckWellFormed("out", out));
  if (out.dtype != dtype) {
    return config::TypeError(
        fmt::format("out must be {}, not {}", DTypeName(dtype), DTypeName(out.dtype)));
  }
  if (out.shape() != shape) {
    return Invalid("out must have shape {}, not {}", ShowShape(shape), ShowShape(out.shape()));
  }
  if (out.packed_forms != nullptr) return Invalid("out must be writable, but it is a constant");
  if (!HasDistinctElements(out.layout)) {
    return Invalid("out's elements must not overlap each other, but its strides are {}",
                   ShowShape(out.layout.strides));
  }
  for (const Input& input : inputs) {
    if (input.array != nullptr && Overlap(out, *input.array)) {
      return Invalid("out must not overlap an input, but it overlaps {}", input.name);
    }
  }
  return absl::OkStatus();
}

bool Fits(const Array& array, const Layout& layout) {
  return array.aligned() && array.layout.SameOffsets(layout);
}

}  // namespace

absl::StatusOr<Tensor> Named(std::string_view op, absl::StatusOr<Tensor> result) {
  if (result.ok()) return result;
  const std::string message = fmt::format("{}: {}", op, result.status().message());
  return config::IsTypeError(result.status()) ? config::TypeError(message)
                                              : absl::Status(result.status().code(), message);
}

absl::Status CheckInputs(std::initializer_list<Input> inputs) {
  const Input& first = *inputs.begin();
  for (const Input& input : inputs) {
    if (input.array == nullptr) continue;
    KP_RETURN_IF_ERROR(CheckWellFormed(input.name, *input.array));
    if (input.array->dtype != first.array->dtype) {
      return config::TypeError(fmt::format("{} is {} and {} is {}, but they must have one dtype",
                                           first.name, DTypeName(first.array->dtype), input.name,
                                           DTypeName(input.array->dtype)));
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<Conformed> Conformed::To(const Layout& layout, const Array& array) {
  Conformed conformed;
  if (Fits(array, layout)) {
    conformed.data_ = array.data;
    conformed.packed_forms_ = array.packed_forms;
    return conformed;
  }
  KP_ASSIGN_OR_RETURN(conformed.copy_, Tensor::Allocate(array.dtype, layout));
  cpu::Copy(array, conformed.copy_, cpu::AllowedThreads());
  conformed.data_ = conformed.copy_.array().data;
  return conformed;
}

absl::StatusOr<Result> Result::For(DType dtype, Layout layout, std::initializer_list<Input> inputs,
                                   const CallOptions& call) {
  Result result;
  result.call_ = &call;
  if (call.out != nullptr) KP_RETURN_IF_ERROR(CheckOut(*call.out, dtype, layout.shape, inputs));
  if (call.explain != nullptr) return result;
  if (call.out != nullptr && Fits(*call.out, layout)) {
    result.tensor_ = Tensor::Borrow(*call.out);
  } else {
    KP_ASSIGN_OR_RETURN(result.tensor_, Tensor::Allocate(dtype, std::move(layout)));
  }
  return result;
}

void Result::FillWithoutPlan(const Array* bias) const {
  if (call_->explain != nullptr) {
    *call_->explain = {.problem = "an operand is empty", .algorithm = "none"};
  } else if (bias != nullptr) {
    cpu::Copy(*bias, array(), cpu::AllowedThreads());
  } else if (array().layout.elements() != 0) {
    std::memset(array().data, 0, array().layout.elements() * ElementBytes(array().dtype));
  }
}

Tensor Result::Finish() && {
  const Array* const out = call_->out;
  if (out == nullptr || call_->explain != nullptr || out->data == array().data) {
    return std::move(tensor_);
  }
  cpu::Copy(array(), *out, cpu::AllowedThreads());
  return Tensor::Borrow(*out);
}

template <typename Description>
absl::Status Launch(const Description& description, const Operands& operands, PackedForms* constant,
                    const CallOptions& call) {
  const config::ForkBarrier no_fork;
  std::optional<config::ScopedOverride> compute_mode;
  if (call.compute_mode != config::ComputeMode::kDefault &&
      config::kComputeMode.Get() == config::ComputeMode::kDefault) {
    compute_mode.emplace(config::kComputeMode, call.compute_mode);
  }
  const cpu::Problem problem(description, cpu::AllowedThreads());
  algo_cache::Selector& selector = algo_cache::Selector::Global();
  if (call.explain != nullptr) {
    KP_ASSIGN_OR_RETURN(*call.explain, selector.Explain(problem));
    return absl::OkStatus();
  }
  KP_ASSIGN_OR_RETURN(const auto plan, selector.Select(problem));
  return static_cast<const cpu::Plan&>(*plan).Run(operands, constant);
}

template absl::Status Launch(const ConvProblem&, const Operands&, PackedForms*, const CallOptions&);
template absl::Status Launch(const MatmulProblem&, const Operands&, PackedForms*,
                             const CallOptions&);

}  // namespace kernpick::ops
