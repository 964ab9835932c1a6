#include <algorithm>
#include <ranges>

#include "absl/base/no_destructor.h"
#include "bindings/c/boundary.h"
#include "bindings/c/operators/binding.h"
#include "config/text.h"
#include "fmt/ranges.h"

namespace kernpick::c {

std::span<const Binding> Bindings() {
  static const absl::NoDestructor<std::vector<Binding>> table([] {
    std::vector<Binding> all;
    for (const auto& some : {ConvBindings(), MatmulBindings(), AttentionBindings()})
      all.insert(all.end(), some.begin(), some.end());
    return all;
  }());
  return *table;
}

absl::StatusOr<const Binding*> FindBinding(std::string_view name) {
  const auto found = std::ranges::find(Bindings(), name, &Binding::name);
  if (found != Bindings().end()) return &*found;
  return Invalid("there is no operator {}; they are {}", config::Quote(name),
                 fmt::join(Bindings() | std::views::transform(&Binding::name), ", "));
}

}  // namespace kernpick::c
