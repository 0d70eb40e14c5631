#pragma once

#include "core/engine/task.hpp"
#include "ui/export/figure.hpp"

// An export has three stages, so that the window never waits for one. The search runs on any thread. The
// drawing belongs to the GUI thread, and comes in short turns. The encoding runs on any thread again.
namespace searchlab {

struct Export {
    /// Each gets the paper theme. Only the last returns an encoder, and it is repeated until it does.
    std::vector<std::function<Encoder()>> turns;
    /// If it holds only the first steps of a search, how many.
    std::optional<std::uint64_t> cutAfter;
    /// How far it has come, if the count of turns does not tell.
    std::function<double()> progress;
    /// After the last turn: what the file lacks.
    std::function<QStringList()> warnings = [] { return QStringList(); };

    Encoder takeTurn(std::size_t index) const;
    /// All turns at once, for when there is no window to hold up. `wait` must let events through.
    QByteArray encode(const std::function<void()>& wait, const Task& task = {}) const;
};

/// The first stage. It owns all that it needs.
using ExportWork = std::function<Export(const Task&)>;

/// For what has been drawn already.
ExportWork exportOf(const Encoder& encoder);
Encoder encoderOf(const QString& text);

/// A PDF to which `addPart` adds one part a turn, counted from 0.
Export pdfInParts(QSizeF pageSize, std::size_t count,
                  const std::function<void(PdfFile&, std::size_t)>& addPart);

} // namespace searchlab
