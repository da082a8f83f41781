#include "support/absolute_path.hpp"

namespace gridtune {

Path absolutePath(const Path& path) {
    std::error_code ignored;
    Path result;
    for (const Path& part : std::filesystem::absolute(path.empty() ? "." : path, ignored)) {
        if (part == "..") {
            const bool isLink = std::filesystem::is_symlink(result, ignored);
            result = (isLink ? std::filesystem::weakly_canonical(result, ignored) : result).parent_path();
        } else if (part != "." && !part.empty()) {
            result /= part;
        }
    }
    return result;
}

} // namespace gridtune
