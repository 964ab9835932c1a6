// Makes a program its own worker, for benchmark_with_subprocess.
#pragma once

namespace kernpick {

// Call it early in main(), after AddCandidate. In a worker it serves and exits; else it returns.
void ServeIfWorker(int argc, char** argv);

// For a worker that calls algo_cache::worker::Serve itself.
void AddOperatorsToWorker();

}  // namespace kernpick
