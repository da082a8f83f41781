#pragma once

#include "model/error.hpp"
#include "support/files.hpp"

namespace gridtune {

/// Runs `read`, and gives the file's name to an InputError that has none.
template <typename Read>
auto namingFile(const Path& path, Read read) {
    try {
        return read();
    } catch (const InputError& problem) {
        if (!problem.where().file.empty()) {
            throw;
        }
        throw InputError({path.string()}, problem.message());
    }
}

} // namespace gridtune
