#include "cli/commands.hpp"

#include "command_line/output.hpp"
#include "model/error.hpp"
#include "spec/examples.hpp"
#include "support/shell_words.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace gridtune {
namespace {

struct ExampleOptions {
    std::string name;
    std::string folder;
    bool json = false;
};

void listExamples(const ExampleOptions& options) {
    if (!options.folder.empty()) {
        throw InputError("name the example to unpack, as in 'gridtune example triad -o DIR'");
    }
    Json entries = Json::array();
    std::vector<std::vector<std::string>> rows{{"example", "what it tunes"}};
    for (const Example& example : examples()) {
        entries.push_back({{"name", example.name}, {"description", example.description}});
        rows.push_back({example.name, example.description});
    }
    if (options.json) {
        printJson({{"examples", entries}});
        return;
    }
    printTable(rows);
    std::cout << "\nUnpack one with: gridtune example NAME [-o DIR]\n";
}

void unpackNamedExample(const ExampleOptions& options) {
    const Path spec = unpackExample(options.name, options.folder.empty() ? "." : options.folder).lexically_normal();
    const Path source = Path(spec).replace_extension(".hip");
    if (options.json) {
        printJson({{"name", options.name}, {"spec", spec.string()}, {"source", source.string()}});
        return;
    }
    std::cout << printable("The kernel is " + source.string() + " and its spec is " + spec.string() +
                           ". Tune it with:\n  gridtune sweep " + shellWord(spec.string()) + " -o " + options.name +
                           ".gridtune\n");
}

} // namespace

Command exampleCommand() {
    const auto options = std::make_shared<ExampleOptions>();
    return {"example",
            "List the built-in examples, or unpack one",
            {{"NAME", &options->name, "The example to unpack; files that exist are kept"},
             {"-o,--output", &options->folder, "The folder to unpack into (default: the current one)"},
             jsonOption(&options->json)},
            [options] {
                (options->name.empty() ? listExamples : unpackNamedExample)(*options);
                return exitDone;
            }};
}

} // namespace gridtune
