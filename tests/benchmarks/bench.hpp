#pragma once

#include "core/io/table.hpp"
#include "core/search/state.hpp"

#include <benchmark/benchmark.h>
#include <functional>
#include <optional>

// `./run bench`: each benchmark adds its figures to one scoreboard, which is printed at the end.
namespace searchlab::bench {

/// What the command line named; each may be empty.
struct Inputs {
    QString korf;
    QString ssearch;
    QString slidy;
    QString map;
    QString warthog;
    int rounds = 3;
};

struct Target {
    double value;
    bool isCeiling;
};

inline Target atLeast(double value) {
    return {value, false};
}

inline Target atMost(double value) {
    return {value, true};
}

/// A benchmark while it runs.
class Trial {
public:
    Trial(benchmark::State& state, Table& scoreboard, const Inputs& given)
        : inputs(given), state_(state), scoreboard_(scoreboard) {}

    void score(const QString& figure, double value, const QString& unit, std::optional<Target> target = {});
    /// The time that Google Benchmark shows.
    void setSeconds(double seconds) { state_.SetIterationTime(seconds); }

    const Inputs& inputs;

private:
    benchmark::State& state_;
    Table& scoreboard_;
};

struct Benchmark {
    QString name;
    std::function<void(Trial&)> run;
};

std::vector<Benchmark> solverBenchmarks();
std::vector<Benchmark> teachingBenchmarks();
std::vector<Benchmark> windowBenchmarks();

/// Of this process, since the last call. 0 where the system does not tell.
double takePeakMegabytes();

/// A wrong answer makes a time meaningless, so this throws.
void require(bool holds, const QString& claim);

} // namespace searchlab::bench
