# libFuzzer and the sanitizers' runtimes, for the build environment's Clang.
channels: [conda-forge]
dependencies:
  - compiler-rt22_linux-64
