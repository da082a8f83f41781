#pragma once

// What the spec editor asks of files. All of it may block, and is called in the background.

#include "spec/draft.hpp"
#include "support/files.hpp"

#include <QStringList>

#include <optional>

namespace gridtune {

/// A spec as it arrives in the editor.
struct OpenSpec {
    Path path;
    Path study;
    QString text;
    /// The bytes of the file as last read or written. Empty for a draft.
    std::optional<std::string> onDisk;

    // Of a draft.
    Path source;
    QStringList kernels;
    QString kernel;
    KnownLaunch launch;
    /// The file that the draft would have been named after, had it not been there already.
    Path namesake;
};

/// With no `study`, the results go beside the spec. A T1 file gives a draft.
OpenSpec readSpecFile(const Path& path, const Path& study = {});
/// An empty `kernel` is the first. With no `path`, it takes a name beside the source that no spec or study has.
OpenSpec draftSpecFile(const Path& source, const QString& kernel = {}, const Path& path = {},
                       const KnownLaunch& launch = {});
/// A small spec that times a program, and runs as it is.
OpenSpec draftCommandSpec(const Path& path);
} // namespace gridtune
