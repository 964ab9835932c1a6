// Counts and times the calls, for kpt.report.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>

#include "algo_cache/explanation.h"
#include "bindings/python/core/errors.h"

namespace kernpick::python::torch {

// One selection, and the work that followed it.
struct ServedCall {
  static constexpr double kUnknown = std::numeric_limits<double>::infinity();

  std::shared_ptr<const algo_cache::Explanation> why;
  double seconds = 0;  // All that it cost its caller. 0 on a device whose work outlasts the call.
  double kernel_seconds = kUnknown;
  bool was_cached = true;
  bool is_pytorchs = false;
};

class CallCounts {
 public:
  void Count(const ServedCall& call);
  // The least so far.
  double KernelSeconds(const algo_cache::Explanation* why) const;
  void CountUnsupported(std::string_view op, std::string_view reason);

  // (explanation, calls, total seconds, the last calls' seconds), (op, reason, calls), and the
  // calls for which there was no room.
  nb::tuple Rows();

 private:
  struct Row {
    void Sample(float seconds) { samples[sampled++ % samples.size()] = seconds; }
    std::span<const float> last() const {
      return {samples.data(), std::min(sampled, samples.size())};
    }

    std::shared_ptr<const algo_cache::Explanation> why;
    int64_t calls = 0;
    double seconds = 0;
    std::array<float, 15> samples = {};  // Of calls whose choice was cached.
    size_t sampled = 0;
  };
  struct Recent : Row {
    int64_t order = 0;
    double kernel_seconds = ServedCall::kUnknown;
  };

  void Fold();

  std::unordered_map<const algo_cache::Explanation*, Recent> recent_;
  // By problem, environment and algorithm.
  std::map<std::tuple<std::string, std::string, std::string>, Row> rows_;
  std::map<std::pair<std::string, std::string>, int64_t> unsupported_;
  int64_t unlisted_ = 0;
};

}  // namespace kernpick::python::torch
