#include "export/zip.hpp"

#include "model/error.hpp"

#include <zlib.h>

namespace gridtune {
namespace {

std::string zipNumber(std::size_t number, std::size_t bytes) {
    std::string littleEndian;
    for (; littleEndian.size() < bytes; number >>= 8U) {
        littleEndian += static_cast<char>(number & 0xffU);
    }
    return littleEndian;
}

[[noreturn]] void refuseZip() {
    throw Error("the zip archive is damaged");
}

std::string_view zipBytesAt(std::string_view archive, std::size_t at, std::size_t count) {
    if (at > archive.size() || count > archive.size() - at) {
        refuseZip();
    }
    return archive.substr(at, count);
}

std::size_t zipNumberAt(std::string_view archive, std::size_t at, std::size_t bytes) {
    const std::string_view littleEndian = zipBytesAt(archive, at, bytes);
    std::size_t number = 0;
    while (bytes-- > 0) {
        number = number << 8U | static_cast<unsigned char>(littleEndian[bytes]);
    }
    return number;
}

std::string inflateZipEntry(std::string packed, std::size_t size) {
    std::string text(size, '\0');
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(text.data()),
                    .avail_out = static_cast<uInt>(size)};
    const bool done = inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!done) {
        refuseZip();
    }
    return text;
}

} // namespace

std::vector<SourceFile> filesOfZip(std::string_view archive) {
    const auto number = [&](std::size_t at, std::size_t bytes) { return zipNumberAt(archive, at, bytes); };
    const std::size_t end = archive.rfind("PK\5\6");
    if (end == std::string_view::npos) {
        refuseZip();
    }
    std::vector<SourceFile> files(number(end + 10, 2));
    std::size_t entry = number(end + 16, 4);
    for (auto& [name, text] : files) {
        const std::size_t header = number(entry + 42, 4);
        const std::size_t start = header + 30 + number(header + 26, 2) + number(header + 28, 2);
        name = zipBytesAt(archive, entry + 46, number(entry + 28, 2));
        text = zipBytesAt(archive, start, number(entry + 20, 4));
        if (number(entry + 10, 2) == Z_DEFLATED) {
            text = inflateZipEntry(std::move(text), number(entry + 24, 4));
        }
        entry += 46 + name.size() + number(entry + 30, 2) + number(entry + 32, 2);
    }
    return files;
}

std::string zipOf(const std::vector<SourceFile>& files) {
    constexpr std::size_t version = 20;
    constexpr std::size_t firstDate = 0x21; // 1 January 1980
    std::string archive;
    std::string directory;
    for (const auto& [name, text] : files) {
        // The flags, the method and the time of day are 0, and so is the length of the extra field.
        const std::string description =
            zipNumber(version, 2) + zipNumber(0, 6) + zipNumber(firstDate, 2) +
            zipNumber(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()), 4) +
            zipNumber(text.size(), 4) + zipNumber(text.size(), 4) + zipNumber(name.size(), 2) + zipNumber(0, 2);
        directory +=
            "PK\1\2" + zipNumber(version, 2) + description + zipNumber(0, 10) + zipNumber(archive.size(), 4) + name;
        archive += "PK\3\4" + description + name + text;
    }
    return archive + directory + "PK\5\6" + zipNumber(0, 4) + zipNumber(files.size(), 2) + zipNumber(files.size(), 2) +
           zipNumber(directory.size(), 4) + zipNumber(archive.size(), 4) + zipNumber(0, 2);
}

} // namespace gridtune
