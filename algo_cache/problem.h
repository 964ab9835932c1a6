// All that the selector knows of an operator. Implement Problem to tune your own.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "algo_cache/candidate.h"
#include "algo_cache/check.h"
#include "config/options.h"
#include "config/registry.h"

namespace kernpick::algo_cache {

// A candidate made ready to run. The selector only keeps it; the operator knows its real type.
// Threads share it, and it outlives the Problem that prepared it.
class Plan {
 public:
  virtual ~Plan() = default;
};

// Buffers of its own, filled with random inputs, on which one problem's plans are tried.
class Testbed {
 public:
  virtual ~Testbed() = default;
  // Runs the plan once on a poisoned output, and reports what it did.
  virtual absl::StatusOr<Observation> Observe(const Plan& plan) = 0;
  // Runs it once on inputs that random ones do not stand for: blanks, sentinels, NaNs and the like.
  virtual absl::StatusOr<std::vector<Sample>> SampleOnHardInputs(const Plan& /*plan*/) {
    return std::vector<Sample>();
  }
  // The mean seconds of `runs` consecutive runs.
  virtual absl::StatusOr<double> Time(const Plan& plan, int runs) = 0;
  // Whether other work held those runs up.
  virtual bool WasDisturbed() const { return false; }
  // Of what the last run wrote. Without it, a claim to determinism goes untested.
  virtual absl::StatusOr<uint64_t> HashOutput() { return 0; }
  // Sums that between them take in all of that output. Only custom candidates are worth the time.
  virtual absl::StatusOr<std::vector<Sample>> ChecksumOutput() { return std::vector<Sample>(); }
};

// A problem by value, from which the worker rebuilds it.
struct Parcel {
  std::string type;  // As given to worker::AddProblemType.
  std::vector<int64_t> numbers;
  std::vector<std::string> texts;
};

// Problems that differ only in such sizes as batch, rows or image size have one `name`.
struct Family {
  std::string name;
  std::vector<int64_t> sizes;  // Of one problem, from 1.
  // Other ways to group the problem, in order. A lock file that lacks this family tries them.
  std::vector<Family> others;
};

// From a Problem or its Testbed, ResourceExhausted means that the candidate may be tried again
// later, and Unavailable that the device is lost, through no fault that can be laid on any
// candidate. Cancelled ends the selection.
class Problem {
 public:
  virtual ~Problem() = default;

  // Appends words that differ whenever Describe() or Environment() would, starting with one that
  // tells this class from others. It is the only method called on a cache hit.
  virtual void AppendKey(config::Key& key) const = 0;

  // Called when the cache lacks the answer, before any method below.
  virtual absl::Status OnMiss() const { return absl::OkStatus(); }

  // Together these key the store, so they must be the same in every process.
  virtual std::string Describe() const = 0;
  virtual std::string Environment() const = 0;

  virtual Numerics numerics() const = 0;
  // The value of the option that governs this operator's float32 inputs.
  virtual config::Precision precision() const = 0;

  // Every candidate, legal or not, best guess first.
  virtual absl::StatusOr<std::vector<Candidate>> ListCandidates() const = 0;
  virtual absl::StatusOr<std::shared_ptr<const Plan>> Prepare(const Candidate& candidate) const = 0;
  virtual absl::StatusOr<std::unique_ptr<Testbed>> MakeTestbed() const = 0;

  // Those that users have added. They come after the others, and their list is never stored.
  virtual absl::StatusOr<std::vector<Candidate>> ListCustomCandidates() const {
    return std::vector<Candidate>();
  }
  // Whether this process has one that another has listed. It must run none of the candidate's code.
  virtual absl::Status FindCustomCandidate(const Candidate& /*candidate*/) const {
    return absl::OkStatus();
  }

  // Without it, the problem is not measured under benchmark_with_subprocess.
  virtual std::optional<Parcel> Pack() const { return std::nullopt; }

  // Of the problem that Describe() gives this text for, which may be another one, or no problem of
  // this operator's. One that has no family never takes a neighbour's choice.
  virtual std::optional<Family> FamilyOf(std::string_view /*description*/) const {
    return std::nullopt;
  }

  // The text of a problem with the same candidates, whose entry serves if a lock file lacks this
  // one's. Empty if there is none.
  virtual std::string DescribeTwin() const { return ""; }

  // False while nothing may run but the call itself. What is chosen meanwhile is not remembered.
  virtual bool may_measure() const { return true; }

  // Two ways around a ListCandidates that is slow. The heuristic first tries these, which are the
  // start of that list.
  virtual absl::StatusOr<std::vector<Candidate>> ListFirstGuesses() const {
    return std::vector<Candidate>();
  }
  // And unless this is empty, the list is stored with the measurements. It names whatever the list
  // depends on besides the problem and environment. Prepare must then verify what it is given.
  virtual std::string ListingKey() const { return ""; }
};

}  // namespace kernpick::algo_cache
