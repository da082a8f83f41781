#pragma once

#include "support/files.hpp"

#include <initializer_list>
#include <optional>
#include <vector>

namespace gridtune::gpu {

/// A library opened with dlopen. It is never closed, since GPU runtimes leave threads and exit handlers behind.
class SharedLibrary {
public:
    /// The first candidate (a path, or a name for the loader) that opens and has `symbol`. If there is none,
    /// `whyNot` says why one that exists did not open, and is left alone if none exists.
    static std::optional<SharedLibrary> openFirst(const std::vector<Path>& candidates, const char* symbol,
                                                  std::string* whyNot = nullptr);

    /// With links resolved, so that its name usually ends in the full version.
    const Path& path() const { return m_path; }
    bool has(const char* symbol) const;

    /// Points `function` at the first of `names` that the library has. Throws Error if it has none.
    template <typename Function>
    void bind(Function*& function, std::initializer_list<const char*> names) const {
        function = reinterpret_cast<Function*>(address(names));
    }

private:
    SharedLibrary(void* handle, Path path) : m_handle(handle), m_path(std::move(path)) {}
    void* address(std::initializer_list<const char*> names) const;

    void* m_handle;
    Path m_path;
};

/// Where a vendor's toolkit may be installed.
struct Installations {
    std::vector<Path> chosen; // by environment variables; these win over everything else
    std::vector<Path> usual;

    /// Candidates for SharedLibrary::openFirst(). `names` go from the most wanted to the least.
    std::vector<Path> libraries(const std::vector<std::string>& names) const;
    std::optional<Path> program(const std::string& name) const;
};
Installations rocmInstallations();
Installations cudaInstallations();
/// Candidates for a library that comes with NVIDIA's kernel driver, not with the toolkit.
std::vector<Path> nvidiaDriverLibraries(const std::string& name);

} // namespace gridtune::gpu
