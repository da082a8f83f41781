// The kernels of resources/selftest, acted out. They read their arguments where the compiled image says that they lie.

#include "fake_gpu.hpp"

#include <unistd.h>

#include <cmath>
#include <cstdio>

namespace gridtune::fake {

namespace {

enum Plant : char { IllegalWrite = 2, EndlessLoop, WrongResult, Overrun, Printing, SharedMemory };

struct Settings {
    char plant;
    double scale;
    unsigned sharedWords;
};

template <typename T>
T argumentOf(const Kernel& kernel, std::string_view arguments, std::size_t index) {
    if (index >= kernel.slots.size() || kernel.slots[index].size != sizeof(T)) {
        throw Fault();
    }
    return readAt<T>(arguments, kernel.slots[index].offset);
}

float& floatAt(Gpu& gpu, std::uint64_t address, std::size_t index) {
    return *reinterpret_cast<float*>(gpu.memory(address + index * sizeof(float), sizeof(float)));
}

/// Takes 1 ms with blocks of 256, and 0.25 ms more for each doubling or halving.
double actOutPlanted(Gpu& gpu, const Kernel& kernel, const Launch& shape, std::string_view arguments) {
    const auto n = argumentOf<unsigned>(kernel, arguments, 0);
    const auto out = argumentOf<std::uint64_t>(kernel, arguments, 1);
    const auto in = argumentOf<std::uint64_t>(kernel, arguments, 2);
    const auto settings = argumentOf<Settings>(kernel, arguments, 3);
    const bool reference = kernel.name == "planted_reference";
    const auto offsets = kernel.module->globals.find("offsets");
    for (std::size_t i = 0; i < std::min<std::uint64_t>(n, shape.grid[0] * shape.block[0]); ++i) {
        const float offset = offsets == kernel.module->globals.end() ? 0 : floatAt(gpu, offsets->second, i % 4);
        floatAt(gpu, out, i) = reference ? 2 * floatAt(gpu, in, i) + static_cast<float>(i % 4)
                                         : static_cast<float>(settings.scale) * floatAt(gpu, in, i) + offset;
    }
    const char plant = reference ? '\0' : settings.plant;
    if (plant == IllegalWrite || (plant == SharedMemory && shape.sharedBytes < settings.sharedWords * sizeof(float))) {
        throw Fault();
    }
    if (plant == EndlessLoop) {
        for (;;) {
            ::pause();
        }
    } else if (plant == WrongResult) {
        floatAt(gpu, out, 0) += 1;
    } else if (plant == Overrun) {
        floatAt(gpu, out, n) = floatAt(gpu, out, 0);
    } else if (plant == Printing) {
        std::printf("{\"planted\": \"output\"}\n");
    }
    return 1 + std::abs(std::log2(static_cast<double>(shape.block[0]) / 256)) / 4;
}

} // namespace

double actOut(Gpu& gpu, const Kernel& kernel, const Launch& shape, std::string_view arguments) {
    if (kernel.name == "wait_for") {
        return argumentOf<unsigned>(kernel, arguments, 0) / 1000.0;
    }
    return kernel.name.starts_with("planted") ? actOutPlanted(gpu, kernel, shape, arguments) : 0.1;
}

} // namespace gridtune::fake
