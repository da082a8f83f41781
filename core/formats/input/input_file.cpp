#include "formats/input/input_file.hpp"

#include "formats/input/text_stream.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <climits>

namespace gridtune {
namespace {

constexpr std::size_t headSize = 256U << 10U;
constexpr std::uint64_t largestPipe = 2ULL << 30U;
constexpr std::size_t mostFilesInFolder = 100'000;

struct Encoding {
    std::string_view mark;
    const char* name;
};

/// A file with one damaged character is still UTF-8, so the sequences vote.
bool isMostlyUtf8(std::string_view bytes) {
    const auto continues = [](unsigned char byte) { return (byte & 0xC0U) == 0x80U; };
    std::ptrdiff_t votes = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const auto byte = static_cast<unsigned char>(bytes[i]);
        if (byte < 0x80) {
            continue;
        }
        const auto length = static_cast<std::size_t>(std::countl_one(byte));
        const std::string_view rest = bytes.substr(i + 1, length - 1);
        const bool valid = length >= 2 && length <= 4 && std::ranges::all_of(rest, continues);
        votes += valid ? 1 : -1;
        i += valid ? rest.size() : 0;
    }
    return votes >= 0;
}

Encoding encodingOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    for (const Encoding& known : {Encoding{"\xEF\xBB\xBF", ""}, Encoding{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                  Encoding{"\xFF\xFE", "UTF-16LE"}, Encoding{"\xFE\xFF", "UTF-16BE"}}) {
        if (bytes.starts_with(known.mark)) {
            return known;
        }
    }
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0) &&
        (bytes[1] == 0) == (bytes[3] == 0)) {
        return {"", bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE"};
    }
    const bool isText = bytes.substr(0, 64).find('\0') == std::string_view::npos;
    return {"", isText && !isMostlyUtf8(bytes) ? "WINDOWS-1252" : ""};
}

/// On disk where that is possible, so that a large input takes no memory.
Descriptor namelessFile() {
    std::error_code ignored;
    Descriptor file(
        ::open(std::filesystem::temp_directory_path(ignored).c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600));
    return file ? std::move(file) : Descriptor(::memfd_create("gridtune-input", MFD_CLOEXEC));
}

Descriptor copyOfPipe(const Descriptor& pipe, const Path& path) {
    Descriptor copy = namelessFile();
    std::uint64_t total = 0;
    for (std::string bytes;; bytes.clear()) {
        const long count = pipe.readSome(bytes);
        if (count < 0) {
            const std::string cause = lastSystemError();
            throw InputError({path.string()}, "cannot be read: " + cause);
        }
        if (!copy.writeAll(bytes)) {
            throw InputError({path.string()},
                             "is a pipe, and cannot be stored. Set TMPDIR to a folder with free space.");
        }
        if (count == 0) {
            return copy;
        }
        total += bytes.size();
        if (total > largestPipe) {
            throw InputError({path.string()}, "is a pipe that gives more than 2 GiB. Save it to a file first.");
        }
    }
}

} // namespace

InputFile::InputFile(Path path, ReadControl control) : m_path(std::move(path)) {
    open();
    std::array<char, 2> magic{};
    m_gzip = ::pread(m_file.get(), magic.data(), magic.size(), 0) == 2 && magic == std::array{'\x1F', '\x8B'};
    extendHead(headSize);
    const Encoding encoding = encodingOf(m_head);
    m_encoding = encoding.name;
    m_markSize = encoding.mark.size();
    if (!m_encoding.empty() || m_markSize > 0) {
        extendHead(headSize);
    }
    m_control = std::move(control);
}

void InputFile::open() {
    m_file = Descriptor(::open(m_path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat facts{};
    if (!m_file || ::fstat(m_file.get(), &facts) != 0) {
        const std::string cause = lastSystemError();
        throw InputError(at(0), "cannot be read: " + cause);
    }
    if (S_ISFIFO(facts.st_mode) || S_ISSOCK(facts.st_mode)) {
        m_file = copyOfPipe(m_file, m_path);
        ::fstat(m_file.get(), &facts);
    } else if (!S_ISREG(facts.st_mode)) {
        throw InputError(at(0), S_ISDIR(facts.st_mode) ? "is a folder, not a file" : "is a device, not a file");
    }
    m_size = static_cast<std::uint64_t>(facts.st_size);
}

Location InputFile::at(std::uint64_t line) const {
    return {m_path.string(), static_cast<int>(std::min<std::uint64_t>(line, INT_MAX))};
}

Location InputFile::locate(std::uint64_t offset) const {
    TextStream stream(*this);
    std::string chunk(headSize, '\0');
    std::uint64_t line = 1;
    while (const std::size_t count = stream.read(chunk.data(), std::min<std::uint64_t>(chunk.size(), offset))) {
        line += static_cast<std::uint64_t>(std::count(chunk.data(), chunk.data() + count, '\n'));
        offset -= count;
    }
    return at(line);
}

void InputFile::extendHead(std::size_t bytes) {
    m_head.resize(isSeekable() ? std::min<std::uint64_t>(bytes, m_size + 1) : bytes);
    const std::size_t count = TextStream(*this).read(m_head.data(), m_head.size());
    m_headIsWhole = count < m_head.size();
    m_head.resize(count);
}

bool InputFile::isBinary() const {
    // Zeros at the very end are what a crash leaves of a text file.
    const std::string_view start = head().substr(0, 4096);
    const std::size_t zero = start.find('\0');
    return zero != std::string_view::npos &&
           (zero == 0 || start.find_first_not_of('\0', zero) != std::string_view::npos);
}

std::vector<Path> filesInFolder(const Path& folder) {
    namespace fs = std::filesystem;
    std::vector<Path> files;
    std::error_code problem;
    for (fs::recursive_directory_iterator entry(folder, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        std::error_code brokenLink;
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(brokenLink)) {
            files.push_back(entry->path());
        }
        if (files.size() > mostFilesInFolder) {
            throw InputError({folder.string()}, "holds more than 100,000 files. Name the folder with the results.");
        }
    }
    if (problem) {
        throw InputError({folder.string()}, "cannot be listed: " + problem.message());
    }
    std::ranges::sort(files);
    return files;
}

} // namespace gridtune
