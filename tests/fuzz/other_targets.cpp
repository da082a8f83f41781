#include "analysis/roofline/device_table.hpp"
#include "backends/elf_file.hpp"
#include "backends/gpu/code_object.hpp"
#include "backends/gpu/cubin.hpp"
#include "backends/host/compiler_output.hpp"
#include "formats/defaults.hpp"
#include "fuzz/input_files.hpp"
#include "fuzz/targets.hpp"
#include "run/channel/greeting.hpp"
#include "run/channel/messages.hpp"
#include "run/remote/frame.hpp"
#include "spec/elements.hpp"

namespace gridtune::fuzz {
namespace {

/// Messages and compilers' output are not the user's input, so their faults are plain Errors.
template <typename Action>
bool succeeds(Action action) {
    try {
        action();
        return true;
    } catch (const Error&) {
        return false;
    }
}

template <typename Decode, typename Encode>
void checkRoundTrip(std::string_view input, Decode decode, Encode encode) {
    std::string line;
    if (succeeds([&] { line = encode(decode(input)); })) {
        require(line.find('\n') == std::string::npos, "a message is one line");
        require(encode(decode(line)) == line, "a message survives the channel");
    }
}

void readCompilerOutput(std::string_view input) {
    CompiledKernel kernel{"k", "k"};
    succeeds([&] { gpu::readAmdResources(ElfFile(gpu::unbundle(input)), kernel); });
    succeeds([&] { gpu::amdArgumentSlots(ElfFile(input), "k"); });
    succeeds([&] { gpu::readNvidiaResources(ElfFile(input), input, kernel); });
    succeeds([&] { ElfFile(input).variable("v"); });
    succeeds([&] { ElfFile(input).pointee("p"); });
    succeeds([&] { host::reachOf(ElfFile(input), "k"); });
    succeeds([library = std::string(input)]() mutable { host::prepareLibrary(library); });
}

} // namespace

bool readMessage(std::string_view input) {
    greetingIn(input);
    if (const auto frame = decodeFrame(input)) {
        const std::string line = encodeFrame(*frame);
        const auto again = decodeFrame(std::string_view(line).substr(1, line.size() - 2));
        require(again && again->message == frame->message && again->kind == frame->kind, "a frame survives the relay");
    }
    checkRoundTrip(input, decodeRequest, encodeRequest);
    checkRoundTrip(input, decodeReply, encodeReply);
    return true;
}

bool readOtherFile(std::string_view input) {
    if (input.starts_with("\177ELF") || input.starts_with("__CLANG")) {
        readCompilerOutput(input);
    } else if (input.starts_with("\x93NUMPY")) {
        const std::array types{ScalarType::Float, ScalarType::Int32, ScalarType::UInt8, ScalarType::Double};
        readNpyFile(InputFiles(input).path(), types.at(input.size() / 8 % types.size()));
    } else if (input.find("devices") != std::string_view::npos) {
        DeviceTable table;
        table.addText(input, "devices.json", Roofs::Origin::User);
        table.match("AMD Instinct MI1", "gfx90a", 52);
    } else {
        const InputFiles files(input);
        const InputFile file(files.firstFile());
        looksLikeDefaults(file);
        readDefaults(file);
    }
    return true;
}

} // namespace gridtune::fuzz
