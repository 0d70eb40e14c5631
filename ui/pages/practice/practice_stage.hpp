#pragma once

#include "ui/views/search_view.hpp"

namespace searchlab {

class Document;

struct ProblemKit;

/// The picture beside a question: a map or a tree whose nodes can be clicked, and which explains nothing.
class PracticeStage : public SearchView {
    Q_OBJECT

public:
    explicit PracticeStage(Document& document);

    /// Presents it with the scene's switches.
    void showMoment(Moment moment);
    void pointAt(const State& state);

signals:
    void clicked(const searchlab::State& state);

protected:
    void follow(const Moment& before) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refill();

    const Document& document_;
    SearchView* content_ = nullptr;
    const ProblemKit* kit_ = nullptr;
    QPoint pressedAt_;
};

} // namespace searchlab
