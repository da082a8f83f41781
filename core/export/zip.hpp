#pragma once

#include "model/study.hpp"

namespace gridtune {

/// A zip archive of a few small files, not compressed.
std::string zipOf(const std::vector<SourceFile>& files);
/// The files of a plain archive that a trusted program has just written. Throws Error for anything else.
std::vector<SourceFile> filesOfZip(std::string_view archive);

} // namespace gridtune
