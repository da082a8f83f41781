#pragma once

// JSON as programs really write it: with comments, trailing commas, and bare NaN and Infinity.

#include "model/value.hpp"

#include <memory>

namespace gridtune {

enum class JsonType : std::uint8_t { Missing, Null, Bool, Number, String, Array, Object };

/// A value in a JsonTree. Asking for what is not there gives a Missing value, so lookups can be chained. Range-for
/// visits an array's elements or an object's members, in the file's order.
class JsonValue {
public:
    class Iterator {
    public:
        explicit Iterator(const JsonValue* at) : m_at(at) {}
        const JsonValue& operator*() const { return *m_at; }
        void operator++() { m_at += m_at->m_extent; }
        bool operator==(const Iterator&) const = default;

    private:
        const JsonValue* m_at;
    };

    JsonValue() = default;
    /// Its members follow it in memory, so it is passed by reference only.
    JsonValue(const JsonValue&) = delete;
    JsonValue(JsonValue&&) = default;
    static const JsonValue& missing();

    JsonType type() const { return m_type; }
    /// False for Missing and Null.
    explicit operator bool() const { return m_type > JsonType::Null; }
    bool isObject() const { return m_type == JsonType::Object; }
    bool isArray() const { return m_type == JsonType::Array; }
    bool isString() const { return m_type == JsonType::String; }
    /// Its name, if it is a member.
    std::string_view key() const { return m_key; }
    const JsonValue& operator[](std::string_view key) const;
    Iterator begin() const { return Iterator(this + 1); }
    Iterator end() const { return Iterator(this + m_extent); }

    /// A string's content, or a number or bool as it was written. Otherwise empty.
    std::string_view text() const { return m_type >= JsonType::Array || !*this ? std::string_view() : m_text; }
    /// An array or object as it was written.
    std::string_view source() const { return m_text; }
    /// A number, or a string that holds one. It may be NaN or infinite.
    std::optional<double> number() const;
    std::optional<std::int64_t> integer() const;
    /// Of things that a device or a kernel has some of, such as compute units.
    std::optional<int> positiveCount() const;
    /// True for `true`, and for any number but 0.
    bool isTrue() const;
    /// Arrays, objects and numbers that are not finite become text. Empty for Missing and Null.
    std::optional<Value> value() const;
    /// The finite numbers of an array, each times `factor`.
    std::vector<double> numbers(double factor = 1) const;

private:
    friend class JsonTree;
    std::string_view m_key;
    std::string_view m_text;
    std::uint32_t m_extent = 1; // itself and all that it holds
    JsonType m_type = JsonType::Missing;
};

/// One parsed value.
class JsonTree {
public:
    enum class Outcome : std::uint8_t { Done, RanOut, Malformed };

    JsonTree() = default;
    /// Keeps a copy of the text. The root is Missing unless the text starts with a whole value.
    explicit JsonTree(std::string_view text);
    const JsonValue& root() const { return m_values.empty() ? JsonValue::missing() : m_values.front(); }
    const JsonValue& operator[](std::string_view key) const { return root()[key]; }

    /// Parses the value at `at` without copying it, and moves `at` behind it, or to the fault. The text must have a
    /// zero at `end`. A number that touches the end may have lost digits, so it counts as RanOut.
    Outcome parse(const char*& at, const char* end);
    /// What was wrong, after Malformed.
    const char* problem() const { return m_problem; }

    /// The first place that is neither space nor in a comment; `end` if a comment runs out.
    static const char* skipSpace(const char* at, const char* end);

private:
    bool parseValue(std::string_view key, int depth);
    bool parseMembers(bool keyed, int depth);
    bool parseString(std::string_view& text);
    bool parseWord(JsonValue& value);
    bool fail(const char* problem);

    std::vector<JsonValue> m_values;
    std::vector<std::unique_ptr<std::string>> m_kept; // the text, if it was copied, and strings that had escapes
    const char* m_at = nullptr;
    const char* m_end = nullptr;
    const char* m_problem = "";
};

} // namespace gridtune
