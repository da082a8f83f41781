#include "run/channel/messages.hpp"

#include "support/json.hpp"

#include <boost/beast/core/detail/base64.hpp>
#include <nlohmann/json.hpp>

namespace gridtune {
namespace {

/// Text that need not be UTF-8: images, file data, and users' sources.
struct Bytes {
    std::string& content;
};

// Each members() lists a type's members once, for both directions.
// clang-format off
void members(Field& x, auto& f) { f("name", x.name), f("value", x.value); }
void members(SensorSample& x, auto& f) { f("at", x.unixSeconds), f("timing", x.timing), f("throttle", x.throttle), f("values", x.values); }
void members(EnergyReading& x, auto& f) { f("mj", x.millijoules), f("w", x.watts); }
void members(DeviceInfo& x, auto& f) {
    f("id", x.id), f("backend", x.backend), f("name", x.name), f("arch", x.arch), f("compile_arch", x.compileArch);
    f("runtime", x.runtime), f("cu_count", x.cuCount), f("warp_size", x.warpSize), f("max_block_size", x.maxBlockSize);
    f("max_block", x.maxBlock), f("max_grid", x.maxGrid), f("max_shared_bytes", x.maxSharedBytes);
    f("memory_bytes", x.memoryBytes), f("pci_address", x.pciAddress), f("machine", x.machine);
}
void members(UnavailableBackend& x, auto& f) { f("backend", x.backend), f("reason", x.reason); }
void members(DeviceList& x, auto& f) { f("devices", x.devices), f("unavailable", x.unavailable); }
void members(SourceFile& x, auto& f) { f("path", Bytes{x.path}), f("text", Bytes{x.text}); }
void members(Sources& x, auto& f) { f("files", x.files), f("include_dirs", x.includeDirs), f("digest", x.digest); }
void members(Define& x, auto& f) { f("name", x.name), f("value", x.value); }
void members(Build& x, auto& f) {
    f("functions", x.functions), f("symbols", x.symbols), f("defines", x.defines), f("options", x.options);
    f("compiler", x.compiler);
}
void members(Launch& x, auto& f) { f("grid", x.grid), f("block", x.block), f("shared_bytes", x.sharedBytes); }
void members(KernelCall& x, auto& f) { f("function", x.function), f("launch", x.launch); }
void members(std::pair<Value, Value>& x, auto& f) { f("low", x.first), f("high", x.second); }
void members(Fill& x, auto& f) { f("kind", x.kind), f("value", x.value), f("range", x.range), f("data", x.dataDigest); }
void members(Argument& x, auto& f) {
    f("name", x.name), f("kind", x.kind), f("type", x.type), f("count", x.count), f("role", x.role), f("fill", x.fill);
    f("fields", x.fields);
}
void members(Job& x, auto& f) {
    f("build", x.build), f("kernel", x.kernel), f("setup", x.setup), f("arguments", x.arguments), f("symbols", x.symbols);
}
void members(Resources& x, auto& f) {
    f("registers", x.registers), f("accumulator_registers", x.accumulatorRegisters), f("spills", x.spills);
    f("scalar_registers", x.scalarRegisters), f("shared_bytes", x.sharedBytes), f("scratch_bytes", x.scratchBytes);
    f("wave_size", x.waveSize), f("simds_per_block", x.simdsPerBlock);
}
void members(KernelParameter& x, auto& f) {
    f("kind", x.kind), f("size", x.size), f("pointee_kind", x.pointeeKind), f("pointee_size", x.pointeeSize);
}
void members(CompiledKernel& x, auto& f) {
    f("function", x.function), f("symbol", x.symbol), f("parameters", x.parameters), f("resources", x.resources);
    f("max_block_size", x.maxBlockSize);
}
void members(CompiledSymbol& x, auto& f) { f("name", x.name), f("symbol", x.symbol); }
void members(Binary& x, auto& f) { f("image", Bytes{x.image}), f("kernels", x.kernels), f("symbols", x.symbols), f("log", x.log); }
void members(Tolerance& x, auto& f) { f("rtol", x.relative), f("atol", x.absolute); }
void members(SamplingPlan& x, auto& f) {
    f("min_samples", x.minSamples), f("max_samples", x.maxSamples), f("precision", x.precision), f("seconds", x.seconds);
    f("slow_seconds", x.slowSeconds);
}
void members(RunnableJob& x, auto& f) { f("job", x.job), f("binary", x.binaryKey); }
void members(Trial& x, auto& f) { f("subject", x.subject), f("reference", x.reference); }
void members(ListDevices& x, auto& f) { f("backend", x.backend); }
void members(OpenCompiler& x, auto& f) { f("backend", x.backend), f("arch", x.arch), f("sources", x.sources); }
void members(Compile& x, auto& f) { f("build", x.build); }
void members(OpenDevice& x, auto& f) { f("id", x.id); }
void members(PutBinary& x, auto& f) { f("key", x.key), f("binary", x.binary); }
void members(PutData& x, auto& f) { f("digest", x.digest), f("bytes", Bytes{x.bytes}); }
void members(DropBinaries& /*x*/, auto& /*f*/) {}
void members(Measure& x, auto& f) {
    f("trials", x.trials), f("tolerance", x.tolerance), f("sampling", x.sampling), f("timeout_s", x.timeoutSeconds);
    f("warm_cache", x.warmCache), f("energy_runs", x.energyRuns), f("energy_s", x.energySeconds);
}
void members(TrialResult& x, auto& f) {
    f("samples", x.samples), f("compared", x.compared), f("warnings", x.warnings), f("throttled", x.throttled);
    f("energy", x.energy), f("sensors", x.sensors);
}
void members(MetricRule& x, auto& f) { f("name", x.name), f("kind", x.kind), f("text", x.text); }
void members(Invocation& x, auto& f) { f("argv", x.argv), f("env", x.environment), f("cwd", x.folder); }
void members(RunCommand& x, auto& f) {
    f("command", x.invocation), f("spec_folder", Bytes{x.specFolder}), f("device", x.device), f("metrics", x.rules);
    f("timeout_s", x.timeoutSeconds), f("watched", x.watched), f("energy", x.metersEnergy);
}
void members(CommandResult& x, auto& f) {
    f("status", x.status), f("problem", x.problem), f("transient", x.transient), f("exit_status", x.exitStatus);
    f("output", x.output), f("values", x.values), f("throttled", x.throttled), f("energy", x.energy), f("sensors", x.sensors);
}
void members(CommandFile& x, auto& f) { f("role", x.role), f("cwd", x.folder), f("word", x.word), f("path", x.searchPath); }
void members(DigestFiles& x, auto& f) { f("spec_folder", Bytes{x.specFolder}), f("files", x.files); }
void members(FileDigests& x, auto& f) { f("digests", x.digests); }
void members(Failure& x, auto& f) {
    f("status", x.status), f("message", x.message), f("of_spec", x.ofSpec), f("of_reference", x.ofReference);
    f("transient", x.transient), f("ends_worker", x.endsWorker);
}
void members(Done& /*x*/, auto& /*f*/) {}
// clang-format on

constexpr std::array requestNames{"list_devices", "open_compiler", "compile", "open_device", "put_binary",
                                  "put_data",     "drop_binaries", "measure", "run_command", "digest_files"};
constexpr std::array replyNames{"done", "failure", "devices", "compiler", "binary", "results", "command", "digests"};

template <typename T>
concept Plain = std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, std::string>;
template <typename T>
concept Optional = requires(T value) { value.has_value(); };

namespace base64 = boost::beast::detail::base64;

template <typename T>
Json toMessage(T& value) {
    if constexpr (Plain<T>) {
        return value;
    } else if constexpr (std::is_same_v<T, Value>) {
        // JSON has no infinities.
        const double* real = std::get_if<double>(&value);
        return real != nullptr && !std::isfinite(*real) ? Json{{"real", toText(value)}} : toJson(value);
    } else if constexpr (std::is_same_v<T, Bytes>) {
        std::string text(base64::encoded_size(value.content.size()), '\0');
        base64::encode(text.data(), value.content.data(), value.content.size());
        return text;
    } else if constexpr (Optional<T>) {
        return value ? toMessage(*value) : Json();
    } else if constexpr (std::ranges::range<T>) {
        Json list = Json::array();
        for (auto& element : value) {
            list.push_back(toMessage(element));
        }
        return list;
    } else {
        // An ordered object copies its members whenever it grows.
        Json object = Json::object();
        auto& entries = object.get_ref<Json::object_t&>();
        entries.reserve(16);
        const auto add = [&](const char* name, auto&& member) { entries.emplace_back(name, toMessage(member)); };
        members(value, add);
        return object;
    }
}

template <typename T>
void fromMessage(const Json& json, T& value) {
    if constexpr (Plain<T>) {
        if (json.is_number_float() && !std::is_floating_point_v<T>) {
            throw Error("a fraction stands where a whole number belongs");
        }
        json.get_to(value);
    } else if constexpr (std::is_same_v<T, Value>) {
        value = json.is_object() ? Value(std::stod(json.at("real").get<std::string>())) : valueFromJson(json);
    } else if constexpr (std::is_same_v<T, Bytes>) {
        const auto& text = json.get_ref<const std::string&>();
        value.content.resize(base64::decoded_size(text.size()) + 3);
        value.content.resize(base64::decode(value.content.data(), text.data(), text.size()).first);
    } else if constexpr (Optional<T>) {
        if (!json.is_null()) {
            fromMessage(json, value.emplace());
        }
    } else if constexpr (std::ranges::range<T>) {
        if constexpr (requires { value.resize(0); }) {
            value.resize(json.size());
        }
        for (std::size_t i = 0; i < value.size(); ++i) {
            fromMessage(json.at(i), value[i]);
        }
    } else {
        const auto take = [&](const char* name, auto&& member) { fromMessage(json.at(name), member); };
        members(value, take);
    }
}

template <typename Variant, std::size_t Count>
std::string encodeMessage(const Variant& message, const std::array<const char*, Count>& names) {
    static_assert(Count == std::variant_size_v<Variant>);
    Json line = Json::object();
    // members() needs writable values for decoding. Encoding only reads them.
    line[names[message.index()]] =
        std::visit([](auto& held) { return toMessage(held); }, const_cast<Variant&>(message));
    return dumpJson(line);
}

template <typename Variant, std::size_t Index = 0, std::size_t Count>
Variant decodeAlternative(const Json& line, const std::array<const char*, Count>& names) {
    if constexpr (Index == Count) {
        throw Error("unknown kind of message");
    } else {
        if (!line.contains(names[Index])) {
            return decodeAlternative<Variant, Index + 1>(line, names);
        }
        Variant message(std::in_place_index<Index>);
        fromMessage(line[names[Index]], std::get<Index>(message));
        return message;
    }
}

template <typename Variant, std::size_t Count>
Variant decodeMessage(std::string_view line, const std::array<const char*, Count>& names) {
    try {
        return decodeAlternative<Variant>(parseJson(line), names);
    } catch (const std::exception& problem) {
        throw Error(std::string("a message between gridtune and its worker is malformed: ") + problem.what());
    }
}

} // namespace

std::string encodeRequest(const Request& request) {
    return encodeMessage(request, requestNames);
}

Request decodeRequest(std::string_view line) {
    return decodeMessage<Request>(line, requestNames);
}

std::string encodeReply(const Reply& reply) {
    return encodeMessage(reply, replyNames);
}

Reply decodeReply(std::string_view line) {
    return decodeMessage<Reply>(line, replyNames);
}

} // namespace gridtune
