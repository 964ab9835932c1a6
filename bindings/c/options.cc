// Options and scopes.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>
#include <vector>

#include "bindings/c/boundary.h"
#include "bindings/c/handles.h"
#include "bindings/c/thread_state.h"
#include "config/registry.h"
#include "config/scope.h"

namespace kernpick::c {
namespace {

absl::StatusOr<const config::OptionBase*> OptionNamed(const char* name) {
  KP_RETURN_IF_ERROR(NotNull("name", name));
  KP_RETURN_IF_ERROR(config::Start());
  const absl::StatusOr<const config::OptionBase*> option = config::FindOption(name);
  return option.ok() ? option : absl::InvalidArgumentError(option.status().message());
}

absl::StatusOr<config::Setting> ReadOption(const char* name, const char* value) {
  KP_ASSIGN_OR_RETURN(const config::OptionBase* const option, OptionNamed(name));
  KP_RETURN_IF_ERROR(NotNull("value", value));
  return option->Parse(value);
}

absl::Status SetOption(const char* name, const char* value) {
  KP_ASSIGN_OR_RETURN(const config::Setting setting, ReadOption(name, value));
  config::Assign({&setting, 1});
  return absl::OkStatus();
}

absl::Status GetOption(const char* name, char** value) {
  KP_RETURN_IF_ERROR(Reset("value", value));
  KP_ASSIGN_OR_RETURN(const config::OptionBase* const option, OptionNamed(name));
  *value = strdup(option->domain().Format(option->WordUnder(OverlayInForce())).c_str());
  if (*value == nullptr) throw std::bad_alloc();
  return absl::OkStatus();
}

absl::Status BeginScope(const kp_setting* options, size_t count, kp_scope** scope) {
  KP_RETURN_IF_ERROR(Reset("scope", scope));
  KP_ASSIGN_OR_RETURN(const auto given, ReadSettings("options", options, count));
  std::vector<config::Setting> settings;
  for (const auto [name, value] : given) {
    KP_ASSIGN_OR_RETURN(settings.emplace_back(), ReadOption(name, value));
  }
  auto* const handle = static_cast<kp_scope*>(NewHandle());
  auto overlay = std::make_unique<config::Overlay>(config::Extend(OverlayInForce(), settings));
  ThreadState::Get().scopes.push_back({handle, std::move(overlay)});
  *scope = handle;
  return absl::OkStatus();
}

absl::Status EndScope(const kp_scope* scope) {
  if (scope == nullptr) return BadHandle("the scope is NULL");
  ThreadState& thread = ThreadState::Get();
  const size_t index =
      std::ranges::find(thread.scopes, scope, &OpenScope::handle) - thread.scopes.begin();
  if (index == thread.scopes.size())
    return BadHandle("the scope has ended, or was not begun on this thread");
  if (index < thread.first_own_scope)
    return Invalid("a candidate cannot end a scope of the call that runs it");
  if (index + 1 != thread.scopes.size())
    return Invalid("a scope that began after this one is still open; end that first");
  thread.scopes.pop_back();
  return absl::OkStatus();
}

}  // namespace
}  // namespace kernpick::c

kp_status kp_option_set(const char* name, const char* value) {
  return kernpick::c::Guarded([&] { return kernpick::c::SetOption(name, value); });
}

kp_status kp_option_get(const char* name, char** value) {
  return kernpick::c::Guarded([&] { return kernpick::c::GetOption(name, value); });
}

void kp_text_free(char* text) { std::free(text); }

const char* kp_option_name(size_t index) {
  const char* name = nullptr;
  kernpick::c::Guarded([&] {
    const auto options = kernpick::config::AllOptions();
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): names are literals.
    if (index < options.size()) name = options[index]->name().data();
    return absl::OkStatus();
  });
  return name;
}

kp_status kp_options_load(const char* path) {
  return kernpick::c::Guarded([&] {
    KP_RETURN_IF_ERROR(kernpick::c::NotNull("path", path));
    KP_RETURN_IF_ERROR(kernpick::config::Start());
    return kernpick::config::LoadFile(path);
  });
}

kp_status kp_scope_begin(const kp_setting* options, size_t count, kp_scope** scope) {
  return kernpick::c::Guarded([&] { return kernpick::c::BeginScope(options, count, scope); });
}

kp_status kp_scope_end(kp_scope* scope) {
  return kernpick::c::Guarded([&] { return kernpick::c::EndScope(scope); });
}
