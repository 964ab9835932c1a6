// What this CPU is and can do. The x86-only calls are all behind this header.
#pragma once

#include <cstdint>
#include <string>

namespace kernpick::cpu {

std::string CpuModel();
std::string VectorTarget();
std::string OneDnnVersion();

// How many times faster than float32 the hardware multiplies 16-bit types; below 1 if emulated.
double HalfSpeedUp();

// By CPUID, and whether the system has enabled the registers.
bool MultipliesFloat16();
bool MultipliesBfloat16();

// Zen 4 takes two cycles for a 512-bit operation.
bool HasHalfWidthPipes();

// Sends memory out of every cache, where the CPU can do that quickly.
void Evict(const void* data, int64_t bytes);

// Everything that a stored time depends on.
std::string Environment(int threads);

}  // namespace kernpick::cpu
