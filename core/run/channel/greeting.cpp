#include "run/channel/greeting.hpp"

#include "formats/input/json_value.hpp"
#include "model/error.hpp"
#include "support/json.hpp"
#include "support/system_files.hpp"
#include "support/version.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sys/utsname.h>

#include <algorithm>

namespace gridtune {

Greeting ownGreeting() {
    utsname system{};
    ::uname(&system);
    return {protocolVersion, std::string(version()), system.nodename, usableCores()};
}

std::string encodeGreeting(const Greeting& greeting) {
    return dumpJson({{"gridtune_worker", greeting.protocol},
                     {"version", greeting.version},
                     {"host", greeting.host},
                     {"cores", greeting.cores}});
}

std::optional<Greeting> greetingIn(std::string_view line) {
    const std::size_t start = line.find("{\"gridtune_worker\":");
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    const JsonTree fields(line.substr(start));
    return Greeting{static_cast<int>(fields["gridtune_worker"].integer().value_or(0)),
                    std::string(fields["version"].text()), std::string(fields["host"].text()),
                    static_cast<int>(std::clamp<std::int64_t>(fields["cores"].integer().value_or(1), 1, 4096))};
}

void requireSameVersion(const Greeting& greeting, const std::string& who) {
    if (greeting.protocol != protocolVersion || greeting.version != version()) {
        throw Error(
            fmt::format("{} is gridtune {} (protocol {}), and this is gridtune {} (protocol {}). Use one version "
                        "for both: copy this one there, and name it with --worker-path.",
                        who, greeting.version.empty() ? "of an unknown version" : greeting.version, greeting.protocol,
                        version(), protocolVersion));
    }
}

} // namespace gridtune
