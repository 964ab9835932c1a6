#include "ops/custom/registry.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "absl/base/no_destructor.h"
#include "absl/strings/ascii.h"
#include "config/errors.h"
#include "config/fork.h"
#include "config/text.h"
#include "fmt/format.h"
#include "fmt/ranges.h"

namespace kernpick {
namespace custom {
namespace {

constexpr size_t kLongestLabel = 200;
constexpr size_t kMostPerOperator = 1000;

using Members = std::vector<std::shared_ptr<const Registered>>;

constinit std::mutex mutex;
constinit uint64_t last_number = 0;
constinit std::array<std::atomic<bool>, kOperators.size()> has_any = {};

std::shared_ptr<const Roster>& HeldRoster(size_t op) {
  static absl::NoDestructor<std::array<std::shared_ptr<const Roster>, kOperators.size()>> rosters;
  return rosters->at(op);
}

// These two need the mutex.
Members MembersOf(size_t op) {
  return HeldRoster(op) != nullptr ? HeldRoster(op)->members : Members();
}

void Publish(size_t op, Members members) {
  has_any.at(op) = !members.empty();
  HeldRoster(op) =
      members.empty() ? nullptr : std::make_shared<const Roster>(++last_number, std::move(members));
}

size_t IndexOf(std::string_view op) {
  return std::ranges::find(kOperators, op) - kOperators.begin();
}

absl::Status CheckLabel(std::string_view what, std::string_view text) {
  if (!text.empty() && text.size() <= kLongestLabel && config::IsUtf8(text) &&
      std::ranges::none_of(text, absl::ascii_iscntrl)) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      fmt::format("a candidate's {} must be 1 to {} bytes of printable text, not {}", what,
                  kLongestLabel, config::Quote(text)));
}

}  // namespace

std::shared_ptr<const Roster> RosterOf(size_t op) {
  if (!has_any.at(op).load(std::memory_order_acquire)) return nullptr;
  const config::ForkSafeLock lock(mutex);
  return HeldRoster(op);
}

bool NeedsCallingThread(std::string_view op) {
  const std::shared_ptr<const Roster> roster = RosterOf(IndexOf(op));
  return roster != nullptr && std::ranges::any_of(roster->members, [](const auto& member) {
           return member->candidate.on_calling_thread;
         });
}

}  // namespace custom

absl::StatusOr<uint64_t> AddCandidate(CustomCandidate candidate) {
  const size_t op = custom::IndexOf(candidate.op);
  if (op == custom::kOperators.size()) {
    return absl::InvalidArgumentError(
        fmt::format("a candidate's operator must be one of {}, not {}",
                    fmt::join(custom::kOperators, ", "), config::Quote(candidate.op)));
  }
  KP_RETURN_IF_ERROR(custom::CheckLabel("name", candidate.name));
  KP_RETURN_IF_ERROR(custom::CheckLabel("version", candidate.version));
  if (candidate.run == nullptr)
    return absl::InvalidArgumentError("a candidate needs a function to run");
  const auto outdated = custom::RosterOf(op);  // So that users' destructors run outside the lock.
  const config::ForkSafeLock lock(custom::mutex);
  custom::Members members = custom::MembersOf(op);
  std::erase_if(members,
                [&](const auto& member) { return member->candidate.name == candidate.name; });
  if (members.size() == custom::kMostPerOperator) {
    return absl::InvalidArgumentError(fmt::format("{} may have {} added candidates at most",
                                                  candidate.op, custom::kMostPerOperator));
  }
  const uint64_t number = ++custom::last_number;
  members.push_back(std::make_shared<const custom::Registered>(number, std::move(candidate)));
  custom::Publish(op, std::move(members));
  return number;
}

void RemoveCandidate(uint64_t number) {
  for (size_t op = 0; op < custom::kOperators.size(); ++op) {
    const auto outdated = custom::RosterOf(op);
    const config::ForkSafeLock lock(custom::mutex);
    custom::Members members = custom::MembersOf(op);
    if (std::erase_if(members, [&](const auto& member) { return member->number == number; }) != 0) {
      custom::Publish(op, std::move(members));
    }
  }
}

}  // namespace kernpick
