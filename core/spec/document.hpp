#pragma once

// JSON with comments, read so that each value knows its place. A general JSON library forgets places, and keeps only
// the last of two equal keys.

#include "spec/operand.hpp"
#include "support/files.hpp"

namespace gridtune {

/// Where something stands in a spec.
struct Place {
    Location location;
    std::string key; // "arguments[2].count"

    /// Throws InputError.
    [[noreturn]] void fail(const std::string& message) const;
};

inline constexpr std::size_t mostDocumentValues = 500'000;

struct DocumentNode {
    enum class Kind : std::uint8_t { Null, Bool, Number, Text, List, Object };
    Kind kind = Kind::Null;
    Place place;
    Operand scalar; // of a Bool or a Number
    std::string text;
    std::vector<DocumentNode> items; // of a List or an Object, in the file's order
    std::string name;                // of an Object's member
    int nameLine = 0;
    int nameColumn = 0;

    bool isText() const { return kind == Kind::Text; }
    bool isList() const { return kind == Kind::List; }
    bool isObject() const { return kind == Kind::Object; }
    /// Null if this is no object, or has no such member.
    const DocumentNode* find(std::string_view key) const;

    // These throw InputError unless the node is what they ask for. `expected` describes it, with an example.
    const std::string& asText(std::string_view expected = "text in quotes") const;
    const std::vector<DocumentNode>& asList(std::string_view expected) const;
    const std::vector<DocumentNode>& asObject(std::string_view expected) const;
    const DocumentNode& require(std::string_view key, std::string_view example) const;
    /// Requires an object with no other keys than these.
    void allowKeys(const std::vector<std::string>& keys) const;

    [[noreturn]] void failExpecting(std::string_view expected) const;
    [[noreturn]] void failAtName(const std::string& message) const;
};

/// The bytes of a spec or a T1 file, unpacked. Throws InputError.
std::string readDocumentFile(const Path& path);
/// `text` is UTF-8. Throws InputError.
DocumentNode parseDocument(std::string_view text, const std::string& file);

} // namespace gridtune
