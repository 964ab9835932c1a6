#include "config/option.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "config/errors.h"
#include "config/process_values.h"
#include "config/registry.h"

namespace kernpick::config {

std::string_view SourceName(Source source) {
  switch (source) {
    case Source::kDefault: return "default";
    case Source::kFile: return "file";
    case Source::kEnvironment: return "environment";
    case Source::kAssignment: return "assignment";
    case Source::kScope: return "scope";
  }
  return "";
}

OptionBase::OptionBase(Declaration declaration, const Value& default_value)
    : declaration_(new Declaration(std::move(declaration))),
      is_view_(!declaration_->view.targets.empty()) {
  const absl::StatusOr<Word> word = domain().Encode(name(), default_value);
  default_word_ = word.value_or(0);
  word_ = default_word_;
  const absl::Status status =
      word.ok() ? internal::ProcessValues::Instance().Register(*this) : word.status();
  if (!status.ok()) {
    std::fprintf(stderr, "kernpick: bad option declaration: %s\n", status.ToString().c_str());
    std::abort();
  }
}

absl::StatusOr<Setting> OptionBase::Check(const Value& value) const {
  KP_ASSIGN_OR_RETURN(const Word word, domain().Encode(name(), value));
  return Setting{this, word};
}

absl::StatusOr<Setting> OptionBase::Parse(std::string_view text) const {
  KP_ASSIGN_OR_RETURN(const Word word, domain().Parse(name(), text));
  return Setting{this, word};
}

absl::Status OptionBase::Assign(const Value& value) const {
  KP_ASSIGN_OR_RETURN(const Setting setting, Check(value));
  config::Assign({&setting, 1});
  return absl::OkStatus();
}

Source OptionBase::source() const {
  if (is_view_) {
    Source highest = Source::kDefault;
    for (const OptionBase* target : declaration_->view.targets) {
      highest = std::max(highest, target->source());
    }
    return highest;
  }
  if (ActiveOverlay() != nullptr && ActiveOverlay()->Find(this) != nullptr) return Source::kScope;
  internal::StartQuietly();
  return internal::ProcessValues::Instance().SourceOf(*this);
}

Word OptionBase::ReadView(const Overlay* overlay) const {
  absl::InlinedVector<Word, 4> words;
  for (const OptionBase* target : declaration_->view.targets) {
    words.push_back(target->WordUnder(overlay));
  }
  return declaration_->view.read({words.data(), words.size()});
}

}  // namespace kernpick::config
