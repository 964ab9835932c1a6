// Tunes one convolution inside a scope, and prints why its algorithm won.
#include <iostream>
#include <vector>

#include "config/errors.h"
#include "config/options.h"
#include "config/scope.h"
#include "ops/conv.h"

namespace kp = kernpick;

absl::Status Run() {
  std::vector<float> pixels(size_t{64} * 28 * 28, 1);
  std::vector<float> taps(size_t{64} * 64 * 3 * 3, 0.5);
  const kp::Array x = {pixels.data(), kp::DType::kFloat32, kp::Layout::RowMajor({1, 64, 28, 28})};
  const kp::Array w = {taps.data(), kp::DType::kFloat32, kp::Layout::RowMajor({64, 64, 3, 3})};
  const kp::ConvParams params = {.padding = {{1, 1}}};

  const kp::config::ScopedOverride tuned(kp::config::kBenchmarkKernel, true);
  KP_ASSIGN_OR_RETURN(const kp::OwnedArray y, kp::Conv(x, w, nullptr, params));
  std::cout << "y[0] = " << *static_cast<const float*>(y.array().data) << "\n";

  kp::algo_cache::Explanation why;
  KP_RETURN_IF_ERROR(kp::Conv(x, w, nullptr, params, {.explain = &why}).status());
  std::cout << why.ToTable() << "\n";
  return absl::OkStatus();
}

int main() {
  const absl::Status status = Run();
  if (!status.ok()) std::cerr << status << "\n";
  return status.ok() ? 0 : 1;
}
