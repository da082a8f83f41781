#include "formats/profiles/amd/amd_importer.hpp"

#include "formats/input/naming_file.hpp"
#include "formats/profiles/amd/companions.hpp"
#include "formats/profiles/amd/figures.hpp"
#include "formats/profiles/amd/file_kinds.hpp"
#include "formats/profiles/amd/launch_tables.hpp"
#include "formats/profiles/amd/passes.hpp"
#include "formats/profiles/amd/rocpd.hpp"

#include <algorithm>
#include <set>

namespace gridtune::amd {
namespace {

struct Source : AmdFile {
    Path path;
    std::string prefix;
    /// It shows ROCTx ranges.
    bool hasRanges = false;
    /// The user gave it, or its folder.
    bool given = true;
};

bool isMergedTable(const Path& path) {
    return path.filename().string().starts_with("pmc_perf.");
}

/// Reads all the files at once, as most of them mean something only beside others.
class AmdImport {
public:
    AmdImport(std::span<const Path> files, ProfileLoad& load) : m_load(load) {
        for (const Path& path : files) {
            addSource(path, true);
        }
        for (const Path& path : files) {
            addDescriptionsBeside(path);
        }
    }

    std::vector<Profile> run() {
        for (const Source& source : m_sources) {
            if (source.content == Content::SystemInfo ||
                (source.content == Content::Launches && isMergedTable(source.path))) {
                m_workloads[source.path.parent_path()] |= source.content == Content::Launches;
            }
        }
        for (const Source& source : m_sources) {
            if (!isIntermediate(source)) {
                readKernels(source);
            }
        }
        for (Recording& recording : m_recordings) {
            describe(recording);
        }
        reportUnused();
        joinEachProcess(m_recordings);
        joinPasses(m_recordings);
        std::vector<Profile> profiles;
        profiles.reserve(m_recordings.size());
        for (Recording& recording : m_recordings) {
            profiles.push_back(toProfile(std::move(recording)));
        }
        return profiles;
    }

private:
    void addSource(const Path& path, bool given) {
        if (!m_seen.insert(path.lexically_normal()).second) {
            return;
        }
        const auto file = m_load.peek(path);
        if (auto kind = identify(*file)) {
            const bool hasRanges = file->head().find("MARKER_CORE") != std::string_view::npos;
            m_sources.push_back({std::move(*kind), path, processPrefix(path), hasRanges, given});
        }
    }

    /// The formulas depend on the GPU, so its description is looked for even if the user named only the launches.
    void addDescriptionsBeside(const Path& path) {
        const Path folder = path.parent_path();
        const bool ofWorkload = path.filename().string().find("pmc_perf") != std::string::npos;
        for (const Path& other : ofWorkload ? std::vector{folder / "sysinfo.csv", folder / "roofline.csv"}
                                            : std::vector{Path(processPrefix(path) + "agent_info.csv")}) {
            if (std::error_code ignored; std::filesystem::is_regular_file(other, ignored)) {
                addSource(other, false);
            }
        }
    }

    /// rocprof-compute keeps the passes that it merged into pmc_perf.csv, and what it made of that table.
    bool isIntermediate(const Source& source) const {
        if (isMergedTable(source.path) || source.content == Content::FailedRun) {
            return false;
        }
        for (Path folder = source.path; folder.has_relative_path();) {
            folder = folder.parent_path();
            const auto workload = m_workloads.find(folder);
            if (workload != m_workloads.end() && workload->second) {
                const Path inside = folder.empty() ? source.path : source.path.lexically_relative(folder);
                return *inside.begin() == "out" || (!inside.has_parent_path() && isByProductName(inside.string()));
            }
        }
        return false;
    }

    static bool isByProductName(const std::string& name) {
        return name.find("pmc_") != std::string::npos || name.find("SQ") != std::string::npos ||
               name.find("timestamps") != std::string::npos;
    }

    std::vector<Recording> recordingsIn(const Source& source) {
        if (source.content == Content::Launches) {
            const bool ofWorkload =
                m_workloads.contains(source.path.parent_path()) && isByProductName(source.path.filename().string());
            return readLaunches(*m_load.open(source.path), source.header,
                                ofWorkload ? "rocprof-compute" : source.format, m_load.options());
        }
        if (source.content == Content::Statistics) {
            return {readStatistics(*m_load.open(source.path), source.header, m_load.options())};
        }
        return source.content == Content::Database ? readRocpd(*m_load.open(source.path), m_load.options())
                                                   : std::vector<Recording>();
    }

    void readKernels(const Source& source) {
        const std::size_t before = m_recordings.size();
        try {
            keep(namingFile(source.path, [&] { return recordingsIn(source); }));
        } catch (const NoLaunches& reason) {
            m_unused.emplace_back(&source, reason);
            return;
        }
        if (m_recordings.size() == before && source.given) {
            m_unused.emplace_back(&source, NoLaunches({source.path.string()}, source.refusal));
        }
    }

    void keep(std::vector<Recording> recordings) {
        std::erase_if(recordings, [](const Recording& recording) { return recording.launches.empty(); });
        std::ranges::move(recordings, std::back_inserter(m_recordings));
    }

    /// The files of this kind that tell about the recording. A description of the GPU may also have been renamed.
    std::vector<const Source*> companionsOf(const Recording& recording, Content content) const {
        const std::string prefix = processPrefix(recording.path);
        std::vector<const Source*> own;
        std::vector<const Source*> beside;
        for (const Source& source : m_sources) {
            if (source.content == content && source.path.parent_path() == recording.path.parent_path()) {
                (source.prefix == prefix ? own : beside).push_back(&source);
            }
        }
        const bool describesGpu = content != Content::Copies && content != Content::HostCalls;
        return own.empty() && describesGpu ? beside : own;
    }

    /// A damaged companion costs only what it would have told.
    void readCompanion(const Source& source, Recording& recording, const std::function<void(TableRows&)>& read) {
        m_used.insert(&source);
        try {
            const auto file = m_load.peek(source.path);
            TableRows rows(*file, source.header, m_load.options());
            read(rows);
            for (const std::string& warning : rows.finish()) {
                recording.warn(warning);
            }
        } catch (const InputError& problem) {
            recording.warn(std::string("left out ") + problem.what());
        }
    }

    void describe(Recording& recording) {
        const auto first = [&](Content content, const std::function<void(TableRows&)>& read) {
            if (const auto sources = companionsOf(recording, content); recording.gpus.empty() && !sources.empty()) {
                readCompanion(*sources.front(), recording, read);
            }
        };
        std::optional<Roofs> roofs;
        first(Content::Ceilings, [&](TableRows& rows) { roofs = readCeilings(rows); });
        if (recording.format.starts_with("rocprofv3")) {
            first(Content::Agents, [&](TableRows& rows) { recording.gpus = readAgents(rows); });
        }
        first(Content::SystemInfo, [&](TableRows& rows) { recording.gpus = readSystemInfo(rows); });
        if (recording.format == "rocprof-compute" && recording.gpus.empty()) {
            recording.warn("no sysinfo.csv beside it describes the GPU, so figures that depend on the GPU are unknown");
        }
        if (roofs) {
            recording.gpus.resize(std::max<std::size_t>(recording.gpus.size(), 1));
            std::ranges::for_each(recording.gpus, [&](Agent& gpu) { gpu.device.roofs = roofs; });
        }
        if (recording.format == "rocprofv3-trace" || recording.format == "rocprofv3-counters") {
            addHostSide(recording);
        }
    }

    void addHostSide(Recording& recording) {
        for (const Source* source : companionsOf(recording, Content::Copies)) {
            readCompanion(*source, recording, [&](TableRows& rows) { recording.copies = readCopies(rows); });
        }
        if (const auto sources = companionsOf(recording, Content::HostCalls);
            std::ranges::any_of(sources, &Source::hasRanges)) {
            HostActivity activity;
            for (const Source* source : sources) {
                readCompanion(*source, recording, [&](TableRows& rows) { readHostCalls(rows, activity); });
            }
            activity.annotate(recording);
        }
    }

    /// The other tables of a run that gave launches are no news. The reason that says most comes first.
    void reportUnused() {
        std::set<std::string> prefixes;
        for (const Recording& recording : m_recordings) {
            prefixes.insert(processPrefix(recording.path));
        }
        for (const auto& wanted : {std::set{Content::FailedRun}, {Content::Launches, Content::Database}, {}}) {
            for (const auto& [source, reason] : m_unused) {
                const bool isNews = !wanted.empty() || !prefixes.contains(source->prefix);
                if ((wanted.empty() || wanted.contains(source->content)) && isNews && m_used.insert(source).second) {
                    m_load.passOver(reason);
                }
            }
        }
    }

    ProfileLoad& m_load;
    std::set<Path> m_seen;
    std::vector<Source> m_sources;
    /// rocprof-compute's folders, and whether each has the merged table.
    std::map<Path, bool> m_workloads;
    std::vector<Recording> m_recordings;
    std::vector<std::pair<const Source*, NoLaunches>> m_unused;
    std::set<const Source*> m_used;
};

} // namespace
} // namespace gridtune::amd

namespace gridtune {

ProfileImporter amdImporter() {
    return {[](const InputFile& file) { return amd::identify(file).has_value(); },
            [](std::span<const Path> files, ProfileLoad& load) { return amd::AmdImport(files, load).run(); }};
}

} // namespace gridtune
