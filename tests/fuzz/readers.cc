#include "tests/fuzz/readers.h"

#include <cstdio>
#include <cstdlib>

#include "algo_cache/ranking.h"
#include "algo_cache/store/lock_file.h"
#include "algo_cache/store/record.h"
#include "algo_cache/worker/message.h"
#include "config/registry.h"
#include "config/text.h"
#include "config/toml_file.h"
#include "fmt/format.h"
#include "xxhash.h"

namespace kernpick::fuzz {
namespace {

using namespace algo_cache;

const store::RecordKey kKey = {"e", "p"};

void Require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", what);
  std::abort();
}

// Whatever a record says, tuning must come to an end with it.
void TuneWith(Measurements known) {
  std::vector<Candidate> legal = {{"newcomer"}};
  for (const Measurement& measurement : known) {
    if (std::ranges::count(legal, measurement.name, &Candidate::name) != 0) continue;
    legal.push_back({measurement.name, measurement.recipe});
  }
  known = Unite(known, known);
  Measurements race;
  for (const Candidate& entrant : NextEntrants(legal, known)) {
    race.push_back({entrant.name, entrant.recipe, TrialStatus::kOk, 1e-3});
  }
  known = Merge(known, race);
  Require(NextEntrants(legal, known).empty(), "one race settles a problem");
  Winner(legal, known);
}

// The bytes are tried as a whole record, and as the body of one with the right checksum.
bool ReadRecord(std::string_view bytes) {
  const std::string sealed = fmt::format(R"({{"format":1,"checksum":"{:016x}","body":{}}})",
                                         XXH3_64bits(bytes.data(), bytes.size()), bytes);
  bool accepted = false;
  for (const std::string_view record : {bytes, std::string_view(sealed)}) {
    store::IsOfNewerFormat(record);
    accepted |= store::DecodeDecision(kKey, record).has_value();
    if (const auto listed = store::DecodeCandidates(kKey, record)) {
      Require(store::DecodeCandidates(kKey, store::EncodeCandidates(kKey, *listed)).has_value(),
              "a list is written back");
      NextEntrants(listed->candidates, {});
      accepted = true;
    }
    if (const auto measured = store::DecodeMeasurements(kKey, record)) {
      const auto again =
          store::DecodeMeasurements(kKey, store::EncodeMeasurements(kKey, *measured));
      Require(again && again->measurements == measured->measurements,
              "measurements are written back");
      TuneWith(measured->measurements);
      accepted = true;
    }
  }
  return accepted;
}

bool ReadLock(std::string_view bytes) {
  const absl::StatusOr<store::LockContents> contents = store::ParseLock("f", std::string(bytes));
  if (!contents.ok()) return false;
  const absl::StatusOr<store::LockContents> again =
      store::ParseLock("f", store::FormatLock(*contents));
  Require(again.ok() && *again == *contents, "a lock file is written back");
  return true;
}

// As a variable's or a flag's value, as an option's name, and as a file.
bool ReadOptionText(std::string_view bytes) {
  bool accepted = config::ParseTomlFile("f", std::string(bytes)).ok();
  accepted |= config::FindOption(bytes).ok();
  for (const config::OptionBase* option : config::AllOptions()) {
    const config::Kind kind = option->domain().kind;
    // Texts and lists are kept for good, which a fuzzer's memory cannot afford.
    if ((kind == config::Kind::kText || kind == config::Kind::kList) && bytes.size() > 24) continue;
    const absl::StatusOr<config::Setting> setting = option->Parse(bytes);
    if (!setting.ok() || kind == config::Kind::kText || kind == config::Kind::kList) continue;
    const absl::StatusOr<config::Setting> again =
        option->Parse(option->domain().Format(setting->word));
    Require(again.ok() && again->word == setting->word, "a value is written back");
    accepted = true;
  }
  config::ParseList(bytes);
  return accepted;
}

bool ReadMessage(std::string_view bytes) {
  const absl::StatusOr<worker::Message> message = worker::Decode(bytes);
  if (message.ok()) Require(worker::Encode(*message) == bytes, "a message is written back");
  return message.ok();
}

}  // namespace

std::vector<Reader> Readers() {
  using worker::Encode;
  return {
      {"record",
       ReadRecord,
       {store::EncodeDecision(kKey, "a"),
        R"({"environment":"e","problem":"p","created_us":1,"trials":[)"
        R"({"name":"a","recipe":"","status":"ok","seconds":0.001,"scale":0,"rough":true},)"
        R"({"name":"b","recipe":"r","status":"pruned","seconds":2e-3,"scale":1},)"
        R"({"name":"c","recipe":"","status":"timeout","limit":10,"reason":"\u00e9"}]})",
        R"({"environment":"e","problem":"p","created_us":1,"candidates":[{"name":"a","recipe":"","workspace":8,)"
        R"("deterministic":true,"rounding":"tf32","accumulation":"full","transforms":false,)"
        R"("estimated_seconds":0.5,"needs_check":true,"family":"f","most_raced_in_family":2}]})"}},
      {"lock",
       ReadLock,
       {"kernpick_lock = 1\n[\"e\"]\n\"p\" = \"a\"\n'q' = [{ algorithm = \"b\", recipe = '''r''', "
        "under = \"\\u00e9\" }]\n",
        "\xEF\xBB\xBF# note\r\nkernpick_lock = 0x1\r\n[e]\r\n"}},
      {"option",
       ReadOptionText,
       {"on", " '1.5 GiB' ", "1h 30m", "unlimited", "float32", "tune_after",
        ("version = 1\n[kernpick]\nbenchmark_kernel = True\ntuning_budget = 2.5\n"
         "deny_algorithms = ['a*', \"b\"]\n")}},
      {"message",
       ReadMessage,
       {Encode(worker::Open{{{"a", true}, {"b", 2.5}, {"c", config::StringList{"x"}}},
                            {"t", {1, 2}, {"y"}},
                            "p",
                            "e"}),
        Encode(worker::Verify{{"a", "r", 8}}), Encode(worker::Time{"a", 3}),
        Encode(worker::Ready()), Encode(worker::Done{absl::StatusCode::kDataLoss, "m", 0.5})}},
  };
}

}  // namespace kernpick::fuzz
