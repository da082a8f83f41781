// The CUDA driver with one H100. Functions are defined under their documented names, so CUDA's own header checks each
// signature and chooses the versioned symbol that gridtune must ask for.

#include "cuda_declarations.hpp"
#include "fake_gpu.hpp"

#include "backends/gpu/cubin.hpp"

#include <elf.h>

#include <cstdio>

namespace {

namespace fake = gridtune::fake;

#define SAME_CUDA_CODE(ours, theirs) static_assert(static_cast<int>(fake::ours) == static_cast<int>(theirs))
SAME_CUDA_CODE(InvalidValue, CUDA_ERROR_INVALID_VALUE);
SAME_CUDA_CODE(OutOfMemory, CUDA_ERROR_OUT_OF_MEMORY);
SAME_CUDA_CODE(NoBinaryForGpu, CUDA_ERROR_NO_BINARY_FOR_GPU);
SAME_CUDA_CODE(NotFound, CUDA_ERROR_NOT_FOUND);
SAME_CUDA_CODE(IllegalAddress, CUDA_ERROR_ILLEGAL_ADDRESS);

/// A CUdevice is a handle, which need not be the device's index.
constexpr CUdevice theDevice = 7;
constexpr int l2CacheBytes = 50 << 20;
constexpr int optInSharedBytes = 232448;

bool initialised = false;
int contextUsers = 0;
std::optional<fake::Gpu> context;
thread_local CUcontext currentContext = nullptr;

CUresult checkDevice(CUdevice device) {
    return !initialised ? CUDA_ERROR_NOT_INITIALIZED : device == theDevice ? CUDA_SUCCESS : CUDA_ERROR_INVALID_DEVICE;
}

template <typename Action>
CUresult inContext(Action action) {
    if (!context || currentContext == nullptr) {
        return CUDA_ERROR_INVALID_CONTEXT;
    }
    return static_cast<CUresult>(context->state() != fake::Success ? context->state() : action(*context));
}

template <typename Object, typename Handle>
CUresult createInContext(Handle* handle, bool valid) {
    return inContext([&](fake::Gpu& gpu) {
        *handle = valid ? reinterpret_cast<Handle>(gpu.create<Object>()) : nullptr;
        return valid ? fake::Success : fake::InvalidValue;
    });
}

/// From the kernel's EIATTR_KPARAM_INFO records, which are where the driver reads them.
std::vector<gridtune::gpu::ArgumentSlot> parameterSlots(std::string_view attributes) {
    using gridtune::readAt;
    std::vector<gridtune::gpu::ArgumentSlot> slots;
    for (std::size_t at = 0; at < attributes.size();) {
        const bool sized = attributes[at] == 4;
        if (sized && attributes[at + 1] == 0x17) {
            const auto ordinal = readAt<std::uint16_t>(attributes, at + 8);
            slots.resize(std::max<std::size_t>(slots.size(), ordinal + 1));
            slots[ordinal] = {readAt<std::uint16_t>(attributes, at + 10),
                              readAt<std::uint32_t>(attributes, at + 12) >> 18U};
        }
        at += 4 + (sized ? readAt<std::uint16_t>(attributes, at + 2) : 0);
    }
    return slots;
}

CUresult checkCudaLaunch(const fake::Kernel& kernel, const gridtune::Launch& shape) {
    const std::uint64_t threads = shape.block[0] * shape.block[1] * shape.block[2];
    const int sharedLimit = kernel.dynamicSharedLimit.value_or(48 * 1024 - kernel.staticSharedBytes);
    if (threads == 0 || threads > static_cast<unsigned>(kernel.maxBlockSize) || shape.block[2] > 64 ||
        shape.grid[0] * shape.grid[1] * shape.grid[2] == 0 || shape.grid[0] > 2147483647 || shape.grid[1] > 65535 ||
        shape.grid[2] > 65535 || shape.sharedBytes > static_cast<unsigned>(sharedLimit)) {
        return CUDA_ERROR_INVALID_VALUE;
    }
    // A stand-in for a limit that only the driver knows.
    return threads == 1000 ? CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES : CUDA_SUCCESS;
}

} // namespace

extern "C" {

std::size_t doubleLiveCudaObjects() {
    return contextUsers + (context ? context->liveObjects() : 0);
}

CUresult cuInit(unsigned flags) {
    initialised = flags == 0 && !fake::misbehaves("no-device");
    return initialised ? CUDA_SUCCESS : CUDA_ERROR_NO_DEVICE;
}

CUresult cuDriverGetVersion(int* version) {
    *version = 13000;
    return CUDA_SUCCESS;
}

CUresult cuGetErrorName(CUresult code, const char** name) {
    *name = code == CUDA_ERROR_ILLEGAL_ADDRESS           ? "CUDA_ERROR_ILLEGAL_ADDRESS"
            : code == CUDA_ERROR_NO_BINARY_FOR_GPU       ? "CUDA_ERROR_NO_BINARY_FOR_GPU"
            : code == CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES ? "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES"
                                                         : nullptr;
    return *name != nullptr ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuGetErrorString(CUresult code, const char** text) {
    return cuGetErrorName(code, text);
}

CUresult cuDeviceGetCount(int* count) {
    *count = 1;
    return checkDevice(theDevice);
}

CUresult cuDeviceGet(CUdevice* device, int index) {
    *device = theDevice + index;
    return checkDevice(*device);
}

CUresult cuDeviceGetName(char* name, int length, CUdevice device) {
    std::snprintf(name, length, "Double H100");
    return checkDevice(device);
}

CUresult cuDeviceGetPCIBusId(char* address, int length, CUdevice device) {
    std::snprintf(address, length, "0000:3B:00.0");
    return checkDevice(device);
}

CUresult cuDeviceTotalMem(std::size_t* bytes, CUdevice device) {
    *bytes = fake::memoryBytes;
    return checkDevice(device);
}

CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice device) {
    const std::map<int, int> known{{CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK, 1024},
                                   {CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X, 1024},
                                   {CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y, 1024},
                                   {CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z, 64},
                                   {CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X, 2147483647},
                                   {CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y, 65535},
                                   {CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z, 65535},
                                   {CU_DEVICE_ATTRIBUTE_WARP_SIZE, 32},
                                   {CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 132},
                                   {CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE, l2CacheBytes},
                                   {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 9},
                                   {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 0},
                                   {CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, optInSharedBytes}};
    if (!known.contains(attribute)) {
        return CUDA_ERROR_INVALID_VALUE;
    }
    *value = known.at(attribute);
    return checkDevice(device);
}

CUresult cuDevicePrimaryCtxRetain(CUcontext* handle, CUdevice device) {
    if (checkDevice(device) == CUDA_SUCCESS && contextUsers++ == 0) {
        context.emplace(l2CacheBytes, false);
    }
    *handle = reinterpret_cast<CUcontext>(&context);
    return checkDevice(device);
}

CUresult cuDevicePrimaryCtxRelease(CUdevice device) {
    // What leaked stays to be counted.
    if (checkDevice(device) == CUDA_SUCCESS && --contextUsers == 0 && context->state() != fake::Success) {
        context.reset();
    }
    currentContext = nullptr;
    return checkDevice(device);
}

CUresult cuCtxSetCurrent(CUcontext handle) {
    currentContext = handle;
    return CUDA_SUCCESS;
}

CUresult cuMemAlloc(CUdeviceptr* address, std::size_t bytes) {
    std::uint64_t found = 0;
    const CUresult code = inContext([&](fake::Gpu& gpu) { return gpu.allocate(&found, bytes); });
    *address = found;
    return code;
}

CUresult cuMemFree(CUdeviceptr address) {
    return inContext([&](fake::Gpu& gpu) { return gpu.release(address); });
}

CUresult cuMemHostAlloc(void** address, std::size_t bytes, unsigned flags) {
    return inContext(
        [&](fake::Gpu& gpu) { return gpu.allocateHost(address, bytes, (flags & CU_MEMHOSTALLOC_DEVICEMAP) != 0); });
}

CUresult cuMemHostGetDevicePointer(CUdeviceptr* address, void* host, unsigned flags) {
    std::uint64_t found = 0;
    const CUresult code =
        inContext([&](fake::Gpu& gpu) { return flags == 0 ? gpu.mapHost(&found, host) : fake::InvalidValue; });
    *address = found;
    return code;
}

CUresult cuMemFreeHost(void* address) {
    return inContext([&](fake::Gpu& gpu) { return gpu.releaseHost(address); });
}

CUresult cuMemcpyHtoDAsync(CUdeviceptr to, const void* from, std::size_t bytes, CUstream stream) {
    return inContext([&](fake::Gpu& gpu) { return gpu.upload(to, from, bytes, stream); });
}

CUresult cuMemcpyDtoHAsync(void* to, CUdeviceptr from, std::size_t bytes, CUstream stream) {
    return inContext([&](fake::Gpu& gpu) { return gpu.download(to, from, bytes, stream); });
}

CUresult cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, std::size_t bytes, CUstream stream) {
    return inContext([&](fake::Gpu& gpu) { return gpu.copy(to, from, bytes, stream); });
}

CUresult cuMemsetD32Async(CUdeviceptr to, unsigned value, std::size_t words, CUstream stream) {
    return inContext([&](fake::Gpu& gpu) { return gpu.fillWords(to, value, words, stream); });
}

CUresult cuStreamCreate(CUstream* stream, unsigned flags) {
    return createInContext<fake::Stream>(stream, flags == CU_STREAM_NON_BLOCKING);
}

CUresult cuStreamSynchronize(CUstream stream) {
    return inContext([&](fake::Gpu& gpu) { return gpu.wait(stream); });
}

CUresult cuStreamDestroy(CUstream stream) {
    return inContext([&](fake::Gpu& gpu) { return gpu.destroy(stream); });
}

CUresult cuEventCreate(CUevent* event, unsigned flags) {
    return createInContext<fake::Event>(event, flags == CU_EVENT_DEFAULT);
}

CUresult cuEventRecord(CUevent event, CUstream stream) {
    return inContext([&](fake::Gpu& gpu) { return gpu.record(event, stream); });
}

CUresult cuEventElapsedTime(float* milliseconds, CUevent start, CUevent stop) {
    return inContext([&](fake::Gpu& gpu) { return gpu.elapsed(milliseconds, start, stop); });
}

CUresult cuEventDestroy(CUevent event) {
    return inContext([&](fake::Gpu& gpu) { return gpu.destroy(event); });
}

CUresult cuModuleLoadData(CUmodule* module, const void* image) {
    return inContext(
        [&](fake::Gpu& gpu) { return gpu.load(reinterpret_cast<fake::LoadedModule**>(module), image, EM_CUDA); });
}

CUresult cuModuleUnload(CUmodule module) {
    return inContext([&](fake::Gpu& gpu) { return gpu.unload(module); });
}

CUresult cuModuleGetFunction(CUfunction* function, CUmodule module, const char* name) {
    auto* loaded = reinterpret_cast<fake::LoadedModule*>(module);
    const gridtune::ElfFile cubin(loaded->image);
    gridtune::CompiledKernel compiled{.symbol = name};
    if (!gridtune::gpu::readNvidiaResources(cubin, "", compiled)) {
        return CUDA_ERROR_NOT_FOUND;
    }
    // The kernels that it acts out have no static shared memory.
    fake::Kernel& kernel = loaded->kernels[name];
    kernel = {name,
              parameterSlots(*cubin.section(".nv.info." + compiled.symbol)),
              compiled.maxBlockSize.value_or(1024),
              0,
              std::nullopt,
              loaded};
    *function = reinterpret_cast<CUfunction>(&kernel);
    return CUDA_SUCCESS;
}

CUresult cuModuleGetGlobal(CUdeviceptr* address, std::size_t* bytes, CUmodule module, const char* name) {
    std::uint64_t found = 0;
    const CUresult code = inContext([&](fake::Gpu& gpu) { return gpu.findGlobal(&found, bytes, module, name); });
    *address = found;
    return code;
}

CUresult cuFuncGetAttribute(int* value, CUfunction_attribute attribute, CUfunction function) {
    const auto& kernel = *reinterpret_cast<fake::Kernel*>(function);
    const bool blockSize = attribute == CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
    *value = blockSize ? kernel.maxBlockSize : kernel.staticSharedBytes;
    return blockSize || attribute == CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute, int value) {
    auto& kernel = *reinterpret_cast<fake::Kernel*>(function);
    if (attribute != CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES ||
        value + kernel.staticSharedBytes > optInSharedBytes) {
        return CUDA_ERROR_INVALID_VALUE;
    }
    kernel.dynamicSharedLimit = value;
    return CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX,
                        unsigned blockY, unsigned blockZ, unsigned sharedBytes, CUstream stream, void** pointers,
                        void** extra) {
    const gridtune::Launch shape{{gridX, gridY, gridZ}, {blockX, blockY, blockZ}, sharedBytes};
    const auto& kernel = *reinterpret_cast<fake::Kernel*>(function);
    if (extra != nullptr || (pointers == nullptr && !kernel.slots.empty())) {
        return CUDA_ERROR_INVALID_VALUE;
    }
    std::string arguments;
    for (const gridtune::gpu::ArgumentSlot& slot : kernel.slots) {
        arguments.resize(slot.offset);
        arguments.append(static_cast<const char*>(*pointers++), slot.size);
    }
    const CUresult refusal = checkCudaLaunch(kernel, shape);
    return refusal != CUDA_SUCCESS
               ? refusal
               : inContext([&](fake::Gpu& gpu) { return gpu.launch(kernel, shape, arguments, stream); });
}

} // extern "C"
