#pragma once

#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "tests/ui/answerer.hpp"
#include "tests/ui/driver.hpp"
#include "ui/shell/files/settings.hpp"

#include <QDirIterator>
#include <QPlainTextEdit>
#include <QTemporaryDir>

namespace searchlab::testing {

/// For tests of the ways in which work could be lost: each gets an empty folder, no stored data and a user.
class WorkFixture : public QObject {
    Q_OBJECT

protected:
    std::optional<QTemporaryDir> folder_;
    std::optional<Answerer> user_;

    QString lessonPath() const { return folder_->filePath("week3.searchlab"); }
    Scene savedScene(std::size_t index = 0) const { return readLessonFile(lessonPath()).scenes.at(index); }

    static QString storedText(const QString& pattern) {
        QString text;
        for (QDirIterator files(dataFolder(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            text += readTextFile(files.next());
        }
        return text;
    }

    static void enterCode(Driver& app, const QString& text) {
        auto& code = app.find<QPlainTextEdit>("Python code");
        code.selectAll();
        code.insertPlainText(text);
    }

    static void start(Driver& app) {
        app.window.files().persist();
        app.settle();
    }

private slots:
    void init() {
        folder_.emplace();
        user_.emplace();
        forgetStoredData();
    }

    void cleanup() { user_.reset(); }
};

} // namespace searchlab::testing
