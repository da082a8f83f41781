#pragma once

#include "model/value.hpp"

namespace gridtune {

/// The text itself if it can name something in C++. Otherwise the nearest that can: "3d-fft" gives "_3d_fft", and
/// "class" gives "class_".
std::string toIdentifier(std::string_view text);
/// One identifier for each name, all distinct and none in `reserved`. Names that need no change get none.
std::vector<std::string> distinctIdentifiers(const std::vector<std::string>& names,
                                             const std::vector<std::string>& reserved = {});
/// ASCII only, whatever the locale.
std::string toUpperAscii(std::string_view text);

/// A C and C++ string literal that holds exactly these bytes.
std::string stringLiteral(std::string_view text);
/// Text that stays inside a one-line comment of either kind.
std::string commentText(std::string_view text);
/// The source with its comments turned into spaces, so that offsets and lines stay the same.
std::string blankComments(std::string_view source);

/// The C++ type that holds a set of values. Each can hold the ones before it.
enum class SourceType : std::uint8_t { Bool, Int, LongLong, Double, Text };
SourceType sourceTypeOf(const Value& value);
std::string_view sourceTypeName(SourceType type);
/// A literal of that type; its zero for a null value.
std::string sourceLiteral(const Value* value, SourceType type);

} // namespace gridtune
