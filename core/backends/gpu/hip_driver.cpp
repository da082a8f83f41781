#include "backends/gpu/code_object.hpp"
#include "backends/gpu/driver.hpp"
#include "backends/gpu/shared_library.hpp"

#include <fmt/core.h>
#include <hip/hip_version.h>

#define __HIP_PLATFORM_AMD__ 1
#include <hip/hip_runtime_api.h>

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace gridtune::gpu {

namespace {

// One build serves every runtime, so its headers must have the numbers that hold from HIP 5.2 on.
static_assert(hipDeviceAttributeL2CacheSize == 19 && hipDeviceAttributeMaxBlockDimX == 26 &&
              hipDeviceAttributeMaxGridDimX == 29 && hipDeviceAttributeMaxThreadsPerBlock == 56 &&
              hipDeviceAttributeMultiprocessorCount == 63 && hipDeviceAttributeMaxSharedMemoryPerBlock == 74 &&
              hipDeviceAttributeWarpSize == 87);

/// Where hipDeviceProp_t keeps what no attribute gives. Its name is at offset 0. A build sees only one of the two
/// layouts in its headers, and must serve both.
struct PropertyLayout {
    std::size_t memoryBytes;
    std::size_t archName;
};
constexpr PropertyLayout layoutBefore6{256, 396};
constexpr PropertyLayout layoutFrom6{288, 1160};
constexpr PropertyLayout layoutOfHeaders = HIP_VERSION_MAJOR >= 6 ? layoutFrom6 : layoutBefore6;
static_assert(offsetof(hipDeviceProp_t, totalGlobalMem) == layoutOfHeaders.memoryBytes);
static_assert(offsetof(hipDeviceProp_t, gcnArchName) == layoutOfHeaders.archName);

/// hipEventDisableSystemFence, which HIP 5.2's headers lack. It keeps a cache flush out of the timed span.
constexpr unsigned eventWithoutSystemFence = 0x20000000;

std::string whyNoAmdDevice() {
    if (::access("/dev/kfd", F_OK) != 0) {
        return "there is no /dev/kfd, so the amdgpu driver is not loaded or this container was not given it";
    }
    if (::access("/dev/kfd", R_OK | W_OK) != 0) {
        return "you may not open /dev/kfd; join its group, which is usually 'render'";
    }
    return "check ROCR_VISIBLE_DEVICES and HIP_VISIBLE_DEVICES, and that this ROCm supports the card";
}

class HipDriver final : public Driver {
public:
    explicit HipDriver(const SharedLibrary& library) {
        bindCommonCalls(library);
        library.bind(m_deviceCount, {"hipGetDeviceCount"});
        library.bind(m_setDevice, {"hipSetDevice"});
        library.bind(m_runtimeVersion, {"hipRuntimeGetVersion"});
        library.bind(m_errorName, {"hipGetErrorName"});
        library.bind(m_errorText, {"hipGetErrorString"});
        // The plain name keeps the old layout in HIP 6.
        library.bind(m_properties, {"hipGetDevicePropertiesR0600", "hipGetDeviceProperties"});
        m_layout = library.has("hipGetDevicePropertiesR0600") ? layoutFrom6 : layoutBefore6;
        constants = {.attributes = {.cuCount = hipDeviceAttributeMultiprocessorCount,
                                    .warpSize = hipDeviceAttributeWarpSize,
                                    .maxBlockSize = hipDeviceAttributeMaxThreadsPerBlock,
                                    .maxBlockX = hipDeviceAttributeMaxBlockDimX,
                                    .maxGridX = hipDeviceAttributeMaxGridDimX,
                                    .maxSharedBytes = hipDeviceAttributeMaxSharedMemoryPerBlock,
                                    .l2Bytes = hipDeviceAttributeL2CacheSize},
                     .coherentHostMemory = hipHostMallocMapped | hipHostMallocCoherent,
                     .timingEvent = eventWithoutSystemFence,
                     .countsThreadsIn32Bits = true};
    }

    int deviceCount() const override {
        int count = 0;
        const int code = m_deviceCount(&count);
        if (code == result::noDevice || (code == result::success && count < 1)) {
            throw Error("HIP finds no AMD GPU: " + whyNoAmdDevice());
        }
        check(code, "Starting HIP");
        return count;
    }

    DeviceInfo identify(int device) const override {
        // Larger than any layout, so that one that has grown still fits and every text ends.
        alignas(std::max_align_t) std::array<char, 8192> properties{};
        check(m_properties(properties.data(), device), "Asking for the device's properties");
        int version = 0;
        check(m_runtimeVersion(&version), "Asking for HIP's version");

        DeviceInfo info;
        info.backend = "hip";
        info.compileArch = &properties.at(m_layout.archName);
        info.arch = info.compileArch.substr(0, info.compileArch.find(':'));
        // Older runtimes know no name for cards newer than themselves.
        info.name = properties[0] != '\0' ? std::string(properties.data()) : "AMD " + info.arch;
        info.runtime = fmt::format("HIP {}.{}.{}", version / 10'000'000, version / 100'000 % 100, version % 100'000);
        std::memcpy(&info.memoryBytes, &properties.at(m_layout.memoryBytes), sizeof info.memoryBytes);
        return info;
    }

    int activate(int device) override { return m_setDevice(device); }

    std::vector<std::size_t> argumentOffsets(std::string_view image, const CompiledKernel& kernel) const override {
        const std::vector<ArgumentSlot> slots = amdArgumentSlots(ElfFile(image), kernel.symbol);
        if (!std::ranges::equal(slots, kernel.parameters, {}, &ArgumentSlot::size, &KernelParameter::size)) {
            throw CellFailure(Status::Invalid, "The code object lays out the arguments of " + kernel.function +
                                                   " differently from its declaration, as it may for an empty struct.");
        }
        std::vector<std::size_t> offsets(slots.size());
        std::ranges::transform(slots, offsets.begin(), &ArgumentSlot::offset);
        return offsets;
    }

    /// One buffer is the only form of arguments that every version of HIP documents.
    int launch(Handle kernel, const Launch& shape, Handle stream, PackedArguments& arguments) const override {
        std::size_t size = arguments.bytes.size();
        std::array<void*, 5> extra{HIP_LAUNCH_PARAM_BUFFER_POINTER, arguments.bytes.data(),
                                   HIP_LAUNCH_PARAM_BUFFER_SIZE, &size, HIP_LAUNCH_PARAM_END};
        return launchWith(kernel, shape, stream, nullptr, extra.data());
    }

    int allowSharedBytes(Handle /*kernel*/, int /*staticBytes*/, int /*dynamicBytes*/) const override {
        return result::success;
    }

    std::size_t outerCacheBytes(const DeviceInfo& device) const override {
        // The Infinity Cache: 256 MiB on MI300 and MI350, and at most 128 MiB on Radeon cards. The smaller figure also
        // covers the L2 of the older cards, which some runtimes report as 0.
        const bool large = device.arch.starts_with("gfx94") || device.arch.starts_with("gfx95");
        return std::size_t{large ? 256U : 128U} << 20U;
    }

    std::string describe(int code) const override {
        const std::string name = m_errorName(code);
        const std::string text = m_errorText(code);
        return name == text ? name : name + " (" + text + ")";
    }

private:
    void bindCommonCalls(const SharedLibrary& library) {
        library.bind(calls.deviceAttribute, {"hipDeviceGetAttribute"});
        library.bind(calls.pciAddress, {"hipDeviceGetPCIBusId"});
        library.bind(calls.allocate, {"hipMalloc"});
        library.bind(calls.release, {"hipFree"});
        library.bind(calls.allocateHost, {"hipHostMalloc"});
        library.bind(calls.mapHost, {"hipHostGetDevicePointer"});
        library.bind(calls.releaseHost, {"hipHostFree"});
        library.bind(calls.upload, {"hipMemcpyHtoDAsync"});
        library.bind(calls.download, {"hipMemcpyDtoHAsync"});
        library.bind(calls.copy, {"hipMemcpyDtoDAsync"});
        library.bind(calls.fillWords, {"hipMemsetD32Async"});
        library.bind(calls.createStream, {"hipStreamCreateWithFlags"});
        library.bind(calls.waitForStream, {"hipStreamSynchronize"});
        library.bind(calls.destroyStream, {"hipStreamDestroy"});
        library.bind(calls.createEvent, {"hipEventCreateWithFlags"});
        library.bind(calls.recordEvent, {"hipEventRecord"});
        library.bind(calls.elapsedTime, {"hipEventElapsedTime"});
        library.bind(calls.destroyEvent, {"hipEventDestroy"});
        library.bind(calls.loadModule, {"hipModuleLoadData"});
        library.bind(calls.unloadModule, {"hipModuleUnload"});
        library.bind(calls.findKernel, {"hipModuleGetFunction"});
        library.bind(calls.findGlobal, {"hipModuleGetGlobal"});
        library.bind(calls.kernelAttribute, {"hipFuncGetAttribute"});
        library.bind(calls.launch, {"hipModuleLaunchKernel"});
    }

    int (*m_deviceCount)(int* count) = nullptr;
    int (*m_setDevice)(int device) = nullptr;
    int (*m_runtimeVersion)(int* version) = nullptr;
    int (*m_properties)(void* properties, int device) = nullptr;
    const char* (*m_errorName)(int code) = nullptr;
    const char* (*m_errorText)(int code) = nullptr;
    PropertyLayout m_layout{};
};

} // namespace

std::unique_ptr<Driver> loadHipDriver() {
    // These debugging aids make each launch wait, which would put its overhead into every timing.
    ::unsetenv("HIP_LAUNCH_BLOCKING");
    ::unsetenv("AMD_SERIALIZE_KERNEL");
    std::string whyNot;
    const auto library = SharedLibrary::openFirst(
        rocmInstallations().libraries({"libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5", "libamdhip64.so"}),
        "hipModuleLaunchKernel", &whyNot);
    if (!library) {
        throw Error(whyNot.empty() ? "the HIP runtime (libamdhip64) was not found; install ROCm or set ROCM_PATH"
                                   : whyNot);
    }
    return std::make_unique<HipDriver>(*library);
}

} // namespace gridtune::gpu
