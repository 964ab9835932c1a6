// Where records are kept: named byte strings, shared between processes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace kernpick::algo_cache::store {

inline constexpr size_t kLargestRecord = size_t{1} << 20;

// A name is a hexadecimal hash, a dot and a kind. Readers see a whole record or none.
class Store {
 public:
  virtual ~Store() = default;
  // NotFound if there is no such record. One over kLargestRecord may come back cut short.
  virtual absl::StatusOr<std::string> Get(std::string_view name) = 0;
  virtual absl::Status Put(std::string_view name, std::string_view bytes) = 0;
  // AlreadyExists if another writer came first.
  virtual absl::Status PutIfAbsent(std::string_view name, std::string_view bytes) = 0;
};

}  // namespace kernpick::algo_cache::store
