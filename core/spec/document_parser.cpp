#include "spec/document.hpp"
#include "spec/expression_tokens.hpp"
#include "spec/wording.hpp"
#include "support/characters.hpp"
#include "support/json.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace gridtune {
namespace {

constexpr int deepestDocument = 64;
/// A parsed expression takes some hundred times the room of its text.
constexpr std::size_t mostDocumentText = 2U << 20U;

class DocumentParser {
public:
    DocumentParser(std::string_view text, const std::string& file) : m_text(text), m_here{file, 1, 1} {}

    DocumentNode whole() {
        DocumentNode root = value("", 0);
        skipBlanks();
        if (m_at < m_text.size()) {
            failExpecting("nothing after the last '}'");
        }
        return root;
    }

private:
    char peek() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }
    bool sees(std::string_view text) const { return m_text.substr(m_at).starts_with(text); }
    [[noreturn]] void fail(const std::string& message) const { throw InputError(m_here, message); }
    [[noreturn]] void failExpecting(const std::string& what) const {
        const std::string_view rest = m_text.substr(m_at, 24);
        const bool isBinary = static_cast<unsigned char>(peek()) < ' ';
        fail("expected " + what + ", but found " +
             (rest.empty() ? "the end of the file"
              : isBinary   ? "a control character"
                           : inQuotes(rest.substr(0, rest.find_first_of("\r\n")))));
    }

    /// Columns count characters, as editors do.
    void advanceTo(std::size_t end) {
        for (; m_at < std::min(end, m_text.size()); ++m_at) {
            if (m_text[m_at] == '\n') {
                ++m_here.line;
                m_here.column = 1;
            } else if ((static_cast<unsigned char>(m_text[m_at]) & 0xC0U) != 0x80U) {
                ++m_here.column;
            }
        }
    }

    void skipBlanks() {
        while (true) {
            if (characters::isBlank(peek())) {
                advanceTo(m_at + 1);
            } else if (sees("//")) {
                advanceTo(m_text.find('\n', m_at));
            } else if (sees("/*")) {
                const std::size_t end = m_text.find("*/", m_at + 2);
                if (end == std::string_view::npos) {
                    fail("this comment is never closed; add '*/'");
                }
                advanceTo(end + 2);
            } else {
                return;
            }
        }
    }

    bool accept(char symbol) {
        skipBlanks();
        const bool seen = peek() == symbol;
        advanceTo(m_at + (seen ? 1 : 0));
        return seen;
    }

    DocumentNode value(const std::string& key, int depth) {
        skipBlanks();
        if (depth > deepestDocument) {
            fail("this is nested too deeply for a spec");
        }
        if (++m_values > mostDocumentValues) {
            fail("this has too many values for a spec; put data in a .npy file");
        }
        DocumentNode node{.place = {m_here, key.substr(0, 200)}};
        if (accept('{')) {
            node.kind = DocumentNode::Kind::Object;
            members(node, depth);
        } else if (accept('[')) {
            node.kind = DocumentNode::Kind::List;
            for (bool more = !accept(']'); more; more = continues(']')) {
                node.items.push_back(value(node.place.key + "[" + std::to_string(node.items.size()) + "]", depth + 1));
            }
        } else if (peek() == '"') {
            node.kind = DocumentNode::Kind::Text;
            node.text = quotedText();
            m_textBytes += node.text.size();
            if (m_textBytes > mostDocumentText) {
                node.place.fail("the texts and expressions of a spec may hold at most 2 MiB in all; shorten them");
            }
        } else {
            bareWord(node);
        }
        return node;
    }

    void members(DocumentNode& object, int depth) {
        std::map<std::string, int> lineOfKey;
        for (bool more = !accept('}'); more; more = continues('}')) {
            if (peek() != '"') {
                failExpecting("a key in double quotes");
            }
            const Location start = m_here;
            const std::string name = quotedText();
            if (const auto [earlier, isNew] = lineOfKey.try_emplace(name, start.line); !isNew) {
                Place{start, object.place.key}.fail("the key " + inQuotes(name) + " is already on line " +
                                                    std::to_string(earlier->second) + "; remove one of the two");
            }
            if (!accept(':')) {
                failExpecting("':' after the key");
            }
            const std::string& parent = object.place.key;
            DocumentNode& member =
                object.items.emplace_back(value(parent.empty() ? name : parent + "." + name, depth + 1));
            member.name = name;
            member.nameLine = start.line;
            member.nameColumn = start.column;
        }
    }

    bool continues(char closer) {
        if (accept(closer)) {
            return false;
        }
        const Location comma = m_here;
        if (!accept(',')) {
            failExpecting(std::string("',' or '") + closer + "'");
        }
        if (accept(closer)) {
            throw InputError(comma, std::string("JSON allows no comma before '") + closer + "'; remove it");
        }
        return true;
    }

    std::string quotedText() {
        std::size_t end = m_at + 1;
        for (; end < m_text.size() && m_text[end] != '"' && m_text[end] != '\n'; ++end) {
            end += m_text[end] == '\\' ? 1 : 0;
        }
        if (end >= m_text.size() || m_text[end] != '"') {
            fail("this text is not closed on its line; add '\"'");
        }
        std::string text;
        try {
            text = parseJson(m_text.substr(m_at, end + 1 - m_at)).get<std::string>();
        } catch (const Error&) {
            fail(R"(this text is not valid JSON; write a backslash as \\ and a tab as \t, and save the file as UTF-8)");
        }
        if (text.find('\0') != std::string::npos) {
            fail("this text holds a null character; remove it");
        }
        advanceTo(end + 1);
        return text;
    }

    void bareWord(DocumentNode& node) {
        const std::string_view word = m_text.substr(m_at, m_text.find_first_of(",]}/ \t\r\n", m_at) - m_at);
        if (word == "true" || word == "false") {
            node.kind = DocumentNode::Kind::Bool;
            node.scalar = boolOperand(word == "true");
        } else if (word != "null") {
            const bool negative = word.starts_with('-');
            const std::string_view digits = word.substr(negative ? 1 : 0);
            const bool plain = !digits.empty() && characters::isDigit(digits[0]) &&
                               digits.find_first_not_of("0123456789.eE+-") == std::string_view::npos;
            const auto number = plain ? numberLiteral(digits) : std::nullopt;
            if (!number || (negative && number->kind == Operand::Kind::Unsigned && number->integer != INT64_MIN)) {
                failExpecting(plain ? "a number that fits 64 bits"
                                    : "a value (text and expressions need double quotes)");
            }
            node.kind = DocumentNode::Kind::Number;
            node.scalar = !negative ? *number
                          : number->kind == Operand::Kind::Real
                              ? realOperand(-number->real)
                              : integerOperand(static_cast<std::int64_t>(-numberOf(*number)));
        }
        advanceTo(m_at + word.size());
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    Location m_here;
    std::size_t m_values = 0;
    std::size_t m_textBytes = 0;
};

} // namespace

DocumentNode parseDocument(std::string_view text, const std::string& file) {
    return DocumentParser(text, file).whole();
}

} // namespace gridtune
