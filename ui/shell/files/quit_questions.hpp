#pragma once

#include "ui/shell/files/autosave.hpp"

namespace searchlab {

class MainWindow;

void askSaveOrDiscard(QWidget& window, const QString& name, const Callback& save, const Callback& discard,
                      const Callback& cancel);

/// What quitting would lose, one question at a time. Each answer tries to close the window again, so whatever
/// has changed in the meantime is seen. Giving something up counts only if the window then closes.
class QuitQuestions {
public:
    QuitQuestions(MainWindow& window, WorkingCopies& copies, std::optional<Autosave>& autosave)
        : window_(window), copies_(copies), autosave_(autosave) {}

    /// False if there is nothing left to ask.
    bool askNext();

private:
    struct GivenUp {
        bool field = false;
        bool exports = false;
        bool drafts = false;
        std::vector<std::pair<const ScriptShelf::Entry*, QString>>
            scripts; ///< each with the text that it had
        std::set<WorkingCopyPtr> lessons;
    };

    bool askAboutField();
    bool askAboutExports();
    bool askAboutScript();
    bool askAboutLesson();
    bool askAboutDrafts();
    bool askToQuitAnyway(const QString& reason, bool& isGivenUp);
    void cancel();

    MainWindow& window_;
    WorkingCopies& copies_;
    std::optional<Autosave>& autosave_;
    GivenUp givenUp_;
};

} // namespace searchlab
