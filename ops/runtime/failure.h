// Errors that are reported later than their call.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "absl/status/status.h"

namespace kernpick {

// Its message names the operator, shapes, algorithm and submitting line.
bool IsAsyncError(const absl::Status& status);
// The error that the operator would have given at the call.
absl::Status CauseOf(const absl::Status& async_error);

// One failed operator, shared by every result that depends on it.
class Failure {
 public:
  // Grows with each call, so that "earliest" means the same for queued and inline work.
  static uint64_t NextOrder();
  // It is kept for ReportEarliest until something has reported it.
  static std::shared_ptr<Failure> Record(uint64_t order, const std::string& call,
                                         const absl::Status& cause);

  // OK if every failure has been reported.
  static absl::Status ReportEarliest();
  static void WarnOfUnreported();

  Failure(uint64_t order, absl::Status error) : order_(order), error_(std::move(error)) {}
  absl::Status Report();

 private:
  uint64_t order_;
  absl::Status error_;
};

}  // namespace kernpick
