#include "tests/benchmarks/bench.hpp"

#include <QApplication>
#include <QCommandLineParser>
#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <iostream>

namespace searchlab::bench {

void Trial::score(const QString& figure, double value, const QString& unit, std::optional<Target> target) {
    state_.counters[figure.toStdString()] = value;
    QStringList row{"  " + figure,
                    QString::number(value, 'f',
                                    value < 10    ? 2
                                    : value < 100 ? 1
                                                  : 0),
                    unit, "", ""};
    if (target) {
        row[3] = (target->isCeiling ? "at most " : "at least ") + QString::number(target->value);
        row[4] = (target->isCeiling ? value <= target->value : value >= target->value) ? "met" : "MISSED";
    }
    scoreboard_.rows << row;
}

double takePeakMegabytes() {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : "";
    if (QFile reset("/proc/self/clear_refs"); reset.open(QIODevice::WriteOnly)) {
        reset.write("5");
    }
    return QRegularExpression(R"(VmHWM:\s*(\d+))").match(text).captured(1).toDouble() / 1024;
}

void require(bool holds, const QString& claim) {
    if (!holds) {
        throw std::runtime_error("It is not true that " + claim.toStdString());
    }
}

namespace {

void addOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        "Measures Search Lab, beside any peers given. Google Benchmark's own options, "
        "such as --benchmark_filter=REGEX, work too.");
    parser.addHelpOption();
    parser.addOptions({{"korf", "Korf's hundred boards, instead of seeded ones.", "korf100.tsv"},
                       {"ssearch", "Burns's solver.", "PROGRAM"},
                       {"slidy", "A program around slidy's 4x4 solver.", "PROGRAM"},
                       {"map", "A MovingAI map, with its scenario beside it as MAP.scen.", "MAP"},
                       {"warthog", "The grid solver, for --map.", "PROGRAM"},
                       {"rounds", "How often rivals take turns; the best time counts.", "N", "3"}});
}

// Google Benchmark takes --help for itself, and exits after calling this.
void printHelp() {
    QCommandLineParser parser;
    addOptions(parser);
    std::cout << parser.helpText().toStdString();
}

Inputs readInputs() {
    QCommandLineParser parser;
    addOptions(parser);
    parser.process(QApplication::arguments());
    if (!parser.positionalArguments().isEmpty() || parser.value("rounds").toInt() < 1) {
        parser.showHelp(2);
    }
    return {parser.value("korf"), parser.value("ssearch"), parser.value("slidy"),
            parser.value("map"),  parser.value("warthog"), parser.value("rounds").toInt()};
}

int runBenchmarks(const Inputs& inputs) {
    Table scoreboard{{{"figure"}, {"measured", true}, {""}, {"target"}, {""}}};
    bool hasFailed = false;
    // The solvers go first: a child process's peak memory is never less than this one's.
    for (const auto& group : {solverBenchmarks(), teachingBenchmarks(), windowBenchmarks()}) {
        for (const Benchmark& each : group) {
            const auto measure = [&, each](benchmark::State& state) {
                scoreboard.rows << QStringList{each.name, "", "", "", ""};
                try {
                    while (state.KeepRunning()) {
                        Trial trial(state, scoreboard, inputs);
                        each.run(trial);
                    }
                } catch (const std::exception& error) {
                    state.SkipWithError(error.what());
                    scoreboard.rows.last()[4] = "FAILED";
                    hasFailed = true;
                }
            };
            benchmark::RegisterBenchmark(qPrintable(each.name), measure)
                ->Iterations(1)
                ->UseManualTime()
                ->Unit(benchmark::kMillisecond);
        }
    }
    benchmark::RunSpecifiedBenchmarks();
    std::cerr << '\n' << scoreboard.toText().toStdString();
    return hasFailed ? 1 : 0;
}

} // namespace
} // namespace searchlab::bench

int main(int argc, char** argv) {
    // The real window, with nobody's settings, and on no screen unless QT_QPA_PLATFORM names one.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(name, home.path().toLocal8Bit());
    }
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "*.warning=false");
    }
    qputenv("LC_ALL", "C.UTF-8");
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv, searchlab::bench::printHelp);
    QApplication::setOrganizationName("searchlab-bench");
    return searchlab::bench::runBenchmarks(searchlab::bench::readInputs());
}
