// The stand-in cuDNN's engines, for tests to name.
#pragma once

#include <cstdint>

namespace standin {

// With their times in microseconds.
// No number is one that errata.h knows of the real cuDNN 9.19.
enum EngineIndex : int64_t {
  kNaive = 0,         // 400; only a fallback.
  kTiled = 13,        // 100, or 80 with the knob at 3.
  kWinograd = 6,      // 90; mode B, for filters of height 3.
  kTensorCores = 10,  // 20; TF32 on float32 data.
  kDownConverting = 11,
  kReordering = 12,
  kAtomic = 22,       // 10; gradients only, and does not repeat.
  kReducedSums = 21,  // 15; 16-bit data only.
  kRefusesEngine = 30,
  kRefusesConfig = 31,
  kRefusesPlan = 32,
  kRefusesRun = 33,
  kCompiled = 40,          // 5; grouped convolutions only.
  kFastIfWarm = 50,        // 200, or 2 with a warm cache.
  kHungry = 60,            // 50.
  kChannelsLastOnly = 61,  // 30.
  kFused = 41,             // 3; the only one for a graph with pointwise operations.
};
inline constexpr int64_t kHungryWorkspace = 1 << 20;

// The setting "fault" gives one to the engine in "faulty_engine".
enum class EngineFault {
  kNone,
  kWrong,
  kUnwritten,
  kOverrun,
  kWorkspaceOverrun,
  kChangesInput,
  kSticky,
  kUnrepeatable,
  kSegfault,
  kHang,
};

}  // namespace standin
