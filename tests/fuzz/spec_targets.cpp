#include "formats/t1/t1_file.hpp"
#include "fuzz/input_files.hpp"
#include "fuzz/targets.hpp"
#include "spec/axis.hpp"
#include "spec/draft.hpp"
#include "spec/space.hpp"

#include <cmath>

namespace gridtune::fuzz {
namespace {

/// Large spaces are within the limits, but take seconds each.
bool isQuickToList(const SpecDefinition& definition) {
    std::vector<Operand> operands(definition.names.size());
    std::fill_n(operands.begin(), deviceVariables.size(), integerOperand(64));
    double combinations = 1;
    for (const ParameterDefinition& parameter : definition.parameters) {
        auto values = static_cast<double>(parameter.values.size());
        if (parameter.range && !parameter.range->multiplies) {
            const auto number = [&](const Formula& formula) { return toNumber(formula.value(operands)).value_or(0); };
            values = std::abs((number(parameter.range->to) - number(parameter.range->from)) /
                              number(parameter.range->stride));
        } else if (parameter.range) {
            values = toNumber(parameter.range->stride.value(operands)) < 1.1 ? 1e9 : 16;
        }
        combinations *= std::max(1.0, values);
    }
    return combinations < 5000;
}

void buildCell(const Spec& spec, const Space& space, ConfigIndex config, CaseIndex workload) {
    try {
        if (commandSettings(spec) != nullptr) {
            require(!space.invocation(config, workload, 0).argv.empty(), "a command has a program");
        } else {
            const Launch launch = space.job(config, workload).kernel.launch;
            require(launch.grid[0] > 0 && launch.block[0] > 0, "a launch has threads");
            space.referenceJob(workload);
        }
        const Work work = space.work(config, workload);
        require(std::isfinite(work.flops.value_or(0)) && std::isfinite(work.bytes.value_or(0)), "work is finite");
    } catch (const CellFailure&) {
        return; // a result like any other
    }
}

void listSpace(const Spec& spec) {
    if (!isQuickToList(*spec.definition)) {
        return;
    }
    const Space space(spec, DeviceInfo{.cuCount = 64, .maxBlockSize = 64, .maxSharedBytes = 64});
    require(space.configs().size() > 0 && space.cases().size() > 0, "a space has a config and a case");
    require(static_cast<double>(space.configurations()) <= space.combinations(), "constraints add no configs");
    const auto last = static_cast<ConfigIndex>(space.configs().size() - 1);
    require(space.configs().find(space.configs().at(last)) == last, "configs are distinct");
    buildCell(spec, space, 0, 0);
    buildCell(spec, space, last, static_cast<CaseIndex>(space.cases().size() - 1));
}

/// A folder with the kernel file that the inputs name.
Path specBesideKernel() {
    static const TemporaryFolder folder;
    const Path kernel = folder.path() / "k.hip";
    if (!std::filesystem::exists(kernel)) {
        writeFile(kernel, "__global__ void k() {}\n");
    }
    return folder.path() / "spec.json";
}

/// A faulty source may give a faulty spec, for the user to correct. But it is always JSON.
void readWrittenSpec(const std::string& text) {
    try {
        parseDocument(text, "spec");
    } catch (const InputError& problem) {
        throw std::logic_error("a spec that gridtune writes is JSON: " + problem.message());
    }
    parseSpec(text, specBesideKernel());
}

} // namespace

bool readSpec(std::string_view input) {
    looksLikeSpec(input);
    if (!looksLikeT1(input)) {
        listSpace(parseSpec(std::string(input), specBesideKernel()));
        return true;
    }
    const InputFiles files(input);
    listSpace(spaceOfT1(files.path()));
    readWrittenSpec(specFromT1(files.path(), specBesideKernel()).text);
    return true;
}

bool readExpression(std::string_view input) {
    const std::string type = "float";
    const std::vector operands{integerOperand(256), integerOperand(INT64_MIN),   realOperand(2.5), boolOperand(true),
                               textOperand(type),   unsignedOperand(UINT64_MAX), Operand()};
    try {
        const Expression expression = Expression::parse(input, {"n", "m", "x", "b", "t", "u", "lacking"});
        Scratch scratch;
        const Operand result = expression.evaluate(operands, scratch);
        require(result.kind != Operand::Kind::Real || std::isfinite(result.real), "a result is finite");
        describe(result);
        const auto holds = [&](const Expression& part) { return isTrue(part.evaluate(operands, scratch)); };
        require(std::ranges::all_of(expression.conjuncts(), holds) == isTrue(result), "the conjuncts make the whole");
        valueOf(result);
    } catch (const ExpressionError& problem) {
        require(problem.offset() <= input.size(), "a fault lies within the text");
    }
    return true;
}

bool readKernelSource(std::string_view input) {
    const InputFiles files(input);
    const std::vector<std::string> names = kernelNames(files.firstFile());
    const KnownLaunch known{"<float, (int)4>", {{16, 8, 1}}, {{100, 3, 1}}};
    const std::string text = draftSpec(files.firstFile(), names.empty() ? "" : names.back(), specBesideKernel(),
                                       input.size() % 4 == 0 ? known : KnownLaunch());
    readWrittenSpec(text);
    return true;
}

} // namespace gridtune::fuzz
