// What a race has shown of one problem, put to use for the others of its family.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "algo_cache/lru_cache.h"
#include "algo_cache/measurement.h"
#include "algo_cache/problem.h"

namespace kernpick::algo_cache {

// 0 for equal sizes, and 1 for each doubling of one.
double Distance(std::span<const int64_t> sizes, std::span<const int64_t> others);

// A problem whose race is over.
struct Neighbour {
  std::vector<int64_t> sizes;
  std::vector<Candidate> legal;
  Measurements measurements;
};

struct Forecast {
  // The quickest first. Empty if the neighbour cannot speak for this problem.
  std::vector<const Candidate*> ranked;
  // By this call, the problem has used enough time for a race of its own.
  int64_t calls_worth_a_race = 0;
};

// For a problem of these sizes. It points into `legal`.
Forecast ForecastFrom(const Neighbour& neighbour, std::span<const int64_t> sizes,
                      std::span<const Candidate> legal);

// Thread-safe. Each environment and strategy has its own.
class Neighbours {
 public:
  void Add(const std::string& environment, const Family& family, std::span<const Candidate> legal,
           const Measurements& measurements);
  // Null if the family has none.
  std::shared_ptr<const Neighbour> Nearest(const std::string& environment, const Family& family);
  void Clear();

 private:
  static constexpr size_t kMostFamilies = 2048;
  using Members = std::vector<std::shared_ptr<const Neighbour>>;

  std::mutex mutex_;
  LruCache<Members> families_{kMostFamilies};
};

}  // namespace kernpick::algo_cache
