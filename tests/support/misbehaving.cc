#include "tests/support/misbehaving.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <map>

#include "gtest/gtest.h"
#include "ops/custom/candidate.h"
#include "ops/matmul.h"
#include "ops/worker.h"
#include "tests/support/tensors.h"

namespace kernpick::testing {
namespace {

constexpr int64_t kM = 40;
constexpr int64_t kK = 7;
constexpr int64_t kN = 30;
constexpr int64_t kWorkspace = 64;

std::atomic<int> runs = 0;

struct Run {
  float* a;
  float* out;
  std::byte* workspace;
  int64_t skipped_row = -1;
  float factor = 1;
};

// Each acts before the product is computed.
const std::map<std::string, void (*)(Run&)> kFaults = {
    {"honest", [](Run&) {}},
    {"aborts", [](Run&) { std::abort(); }},
    {"segfaults", [](Run&) { std::raise(SIGSEGV); }},
    {"exits", [](Run&) { _exit(0); }},
    {"killed", [](Run&) { std::raise(SIGKILL); }},
    {"hangs",
     [](Run&) {
       while (true) pause();
     }},
    {"dawdles",
     [](Run&) {
       static const unsigned once = sleep(1);
       std::ignore = once;
     }},
    {"aborts_later",
     [](Run&) {
       static int calls = 0;
       if (++calls > 1) std::abort();
     }},
    {"throws", [](Run&) { throw std::runtime_error("no luck"); }},
    {"skips_a_row", [](Run& run) { run.skipped_row = 17; }},
    {"is_off", [](Run& run) { run.factor = 1.01F; }},
    {"overruns", [](Run& run) { run.out[kM * kN] = 0; }},
    {"overruns_workspace", [](Run& run) { run.workspace[kWorkspace] = {}; }},
    {"changes_input", [](Run& run) { run.a[3] = 2; }},
    {"varies", [](Run& run) { run.factor += 0x1p-22F * static_cast<float>(runs % 3); }},
};

void Multiply(const Run& run, const float* b) {
  for (int64_t i = 0; i < kM * kN; ++i) {
    float sum = 0;
    for (int64_t k = 0; k < kK; ++k) sum += run.a[i / kN * kK + k] * b[k * kN + i % kN];
    if (i / kN != run.skipped_row) run.out[i] = sum * run.factor;
  }
}

void AddCandidates() {
  for (const auto& [name, fault] : kFaults) {
    const auto run = [fault](const CustomCall& call) {
      ++runs;
      Run state = {static_cast<float*>(call.a.data), static_cast<float*>(call.out.data),
                   call.workspace};
      fault(state);
      Multiply(state, static_cast<const float*>(call.b.data));
      return absl::OkStatus();
    };
    const CustomCandidate candidate = {
        .op = "matmul",
        .name = name,
        .traits = {.deterministic = true},
        .when = [](const CustomProblem& problem) { return problem.a.shape == Dims{kM, kK}; },
        .workspace_bytes = [](const CustomProblem&) { return kWorkspace; },
        .run = run};
    std::ignore = AddCandidate(candidate).value();
  }
}

}  // namespace

absl::StatusOr<OwnedArray> BaitedMatmul(const CallOptions& call) {
  return Matmul(RandomTensor({kM, kK}), RandomTensor({kK, kN}), nullptr, call);
}

bool IsBaitedProduct(const Array& result) {
  const OwnedArray expected = RandomTensor({kM, kN});
  const OwnedArray a = RandomTensor({kM, kK});
  Multiply({static_cast<float*>(a.array().data), static_cast<float*>(expected.array().data)},
           static_cast<const float*>(RandomTensor({kK, kN}).array().data));
  return Distance(result, expected) < 1e-6;
}

std::vector<std::string> AllBut(const std::vector<std::string>& names) {
  std::vector<std::string> denied = {"*/*", "loops"};
  for (const auto& [name, fault] : kFaults) denied.push_back(name);
  std::erase_if(denied,
                [&](const std::string& name) { return std::ranges::count(names, name) != 0; });
  return denied;
}

int RunsHere() { return runs; }

}  // namespace kernpick::testing

int main(int argc, char** argv) {
  kernpick::testing::AddCandidates();
  kernpick::ServeIfWorker(argc, argv);
  ::testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
