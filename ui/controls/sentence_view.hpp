#pragma once

#include "core/problems/board/board_problem.hpp"
#include "core/wording/mention.hpp"
#include "ui/document/moment.hpp"
#include "ui/widgets/fitted_label.hpp"

namespace searchlab {

/// The sentences about a step, with the names of nodes in the colours of their roles, and boards as small
/// pictures. Its `text` has only the words.
class SentenceView : public FittedLabel {
public:
    /// The size is that of a 1280x720 window. It is as high as so many lines, or as a board needs to be read.
    SentenceView(double pixelSize, int lines);

    void setSentence(const QString& sentence, const Moment& moment);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double pixelSize_;
    std::vector<Phrase> phrases_;
    BoardProblemPtr board_; ///< null unless states are boards
};

} // namespace searchlab
