#include "gui/application.hpp"

#include "command_line/output.hpp"
#include "gui/language_menu.hpp"
#include "gui/pictures/plot_command.hpp"
#include "gui/report/report_command.hpp"
#include "gui/window_keeper.hpp"
#include "qt_text.hpp"
#include "spec/examples.hpp"
#include "support/version.hpp"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

namespace gridtune {
namespace {

int refuseToStart(const QString& message, int status) {
    std::cerr << "gridtune-gui: " << printable(message.toStdString()) << '\n';
    return status;
}

/// Returns what is wrong with the arguments, or nothing. Does not return after --help or --version.
QString parseWindowArguments(QCommandLineParser& parser, int argc, char** argv) {
    // This much works with no display.
    const QCoreApplication console(argc, argv);
    QStringList exampleNames;
    for (const Example& example : examples()) {
        exampleNames << toQString(example.name);
    }
    QStringList languageNames;
    for (const Language& language : languages) {
        languageNames << toQString(language.code);
    }
    parser.setApplicationDescription("The gridtune workbench. Opening a file never runs it.");
    parser.addPositionalArgument(
        "FILE", "Studies, benchmark results, profiles or folders of them, a spec, or a kernel.", "[FILE...]");
    parser.addOptions({{{"h", "help"}, "Print this help."},
                       {"version", "Print the version."},
                       {"example", "Start with this example running: " + exampleNames.join(", ") + ".", "NAME"},
                       {"defaults", "Each group's default config; 'rocrand' stands for rocRAND's.", "FILE"},
                       {"theme", "light or dark, instead of the desktop's.", "THEME"},
                       {"language", "Instead of the system's: " + languageNames.join(", ") + ".", "CODE"}});
    if (!parser.parse(QCoreApplication::arguments())) {
        return parser.errorText();
    }
    if (parser.isSet("help")) {
        parser.showHelp();
    }
    if (parser.isSet("version")) {
        parser.showVersion();
    }
    for (const auto& [option, choices] : {std::pair<QString, QStringList>{"example", exampleNames},
                                          {"theme", {"light", "dark"}},
                                          {"language", languageNames}}) {
        if (parser.isSet(option) && !choices.contains(parser.value(option))) {
            return QStringLiteral("--%1 takes one of: %2").arg(option, choices.join(", "));
        }
    }
    return {};
}

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

int showWindow(const QCommandLineParser& arguments, char* program) {
    int count = 1;
    char* argv[] = {program, nullptr};
    const QApplication application(count, argv);
    WindowKeeper keeper(findLanguage(arguments.value("language").toStdString()).value_or(preferredLanguage()));
    MainWindow& window = keeper.window();
    if (arguments.isSet("theme")) {
        window.theme().setTheme(arguments.value("theme") == u"dark" ? Theme::Dark : Theme::Light);
    }
    window.show();
    window.workbench().open(arguments.positionalArguments(), arguments.value("defaults").toStdString());
    if (arguments.isSet("example")) {
        window.workbench().runExample(arguments.value("example"));
    }
    return QApplication::exec();
}

} // namespace

int runWorkbench(int argc, char** argv) {
    if (argc > 1 && (std::string_view(argv[1]) == "plot" || std::string_view(argv[1]) == "report")) {
        const Command commands[] = {plotCommand(), reportCommand()};
        return runCommandLine(commands, argc, argv);
    }
    QCoreApplication::setOrganizationName(QStringLiteral("gridtune"));
    QCoreApplication::setApplicationName(QStringLiteral("gridtune"));
    QCoreApplication::setApplicationVersion(QLatin1String(version()));
    QCommandLineParser arguments;
    if (const QString problem = parseWindowArguments(arguments, argc, argv); !problem.isEmpty()) {
        return refuseToStart(problem, exitBadInput);
    }
    if (!hasDisplay()) {
        return refuseToStart("there is no display. 'gridtune --help' lists what works in a terminal.", exitFailed);
    }
    return showWindow(arguments, argv[0]);
}

} // namespace gridtune
