#include "tests/benchmarks/boards.hpp"
#include "tests/benchmarks/programs.hpp"
#include "tests/support/fixtures.hpp"
#include "ui/shell/main_window.hpp"

#include <QApplication>
#include <QElapsedTimer>

namespace searchlab::bench {
namespace {

constexpr double frameMs = 1000.0 / 60;

double msOn(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// The real window. A gesture is timed until its result has been painted.
class Stage {
public:
    explicit Stage(QSize size = {1920, 1080}) {
        window_.resize(size);
        window_.show();
        heartbeat_.setTimerType(Qt::PreciseTimer);
        heartbeat_.start(1);
        awaitRest();
    }

    Player& player() { return window_.player(); }
    const Counters& counters() { return player().frame().snapshots->front().counters; }

    void open(const QString& words, const Limits& limits = {}) {
        window_.document().setLimits(limits);
        window_.document().open(lessonOf(words));
    }

    void openOn(Page page, const QString& words, std::vector<RunSpec> runs) {
        window_.document().open(
            {{}, {{.page = page, .problem = testing::problemFrom(words), .runs = std::move(runs)}}});
    }

    void runUntil(const std::function<bool()>& isDone) {
        while (!isDone()) {
            require(player().frame().error.isEmpty(), "the search runs without an error");
            turn(QEventLoop::WaitForMoreEvents);
        }
        turn(QEventLoop::AllEvents);
    }

    void awaitRest() {
        runUntil([this] { return window_.isSettled(); });
    }

    void runFor(double ms) {
        QElapsedTimer clock;
        clock.start();
        runUntil([&] { return msOn(clock) >= ms; });
    }

    double msFor(const std::function<void()>& gesture) {
        QElapsedTimer clock;
        clock.start();
        gesture();
        runUntil([this] { return player().isSettled(); });
        return msOn(clock);
    }

    double takeLongestFrameMs() { return std::exchange(longestFrameMs_, 0); }

private:
    static Lesson lessonOf(const QString& words) {
        return {{}, {{.problem = testing::problemFrom(words), .runs = {testing::runFrom(words)}}}};
    }

    /// The heartbeat keeps any wait under a millisecond, so a long turn is a long frame.
    void turn(QEventLoop::ProcessEventsFlag flag) {
        QElapsedTimer clock;
        clock.start();
        QApplication::processEvents(flag);
        longestFrameMs_ = std::max(longestFrameMs_, msOn(clock));
    }

    MainWindow window_{lessonOf("tiles 4x4")};
    QTimer heartbeat_;
    double longestFrameMs_ = 0;
};

double quantile(std::vector<double> values, double fraction) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(fraction * static_cast<double>(values.size() - 1))];
}

/// From opening the problem, so that looking ahead gives the window no head start.
void jumpToTheEnd(Trial& trial, const QString& algorithm, const Limits& limits) {
    const QString words = endlessPuzzle + " --algorithm " + algorithm;
    double window = infinity;
    double commandLine = infinity;
    for (int round = 0; round < trial.inputs.rounds; ++round) {
        const Measurement solved =
            runSearchLab(words + " --max-expanded " + QString::number(limits.maxExpanded));
        commandLine = std::min(commandLine, solved.wallSeconds);
        Stage stage;
        const double ms = stage.msFor([&] {
            stage.open(words, limits);
            stage.player().toEnd();
        });
        window = std::min(window, ms / 1000);
        require(static_cast<double>(stage.counters().generated) == solved.generated,
                "both generate the same nodes");
    }
    trial.setSeconds(window);
    trial.score("in the window", window, "s");
    trial.score("on the command line", commandLine, "s");
    trial.score("window against command line", window / commandLine, "times", atMost(1.5));
}

void millionSteps(Trial& trial, const QString& words, QSize size = {1920, 1080}) {
    constexpr std::uint64_t steps = 1'000'000;
    Stage stage(size);
    stage.open(words);
    stage.player().seek(1);
    stage.awaitRest();
    require(stage.player().frame().knownSteps >= steps, "the search has a million steps");
    Random random(1);
    std::vector<double> jumps;
    std::vector<double> singles;
    const auto press = [&](void (Player::*key)(), int times) {
        for (int count = 0; count < times; ++count) {
            stage.runFor(2 * frameMs); // as fast as a held key repeats
            singles.push_back(stage.msFor([&] { (stage.player().*key)(); }));
        }
    };
    for (int place = 0; place < 20; ++place) {
        const std::uint64_t step = place == 0 ? steps - 10 : 1000 + random.below(steps - 2000);
        jumps.push_back(stage.msFor([&] { stage.player().seek(step); }));
        require(stage.counters().steps == step, "the step asked for is shown");
        press(&Player::stepForward, 2);
        press(&Player::stepBack, place == 1 ? 270 : 4); // once further than the worker remembers
    }
    trial.setSeconds(quantile(jumps, 1) / 1000);
    trial.score("a step, median", quantile(singles, 0.5), "ms");
    trial.score("a step, 95th percentile", quantile(singles, 0.95), "ms", atMost(16.7));
    trial.score("a step, slowest", quantile(singles, 1), "ms");
    trial.score("a jump, slowest", quantile(jumps, 1), "ms", atMost(200));
}

void firstSteps(Trial& trial, Page page, const QString& words, const std::vector<RunSpec>& runs) {
    Stage stage;
    stage.openOn(page, words, runs);
    stage.awaitRest();
    std::vector<double> singles;
    for (std::uint64_t press = 0; press < 150; ++press) {
        stage.runFor(2 * frameMs);
        singles.push_back(stage.msFor(
            [&] { stage.player().isAtEnd() ? stage.player().seek(0) : stage.player().stepForward(); }));
    }
    trial.setSeconds(quantile(singles, 0.5) / 1000);
    trial.score("a step, median", quantile(singles, 0.5), "ms");
    trial.score("a step, 95th percentile", quantile(singles, 0.95), "ms", atMost(16.7));
}

Benchmark stepsOn(const QString& name, Page page, const QString& words) {
    const std::vector<RunSpec> runs{{Algorithm::AStar}, {Algorithm::Ucs}, {Algorithm::Greedy}};
    return {"window/pages/" + name, [=](Trial& trial) { firstSteps(trial, page, words, runs); }};
}

void largeGrid(Trial& trial) {
    Stage stage;
    stage.open("grid city 1024x1024 1 --algorithm ucs");
    stage.awaitRest();
    std::vector<double> frames;
    for (std::uint64_t step = 1000; step <= 200'000; step += 1000) {
        frames.push_back(stage.msFor([&] { stage.player().seek(step); }));
    }
    trial.setSeconds(quantile(frames, 0.5) / 1000);
    trial.score("a frame, median", quantile(frames, 0.5), "ms");
    trial.score("a frame, slowest", quantile(frames, 1), "ms", atMost(50));
}

void twentyMillionNodes(Trial& trial) {
    const Limits limits{.maxBytes = 700 * megabyte};
    Stage stage;
    stage.open(endlessPuzzle, limits);
    stage.player().seek(1);
    stage.awaitRest();
    takePeakMegabytes();
    stage.takeLongestFrameMs();
    QElapsedTimer clock;
    clock.start();
    double slowestPause = 0;
    while (!stage.player().isAtEnd()) {
        stage.player().toEnd();
        stage.runFor(130);
        slowestPause = std::max(slowestPause, stage.msFor([&] { stage.player().pause(); }));
    }
    trial.setSeconds(msOn(clock) / 1000);
    const auto nodes = static_cast<double>(stage.counters().expanded + stage.counters().frontier);
    require(nodes >= 20e6, "the search stores twenty million nodes");
    trial.score("nodes stored", nodes / 1e6, "million");
    trial.score("longest frame", stage.takeLongestFrameMs(), "ms", atMost(50));
    trial.score("slowest pause", slowestPause, "ms", atMost(100));
    trial.score("leaving for another board", stage.msFor([&] { stage.open("tiles 724506831", limits); }),
                "ms", atMost(100));
    trial.score("peak memory, limit 700 MB", takePeakMegabytes(), "MB", atMost(900));
}

} // namespace

std::vector<Benchmark> windowBenchmarks() {
    return {
        {"window/end/astar", [](Trial& trial) { jumpToTheEnd(trial, "astar", {.maxExpanded = 5'000'000}); }},
        {"window/end/idastar",
         [](Trial& trial) { jumpToTheEnd(trial, "idastar", {.maxExpanded = 100'000'000}); }},
        {"window/steps/astar", [](Trial& trial) { millionSteps(trial, endlessPuzzle); }},
        {"window/steps/idastar",
         [](Trial& trial) { millionSteps(trial, endlessPuzzle + " --algorithm idastar"); }},
        {"window/steps/720p", [](Trial& trial) { millionSteps(trial, endlessPuzzle, {1280, 720}); }},
        stepsOn("explore-map", Page::Explore, "romania"),
        stepsOn("explore-board", Page::Explore, "tiles 724506831"),
        stepsOn("explore-grid", Page::Explore, "grid city 64x64 1"),
        stepsOn("compare-map", Page::Compare, "romania"),
        stepsOn("compare-board", Page::Compare, "tiles 724506831"),
        stepsOn("compare-grid", Page::Compare, "grid city 64x64 1"),
        {"window/grid", largeGrid},
        {"window/large", twentyMillionNodes}};
}

} // namespace searchlab::bench
