#include "ops/custom/registry.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <utility>

#include "absl/base/no_destructor.h"
#include "absl/strings/ascii.h"
#include "config/errors.h"
#include "config/fork.h"
#include "config/text.h"
#include "fmt/format.h"

namespace kernpick {
namespace custom {
namespace {

constexpr size_t kLongestLabel = 200;
constexpr size_t kMostPerOperator = 1000;

using Members = std::vector<std::shared_ptr<const Registered>>;

constinit std::mutex mutex;
constinit uint64_t last_number = 0;
constinit std::atomic<bool> has_any = false;

// These need the mutex.
auto& Lists() {
  static absl::NoDestructor<std::map<const ops::Operator*, std::shared_ptr<const CandidateList>>>
      lists;
  return *lists;
}

void Publish(const ops::Operator* op, Members members) {
  Lists()[op] = members.empty()
                    ? nullptr
                    : std::make_shared<const CandidateList>(++last_number, std::move(members));
  has_any = std::ranges::any_of(Lists(), [](const auto& entry) { return entry.second != nullptr; });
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

std::shared_ptr<const CandidateList> CandidatesOf(const ops::Operator& op) {
  if (!has_any.load(std::memory_order_acquire)) return nullptr;
  const config::ForkSafeLock lock(mutex);
  return Lists()[&op];
}

bool NeedsCallingThread(const ops::Operator& op) {
  const std::shared_ptr<const CandidateList> list = CandidatesOf(op);
  return list != nullptr && std::ranges::any_of(list->members, [](const auto& member) {
           return member->candidate.on_calling_thread;
         });
}

absl::StatusOr<uint64_t> Register(const ops::Operator& op, CustomCandidate candidate) {
  KP_RETURN_IF_ERROR(CheckLabel("name", candidate.name));
  KP_RETURN_IF_ERROR(CheckLabel("version", candidate.version));
  if (candidate.run == nullptr)
    return absl::InvalidArgumentError("a candidate needs a function to run");
  std::shared_ptr<const CandidateList>
      outdated;  // So that users' destructors run outside the lock.
  const config::ForkSafeLock lock(mutex);
  outdated = Lists()[&op];
  Members members = outdated != nullptr ? outdated->members : Members();
  std::erase_if(members,
                [&](const auto& member) { return member->candidate.name == candidate.name; });
  if (members.size() == kMostPerOperator) {
    return absl::InvalidArgumentError(
        fmt::format("{} may have {} added candidates at most", candidate.op, kMostPerOperator));
  }
  const uint64_t number = ++last_number;
  members.push_back(std::make_shared<const Registered>(number, std::move(candidate)));
  Publish(&op, std::move(members));
  return number;
}

}  // namespace custom

void RemoveCandidate(uint64_t number) {
  std::shared_ptr<const custom::CandidateList> outdated;
  const config::ForkSafeLock lock(custom::mutex);
  for (const auto& [op, list] : custom::Lists()) {
    custom::Members members = list != nullptr ? list->members : custom::Members();
    if (std::erase_if(members, [&](const auto& member) { return member->number == number; }) == 0)
      continue;
    outdated = list;
    return custom::Publish(op, std::move(members));
  }
}

}  // namespace kernpick
