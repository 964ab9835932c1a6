// The worker of programs that use the shared library.
#include <cstdio>

#include "ops/worker.h"

int main(int argc, char** argv) {
  kernpick::ServeIfWorker(argc, argv);
  std::fputs("kernpick starts this program itself, under benchmark_with_subprocess\n", stderr);
  return 2;
}
