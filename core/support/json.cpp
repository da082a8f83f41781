#include "support/json.hpp"

#include "model/error.hpp"

#include <nlohmann/json.hpp>

namespace gridtune {
namespace {

/// The library copies and prints values by recursion, so depth could overflow the stack.
void refuseDeepNesting(std::string_view text) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        at += letter == '\\' ? 1 : 0;
        quoted = quoted != (letter == '"');
        depth += quoted ? 0 : letter == '[' || letter == '{' ? 1 : letter == ']' || letter == '}' ? -1 : 0;
        if (depth > 200) {
            throw Error("the JSON is nested too deeply");
        }
    }
}

} // namespace

Json parseJson(std::string_view text) {
    refuseDeepNesting(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& problem) {
        throw Error(problem.what());
    }
}

std::string dumpJson(const Json& document, int indent) {
    return document.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json toJson(const Value& value) {
    return std::visit([](const auto& held) { return Json(held); }, value);
}

Json toJson(const Fields& fields) {
    Json object = Json::object();
    for (const Field& field : fields) {
        object[field.name] = toJson(field.value);
    }
    return object;
}

Value valueFromJson(const Json& value) {
    if (value.is_boolean()) {
        return value.get<bool>();
    }
    if (value.is_number_integer() && !(value.is_number_unsigned() && value.get<std::uint64_t>() > INT64_MAX)) {
        return value.get<std::int64_t>();
    }
    if (value.is_number()) {
        return value.get<double>();
    }
    if (value.is_string()) {
        return value.get<std::string>();
    }
    throw Error(std::string("expected a number, a bool or text, but found ") + value.type_name());
}

Fields fieldsFromJson(const Json& object) {
    Fields fields;
    fields.reserve(object.size());
    for (const auto& [name, value] : object.items()) {
        fields.push_back({name, valueFromJson(value)});
    }
    return fields;
}

} // namespace gridtune
