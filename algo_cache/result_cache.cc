#include "algo_cache/result_cache.h"

#include <algorithm>
#include <set>
#include <utility>

#include "absl/time/clock.h"
#include "algo_cache/ranking.h"
#include "config/options.h"
#include "config/registry.h"
#include "fmt/format.h"

namespace kernpick::algo_cache {
namespace {

using store::RecordKey;
using store::RecordStore;

int64_t NowInMicroseconds() { return absl::ToUnixMicros(absl::Now()); }

const Candidate* FindByName(std::span<const Candidate> candidates, std::string_view name) {
  const auto found = std::ranges::find(candidates, name, &Candidate::name);
  return found != candidates.end() ? &*found : nullptr;
}

// A pin on a user's candidate ends with its version.
std::string Identity(const Candidate& candidate) {
  return candidate.custom ? fmt::format("{}\n{}", candidate.name, candidate.recipe)
                          : candidate.name;
}

RecordKey UnderTheStrategy(RecordKey key) {
  key.strategy = config::DescribeStrategy();
  return key;
}

std::string PinKey(const RecordKey& key) { return store::DecisionName(UnderTheStrategy(key)); }

// A decision is shared only by processes that have the same custom candidates to pick from.
RecordKey SharedKey(RecordKey key, std::span<const Candidate> legal) {
  std::set<std::string> custom;
  for (const Candidate& candidate : legal) {
    if (candidate.custom) custom.insert(fmt::format("{:?} {:?}", candidate.name, candidate.recipe));
  }
  key.strategy = config::DescribeStrategy();
  for (const std::string& candidate : custom) key.strategy += " with " + candidate;
  return key;
}

Measurements WithoutOutgrownTimeouts(Measurements measurements) {
  std::erase_if(measurements, [](const Measurement& measurement) {
    return measurement.status == TrialStatus::kTimeout && IsOutgrown(measurement.seconds);
  });
  return measurements;
}

bool Suffice(const Measurements& measurements, std::span<const Candidate> legal) {
  return NextEntrants(legal, WithoutOutgrownTimeouts(measurements)).empty();
}

// What is held has already decided choices, so a record replaces it only if it extends it.
bool Extends(const Measurements& stored, const Measurements& held) {
  return std::ranges::all_of(held, [&](const Measurement& mine) {
    return mine.rough || std::ranges::any_of(stored, [&](const Measurement& theirs) {
             return theirs.has_same_subject(mine) && theirs.seconds == mine.seconds;
           });
  });
}

}  // namespace

bool IsOutgrown(double timeout) {
  return config::kBenchmarkWithSubprocess.Get() &&
         config::kBenchmarkTimeout.Get().count() > timeout;
}

std::optional<Measurements> ResultCache::ReadStored(const RecordKey& key,
                                                    std::span<const Candidate> legal) {
  std::optional<store::MeasurementRecord> record =
      store_.ReadMeasurements(key, [&](const store::MeasurementRecord& copy) {
        return copy.created_us >= forgotten_until_us_ && Suffice(copy.measurements, legal);
      });
  if (!record || record->created_us < forgotten_until_us_) return std::nullopt;
  return std::move(record->measurements);
}

bool ResultCache::IsStored(const RecordKey& key) {
  return store_.ReadMeasurements(key, [](const auto& /*copy*/) { return true; }).has_value();
}

bool ResultCache::HasMeasurements(const RecordKey& key) {
  const std::scoped_lock lock(mutex_);
  return measured_.Find(key.Text()) != nullptr || ReadStored(key, {}).has_value();
}

CachedTimes ResultCache::Recall(const RecordKey& key, std::span<const Candidate> legal) {
  const std::scoped_lock lock(mutex_);
  const std::string_view target = RecordStore::WriteTarget();
  Measured* held = measured_.Find(key.Text());
  if (held == nullptr || !Suffice(held->known.measurements, legal)) {
    std::optional<Measurements> stored = ReadStored(key, legal);
    if (stored && held == nullptr) {
      held = &measured_.Put(key.Text(), {{*std::move(stored)}, target});
    } else if (stored && *stored != held->known.measurements) {
      Measurements& mine = held->known.measurements;
      const bool extends = Extends(*stored, mine);
      mine = extends ? Unite(*stored, mine) : Unite(mine, *stored);
      if (extends) held->known.source = ChoiceSource::kStore;
    }
  }
  if (held == nullptr) return {};
  // If the `cache` option has moved, or these were adopted, this fills a gap in the store.
  if (std::exchange(held->stored_in, target) != target && !IsStored(key)) {
    store_.WriteMeasurements(key, {NowInMicroseconds(), held->known.measurements});
  }
  return {WithoutOutgrownTimeouts(held->known.measurements), held->known.source};
}

Measurements ResultCache::Keep(const RecordKey& key, const Measurements& measurements) {
  const std::scoped_lock lock(mutex_);
  store::MeasurementRecord stored =
      store_.ReadMeasurements(key).value_or(store::MeasurementRecord());
  if (stored.created_us < forgotten_until_us_) {
    // Other processes still rely on being warned of what this one has not run again.
    std::erase_if(stored.measurements, [&](const Measurement& old) {
      return !old.is_dangerous() ||
             std::ranges::any_of(measurements, [&](const Measurement& fresh) {
               return fresh.has_same_subject(old) && fresh.status != TrialStatus::kUntried;
             });
    });
  }
  Measurements all = Unite(measurements, stored.measurements);
  Measurements lasting = all;
  std::erase_if(lasting,
                [](const Measurement& one) { return one.status == TrialStatus::kUntried; });
  if (!lasting.empty()) {
    store_.WriteMeasurements(key, {NowInMicroseconds(), lasting});
    measured_.Put(key.Text(),
                  {{std::move(lasting), ChoiceSource::kBenchmark}, RecordStore::WriteTarget()});
  }
  return WithoutOutgrownTimeouts(std::move(all));
}

PinnedChoice ResultCache::Pinned(const RecordKey& key, std::span<const Candidate> legal) {
  const auto held = decisions_.find(PinKey(key));
  if (held == decisions_.end()) return {};
  Decision& decision = held->second;
  const auto winner = std::ranges::find(legal, decision.algorithm, Identity);
  if (winner == legal.end()) return {};
  if (std::exchange(decision.stored_in, RecordStore::WriteTarget()) != RecordStore::WriteTarget()) {
    store_.PublishDecision(SharedKey(key, legal), winner->name);
  }
  return {&*winner, decision.source};
}

PinnedChoice ResultCache::Pin(const RecordKey& key, PinnedChoice decided) {
  decisions_[PinKey(key)] = {Identity(*decided.winner), decided.source, RecordStore::WriteTarget()};
  return decided;
}

PinnedChoice ResultCache::RecallDecision(const RecordKey& key, std::span<const Candidate> legal) {
  const std::scoped_lock lock(mutex_);
  if (const PinnedChoice pinned = Pinned(key, legal); pinned.winner != nullptr) return pinned;
  const Candidate* const published =
      FindByName(legal, store_.ReadDecision(SharedKey(key, legal)).value_or(""));
  return published != nullptr ? Pin(key, {published}) : PinnedChoice();
}

PinnedChoice ResultCache::Decide(const RecordKey& key, std::span<const Candidate> legal,
                                 PinnedChoice proposed) {
  const std::scoped_lock lock(mutex_);
  if (const PinnedChoice pinned = Pinned(key, legal); pinned.winner != nullptr) return pinned;
  const Candidate* const first =
      FindByName(legal, store_.PublishDecision(SharedKey(key, legal), proposed.winner->name));
  return Pin(key, first == nullptr || first == proposed.winner ? proposed : PinnedChoice{first});
}

bool ResultCache::HasRoomToDecide(const RecordKey& key) {
  const std::scoped_lock lock(mutex_);
  return decisions_.size() < most_decided_ || decisions_.contains(PinKey(key));
}

std::optional<std::vector<Candidate>> ResultCache::RecallCandidates(const RecordKey& listing) {
  const std::scoped_lock lock(mutex_);
  std::optional<store::CandidateRecord> record = store_.ReadCandidates(listing);
  if (!record || record->created_us < forgotten_until_us_) return std::nullopt;
  return std::move(record->candidates);
}

void ResultCache::KeepCandidates(const RecordKey& listing, std::vector<Candidate> candidates) {
  const std::scoped_lock lock(mutex_);
  store_.WriteCandidates(listing, {NowInMicroseconds(), std::move(candidates)});
}

std::map<std::string, std::string> ResultCache::Export(const RecordKey& key) {
  const std::scoped_lock lock(mutex_);
  std::map<std::string, std::string> records;
  if (const Measured* held = measured_.Find(key.Text())) {
    records[store::MeasurementsName(key)] =
        store::EncodeMeasurements(key, {0, held->known.measurements});
  }
  if (const auto pin = decisions_.find(PinKey(key)); pin != decisions_.end())
    records[pin->first] = store::EncodeDecision(UnderTheStrategy(key), pin->second.algorithm);
  return records;
}

void ResultCache::Adopt(std::string_view name, std::string_view bytes) {
  std::optional<store::AnyRecord> record = store::DecodeAny(name, bytes);
  if (!record) return;
  const std::scoped_lock lock(mutex_);
  if (auto* measured = std::get_if<store::MeasurementRecord>(&record->body))
    measured_.Put(record->key.Text(), {{std::move(measured->measurements)}});
  if (auto* algorithm = std::get_if<std::string>(&record->body))
    decisions_[std::string(name)] = {std::move(*algorithm), ChoiceSource::kStore};
}

void ResultCache::ForgetDecisions() {
  const std::scoped_lock lock(mutex_);
  decisions_.clear();
}

void ResultCache::ForgetMeasurements() {
  const std::scoped_lock lock(mutex_);
  measured_.Clear();
  forgotten_until_us_ = NowInMicroseconds() + 1;
}

}  // namespace kernpick::algo_cache
