#include "ops/worker.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "absl/strings/strip.h"
#include "algo_cache/worker/worker.h"
#include "ops/backends/table.h"
#include "ops/core/invalid.h"
#include "ops/dispatch/op_problem.h"
#include "ops/operators/table.h"

namespace kernpick {
namespace {

struct Parts {
  ops::Description description;
  std::unique_ptr<ops::Backend> backend;
};

// The parts are a base, so that they are made before the problem that refers to them.
class OwningProblem final : Parts, public ops::OpProblem {
 public:
  OwningProblem(Parts parts, bool is_nested)
      : Parts(std::move(parts)), OpProblem({description, *backend}, nullptr, is_nested) {}
};

absl::StatusOr<std::unique_ptr<algo_cache::Problem>> Rebuild(algo_cache::Parcel parcel) {
  std::vector<std::string>& texts = parcel.texts;
  const std::string name = texts.size() >= 2 ? texts[texts.size() - 2] : "";
  const auto* const kind = std::ranges::find(ops::kDeviceKinds, name, &ops::DeviceKind::name);
  if (kind == ops::kDeviceKinds.end() || parcel.numbers.empty())
    return ops::Invalid("the problem is malformed");
  std::string_view text = texts.back();
  const bool is_nested = absl::ConsumeSuffix(&text, ops::kNestedSuffix);
  Parts parts;
  KP_ASSIGN_OR_RETURN(parts.description, ops::ParseDescription(text));
  texts.resize(texts.size() - 2);
  KP_ASSIGN_OR_RETURN(parts.backend, (*kind)->reopen(parcel));
  auto problem = std::make_unique<OwningProblem>(std::move(parts), is_nested);
  // Listing loads the libraries, which must not count against the first candidate's time.
  KP_RETURN_IF_ERROR(
      (problem->ListingKey().empty() ? problem->ListCandidates() : problem->ListFirstGuesses())
          .status());
  return problem;
}

}  // namespace

void AddOperatorsToWorker() {
  algo_cache::worker::AddProblemType(std::string(ops::kParcelType), Rebuild);
}

void ServeIfWorker(int argc, char** argv) {
  AddOperatorsToWorker();
  algo_cache::worker::ServeIfWorker(argc, argv);
}

}  // namespace kernpick
