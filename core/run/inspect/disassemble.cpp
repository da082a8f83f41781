#include "run/inspect/disassemble.hpp"

#include "backends/elf_file.hpp"
#include "backends/gpu/shared_library.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// Without its comment, and with single spaces.
std::string plainInstruction(std::string_view line) {
    std::string plain;
    for (const char c : trim(line.substr(0, line.find("//")))) {
        const bool isSpace = c == ' ' || c == '\t';
        if (!isSpace || !plain.ends_with(' ')) {
            plain += isSpace ? ' ' : c;
        }
    }
    return std::string(trim(std::string_view(plain).substr(0, plain.find_last_not_of(';') + 1)));
}

/// ROCm's own comes first, then the newest: an older one lacks the newer architectures.
std::vector<Path> objdumpCandidates() {
    const gpu::Installations rocm = gpu::rocmInstallations();
    std::vector<Path> candidates;
    for (const std::vector<Path>& roots : {rocm.chosen, rocm.usual}) {
        for (const Path& root : roots) {
            for (const char* folder : {"llvm/bin", "lib/llvm/bin", "bin"}) {
                if (std::error_code ignored; std::filesystem::exists(root / folder / "llvm-objdump", ignored)) {
                    candidates.push_back(root / folder / "llvm-objdump");
                }
            }
        }
    }
    for (int version = 30; version >= 12; --version) {
        if (const auto found = findProgram("llvm-objdump" + (version > 12 ? "-" + std::to_string(version) : ""))) {
            candidates.push_back(*found);
        }
    }
    return candidates;
}

} // namespace

std::vector<std::string> kernelLinesOfObjdump(std::string_view output) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(output, '\n')) {
        if (line.starts_with('\t') && !trim(line).starts_with("...")) {
            lines.push_back(plainInstruction(line));
        }
    }
    // What follows the last real instruction pads the kernel to the next one's alignment.
    while (!lines.empty() && (lines.back().starts_with("s_nop") || lines.back().starts_with("s_code_end"))) {
        lines.pop_back();
    }
    return lines;
}

std::vector<std::string> kernelLinesOfNvdisasm(std::string_view output, const std::string& symbol) {
    std::vector<std::string> lines;
    bool isInside = false;
    for (std::string_view line : split(output, '\n')) {
        line = trim(line);
        if (line.starts_with(".text.") || line.starts_with(".section")) {
            isInside = line == ".text." + symbol + ":";
        } else if (isInside && line.starts_with("/*") && line.find("*/") != std::string_view::npos) {
            lines.push_back(plainInstruction(line.substr(line.find("*/") + 2)));
        } else if (isInside && line.ends_with(':')) {
            lines.emplace_back(line);
        }
    }
    while (!lines.empty() && (lines.back() == "NOP" || lines.back().ends_with(':'))) {
        lines.pop_back();
    }
    return lines;
}

std::vector<std::string> kernelLinesOfPtx(std::string_view ptx, const std::string& symbol) {
    std::vector<std::string> lines;
    int depth = 0;
    for (const std::string_view written :
         split(ptx.substr(std::min(ptx.find(".entry " + symbol + "("), ptx.size())), '\n')) {
        const std::string line = plainInstruction(written);
        if (line == "{" || line == "}") {
            depth += line == "{" ? 1 : -1;
            if (depth == 0) {
                break;
            }
        } else if (depth > 0 && !line.empty() && !line.starts_with('.')) {
            lines.push_back(line);
            // Inline assembly opens and closes scopes amid its text.
            depth += static_cast<int>(std::ranges::count(line, '{') - std::ranges::count(line, '}'));
        }
    }
    return lines;
}

Listing disassembleAmd(const std::string& codeObject, const std::string& symbol, const std::string& arch) {
    const TemporaryFolder folder;
    const Path file = folder.path() / "kernel.co";
    writeFile(file, codeObject);
    for (const Path& objdump : objdumpCandidates()) {
        const ProcessResult result = runProcess({objdump, "--mcpu=" + arch, "--disassemble-symbols=" + symbol, file});
        auto lines = kernelLinesOfObjdump(result.output);
        if (result.end.succeeded() && !lines.empty() &&
            result.output.find("not a recognized processor") == std::string::npos) {
            return {arch + " assembly", std::move(lines)};
        }
    }
    throw Error("no llvm-objdump that reads " + arch + " code was found; install LLVM, or set ROCM_PATH to a ROCm.");
}

bool hasNvidiaDisassembler() {
    return gpu::cudaInstallations().program("nvdisasm").has_value();
}

Listing disassembleNvidia(const std::string& cubin, const std::string& symbol) {
    Listing listing;
    if (const auto nvdisasm = gpu::cudaInstallations().program("nvdisasm")) {
        const TemporaryFolder folder;
        const Path file = folder.path() / "kernel.cubin";
        writeFile(file, cubin);
        const ProcessResult result = runProcess({*nvdisasm, "--print-code", file});
        if (!result.end.succeeded()) {
            throw Error(nvdisasm->string() + " failed: " + result.output);
        }
        listing = {"SASS", kernelLinesOfNvdisasm(result.output, symbol)};
    } else {
        std::string ptx(ElfFile(cubin).section(".nv_debug_ptx_txt").value_or(""));
        std::ranges::replace(ptx, '\0', '\n');
        listing = {"PTX", kernelLinesOfPtx(ptx, symbol)};
    }
    if (listing.lines.empty()) {
        throw Error("the cubin's code cannot be read; install the CUDA toolkit's nvdisasm.");
    }
    return listing;
}

} // namespace gridtune
