#include "gui/spec/spec_size.hpp"

#include "qt_text.hpp"
#include "spec/invocation_line.hpp"
#include "spec/space.hpp"

#include <set>

namespace gridtune {
namespace {

/// Evaluates one job of each case too, since faults of the launch and the arguments show only then.
std::size_t countMeasurements(const Space& space, bool isKernel, const std::stop_token& stop) {
    std::size_t count = 0;
    for (CaseIndex workload = 0; workload < space.cases().size() && !stop.stop_requested(); ++workload) {
        const std::size_t before = count;
        for (ConfigIndex config = 0; config < space.configs().size(); ++config) {
            count += space.allows(config, workload) ? 1 : 0;
        }
        try {
            if (isKernel && count > before) {
                space.job(space.referenceConfig(workload), workload);
            }
        } catch (const CellFailure&) {
            continue; // A fault of one config is a result, not a fault of the spec.
        }
    }
    return count;
}

CommandPreview previewCommands(const Space& space, const CommandSettings& settings, const std::stop_token& stop) {
    constexpr std::size_t mostLines = 1000;
    CommandPreview preview{.isWhole = space.isListed(), .labels = settings.labels.size(), .repeats = settings.repeats};
    std::set<std::string> seen;
    for (ConfigIndex config = 0; config < space.configs().size() && !stop.stop_requested(); ++config) {
        for (CaseIndex workload = 0; workload < space.cases().size(); ++workload) {
            for (std::size_t label = 0; label < preview.labels && space.allows(config, workload); ++label) {
                const auto [line, isNew] = seen.insert(invocationLine(space.invocation(config, workload, label)));
                if (seen.size() > mostLines) {
                    preview.isWhole = false;
                    return preview;
                }
                if (isNew) {
                    preview.lines << toQString(*line);
                }
            }
        }
    }
    return preview;
}

} // namespace

SpecSize sizeOfSpec(const std::string& text, const Path& path, const DeviceInfo& device, const std::stop_token& stop) {
    const Spec spec = parseSpec(text, path);
    const Space space(spec, device, Space::Listing::IfPossible);
    SpecSize size{.cases = space.cases().size()};
    if (const CommandSettings* settings = commandSettings(spec)) {
        size.commands = previewCommands(space, *settings, stop);
    } else {
        space.sources();
    }
    if (!space.isListed()) {
        size.unlistedCombinations = space.combinations();
        return size;
    }
    size.configs = space.configurations();
    size.excluded = space.combinations() - static_cast<double>(size.configs);
    size.measurements = countMeasurements(space, !size.commands, stop) * (size.commands ? size.commands->labels : 1);
    return size;
}

} // namespace gridtune
