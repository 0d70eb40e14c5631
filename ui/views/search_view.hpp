#pragma once

#include "ui/document/moment.hpp"
#include "ui/views/legend.hpp"

#include <QWidget>

namespace searchlab {

/// Anything that shows one run at one step. It knows nothing of the player, so a page, a card or an export
/// can feed it alike.
class SearchView : public QWidget {
    Q_OBJECT

public:
    void present(const Moment& moment);
    const Moment& moment() const { return moment_; }
    /// What its symbols mean at this moment.
    virtual std::vector<LegendEntry> legend() const { return {}; }
    /// Whether it leaves out labels that it would show if it were larger.
    virtual bool wantsMoreRoom() const { return false; }

signals:
    /// With an empty state when the pointer is over no node.
    void pointed(const searchlab::State& state);
    /// The user has set a switch. The choice comes back in the next moment.
    void viewChosen(searchlab::Choice choice, int option);

protected:
    /// Called after the moment has changed.
    virtual void follow(const Moment& /*before*/) {}

    /// Makes a view inside this one show the same moments. Returns it.
    template <class View>
    View* adopt(View* part) {
        connect(part, &SearchView::pointed, this, &SearchView::pointed);
        connect(part, &SearchView::viewChosen, this, &SearchView::viewChosen);
        parts_.push_back(part);
        return part;
    }

private:
    Moment moment_;
    std::vector<SearchView*> parts_;
};

} // namespace searchlab
