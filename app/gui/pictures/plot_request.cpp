#include "gui/pictures/plot_request.hpp"

#include "command_line/output.hpp"
#include "plot/view.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace gridtune {
namespace {

QSize parsePictureSize(const std::string& text) {
    const QStringList sides = QString::fromStdString(text).split(u'x');
    const QSize size(sides.first().toInt(), sides.size() == 2 ? sides.last().toInt() : 0);
    if (!text.empty() && (size.boundedTo(View::largestPicture) != size || size.expandedTo({320, 200}) != size)) {
        throw InputError("--size " + text + ": give WIDTHxHEIGHT in pixels, from 320x200 to 16000x16000");
    }
    return text.empty() ? QSize() : size;
}

} // namespace

PictureWriter::PictureWriter(const PlotRequest& request)
    : m_output(request.output), m_size(parsePictureSize(request.size)) {
    std::error_code ignored;
    m_toFolder = std::filesystem::is_directory(m_output, ignored) || !m_output.has_extension();
    if (!m_toFolder) {
        View::requireSavable(m_output);
    }
}

void PictureWriter::write(View& view, const std::string& name, Json about) {
    const Path path = m_toFolder ? m_output / (unusedName(name) + ".png") : m_output;
    view.save(path, m_size);
    about["path"] = path.string();
    m_written.push_back(std::move(about));
}

/// Safe in any file system, including those that ignore case.
std::string PictureWriter::unusedName(std::string name) {
    constexpr std::size_t longest = 150;
    const auto unsafe = [](unsigned char c) {
        return c > 'z' || !(QChar::isLetterOrNumber(c) || c == '-' || c == '_');
    };
    std::ranges::replace_if(name, unsafe, '_');
    name = name.substr(std::min(name.find_first_not_of('-'), name.size()), longest);
    std::string unused = name;
    for (int copy = 2; !m_taken.insert(toLower(unused)).second; ++copy) {
        unused = name + "-" + std::to_string(copy);
    }
    return unused;
}

void refuseName(const std::string& flag, const std::string& name, std::vector<std::string> known) {
    constexpr std::size_t mostListed = 20;
    std::ranges::sort(known);
    known.erase(std::unique(known.begin(), known.end()), known.end());
    if (known.size() > mostListed) {
        known.resize(mostListed);
        known.emplace_back("...");
    }
    throw InputError(flag + " " + name +
                     ": there is no such name here. The choices are: " + (known.empty() ? "none" : join(known, ", ")));
}

std::vector<NamedRanking> chosenRankings(const PlotRequest& request) {
    const auto study = std::make_shared<const Study>(request.input.load());
    printWarnings(study->warnings);
    const std::vector<Target> targets = targetsOf(*study);
    std::vector<std::string> groups;
    std::vector<std::string> targetNames;
    std::vector<NamedRanking> chosen;
    for (const Sweep& sweep : study->sweeps) {
        groups.push_back(sweep.group);
        if (!request.group.empty() && sweep.group != request.group) {
            continue;
        }
        const std::string& name = targetNames.emplace_back(targetName(sweep.target, targets));
        if (!request.target.empty() && name != request.target && sweep.target.arch != request.target) {
            continue;
        }
        const auto metric = request.metric.empty() ? 0 : sweep.metricIndex(request.metric);
        if (!metric) {
            std::vector<std::string> metrics;
            std::ranges::transform(sweep.metrics, std::back_inserter(metrics), &Metric::name);
            refuseName("--metric", request.metric, metrics);
        }
        chosen.push_back({Ranking({study, &sweep}, *metric), name});
    }
    if (groups.empty()) {
        throw InputError("the input holds no sweep to draw");
    }
    if (targetNames.empty()) {
        refuseName("--group", request.group, groups);
    }
    if (chosen.empty()) {
        refuseName("--target", request.target, targetNames);
    }
    return chosen;
}

void keepWhatFits(std::vector<NamedRanking>& chosen, const PictureWriter& writer) {
    if (!writer.toFolder() && chosen.size() > 1) {
        printWarnings({"only " + chosen.front().ranking.sweep().group + " on " + chosen.front().target +
                       ", the first of " + countOf(chosen.size(), "sweep") +
                       ", is drawn. Choose one with --group and --target, or give a folder to get all."});
        chosen.erase(chosen.begin() + 1, chosen.end());
    }
}

} // namespace gridtune
