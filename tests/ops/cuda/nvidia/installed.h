// NVIDIA's real libraries, which plan and describe without a GPU. Nothing here runs a kernel.
#pragma once

#include <cstdlib>
#include <string>

#include "ops/conv/cuda/planner.h"
#include "tests/support/fixture.h"

namespace kernpick::testing {

// `./dev test` names their prefix. STANDIN_FOLDER puts the stand-ins in their place.
class WithLibraries : public Fixture {
 protected:
  void SetUp() override {
    const char* const standins = std::getenv("STANDIN_FOLDER");
    const char* const prefix = std::getenv("DEV_CUDA_PREFIX");
    is_real_ = standins == nullptr;
    if (is_real_ && (prefix == nullptr || *prefix == 0)) {
      GTEST_SKIP() << "NVIDIA's libraries are not installed";
    }
    const std::string folder = is_real_ ? std::string(prefix) + "/lib" : standins;
    cuda::SetLibraryFolders({folder});
    ASSERT_TRUE(IsOk(cuda::cudnn::Load().status()));
    ASSERT_TRUE(IsOk(cuda::cudnn::LoadEngines()));
    ASSERT_EQ(cuda::cudnn::Loaded().version, 91900);
  }

  static cuda::cudnn::Descriptor Profile(const std::string& gpu = "h100") {
    return cuda::cudnn::ImportProfile(ReadFile("tests/ops/cuda/nvidia/profiles/" + gpu + ".json"));
  }

  static cuda::cudnn::PlanTarget TargetFor(const std::string& gpu) {
    return {.platform = {gpu == "a100" ? 80 : 90, cuda::cudnn::Loaded().version},
            .profile = Profile(gpu)};
  }

  bool is_real_ = true;
};

}  // namespace kernpick::testing
