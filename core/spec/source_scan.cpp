#include "spec/source_scan.hpp"

#include "model/error.hpp"
#include "spec/cpp_tokens.hpp"
#include "support/hash.hpp"
#include "support/plain_text.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace gridtune {
namespace {

using Spellings = std::set<std::string>;

/// Whether `name` can be pasted together from the pieces.
bool isMadeOf(const std::string& name, const Spellings& pieces) {
    std::vector<bool> reached(name.size() + 1);
    reached[0] = true;
    for (std::size_t at = 0; at < name.size(); ++at) {
        for (std::size_t end = at + 1; reached[at] && end <= name.size(); ++end) {
            reached[end] = reached[end] || pieces.contains(name.substr(at, end - at));
        }
    }
    return reached.back();
}

/// Adds the paths below root/prefix that a macro could spell with the pieces.
void addSpellablePaths(const Path& root, const Path& prefix, const Spellings& pieces, Spellings& names) {
    std::error_code problem;
    std::vector<std::string> entries{".."};
    for (std::filesystem::directory_iterator entry(root / prefix, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        entries.push_back(entry->path().filename().string());
    }
    for (const std::string& entry : entries) {
        if (isMadeOf(entry, pieces)) {
            names.insert((prefix / entry).string());
            const bool climbsBack = entry == ".." && !prefix.empty() && prefix.filename() != "..";
            if (pieces.contains("/") && !climbsBack && std::distance(prefix.begin(), prefix.end()) < 6) {
                addSpellablePaths(root, prefix / entry, pieces, names);
            }
        }
    }
}

class SourceScanner {
public:
    explicit SourceScanner(const ScanRequest& request) : m_request(request) {}

    Sources scan() && {
        add(m_request.source, m_request.source);
        for (const Path& forced : m_request.forcedFiles) {
            add(forced, forced);
        }
        // A later header may define the macro that an earlier #include names, so those are tried until nothing is new.
        for (std::size_t known = 0; known < m_files.size();) {
            for (; known < m_files.size(); ++known) {
                readDirectives(m_files[known]);
            }
            for (const auto& [file, operand] : m_computed) {
                includeComputed(*file, operand);
            }
        }
        Sources sources{.digest = digest()};
        for (File& file : m_files) {
            sources.files.push_back({file.path.string(), std::move(file.text)});
        }
        sources.includeDirs.assign(m_request.includeDirs.begin(), m_request.includeDirs.end());
        return sources;
    }

private:
    struct File {
        Path path; // where a copy of the tree without symbolic links holds it
        Path real; // where the system finds it
        std::string text;
        std::vector<CppToken> tokens;
        std::set<std::string> links; // which file each of its includes finds in which folder
    };

    std::size_t add(const Path& path, const Path& real) {
        if (const auto known = m_byPath.find(path); known != m_byPath.end()) {
            return known->second;
        }
        std::error_code ignored;
        const Path folder = std::filesystem::canonical(real.parent_path(), ignored);
        const auto [first, isNew] =
            m_byIdentity.try_emplace({folder, std::filesystem::canonical(real, ignored)}, m_files.size());
        File file{path, folder / real.filename()};
        if (isNew) {
            if (std::filesystem::file_size(real, ignored) > (256U << 20U) && !ignored) {
                throw InputError({real.string()}, "is too large for source code");
            }
            file.text = plainText(readFile(real));
            file.tokens = cppTokens(file.text);
        } else {
            // A second copy would defeat #pragma once, and a link that loops would yield copies without end.
            file.text =
                "#include \"" + m_files[first->second].path.lexically_relative(path.parent_path()).string() + "\"\n";
            file.links.insert(std::to_string(first->second));
        }
        m_files.push_back(std::move(file));
        return m_byPath[path] = m_files.size() - 1;
    }

    std::vector<std::pair<Path, Path>> foldersFor(const File& file) const {
        std::vector<std::pair<Path, Path>> folders{{file.path.parent_path(), file.real.parent_path()}};
        for (const auto* list : {&m_request.includeDirs, &m_request.otherDirs}) {
            for (const Path& folder : *list) {
                folders.emplace_back(folder, folder);
            }
        }
        return folders;
    }

    void include(File& file, const std::string& name) {
        std::size_t rank = 0;
        bool isBeside = true;
        for (const auto& [folder, realFolder] : foldersFor(file)) {
            std::error_code ignored;
            if (std::filesystem::is_regular_file(realFolder / name, ignored)) {
                const std::size_t found = add((folder / name).lexically_normal(), realFolder / name);
                file.links.insert(name + (isBeside ? " beside " : " in ") + std::to_string(rank++) + " " +
                                  std::to_string(found));
            }
            isBeside = false;
        }
    }

    void includeOperand(File& file, CppTokens operand) {
        if (!operand.empty() && operand[0].kind == CppToken::Kind::Quoted) {
            include(file, operand[0].text.substr(1, operand[0].text.size() - 2));
        } else {
            m_computed.emplace_back(&file, operand);
        }
    }

    void readDirectives(File& file) {
        for (std::size_t i = 0; i < file.tokens.size(); ++i) {
            const CppToken& token = file.tokens[i];
            m_usesLines = m_usesLines || token.isAny({"__LINE__", "__builtin_LINE", "source_location"});
            const CppTokens words = token.startsDirective ? directiveAt(file.tokens, i) : CppTokens();
            if (words.size() >= 2 && words[0].isAny({"include", "include_next", "import"})) {
                includeOperand(file, words.subspan(1));
            } else if (words.size() >= 2 && words[0].is("define")) {
                m_macros[words[1].text].push_back(words.subspan(2));
                m_quotesArguments = m_quotesArguments || std::ranges::find(words, "#", &CppToken::text) != words.end();
            }
            for (std::size_t at = 0; at + 2 < words.size(); ++at) {
                if (words[at].text.starts_with("__has_include")) {
                    includeOperand(file, words.subspan(at + 2));
                }
            }
        }
    }

    /// Every token that can appear while `operand` is expanded.
    Spellings reachableFrom(CppTokens operand) const {
        Spellings seen;
        std::vector<CppToken> pending(operand.begin(), operand.end());
        while (!pending.empty()) {
            const CppToken token = std::move(pending.back());
            pending.pop_back();
            if (!seen.insert(token.text).second) {
                continue;
            }
            for (const auto& [name, bodies] : m_macros) {
                // Pasting can form the name of any macro.
                for (std::size_t i = 0; (token.is(name) || token.is("##")) && i < bodies.size(); ++i) {
                    pending.insert(pending.end(), bodies[i].begin(), bodies[i].end());
                }
            }
            if (token.isWord() && m_request.macroValues) {
                for (const std::string& value : m_request.macroValues(token.text)) {
                    std::ranges::move(cppTokens(value), std::back_inserter(pending));
                }
            }
        }
        return seen;
    }

    void includeComputed(File& file, CppTokens operand) {
        Spellings pieces = reachableFrom(operand);
        if (pieces.contains(".")) {
            pieces.insert("..");
        }
        Spellings names;
        for (const std::string& piece : pieces) {
            if (piece.size() > 2 && piece.front() == '"') {
                names.insert(piece.substr(1, piece.size() - 2));
            }
        }
        if (pieces.contains("#") || pieces.contains("<")) {
            for (const auto& folder : foldersFor(file)) {
                addSpellablePaths(folder.second, {}, pieces, names);
            }
        }
        for (const std::string& name : names) {
            include(file, name);
        }
    }

    /// Layout is left out, except where the preprocessor can see it.
    void appendCode(const File& file, std::string& code) const {
        int macroDepth = 0; // of parentheses in a macro's arguments, whose spacing '#' turns into text
        for (std::size_t i = 0; i < file.tokens.size(); ++i) {
            const CppToken& token = file.tokens[i];
            const CppToken& previous = file.tokens[i == 0 ? 0 : i - 1];
            const bool followsMacroName = i >= 2 && token.inDirective && file.tokens[i - 2].is("define");
            if (token.startsDirective || token.inDirective != previous.inDirective) {
                code += '\n';
            }
            if (token.spaceBefore && (macroDepth > 0 || (followsMacroName && token.is("(")))) {
                code += ' ';
            }
            if (m_usesLines || m_request.commandLineUsesLines) {
                code += std::to_string(token.line) + '@';
            }
            code += std::to_string(token.text.size()) + ':' + token.text;
            if (token.is("(") &&
                (macroDepth > 0 || (m_quotesArguments && !followsMacroName && m_macros.contains(previous.text)))) {
                ++macroDepth;
            } else if (token.is(")") && macroDepth > 0) {
                --macroDepth;
            }
        }
    }

    std::string digest() const {
        std::string digests;
        for (const File& file : m_files) {
            std::string code;
            appendCode(file, code);
            for (const std::string& link : file.links) {
                code += "\n>" + link;
            }
            digests += digestOf(code);
        }
        return digestOf(digests);
    }

    const ScanRequest& m_request;
    std::deque<File> m_files; // references stay valid as it grows
    std::map<Path, std::size_t> m_byPath;
    std::map<std::pair<Path, Path>, std::size_t> m_byIdentity;
    std::map<std::string, std::vector<CppTokens>> m_macros;
    std::vector<std::pair<File*, CppTokens>> m_computed;
    bool m_usesLines = false;
    bool m_quotesArguments = false;
};

} // namespace

Sources scanSources(const ScanRequest& request) {
    return SourceScanner(request).scan();
}

bool isToolchainFolder(const Path& folder) {
    std::error_code ignored;
    const auto holds = [&](const char* name) { return std::filesystem::exists(folder / name, ignored); };
    return folder == "/usr/include" || holds("hip/hip_version.h") || (holds("cuda_runtime.h") && holds("crt"));
}

} // namespace gridtune
