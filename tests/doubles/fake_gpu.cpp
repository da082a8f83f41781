#include "fake_gpu.hpp"

#include <elf.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace gridtune::fake {

namespace {

constexpr double callOverheadMs = 0.05;
constexpr double gateGiveUpMs = 200;

/// The runtimes are given no size, and find it from the ELF header.
std::string copyOfImage(const char* image) {
    const auto header = readAt<Elf64_Ehdr>({image, sizeof(Elf64_Ehdr)}, 0);
    return {image, std::max(header.e_shoff + std::size_t{header.e_shnum} * header.e_shentsize,
                            header.e_phoff + std::size_t{header.e_phnum} * header.e_phentsize)};
}

} // namespace

bool misbehaves(std::string_view how) {
    const char* value = std::getenv("GRIDTUNE_DOUBLE");
    return value != nullptr && how == value;
}

Code Gpu::allocate(std::uint64_t* address, std::size_t bytes) {
    if (bytes == 0) {
        return InvalidValue;
    }
    if (bytes > memoryBytes - m_usedBytes) {
        return OutOfMemory;
    }
    void* data = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (data == MAP_FAILED) {
        return OutOfMemory;
    }
    // New device memory is not zero.
    std::memset(data, 0xcd, std::min<std::size_t>(bytes, 1U << 16U));
    *address = m_nextAddress;
    m_allocations[*address] = {static_cast<char*>(data), bytes, false};
    m_nextAddress += (bytes / 256 + 2) * 256;
    m_usedBytes += bytes;
    return Success;
}

Code Gpu::release(std::uint64_t address) {
    const auto found = m_allocations.find(address);
    if (found == m_allocations.end()) {
        return InvalidValue;
    }
    ::munmap(found->second.data, found->second.bytes);
    m_usedBytes -= found->second.bytes;
    m_allocations.erase(found);
    return Success;
}

Code Gpu::allocateHost(void** host, std::size_t bytes, bool coherent) {
    std::uint64_t address = 0;
    const Code code = allocate(&address, bytes);
    if (code == Success) {
        m_allocations[address].coherent = coherent;
        *host = m_allocations[address].data;
    }
    return code;
}

Code Gpu::mapHost(std::uint64_t* address, void* host) {
    for (const auto& [start, allocation] : m_allocations) {
        if (allocation.data == host) {
            *address = start;
            return Success;
        }
    }
    return InvalidValue;
}

Code Gpu::releaseHost(void* host) {
    std::uint64_t address = 0;
    return mapHost(&address, host) == Success ? release(address) : InvalidValue;
}

bool Gpu::holds(std::uint64_t address, std::size_t bytes) {
    const auto after = m_allocations.upper_bound(address);
    return after != m_allocations.begin() &&
           address - std::prev(after)->first + bytes <= std::prev(after)->second.bytes;
}

char* Gpu::memory(std::uint64_t address, std::size_t bytes) {
    if (!holds(address, bytes)) {
        throw Fault();
    }
    const auto& [start, allocation] = *std::prev(m_allocations.upper_bound(address));
    return allocation.data + (address - start);
}

Code Gpu::enqueue(void* stream, std::function<void()> work) {
    if (!knows(stream)) {
        return InvalidHandle;
    }
    m_hostTime += callOverheadMs;
    static_cast<Stream*>(stream)->work.emplace_back([this, queuedAt = m_hostTime, work = std::move(work)] {
        m_deviceTime = std::max(m_deviceTime, queuedAt);
        work();
    });
    return Success;
}

Code Gpu::wait(void* stream) {
    if (!knows(stream)) {
        return InvalidHandle;
    }
    try {
        for (const auto& work : std::exchange(static_cast<Stream*>(stream)->work, {})) {
            work();
        }
    } catch (const Fault&) {
        if (m_faultAborts) {
            std::fputs("Memory access fault by GPU node-1. Reason: Page not present or supervisor privilege.\n",
                       stderr);
            std::abort();
        }
        m_state = IllegalAddress;
    }
    m_hostTime = std::max(m_hostTime, m_deviceTime);
    return m_state;
}

Code Gpu::upload(std::uint64_t to, const void* from, std::size_t bytes, void* stream) {
    return holds(to, bytes) ? enqueue(stream, [=, this] { std::memcpy(memory(to, bytes), from, bytes); })
                            : InvalidValue;
}

Code Gpu::download(void* to, std::uint64_t from, std::size_t bytes, void* stream) {
    return holds(from, bytes) ? enqueue(stream, [=, this] { std::memcpy(to, memory(from, bytes), bytes); })
                              : InvalidValue;
}

Code Gpu::copy(std::uint64_t to, std::uint64_t from, std::size_t bytes, void* stream) {
    if (!holds(to, bytes) || !holds(from, bytes)) {
        return InvalidValue;
    }
    return enqueue(stream, [=, this] {
        std::memcpy(memory(to, bytes), memory(from, bytes), bytes);
        m_cacheIsWarm = true;
    });
}

Code Gpu::fillWords(std::uint64_t to, unsigned value, std::size_t words, void* stream) {
    if (to % 4 != 0 || !holds(to, 4 * words)) {
        return InvalidValue;
    }
    return enqueue(stream, [=, this] {
        char* data = memory(to, 4 * words);
        // Dropping whole pages zeroes them at no cost.
        if (value != 0 || words % 1024 != 0 || ::madvise(data, 4 * words, MADV_DONTNEED) != 0) {
            std::fill_n(reinterpret_cast<unsigned*>(data), words, value);
        }
        m_cacheIsWarm = m_cacheIsWarm && 4 * words < m_cacheBytes;
    });
}

Code Gpu::record(void* event, void* stream) {
    if (!knows(event)) {
        return InvalidHandle;
    }
    static_cast<Event*>(event)->time.reset();
    return enqueue(stream, [=, this] { static_cast<Event*>(event)->time = m_deviceTime; });
}

Code Gpu::elapsed(float* milliseconds, void* start, void* stop) {
    if (!knows(start) || !knows(stop)) {
        return InvalidHandle;
    }
    const std::optional<double> first = static_cast<Event*>(start)->time;
    const std::optional<double> last = static_cast<Event*>(stop)->time;
    if (!first || !last) {
        return NotReady;
    }
    const double factor = misbehaves("negative-time") ? -1 : misbehaves("slow-timer") ? 0.9 : 1;
    *milliseconds = static_cast<float>(factor * (*last - *first));
    return Success;
}

Code Gpu::load(LoadedModule** module, const void* image, int machine) {
    const auto* bytes = static_cast<const char*>(image);
    if (std::strncmp(bytes, ELFMAG, SELFMAG) != 0) {
        return InvalidImage;
    }
    std::string copy = copyOfImage(bytes);
    if (readAt<Elf64_Ehdr>(copy, 0).e_machine != machine) {
        return NoBinaryForGpu;
    }
    *module = create<LoadedModule>();
    (*module)->image = std::move(copy);
    return Success;
}

Code Gpu::unload(void* module) {
    if (knows(module)) {
        for (const auto& [name, address] : static_cast<LoadedModule*>(module)->globals) {
            release(address);
        }
    }
    return destroy(module);
}

Code Gpu::findGlobal(std::uint64_t* address, std::size_t* bytes, void* module, const char* name) {
    if (!knows(module)) {
        return InvalidHandle;
    }
    auto& loaded = *static_cast<LoadedModule*>(module);
    try {
        *bytes = ElfFile(loaded.image).symbol(name).size;
    } catch (const Error&) {
        return NotFound;
    }
    if (!loaded.globals.contains(name)) {
        allocate(&loaded.globals[name], *bytes);
    }
    *address = loaded.globals[name];
    return Success;
}

/// This runs once the host waits, by when the host has opened the gate or never will.
void Gpu::holdStream(std::uint64_t flags) {
    auto* words = reinterpret_cast<unsigned*>(memory(flags, 2 * sizeof(unsigned)));
    if (words[0] != 0 && m_allocations.at(flags).coherent) {
        m_deviceTime = std::max(m_deviceTime, m_hostTime);
    } else {
        m_deviceTime += gateGiveUpMs;
        words[1] = 1;
    }
}

Code Gpu::launch(const Kernel& kernel, const Launch& shape, std::string arguments, void* stream) {
    if (misbehaves("blocking-launch")) {
        wait(stream);
    }
    return enqueue(stream, [this, kernel, shape, arguments = std::move(arguments)] {
        if (kernel.name == "gridtune_gate") {
            holdStream(readAt<std::uint64_t>(arguments, kernel.slots.at(0).offset));
            return;
        }
        const double cold = actOut(*this, kernel, shape, arguments);
        // A kernel that waits on the clock takes as long either way.
        m_deviceTime += m_cacheIsWarm && kernel.name != "wait_for" ? cold / 2 : cold;
        m_cacheIsWarm = true;
    });
}

} // namespace gridtune::fake
