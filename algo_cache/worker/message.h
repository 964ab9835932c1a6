// What a worker and its parent say to each other. It is all values, in a fixed shape.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "algo_cache/problem.h"
#include "config/value.h"

namespace kernpick::algo_cache::worker {

// Parent and worker come from one release. This only catches a mistake about that.
inline constexpr int64_t kProtocol = 1;
inline constexpr size_t kLargestMessage = size_t{1} << 20;

struct OptionValue {
  std::string name;
  config::Value value;
};

// From the parent. Drop and Close get no answer.
struct Open {
  std::vector<OptionValue> options;
  Parcel parcel;
  std::string problem;
  std::string environment;
};
struct Verify {
  Candidate candidate;
};
struct Time {
  std::string name;
  int64_t runs = 1;
};
struct Drop {
  std::string name;
};
struct Close {};

// From the worker. What goes wrong between Starting and Done is the candidate's fault.
struct Ready {
  int64_t protocol = kProtocol;
};
struct Starting {};
struct Done {
  absl::StatusCode code = absl::StatusCode::kOk;
  std::string message;
  double seconds = 0;
  bool disturbed = false;

  absl::Status status() const { return {code, message}; }
};

using Message = std::variant<Ready, Open, Verify, Time, Drop, Close, Starting, Done>;

std::string Encode(Message message);
absl::StatusOr<Message> Decode(std::string_view bytes);

}  // namespace kernpick::algo_cache::worker
