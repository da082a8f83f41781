#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridtune {

inline constexpr int protocolVersion = 2;

/// A worker's first line. Text before it, such as a login banner, is skipped.
struct Greeting {
    int protocol = 0;
    std::string version;
    std::string host;
    int cores = 1; // that it may use
};

Greeting ownGreeting();
std::string encodeGreeting(const Greeting& greeting);
/// Empty if the line holds none.
std::optional<Greeting> greetingIn(std::string_view line);
/// Throws Error, which starts with `who`.
void requireSameVersion(const Greeting& greeting, const std::string& who);

} // namespace gridtune
