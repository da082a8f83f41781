#include "formats/input/input_file.hpp"
#include "spec/document.hpp"

namespace gridtune {

std::string readDocumentFile(const Path& path) {
    constexpr std::size_t largest = 16U << 20U;
    InputFile file(path);
    if (!file.headIsWhole()) {
        file.extendHead(largest);
    }
    if (!file.headIsWhole()) {
        throw InputError(file.at(0), "is larger than 16 MiB, which is too large for a spec or a T1 file");
    }
    return std::string(file.head());
}

} // namespace gridtune
