#include "fuzz/targets.hpp"

namespace gridtune::fuzz {

std::span<const FuzzTarget> fuzzTargets() {
    static constexpr FuzzTarget table[] = {
        {"spec", readSpec},
        {"expression", readExpression},
        {"csv", readCsv},
        {"table", [](std::string_view input) { return readSweeps(input, "sweep-csv"); }},
        {"gbench", [](std::string_view input) { return readSweeps(input, "gbench"); }},
        {"primbench", [](std::string_view input) { return readSweeps(input, "primbench"); }},
        {"nvbench", [](std::string_view input) { return readSweeps(input, "nvbench"); }},
        {"hyperfine", [](std::string_view input) { return readSweeps(input, "hyperfine"); }},
        {"t4", [](std::string_view input) { return readSweeps(input, "t4"); }},
        {"kernel-tuner", [](std::string_view input) { return readSweeps(input, "kernel-tuner"); }},
        {"ktt", [](std::string_view input) { return readSweeps(input, "ktt"); }},
        {"ncu", [](std::string_view input) { return readNvidiaProfile(input, true); }},
        {"nsys", [](std::string_view input) { return readNvidiaProfile(input, false); }},
        {"amd", readAmdProfile},
        {"rocpd", readRocpd},
        {"chrome", readChromeTrace},
        {"messages", readMessage},
        {"header", mergeHeader},
        {"draft", readKernelSource},
        {"other", readOtherFile},
    };
    return table;
}

} // namespace gridtune::fuzz
