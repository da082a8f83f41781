#pragma once

#include "backends/elf_file.hpp"
#include "backends/gpu/compile_options.hpp"
#include "backends/staged_sources.hpp"
#include "model/binary.hpp"

namespace gridtune::gpu {

/// One Build made ready for one compiler: a source that includes the user's unchanged file, between gridtune's support
/// code and variables that describe what was asked for.
///
/// For function i, signatureVariable(i) holds the parameters. addressVariable(i) points to function i, or past the
/// functions to a symbol, which gives their mangled names; NVRTC has name expressions for that instead.
class CompileUnit {
public:
    /// `sources` and `build` must outlive the unit, and `staged` must hold `sources`.
    CompileUnit(const Sources& sources, const StagedSources& staged, const Build& build, Dialect dialect,
                const std::string& arch);

    const Build& build() const { return m_build; }
    /// For the compiler's files. It is this unit's own.
    const Path& folder() const { return m_folder; }
    const std::string& text() const { return m_text; }
    /// The architecture, the options and the include folders.
    const std::vector<std::string>& arguments() const { return m_arguments; }
    /// The functions, then the symbols.
    std::vector<std::string> names() const;

    /// Throws CellFailure(CompileFailed) with a compiler's log, put in the user's terms.
    [[noreturn]] void fail(const std::string& log) const;
    /// `mangled` answers names(). The caller adds each kernel's resources.
    Binary assemble(std::string image, const std::vector<std::string>& mangled, const std::string& log) const;

private:
    Path usablePath(const Path& folder);
    std::string inUserTerms(std::string log) const;

    const StagedSources& m_staged;
    const Build& m_build;
    Path m_folder;
    std::string m_text;
    std::vector<std::string> m_arguments;
    std::vector<std::string> m_dropped;
    std::vector<std::pair<Path, Path>> m_links; // each with its target
};

std::string addressVariable(std::size_t index);
std::string signatureVariable(std::size_t index);
/// Throws CellFailure(CompileFailed).
[[noreturn]] void failAsNoKernel(const std::string& function);

} // namespace gridtune::gpu
