# NVIDIA's own libraries, for generating PTX and for the tests that need no GPU.
# `./dev relock cuda` writes cuda.lock.
channels: [conda-forge]
dependencies:
  - libcudnn=9.19.0.56
  - libcublas=13.1.0.3
  - cuda-nvcc-tools=13.0.88  # ptxas, for the newest GPUs
  - cuda-nvrtc=12.0.76  # the oldest toolkit that we support, whose PTX every later driver reads
  - cuda-driver-dev_linux-64=12.0  # a stub with the symbols of the oldest driver
