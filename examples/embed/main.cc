// Races in the worker on the first run, and takes the stored times on the next.
#include <iostream>
#include <vector>

#include "algo_cache/selector.h"
#include "algo_cache/worker/worker.h"
#include "config/errors.h"
#include "config/options.h"
#include "row_sums.h"

namespace embed {
namespace {

absl::Status Run() {
  KP_RETURN_IF_ERROR(config::kBenchmarkKernel.Set(true));
  KP_RETURN_IF_ERROR(config::kBenchmarkWithSubprocess.Set(true));
  constexpr int64_t kRows = 64;
  constexpr int64_t kColumns = 1000;
  KP_ASSIGN_OR_RETURN(const auto sums, RowSums(std::vector<float>(kRows * kColumns, 1), kColumns));
  KP_ASSIGN_OR_RETURN(const auto why,
                      algo_cache::Selector::Global().Explain(RowSumsProblem(kRows, kColumns)));
  std::cout << why.ToTable() << "\nThe first row's sum is " << sums[0] << "\n";
  return absl::OkStatus();
}

}  // namespace
}  // namespace embed

int main(int argc, char** argv) {
  embed::AddRowSumsToWorker();
  kernpick::algo_cache::worker::ServeIfWorker(argc, argv);
  const absl::Status status = embed::Run();
  if (!status.ok()) std::cerr << status.message() << "\n";
  return status.ok() ? 0 : 1;
}
