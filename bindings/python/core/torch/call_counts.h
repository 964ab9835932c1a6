// Counts the calls, for kpt.report.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>

#include "algo_cache/explanation.h"
#include "bindings/python/core/errors.h"

namespace kernpick::python::torch {

class CallCounts {
 public:
  void Count(const std::shared_ptr<const algo_cache::Explanation>& why);
  void CountUnsupported(std::string_view op, std::string_view reason);

  // (explanation, calls), (op, reason, calls), and the calls for which there was no room.
  nb::tuple Rows();

 private:
  struct Recent {
    std::shared_ptr<const algo_cache::Explanation> why;
    int64_t order = 0;
    int64_t calls = 0;
  };
  struct Row {
    int64_t calls = 0;
    std::shared_ptr<const algo_cache::Explanation> why;
  };

  void Fold();

  std::unordered_map<const algo_cache::Explanation*, Recent> recent_;
  // By problem, environment and algorithm.
  std::map<std::tuple<std::string, std::string, std::string>, Row> rows_;
  std::map<std::pair<std::string, std::string>, int64_t> unsupported_;
  int64_t unlisted_ = 0;
};

}  // namespace kernpick::python::torch
