#pragma once

#include "ui/pages/present/clicker.hpp"
#include "ui/views/page_view.hpp"

class QStackedLayout;

namespace searchlab {

class SlideFrame;

/// Shows the document's page and keeps the player on that page's job. While presenting it is a whole slide,
/// in the window and in exports alike.
class PageHost : public QWidget {
    Q_OBJECT

public:
    PageHost(Document& document, Player& player);

    PageView& page() const;
    Clicker& clicker() { return clicker_; }
    /// On the step on show, or on what keeps the player from showing one.
    QString sentence() const;
    /// Whether all that it shows has been worked out.
    bool isSettled() const;
    bool showsWholeNotes() const;

signals:
    void reportWanted();
    /// The page, its moment or its sentence.
    void changed();

private:
    PageView& pageOf(Page page);
    void followDocument();
    void openScene();
    void presentWords();

    Document& document_;
    Player& player_;
    Clicker clicker_;
    QStackedLayout* stack_;
    SlideFrame* frame_;
    std::map<Page, PageView*> pages_; ///< each is made when it is first shown
};

} // namespace searchlab
