#include "tests/benchmarks/programs.hpp"

#include "tests/benchmarks/bench.hpp"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <ranges>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

extern char** environ; // NOLINT(readability-redundant-declaration): not every system declares it

namespace searchlab::bench {
namespace {

/// Adds the run's time and memory to `total`, and returns its output. QProcess cannot tell a child's memory.
QByteArray runProgram(const QStringList& command, const QString& input, Measurement& total) {
    QTemporaryFile in;
    QTemporaryFile out;
    require(in.open() && out.open() && in.write(input.toUtf8()) >= 0 && in.flush() && in.seek(0),
            "temporary files can be written");
    QByteArrayList words;
    std::vector<char*> arguments;
    for (const QString& word : command) {
        arguments.push_back(words.emplace_back(word.toLocal8Bit()).data());
    }
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t files{};
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, in.handle(), 0);
    posix_spawn_file_actions_adddup2(&files, out.handle(), 1);

    QElapsedTimer clock;
    clock.start();
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    require(error == 0, command[0] + " can be started");
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    total.wallSeconds += static_cast<double>(clock.nsecsElapsed()) / 1e9;
    total.peakMegabytes = std::max(total.peakMegabytes, static_cast<double>(usage.ru_maxrss) / 1024);
    out.seek(0);
    const QByteArray output = out.readAll();
    require(WIFEXITED(status) && !output.isEmpty(), command[0] + " ran to its end");
    return output;
}

QString lineOf(const State& numbers) {
    QString line;
    for (const int number : numbers) {
        line += QString::number(number) + ' ';
    }
    return line.trimmed() + '\n';
}

void addResult(const QJsonObject& result, Measurement& total) {
    total.searchSeconds += result["seconds"].toDouble();
    total.expanded += result["expanded"].toDouble();
    total.generated += result["generated"].toDouble();
    total.costs.push_back(result["cost"].toInt(-1));
}

Measurement solveEach(const QStringList& words, const std::vector<State>& boards) {
    QStringList command = QStringList{SEARCHLAB_CLI, "solve", "--format", "json"} + words;
    QTemporaryFile starts;
    if (!boards.empty() && starts.open()) {
        for (const State& board : boards) {
            starts.write(lineOf(board).toUtf8());
        }
        starts.flush();
        command << "--starts" << starts.fileName();
    }
    Measurement total;
    const QJsonDocument output = QJsonDocument::fromJson(runProgram(command, {}, total));
    for (const auto& result : output.isArray() ? output.array() : QJsonArray{output.object()}) {
        addResult(result.toObject(), total);
    }
    return total;
}

} // namespace

Measurement runSearchLab(const QString& words, const std::vector<State>& boards) {
    return solveEach(QProcess::splitCommand(words), boards);
}

Measurement runCommandLine(const QStringList& arguments) {
    Measurement total;
    runProgram(QStringList{SEARCHLAB_CLI} + arguments, {}, total);
    return total;
}

Measurement runScenario(const QString& map) {
    Measurement total =
        solveEach({"grid", map, "--moves", "8", "--threads", "1", "--starts", map + ".scen"}, {});
    total.costs.clear(); // they are not whole; movingai.py checks them
    return total;
}

Measurement runWarthog(const QString& program, const QString& map) {
    Measurement total;
    const QByteArrayList lines =
        runProgram({program, "--alg", "astar", "--map", map, "--scen", map + ".scen"}, {}, total)
            .trimmed()
            .split('\n');
    const qsizetype nanoseconds = lines.first().split('\t').indexOf("nanos");
    require(nanoseconds >= 0, "warthog tells its times");
    for (const QByteArray& line : lines.mid(1)) {
        total.searchSeconds += line.split('\t').value(nanoseconds).toDouble() / 1e9;
    }
    return total;
}

Measurement runSsearch(const QString& program, const QString& algorithm, const std::vector<State>& boards) {
    Measurement total;
    for (const State& board : boards) {
        State cellOfTile(board.size());
        for (int cell = 0; cell < std::ssize(board); ++cell) {
            cellOfTile[board[cell]] = cell;
        }
        // Huge pages, which Search Lab asks for by itself.
        const QString output =
            runProgram({"env", "GLIBC_TUNABLES=glibc.malloc.hugetlb=1", program, algorithm, "1"},
                       lineOf(cellOfTile), total);
        const auto pair = [&](const QString& name) {
            return QRegularExpression(name + R"re("\s+"([^"]+))re").match(output).captured(1).toDouble();
        };
        total.searchSeconds += pair("total wall time");
        total.expanded += pair("total nodes expanded");
        total.generated += pair("total nodes generated");
        total.costs.push_back(static_cast<int>(pair("solution length")) - 1);
    }
    return total;
}

Measurement runSlidy(const QString& program, const std::vector<State>& boards) {
    // Its goal has the blank last: the same puzzle, turned half round and numbered backward.
    QString input;
    for (const State& board : boards) {
        State turned;
        for (const int tile : board | std::views::reverse) {
            turned.push_back((16 - tile) % 16);
        }
        input += lineOf(turned);
    }
    Measurement total;
    for (const QByteArray& line : runProgram({program}, input, total).trimmed().split('\n')) {
        total.costs.push_back(line.toInt());
    }
    total.searchSeconds = total.wallSeconds;
    return total;
}

Measurement runPlainPython(const QString& algorithm, const QString& twiddleBoard) {
    Measurement total;
    const QByteArray output = runProgram(
        {"python3", "-B", QString(SEARCHLAB_BENCHMARKS) + "/plain_twiddle.py", algorithm, twiddleBoard}, {},
        total);
    addResult(QJsonDocument::fromJson(output).object(), total);
    return total;
}

} // namespace searchlab::bench
