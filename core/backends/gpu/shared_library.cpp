#include "backends/gpu/shared_library.hpp"

#include "model/error.hpp"
#include "support/process.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <cstdlib>

namespace gridtune::gpu {

namespace {

Path fileHolding(void* address, const Path& fallback) {
    Dl_info place{};
    const Path file = ::dladdr(address, &place) != 0 && place.dli_fname != nullptr ? Path(place.dli_fname) : fallback;
    std::error_code failure;
    const Path resolved = std::filesystem::canonical(file, failure);
    return failure ? file : resolved;
}

void addLibraryPaths(std::vector<Path>& paths, const Path& root, const std::string& name) {
    for (const char* folder : {"lib", "lib64"}) {
        paths.push_back(root / folder / name);
    }
}

std::optional<Path> programBelow(const std::vector<Path>& roots, const std::string& name) {
    for (const Path& root : roots) {
        if (Path path = root / "bin" / name; ::access(path.c_str(), X_OK) == 0) {
            return path;
        }
    }
    return std::nullopt;
}

std::vector<Path> foldersFromEnvironment(std::initializer_list<const char*> variables) {
    std::vector<Path> folders;
    for (const char* variable : variables) {
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') {
            folders.emplace_back(value);
        }
    }
    return folders;
}

} // namespace

std::optional<SharedLibrary> SharedLibrary::openFirst(const std::vector<Path>& candidates, const char* symbol,
                                                      std::string* whyNot) {
    for (const Path& candidate : candidates) {
        void* handle = ::dlopen(candidate.c_str(), RTLD_NOW | RTLD_LOCAL);
        if (handle == nullptr) {
            const char* text = ::dlerror();
            const std::string cause = text != nullptr ? text : "";
            const bool absent = cause.starts_with(candidate.string() + ": cannot open");
            if (whyNot != nullptr && whyNot->empty() && !absent) {
                *whyNot = candidate.string() + " cannot be loaded: " + cause;
            }
        } else if (void* found = ::dlsym(handle, symbol)) {
            return SharedLibrary(handle, fileHolding(found, candidate));
        }
    }
    return std::nullopt;
}

bool SharedLibrary::has(const char* symbol) const {
    return ::dlsym(m_handle, symbol) != nullptr;
}

void* SharedLibrary::address(std::initializer_list<const char*> names) const {
    for (const char* name : names) {
        if (void* found = ::dlsym(m_handle, name)) {
            return found;
        }
    }
    throw Error(m_path.string() + " has no " + *names.begin() + ". gridtune needs ROCm 5 to 7, or CUDA 11.1 to 13.");
}

std::vector<Path> Installations::libraries(const std::vector<std::string>& names) const {
    std::vector<Path> paths;
    for (const Path& root : chosen) {
        for (const std::string& name : names) {
            addLibraryPaths(paths, root, name);
        }
    }
    for (const std::string& name : names) {
        paths.emplace_back(name);
        for (const Path& root : usual) {
            addLibraryPaths(paths, root, name);
        }
    }
    return paths;
}

std::optional<Path> Installations::program(const std::string& name) const {
    if (auto path = programBelow(chosen, name)) {
        return path;
    }
    if (auto path = findProgram(name)) {
        return path;
    }
    return programBelow(usual, name);
}

Installations rocmInstallations() {
    return {foldersFromEnvironment({"ROCM_PATH", "HIP_PATH"}), {"/opt/rocm"}};
}

Installations cudaInstallations() {
    return {foldersFromEnvironment({"CUDA_PATH", "CUDA_HOME"}),
            {"/usr/local/cuda", "/usr/local/cuda-13", "/usr/local/cuda-12", "/usr/local/cuda-11", "/opt/cuda"}};
}

std::vector<Path> nvidiaDriverLibraries(const std::string& name) {
    // The folders are those of WSL, of container runtimes and of NixOS.
    return {name, "/usr/lib/wsl/lib/" + name, "/usr/local/nvidia/lib64/" + name, "/run/opengl-driver/lib/" + name};
}

} // namespace gridtune::gpu
