#include "support/registry.hpp"

#include "support/files.hpp"

#include <iostream>
#include <map>

namespace gridtune::test {
namespace {

std::map<std::string, TestFactory>& registeredTests() {
    static std::map<std::string, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, TestFactory factory) {
    const std::string name = Path(file).filename().string();
    return registeredTests().emplace(name.substr(0, name.rfind("_test.cpp")), factory).second;
}

int runTests(int argc, char** argv) {
    if (argc < 2) {
        int failures = 0;
        for (const auto& [name, factory] : registeredTests()) {
            failures += QTest::qExec(factory().get(), argc, argv);
        }
        return failures == 0 ? 0 : 1;
    }
    const auto found = registeredTests().find(argv[1]);
    if (found == registeredTests().end()) {
        std::cerr << "no test is registered as " << argv[1] << '\n';
        return 2;
    }
    argv[1] = argv[0];
    return QTest::qExec(found->second().get(), argc - 1, argv + 1) == 0 ? 0 : 1;
}

void isolateFromUser() {
    static const TemporaryFolder home;
    qunsetenv("GRIDTUNE_CACHE_DIR");
    qunsetenv("LANGUAGE");
    qputenv("LC_ALL", "C.UTF-8");
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(variable, (home.path() / variable).c_str());
    }
    qputenv("XDG_RUNTIME_DIR", home.path().c_str());
}

} // namespace gridtune::test
