// A stretch of a model, run on the CPU without a return to its framework. Each step finds its
// shapes as it runs, so one program serves inputs of any size.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "algo_cache/explanation.h"
#include "ops/runtime/activation.h"
#include "ops/runtime/array.h"

namespace kernpick::program {

// The number of a value. A program's inputs come first.
using Slot = int;
inline constexpr Slot kAbsent = -1;

// Whole numbers, of which some are known only when the program runs.
struct Numbers {
  Dims With(std::span<const int64_t> sizes) const {
    Dims all = known;
    for (const auto& [place, size] : unknown) all[place] = sizes[size];
    return all;
  }

  Dims known;
  std::vector<std::pair<size_t, size_t>> unknown;  // A place in `known`, and one in the sizes.
};

// steps.h says what each kind takes.
struct Step {
  std::string kind;
  std::vector<Slot> inputs;
  std::vector<Slot> outputs;
  std::vector<Numbers> numbers;
  std::vector<double> reals;
  Activation activation;
  bool channels_last = false;
  // Neighbouring convolutions that have this take each image of their batch through all of them,
  // which keeps what lies between them in the cache. They have one batch size.
  bool by_image = false;
};

struct Result {
  Slot slot;
  std::optional<Numbers> strides;  // Without them, it keeps the dense layout that it is made in.
};

struct Input {
  Array array;  // With packed forms if it is constant.
  // It is constant as a rule, even if it cannot be taken for that in this run.
  bool is_weight = false;
};

// The framework, during one run.
class Host {
 public:
  virtual ~Host() = default;
  virtual absl::StatusOr<Array> NewResult(size_t index, DType dtype, const Layout& layout) = 0;
  // Follows each tuned call.
  virtual void Served(std::shared_ptr<const algo_cache::Explanation> why, double seconds,
                      bool was_cached) = 0;

  std::span<const Input> inputs;
  std::span<const int64_t> sizes;
  int threads = 0;  // What num_threads=0 stands for.
};

class Frame;

// Threads share it.
class Program {
 public:
  static absl::StatusOr<std::unique_ptr<Program>> Make(size_t inputs, std::vector<Step> steps,
                                                       std::vector<Result> results);
  absl::Status Run(Host& host) const;

  size_t result_count() const { return results_.size(); }

 private:
  friend class Frame;
  struct Planned : Step {
    absl::Status (*run)(Frame&) = nullptr;
    std::vector<Slot> freed;  // No later step reads them.
  };

  std::vector<Planned> steps_;
  std::vector<Result> results_;
  std::vector<std::optional<size_t>> result_of_;  // By slot.
  mutable std::atomic<int64_t> arena_bytes_ = 0;  // What the last run needed.
};

}  // namespace kernpick::program
