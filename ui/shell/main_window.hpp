#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/export/export_queue.hpp"
#include "ui/export/on_screen.hpp"
#include "ui/shell/appearance.hpp"
#include "ui/shell/files/file_session.hpp"
#include "ui/shell/screens.hpp"
#include "ui/views/page_view.hpp"

#include <QMainWindow>

// How the window fits together:
//
//   Document   what is open, and the undo stack; gestures become its edits
//   PageView   turns the document into a Job, and shows the player's moment
//   PageHost   holds the pages; while presenting it is the slide, and its Clicker goes from stop to stop
//   Player     the one timeline; it runs the front page's job on the worker thread
//   FileSession opens and saves, and sees that no work is lost
//   ExportQueue makes figures, slides and worksheets, one after another
//   ProblemKit the widgets for one kind of problem, which the pages put in their slots
namespace searchlab {

class PageHost;
class Transport;

class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Lesson lesson, const Limits& limits = {}, const Appearance& appearance = {});
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;
    ~MainWindow() override;

    Document& document() { return document_; }
    Player& player() { return player_; }
    FileSession& files() { return files_; }
    ExportQueue& exports() { return exports_; }
    PageView& page() const;
    OnScreen onScreen() const { return {document_, player_, page()}; }

    const Appearance& appearance() const { return appearance_; }
    void setAppearance(const Appearance& appearance);

    PageHost& host() const { return *host_; }
    Screens& screens() { return screens_; }
    bool isPresenting() const { return document_.isPresenting(); }
    void setPresenting(bool isOn);
    /// What a clicker does: 1 forward, -1 back. That is one step, or while presenting one stop.
    void step(int direction);

    /// Whether all that it shows has been worked out.
    bool isSettled() const;
    /// A message at the top of the page, for a fault that belongs to no field.
    void complain(const QString& message);
    /// The same for what is no fault. An empty message takes either away.
    void inform(const QString& message);
    /// Runs `action`, and complains if it throws. Returns whether it went well.
    bool attempt(const std::function<void()>& action, const QString& consequence = {});
    void updateTitle();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void applyAppearance();
    void followPage();

    Document document_;
    Player player_;
    FileSession files_{*this};
    ExportQueue exports_;
    Appearance appearance_;
    QWidget* header_ = nullptr;
    PageHost* host_;
    Screens screens_{*this};
    Transport* transport_;
    QTimer rescaleTimer_;
};

} // namespace searchlab
