// Fits two convolutions around a ReLU to a teacher's outputs, with explicit gradients.
// fit_conv.py is the same program in Python.
#include <cstdio>
#include <random>
#include <vector>

#include "config/errors.h"
#include "config/scope.h"
#include "ops/eager.h"

namespace {

using namespace kernpick;
using enum eager::Arithmetic;

const ConvParams kPadded = {.padding = {{1, 1}}};
constexpr double kRate = 0.3;

absl::StatusOr<Tensor> Normal(float scale, const Dims& shape) {
  static std::mt19937 random(0);
  const Layout layout = Layout::RowMajor(shape);
  std::vector<float> values(layout.elements());
  for (float& value : values) value = std::normal_distribution<float>(0, scale)(random);
  return eager::FromArray({values.data(), DType::kFloat32, layout}, DType::kFloat32);
}

struct Model {
  static absl::StatusOr<Model> Random(int64_t width, float scale) {
    KP_ASSIGN_OR_RETURN(Tensor first, Normal(0.2F, {width, 3, 3, 3}));
    KP_ASSIGN_OR_RETURN(Tensor second, Normal(scale, {2, width, 1, 1}));
    return Model{std::move(first), std::move(second)};
  }

  absl::StatusOr<Tensor> Forward(const Tensor& x) {
    KP_ASSIGN_OR_RETURN(hidden, eager::Conv(x, first, nullptr, kPadded));
    KP_ASSIGN_OR_RETURN(hidden, eager::Relu(hidden));
    return eager::Conv(hidden, second);
  }

  // `step` is the output's gradient times the learning rate.
  absl::Status Descend(const Tensor& x, const Tensor& step) {
    KP_ASSIGN_OR_RETURN(const Tensor d_second,
                        eager::ConvBackwardFilter(hidden, step, second.shape()));
    KP_ASSIGN_OR_RETURN(Tensor d_hidden, eager::ConvBackwardData(step, second, hidden.shape()));
    // 1 where the ReLU let a value through, else 0.
    KP_ASSIGN_OR_RETURN(Tensor gate, eager::Compute(hidden, kAdd, 1e-30));
    KP_ASSIGN_OR_RETURN(gate, eager::Compute(hidden, kDivide, gate));
    KP_RETURN_IF_ERROR(eager::Update(d_hidden, kMultiply, gate));
    KP_ASSIGN_OR_RETURN(const Tensor d_first,
                        eager::ConvBackwardFilter(x, d_hidden, first.shape(), kPadded));
    KP_RETURN_IF_ERROR(eager::Update(first, kSubtract, d_first));
    return eager::Update(second, kSubtract, d_second);
  }

  Tensor first;
  Tensor second;
  Tensor hidden;
};

// The only function that waits.
absl::Status PrintLoss(int step, const Tensor& error) {
  KP_ASSIGN_OR_RETURN(const Tensor squares, eager::Compute(error, kMultiply, error));
  KP_ASSIGN_OR_RETURN(const Tensor mean, eager::Mean(squares));
  KP_ASSIGN_OR_RETURN(const OwnedArray loss, eager::ToArray(mean, DType::kFloat64));
  std::printf("step %d: loss %.5f\n", step, *static_cast<const double*>(loss.array().data));
  return absl::OkStatus();
}

absl::Status Fit() {
  KP_ASSIGN_OR_RETURN(const Tensor x, Normal(1, {8, 3, 16, 16}));
  KP_ASSIGN_OR_RETURN(Model teacher, Model::Random(4, 0.5F));
  KP_ASSIGN_OR_RETURN(Model model, Model::Random(16, 0.25F));
  KP_ASSIGN_OR_RETURN(const Tensor wanted, teacher.Forward(x));
  const auto outputs = static_cast<double>(Layout{wanted.shape()}.elements());

  const config::ScopedOverride tuned(config::kBenchmarkKernel, true);
  const config::ScopedOverride repeatable(config::kDeterministicKernel, true);
  for (int step = 0; step <= 300; ++step) {
    KP_ASSIGN_OR_RETURN(Tensor error, model.Forward(x));
    KP_RETURN_IF_ERROR(eager::Update(error, kSubtract, wanted));
    if (step % 50 == 0) KP_RETURN_IF_ERROR(PrintLoss(step, error));
    KP_RETURN_IF_ERROR(eager::Update(error, kMultiply, kRate * 2 / outputs));
    KP_RETURN_IF_ERROR(model.Descend(x, error));
  }
  return absl::OkStatus();
}

}  // namespace

int main() {
  const absl::Status status = Fit();
  if (!status.ok()) std::fprintf(stderr, "%s\n", status.ToString().c_str());
  return status.ok() ? 0 : 1;
}
