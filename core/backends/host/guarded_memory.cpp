#include "backends/host/guarded_memory.hpp"

#include "model/measurement.hpp"
#include "support/descriptor.hpp"
#include "support/text.hpp"

#include <sys/mman.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

namespace gridtune::host {

GuardedMemory::GuardedMemory(std::size_t bytes) : m_size(bytes) {
    constexpr std::size_t page = 64 << 10; // the largest in use
    constexpr std::size_t guard = 4 * page;
    const auto roundUp = [&](std::size_t unit) { return (bytes + unit - 1) / unit * unit; };
    m_mappedBytes = roundUp(page) + 2 * guard;
    void* const mapping = ::mmap(nullptr, m_mappedBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    m_mapping = static_cast<char*>(mapping);
    if (mapping == MAP_FAILED || ::mprotect(m_mapping + guard, roundUp(page), PROT_READ | PROT_WRITE) != 0) {
        const std::string cause = lastSystemError();
        if (mapping != MAP_FAILED) {
            ::munmap(mapping, m_mappedBytes);
        }
        throw CellFailure(Status::Invalid, "cannot allocate " + formatBytes(static_cast<double>(bytes)) + ": " + cause);
    }
    m_data = m_mapping + guard + roundUp(page) - roundUp(256);
}

GuardedMemory::~GuardedMemory() {
#ifdef __SANITIZE_ADDRESS__
    // A fiber never returns from its frames, whose marks would stay on whatever is mapped here next.
    ASAN_UNPOISON_MEMORY_REGION(m_data, m_size);
#endif
    ::munmap(m_mapping, m_mappedBytes);
}

} // namespace gridtune::host
