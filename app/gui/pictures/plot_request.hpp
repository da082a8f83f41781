#pragma once

// What each view of `gridtune plot` is given.

#include "analysis/ranking.hpp"
#include "command_line/compare_options.hpp"
#include "command_line/load_options.hpp"
#include "command_line/profile_options.hpp"
#include "command_line/roofline_options.hpp"
#include "support/json.hpp"

#include <QSize>

#include <nlohmann/json.hpp>

#include <set>

namespace gridtune {

class View;

struct PlotRequest {
    CompareArguments comparison;
    std::string chart;
    LoadArguments input;
    ProfileArguments profiles;
    std::string view = "heatmap";
    std::string output;
    std::string x;
    std::string y;
    std::vector<std::string> fixed;
    std::vector<std::string> replays;
    std::string metric;
    std::string overlay = "none";
    bool colourByOverlay = false;
    std::string group;
    std::string target;
    std::string size;
    RoofArguments roofs;
    std::string level = "dram";
    std::string precision;
    bool byRange = false;
    std::optional<double> fromMs;
    std::optional<double> toMs;
    std::string language;
    bool dark = false;
    bool json = false;
};

/// Saves pictures where the request says, and lists them.
class PictureWriter {
public:
    explicit PictureWriter(const PlotRequest& request);

    bool toFolder() const { return m_toFolder; }
    const Json& written() const { return m_written; }

    /// `about` is what the JSON says about the file, besides its path.
    void write(View& view, const std::string& name, Json about = Json::object());

private:
    std::string unusedName(std::string name);

    Path m_output;
    QSize m_size;
    bool m_toFolder;
    std::set<std::string> m_taken;
    Json m_written = Json::array();
};

/// Throws InputError, listing the names that the flag takes.
[[noreturn]] void refuseName(const std::string& flag, const std::string& name, std::vector<std::string> known);

struct NamedRanking {
    Ranking ranking;
    std::string target;
};

/// The sweeps that --group and --target choose, ranked by --metric.
std::vector<NamedRanking> chosenRankings(const PlotRequest& request);
/// A file takes one sweep's picture: drops the others, with a warning.
void keepWhatFits(std::vector<NamedRanking>& chosen, const PictureWriter& writer);

} // namespace gridtune
