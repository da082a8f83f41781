#include "export/header_record.hpp"

#include "support/characters.hpp"
#include "support/hash.hpp"
#include "support/json.hpp"
#include "support/json_figures.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace gridtune {
namespace {

constexpr int recordVersion = 1;
constexpr std::string_view recordOpening = "<gridtune-record>";
constexpr std::string_view recordClosing = "<gridtune-record-end>";

template <typename Number>
std::optional<Number> numberIfAny(const Json& value) {
    if (std::is_integral_v<Number> && value.is_number_float()) {
        throw Error("expected a whole number");
    }
    return value.is_null() ? std::nullopt : std::optional(value.get<Number>());
}

Json fieldsOrNull(const Fields& fields) {
    return fields.empty() ? Json() : toJson(fields);
}

Fields fieldsIfAny(const Json& value) {
    if (!value.is_null() && !value.is_object()) {
        throw Error("expected an object");
    }
    return value.is_null() ? Fields{} : fieldsFromJson(value);
}

Json entryToJson(const HeaderEntry& entry) {
    Json object = Json::object();
    object["arch"] = entry.target.arch;
    object["device"] = entry.target.device;
    object["label"] = entry.target.label;
    object["cu_count"] = heldOrNull(entry.target.cuCount);
    object["config"] = fieldsOrNull(entry.config);
    object["picked"] = entry.picked;
    object["baseline"] = entry.overDefault ? "default" : "case_best";
    object["mean_speedup"] = heldOrNull(entry.meanSpeedup);
    object["worst_speedup"] = heldOrNull(entry.worstSpeedup);
    object["worst_case"] = fieldsOrNull(entry.worstCase);
    for (const HeaderCase& served : entry.cases) {
        Json& row = object["cases"].emplace_back(Json::object());
        row["case"] = toJson(served.workload);
        row["config"] = toJson(served.config);
        row["loss"] = served.loss;
    }
    return object;
}

HeaderEntry entryFromJson(const Json& object) {
    HeaderEntry entry{.target = {object.at("arch").get<std::string>(), object.at("device").get<std::string>(),
                                 object.at("label").get<std::string>(), numberIfAny<int>(object.at("cu_count"))},
                      .config = fieldsIfAny(object.at("config")),
                      .picked = object.at("picked").get<bool>(),
                      .overDefault = object.at("baseline") == "default",
                      .meanSpeedup = numberIfAny<double>(object.at("mean_speedup")),
                      .worstSpeedup = numberIfAny<double>(object.at("worst_speedup")),
                      .worstCase = fieldsIfAny(object.at("worst_case"))};
    if (object.contains("cases")) {
        for (const Json& row : object.at("cases")) {
            entry.cases.push_back(
                {fieldsIfAny(row.at("case")), fieldsIfAny(row.at("config")), row.at("loss").get<double>()});
        }
    }
    if (entry.target.arch.empty() || (entry.config.empty() && entry.cases.empty())) {
        throw Error("an entry is empty");
    }
    return entry;
}

Json contentToJson(const HeaderContent& content) {
    Json document = Json::object();
    document["gridtune_export"] = recordVersion;
    document["group"] = content.group;
    document["parameters"] = content.parameters;
    document["default"] = fieldsOrNull(content.defaultConfig);
    for (const HeaderEntry& entry : content.entries) {
        document["targets"].push_back(entryToJson(entry));
    }
    return document;
}

/// `code` is the digest that the record must hold for the file to count as unedited.
std::optional<EarlierExport> readDocument(std::string_view text, const std::string& code) {
    try {
        const Json document = parseJson(text);
        if (document.at("gridtune_export") != recordVersion) {
            return std::nullopt;
        }
        HeaderContent content{.group = document.at("group").get<std::string>(),
                              .parameters = document.at("parameters").get<std::vector<std::string>>(),
                              .defaultConfig = fieldsIfAny(document.at("default"))};
        for (const Json& entry : document.at("targets")) {
            content.entries.push_back(entryFromJson(entry));
        }
        return EarlierExport{std::move(content), document.value("code", "") != code};
    } catch (const Json::exception&) {
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Of the names and numbers alone: formatters also move comments, and add braces and commas.
std::string digestOfCode(std::string_view source) {
    std::string code = blankComments(source);
    std::erase_if(code, [](char c) { return !characters::isWordPart(c) && c != '-' && c != '.'; });
    return digestOf(code).substr(0, 16);
}

std::string percentEncoded(std::string_view text) {
    std::string encoded;
    for (const char character : text) {
        const bool plain = characters::isWordPart(character) ||
                           std::string_view("{}[]\":,.-+").find(character) != std::string_view::npos;
        encoded += plain ? std::string(1, character) : fmt::format("%{:02X}", static_cast<unsigned char>(character));
    }
    return encoded;
}

std::string percentDecoded(std::string encoded) {
    std::erase_if(encoded, [](char c) { return c <= ' ' || c == '/' || c == '*'; });
    std::string text;
    for (std::size_t at = 0; at < encoded.size(); ++at) {
        auto byte = static_cast<unsigned char>(encoded[at]);
        if (byte == '%' && at + 2 < encoded.size()) {
            std::from_chars(&encoded[at + 1], &encoded[at + 3], byte, 16);
            at += 2;
        }
        text += static_cast<char>(byte);
    }
    return text;
}

} // namespace

std::string renderJsonHeader(const HeaderContent& content) {
    return dumpJson(contentToJson(content), 2) + "\n";
}

std::string withRecord(const std::string& source, const HeaderContent& content) {
    Json document = contentToJson(content);
    document["code"] = digestOfCode(source);
    const std::string record = percentEncoded(dumpJson(document));
    std::string text =
        fmt::format("{}\n/* The next export reads this to keep the entries above. {}\n", source, recordOpening);
    constexpr std::size_t width = 112;
    for (std::size_t at = 0; at < record.size(); at += width) {
        text += " * " + record.substr(at, width) + "\n";
    }
    return fmt::format("{} * {} */\n", text, recordClosing);
}

std::optional<EarlierExport> readJsonHeader(std::string_view text) {
    return readDocument(text, "");
}

std::optional<EarlierExport> readRecord(std::string_view text) {
    const std::size_t closing = text.rfind(recordClosing);
    const std::size_t opening = text.rfind(recordOpening, closing);
    if (closing == std::string_view::npos || opening == std::string_view::npos) {
        return std::nullopt;
    }
    const std::size_t start = opening + recordOpening.size();
    return readDocument(percentDecoded(std::string(text.substr(start, closing - start))), digestOfCode(text));
}

} // namespace gridtune
