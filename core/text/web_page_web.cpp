#include "core/text/web_page.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QMap>

#include <climits>
#include <cstdlib>
#include <memory>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
char* searchlabAskPage(const char* request); // in app/web/library.js
int emscripten_futex_wait(volatile void* word, std::uint32_t seen, double milliseconds);
int emscripten_futex_wake(volatile void* word, int count);
}
// NOLINTEND(readability-identifier-naming)

namespace searchlab {
namespace {

QMap<QString, PageHandler>& pageHandlers() {
    static QMap<QString, PageHandler> handlers;
    return handlers;
}

QByteArray messageOf(const QJsonArray& values) {
    return QJsonDocument(values).toJson(QJsonDocument::Compact);
}

/// JavaScript has made the text with malloc.
QJsonDocument takeMessage(char* text) {
    const std::unique_ptr<char, decltype(&std::free)> owner(text, std::free);
    return QJsonDocument::fromJson(text);
}

} // namespace

QJsonValue askPage(const QString& request, const QJsonValue& argument) {
    return takeMessage(searchlabAskPage(messageOf({request, argument}).constData()))[0];
}

void answerPage(const QString& request, const PageHandler& handler) {
    pageHandlers()[request] = handler;
}

void waitForChange(std::atomic<std::uint32_t>& word, std::uint32_t seen, std::chrono::milliseconds deadline) {
    emscripten_futex_wait(&word, seen, static_cast<double>(deadline.count()));
}

void wakeWaiters(std::atomic<std::uint32_t>& word) {
    emscripten_futex_wake(&word, INT_MAX);
}

/// The answer lasts until the next call. It is empty after a failure, since the page can catch nothing.
extern "C" [[gnu::used]] const char* searchlabAskApp(char* request) noexcept {
    static QByteArray answer;
    try {
        const QJsonDocument message = takeMessage(request);
        QJsonArray values;
        values.append(pageHandlers().value(message[0].toString())(message[1]));
        answer = messageOf(values);
        return answer.constData();
    } catch (...) {
        return "[]";
    }
}

} // namespace searchlab
