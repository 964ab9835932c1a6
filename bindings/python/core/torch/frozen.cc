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

Frozen::Frozen(const Framework& framework, nb::handle alias) : alias_(nb::borrow(alias)) {
  if (const std::optional<Array> weight = framework.Read(alias)) address_ = weight->data;
  All().emplace(address_, this);
}

Frozen::~Frozen() {
  auto entry = All().equal_range(address_).first;
  while (entry->second != this) ++entry;
  All().erase(entry);
}

std::shared_ptr<PackedForms> Frozen::FormsOf(const Framework& framework, const Array& operand) {
  const auto found = All().find(operand.data);
  if (found == All().end()) return nullptr;
  // A collection during these calls may end the Frozen.
  const nb::object kept = nb::find(found->second);
  Frozen& frozen = *found->second;
  // Its storage may have been moved, as by share_memory_().
  const std::optional<Array> weight = framework.Read(frozen.alias_);
  if (!weight || weight->data != operand.data || weight->dtype != operand.dtype ||
      weight->layout.span() < operand.layout.span()) {
    return nullptr;
  }
  const auto version = nb::cast<int64_t>(frozen.alias_.attr("_version"));
  if (std::exchange(frozen.version_, version) != version)
    frozen.forms_ = std::make_shared<PackedForms>();
  return frozen.forms_;
}

}  // namespace kernpick::python::torch
