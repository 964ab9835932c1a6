// Passes a selector's results between the ranks of one job. Not a public header.
#pragma once

#include <map>
#include <string>

#include "algo_cache/selector.h"

namespace kernpick::algo_cache {

// By name, in a form that only the same release need read.
using Records = std::map<std::string, std::string>;

class Exchange {
 public:
  explicit Exchange(Selector& selector = Selector::Global()) : state_(*selector.state_) {}

  // Whether this process or its store has any.
  bool HasMeasurements(const std::string& environment, const std::string& problem);
  // What is known of a problem under the strategy in force, for another process to adopt.
  Records Export(const std::string& environment, const std::string& problem);
  // They replace this process's own measurements and decisions.
  void Adopt(const Records& records);

 private:
  Selector::State& state_;
};

}  // namespace kernpick::algo_cache
