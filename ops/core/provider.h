// Where kernels come from: kernpick's own code, a vendor's library, a framework or a user.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "algo_cache/problem.h"
#include "ops/core/description.h"
#include "ops/core/operands.h"

namespace kernpick::ops {

class Backend;

// Ends the name of a library's kernel that has the whole epilogue built in.
inline constexpr std::string_view kFusedSuffix = "/fused";

struct MemoryNeeds {
  int64_t scratch_bytes = 0;  // Enough to pack and to run.
  int64_t packed_bytes = 0;   // For constant weights only. Others are packed in the scratch.
  // Kernels that give the same text share a constant's packed form.
  std::string packed_format;
};

// A candidate that is ready to run one description on one device. Threads share it.
class Kernel : public algo_cache::Plan {
 public:
  // Gives Declined() if it cannot be accurate on the call's data; another kernel then takes the
  // call. `workspace` has the scratch bytes.
  virtual absl::Status Run(Backend& backend, const Operands& operands,
                           std::byte* workspace) const = 0;
  // A glance at the data, which may spare the packing of a constant for a call that Run declines.
  virtual bool Accepts(const Operands& /*operands*/) const { return true; }
  // If it has packed bytes, this is called once for each constant, and Run is given the result.
  virtual absl::Status Pack(const void* /*weights*/, std::byte* /*packed*/,
                            std::byte* /*workspace*/) const {
    return absl::OkStatus();
  }

  MemoryNeeds memory;
  // Whether Run applies the operands' `finishing`. If not, a pass of its own follows.
  bool finishes = false;
  // Whether it was built for the call's own epilogue, as a library's is, and runs with no other.
  bool is_fused = false;
};
using SharedKernel = std::shared_ptr<const Kernel>;

inline absl::Status Declined() { return absl::AbortedError(""); }
inline bool IsDeclined(const absl::Status& status) { return absl::IsAborted(status); }

using Candidates = std::vector<algo_cache::Candidate>;

// What a provider is asked for. It all outlives the provider, but not the kernels.
struct Target {
  const Description& description;
  Backend& backend;
  // Whether the kernel is for the calls that another declines, and so must not decline.
  bool is_fallback = false;
  // The call's own. A provider's `description` has only the bias that its kernels must add.
  Epilogue epilogue;
};

// One is made for each selection that misses the cache.
class Provider {
 public:
  virtual ~Provider() = default;
  // Every candidate, legal or not, best guess first. All providers' are then ranked by
  // first_call_seconds(), with those that have no estimate first.
  virtual absl::StatusOr<Candidates> List() = 0;
  // NotFound if the candidate is not one of its own. List need not have been called.
  virtual absl::StatusOr<SharedKernel> Build(const algo_cache::Candidate& candidate) = 0;

  // For a List that is slow; see algo_cache::Problem. Only a device's first provider is asked
  // for guesses.
  virtual absl::StatusOr<Candidates> ListFirstGuesses() { return Candidates(); }
  virtual std::string ListingKey() const { return ""; }
  // No candidate of its own has a lower first_call_seconds(). If another provider's has, the
  // heuristic takes that one and does not call List.
  virtual double LeastFirstCallSeconds() const { return 0; }
};

struct ProviderEntry {
  std::string_view device_kind;
  std::function<std::unique_ptr<Provider>(const Target&)> make;
};

}  // namespace kernpick::ops
