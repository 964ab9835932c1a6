#include "bindings/python/core/torch/frozen.h"

#include <unordered_map>
#include <utility>

#include "absl/base/no_destructor.h"

namespace kernpick::python::torch {
namespace {

// Tied weights have one address.
std::unordered_multimap<const void*, Frozen*>& All() {
  static absl::NoDestructor<std::unordered_multimap<const void*, Frozen*>> all;
  return *all;
}

}  // namespace

Frozen::Frozen(const Framework& framework, nb::handle weight)
    : weight_(weight), address_(framework.Read(weight).value_or(Array()).data) {
  All().emplace(address_, this);
}

Frozen::~Frozen() {
  auto entry = All().equal_range(address_).first;
  while (entry->second != this) ++entry;
  All().erase(entry);
}

std::shared_ptr<PackedForms> Frozen::FormsOf(const Framework& framework, nb::handle tensor,
                                             const Array& operand) {
  // A collection during the calls below may end a Frozen.
  absl::InlinedVector<nb::object, 2> sharers;
  for (auto [entry, end] = All().equal_range(operand.data); entry != end; ++entry)
    sharers.push_back(nb::find(entry->second));
  Frozen* own = nullptr;
  int64_t version = 0;
  for (const nb::object& sharer : sharers) {
    Frozen* const frozen = nb::inst_ptr<Frozen>(sharer);
    const nb::object weight = frozen->weight_();
    const std::optional<Array> now = weight.is_none() ? std::nullopt : framework.Read(weight);
    // Its storage may have been moved, as by share_memory_().
    if (!now || now->data != operand.data) continue;
    version += nb::cast<int64_t>(weight.attr("_version"));
    if (now->dtype != operand.dtype || now->layout.span() < operand.layout.span()) continue;
    if (weight.is(tensor) || weight.is(nb::object(tensor.attr("_base")))) own = frozen;
  }
  if (own == nullptr) return nullptr;
  if (std::exchange(own->version_, version) != version)
    own->forms_ = std::make_shared<PackedForms>();
  return own->forms_;
}

void Frozen::Repack(const Framework& framework, nb::handle weight) {
  const void* const address = framework.Read(weight).value_or(Array()).data;
  for (auto [entry, end] = All().equal_range(address); entry != end; ++entry)
    entry->second->version_ = -1;
}

}  // namespace kernpick::python::torch
