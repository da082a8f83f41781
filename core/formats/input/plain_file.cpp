#include "formats/input/plain_file.hpp"

#include "formats/input/text_stream.hpp"

#include <fstream>

namespace gridtune {

PlainFile::PlainFile(const InputFile& file) : m_path(file.path()) {
    if (std::error_code ignored; file.isSeekable() && std::filesystem::is_regular_file(m_path, ignored)) {
        return;
    }
    m_path = m_folder.emplace().path() / file.path().filename();
    std::ofstream output(m_path, std::ios::binary);
    TextStream input(file);
    std::string chunk(1U << 20U, '\0');
    while (const std::size_t count = input.read(chunk.data(), chunk.size())) {
        output.write(chunk.data(), static_cast<std::streamsize>(count));
    }
    if (!output.flush()) {
        throw Error("cannot unpack " + file.path().string() + ". Set TMPDIR to a folder with free space.");
    }
}

} // namespace gridtune
