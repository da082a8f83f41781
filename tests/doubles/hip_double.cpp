// The HIP runtime of version DOUBLE_HIP_MAJOR with two gfx90a cards. Each function is defined against its declaration
// in HIP's own header, so a signature that differs does not compile.

#include "fake_gpu.hpp"

#define __HIP_PLATFORM_AMD__ 1
#include <hip/hip_runtime_api.h>

#include <elf.h>

#include <limits>

namespace {

namespace fake = gridtune::fake;

#define SAME_HIP_CODE(ours, theirs) static_assert(static_cast<int>(fake::ours) == static_cast<int>(theirs))
SAME_HIP_CODE(InvalidValue, hipErrorInvalidValue);
SAME_HIP_CODE(OutOfMemory, hipErrorOutOfMemory);
SAME_HIP_CODE(NoBinaryForGpu, hipErrorNoBinaryForGpu);
SAME_HIP_CODE(NotFound, hipErrorNotFound);
SAME_HIP_CODE(IllegalAddress, hipErrorIllegalAddress);

constexpr int hipMajor = DOUBLE_HIP_MAJOR;
constexpr int cardCount = 2;
constexpr unsigned ldsBytes = 65536;

/// Its caches include one of 128 MiB that it does not report.
fake::Gpu& card() {
    static fake::Gpu gpu(std::size_t{136} << 20U, hipMajor < 7);
    return gpu;
}

template <typename Action>
hipError_t onCard(Action action) {
    return static_cast<hipError_t>(card().state() != fake::Success ? card().state() : action(card()));
}

template <typename Object, typename Handle>
hipError_t createOnCard(Handle* handle) {
    *handle = reinterpret_cast<Handle>(card().create<Object>());
    return hipSuccess;
}

std::uint64_t numberOf(const void* address) {
    return reinterpret_cast<std::uint64_t>(address);
}

hipError_t fillProperties(void* properties, int device, std::size_t size, std::size_t memoryAt, std::size_t archAt) {
    if (device < 0 || device >= cardCount) {
        return hipErrorInvalidDevice;
    }
    auto* bytes = static_cast<char*>(properties);
    std::memset(bytes, 0x7f, size);
    std::strcpy(bytes, device == 0 ? "Double MI210" : "");
    std::memcpy(bytes + memoryAt, &fake::memoryBytes, sizeof fake::memoryBytes);
    std::strcpy(bytes + archAt, "gfx90a:sramecc+:xnack-");
    return hipSuccess;
}

hipError_t checkHipLaunch(const fake::Kernel& kernel, const gridtune::Launch& shape) {
    const std::uint64_t threads = shape.block[0] * shape.block[1] * shape.block[2];
    if (threads == 0 || threads > 1024 || shape.grid[0] * shape.grid[1] * shape.grid[2] == 0) {
        return hipMajor >= 7 ? hipErrorInvalidConfiguration : hipErrorInvalidValue;
    }
    // Only x is tested, as in the real runtime.
    if (shape.grid[0] * shape.block[0] > std::numeric_limits<std::uint32_t>::max()) {
        return hipErrorInvalidConfiguration;
    }
    if (shape.sharedBytes + kernel.staticSharedBytes > ldsBytes) {
        return hipErrorInvalidValue;
    }
    return threads > static_cast<unsigned>(kernel.maxBlockSize) ? hipErrorLaunchFailure : hipSuccess;
}

} // namespace

extern "C" {

std::size_t doubleLiveHipObjects() {
    return card().liveObjects();
}

// In HIP 6 the plain name still fills the old layout. Newer headers rename it by macro, hence the label.
hipError_t oldHipProperties(void* properties, int device) __asm__("hipGetDeviceProperties");
hipError_t oldHipProperties(void* properties, int device) {
#if HIP_VERSION_MAJOR < 6
    static_assert(sizeof(hipDeviceProp_t) == 792);
#endif
    return fillProperties(properties, device, 792, 256, 396);
}

#if DOUBLE_HIP_MAJOR >= 6
hipError_t newHipProperties(void* properties, int device) __asm__("hipGetDevicePropertiesR0600");
hipError_t newHipProperties(void* properties, int device) {
    return fillProperties(properties, device, 1472, 288, 1160);
}
#endif

hipError_t hipGetDeviceCount(int* count) {
    *count = fake::misbehaves("no-device") ? 0 : cardCount;
    return *count > 0 ? hipSuccess : hipErrorNoDevice;
}

hipError_t hipDeviceGetPCIBusId(char* address, int length, int device) {
    std::snprintf(address, length, "0000:%02x:00.0", 0xc1 + device);
    return device >= 0 && device < cardCount ? hipSuccess : hipErrorInvalidDevice;
}

hipError_t hipSetDevice(int device) {
    return device >= 0 && device < cardCount ? hipSuccess : hipErrorInvalidDevice;
}

hipError_t hipRuntimeGetVersion(int* version) {
    *version = hipMajor * 10'000'000 + 2 * 100'000 + 41134;
    return hipSuccess;
}

const char* hipGetErrorName(hipError_t code) {
    return code == hipErrorIllegalAddress   ? "hipErrorIllegalAddress"
           : code == hipErrorNoBinaryForGpu ? "hipErrorNoBinaryForGpu"
           : code == hipErrorInvalidValue   ? "hipErrorInvalidValue"
                                            : "hipErrorUnknown";
}

const char* hipGetErrorString(hipError_t code) {
    return hipGetErrorName(code);
}

hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
    const std::map<int, int> values{{hipDeviceAttributeMultiprocessorCount, 104 + device},
                                    {hipDeviceAttributeWarpSize, 64},
                                    {hipDeviceAttributeMaxThreadsPerBlock, 1024},
                                    {hipDeviceAttributeMaxBlockDimX, 1024},
                                    {hipDeviceAttributeMaxBlockDimY, 1024},
                                    {hipDeviceAttributeMaxBlockDimZ, 1024},
                                    {hipDeviceAttributeMaxGridDimX, 2147483647},
                                    {hipDeviceAttributeMaxGridDimY, 2147483647},
                                    {hipDeviceAttributeMaxGridDimZ, 2147483647},
                                    {hipDeviceAttributeMaxSharedMemoryPerBlock, ldsBytes},
                                    {hipDeviceAttributeL2CacheSize, 8 << 20}};
    const auto found = values.find(attribute);
    *value = found != values.end() ? found->second : 0;
    return found != values.end() ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipMalloc(void** address, size_t bytes) {
    return onCard([&](fake::Gpu& gpu) { return gpu.allocate(reinterpret_cast<std::uint64_t*>(address), bytes); });
}

hipError_t hipFree(void* address) {
    return onCard([&](fake::Gpu& gpu) { return gpu.release(numberOf(address)); });
}

hipError_t hipHostMalloc(void** address, size_t bytes, unsigned flags) {
    return onCard(
        [&](fake::Gpu& gpu) { return gpu.allocateHost(address, bytes, (flags & hipHostMallocCoherent) != 0); });
}

hipError_t hipHostGetDevicePointer(void** address, void* host, unsigned flags) {
    return onCard([&](fake::Gpu& gpu) {
        return flags == 0 ? gpu.mapHost(reinterpret_cast<std::uint64_t*>(address), host) : fake::InvalidValue;
    });
}

hipError_t hipHostFree(void* address) {
    return onCard([&](fake::Gpu& gpu) { return gpu.releaseHost(address); });
}

hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, std::conditional_t<HIP_VERSION_MAJOR >= 7, const void*, void*> from,
                              size_t bytes, hipStream_t stream) {
    return onCard([&](fake::Gpu& gpu) { return gpu.upload(numberOf(to), from, bytes, stream); });
}

hipError_t hipMemcpyDtoHAsync(void* to, hipDeviceptr_t from, size_t bytes, hipStream_t stream) {
    return onCard([&](fake::Gpu& gpu) { return gpu.download(to, numberOf(from), bytes, stream); });
}

hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes, hipStream_t stream) {
    return onCard([&](fake::Gpu& gpu) { return gpu.copy(numberOf(to), numberOf(from), bytes, stream); });
}

hipError_t hipMemsetD32Async(hipDeviceptr_t to, int value, size_t words, hipStream_t stream) {
    return onCard([&](fake::Gpu& gpu) { return gpu.fillWords(numberOf(to), value, words, stream); });
}

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
    return flags == hipStreamNonBlocking ? createOnCard<fake::Stream>(stream) : hipErrorInvalidValue;
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
    return onCard([&](fake::Gpu& gpu) { return gpu.wait(stream); });
}

hipError_t hipStreamDestroy(hipStream_t stream) {
    return onCard([&](fake::Gpu& gpu) { return gpu.destroy(stream); });
}

hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
    const unsigned allowed = hipEventBlockingSync | (hipMajor >= 6 ? 0x20000000 : 0);
    return (flags & ~allowed) == 0 ? createOnCard<fake::Event>(event) : hipErrorInvalidValue;
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
    return onCard([&](fake::Gpu& gpu) { return gpu.record(event, stream); });
}

hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop) {
    return onCard([&](fake::Gpu& gpu) { return gpu.elapsed(milliseconds, start, stop); });
}

hipError_t hipEventDestroy(hipEvent_t event) {
    return onCard([&](fake::Gpu& gpu) { return gpu.destroy(event); });
}

hipError_t hipModuleLoadData(hipModule_t* module, const void* image) {
    return onCard(
        [&](fake::Gpu& gpu) { return gpu.load(reinterpret_cast<fake::LoadedModule**>(module), image, EM_AMDGPU); });
}

hipError_t hipModuleUnload(hipModule_t module) {
    return onCard([&](fake::Gpu& gpu) { return gpu.unload(module); });
}

hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* name) {
    auto* loaded = reinterpret_cast<fake::LoadedModule*>(module);
    const gridtune::ElfFile codeObject(loaded->image);
    gridtune::CompiledKernel compiled{.symbol = name};
    if (!gridtune::gpu::readAmdResources(codeObject, compiled)) {
        return hipErrorNotFound;
    }
    loaded->kernels[name] = {name,
                             gridtune::gpu::amdArgumentSlots(codeObject, name),
                             *compiled.maxBlockSize,
                             *compiled.resources.sharedBytes,
                             std::nullopt,
                             loaded};
    *function = reinterpret_cast<hipFunction_t>(&loaded->kernels[name]);
    return hipSuccess;
}

hipError_t hipModuleGetGlobal(hipDeviceptr_t* address, size_t* bytes, hipModule_t module, const char* name) {
    return onCard(
        [&](fake::Gpu& gpu) { return gpu.findGlobal(reinterpret_cast<std::uint64_t*>(address), bytes, module, name); });
}

hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attribute, hipFunction_t function) {
    const auto& kernel = *reinterpret_cast<fake::Kernel*>(function);
    *value = attribute == HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK ? kernel.maxBlockSize : kernel.staticSharedBytes;
    return attribute == HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK || attribute == HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES
               ? hipSuccess
               : hipErrorInvalidValue;
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned gridX, unsigned gridY, unsigned gridZ,
                                 unsigned blockX, unsigned blockY, unsigned blockZ, unsigned sharedBytes,
                                 hipStream_t stream, void** pointers, void** extra) {
    const auto& kernel = *reinterpret_cast<fake::Kernel*>(function);
    const gridtune::Launch shape{{gridX, gridY, gridZ}, {blockX, blockY, blockZ}, sharedBytes};
    if (const hipError_t refusal = checkHipLaunch(kernel, shape); refusal != hipSuccess) {
        return refusal;
    }
    // The header documents only this form, with its entries in this order.
    if (pointers != nullptr || extra == nullptr || extra[0] != HIP_LAUNCH_PARAM_BUFFER_POINTER ||
        extra[2] != HIP_LAUNCH_PARAM_BUFFER_SIZE || extra[4] != HIP_LAUNCH_PARAM_END) {
        return hipErrorInvalidValue;
    }
    const std::size_t size = *static_cast<std::size_t*>(extra[3]);
    if (!kernel.slots.empty() && size < kernel.slots.back().offset + kernel.slots.back().size) {
        return hipErrorInvalidValue;
    }
    return onCard(
        [&](fake::Gpu& gpu) { return gpu.launch(kernel, shape, {static_cast<const char*>(extra[1]), size}, stream); });
}

} // extern "C"
