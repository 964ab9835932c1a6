#include "algo_cache/worker/message.h"

#include <bit>
#include <cmath>
#include <cstring>
#include <type_traits>
#include <utility>

namespace kernpick::algo_cache::worker {
namespace {

constexpr uint64_t kMostItems = 4096;
constexpr int64_t kMostRuns = 1'000'000;

// The fields that travel, for both directions.
auto Fields(OptionValue& m) { return std::tie(m.name, m.value); }
auto Fields(Parcel& m) { return std::tie(m.type, m.numbers, m.texts); }
auto Fields(Traits& m) {
  return std::tie(m.deterministic, m.rounding, m.accumulation, m.transforms);
}
auto Fields(Candidate& m) {
  return std::tie(m.name, m.recipe, m.workspace_bytes, m.traits, m.needs_check, m.family, m.custom,
                  m.origin);
}
auto Fields(Open& m) { return std::tie(m.options, m.parcel, m.problem, m.environment); }
auto Fields(Verify& m) { return std::tie(m.candidate); }
auto Fields(Time& m) { return std::tie(m.name, m.runs); }
auto Fields(Drop& m) { return std::tie(m.name); }
auto Fields(Close& /*empty*/) { return std::tie(); }
auto Fields(Ready& m) { return std::tie(m.protocol); }
auto Fields(Starting& /*empty*/) { return std::tie(); }
auto Fields(Done& m) { return std::tie(m.code, m.message, m.seconds, m.disturbed); }

constexpr uint64_t Highest(bool /*type*/) { return 1; }
constexpr uint64_t Highest(Rounding /*type*/) { return kRoundingNames.size() - 1; }
constexpr uint64_t Highest(Accumulation /*type*/) { return kAccumulationNames.size() - 1; }
constexpr uint64_t Highest(absl::StatusCode /*type*/) {
  return static_cast<uint64_t>(absl::StatusCode::kUnauthenticated);
}

// Takes a value apart into words and bytes, which a Wire writes or fills in.
template <typename Wire>
class Walk {
 public:
  explicit Walk(Wire& wire) : wire_(wire) {}

  template <typename T>
  void operator()(T& value) {
    if constexpr (std::is_same_v<T, int64_t> || std::is_same_v<T, double>) {
      value = std::bit_cast<T>(wire_.Word(std::bit_cast<uint64_t>(value), UINT64_MAX));
    } else if constexpr (std::is_scalar_v<T>) {
      value = static_cast<T>(wire_.Word(static_cast<uint64_t>(value), Highest(value)));
    } else {
      std::apply([&](auto&... fields) { ((*this)(fields), ...); }, Fields(value));
    }
  }

  void operator()(std::string& text) {
    wire_.Bytes(text, wire_.Word(text.size(), kLargestMessage));
  }

  template <typename T>
  void operator()(std::vector<T>& items) {
    items.resize(wire_.Word(items.size(), kMostItems));
    for (T& item : items) (*this)(item);
  }

  template <typename... Types>
  void operator()(std::variant<Types...>& value) {
    const uint64_t index = wire_.Word(value.index(), sizeof...(Types) - 1);
    if (index != value.index()) value = std::array{std::variant<Types...>(Types())...}.at(index);
    std::visit(*this, value);
  }

 private:
  Wire& wire_;
};

struct Writer {
  uint64_t Word(uint64_t word, uint64_t /*highest*/) {
    bytes.append(reinterpret_cast<const char*>(&word), sizeof(word));
    return word;
  }
  void Bytes(const std::string& text, size_t /*size*/) { bytes += text; }

  std::string bytes;
};

// After a fault it gives zeros, which end every loop.
struct Reader {
  uint64_t Word(uint64_t /*placeholder*/, uint64_t highest) {
    uint64_t word = 0;
    const std::string_view taken = Take(sizeof(word));
    if (is_sound) std::memcpy(&word, taken.data(), taken.size());
    is_sound = is_sound && word <= highest;
    return is_sound ? word : 0;
  }
  void Bytes(std::string& text, size_t size) { text = Take(size); }

  std::string_view Take(size_t size) {
    is_sound = is_sound && size <= rest.size();
    if (!is_sound) return {};
    return std::exchange(rest, rest.substr(size)).substr(0, size);
  }

  std::string_view rest;
  bool is_sound;
};

bool IsInRange(const Message& message) {
  if (const auto* time = std::get_if<Time>(&message))
    return time->runs > 0 && time->runs <= kMostRuns;
  if (const auto* done = std::get_if<Done>(&message))
    return std::isfinite(done->seconds) && done->seconds >= 0;
  return true;
}

}  // namespace

std::string Encode(Message message) {
  Writer writer;
  Walk walk(writer);
  walk(message);
  return std::move(writer.bytes);
}

absl::StatusOr<Message> Decode(std::string_view bytes) {
  Reader reader = {bytes, bytes.size() <= kLargestMessage};
  Message message;
  Walk walk(reader);
  walk(message);
  if (reader.is_sound && reader.rest.empty() && IsInRange(message)) return message;
  return absl::InvalidArgumentError("sent a malformed message");
}

}  // namespace kernpick::algo_cache::worker
