// Makes a program its own worker, for benchmark_with_subprocess.
#ifndef OPS_WORKER_H_
#define OPS_WORKER_H_

namespace kernpick {

// Call it early in main(), after AddCandidate. In a worker it serves and exits; else it returns.
void ServeIfWorker(int argc, char** argv);

// For a worker that calls algo_cache::worker::Serve itself.
void AddOperatorsToWorker();

}  // namespace kernpick

#endif  // OPS_WORKER_H_
