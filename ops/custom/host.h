// A framework that is making one call, and has a kernel of its own for it. That kernel is then one
// of the candidates. If it is chosen, the operator only selects, and the host runs the call itself.
#ifndef OPS_CUSTOM_HOST_H_
#define OPS_CUSTOM_HOST_H_

#include <memory>
#include <optional>
#include <string_view>

#include "absl/status/statusor.h"
#include "algo_cache/explanation.h"
#include "ops/custom/candidate.h"

namespace kernpick::custom {

class Host {
 public:
  virtual ~Host() = default;

  // Whether the heuristic should take the host's kernel.
  virtual bool IsFirstGuess(const CustomProblem& problem) const = 0;
  // Runs that kernel in a race. `bias` is dense, or null. The runs that follow the first have the
  // same operands, and need not write `out`: a real call would not pay for that copy.
  virtual absl::Status Race(const CustomCall& call, const Array* bias, bool is_first) = 0;
  virtual absl::StatusOr<Array> NewResult(DType dtype, const Layout& layout) = 0;

  // For a recording: what its kernel depends on, as NAME=VALUE with spaces between.
  virtual std::string DescribeFlags() const = 0;

  bool is_chosen() const { return why != nullptr && traits && why->algorithm == name; }

  std::string_view name;
  std::string_view version;
  std::optional<algo_cache::Traits> traits;  // Without them, its kernel is no candidate.
  bool channels_last = false;                // A convolution's layout.
  int threads = 0;  // What num_threads=0 stands for, if not OpenMP's count.
  std::shared_ptr<DeviceAllocator> allocator;

  // Set by the operator, once it has selected.
  std::shared_ptr<const algo_cache::Explanation> why;
};

}  // namespace kernpick::custom

#endif  // OPS_CUSTOM_HOST_H_
