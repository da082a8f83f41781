#include "formats/profiles/importer.hpp"

#include <algorithm>
#include <thread>

#include "formats/input/naming_file.hpp"

namespace gridtune {

ProfileLoad::ProfileLoad(ProfileLoadOptions options, std::uint64_t totalBytes)
    : m_options(std::move(options)), m_totalBytes(totalBytes) {}

std::shared_ptr<InputFile> ProfileLoad::peek(const Path& path) {
    if (m_options.stop.stop_requested()) {
        throw Cancelled();
    }
    const auto known = std::ranges::find(m_pipes, path, &decltype(m_pipes)::value_type::first);
    if (known != m_pipes.end()) {
        return known->second;
    }
    auto file = std::make_shared<InputFile>(path, ReadControl{{}, m_options.stop});
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        m_pipes.emplace_back(path, file);
    }
    return file;
}

std::shared_ptr<InputFile> ProfileLoad::open(const Path& path) {
    std::error_code notRegular;
    const std::uint64_t size = std::filesystem::file_size(path, notRegular);
    if (notRegular || !m_options.progress) {
        return peek(path);
    }
    const auto total = static_cast<double>(std::max<std::uint64_t>(m_totalBytes, 1));
    const double before = static_cast<double>(m_openedBytes) / total;
    const double share = static_cast<double>(size) / total;
    m_openedBytes += size;
    const auto report = [=, progress = m_options.progress, loader = std::this_thread::get_id()](double fraction) {
        if (std::this_thread::get_id() == loader) {
            progress(std::min(1.0, before + share * fraction));
        }
    };
    return std::make_shared<InputFile>(path, ReadControl{report, m_options.stop});
}

std::vector<Profile> readEachFile(std::span<const Path> files, ProfileLoad& load,
                                  const std::function<Profile(InputFile&)>& read) {
    std::vector<Profile> profiles;
    for (const Path& path : files) {
        try {
            Profile profile = namingFile(path, [&] { return read(*load.open(path)); });
            if (profile.dispatches.empty() && !profile.warnings.empty()) {
                throw NoLaunches({path.string()}, "holds no kernel launches: " + profile.warnings.front());
            }
            if (profile.dispatches.empty()) {
                throw NoLaunches({path.string()}, "holds no kernel launches. Check that the program ran a kernel, and "
                                                  "that the profiler's filters let it through.");
            }
            profile.name = path.string();
            profiles.push_back(std::move(profile));
        } catch (const NoLaunches& reason) {
            load.passOver(reason);
        }
    }
    return profiles;
}

} // namespace gridtune
